//! Puzzles that keep all promises of a problem.

use super::kinds::{self, full_grid, Kind};
use super::{clashes, other_sizes, reach};
use crate::judge::grid::Grid;
use crate::practice::promises::{check_grid, FEWEST_CLUES};
use crate::practice::random::Random;
use crate::practice::{rules, solver, technique};
use crate::problems::promise::{Ease, Promise};
use crate::problems::rules::share_a_unit;
use crate::problems::Problem;
use std::ops::RangeInclusive;

/// A grid with many solutions, for Luogu P1074. The real data have 46,962 at most.
const SOLUTIONS_WITH_MANY_CLUES: RangeInclusive<u64> = 10_000..=46_962;

/// Whether a problem has grids of this kind.
pub fn allows(problem: &Problem, kind: Kind) -> bool {
	let promise = problem.promise;
	let is_easy_enough = match promise.ease {
		Ease::Unpromised => true,
		Ease::LastCells | Ease::FiveBlanks | Ease::NoGuess => {
			!matches!(kind, Kind::Hard | Kind::Slow)
		}
		Ease::PlainSearch | Ease::ManyClues => kind != Kind::Slow,
		Ease::Full => matches!(kind, Kind::Easy | Kind::ClashIn(_)),
	};
	is_easy_enough && kind.keeps(promise) && exist(problem, kind)
}

pub fn exist(problem: &Problem, kind: Kind) -> bool {
	problem.is_nine() || other_sizes::exist(kind, problem.sides[0])
}

pub type Supply = Box<dyn Iterator<Item = Vec<u8>>>;

/// Grids of the problem's sides, in turn. Those of 9x9 come from `nine`.
pub fn of_its_sides(
	problem: &Problem,
	kind: Kind,
	seed: u64,
	nine: impl Iterator<Item = Grid> + 'static,
) -> Supply {
	let mut nine = Some(Box::new(nine.map(Vec::from)) as Supply);
	let supply_of = |&side: &usize| match side {
		9 => nine.take(),
		_ if other_sizes::exist(kind, side) => {
			Some(Box::new(other_sizes::puzzles(kind, side, seed)) as Supply)
		}
		_ => None,
	};
	let mut supplies: Vec<Supply> = problem.sides.iter().filter_map(supply_of).collect();
	let turns = (0..supplies.len()).cycle();
	Box::new(turns.filter_map(move |turn| supplies[turn].next()))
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
pub fn for_a_test(problem: &Problem, kind: Kind, seed: u64) -> Supply {
	let is_kept_within_reach = problem.takes_plain_search && kind != Kind::Slow;
	let mut random = Random::new(seed);
	let nine = puzzles(problem.promise, kind, seed).filter_map(move |puzzle| {
		if is_kept_within_reach {
			reach::bring_within_reach(puzzle, kind, &mut random)
		} else {
			Some(puzzle)
		}
	});
	of_its_sides(problem, kind, seed, nine)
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
	let clashes = |cell: usize| grid[cell] == grid[changed] && share_a_unit(cell, changed, 9);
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

fn with_many_clues_and_solutions(_: Kind, random: &mut Random) -> Option<Grid> {
	let mut grid = full_grid(random);
	for &cell in &random.order::<81>()[FEWEST_CLUES..] {
		grid[cell] = 0;
	}
	let solutions = solver::count(&grid, SOLUTIONS_WITH_MANY_CLUES.end() + 1);
	SOLUTIONS_WITH_MANY_CLUES.contains(&solutions).then_some(grid)
}
