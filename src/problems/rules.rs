//! The rules of Sudoku, which the reader, the command and the practice tools share.
//!
//! A grid of any size is its digits in cell order, with 0 for a blank. Its *side* is 1, 4, 9 or 16.

use crate::judge::board::Branch;
use crate::judge::grid::Grid;
use crate::judge::search::Goal;
use crate::judge::solve;
use std::ops::ControlFlow;

/// The number of solutions of a 9x9 grid, up to the limit.
pub fn solutions(grid: &Grid, limit: u64) -> u64 {
	let mut count = 0;
	solve(Goal::Count(limit), std::iter::once(Branch::new(grid)), |_, _| {
		count += 1;
		ControlFlow::Continue(())
	});
	count
}

pub const MOST_UNITS: usize = 3 * 16;

/// The side of a grid of so many cells, or the side of a box of so many.
pub const fn side_of(cells: usize) -> usize {
	let mut side = 1;
	while side * side < cells {
		side += 1;
	}
	side
}

/// A cell's three *units*. The rows come first, then the columns, and then the boxes.
#[inline]
pub const fn units_of(cell: usize, side: usize) -> [usize; 3] {
	let (row, column, of_a_box) = (cell / side, cell % side, side_of(side));
	[row, side + column, 2 * side + of_a_box * (row / of_a_box) + column / of_a_box]
}

pub fn cell_name(cell: usize, side: usize) -> String {
	format!("row {}, column {}", cell / side + 1, cell % side + 1)
}

/// The first two cells of one unit that hold the same digit.
pub fn clash(grid: &[u8]) -> Option<(usize, usize)> {
	// The usual size gets code of its own, which needs no division.
	match grid.len() {
		81 => clash_with_side(grid, 9),
		cells => clash_with_side(grid, side_of(cells)),
	}
}

#[inline(always)]
fn clash_with_side(grid: &[u8], side: usize) -> Option<(usize, usize)> {
	let mut seen = [0_u32; MOST_UNITS];
	for (cell, &digit) in grid.iter().enumerate().filter(|&(_, &digit)| digit != 0) {
		let units = units_of(cell, side);
		if units.iter().any(|&unit| seen[unit] & 1 << digit != 0) {
			let earlier =
				(0..cell).find(|&other| grid[other] == digit && share_a_unit(cell, other, side));
			return Some((earlier?, cell));
		}
		for &unit in &units {
			seen[unit] |= 1 << digit;
		}
	}
	None
}

pub fn share_a_unit(cell: usize, other: usize, side: usize) -> bool {
	units_of(cell, side).iter().zip(&units_of(other, side)).any(|(own, others)| own == others)
}

/// Names two clues of the grid that clash, if it has such.
pub fn describe_clash(grid: &[u8]) -> Option<String> {
	let ((first, second), side) = (clash(grid)?, side_of(grid.len()));
	Some(format!("{} clashes with {}", cell_name(first, side), cell_name(second, side)))
}
