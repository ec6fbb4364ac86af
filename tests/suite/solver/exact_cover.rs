//! A second solver that shares nothing with the first,
//! for grids that the textbook one would never finish.

use crate::nine::rules::allows;
use sudoku::judge::grid::Grid;
use sudoku::kit::units::{units_of, UNITS};

/// For each unit, the digits that it has.
type Used = [u16; 27];

pub fn is_solvable(clues: &Grid) -> bool {
	let filled = || (0..81).filter(|&cell| clues[cell] != 0);
	let used = filled().fold([0; 27], |used, cell| with(used, cell, clues[cell]));
	filled().all(|cell| allows(clues, cell, clues[cell])) && search(*clues, used)
}

fn with(mut used: Used, cell: usize, digit: u8) -> Used {
	units_of(cell).iter().for_each(|&unit| used[unit] |= 1 << digit);
	used
}

/// Branches on whatever has the fewest ways: a cell's digits, or a digit's places in a unit.
fn search(grid: Grid, used: Used) -> bool {
	let taken: [u16; 81] =
		std::array::from_fn(|cell| units_of(cell).iter().fold(0, |all, &unit| all | used[unit]));
	let fits = |&(cell, digit): &(usize, u8)| grid[cell] == 0 && taken[cell] & 1 << digit == 0;
	let of_cells = (0..81)
		.filter(|&cell| grid[cell] == 0)
		.map(|cell| std::array::from_fn(|i| (cell, i as u8 + 1)));
	let missing = (0..27).flat_map(|unit| (1..=9).map(move |digit| (unit, digit)));
	let of_digits = missing.filter(|&(unit, digit)| used[unit] & 1 << digit == 0);
	let choices =
		of_digits.map(|(unit, digit)| UNITS[unit].map(|cell| (cell, digit))).chain(of_cells);
	choices.min_by_key(|ways| ways.iter().filter(|way| fits(way)).count()).map_or(true, |ways| {
		ways.iter().filter(|way| fits(way)).any(|&(cell, digit)| {
			let mut next = grid;
			next[cell] = digit;
			search(next, with(used, cell, digit))
		})
	})
}
