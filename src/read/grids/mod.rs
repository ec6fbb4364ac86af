//! One reading of the input. It puts rows together into grids, in one `Style`.

mod hollow;
mod rows;
mod total;
mod wrapped;

use self::hollow::Hollows;
use self::total::Total;
use self::wrapped::Wrapping;
use super::cases::{may_be_pencil_marks, Cases, Written};
use super::cells::{Row, LARGEST};
use super::line::{Piece, Title};
use super::marks::Marks;
use super::style::{self, labels_of, Opening, Style};
use super::Hints;
use crate::judge::grid::{Grid, Shape};
use crate::puzzle::{Outcome, Size, NINE};
use std::borrow::Cow;

#[derive(Clone)]
pub struct Grids {
	hints: Hints,
	pub style: Style,
	pub cases: Cases,
	/// The rows of the grid that is not whole yet, and the size of that or of the last grid.
	rows: Vec<Row>,
	size: Size,
	shape: Shape,
	title: Option<Title>,
	/// Whether a title, a comment or a rule has come.
	has_a_heading: bool,
	/// The labels of the header, and how often it has stood above a grid.
	header: (Vec<u8>, u64),
	/// Whether a header of names has stood above lines that are whole grids.
	has_names: bool,
	/// The rows since the last title or empty line.
	rows_in_the_block: usize,
	marks: Marks,
	total: Total,
	hollows: Hollows,
	wrapping: Wrapping,
	highest_digit: u8,
	/// Whether a line has repeated a digit, before any digit over 9 has come.
	repeats_a_digit: bool,
	/// Whether its error is at a grid that the marks show to have a row too few or too many.
	pub has_found_the_slip: bool,
	/// Whether its error is that the rows do not come out even, with nothing to show where.
	pub is_uneven: bool,
}

impl Grids {
	pub fn new(hints: Hints) -> Grids {
		Grids {
			hints,
			style: Style::default(),
			cases: Cases::new(hints),
			rows: Vec::new(),
			size: hints.size.unwrap_or(NINE),
			shape: Shape::Spaced,
			title: None,
			has_a_heading: false,
			header: (Vec::new(), 0),
			has_names: false,
			rows_in_the_block: 0,
			marks: Marks::default(),
			total: Total::default(),
			hollows: Hollows::default(),
			wrapping: Wrapping::default(),
			highest_digit: 0,
			repeats_a_digit: false,
			has_found_the_slip: false,
			is_uneven: false,
		}
	}

	pub fn with(&self, style: Style) -> Grids {
		Grids { style, ..self.clone() }
	}

	/// The answers to the next question that a row raises. There are none if it raises no more.
	pub fn styles_for(&self, row: &Row) -> Vec<Style> {
		let style = self.style;
		if self.is_complete() || self.is_wrapped() {
			return Vec::new();
		} else if row.is_hollow() && style.hollow.is_none() && self.may_be_blanks(row) {
			return self
				.meanings_of_a_hollow_row()
				.map(|hollow| Style { hollow: Some(hollow), ..style })
				.collect();
		} else if self.is_a_gap(row) || !self.rows.is_empty() {
			return Vec::new();
		} else if style.opening.is_none() {
			let mut openings = style::openings(row, self.size);
			// Judges write no heading, so after one a number on the line of a row is a cell.
			if self.has_a_heading && !row.is_one_number() && !row.is_cut {
				openings.retain(|opening| !opening.has_total);
			}
			let openings = openings.into_iter();
			return openings.map(|opening| Style { opening: Some(opening), ..style }).collect();
		}
		let line = match self.cells_of(row) {
			Some(line) => line,
			None => return Vec::new(),
		};
		if style.has_a_header.is_none() && self.may_be_a_header(&line) {
			[false, true]
				.iter()
				.map(|&answer| Style { has_a_header: Some(answer), ..style })
				.collect()
		} else if !self.is_the_header(&line)
			&& style.lines.map(|lines| lines.length) != Some(line.len())
		{
			let header_size = Size::with_side(labels_of(&self.header.0).unwrap_or(0));
			let meanings = style::meanings_of(&line, self.hints.size.or(header_size)).into_iter();
			meanings.map(|lines| Style { lines: Some(lines), ..style }).collect()
		} else {
			Vec::new()
		}
	}

