//! The fast way to read a run among other columns. A line mostly has its columns just where the
//! line before had them.

use crate::input::line::marks;
use crate::input::line::runs::{grid_of, has_a_blank, has_a_foreign_end};
use crate::judge::grid::Grid;

/// In the text of a model, this stands for any letter, digit or dot.
const HOLE: u8 = 0;

pub struct Columns {
	/// The model line, with its line break.
	text: Vec<u8>,
	/// Where the puzzle starts, and where its solution does.
	puzzle: usize,
	solution: Option<usize>,
}

impl Columns {
	/// Makes a model of the last line of a text, if that has only plain columns and this grid.
	pub fn cut(text: &[u8], grid: &Grid) -> Option<Columns> {
		let line_break = text[..text.len() - 1].iter().rposition(|&byte| byte == b'\n')?;
		let mut line = &text[line_break + 1..];
		let mut model = Columns { text: Vec::with_capacity(line.len()), puzzle: 0, solution: None };
		for column in line.split_inclusive(|&byte| !fills_a_hole(byte)) {
			let (&separator, content) = column.split_last()?;
			match grid_of(content) {
				Some(run) if run == *grid => model.puzzle = model.text.len(),
				Some(_) if model.solution.is_none() => model.solution = Some(model.text.len()),
				None if content.len() < 81 => {}
				_ => return None,
			}
			if !b",;:| \t\r\n\"-".contains(&separator) {
				return None;
			}
			model.text.resize(model.text.len() + content.len(), HOLE);
			model.text.push(separator);
		}
		(model.read(&mut line)? == *grid).then_some(model)
	}

	/// Takes a line off the input, if it fits. The loop never stops early, so that it vectorises.
	pub fn read(&self, input: &mut &[u8]) -> Option<Grid> {
		let line = input.get(..self.text.len())?;
		let mut fits = true;
		for (&new, &old) in line.iter().zip(&self.text) {
			fits &= if old == HOLE { fills_a_hole(new) } else { new == old };
		}
		if !fits {
			return None;
		}
		let run_at = |start: usize| &line[start..start + 81];
		let puzzle = grid_of(run_at(self.puzzle))?;
		let is_a_plain_puzzle = has_a_blank(&puzzle)
			&& !has_a_foreign_end(run_at(self.puzzle))
			&& !marks::are_laid_out(&puzzle);
		let has_no_second_puzzle = self.solution.map_or(true, |start| are_all_clues(run_at(start)));
		if !is_a_plain_puzzle || !has_no_second_puzzle {
			return None;
		}
		*input = &input[line.len()..];
		Some(puzzle)
	}
}

fn fills_a_hole(byte: u8) -> bool {
	byte.is_ascii_alphanumeric() | (byte == b'.')
}

/// In a hole, only the two blanks come before the digit 1.
fn are_all_clues(run: &[u8]) -> bool {
	run.iter().copied().fold(u8::MAX, u8::min) >= b'1'
}
