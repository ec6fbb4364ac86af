//! The submissions in Rust.

use super::fits;
use crate::judge::writer::{Wording, PLAIN};
use crate::problems::{Accepts, Call, Problem, Size};

const JUDGE: &str = include_str!("../../judge.rs");
const SIXTEEN: &str = include_str!("../../sixteen.rs");
const COMMAND: &str = include_str!("../../main.rs");
const SCORE: &str = include_str!("../../problems/score.rs");
const TEXTBOOK: &str = include_str!("../../../samples/solutions/textbook.rs");
const TRIADS: &str = include_str!("../../../samples/solutions/triads.rs");

/// In `triads.rs`, the solver is all that follows this.
const START_OF_THE_SOLVER: &str = "/// The solver.";

pub fn source(problem: &Problem) -> String {
	if problem.size == Size::Sixteen {
		SIXTEEN.into()
	} else if problem.call == Call::Files {
		COMMAND.into()
	} else if problem.call == Call::Method {
		let solver = &TRIADS[TRIADS.find(START_OF_THE_SOLVER).unwrap_or(0)..];
		format!("{}\n{solver}", include_str!("fronts/leetcode.rs"))
	} else if problem.accepts == Accepts::BestScore {
		let front = include_str!("fronts/best_score.rs");
		format!("{front}\nmod score {{\n{SCORE}}}\n\nmod judge {{\n{JUDGE}}}\n")
	} else if !fits(TRIADS, problem) {
		// No faster solver in Rust fits so small a limit.
		TEXTBOOK.into()
	} else {
		let choice = |wording: &Wording| format!("const JUDGE: &str = {:?};", wording.name);
		JUDGE.replace(&choice(&PLAIN), &choice(problem.wording))
	}
}
