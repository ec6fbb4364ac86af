//! Short ways to ask the search about one grid.

use crate::judge::grid::Grid;
use crate::sizes::solver;

/// The number of solutions of a grid of any size, up to the limit.
pub fn count(grid: &[u8], limit: u64) -> u64 {
	solver::count(grid, limit.into(), &|_| {}) as u64
}

/// The first solution in cell order.
pub fn first(grid: &Grid) -> Option<Grid> {
	solver::first(grid)?.try_into().ok()
}
