//! `sudoku-judge`: each verdict on a solution with that fault, and stress testing.

use crate::helpers::*;
use crate::kit::{scratch::Scratch, text};
use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::{contains, is_match};
use std::fs;

const RIGHT: &str = include_str!("../data/contestant.c");
const START: &str = "/* start */";
const NO_BOX_RULE: (&str, &str) = (" | used[18 + i / 27 * 3 + i % 9 / 3];", ";");
const NO_RESET: (&str, &str) = ("solved = 0;", "");

fn edited((old, new): (&str, &str)) -> String {
	assert!(RIGHT.contains(old));
	RIGHT.replace(old, new)
}

fn judge(folder: &Scratch, args: &[&str]) -> Assert {
	command(env!("CARGO_BIN_EXE_sudoku-judge")).current_dir(folder.path()).args(args).assert()
}

/// Judges a file or, with no source, a command, on three easy grids.
fn judge_one(name: &str, source: Option<&str>) -> Assert {
	let folder = scratch();
	folder.write("test.in", include_str!("../../samples/three-grids.in")).unwrap();
	source.map(|source| folder.write(name, source).unwrap());
	judge(&folder, &["--input", "test.in", name])
}

#[track_caller]
fn assert_verdict(edit: (&str, &str), verdict: &str, cause: &str) {
	let row = is_match(format!(r"test\.in +{verdict} .*{cause}")).unwrap();
	judge_one("mine.c", Some(&edited(edit))).code(1).stdout(row);
}

#[test]
fn right_solutions_are_accepted_in_every_language() {
	let python = format!("import os\nos.execv({SUDOKU:?}, ['sudoku'])");
	for (name, source) in [
		("mine.c", Some(RIGHT)),
		("my solution.cpp", Some(RIGHT)),
		("my-solution.v2.rs", Some(include_str!("../../samples/solutions/textbook.rs"))),
		("mine.py", Some(&python)),
		(&format!("cat | '{SUDOKU}'"), None),
	] {
		judge_one(name, source).success().stdout(contains("AC").and(contains("1 of 1 accepted")));
	}
}

#[test]
fn wrong_white_space_is_pe() {
	assert_verdict((r#""%d\n""#, r#""%d \n""#), "PE", "line 1, column 18: found a space");
	assert_verdict(("/* next case */", "if (cases) puts(\"\");"), "PE", "case 2, line 10, column 1");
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
	assert_verdict((START, "for (;;) {}"), "TLE", "over 1 second");
}

#[test]
fn a_crash_is_re() {
	assert_verdict((START, "abort();"), "RE", "SIGABRT");
	assert_verdict(("return 0;", "fputs(\"oops\", stderr); return 3;"), "RE", "3; oops");
}

#[test]
fn a_memory_hog_is_mle() {
	let hog = "volatile char *heap = malloc(1 << 28); for (int i = 0; i < 1 << 28; i += 4096) heap[i] = 1; pause();";
	assert_verdict((START, hog), "MLE", "over 128 MB");
	assert_verdict((START, &format!("if (fork()) pause(); {hog}")), "MLE", "over 128 MB");
}

#[test]
fn what_does_not_compile_is_ce_in_the_compilers_words() {
	judge_one("mine.c", Some(&edited((START, "oops;")))).code(1).stdout(contains("CE\n").and(contains("oops")));
	judge_one("mine.py", Some("def")).code(1).stdout(contains("CE\n").and(contains("SyntaxError")));
	judge_one("absent.rs", None).code(2).stderr(contains("absent.rs: No such file"));
}

#[test]
fn no_child_is_left_running() {
	for (ending, verdict) in [("sleep 30", "TLE"), ("true", "WA")] {
		let folder = scratch();
		folder.write("test.in", SAMPLE_IN).unwrap();
		let line = format!("sleep 30 & echo $! > pids; (setsid sleep 30 & echo $! >> pids); {ending}");
		judge(&folder, &["--input", "test.in", &line]).code(1).stdout(contains(verdict));
		let pids = fs::read_to_string(folder.join("pids")).unwrap();
		assert_eq!(pids.lines().count(), 2);
		for pid in pids.lines() {
			let stat = fs::read_to_string(format!("/proc/{pid}/stat"));
			assert!(stat.map_or(true, |stat| stat.contains(") Z ")), "process {pid} is still running");
		}
	}
}

#[test]
fn the_submission_passes_the_whole_suite() {
	let samples = concat!(env!("CARGO_MANIFEST_DIR"), "/samples");
	let table = stdout(&judge(&scratch(), &["--samples", samples, SUDOKU]).success());
	assert!(table.contains("judge.in") && table.contains("slow") && !table.contains("no-solution"), "{table}");
}

#[test]
fn stress_cuts_a_failure_down_and_its_command_repeats_it() {
	for (edit, fewest) in [(NO_BOX_RULE, 1), (NO_RESET, 2)] {
		let folder = scratch();
		folder.write("my solution.c", edited(edit)).unwrap();
		let report = stdout(&judge(&folder, &["--stress", "--seed", "4", "my solution.c"]).code(1));
		assert_eq!(text::read_file(&folder.join("failure-4.in")).unwrap().len(), fewest);
		assert!(report.contains(&format!("case {fewest} of {fewest}")) && is_match(r"\[\d\]").unwrap().eval(&report));
		let mut repeat = command("sh");
		repeat.current_dir(folder.path()).args(["-c", report.lines().last().unwrap()]);
		repeat.assert().code(1).stdout(contains("WA"));
	}
}

#[test]
fn stress_passes_a_right_solution() {
	judge(&scratch(), &["--stress", "--rounds", "5", SUDOKU]).success().stdout(contains("5 rounds passed"));
}
