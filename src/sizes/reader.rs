//! A strict reader for 4x4 and 16x16 grids, and for a problem that mixes sizes.
//!
//! T may come first. Every other line is whole rows of one grid, a drawn rule, a comment or empty.

use super::signs::{alphabets_of, Alphabet, Sign};
use super::Case;
use crate::input::text::{Lines, Text};
use crate::input::Outcome;
use crate::judge::grid::{is_cell, read_chunk, Shape};
use crate::problems::rules::side_of;
use std::io::Read;

/// No line of a grid is as long.
const LONGEST_LINE: usize = 1 << 16;

/// A grid before its alphabet is known.
struct Written {
	signs: Vec<Sign>,
	line: u64,
	shape: Shape,
}

/// All that an input holds. After a fault, the cases before it are there.
pub struct Reading {
	pub cases: Vec<Case>,
	/// It tells that the signs fit more than one alphabet.
	pub doubt: Option<String>,
	/// It tells that text follows the T grids.
	pub left_over: Option<String>,
	pub outcome: Outcome,
}

pub struct Reader<'a> {
	/// If there are several, a line before each grid has the side of its boxes.
	sides: &'a [usize],
	side: Option<usize>,
	lines: Lines,
	pub total: Option<usize>,
	grids: Vec<Written>,
	/// The signs of the grid that is not whole yet.
	open: Written,
	/// The rows that have been read, and those of them that are not all blanks.
	pub rows: usize,
	pub rows_with_clues: usize,
	/// Whether all the rows could be wrapped cells of 9x9 grids.
	pub has_only_cells_of_nine: bool,
	left_over: Option<u64>,
	pub outcome: Outcome,
}

pub fn read(mut source: impl Read, sides: &[usize]) -> Reading {
	let (mut reader, mut buffer) = (Reader::new(sides), vec![0; LONGEST_LINE]);
	while reader.outcome.is_ok() && reader.left_over.is_none() {
		match read_chunk(&mut source, &mut buffer) {
			Ok([]) => break,
			Ok(chunk) => reader.feed(chunk),
			Err(error) => reader.outcome = Err(error.to_string()),
		}
	}
	reader.end();
	reader.into_reading()
}

impl<'a> Reader<'a> {
	pub fn new(sides: &'a [usize]) -> Self {
		Reader {
			sides,
			side: (sides.len() == 1).then(|| sides[0]),
			lines: Lines::default(),
			total: None,
			grids: Vec::new(),
			open: Written { signs: Vec::new(), line: 0, shape: Shape::Spaced },
			rows: 0,
			rows_with_clues: 0,
			has_only_cells_of_nine: true,
			left_over: None,
			outcome: Ok(()),
		}
	}

	pub fn has_text_left_over(&self) -> bool {
		self.left_over.is_some()
	}

	/// Whether the 9x9 reader could take the first word for T.
	pub fn may_start_with_a_total(&self) -> bool {
		let first_sign = self.grids.first().unwrap_or(&self.open).signs.first();
		self.total.is_some() || matches!(first_sign, Some(Sign::Number(1..)))
	}

	pub fn feed(&mut self, chunk: &[u8]) {
		let mut lines = std::mem::take(&mut self.lines);
		let bytes = lines.decode(chunk);
		let mut rest = &bytes[..];
		while !rest.is_empty() && self.outcome.is_ok() {
			lines.take(&mut rest, |text| self.take(text));
		}
		self.lines = lines;
	}

	/// For the end of the input.
	pub fn end(&mut self) {
		self.feed(&[]);
		let mut lines = std::mem::take(&mut self.lines);
		if self.outcome.is_ok() {
			lines.take_the_rest(|text| self.take(text));
		}
		let awaits_a_grid = self.sides.len() > 1 && self.side.is_some();
		let is_short = self.grids.len() < self.total.unwrap_or(1) || !self.open.signs.is_empty();
		if self.outcome.is_ok() && (is_short || awaits_a_grid) {
			let (line, grid) = (lines.count().max(1), self.grids.len() + 1);
			self.outcome = Err(format!("line {line}: the input ends before grid {grid} does"));
		}
	}

