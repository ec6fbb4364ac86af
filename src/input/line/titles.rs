//! Tells a title from a damaged row, by counting what its tokens look like.

use super::cells::{cell, Cell};
use super::tokens::{is_letter, tokens};

/// With fewer cells than this, a line that has letters is no row.
pub const FEWEST_CELLS_OF_A_ROW: usize = 6;

/// A quick test that most titles pass: a few words and numbers, which begin with a word.
pub fn is_plainly_a_title(text: &str) -> bool {
	// The letters x and o may be blanks, so they start no word.
	let is_a_letter = |byte: &u8| byte.is_ascii_alphabetic() && !b"xXoO".contains(byte);
	let starts_with_a_word = match text.as_bytes() {
		[first, second, third, ..] => {
			is_a_letter(first) && (is_a_letter(second) || is_a_letter(third))
		}
		_ => false,
	};
	if !starts_with_a_word || text.len() > 80 {
		return false;
	}
	// No run, no list and no sheet's row can be made of so few of these signs.
	let counts: u32 = text.bytes().map(|byte| COUNTED_AS[usize::from(byte)]).sum();
	let [digits, separators, others, _] = counts.to_le_bytes();
	digits < 27 && separators < 8 && others == 0
}

/// What each byte adds to three counts: of digits, of separators, and of other signs. A letter
/// adds nothing. Each count has one byte of the number, so a single sum makes all three.
/// No count overflows, because only texts of up to 80 bytes are summed.
const COUNTED_AS: [u32; 256] = {
	let (mut table, mut byte) = ([0; 256], 0);
	while byte < 256 {
		table[byte] = u32::from_le_bytes(match byte as u8 {
			b'A'..=b'Z' | b'a'..=b'z' => [0, 0, 0, 0],
			b'0'..=b'9' => [1, 0, 0, 0],
			b' ' | b'#' | b',' | b'-' | b'/' | b':' => [0, 1, 0, 0],
			_ => [0, 0, 1, 0],
		});
		byte += 1;
	}
	table
};

/// A title has letters. It also has too few cells for a row, or an opening word that is no cell.
pub fn is_title(text: &str) -> bool {
	if !text.contains(is_letter) {
		return false;
	}
	let cells = count_cells(text);
	let token_count = tokens(text).count();
	if token_count >= 81 && tokens(text).all(|name| name.starts_with(char::is_alphabetic)) {
		// A header with a name for each cell.
		return true;
	}
	let is_a_sheets_row =
		text.matches([',', ';', '\t']).count() == 8 && cells > 1 && token_count == cells + 1;
	let has_a_word_for_one_cell = token_count == 9 && cells == 8;
	let is_a_row = has_a_word_for_one_cell || ends_in_a_row(text);
	!is_a_sheets_row && (cells < FEWEST_CELLS_OF_A_ROW || (opens_with_a_word(text) && !is_a_row))
}

/// Whether the line only numbers a grid, as `2)` and `2.` do. Eight digits and a dot are a row.
pub fn is_a_number_with_a_stop(text: &str) -> bool {
	let number =
		text.trim_end().trim_start_matches(' ').strip_suffix([')', '.', ':']).unwrap_or_default();
	(1..8).contains(&number.len()) && number.bytes().all(|byte| byte.is_ascii_digit())
}

/// The cells of the tokens that look like cells, damaged or not.
pub fn count_cells(text: &str) -> usize {
	let count = |token: &str| match cell(token) {
		_ if looks_like_cells(token) => token.chars().count(),
		Some(Cell::Clue(_) | Cell::Blank) => 1,
		_ => 0,
	};
	tokens(text).map(count).sum()
}

/// It is as long as a cell, a triad, or a row or more, and less than half of it is letters.
fn looks_like_cells(token: &str) -> bool {
	let length = token.chars().count();
	let letters = token.matches(is_letter).count();
	let has_a_length_of_cells = length == 1 || length == 3 || length >= 9;
	has_a_length_of_cells && 2 * letters < length
}

fn opens_with_a_word(text: &str) -> bool {
	match tokens(text).next() {
		Some(token) => token.matches(is_letter).count() > 1 && !looks_like_cells(token),
		None => false,
	}
}

/// Nine single cells end the line. One blank is not enough: a heading may number columns from 0.
fn ends_in_a_row(text: &str) -> bool {
	let tokens: Vec<&str> = tokens(text).collect();
	let last_cells: Vec<Cell> = tokens
		.iter()
		.rev()
		.map_while(|token| cell(token).filter(|cell| !cell.is_unsure()))
		.collect();
	last_cells.len() >= 9 && last_cells.iter().filter(|&&cell| cell == Cell::Blank).count() > 1
}
