//! Reads a file under judgement: its symbols, whatever the white space, which it leaves to `Spacing`.

use super::{fault::Fault, spacing::Spacing, spacing::Strictness};
use crate::command::console::cell_name;
use crate::judge::grid::Grid;
use std::io::{BufReader, Bytes, Read};

pub struct Scanner<R> {
	bytes: Bytes<BufReader<R>>,
	next: Option<u8>,
	pub spacing: Spacing,
}

impl<R: Read> Scanner<R> {
	pub fn new(source: R, strictness: Strictness) -> Result<Scanner<R>, Fault> {
		let mut scanner =
			Scanner { bytes: BufReader::new(source).bytes(), next: None, spacing: Spacing::new(strictness) };
		scanner.advance()?;
		Ok(scanner)
	}

	fn advance(&mut self) -> Result<(), Fault> {
		if let Some(byte) = self.next {
			self.spacing.find(byte);
		}
		self.next = self.bytes.next().transpose().map_err(|error| Fault::Unusable(format!("reading: {error}")))?;
		Ok(())
	}

	/// The next byte that is not white space.
	pub fn peek(&mut self) -> Result<Option<u8>, Fault> {
		while self.next.map_or(false, |byte| byte.is_ascii_whitespace()) {
			self.advance()?;
		}
		Ok(self.next)
	}

	pub fn word(&mut self) -> Result<String, Fault> {
		let mut word = Vec::new();
		self.peek()?;
		while let Some(byte) = self.next.filter(|byte| !byte.is_ascii_whitespace() && word.len() < 24) {
			word.push(byte);
			self.advance()?;
		}
		Ok(String::from_utf8_lossy(&word).into_owned())
	}

	/// Reads as many words as a phrase has, which must be its own.
	pub fn phrase(&mut self, phrase: &str, name: &str) -> Result<(), Fault> {
		let due: Vec<&str> = phrase.split_whitespace().collect();
		let found = due.iter().map(|_| self.word()).collect::<Result<Vec<_>, _>>()?;
		let wrong =
			|| Fault::Wrong(format!("{name}: found {:?}; expected {:?}", found.join(" ").trim(), due.join(" ")));
		(found == due).then_some(()).ok_or_else(wrong)
	}

	/// A number in plain digits, with no sign and no leading zero.
	pub fn number(&mut self, what: &str) -> Result<u64, Fault> {
		let word = self.word()?;
		let number = word.parse::<u64>().ok().filter(|number| number.to_string() == word);
		number.ok_or_else(|| Fault::Wrong(format!("found {word:?}; expected {what}")))
	}

	/// The next 81 cells, and whether white space followed the first.
	pub fn grid(&mut self, name: &str, blank: u8) -> Result<(Grid, bool), Fault> {
		let (mut grid, mut is_spaced) = ([0; 81], false);
		for (cell, digit) in grid.iter_mut().enumerate() {
			is_spaced |= cell == 1 && self.next.map_or(true, |byte| byte.is_ascii_whitespace());
			match self.peek()? {
				Some(byte @ b'1'..=b'9') => *digit = byte - b'0',
				Some(byte) if byte == blank => {}
				other => {
					let (cell, found) = (cell_name(cell), super::spacing::describe(other));
					let or_blank =
						if blank == b'0' { String::new() } else { format!(" from 1 up, or {}", blank as char) };
					return Err(Fault::Wrong(format!("{name}, {cell}: found {found}; expected a digit{or_blank}")));
				}
			}
			self.advance()?;
		}
		Ok((grid, is_spaced))
	}

	/// Expects the end of the file. Only now is a slip in white space reported, as any wrong answer comes before it.
	pub fn finish(mut self, last: &str) -> Result<(), Fault> {
		if self.peek()?.is_some() {
			return Err(Fault::Wrong(format!("found {:?} after {last}; expected the end of the file", self.word()?)));
		}
		self.spacing.finish(last).map_or(Ok(()), |slip| Err(Fault::Presentation(slip)))
	}
}
