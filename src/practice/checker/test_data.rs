//! The validator: whether test data is in a problem's exact layout, and keeps its promises.

use super::{fault::Fault, scanner::Scanner, spacing::Strictness};
use crate::command::problems::{Accepts, Framing, Layout, Problem};
use crate::judge::grid::Shape;
use crate::practice::solver::broken_promise;
use std::io::Read;

/// Returns the number of grids.
pub fn check(problem: &Problem, strictness: Strictness, input: impl Read) -> Result<u64, Fault> {
	let (mut scanner, layout, mut done) = (Scanner::new(input, strictness)?, problem.layout, 0);
	let total = match layout.framing {
		Framing::AfterTotal => Some(scanner.number("T")?),
		Framing::One => Some(1),
		Framing::ToTheEnd => None,
	};
	scanner.spacing.expect(layout.opening(total.unwrap_or(0)).as_bytes(), "T");
	while total.map_or_else(|| has_more(&mut scanner, layout, done), |total| Ok(done < total))? {
		done += 1;
		let name = format!("case {done}");
		scanner.phrase(&layout.before(done), &name)?;
		let (grid, is_spaced) = scanner.grid(&name, layout.blank)?;
		// The assignment's rows may be written either way.
		let shape = if problem.accepts == Accepts::All && is_spaced { Shape::Spaced } else { layout.shape };
		scanner.spacing.expect(Layout { shape, ..layout }.case(done, &grid).as_bytes(), &name);
		if let Some(broken) = broken_promise(problem.promise, &grid) {
			return Err(Fault::Wrong(format!("{name}: {broken}")));
		}
	}
	if !layout.end.is_empty() {
		scanner.phrase(layout.end, "the last line")?;
		scanner.spacing.expect(layout.end.as_bytes(), "the last line");
	}
	scanner.finish(&format!("case {done}")).map(|()| done)
}

fn has_more(scanner: &mut Scanner<impl Read>, layout: Layout, done: u64) -> Result<bool, Fault> {
	let next = scanner.peek()?;
	Ok(next != layout.end.bytes().next() && next.is_some() || done == 0 && layout.end.is_empty())
}
