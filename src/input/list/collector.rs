//! Makes grids of the rows and the runs that are found in a list.

use crate::input::line::cells::Cell;
use crate::input::line::row::{numbers_the_columns, Row, Style};
use crate::input::line::runs::has_a_blank;
use crate::input::Outcome;
use crate::judge::grid::{Grid, Shape};

/// Cells wait for their list to close, but no more of them than these.
pub const MOST_CELLS_HELD: usize = 10 * 81;

pub enum Item {
	Grid {
		grid: Grid,
		shape: Shape,
		number: u64,
	},
	/// A row that is in no list of a whole grid.
	Row(Row),
	/// From this line on, values that may be a grid were left out.
	Skipped(u64),
}

#[derive(Default)]
pub struct Collector {
	pub items: Vec<Item>,
	/// The cells that wait for their list to close.
	held: Vec<u8>,
	/// For each grid of those cells, the line where it starts and its shape.
	starts: Vec<(u64, Shape)>,
	/// A solved run with a name may be only the solution of the puzzle before it or after it.
	last_puzzle: Option<Grid>,
	solved_run: Option<(Grid, u64)>,
}

impl Collector {
	#[inline]
	pub fn add_rows(&mut self, digits: impl Iterator<Item = u8>, shape: Shape, number: u64) {
		if self.held.len() >= MOST_CELLS_HELD {
			self.hand_on_whole_grids();
		}
		self.held.extend(digits);
		while 81 * self.starts.len() < self.held.len() {
			self.starts.push((number, shape));
		}
	}

	/// A run that is an element of a list is always a grid.
	pub fn add_run(&mut self, grid: Grid, is_named: bool, number: u64) -> Outcome {
		if self.held.len() % 81 != 0 {
			return Err(format!(
				"a one-line grid after {} cells; expected 81",
				self.held.len() % 81
			));
		}
		self.hand_on_whole_grids();
		if !is_named || has_a_blank(&grid) {
			self.hand_on(grid, Shape::OneLine, number);
		} else if !matches!(self.last_puzzle.take(), Some(puzzle) if solves(&grid, &puzzle)) {
			self.hand_on_the_solved_run();
			self.solved_run = Some((grid, number));
		}
		Ok(())
	}

	/// Drops the rows that are held, if all could be headers. Returns the number of their cells.
	pub fn drop_headers(&mut self) -> usize {
		if !self.held.chunks(9).all(|row| numbers_the_columns(row.iter().copied())) {
			return 0;
		}
		self.starts.clear();
		self.held.drain(..).count()
	}

	pub fn hand_on_whole_grids(&mut self) {
		let count = self.held.len() / 81;
		for index in 0..count {
			let mut grid = [0; 81];
			grid.copy_from_slice(&self.held[81 * index..][..81]);
			let (number, shape) = self.starts[index];
			self.hand_on(grid, shape, number);
		}
		self.held.drain(..81 * count);
		self.starts.drain(..count);
	}

	/// A puzzle and its solution stand in the same *record*, which is one element of a list.
	pub fn end_the_record(&mut self) {
		self.hand_on_the_solved_run();
		self.last_puzzle = None;
	}

	/// Hands on all that is held. Rows that make no whole grid may go on in the next list.
	pub fn end_the_list(&mut self) {
		self.hand_on_whole_grids();
		self.end_the_record();
		if let Some((number, shape)) = self.starts.pop() {
			for row in self.held.chunks(9) {
				let cells = row.iter().copied().map(Cell::of_digit).collect();
				self.items.push(Item::Row(Row { number, ..Row::new(cells, shape, Style::Plain) }));
			}
			self.held.clear();
		}
	}

	fn hand_on(&mut self, grid: Grid, shape: Shape, number: u64) {
		let is_a_puzzle = has_a_blank(&grid);
		if is_a_puzzle && matches!(self.solved_run, Some((solved, _)) if solves(&solved, &grid)) {
			self.solved_run = None;
		}
		self.hand_on_the_solved_run();
		self.last_puzzle = is_a_puzzle.then_some(grid);
		self.items.push(Item::Grid { grid, shape, number });
	}

	fn hand_on_the_solved_run(&mut self) {
		if let Some((grid, number)) = self.solved_run.take() {
			self.items.push(Item::Grid { grid, shape: Shape::OneLine, number });
		}
	}
}

fn solves(solution: &Grid, puzzle: &Grid) -> bool {
	puzzle.iter().zip(solution).all(|(&clue, &digit)| clue == 0 || clue == digit)
}
