//! `sudoku-judge`: each verdict on a solution with that fault, and stress testing.

use crate::helpers::*;
use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::{contains, is_match};
use std::fs;

const START: &str = "/* start */";
const NO_BOX_RULE: (&str, &str) = (" | used[18 + i / 27 * 3 + i % 9 / 3];", ";");
const NO_RESET: (&str, &str) = ("solved = 0;", "");

fn edited((old, new): (&str, &str)) -> String {
	contestant_with(old, new)
}

/// Judges a file or, with no source, a command, on three easy grids.
fn judge_with(flags: &[&str], name: &str, source: Option<&str>) -> Assert {
	let folder = scratch();
	folder.write("test.in", include_str!("../../../samples/three-grids.in")).unwrap();
	source.map(|source| folder.write(name, source).unwrap());
	judge_in(&folder, &[&["--input", "test.in", name], flags].concat())
}

fn judge_one(name: &str, source: Option<&str>) -> Assert {
	judge_with(&[], name, source)
}

/// The right solution, with some code before it.
fn starting_with(flags: &[&str], code: &str) -> Assert {
	judge_with(flags, "mine.c", Some(&edited((START, code))))
}

#[track_caller]
fn assert_verdict(edit: (&str, &str), verdict: &str, cause: &str) {
	let row = is_match(format!(r"test\.in +{verdict} .*{cause}")).unwrap();
	judge_one("mine.c", Some(&edited(edit))).code(1).stdout(row);
}

#[test]
fn right_solutions_are_accepted_in_every_language() {
	needs!("g++", "python3", "default-jdk-headless");
	let local =
		edited((START, "\n#ifndef ONLINE_JUDGE\nfreopen(\"in.txt\", \"r\", stdin);\n#endif\n"));
	let python = format!("import os\nos.execv({SUDOKU:?}, ['sudoku'])");
	for (name, source) in [
		("mine.c", Some(CONTESTANT)),
		("my solution.cpp", Some(CONTESTANT)),
		("local.c", Some(&local)),
		("local.cc", Some(&local)),
		("local.cxx", Some(&local)),
		("mine.java", Some(include_str!("../../data/contestant.java"))),
		("my-solution.v2.rs", Some(include_str!("../../../samples/solutions/textbook.rs"))),
		("mine.py", Some(&python)),
		(&format!("cat | '{SUDOKU}'"), None),
	] {
		judge_one(name, source).success().stdout(contains("AC").and(contains("1 of 1 accepted")));
	}
}

