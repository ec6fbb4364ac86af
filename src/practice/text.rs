//! Grids to and from text.

use crate::input::batches::Batches;
use crate::input::Outcome;
use crate::judge::grid::{self, Grid, Shape};
use crate::judge::writer::write_grid;
use crate::problems::layout::{Framing, Layout, T_SPACED};
use crate::problems::rules::side_of;
use crate::problems::{Problem, PLAIN};
use crate::sizes::signs::Alphabet;
use crate::sizes::writer::grid_text;
use crate::sizes::{reader, Case};
use std::fs::File;
use std::io::Read;
use std::path::Path;

pub fn write(grids: &[Grid], shape: Shape) -> String {
	let mut text = Vec::new();
	for grid in grids {
		write_grid(&mut text, grid, shape);
	}
	String::from_utf8_lossy(&text).into_owned()
}

/// A grid of any size as it is shown to a person, in spaced rows.
pub fn shown(grid: &[u8]) -> String {
	let side = side_of(grid.len());
	let blank = super::rules::usual_blank(side);
	grid_text(grid, Shape::Spaced, Alphabet::of_the_judges(side), blank).trim_end().into()
}

impl Layout {
	/// What stands before the first of so many grids.
	pub fn opening(&self, total: u64) -> String {
		match self.framing {
			Framing::AfterTotal => format!("{total}\n"),
			Framing::ToTheEnd | Framing::One => String::new(),
		}
	}

	/// What stands before the grid of this number and side. Numbers count from 1.
	pub fn before(&self, number: u64, side: usize) -> String {
		let between = if number > 1 { self.between } else { "" };
		let heading = self.heading.replace("{}", &format!("{number:02}"));
		format!("{between}{}", heading.replace("{box}", &side_of(side).to_string()))
	}

	/// A grid, with what stands before it and after it.
	pub fn case(&self, number: u64, grid: &[u8]) -> String {
		let side = side_of(grid.len());
		let cells = grid_text(grid, self.shape, Alphabet::of_the_judges(side), self.blank.into());
		format!("{}{cells}{}", self.before(number, side), self.after)
	}

	pub fn input(&self, grids: &[impl AsRef<[u8]>]) -> String {
		let mut text = self.opening(grids.len() as u64);
		for (number, grid) in (1..).zip(grids) {
			text += &self.case(number, grid.as_ref());
		}
		text + self.end
	}
}

/// T, and then the grids in spaced rows.
pub fn judge_input(grids: &[Grid]) -> String {
	T_SPACED.input(grids)
}

/// The cases of a problem's input. Cells left over are an error here.
pub fn cases<'a>(
	source: impl Read + 'a,
	problem: &Problem,
) -> Box<dyn Iterator<Item = Outcome<Case>> + 'a> {
	if problem.is_nine() {
		let cases =
			Cases { batches: Batches::new(source), ready: Vec::new().into_iter(), is_over: false };
		return Box::new(cases.map(|case| case.map(of_any_size)));
	}
	let reading = reader::read(source, problem.sides);
	let fault = reading.outcome.err().or(reading.left_over);
	Box::new(reading.cases.into_iter().map(Ok).chain(fault.map(Err)))
}

fn of_any_size(case: grid::Case) -> Case {
	let grid::Case { grid, number, shape, title, after_total } = case;
	Case {
		grid: grid.into(),
		number,
		line: 0,
		shape,
		alphabet: Alphabet::Numbers,
		title,
		after_total,
	}
}

/// The cases of a 9x9 input, which are read as they are needed.
struct Cases<R> {
	batches: Batches<R>,
	ready: std::vec::IntoIter<grid::Case>,
	is_over: bool,
}

impl<R: Read> Iterator for Cases<R> {
	type Item = Outcome<grid::Case>;

	fn next(&mut self) -> Option<Outcome<grid::Case>> {
		while !self.is_over {
			if let Some(case) = self.ready.next() {
				return Some(Ok(case));
			}
			match self.batches.next() {
				Some(Ok(batch)) => self.ready = batch.cases.into_iter(),
				Some(Err(error)) => return Some(Err(error)),
				None => {
					self.is_over = true;
					return self.batches.warning_of_cells_left_over().map(Err);
				}
			}
		}
		None
	}
}

pub fn read(source: impl Read) -> Outcome<Vec<Grid>> {
	cases(source, &PLAIN).map(|case| Ok(nine(&case?.grid))).collect()
}

/// For a grid that is known to be 9x9.
pub fn nine(grid: &[u8]) -> Grid {
	std::array::from_fn(|cell| grid[cell])
}

pub fn read_file(path: &Path, problem: &Problem) -> Outcome<Vec<Vec<u8>>> {
	let file = File::open(path).map_err(|error| about(path, error))?;
	cases(file, problem)
		.map(|case| case.map(|case| case.grid).map_err(|cause| about(path, cause)))
		.collect()
}

/// Puts the name of a file before the cause of an error.
pub fn about(path: &Path, cause: impl std::fmt::Display) -> String {
	format!("{}: {cause}", path.display())
}
