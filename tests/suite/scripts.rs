//! The scripts behind `make diff` and `make submission`.

use crate::helpers::*;
use predicates::prelude::*;
use predicates::str::contains;

#[test]
fn diff_fails_on_a_difference_and_on_no_samples() {
	let folder = scratch();
	let diff = || command("sh").args(["tests/diff.sh", SUDOKU]).arg(folder.path()).assert();
	diff().failure();
	folder.write("a.in", SAMPLE_IN).unwrap();
	folder.write("a.out", SAMPLE_OUT).unwrap();
	diff().success().stdout(contains("1 passed, 0 failed"));
	folder.write("a.out", SAMPLE_OUT.replacen('3', "9", 1)).unwrap();
	diff().failure().stdout(contains("FAIL").and(contains("-9 4 6 8 2 1 7 5 9\n+3 4 6 8 2 1 7 5 9")));
}

#[test]
fn a_submission_answers_its_judge_with_no_flag() {
	let folder = scratch();
	let submit = |judge: &str| {
		// The program is already built; and the copy goes to the scratch folder.
		let bin = format!("BIN={}", SUDOKU.trim_end_matches("/sudoku"));
		let mut make = command("make");
		make.args(["-s", "submission", "CARGO=true", &bin, judge]).arg(format!("OUT={}", folder.path().display()));
		make.assert()
	};
	submit("JUDGE=uva").failure().stderr(contains("unknown judge"));
	let source = stdout(&submit("JUDGE=kattis").success());
	command("rustc").arg(source.trim()).arg("-o").arg(folder.join("kattis")).assert().success();
	let mut kattis = command(folder.join("kattis").to_str().unwrap());
	kattis.write_stdin(include_str!("../../samples/worded/kattis.in"));
	kattis.assert().success().stdout(include_str!("../../samples/worded/kattis.out"));
}
