//! Reads a file under judgement: its symbols, whatever the white space, and apart from them its first slip in layout.

use super::check::Fault;
use super::{rules::cell_name, Grid};
use std::io::{BufReader, Bytes, Read};

/// More bytes than any answer has. The rest of a longer stretch of white space is not kept.
const MOST_KEPT: usize = 1024;

pub struct Scanner<R> {
	bytes: Bytes<BufReader<R>>,
	next: Option<u8>,
	/// The bytes read since the last comparison, and those due since then.
	found: Vec<u8>,
	due: Vec<u8>,
	/// Where the compared text ends.
	line: u64,
	column: u64,
	slip: Option<String>,
}

impl<R: Read> Scanner<R> {
	pub fn new(source: R) -> Result<Scanner<R>, Fault> {
		let bytes = BufReader::new(source).bytes();
		let mut scanner = Scanner { bytes, next: None, found: vec![], due: vec![], line: 1, column: 1, slip: None };
		scanner.advance()?;
		Ok(scanner)
	}

	fn advance(&mut self) -> Result<(), Fault> {
		if self.found.len() < MOST_KEPT {
			self.found.extend(self.next);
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

	/// A number in plain digits, with no sign and no leading zero.
	pub fn number(&mut self, what: &str) -> Result<u64, Fault> {
		let word = self.word()?;
		let number = word.parse::<u64>().ok().filter(|number| number.to_string() == word);
		number.ok_or_else(|| Fault::Wrong(format!("found {word:?}; expected {what}")))
	}

	/// The next 81 digits, and whether white space followed the first.
	pub fn grid(&mut self, name: &str) -> Result<(Grid, bool), Fault> {
		let (mut grid, mut is_spaced) = ([0; 81], false);
		for (cell, digit) in grid.iter_mut().enumerate() {
			is_spaced |= cell == 1 && !self.next.map_or(false, |byte| byte.is_ascii_digit());
			match self.peek()? {
				Some(byte @ b'0'..=b'9') => *digit = byte - b'0',
				other => {
					let (cell, found) = (cell_name(cell), describe(other));
					return Err(Fault::Wrong(format!("{name}, {cell}: found {found}; expected a digit")));
				}
			}
			self.advance()?;
		}
		Ok((grid, is_spaced))
	}

	/// Compares the bytes just read with how their symbols are to be written.
	pub fn expect(&mut self, text: &[u8], name: &str) {
		self.due.extend(text);
		let end = self.due.iter().rposition(|byte| !byte.is_ascii_whitespace()).map_or(0, |last| last + 1);
		self.compare(end, name);
	}

	fn compare(&mut self, end: usize, name: &str) {
		let due = &self.due[..end];
		let same = self.found.iter().zip(due).take_while(|(found, due)| found == due).count();
		for &byte in &due[..same] {
			(self.line, self.column) = if byte == b'\n' { (self.line + 1, 1) } else { (self.line, self.column + 1) };
		}
		if self.slip.is_none() && self.found != due {
			let [found, due] = [&self.found[..], due].map(|text| describe(text.get(same).copied()));
			let (line, column) = (self.line, self.column);
			self.slip = Some(format!("{name}, line {line}, column {column}: found {found}; expected {due}"));
		}
		self.found.clear();
		self.due.drain(..end);
	}

	/// Expects the end of the file. Only now is a slip reported, as any wrong answer comes before it.
	pub fn finish(mut self, last: &str) -> Result<(), Fault> {
		if self.peek()?.is_some() {
			return Err(Fault::Wrong(format!("found {:?} after {last}; expected the end of the file", self.word()?)));
		}
		self.compare(self.due.len(), last);
		self.slip.map_or(Ok(()), |slip| Err(Fault::Presentation(slip)))
	}
}

fn describe(byte: Option<u8>) -> String {
	match byte {
		None => "the end of the file".into(),
		Some(b' ') => "a space".into(),
		Some(b'\n') => "a line break".into(),
		Some(byte) => format!("'{}'", byte.escape_ascii()),
	}
}
