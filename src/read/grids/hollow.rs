//! What each meaning of a hollow row allows. A reading that breaks its own meaning fails.

use super::Grids;
use crate::puzzle::{Error, Outcome, Size};
use crate::read::cells::Row;
use crate::read::line::size_of_a_grid;
use crate::read::margins::{are_alike, side_of};
use crate::read::style::{Hollow, Style};

/// A line of so many dashes is meant as a whole grid. Shorter ones are rows or rules.
const CELLS_OF_A_LARGE_GRID: usize = 256;

#[derive(Clone, Default)]
pub struct Hollows {
	/// How the last row with a written blank has written it. `Some(None)` stands for 0 or a dot.
	blank: Option<Option<char>>,
	/// The rows that had come in the block when the last gap came.
	rows_before_the_gap: usize,
	/// The line of that gap, if it is the empty row of a sheet.
	line_of_the_gap: Option<u64>,
	is_a_gap_missing: bool,
	/// The rows that are not hollow since the last that is, and in the two stretches before.
	stretches: [usize; 3],
	has_an_empty_grid: bool,
	/// Whether they have parted whole grids, but for one with a row too few or too many.
	are_shown_to_be_gaps: bool,
}

impl Hollows {
	pub fn start_a_block(&mut self) {
		*self = Hollows { blank: self.blank, ..Hollows::default() };
	}

	/// A hollow line that is taken for a grid may as well be a rule above other rows.
	pub fn note_a_whole_grid(&mut self, line: &Row) {
		self.has_an_empty_grid |= line.is_hollow();
		self.is_a_gap_missing |= line.is_hollow();
	}

	pub fn has_missed_a_gap(&self, style: Style) -> bool {
		self.is_a_gap_missing && style.hollow == Some(Hollow::GapAfterEachGrid)
	}
}

fn doubt_at(row: &Row) -> Error {
	let cause = "a row is lost or doubled before here, or an empty row may be either blanks or a \
		gap; write 0 for each blank";
	Error::of_line(row.line, cause)
}

impl Grids {
	/// It must be as long as a row, and the rows around it must write their blanks in its way.
	pub(super) fn may_be_blanks(&self, hollow: &Row) -> bool {
		let has_its_length = match self.rows.first() {
			Some(first) => are_alike(first, hollow),
			None => side_of(hollow, self.hints.size.map(Size::side)).is_some(),
		};
		let has_its_blank = |blank: Option<char>| blank.is_some() && blank == hollow.own_blank;
		has_its_length && self.hollows.blank.map_or(true, has_its_blank)
	}

	/// Whether the failure of this reading shows that another is wrong too.
	pub fn refutes(&self, other: &Grids) -> bool {
		self.hollows.are_shown_to_be_gaps
			&& other.style.hollow == Some(Hollow::Blanks)
			&& other.style.opening == self.style.opening
	}

	pub(super) fn meanings_of_a_hollow_row(&self) -> impl Iterator<Item = Hollow> {
		let all = [Hollow::GapAfterEachGrid, Hollow::Decoration, Hollow::Blanks];
		let has_missed_a_gap = self.rows_in_the_block > self.size.side();
		IntoIterator::into_iter(all).skip(usize::from(has_missed_a_gap))
	}

	fn is_a_gap_due(&self) -> bool {
		self.rows.is_empty() && self.rows_in_the_block > self.hollows.rows_before_the_gap
	}

	/// Whether a row is hollow, and is no row of blanks.
	pub(super) fn is_a_gap(&self, row: &Row) -> bool {
		let is_a_grid = row.len() >= CELLS_OF_A_LARGE_GRID && size_of_a_grid(row.len()).is_some();
		row.is_hollow()
			&& !is_a_grid
			&& match self.style.hollow {
				_ if !self.may_be_blanks(row) => true,
				Some(Hollow::GapAfterEachGrid) => self.is_a_gap_due(),
				hollow => hollow != Some(Hollow::Blanks),
			}
	}

	pub(super) fn take_a_hollow_gap(&mut self, row: &Row) -> Outcome {
		self.hollows.rows_before_the_gap = self.rows_in_the_block;
		self.hollows.line_of_the_gap = row.own_blank.is_none().then_some(row.line);
		if self.is_wrapped() {
			return Ok(());
		}
		let noting = self.note_a_mark(row.own_blank.is_none());
		// Each grid may well have a row of blanks at the same place.
		let stretch = std::mem::take(&mut self.hollows.stretches[0]);
		self.hollows.are_shown_to_be_gaps = noting.is_err() && stretch >= self.size.side();
		noting?;
		let is_inside_a_band = self.rows.len() % self.size.box_rows() != 0;
		if is_inside_a_band && self.may_be_blanks(row) && !self.marks.is_in_doubt() {
			return Err(doubt_at(row));
		}
		Ok(())
	}

	/// A whole grid after the last gap shows that it is one, and that a row is lost before it.
	pub(super) fn end_inside_a_grid(&mut self) {
		let due_line = self.hollows.line_of_the_gap.map(|line| line + self.size.side() as u64);
		self.hollows.are_shown_to_be_gaps =
			self.has_found_the_slip && self.rows.last().map(|row| row.line) == due_line;
	}

	/// It is called for each row of a grid.
	pub(super) fn follow_the_hollow_rows(&mut self, row: &Row) -> Outcome {
		self.hollows.is_a_gap_missing |= self.is_a_gap_due();
		let hollows = &mut self.hollows;
		if !row.is_hollow() {
			hollows.stretches[0] += 1;
			if row.own_blank.is_some() || row.has_a_usual_blank() {
				hollows.blank = Some(row.own_blank);
			} else if row.has_an_empty_field() {
				hollows.blank = None;
			}
		} else if hollows.stretches[0] > 0 {
			hollows.stretches.rotate_right(1);
			hollows.stretches[0] = 0;
		}
		// Rows of blanks do not come again and again after the same number of whole bands.
		let [_, last, earlier] = hollows.stretches;
		let are_gaps = last == earlier
			&& last > 0
			&& last <= self.size.side()
			&& last % self.size.box_rows() == 0;
		let is_refuted =
			self.style.hollow == Some(Hollow::Blanks) && (are_gaps || hollows.has_an_empty_grid);
		if is_refuted || hollows.has_missed_a_gap(self.style) {
			return Err(doubt_at(row));
		}
		Ok(())
	}

	/// Hollow rows that would be a whole grid only pad a sheet, unless T counts them or they are
	/// all that there is. Tells whether it has dropped them.
	pub(super) fn drops_the_padding(&mut self) -> Outcome<bool> {
		if !self.is_between_grids() || self.total.is_given() {
			return Ok(false);
		} else if self.style.hollow == Some(Hollow::Blanks) {
			self.hollows.has_an_empty_grid = true;
			return if self.cases.count == 0 { Ok(false) } else { Err(doubt_at(&self.rows[0])) };
		}
		self.rows.clear();
		self.hollows.rows_before_the_gap = self.rows_in_the_block;
		self.hollows.is_a_gap_missing = true;
		Ok(true)
	}
}
