//! `--jobs` changes nothing but the time.

use crate::helpers::*;
use predicates::str::contains;

#[test]
fn threads_print_the_same_bytes_in_every_layout_and_mode() {
	let grids: Vec<Grid> = mixed_grids(4, 50).into_iter().cycle().take(5000).collect();
	for input in
		[text::judge_input(&grids), text::write(&grids, Shape::Packed), text::write(&grids[..3], Shape::OneLine)]
	{
		for mode in [&[][..], &["--count", "--limit=50"], &["--judge=poj2918"], &["--judge=kattis"]] {
			let alone = stdout(&sudoku(mode, &input).success());
			for jobs in ["--jobs=0", "--jobs=2", "--jobs=7", "--jobs=99999"] {
				assert!(
					stdout(&sudoku(&[mode, &[jobs]].concat(), &input).success().stderr("")) == alone,
					"{mode:?} {jobs}"
				);
			}
		}
	}
}

#[test]
fn an_error_comes_after_the_answers_before_it() {
	let input = format!("3001\n{}x\n", SAMPLE_IN[2..].repeat(3000));
	let run = sudoku(&["--jobs", "3"], input).code(1).stderr(contains("line 27002: found 'x'"));
	assert!(stdout(&run) == SAMPLE_OUT.repeat(3000));
}

#[test]
fn a_failed_write_ends_an_endless_input() {
	let line = format!(r#"yes {} | "$0" --jobs 2 > /dev/full"#, one_line(&sample()).trim());
	command("sh").args(["-c", &line, &program()]).assert().code(1).stderr(contains("No space left"));
}

#[test]
fn memory_stays_bounded() {
	assert!(
		peak_while_answering(&program(), &["--jobs=4"], ["500000\n", ""], [&SAMPLE_IN[2..], SAMPLE_OUT], 500_000) < 32
	);
}
