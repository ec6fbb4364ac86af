//! Turns the signs of a grid into digits.

use super::cells::{Sign, BLANK, EMPTY};
use crate::puzzle::text::Alphabet;
use crate::puzzle::Size;

/// The digit that a sign is in an alphabet, or 0 for a blank.
pub fn digit_of(sign: Sign, alphabet: Alphabet, size: Size) -> Option<u8> {
	let digit = match sign {
		BLANK | EMPTY => return Some(0),
		1..=40 if alphabet.is_numbers() => Some(sign),
		0..=9 => alphabet.digit_of(b'0' + sign),
		_ => alphabet.digit_of(sign),
	};
	match digit.filter(|&digit| usize::from(digit) <= size.side()) {
		None if matches!(sign, 0 | b'x' | b'X') => Some(0),
		digit => digit,
	}
}

/// The first cell that does not fit an alphabet.
pub fn misfit(signs: &[Sign], alphabet: Alphabet, size: Size) -> Option<usize> {
	if let Some(cell) = signs.iter().position(|&sign| digit_of(sign, alphabet, size).is_none()) {
		return Some(cell);
	}
	// A blank that is written as a letter or as a digit is one only if the grid has no other kind.
	// Otherwise it is more likely a slip, or a digit of another alphabet.
	let places_of = |own: Sign| (0..signs.len()).filter(move |&cell| signs[cell] == own);
	let is_blank = |sign: Sign| digit_of(sign, alphabet, size) == Some(0);
	let has_a_usual_blank = signs.contains(&BLANK) || (size.side() > 9 && signs.contains(&EMPTY));
	for letter in [b'x', b'X'] {
		if is_blank(letter)
			&& (has_a_usual_blank || (signs.contains(&0) && is_blank(0)))
			&& signs.contains(&letter)
		{
			return places_of(letter).next();
		}
	}
	match is_blank(0) {
		true if has_a_usual_blank && size.side() > 9 && !alphabet.is_numbers() => {
			places_of(0).next()
		}
		true => None,
		false => places_of(0).nth(size.side() + 1),
	}
}

/// The alphabets that fit. Small and large letters are told apart only if the grid has letters.
pub fn fitting(signs: &[Sign], size: Size, is_packed: bool) -> Vec<Alphabet> {
	let has_small_letters = signs.iter().any(|&sign| sign.is_ascii_lowercase() && sign != b'x');
	let is_in_its_case = |alphabet: &Alphabet| alphabet.0.contains('a') == has_small_letters;
	let has_enough_signs = |alphabet: &Alphabet| match alphabet.is_numbers() {
		true => !is_packed,
		false => alphabet.0.len() >= size.side(),
	};
	let alphabets = Alphabet::ALL.iter().copied().filter(is_in_its_case).filter(has_enough_signs);
	alphabets.filter(|&alphabet| misfit(signs, alphabet, size).is_none()).collect()
}

/// How a sign was written.
pub fn shown(sign: Sign) -> String {
	if sign.is_ascii_alphabetic() {
		format!("{:?}", char::from(sign))
	} else {
		sign.to_string()
	}
}
