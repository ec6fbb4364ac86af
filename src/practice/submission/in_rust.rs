//! The submissions in Rust.

use super::fits;
use crate::judge::writer::{Wording, PLAIN};
use crate::problems::{Accepts, Call, Problem};

const JUDGE: &str = include_str!("../../judge.rs");
const SIXTEEN: &str = include_str!("../../sixteen.rs");
const SCORE: &str = include_str!("../../problems/score.rs");
const TEXTBOOK: &str = include_str!("../../../samples/solutions/textbook.rs");
const TRIADS: &str = include_str!("../../../samples/solutions/triads.rs");
const VALID: &str = include_str!("../../../samples/solutions/valid.rs");

pub fn source(problem: &Problem) -> String {
	if problem.sides == [16] {
		SIXTEEN.into()
	} else if problem.call == Call::Files {
		format!("{}\nmod judge {{\n{JUDGE}}}\n", include_str!("fronts/homework.rs"))
	} else if problem.asks_for_validity() && problem.call == Call::Method {
		with_a_front(include_str!("fronts/leetcode_valid.rs"), VALID, "/// The check.")
	} else if problem.asks_for_validity() {
		let opening = format!("//! {}: is a Sudoku grid valid?\n", problem.title);
		with_a_front(&opening, VALID, "use std")
	} else if problem.call == Call::Method {
		with_a_front(include_str!("fronts/leetcode.rs"), TRIADS, "/// The solver.")
	} else if problem.accepts == Accepts::BestScore {
		let front = include_str!("fronts/best_score.rs");
		format!("{front}\nmod score {{\n{SCORE}}}\n\nmod judge {{\n{JUDGE}}}\n")
	} else if !fits(TRIADS, problem) {
		// No faster solver in Rust fits so small a limit.
		let opening =
			format!("//! {}: the textbook's DFS, which fits the limit.\n//!", problem.title);
		with_a_front(&opening, TEXTBOOK, "//! Reads T")
	} else {
		let choice = |wording: &Wording| format!("const JUDGE: &str = {:?};", wording.name);
		JUDGE.replace(&choice(&PLAIN), &choice(problem.wording))
	}
}

/// The front takes the place of all that stands before `start` in the source.
fn with_a_front(front: &str, source: &str, start: &str) -> String {
	format!("{front}\n{}", &source[source.find(start).unwrap_or(0)..])
}
