//! The rules of Sudoku, stated without the search so that they can judge it.

use crate::command::console::cell_name;
use crate::judge::grid::Grid;

pub use crate::input::evidence::units_of;

/// The cells of the nine rows, the nine columns and the nine boxes.
pub const UNITS: [[usize; 9]; 27] = {
	let (mut units, mut cell) = ([[0; 9]; 27], 0);
	while cell < 81 {
		let [row, column, square] = units_of(cell);
		units[row][cell % 9] = cell;
		units[column][cell / 9] = cell;
		units[square][cell / 9 % 3 * 3 + cell % 3] = cell;
		cell += 1;
	}
	units
};

/// Whether no other cell of its row, column or box holds the digit.
pub fn allows(grid: &Grid, cell: usize, digit: u8) -> bool {
	units_of(cell).iter().flat_map(|&unit| UNITS[unit]).all(|other| other == cell || grid[other] != digit)
}

/// Names the first cell at which `grid` fails to be a solution of `clues`, and the rule that it breaks.
pub fn verify(clues: &Grid, grid: &Grid) -> Result<(), String> {
	let fault = |cell, rule: String| Err(format!("{}: {rule}", cell_name(cell)));
	if let Some(cell) = (0..81).find(|&cell| clues[cell] != 0 && clues[cell] != grid[cell]) {
		return fault(cell, format!("the clue {} was changed to {}", clues[cell], grid[cell]));
	}
	let mut seen = [0u16; 27];
	for (cell, &digit) in grid.iter().enumerate() {
		if digit == 0 {
			return fault(cell, "the cell is left blank".into());
		}
		for (unit, kind) in units_of(cell).into_iter().zip(["row", "column", "box"]) {
			if seen[unit] & 1 << digit != 0 {
				return fault(cell, format!("a second {digit} in its {kind}"));
			}
			seen[unit] |= 1 << digit;
		}
	}
	Ok(())
}
