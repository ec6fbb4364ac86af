//! What `sudoku-judge` is asked to do.

use super::terms::Terms;
use crate::command::arguments::Arguments;
use crate::practice::checker::chosen_strictness;
use crate::practice::{random, submission};
use crate::problems::sites::Language;
use crate::problems::{Problem, PLAIN};
use std::num::NonZeroU64;
use std::path::PathBuf;
use std::time::Duration;

pub const PROGRAM: &str = "sudoku-judge";

const USAGE: &str = "\
sudoku-judge [--samples FOLDER | --input FILE] [--save FOLDER] SOLUTION
sudoku-judge --diff --samples FOLDER SOLUTION
sudoku-judge --stress [--rounds N] [--seed S] [--save FOLDER] SOLUTION
sudoku-judge --submission [--ext rs|c|cpp] [--save FOLDER]
sudoku-judge --problems

--judge NAME    the problem; T and spaced rows unless given
--time SECONDS  the limit on user plus system time; the problem's unless given
--memory MB     the limit on memory and stack; the problem's unless given
--loose         white space at the ends of lines and of the output does not count
--exact         all white space counts; without either flag, the problem's judge decides
--debug         build with sanitizers or overflow checks, and widen the limits for them
--challenge     a challenge must be passed too; it is a test that the real judge lacks
--flags FLAGS   more flags for the compiler

SOLUTION is a .rs, .c, .cpp, .cc, .cxx, .java, .py or .js file, a program, or a command.
The first form judges it on FOLDER's samples and fixed generated tests, or on FILE alone.
With FILE it also shows the solution's standard error, up to 64 KiB.
--diff runs the samples only, and shows where the output differs.
--stress tries N fresh seeds (100 unless given), and cuts down the first input that fails.
The first failing input is saved in the current folder unless another is given.
--submission prints this project's source for the problem, in Rust unless --ext is given,
or the problem has only a source in C.
With --save it writes FOLDER/NAME/main.EXT instead, and prints that path.
--problems lists the problems.
This is no sandbox: SOLUTION runs with all of your rights. Judging needs Linux.
Status: 0 all accepted, 1 not, 2 it could not be judged.

Examples:
  sudoku-judge --samples samples mine.cpp
  sudoku-judge --stress --judge kattis --rounds 500 Main.java

";

pub enum Request {
	Problems,
	Submission { problem: &'static Problem, language: Language, folder: Option<PathBuf> },
	Trial(Trial),
}

pub struct Trial {
	pub task: Task,
	pub solution: String,
	pub terms: Terms,
	/// Where failing inputs go.
	pub folder: PathBuf,
}

pub enum Task {
	Suite { samples: Option<PathBuf> },
	File { input: PathBuf },
	Diff { samples: PathBuf },
	Stress { rounds: u64, seed: u64 },
}

pub fn parse() -> Request {
	let mut arguments = Arguments::new(PROGRAM, USAGE, 2);
	let problem = arguments.problem().unwrap_or(&PLAIN);
	let request = match (arguments.flag("--problems"), arguments.flag("--submission")) {
		(true, false) => Request::Problems,
		(false, true) => Request::Submission {
			problem,
			language: arguments
				.value_by("--ext", "rs, c or cpp", language_of)
				.unwrap_or(submission::usual_language(problem)),
			folder: arguments.value("--save", "a folder"),
		},
		(true, true) => arguments.refuse("--problems and --submission do not go together"),
		(false, false) => return Request::Trial(trial(arguments, problem)),
	};
	if let Some(operand) = arguments.operands().first() {
		arguments.refuse(&format!("unexpected {operand:?}"));
	}
	request
}

fn trial(mut arguments: Arguments, problem: &'static Problem) -> Trial {
	let terms = Terms {
		problem,
		time: arguments.value_by("--time", "seconds, such as 2 or 0.5", time_of),
		megabytes: arguments.value_by("--memory", "a whole number of MB", megabytes_of),
		strictness: chosen_strictness(&mut arguments),
		is_debug: arguments.flag("--debug"),
		counts_challenges: arguments.flag("--challenge"),
		compiler_flags: arguments.value("--flags", "flags for the compiler"),
	};
	let folder = arguments.value("--save", "a folder").unwrap_or_else(|| ".".into());
	let task = task(&mut arguments);
	let operands = arguments.operands();
	let names: Vec<Option<&str>> = operands.iter().map(|path| path.to_str()).collect();
	match names[..] {
		[Some(name)] if !name.trim().is_empty() => {
			Trial { task, solution: name.into(), terms, folder }
		}
		[None] => arguments.refuse("SOLUTION is not UTF-8"),
		_ => arguments.refuse("expected one SOLUTION"),
	}
}

fn task(arguments: &mut Arguments) -> Task {
	if arguments.flag("--stress") {
		let rounds =
			arguments.value("--rounds", "a whole number from 1 up").map_or(100, NonZeroU64::get);
		let seed = arguments.value("--seed", "a whole number").unwrap_or_else(random::fresh_seed);
		return Task::Stress { rounds, seed };
	}
	let samples = arguments.value("--samples", "a folder");
	if arguments.flag("--diff") {
		return match samples {
			Some(samples) => Task::Diff { samples },
			None => arguments.refuse("--diff needs --samples FOLDER"),
		};
	}
	match arguments.value("--input", "a file") {
		Some(input) => Task::File { input },
		None => Task::Suite { samples },
	}
}

fn language_of(extension: &str) -> Option<Language> {
	Language::ALL.into_iter().find(|language| language.extension() == extension)
}

fn time_of(text: &str) -> Option<Duration> {
	let seconds = text.trim_end_matches('s').parse().ok()?;
	(0.001..=1e6).contains(&seconds).then(|| Duration::from_secs_f64(seconds))
}

fn megabytes_of(text: &str) -> Option<u64> {
	let megabytes = text.trim_end_matches(['M', 'B']).parse().ok()?;
	(1..1 << 30).contains(&megabytes).then_some(megabytes)
}
