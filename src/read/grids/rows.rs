//! Lines that are rows, and the marks between them.

use super::Grids;
use crate::puzzle::{Error, Outcome, Size, NINE};
use crate::read::cases::Written;
use crate::read::cells::{row_of, Row, EMPTY};
use crate::read::line::{complaint_about, foreign_word, split_at_the_comment, Title};
use crate::read::margins::{self, are_alike, wrong_length};
use crate::read::runs;
use crate::read::skipped::cells_in;
use crate::read::style::{Hollow, Style};

/// A longer word is a run, and no row that has lost or gained a cell.
const LONGEST_PACKED_ROW: usize = 12;

impl Grids {
	/// A line holds a row, a grid, or several rows.
	pub(super) fn add_a_line(&mut self, mut line: Row) -> Outcome {
		let side = self.size.side();
		let rows = match (self.rows.first(), self.style.lines) {
			_ if line.is_cut => 0,
			(Some(first), _) if are_alike(first, &line) => 1,
			(Some(_), _)
				if line.len() % side == 0
					&& line.len() != side * side
					&& self.rows[0].len() == side =>
			{
				line.len() / side
			}
			(None, Some(lines)) if lines.length == line.len() => {
				self.size = lines.size;
				lines.rows
			}
			_ => 0,
		};
		if rows == 0 || (rows > 1 && line.starts_with_no_cell) {
			return Err(self.complaint_about(&line));
		} else if rows == 1 {
			return self.add_a_row(line);
		}
		line.signs.truncate(rows * self.size.side());
		if rows == self.size.side() && self.rows.is_empty() {
			line.is_folded = line.word_length > 1 && line.word_length < line.len();
			self.rows_in_the_block += rows;
			self.hollows.note_a_whole_grid(&line);
			self.check_the_size(line.line)?;
			self.add_a_grid(Written::of(&[line], self.size)?)?;
			self.cases.make_all_sure();
			return Ok(());
		}
		let (signs, is_folded) = (std::mem::take(&mut line.signs), rows % self.size.side() != 0);
		for signs in signs.chunks(self.size.side()) {
			let row = Row { signs: signs.into(), number: None, is_folded, ..line };
			if self.is_complete() {
				self.leave_over_a_row(&row)?
			} else {
				self.add_a_row(row)?
			}
		}
		Ok(())
	}

	fn add_a_row(&mut self, row: Row) -> Outcome {
		self.follow_the_hollow_rows(&row)?;
		if !row.is_folded {
			self.marks.add_rows(1, row.line, self.size);
		}
		self.rows_in_the_block += 1;
		self.rows.push(row);
		// The last grid is sure now, as it cannot have a row too many.
		if self.rows.len() == 2 && !self.marks.is_in_doubt() {
			self.cases.make_all_sure();
		}
		if self.rows.len() >= 2 {
			self.check_the_size(self.rows[0].line)?;
		}
		if self.rows.len() < self.size.side() || self.drops_the_padding()? {
			return Ok(());
		}
		margins::cut_off(&mut self.rows, self.header.1 > 0)?;
		let grid = Written::of(&self.rows, self.size)?;
		self.rows.clear();
		self.add_a_grid(grid)
	}

	fn check_the_size(&self, line: u64) -> Outcome {
		// Only judges put T on the line of a row, and their grids are 9x9 unless it is told.
		let given = self.hints.size.or(self.total.shares_its_line.then_some(NINE));
		match given.filter(|&given| given != self.size) {
			Some(given) => Err(Error::of_line(
				line,
				format!("this looks like a {} grid; expected {given}", self.size),
			)),
			None => Ok(()),
		}
	}

	/// If the first row of a grid is the odd one out, it gets the blame.
	fn complaint_about(&self, line: &Row) -> Error {
		let cells = |row: &Row| {
			row.len() - usize::from(row.signs.ends_with(&[EMPTY]) && row.has_a_usual_blank())
		};
		let is_a_side = |row: &Row| Size::with_side(cells(row)).is_some();
		if let (Some(first), Some(lines)) = (self.rows.first(), self.style.lines) {
			if first.is_folded && !self.is_believable() {
				return wrong_length(first, lines.length, line.len());
			}
		}
		let last_side = self.cases.last.as_ref().map_or(9, |(puzzle, _)| puzzle.size().side());
		let (row, side) = match &self.rows[..] {
			[first] if cells(line) == last_side || (is_a_side(line) && !is_a_side(first)) => {
				(first, cells(line))
			}
			[first] if cells(first) + cells(line) == 2 * last_side => (first, last_side),
			_ => (line, self.size.side()),
		};
		let is_a_run = row.word_length > LONGEST_PACKED_ROW && row.len().abs_diff(side) > 1;
		if is_a_run {
			Error::of_line(row.line, runs::wrong_length(row.len()))
		} else if self.rows.is_empty()
			&& row.is_one_number()
			&& row.len() < 4
			&& self.cases.count > 0
		{
			Error::of_line(
				row.line,
				"a number stands between grids; delete it, or put a colon after it",
			)
		} else {
			wrong_length(row, cells(row), side)
		}
	}

