//! Tells whether an input keeps what a problem's statement promises.

use super::solver;
use super::technique::{self, Method, Until};
use crate::input::Outcome;
use crate::judge::grid::Grid;
use crate::problems::promise::{Ease, Promise};
use crate::problems::rules::{cell_name, clash, side_of};

/// A plain DFS in C++ places about so many digits in 80 ms, the time of Baekjoon 2580's own.
const MOST_PLACEMENTS: u64 = 1_000_000;

pub const FEWEST_CLUES: usize = 24;

/// An error says what the input has, and what was expected.
pub fn check_input(promise: Promise, grids: &[Vec<u8>]) -> Outcome {
	check_total(promise, grids.len() as u64)?;
	for (number, grid) in (1..).zip(grids) {
		check_grid(promise, grid).map_err(|broken| format!("case {number}: {broken}"))?;
	}
	Ok(())
}

pub fn check_total(promise: Promise, total: u64) -> Outcome {
	let (fewest, most) = promise.grids;
	if total < fewest || total > most {
		return Err(format!("T is {total}; expected {fewest} to {most}"));
	}
	Ok(())
}

pub fn check_grid(promise: Promise, grid: &[u8]) -> Outcome {
	let side = side_of(grid.len());
	let solutions = solver::count(grid, 2);
	let found = match (solutions, clash(grid)) {
		(0, Some((first, second))) if !promise.clashes => {
			format!("{} clashes with {}", cell_name(second, side), cell_name(first, side))
		}
		(0, None) if !promise.none => "no solution".into(),
		(2, _) if !promise.several => "more than one solution".into(),
		// Only 9x9 problems promise an ease.
		_ => {
			return grid.try_into().map_or(Ok(()), |grid| check_ease(promise.ease, grid, solutions))
		}
	};
	let expected = match (promise.none, promise.several) {
		(false, false) => "exactly one solution",
		(false, true) => "a solution",
		(true, true) => "no clash",
		(true, false) if promise.clashes => "at most one solution",
		(true, false) => "at most one solution, and no clash",
	};
	Err(format!("{found}; expected {expected}"))
}

fn check_ease(ease: Ease, grid: &Grid, solutions: u64) -> Outcome {
	let blanks = grid.iter().filter(|&&digit| digit == 0).count();
	let clues = 81 - blanks;
	let mut placements_left = MOST_PLACEMENTS;
	match ease {
		Ease::LastCells if !technique::last_cells_solve(grid) => {
			Err("filling the units that lack one cell does not solve it; expected that it does"
				.into())
		}
		Ease::FiveBlanks if blanks != 5 => Err(format!("{blanks} blanks; expected 5")),
		Ease::NoGuess if solutions > 0 && !technique::singles_and_locked_candidates_solve(grid) => {
			Err("singles and locked candidates do not solve it; expected no need to guess".into())
		}
		Ease::PlainSearch
			if !technique::is_enough(Method::Plain, grid, Until::First, &mut placements_left) =>
		{
			Err(format!("a plain DFS places over {MOST_PLACEMENTS} digits; expected fewer"))
		}
		Ease::ManyClues if clues < FEWEST_CLUES => {
			Err(format!("{clues} clues; expected {FEWEST_CLUES} or more"))
		}
		Ease::Full if blanks > 0 => Err(format!("{blanks} blanks; expected none")),
		_ => Ok(()),
	}
}
