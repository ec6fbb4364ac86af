//! What goes to standard error. Nothing here fails, as there would be nowhere to say so.

use crate::input::evidence::clash;
use crate::judge::grid::Grid;
use std::io::{stderr, Write};
use std::time::{Duration, Instant};

pub fn say(speaker: &str, message: &str) {
	let _ = writeln!(stderr(), "{speaker}: {}", message.replace(char::is_control, "?"));
}

pub fn cell_name(cell: usize) -> String {
	format!("row {}, column {}", cell / 9 + 1, cell % 9 + 1)
}

/// Tells a person why a grid has no solution, if that is plain to see.
pub fn note_clash(grid: &Grid, line: u64) {
	if let Some((a, b)) = clash(grid).filter(|_| is_terminal(2)) {
		say("sudoku", &format!("grid at line {line}: {} clashes with {}", cell_name(a), cell_name(b)));
	}
}

/// Rust 1.63 has no `IsTerminal`, so this asks Linux.
pub fn is_terminal(descriptor: u8) -> bool {
	let device = std::fs::read_link(format!("/proc/self/fd/{descriptor}")).unwrap_or_default();
	device.starts_with("/dev/pts") || device.to_string_lossy().starts_with("/dev/tty")
}

/// A line on a terminal that appears after a second, is replaced as work goes on, and goes with its owner.
pub struct Progress {
	next: Instant,
	is_shown: bool,
}

impl Progress {
	pub fn start() -> Progress {
		Progress { next: Instant::now() + Duration::from_secs(1), is_shown: false }
	}

	pub fn show(&mut self, line: std::fmt::Arguments) {
		if Instant::now() >= self.next {
			self.next = Instant::now() + Duration::from_millis(100);
			self.is_shown = is_terminal(2) && write!(stderr(), "\r\x1b[K{line}").is_ok();
		}
	}
}

impl Drop for Progress {
	fn drop(&mut self) {
		if self.is_shown {
			let _ = write!(stderr(), "\r\x1b[K");
		}
	}
}
