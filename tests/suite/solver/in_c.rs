//! The solver of `src/judge.c`, at both sizes, against solvers that share nothing with it.

use super::exact_cover::is_solvable;
use super::overcrowded::overcrowded;
use crate::helpers::*;
use crate::sixteen_grids::{self, is_a_solution};
use crate::{dancing_links, work};

const SANITIZERS: &[&str] =
	&["-x", "c", "-O1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-no-pie"];

/// Its output, when it runs in 256 KB of stack.
fn answers(program: &str, input: String) -> String {
	let mut shell = command("sh");
	shell.args(["-c", r#"ulimit -s 256 && exec "$0""#, program]);
	stdout(&shell.write_stdin(input).assert().success().stderr(""))
}

fn assert_right_at_nine(program: &str) {
	let mut cases: Vec<(Grid, Option<Grid>)> = stalls();
	let random = &mut Random::new(1);
	let mut kinds = [0; 3];
	for grid in mixed_grids(21, 600).into_iter().chain([[0; 81], grid(SAMPLE_OUT)]) {
		let solutions = oracle(&grid, 2);
		kinds[solutions.len()] += 1;
		cases.push((grid, solutions.first().copied()));
	}
	assert!(kinds.iter().all(|&count| count > 50), "{kinds:?}");

	// The textbook would never finish these.
	let turned = stalls().into_iter().cycle().take(200).map(|(grid, _)| reorient(&grid, random));
	let mut sparse: Vec<Grid> = turned.collect();
	for _ in 0..1000 {
		let grid = work::sparse_grid(random);
		assert_eq!(solver::first(&grid).is_some(), is_solvable(&grid));
		sparse.push(grid);
	}
	cases.extend(sparse.iter().map(|grid| (*grid, solver::first(grid))));

	let output = answers(program, cases.iter().map(|(grid, _)| one_line(grid)).collect());
	assert_eq!(output.lines().count(), cases.len());
	for (line, (grid, first)) in output.lines().zip(cases) {
		let due = first.as_ref().map_or("No solution".into(), one_line);
		assert_eq!(line, due.trim(), "{}", one_line(&grid));
	}
}

fn assert_right_at_sixteen(program: &str) {
	let random = &mut Random::new(2);
	let puzzles = sixteen_grids::read(include_str!("../../../samples/sixteen/poj3076.in"));
	let mut cases = Vec::new();
	for (round, puzzle) in puzzles.iter().cycle().take(90).enumerate() {
		let mut grid = sixteen_grids::reorient(puzzle, random);
		match round % 3 {
			0 => {}
			1 => grid[random.below(256)] = random.below(16) as u8 + 1,
			_ => random.order::<256>()[..3 * round.min(85)].iter().for_each(|&cell| grid[cell] = 0),
		}
		cases.push((grid, round % 3 != 1 || dancing_links::solve(&grid).is_some()));
	}
	let minimal = sixteen_grids::read(include_str!("../../../samples/sixteen/poj3076-minimal.in"));
	cases.extend(minimal.iter().map(|grid| (sixteen_grids::reorient(grid, random), true)));
	cases.extend((0..3).map(|_| (overcrowded(random), false)));
	// Each of its cells has four digits or more, but some digits have only two places in a box.
	let few_places = sixteen_grids::read(include_str!("../../data/sixteen-few-places.in"))[0];
	cases.push((few_places, false));
	cases.push((sixteen_grids::reorient(&few_places, random), false));
	assert!(cases.iter().filter(|(_, has_a_solution)| !has_a_solution).count() > 15);

	let output =
		answers(program, cases.iter().map(|(grid, _)| sixteen_grids::line(grid)).collect());
	assert_eq!(output.split("\n\n").count(), cases.len());
	for (answer, (grid, has_a_solution)) in output.split("\n\n").zip(cases) {
		if has_a_solution {
			assert!(is_a_solution(&grid, &sixteen_grids::read(answer)[0]));
		} else {
			assert_eq!(answer.trim(), "No solution", "{}", sixteen_grids::line(&grid));
		}
	}
}

/// A stall ends it, so that no test has to look at a clock.
fn at_sixteen() -> String {
	assert!(JUDGE_C.contains("scouted_dead_ends++;"));
	let bounded =
		JUDGE_C.replace("scouted_dead_ends++;", "if (++scouted_dead_ends > 50000) abort();");
	bounded.replace("#define BOX 3", "#define BOX 4")
}

#[test]
fn it_finds_the_first_solution_of_a_9x9_grid() {
	assert_right_at_nine(&built_from_c(JUDGE_C));
}

#[test]
fn it_finds_a_solution_of_a_16x16_grid() {
	assert_right_at_sixteen(&built_from_c(&at_sixteen()));
}

#[test]
fn the_sanitizers_find_no_fault() {
	needs!("libasan8");
	assert_right_at_nine(&built_by("gcc", JUDGE_C, SANITIZERS));
	assert_right_at_sixteen(&built_by("gcc", &at_sixteen(), SANITIZERS));
}

#[test]
fn it_is_as_right_in_32_bits() {
	needs!("g++-multilib");
	let flags = ["-x", "c", "-O2", "-m32"];
	assert_right_at_nine(&built_by("gcc", JUDGE_C, &flags));
	assert_right_at_sixteen(&built_by("gcc", &at_sixteen(), &flags));
}
