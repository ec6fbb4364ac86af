//! The search against the textbook's, on both back ends.

use crate::helpers::*;
use crate::kit::sudoku::{lanes, sweep::sweep, sweep::Sweep};
use crate::kit::{solver, Grid};
use crate::work;

fn back_ends() -> [Sweep; 2] {
	[lanes::fastest(), sweep::<lanes::Plain>]
}

#[test]
fn finds_the_textbooks_solutions_in_its_order_at_every_batch_size() {
	let mut kinds = [0; 3];
	for size in [0, 1, 2, 15, 16, 17, 31, 32, 33, 100] {
		let grids = mixed_grids(size as u64, size);
		let all: Vec<Vec<Grid>> = grids.iter().map(|grid| oracle(grid, 300)).collect();
		all.iter().for_each(|solutions| kinds[solutions.len().min(2)] += 1);
		for limit in [1, 2, 7, 300] {
			let expected: Vec<&[Grid]> = all.iter().map(|all| &all[..all.len().min(limit)]).collect();
			for sweep in back_ends() {
				assert_eq!(solver::list(sweep, &grids, limit as u64), expected, "{size} grids, limit {limit}");
			}
		}
	}
	assert!(kinds.iter().all(|&count| count > 30), "too few with no, one or several solutions: {kinds:?}");
}

#[test]
fn counts_as_the_textbook_does() {
	for grid in mixed_grids(7, 150) {
		assert_eq!(solver::count(&grid, 5000), oracle(&grid, 5000).len() as u64, "{}", one_line(&grid));
	}
}

#[test]
fn keeps_cell_order_when_all_lanes_share_one_grid() {
	for sweep in back_ends() {
		assert!(solver::list(sweep, &[[0; 81]], 20_000)[0] == oracle(&[0; 81], 20_000));
	}
}

#[test]
fn one_grid_keeps_the_lanes_busy() {
	// A solution takes about four sweeps of one lane.
	let (solutions, sweeps) = work::measure(&[0; 81], 20_000, false);
	assert_eq!(solutions.len(), 20_000);
	assert!(sweeps < 10_000, "{sweeps} sweeps");
}

#[test]
fn a_full_grid_is_a_solution_only_if_it_is_valid() {
	let solved = grid(SAMPLE_OUT);
	assert_eq!(solver::count(&solved, 2), 1);
	for (a, b) in (0..81).flat_map(|a| (0..a).map(move |b| (a, b))).filter(|&(a, b)| solved[a] != solved[b]) {
		let mut swapped = solved;
		swapped.swap(a, b);
		assert_eq!(solver::count(&swapped, 2), 0, "cells {a} and {b}");
	}
}
