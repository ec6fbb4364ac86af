//! The rules of Sudoku, stated without the search so that they can judge it.

use crate::judge::board::{each_bit, ALL};
use crate::judge::grid::Grid;
use crate::problems::rules::{self, cell_name, share_a_unit, side_of, MOST_UNITS};
use crate::sizes::signs::Alphabet;

/// The units of a cell of a 9x9 grid.
pub const fn units_of(cell: usize) -> [usize; 3] {
	rules::units_of(cell, 9)
}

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
pub fn allows(grid: &[u8], cell: usize, digit: u8) -> bool {
	let side = side_of(grid.len());
	(0..grid.len())
		.all(|other| grid[other] != digit || other == cell || !share_a_unit(cell, other, side))
}

/// Checks that `grid` solves `clues`. An error names the first wrong cell and the broken rule.
pub fn verify(clues: &[u8], grid: &[u8]) -> Result<(), String> {
	let side = side_of(grid.len());
	let fault = |cell, rule: String| Err(format!("{}: {rule}", cell_name(cell, side)));
	if let Some(cell) = (0..grid.len()).find(|&cell| clues[cell] != 0 && clues[cell] != grid[cell])
	{
		let (clue, digit) = (sign_of(clues[cell], side), sign_of(grid[cell], side));
		return fault(cell, format!("the clue {clue} was changed to {digit}"));
	}
	let mut seen = [0_u32; MOST_UNITS];
	for (cell, &digit) in grid.iter().enumerate() {
		if digit == 0 {
			return fault(cell, "the cell is left blank".into());
		}
		// The usual size needs no division.
		let units = if side == 9 { units_of(cell) } else { rules::units_of(cell, side) };
		for (unit, kind) in units.into_iter().zip(["row", "column", "box"]) {
			if seen[unit] & (1 << digit) != 0 {
				return fault(cell, format!("a second {} in its {kind}", sign_of(digit, side)));
			}
			seen[unit] |= 1 << digit;
		}
	}
	Ok(())
}

pub fn usual_blank(side: usize) -> char {
	if side == 16 {
		'-'
	} else {
		'0'
	}
}

/// A cell as the judges write it.
pub fn sign_of(digit: u8, side: usize) -> String {
	let mut sign = String::new();
	match digit {
		0 => sign.push(usual_blank(side)),
		_ => Alphabet::of_the_judges(side).write(&mut sign, digit),
	}
	sign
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
		self.place(units_of(cell), digit);
		self
	}

	#[inline]
	pub fn place(&mut self, units: [usize; 3], digit: u8) {
		for unit in units {
			self.0[unit] |= 1 << digit;
		}
	}

	/// The digits that a blank cell can take, from 1 up.
	#[inline]
	pub fn digits_allowed(&self, cell: usize) -> impl Iterator<Item = u8> {
		let [row, column, square] = units_of(cell);
		let taken = self.0[row] | self.0[column] | self.0[square];
		each_bit(!(taken >> 1) & ALL).map(|bit| bit as u8 + 1)
	}
}
