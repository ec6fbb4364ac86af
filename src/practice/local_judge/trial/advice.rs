//! After a TLE: the first step of the course that would be fast enough.
//!
//! It counts the guesses that each step would make. So it is the same on every machine.

use super::verdict::Referee;
use crate::judge::grid::Grid;
use crate::practice::local_judge::terms::Runtime;
use crate::practice::solver;
use crate::practice::technique::{self, Method, Until};
use crate::problems::rules::clash;
use crate::problems::Accepts;

/// A step's method, the guesses that it surely makes in a second, and the advice to take it.
const STEPS: [(Method, f64, &str); 3] = [
	(Method::Plain, 1e7, "a plain DFS with bitsets is enough: see samples/solutions/textbook.rs"),
	(
		Method::Singles,
		5e4,
		"filling singles before each guess is enough: see samples/solutions/singles.c",
	),
	(
		Method::LockedCandidates,
		5e4,
		"singles and locked candidates are enough: see samples/solutions/triads.rs",
	),
];

const LAST_STEP: &str = "it takes the last step of the course: see src/judge.rs or src/judge.c";

/// Python is about so many times as slow as compiled code.
const SLOWNESS_OF_A_SCRIPT: f64 = 50.0;

/// Counting the guesses for a longer limit would keep the user waiting.
const MOST_SECONDS: f64 = 3.0;

pub fn for_grids(grids: &[Vec<u8>], referee: &Referee) -> &'static str {
	let problem = referee.terms.problem;
	if problem.asks_for_validity() {
		return "no search is needed: see samples/solutions/valid.rs";
	}
	if problem.sides == [16] {
		return "at 16x16, guess where few digits are left: see src/sixteen.rs or src/judge.c";
	}
	// A smaller grid is no work for any step.
	let grids: Vec<Grid> = grids.iter().filter_map(|grid| grid[..].try_into().ok()).collect();
	let slowness = if referee.runtime() == Runtime::Script { SLOWNESS_OF_A_SCRIPT } else { 1.0 };
	let seconds = (referee.limits.time.as_secs_f64() / slowness).min(MOST_SECONDS);
	let until = |grid: &Grid| match (problem.accepts, solver::count(grid, 2)) {
		// A second solution comes soon after the first, but it takes the whole search to find none.
		(Accepts::All | Accepts::BestScore, _) | (Accepts::Word, 1) | (_, 0) => Until::End,
		_ => Until::First,
	};
	for (method, guesses_a_second, advice) in STEPS {
		let mut guesses_left = (guesses_a_second * seconds) as u64;
		let mut with_no_clash = grids.iter().filter(|grid| clash(&grid[..]).is_none());
		if with_no_clash
			.all(|grid| technique::is_enough(method, grid, until(grid), &mut guesses_left))
		{
			return advice;
		}
	}
	LAST_STEP
}
