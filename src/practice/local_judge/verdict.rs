//! A solution's verdict on one input.

use super::process::{self, End, Limits, Run, Streams};
use super::solution::Solution;
use crate::command::problems::{Call, Problem};
use crate::input::Outcome;
use crate::practice::checker::{answers, fault::Fault, spacing::Strictness};
use std::fs::File;

/// What a solution is held to.
#[derive(Clone, Copy)]
pub struct Terms {
	pub problem: &'static Problem,
	pub limits: Limits,
	pub strictness: Strictness,
}

pub struct Verdict {
	/// AC, WA, PE, TLE, MLE or RE.
	pub code: &'static str,
	pub cause: String,
	pub run: Run,
}

impl Verdict {
	pub fn is_accepted(&self) -> bool {
		self.code == "AC"
	}
}

impl Terms {
	pub fn judge(&self, solution: &Solution, input: &[u8]) -> Outcome<Verdict> {
		let takes_paths = self.problem.call == Call::Files;
		let streams = if takes_paths { Streams::Paths(input) } else { Streams::Standard(input) };
		let run = process::run(solution.command(takes_paths), streams, self.limits)?;
		let (code, cause) = match run.end {
			End::Time => ("TLE", format!("over {}", seconds(self.limits.time))),
			End::Clock => ("TLE", format!("over {} by the clock", seconds(self.limits.by_the_clock()))),
			End::Memory => ("MLE", format!("over {} MB", self.limits.megabytes)),
			End::Flood => ("WA", format!("over {} MB of output", self.limits.output_megabytes)),
			End::Exit(status) if status.success() => self.check(input, &run)?,
			End::Exit(status) => {
				let words = last_words(&String::from_utf8_lossy(&run.end_of("errors", 1 << 20)));
				// Java's heap ends at the limit, so it fails before it passes it.
				(if words.contains("OutOfMemoryError") { "MLE" } else { "RE" }, format!("{status}{words}"))
			}
		};
		Ok(Verdict { code, cause, run })
	}

	fn check(&self, input: &[u8], run: &Run) -> Outcome<(&'static str, String)> {
		let output = match File::open(run.output()) {
			Ok(output) => output,
			Err(_) => return Ok(("WA", "it wrote no OUTPUT file".into())),
		};
		match answers::check(self.problem, self.strictness, input, output) {
			Ok(_) => Ok(("AC", String::new())),
			Err(Fault::Wrong(cause)) => Ok(("WA", cause)),
			Err(Fault::Presentation(cause)) => Ok(("PE", cause)),
			Err(Fault::Unusable(cause)) => Err(cause),
		}
	}
}

fn seconds(time: std::time::Duration) -> String {
	format!("{} second{}", time.as_secs_f64(), if time.as_secs_f64() == 1.0 { "" } else { "s" })
}

/// The last line of a traceback, made safe to print. Java's frames and Rust's note come after the cause.
fn last_words(errors: &str) -> String {
	let is_noise = |line: &&str| {
		line.trim().is_empty() || ["\tat ", "\t... ", "note: "].iter().any(|noise| line.starts_with(noise))
	};
	let line = errors.lines().rev().find(|line| !is_noise(line));
	line.map_or(String::new(), |line| format!("; {:.120}", line.trim().replace(char::is_control, " ")))
}
