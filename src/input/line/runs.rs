//! Finds *runs*: grids of 81 cells with nothing between them. Ids, ratings, solutions, links or
//! markup may stand around them.

use super::causes::{hint, PENCIL_MARKS};
use super::cells::digit_of_sign;
use super::splitting::row_of;
use super::tokens::{has_a_byte, own_sign, tokens};
use super::{marks, titles};
use crate::input::Outcome;
use crate::judge::grid::{digit_of, is_cell, Grid};

/// The shortest token that is taken for a damaged run.
const THIRD_OF_A_GRID: usize = 27;

/// The runs of a line that are to be solved.
pub fn puzzles(text: &str) -> Outcome<Vec<Grid>> {
	let mut puzzles = Vec::new();
	let mut opening_grid = None;
	for (start, grid) in runs(without_comment(text)) {
		if has_a_blank(&grid) {
			puzzles.push(grid);
		} else if puzzles.is_empty() && tokens(&text[..start]).next().is_none() {
			opening_grid = Some(grid);
		}
	}
	// A solved grid counts only where it opens the line. Anywhere else it is another's solution.
	if puzzles.is_empty() {
		puzzles.extend(opening_grid);
	}
	refuse_marks(puzzles)
}

fn refuse_marks(puzzles: Vec<Grid>) -> Outcome<Vec<Grid>> {
	if puzzles.iter().any(|grid| marks::fill_a_row(grid)) {
		return Err(format!("found nine places a cell; {PENCIL_MARKS}"));
	}
	Ok(puzzles)
}

/// Whether it is a line of HoDoKu's that names candidates to be struck out, after its run.
pub fn has_struck_candidates(text: &str) -> bool {
	let field = text.trim_start().strip_prefix(':').and_then(|fields| fields.split(':').nth(3));
	field.unwrap_or_default().starts_with(|sign: char| sign.is_ascii_digit())
}

/// For a line that has no ordinary run. What looks like a damaged one is an error.
pub fn puzzles_with_own_sign(text: &str) -> Outcome<Vec<Grid>> {
	if let Some(number) = rounded(text) {
		return Err(format!(
			"found {number:.20}, a grid that a spreadsheet has rounded; expected it saved as text"
		));
	}
	if text.len() < THIRD_OF_A_GRID {
		return Ok(Vec::new());
	}
	refuse_damage(tokens(text).find(|token| is_damaged(token, THIRD_OF_A_GRID)))?;
	let marked = own_sign(text).map(|sign| text.replace(sign, "_")).unwrap_or_default();
	let has_only_that_sign = |run: &str| run.contains('_') && !run.contains(['0', '.']);
	let mut puzzles = Vec::new();
	for (start, grid) in runs(&marked) {
		// A long rule of dashes is no empty grid.
		if grid != [0; 81] && has_only_that_sign(&marked[start..start + 81]) {
			puzzles.push(grid);
		}
	}
	if puzzles.is_empty() {
		refuse_damage(
			tokens(&marked)
				.find(|token| is_damaged(token, THIRD_OF_A_GRID) && has_only_that_sign(token)),
		)?;
	}
	refuse_marks(puzzles)
}

/// The grid, if the bytes are exactly 81 cells. The loop never stops early, so it vectorises.
pub fn grid_of(bytes: &[u8]) -> Option<Grid> {
	if bytes.len() != 81 {
		return None;
	}
	let mut grid = [0; 81];
	let mut largest = 0;
	for (digit, &byte) in grid.iter_mut().zip(bytes) {
		*digit = digit_of(byte);
		largest = largest.max(*digit);
	}
	(largest <= 9).then_some(grid)
}

pub fn has_a_blank(grid: &Grid) -> bool {
	grid.iter().copied().fold(9, u8::min) == 0
}

