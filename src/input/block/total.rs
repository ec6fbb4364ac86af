//! Decides T, the number of grids. No other module does.
//!
//! T is the first number of the input, if there is one. A number over 9 can be nothing else. A
//! single digit may also be the first cell, and then the lines after it decide.

use super::evidence::is_proper;
use super::{gaps, rows, scanf};
use crate::input::fault::{at, Checked};
use crate::input::grids::{Grids, Total};
use crate::input::line::causes::hint;
use crate::input::line::cells::Cell;
use crate::input::line::row::{Row, Style};
use crate::input::line::splitting::with_own_sign;
use crate::input::line::tokens::tokens;
use crate::input::Outcome;
use crate::judge::grid::{is_cell, Shape};
use crate::problems::rules::clash;

const MOST_GRIDS: u64 = 10_000_000;

/// A T of one digit has no more cells after it than this.
const MOST_CELLS_AFTER_A_DIGIT: usize = 9 * 81;

/// What the first cell of the lines that are held has turned out to be.
#[derive(PartialEq)]
pub enum FirstCell {
	/// T is set, and the cell is to be taken away.
	Total,
	Cell,
	/// More lines must come.
	Unknown,
}

/// The digit, if that is all that the rows hold. It is most likely T.
pub fn lone_digit(rows: &[Row]) -> Option<u8> {
	match rows {
		[row] if row.cells.len() == 1 => Some(row.cells[0].digit()),
		_ => None,
	}
}

/// Whether the input has a T, or may have one. A first line of nine cells holds none.
pub fn is_possible(held: &[Row], grids: &Grids) -> bool {
	let starts_with_a_row = matches!(held.first(), Some(row) if !row.has_unsure_cells());
	grids.announced().is_some() || (grids.total == Total::Unread && !starts_with_a_row)
}

/// The cells that must still come after those that are held, if there is a T.
fn missing_cells(held: &[Row], grids: &Grids) -> Option<i64> {
	let mut cells = held.iter().flat_map(|row| &row.cells).filter(|cell| !cell.is_unsure());
	let total = match grids.total {
		Total::Unread => cells.next()?.digit().into(),
		Total::Absent => return None,
		Total::Doubtful(_) | Total::Given(_) => grids.wanted(),
	};
	(total > 0).then(|| 81 * total as i64 - cells.count() as i64)
}

/// The length of a line up to the last cell of the T grids, if it has that cell, and only cells and
/// white space before it. Like `scanf`, the reader takes no offence at what follows.
pub fn end_of_the_last_cell(text: &str, held: &[Row], grids: &Grids) -> Option<usize> {
	let missing = cells_missing_before(text, held, grids)?;
	let mut cells_seen = 0;
	for (place, byte) in text.bytes().enumerate() {
		if is_cell(byte) {
			cells_seen += 1;
		} else if !byte.is_ascii_whitespace() {
			return None;
		}
		if cells_seen == missing {
			// If another cell touches the last one, the word is damaged.
			let end = place + 1;
			let is_touched = matches!(text.as_bytes().get(end), Some(&next) if is_cell(next));
			return if is_touched { None } else { Some(end) };
		}
	}
	None
}

/// The cells that must still come at the start of this line, if that is known and is one or more.
fn cells_missing_before(text: &str, held: &[Row], grids: &Grids) -> Option<i64> {
	match (grids.total, held.first()) {
		// This is the first line. Its first word may be T, which then counts as one more cell.
		(Total::Unread, None) => {
			let first_word = text.split_whitespace().next()?;
			let total: u8 = first_word.parse().ok()?;
			(total > 0).then_some(1 + 81 * i64::from(total))
		}
		// A first line of nine cells holds no T.
		(Total::Unread, Some(first)) if first.width == 9 => None,
		_ => missing_cells(held, grids).filter(|&missing| missing > 0),
	}
}

/// Tabbed lines are no sheet if they have just the cells that T announces. A sheet has fewer.
pub fn fits_only_tabbed_cells(rows: &[Row], has_zeros: bool, grids: &Grids) -> bool {
	is_possible(rows, grids)
		&& rows.iter().any(scanf::is_tabbed)
		&& matches!(missing_cells(rows, grids), Some(cells) if cells == 0 || (cells < 0 && has_zeros))
}

/// Takes off the first line of cells a T that cannot be a cell. Returns the rest of the line.
pub fn read_first_line<'a>(text: &'a str, grids: &mut Grids) -> Option<&'a str> {
	let first = tokens(text).next()?;
	let total = first.parse().ok().filter(|&total| total <= MOST_GRIDS)?;
	let (before, after) = text.split_once(first)?;
	let is_total = match tokens(after).next() {
		// A long number that starts with 0 is more likely a packed row that has lost a cell.
		None => first.len() > 1 && (first.len() < 4 || !first.starts_with('0')),
		// Among nine tokens, it is more likely a mistyped cell.
		Some(next) if next.len() == 1 => total > 9 && tokens(text).count() != 9,
		Some(next) => {
			let is_packed = next.len() == 9 || (next.len() == 3 && tokens(after).count() == 3);
			is_packed && first.len() < next.len() && after.starts_with(char::is_whitespace)
		}
	};
	// In `84--9----`, the dashes are blanks.
	if !is_total || with_own_sign(text).is_some() || before.contains(['-', '[']) {
		return None;
	}
	grids.total = Total::Given(total);
	Some(after)
}

