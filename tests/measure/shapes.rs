//! Random grids with many solutions, whose clues lie in one of nine shapes.

use std::ops::RangeInclusive;
use sudoku::bands::{counting, Count};
use sudoku::judge::grid::Grid;
use sudoku::kit::generate::unique::full_grid;
use sudoku::kit::random::Random;
use sudoku::puzzle::NINE;

/// What becomes of a cell of the solved grid.
#[derive(PartialEq)]
pub enum Fate {
	Blank,
	Clue,
	/// It is a clue until its turn comes.
	Either,
}

/// A name, and the fate of a cell by its row, its column and its digit.
pub type Shape = (&'static str, fn(usize, usize, u8) -> Fate);

fn only_if(is_so: bool, fate: Fate) -> Fate {
	if is_so {
		fate
	} else {
		Fate::Either
	}
}

pub const SHAPES: [Shape; 9] = [
	("even", |_, _, _| Fate::Either),
	("empty-top", |row, _, _| only_if(row < 3, Fate::Blank)),
	("empty-bottom", |row, _, _| only_if(row >= 6, Fate::Blank)),
	("empty-stack", |_, column, _| only_if(column / 3 == 1, Fate::Blank)),
	("empty-cross", |row, column, _| only_if(row / 3 == 1 || column < 3, Fate::Blank)),
	("full-top", |row, _, _| only_if(row < 3, Fate::Clue)),
	("full-stack", |_, column, _| only_if(column >= 6, Fate::Clue)),
	("thin-top", |row, column, _| only_if(row < 3 && (row + 2 * column) % 9 > 0, Fate::Blank)),
	("few-digits", |_, _, digit| only_if(digit % 3 == 1, Fate::Blank)),
];

/// Takes clues from a solved grid until it has a number of solutions that was drawn before.
pub fn random_grid(
	(_, fate): Shape,
	solutions: RangeInclusive<Count>,
	random: &mut Random,
) -> (Grid, Count) {
	loop {
		let solved = full_grid(NINE, random);
		let fate_of = |cell: usize| fate(cell / 9, cell % 9, solved[cell]);
		let mut grid: Grid =
			std::array::from_fn(|cell| if fate_of(cell) == Fate::Blank { 0 } else { solved[cell] });
		// Some shapes have more solutions from the start than a small range allows.
		let mut cells = random.order::<81>().into_iter();
		while counting::count(&grid, *solutions.end()) == *solutions.end() {
			cells.next().into_iter().for_each(|cell| grid[cell] = solved[cell]);
		}
		let wanted = solutions.start() << random.below(3);
		for cell in random.order::<81>().into_iter().filter(|&cell| fate_of(cell) == Fate::Either) {
			grid[cell] = 0;
			match counting::count(&grid, solutions.end() + 1) {
				count if count > *solutions.end() => break,
				count if count >= wanted => return (grid, count),
				_ => {}
			}
		}
	}
}
