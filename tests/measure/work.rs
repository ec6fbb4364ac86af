//! Counts the search's work in sweeps, which unlike time is the same on every machine and back end.

use crate::nine::{rules, text};
use std::cell::Cell;
use std::ops::ControlFlow;
use sudoku::judge::board::Branch;
use sudoku::judge::grid::{Grid, Shape};
use sudoku::judge::lanes::{BackEnd, Sets};
use sudoku::judge::plain::Plain;
use sudoku::judge::search::Goal;
use sudoku::judge::solve_with;
use sudoku::kit::random::Random;

/// Far beyond any bound: a search that gets here is reported instead of waited for.
const GIVE_UP: u64 = 1_000_000;
/// Eleven on the way in, and eleven on the way out.
const TILES_A_SWEEP: u64 = 22;

/// The plain back end, with its transpositions counted.
#[derive(Clone, Copy)]
struct Counted<'a> {
	tiles: &'a Cell<u64>,
	grid: &'a Grid,
}

impl BackEnd for Counted<'_> {
	type Vector = u16;

	const PARTS: usize = Plain::PARTS;

	#[inline(always)]
	fn load(self, sets: &Sets, part: usize) -> u16 {
		Plain.load(sets, part)
	}

	fn empty_lanes(self, sets: Sets) -> u16 {
		Plain.empty_lanes(sets)
	}

	fn transpose(self, rows: &[Sets]) -> [Sets; 8] {
		self.tiles.set(self.tiles.get() + 1);
		let is_hopeless = self.tiles.get() > GIVE_UP * TILES_A_SWEEP;
		assert!(!is_hopeless, "a stall on {}", text::write(&[*self.grid], Shape::OneLine));
		Plain.transpose(rows)
	}

	#[inline(always)]
	fn with_instructions<T>(self, work: impl FnOnce() -> T) -> T {
		work()
	}
}

/// Searches copies of a grid side by side.
/// Returns the first one's solutions, and the sweeps a copy.
pub fn measure(grid: &Grid, goal: Goal, copies: usize) -> (Vec<Grid>, u64) {
	let tiles = &Cell::new(0);
	let mut solutions = Vec::new();
	let roots = (0..copies).map(|_| Branch::new(grid));
	solve_with(Counted { tiles, grid }, goal, roots, |index, found| {
		if index == 0 {
			solutions.push(found.digits());
		}
		ControlFlow::Continue(())
	});
	(solutions, tiles.get() / TILES_A_SWEEP / copies as u64)
}

/// Puts a random digit in a random blank cell, where it clashes with no clue.
pub fn add_clue(grid: &mut Grid, random: &mut Random) {
	for _ in 0..1000 {
		let (cell, digit) = (random.below(81), random.below(9) as u8 + 1);
		if grid[cell] == 0 && rules::allows(grid, cell, digit) {
			grid[cell] = digit;
			return;
		}
	}
}

/// A grid of 8 to 24 random clues that do not clash: the kind that stalls a cell-order search.
pub fn sparse_grid(random: &mut Random) -> Grid {
	let mut grid = [0; 81];
	(0..8 + random.below(17)).for_each(|_| add_clue(&mut grid, random));
	grid
}
