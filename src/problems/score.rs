//! The target score of Luogu P1074: each digit times the weight of its cell, summed.
//!
//! ```text
//!  6 6 6 6 6 6 6 6 6     The centre weighs 10, and each ring
//!  6 7 7 7 7 7 7 7 6     around it weighs one less.
//!  6 7 8 8 8 8 8 7 6
//!  6 7 8 9 9 9 8 7 6
//!  ...
//! ```

use crate::puzzle::{fail, solver, Outcome, Puzzle};

/// The most solutions that are looked at, unless the user allows more. The empty grid has 10^21.
pub const USUAL_LIMIT: u64 = 10_000_000;

const WEIGHTS: [u16; 81] = {
	let mut weights = [0; 81];
	let mut cell: usize = 0;
	while cell < 81 {
		let (rows_away, columns_away) = ((cell / 9).abs_diff(4), (cell % 9).abs_diff(4));
		let ring = if rows_away > columns_away { rows_away } else { columns_away };
		weights[cell] = 10 - ring as u16;
		cell += 1;
	}
	weights
};

/// The largest score of a solution, or -1 if there is none. Over `limit` solutions is an error.
pub fn best_score(puzzle: &Puzzle, limit: u64) -> Outcome<i32> {
	let mut best = -1;
	let mut solutions = 0;
	solver::visit(puzzle, &mut |solution| {
		best = best.max(score(solution).into());
		solutions += 1;
		solutions > limit
	});
	if solutions > limit {
		return fail(format!("more than {limit} solutions"));
	}
	Ok(best)
}

fn score(solution: &[u8]) -> u16 {
	solution.iter().zip(&WEIGHTS).map(|(&digit, &weight)| u16::from(digit) * weight).sum()
}
