//! How well the grids support a reading. A misread grid hardly ever has exactly one solution.

use crate::judge::grid::Grid;
use crate::problems::rules::{clash, solutions};

/// The flaw of a grid that has no solution or several, though no clues clash.
pub const IMPROPER: u64 = 2;

/// The flaw of a grid with clashing clues. It weighs more than any number of improper grids.
pub const CLASH: u64 = 1 << 32;

/// It is 0 for a *proper* puzzle, which has exactly one solution.
pub fn flaw(grid: &Grid) -> u64 {
	if clash(grid).is_some() {
		CLASH
	} else if solutions(grid, 2) != 1 {
		IMPROPER
	} else {
		0
	}
}

pub fn is_proper(grid: &Grid) -> bool {
	flaw(grid) == 0
}
