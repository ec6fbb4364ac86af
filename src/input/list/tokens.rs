//! The tokens of a list, as JSON, Python and similar languages write it.

use crate::input::line::cells::length_of_the_word;
use crate::input::line::tokens::has_a_byte;
use crate::input::text::LONGEST_PIECE;
use crate::input::Outcome;
use crate::judge::grid::{digit_of, is_cell};
use std::borrow::Cow;

#[derive(Clone, Copy)]
pub enum Token<'a> {
	/// A bracket or a brace of any kind. What stands in it tells more than its kind does.
	Open,
	Close,
	/// A `:` or a `=`, which makes the value before it a key.
	Colon,
	LineEnd,
	/// A list of nine plain cells, and the line ends in it. Such lists are most of a file, and
	/// this is much faster than eleven tokens.
	Row([u8; 9], u64),
	/// A plain cell that cannot be a key, and its text.
	Cell(u8, &'a str),
	/// A number, a word such as `null`, or what stands between the quotes of a string.
	Value(&'a str),
}

/// Cuts text into tokens. A long line comes in pieces, and a token may lie across two of them.
#[derive(Default)]
pub struct Tokenizer {
	/// The start of a token that the last piece has not finished.
	unfinished: String,
}

impl Tokenizer {
	/// Puts the start of an unfinished token before the next piece.
	pub fn joined<'a>(&mut self, piece: &'a str) -> Cow<'a, str> {
		if self.unfinished.is_empty() {
			return piece.into();
		}
		(std::mem::take(&mut self.unfinished) + piece).into()
	}

	/// Takes the next token off the text. Commas, white space and comments are left out.
	/// `is_whole` tells that the text ends with the end of a line.
	#[inline]
	pub fn next<'a>(&mut self, text: &mut &'a str, is_whole: bool) -> Outcome<Option<Token<'a>>> {
		loop {
			*text = &text[text.bytes().take_while(|&byte| is_filler(byte)).count()..];
			let bytes = text.as_bytes();
			let (token, length) = match (bytes.first(), plain_cell(bytes)) {
				(None, _) => return Ok(None),
				(Some(b'[' | b'{' | b'('), _) => plain_row(bytes).unwrap_or((Some(Token::Open), 1)),
				(Some(b']' | b'}' | b')'), _) => (Some(Token::Close), 1),
				(Some(b':' | b'='), _) => (Some(Token::Colon), 1),
				(Some(b'\n'), _) => (Some(Token::LineEnd), 1),
				(_, Some((digit, rest @ [b',', ..]))) => {
					let length = bytes.len() - rest.len();
					(Some(Token::Cell(digit, &text[..length])), length)
				}
				_ => match longer_token(text, is_whole) {
					(_, length) if length == text.len() && !is_whole => {
						self.keep(std::mem::take(text))?;
						return Ok(None);
					}
					token_and_length => token_and_length,
				},
			};
			*text = &text[length..];
			if token.is_some() {
				return Ok(token);
			}
		}
	}

	fn keep(&mut self, start_of_a_token: &str) -> Outcome {
		if start_of_a_token.len() > LONGEST_PIECE {
			return Err("a word or a string is over 1 MiB long; expected cells".into());
		}
		self.unfinished = start_of_a_token.into();
		Ok(())
	}
}

/// The row that starts with the first bracket, and its length, if it is written as programs write.
#[inline]
fn plain_row(bytes: &[u8]) -> Option<(Option<Token<'static>>, usize)> {
	let mut row = [0; 9];
	let mut line_ends = 0;
	let mut rest = bytes;
	for (place, cell) in row.iter_mut().enumerate() {
		if place > 0 && rest.first() != Some(&b',') {
			return None;
		}
		(*cell, rest) = plain_cell(after_the_margin(&rest[1..], &mut line_ends))?;
	}
	match after_the_margin(rest, &mut line_ends) {
		[b']' | b'}' | b')', rest @ ..] => {
			Some((Some(Token::Row(row, line_ends)), bytes.len() - rest.len()))
		}
		_ => None,
	}
}

/// Passes a space, or else a line end and the indentation after it.
#[inline]
fn after_the_margin<'a>(bytes: &'a [u8], line_ends: &mut u64) -> &'a [u8] {
	match bytes {
		[b' ', rest @ ..] => rest,
		[b'\n', rest @ ..] => {
			*line_ends += 1;
			let mut rest = rest;
			while let [b' ', b' ', further @ ..] = rest {
				rest = further;
			}
			rest
		}
		_ => bytes,
	}
}

/// A fast path for the commonest spellings of a cell. It returns the digit, and what follows it.
#[inline]
fn plain_cell(bytes: &[u8]) -> Option<(u8, &[u8])> {
	match *bytes {
		[digit @ b'0'..=b'9', ref rest @ ..] => Some((digit - b'0', rest)),
		[quote @ (b'"' | b'\''), sign, end, ref rest @ ..] if end == quote && is_cell(sign) => {
			Some((digit_of(sign), rest))
		}
		[b'n', b'u', b'l', b'l', ref rest @ ..] | [b'N', b'o', b'n', b'e', ref rest @ ..] => {
			Some((0, rest))
		}
		[b'"', b'"', ref rest @ ..] | [b'\'', b'\'', ref rest @ ..] => Some((0, rest)),
		_ => None,
	}
}

/// What only parts two tokens.
fn is_filler(byte: u8) -> bool {
	matches!(byte, b' ' | b',' | b';' | b'|' | b'\t' | b'\x0b'..=b'\r' | b'\x1a')
}

/// The comment, string or word that the text starts with, and its length.
fn longer_token(text: &str, is_whole: bool) -> (Option<Token<'_>>, usize) {
	let bytes = text.as_bytes();
	match bytes {
		[b'#', ..] | [b'/', b'/', ..] => (None, text.find('\n').unwrap_or(text.len())),
		// What stands in triple quotes is read as if it stood in the list itself.
		[b'"', b'"', b'"', ..] | [b'\'', b'\'', b'\'', ..] => (None, 3),
		[b'"', ..] | [b'\'', ..] => match end_of_the_string(text) {
			Some(end) if lies_between_strings(&text[1..end]) => (None, 1),
			Some(end) => (Some(Token::Value(&text[1..end])), end + 1),
			// A quote that is not closed in its line is a slip. It must not hide what follows.
			None if is_whole => (None, 1),
			None => (None, text.len()),
		},
		_ => {
			let length = length_of_the_word(text, ends_a_word);
			(Some(Token::Value(&text[..length])), length)
		}
	}
}

/// Where the closing quote is, if it is in the same line. A backslash hides the sign after it.
fn end_of_the_string(text: &str) -> Option<usize> {
	let quote = char::from(text.as_bytes()[0]);
	let mut end = 0;
	loop {
		end += 1 + text[end + 1..].find(quote)?;
		let backslashes = text[..end].bytes().rev().take_while(|&byte| byte == b'\\').count();
		if backslashes % 2 == 0 {
			return (!has_a_byte(&text[..end], |byte| byte == b'\n')).then_some(end);
		}
	}
}

/// After a lost quote, the text up to the next string looks like a string itself: `5, ` or `], [`.
fn lies_between_strings(text: &str) -> bool {
	text.trim_end().ends_with([',', '[', '{']) && !text.contains(char::is_alphabetic)
}

fn ends_a_word(byte: u8) -> bool {
	let is_a_bracket = matches!(byte, b'[' | b']' | b'{' | b'}' | b'(' | b')');
	is_a_bracket || is_filler(byte) || matches!(byte, b':' | b'=' | b'"' | b'\'' | b'#' | b'\n')
}