	/// A packed row, a row in a list and a row after a judge's T are always rows.
	fn may_be_a_header(&self, row: &Row) -> bool {
		let is_a_judges_row = self.total.is_given() && row.len() == self.size.side();
		self.rows_in_the_block == 0
			&& row.word_length == 1
			&& row.label == 0
			&& !is_a_judges_row
			&& labels_of(&row.signs).is_some()
	}

	fn is_the_header(&self, row: &Row) -> bool {
		let is_the_first = self.rows_in_the_block == 0 && self.header.1 == 0;
		self.style.has_a_header == Some(true)
			&& self.rows.is_empty()
			&& (is_the_first || (row.signs == self.header.0 && self.header.1 <= self.cases.count))
	}

	pub fn has_a_header_above_each_grid(&self) -> bool {
		self.header.1 > 1 && self.header.1 == self.cases.count
	}

	/// Such a reading can make grids of any cells.
	pub fn ignores_lines(&self) -> bool {
		self.is_wrapped() || self.total.shares_its_line
	}

	fn is_wrapped(&self) -> bool {
		matches!(self.style.opening, Some(Opening { is_wrapped: true, .. }))
	}

	pub fn is_between_grids(&self) -> bool {
		self.rows.iter().all(Row::is_hollow)
	}

	pub fn is_in_a_large_grid(&self) -> bool {
		!self.rows.is_empty() && self.size.side() >= 16
	}

	pub fn has_the_grids_of(&self, other: &Grids) -> bool {
		self.rows.is_empty() && self.cases.has_the_grids_of(&other.cases)
	}

	/// The cells of one size can be cut into grids of another. Such a reading shows by its digits.
	/// And a first row may pass for a T, or with a cell too many for a T and a row.
	pub fn is_believable(&self) -> bool {
		let side = self.size.side();
		let has_its_digits = match self.highest_digit {
			0..=LARGEST => usize::from(self.highest_digit) >= side.min(10),
			_letter => side > 9,
		};
		let fits_its_total =
			self.is_complete() && self.cases.count > 0 && self.total.left_over < side;
		match self.style.lines {
			_ if self.is_wrapped() => has_its_digits && self.wrapping.is_believable(),
			_ if self.total.may_be_a_cell && !fits_its_total => false,
			_ if self.total.digits == 4 && side == 4 && !self.is_complete() => false,
			Some(lines) if lines.rows == 1 && lines.size.side() > 9 => !self.repeats_a_digit,
			Some(lines) if lines.rows > 1 && lines.rows != lines.size.side() => has_its_digits,
			_ => true,
		}
	}

	/// Whether it may have come out even only by chance. Wrapped cells that fit their T are a
	/// judge's input in any case.
	pub fn may_be_chance(&self) -> bool {
		!self.is_believable() && !self.is_wrapped()
	}

	pub fn take(&mut self, piece: Piece) -> Outcome {
		self.has_a_heading |= matches!(piece, Piece::Title(_) | Piece::Note(_) | Piece::Rule);
		match piece {
			Piece::Row(row) if self.is_complete() => self.leave_over_a_row(&row),
			Piece::Fault(title, _) if self.is_complete() => self.leave_over_a_fault(&title),
			Piece::Fault(_, error) => Err(self.or_the_slip(error)),
			Piece::Row(row) => self.take_a_row(row).map_err(|error| self.or_the_slip(error)),
			Piece::Note(note) if !note.text.starts_with(['#', '/']) => Ok(()),
			Piece::Gap | Piece::Note(_) => self.add_a_mark(true),
			Piece::Rule => self.add_a_mark(false),
			Piece::Title(title) => {
				self.end_the_rows(Some(&title))?;
				self.has_names |= title.text.split([',', ';', '\t']).count() > 81;
				self.title = Some(title);
				Ok(())
			}
			Piece::End(line) => self.end_the_rows(None).map(|()| self.total.end = Some(line)),
		}
	}

	fn take_a_row(&mut self, mut row: Row) -> Outcome {
		if self.is_a_gap(&row) {
			return self.take_a_hollow_gap(&row);
		} else if self.is_before_the_total() {
			self.take_the_total(&row)?;
			row = match total::after_the_total(row) {
				Some(rest) => rest,
				None => return Ok(()),
			};
		} else if self.has_names && row.len() == 82 {
			row.drop_the_number();
		}
		if self.is_the_header(&row) {
			self.header = (row.signs, self.header.1 + 1);
			return Ok(());
		}
		self.note_the_digits(&row);
		if self.is_wrapped() {
			self.add_wrapped_cells(row)
		} else {
			self.add_a_line(row)
		}
	}

