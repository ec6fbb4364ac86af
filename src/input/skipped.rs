//! Counts what is skipped as titles and comments, so that no grid is lost in silence.
//!
//! It knows no layout. It only asks whether the skipped lines hold about as many cells as a grid,
//! or the start of a run.

use super::fault::{at, Fault};
use super::line::cells::{cell, could_be_a_blank, digit_of_sign};
use super::line::runs::is_damaged;
use super::line::tokens::{is_comment, is_separator, tokens};
use crate::judge::grid::is_cell;
use std::mem::take;

/// One row may be too damaged to be counted.
const FEWEST_CELLS: usize = 8 * 9;
const FEWEST_CLUES: usize = 9;

/// A date with its time has fewer digits than this.
const SHORTEST_CUT_RUN: usize = 16;

const CUT_RUN: &str = "what may be a run with too few cells was skipped; expected 81";
const HASHES: &str = "# starts a comment, and is no blank";
const WORDS: &str = "a line with a word is a title";

#[derive(Default)]
pub struct Skipped {
	pub warning: Option<Fault>,
	/// The titles that are not counted yet, and their lines. Most are too short to hold a grid.
	titles: String,
	numbers: Vec<u64>,
	/// The cells that were skipped since cells were last read, the line of the first, and the
	/// reason.
	cells: Vec<u8>,
	start: (u64, &'static str),
	/// The last line that had a run, and the line of the last title since.
	line_of_a_run: String,
	last_title: Option<u64>,
}

impl Skipped {
	pub fn note_cells_that_are_read(&mut self) {
		self.titles.clear();
		self.numbers.clear();
		self.cells.clear();
		self.last_title = None;
	}

	pub fn note_a_run(&mut self, text: &str) {
		text.clone_into(&mut self.line_of_a_run);
	}

	pub fn note_a_title(&mut self, text: &str, number: u64) {
		let is_cut = |token: &str| is_damaged(token, SHORTEST_CUT_RUN);
		let cells = text.bytes().map(|byte| usize::from(is_cell(byte))).sum::<usize>();
		if cells >= SHORTEST_CUT_RUN && !is_comment(text) && tokens(text).any(is_cut) {
			self.warn(number, CUT_RUN);
		}
		self.last_title = Some(number);
		self.titles += text;
		self.titles.push('\n');
		self.numbers.push(number);
		if self.cells.len() + self.titles.len() >= FEWEST_CELLS {
			let (titles, numbers) = (take(&mut self.titles), take(&mut self.numbers));
			for (title, number) in titles.lines().zip(numbers) {
				self.count(title, number);
			}
		}
	}

	fn count(&mut self, title: &str, number: u64) {
		if self.cells.is_empty() {
			self.start = (number, if title.contains('#') { HASHES } else { WORDS });
		}
		self.cells.extend(rows_in(title));
		if self.cells.len() >= FEWEST_CELLS {
			let clues = self.cells.iter().filter(|&&digit| digit != 0).count();
			// A grid with no blank is most likely a solution that is noted beside its puzzle.
			if (FEWEST_CLUES..self.cells.len()).contains(&clues) {
				let (line, reason) = self.start;
				self.warn(line, &format!("lines that may hold a grid were skipped; {reason}"));
			}
			self.cells.clear();
		}
	}

	pub fn note_values_of_a_list(&mut self, number: u64) {
		self.warn(
			number,
			"a list that may hold a grid was skipped; expected a digit for each cell",
		);
	}

	/// The input may have been cut just after the start of a run. Then its last line ends with
	/// cells, after the same separators that stood before the last run.
	pub fn finish(&mut self, last_title: &str) {
		let before = last_title.trim_end_matches(|sign| digit_of_sign(sign).is_some());
		let run =
			self.line_of_a_run.split_inclusive(is_separator).position(|word| word.len() >= 81);
		let separators = self.line_of_a_run.matches(is_separator).take(run.unwrap_or(0));
		let is_in_its_place =
			before.ends_with(is_separator) && before.matches(is_separator).eq(separators);
		let is_cut = is_in_its_place && before.len() < last_title.len() && !is_comment(before);
		if let (Some(number), true) = (self.last_title, is_cut) {
			self.warn(number, CUT_RUN);
		}
	}

	fn warn(&mut self, number: u64, cause: &str) {
		self.warning.get_or_insert_with(|| at(number, cause));
	}
}

/// The digits of the longest sequence of words that may be cells, cut down to whole rows.
fn rows_in(text: &str) -> Vec<u8> {
	let parts_words = |sign: char| is_separator(sign) && !could_be_a_blank(sign);
	let words: Vec<&str> = text.split(parts_words).filter(|word| !word.is_empty()).collect();
	let mut longest = Vec::new();
	let mut digits = Vec::new();
	for (place, word) in words.iter().enumerate() {
		if let Some(cell) = cell(word) {
			digits.push(cell.digit());
		} else if let Some(packed) = packed_digits(word) {
			digits.extend(packed);
		} else if is_repeated_nearby(&words, place) {
			// It may be a spelling of a blank that the table lacks.
			digits.push(0);
		} else {
			longest = std::cmp::max_by_key(longest, take(&mut digits), Vec::len);
		}
	}
	longest = std::cmp::max_by_key(longest, digits, Vec::len);
	// What is too much at the start is a label, or the mark of a comment.
	longest.split_off(longest.len() % 9)
}

/// The digits of a word that is as long as a cell, a triad or a row. Here `#` may be a blank too.
fn packed_digits(word: &str) -> Option<Vec<u8>> {
	if !matches!(word.chars().count(), 1 | 3 | 9) {
		return None;
	}
	let digit_of = |sign: char| {
		if sign == '#' || could_be_a_blank(sign) {
			Some(0)
		} else {
			digit_of_sign(sign)
		}
	};
	word.chars().map(digit_of).collect()
}

/// Whether the word at this place stands once more, so near that both could be in one row.
fn is_repeated_nearby(words: &[&str], place: usize) -> bool {
	const OTHER_CELLS_OF_A_ROW: usize = 8;
	let from_the_first = &words[place.saturating_sub(OTHER_CELLS_OF_A_ROW)..];
	let nearby = from_the_first.iter().take(2 * OTHER_CELLS_OF_A_ROW + 1);
	nearby.filter(|&&other| other == words[place]).count() > 1
}
