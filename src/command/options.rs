//! What the `sudoku` command is asked to do.

use super::answers::Question;
use super::arguments::Arguments;
use crate::bands::Count;
use crate::judge::grid::Shape;
use crate::judge::writer::Wording;
use crate::problems::score::USUAL_LIMIT;
use crate::problems::{self, Accepts, Call, Problem};
use std::path::PathBuf;

const USAGE: &str = "\
sudoku [--judge NAME] [FILE]       the first solution of each grid
sudoku --count [--limit N] [FILE]  each grid's number of solutions, or N+
sudoku --valid [FILE]              for each grid, \"valid\" or two clues that clash
sudoku [--limit N] INPUT OUTPUT    all solutions of one 9x9 grid, N at most
sudoku --help | --version

--output spaced|packed|line  the layout of solutions; as the grid's unless given
--size 4|9|16                the side of the grids; told from the first unless given
--jobs N                     threads, or 0 for all cores; 1 unless given

A path of - is standard input or output. The limit is 10000000 unless given;
--limit none lifts it.
";

pub enum Mode {
	/// `sides` are those that the grids may have, if the user has told them.
	Answer {
		input: PathBuf,
		question: Question,
		jobs: usize,
		sides: Option<&'static [usize]>,
	},
	List {
		input: PathBuf,
		output: PathBuf,
		limit: Count,
		shape: Option<Shape>,
	},
}

/// The command line as it was given.
struct Flags {
	problem: Option<&'static Problem>,
	limit: Option<Count>,
	jobs: Option<usize>,
	sides: Option<&'static [usize]>,
	shape: Option<Shape>,
	is_count: bool,
	is_validity: bool,
	paths: Vec<PathBuf>,
}

pub fn parse() -> Mode {
	let mut arguments = Arguments::new("sudoku", USAGE, 2);
	let flags = Flags {
		problem: arguments.problem(),
		limit: arguments.value_by("--limit", "a whole number from 1 up, or none", limit_named),
		jobs: arguments.value("--jobs", "a whole number"),
		sides: arguments.value_by("--size", "4, 9 or 16", sides_named),
		shape: arguments.value_by("--output", "spaced, packed or line", shape_named),
		is_count: arguments.flag("--count"),
		is_validity: arguments.flag("--valid"),
		paths: arguments.operands(),
	};
	match flags.mode() {
		Some(mode) => mode,
		None => arguments.refuse("these flags and paths do not go together"),
	}
}

impl Flags {
	/// Returns `None` if the flags do not go together.
	fn mode(&self) -> Option<Mode> {
		let is_listing = match self.problem {
			Some(problem) => problem.call == Call::Files,
			None => self.paths.len() == 2,
		};
		let sides = self.problem.map(|problem| problem.sides).or(self.sides);
		let is_not_the_problems_size = self.sides.is_some() && sides != self.sides;
		let lists_another_size = is_listing && !matches!(sides, None | Some([9]));
		if is_not_the_problems_size || lists_another_size {
			None
		} else if is_listing && !self.is_count && !self.is_validity && self.paths.len() <= 2 {
			Some(Mode::List {
				input: self.path(0),
				output: self.path(1),
				limit: self.limit.unwrap_or(USUAL_LIMIT.into()),
				shape: self.shape,
			})
		} else if !is_listing && self.paths.len() <= 1 {
			let jobs = self.jobs.unwrap_or(1);
			Some(Mode::Answer { input: self.path(0), question: self.question()?, jobs, sides })
		} else {
			None
		}
	}

	fn question(&self) -> Option<Question> {
		let limit = self.limit.unwrap_or(USUAL_LIMIT.into());
		let has_no_wording = self.problem.is_none() && self.shape.is_none();
		if self.is_validity {
			let is_alone = has_no_wording && !self.is_count && self.limit.is_none();
			return is_alone.then_some(Question::Validity { yes: "valid", no: None });
		}
		if self.is_count {
			return has_no_wording.then_some(Question::Count { limit });
		}
		// A copy of `src/main.rs` may have been given another default in `JUDGE`.
		let default = problems::named(crate::judge::JUDGE).unwrap_or(&problems::PLAIN);
		let problem = self.problem.unwrap_or(default);
		if problem.accepts == Accepts::BestScore {
			let limit = limit.min(u64::MAX.into()) as u64;
			return self.shape.is_none().then_some(Question::BestScore { limit });
		}
		if let Accepts::Validity { yes, no } = problem.accepts {
			let is_alone = self.shape.is_none() && self.limit.is_none();
			return is_alone.then_some(Question::Validity { yes, no: Some(no) });
		}
		let wording = Wording { shape: self.shape.or(problem.wording.shape), ..*problem.wording };
		self.limit.is_none().then_some(Question::Solve(wording))
	}

	fn path(&self, index: usize) -> PathBuf {
		self.paths.get(index).cloned().unwrap_or_else(|| "-".into())
	}
}

/// No grid reaches the limit `none`.
fn limit_named(name: &str) -> Option<Count> {
	if name == "none" {
		return Some(Count::MAX);
	}
	name.parse().ok().filter(|&limit| limit > 0)
}

fn sides_named(name: &str) -> Option<&'static [usize]> {
	match name {
		"4" => Some(&[4]),
		"9" => Some(&[9]),
		"16" => Some(&[16]),
		_ => None,
	}
}

fn shape_named(name: &str) -> Option<Shape> {
	match name {
		"spaced" => Some(Shape::Spaced),
		"packed" => Some(Shape::Packed),
		"line" => Some(Shape::OneLine),
		_ => None,
	}
}