	/// The cells of a line, without a T or an index before them. It is `None` if it has only T.
	fn cells_of<'a>(&self, row: &'a Row) -> Option<Cow<'a, Row>> {
		if self.is_before_the_total() || (self.has_names && row.len() == 82) {
			return total::after_the_total(row.clone()).map(Cow::Owned);
		}
		Some(Cow::Borrowed(row))
	}

	fn note_the_digits(&mut self, row: &Row) {
		let may_be_large = row.len() > 9 && row.len() != NINE.cells();
		if usize::from(self.highest_digit) < self.size.side().max(9) + usize::from(may_be_large) {
			let digits = || row.signs.iter().copied().filter(|sign| !b"\0.,xX".contains(sign));
			self.highest_digit = digits().fold(self.highest_digit, u8::max);
			let kinds = digits().fold(0_u128, |set, digit| set | 1 << digit).count_ones();
			self.repeats_a_digit |= self.highest_digit <= 9 && digits().count() > kinds as usize;
		}
	}

	fn add_a_grid(&mut self, mut grid: Written) -> Outcome {
		grid.title = self.title.take().and_then(|title| title.bytes);
		self.shape = grid.shape;
		self.cases.add(grid)
	}

	/// The last grid, if the next one may be read by a stencil of it.
	pub fn model(&self) -> Option<&Grid> {
		let is_plain = self.style.hollow.is_none() && self.style.has_a_header != Some(true);
		let is_folded = self.style.lines.map_or(false, |lines| lines.rows != 1 && lines.rows != 9);
		let (puzzle, label) = self.cases.last.as_ref()?;
		puzzle.nine().filter(|_| *label == 0 && is_plain && !is_folded && self.rows.is_empty())
	}

	/// Whether a grid that fits the stencil needs no further look.
	#[inline]
	pub fn awaits(&self, grid: &Grid) -> bool {
		let is_a_first_row = self.rows_in_the_block == 0 && !self.total.is_given();
		let may_have_a_header =
			is_a_first_row && self.shape == Shape::Spaced && labels_of(&grid[..9]).is_some();
		let is_idle = self.rows.is_empty()
			&& self.style.hollow.is_none()
			&& !self.marks.is_in_doubt()
			&& !self.cases.lacks_an_alphabet();
		is_idle && !self.is_complete() && !may_have_a_header && !may_be_pencil_marks(grid)
	}

	#[inline]
	pub fn take_whole(&mut self, grid: &Grid, line: u64, lines: u64) {
		self.cases.make_all_sure();
		let title = self.title.take().and_then(|title| title.bytes);
		self.cases.add_nine(grid, line, self.shape, title);
		self.rows_in_the_block += 9;
		if lines > 1 {
			self.marks.add_rows(9, line, NINE);
		}
	}

	/// A grid that has just ended is answered, though a row too many might still follow.
	pub fn pause(&mut self) {
		if self.rows.is_empty() && !self.marks.is_in_doubt() && self.total.left_over == 0 {
			self.cases.make_all_sure();
		}
	}

	/// After an error, the last grid is still answered unless it may be the damaged one.
	pub fn give_up(&mut self) {
		let has_one_row_more = self.rows.len() == 1 || self.total.left_over / self.size.side() == 1;
		let is_suspect =
			has_one_row_more && (self.marks.part_grids || self.cases.may_have_a_doubled_row());
		if !self.is_believable() && self.ignores_lines() {
			self.cases.take(self.cases.sure().len());
		} else if !self.marks.is_in_doubt()
			&& !is_suspect
			&& !self.hollows.has_missed_a_gap(self.style)
		{
			let _ = self.cases.finish();
			self.cases.make_all_sure();
		}
	}

	pub fn finish(&mut self, last_line: u64) -> Outcome {
		self.end_the_rows(None)?;
		self.cases.finish()?;
		self.cases.make_all_sure();
		self.refuse_a_cut_row()?;
		self.check_the_total(last_line)
	}
}
