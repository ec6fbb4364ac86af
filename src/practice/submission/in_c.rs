//! The submissions in C, which are valid as C++ too.

use super::{fits, without_comment_lines};
use crate::judge::writer::{Wording, PLAIN};
use crate::problems::{self, Accepts, Call, Problem};

const JUDGE: &str = include_str!("../../judge.c");
const SINGLES: &str = include_str!("../../../samples/solutions/singles.c");
const VALID: &str = include_str!("../../../samples/solutions/valid.c");
const SMALL_GRIDS: &str = include_str!("fronts/small_grids.c");

/// The last two parts of `judge.c` start with these lines. A front takes the place of one or both.
const READING: &str = "/* ---- Reading ---- */";
const ANSWERING: &str = "/* ---- Answering ---- */";

/// The comment about the problem, which takes the place of the solver's first comment.
pub fn opening(problem: &Problem) -> String {
	if problem.name == problems::PLAIN.name {
		return split_off_the_opening(JUDGE).0.into();
	}
	let task = match (problem.accepts, problem.sides) {
		(Accepts::All, _) => "PROGRAM INPUT OUTPUT writes all the solutions of a Sudoku grid",
		(Accepts::BestScore, _) => "the best score that a solution of a Sudoku grid has",
		(Accepts::Validity { .. }, _) => "whether a Sudoku grid is valid",
		(Accepts::Word, _) => "the solution of each Sudoku grid that has exactly one",
		(_, [4]) => "the solution of each 4x4 Sudoku grid",
		(_, [16]) => "the solution of each 16x16 Sudoku grid",
		_ => "the first solution of each Sudoku grid",
	};
	format!("/* {}: {task}. */\n\n", problem.title)
}

/// All that follows the opening. C must know a function before it is called, so a front comes last.
pub fn body(problem: &Problem) -> String {
	let (_, program) =
		split_off_the_opening(if problem.asks_for_validity() { VALID } else { JUDGE });
	let up_to = |part: &str| &program[..program.find(part).unwrap_or(program.len())];
	let for_one_grid =
		|front| [up_to(ANSWERING), include_str!("fronts/one_grid.c"), front].concat();
	if problem.asks_for_validity() && problem.call == Call::Method {
		[up_to(ANSWERING), include_str!("fronts/leetcode_valid.cpp")].concat()
	} else if problem.asks_for_validity() {
		program.into()
	} else if problem.call == Call::Method {
		[up_to(READING), include_str!("fronts/leetcode.cpp")].concat()
	} else if problem.call == Call::Files {
		for_one_grid(include_str!("fronts/homework.c"))
	} else if problem.accepts == Accepts::BestScore {
		for_one_grid(include_str!("fronts/best_score.c"))
	} else if problem.sides == [16] {
		program.replace("#define BOX 3", "#define BOX 4")
	} else if problem.sides == [4] {
		[SMALL_GRIDS, include_str!("fronts/hdu5547.c")].concat()
	} else if !problem.is_nine() {
		[up_to(ANSWERING), SMALL_GRIDS, include_str!("fronts/uva989.c")].concat()
	} else if !fits(&without_comment_lines(program), problem) {
		split_off_the_opening(SINGLES).1.into()
	} else {
		let mut source = program.to_string();
		for (old, new) in declarations(&PLAIN).iter().zip(declarations(problem.wording)) {
			source = source.replace(old, &new);
		}
		source
	}
}

/// A source's first comment with the white space after it, and the rest.
fn split_off_the_opening(source: &str) -> (&str, &str) {
	let (_, rest) = source.split_once("*/").unwrap_or_default();
	source.split_at(source.len() - rest.trim_start().len())
}

/// How `judge.c` declares a wording.
fn declarations(wording: &Wording) -> [String; 5] {
	[
		format!("HEADING = {:?};", wording.heading),
		format!("BETWEEN = {:?};", wording.between.unwrap_or_default()),
		format!("AFTER = {:?};", wording.after),
		format!("NONE = {:?};", wording.none),
		format!("SEVERAL = {:?};", wording.several),
	]
}
