//! The Make variables of a benchmark, which reach it through the environment, and how it ends.

use std::str::FromStr;
use sudoku::command::signals;
use sudoku::kit::{report, run::children};
use sudoku::puzzle::error::Kind;
use sudoku::puzzle::Outcome;

pub fn text(name: &str) -> Option<String> {
	std::env::var(name).ok().filter(|value| !value.is_empty())
}

pub fn number<T: FromStr>(name: &str) -> Outcome<Option<T>> {
	text(name)
		.map(|value| value.parse().map_err(|_| format!("{name}={value}: expected a number").into()))
		.transpose()
}

/// Whether `EXT` asks for `src/judge.c` instead of the programs in Rust.
pub fn is_for_c() -> bool {
	text("EXT").as_deref() == Some("c")
}

/// A closed output is no failure.
pub fn run(work: fn() -> Outcome) -> ! {
	// Cargo runs the benchmark, and does not pass on a SIGTERM.
	children::get_when_the_parent_ends(signals::SIGTERM);
	let outcome =
		work().or_else(|error| if error.kind == Kind::Quiet { Ok(()) } else { Err(error) });
	report::exit("error", outcome.map(|()| 0), 1)
}
