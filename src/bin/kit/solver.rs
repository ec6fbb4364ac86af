//! Short ways to ask the submission's search a question.

use super::sudoku::{board::Branch, lanes, search::Search, sweep::Sweep};
use super::Grid;

/// Each branch's number of solutions, up to a limit.
pub fn count_branches(branches: &[Branch], limit: u64) -> Vec<u64> {
	let mut counts = vec![0; branches.len()];
	Search::new(lanes::fastest(), limit, false).run(branches.iter().copied(), &mut |i, _| counts[i] += 1);
	counts
}

pub fn count(grid: &Grid, limit: u64) -> u64 {
	count_branches(&[Branch::new(grid)], limit)[0]
}

/// Each grid's first solutions in cell order, up to a limit.
pub fn list(sweep: Sweep, grids: &[Grid], limit: u64) -> Vec<Vec<Grid>> {
	let mut lists = vec![Vec::new(); grids.len()];
	Search::new(sweep, limit, true).run(grids.iter().map(Branch::new), &mut |i, found| lists[i].push(found.digits()));
	lists
}

pub fn first(grid: &Grid) -> Option<Grid> {
	list(lanes::fastest(), &[*grid], 1)[0].pop()
}
