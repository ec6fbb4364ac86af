//! Puzzles that keep all promises of a problem.

use super::kinds::{self, full_grid, Kind};
use super::{clashes, reach};
use crate::judge::grid::Grid;
use crate::practice::promises::{check_grid, FEWEST_CLUES};
use crate::practice::random::Random;
use crate::practice::{rules, solver, technique};
use crate::problems::promise::{Ease, Promise};
use crate::problems::Problem;
use std::ops::RangeInclusive;

/// A grid with many solutions, for Luogu P1074. The real data have 46,962 at most.
const SOLUTIONS_WITH_MANY_CLUES: RangeInclusive<u64> = 10_000..=46_962;

/// Whether a problem has grids of this kind.
pub fn allows(promise: Promise, kind: Kind) -> bool {
	let is_easy_enough = match promise.ease {
		Ease::Unpromised => true,
		Ease::LastCells | Ease::FiveBlanks | Ease::NoGuess => {
			!matches!(kind, Kind::Hard | Kind::Slow)
		}
		Ease::PlainSearch | Ease::ManyClues => kind != Kind::Slow,
		Ease::Full => matches!(kind, Kind::Easy | Kind::ClashIn(_)),
	};
	is_easy_enough && kind.keeps(promise)
}

/// An endless supply, of a kind that the promise `allows`.
pub fn puzzles(promise: Promise, kind: Kind, seed: u64) -> Box<dyn Iterator<Item = Grid>> {
	let make: fn(Kind, &mut Random) -> Option<Grid> = match (promise.ease, kind) {
		(Ease::Unpromised, _) => return Box::new(kinds::puzzles(kind, seed)),
		(Ease::LastCells, _) => for_last_cells,
		(Ease::FiveBlanks, _) => with_five_blanks,
		(Ease::Full, _) => with_no_blank,
		(Ease::ManyClues, Kind::Many) => with_many_clues_and_solutions,
		_ => {
			let keeps_the_promise = move |grid: &Grid| check_grid(promise, grid).is_ok();
			return Box::new(kinds::puzzles(kind, seed).filter(keeps_the_promise));
		}
	};
	let mut random = Random::new(seed);
	Box::new(std::iter::repeat_with(move || make(kind, &mut random)).flatten())
}

/// The same for a test that counts. Where plain backtracking is known to pass, it must pass here.
pub fn for_a_test(problem: &Problem, kind: Kind, seed: u64) -> Box<dyn Iterator<Item = Grid>> {
	let all = puzzles(problem.promise, kind, seed);
	if !problem.takes_plain_search || kind == Kind::Slow {
		return all;
	}
	let mut random = Random::new(seed);
	Box::new(all.filter_map(move |puzzle| reach::bring_within_reach(puzzle, kind, &mut random)))
}

/// Takes away every clue that can be found again as the last cell of a unit.
fn for_last_cells(_: Kind, random: &mut Random) -> Option<Grid> {
	let mut grid = full_grid(random);
	for cell in random.order::<81>() {
		let digit = std::mem::take(&mut grid[cell]);
		if !technique::last_cells_solve(&grid) {
			grid[cell] = digit;
		}
	}
	Some(grid)
}

/// For the kinds with no solution, one clue is first changed to a wrong digit.
fn with_five_blanks(kind: Kind, random: &mut Random) -> Option<Grid> {
	let mut grid = full_grid(random);
	let changed = random.below(81);
	if kind != Kind::Easy {
		grid[changed] = (grid[changed] + random.below(8) as u8) % 9 + 1;
	}
	let clashes = |cell: usize| grid[cell] == grid[changed] && shares_a_unit(cell, changed);
	let mut cells: Vec<usize> =
		random.order::<81>().into_iter().filter(|&cell| cell != changed).collect();
	// The first five cells become blanks.
	// The cells that clash must be among them for `None`, and must stay clues for `Clash`.
	cells.sort_by_key(|&cell| clashes(cell) != (kind == Kind::None));
	for &cell in &cells[..5] {
		grid[cell] = 0;
	}
	let solutions_due = u64::from(kind == Kind::Easy);
	(solver::count(&grid, 2) == solutions_due).then_some(grid)
}

fn with_no_blank(kind: Kind, random: &mut Random) -> Option<Grid> {
	let solved = full_grid(random);
	match kind {
		Kind::ClashIn(place) => Some(clashes::in_a_solved_grid(solved, place, random))
			.filter(|spoilt| rules::verify(spoilt, spoilt).is_err()),
		_ => Some(solved),
	}
}

fn shares_a_unit(cell: usize, other: usize) -> bool {
	rules::units_of(cell).iter().any(|unit| rules::units_of(other).contains(unit))
}

fn with_many_clues_and_solutions(_: Kind, random: &mut Random) -> Option<Grid> {
	let mut grid = full_grid(random);
	for &cell in &random.order::<81>()[FEWEST_CLUES..] {
		grid[cell] = 0;
	}
	let solutions = solver::count(&grid, SOLUTIONS_WITH_MANY_CLUES.end() + 1);
	SOLUTIONS_WITH_MANY_CLUES.contains(&solutions).then_some(grid)
}
