//! Reads the symbols of a file under judgement. It leaves the white space to `Spacing`.

use super::fault::Fault;
use super::spacing::{describe, Spacing};
use crate::judge::grid::Shape;
use crate::practice::rules::sign_of;
use crate::problems::rules::cell_name;
use crate::problems::sites::Strictness;
use std::io::{self, BufReader, Bytes, Cursor, Read};

const BYTE_ORDER_MARK: &[u8] = "\u{FEFF}".as_bytes();

/// No right word is as long, and a message need not show more of a wrong one.
const LONGEST_WORD: usize = 24;

pub struct Scanner<'a> {
	bytes: Bytes<BufReader<Box<dyn Read + 'a>>>,
	next: Option<u8>,
	pub spacing: Spacing,
	/// The bytes before `next`.
	pub offset: u64,
}

impl<'a> Scanner<'a> {
	pub fn new(source: impl Read + 'a, strictness: Strictness) -> Result<Self, Fault> {
		let bytes = BufReader::new(Box::new(source) as Box<dyn Read>).bytes();
		let mut scanner =
			Scanner { bytes, next: None, spacing: Spacing::new(strictness), offset: 0 };
		scanner.advance()?;
		Ok(scanner)
	}

	/// For a program's output, where a byte-order mark at the start does not count.
	pub fn of_output(mut source: impl Read + 'a, strictness: Strictness) -> Result<Self, Fault> {
		let mut start = Vec::new();
		let length = BYTE_ORDER_MARK.len() as u64;
		source.by_ref().take(length).read_to_end(&mut start).map_err(unreadable)?;
		let offset = if start == BYTE_ORDER_MARK { length } else { 0 };
		start.drain(..offset as usize);
		Ok(Scanner { offset, ..Scanner::new(Cursor::new(start).chain(source), strictness)? })
	}

	fn advance(&mut self) -> Result<(), Fault> {
		if let Some(byte) = self.next {
			self.spacing.find(byte);
			self.offset += 1;
		}
		self.next = self.bytes.next().transpose().map_err(unreadable)?;
		Ok(())
	}

	fn is_at_white_space(&self) -> bool {
		matches!(self.next, Some(byte) if byte.is_ascii_whitespace())
	}

	/// The next byte that is not white space.
	pub fn peek(&mut self) -> Result<Option<u8>, Fault> {
		while self.is_at_white_space() {
			self.advance()?;
		}
		Ok(self.next)
	}

	pub fn word(&mut self) -> Result<String, Fault> {
		let mut word = Vec::new();
		self.peek()?;
		while let Some(byte) = self.next {
			if byte.is_ascii_whitespace() || word.len() == LONGEST_WORD {
				break;
			}
			word.push(byte);
			self.advance()?;
		}
		Ok(String::from_utf8_lossy(&word).into_owned())
	}

	/// Reads as many words as the phrase has. They must be the phrase's.
	pub fn phrase(&mut self, phrase: &str, name: &str) -> Result<(), Fault> {
		let due: Vec<&str> = phrase.split_whitespace().collect();
		let mut found = Vec::new();
		for _ in &due {
			found.push(self.word()?);
		}
		if found.iter().zip(&due).any(|(found, due)| !self.spacing.is_same_word(found, due)) {
			let (found, due) = (found.join(" "), due.join(" "));
			return Err(Fault::Wrong(format!(
				"{name}: found {:?}; expected {due:?}",
				found.trim()
			)));
		}
		Ok(())
	}

	/// Whether the next word starts as the phrase does.
	pub fn is_before(&mut self, phrase: &str) -> Result<bool, Fault> {
		let next = self.peek()?.map(|byte| char::from(byte).to_string());
		Ok(next
			.zip(phrase.get(..1))
			.map_or(false, |(next, due)| self.spacing.is_same_word(&next, due)))
	}

	/// A number in plain digits, with no sign and no leading zero.
	pub fn number(&mut self, what: &str) -> Result<u64, Fault> {
		let word = self.word()?;
		match word.parse::<u64>() {
			Ok(number) if number.to_string() == word => Ok(number),
			_ => Err(Fault::Wrong(format!("found {word:?}; expected {what}"))),
		}
	}

	/// The next grid. Its shape is spaced if white space follows the first, or else packed.
	pub fn grid(&mut self, name: &str, side: usize, blank: u8) -> Result<(Vec<u8>, Shape), Fault> {
		let first_sign = sign_of(1, side).as_bytes()[0];
		let signs = first_sign..first_sign + side as u8;
		let mut grid = vec![0; side * side];
		let mut shape = Shape::Packed;
		for (cell, digit) in grid.iter_mut().enumerate() {
			if cell == 1 && self.is_at_white_space() {
				shape = Shape::Spaced;
			}
			match self.peek()? {
				Some(byte) if signs.contains(&byte) => *digit = byte - first_sign + 1,
				Some(byte) if byte == blank => {}
				other => return Err(not_a_cell(name, cell, side, other, blank)),
			}
			self.advance()?;
		}
		Ok((grid, shape))
	}

	/// Expects the end of the file. A slip in white space is told only now, because a wrong answer
	/// anywhere in the file is the worse verdict.
	pub fn finish(mut self, last: &str) -> Result<(), Fault> {
		if self.peek()?.is_some() {
			let word = self.word()?;
			return Err(Fault::Wrong(format!(
				"found {word:?} after {last}; expected the end of the file"
			)));
		}
		match self.spacing.finish(last) {
			Some(slip) => Err(Fault::Presentation(slip)),
			None => Ok(()),
		}
	}
}

fn not_a_cell(name: &str, cell: usize, side: usize, found: Option<u8>, blank: u8) -> Fault {
	let expected = match (side, blank) {
		(9, b'0') => "a digit".into(),
		(9, _) => format!("a digit from 1 up, or {}", char::from(blank)),
		_ => format!("{} to {}", sign_of(1, side), sign_of(side as u8, side)),
	};
	Fault::Wrong(format!(
		"{name}, {}: found {}; expected {expected}",
		cell_name(cell, side),
		describe(found)
	))
}

fn unreadable(error: io::Error) -> Fault {
	Fault::Unusable(format!("reading: {error}"))
}
