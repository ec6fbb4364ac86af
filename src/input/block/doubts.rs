//! An empty row can hide a lost or a doubled row of a sheet, and T can pass for a row.
//! This warns where that may have happened.

use super::evidence::is_proper;
use super::{gaps, total};
use crate::input::fault::at;
use crate::input::grids::Grids;
use crate::input::line::{cells::Cell, row::Row};
use crate::judge::grid::Grid;

/// The rows between two grids.
#[derive(Clone, Copy)]
struct Gap {
	rows: usize,
	/// One of the two grids has an empty row there, which might belong to the gap instead.
	touches_an_empty_row: bool,
}

#[derive(Default)]
pub struct Doubts {
	last_row: Vec<Cell>,
	/// The line of a row that was the same as the row before.
	repeat: Option<u64>,
	/// The gap after the last grid, as far as it has come.
	open_gap: Option<Gap>,
	last_gap: Option<Gap>,
}

impl Doubts {
	pub fn note_a_row(&mut self, row: &Row) {
		if self.last_row == row.cells && row.has_unsure_cells() && !row.is_empty() {
			self.repeat = Some(row.number);
		}
		self.last_row.clone_from(&row.cells);
	}

	/// Those that are empty are a gap. Any other is a header.
	pub fn note_rows_left_out(&mut self, rows: &[Row]) {
		if let Some(gap) = &mut self.open_gap {
			gap.rows += rows.iter().filter(|row| row.is_empty()).count();
		}
	}

	/// A grid with no empty cell tells nothing about the gaps beside it.
	pub fn note_a_full_grid(&mut self) {
		self.last_row.clear();
		self.open_gap = None;
	}

	pub fn note_a_grid(&mut self, span: &[Row], grid: &Grid, grids: &mut Grids) {
		if !span.iter().any(Row::has_unsure_cells) {
			return self.note_a_full_grid();
		}
		let first = &span[0];
		let could_start_with_a_total = total::could_be_it(first, grids);
		let doubtful_row =
			gaps::rows_of(span).find(|row| row.is_empty() || could_start_with_a_total);
		if let Some(line) = self.repeat.or(doubtful_row.map(|row| row.number)) {
			// A grid in doubt must be a proper puzzle to pass in silence.
			if grids.first_doubt().is_none() && !is_proper(grid) {
				grids.warn(at(
					line,
					"a grid here has no single solution; a row may be missing or doubled",
				));
			}
		}
		let next_gap = Gap { rows: 0, touches_an_empty_row: span[span.len() - 1].is_empty() };
		if let Some(mut gap) = self.open_gap.replace(next_gap) {
			gap.touches_an_empty_row |= first.is_empty();
			if matches!(self.last_gap.replace(gap), Some(last) if are_suspect(last, gap)) {
				grids.warn(at(
					first.number,
					"uneven gaps beside an empty row; a row may be missing or doubled",
				));
			}
		}
	}
}

fn are_suspect(one: Gap, other: Gap) -> bool {
	one.rows != other.rows && (one.touches_an_empty_row || other.touches_an_empty_row)
}
