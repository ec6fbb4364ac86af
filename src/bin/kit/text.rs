//! Grids to and from text, through the submission's reader and writer.

use super::sudoku::{grids::Case, reader::Reader, writer::write_grid};
use super::{Grid, Shape};
use std::io::Read;

pub fn write(grids: &[Grid], shape: Shape) -> String {
	let mut text = Vec::new();
	grids.iter().for_each(|grid| write_grid(&mut text, grid, shape));
	String::from_utf8_lossy(&text).into_owned()
}

/// T, and then the grids.
pub fn judge_input(grids: &[Grid]) -> String {
	format!("{}\n{}", grids.len(), write(grids, Shape::Spaced))
}

/// One grid a line, with a dot for a blank, as other solvers read them.
pub fn dotted_lines(grids: &[Grid]) -> String {
	write(grids, Shape::OneLine).replace('0', ".")
}

/// The cases of an input, read as they are needed.
pub struct Cases<R> {
	source: R,
	reader: Reader,
	ready: std::vec::IntoIter<Case>,
	is_over: bool,
}

impl<R: Read> Cases<R> {
	pub fn new(source: R) -> Cases<R> {
		Cases { source, reader: Reader::default(), ready: Vec::new().into_iter(), is_over: false }
	}

	fn refill(&mut self) -> Result<(), String> {
		let mut chunk = [0; 1 << 16];
		self.is_over = true;
		let length = self.source.read(&mut chunk).map_err(|error| error.to_string())?;
		self.reader.feed(&chunk[..length])?;
		if self.reader.grids.is_over {
			return Err(self.reader.grids.warnings.pop().unwrap_or_default());
		}
		(self.ready, self.is_over) = (std::mem::take(&mut self.reader.grids.cases).into_iter(), length == 0);
		Ok(())
	}
}

impl<R: Read> Iterator for Cases<R> {
	type Item = Result<Case, String>;

	fn next(&mut self) -> Option<Result<Case, String>> {
		while self.ready.len() == 0 && !self.is_over {
			if let Err(error) = self.refill() {
				return Some(Err(error));
			}
		}
		self.ready.next().map(Ok)
	}
}

pub fn read(source: impl Read) -> Result<Vec<Grid>, String> {
	Cases::new(source).map(|case| Ok(case?.grid)).collect()
}

pub fn read_file(path: &std::path::Path) -> Result<Vec<Grid>, String> {
	let file = std::fs::File::open(path).map_err(|error| error.to_string());
	file.and_then(read).map_err(|error| format!("{}: {error}", path.display()))
}
