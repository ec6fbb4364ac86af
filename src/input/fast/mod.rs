//! The fast way to read. A grid that is written like the last one needs none of the parsers.

mod columns;

use self::columns::Columns;
use super::line::{marks, row::numbers_the_columns};
use crate::judge::grid::{Grid, Shape};
use crate::judge::stencil::Stencil;

pub enum Pattern {
	/// Only the cells differ from grid to grid.
	Stencil(Stencil, Shape),
	/// Other columns differ too.
	Columns(Columns),
}

impl Pattern {
	/// The pattern of a grid that the parsers have read from the end of this text.
	pub fn cut(text: &[u8], grid: &Grid, shape: Shape) -> Option<Pattern> {
		let is_a_bare_run = || {
			let last_line = text[..text.len() - 1].rsplit(|&byte| byte == b'\n').next();
			matches!(last_line, Some(line) if String::from_utf8_lossy(line).trim().len() == 81)
		};
		if shape == Shape::OneLine && !is_a_bare_run() {
			return Columns::cut(text, grid).map(Pattern::Columns);
		}
		Some(Pattern::Stencil(Stencil::cut(text, grid)?, shape))
	}

	/// Takes a grid off the input. Returns it with its shape and the number of its lines.
	pub fn read(&self, input: &mut &[u8]) -> Option<(Grid, Shape, u64)> {
		match self {
			Pattern::Columns(columns) => Some((columns.read(input)?, Shape::OneLine, 1)),
			// A title is not worth comparing with the whole stencil.
			Pattern::Stencil(..) if input[0].is_ascii_alphabetic() => None,
			Pattern::Stencil(stencil, shape) => {
				let grid = stencil.read(input)?;
				// Only the parsers can tell pencil marks or a header from a grid.
				let is_in_doubt = match stencil.lines {
					1 => marks::are_laid_out(&grid),
					_ => numbers_the_columns(grid[..9].iter().copied()),
				};
				(!is_in_doubt).then_some((grid, *shape, stencil.lines))
			}
		}
	}
}