/// The title `end` tells that no grid follows.
pub fn read_title(title: &str, grids: &mut Grids) {
	if title.eq_ignore_ascii_case("end") && grids.announced().is_none() {
		grids.total = Total::Given(grids.done());
	}
}

/// Decides for lines that are not one row each. They have `held` cells in all.
pub fn read_wrapped(lines: &[Row], held: usize, is_end: bool, grids: &mut Grids) -> FirstCell {
	let (first, last) = (&lines[0], &lines[lines.len() - 1]);
	let digit = first.cells[0].digit();
	let is_a_whole_row_or_grid = first.width == 9 || first.width % 81 == 0;
	let can_be_total = digit > 0 && first.shape == Shape::Spaced && !first.is_a_piece;
	let is_too_long_for_a_total = held > MOST_CELLS_AFTER_A_DIGIT + 1 && held % 81 == 0;
	let verdict = if first.width == 1 {
		of_a_lone_digit(lines, held, is_end || is_too_long_for_a_total)
	} else if is_a_whole_row_or_grid || !can_be_total {
		return FirstCell::Cell;
	} else if first.width % 9 != 0 || last.width % 9 != 0 {
		FirstCell::Total
	} else if is_end || is_too_long_for_a_total {
		FirstCell::Cell
	} else {
		FirstCell::Unknown
	};
	match verdict {
		FirstCell::Total if first.width > 1 => grids.total = Total::Doubtful(digit.into()),
		FirstCell::Total => grids.total = Total::Given(digit.into()),
		FirstCell::Cell if !rows::grids_of(lines).all(|(grid, _)| is_proper(&grid)) => {
			grids.warn(at(
				first.number,
				"read as cells with no T, but a grid has no single solution",
			));
		}
		_ => {}
	}
	verdict
}

/// A digit alone on its line is T, unless every cell has a line to itself.
fn of_a_lone_digit(lines: &[Row], held: usize, is_end: bool) -> FirstCell {
	let first_grid = |lines: &[Row]| rows::grids_of(lines).next().map(|(grid, _)| grid);
	if lines[lines.len() - 1].width != 1 {
		return FirstCell::Total;
	}
	// If the grid after the digit is a good puzzle, there is no need to wait for the end.
	if held == 1 + 81 && matches!(first_grid(&lines[1..]), Some(grid) if is_proper(&grid)) {
		return FirstCell::Total;
	}
	match first_grid(lines) {
		_ if !is_end => FirstCell::Unknown,
		Some(grid) if held % 81 == 0 && clash(&grid).is_none() => FirstCell::Cell,
		_ => FirstCell::Total,
	}
}

/// Decides for a sheet whose first row may be one digit and eight empty fields. `has_zeros` tells
/// that the file writes its blanks out. A T is taken off the rows. Tells whether it has decided.
pub fn read_sheet(
	rows: &mut Vec<Row>,
	has_zeros: bool,
	is_end: bool,
	grids: &mut Grids,
) -> Checked<bool> {
	if grids.total != Total::Unread {
		return Ok(true);
	}
	let place = match rows.iter().position(|row| !row.is_empty()) {
		Some(place) if could_be_it(&rows[place], grids) => place,
		_ => return Ok(true),
	};
	let total = rows[place].cells[0].digit().into();
	// Where blanks are written out, empty fields can only be padding.
	if has_zeros || (is_end && is_the_better_reading(rows, place, total)?) {
		grids.total = Total::Given(total);
		rows.drain(..=place);
	}
	Ok(has_zeros || is_end)
}

/// Whether a sheet's first row is one digit and eight empty fields.
pub fn could_be_it(row: &Row, grids: &Grids) -> bool {
	let is_padded = matches!(row.style, Style::Fields(_)) && row.cells[1..] == [Cell::Empty; 8];
	grids.total == Total::Unread && is_padded
}

/// Whether the rows make better grids with the one at `place` as T than as a row.
fn is_the_better_reading(rows: &[Row], place: usize, total: u64) -> Checked<bool> {
	match (gaps::read(rows, u64::MAX), gaps::read(&rows[place + 1..], total)) {
		(None, with_total) => Ok(with_total.is_some()),
		(Some(without), Some(with)) if with.spans.len() as u64 == total => {
			if with.flaws == without.flaws {
				return Err(gaps::tie(rows));
			}
			Ok(with.flaws < without.flaws)
		}
		(Some(_), _) => Ok(false),
	}
}

/// Checks at the end of the input that all grids have come.
pub fn check_the_end(grids: &mut Grids) -> Outcome {
	let done = grids.done();
	let expected = grids.announced().unwrap_or(1).max(grids.is_one_expected.into());
	if (expected, done) == (9, 1) {
		grids.warn("one grid follows the 9 at the start, so that was taken for its size");
	} else if done < expected {
		return Err(format!(
			"the input ends after {done} grids; expected {expected}{}",
			hint(grids.title())
		));
	}
	Ok(())
}
