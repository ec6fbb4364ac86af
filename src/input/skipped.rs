//! Counts what is skipped as titles and comments, so that no grid is lost in silence.
//!
//! It knows no layout. It only asks whether the skipped lines hold about as many cells as a grid,
//! or the start of a run.

use super::fault::{at, Fault};
use super::line::cells::{cell, could_be_a_blank, digit_of_sign};
use super::line::runs::is_damaged;
use super::line::tokens::{is_comment, is_separator, tokens};

/// One row may be too damaged to be counted.
const FEWEST_CELLS: usize = 8 * 9;
const FEWEST_CLUES: usize = 9;

/// A date with its time has fewer digits than this.
const SHORTEST_CUT_RUN: usize = 16;

#[derive(Default)]
pub struct Skipped {
	pub warning: Option<Fault>,
	/// The line of the first row that was skipped since cells were last read, and their cells.
	first_line: u64,
	cells: Vec<u8>,
	has_hashes: bool,
	/// The separators that stood before the last run in its line.
	before_a_run: String,
	/// The line of the last title, if it ends with cells just where that run began.
	cut_run: Option<u64>,
}

impl Skipped {
	pub fn note_cells_that_are_read(&mut self) {
		self.cells.clear();
		self.cut_run = None;
	}

	pub fn note_a_run(&mut self, text: &str) {
		let run = text.split_inclusive(is_separator).position(|word| word.len() >= 81);
		self.before_a_run.clear();
		self.before_a_run.extend(text.matches(is_separator).take(run.unwrap_or(0)));
	}

	pub fn note_a_title(&mut self, text: &str, number: u64) {
		if !is_comment(text) {
			self.look_for_a_run(text, number);
		}
		let cells = rows_in(text);
		if self.cells.is_empty() {
			(self.first_line, self.has_hashes) = (number, text.contains('#'));
		}
		self.cells.extend(cells);
		if self.cells.len() >= FEWEST_CELLS {
			let clues = self.cells.iter().filter(|&&digit| digit != 0).count();
			// A grid with no blank is most likely a solution that is noted beside its puzzle.
			if (FEWEST_CLUES..self.cells.len()).contains(&clues) {
				let why = if self.has_hashes {
					"# starts a comment, and is no blank"
				} else {
					"a line with a word is a title"
				};
				self.warn(
					self.first_line,
					&format!("lines that may hold a grid were skipped; {why}"),
				);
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

	pub fn finish(&mut self) {
		if let Some(number) = self.cut_run {
			self.warn_of_a_cut_run(number);
		}
	}

	fn look_for_a_run(&mut self, text: &str, number: u64) {
		if tokens(text)
			.any(|token| token.len() >= SHORTEST_CUT_RUN && is_damaged(token, SHORTEST_CUT_RUN))
		{
			self.warn_of_a_cut_run(number);
		}
		let before = text.trim_end_matches(|sign| digit_of_sign(sign).is_some());
		let is_in_its_place = before.ends_with(is_separator)
			&& before.chars().filter(|&sign| is_separator(sign)).eq(self.before_a_run.chars());
		self.cut_run = (is_in_its_place && before.len() < text.len()).then_some(number);
	}

	fn warn_of_a_cut_run(&mut self, number: u64) {
		self.warn(number, "what may be a run with too few cells was skipped; expected 81");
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
		let signs = word.chars().map(|sign| {
			digit_of_sign(sign).or((sign == '#' || could_be_a_blank(sign)).then_some(0))
		});
		let is_repeated = || {
			words[place.saturating_sub(8)..].iter().take(17).filter(|other| *other == word).count()
				> 1
		};
		if let Some(cell) = cell(word) {
			digits.push(cell.digit());
		} else if matches!(word.chars().count(), 1 | 3 | 9)
			&& signs.clone().all(|digit| digit.is_some())
		{
			digits.extend(signs.flatten());
		} else if is_repeated() {
			// It may be a spelling of a blank that the table lacks.
			digits.push(0);
		} else {
			longest = std::cmp::max_by_key(longest, std::mem::take(&mut digits), Vec::len);
		}
	}
	longest = std::cmp::max_by_key(longest, digits, Vec::len);
	// What is too much at the start is a label, or the mark of a comment.
	longest.split_off(longest.len() % 9)
}