/// Each run of a text, with where it starts.
fn runs(text: &str) -> impl Iterator<Item = (usize, Grid)> + '_ {
	let bytes = text.as_bytes();
	let mut end = 0;
	std::iter::from_fn(move || {
		while end + 81 <= bytes.len() {
			let start = end;
			let first_81 =
				if is_cell(bytes[start]) { grid_of(&bytes[start..start + 81]) } else { None };
			let known = if first_81.is_some() { 81 } else { 0 };
			let length =
				known + bytes[start + known..].iter().take_while(|&&byte| is_cell(byte)).count();
			end += length + 1;
			let cells = &bytes[start..start + length];
			match first_81 {
				Some(grid) if length == 81 && !has_a_foreign_end(cells) => {
					return Some((start, grid))
				}
				Some(_) => {
					if let Some((skipped, grid)) = without_foreign_ends(cells) {
						return Some((start + skipped, grid));
					}
				}
				None => {}
			}
		}
		None
	})
}

/// A link's `?`, a name's `_` or a full stop may touch a run. It is *foreign*, and no cell, if the
/// run writes its blanks with another sign.
fn is_foreign(byte: u8, cells: &[u8]) -> bool {
	let inside = &cells[2..cells.len() - 2];
	let has_blanks = || inside.iter().any(|&other| digit_of(other) == 0);
	!byte.is_ascii_digit() && !inside.contains(&byte) && has_blanks()
}

/// For a run of exactly 81 cells.
pub fn has_a_foreign_end(cells: &[u8]) -> bool {
	// Most runs have only digits and dots, and a dot near their middle. One test settles those.
	let is_usual = |byte: u8| byte <= b'9';
	let has_a_dot = cells[32..64].iter().fold(false, |is_found, &byte| is_found | (byte == b'.'));
	if has_a_dot & is_usual(cells[0]) & is_usual(cells[80]) {
		return false;
	}
	is_foreign(cells[0], cells) || is_foreign(cells[80], cells)
}

/// The grid that remains, and the number of bytes before it.
fn without_foreign_ends(cells: &[u8]) -> Option<(usize, Grid)> {
	let first = cells.iter().position(|&byte| !is_foreign(byte, cells))?;
	let last = cells.iter().rposition(|&byte| !is_foreign(byte, cells))?;
	Some((first, grid_of(&cells[first..=last])?))
}

/// A `#` after some cells starts a comment. One before them may be a link's or a number's.
fn without_comment(text: &str) -> &str {
	if !has_a_byte(text, |byte| byte == b'#') {
		return text;
	}
	let first_run = runs(text).next().map_or(0, |(start, _)| start);
	match text[..first_run].rfind('#') {
		Some(mark) if titles::count_cells(&text[..mark]) >= 9 => &text[..mark],
		_ => text[first_run..].find('#').map_or(text, |mark| &text[..first_run + mark]),
	}
}

/// Whether a token looks like a run with cells lost, added or mistyped. A long id has fewer blanks.
pub fn is_damaged(token: &str, fewest_cells: usize) -> bool {
	let cells = token.chars().filter_map(digit_of_sign).count();
	let blanks = token.chars().filter(|&sign| digit_of_sign(sign) == Some(0)).count();
	let is_mostly_cells = cells >= fewest_cells && 4 * cells >= 3 * token.len();
	let has_many_blanks = 3 * blanks >= cells;
	let is_nearly_a_grid_long = blanks > 0 && cells >= 72 && token.len() <= 90;
	let clues = cells - blanks;
	is_mostly_cells && clues >= 3 && (has_many_blanks || is_nearly_a_grid_long)
}

/// Reading the token as a row names its fault.
fn refuse_damage(token: Option<&str>) -> Outcome {
	match token.map(|token| (row_of(token), hint(token))) {
		Some((Err(cause), hint)) => Err(cause + hint),
		_ => Ok(()),
	}
}

/// A grid that a spreadsheet has taken for a number, such as `3.0206E+78`.
fn rounded(text: &str) -> Option<&str> {
	let words =
		text.split(|sign: char| !sign.is_ascii_alphanumeric() && sign != '.' && sign != '+');
	// A hash such as `12e45` has neither a point nor a plus.
	let mut numbers = words.filter(|word| word.contains(['E', 'e']) && word.contains(['.', '+']));
	numbers.find(|word| matches!(word.parse::<f64>(), Ok(number) if number >= 1e40))
}
