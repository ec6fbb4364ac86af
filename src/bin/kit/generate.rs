//! Makes puzzles of each kind. A seed's puzzles rest only on facts about grids (how many solutions, which is first),
//! never on how the search finds them, so tuning cannot change them.

use super::sudoku::board::{Branch, ALL};
use super::{random::Random, rules, slow, solver, symmetry, technique, Grid};
use std::str::FromStr;

/// Puzzles are dug side by side, to fill the lanes. A seed's puzzles depend on this number.
const BATCH: usize = 32;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
	Easy,
	Hard,
	Slow,
	Several,
	None,
}

impl FromStr for Kind {
	type Err = ();

	fn from_str(name: &str) -> Result<Kind, ()> {
		match name {
			"easy" => Ok(Kind::Easy),
			"hard" => Ok(Kind::Hard),
			"slow" => Ok(Kind::Slow),
			"several" => Ok(Kind::Several),
			"none" => Ok(Kind::None),
			_ => Err(()),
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
		let rivals: Vec<Branch> = puzzles.iter().zip(&orders).map(rival).collect();
		for (i, _) in solver::count_branches(&rivals, 1).iter().enumerate().filter(|(_, &count)| count == 0) {
			puzzles[i][orders[i][step]] = 0;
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
