//! The rules of Sudoku, which the reader, the command and the practice tools share.

use crate::judge::board::Branch;
use crate::judge::grid::Grid;
use crate::judge::search::Goal;
use crate::judge::solve;
use std::ops::ControlFlow;

/// The number of solutions, up to the limit.
pub fn solutions(grid: &Grid, limit: u64) -> u64 {
	let mut count = 0;
	solve(Goal::Count(limit), std::iter::once(Branch::new(grid)), |_, _| {
		count += 1;
		ControlFlow::Continue(())
	});
	count
}

/// A cell's three *units*. The rows are units 0 to 8, the columns 9 to 17, and the boxes 18 to 26.
pub const fn units_of(cell: usize) -> [usize; 3] {
	let (row, column) = (cell / 9, cell % 9);
	[row, 9 + column, 18 + 3 * (row / 3) + column / 3]
}

/// The first two cells of one unit that hold the same digit.
pub fn clash(grid: &[u8]) -> Option<(usize, usize)> {
	// For each unit and digit, the cell that holds it.
	let mut holders: [[Option<u8>; 10]; 27] = [[None; 10]; 27];
	for cell in (0..81).filter(|&cell| grid[cell] != 0) {
		let digit = usize::from(grid[cell]);
		let units = units_of(cell);
		if let Some(earlier) = units.iter().filter_map(|&unit| holders[unit][digit]).min() {
			return Some((earlier.into(), cell));
		}
		for &unit in &units {
			holders[unit][digit] = Some(cell as u8);
		}
	}
	None
}
