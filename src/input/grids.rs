//! The grids that have been read, and how they stand to T.

use super::fault::{at, Checked};
use crate::judge::grid::{Case, Grid, Shape};

/// Cells that are left over are counted up to here, so that an endless input ends.
const MOST_LEFT_OVER: usize = 1_000_000;

/// Cases that wait for their answers.
#[derive(Default)]
pub struct Batch {
	pub cases: Vec<Case>,
	/// The line where each starts.
	lines: Vec<u64>,
}

impl Batch {
	pub fn cases_and_lines(&self) -> impl Iterator<Item = (&Case, u64)> {
		self.cases.iter().zip(self.lines.iter().copied())
	}

	/// Takes out the first cases, so many at most.
	pub fn take_first(&mut self, most: usize) -> Batch {
		let size = most.min(self.cases.len());
		Batch {
			cases: self.cases.drain(..size).collect(),
			lines: self.lines.drain(..size).collect(),
		}
	}
}

/// What is known of T, the number of grids. `block/total` decides it.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Total {
	/// A number could still be T.
	#[default]
	Unread,
	/// It has shared its line with cells. It may be a damaged row's cell, so all grids must come.
	Doubtful(u64),
	Given(u64),
	Absent,
}

/// A grid that has just been read, if the next may be read by the pattern of its text.
pub type Model = Option<(Grid, Shape)>;

#[derive(Default)]
pub struct Grids {
	batch: Batch,
	pub is_one_expected: bool,
	pub drops_titles: bool,
	pub total: Total,
	done: u64,
	/// The title for the next grid.
	title: String,
	first_doubt: Option<String>,
	left_over: Option<LeftOver>,
}

/// The cells after the last grid.
#[derive(Clone, Copy)]
struct LeftOver {
	line: u64,
	cells: usize,
	starts_with_a_lone_number: bool,
}

impl Grids {
	pub fn announced(&self) -> Option<u64> {
		match self.total {
			Total::Doubtful(total) | Total::Given(total) => Some(total),
			Total::Unread | Total::Absent => None,
		}
	}

	pub fn done(&self) -> u64 {
		self.done
	}

	/// The grids that must still come. Without a T there is no end to them.
	pub fn wanted(&self) -> u64 {
		self.announced().map_or(u64::MAX, |total| total - self.done)
	}

	pub fn title(&self) -> &str {
		&self.title
	}

	pub fn set_title(&mut self, title: &str) {
		self.title.clear();
		self.title += title;
	}

	pub fn add(&mut self, grid: Grid, shape: Shape, line: u64) -> Checked {
		if self.wanted() == 0 || (self.is_one_expected && self.done > 0) {
			return self.leave_over(81, line);
		}
		self.done += 1;
		self.total = self.announced().map_or(Total::Absent, Total::Given);
		let title = if self.drops_titles { String::new() } else { self.title.clone() };
		self.title.clear();
		self.batch.cases.push(Case {
			grid,
			number: self.done,
			shape,
			title,
			after_total: self.total != Total::Absent,
		});
		self.batch.lines.push(line);
		Ok(())
	}

	/// Takes note of cells that come after the last grid.
	pub fn leave_over(&mut self, cells: usize, line: u64) -> Checked {
		if cells == 0 {
			return Ok(());
		}
		if self.is_one_expected {
			return Err(at(line, "a second grid; expected one"));
		}
		let first = LeftOver { line, cells: 0, starts_with_a_lone_number: false };
		self.left_over.get_or_insert(first).cells += cells;
		Ok(())
	}

	/// For a line after the last grid that holds only a number. If it is the first such line, it
	/// may be a T. If it is the second, each cell more likely has a line to itself.
	pub fn leave_a_number_over(&mut self, line: u64) {
		if let Some(left_over) = self.left_over.as_mut().filter(|left_over| left_over.cells <= 2) {
			left_over.starts_with_a_lone_number = left_over.line == line;
		}
	}

	pub fn has_seen_enough(&self) -> bool {
		matches!(self.left_over, Some(LeftOver { cells: MOST_LEFT_OVER.., .. }))
	}

	/// Takes note of a doubt about a grid that is answered all the same. Only the first is told.
	pub fn warn(&mut self, warning: impl ToString) {
		self.first_doubt.get_or_insert_with(|| warning.to_string());
	}

	pub fn first_doubt(&self) -> Option<&str> {
		self.first_doubt.as_deref()
	}

	pub fn warning_of_cells_left_over(&self) -> Option<String> {
		let LeftOver { line, cells, starts_with_a_lone_number } = self.left_over?;
		let count = if self.has_seen_enough() {
			format!("{MOST_LEFT_OVER} or more")
		} else {
			cells.to_string()
		};
		let guess = if starts_with_a_lone_number && cells > 81 {
			"this may be a second T, of another input"
		} else {
			"a row may be doubled"
		};
		Some(format!("line {line}: {count} cells are left over, and were not answered; {guess}"))
	}

	/// The cases that have come since the last call, if there are any.
	pub fn take_batch(&mut self) -> Option<Batch> {
		let length = self.batch.cases.len();
		if length == 0 {
			return None;
		}
		// The next batch is likely to be as long, and growing to that would copy it several times.
		let room = length.next_power_of_two();
		let empty = Batch { cases: Vec::with_capacity(room), lines: Vec::with_capacity(room) };
		Some(std::mem::replace(&mut self.batch, empty))
	}
}
