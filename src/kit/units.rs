//! The rows, columns and boxes of a 9x9 grid, for the simple ways of solving.

use crate::judge::board::{each_bit, ALL};
use crate::judge::grid::Grid;
use crate::puzzle::NINE;

pub const fn units_of(cell: usize) -> [usize; 3] {
	NINE.units_of(cell)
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
