//! The words of the errors that several parsers share.

use super::tokens::tokens;

pub const PENCIL_MARKS: &str = "expected one digit a cell, no pencil marks";
pub const SPACES: &str = " (a space is no blank; write 0 or a dot)";

pub fn stray(sign: char) -> String {
	format!("found {sign:?}; expected a digit, or 0 for a blank")
}

pub fn bad_row(cells: usize) -> String {
	format!("a row of {cells} cells; expected 9 or 81")
}

/// What else a line that is no row could belong to.
pub fn hint(text: &str) -> &'static str {
	let is_parted = text.trim().contains([' ', '\t', ',', ';']);
	let width = if is_parted { tokens(text).count() } else { text.trim().len() };
	// Two or three sheets side by side have so many separators, with or without a column between.
	if matches!(text.matches([',', ';', '\t']).count(), 17..=19 | 26..=28) {
		" (grids side by side are not read)"
	} else if text.contains(",,") || text.contains(";;") {
		" (with empty fields, a row has exactly nine)"
	} else if may_have_spaces_for_blanks(text) {
		SPACES
	} else {
		hint_of_size(width)
	}
}

pub fn hint_of_size(width: usize) -> &'static str {
	match width {
		4 => " (4x4 grids need --size 4, or their problem's name)",
		16 | 256 => " (16x16 grids need --size 16, or their problem's name)",
		_ => "",
	}
}

/// A packed row like ` 4192    `. Digits with one space between them are a spaced row instead.
fn may_have_spaces_for_blanks(text: &str) -> bool {
	let has_only_clues_and_spaces = text.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9'));
	let is_spaced = text.split(' ').all(|word| word.len() == 1);
	text.len() <= 9 && text.contains(' ') && has_only_clues_and_spaces && !is_spaced
}
