//! Answers come without waiting for the end of input, and memory stays bounded.

use crate::helpers::*;
use std::io::{self, BufRead, Read, Write};
use std::sync::mpsc;
use std::time::Duration;

#[test]
fn each_answer_comes_while_the_pipe_stays_open() {
	let (rows, cells) = (spaced(&sample()), spaced(&sample()).replace(' ', "\r\n"));
	for (layout, jobs) in [(&rows, "--jobs=1"), (&cells, "--jobs=1"), (&rows, "--jobs=2")] {
		let mut child = start(SUDOKU, &[jobs]);
		let (mut input, mut output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
		let (sender, answers) = mpsc::channel();
		std::thread::spawn(move || {
			let mut answer = [0; 162];
			while output.read_exact(&mut answer).is_ok() && sender.send(answer).is_ok() {}
		});
		input.write_all(b"3\n").unwrap();
		for _ in 0..3 {
			input.write_all(layout.as_bytes()).unwrap();
			assert_eq!(
				answers.recv_timeout(Duration::from_secs(60)).unwrap(),
				SAMPLE_OUT.as_bytes()
			);
		}
		drop(input);
		assert!(child.wait().unwrap().success());
	}
}

#[test]
fn a_closed_output_pipe_ends_the_run_quietly() {
	for args in [&[][..], &["--count"], &["-", "-"]] {
		let mut child = start(SUDOKU, args);
		// Another test's child may hold the pipe for the moment between its fork and its exec;
		// that is harmless here.
		drop(child.stdout.take());
		child.stdin.take().unwrap().write_all(SAMPLE_IN.as_bytes()).unwrap();
		let output = child.wait_with_output().unwrap();
		assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
	}
}

#[test]
fn a_million_grids_behind_a_slow_one_fit_in_16_mb() {
	let (slow, first) = stalls().into_iter().rev().find(|stall| stall.1.is_some()).unwrap();
	let (head, answer) = (format!("1000001\n{}", spaced(&slow)), spaced(&first.unwrap()));
	assert!(
		peak_while_answering(
			SUDOKU,
			&[],
			[[&head, &answer], [&SAMPLE_IN[2..], SAMPLE_OUT], ["", ""]],
			1_000_000
		) < 16
	);
}

#[test]
fn input_with_no_line_break_fits_in_24_mb() {
	let cells = SAMPLE_IN[2..].replace('\n', " ");
	assert!(
		peak_while_answering(
			SUDOKU,
			&[],
			[["400000 ", ""], [&cells, SAMPLE_OUT], ["", ""]],
			400_000
		) < 24
	);
}

#[test]
fn a_list_on_one_line_fits_in_16_mb() {
	let rows = format!("{:?}, ", sample().chunks(9).collect::<Vec<_>>());
	let (head, answer) = (format!("{{\"puzzles\": [{rows}"), format!("\n{SAMPLE_OUT}"));
	assert!(
		peak_while_answering(
			SUDOKU,
			&[],
			[[&head, SAMPLE_OUT], [&rows, &answer], ["[]]}", ""]],
			200_000
		) < 16
	);
}

/// The counts are tdoku's. The second grid's solutions are too many to keep,
/// so it is cut into branches. Their text is 80 and 146 MB.
#[test]
fn long_listings_are_whole_and_in_order_and_fit_in_memory() {
	const EMPTY_TOP: &str =
		"...........................6............1.8.......3.7.274639518168572943953148267";
	for (clues, count) in [(NEAR_A_MILLION, 969_886), (EMPTY_TOP, 1_782_648)] {
		let (mut child, clues) = (start(SUDOKU, &["--output=line", "-", "-"]), grid(clues));
		child.stdin.take().unwrap().write_all(packed(&clues).as_bytes()).unwrap();
		let mut lines =
			io::BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
		assert_eq!(lines.next(), Some(count.to_string()));
		let mut last = [0; 81];
		for left in (0..count).rev() {
			let solution = grid(&lines.next().unwrap());
			assert!(last < solution && rules::solves(&solution, &clues));
			assert!(left != 10_000 || peak_megabytes(&child) < 24);
			last = solution;
		}
		assert!(lines.next().is_none() && child.wait().unwrap().success());
	}
}
