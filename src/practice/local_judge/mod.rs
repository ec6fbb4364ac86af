//! `sudoku-judge`: a local judge for a contestant's own solution.
//!
//! `build` makes a program of the solution, `run` runs it under limits, and `trial` gives the
//! verdicts. These three need Linux. The list of problems and the submissions work everywhere.

#[cfg(unix)]
mod build;
mod catalogue;
pub mod options;
#[cfg(unix)]
mod run;
pub mod terms;
#[cfg(unix)]
mod trial;

use self::options::{Request, Trial, PROGRAM};
use super::{report, submission, text};
use crate::command::console::say;
use crate::input::Outcome;
use crate::problems::sites::Language;
use crate::problems::Problem;
use std::fs;
use std::path::Path;

const NEEDS_LINUX: &str = "judging needs Linux, whose /proc keeps the limits; on Windows, use WSL";

pub fn main() {
	#[cfg(unix)]
	run::supervisor::serve_if_asked();
	let status = match options::parse() {
		Request::Problems => report::line(&catalogue::table()).map(|()| 0),
		Request::Submission { problem, language, folder } => {
			give_submission(problem, language, folder.as_deref()).map(|()| 0)
		}
		Request::Trial(trial) => hold(&trial).map(|has_passed| if has_passed { 0 } else { 1 }),
	};
	report::exit(PROGRAM, status, 2)
}

/// Prints the source. With a folder, it writes the source there and prints its path.
fn give_submission(problem: &Problem, language: Language, folder: Option<&Path>) -> Outcome {
	let source = submission::source(problem, language)?;
	if let Some(advice) = submission::advice(problem, language) {
		say(PROGRAM, &advice);
	}
	let folder = match folder {
		Some(folder) => folder.join(problem.name),
		None => return report::line(source.trim_end()),
	};
	let path = folder.join("main").with_extension(language.extension());
	fs::create_dir_all(&folder).map_err(|error| text::about(&folder, error))?;
	fs::write(&path, source).map_err(|error| text::about(&path, error))?;
	report::line(&path.display().to_string())
}

/// Tells whether the solution has passed.
#[cfg(unix)]
fn hold(trial: &Trial) -> Outcome<bool> {
	if !Path::new("/proc/self/status").exists() {
		return Err(NEEDS_LINUX.into());
	}
	trial::hold(trial)
}

#[cfg(not(unix))]
fn hold(_: &Trial) -> Outcome<bool> {
	Err(NEEDS_LINUX.into())
}
