//! A *stretch* is the values of a list between two brackets. It is rows, or a note, or a fault.

use crate::input::line::causes::{bad_row, hint_of_size};
use crate::input::line::cells::{Cell, Dots};
use crate::input::line::titles::FEWEST_CELLS_OF_A_ROW;
use crate::input::Outcome;
use crate::judge::grid::Shape;

#[derive(Default)]
pub struct Stretch {
	cells: Vec<Cell>,
	pub dots: Dots,
	/// The line of its first value, and the shape of its first cell.
	start: (u64, Shape),
	/// The number of values that are no cells, and the first of them.
	others: usize,
	first_other: String,
	is_the_first_other_repeated: bool,
	/// The cells and the other values that there were before the last value.
	before_the_last: (usize, usize),
}

impl Stretch {
	pub fn cells(&self) -> usize {
		self.cells.len()
	}

	pub fn values(&self) -> usize {
		self.cells.len() + self.others
	}

	/// A grid repeats its values, where a long list of names or numbers does not.
	pub fn could_be_of_a_grid(&self) -> bool {
		self.values() <= 9 || self.is_the_first_other_repeated
	}

	pub fn start(&self) -> (u64, Shape) {
		self.start
	}

	#[inline]
	pub fn add_cells(&mut self, cells: &[Cell], shape: Shape, number: u64) {
		if self.cells.is_empty() {
			self.start = (number, shape);
		}
		self.cells.extend_from_slice(cells);
	}

	pub fn add_other(&mut self, text: &str, number: u64) {
		if self.values() == 0 {
			self.start.0 = number;
		}
		if self.others == 0 {
			self.first_other.clear();
			self.first_other.extend(text.chars().take(20));
		}
		self.is_the_first_other_repeated =
			self.others > 0 && (self.is_the_first_other_repeated || text == self.first_other);
		self.others += 1;
	}

	/// Call this before each value that may turn out to be a key.
	pub fn mark(&mut self) {
		self.before_the_last = (self.cells.len(), self.others);
	}

	/// The last value was a key, so it does not count.
	pub fn take_back_the_last(&mut self) {
		let (cells, others) = self.before_the_last;
		self.cells.truncate(cells);
		self.others = others;
	}

	#[inline]
	pub fn clear(&mut self) {
		self.cells.clear();
		self.dots = Dots::default();
		self.others = 0;
		self.mark();
	}

	/// Its cells if it is whole rows, or none if it is a note such as a size or some ratings.
	/// `is_a_row_due` tells that it is a whole list in another list.
	pub fn rows(&self, is_a_row_due: bool) -> Outcome<&[Cell]> {
		let (cells, values) = (self.cells.len(), self.values());
		let is_mostly_cells = cells >= FEWEST_CELLS_OF_A_ROW && cells > self.others;
		if self.others > 0 {
			if is_mostly_cells || (is_a_row_due && cells > 0 && values >= 9) {
				let (other, hint) = (&self.first_other, hint_of_size(values));
				return Err(format!("found {other:?}; expected a digit, or 0 for a blank{hint}"));
			}
		} else if cells % 9 == 0 {
			// Beside the usual blanks, another sign is more likely a slip than one more blank.
			let has = |kind: Cell| self.cells.contains(&kind);
			if has(Cell::Sign) && (has(Cell::Blank) || has(Cell::Empty)) {
				return Err("found two different signs for a blank; expected one".into());
			} else if self.dots.are_mixed() {
				return Err("found a digit and a dot in one cell; expected one of them".into());
			}
			return Ok(&self.cells);
		} else if is_mostly_cells || (is_a_row_due && cells > 1) {
			// A list of one number may be an index, as in `grid[9][9]`.
			return Err(bad_row(cells) + hint_of_size(cells));
		}
		Ok(&[])
	}
}
