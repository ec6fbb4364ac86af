//! Cuts chunks of input, of any size, into lines of text.

mod decoding;

use std::borrow::Cow;
use std::io::{BufRead, Read};

/// A longer line comes in pieces, so that memory stays small.
pub const LONGEST_PIECE: usize = 1 << 20;

/// A line, or a piece of a long one, without its line break.
#[derive(Clone, Copy)]
pub struct Text<'a> {
	pub text: &'a str,
	/// The line's number, from 1.
	pub number: u64,
	pub starts_its_line: bool,
	pub ends_its_line: bool,
}

impl Text<'_> {
	pub fn is_a_whole_line(&self) -> bool {
		self.starts_its_line && self.ends_its_line
	}
}

#[derive(Default)]
pub struct Lines {
	decoder: (Vec<u8>, Vec<u8>),
	/// The last chunk has ended with a CR, so an LF may still belong to it.
	is_after_cr: bool,
	/// The part of a line that has come and has not been handed on.
	unread: Vec<u8>,
	is_in_a_long_line: bool,
	/// The lines that have ended.
	count: u64,
}

impl Lines {
	/// Makes UTF-8 of a chunk, where every line ends with an LF. An empty chunk ends the input.
	pub fn decode<'a>(&mut self, chunk: &'a [u8]) -> Cow<'a, [u8]> {
		let mut bytes = decoding::decode(&mut self.decoder, chunk);
		if let Some(&last) = bytes.last() {
			if self.is_after_cr && bytes[0] == b'\n' {
				bytes.to_mut().remove(0);
			}
			self.is_after_cr = last == b'\r';
		}
		if has_a_lone_cr(&bytes) {
			let bytes = bytes.to_mut();
			for at in 0..bytes.len() {
				if bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n') {
					bytes[at] = b'\n';
				}
			}
		}
		bytes
	}

	pub fn count(&self) -> u64 {
		self.count
	}

	pub fn is_between_lines(&self) -> bool {
		self.unread.is_empty() && !self.is_in_a_long_line
	}

	/// Counts lines that were read in another way.
	pub fn skip(&mut self, lines: u64) {
		self.count += lines;
	}

	/// Takes bytes up to the end of a line. If a line or a piece is complete, it calls `read`.
	pub fn take<T>(&mut self, bytes: &mut &[u8], read: impl FnOnce(Text) -> T) -> Option<T> {
		let room = LONGEST_PIECE - self.unread.len();
		// Reading from a slice cannot fail.
		let _ = Read::take(bytes, room as u64).read_until(b'\n', &mut self.unread);
		if self.unread.ends_with(b"\n") {
			Some(self.hand_on(self.unread.len(), true, read))
		} else if self.unread.len() == LONGEST_PIECE {
			let last_separator = self.unread.iter().rposition(|byte| b", \t;".contains(byte));
			Some(self.hand_on(last_separator.map_or(LONGEST_PIECE, |at| at + 1), false, read))
		} else {
			None
		}
	}

	/// Calls `read` with the last line, if that has no line break.
	pub fn take_the_rest<T>(&mut self, read: impl FnOnce(Text) -> T) -> Option<T> {
		if self.is_between_lines() {
			return None;
		}
		Some(self.hand_on(self.unread.len(), true, read))
	}

	fn hand_on<T>(
		&mut self,
		length: usize,
		ends_its_line: bool,
		read: impl FnOnce(Text) -> T,
	) -> T {
		let bytes = &self.unread[..length];
		let text = match std::str::from_utf8(bytes) {
			Ok(text) if text.is_ascii() => Cow::from(text),
			_ => Cow::from(decoding::simplify(bytes)),
		};
		let outcome = read(Text {
			text: text.trim_end_matches(['\n', '\r']),
			number: self.count + 1,
			starts_its_line: !self.is_in_a_long_line,
			ends_its_line,
		});
		self.unread.drain(..length);
		self.is_in_a_long_line = !ends_its_line;
		self.count += u64::from(ends_its_line);
		outcome
	}
}

/// The next few whole lines, if they are ASCII and so need no decoding.
pub fn whole_ascii_lines(bytes: &[u8]) -> &str {
	const FEW_LINES: usize = 4096;
	let start = &bytes[..bytes.len().min(FEW_LINES)];
	let length = start.iter().rposition(|&byte| byte == b'\n').map_or(0, |last| last + 1);
	std::str::from_utf8(&bytes[..length]).ok().filter(|text| text.is_ascii()).unwrap_or_default()
}

/// Whether some CR has no LF after it. The loop never stops early, so that it vectorises.
fn has_a_lone_cr(bytes: &[u8]) -> bool {
	let mut is_found = bytes.ends_with(b"\r");
	for (&byte, &next) in bytes.iter().zip(bytes.get(1..).unwrap_or_default()) {
		is_found |= (byte == b'\r') & (next != b'\n');
	}
	is_found
}
