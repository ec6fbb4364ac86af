//! Makes puzzles of each kind. A seed's puzzles rest only on facts about grids (how many solutions, which is first),
//! never on how the search finds them, so tuning cannot change them.

use super::{slow, technique};
use crate::command::problems::Promise;
use crate::judge::board::{Branch, ALL};
use crate::judge::search::{CellOrder, Goal};
use crate::judge::{grid::Grid, solve};
use crate::practice::{random::Random, rules, solver, symmetry};

/// Puzzles are dug side by side, to fill the lanes. A seed's puzzles depend on this number.
const BATCH: usize = 32;
/// The fewest solutions that are many, and the most.
const MANY: (u64, u64) = (20_000, 100_000);

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
	Easy,
	Hard,
	Slow,
	Several,
	Many,
	None,
	Clash,
}

impl Kind {
	pub fn named(name: &str) -> Option<Kind> {
		match name {
			"easy" => Some(Kind::Easy),
			"hard" => Some(Kind::Hard),
			"slow" => Some(Kind::Slow),
			"several" => Some(Kind::Several),
			"many" => Some(Kind::Many),
			"none" => Some(Kind::None),
			"clash" => Some(Kind::Clash),
			_ => None,
		}
	}

	pub fn keeps(self, promise: Promise) -> bool {
		match self {
			Kind::Easy | Kind::Hard | Kind::Slow => true,
			Kind::Several | Kind::Many => promise.several,
			Kind::None => promise.none,
			Kind::Clash => promise.clashes,
		}
	}
}

/// An endless supply.
pub fn puzzles(kind: Kind, seed: u64) -> impl Iterator<Item = Grid> {
	let mut digging = Random::new(seed);
	let mut shaping = Random::new(digging.bits());
	let minimal = std::iter::repeat_with(move || minimal_puzzles(&mut digging)).flatten();
	minimal.filter_map(move |(puzzle, solution)| shape(kind, puzzle, &solution, &mut shaping))
}

/// Makes a puzzle of some kind from a minimal one, or turns it down.
fn shape(kind: Kind, mut puzzle: Grid, solution: &Grid, random: &mut Random) -> Option<Grid> {
	match kind {
		Kind::Easy => technique::singles_solve(&puzzle).then_some(puzzle),
		Kind::Hard => (!technique::singles_and_locked_candidates_solve(&puzzle)).then_some(puzzle),
		Kind::Slow => Some(slow::slowest(&puzzle, solution, random)),
		Kind::Several => {
			// A minimal puzzle needs every one of its clues.
			let cell = random.order::<81>().into_iter().find(|&cell| puzzle[cell] != 0)?;
			puzzle[cell] = 0;
			Some(puzzle)
		}
		Kind::Many => {
			let mut counts = random.order::<81>().into_iter().map(|cell| {
				puzzle[cell] = 0;
				solver::count(&puzzle, MANY.1 + 1)
			});
			counts.find(|&count| count >= MANY.0).filter(|&count| count <= MANY.1).map(|_| puzzle)
		}
		Kind::Clash => {
			let (cell, digit) = (random.below(81), random.below(9) as u8 + 1);
			puzzle[cell] = digit;
			(!rules::allows(&puzzle, cell, digit)).then_some(puzzle)
		}
		Kind::None => {
			// Any clue that differs from the only solution leaves none.
			let (cell, digit) = (random.below(81), random.below(9) as u8 + 1);
			let fits = puzzle[cell] == 0 && digit != solution[cell] && rules::allows(&puzzle, cell, digit);
			puzzle[cell] = digit;
			fits.then_some(puzzle)
		}
	}
}

/// Puzzles with their solutions. Clues go in a random order, each unless another digit could take its place.
fn minimal_puzzles(random: &mut Random) -> Vec<(Grid, Grid)> {
	let solutions: Vec<Grid> = std::iter::repeat_with(|| full_grid(random)).flatten().take(BATCH).collect();
	let orders: Vec<[usize; 81]> = solutions.iter().map(|_| random.order()).collect();
	let mut puzzles = solutions.clone();
	for step in 0..81 {
		let rival = |(puzzle, order): (&Grid, &[usize; 81])| {
			let mut branch = Branch::new(puzzle);
			branch.cells[order[step]] ^= ALL;
			branch
		};
		let mut is_needed = [false; BATCH];
		solve(CellOrder, Goal::Count(1), puzzles.iter().zip(&orders).map(rival), |index, _| is_needed[index] = true);
		for index in (0..BATCH).filter(|&index| !is_needed[index]) {
			puzzles[index][orders[index][step]] = 0;
		}
	}
	puzzles.into_iter().zip(solutions).collect()
}

/// The three boxes on the diagonal share no line, so they can be filled freely.
fn full_grid(random: &mut Random) -> Option<Grid> {
	let mut grid = [0; 81];
	for square in [18, 22, 26] {
		rules::UNITS[square].iter().zip(random.order::<9>()).for_each(|(&cell, digit)| grid[cell] = digit as u8 + 1);
	}
	Some(symmetry::reorient(&solver::first(&grid)?, random))
}
