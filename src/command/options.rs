//! What the `sudoku` command is asked to do.

use super::problems::{self, Call};
use super::{answers::Question, arguments::Arguments};
use crate::judge::{grid::Shape, writer::Judge};
use std::num::NonZeroU64;
use std::path::PathBuf;

const HELP: &str = "\
sudoku [--judge NAME] [FILE]       the first solution of each grid
sudoku --count [--limit N] [FILE]  each grid's number of solutions, or N+
sudoku [--limit N] INPUT OUTPUT    all solutions of one grid, N at most
sudoku --help | --version

--output spaced|packed|line  the layout of solutions; as the grid's unless given
--jobs N                     threads for many grids; 0 for all cores

A path of - is standard input or output. The limit is 10000000 unless given.
";

const DEFAULT_LIMIT: u64 = 10_000_000;
const LAYOUTS: [(&str, Shape); 3] = [("spaced", Shape::Spaced), ("packed", Shape::Packed), ("line", Shape::OneLine)];

pub enum Mode {
	Answer { input: PathBuf, question: Question, jobs: usize },
	List { input: PathBuf, output: PathBuf, limit: u64, shape: Option<Shape> },
}

pub fn parse() -> Mode {
	let mut arguments = Arguments::new("sudoku", || problems::help(HELP), 2);
	let asked = problems::chosen(&mut arguments);
	let given_limit = arguments.value("--limit", "a whole number from 1 up").map(NonZeroU64::get);
	let jobs = arguments.value("--jobs", "a whole number");
	let layout = |name: &str| Some(LAYOUTS.iter().find(|layout| layout.0 == name)?.1);
	let shape = arguments.value_by("--output", "spaced, packed or line", layout);
	let is_count = arguments.flag("--count");
	let paths = arguments.operands();

	let path = |index: usize| paths.get(index).cloned().unwrap_or_else(|| "-".into());
	let problem = asked.or_else(|| problems::named(crate::judge::JUDGE)).unwrap_or(&problems::PROBLEMS[0]);
	let is_list = if asked.is_some() { problem.call == Call::Files } else { paths.len() == 2 };
	let (limit, words) = (given_limit.unwrap_or(DEFAULT_LIMIT), *problem.words);
	let question = match (paths.len(), is_list, is_count) {
		(0..=2, true, false) if jobs.is_none() => return Mode::List { input: path(0), output: path(1), limit, shape },
		(0 | 1, false, true) if asked.is_none() && shape.is_none() => Question::Count(limit),
		(0 | 1, false, false) if given_limit.is_none() => {
			Question::Solve(Judge { shape: shape.or(words.shape), ..words })
		}
		_ => arguments.refuse("these flags and paths do not go together"),
	};
	Mode::Answer { input: path(0), question, jobs: jobs.unwrap_or(1) }
}
