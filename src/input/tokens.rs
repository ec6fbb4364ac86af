//! The words of a line, and whether they look more like cells or like a title.

use crate::judge::grid::digit_of;
use std::mem::take;

fn is_separator(sign: char) -> bool {
	matches!(sign, '\t'..='\r' | '\x1a' | ' '..='"' | '\''..='-' | ':' | ';' | '=' | '[' | ']' | '`' | '{'..='~')
}

pub fn tokens(text: &str) -> impl Iterator<Item = &str> {
	text.split(is_separator).filter(|token| !token.is_empty())
}

pub fn cell(sign: char) -> Option<u8> {
	Some(digit_of(sign as u8)).filter(|&digit| sign.is_ascii() && digit <= 9)
}

/// O and X get typed for blanks, so they must not turn a row into a title.
pub fn is_letter(sign: char) -> bool {
	match sign {
		'O' | 'o' | 'X' | 'x' | '0'..='9' | '.' | '?' | '_' | ' ' => false,
		_ => sign.is_ascii_alphabetic() || !is_separator(sign),
	}
}

/// It never stops early, so it vectorises, and beats `contains` on a line that lacks the sign.
pub fn has_sign(text: &str, sign: u8) -> bool {
	text.bytes().fold(false, |any, byte| any | (byte == sign))
}

pub fn is_comment(text: &str) -> bool {
	let text = text.trim_start();
	text.starts_with('#') || text.starts_with("//")
}

#[derive(Default)]
pub struct Census {
	/// What looks like cells, damaged or not.
	pub cells: usize,
	/// What is neither a word's letter nor a space.
	pub signs: usize,
	pub has_words: bool,
	tokens: usize,
	/// Or semicolons, or tabs.
	commas: usize,
	has_letters: bool,
	opens_with_a_word: bool,
	/// The single cells that end the text, and the blanks among them.
	last_cells: usize,
	last_blanks: usize,
}

impl Census {
	pub fn of(text: &str) -> Census {
		let (mut census, mut length, mut letters, mut last) = (Census::default(), 0, 0, ' ');
		for sign in text.chars().chain([' ']) {
			let (is_letter, is_alphabetic) = (is_letter(sign), sign.is_alphabetic());
			census.signs += usize::from(sign != ' ' && !(is_letter && is_alphabetic));
			census.commas += usize::from(matches!(sign, ',' | ';' | '\t'));
			census.has_words |= is_letter && is_alphabetic;
			if is_letter || sign.is_ascii_digit() || sign != ' ' && !is_separator(sign) {
				(length, letters, last) = (length + 1, letters + usize::from(is_letter), sign);
			} else if length > 0 {
				census.add(take(&mut length), take(&mut letters), last);
			}
		}
		census
	}

	/// A token, by its length, its letters and its last sign.
	fn add(&mut self, length: usize, letters: usize, last: char) {
		let is_cells = matches!(length, 1 | 3 | 9..) && 2 * letters < length;
		self.opens_with_a_word |= self.tokens == 0 && letters > 1 && !is_cells;
		self.tokens += 1;
		self.cells += if is_cells { length } else { 0 };
		self.has_letters |= letters > 0;
		(self.last_cells, self.last_blanks) = match cell(last).filter(|_| length == 1) {
			Some(digit) => (self.last_cells + 1, self.last_blanks + usize::from(digit == 0)),
			None => (0, 0),
		};
	}

	/// A title has letters, and either too few cells to be a row, or an opening word that stands for no cell.
	pub fn is_title(&self) -> bool {
		// One blank is allowed, for a heading that numbers the columns from 0.
		let ends_in_a_row = self.last_cells >= 9 && self.last_blanks > 1;
		let is_row = (self.tokens, self.cells) == (9, 8) || ends_in_a_row;
		let is_sheet_row = self.commas == 8 && self.cells > 1 && self.tokens == self.cells + 1;
		self.has_letters && !is_sheet_row && (self.opens_with_a_word && !is_row || self.cells < 6)
	}
}