	/// If the marks have shown a grid with a row too few or too many, that is the cause.
	pub(super) fn or_the_slip(&self, error: Error) -> Error {
		self.marks.doubt().unwrap_or(error)
	}

	/// An empty line or a comment is a *gap*. Any other mark is a rule.
	pub(super) fn add_a_mark(&mut self, is_a_gap: bool) -> Outcome {
		if self.is_wrapped() {
			return Ok(());
		}
		self.note_a_mark(is_a_gap)?;
		if is_a_gap && self.rows.is_empty() {
			self.note_a_mark(false)?;
			self.style =
				Style { opening: self.style.opening, lines: self.style.lines, ..Style::default() };
			(self.rows_in_the_block, self.header.1) = (0, 0);
			self.hollows.start_a_block();
		}
		Ok(())
	}

	pub(super) fn note_a_mark(&mut self, is_a_gap: bool) -> Outcome {
		self.marks.part_grids |=
			self.cases.count > 0 && self.rows.is_empty() && self.total.left_over == 0;
		let noting = self.marks.add_a_mark(is_a_gap, self.rows.len(), self.size);
		self.has_found_the_slip = noting.is_err();
		if self.rows.is_empty() && !self.marks.is_in_doubt() && self.total.left_over == 0 {
			self.cases.make_all_sure();
		}
		noting
	}

	/// A title, the word `end` and the end of the input may come only between grids.
	pub(super) fn end_the_rows(&mut self, title: Option<&Title>) -> Outcome {
		if self.style.hollow == Some(Hollow::GapAfterEachGrid) && self.is_between_grids() {
			self.rows.clear();
			self.marks = Default::default();
		}
		if !self.rows.is_empty() {
			let error = self.complaint_about_the_end(title);
			self.has_found_the_slip = self.marks.bear_out_a_doubt(self.size);
			self.end_inside_a_grid();
			self.is_uneven = title.is_none() && !self.marks.part_grids && !self.marks.is_in_doubt();
			return Err(self.or_the_slip(error));
		}
		self.note_a_mark(false)?;
		if title.is_some() {
			self.add_a_mark(true)?
		} else {
			self.note_a_mark(true)?
		}
		// The rows have come out even, so any mark that is still in doubt was only out of place.
		self.marks.forget_the_doubts();
		Ok(())
	}

	/// A few cells, such as `M..C` or `4.`, pass for a title. If no grid follows, the input was cut short.
	pub(super) fn refuse_a_cut_row(&self) -> Outcome {
		let is_cells = |title: &&Title| {
			let (text, _) = split_at_the_comment(&title.text);
			row_of(text).map_or(false, |row| self.cases.knows_the_letters_of(&row))
				&& !runs::is_a_date(text)
		};
		let cause = "this may be the start of a grid that is cut short; complete it, or delete it";
		match self.title.as_ref().filter(is_cells) {
			Some(title) if !self.is_complete() => Err(Error::of_line(title.line, cause)),
			_ => Ok(()),
		}
	}

	fn complaint_about_the_end(&self, title: Option<&Title>) -> Error {
		let (first, last) = (&self.rows[0], &self.rows[self.rows.len() - 1]);
		let so_far = match self.is_wrapped() {
			true => format!(
				"{} of its {} cells",
				self.rows.iter().map(Row::len).sum::<usize>(),
				self.size.cells()
			),
			false => format!("{} of its {} rows", self.rows.len(), self.size.side()),
		};
		let start = first.line;
		if let Some(title) = title {
			let found = foreign_word(&title.text).map_or("found a title".into(), complaint_about);
			return Error::of_line(
				title.line,
				format!("{found}, as the grid from line {start} has only {so_far}"),
			);
		}
		let may_be_its_row = |own: &&Title| {
			own.line + 1 == start
				&& (own.text.contains(char::is_numeric) || cells_in(&own.text).0 > 3)
		};
		let advice = match self.title.as_ref().filter(may_be_its_row) {
			Some(title) if self.rows.len() + 1 == self.size.side() => {
				format!("line {} was taken for a title", title.line)
			}
			_ => "look for a lost or doubled row".into(),
		};
		Error::of_line(
			start,
			format!(
				"the grid that starts here ends at line {}, after {so_far}; {advice}",
				last.line
			),
		)
	}
}
