//! Takes the input line by line, or by a fast path where one fits.

use super::fast::Pattern;
use super::fault::Checked;
use super::line::tokens;
use super::parsers::Parsers;
use super::text::{self, Lines};

#[derive(Default)]
pub struct Reader {
	lines: Lines,
	pub parsers: Parsers,
	/// How the last grid was written.
	pattern: Option<Pattern>,
}

impl Reader {
	pub fn feed(&mut self, chunk: &[u8]) -> Checked {
		let bytes = self.lines.decode(chunk);
		let mut rest = &bytes[..];
		while !rest.is_empty() && !self.parsers.grids.has_seen_enough() {
			if self.read_by_pattern(&mut rest)? || self.read_lines_of_a_list(&mut rest)? {
				continue;
			}
			let parsers = &mut self.parsers;
			if let Some(Some((grid, shape))) =
				self.lines.take(&mut rest, |text| parsers.read(text)).transpose()?
			{
				let read_so_far = &bytes[..bytes.len() - rest.len()];
				self.pattern = Pattern::cut(read_so_far, &grid, shape);
			}
		}
		Ok(())
	}

	/// A fast path. Tells whether it has read a grid.
	fn read_by_pattern(&mut self, rest: &mut &[u8]) -> Checked<bool> {
		let pattern = match &self.pattern {
			Some(pattern) if self.lines.is_between_lines() && self.parsers.awaits_a_grid() => {
				pattern
			}
			_ => return Ok(false),
		};
		let mut after = *rest;
		let (grid, shape, lines) = match pattern.read(&mut after) {
			Some(grid_shape_and_lines) => grid_shape_and_lines,
			None => return Ok(false),
		};
		*rest = after;
		self.parsers.add_grid(grid, shape, self.lines.count() + 1)?;
		self.lines.skip(lines);
		Ok(true)
	}

	/// A fast path: an indented list has many short lines. Tells whether it has read some at once.
	fn read_lines_of_a_list(&mut self, rest: &mut &[u8]) -> Checked<bool> {
		if !self.parsers.awaits_lines_of_a_list() || !self.lines.is_between_lines() {
			return Ok(false);
		}
		let lines = text::whole_ascii_lines(rest);
		if lines.is_empty() || tokens::is_binary(lines) {
			return Ok(false);
		}
		let mut unread = lines;
		let number = self.lines.count() + 1;
		let next_number = self.parsers.read_lines_of_a_list(&mut unread, number)?;
		self.lines.skip(next_number - number);
		*rest = &rest[lines.len() - unread.len()..];
		Ok(true)
	}

	pub fn finish(&mut self) -> Checked {
		self.feed(&[])?;
		let parsers = &mut self.parsers;
		self.lines.take_the_rest(|text| parsers.read(text)).transpose()?;
		self.parsers.finish(self.lines.count().max(1))
	}
}
