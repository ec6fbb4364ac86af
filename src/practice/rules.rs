//! The rules of Sudoku, stated without the search so that they can judge it.

use crate::command::console::cell_name;
use crate::judge::grid::Grid;

pub use crate::problems::rules::units_of;

/// The cells of the nine rows, the nine columns and the nine boxes.
pub const UNITS: [[usize; 9]; 27] = {
	let mut units = [[0; 9]; 27];
	let mut cell = 0;
	while cell < 81 {
		let (row, column) = (cell / 9, cell % 9);
		let [row_unit, column_unit, box_unit] = units_of(cell);
		units[row_unit][column] = cell;
		units[column_unit][row] = cell;
		units[box_unit][3 * (row % 3) + column % 3] = cell;
		cell += 1;
	}
	units
};

/// Whether no other cell of its row, column or box holds the digit.
pub fn allows(grid: &Grid, cell: usize, digit: u8) -> bool {
	let mut neighbours = units_of(cell).into_iter().flat_map(|unit| UNITS[unit]);
	neighbours.all(|other| other == cell || grid[other] != digit)
}

/// Checks that `grid` solves `clues`. An error names the first wrong cell and the broken rule.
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
			if seen[unit] & (1 << digit) != 0 {
				return fault(cell, format!("a second {digit} in its {kind}"));
			}
			seen[unit] |= 1 << digit;
		}
	}
	Ok(())
}

/// The textbook's bitsets: for each unit, bit `d` is set if the digit `d` is placed there.
#[derive(Clone, Copy)]
pub struct Placed([u16; 27]);

impl Placed {
	pub fn of(grid: &Grid) -> Placed {
		let mut placed = Placed([0; 27]);
		for (cell, &digit) in grid.iter().enumerate() {
			placed = placed.with(cell, digit);
		}
		placed
	}

	pub fn with(mut self, cell: usize, digit: u8) -> Placed {
		for unit in units_of(cell) {
			self.0[unit] |= 1 << digit;
		}
		self
	}

	/// The digits that a blank cell can take, from 1 up.
	pub fn digits_allowed(&self, cell: usize) -> impl Iterator<Item = u8> {
		let [in_row, in_column, in_box] = units_of(cell).map(|unit| self.0[unit]);
		let taken = in_row | in_column | in_box;
		(1..=9).filter(move |digit| taken & (1 << digit) == 0)
	}
}
