//! Grids that hold up a cell-order search get their right answers within a bound on the work.

use crate::helpers::*;
use crate::kit::{random::Random, rules, solver, symmetry, text, Grid};
use crate::work;

/// Well inside 50 ms, at up to three microseconds for a sweep and the guesses after it.
const MOST_SWEEPS: u64 = 5000;

/// Each line has a grid, its first solution or `none`, and where it comes from.
const STALLS: &str = include_str!("../data/stalls.txt");

fn stalls() -> Vec<(Grid, Option<Grid>)> {
	let lines = STALLS.lines().filter(|line| !line.starts_with('#'));
	lines.map(|line| (grid(line), (!line[82..].starts_with("none")).then(|| grid(&line[82..])))).collect()
}

fn bounded(grid: &Grid, limit: u64, in_order: bool) -> Vec<Grid> {
	let (solutions, sweeps) = work::measure(grid, limit, in_order);
	assert!(sweeps <= MOST_SWEEPS, "{sweeps} sweeps for {}", one_line(grid));
	assert!(solutions.iter().all(|solution| rules::verify(grid, solution).is_ok()));
	solutions
}

#[test]
fn the_worst_finds_get_their_first_solution() {
	for (grid, first) in stalls() {
		assert_eq!(bounded(&grid, 1, true).pop(), first, "{}", one_line(&grid));
	}
}

#[test]
fn the_worst_finds_keep_their_verdict_in_any_orientation() {
	let mut random = Random::new(1);
	for (grid, first) in stalls() {
		for _ in 0..30 {
			let turned = symmetry::reorient(&grid, &mut random);
			assert_eq!(bounded(&turned, 1, true).is_empty(), first.is_none());
			assert_eq!(bounded(&turned, 2, false).is_empty(), first.is_none());
		}
	}
}

#[test]
fn stalls_side_by_side_get_the_same_answers() {
	let (grids, firsts): (Vec<Grid>, Vec<Option<Grid>>) = stalls().into_iter().cycle().take(40).unzip();
	let answers: String = firsts.iter().map(|first| first.as_ref().map_or("No solution\n".into(), spaced)).collect();
	sudoku(&[], text::judge_input(&grids)).success().stdout(answers);
}

#[test]
fn solutions_after_a_stall_stay_in_order() {
	for (grid, first) in stalls().into_iter().filter_map(|(grid, first)| Some((grid, first?))) {
		// With its first rows given, the textbook search does not stall, and begins with the same solutions.
		let mut narrowed = grid;
		narrowed[..27].copy_from_slice(&first[..27]);
		let expected = oracle(&narrowed, 50);
		assert_eq!(bounded(&grid, expected.len() as u64, true), expected);
	}
}

#[test]
fn random_sparse_grids_stay_within_the_bound() {
	let mut random = Random::new(2);
	for _ in 0..5000 {
		let grid = work::sparse_grid(&mut random);
		assert_eq!(bounded(&grid, 1, true).len() as u64, solver::count(&grid, 1));
	}
}

#[test]
fn any_two_clashing_clues_in_an_empty_grid_are_found() {
	for (a, b) in rules::UNITS.iter().flat_map(|unit| [(unit[0], unit[1]), (unit[3], unit[8])]) {
		let mut grid = [0; 81];
		(grid[a], grid[b]) = (5, 5);
		assert!(bounded(&grid, 1, true).is_empty());
	}
}
