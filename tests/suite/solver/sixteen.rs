//! `src/sixteen.rs`: its search against dancing links, and its reader.

use super::overcrowded::{add_clue, overcrowded};
use crate::dancing_links;
use crate::helpers::*;
use crate::sixteen_grids::{self as grids, is_a_solution, Grid};
use assert_cmd::assert::Assert;
use predicates::str::contains;
use sudoku::sixteen;

const INPUT: &str = include_str!("../../../samples/sixteen/poj3076.in");
const OUTPUT: &str = include_str!("../../../samples/sixteen/poj3076.out");

/// The answer of the fastest back end, which the plain one must give too.
fn solve(grid: &Grid) -> Option<Grid> {
	let root = sixteen::branch_of(grid);
	let answer = sixteen::solve(&root);
	assert_eq!(answer, sixteen::search::solve_with(sixteen::plain::Plain, &root));
	let solution = sixteen::digits_of(&answer?).try_into().unwrap();
	assert!(is_a_solution(grid, &solution), "{}", grids::line(grid));
	Some(solution)
}

fn alone(input: impl AsRef<[u8]>) -> Assert {
	command(&built(include_str!("../../../src/sixteen.rs"))).write_stdin(input.as_ref()).assert()
}

#[test]
fn both_back_ends_agree_with_dancing_links() {
	let (random, mut unsolvable) = (&mut Random::new(1), 0);
	for (round, puzzle) in grids::read(INPUT).iter().cycle().take(300).enumerate() {
		let mut grid = grids::reorient(puzzle, random);
		match round % 3 {
			0 => assert_eq!(solve(&grid).map(Vec::from), dancing_links::solve(&grid)),
			1 => grid[random.below(256)] = random.below(16) as u8 + 1,
			_ => assert!(add_clue(&mut grid, random.below(16) as u8 + 1, random.order::<256>())),
		}
		let is_solvable = solve(&grid).is_some();
		assert_eq!(is_solvable, dancing_links::solve(&grid).is_some(), "{}", grids::line(&grid));
		unsolvable += usize::from(!is_solvable);
	}
	assert!(unsolvable > 100, "only {unsolvable} had no solution");
}

#[test]
fn minimal_grids_keep_their_solution_in_any_orientation() {
	let puzzles = grids::read(include_str!("../../../samples/sixteen/poj3076-minimal.in"));
	let solutions = grids::read(include_str!("../../../samples/sixteen/poj3076-minimal.out"));
	for (seed, (puzzle, solution)) in (0..200).zip(puzzles.iter().zip(&solutions).cycle()) {
		let [puzzle, solution] =
			[puzzle, solution].map(|grid| grids::reorient(grid, &mut Random::new(seed)));
		assert_eq!(solve(&puzzle), Some(solution));
	}
}

#[test]
fn empty_and_sparse_grids_are_solved() {
	let (solved, random) = (grids::read(OUTPUT)[0], &mut Random::new(2));
	for clues in 0..100 {
		let mut grid = solved;
		random.order::<256>()[clues..].iter().for_each(|&cell| grid[cell] = 0);
		assert!(solve(&grid).is_some());
	}
}

/// A hunt has found it. It stalls a search that looks only at the cells.
#[test]
fn a_sparse_grid_with_a_deep_contradiction_has_no_solution_in_any_orientation() {
	let (slow, random) =
		(grids::read(include_str!("../../data/sixteen-slow.in"))[0], &mut Random::new(4));
	for _ in 0..10 {
		assert_eq!(solve(&grids::reorient(&slow, random)), None);
	}
}

#[test]
fn too_many_digits_for_their_cells_are_no_solution() {
	let random = &mut Random::new(3);
	for _ in 0..10 {
		assert_eq!(solve(&overcrowded(random)), None);
	}
}

#[test]
fn it_reads_any_white_space_a_count_and_dots() {
	let one_a_line: String = grids::read(INPUT).iter().map(grids::line).collect();
	for input in [
		format!("2\n{INPUT}"),
		format!("\u{FEFF}{}\x1a", INPUT.replace('\n', " \r\n")),
		format!("02 {}", INPUT.replace('\n', "\t").replace('-', ".")),
		one_a_line,
	] {
		alone(input).success().stdout(OUTPUT).stderr("");
	}
	alone("0").success().stdout("");
	alone(format!("2\n{INPUT}END")).success().stdout(OUTPUT).stderr("");
	alone(format!("{}\n{INPUT}", "A".repeat(256)))
		.success()
		.stdout(format!("No solution\n\n{OUTPUT}"));
}

#[test]
fn bad_input_gets_its_line_and_cause_after_the_answers_before_it() {
	for (input, said) in [
		(format!("{INPUT}ABC\n"), "line 34: a row of 3 cells; expected 16\n"),
		(
			format!("{INPUT}\nABCDEFGHIJKLMNOQ\n"),
			"line 35: found 'Q'; expected a digit, or - for a blank\n",
		),
		(format!("{INPUT}ABCDEFGHIJKLMNOP\n"), "line 34: the input ends before grid 3 does\n"),
		(format!("3\n{INPUT}"), "line 34: the input ends before grid 3 does\n"),
	] {
		alone(input).code(1).stdout(OUTPUT).stderr(said);
	}
	alone("").code(1).stderr(contains("line 1: the input ends"));
	alone("1x").code(1).stderr(contains("line 1: found '1'"));
	alone(b"\xFF\xFE").code(1).stderr(contains("line 1: found"));
}
