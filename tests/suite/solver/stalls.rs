//! Grids that hold up a cell-order search get their right answers within a bound on the work.

use super::exact_cover::is_solvable;
use crate::helpers::*;
use crate::work;
use sudoku::judge::search::Goal;
use sudoku::kit::symmetry;

/// The hardest known puzzles take about 50 sweeps each,
/// and one of the scout's costs up to twice as much.
const MOST_SWEEPS: u64 = 2500;

fn bounded(grid: &Grid, goal: Goal, copies: usize) -> Vec<Grid> {
	let (solutions, sweeps) = work::measure(grid, goal, copies);
	assert!(sweeps <= MOST_SWEEPS, "{sweeps} sweeps for {}", one_line(grid));
	assert!(solutions.iter().all(|solution| rules::solves(solution, grid)));
	solutions
}

#[test]
fn the_worst_finds_get_their_answers_alone_and_in_a_batch() {
	for ((grid, first), copies) in stalls().into_iter().flat_map(|stall| [(stall, 1), (stall, 20)])
	{
		assert_eq!(bounded(&grid, Goal::First, copies).pop(), first, "{}", one_line(&grid));
		let two = bounded(&grid, Goal::Count(2), copies);
		assert!(
			first.map_or(two.is_empty(), |_| two.len() == 2 && two[0] != two[1]),
			"{}",
			one_line(&grid)
		);
	}
}

#[test]
fn the_worst_finds_keep_their_verdict_in_any_orientation() {
	let mut random = Random::new(1);
	for (grid, first) in stalls() {
		for _ in 0..30 {
			let turned = symmetry::reorient(&grid, &mut random);
			assert_eq!(bounded(&turned, Goal::First, 1).is_empty(), first.is_none());
			assert_eq!(bounded(&turned, Goal::Count(2), 1).is_empty(), first.is_none());
		}
	}
}

#[test]
fn stalls_side_by_side_get_the_same_answers() {
	let (grids, firsts): (Vec<Grid>, Vec<Option<Grid>>) =
		stalls().into_iter().cycle().take(80).unzip();
	let answers: String =
		firsts.iter().map(|first| first.as_ref().map_or("No solution\n".into(), spaced)).collect();
	sudoku(&[], text::judge_input(&grids)).success().stdout(answers);
}

#[test]
fn a_count_that_stalls_on_its_way_counts_nothing_twice() {
	for (grid, _) in stalls().into_iter().filter(|stall| stall.1.is_some()) {
		let (mut solutions, _) = work::measure(&grid, Goal::Count(20_000), 1);
		solutions.sort_unstable();
		solutions.dedup();
		assert_eq!(solutions.len(), 20_000, "{}", one_line(&grid));
	}
}

#[test]
fn random_sparse_grids_stay_within_the_bound_and_no_solution_is_true() {
	let (mut random, mut unsolvable) = (Random::new(2), 0);
	for _ in 0..5000 {
		let grid = work::sparse_grid(&mut random);
		if bounded(&grid, Goal::First, 1).is_empty() {
			assert!(!is_solvable(&grid), "{}", one_line(&grid));
			unsolvable += 1;
		}
	}
	assert!(unsolvable > 100 && is_solvable(&sample()), "only {unsolvable} had no solution");
}

#[test]
fn any_two_clashing_clues_in_an_empty_grid_are_found() {
	for (a, b) in UNITS.iter().flat_map(|unit| [(unit[0], unit[1]), (unit[3], unit[8])]) {
		let mut grid = [0; 81];
		(grid[a], grid[b]) = (5, 5);
		assert!(bounded(&grid, Goal::First, 1).is_empty());
	}
}
