//! Answers come without waiting for the end of input, and memory stays bounded.

use crate::helpers::*;
use std::io::{self, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;

fn start(args: &[&str]) -> Child {
	Command::new(SUDOKU).args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// Of a process that is still running.
fn peak_megabytes(child: &Child) -> u64 {
	let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
	status.split_once("VmHWM:").unwrap().1.split_whitespace().next().unwrap().parse::<u64>().unwrap() / 1024
}

/// Feeds the program, and returns its peak memory while its input is still open, and its exit status.
fn feed(head: &str, body: &str, times: usize) -> (u64, Option<i32>) {
	let mut child = start(&[]);
	let (mut input, mut output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
	std::thread::spawn(move || io::copy(&mut output, &mut io::sink()));
	input.write_all(head.as_bytes()).unwrap();
	(0..times).for_each(|_| input.write_all(body.as_bytes()).unwrap());
	let peak = peak_megabytes(&child);
	drop(input);
	(peak, child.wait().unwrap().code())
}

#[test]
fn each_answer_comes_while_the_pipe_stays_open() {
	for layout in [spaced(&sample()), spaced(&sample()).replace(' ', "\r\n")] {
		let mut child = start(&[]);
		let (mut input, mut output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
		let (sender, answers) = mpsc::channel();
		std::thread::spawn(move || {
			let mut answer = [0; 162];
			while output.read_exact(&mut answer).is_ok() && sender.send(answer).is_ok() {}
		});
		input.write_all(b"3\n").unwrap();
		for _ in 0..3 {
			input.write_all(layout.as_bytes()).unwrap();
			assert_eq!(answers.recv_timeout(Duration::from_secs(60)).unwrap(), SAMPLE_OUT.as_bytes());
		}
		drop(input);
		assert!(child.wait().unwrap().success());
	}
}

#[test]
fn a_closed_output_pipe_ends_the_run_quietly() {
	for args in [&[][..], &["--count"], &["-", "-"]] {
		let mut child = start(args);
		// Another test's child may hold the pipe for the moment between its fork and its exec; that is harmless here.
		drop(child.stdout.take());
		child.stdin.take().unwrap().write_all(SAMPLE_IN.as_bytes()).unwrap();
		let output = child.wait_with_output().unwrap();
		assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
	}
}

#[test]
fn a_million_grids_behind_a_slow_one_fit_in_16_mb() {
	let slow = spaced(&grid(include_str!("../data/stalls.txt").lines().last().unwrap()));
	let (peak, status) = feed(&format!("1000001\n{slow}"), &spaced(&sample()).repeat(1000), 1000);
	assert!(peak < 16 && status == Some(0), "{peak} MB, {status:?}");
}

#[test]
fn input_with_no_line_break_fits_in_16_mb() {
	let (peak, status) = feed("200000 ", &spaced(&sample()).replace('\n', " ").repeat(1000), 200);
	assert!(peak < 16 && status == Some(0), "{peak} MB, {status:?}");
}

#[test]
fn listing_does_not_keep_the_solutions() {
	let mut child = start(&["-", "-"]);
	// It has 969,886 solutions, as counted by tdoku.
	let grid = grid("..............1.23.4..6............7...3.8.....9...5......5.7..1..2.....3......8.");
	child.stdin.take().unwrap().write_all(packed(&grid).as_bytes()).unwrap();
	let mut output = child.stdout.take().unwrap();
	let most = io::copy(&mut (&mut output).take(80_000_000), &mut io::sink()).unwrap();
	assert!(peak_megabytes(&child) < 16);
	assert_eq!(most + io::copy(&mut output, &mut io::sink()).unwrap(), 7 + 969_886 * 91);
	assert!(child.wait().unwrap().success());
}
