//! Checks a result file: a count, and then so many different solutions, each with an empty line.

use super::fault::{bad_input, Fault, Place};
use super::scanner::Scanner;
use crate::judge::grid::{Grid, Shape};
use crate::practice::{rules, solver, text};
use crate::problems::layout::result_shape;
use crate::problems::sites::Strictness;
use crate::problems::PLAIN;
use std::io::Read;

/// What is kept of each solution, to find repeats. Records sort by their corners.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Record {
	/// The top left 8 by 8 cells, at four bits a digit. They settle the rest of a valid grid.
	corner: [u32; 8],
	number: u32,
}

/// With an input, the file must hold all of its solutions. Returns their number.
pub fn check(
	strictness: Strictness,
	input: Option<impl Read>,
	result: impl Read,
	place: &mut Place,
) -> Result<u64, Fault> {
	let puzzle = input.map(only_grid).transpose()?;
	let clues = puzzle.map(|(clues, _)| clues);
	let shape = puzzle.map(|(_, shape)| shape);
	let mut scanner = Scanner::of_output(result, strictness)?;
	let count = scanner.number("the number of solutions")?;
	scanner.spacing.expect(format!("{count}\n").as_bytes(), "the count");
	let records = read_solutions(&mut scanner, &clues.unwrap_or([0; 81]), shape, place)?;
	// Any further fault is one of the count.
	place.offset = 0;
	if records.len() as u64 != count {
		return Err(Fault::Wrong(format!(
			"the count is {count}, but {} grids follow",
			records.len()
		)));
	}
	refuse_repeats(records)?;
	if matches!(clues, Some(clues) if solver::count(&clues, count + 1) > count) {
		return Err(Fault::Wrong(format!("the grid has more solutions than these {count}")));
	}
	let last = if count == 0 { "the count".into() } else { format!("solution {count}") };
	scanner.finish(&last)?;
	Ok(count)
}

/// The grid, and how its solutions are to be written.
fn only_grid(input: impl Read) -> Result<(Grid, Shape), Fault> {
	let first_two: Result<Vec<_>, _> = text::cases(input, &PLAIN).take(2).collect();
	match &first_two.map_err(bad_input)?[..] {
		[case] => Ok((text::nine(&case.grid), result_shape(case.shape))),
		_ => Err(bad_input("expected exactly one grid".into())),
	}
}

/// If no shape is given, all solutions must have that of the first.
fn read_solutions(
	scanner: &mut Scanner,
	clues: &Grid,
	mut shape: Option<Shape>,
	place: &mut Place,
) -> Result<Vec<Record>, Fault> {
	let mut records = Vec::new();
	while scanner.peek()?.is_some() {
		place.offset = scanner.offset;
		let number = records.len() as u32 + 1;
		let name = format!("solution {number}");
		let (grid, its_shape) = scanner.grid(&name, 9, b'0')?;
		rules::verify(clues, &grid).map_err(|rule| Fault::Wrong(format!("{name}, {rule}")))?;
		let due = text::write(&[text::nine(&grid)], *shape.get_or_insert(its_shape)) + "\n";
		scanner.spacing.expect(due.as_bytes(), &name);
		records.push(Record { corner: corner(&grid), number });
	}
	Ok(records)
}

fn corner(grid: &[u8]) -> [u32; 8] {
	let mut corner = [0; 8];
	for (packed, row) in corner.iter_mut().zip(grid.chunks(9)) {
		for &digit in &row[..8] {
			*packed = (*packed << 4) | u32::from(digit);
		}
	}
	corner
}

fn refuse_repeats(mut records: Vec<Record>) -> Result<(), Fault> {
	records.sort_unstable();
	for pair in records.windows(2) {
		if pair[0].corner == pair[1].corner {
			let (first, second) = (pair[0].number, pair[1].number);
			return Err(Fault::Wrong(format!("solution {second} repeats solution {first}")));
		}
	}
	Ok(())
}
