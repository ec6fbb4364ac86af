//! The one table of the ways to spell a cell.

use crate::judge::grid::{digit_of, is_cell};

#[derive(Clone, Copy, PartialEq)]
pub enum Cell {
	Clue(u8),
	Blank,
	/// An empty field. It is a blank in a sheet, and white space elsewhere.
	Empty,
	/// A sign such as `*`. It is a blank if the file has no other, and else a drawing or a slip.
	Sign,
}

impl Cell {
	pub fn of_digit(digit: u8) -> Cell {
		match digit {
			0 => Cell::Blank,
			_ => Cell::Clue(digit),
		}
	}

	/// It is 0 for every kind of blank.
	pub fn digit(self) -> u8 {
		match self {
			Cell::Clue(digit) => digit,
			_ => 0,
		}
	}

	/// Whether only the rest of the file can tell that it is a cell.
	pub fn is_unsure(self) -> bool {
		matches!(self, Cell::Empty | Cell::Sign)
	}
}

/// The cell that a word or a field stands for.
#[inline]
pub fn cell(word: &str) -> Option<Cell> {
	let mut signs = word.chars();
	match (signs.next(), signs.as_str()) {
		(None, _) => Some(Cell::Empty),
		(Some(sign), "") => match digit_of_sign(sign) {
			Some(digit) => Some(Cell::of_digit(digit)),
			None => could_be_a_blank(sign).then_some(Cell::Sign),
		},
		(Some('0'..='9'), rest) if is_a_zero_fraction(rest) => cell(&word[..1]),
		_ if matches!(word, "null" | "None" | "nan" | "NaN" | "<NA>") => Some(Cell::Blank),
		_ => cell(inside_of_a_numpy_scalar(word)?),
	}
}

/// Where a dot is a blank, `7.` is no number. It is a slip, and may mean the digit or the blank.
#[derive(Default)]
pub struct Dots {
	is_one_alone: bool,
	is_one_after_a_digit: bool,
}

impl Dots {
	/// The word may still have its quotes.
	#[inline]
	pub fn note(&mut self, word: &str) {
		self.is_one_alone |= matches!(word.as_bytes(), [b'.'] | [b'"' | b'\'', b'.', _]);
		self.is_one_after_a_digit |= matches!(word.as_bytes(), [_, b'.']);
	}

	pub fn are_mixed(&self) -> bool {
		self.is_one_alone && self.is_one_after_a_digit
	}
}

/// The digit that a sign stands for, also where it is packed with others.
pub fn digit_of_sign(sign: char) -> Option<u8> {
	(sign.is_ascii() && is_cell(sign as u8)).then(|| digit_of(sign as u8))
}

/// Whether a file could use this as its own sign for a blank. It must not part or quote cells.
pub fn could_be_a_blank(sign: char) -> bool {
	let has_another_use =
		|| sign.is_whitespace() || sign.is_control() || ".?_,;:!|#'\"`()[]{}".contains(sign);
	matches!(sign, 'x' | 'X' | 'o' | 'O') || !(sign.is_alphanumeric() || has_another_use())
}

/// The end of a number like `5.`, `5.0`, `5,0` or `5.000e+00`.
fn is_a_zero_fraction(text: &str) -> bool {
	let (fraction, exponent) = text.split_once(['e', 'E']).unwrap_or((text, ""));
	let zeros = fraction.strip_prefix('.').or_else(|| fraction.strip_prefix(",0"));
	matches!(zeros, Some(zeros) if zeros.trim_matches('0').is_empty())
		&& exponent.trim_matches(['+', '0'].as_slice()).is_empty()
}

/// The `4` of `np.int64(4)`. Scalars are never nested, and deep nesting would fill the stack.
fn inside_of_a_numpy_scalar(word: &str) -> Option<&str> {
	let (_, inside) = word.strip_prefix("np.")?.strip_suffix(')')?.split_once('(')?;
	if inside.contains('(') {
		return None;
	}
	Some(inside.trim_matches('\''))
}

/// The length of the word that opens a text. Brackets belong to it if they help to spell a cell.
pub fn length_of_the_word(text: &str, ends_a_word: impl Fn(u8) -> bool) -> usize {
	const LONGEST_BRACKETS: usize = 8;
	let length = text.bytes().position(ends_a_word).unwrap_or(text.len());
	if !text[length..].starts_with('(') {
		return length;
	}
	match text[length..].bytes().take(LONGEST_BRACKETS).position(|byte| byte == b')') {
		Some(last) if cell(&text[..=length + last]).is_some() => length + last + 1,
		_ => length,
	}
}
