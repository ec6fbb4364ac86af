//! Counts the search's work in sweeps, which unlike time is the same on every machine.

use crate::kit::sudoku::{board::Board, board::Branch, lanes, search::Search, sweep::Report};
use crate::kit::{random::Random, rules, text, Grid, Shape};
use std::cell::Cell;

/// Far beyond any bound: a search that gets here is a stall, and is reported instead of waited for.
const GIVE_UP: u64 = 1_000_000;

thread_local!(static TALLY: Cell<(u64, Grid)> = const { Cell::new((0, [0; 81])) });

fn counted_sweep(board: &mut Board) -> Report {
	let (sweeps, grid) = TALLY.with(Cell::get);
	assert!(sweeps < GIVE_UP, "the search stalls on {}", text::write(&[grid], Shape::OneLine));
	TALLY.with(|tally| tally.set((sweeps + 1, grid)));
	lanes::fastest()(board)
}

/// Searches one grid, and returns the solutions and the sweeps that they took.
pub fn measure(grid: &Grid, limit: u64, in_order: bool) -> (Vec<Grid>, u64) {
	TALLY.with(|tally| tally.set((0, *grid)));
	let mut solutions = Vec::new();
	let mut search = Search::new(counted_sweep, limit, in_order);
	search.run(std::iter::once(Branch::new(grid)), &mut |_, found| solutions.push(found.digits()));
	(solutions, TALLY.with(Cell::get).0)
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
