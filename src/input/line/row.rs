//! The cells of one line. Mostly they are one row of a grid, but they may be more or fewer.

use super::causes::bad_row;
use super::cells::Cell;
use crate::input::fault::{at, Fault};
use crate::judge::grid::Shape;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Style {
	#[default]
	Plain,
	/// This sign parts fields. The line may be a spreadsheet's, but only its grid can tell.
	Fields(char),
	/// This sign stands for a blank.
	Sign(char),
}

#[derive(Default)]
pub struct Row {
	pub cells: Vec<Cell>,
	pub shape: Shape,
	pub style: Style,
	/// The cells that it had before any were taken from it.
	pub width: usize,
	/// The number of its line.
	pub number: u64,
	/// It is a piece of a long line, so its width means nothing.
	pub is_a_piece: bool,
	/// What else the line could be, if it turns out to be no row.
	pub hint: &'static str,
}

impl Row {
	pub fn new(cells: Vec<Cell>, shape: Shape, style: Style) -> Row {
		Row { width: cells.len(), cells, shape, style, ..Row::default() }
	}

	pub fn digits(&self) -> impl Iterator<Item = u8> + '_ {
		self.cells.iter().map(|cell| cell.digit())
	}

	/// The error for a line that has not the width of a row.
	pub fn as_a_bad_row(&self) -> Fault {
		at(self.number, bad_row(self.width) + self.hint)
	}

	/// Whether it is a sheet's row with nothing in it.
	pub fn is_empty(&self) -> bool {
		self.cells.iter().all(|cell| cell.is_unsure())
	}

	pub fn has_unsure_cells(&self) -> bool {
		self.cells.iter().any(|cell| cell.is_unsure())
	}

	/// Whether it has a blank that is written as `0`, or in another way that is always a cell.
	pub fn has_zeros(&self) -> bool {
		self.cells.contains(&Cell::Blank)
	}

	pub fn could_be_a_header(&self) -> bool {
		numbers_the_columns(self.digits()) && !self.has_unsure_cells()
	}

	/// Takes its unsure cells for white space.
	pub fn drop_unsure_cells(&mut self) {
		self.cells.retain(|cell| !cell.is_unsure());
		self.width = self.cells.len();
	}
}

/// Whether the digits count nine columns, from 0 or from 1.
pub fn numbers_the_columns(mut digits: impl Iterator<Item = u8>) -> bool {
	match digits.next() {
		Some(first @ (0 | 1)) => digits.eq(first + 1..first + 9),
		_ => false,
	}
}
