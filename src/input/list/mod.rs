//! Reads grids from lists by their structure. Line breaks, names and nesting do not matter.
//!
//! Whole rows are kept wherever they stand. When a list closes, the cells that were kept in it must
//! be a row, a band of three rows, or whole grids.

mod collector;
mod stretch;
mod tokens;
mod values;

pub use self::collector::Item;
use self::collector::{Collector, MOST_CELLS_HELD};
use self::stretch::Stretch;
use self::tokens::{Token, Tokenizer};
use self::values::Value;
use super::fault::{at, Checked};
use super::line::cells::Cell;
use super::text::Text;
use super::Outcome;
use crate::judge::grid::Shape;

const DEEPEST_NESTING: usize = 1000;

/// A key that names a cell is short, such as `0` or `A1`.
const LONGEST_KEY_OF_A_CELL: usize = 4;

/// No puzzle has fewer clues.
const FEWEST_CLUES: usize = 17;

const CELLS_UNDER_KEYS: &str = "found cells under keys; expected each row as a list";

/// A list, or an object with keys, that is open.
struct OpenList {
	/// The cells that had been kept when it opened.
	kept_before: usize,
	/// It has no key, and stands in another list.
	is_an_element: bool,
	/// It holds another list or a run, so its own values are no row.
	has_parts: bool,
	cells_under_short_keys: usize,
}

/// What has been found since the outermost list opened.
#[derive(Default)]
struct Found {
	kept_cells: usize,
	has_a_run: bool,
	cells_under_keys: usize,
}

#[derive(Default)]
pub struct Lists {
	tokenizer: Tokenizer,
	is_in_a_line: bool,
	/// The line that is being read.
	number: u64,
	open_lists: Vec<OpenList>,
	stretch: Stretch,
	/// The length of the last value, and that of the key which waits for its value.
	last_length: usize,
	key: Option<usize>,
	found: Found,
	/// The first line and the number of the values that were left out since cells were last kept.
	skipped: Option<(u64, usize)>,
	collector: Collector,
}

impl Lists {
	/// Whether the next text belongs to a list.
	pub fn is_open(&self) -> bool {
		self.is_in_a_line || !self.open_lists.is_empty()
	}

	pub fn take_items(&mut self) -> Vec<Item> {
		std::mem::take(&mut self.collector.items)
	}

	/// Reads a line, or a piece of one.
	pub fn read(&mut self, line: Text) -> Checked {
		self.number = line.number;
		self.is_in_a_line = !line.ends_its_line;
		let text = self.tokenizer.joined(line.text);
		let mut outcome = self.read_tokens(&mut &text[..]);
		if outcome.is_ok() && !self.is_open() {
			outcome = self.end_the_outermost_list();
		}
		outcome.map_err(|cause| at(line.number, cause))
	}

	/// Takes whole lines off the text while a list is open. Returns the number of the next line.
	pub fn read_lines(&mut self, text: &mut &str, number: u64) -> Checked<u64> {
		self.number = number;
		self.read_tokens(text).map_err(|cause| at(self.number, cause))?;
		Ok(self.number)
	}

	/// Closes the lists that the input has left open.
	pub fn finish(&mut self, last_line: u64) -> Checked {
		while !self.open_lists.is_empty() {
			self.close().map_err(|cause| at(last_line, cause))?;
		}
		Ok(())
	}

	fn read_tokens(&mut self, text: &mut &str) -> Outcome {
		while let Some(token) = self.tokenizer.next(text, !self.is_in_a_line)? {
			match token {
				Token::Open => self.open()?,
				Token::Close => self.close()?,
				Token::Row(row, line_ends) => self.take_row(&row, line_ends)?,
				Token::Cell(digit, text) => {
					self.take_value(Value::Cell(Cell::of_digit(digit)), text)?
				}
				Token::Value(text) => self.take_value(values::of(text)?, text)?,
				Token::Colon => {
					self.stretch.take_back_the_last();
					self.key = Some(self.last_length);
				}
				Token::LineEnd if self.open_lists.is_empty() => {
					self.end_the_outermost_list()?;
					self.number += 1;
					break;
				}
				Token::LineEnd => self.number += 1,
			}
		}
		Ok(())
	}

	/// It does what the row's brackets and cells would do one by one.
	#[inline]
	fn take_row(&mut self, row: &[u8; 9], line_ends: u64) -> Outcome {
		self.open()?;
		self.open_lists.pop();
		self.keep(row.iter().copied(), Shape::Spaced);
		self.number += line_ends;
		if self.open_lists.is_empty() {
			self.end_the_outermost_list()?;
		}
		Ok(())
	}

