//! What `sudoku-judge` is asked to do.

use super::{process::Limits, verdict::Terms};
use crate::command::arguments::Arguments;
use crate::command::problems::{self, Call, Problem, PROBLEMS};
use crate::practice::{checker::spacing::Strictness, random};
use std::num::NonZeroU64;
use std::path::PathBuf;
use std::time::Duration;

pub const PROGRAM: &str = "sudoku-judge";
const HELP: &str = "\
sudoku-judge [--samples FOLDER | --input FILE] [--save FOLDER] SOLUTION
sudoku-judge --diff --samples FOLDER SOLUTION
sudoku-judge --stress [--rounds N] [--seed S] [--save FOLDER] SOLUTION
sudoku-judge --problems | --submission

--judge NAME    the problem; T and spaced rows unless given
--time SECONDS  the limit on user plus system time; the problem's unless given
--memory MB     the limit on memory and stack; the problem's unless given
--loose         white space at the ends of lines and of the output does not count

SOLUTION is a .rs, .c, .cpp, .cc, .cxx, .java or .py file, a program, or a command.
The first form judges it on FOLDER's samples and fixed generated tests, or on FILE alone.
--diff runs the samples only, and shows where the output differs.
--stress tries N fresh seeds (100 unless given), and cuts down the first input that fails.
Failing inputs are saved in the current folder unless another is given.
--problems lists the problems, and --submission prints this project's source for one.
This is no sandbox: SOLUTION runs with all of your rights. It needs Linux.
Status: 0 all accepted, 1 not, 2 it could not be judged.

Examples:
  sudoku-judge --samples samples mine.cpp
  sudoku-judge --stress --judge kattis --rounds 500 Main.java

";

/// A result file with ten million solutions is far longer than any other answer.
const OUTPUT_MEGABYTES: (u64, u64) = (16, 2048);

pub enum Request {
	Problems,
	Submission(&'static Problem),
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
	let mut arguments = Arguments::new(PROGRAM, || problems::help(HELP), 2);
	let problem = problems::chosen(&mut arguments).unwrap_or(&PROBLEMS[0]);
	let request = match (arguments.flag("--problems"), arguments.flag("--submission")) {
		(true, false) => Request::Problems,
		(false, true) => Request::Submission(problem),
		(true, true) => arguments.refuse("--problems and --submission do not go together"),
		(false, false) => return Request::Trial(trial(arguments, problem)),
	};
	arguments.operands().first().map_or(request, |operand| arguments.refuse(&format!("unexpected {operand:?}")))
}

fn trial(mut arguments: Arguments, problem: &'static Problem) -> Trial {
	let terms = terms(&mut arguments, problem);
	let folder = arguments.value("--save", "a folder").unwrap_or_else(|| ".".into());
	let task = if arguments.flag("--stress") {
		Task::Stress {
			rounds: arguments.value("--rounds", "a whole number from 1 up").map_or(100, NonZeroU64::get),
			seed: arguments.value("--seed", "a whole number").unwrap_or_else(random::fresh_seed),
		}
	} else if arguments.flag("--diff") {
		let samples = arguments.value("--samples", "a folder");
		Task::Diff { samples: samples.unwrap_or_else(|| arguments.refuse("--diff needs --samples FOLDER")) }
	} else {
		let samples = arguments.value("--samples", "a folder");
		arguments.value("--input", "a file").map_or(Task::Suite { samples }, |input| Task::File { input })
	};
	match arguments.operands().iter().map(|path| path.to_str()).collect::<Vec<_>>()[..] {
		[Some(name)] if !name.trim().is_empty() => Trial { task, solution: name.into(), terms, folder },
		[None] => arguments.refuse("SOLUTION is not UTF-8"),
		_ => arguments.refuse("expected one SOLUTION"),
	}
}

fn terms(arguments: &mut Arguments, problem: &'static Problem) -> Terms {
	let seconds =
		|text: &str| text.trim_end_matches('s').parse().ok().filter(|seconds| (0.001..=1e6).contains(seconds));
	let megabytes =
		|text: &str| text.trim_end_matches(['M', 'B']).parse().ok().filter(|size| (1..1 << 30).contains(size));
	let time = arguments.value_by("--time", "seconds, such as 2 or 0.5", seconds).map(Duration::from_secs_f64);
	let limits = Limits {
		time: time.unwrap_or(Duration::from_millis(problem.milliseconds)),
		megabytes: arguments.value_by("--memory", "a whole number of MB", megabytes).unwrap_or(problem.megabytes),
		output_megabytes: if problem.call == Call::Files { OUTPUT_MEGABYTES.1 } else { OUTPUT_MEGABYTES.0 },
	};
	Terms { problem, limits, strictness: if arguments.flag("--loose") { Strictness::Loose } else { Strictness::Exact } }
}

impl Terms {
	/// The flags that ask for these terms.
	pub fn flags(&self) -> Vec<String> {
		let Terms { problem, limits, strictness } = self;
		let flags = [
			(problem.name != PROBLEMS[0].name, format!("--judge={}", problem.name)),
			(
				limits.time != Duration::from_millis(problem.milliseconds),
				format!("--time={}", limits.time.as_secs_f64()),
			),
			(limits.megabytes != problem.megabytes, format!("--memory={}", limits.megabytes)),
			(*strictness == Strictness::Loose, "--loose".into()),
		];
		flags.into_iter().filter_map(|(is_needed, flag)| is_needed.then_some(flag)).collect()
	}
}
