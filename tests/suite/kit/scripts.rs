//! `make diff`, and the Makefile's variables.

use crate::helpers::*;
use predicates::prelude::*;
use predicates::str::contains;

#[test]
fn diff_fails_on_a_difference_and_on_no_samples() {
	let folder = scratch();
	let diff = || command("sh").args(["tests/diff.sh", SUDOKU]).arg(folder.path()).assert();
	diff().failure();
	folder.write("a.in", SAMPLE_IN).unwrap();
	folder.write("a.out", SAMPLE_OUT).unwrap();
	diff().success().stdout(contains("1 passed, 0 failed"));
	folder.write("a.out", SAMPLE_OUT.replacen('3', "9", 1)).unwrap();
	diff()
		.failure()
		.stdout(contains("FAIL").and(contains("-9 4 6 8 2 1 7 5 9\n+3 4 6 8 2 1 7 5 9")));
}

#[test]
fn diff_shows_the_white_space_of_a_contestants_output() {
	let folder = scratch();
	let diff = |filter: &str, more: &[&str]| {
		make(&folder, &[&["diff", &format!("SOLUTION={SUDOKU} | {filter}")], more].concat())
	};
	diff("cat", &[]).success().stdout(contains("3 passed, 0 failed"));
	diff("sed '1s/9\\b/9 /'", &[])
		.failure()
		.stdout(contains("-8 1 2 7 5 3 6 4 9\n+8 1 2 7 5 3 6 4 9 $\n"));
	diff("sed '1s/9\\b/8\\r/'", &[]).failure().stdout(contains("+8 1 2 7 5 3 6 4 8^M$\n"));
	diff("head -c -1", &[]).failure().stdout(contains("\\ No newline at end of file"));
	diff("head -c -1", &["LOOSE=1"]).success();
	diff("head -c -1", &["LOOSE=0"]).failure();
	diff("sleep 30", &["TIME=0.05"]).failure().stdout(contains("TLE"));
	diff("cat", &["MEMORY=1"]).failure().stdout(contains("MLE"));
}

#[test]
fn a_variable_that_a_target_cannot_use_is_an_error() {
	let folder = scratch();
	for (target, variable) in [
		("run", "SOLUTION"),
		("submission", "TIME"),
		("bench", "LOOSE"),
		("help", "MEMORY"),
		("run", "EXT"),
		("judge", "SEED"),
		("diff", "ROUNDS"),
		("stress", "IN"),
		("judge", "SOLUTON"),
	] {
		make(&folder, &[target, &format!("{variable}=1")])
			.failure()
			.stderr(contains(format!("make {target} cannot use {variable};")));
	}
	make(&folder, &["run", "JUDGE=kattis"]).success().stderr("");
	make(&folder, &["run", "JUDGE=kattis", "NO=Nay"]).failure().stderr(contains("for a folder"));
	make(&folder, &["diff", "JUDGE=uva"]).failure().stderr(contains("unknown judge"));
}

#[test]
fn diff_compares_an_input_with_the_answer_beside_it_or_with_ours() {
	let folder = scratch();
	let input = format!("IN={}", folder.write("a.in", SAMPLE_IN).unwrap().display());
	let diff =
		|filter: &str| make(&folder, &["diff", &input, &format!("SOLUTION={SUDOKU} | {filter}")]);
	diff("cat").success().stdout(contains("ok    a.in\n1 passed"));
	diff("tr 3 9").failure().stdout(contains("--- the answer of sudoku"));
	folder.write("a.ans", SAMPLE_OUT).unwrap();
	diff("tr 3 9").failure().stdout(contains("a.ans\n+++ your output"));
}
