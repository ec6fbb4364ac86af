//! Runs a solution on tests, and tells the learner what went wrong.

mod advice;
mod diff;
mod errors;
mod explanation;
mod picture;
mod samples;
mod shrinking;
mod slowest;
mod stress;
mod suite;
mod table;
mod verdict;

use self::table::Detail;
use self::verdict::Referee;
use super::build::{Failure, Solution};
use super::options::{Task, Trial, PROGRAM};
use crate::command::console::say;
use crate::input::Outcome;
use crate::practice::report;
use crate::practice::scratch::Scratch;
use crate::practice::system::signals;

/// Tells whether the solution has passed.
pub fn hold(trial: &Trial) -> Outcome<bool> {
	signals::defer_stops();
	signals::keep_the_status_of_children();
	let folder = Scratch::new().map_err(|error| format!("making a temporary folder: {error}"))?;
	let solution = match Solution::build(&trial.solution, &folder, &trial.terms) {
		Ok(solution) => solution,
		Err(Failure::Error(error)) => return Err(error),
		Err(Failure::Refused(words)) => {
			report::line(&format!("CE\n{}", words.trim_end()))?;
			return Ok(false);
		}
	};
	if trial.terms.is_debug && !solution.has_checks {
		say(
			PROGRAM,
			"warning: DEBUG=1 or --debug adds no checks here; it is for C, C++ and Rust sources",
		);
	}
	let referee = Referee::new(solution, &trial.terms);
	let problem = trial.terms.problem;
	match &trial.task {
		Task::Suite { samples } => {
			let tests = suite::standard(samples.as_deref(), problem)?;
			table::judge(&referee, &tests, Detail::OfFailures, &trial.folder)
		}
		Task::File { input } => {
			let tests = suite::of_file(input, problem)?;
			table::judge(&referee, &tests, Detail::WholeErrors, &trial.folder)
		}
		Task::Diff { samples } => diff::compare(&referee, &samples::find(samples, problem)?),
		Task::Stress { rounds, seed } => stress::run(&referee, trial, *seed, *rounds),
	}
}