	fn take(&mut self, line: Text) {
		let reading = if line.text.len() < LONGEST_LINE {
			self.read_line(line)
		} else {
			Err("a very long line; expected one grid a line at most".into())
		};
		self.outcome = reading.map_err(|cause| format!("line {}: {cause}", line.number));
	}

	fn read_line(&mut self, line: Text) -> Outcome {
		let text = line.text.split('#').next().unwrap_or_default();
		let mut words = words_of(text, self.side.unwrap_or(0));
		if words.is_empty() || is_a_rule(text) {
			return Ok(());
		}
		if self.total == Some(self.grids.len()) {
			self.left_over.get_or_insert(line.number);
			return Ok(());
		}
		let side = match self.side {
			Some(side) => side,
			None => return self.read_the_side(&words),
		};
		if self.rows == 0 && self.total.is_none() && self.sides.len() == 1 {
			self.total = total_of(&words, side);
			words.drain(..usize::from(self.total.is_some()));
		}
		if words.is_empty() {
			return Ok(());
		}
		self.read_rows(&words, side, line.number)
	}

	fn read_the_side(&mut self, words: &[&str]) -> Outcome {
		let is_it = |side: &usize| words == [side_of(*side).to_string()];
		self.side = self.sides.iter().copied().find(is_it);
		self.side.map(drop).ok_or(format!("found {:.20?}; expected the side of a box", words[0]))
	}

	fn read_rows(&mut self, words: &[&str], side: usize, line: u64) -> Outcome {
		let is_packed = side > 1 && is_packed(words, side);
		let start = self.open.signs.len();
		for word in words {
			let sign_of = |text: &[u8]| Sign::of(text, side).ok_or_else(|| not_a_cell(word, side));
			if is_packed {
				for byte in word.bytes() {
					self.open.signs.push(sign_of(&[byte])?);
				}
			} else {
				self.open.signs.push(sign_of(word.as_bytes())?);
			}
		}
		let (width, cells) = (self.open.signs.len() - start, self.open.signs.len());
		let has_a_word_a_row = is_packed && words.iter().all(|word| word.len() == side);
		let is_whole_rows = width == side || width == side * side || has_a_word_a_row;
		if !is_whole_rows || cells > side * side {
			return Err(format!("a row of {width} cells; expected {side}"));
		}
		if start == 0 {
			self.open.line = line;
			self.open.shape = match is_packed {
				true if words[0].len() > side => Shape::OneLine,
				true => Shape::Packed,
				false => Shape::Spaced,
			};
		}
		self.rows += width / side;
		// To the 9x9 reader, a line with no clue may be a rule, and a first word may be T.
		let has_a_clue = |row: &&[Sign]| row.iter().any(|&sign| sign != Sign::Blank);
		let rows_with_clues = self.open.signs[start..].chunks(side).filter(has_a_clue).count();
		let is_of_nine = |word: &&str| word.len() <= 1 && word.bytes().all(is_cell);
		let may_be_a_total = self.rows == 1 && words.len() == 1 && words[0].parse::<u32>().is_ok();
		self.rows_with_clues += rows_with_clues;
		self.has_only_cells_of_nine &=
			rows_with_clues == 0 || may_be_a_total || words.iter().all(is_of_nine);
		if cells == side * side {
			let signs = std::mem::replace(&mut self.open.signs, Vec::with_capacity(cells));
			self.grids.push(Written { signs, ..self.open });
			self.side = self.side.filter(|_| self.sides.len() == 1);
		}
		Ok(())
	}

