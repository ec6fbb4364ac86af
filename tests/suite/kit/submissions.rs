//! `make submission`: each problem's file, in each language, built as its judge would build it.

use crate::helpers::*;
use crate::tools::are_there;
use predicates::prelude::*;
use predicates::str::contains;
use std::fs;
use sudoku::kit::submit::usual_language;
use sudoku::problems::sites::Language;
use sudoku::problems::{Call, PROBLEMS};

/// The path that `make submission` prints.
fn submission(folder: &Scratch, name: &str, extension: &str) -> String {
	let made = make(folder, &["submission", &format!("JUDGE={name}"), &format!("EXT={extension}")]);
	let path = stdout(&made.success()).trim().to_string();
	assert_eq!(path, format!("{}/submission/{name}/main.{extension}", folder.path().display()));
	path
}

fn source_within(limit: Option<usize>, path: &str) -> String {
	let source = fs::read_to_string(path).unwrap();
	assert!(source.replace('\n', "\r\n").len() < limit.unwrap_or(usize::MAX), "{path} is too long");
	source
}

fn assert_accepted(folder: &Scratch, name: &str, solution: &str) {
	let (judge, solution) = (format!("JUDGE={name}"), format!("SOLUTION={solution}"));
	make(folder, &["diff", &judge, &solution]).success().stdout(contains("ok    "));
	make(folder, &["judge", &judge, &solution]).success().stdout(contains(" AC "));
}

/// Many sources differ only in the name of their wording, and optimising one takes seconds. So they
/// share one program, which takes the name from its environment. `tests/diff.sh` builds each as it
/// is.
fn with_the_name_from_outside(source: &str) -> String {
	let name =
		source.split("const JUDGE: &str = \"").nth(1).and_then(|rest| rest.split('"').next());
	match name.filter(|&name| name != "plain") {
		Some(name) => {
			let shared = source
				.replace(&format!("pub const JUDGE: &str = {name:?};"), "")
				.replace("named(JUDGE)", "named(&std::env::var(\"WORDING\")?)");
			format!("WORDING={name} {}", built(&shared))
		}
		None => built(source),
	}
}

#[test]
fn every_rust_submission_fits_and_is_accepted() {
	let folder = scratch();
	for problem in PROBLEMS.iter().filter(|problem| usual_language(problem, None) == Language::Rust)
	{
		let path = submission(&folder, problem.name, "rs");
		let source = source_within(problem.source_bytes, &path);
		let solution = match problem.site.name {
			_ if problem.call == Call::Method => path,
			"Luogu" => built_with(&source, &["-O", "--edition=2024"]),
			_ => with_the_name_from_outside(&source),
		};
		assert_accepted(&folder, problem.name, &solution);
		let (judge, solution) = (format!("JUDGE={}", problem.name), format!("SOLUTION={solution}"));
		make(&folder, &["stress", &judge, &solution, "ROUNDS=5", "SEED=1"]).success();
	}
}

#[test]
fn every_c_submission_fits_is_c89_and_cpp98_and_is_accepted() {
	let (folder, has_all_compilers) = (scratch(), are_there(&["g++-multilib", "libasan8"]));
	for problem in
		PROBLEMS.iter().filter(|problem| has_all_compilers || problem.call != Call::Method)
	{
		let is_a_class = problem.call == Call::Method;
		let path = submission(&folder, problem.name, if is_a_class { "cpp" } else { "c" });
		let source = source_within(problem.source_bytes, &path);
		let (opening, body) = source.split_once("*/").unwrap();
		assert!(opening.contains(problem.title) || problem.name == "plain", "{opening}");
		assert!(!source.contains("course"));

		// Many problems differ only in their opening, and the rest is built once.
		let check = |language: &[&str], bits: &str| {
			if has_all_compilers {
				built_by("gcc", body, &[language, STRICT_C, &["-c", bits]].concat());
			}
		};
		check(&["-x", "c++", "-std=c++98"], "-m64");
		check(&["-x", "c++", "-std=c++98"], "-m32");
		if is_a_class {
			assert_accepted(&folder, problem.name, &path);
		} else {
			check(&["-x", "c", "-std=c89"], "-m32");
			assert_accepted(&folder, problem.name, &built_from_c(body));
		}
	}
}

#[test]
fn a_submission_is_its_solver_word_for_word_and_loses_only_comment_lines() {
	let folder = scratch();
	let source = |name: &str, extension: &str| {
		fs::read_to_string(submission(&folder, name, extension)).unwrap()
	};
	let judge = include_str!("../../../src/judge.rs");
	assert!(source("plain", "rs") == judge);
	assert!(
		source("kattis", "rs")
			== judge.replace("JUDGE: &str = \"plain\"", "JUDGE: &str = \"kattis\"")
	);
	assert!(source("poj3076", "rs") == include_str!("../../../src/sixteen.rs"));
	assert!(source("plain", "c") == JUDGE_C && source("plain", "cpp") == JUDGE_C);
	assert!(source("easudoku", "c").contains("place_singles"));
	let is_code = |line: &&str| !line.trim().is_empty() && !line.trim().starts_with("//");
	assert!(source("luogu-p1784", "rs").lines().filter(is_code).eq(judge.lines().filter(is_code)));
	command(JUDGE).arg("--submission").assert().success().stdout(judge).stderr("");
}

