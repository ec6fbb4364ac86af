//! `sudoku-judge`: a local judge for a contestant's own solution.

mod catalogue;
mod diff;
mod family;
mod java;
mod options;
mod picture;
mod process;
mod samples;
mod solution;
mod stress;
mod suite;
mod verdict;

use self::options::{Request, Task, Trial, PROGRAM};
use self::solution::Solution;
use super::{report, scratch::Scratch, system, text};
use crate::input::Outcome;
use std::path::Path;

pub fn main() {
	let passed = match options::parse() {
		Request::Problems => report::line(&catalogue::table()).map(|()| true),
		Request::Submission(problem) => report::line(catalogue::submission(problem).trim_end()).map(|()| true),
		Request::Trial(trial) => hold(&trial),
	};
	report::exit(PROGRAM, passed.map(|passed| i32::from(!passed)), 2)
}

/// Tells whether the solution passed.
fn hold(trial: &Trial) -> Outcome<bool> {
	if !Path::new("/proc/self/status").exists() {
		return Err("limits are kept through /proc, which this system lacks".into());
	}
	system::defer_stops();
	system::adopt_orphans();
	let build = Scratch::new().map_err(|error| format!("making a temporary folder: {error}"))?;
	let solution = match Solution::build(&trial.solution, &build, trial.terms.limits)? {
		Ok(solution) => solution,
		Err(words) => return report::line(&format!("CE\n{}", words.trim_end())).map(|()| false),
	};
	let problem = trial.terms.problem;
	let tests = match &trial.task {
		Task::Suite { samples: None } => suite::standard(Vec::new(), problem),
		Task::Suite { samples: Some(folder) } => suite::standard(samples::find(folder, problem)?, problem),
		Task::File { input } => suite::tests_of(&suite::file_name(input), text::read_file(input)?, problem),
		Task::Diff { samples } => return diff::compare(&solution, trial.terms, &samples::find(samples, problem)?),
		&Task::Stress { rounds, seed } => return stress(&solution, trial, seed, rounds),
	};
	let own = std::env::current_exe().map_err(|error| format!("finding the sudoku program: {error}"))?;
	let reference = Solution::Program(vec![own.with_file_name("sudoku").into(), "--judge".into(), problem.name.into()]);
	suite::judge(&solution, &reference, trial.terms, &tests, &trial.folder)
}

fn stress(solution: &Solution, trial: &Trial, seed: u64, rounds: u64) -> Outcome<bool> {
	let failure = match stress::find_failure(solution, trial.terms, seed, rounds)? {
		Some(failure) => failure,
		None => return report::line(&format!("{rounds} rounds passed, from seed {seed}")).map(|()| true),
	};
	let problem = trial.terms.problem;
	report::line(&picture::describe(&failure, problem))?;
	let path = suite::save(&trial.folder, &failure.seed.to_string(), &problem.layout.input(&failure.grids))?;
	let program = std::env::args_os().next().unwrap_or_default().to_string_lossy().into_owned();
	let operands = ["--input".into(), path.display().to_string(), trial.solution.clone()];
	let words: Vec<String> = [program].into_iter().chain(trial.terms.flags()).chain(operands).map(quote).collect();
	report::line(&format!("saved as {}; to repeat it:\n{}", path.display(), words.join(" "))).map(|()| false)
}

/// A word as the shell needs it.
fn quote(word: String) -> String {
	if word.chars().all(|sign| sign.is_ascii_alphanumeric() || "/._-=".contains(sign)) {
		word
	} else {
		format!("'{}'", word.replace('\'', r"'\''"))
	}
}
