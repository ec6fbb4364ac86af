//! Short ways to ask the search about one grid.

use crate::command::{console::cell_name, problems::Promise};
use crate::input::evidence::clash;
use crate::judge::search::{CellOrder, Goal};
use crate::judge::{board::Branch, grid::Grid, solve};

pub use crate::input::evidence::solutions as count;

pub fn first(grid: &Grid) -> Option<Grid> {
	let mut first = None;
	solve(CellOrder, Goal::First, std::iter::once(Branch::new(grid)), |_, solution| first = Some(solution.digits()));
	first
}

/// What a grid has that a problem promises it will not.
pub fn broken_promise(promise: Promise, grid: &Grid) -> Option<String> {
	let broken = match (count(grid, 2), clash(grid)) {
		(0, Some((a, b))) if !promise.clashes => format!("{} clashes with {}", cell_name(b), cell_name(a)),
		(0, None) if !promise.none => "no solution".into(),
		(2, _) if !promise.several => "more than one solution".into(),
		_ => return None,
	};
	let expected = match (promise.none, promise.several) {
		(false, false) => "exactly one solution",
		(false, true) => "a solution",
		(true, _) if promise.clashes => "at most one solution",
		(true, _) => "at most one solution, and no clash",
	};
	Some(format!("{broken}; expected {expected}"))
}
