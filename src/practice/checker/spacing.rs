//! Compares a file's white space with what is due, piece by piece. CRLF is a line end like LF.

/// More bytes than any answer has. The rest of a longer stretch of white space is not kept.
const MOST_KEPT: usize = 1024;

#[derive(Clone, Copy, PartialEq)]
pub enum Strictness {
	Exact,
	/// White space at the end of a line or of the file does not count.
	Loose,
}

pub struct Spacing {
	strictness: Strictness,
	/// The bytes found since the last comparison: as they are, and without white space at the ends of lines.
	pub found: Vec<u8>,
	trimmed: Vec<u8>,
	due: Vec<u8>,
	/// Where the compared text ends.
	line: u64,
	column: u64,
	/// The first slip, and the first that counts even when loose.
	slip: Option<String>,
	grave_slip: Option<String>,
}

impl Spacing {
	pub fn new(strictness: Strictness) -> Spacing {
		let (found, trimmed, due) = Default::default();
		Spacing { strictness, found, trimmed, due, line: 1, column: 1, slip: None, grave_slip: None }
	}

	pub fn find(&mut self, byte: u8) {
		if byte == b'\n' {
			self.found.truncate(self.found.len() - usize::from(self.found.ends_with(b"\r")));
			let end = self.trimmed.iter().rposition(|byte| !b" \t\r".contains(byte));
			self.trimmed.truncate(end.map_or(0, |last| last + 1));
		}
		for kept in [&mut self.found, &mut self.trimmed] {
			if kept.len() < MOST_KEPT || !byte.is_ascii_whitespace() {
				kept.push(byte);
			}
		}
	}

	/// Compares the bytes just found with how their symbols are to be written. What ends the text is still to come.
	pub fn expect(&mut self, text: &[u8], name: &str) {
		self.due.extend(text);
		let end = self.due.iter().rposition(|byte| !byte.is_ascii_whitespace()).map_or(0, |last| last + 1);
		self.slip = self.slip.take().or_else(|| self.first_slip(&self.found, end, name));
		self.grave_slip = self.grave_slip.take().or_else(|| self.first_slip(&self.trimmed, end, name));
		(self.line, self.column) = self.place_after(end);
		self.found.clear();
		self.trimmed.clear();
		self.due.drain(..end);
	}

	fn first_slip(&self, found: &[u8], end: usize, name: &str) -> Option<String> {
		let due = Some(&self.due[..end]).filter(|&due| due != found)?;
		let same = found.iter().zip(due).take_while(|(found, due)| found == due).count();
		let (line, column) = self.place_after(same);
		let [found, due] = [found, due].map(|text| describe(text.get(same).copied()));
		Some(format!("{name}, line {line}, column {column}: found {found}; expected {due}"))
	}

	fn place_after(&self, bytes: usize) -> (u64, u64) {
		let step = |(line, column), byte: &u8| if *byte == b'\n' { (line + 1, 1) } else { (line, column + 1) };
		self.due[..bytes].iter().fold((self.line, self.column), step)
	}

	/// The slip to report, once only white space is left.
	pub fn finish(self, name: &str) -> Option<String> {
		let slip = self.slip.clone().or_else(|| self.first_slip(&self.found, self.due.len(), name));
		match (self.strictness, self.grave_slip) {
			(Strictness::Loose, grave_slip) => grave_slip,
			(Strictness::Exact, Some(_)) => slip,
			(Strictness::Exact, None) => Some(slip? + " (only at the ends of lines: LOOSE=1 or --loose accepts it)"),
		}
	}
}

pub fn describe(byte: Option<u8>) -> String {
	match byte {
		None => "the end of the file".into(),
		Some(b' ') => "a space".into(),
		Some(b'\n') => "a line break".into(),
		Some(byte) => format!("'{}'", byte.escape_ascii()),
	}
}
