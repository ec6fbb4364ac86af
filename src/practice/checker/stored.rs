//! Compares an output with a stored answer. That is how 16x16 problems are judged.

use super::fault::Fault;
use super::scanner::Scanner;
use crate::problems::sites::Strictness;
use crate::problems::Problem;
use std::io::Read;

/// Returns the number of lines.
pub fn check(
	problem: &Problem,
	strictness: Strictness,
	answer: &str,
	output: impl Read,
) -> Result<u64, Fault> {
	let mut scanner = Scanner::of_output(output, strictness)?;
	let mut lines = 0;
	for line in answer.lines() {
		lines += 1;
		scanner.phrase(line, &format!("line {lines}"))?;
		scanner.spacing.expect(format!("{line}\n").as_bytes(), "the output");
	}
	if problem.takes_a_last_empty_line && scanner.peek()?.is_none() {
		scanner.spacing.allow_a_last_empty_line();
	}
	scanner.finish("the output")?;
	Ok(lines)
}
