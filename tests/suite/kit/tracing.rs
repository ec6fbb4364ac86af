//! A failure can be traced by hand: it is shown on the grid that causes it, by its true name.

use crate::helpers::*;
use predicates::prelude::*;
use predicates::str::{contains, is_match};
use std::fs;
use sudoku::kit::technique::{self, Method, Until};

const WRONG_BOX: (&str, &str) = ("i / 27 * 3 + i % 9 / 3", "i / 27 + i % 9 / 3");

/// Easy grids. The tests tell the one at `place` by the 8 in its third cell.
fn with_a_marked_grid(place: usize) -> Vec<Grid> {
	let mut grids = vec![sample(); 5];
	grids[place] = puzzles(Kind::Easy, 1).find(|grid| grid[2] == 8).unwrap();
	grids
}

#[test]
fn the_first_wrong_answer_stands_beside_the_right_one_and_is_the_only_one_saved() {
	let folder = scratch();
	folder.write("mine.c", contestant_with(WRONG_BOX.0, WRONG_BOX.1)).unwrap();
	let report = stdout(&judge_in(&folder, &["--save=failed", "mine.c"]).code(1));
	assert_eq!(report.matches("the right answer").count(), 1, "{report}");
	assert_eq!(fs::read_dir(folder.join("failed")).unwrap().count(), 1);

	// The wrong answer comes after far more output than is ever read at once.
	folder.write("test.in", text::judge_input(&vec![sample(); 1000])).unwrap();
	let spoilt = format!("{SUDOKU} | sed '8993s/^7 9 2/7 9 1/'");
	let picture = "case 1000 of 1000   your answer, [wrong] cells    the right answer\n\
		0 4 6 0 0 1 0 0 0    3  4  6  8  2  1  7  5  9    3 4 6 8 2 1 7 5 9\n\
		7 9 0 3 5 0 6 0 1    7  9 [1] 3  5  4  6  8  1    7 9 2 3 5 4 6 8 1\n";
	judge_in(&folder, &["--input=test.in", &spoilt]).code(1).stdout(contains(picture));
	judge_in(&folder, &["--input=test.in", "echo No solution"])
		.stdout(is_match("0 4 6 0 0 1 0 0 0 +No solution +3 4 6 8 2 1 7 5 9").unwrap());
}

#[test]
fn stress_shows_a_wrong_box_index_on_one_blank() {
	let folder = scratch();
	folder.write("mine.c", contestant_with(WRONG_BOX.0, WRONG_BOX.1)).unwrap();
	judge_in(&folder, &["--stress", "--seed=1", "mine.c"])
		.code(1)
		.stdout(contains("the right answer"));
	let grids = text::read_file(&folder.join("failure-1.in")).unwrap();
	assert_eq!(grids.concat().iter().filter(|&&digit| digit == 0).count(), 1);
}

#[test]
fn a_grid_is_blamed_only_if_it_fails_alone() {
	let grids = with_a_marked_grid(3);
	let judged_with = |fault: &str| {
		let fault =
			format!("static volatile int seen; seen++; if (cells[2] == 8) {fault} search(0);");
		let folder = scratch();
		folder.write("mine.c", contestant_with("search(0);", &fault)).unwrap();
		folder.write("test.in", text::judge_input(&grids)).unwrap();
		judge_in(&folder, &["--input=test.in", "--time=0.1", "mine.c"]).code(1)
	};
	judged_with("abort();")
		.stdout(contains(format!("case 4 of 5 causes the RE:\n{}", spaced(&grids[3]))));
	// This loop needs earlier cases, so no grid is slow alone.
	judged_with("while (seen > 3) {}")
		.stdout(contains("no grid was seen to fail alone").and(contains("causes").not()));
	let second_crashes =
		contestant_with("search(0);", "static int seen; if (seen++) abort(); search(0);");
	judge_source(&["--stress", "--seed=1"], "mine.c", &second_crashes)
		.stdout(contains("case 2 passes alone, but causes the RE after case 1"));
}

#[test]
fn endless_recursion_is_a_stack_overflow() {
	needs!("g++", "default-jdk-headless");
	let in_c =
		|frame: usize| {
			format!("int f(volatile int *p) {{ volatile int a[{frame}]; a[0] = *p; return f(a) + a[0]; }}
			int main() {{ int a = 0; return f(&a); }}")
		};
	let rust = "fn f(n: &u64) -> u64 { let m = n + 1; f(std::hint::black_box(&m)) + m } fn main() { f(&0); }";
	let java = "public class Main { static int f() { return f() + 1; } public static void main(String[] all) { f(); } }";
	for (name, source) in [
		("mine.c", &in_c(1)[..]),
		("mine.cpp", &in_c(99_999)),
		("mine.rs", rust),
		("mine.java", java),
	] {
		judge_source(&["--input=test.in", "--time=9"], name, source)
			.code(1)
			.stdout(is_match(r"test\.in +RE .*stack overflow").unwrap());
	}
}

#[test]
fn diff_shows_an_added_or_a_missing_empty_line_and_no_other() {
	let changes = |problem: &str, filter: &str| {
		let solution = format!("SOLUTION={SUDOKU} --judge {problem} | {filter}");
		let report = stdout(&make(&scratch(), &["diff", &format!("JUDGE={problem}"), &solution]));
		let lines =
			report.lines().filter(|line| !line.starts_with("---") && !line.starts_with("+++"));
		let mut changes: Vec<String> =
			lines.filter(|line| line.starts_with(['-', '+'])).map(String::from).collect();
		changes.dedup();
		changes
	};
	for filter in ["sed G", "sed '0~9G'", "(echo; cat)"] {
		assert_eq!(changes("plain", filter), ["+"]);
	}
	assert_eq!(changes("hdu1426", "grep ."), ["-"]);
}

#[test]
fn the_advice_names_the_first_step_that_is_enough() {
	let endless = "while :; do :; done";
	let sparse = stalls().into_iter().find(|(_, first)| first.is_none()).unwrap().0;
	let slow: Vec<Grid> = puzzles(Kind::Slow, 1).take(5).collect();
	let slowest = slow
		.into_iter()
		.find(|grid| !technique::is_enough(Method::Plain, grid, Until::First, &mut 500_000));
	for (grid, step) in [
		(sample(), "--solver=textbook"),
		(slowest.unwrap(), "--solver=singles"),
		(sparse, "the last step"),
	] {
		let folder = scratch();
		folder.write("test.in", spaced(&grid)).unwrap();
		judge_in(&folder, &["--input=test.in", "--time=0.05", endless]).stdout(contains(step));
	}
}

#[test]
fn a_wrong_name_gets_the_nearest() {
	for (wrong, nearest) in [
		("2580", "baekjoon2580"),
		("POJ-2676", "poj2676"),
		("LeetCode 36", "leetcode36"),
		("katis", "kattis"),
	] {
		sudoku(&["--judge", wrong], "").code(2).stderr(contains(format!("names are {nearest},")));
	}
	sudoku(&["--judge", "ZCMU"], SAMPLE_IN).success().stdout(SAMPLE_OUT);
}

#[test]
fn debugging_says_so_where_it_does_nothing() {
	needs!("python3");
	let args = ["--debug", "--input=test.in"];
	judge_source(&args, "mine.py", "").stderr(contains("adds no checks here"));
	judge_in(&scratch(), &["--debug", "true"]).stderr(contains("adds no checks here"));
	judge_source(&args, "mine.c", CONTESTANT).success().stderr(contains("checks").not());
}
