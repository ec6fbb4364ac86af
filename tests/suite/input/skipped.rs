//! What may be a grid is never skipped in silence, and what is not read gets its true cause.

use super::examples::*;
use crate::helpers::*;

fn between_grids(text: &str) -> String {
	format!("{0}{text}{0}", rows("0", " "))
}

/// A puzzle with few clues in each row, so that no row is refused for a damaged one.
fn sparse(blank: &str, between: &str) -> String {
	wrap(&without((0..81).filter(|cell| cell % 4 > 0)), 9, blank, between)
}

fn with_labels(text: &str, label: &str) -> String {
	let line = |(number, row): (u32, &str)| label.replace('N', &number.to_string()) + row + "\n";
	(1..).zip(text.lines()).map(line).collect()
}

#[test]
fn skipped_lines_that_may_hold_a_grid_are_told() {
	for text in [sparse("#", " "), with_labels(&rows("0", " "), "# ")] {
		check(
			between_grids(&text),
			"PP~line 10: lines that may hold a grid were skipped; # starts",
		);
	}
	for text in [
		with_labels(&rows("0", ""), "Row N: "),
		with_labels(&rows("*", ""), "Row N: "),
		with_labels(&sparse("empty", " "), "cells "),
	] {
		check(between_grids(&text), "PP~line 10: lines that may hold a grid were skipped; a line");
	}
	check(sparse("#", " "), "!expected 1 (line 1: lines that may hold a grid were skipped; #");
}

#[test]
fn skipped_lists_that_may_hold_a_grid_are_told() {
	for spelling in ["Cell(#)", "\"d#\""] {
		let cell = |digit: &u8| spelling.replace('#', &digit.to_string());
		for width in [9, 81] {
			let row =
				|row: &[u8]| format!("[{}]", row.iter().map(cell).collect::<Vec<_>>().join(", "));
			let list: Vec<String> = sample().chunks(width).map(row).collect();
			let text = format!("[{}]\n", list.join(", "));
			check(between_grids(&text), "PP~line 10: a list that may hold a grid was skipped");
		}
	}
}

#[test]
fn a_file_that_ends_anywhere_inside_a_run_is_told() {
	for blank in ["0", "."] {
		for length in 1..81 {
			let run = run(&sample(), blank);
			let reading =
				read_in_chunks(format!("ab,{run}\ncd,{}", &run[..length]).as_bytes(), || 99);
			let said = reading.outcome.err().unwrap_or(reading.warnings.concat());
			assert!(
				reading.grids == [sample()] && said.starts_with("line 2: "),
				"{length}: {said}"
			);
		}
	}
}

#[test]
fn ordinary_titles_and_comments_cause_no_warning() {
	for line in [
		"Puzzle 100, rated 3 of 5, 2026-01-05 12:30:00\n",
		"# 20260105120000 from 10.0.0.100\n",
		"# 1. Put a 1 in a row, a column and a box, as 1 of 9 digits.\n",
		"# # # # # # # # # # # #\n",
		"#########\n",
		&with_runs("# @\n"),
		&with_runs("// @\n"),
		&with_runs("Solution: $\n"),
		&with_labels(&wrap(&solved(), 9, "0", " "), "# "),
	] {
		check(between_grids(&line.repeat(20)) + line, "PP");
	}
	check(with_runs("ab,@\ncd,@\nTotal: 2\n"), "PP");
	let index: Vec<u32> = (0..200).collect();
	check(with_runs(&format!("{{\"index\": {index:?}, \"data\": [\"@\"]}}")), "P");
}

#[test]
fn what_is_not_read_gets_its_true_cause() {
	check(
		SAMPLE_IN.repeat(3),
		"P~line 11: 164 cells are left over, and were not answered; this may be a second T",
	);
	check(with_runs(":0000:x:@:618::\n"), "P~line 1: the pencil marks");
	check(with_runs(":0000:x:@:::\n"), "P");
	for count in [27, 30] {
		let clues = (0..count)
			.map(|cell| format!("{} {} {}\n", cell / 9 + 1, cell % 9 + 1, solved()[cell]));
		check(
			format!("{count}\n{}", clues.collect::<String>()),
			"!line 2: a list of row, column and digit",
		);
	}
	check(
		"| 9   3 |   2   |       |\n",
		"!line 1: a row of 3 cells; expected 9 or 81 (a space is no blank",
	);
}
