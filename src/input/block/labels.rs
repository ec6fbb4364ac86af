//! Takes the numbers off numbered rows, as pandas and spreadsheets write them.
//!
//! One line cannot tell a row's number from a tenth cell. So lines are held until nine in sequence
//! are numbered in order.

use crate::input::line::row::Row;
use crate::input::line::splitting::row_of;
use crate::input::line::tokens::tokens;
use crate::input::text::Text;
use crate::input::Outcome;

/// After so many numbered rows of a sheet, a line that breaks the order is an error.
const SURELY_NUMBERED: usize = 3;

pub enum Step {
	/// The line is held, or is of no further use.
	Held,
	/// The rows of a grid, without their labels.
	Rows(Vec<Row>),
	/// It has no label, so neither have the lines that are held.
	NoLabel,
	/// It is a rule or an empty line, which may stand between numbered rows.
	Decoration,
}

struct Labelled {
	label: u64,
	row: Row,
	/// The whole line, in case that it has no label after all.
	text: String,
}

#[derive(Default)]
pub struct Labels {
	held: Vec<Labelled>,
	/// In a sheet of 81 columns, the grids that have come. They are numbered from 0.
	wide_rows: u64,
}

impl Labels {
	pub fn is_empty(&self) -> bool {
		self.held.is_empty()
	}

	/// After a T, a line of 82 cells is only a way to wrap them.
	pub fn take(&mut self, line: Text, grids_done: u64, may_have_a_total: bool) -> Step {
		let Text { text, number, .. } = line;
		if numbers_81_columns(text) {
			return Step::Held;
		}
		let (label, rest) = match split_label(text) {
			Some(split) => split,
			None if text.contains(char::is_alphanumeric) || text.contains(['.', '?', '_']) => {
				return Step::NoLabel
			}
			None => return Step::Decoration,
		};
		// Rows are numbered from 0 or from 1, in each grid or through the whole file.
		let is_in_order = self.held.last().map_or(label % 9 <= 1, |last| label == last.label + 1);
		let is_the_next_grid =
			label == self.wide_rows && label == grids_done && self.is_empty() && !may_have_a_total;
		if !is_in_order && !is_the_next_grid {
			return Step::NoLabel;
		}
		let row = Row { number, ..row_of(rest).unwrap_or_default() };
		// `0,5,3,0,0,7,0,0,0,` is a row with a separator at its end, not a label and a last blank.
		let is_only_the_last_empty =
			row.cells.iter().position(|cell| cell.is_unsure()).map(|at| at + 1) == Some(row.width);
		match row.width {
			_ if is_only_the_last_empty && self.is_empty() && self.wide_rows == 0 => Step::NoLabel,
			9 if self.held.len() < 8 => {
				self.held.push(Labelled { label, row, text: text.into() });
				Step::Held
			}
			9 => Step::Rows(self.held.drain(..).map(|held| held.row).chain(Some(row)).collect()),
			81 if is_the_next_grid => {
				self.wide_rows += 1;
				Step::Rows(vec![row])
			}
			_ => Step::NoLabel,
		}
	}

	/// Returns the lines that are held, as they were written.
	pub fn give_up(&mut self, may_have_a_total: bool) -> Outcome<Vec<(u64, String)>> {
		let rows = self.held.len();
		if rows >= SURELY_NUMBERED && self.held[0].text.contains([',', ';']) && !may_have_a_total {
			return Err(format!(
				"the sheet ends after {rows} numbered rows; expected nine, with nine cells each"
			));
		}
		Ok(self.held.drain(..).map(|held| (held.row.number, held.text)).collect())
	}
}

/// The number that opens a line, and the rest. The letters A to I count as 1 to 9.
fn split_label(text: &str) -> Option<(u64, &str)> {
	let from_the_label = text.trim_start_matches([' ', '|', '"']);
	let length = from_the_label.find(|sign: char| !sign.is_ascii_alphanumeric())?;
	let label = match from_the_label.as_bytes()[..length] {
		[letter @ b'A'..=b'I'] => u64::from(letter - b'A') + 1,
		// A number as long as a packed row is one.
		_ if length < 9 => from_the_label[..length].parse().ok()?,
		_ => return None,
	};
	let after_the_label = from_the_label[length..].trim_start_matches('"');
	let rest = after_the_label
		.strip_prefix([',', ';', '\t', ' '])
		.or(Some(after_the_label).filter(|rest| rest.starts_with('|')))?;
	Some((label, rest))
}

/// Whether the line is the header of a sheet with one grid in each row.
fn numbers_81_columns(text: &str) -> bool {
	let counts_from = |first: u64| tokens(text).map(str::parse).eq((first..first + 81).map(Ok));
	counts_from(0) || counts_from(1)
}
