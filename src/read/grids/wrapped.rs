//! Cells that are wrapped with no regard to rows. They are read as `scanf` would read them.

use super::Grids;
use crate::puzzle::{Error, Outcome};
use crate::read::cases::Written;
use crate::read::cells::{Row, BLANK, EMPTY};
use crate::read::line::complaint_about;
use crate::read::margins::wrong_length;

/// If so many lines are whole rows, and they are the most, any other line is a slip.
const ENOUGH_ROWS: usize = 3;

#[derive(Clone, Default)]
pub struct Wrapping {
	lines: usize,
	lines_of_whole_rows: usize,
	/// The lines that are not even one cell off from whole rows.
	lines_of_no_rows: usize,
	has_empty_fields: bool,
	has_written_blanks: bool,
}

impl Wrapping {
	/// One uneven line is more likely a slip. And two tabs may be white space, but not in a sheet
	/// that has no other blanks.
	pub fn is_believable(&self) -> bool {
		let is_uneven =
			self.lines_of_no_rows > 1 || self.lines - self.lines_of_whole_rows >= ENOUGH_ROWS;
		is_uneven && !self.is_of_rows() && (self.has_written_blanks || !self.has_empty_fields)
	}

	fn is_of_rows(&self) -> bool {
		self.lines_of_whole_rows >= ENOUGH_ROWS && 2 * self.lines_of_whole_rows > self.lines
	}
}

impl Grids {
	pub(super) fn add_wrapped_cells(&mut self, mut line: Row) -> Outcome {
		let starts_a_row = self.rows.iter().map(Row::len).sum::<usize>() % self.size.side() == 0;
		let (side, cells, wrapping) = (self.size.side(), self.size.cells(), &mut self.wrapping);
		wrapping.has_empty_fields |= line.has_an_empty_field();
		wrapping.has_written_blanks |= line.signs.contains(&0) || line.signs.contains(&BLANK);
		line.signs.retain(|&sign| sign != EMPTY);
		wrapping.lines += 1;
		let is_whole = [side, cells].contains(&line.len())
			|| (line.len() % side == 0
				&& starts_a_row
				&& wrapping.lines == wrapping.lines_of_whole_rows + 1);
		wrapping.lines_of_whole_rows += usize::from(is_whole && !line.is_cut);
		wrapping.lines_of_no_rows +=
			usize::from(line.is_cut || line.len() == 1 || (line.len() + 1) % side > 2);
		let has_good_words =
			[1, side, cells].contains(&line.word_length) && !line.starts_with_no_cell;
		// Without a T, nothing would show a lost cell among uneven lines.
		let may_be_uneven = self.total.is_given() || line.len() == 1 || line.is_cut;
		if wrapping.is_of_rows() || !has_good_words || !may_be_uneven {
			return Err(wrong_length(&line, line.len(), side));
		}
		let is_foreign =
			|sign: &&u8| sign.is_ascii_alphabetic() && !sign.eq_ignore_ascii_case(&b'x');
		if let Some(&letter) = line.signs.iter().find(is_foreign).filter(|_| side <= 9) {
			return Err(Error::of_line(
				line.line,
				complaint_about(&char::from(letter).to_string()),
			));
		}
		let is_folded =
			line.len() > side && line.len() % side == 0 && line.len() % cells != 0 && !line.is_cut;
		let mut rest = &line.signs[..];
		while !rest.is_empty() {
			if self.is_complete() {
				return self.leave_over(rest.len(), line.line);
			}
			let missing = cells - self.rows.iter().map(Row::len).sum::<usize>();
			let (own, after) = rest.split_at(missing.min(rest.len()));
			self.rows.push(Row { signs: own.into(), number: None, is_folded, ..line });
			rest = after;
			if own.len() == missing {
				let grid = Written::of(&std::mem::take(&mut self.rows), self.size)?;
				self.add_a_grid(grid)?;
				self.cases.make_all_sure();
			}
		}
		Ok(())
	}
}