#[test]
fn wrong_white_space_is_pe() {
	assert_verdict((r#""%d\n""#, r#""%d \n""#), "PE", "line 1, column 18: found a space");
	assert_verdict(
		("/* next case */", "if (cases) puts(\"\");"),
		"PE",
		"case 2, line 10, column 1",
	);
}

#[test]
fn wrong_digits_are_wa() {
	assert_verdict(NO_BOX_RULE, "WA", "case 1, .* in its box");
	assert_verdict(NO_RESET, "WA", "case 2, .* left blank");
	assert_verdict((START, "return 0;"), "WA", "found the end of the file");
	assert_verdict((START, "for (;;) puts(\"1 2 3 4 5 6 7 8 9\");"), "WA", "over 16 MB of output");
}

#[test]
fn an_endless_loop_is_tle() {
	assert_verdict((START, "for (;;) {}"), "TLE", "over (1 second|3 seconds by the clock)");
}

#[test]
fn time_is_the_processors_with_a_wider_limit_by_the_clock() {
	let spin = "while (clock() < CLOCKS_PER_SEC / 5) {}";
	starting_with(&["--time=0.3"], "usleep(400000);").success();
	starting_with(&["--time=0.1"], "pause();")
		.code(1)
		.stdout(contains("over 1.2 seconds by the clock"));
	starting_with(&["--time=0.1"], spin).code(1).stdout(contains("over 0.1 seconds\n"));
	starting_with(&["--time=5"], spin).success();
	let in_an_orphan = format!("if (!fork()) {{ if (!fork()) {spin} _exit(0); }} pause();");
	starting_with(&["--time=0.1"], &in_an_orphan).code(1).stdout(contains("over 0.1 seconds\n"));
}

#[test]
fn the_stack_may_grow_to_the_memory_limit() {
	starting_with(
		&[],
		"volatile char deep[64 << 20]; for (int i = 0; i < 64 << 20; i += 4096) deep[i] = 1;",
	)
	.success();
}

#[test]
fn peak_memory_is_the_kernels() {
	let touch = |size| {
		format!("volatile char *heap = malloc({size} << 20); for (int i = 0; i < {size} << 20; i += 4096) heap[i] = 1;")
	};
	starting_with(&[], "").success().stdout(is_match(r" [1-4]\.\d MB| 0\.[1-9] MB").unwrap());
	starting_with(&["--memory=6"], &(touch(6) + "free((void *)heap);"))
		.code(1)
		.stdout(contains("over 6 MB"));
	starting_with(&[], &(touch(80) + "if (!fork()) pause(); usleep(200000);")).success();
	starting_with(&[], &format!("fork(); {} pause();", touch(80)))
		.code(1)
		.stdout(contains("over 128 MB"));
}

#[test]
fn what_cannot_be_run_is_named() {
	judge_one("mine.go", Some("package main"))
		.code(2)
		.stderr(contains("mine.go: neither a program nor a source"));
	for missing in ["absent", "./absent", "absent.go", "absent one.cpp", "absent.java"] {
		judge_one(missing, None).code(2).stderr(contains(format!("{missing}: No such file")));
	}
	judge_one("/", None).code(2).stderr(contains("a folder"));
}

#[test]
fn a_failing_test_is_saved() {
	let folder = scratch();
	let table = stdout(&judge_in(&folder, &["--save=failed", "true"]).code(1));
	assert!(table.contains("saved as failed/failure-easy-1.in\n"), "{table}");
	assert_eq!(text::read_file(&folder.join("failed/failure-easy-1.in")).unwrap().len(), 1);
}

#[test]
fn shrinking_takes_at_most_two_runs_a_grid() {
	let folder = scratch();
	let needs_all = format!("echo >> runs; cat > in; [ $(head -n 1 in) = 8 ] || '{SUDOKU}' in");
	judge_in(&folder, &["--stress", "--seed=1", &needs_all]).code(1).stdout(contains("of 8"));
	assert!(fs::read_to_string(folder.join("runs")).unwrap().len() <= 1 + 2 * 8);
}

#[test]
fn a_crash_is_re() {
	needs!("python3");
	assert_verdict((START, "abort();"), "RE", "SIGABRT");
	assert_verdict(("return 0;", "fputs(\"oops\", stderr); return 3;"), "RE", "3; oops");
	judge_one("mine.py", Some("def f():\n    1 / 0\nf()"))
		.code(1)
		.stdout(contains("1; ZeroDivisionError"));
	judge_one("mine.rs", Some("fn main() { panic!(\"oops\") }"))
		.code(1)
		.stdout(contains("101; oops\n"));
}

#[test]
fn a_memory_hog_is_mle() {
	let hog = "volatile char *heap = malloc(1 << 28); for (int i = 0; i < 1 << 28; i += 4096) heap[i] = 1; pause();";
	assert_verdict((START, hog), "MLE", "over 128 MB");
	assert_verdict((START, &format!("if (fork()) pause(); {hog}")), "MLE", "over 128 MB");
}

#[test]
fn what_does_not_compile_is_ce_in_the_compilers_words() {
	needs!("python3");
	judge_one("mine.c", Some(&edited((START, "oops;"))))
		.code(1)
		.stdout(contains("CE\n").and(contains("oops")));
	judge_one("mine.py", Some("def")).code(1).stdout(contains("CE\n").and(contains("SyntaxError")));
	judge_one("absent.rs", None).code(2).stderr(contains("absent.rs: No such file"));
}

#[test]
fn the_submission_passes_the_whole_suite() {
	let samples = concat!(env!("CARGO_MANIFEST_DIR"), "/samples");
	let table = stdout(&judge_in(&scratch(), &["--samples", samples, SUDOKU]).success());
	assert!(
		table.contains("judge.in") && table.contains("slow") && !table.contains("no-solution"),
		"{table}"
	);
}

#[test]
fn stress_cuts_a_failure_down_and_its_command_repeats_it() {
	for (edit, fewest) in [(NO_BOX_RULE, 1), (NO_RESET, 2)] {
		let folder = scratch();
		folder.write("my solution.c", edited(edit)).unwrap();
		let report =
			stdout(&judge_in(&folder, &["--stress", "--seed", "4", "my solution.c"]).code(1));
		assert_eq!(text::read_file(&folder.join("failure-4.in")).unwrap().len(), fewest);
		assert!(
			report.contains(&format!("case {fewest} of {fewest}"))
				&& is_match(r"\[\d\]").unwrap().eval(&report)
		);
		let mut repeat = command("sh");
		repeat.current_dir(folder.path()).args(["-c", report.lines().last().unwrap()]);
		repeat.assert().code(1).stdout(contains("WA"));
	}
}

#[test]
fn stress_passes_a_right_solution() {
	judge_in(&scratch(), &["--stress", "--rounds", "5", SUDOKU])
		.success()
		.stdout(contains("5 rounds passed"));
}

#[test]
fn an_installed_judge_needs_no_other_program_and_outlives_its_file() {
	let folder = scratch();
	// The solution removes the judge, as a build does.
	let solution = format!("rm -f judge; '{SUDOKU}'");
	for task in [&["--stress", "--rounds=3"][..], &[]] {
		command("cp").arg(JUDGE).arg(folder.join("judge")).assert().success();
		let mut judge = command(folder.join("judge").to_str().unwrap());
		judge.current_dir(folder.path()).args(task).arg(&solution).assert().success();
	}
}

#[test]
fn a_program_for_another_problem_and_a_crash_get_their_hints() {
	judge_in(&scratch(), &[&format!("'{SUDOKU}' --judge=poj2918")])
		.code(1)
		.stdout(contains("give JUDGE=poj2918"));
	starting_with(&[], "abort();").code(1).stdout(contains("hint: DEBUG=1"));
}
