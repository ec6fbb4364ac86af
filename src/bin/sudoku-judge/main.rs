//! A local judge for a contestant's own solution.

mod family;
#[path = "../kit/mod.rs"]
mod kit;
mod process;
mod solution;
mod stress;
mod suite;

use kit::{arguments::Arguments, random, scratch::Scratch};
use solution::Solution;
use std::path::{Path, PathBuf};

const HELP: &str = "\
sudoku-judge [--samples FOLDER | --input FILE] SOLUTION
sudoku-judge --stress [--rounds N] [--seed S] [--save FOLDER] SOLUTION

SOLUTION is a .rs, .cpp, .c or .py file, or a command. Each test has 1 second and 128 MB.
The first form judges it on FOLDER's *.in files and fixed generated tests, or on FILE alone.
The second tries N fresh seeds (100 unless given), and saves the smallest failing input that it finds.
This is no sandbox: SOLUTION runs with all of your rights. It needs Linux.
Status: 0 all accepted, 1 not, 2 it could not be judged.

Examples:
  sudoku-judge --samples samples mine.cpp
  sudoku-judge --stress --rounds 500 'java -cp out Main'
";

enum Task {
	Judge { samples: Option<PathBuf>, input: Option<PathBuf> },
	Stress { rounds: u64, seed: u64, folder: PathBuf },
}

fn main() {
	let mut arguments = Arguments::new("sudoku-judge", HELP, 2);
	let task = if arguments.flag("--stress") {
		Task::Stress {
			rounds: arguments.value("--rounds", "a whole number from 1 up").map_or(100, std::num::NonZeroU64::get),
			seed: arguments.value("--seed", "a whole number").unwrap_or_else(random::fresh_seed),
			folder: arguments.value("--save", "a folder").unwrap_or_else(|| ".".into()),
		}
	} else {
		Task::Judge { samples: arguments.value("--samples", "a folder"), input: arguments.value("--input", "a file") }
	};
	let outcome = match arguments.operands()[..] {
		[name] if !name.is_empty() => perform(task, name),
		_ => arguments.refuse("expected one SOLUTION"),
	};
	std::process::exit(outcome.map(|passed| i32::from(!passed)).unwrap_or_else(|error| {
		eprintln!("sudoku-judge: {error}");
		2
	}));
}

/// Tells whether the solution passed.
fn perform(task: Task, name: &str) -> Result<bool, String> {
	if !Path::new("/proc/self/status").exists() {
		return Err("limits are kept through /proc, which this system lacks".into());
	}
	let build = Scratch::new().map_err(|error| format!("making a temporary folder: {error}"))?;
	let solution = match Solution::build(name, &build)? {
		Ok(solution) => solution,
		Err(words) => {
			println!("CE\n{}", words.trim_end());
			return Ok(false);
		}
	};
	match task {
		Task::Judge { samples, input } => {
			let tests = match input {
				Some(path) => vec![suite::Test::from_file(&path)?],
				None => suite::standard(samples.as_deref())?,
			};
			let own = std::env::current_exe().map_err(|error| format!("finding the sudoku program: {error}"))?;
			suite::judge(&solution, &Solution::program(&own.with_file_name("sudoku")), &tests)
		}
		Task::Stress { rounds, seed, folder } => match stress::find_failure(&solution, seed, rounds)? {
			Some(failure) => report(&failure, &folder, name).map(|()| false),
			None => {
				println!("{rounds} rounds passed, from seed {seed}");
				Ok(true)
			}
		},
	}
}

fn report(failure: &stress::Failure, folder: &Path, name: &str) -> Result<(), String> {
	println!("{}", failure.describe());
	let (program, path) = (std::env::args().next().unwrap_or_default(), failure.save(folder)?);
	let words = [&program, "--input", &path.to_string_lossy(), name].map(quote);
	println!("saved as {}; to repeat it:\n{}", path.display(), words.join(" "));
	Ok(())
}

/// A word as the shell needs it.
fn quote(word: &str) -> String {
	if word.chars().all(|c| c.is_ascii_alphanumeric() || "/._-".contains(c)) {
		word.into()
	} else {
		format!("'{}'", word.replace('\'', r"'\''"))
	}
}
