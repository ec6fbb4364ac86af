//! Holds the rows that do not make sure grids yet, and chooses their layout.
//!
//! The rows are a sheet until one does not fit, and then they are wrapped cells. An empty block
//! starts as a sheet again. So a layout belongs to a grid, and not to the whole file.

mod doubts;
mod evidence;
mod gaps;
pub mod labels;
mod rows;
mod scanf;
mod sheets;
pub mod total;
mod wrapped;

use self::gaps::could_be_a_gap;
use self::sheets::Sheets;
use self::wrapped::Wrapped;
use super::fault::{at, Checked, Fault};
use super::grids::{Grids, Model, Total};
use super::line::causes::stray;
use super::line::row::{Row, Style};
use super::text::Text;
use crate::judge::grid::Grid;

#[derive(Default)]
enum Block {
	#[default]
	Empty,
	/// One row on each line.
	Sheet(Vec<Row>),
	Wrapped(Wrapped),
}

/// The open block, and what the earlier ones have shown.
#[derive(Default)]
pub struct Blocks {
	open: Block,
	sheets: Sheets,
	/// The line of the last title. If cells are missing, that may have been a damaged row.
	pub last_title: Option<u64>,
}

impl Blocks {
	pub fn rows(&self) -> &[Row] {
		match &self.open {
			Block::Empty => &[],
			Block::Sheet(rows) => rows,
			Block::Wrapped(wrapped) => wrapped.rows(),
		}
	}

	pub fn is_empty(&self) -> bool {
		matches!(self.open, Block::Empty)
	}

	/// Whether it holds nothing, or only empty rows.
	pub fn has_no_cells(&self) -> bool {
		self.rows().iter().all(Row::is_empty)
	}

	/// Whether it holds wrapped cells, and not just one that may be T.
	pub fn is_surely_wrapped(&self) -> bool {
		matches!(self.open, Block::Wrapped(_)) && total::lone_digit(self.rows()).is_none()
	}

	pub fn note_a_grid_read_elsewhere(&mut self, grid: &Grid) {
		self.sheets.note_other_cells(|| grid.contains(&0));
	}

	/// A sheet's row of blanks that has lost or gained a field looks like a rule, and would be
	/// lost.
	pub fn note_a_rule(&self, line: Text, grids: &mut Grids) {
		let is_misfit =
			matches!(line.text.len(), 7 | 9) && line.text.chars().all(|sign| ",;\t".contains(sign));
		if is_misfit && matches!(self.sheets.blanks(), Some(Style::Fields(_))) {
			grids.warn(at(line.number, "an empty row that has not nine fields was left out"));
		}
	}

	/// Adds a row, and hands on the grids that are sure after it.
	pub fn add(&mut self, row: Row, grids: &mut Grids) -> Checked<Model> {
		if total::lone_digit(self.rows()).is_some() && row.width != 1 {
			// The lone digit may have been T, and then this row is the first.
			let wrapped = self.take_as_wrapped()?;
			self.release_wrapped(wrapped, grids.total == Total::Unread, grids)?;
		}
		if grids.wanted() == 0 {
			grids.leave_over(if row.is_empty() { 0 } else { row.width }, row.number)?;
			return Ok(None);
		}
		if self.stays_a_sheet_with(&row, grids)? {
			return self.add_to_the_sheet(row, grids);
		}
		let mut wrapped = self.take_as_wrapped()?;
		self.sheets.note_other_cells(|| row.has_zeros());
		wrapped.add(row)?;
		self.release_wrapped(wrapped, false, grids)
	}

	/// Chooses the layout. A row that does not fit the sheet ends it. If the sheet is not whole
	/// then, it was no sheet.
	fn stays_a_sheet_with(&mut self, row: &Row, grids: &mut Grids) -> Checked<bool> {
		if let Block::Wrapped(_) = self.open {
			return Ok(false);
		}
		if row.width == 9 && sheets::admits(self.rows(), row) {
			return Ok(true);
		}
		let is_tabbed = self.rows().iter().any(scanf::is_tabbed);
		if !is_tabbed && self.close_the_sheet(grids)? {
			return Ok(row.width == 9);
		}
		let has_zeros = self.sheets.has_zeros();
		if let (Style::Sign(sign), true) = (row.style, has_zeros) {
			return Err(at(row.number, stray(sign)));
		}
		let sparse_rows =
			self.rows().iter().filter(|row| row.has_unsure_cells() && !row.is_empty());
		let could_be_white_space = is_tabbed && total::is_possible(self.rows(), grids);
		if sparse_rows.count() >= 2 && !has_zeros && !could_be_white_space {
			// The rows agree on their blanks, so this line is the odd one.
			return Err(at(row.number, "not a row of nine like those before it"));
		}
		Ok(false)
	}

