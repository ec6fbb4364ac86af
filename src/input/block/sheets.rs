//! The layout with one row a line: a *sheet*. Its rows are held only while one of them is in doubt.

use super::doubts::Doubts;
use super::evidence::{flaw, is_proper};
use super::gaps::{self, could_be_a_gap, grid_of, has_gaps_between_bands, ADVICE};
use crate::input::fault::{at, Checked};
use crate::input::grids::{Grids, Model};
use crate::input::line::row::{Row, Style};

const MOST_GRIDS_HELD: usize = 50_000;

/// Empty rows in sequence beyond these are padding. A spreadsheet may end with a million.
const MOST_EMPTY_ROWS: usize = 100;

/// A row that may be a header waits for the end of the sheet, but for no more rows than these.
const MOST_ROWS_AFTER_A_HEADER: usize = 100;

/// Whether a row can be of one grid with the last ones.
pub fn admits(rows: &[Row], new: &Row) -> bool {
	let tells_its_style = |row: &&Row| !could_be_a_gap(row) && !row.could_be_a_header();
	let mut last_rows = rows.iter().rev().take(8).filter(tells_its_style);
	!tells_its_style(&new)
		|| last_rows.all(|old| old.shape == new.shape && fits(old, new) && fits(new, old))
}

/// A row that leaves blanks empty, or has a sign for them, needs the others to do the same.
fn fits(row: &Row, other: &Row) -> bool {
	let is_full = other.digits().all(|digit| digit != 0);
	let has_a_sign = matches!(row.style, Style::Sign(_));
	!row.has_unsure_cells() || row.style == other.style || (has_a_sign && is_full)
}

/// What is known of a file's sheets.
#[derive(Default)]
pub struct Sheets {
	/// How the last row that had blanks wrote them.
	blanks: Option<Style>,
	doubts: Doubts,
}

impl Sheets {
	pub fn blanks(&self) -> Option<Style> {
		self.blanks
	}

	/// Whether the file writes its blanks as `0`, or as another sign that is always a cell.
	pub fn has_zeros(&self) -> bool {
		self.blanks == Some(Style::Plain)
	}

	/// Cells that are in no sheet still show how the file writes its blanks.
	pub fn note_other_cells(&mut self, have_zeros: impl Fn() -> bool) {
		if !self.has_zeros() && have_zeros() {
			self.blanks = Some(Style::Plain);
		}
		self.doubts.note_a_full_grid();
	}

	/// Adds a row to those that are held, unless it is known to be a gap.
	pub fn add(&mut self, rows: &mut Vec<Row>, row: Row, grids: &Grids) -> Checked {
		self.doubts.note_a_row(&row);
		let old_blanks = self.blanks;
		if row.has_zeros() && !row.could_be_a_header() {
			self.blanks = Some(Style::Plain);
		} else if row.has_unsure_cells() && !row.is_empty() {
			self.blanks = Some(row.style);
		}
		if self.blanks != old_blanks && rows.len() <= MOST_EMPTY_ROWS {
			rows.retain(|row| !self.is_a_gap(row, grids));
		}
		let is_padding = row.is_empty()
			&& rows.iter().rev().take_while(|row| row.is_empty()).count() == MOST_EMPTY_ROWS;
		if !self.is_a_gap(&row, grids) && !is_padding {
			rows.push(row);
		}
		if rows.len() > 9 * MOST_GRIDS_HELD {
			let cause =
				format!("an empty row is still in doubt after {MOST_GRIDS_HELD} grids; {ADVICE}");
			return Err(at(rows[0].number, cause));
		}
		Ok(())
	}

	/// An empty row is a gap or a rule if the file writes its blanks in another way.
	fn is_a_gap(&self, row: &Row, grids: &Grids) -> bool {
		let is_written_otherwise = match self.blanks {
			Some(style) => style != row.style,
			None => matches!(row.style, Style::Sign(_)) && grids.done() > 0,
		};
		could_be_a_gap(row) && is_written_otherwise
	}

	/// Hands on the first grids, as far as no later row can change them.
	pub fn release(&mut self, rows: &mut Vec<Row>, grids: &mut Grids) -> Checked<Model> {
		let mut model = None;
		while rows.len() >= 9 && !rows[0].is_empty() && !has_gaps_between_bands(rows) {
			if rows[0].could_be_a_header() && !is_proper(&grid_of(&rows[..9])) {
				if rows.len() < MOST_ROWS_AFTER_A_HEADER {
					break;
				} else if is_shifted_by_a_header(rows) {
					rows.remove(0);
					continue;
				}
			}
			model = self.hand_on(&rows[..9], grids)?;
			rows.drain(..9);
		}
		Ok(model)
	}

	/// Hands on all the rows, if they make whole grids. Tells whether they did.
	pub fn close(&mut self, rows: &mut Vec<Row>, grids: &mut Grids) -> Checked<bool> {
		// Empty rows and nothing else are empty grids.
		let is_all_empty = grids.done() == 0 && rows.iter().all(Row::is_empty);
		let wanted = if is_all_empty { rows.len() as u64 / 9 } else { grids.wanted() };
		let reading = match gaps::read(rows, wanted) {
			Some(reading) if reading.is_tied => return Err(gaps::tie(rows)),
			Some(reading) => reading,
			None => return Ok(false),
		};
		let mut next_row = 0;
		for span in reading.spans {
			self.doubts.note_rows_left_out(&rows[next_row..span.start]);
			next_row = span.end;
			self.hand_on(&rows[span], grids)?;
		}
		self.doubts.note_rows_left_out(&rows[next_row..]);
		rows.clear();
		Ok(true)
	}

	fn hand_on(&mut self, span: &[Row], grids: &mut Grids) -> Checked<Model> {
		let grid = grid_of(span);
		self.doubts.note_a_grid(span, &grid, grids);
		let shape = span.iter().find(|row| !row.is_empty()).unwrap_or(&span[0]).shape;
		grids.add(grid, shape, span[0].number)?;
		Ok((!span.iter().any(Row::has_unsure_cells)).then_some((grid, shape)))
	}
}

/// Whether the first grids are better without the first row. Each may have a header of its own.
fn is_shifted_by_a_header(rows: &[Row]) -> bool {
	let flaws_from = |starts: [usize; 2]| -> u64 {
		starts.iter().map(|&start| flaw(&grid_of(&rows[start..][..9]))).sum()
	};
	let second_start = if rows[10].could_be_a_header() { 11 } else { 10 };
	flaws_from([1, second_start]) < flaws_from([0, 9])
}
