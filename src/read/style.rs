//! The questions that one line cannot answer, and the answers that each may have.

use super::cells::{Row, BLANK, EMPTY};
use super::line::size_of_a_grid;
use super::margins::side_of;
use crate::puzzle::{Size, NINE};

/// One way to read an input. A field is `None` until its question has come up.
#[derive(Clone, Copy, Default)]
pub struct Style {
	pub opening: Option<Opening>,
	/// Whether a first row that counts up is a header.
	pub has_a_header: Option<bool>,
	pub hollow: Option<Hollow>,
	pub lines: Option<Lines>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Opening {
	pub has_total: bool,
	/// Whether cells are read with no regard to lines, as `scanf` would read them.
	pub is_wrapped: bool,
}

/// What a *hollow* row is, such as `,,,,,,,,` or `---------`.
#[derive(Clone, Copy, PartialEq)]
pub enum Hollow {
	/// One stands after every grid. Any others are blanks.
	GapAfterEachGrid,
	/// None is a row. They stand only between bands and grids.
	Decoration,
	Blanks,
}

/// What the lines of one length hold.
#[derive(Clone, Copy)]
pub struct Lines {
	pub length: usize,
	pub size: Size,
	/// The rows on each line.
	pub rows: usize,
}

/// The ways to read the first row. One that is as long as a row, or as whole grids, holds no T.
pub fn openings(row: &Row, size: Size) -> Vec<Opening> {
	let is_cells = row.len() == size.side() || row.len() % size.cells() == 0;
	let starts_with_a_cell = row.word_length == 1 && !is_cells;
	let may_have_total = row.number.is_some()
		&& (row.is_one_number() || row.starts_with_no_cell || starts_with_a_cell);
	let may_be_a_row = (4..=10).contains(&row.len())
		|| Size::with_side(row.len()).or(size_of_a_grid(row.len())).is_some();
	let ways = [
		(false, false, !row.is_one_number() || may_be_a_row),
		(true, false, may_have_total),
		(true, true, may_have_total),
		(false, true, row.len() == 1 || row.is_cut),
	];
	ways.iter()
		.filter(|way| way.2)
		.map(|&(has_total, is_wrapped, _)| Opening { has_total, is_wrapped })
		.collect()
}

/// The number of labels, if the row counts up from 0, 1 or A. It may have an empty corner.
pub fn labels_of(signs: &[u8]) -> Option<usize> {
	let labels = signs.strip_prefix(&[EMPTY]).unwrap_or(signs);
	let labels = labels.strip_suffix(&[EMPTY]).unwrap_or(labels);
	let counts_up = labels.windows(2).all(|pair| pair[0] + 1 == pair[1]);
	let is_a_header = matches!(labels.first(), Some(0 | 1 | b'A')) && counts_up;
	Some(labels.len()).filter(|&count| is_a_header && Size::with_side(count).is_some())
}

/// A line may be one row, a whole grid, or several rows of the usual size.
pub fn meanings_of(line: &Row, given: Option<Size>) -> Vec<Lines> {
	let length = line.len();
	let of_side = |side: usize| given.filter(|size| size.side() == side).or(Size::with_side(side));
	// A separator may follow the last cell.
	let lengths = [length, length - usize::from(line.signs.ends_with(&[EMPTY]))];
	let mut meanings = Vec::new();
	if let Some(size) = side_of(line, given.map(Size::side)).and_then(of_side) {
		meanings.push(Lines { length, size, rows: 1 });
	}
	// Beside written blanks, the last column of a 9x9 sheet may still be empty.
	if length == 9 && given.is_none() && meanings.iter().all(|lines: &Lines| lines.size != NINE) {
		meanings.push(Lines { length, size: NINE, rows: 1 });
	}
	// A full row and a separator look like a longer row with one blank.
	let is_a_full_row = lengths[1] < length
		&& !line.has_an_empty_field()
		&& meanings.iter().all(|lines: &Lines| lines.size.side() == length);
	if let Some(size) = of_side(lengths[1]).filter(|_| is_a_full_row) {
		meanings.push(Lines { length, size, rows: 1 });
	}
	let cells = if line.ends_with_a_separator() { &lengths[1..] } else { &lengths[..] };
	if let Some(size) = cells.iter().find_map(|&cells| of_side(size_of_a_grid(cells)?.side())) {
		meanings.push(Lines { length, size, rows: size.side() });
	}
	let usual = given.unwrap_or(NINE);
	let is_several_rows = |cells: &&usize| {
		**cells > usual.side() && **cells % usual.side() == 0 && **cells != usual.cells()
	};
	let has_good_words = [1, usual.box_columns(), usual.side()].contains(&line.word_length);
	if let Some(cells) = lengths.iter().find(is_several_rows).filter(|_| has_good_words) {
		meanings.push(Lines { length, size: usual, rows: cells / usual.side() });
	}
	let can_hold_it = |lines: &Lines| {
		let is_too_large = |&sign: &u8| {
			usize::from(sign) > lines.size.side() && ![BLANK, EMPTY, b'x', b'X'].contains(&sign)
		};
		lines.size.side() > 9 || !line.signs.iter().any(is_too_large)
	};
	let is_as_given = |lines: &Lines| Some(lines.size) == given;
	for test in [&is_as_given as &dyn Fn(&Lines) -> bool, &can_hold_it] {
		if meanings.iter().any(test) {
			meanings.retain(test);
		}
	}
	meanings
}
