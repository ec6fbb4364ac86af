//! Standard output for a tool that must tidy up before it ends. `println!` would panic on a closed or full one.

use super::system;
use crate::command::console::say;
use crate::input::Outcome;
use std::io::{stdout, ErrorKind, Write};

/// The error after which there is nothing to say: the reader has gone, or the user has asked to stop.
pub const QUIET: &str = "";

pub fn line(text: &str) -> Outcome {
	writeln!(stdout(), "{text}").map_err(|error| match error.kind() {
		ErrorKind::BrokenPipe => QUIET.into(),
		_ => format!("writing to standard output: {error}"),
	})
}

/// Ends the program with a status, or with `on_error`, or by the signal that has asked it to stop.
pub fn exit(program: &str, outcome: Outcome<i32>, on_error: i32) -> ! {
	system::obey_a_stop();
	std::process::exit(outcome.unwrap_or_else(|error| {
		if error != QUIET {
			say(program, &error);
		}
		on_error
	}))
}
