//! Decides which of a sheet's empty rows are rows of blanks, and which are *gaps* between grids.
//! A row like `1,2,3,4,5,6,7,8,9` is in the same doubt: it may be a header.

use super::evidence::{flaw, IMPROPER};
use crate::input::fault::{at, Fault};
use crate::input::line::row::{Row, Style};
use crate::judge::grid::Grid;
use std::ops::Range;

pub const ADVICE: &str = "write 0 for each blank";

/// A *span* is the rows that a grid takes up: nine, or eleven with a gap after each third row.
const SPAN_WITH_GAPS: usize = 11;

/// Before a proper grid, leaving out a header costs less than an improper grid, and so only breaks
/// ties. Before another grid it costs more, or a sheet could get rid of a grid by shifting its
/// rows.
const COST_OF_A_HEADER: u64 = 1;
const COST_OF_A_DOUBTFUL_HEADER: u64 = IMPROPER + 1;

/// The best way to cut some rows into whole grids and gaps.
pub struct Reading {
	pub spans: Vec<Range<usize>>,
	pub flaws: u64,
	/// Another way is as good.
	pub is_tied: bool,
}

/// The first step of the best reading from some row on.
#[derive(Clone, Copy)]
struct Step {
	/// It is 1 for a gap or a header.
	rows: usize,
	cost: u64,
	/// The costs of this step and of all after it.
	flaws: u64,
	is_tied: bool,
}

/// Nobody draws a rule with letters, so a row of `x` is a row of blanks.
pub fn could_be_a_gap(row: &Row) -> bool {
	row.is_empty() && !matches!(row.style, Style::Sign(sign) if sign.is_alphabetic())
}

pub fn has_gaps_between_bands(rows: &[Row]) -> bool {
	could_be_a_gap(&rows[3]) && could_be_a_gap(&rows[7])
}

/// The nine rows of a span that are not gaps.
pub fn rows_of(span: &[Row]) -> impl Iterator<Item = &Row> {
	(0..9).map(
		move |row| if span.len() == SPAN_WITH_GAPS { &span[row + row / 3] } else { &span[row] },
	)
}

pub fn grid_of(span: &[Row]) -> Grid {
	let mut grid = [0; 81];
	for (cells, row) in grid.chunks_mut(9).zip(rows_of(span)) {
		for (cell, digit) in cells.iter_mut().zip(row.digits()) {
			*cell = digit;
		}
	}
	grid
}

/// The error for two readings that are equally good.
pub fn tie(rows: &[Row]) -> Fault {
	let row = rows.iter().find(|row| row.is_empty()).unwrap_or(&rows[0]);
	at(row.number, format!("an empty row may be blanks or a gap, and both make sense; {ADVICE}"))
}

/// Where the grids that are `wanted` leave no room for a gap, every row counts.
pub fn read(rows: &[Row], wanted: u64) -> Option<Reading> {
	if wanted.checked_mul(9) != Some(rows.len() as u64) {
		return best_reading(rows);
	}
	let flaws = rows.chunks(9).map(|span| flaw(&grid_of(span))).sum();
	let spans = (0..rows.len()).step_by(9).map(|start| start..start + 9).collect();
	Some(Reading { spans, flaws, is_tied: false })
}

/// Works from the last row back, so that every way is weighed without listing them all.
fn best_reading(rows: &[Row]) -> Option<Reading> {
	let mut best_from = vec![None; rows.len() + 1];
	best_from[rows.len()] = Some(Step { rows: 0, cost: 0, flaws: 0, is_tied: false });
	for start in (0..rows.len()).rev() {
		for &length in &[1, 9, SPAN_WITH_GAPS] {
			if let Some(Some(next)) = best_from.get(start + length).copied() {
				if let Some(cost) = cost_of(&rows[start..start + length], next) {
					let step = Step {
						rows: length,
						cost,
						flaws: cost + next.flaws,
						is_tied: next.is_tied,
					};
					best_from[start] = Some(better_of(best_from[start], step));
				}
			}
		}
	}
	let Step { flaws, is_tied, .. } = best_from[0]?;
	let mut spans = Vec::new();
	let mut start = 0;
	while start < rows.len() {
		let length = best_from[start]?.rows;
		if length > 1 {
			spans.push(start..start + length);
		}
		start += length;
	}
	Some(Reading { spans, flaws, is_tied })
}

/// The flaw of taking some rows as one step before `next`. It is `None` if they cannot be one.
fn cost_of(rows: &[Row], next: Step) -> Option<u64> {
	match rows {
		[row] if could_be_a_gap(row) => Some(0),
		[row] if !row.could_be_a_header() || next.rows <= 1 => None,
		[_] => Some(if next.cost == 0 { COST_OF_A_HEADER } else { COST_OF_A_DOUBTFUL_HEADER }),
		_ if rows.iter().all(Row::is_empty) => None,
		_ if rows.len() == SPAN_WITH_GAPS && !has_gaps_between_bands(rows) => None,
		_ => Some(flaw(&grid_of(rows))),
	}
}

fn better_of(old: Option<Step>, new: Step) -> Step {
	match old {
		Some(old) if old.flaws < new.flaws => old,
		Some(old) if old.flaws == new.flaws => Step { is_tied: true, ..old },
		_ => new,
	}
}
