//! Every row of the table of problems, through the Makefile and the four programs.

use crate::helpers::*;
use predicates::prelude::*;
use predicates::str::contains;
use std::fs;
use sudoku::command::problems::{Call, Framing, Problem, PROBLEMS};

/// The problem's own submission, built as a judge builds it.
fn submission(folder: &Scratch, name: &str) -> String {
	let path = stdout(&make(folder, &["submission", &format!("JUDGE={name}")]).success());
	built(&fs::read_to_string(path.trim()).unwrap())
}

#[test]
fn each_accepts_its_own_submission_and_refuses_another_format() {
	let folder = scratch();
	for Problem { name, words, layout, call, .. } in PROBLEMS {
		let own = format!("SOLUTION={}", submission(&folder, name));
		let other = if layout.shape == Shape::Spaced && words.name == "plain" { "hdu2780" } else { "kattis" };
		let other = if *name == "kattis" || *call == Call::Files { "plain" } else { other };
		let other = format!("SOLUTION={}", submission(&folder, other));
		for target in ["diff", "judge"] {
			let judge = format!("JUDGE={name}");
			make(&folder, &[target, &judge, &own]).success().stdout(contains("ok    ").or(contains(" AC ")));
			make(&folder, &[target, &judge, &other])
				.failure()
				.stdout(contains("WA").or(contains("PE")).or(contains("RE")));
		}
		make(&folder, &["stress", &format!("JUDGE={name}"), &own, "ROUNDS=5"]).success();
		let answer = stdout(&make(&folder, &["run", &format!("JUDGE={name}")]).success());
		make(&folder, &["problems"]).success().stdout(contains(*name));
		let sample = ["worded", "in-kind"].map(|kind| fs::read_to_string(format!("samples/{kind}/{name}.out")));
		let others =
			if *call == Call::Files { include_str!("../../../samples/homework/res_easy.txt") } else { SAMPLE_OUT };
		assert_eq!(answer, sample.into_iter().flatten().next().unwrap_or(others.into()));
	}
}

#[test]
fn with_no_judge_the_submission_is_the_judges_program() {
	let folder = scratch();
	let copy = |args: &[&str]| fs::read_to_string(stdout(&make(&folder, args).success()).trim()).unwrap();
	assert!(copy(&["submission"]) == include_str!("../../../src/judge.rs"));
	assert!(copy(&["submission", "JUDGE=homework"]) == include_str!("../../../src/main.rs"));
	make(&folder, &["submission", "JUDGE=uva"]).failure().stderr(contains("unknown judge"));
}

#[test]
fn generated_input_passes_its_problems_validator_and_no_other_layouts() {
	for problem in PROBLEMS {
		let cases = if problem.layout.framing == Framing::One { "--cases=1" } else { "--cases=3" };
		let generated = command(GEN).args(["--judge", problem.name, cases, "--seed=1"]).assert().success();
		let check = |name| command(CHECK).args(["--input", "--judge", name]).write_stdin(stdout(&generated)).assert();
		check(problem.name).success();
		check(if problem.name == "poj3074" { "plain" } else { "poj3074" }).failure();
	}
}

#[test]
fn the_tests_hold_what_the_problem_allows() {
	let folder = scratch();
	let first_solution = format!("SOLUTION={} | sed 's/No solution/Find another job/'", program());
	let table = stdout(&make(&folder, &["judge", "JUDGE=kattis", &first_solution]).failure());
	for (test, verdict) in [("hard-30", "AC"), ("several", "WA"), ("none", "AC"), ("clash", "AC")] {
		assert!(table.lines().any(|row| row.split_whitespace().take(2).eq([test, verdict])), "{table}");
	}
	let table = stdout(&make(&folder, &["judge", "JUDGE=poj2918", "SOLUTION=true"]).failure());
	assert!(!table.contains("several") && !table.contains("none"), "{table}");
}

#[test]
fn the_c_solver_answers_every_problem_that_has_no_words_of_its_own() {
	let folder = scratch();
	for (compiler, standard) in [("gcc", "-std=c89"), ("g++", "-std=c++98")] {
		let strict =
			[standard, "-pedantic-errors", "-Wall", "-Wextra", "-Werror", "-O2", "samples/solutions/singles.c", "-o"];
		command(compiler).args(strict).arg(folder.join("singles")).assert().success();
		let singles = folder.join("singles").display().to_string();
		for problem in PROBLEMS.iter().filter(|problem| problem.words.name == "plain" && problem.call == Call::Streams)
		{
			make(&folder, &["judge", &format!("JUDGE={}", problem.name), &format!("SOLUTION={singles}")]).success();
		}
		for sample in ["no-solution", "in-kind/baekjoon7681"] {
			let [input, output] =
				["in", "out"].map(|end| fs::read_to_string(format!("samples/{sample}.{end}")).unwrap());
			command(&singles).write_stdin(input).assert().success().stdout(output);
		}
	}
}
