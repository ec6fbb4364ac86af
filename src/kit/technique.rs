//! Simple ways of solving, which grade puzzles.
//!
//! They are apart from the sweep, whose rules may change with tuning. A seed must give the same
//! puzzles in every release.

use super::units::{units_of, Placed, UNITS};
use crate::judge::board::{each_bit, Branch, ALL};
use crate::judge::grid::Grid;
use std::ops::ControlFlow::{self, Break, Continue};

/// For each cell, the set of digits that it can still take.
type Candidates = [u16; 81];

/// What a search deduces before each guess. Each method has the rules of the one before it.
#[derive(Clone, Copy, PartialEq)]
pub enum Method {
	Plain,
	Singles,
	LockedCandidates,
}

/// How far a search goes.
#[derive(Clone, Copy, PartialEq)]
pub enum Until {
	First,
	/// It tries everything, as it must for all solutions or for none.
	End,
}

/// Whether filling, again and again, a unit that lacks one cell fills the grid.
pub fn last_cells_solve(grid: &Grid) -> bool {
	let mut is_blank = grid.map(|digit| digit == 0);
	while let Some(cell) = UNITS.iter().find_map(|unit| only_blank(unit, &is_blank)) {
		is_blank[cell] = false;
	}
	!is_blank.contains(&true)
}

fn only_blank(unit: &[usize; 9], is_blank: &[bool; 81]) -> Option<usize> {
	let mut blanks = unit.iter().copied().filter(|&cell| is_blank[cell]);
	match (blanks.next(), blanks.next()) {
		(Some(cell), None) => Some(cell),
		_ => None,
	}
}

pub fn singles_solve(grid: &Grid) -> bool {
	is_enough(Method::Singles, grid, Until::First, &mut 0)
}

pub fn singles_and_locked_candidates_solve(grid: &Grid) -> bool {
	is_enough(Method::LockedCandidates, grid, Until::First, &mut 0)
}

/// Whether a DFS in cell order is done before it has used up these guesses. A guess is a digit
/// that is tried in a cell. A search for the first solution is done only if it finds one.
pub fn is_enough(method: Method, grid: &Grid, until: Until, guesses_left: &mut u64) -> bool {
	let mut search = Search { until, guesses_left };
	let end = if method == Method::Plain {
		let blanks: Vec<usize> = (0..81).filter(|&cell| grid[cell] == 0).collect();
		search.plainly(&blanks, Placed::of(grid))
	} else {
		let mut cells = [0; 81];
		cells.copy_from_slice(&Branch::new(grid).cells[..81]);
		search.with_deduction(method, cells)
	};
	match end {
		Break(stop) => stop == Stop::Solved,
		Continue(()) => until == Until::End,
	}
}

#[derive(PartialEq)]
enum Stop {
	Solved,
	OutOfGuesses,
}

struct Search<'a> {
	until: Until,
	guesses_left: &'a mut u64,
}

impl Search<'_> {
	fn plainly(&mut self, blanks: &[usize], placed: Placed) -> ControlFlow<Stop> {
		let cell = match blanks.first() {
			Some(&cell) => cell,
			None => return self.note_a_solution(),
		};
		for digit in placed.digits_allowed(cell) {
			self.note_a_guess()?;
			self.plainly(&blanks[1..], placed.with(cell, digit))?;
		}
		Continue(())
	}

	fn with_deduction(&mut self, method: Method, mut cells: Candidates) -> ControlFlow<Stop> {
		deduce(method, &mut cells);
		if is_dead(&cells) {
			return Continue(());
		}
		let cell = match cells.iter().position(|set| !set.is_power_of_two()) {
			Some(cell) => cell,
			None => return self.note_a_solution(),
		};
		for bit in each_bit(cells[cell]) {
			self.note_a_guess()?;
			let mut guess = cells;
			guess[cell] = 1 << bit;
			self.with_deduction(method, guess)?;
		}
		Continue(())
	}

	fn note_a_guess(&mut self) -> ControlFlow<Stop> {
		if *self.guesses_left == 0 {
			return Break(Stop::OutOfGuesses);
		}
		*self.guesses_left -= 1;
		Continue(())
	}

	fn note_a_solution(&self) -> ControlFlow<Stop> {
		match self.until {
			Until::First => Break(Stop::Solved),
			Until::End => Continue(()),
		}
	}
}

/// Applies the method's rules until they change nothing.
fn deduce(method: Method, cells: &mut Candidates) {
	loop {
		let before = *cells;
		singles(cells);
		if method == Method::LockedCandidates {
			locked_candidates(cells);
		}
		if *cells == before {
			return;
		}
	}
}

/// Whether a cell has no digit left, or a digit has no place in a unit.
fn is_dead(cells: &Candidates) -> bool {
	let digits_in = |unit: &[usize; 9]| unit.iter().fold(0, |digits, &cell| digits | cells[cell]);
	cells.contains(&0) || UNITS.iter().any(|unit| digits_in(unit) != ALL)
}

/// A settled digit leaves the other cells of its units.
/// A digit with one place in a unit goes there.
fn singles(cells: &mut Candidates) {
	for unit in &UNITS {
		let mut settled = 0;
		let mut seen = 0;
		let mut seen_twice = 0;
		for &cell in unit {
			if cells[cell].is_power_of_two() {
				settled |= cells[cell];
			}
			seen_twice |= seen & cells[cell];
			seen |= cells[cell];
		}
		for &cell in unit {
			if !cells[cell].is_power_of_two() {
				let only_here = cells[cell] & !seen_twice;
				cells[cell] = if only_here != 0 { only_here } else { cells[cell] & !settled };
			}
		}
	}
}

/// A line and a box share a triad. If a digit's places in one of them are all in that triad,
/// the digit leaves the rest of the other.
fn locked_candidates(cells: &mut Candidates) {
	for line in &UNITS[..18] {
		for triad in line.chunks(3) {
			let [_, _, box_unit] = units_of(triad[0]);
			let mut outside_digits = [0, 0];
			for (digits, unit) in outside_digits.iter_mut().zip([line, &UNITS[box_unit]]) {
				for &cell in unit.iter().filter(|cell| !triad.contains(cell)) {
					*digits |= cells[cell];
				}
			}
			let [in_the_line, in_the_box] = outside_digits;
			for &cell in line.iter().chain(&UNITS[box_unit]).filter(|cell| !triad.contains(cell)) {
				cells[cell] &= in_the_line & in_the_box;
			}
		}
	}
}