	fn add_to_the_sheet(&mut self, row: Row, grids: &mut Grids) -> Checked<Model> {
		let mut rows = self.take_the_sheet();
		self.sheets.add(&mut rows, row, grids)?;
		let has_zeros = self.sheets.has_zeros();
		if has_zeros && scanf::are_surely_wrapped(&rows) {
			return self.release_wrapped(wrap(rows)?, false, grids);
		}
		let is_sure = total::read_sheet(&mut rows, has_zeros, false, grids)?
			&& rows.len() >= 9
			&& !(total::is_possible(&rows, grids) && scanf::could_be_wrapped(&rows[..9]));
		let model = if is_sure { self.sheets.release(&mut rows, grids)? } else { None };
		self.keep_the_sheet(rows);
		Ok(model)
	}

	/// Tells whether the rows made whole grids, which are then handed on.
	fn close_the_sheet(&mut self, grids: &mut Grids) -> Checked<bool> {
		let mut rows = self.take_the_sheet();
		total::read_sheet(&mut rows, self.sheets.has_zeros(), true, grids)?;
		let is_whole = self.sheets.close(&mut rows, grids)?;
		self.keep_the_sheet(rows);
		Ok(is_whole)
	}

	fn take_the_sheet(&mut self) -> Vec<Row> {
		match std::mem::take(&mut self.open) {
			Block::Sheet(rows) => rows,
			_ => Vec::with_capacity(9),
		}
	}

	fn keep_the_sheet(&mut self, rows: Vec<Row>) {
		self.open = if rows.is_empty() { Block::Empty } else { Block::Sheet(rows) };
	}

	fn take_as_wrapped(&mut self) -> Checked<Wrapped> {
		match std::mem::take(&mut self.open) {
			Block::Empty => Ok(Wrapped::default()),
			Block::Sheet(rows) => wrap(rows),
			Block::Wrapped(wrapped) => Ok(wrapped),
		}
	}

	/// Hands on the grids that are sure, and keeps the other cells.
	fn release_wrapped(
		&mut self,
		mut cells: Wrapped,
		is_end: bool,
		grids: &mut Grids,
	) -> Checked<Model> {
		let model = cells.release(is_end, grids)?;
		self.open = if cells.rows().is_empty() { Block::Empty } else { Block::Wrapped(cells) };
		Ok(model)
	}

	/// At the end of the input, cells that still wait after an uneven line are not answered.
	pub fn finish(&mut self, last_line: u64, grids: &mut Grids) -> Checked {
		const FOUND: &str = "the input ends";
		if scanf::first_uneven(self.rows()).is_some() {
			return Err(self.why_it_is_short(FOUND, last_line));
		}
		self.close(|| FOUND.into(), last_line, grids)
	}

	/// Here no grid may be open. For an error, `found` says what has come on the line `number`.
	pub fn close(&mut self, found: impl Fn() -> String, number: u64, grids: &mut Grids) -> Checked {
		match &self.open {
			Block::Empty => {}
			Block::Sheet(rows)
				if !total::fits_only_tabbed_cells(rows, self.sheets.has_zeros(), grids) =>
			{
				if !self.close_the_sheet(grids)? && grids.wanted() == 0 {
					let rows = self.take_the_sheet();
					grids.leave_over(9 * rows.len(), rows[0].number)?;
				}
			}
			_ => {
				let wrapped = self.take_as_wrapped()?;
				self.release_wrapped(wrapped, true, grids)?;
			}
		}
		if self.is_empty() {
			Ok(())
		} else {
			Err(self.why_it_is_short(&found(), number))
		}
	}

	fn why_it_is_short(&self, found: &str, number: u64) -> Fault {
		if let Some(row) = self.rows().iter().find(|row| row.is_empty()) {
			return at(row.number, "an empty row; expected whole grids with it or without");
		}
		if let Some(Fault { line, cause }) = scanf::first_uneven(self.rows()).map(Row::as_a_bad_row)
		{
			return at(line, format!("{cause}; later, {found}"));
		}
		let cells = self.rows().iter().map(|row| row.cells.len()).sum::<usize>() % 81;
		let title = self
			.last_title
			.map_or(String::new(), |line| format!(" (line {line} was taken for a title)"));
		at(number, format!("{found} after {cells} cells; expected 81{title}"))
	}
}

/// Takes the rows of a sheet for wrapped cells. Their empty fields are only white space.
fn wrap(rows: Vec<Row>) -> Checked<Wrapped> {
	let mut wrapped = Wrapped::default();
	for row in rows {
		if let (Style::Sign(sign), false) = (row.style, could_be_a_gap(&row)) {
			return Err(at(row.number, stray(sign)));
		}
		wrapped.add(row)?;
	}
	Ok(wrapped)
}
