//! The alphabets of a grid's digits, and which one an input uses.

/// A cell as it is written. Only the alphabet tells its digit.
#[derive(Clone, Copy, PartialEq)]
pub enum Sign {
	/// An empty field, or a sign such as `.` that is always a blank.
	Blank,
	/// The number 0 is a blank too, unless the alphabet is `Hexadecimal`.
	Number(u8),
	Letter(u8),
}

impl Sign {
	/// The sign, if some alphabet of a grid with this side has it.
	#[inline]
	pub fn of(word: &[u8], side: usize) -> Option<Sign> {
		let sign = match *word {
			[] | [b'.' | b'-' | b'*' | b'_' | b'?'] => Sign::Blank,
			[digit @ b'0'..=b'9'] => Sign::Number(digit - b'0'),
			[tens @ (b'0' | b'1'), units @ b'0'..=b'9'] if side == 16 => {
				Sign::Number(10 * (tens - b'0') + (units - b'0'))
			}
			[letter @ (b'A'..=b'P' | b'a'..=b'p')] if side == 16 => Sign::Letter(letter),
			_ => return None,
		};
		(!matches!(sign, Sign::Number(number) if usize::from(number) > side)).then_some(sign)
	}
}

/// Its letters start with this one, which is `A` or `a`.
type FirstLetter = u8;

#[derive(Clone, Copy, PartialEq)]
pub enum Alphabet {
	Letters(FirstLetter),
	Numbers,
	DigitsAndLetters(FirstLetter),
	Hexadecimal(FirstLetter),
}

impl Alphabet {
	pub fn of_the_judges(side: usize) -> Alphabet {
		if side == 16 {
			Alphabet::Letters(b'A')
		} else {
			Alphabet::Numbers
		}
	}

	/// The alphabets of 16x16 grids, the most usual first. Their letters are like this one.
	pub fn all(is_lower_case: bool) -> [Alphabet; 4] {
		let first = if is_lower_case { b'a' } else { b'A' };
		[
			Alphabet::Letters(first),
			Alphabet::Numbers,
			Alphabet::DigitsAndLetters(first),
			Alphabet::Hexadecimal(first),
		]
	}

	pub fn name(self) -> &'static str {
		match self {
			Alphabet::Letters(_) => "A to P",
			Alphabet::Numbers => "1 to 16",
			Alphabet::DigitsAndLetters(_) => "1 to 9 with A to G",
			Alphabet::Hexadecimal(_) => "0 to F",
		}
	}

	/// The digit of a sign, from 1 up, or 0 for a blank. It is `None` if the alphabet lacks the
	/// sign.
	#[inline]
	pub fn digit_of(self, sign: Sign) -> Option<u8> {
		let place = |letter: u8| letter.to_ascii_uppercase() - b'A';
		let digit = match (self, sign) {
			(Alphabet::Hexadecimal(_), Sign::Number(number @ 0..=9)) => number + 1,
			(_, Sign::Blank | Sign::Number(0)) => 0,
			(Alphabet::Numbers, Sign::Number(number)) => number,
			(Alphabet::DigitsAndLetters(_), Sign::Number(number @ 1..=9)) => number,
			(Alphabet::Letters(_), Sign::Letter(letter)) => place(letter) + 1,
			(Alphabet::DigitsAndLetters(_), Sign::Letter(letter)) => place(letter) + 10,
			(Alphabet::Hexadecimal(_), Sign::Letter(letter)) => place(letter) + 11,
			_ => return None,
		};
		(digit <= 16).then_some(digit)
	}

	/// Adds the sign of a digit from 1 up to the text.
	#[inline]
	pub fn write(self, text: &mut String, digit: u8) {
		let sign = match self {
			Alphabet::Letters(first) => first + digit - 1,
			Alphabet::DigitsAndLetters(first) if digit > 9 => first + digit - 10,
			Alphabet::Hexadecimal(first) if digit > 10 => first + digit - 11,
			Alphabet::Hexadecimal(_) => b'0' + digit - 1,
			Alphabet::Numbers if digit > 9 => {
				text.push('1');
				b'0' + digit - 10
			}
			Alphabet::Numbers | Alphabet::DigitsAndLetters(_) => b'0' + digit,
		};
		text.push(sign.into());
	}
}

/// The alphabets that have all the signs of a 16x16 grid. A 0 is a digit where the grid has another
/// blank, or where it is a solved grid of 0 to F.
pub fn alphabets_of(signs: &[Sign]) -> Vec<Alphabet> {
	let zeros = signs.iter().filter(|&&sign| sign == Sign::Number(0)).count();
	let has_other_blanks = signs.contains(&Sign::Blank);
	let is_lower_case = signs.iter().any(|sign| matches!(sign, Sign::Letter(b'a'..)));
	let mut alphabets = Alphabet::all(is_lower_case).to_vec();
	alphabets.retain(|alphabet| signs.iter().all(|&sign| alphabet.digit_of(sign).is_some()));
	let may_be_hexadecimal = matches!(alphabets.last(), Some(Alphabet::Hexadecimal(_)));
	if zeros > 0 {
		let is_zero_a_digit = has_other_blanks || (zeros == 16 && may_be_hexadecimal);
		alphabets
			.retain(|alphabet| matches!(alphabet, Alphabet::Hexadecimal(_)) == is_zero_a_digit);
	}
	alphabets
}
