//! Counting and listing by bands, beside the search that visits every solution.

use crate::helpers::*;
use crate::shapes::{random_grid, SHAPES};
use std::ops::{ControlFlow, RangeInclusive};
use sudoku::bands::counting::{count, count_each, FEW_SOLUTIONS};
use sudoku::bands::listing::{Listing, MOST_AT_ONCE};
use sudoku::bands::Count;
use sudoku::judge::{board::Branch, search::Goal, solve};

/// All the solutions in cell order.
fn by_search(grid: &Grid) -> Vec<Grid> {
	let mut solutions = Vec::new();
	solve(Goal::Count(u64::MAX), std::iter::once(Branch::new(grid)), |_, solution| {
		solutions.push(solution.digits());
		ControlFlow::Continue(())
	});
	solutions.sort_unstable();
	solutions
}

fn grids_of_every_shape(seed: u64, each: usize, solutions: RangeInclusive<Count>) -> Vec<Grid> {
	let random = &mut Random::new(seed);
	let shapes = SHAPES.into_iter().cycle().take(each * SHAPES.len());
	shapes.map(|shape| random_grid(shape, solutions.clone(), random).0).collect()
}

fn assert_listed(grid: &Grid, solutions: &[Grid], shape: Shape, most_at_once: Count) {
	let mut listed = Vec::new();
	let listing = Listing { grid, count: solutions.len() as Count, most_at_once };
	listing.write(&mut listed, shape, &|_| {}).unwrap();
	let gap = if shape == Shape::OneLine { "" } else { "\n" };
	let texts: String =
		solutions.iter().map(|&solution| text::write(&[solution], shape) + gap).collect();
	let expected = format!("{}\n{texts}", solutions.len());
	assert!(listed == expected.as_bytes(), "parts of {most_at_once}: {}", one_line(grid));
}

#[test]
fn counts_agree_with_the_search_on_every_shape_and_with_threads() {
	for grid in grids_of_every_shape(1, 4, 10_000..=300_000) {
		let expected = by_search(&grid).len() as Count;
		for threads in [1, 3] {
			let counts = count_each(&[&grid], Count::MAX, threads, &|_| {});
			assert_eq!(counts, [expected], "{}", one_line(&grid));
		}
	}
}

#[test]
fn a_count_stops_exactly_at_its_limit() {
	for grid in grids_of_every_shape(2, 1, 5_000..=50_000) {
		let all = by_search(&grid).len() as Count;
		for limit in [1, FEW_SOLUTIONS - 1, FEW_SOLUTIONS, FEW_SOLUTIONS + 1, all - 1, all, all + 1]
		{
			assert_eq!(count(&grid, limit), all.min(limit), "{}", one_line(&grid));
		}
	}
}

#[test]
fn listings_agree_with_the_search_on_every_shape_whole_and_cut() {
	let layouts = [Shape::Packed, Shape::Spaced, Shape::OneLine];
	for (grid, shape) in
		grids_of_every_shape(3, 2, 4_000..=40_000).iter().zip(layouts.iter().cycle())
	{
		let solutions = by_search(grid);
		let all = solutions.len() as Count;
		for most_at_once in [MOST_AT_ONCE, all, all - 1, all / 8] {
			assert_listed(grid, &solutions, *shape, most_at_once);
		}
	}
}

#[test]
fn a_listing_can_be_cut_down_to_single_solutions() {
	for grid in mixed_grids(5, 20) {
		let solutions = oracle(&grid, 200);
		if solutions.len() < 200 {
			assert_listed(&grid, &solutions, Shape::Packed, 1);
		}
	}
}

/// Class 1 of Ed Russell's table (2005) has 97,961,464 completions with the first column in order.
/// That is one of 72 orders.
#[test]
fn a_top_band_has_the_solutions_of_its_class_in_the_table_of_russell() {
	let top_band = grid(&format!("123478569456139278789256134{}", ".".repeat(54)));
	assert_eq!(count(&top_band, Count::MAX), 72 * 97_961_464);
}

/// In the order of their triples, the first millions of terms of these sums are all zero.
#[test]
fn a_count_reaches_its_limit_in_a_few_steps() {
	for clues in [
		"000000000700000500800000200000000000000000006000090000000000000000000000000000000",
		"000000000100000020000000700000090000000001000000400000000000000000000000000000500",
	] {
		let turns = std::sync::Mutex::new(0);
		let observer = |_| *turns.lock().unwrap() += 1;
		assert_eq!(count_each(&[&grid(clues)], 10_000_000, 1, &observer), [10_000_000]);
		assert!(*turns.lock().unwrap() < 20, "{turns:?}");
	}
}
