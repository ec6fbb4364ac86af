//! Puzzles within the *reach* of plain backtracking, for the problems where that is known to pass.

use super::kinds::Kind;
use crate::judge::grid::Grid;
use crate::practice::random::Random;
use crate::practice::solver;
use crate::practice::technique::{self, Method, Until};

/// Plain backtracking in Python makes so many guesses in about a quarter of a second.
const MOST_GUESSES: u64 = 10_000;

/// The same for all the grids of a stored sample, which need only be solved from the top down.
const MOST_GUESSES_FOR_A_SAMPLE: u64 = 100_000;

/// People try the digits in any order, so the whole search must be short. And they go through the
/// cells by rows or by columns, from either end.
pub fn is_within_reach(grid: &Grid) -> bool {
	let by_columns: Grid = std::array::from_fn(|cell| grid[9 * (cell % 9) + cell / 9]);
	let is_short = |turned: &Grid| {
		let mut guesses_left = MOST_GUESSES;
		technique::is_enough(Method::Plain, turned, Until::End, &mut guesses_left)
	};
	[*grid, by_columns].into_iter().all(|mut turned| {
		let is_short_forwards = is_short(&turned);
		turned.reverse();
		is_short_forwards && is_short(&turned)
	})
}

pub fn is_a_sample_within_reach(grids: &[Grid]) -> bool {
	let mut guesses_left = MOST_GUESSES_FOR_A_SAMPLE;
	grids
		.iter()
		.all(|grid| technique::is_enough(Method::Plain, grid, Until::First, &mut guesses_left))
}

/// Adds clues to a puzzle until it is within reach, but none that would make it of another kind.
pub fn bring_within_reach(mut puzzle: Grid, kind: Kind, random: &mut Random) -> Option<Grid> {
	let solution = solver::first(&puzzle)?;
	let is_of_its_kind = |grid: &Grid| match kind {
		Kind::Hard => !technique::singles_and_locked_candidates_solve(grid),
		Kind::Several => solver::count(grid, 2) == 2,
		_ => true,
	};
	for cell in random.order::<81>() {
		if puzzle[cell] == 0 {
			puzzle[cell] = solution[cell];
			if !is_of_its_kind(&puzzle) {
				puzzle[cell] = 0;
			} else if is_within_reach(&puzzle) {
				return Some(puzzle);
			}
		}
	}
	None
}
