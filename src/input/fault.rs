//! What is wrong with an input, and where. A function that knows no line returns only the cause.

use std::fmt;

pub struct Fault {
	pub line: u64,
	pub cause: String,
}

pub type Checked<T = ()> = Result<T, Fault>;

pub fn at(line: u64, cause: impl Into<String>) -> Fault {
	Fault { line, cause: cause.into() }
}

impl fmt::Display for Fault {
	fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
		write!(out, "line {}: {}", self.line, self.cause)
	}
}
