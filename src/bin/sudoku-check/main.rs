//! Checks outputs, result files and test data, with testlib's statuses.

#[path = "../kit/mod.rs"]
mod kit;
mod result;

use kit::arguments::Arguments;
use kit::check::{self, Fault};
use std::fs::File;
use std::io::{self, Read};

const HELP: &str = "\
sudoku-check RESULT                       a result file is well formed
sudoku-check INPUT OUTPUT [ANSWER]        OUTPUT answers every grid of INPUT, with any solution
sudoku-check --all INPUT OUTPUT [ANSWER]  OUTPUT is a result file with every solution, in any order
sudoku-check --input INPUT                test data is in the exact format, with one solution a grid

ANSWER is checked in the same way as OUTPUT, and first. One path may be -, for standard input.
The verdict is one line on standard error.
Status: 0 accepted, 1 wrong answer, 2 presentation error, 3 the checker's own input is bad.

Examples:
  sudoku-check samples/homework/res_several.txt
  ./mine < samples/judge.in | sudoku-check samples/judge.in -
  sudoku-gen --cases 50 | sudoku-check --input -
";

fn main() {
	let mut arguments = Arguments::new("sudoku-check", HELP, 3);
	let (all, is_test_data) = (arguments.flag("--all"), arguments.flag("--input"));
	let paths = arguments.operands();
	let reads_of_stdin = paths.iter().filter(|&&path| path == "-").count();
	if reads_of_stdin > 1 || paths.len() == 3 && paths[0] == "-" {
		arguments.refuse("standard input can be read only once");
	}
	let verdict = match (&paths[..], all, is_test_data) {
		([input], false, true) => open(input).and_then(check::test_data),
		([path], false, false) => open(path).and_then(|file| result::check(None::<File>, file)),
		([input, output], _, false) => judge(input, output, all),
		([input, output, answer], _, false) => {
			judge(input, answer, all).map_err(blame_answer).and_then(|_| judge(input, output, all))
		}
		_ => arguments.refuse("expected RESULT, INPUT OUTPUT [ANSWER], or --input INPUT"),
	};
	let (status, line) = match verdict {
		Ok(count) => (0, format!("accepted: {count} checked")),
		Err(Fault::Wrong(cause)) => (1, format!("wrong answer: {cause}")),
		Err(Fault::Presentation(cause)) => (2, format!("presentation error: {cause}")),
		Err(Fault::Unusable(cause)) => (3, format!("cannot check: {cause}")),
	};
	eprintln!("{line}");
	std::process::exit(status);
}

fn judge(input: &str, output: &str, all: bool) -> Result<u64, Fault> {
	let (input, output) = (open(input)?, open(output)?);
	if all {
		result::check(Some(input), output)
	} else {
		check::answers(input, output)
	}
}

/// A wrong ANSWER is the problem setter's fault, not the contestant's.
fn blame_answer(fault: Fault) -> Fault {
	match fault {
		Fault::Unusable(_) => fault,
		_ => Fault::Unusable(format!("ANSWER: {}", fault.message())),
	}
}

fn open(path: &str) -> Result<Box<dyn Read>, Fault> {
	if path == "-" {
		return Ok(Box::new(io::stdin()));
	}
	Ok(Box::new(File::open(path).map_err(|error| Fault::Unusable(format!("{path:?}: {error}")))?))
}
