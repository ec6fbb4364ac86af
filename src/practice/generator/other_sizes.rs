//! Makes puzzles of the sides 1, 4 and 16. As at 9x9, they rest only on facts about grids.

use super::kinds::Kind;
use crate::practice::random::Random;
use crate::practice::{rules, solver};
use crate::problems::rules::side_of;

/// The part of its cells that a puzzle keeps as clues, in hundredths. A minimal 16x16 puzzle has
/// about 37, but takes long to make, and is harder than the judges' own.
const CLUES_OF_AN_EASY_ONE: usize = 50;
const CLUES_OF_A_HARD_ONE: usize = 41;

/// A solved grid is changed so many times for each of its rows.
const CHANGES_A_ROW: usize = 20;

/// Whether there are puzzles of this kind and side.
pub fn exist(kind: Kind, side: usize) -> bool {
	match kind {
		Kind::Easy | Kind::Hard | Kind::Solved => true,
		Kind::Several | Kind::None | Kind::Clash => side > 1,
		Kind::Slow | Kind::Many | Kind::ClashIn(_) => false,
	}
}

/// An endless supply, of a kind that exists.
pub fn puzzles(kind: Kind, side: usize, seed: u64) -> impl Iterator<Item = Vec<u8>> {
	let mut random = Random::new(seed);
	std::iter::repeat_with(move || puzzle(kind, side, &mut random)).flatten()
}

fn puzzle(kind: Kind, side: usize, random: &mut Random) -> Option<Vec<u8>> {
	let solution = full_grid(side, random);
	let hundredths = match kind {
		Kind::Solved => return Some(solution),
		Kind::Hard => CLUES_OF_A_HARD_ONE,
		_ => CLUES_OF_AN_EASY_ONE,
	};
	let mut grid = solution.clone();
	let mut clues = grid.len();
	for cell in random.order_of(grid.len()) {
		grid[cell] = 0;
		if solver::count(&grid, 2) == 1 {
			clues -= 1;
		} else if kind == Kind::Several {
			return Some(grid);
		} else {
			grid[cell] = solution[cell];
		}
		if kind != Kind::Several && clues <= grid.len() * hundredths / 100 {
			break;
		}
	}
	if matches!(kind, Kind::None | Kind::Clash) {
		// Any clue that differs from the only solution leaves none.
		let (cell, digit) = (random.below(grid.len()), random.below(side) as u8 + 1);
		let is_new = grid[cell] == 0 && digit != solution[cell];
		grid[cell] = digit;
		return (is_new && rules::allows(&grid, cell, digit) == (kind == Kind::None))
			.then_some(grid);
	}
	Some(grid)
}

/// It starts with a pattern of shifted rows, and changes it in ways that keep the rules.
fn full_grid(side: usize, random: &mut Random) -> Vec<u8> {
	let (of_a_box, labels) = (side_of(side), random.order_of(side));
	let shift = |row: usize| row % of_a_box * of_a_box + row / of_a_box;
	let digit = |cell: usize| labels[(shift(cell / side) + cell) % side] as u8 + 1;
	let mut grid: Vec<u8> = (0..side * side).map(digit).collect();
	for _ in 0..CHANGES_A_ROW * side {
		let band = of_a_box * random.below(of_a_box);
		let [first, second] = [(); 2].map(|()| side * (band + random.below(of_a_box)));
		trade(&mut grid, first, second, random.below(side));
		grid = (0..grid.len()).map(|cell| grid[side * (cell % side) + cell / side]).collect();
	}
	grid
}

/// Two rows of a band, which start at these cells, swap their digits in one column. That gives the
/// first row a digit twice. So they swap in that digit's column too, until the rows are right
/// again.
fn trade(grid: &mut [u8], first: usize, second: usize, column: usize) {
	let (side, mut next) = (side_of(grid.len()), Some(column));
	while let Some(column) = next {
		grid.swap(first + column, second + column);
		next =
			(0..side).find(|&other| other != column && grid[first + other] == grid[first + column]);
	}
}
