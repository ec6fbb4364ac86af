//! The validator: it checks that test data is in a problem's format, and keeps its promises.

use crate::kit::promises;
use crate::problems::exact_input::ExactInput;
use crate::problems::scanner::Scanner;
use crate::problems::sites::Strictness;
use crate::problems::Problem;
use crate::puzzle::error::wrong;
use crate::puzzle::Outcome;
use std::io::Read;

/// Returns the number of grids.
pub fn check(problem: &Problem, strictness: Strictness, source: impl Read) -> Outcome<u64> {
	let mut input = ExactInput::new(Scanner::new(source, strictness)?, problem)?;
	if let Some(total) = input.total {
		promises::check_total(problem.promise, total).or_else(|broken| wrong(broken.message))?;
	}
	let mut done = 0;
	while let Some(case) = input.next_case()? {
		done = case.number;
		promises::check_case(problem, done, &case.puzzle)
			.or_else(|broken| wrong(broken.message))?;
	}
	Ok(done)
}
