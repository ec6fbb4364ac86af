//! `sudoku-check`: checks outputs, result files and test data.

pub mod answers;
pub mod fault;
pub mod result;
mod scanner;
pub mod spacing;
mod test_data;

use self::{fault::Fault, spacing::Strictness};
use crate::command::arguments::Arguments;
use crate::command::console::say;
use crate::command::problems::{self, Accepts, Problem, PROBLEMS};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

const HELP: &str = "\
sudoku-check RESULT                       a result file is well formed
sudoku-check INPUT OUTPUT [ANSWER]        OUTPUT answers every grid of INPUT, with any solution
sudoku-check --all INPUT OUTPUT [ANSWER]  OUTPUT is a result file with every solution, in any order
sudoku-check --input [INPUT]              test data is in the exact format, with one solution a grid

--judge NAME  by that problem's layout, words and promises
--loose       white space at the ends of lines and of the file does not count

ANSWER is checked first, and its white space does not matter. One path may be -, for standard input.
As for testlib's checkers, REPORT and -appes may follow ANSWER, and --testset and --group are allowed.
The verdict is one line on standard error, and in REPORT.
Status: 0 accepted, 1 wrong answer, 2 presentation error, 3 the checker's own input is bad.

Examples:
  sudoku-check samples/homework/res_several.txt
  ./mine < samples/judge.in | sudoku-check samples/judge.in -
  sudoku-gen --cases 50 | sudoku-check --input

";

/// For each status, its words here and in testlib's XML.
const VERDICTS: [(&str, &str); 4] = [
	("accepted", "accepted"),
	("wrong answer", "wrong-answer"),
	("presentation error", "presentation-error"),
	("cannot check", "fail"),
];

pub fn main() {
	let mut arguments = Arguments::new("sudoku-check", || problems::help(HELP), 3);
	let is_xml = arguments.flag("-appes") | arguments.flag("-APPES");
	let (verdict, report) = check(arguments);
	let (status, cause) = match verdict {
		Ok(count) => (0, format!("{count} checked")),
		Err(Fault::Wrong(cause)) => (1, cause),
		Err(Fault::Presentation(cause)) => (2, cause),
		Err(Fault::Unusable(cause)) => (3, cause),
	};
	let (words, outcome) = VERDICTS[status];
	let text = if is_xml { xml(outcome, &cause) } else { format!("{words}: {cause}\n") };
	if let Some(Err(error)) = report.as_ref().map(|path| fs::write(path, text)) {
		say(VERDICTS[3].0, &format!("REPORT {:?}: {error}", report.unwrap_or_default()));
		std::process::exit(3);
	}
	say(words, &cause);
	std::process::exit(status as i32);
}

/// The verdict, and where it is to be reported.
fn check(mut arguments: Arguments) -> (Result<u64, Fault>, Option<PathBuf>) {
	for unused in ["--testset", "--group"] {
		arguments.value_by(unused, "a name", |_| Some(()));
	}
	let (named, is_all) = (problems::chosen(&mut arguments), arguments.flag("--all"));
	let problem = named.or(problems::named("homework").filter(|_| is_all)).unwrap_or(&PROBLEMS[0]);
	let strictness = if arguments.flag("--loose") { Strictness::Loose } else { Strictness::Exact };
	let is_test_data = arguments.flag("--input");
	let joined_input = arguments.value::<PathBuf>("--input", "a file");
	let paths: Vec<PathBuf> = joined_input.iter().cloned().chain(arguments.operands()).collect();
	let is_stdin = |path: &&PathBuf| path.as_os_str() == "-";
	if paths.iter().filter(is_stdin).count() > 1 || paths.len() > 2 && is_stdin(&&paths[0]) {
		arguments.refuse("standard input can be read only once");
	} else if is_all && problem.accepts != Accepts::All {
		arguments.refuse("--all is for result files, which that problem does not have");
	}
	let verdict = match (&paths[..], is_test_data || joined_input.is_some()) {
		([] | [_], true) if !is_all => open(paths.first().map_or("-".as_ref(), PathBuf::as_path))
			.and_then(|input| test_data::check(problem, strictness, input)),
		([path], false) if !is_all && (named.is_none() || problem.accepts == Accepts::All) => {
			open(path).and_then(|file| result::check(strictness, None::<File>, file))
		}
		([input, output], false) => judge(problem, strictness, input, output),
		([input, output, answer] | [input, output, answer, _], false) => {
			trust(judge(problem, strictness, input, answer)).and_then(|()| judge(problem, strictness, input, output))
		}
		_ => arguments.refuse("expected RESULT, INPUT OUTPUT [ANSWER [REPORT]], or --input [INPUT]"),
	};
	(verdict, paths.get(3).cloned())
}

fn judge(problem: &Problem, strictness: Strictness, input: &Path, output: &Path) -> Result<u64, Fault> {
	answers::check(problem, strictness, open(input)?, open(output)?)
}

/// A wrong ANSWER is the problem setter's fault, not the contestant's.
fn trust(answer: Result<u64, Fault>) -> Result<(), Fault> {
	match answer {
		Ok(_) | Err(Fault::Presentation(_)) => Ok(()),
		Err(Fault::Wrong(cause)) => Err(Fault::Unusable(format!("ANSWER: {cause}"))),
		Err(fault) => Err(fault),
	}
}

fn open(path: &Path) -> Result<Box<dyn Read>, Fault> {
	if path.as_os_str() == "-" {
		return Ok(Box::new(io::stdin()));
	}
	Ok(Box::new(File::open(path).map_err(|error| Fault::Unusable(format!("{path:?}: {error}")))?))
}

fn xml(outcome: &str, cause: &str) -> String {
	let escape = |sign: char| match sign {
		'&' | '<' | '>' | '"' | '\u{80}'.. => format!("&#{};", u32::from(sign)),
		_ => sign.to_string(),
	};
	let cause: String = cause.chars().map(escape).collect();
	format!(r#"<?xml version="1.0" encoding="windows-1251"?><result outcome = "{outcome}">{cause}</result>"#) + "\n"
}
