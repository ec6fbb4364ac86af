//! Standard output for a tool that must tidy up before it ends.
//!
//! `println!` would panic if the output were closed or full.

use crate::command::console::say;
use crate::input::Outcome;
use std::io::{stdout, ErrorKind, Write};

/// The error that needs no message: the reader has gone, or the user has asked to stop.
pub const QUIET: &str = "";

pub fn line(text: &str) -> Outcome {
	writeln!(stdout(), "{text}").map_err(|error| match error.kind() {
		ErrorKind::BrokenPipe => QUIET.into(),
		_ => format!("writing to standard output: {error}"),
	})
}

/// Ends the program with the outcome's status. After an error the status is `on_error`.
pub fn exit(program: &str, outcome: Outcome<i32>, on_error: i32) -> ! {
	#[cfg(unix)]
	super::system::signals::obey_a_stop();
	match outcome {
		Ok(status) => std::process::exit(status),
		Err(error) if error == QUIET => {}
		Err(error) => say(program, &error),
	}
	std::process::exit(on_error)
}
