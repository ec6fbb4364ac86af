//! Grids to and from text.

use crate::command::problems::{Framing, Layout, PROBLEMS};
use crate::input::{batches::Batches, Outcome};
use crate::judge::grid::{Case, Grid, Shape};
use crate::judge::writer::write_grid;
use std::io::Read;

/// One grid a line, with a dot for a blank, as other solvers read them.
pub const DOTTED_LINES: Layout =
	Layout { framing: Framing::ToTheEnd, shape: Shape::OneLine, blank: b'.', ..PROBLEMS[0].layout };

pub fn write(grids: &[Grid], shape: Shape) -> String {
	let mut text = Vec::new();
	grids.iter().for_each(|grid| write_grid(&mut text, grid, shape));
	String::from_utf8_lossy(&text).into_owned()
}

impl Layout {
	/// What stands before the first of so many grids.
	pub fn opening(&self, total: u64) -> String {
		if self.framing == Framing::AfterTotal {
			format!("{total}\n")
		} else {
			String::new()
		}
	}

	/// What stands before a grid, by its number from 1.
	pub fn before(&self, number: u64) -> String {
		let between = if number > 1 { self.between } else { "" };
		between.to_string() + &self.heading.replace("{}", &format!("{number:02}"))
	}

	pub fn case(&self, number: u64, grid: &Grid) -> String {
		let cells = write(&[*grid], self.shape).replace('0', &char::from(self.blank).to_string());
		self.before(number) + &cells + self.after
	}

	pub fn input(&self, grids: &[Grid]) -> String {
		let cases: String = (1..).zip(grids).map(|(number, grid)| self.case(number, grid)).collect();
		self.opening(grids.len() as u64) + &cases + self.end
	}
}

/// T, and then the grids.
pub fn judge_input(grids: &[Grid]) -> String {
	PROBLEMS[0].layout.input(grids)
}

/// The cases of an input, read as they are needed. Cells left over are an error here.
pub fn cases(source: impl Read) -> impl Iterator<Item = Outcome<Case>> {
	let mut batches = Some(Batches::new(source));
	let next = move || match batches.as_mut()?.next() {
		Some(Ok(batch)) => Some(batch.cases.into_iter().map(Ok).collect()),
		Some(Err(error)) => Some(vec![Err(error)]),
		None => {
			let mut over = batches.take()?;
			let grids = over.grids();
			grids.left_over.and(grids.warnings().last()).map(|warning| vec![Err(warning)])
		}
	};
	std::iter::from_fn(next).flatten()
}

pub fn read(source: impl Read) -> Outcome<Vec<Grid>> {
	cases(source).map(|case| Ok(case?.grid)).collect()
}

pub fn read_file(path: &std::path::Path) -> Outcome<Vec<Grid>> {
	let file = std::fs::File::open(path).map_err(|error| error.to_string());
	file.and_then(read).map_err(|error| format!("{}: {error}", path.display()))
}
