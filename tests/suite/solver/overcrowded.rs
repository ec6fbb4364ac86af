//! 16x16 grids that stall a search.

use crate::sixteen_grids::{reorient, share_a_unit, Grid};
use sudoku::kit::random::Random;

/// Puts a digit into one of the cells, where it is blank and has no clash. Tells whether it could.
pub fn add_clue(grid: &mut Grid, digit: u8, cells: impl IntoIterator<Item = usize>) -> bool {
	let fits = |&cell: &usize| {
		grid[cell] == 0 && (0..256).all(|other| grid[other] != digit || !share_a_unit(cell, other))
	};
	cells.into_iter().find(fits).map(|cell| grid[cell] = digit).is_some()
}

/// A grid with no solution that stalls a search. Eight digits are kept out of nine cells of a row,
/// so they have seven cells left.
pub fn overcrowded(random: &mut Random) -> Grid {
	loop {
		let mut grid = [0; 256];
		let columns = random.order::<16>();
		let mut clues =
			columns[..9].iter().flat_map(|&column| (1..=8).map(move |digit| (column, digit)));
		if clues.all(|(column, digit)| {
			add_clue(&mut grid, digit, random.order::<12>().map(|row| 16 * (row + 4) + column))
		}) {
			return reorient(&grid, random);
		}
	}
}
