//! Checks a result file: a count, and then that many different solutions, each followed by an empty line.

use super::fault::{bad_input, Fault};
use super::{scanner::Scanner, spacing::Strictness};
use crate::command::problems::result_shape;
use crate::judge::grid::{Grid, Shape};
use crate::practice::{rules, solver, text};
use std::io::Read;

/// The top left 8 by 8 cells, which settle a valid grid, and the solution's number.
type Record = ([u32; 8], u32);

/// With an input, the file must hold all of its solutions. Returns their number.
pub fn check(strictness: Strictness, input: Option<impl Read>, result: impl Read) -> Result<u64, Fault> {
	let puzzle = input.map(only_grid).transpose()?;
	let (clues, mut shape) = puzzle.map_or(([0; 81], None), |(grid, shape)| (grid, Some(shape)));
	let mut scanner = Scanner::new(result, strictness)?;
	let count = scanner.number("the number of solutions")?;
	scanner.spacing.expect(format!("{count}\n").as_bytes(), "the count");
	let mut records: Vec<Record> = Vec::new();
	while scanner.peek()?.is_some() {
		let name = format!("solution {}", records.len() + 1);
		let (grid, is_spaced) = scanner.grid(&name, b'0')?;
		rules::verify(&clues, &grid).map_err(|rule| Fault::Wrong(format!("{name}, {rule}")))?;
		let shape = *shape.get_or_insert(if is_spaced { Shape::Spaced } else { Shape::Packed });
		scanner.spacing.expect((text::write(&[grid], shape) + "\n").as_bytes(), &name);
		records.push((corner(&grid), records.len() as u32 + 1));
	}
	if records.len() as u64 != count {
		return Err(Fault::Wrong(format!("the count is {count}, but {} grids follow", records.len())));
	}
	records.sort_unstable();
	if let Some(pair) = records.windows(2).find(|pair| pair[0].0 == pair[1].0) {
		return Err(Fault::Wrong(format!("solution {} repeats solution {}", pair[1].1, pair[0].1)));
	}
	if puzzle.is_some() && solver::count(&clues, count + 1) > count {
		return Err(Fault::Wrong(format!("the grid has more solutions than these {count}")));
	}
	scanner.finish(&if count == 0 { "the count".into() } else { format!("solution {count}") }).map(|()| count)
}

/// The grid, and how its solutions are to be written.
fn only_grid(input: impl Read) -> Result<(Grid, Shape), Fault> {
	match &text::cases(input).take(2).collect::<Result<Vec<_>, _>>().map_err(bad_input)?[..] {
		[case] => Ok((case.grid, result_shape(case.shape))),
		_ => Err(bad_input("expected exactly one grid".into())),
	}
}

fn corner(grid: &Grid) -> [u32; 8] {
	std::array::from_fn(|row| grid[9 * row..][..8].iter().fold(0, |digits, &digit| digits << 4 | u32::from(digit)))
}
