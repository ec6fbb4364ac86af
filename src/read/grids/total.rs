//! T, the word `end`, and what follows the last grid.

use super::Grids;
use crate::puzzle::{Error, Outcome};
use crate::read::cells::{row_of, Row};
use crate::read::line::{Piece, Title};
use crate::read::skipped;
use crate::read::style::Opening;

const MOST_GRIDS: u64 = 10_000_000;

#[derive(Clone, Default)]
pub struct Total {
	grids: Option<u64>,
	line: u64,
	pub digits: usize,
	/// Whether a sheet has padded it with empty fields, so that it looks like a row.
	is_padded: bool,
	/// Whether it is one digit before cells on its line. It may well be a cell too many.
	pub shares_its_line: bool,
	/// Whether it does that, or looks like a packed row.
	pub may_be_a_cell: bool,
	/// The line of the word `end`.
	pub end: Option<u64>,
	/// The cells after the last grid, and the line where they start.
	pub left_over: usize,
	first_line_left_over: u64,
}

impl Total {
	pub fn is_given(&self) -> bool {
		self.grids.is_some()
	}
}

/// What is left of a line after its first number, if anything is.
pub fn after_the_total(mut row: Row) -> Option<Row> {
	if row.is_one_number() {
		return None;
	}
	row.drop_the_number();
	Some(Row { number: None, ..row })
}

impl Grids {
	pub fn is_complete(&self) -> bool {
		self.total.grids == Some(self.cases.grids_read()) || self.total.end.is_some()
	}

	pub fn has_a_plain_total(&self) -> bool {
		self.total.is_given() && !self.total.is_padded
	}

	pub(super) fn is_before_the_total(&self) -> bool {
		matches!(self.style.opening, Some(Opening { has_total: true, .. }))
			&& !self.total.is_given()
	}

	pub(super) fn take_the_total(&mut self, row: &Row) -> Outcome {
		let total = row.number.unwrap_or(0);
		// So many digits may be a packed row, or one that has lost or gained a cell.
		let is_like_a_row =
			(6..=10).contains(&row.word_length) && (row.len() == 6 || total > MOST_GRIDS);
		self.total.shares_its_line =
			!(row.is_one_number() || row.starts_with_no_cell || row.is_cut);
		self.total.may_be_a_cell = is_like_a_row || self.total.shares_its_line;
		if total > MOST_GRIDS {
			return Err(Error::of_line(row.line, "T is over 10,000,000, the limit; leave it out"));
		}
		(self.total.grids, self.total.line) = (Some(total), row.line);
		self.total.digits = row.word_length;
		self.total.is_padded = row.has_an_empty_field();
		(self.cases.after_total, self.style.hollow) = (true, None);
		Ok(())
	}

	/// Like `scanf`, it takes no harm from text that stands right behind the last cell.
	pub fn without_a_tail(&self, piece: Piece) -> Piece {
		let title = match &piece {
			Piece::Title(title) | Piece::Fault(title, _) if !self.is_complete() => title,
			_ => return piece,
		};
		let is_in_a_row =
			|sign: char| sign.is_ascii_digit() || sign.is_whitespace() || ".?_".contains(sign);
		let (cells, tail) =
			title.text.split_at(title.text.find(|sign| !is_in_a_row(sign)).unwrap_or(0));
		let cells_read = self.cases.grids_read() as usize * self.size.cells()
			+ self.rows.iter().map(Row::len).sum::<usize>();
		let ends_the_grids = |row: &Row| {
			let total = self.total.grids.or(row.number.filter(|_| self.style.opening.is_none()));
			let own_cells = row.len() - usize::from(!self.total.is_given());
			total.map(|total| total.saturating_mul(self.size.cells() as u64))
				== Some((cells_read + own_cells) as u64)
		};
		match row_of(cells.trim_end()) {
			Ok(row)
				if cells.len() > 1 && ends_the_grids(&row) && skipped::cells_in(tail).0 <= 1 =>
			{
				Piece::Row(Row { line: title.line, ..row })
			}
			_ => piece,
		}
	}

	pub(super) fn leave_over_a_row(&mut self, row: &Row) -> Outcome {
		// Some inputs end with a line such as `-1`.
		let is_no_cells = row.is_hollow() || (row.own_blank.is_some() && row.len() <= 2);
		self.leave_over(if is_no_cells { 0 } else { row.len() }, row.line)
	}

	pub(super) fn leave_over_a_fault(&mut self, title: &Title) -> Outcome {
		let (clues, blanks) = skipped::cells_in(&title.text);
		self.leave_over((clues + blanks).max(title.text.len() / 4), title.line)
	}

	/// Less than a row does no harm. But where lines say nothing, one cell too many may have
	/// shifted all the others.
	pub(super) fn leave_over(&mut self, cells: usize, line: u64) -> Outcome {
		let (before, total_line) = (self.total.left_over, self.total.line);
		self.total.left_over += cells;
		if before == 0 {
			self.total.first_line_left_over = line;
		}
		if self.total.left_over < if self.is_wrapped() { 1 } else { self.size.side() } {
			return Ok(());
		}
		let cause = match self.total.end {
			Some(end) => {
				format!("cells after the word \"end\" at line {end}; delete the one or the other")
			}
			None if (1..4).contains(&before) => format!(
				"a number stands between grids; delete \
				each such line, and T at line {total_line} too"
			),
			None => format!(
				"cells after the last of the T grids; delete a doubled row, or \
				correct T at line {total_line}"
			),
		};
		Err(self.or_the_slip(Error::of_line(self.total.first_line_left_over, cause)))
	}

	pub(super) fn check_the_total(&self, last_line: u64) -> Outcome {
		let (count, size) = (self.cases.count, self.size);
		let may_be_the_side = count == 1 && !self.hints.is_for_a_judge && !self.total.may_be_a_cell;
		let cause = match self.total.grids {
			None if count > 0 || self.total.end.is_some() => return Ok(()),
			None => return Err(Error::of_line(last_line, "the input has no grid")),
			Some(total) if total == count || (may_be_the_side && total == size.side() as u64) => {
				return Ok(())
			}
			Some(total) if count == 1 && total == size.box_rows() as u64 => {
				format!("T is {total}, but one grid follows; if it is the size of a box, delete it")
			}
			Some(total) => format!(
				"T is {total}, but the input ends at line {last_line}, after \
				{count} of them; correct T, or delete it"
			),
		};
		Err(Error::of_line(self.total.line, cause))
	}
}
