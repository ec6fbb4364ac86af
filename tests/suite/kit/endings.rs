//! However the local judge ends, it leaves nothing behind and does not panic.

use crate::helpers::*;
use predicates::prelude::*;
use predicates::str::contains;
use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};
use std::time::Duration;

/// Starts two children, one of them in a session of its own, and notes all three.
const FAMILY: &str =
	"sleep 60 & echo $! > pids; (setsid sleep 60 & echo $! >> pids); echo $$ >> pids";

fn folder_with_tmp() -> Scratch {
	let folder = scratch();
	fs::create_dir(folder.join("tmp")).unwrap();
	folder.write("test.in", SAMPLE_IN).unwrap();
	folder
}

fn pids(folder: &Scratch) -> Vec<String> {
	fs::read_to_string(folder.join("pids")).unwrap_or_default().lines().map(String::from).collect()
}

fn assert_nothing_is_left(folder: &Scratch, processes: usize) {
	assert_eq!(pids(folder).len(), processes);
	for pid in pids(folder) {
		assert!(fs::metadata(format!("/proc/{pid}")).is_err(), "process {pid} is still there");
	}
	assert_eq!(fs::read_dir(folder.join("tmp")).unwrap().count(), 0);
}

#[test]
fn no_child_outlives_its_test() {
	for (ending, verdict) in [("sleep 30", "TLE"), ("true", "WA")] {
		let (folder, mut judge) = (folder_with_tmp(), command(JUDGE));
		judge.current_dir(folder.path()).env("TMPDIR", folder.join("tmp"));
		judge
			.args(["--input", "test.in", &format!("{FAMILY}; {ending}")])
			.assert()
			.code(1)
			.stdout(contains(verdict));
		assert_nothing_is_left(&folder, 3);
	}
}

#[test]
fn ctrl_c_and_sigterm_stop_everything() {
	for (signal, number) in [("-INT", 2), ("-TERM", 15)] {
		let (folder, mut judge) = (folder_with_tmp(), Command::new(JUDGE));
		judge.current_dir(folder.path()).env("TMPDIR", folder.join("tmp")).stdout(Stdio::null());
		let mut judge = judge.args(["--time=30", &format!("{FAMILY}; sleep 60")]).spawn().unwrap();
		while pids(&folder).len() < 3 && judge.try_wait().unwrap().is_none() {
			std::thread::sleep(Duration::from_millis(10));
		}
		command("sh").args(["-c", &format!("kill {signal} {}", judge.id())]).assert().success();
		assert_eq!(judge.wait().unwrap().signal(), Some(number));
		assert_nothing_is_left(&folder, 3);
	}
}

#[test]
fn no_solution_outlives_a_judge_that_was_killed() {
	let (folder, mut judge) = (folder_with_tmp(), Command::new(JUDGE));
	judge.current_dir(folder.path()).env("TMPDIR", folder.join("tmp")).stdout(Stdio::null());
	let mut judge = judge.args(["--time=300", &format!("{FAMILY}; sleep 60")]).spawn().unwrap();
	while pids(&folder).len() < 3 && judge.try_wait().unwrap().is_none() {
		std::thread::sleep(Duration::from_millis(10));
	}
	judge.kill().unwrap();
	judge.wait().unwrap();
	let is_alive = |pid: &String| fs::metadata(format!("/proc/{pid}")).is_ok();
	// They would sleep three times as long as this waits.
	for _ in 0..2000 {
		if pids(&folder).iter().any(is_alive) {
			std::thread::sleep(Duration::from_millis(10));
		}
	}
	assert!(pids(&folder).len() == 3 && !pids(&folder).iter().any(is_alive));
}

#[test]
fn a_closed_or_full_output_is_no_panic() {
	let folder = folder_with_tmp();
	let shell = |line: &str| {
		let mut shell = command("sh");
		shell.current_dir(folder.path()).env("TMPDIR", folder.join("tmp"));
		shell.args(["-c", line, JUDGE, CHECK, GEN, SUDOKU]).assert()
	};
	shell(r#""$0" "sleep 0.1; $3" | head -n 1"#).success().stderr("");
	shell(r#""$0" "$3" > /dev/full"#)
		.code(2)
		.stderr(contains("No space left").and(contains("panic").not()));
	shell(r#""$0" absent.c 2> /dev/full"#).code(2);
	shell(r#""$1" --input test.in 2> /dev/full"#).success();
	shell(r#""$2" > /dev/full 2>&1"#).code(1);
	assert_nothing_is_left(&folder, 0);
}
