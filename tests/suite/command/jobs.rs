//! `--jobs` changes nothing but the time.

use crate::helpers::*;
use predicates::str::contains;

#[test]
fn threads_print_the_same_bytes_in_every_layout_and_mode() {
	let grids: Vec<Grid> = mixed_grids(4, 50).into_iter().cycle().take(5000).collect();
	for input in [
		text::judge_input(&grids),
		text::write(&grids, Shape::Packed),
		text::write(&grids[..3], Shape::OneLine),
	] {
		for mode in [&[][..], &["--count", "--limit=50"], &["--judge=poj2918"], &["--judge=kattis"]]
		{
			let alone = stdout(&sudoku(mode, &input).success());
			for jobs in ["--jobs=0", "--jobs=2", "--jobs=7", "--jobs=99999"] {
				assert!(
					stdout(&sudoku(&[mode, &[jobs]].concat(), &input).success().stderr(""))
						== alone,
					"{mode:?} {jobs}"
				);
			}
		}
	}
}

#[test]
fn an_error_comes_after_the_answers_before_it() {
	let input = format!("3001\n{}1 x 3 4 5 6 7 8 9\n", SAMPLE_IN[2..].repeat(3000));
	let run = sudoku(&["--jobs", "3"], input).code(1).stderr(contains("line 27002"));
	assert!(stdout(&run) == SAMPLE_OUT.repeat(3000));
}

#[test]
fn a_failed_write_ends_an_endless_input() {
	let line = format!(r#"yes {} | "$0" --jobs 2 > /dev/full"#, one_line(&sample()).trim());
	command("sh").args(["-c", &line, SUDOKU]).assert().code(1).stderr(contains("No space left"));
}

#[test]
fn memory_stays_bounded() {
	assert!(
		peak_while_answering(
			SUDOKU,
			&["--jobs=4"],
			[["500000\n", ""], [&SAMPLE_IN[2..], SAMPLE_OUT], ["", ""]],
			500_000
		) < 32
	);
}

#[test]
fn one_grid_is_shared_with_the_same_bytes_and_the_same_limit() {
	let mut full_top = grid(SAMPLE_OUT);
	full_top[44..].fill(0);
	let mut empty_top = grid(SAMPLE_OUT);
	empty_top[..38].fill(0);
	for grid in puzzles(Kind::Many, 1).take(1).chain([full_top, empty_top]) {
		let solutions = oracle(&grid, usize::MAX);
		let count = solutions.len();
		assert!(count > 2000, "only {count} solutions");
		let result = format!("{count}\n{}", text::write(&solutions, Shape::OneLine));
		for jobs in ["--jobs=1", "--jobs=2", "--jobs=0", "--jobs=200"] {
			let run = |limit: usize, mode: &[&str]| {
				sudoku(&[&[jobs, &format!("--limit={limit}")], mode].concat(), packed(&grid))
			};
			assert!(
				stdout(&run(count, &["--output=line", "-", "-"]).success()) == result,
				"{jobs}"
			);
			run(count + 1, &["--count"]).success().stdout(format!("{count}\n"));
			for limit in [1, 1999, 2000, 2001, count - 1] {
				run(limit, &["-", "-"])
					.code(1)
					.stdout("")
					.stderr(contains(format!("more than {limit} ")));
				run(limit, &["--count"]).success().stdout(format!("{limit}+\n"));
			}
		}
	}
}

/// It is class 44 of Ed Russell's table.
#[test]
fn threads_share_a_long_count() {
	let top_band = format!("123456789456789123789123456{}", ".".repeat(54));
	sudoku(&["--count", "--limit=none", "--jobs=3"], top_band).success().stdout("7802998272\n");
}