	#[inline]
	fn take_value(&mut self, value: Value, text: &str) -> Outcome {
		if self.stretch.cells() >= MOST_CELLS_HELD {
			// A stretch with no end in sight is cut, so that memory stays small.
			self.end_the_stretch(false)?;
		}
		self.stretch.mark();
		self.last_length = text.len();
		match (value, self.key.take()) {
			(Value::Run(grid), key) => {
				if let Some(list) = self.open_lists.last_mut() {
					list.has_parts = true;
				}
				self.found.has_a_run = true;
				self.skipped = None;
				let is_named = key.is_some() || self.open_lists.is_empty();
				self.collector.add_run(grid, is_named, self.number)?;
			}
			(Value::Cell(cell), None) => {
				self.stretch.dots.note(text);
				self.stretch.add_cells(&[cell], Shape::Spaced, self.number)
			}
			(Value::Rows(cells, shape), None) => self.stretch.add_cells(&cells, shape, self.number),
			(Value::Other, None) => self.stretch.add_other(text, self.number),
			(Value::Rows(cells, shape), Some(_)) if cells.len() % 81 == 0 => {
				self.keep(cells.iter().map(|cell| cell.digit()), shape)
			}
			(Value::Cell(_) | Value::Rows(..), Some(key)) => self.note_a_cell_under_a_key(key),
			(Value::Other, Some(_)) => {}
		}
		Ok(())
	}

	#[inline]
	fn keep(&mut self, rows: impl ExactSizeIterator<Item = u8>, shape: Shape) {
		self.found.kept_cells += rows.len();
		self.skipped = None;
		self.collector.add_rows(rows, shape, self.number);
	}

	fn note_a_cell_under_a_key(&mut self, key_length: usize) {
		self.found.cells_under_keys += 1;
		if let Some(list) = self.open_lists.last_mut() {
			list.cells_under_short_keys += usize::from(key_length <= LONGEST_KEY_OF_A_CELL);
		}
	}

	#[inline]
	fn open(&mut self) -> Outcome {
		self.end_the_stretch(false)?;
		let has_no_key = self.key.take().is_none();
		let mut is_an_element = false;
		if let Some(parent) = self.open_lists.last_mut() {
			is_an_element = has_no_key;
			if is_an_element && !parent.is_an_element && !parent.has_parts {
				// As pandas writes a sheet, lists that number its rows and columns come first.
				self.found.kept_cells -= self.collector.drop_headers();
				parent.kept_before = parent.kept_before.min(self.found.kept_cells);
			}
			parent.has_parts = true;
		}
		if self.open_lists.len() == DEEPEST_NESTING {
			return Err(format!("lists are nested over {DEEPEST_NESTING} deep"));
		}
		let kept_before = self.found.kept_cells;
		self.open_lists.push(OpenList {
			kept_before,
			is_an_element,
			has_parts: false,
			cells_under_short_keys: 0,
		});
		Ok(())
	}

	fn close(&mut self) -> Outcome {
		self.key = None;
		if let Some(list) = self.open_lists.pop() {
			self.end_the_stretch(list.is_an_element && !list.has_parts)?;
			self.check_and_hand_on(&list)?;
		}
		if self.open_lists.is_empty() {
			self.end_the_outermost_list()?;
		}
		Ok(())
	}

	/// For a list that has just closed.
	fn check_and_hand_on(&mut self, list: &OpenList) -> Outcome {
		if list.cells_under_short_keys >= 9 {
			return Err(CELLS_UNDER_KEYS.into());
		}
		let cells = self.found.kept_cells.saturating_sub(list.kept_before);
		let cells_of_an_open_grid = list.kept_before % 81;
		let is_part_of_a_grid =
			matches!(cells, 9 | 27) || (cells < 81 && self.open_lists.is_empty());
		if is_part_of_a_grid || (cells == 0 && cells_of_an_open_grid > 0) {
			return Ok(());
		} else if cells % 81 != 0 {
			return Err(format!("a list of {} rows; expected nine for each grid", cells / 9));
		} else if cells_of_an_open_grid > 0 {
			return Err(format!("a whole grid after {cells_of_an_open_grid} cells; expected 81"));
		}
		self.collector.hand_on_whole_grids();
		if list.is_an_element {
			self.collector.end_the_record();
		}
		Ok(())
	}

	#[inline]
	fn end_the_stretch(&mut self, is_a_row_due: bool) -> Outcome {
		if self.stretch.values() > 0 {
			let (number, shape) = self.stretch.start();
			let rows = self.stretch.rows(is_a_row_due)?;
			if !rows.is_empty() {
				self.found.kept_cells += rows.len();
				self.skipped = None;
				self.collector.add_rows(rows.iter().map(|cell| cell.digit()), shape, number);
			} else if self.stretch.could_be_of_a_grid() {
				let (first_line, values) = self.skipped.get_or_insert((number, 0));
				*values += self.stretch.values();
				if *values >= 81 {
					self.collector.items.push(Item::Skipped(*first_line));
					self.skipped = None;
				}
			}
		}
		self.stretch.clear();
		Ok(())
	}

	fn end_the_outermost_list(&mut self) -> Outcome {
		self.end_the_stretch(false)?;
		self.collector.end_the_list();
		self.key = None;
		let found = std::mem::take(&mut self.found);
		if found.kept_cells == 0 && !found.has_a_run && found.cells_under_keys >= FEWEST_CLUES {
			return Err(CELLS_UNDER_KEYS.into());
		}
		Ok(())
	}
}
