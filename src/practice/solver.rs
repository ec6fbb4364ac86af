//! Short ways to ask the search about one grid.

use crate::judge::board::Branch;
use crate::judge::grid::Grid;
use crate::judge::search::Goal;
use crate::judge::solve;
use std::ops::ControlFlow;

pub use crate::problems::rules::solutions as count;

/// The first solution in cell order.
pub fn first(grid: &Grid) -> Option<Grid> {
	let mut first = None;
	solve(Goal::First, std::iter::once(Branch::new(grid)), |_, solution| {
		first = Some(solution.digits());
		ControlFlow::Continue(())
	});
	first
}