	/// Gives each grid its alphabet. Where its own signs leave a doubt, the other grids decide.
	pub fn into_reading(self) -> Reading {
		let left_over = self.left_over.map(|line| format!("line {line}: text after the last grid"));
		let mut reading =
			Reading { cases: Vec::new(), doubt: None, left_over, outcome: self.outcome };
		let fitting: Vec<Vec<Alphabet>> = self.grids.iter().map(Written::alphabets).collect();
		let known = fitting.iter().find(|alphabets| alphabets.len() == 1).map(|sure| sure[0]);
		for ((number, grid), alphabets) in (1..).zip(&self.grids).zip(&fitting) {
			let alphabet = match (known.filter(|known| alphabets.contains(known)), &alphabets[..]) {
				(Some(alphabet), _) | (None, &[alphabet]) => alphabet,
				(None, &[first, second, ..]) => {
					let (line, one, other) = (grid.line, first.name(), second.name());
					let doubt =
						format!("the alphabet may be {one}, or {other}; the first was taken");
					reading.doubt.get_or_insert(format!("line {line}: {doubt}"));
					first
				}
				(None, &[]) => {
					reading.outcome = Err(format!("line {}: {NO_ALPHABET}", grid.line));
					break;
				}
			};
			reading.cases.push(Case {
				grid: grid.signs.iter().filter_map(|&sign| alphabet.digit_of(sign)).collect(),
				number,
				line: grid.line,
				shape: grid.shape,
				alphabet,
				title: String::new(),
				after_total: self.total.is_some(),
			});
		}
		reading
	}
}

const NO_ALPHABET: &str = "the grid's signs fit no alphabet; expected 1 to 16, A to P, \
	1 to 9 with A to G, or 0 to F, and one kind of blank";

impl Written {
	fn alphabets(&self) -> Vec<Alphabet> {
		if self.signs.len() < 256 {
			return vec![Alphabet::Numbers];
		}
		let mut alphabets = alphabets_of(&self.signs);
		alphabets.retain(|&alphabet| alphabet != Alphabet::Numbers || self.shape == Shape::Spaced);
		alphabets
	}
}

/// A line with a field for each cell, as a spreadsheet has, may leave fields empty.
pub fn words_of(text: &str, side: usize) -> Vec<&str> {
	let is_a_separator = |sign: char| {
		sign.is_ascii_whitespace()
			|| matches!(sign, ',' | ';' | '|' | '"' | '\'' | '[' | ']' | '{' | '}' | '\x1a')
	};
	let words: Vec<&str> = text.split(is_a_separator).filter(|word| !word.is_empty()).collect();
	let is_short = words.len() < side && words.iter().all(|word| word.len() <= 2);
	match [',', ';', '\t'].iter().find(|&&sign| is_short && text.matches(sign).count() + 1 == side)
	{
		Some(&sign) if side > 1 => {
			text.split(sign).map(|field| field.trim_matches(is_a_separator)).collect()
		}
		_ => words,
	}
}

/// A line of dashes alone is a row of blanks, so a rule needs another sign.
fn is_a_rule(text: &str) -> bool {
	let is_drawn = text.contains(['+', '=']) || (text.contains("---") && text.contains('|'));
	is_drawn && text.chars().all(|sign| "+-=|: ".contains(sign))
}

/// Whether each word is the cells of one box in a row, of a row, or of a grid.
fn is_packed(words: &[&str], side: usize) -> bool {
	let has_several_signs = |word: &&str| word.len() > 2 || (side < 16 && word.len() == 2);
	words.iter().all(has_several_signs)
}

/// T stands alone, or before packed cells. A number as long as a packed row is that row.
fn total_of(words: &[&str], side: usize) -> Option<usize> {
	let is_in_its_place = match words.get(1) {
		None => words[0].len() < side.min(9),
		Some(next) => words[0].len() < side && next.len() >= side,
	};
	words[0].parse().ok().filter(|_| is_in_its_place)
}

fn not_a_cell(word: &str, side: usize) -> String {
	let signs =
		if side == 16 { "1 to 16, A to P or 0 to F".into() } else { format!("1 to {side}") };
	format!("found {:?}; expected {signs}, or a dot for a blank", format!("{word:.20}"))
}
