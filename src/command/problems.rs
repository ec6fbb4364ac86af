//! The table of problems. A new one needs a row here and a sample; if it has words of its own, a row in `JUDGES` too.

use super::arguments::Arguments;
use crate::judge::{grid::Shape, writer::Judge, writer::JUDGES};

pub struct Problem {
	pub name: &'static str,
	pub layout: Layout,
	/// The words and separators of its answers.
	pub words: &'static Judge,
	pub promise: Promise,
	pub accepts: Accepts,
	pub call: Call,
	pub milliseconds: u64,
	pub megabytes: u64,
}

/// How its input is written.
#[derive(Clone, Copy)]
pub struct Layout {
	pub framing: Framing,
	pub shape: Shape,
	pub blank: u8,
	/// Before each grid: `{}` is its number, in two digits at least.
	pub heading: &'static str,
	pub between: &'static str,
	pub after: &'static str,
	pub end: &'static str,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Framing {
	AfterTotal,
	ToTheEnd,
	One,
}

/// What a grid may have besides exactly one solution.
#[derive(Clone, Copy)]
pub struct Promise {
	pub several: bool,
	pub none: bool,
	pub clashes: bool,
}

/// For a grid with several solutions.
#[derive(Clone, Copy, PartialEq)]
pub enum Accepts {
	Any,
	/// In cell order.
	First,
	/// The word for it.
	Word,
	/// A result file.
	All,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Call {
	Streams,
	/// `PROGRAM INPUT OUTPUT`
	Files,
}

const T_SPACED: Layout = Layout {
	framing: Framing::AfterTotal,
	shape: Shape::Spaced,
	blank: b'0',
	heading: "",
	between: "",
	after: "",
	end: "",
};
const T_PACKED: Layout = Layout { shape: Shape::Packed, ..T_SPACED };
const GAPPED: Layout = Layout { framing: Framing::ToTheEnd, between: "\n", ..T_SPACED };
const ONE_SPACED: Layout = Layout { framing: Framing::One, ..T_SPACED };
const ONE_PACKED: Layout = Layout { framing: Framing::One, ..T_PACKED };
const LINES: Layout = Layout { shape: Shape::OneLine, blank: b'.', between: "", end: "end\n", ..GAPPED };

const UNIQUE: Promise = Promise { several: false, none: false, clashes: false };
const SOLVABLE: Promise = Promise { several: true, ..UNIQUE };
const ANYTHING: Promise = Promise { several: true, none: true, clashes: true };

/// Where a problem's limits are not known, these stand in.
const USUAL: Problem = Problem {
	name: "plain",
	layout: T_SPACED,
	words: &JUDGES[0],
	promise: UNIQUE,
	accepts: Accepts::Any,
	call: Call::Streams,
	milliseconds: 1000,
	megabytes: 128,
};
const HDU: Problem = Problem { layout: T_PACKED, megabytes: 32, ..USUAL };
const POJ: Problem = Problem { layout: T_PACKED, megabytes: 64, ..USUAL };
const FIRST: Problem = Problem { promise: SOLVABLE, accepts: Accepts::First, ..USUAL };

pub const PROBLEMS: &[Problem] = &[
	USUAL,
	Problem { name: "kattis", layout: GAPPED, words: &JUDGES[1], promise: ANYTHING, accepts: Accepts::Word, ..USUAL },
	Problem { name: "poj2676", promise: SOLVABLE, milliseconds: 2000, ..POJ },
	Problem { name: "poj2918", layout: Layout { after: "\n", ..T_PACKED }, words: &JUDGES[2], ..POJ },
	Problem { name: "poj3074", layout: LINES, ..USUAL },
	Problem { name: "hdu1426", layout: Layout { blank: b'?', ..GAPPED }, ..HDU },
	Problem { name: "hdu2780", words: &JUDGES[3], promise: Promise { several: false, ..ANYTHING }, ..HDU },
	Problem {
		name: "hdu3111",
		layout: Layout { blank: b'?', between: "---\n", ..T_PACKED },
		words: &JUDGES[4],
		promise: Promise { none: true, ..UNIQUE },
		..HDU
	},
	Problem {
		name: "novice42",
		layout: Layout { heading: "Grid {}\n", ..T_PACKED },
		words: &JUDGES[5],
		milliseconds: 2400,
		megabytes: 1536,
		..FIRST
	},
	Problem { name: "baekjoon2580", layout: ONE_SPACED, promise: SOLVABLE, ..USUAL },
	Problem { name: "baekjoon2239", layout: ONE_PACKED, ..FIRST },
	Problem { name: "luogu-p1784", layout: ONE_SPACED, ..USUAL },
	Problem {
		name: "homework",
		layout: ONE_PACKED,
		promise: ANYTHING,
		accepts: Accepts::All,
		call: Call::Files,
		milliseconds: 120_000,
		..USUAL
	},
];

/// How a result file writes the solutions of a grid of this shape.
pub fn result_shape(input: Shape) -> Shape {
	match input {
		Shape::Spaced => Shape::Spaced,
		Shape::Packed | Shape::OneLine => Shape::Packed,
	}
}

pub fn named(name: &str) -> Option<&'static Problem> {
	PROBLEMS.iter().find(|problem| problem.name == name)
}

/// A program's `--help`: its usage, and then the problems' names, seven a line.
pub fn help(usage: &str) -> String {
	let line = |problems: &[Problem]| problems.iter().fold(" ".to_string(), |line, next| line + " " + next.name) + "\n";
	usage.to_string() + "NAME is one of:\n" + &PROBLEMS.chunks(7).map(line).collect::<String>()
}

/// Takes `--judge NAME` out of a command line.
pub fn chosen(arguments: &mut Arguments) -> Option<&'static Problem> {
	let name: String = arguments.value("--judge", "a problem's name")?;
	named(&name).or_else(|| arguments.refuse(&format!("unknown judge {name:?}")))
}
