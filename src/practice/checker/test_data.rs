//! The validator: it checks that test data is in a problem's layout, and keeps its promises.

use super::fault::Fault;
use super::scanner::Scanner;
use crate::practice::promises;
use crate::problems::layout::{Framing, Layout};
use crate::problems::sites::Strictness;
use crate::problems::{Accepts, Problem};
use std::io::Read;

/// Returns the number of grids.
pub fn check(problem: &Problem, strictness: Strictness, input: impl Read) -> Result<u64, Fault> {
	let mut scanner = Scanner::new(input, strictness)?;
	let layout = problem.layout;
	let total = match layout.framing {
		Framing::AfterTotal => Some(scanner.number("T")?),
		Framing::One => Some(1),
		Framing::ToTheEnd => None,
	};
	if let Some(total) = total {
		promises::check_total(problem.promise, total).map_err(Fault::Wrong)?;
		scanner.spacing.expect(layout.opening(total).as_bytes(), "T");
	}
	let mut done = 0;
	while is_a_grid_due(&mut scanner, layout, total, done)? {
		done += 1;
		check_case(&mut scanner, problem, done)?;
	}
	if !layout.end.is_empty() {
		scanner.phrase(layout.end, "the last line")?;
		scanner.spacing.expect(layout.end.as_bytes(), "the last line");
	}
	scanner.finish(&format!("case {done}"))?;
	Ok(done)
}

fn is_a_grid_due(
	scanner: &mut Scanner,
	layout: Layout,
	total: Option<u64>,
	done: u64,
) -> Result<bool, Fault> {
	if let Some(total) = total {
		return Ok(done < total);
	}
	match scanner.peek()? {
		Some(next) => Ok(!layout.end.as_bytes().starts_with(&[next])),
		// An empty file is no test.
		None => Ok(done == 0 && layout.end.is_empty()),
	}
}

fn check_case(scanner: &mut Scanner, problem: &Problem, number: u64) -> Result<(), Fault> {
	let mut layout = problem.layout;
	let name = format!("case {number}");
	// Where sizes are mixed, what stands before a grid tells its side.
	let mut side = problem.sides[0];
	for &other in &problem.sides[1..] {
		if scanner.is_before(layout.before(number, other).trim())? {
			side = other;
		}
	}
	scanner.phrase(&layout.before(number, side), &name)?;
	let (grid, shape) = scanner.grid(&name, side, layout.blank)?;
	if problem.accepts == Accepts::All {
		// The assignment's rows may be packed or spaced.
		layout.shape = shape;
	}
	scanner.spacing.expect(layout.case(number, &grid).as_bytes(), &name);
	promises::check_grid(problem.promise, &grid)
		.map_err(|broken| Fault::Wrong(format!("{name}: {broken}")))
}
