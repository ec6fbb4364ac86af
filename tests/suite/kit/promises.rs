//! What a statement promises is kept by the samples, the tests and the generator, and is checked.

use crate::helpers::*;
use predicates::str::contains;
use sudoku::kit::generate::promised;
use sudoku::kit::promises::check_case;
use sudoku::problems::promise::Ease;
use sudoku::problems::PROBLEMS;

#[test]
fn the_simplest_solver_that_a_statement_allows_gets_all_ac() {
	needs!("g++", "python3");
	let folder = scratch();
	for (name, source) in [
		("poj2918", "last_cells.py"),
		("baekjoon7517", "last_cells.py"),
		("hdu2780", "five_blanks.c"),
		("baekjoon4056", "five_blanks.c"),
		("hdu3111", "no_guess.cpp"),
		("baekjoon2580", "plain_search.py"),
		("baekjoon2239", "plain_search.py"),
	] {
		let (judge, solution) =
			(format!("JUDGE={name}"), format!("SOLUTION=tests/data/promises/{source}"));
		make(&folder, &["judge", &judge, &solution])
			.success()
			.stdout(contains(format!("{name}.in")));
		make(&folder, &["stress", &judge, &solution, "ROUNDS=3", "SEED=1"]).success();
	}
}

#[test]
fn every_kind_that_is_allowed_keeps_the_promise_and_is_of_its_kind() {
	let kinds =
		[(Kind::Easy, 1), (Kind::Hard, 1), (Kind::Several, 2), (Kind::None, 0), (Kind::Clash, 0)];
	for problem in PROBLEMS.iter().filter(|problem| problem.promise.ease != Ease::Unpromised) {
		for (kind, solutions) in
			kinds.into_iter().filter(|(kind, _)| promised::allows(problem, *kind))
		{
			for grid in promised::puzzles(problem.promise, kind, NINE, 7).take(20) {
				assert_eq!(check_case(problem, 1, &grid), Ok(()), "{}", problem.name);
				assert_eq!(solver::count(&grid_of(&grid), 2), solutions);
				assert_eq!(rules::has_a_clash(&grid_of(&grid)), kind == Kind::Clash);
			}
		}
	}
}

#[test]
fn a_kind_that_is_asked_for_keeps_its_grids_with_a_warning_and_fails_the_validator() {
	for (name, kind, seed, cause) in [
		("poj2918", "easy", 1, "lack one cell"),
		("hdu2780", "easy", 1, "blanks; expected 5"),
		("hdu3111", "hard", 1, "no need to guess"),
		("baekjoon2580", "slow", 6, "a plain DFS places over"),
		("luogu-p1074", "many", 1, "expected 24 or more"),
	] {
		let made = command(GEN)
			.args(["--judge", name, "--kind", kind, &format!("--seed={seed}")])
			.assert();
		let input = stdout(&made.success().stderr(contains(cause)));
		let released: Vec<Grid> = puzzles(Kind::named(kind).unwrap(), seed).take(1).collect();
		assert_eq!(text::read(input.as_bytes()).unwrap(), released);
		command(CHECK)
			.args(["--input", "--judge", name])
			.write_stdin(input)
			.assert()
			.code(1)
			.stderr(contains(cause));
	}
}

#[test]
fn easudoku_has_two_to_fourteen_grids() {
	let check = |input: String| {
		command(CHECK).args(["--input", "--judge=easudoku"]).write_stdin(input).assert()
	};
	for (total, status) in [(1, 1), (2, 0), (14, 0), (15, 1)] {
		check(text::judge_input(&vec![sample(); total])).code(status);
	}
	check(stdout(&command(GEN).args(["--judge=easudoku", "--seed=1"]).assert().stderr("")))
		.success();
	command(GEN)
		.args(["--judge=easudoku", "--cases=15"])
		.assert()
		.stderr(contains("expected 2 to 14"));
	let strict = format!("tee in | '{CHECK}' --input --judge=easudoku && '{SUDOKU}' in");
	judge_in(&scratch(), &["--judge=easudoku", &strict]).success().stdout(contains("hard-14"));
}
