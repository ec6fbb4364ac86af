//! What the layouts `rows` and `scanf` share: cells that are *wrapped* over lines in any way.

use super::gaps::could_be_a_gap;
use super::total::{self, FirstCell};
use super::{rows, scanf};
use crate::input::fault::{at, Checked};
use crate::input::grids::{Grids, Model, Total};
use crate::input::line::causes::PENCIL_MARKS;
use crate::input::line::cells::Cell;
use crate::input::line::marks;
use crate::input::line::row::{Row, Style};
use crate::problems::rules::clash;

/// Cells wait for a line that ends with a grid, but no more of them than these.
const MOST_CELLS_HELD: usize = 81 * 2000;

#[derive(Default)]
pub struct Wrapped {
	lines: Vec<Row>,
	/// The number of their cells.
	held: usize,
}

impl Wrapped {
	pub fn rows(&self) -> &[Row] {
		&self.lines
	}

	pub fn add(&mut self, mut line: Row) -> Checked {
		if are_its_unsure_cells_blanks(&line, self.lines.is_empty()) {
			line.cells = line.digits().map(Cell::of_digit).collect();
		} else {
			line.drop_unsure_cells();
		}
		if marks::fill_a_line(&line) {
			return Err(at(line.number, format!("found several places a cell; {PENCIL_MARKS}")));
		}
		if line.width == 0 {
			return Ok(());
		}
		if matches!(self.lines.last(), Some(last) if last.shape != line.shape) {
			return Err(at(line.number, "a new layout; expected a row like the last"));
		}
		self.held += line.width;
		self.lines.push(line);
		Ok(())
	}

	/// Hands on the grids that are sure. `is_end` tells that no line will join these.
	pub fn release(&mut self, is_end: bool, grids: &mut Grids) -> Checked<Model> {
		if grids.total == Total::Unread && !self.lines.is_empty() {
			match total::read_wrapped(&self.lines, self.held, is_end, grids) {
				FirstCell::Unknown => return Ok(None),
				FirstCell::Cell => {}
				FirstCell::Total => self.drop_cells(1),
			}
		}
		match grids.announced() {
			None => rows::check_the_last_width(&self.lines)?,
			Some(total) if is_end => scanf::refuse_a_list_of_clues(&self.lines, total)?,
			Some(_) => {}
		}
		// Lines that only run on cast no doubt on the grids before the end.
		let can_end = is_end && (self.held % 81 == 0 || self.lines.iter().all(scanf::runs_on));
		if self.are_sure(grids)? || can_end {
			return self.hand_on(grids);
		}
		Ok(None)
	}

	fn are_sure(&self, grids: &Grids) -> Checked<bool> {
		let wanted = grids.wanted().saturating_mul(81);
		if self.held as u64 > wanted {
			scanf::check_a_surplus(&self.lines)?;
		} else if self.held > MOST_CELLS_HELD {
			scanf::check_a_long_wait(&self.lines)?;
		} else if (self.held as u64) < wanted {
			let ends_with_a_grid =
				self.held % 81 == 0 && !matches!(grids.total, Total::Doubtful(_));
			return Ok(ends_with_a_grid
				&& rows::are_sure(&self.lines)
				&& scanf::are_sure(&self.lines));
		}
		Ok(true)
	}

	fn hand_on(&mut self, grids: &mut Grids) -> Checked<Model> {
		rows::refuse_side_by_side(&self.lines, grids)?;
		if let Some(warning) = scanf::warning(&self.lines) {
			grids.warn(warning);
		}
		// Other widths may be in doubt next time, and no pattern would see that.
		let is_a_model = self.lines.iter().all(|line| matches!(line.width, 1 | 3 | 81));
		let mut model = None;
		for (grid, line) in rows::grids_of(&self.lines) {
			grids.add(grid, line.shape, line.number)?;
			model = is_a_model.then_some((grid, line.shape));
		}
		self.drop_cells(self.held / 81 * 81);
		if let (0, Some(line)) = (grids.wanted(), self.lines.first()) {
			grids.leave_over(self.held, line.number)?;
			self.drop_cells(self.held);
		}
		Ok(model)
	}

	/// Takes cells off the start of the lines.
	fn drop_cells(&mut self, mut count: usize) {
		self.held -= count;
		for line in &mut self.lines {
			count -= line.cells.drain(..count.min(line.cells.len())).count();
		}
		self.lines.retain(|line| !line.cells.is_empty());
	}
}

/// Empty fields are white space, unless the line is a whole grid of a sheet.
fn are_its_unsure_cells_blanks(line: &Row, starts_a_grid: bool) -> bool {
	let is_a_grid = starts_a_grid && line.width == 81 && !line.is_empty();
	match line.style {
		Style::Sign(_) => !could_be_a_gap(line),
		Style::Fields('\t') => {
			is_a_grid && !line.has_zeros() && clash(&line.digits().collect::<Vec<u8>>()).is_none()
		}
		_ => is_a_grid,
	}
}
