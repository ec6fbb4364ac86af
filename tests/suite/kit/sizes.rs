//! The generator, the checker and the local judge on problems that are not 9x9.

use crate::helpers::*;
use crate::{dancing_links, sixteen_grids};
use predicates::prelude::*;
use predicates::str::{contains, is_match};

fn generated(arguments: &[&str]) -> String {
	stdout(&command(GEN).args(arguments).arg("--seed=1").assert().success())
}

#[test]
fn each_kind_has_its_number_of_solutions() {
	for (kind, count) in [
		("easy", "1"),
		("hard", "1"),
		("solved", "1"),
		("several", "2+"),
		("none", "0"),
		("clash", "0"),
	] {
		let kind_flag = format!("--kind={kind}");
		for (problem, size) in [("--judge=poj3076", "--size=16"), ("--judge=hdu5547", "--size=4")] {
			let input = generated(&[problem, &kind_flag, "--cases=3"]);
			sudoku(&["--count", "--limit=2", size], &input).stdout(format!("{count}\n").repeat(3));
			let verdicts = stdout(&sudoku(&["--valid", size], &input));
			assert_eq!(verdicts.matches("clashes").count(), if kind == "clash" { 3 } else { 0 });
			for grid in sixteen_grids::read(&input) {
				assert_eq!(dancing_links::solve(&grid).is_some(), count != "0");
			}
		}
	}
	command(GEN).args(["--judge=poj3076", "--kind=slow"]).assert().code(2).stderr(contains("9x9"));
}

#[test]
fn stress_finds_a_planted_fault_in_a_16x16_solver_and_shrinks_it() {
	let in_rows_and_columns_only = r#"
		#include <stdio.h>
		char grid[16][17];
		int fill(int cell) {
			char *own = &grid[cell / 16][cell % 16];
			int other, digit;
			if (cell == 256) return 1;
			if (*own != '-') return fill(cell + 1);
			for (digit = 'A'; digit <= 'P'; digit++) {
				for (other = 0; other < 16 && grid[cell / 16][other] != digit; other++) {}
				if (other < 16) continue;
				*own = digit;
				if (fill(cell + 1)) return 1;
			}
			*own = '-';
			return 0;
		}
		int main(void) {
			int row, cases = 0;
			while (scanf("%16s", grid[0]) == 1) {
				for (row = 1; row < 16; row++) if (scanf("%16s", grid[row]) != 1) return 1;
				fill(0);
				if (cases++) puts("");
				for (row = 0; row < 16; row++) puts(grid[row]);
			}
			return 0;
		}"#;
	let folder = scratch();
	let path = folder.write("mine.c", in_rows_and_columns_only).unwrap();
	let solution = format!("SOLUTION={}", path.display());
	make(&folder, &["stress", "JUDGE=poj3076", &solution, "SEED=1"])
		.failure()
		.stdout(contains("WA, case 1, row").and(is_match(r"\[[A-P]\]").unwrap()));
	let saved = folder.join("stress/failure-1.in");
	assert_eq!(std::fs::read_to_string(&saved).unwrap().matches('-').count(), 2);
	let input = format!("IN={}", saved.display());
	make(&folder, &["judge", "JUDGE=baekjoon3763", &solution, &input])
		.failure()
		.stdout(contains("WA"));
}

#[test]
fn the_checker_takes_any_solution_of_a_16x16_grid_and_names_a_wrong_letter() {
	let folder = scratch();
	let solved = generated(&["--judge=poj3076", "--kind=solved"]);
	let input = folder.write("in", solved.replace(['A', 'B'], "-")).unwrap();
	let check = |output: String| {
		command(CHECK).arg("--judge=poj3076").arg(&input).arg("-").write_stdin(output).assert()
	};
	check(solved.replace('A', "x").replace('B', "A").replace('x', "B")).success();
	check(solved.clone()).success();
	check(solved.replace('A', "B")).code(1).stderr(contains("a second B in its row"));
	check(solved.replace('C', "D")).code(1).stderr(contains("the clue C was changed to D"));
	check(solved.replace('C', "3")).code(1).stderr(contains("found '3'; expected A to P"));
	check(solved.replace('\n', "\n\n")).code(2);
}

#[test]
fn uva_989_mixes_its_sizes_and_its_submission_is_c() {
	let input = generated(&["--judge=uva989", "--cases=3"]);
	assert!(input.starts_with("3\n") && input.contains("\n\n2\n") && input.contains("\n\n1\n"));
	let folder = scratch();
	for problem in ["JUDGE=uva989", "JUDGE=hdu5547"] {
		let path = stdout(&make(&folder, &["submission", problem]).success().stderr(""));
		let solution = format!("SOLUTION={}", path.trim());
		make(&folder, &["stress", problem, &solution, "SEED=1", "ROUNDS=30"]).success();
		let program = built_by("gcc", &std::fs::read_to_string(path.trim()).unwrap(), &["-x", "c"]);
		for bad in ["", "2\n1 2 3 4\n", "2\n\n1234\n5***\n", "x"] {
			command(&program)
				.write_stdin(bad)
				.assert()
				.code(1)
				.stdout("")
				.stderr(contains("grid 1: "));
		}
	}
}