#[test]
fn a_language_that_the_judge_lacks_is_written_with_advice() {
	let folder = scratch();
	let run = |args: &[&str]| make(&folder, &[&["submission"], args].concat());
	run(&["JUDGE=poj2918"])
		.success()
		.stdout(contains("poj2918/main.rs"))
		.stderr(contains("use C, with EXT=c"));
	run(&["JUDGE=poj2918", "EXT=c"]).success().stderr("");
	run(&["JUDGE=poj2918", "EXT=cpp"]).success().stderr("");
	run(&["JUDGE=poj3076"]).success().stderr(contains("use C, with EXT=c"));
	run(&["JUDGE=leetcode37", "EXT=c"]).failure().stderr(contains("use C++, with EXT=cpp"));
	run(&["EXT=go"]).failure().stderr(contains("--ext needs rs, c or cpp"));
	run(&["JUDGE=none"]).failure().stderr(contains("unknown judge"));
	let table = stdout(&make(&folder, &["problems"]).success());
	let row = table.lines().find(|row| row.starts_with("easudoku")).unwrap();
	assert!(row.contains("  Rust, C  ") && row.contains("5000 bytes"), "{row}");
}

#[test]
fn the_c_homework_lists_a_million_and_names_a_bad_file() {
	let folder = scratch();
	let source = fs::read_to_string(submission(&folder, "homework", "c")).unwrap();
	let (_, body) = source.split_once("*/").unwrap();
	let program = built_from_c(body);
	let run = |args: &[&str]| command(&program).current_dir(folder.path()).args(args).assert();
	let assert_as_the_command = |program: &str, input: String| {
		folder.write("grid", input).unwrap();
		for (program, output) in [(program, "in-c"), (SUDOKU, "in-rust")] {
			command(program).current_dir(folder.path()).args(["grid", output]).assert().success();
		}
		assert!(
			fs::read(folder.join("in-c")).unwrap() == fs::read(folder.join("in-rust")).unwrap()
		);
	};
	assert_as_the_command(&program, packed(&grid(NEAR_A_MILLION)));
	// With little room, most grids that have several solutions are searched twice.
	assert!(body.contains("ROOM (48L << 20)"));
	let with_little_room = built_from_c(&body.replace("ROOM (48L << 20)", "ROOM 400L"));
	for grid in mixed_grids(3, 40) {
		assert_as_the_command(&with_little_room, spaced(&grid));
	}

	run(&["grid", "/dev/full"]).code(1).stderr("/dev/full: it cannot be written\n");
	run(&[]).code(2).stderr(contains("usage"));
	run(&["absent", "out"]).code(1).stderr("absent: it cannot be opened\n");
	run(&["grid", "absent/out"]).code(1).stderr("absent/out: it cannot be created\n");
	let rows = packed(&sample());
	for (bad, cause) in [
		(rows.replacen('7', "x", 1), "bad: line 2: expected a digit"),
		(rows.replacen('7', "", 1), "bad: line 2: expected a row of 9"),
		(rows[..40].into(), "the input ends"),
		(rows.repeat(2), "bad: line 10: more than 81 cells"),
	] {
		folder.write("bad", bad).unwrap();
		run(&["bad", "out"]).code(1).stderr(contains(cause));
		assert!(!folder.join("out").exists());
	}
}

#[test]
fn the_best_score_is_the_textbooks_and_the_empty_grid_is_refused() {
	let weight = |cell: usize| 10 - (cell / 9).abs_diff(4).max((cell % 9).abs_diff(4)) as i32;
	let score =
		|solution: &Grid| (0..81).map(|cell| weight(cell) * i32::from(solution[cell])).sum();
	let grids = mixed_grids(8, 40);
	let best = |grid: &Grid| oracle(grid, usize::MAX).iter().map(score).max().unwrap_or(-1);
	let scores: String = grids.iter().map(|grid| format!("{}\n", best(grid))).collect();
	let folder = scratch();
	let source = fs::read_to_string(submission(&folder, "luogu-p1074", "rs")).unwrap();
	let front = built_with(&source, &["-O", "--edition=2024"]);
	for (program, args) in [(&front[..], &[][..]), (SUDOKU, &["--judge=luogu-p1074"])] {
		let run = |input: String| command(program).args(args).write_stdin(input).assert();
		run(text::write(&grids, Shape::Spaced)).success().stdout(scores.clone());
		run(spaced(&[0; 81])).code(1).stdout("").stderr(contains("more than 10000000 solutions"));
	}
	let source = fs::read_to_string(submission(&folder, "luogu-p1074", "c")).unwrap();
	let in_c = built_from_c(source.split_once("*/").unwrap().1);
	for (grid, score) in grids.iter().zip(scores.split_inclusive('\n')) {
		command(&in_c).write_stdin(spaced(grid)).assert().success().stdout(score.to_string());
	}
	sudoku(&["--judge=luogu-p1074", "--limit=9"], spaced(&[0; 81]))
		.code(1)
		.stderr(contains("more than 9 ").and(contains("--limit")));
}
