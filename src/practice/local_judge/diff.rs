//! Runs a solution on a problem's samples, and shows where its output differs.

use super::samples::Sample;
use super::{solution::Solution, verdict::Terms};
use crate::input::Outcome;
use crate::practice::{report, scratch::Scratch};
use std::fs;
use std::process::Command;

/// An output that never ends is not shown whole.
const MOST_BYTES: u64 = 1 << 16;
const MOST_LINES: usize = 200;

/// The checker gives the verdict, as the problem may accept more than the sample's answer.
pub fn compare(solution: &Solution, terms: Terms, samples: &[Sample]) -> Outcome<bool> {
	let read = |path: &std::path::Path| fs::read(path).map_err(|error| format!("{}: {error}", path.display()));
	let mut passed = 0;
	for sample in samples {
		let (verdict, expected) = (terms.judge(solution, &read(&sample.input)?)?, read(&sample.output)?);
		let (name, actual) = (sample.input.display(), verdict.run.start_of("output", MOST_BYTES));
		if verdict.is_accepted() {
			passed += 1;
			report::line(&format!("ok    {name}{}", remark(&expected, &actual)))?;
		} else {
			report::line(&format!("FAIL  {name} ({}, {})", verdict.code, verdict.cause))?;
			let diff = unified(sample, &expected, &actual).map_err(|error| format!("running diff: {error}"))?;
			diff.lines().take(MOST_LINES).try_for_each(report::line)?;
		}
	}
	report::line(&format!("{passed} passed, {} failed", samples.len() - passed))?;
	Ok(passed > 0 && passed == samples.len())
}

fn remark(expected: &[u8], actual: &[u8]) -> &'static str {
	if actual == expected || actual.len() as u64 == MOST_BYTES {
		""
	} else if actual.contains(&b'\r') {
		" (accepted with CR, ^M or \\r, at the ends of its lines)"
	} else {
		" (not the sample's bytes, but accepted)"
	}
}

fn unified(sample: &Sample, expected: &[u8], actual: &[u8]) -> std::io::Result<String> {
	let folder = Scratch::new()?;
	let mut diff = Command::new("diff");
	diff.args(["-u", "--label"]).arg(&sample.output).args(["--label", "your output"]);
	diff.arg(folder.write("expected", visible(expected))?).arg(folder.write("actual", visible(actual))?);
	Ok(String::from_utf8_lossy(&diff.output()?.stdout).into_owned())
}

/// As `cat -A` would show it, but with a `$` only after white space. `diff` itself tells of a missing last newline.
fn visible(text: &[u8]) -> String {
	let show = |sign: char| if sign < ' ' { format!("^{}", (sign as u8 + b'@') as char) } else { sign.to_string() };
	let mark = |line: &str| {
		let end = if line.ends_with(char::is_whitespace) { "$" } else { "" };
		line.chars().map(show).collect::<String>() + end
	};
	String::from_utf8_lossy(text).split('\n').map(mark).collect::<Vec<_>>().join("\n")
}
