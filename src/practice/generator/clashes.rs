//! Grids whose clues clash in one chosen way. Each catches a check that leaves out a rule.

use crate::judge::grid::Grid;
use crate::practice::random::Random;
use crate::practice::rules::{units_of, UNITS};

/// Where the clash is. The first three are in the order of `units_of`, and leave the other two
/// kinds of unit without a clash.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
	Row,
	Column,
	Box,
	/// The grid has no clash without its last cell.
	LastCell,
}

/// Adds one clue to a puzzle.
pub fn in_a_puzzle(mut puzzle: Grid, place: Place, random: &mut Random) -> Option<Grid> {
	let cell = if place == Place::LastCell { 80 } else { random.below(81) };
	puzzle[cell] = 0;
	let is_right = |digit: &u8| {
		let is_in =
			units_of(cell).map(|unit| UNITS[unit].iter().any(|&other| puzzle[other] == *digit));
		match place {
			Place::Row => is_in == [true, false, false],
			Place::Column => is_in == [false, true, false],
			Place::Box => is_in == [false, false, true],
			Place::LastCell => is_in.contains(&true),
		}
	};
	puzzle[cell] = random.order::<9>().map(|digit| digit as u8 + 1).into_iter().find(is_right)?;
	Some(puzzle)
}

/// Spoils a solved grid, and leaves it full.
pub fn in_a_solved_grid(mut grid: Grid, place: Place, random: &mut Random) -> Grid {
	let [first, second, _] = random.order::<3>();
	let (band, across) = (3 * random.below(3), random.below(9));
	match place {
		// Two cells of one column and one box change places.
		Place::Row => grid.swap(9 * (band + first) + across, 9 * (band + second) + across),
		Place::Column => grid.swap(9 * across + band + first, 9 * across + band + second),
		// Two rows of different bands change places.
		Place::Box => {
			for column in 0..9 {
				grid.swap(27 * first + column, 27 * second + column);
			}
		}
		Place::LastCell => grid[80] = (grid[80] + random.below(8) as u8) % 9 + 1,
	}
	grid
}
