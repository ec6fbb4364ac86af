//! Counts the search's work in sweeps, which unlike time is the same on every machine and back end.

use std::cell::Cell;
use std::ops::{BitAnd, BitOr};
use sudoku::judge::grid::{Grid, Shape};
use sudoku::judge::lanes::{Lanes, Plain, Sets};
use sudoku::judge::search::{CellOrder, Goal};
use sudoku::judge::{board::Branch, solve_in};
use sudoku::practice::{random::Random, rules, text};

/// Far beyond any bound: a search that gets here is a stall, and is reported instead of waited for.
const GIVE_UP: u64 = 1_000_000;
/// Eleven on the way in, and eleven on the way out.
const TILES_A_SWEEP: u64 = 22;

thread_local! {
	static TILES: Cell<u64> = const { Cell::new(0) };
	static SEARCHED: Cell<Grid> = const { Cell::new([0; 81]) };
}

/// The plain back end, with its transpositions counted.
#[derive(Clone, Copy)]
struct Counted(Plain);

// Safety: it is a `Plain`.
unsafe impl Lanes for Counted {
	fn transpose(rows: &[Sets]) -> [Sets; 8] {
		let tiles = TILES.with(|tiles| tiles.replace(tiles.get() + 1));
		assert!(
			tiles < GIVE_UP * TILES_A_SWEEP,
			"a stall on {}",
			text::write(&[SEARCHED.with(Cell::get)], Shape::OneLine)
		);
		Plain::transpose(rows)
	}
}

impl BitAnd for Counted {
	type Output = Counted;
	#[inline(always)]
	fn bitand(self, other: Counted) -> Counted {
		Counted(self.0 & other.0)
	}
}

impl BitOr for Counted {
	type Output = Counted;
	#[inline(always)]
	fn bitor(self, other: Counted) -> Counted {
		Counted(self.0 | other.0)
	}
}

/// Searches some copies of a grid side by side. Returns what was found for the first, and the sweeps for each.
pub fn measure(grid: &Grid, goal: Goal, copies: usize) -> (Vec<Grid>, u64) {
	TILES.with(|tiles| tiles.set(0));
	SEARCHED.with(|searched| searched.set(*grid));
	let mut solutions = Vec::new();
	solve_in::<Counted>(CellOrder, goal, (0..copies).map(|_| Branch::new(grid)), |index, found| {
		solutions.extend((index == 0).then(|| found.digits()));
	});
	if goal == Goal::First {
		solutions = solutions.pop().into_iter().collect();
	}
	(solutions, TILES.with(Cell::get) / TILES_A_SWEEP / copies as u64)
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
