//! Makes puzzles of each kind.
//!
//! A seed's puzzles rest only on facts about grids, such as their number of solutions. They never
//! rest on how the search finds those, so tuning cannot change them.

use super::clashes::{self, Place};
use super::slow;
use crate::judge::board::{Branch, ALL};
use crate::judge::grid::Grid;
use crate::judge::search::Goal;
use crate::judge::solve;
use crate::practice::random::Random;
use crate::practice::{rules, solver, symmetry, technique};
use crate::problems::promise::Promise;
use std::ops::ControlFlow;

/// Puzzles are dug side by side, to fill the lanes. A seed's puzzles depend on this number.
const BATCH: usize = 32;

/// The solutions that a grid of the kind `Many` has.
const FEWEST_OF_MANY: u64 = 20_000;
const MOST_OF_MANY: u64 = 100_000;

/// The units of the three boxes on the diagonal.
const DIAGONAL_BOXES: [usize; 3] = [18, 22, 26];

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
	Easy,
	Hard,
	Slow,
	Several,
	Many,
	None,
	Clash,
	ClashIn(Place),
	Solved,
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
			"row-clash" => Some(Kind::ClashIn(Place::Row)),
			"column-clash" => Some(Kind::ClashIn(Place::Column)),
			"box-clash" => Some(Kind::ClashIn(Place::Box)),
			"last-clash" => Some(Kind::ClashIn(Place::LastCell)),
			"solved" => Some(Kind::Solved),
			_ => None,
		}
	}

	/// Whether a problem allows as many solutions as grids of this kind have.
	pub fn keeps(self, promise: Promise) -> bool {
		match self {
			Kind::Easy | Kind::Hard | Kind::Slow | Kind::Solved => true,
			Kind::Several | Kind::Many => promise.several,
			Kind::None => promise.none,
			Kind::Clash | Kind::ClashIn(_) => promise.clashes,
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
		Kind::Many => with_many_solutions(puzzle, random),
		Kind::Clash => {
			let (cell, digit) = (random.below(81), random.below(9) as u8 + 1);
			puzzle[cell] = digit;
			(!rules::allows(&puzzle, cell, digit)).then_some(puzzle)
		}
		Kind::ClashIn(place) => clashes::in_a_puzzle(puzzle, place, random),
		Kind::Solved => Some(*solution),
		Kind::None => {
			// Any clue that differs from the only solution leaves none.
			let (cell, digit) = (random.below(81), random.below(9) as u8 + 1);
			let fits =
				puzzle[cell] == 0 && digit != solution[cell] && rules::allows(&puzzle, cell, digit);
			puzzle[cell] = digit;
			fits.then_some(puzzle)
		}
	}
}

/// Takes clues away until there are enough solutions. If that makes too many, it gives up.
fn with_many_solutions(mut puzzle: Grid, random: &mut Random) -> Option<Grid> {
	for cell in random.order::<81>() {
		puzzle[cell] = 0;
		let count = solver::count(&puzzle, MOST_OF_MANY + 1);
		if count >= FEWEST_OF_MANY {
			return (count <= MOST_OF_MANY).then_some(puzzle);
		}
	}
	None
}

/// Minimal puzzles, each with its solution. The clues go in a random order. A clue stays only if
/// another digit could take its place.
fn minimal_puzzles(random: &mut Random) -> Vec<(Grid, Grid)> {
	let solutions: Vec<Grid> = (0..BATCH).map(|_| full_grid(random)).collect();
	let orders: Vec<[usize; 81]> = (0..BATCH).map(|_| random.order()).collect();
	let mut puzzles = solutions.clone();
	for step in 0..81 {
		let rivals = puzzles.iter().zip(&orders).map(|(puzzle, order)| rival(puzzle, order[step]));
		let mut is_needed = [false; BATCH];
		solve(Goal::Count(1), rivals, |index, _| {
			is_needed[index] = true;
			ControlFlow::Continue(())
		});
		for index in (0..BATCH).filter(|&index| !is_needed[index]) {
			puzzles[index][orders[index][step]] = 0;
		}
	}
	puzzles.into_iter().zip(solutions).collect()
}

/// The puzzle, where one cell may take any digit but its clue.
fn rival(puzzle: &Grid, cell: usize) -> Branch {
	let mut branch = Branch::new(puzzle);
	branch.cells[cell] ^= ALL;
	branch
}

/// A random solved grid. The boxes on the diagonal share no line, so they can be filled freely.
pub fn full_grid(random: &mut Random) -> Grid {
	loop {
		let mut grid = [0; 81];
		for unit in DIAGONAL_BOXES {
			for (&cell, digit) in rules::UNITS[unit].iter().zip(random.order::<9>()) {
				grid[cell] = digit as u8 + 1;
			}
		}
		if let Some(solution) = solver::first(&grid) {
			return symmetry::reorient(&solution, random);
		}
	}
}
