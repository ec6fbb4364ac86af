//! Tells what a word or a string in a list stands for.

use crate::input::line::cells::{cell, Cell};
use crate::input::line::splitting::row_of;
use crate::input::line::tokens::is_letter;
use crate::input::line::{marks, runs};
use crate::input::Outcome;
use crate::judge::grid::{digit_of, is_cell, Grid, Shape};

pub enum Value {
	Cell(Cell),
	/// One or more whole rows in one string.
	Rows(Vec<Cell>, Shape),
	/// A grid of 81 cells in a run.
	Run(Grid),
	/// A name, a rating or the like.
	Other,
}

/// An error tells that the value is a damaged run.
pub fn of(text: &str) -> Outcome<Value> {
	if let Some(cell) = cell(if text == " " { "" } else { text }) {
		return Ok(Value::Cell(cell));
	}
	if let Some(grid) = runs::grid_of(text.as_bytes()).filter(|grid| !marks::are_laid_out(grid)) {
		return Ok(Value::Run(grid));
	}
	if text.len() == 9 && text.bytes().all(is_cell) {
		return Ok(Value::Rows(
			text.bytes().map(digit_of).map(Cell::of_digit).collect(),
			Shape::Packed,
		));
	}
	let is_only_words =
		text.starts_with(is_letter) && !text.contains(|sign: char| sign.is_ascii_digit());
	if text.len() < 9 || is_only_words {
		return Ok(Value::Other);
	}
	let text = &text.replace("\\n", " ").replace("\\r", " ");
	// A run may also stand in a link, or have its own sign for a blank.
	let mut grids = runs::puzzles(text)?;
	if grids.is_empty() {
		grids = runs::puzzles_with_own_sign(text)?;
	}
	if let Some(&grid) = grids.first() {
		return Ok(Value::Run(grid));
	}
	Ok(match row_of(text) {
		Ok(row) if row.width > 0 && row.width % 9 == 0 => {
			Value::Rows(row.digits().map(Cell::of_digit).collect(), row.shape)
		}
		_ => Value::Other,
	})
}
