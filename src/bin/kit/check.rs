//! The special judge: whether an output answers an input. The search is asked only whether a solution exists.

use super::sudoku::{grids::Case, writer::JUDGES};
use super::{rules, scanner::Scanner, solver, text::Cases};
use std::io::Read;

/// Why a file is not accepted.
#[derive(Debug, PartialEq)]
pub enum Fault {
	Wrong(String),
	/// The right symbols in the wrong white space.
	Presentation(String),
	/// The checker's own input is bad.
	Unusable(String),
}

impl Fault {
	pub fn message(&self) -> &str {
		let (Fault::Wrong(message) | Fault::Presentation(message) | Fault::Unusable(message)) = self;
		message
	}
}

pub fn bad_input(cause: String) -> Fault {
	Fault::Unusable(format!("INPUT: {cause}"))
}

/// Returns the number of cases.
pub fn answers(input: impl Read, output: impl Read) -> Result<u64, Fault> {
	let (mut scanner, mut last, mut text) = (Scanner::new(output)?, 0, Vec::new());
	for case in Cases::new(input) {
		let mut case = case.map_err(bad_input)?;
		last = case.number;
		let name = format!("case {last}");
		read_answer(&mut scanner, &mut case, &name)?;
		text.clear();
		JUDGES[0].write_answer(&mut text, &case);
		scanner.expect(&text, &name);
	}
	scanner.finish(&format!("case {last}")).map(|()| last)
}

/// Checks the next answer, and puts it into the case.
fn read_answer(scanner: &mut Scanner<impl Read>, case: &mut Case, name: &str) -> Result<(), Fault> {
	if scanner.peek()? != Some(b'N') {
		let (grid, _) = scanner.grid(name)?;
		rules::verify(&case.grid, &grid).map_err(|rule| Fault::Wrong(format!("{name}, {rule}")))?;
		(case.grid, case.solutions) = (grid, 1);
		return Ok(());
	}
	let words = format!("{} {}", scanner.word()?, scanner.word()?);
	if words != "No solution" {
		Err(Fault::Wrong(format!("{name}: found {words:?}; expected a grid or \"No solution\"")))
	} else if solver::count(&case.grid, 1) > 0 {
		Err(Fault::Wrong(format!("{name}: found \"No solution\", but the grid has one")))
	} else {
		Ok(())
	}
}

/// Whether test data keeps the judge's promises: the exact format, and one solution a grid. Returns T.
pub fn test_data(input: impl Read) -> Result<u64, Fault> {
	let mut scanner = Scanner::new(input)?;
	let total = scanner.number("T")?;
	scanner.expect(format!("{total}\n").as_bytes(), "T");
	for number in 1..=total {
		let name = format!("case {number}");
		let (grid, _) = scanner.grid(&name)?;
		scanner.expect(super::text::write(&[grid], super::Shape::Spaced).as_bytes(), &name);
		let broken = match (solver::count(&grid, 2), super::sudoku::grid::clash(&grid)) {
			(1, _) => continue,
			(0, Some((a, b))) => format!("{} clashes with {}", rules::cell_name(b), rules::cell_name(a)),
			(0, None) => "no solution".into(),
			_ => "more than one solution".into(),
		};
		return Err(Fault::Wrong(format!("{name}: {broken}; expected exactly one solution")));
	}
	scanner.finish(&format!("case {total}")).map(|()| total)
}
