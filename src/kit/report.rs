//! Standard output for a tool that must tidy up before it ends.
//!
//! `println!` would panic if the output were closed or full.

use crate::command::console::say;
use crate::command::signals;
use crate::puzzle::error::Kind;
use crate::puzzle::Outcome;
use std::io::{stdout, ErrorKind, Write};

pub fn line(text: &str) -> Outcome {
	writeln!(stdout(), "{text}").map_err(|error| match error.kind() {
		ErrorKind::BrokenPipe => Kind::Quiet.error(""),
		_ => format!("writing to standard output: {error}").into(),
	})
}

/// Ends the program with the outcome's status. After an error the status is `on_error`.
pub fn exit(program: &str, outcome: Outcome<i32>, on_error: i32) -> ! {
	signals::obey_a_stop();
	match outcome {
		Ok(status) => std::process::exit(status),
		Err(error) if error.kind == Kind::Quiet => {}
		Err(error) => say(program, &error.message),
	}
	std::process::exit(on_error)
}
