//! The signs of a line, and the *tokens* that separators part it into.

use super::cells::{could_be_a_blank, digit_of_sign};

/// White space, quotes, brackets, and the signs that grids are drawn with.
pub fn is_separator(sign: char) -> bool {
	let is_space = matches!(sign, ' ' | '\t'..='\r' | '\x1a');
	let is_bracket = matches!(sign, '(' | ')' | '[' | ']' | '{' | '}');
	let is_quote = matches!(sign, '"' | '\'' | '`');
	let is_drawing = matches!(sign, '|' | '+' | '-' | '=' | '*' | '!' | '~' | ':' | ',' | ';');
	is_space || is_bracket || is_quote || is_drawing
}

pub fn tokens(text: &str) -> impl Iterator<Item = &str> {
	text.split(is_separator).filter(|token| !token.is_empty())
}

/// People type O and X for blanks, so those do not count: they must not make a row a title.
pub fn is_letter(sign: char) -> bool {
	!matches!(sign, 'O' | 'o' | 'X' | 'x') && digit_of_sign(sign).is_none() && !is_separator(sign)
}

/// A hyphen, a minus sign, or a dash of any length.
pub fn is_dash(sign: char) -> bool {
	matches!(
		sign,
		'-' | '\u{2010}'
			..='\u{2015}' | '\u{2212}' | '\u{2E3A}' | '\u{2E3B}' | '\u{FE58}' | '\u{FE63}'
	)
}

/// The commonest sign of a text that could stand for a blank.
pub fn own_sign(text: &str) -> Option<char> {
	let mut signs: Vec<char> = text.chars().filter(|&sign| could_be_a_blank(sign)).collect();
	signs.sort_unstable();
	let count = |sign: char| {
		signs.partition_point(|&other| other <= sign) - signs.partition_point(|&other| other < sign)
	};
	signs.iter().copied().max_by_key(|&sign| count(sign))
}

pub fn is_comment(text: &str) -> bool {
	let text = text.trim_start();
	text.starts_with('#') || text.starts_with("//")
}

/// Whether it has a control character that no text has.
pub fn is_binary(text: &str) -> bool {
	has_a_byte(text, |byte| matches!(byte, 0..=8 | 16..=25))
}

/// It never stops early, so it vectorises. That beats `contains` on a line that lacks the byte.
#[inline]
pub fn has_a_byte(text: &str, is_wanted: impl Fn(u8) -> bool) -> bool {
	let mut is_found = false;
	for byte in text.bytes() {
		is_found |= is_wanted(byte);
	}
	is_found
}
