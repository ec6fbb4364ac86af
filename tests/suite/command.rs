//! The command line, the judge mode and counting.

use crate::helpers::*;
use crate::kit::{sudoku::writer::JUDGES, text};
use predicates::prelude::*;
use predicates::str::contains;

#[test]
fn answers_the_sample_from_standard_input_or_a_file() {
	sudoku(&[], SAMPLE_IN).success().stdout(SAMPLE_OUT).stderr("");
	sudoku(&["-"], SAMPLE_IN).success().stdout(SAMPLE_OUT);
	sudoku(&["samples/judge.in"], "").success().stdout(SAMPLE_OUT);
}

#[test]
fn t_may_be_zero() {
	sudoku(&[], "0\n").success().stdout("").stderr("");
	sudoku(&[], "0").success().stdout("").stderr("");
}

#[test]
fn prints_what_the_textbook_finds() {
	for count in [1, 15, 16, 17, 33] {
		let grids = mixed_grids(count as u64 + 50, count);
		let answer = |grid| oracle(grid, 1).first().map_or("No solution\n".into(), spaced);
		let answers: String = grids.iter().map(answer).collect();
		sudoku(&[], text::judge_input(&grids)).success().stdout(answers).stderr("");
	}
}

#[test]
fn counts_up_to_the_limit() {
	let grids = mixed_grids(3, 60);
	for limit in [1, 2, 100] {
		let line = |grid| match oracle(grid, limit).len() {
			count if count == limit => format!("{count}+\n"),
			count => format!("{count}\n"),
		};
		let counts: String = grids.iter().map(line).collect();
		sudoku(&["--count", "--limit", &limit.to_string()], text::judge_input(&grids)).success().stdout(counts);
	}
	sudoku(&["--count", "samples/homework/sudoku_easy.txt"], "").success().stdout("1\n");
}

#[test]
fn help_names_every_judge_and_the_version_is_the_packages() {
	let help = stdout(&sudoku(&["--help"], "").success().stderr(""));
	assert!(JUDGES.iter().all(|judge| help.contains(judge.name)));
	sudoku(&["--version"], "").success().stdout(format!("sudoku {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn a_bad_command_line_is_status_2() {
	for (args, cause) in [
		("--fast", "unknown flag --fast"),
		("--count --limit", "--limit needs"),
		("--count --limit 0", "--limit needs"),
		("--count --limit many", "--limit needs"),
		("--judge uva", "unknown judge \"uva\""),
		("--limit 2", "do not go together"),
		("--count a b", "do not go together"),
		("--count --judge kattis", "do not go together"),
		("a b c", "do not go together"),
	] {
		sudoku(&args.split(' ').collect::<Vec<_>>(), "").code(2).stdout("").stderr(contains(cause));
	}
}

#[test]
fn an_unreadable_file_is_named() {
	sudoku(&["missing.txt"], "").code(1).stderr(contains("missing.txt: No such file"));
	sudoku(&["samples"], "").code(1).stderr(contains("samples: Is a directory"));
}

#[test]
fn a_failed_write_is_reported() {
	let mut shell = command("sh");
	shell.args(["-c", r#""$0" samples/judge.in > /dev/full"#, SUDOKU]);
	shell.assert().code(1).stderr(contains("No space left").and(contains("writing")));
}

#[test]
fn novice42_repeats_each_grids_own_title() {
	let (puzzle, solved) = (packed(&sample()), packed(&grid(SAMPLE_OUT)));
	sudoku(&["--judge", "novice42"], format!("2\r\nGrid 07\r\n{puzzle}Grid 50\n{puzzle}"))
		.success()
		.stdout(format!("Grid 07\n{solved}\nGrid 50\n{solved}"));
}
