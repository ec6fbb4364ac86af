//! The layout with several rows on a line, one after another.

use super::evidence::{flaw, is_proper, CLASH};
use crate::input::fault::{at, Checked};
use crate::input::grids::Grids;
use crate::input::line::row::Row;
use crate::judge::grid::Grid;

/// The whole grids that the cells of some lines make, each with the line where it starts.
pub fn grids_of(lines: &[Row]) -> impl Iterator<Item = (Grid, &Row)> {
	let mut cells = lines.iter().flat_map(|line| line.digits().map(move |digit| (digit, line)));
	std::iter::from_fn(move || {
		let (digit, first_line) = cells.next()?;
		let mut grid = [digit; 81];
		for cell in &mut grid[1..] {
			(*cell, _) = cells.next()?;
		}
		Some((grid, first_line))
	})
}

/// Without a T, the lines hold whole rows, or else each holds one cell.
pub fn check_the_last_width(lines: &[Row]) -> Checked {
	let is_whole_rows = |line: &Row| line.width % 9 == 0 || line.is_a_piece;
	match (lines.first(), lines.last()) {
		(Some(first), Some(last)) if first.width == 1 && last.width == 1 => Ok(()),
		(Some(first), _) if !is_whole_rows(first) => Err(first.as_a_bad_row()),
		(_, Some(last)) if !is_whole_rows(last) => Err(last.as_a_bad_row()),
		_ => Ok(()),
	}
}

/// Whether grids that end with a line can be answered at once. They might stand side by side, and
/// then only nine lines can tell.
pub fn are_sure(lines: &[Row]) -> bool {
	common_width(lines).is_none()
		|| lines.len() >= 9
		|| grids_of(lines).all(|(grid, _)| is_proper(&grid))
}

/// Nine lines may hold grids one after another, or side by side. After a T, a tie is `scanf`'s.
pub fn refuse_side_by_side(lines: &[Row], grids: &Grids) -> Checked {
	let width = match common_width(lines) {
		Some(width) if lines.len() >= 9 => width,
		_ => return Ok(()),
	};
	let grid_from =
		|left: usize| std::array::from_fn(|cell| lines[cell / 9].cells[left + cell % 9].digit());
	let side_by_side: u64 = (0..width).step_by(9).map(|left| flaw(&grid_from(left))).sum();
	let in_turn: u64 = grids_of(&lines[..9]).map(|(grid, _)| flaw(&grid)).sum();
	let is_a_tie_that_matters =
		side_by_side == in_turn && in_turn < CLASH && grids.announced().is_none();
	if side_by_side < in_turn || is_a_tie_that_matters {
		return Err(at(lines[0].number, "grids side by side; expected one under another"));
	}
	Ok(())
}

/// The width of the first nine lines, if each is the same two to eight rows long.
fn common_width(lines: &[Row]) -> Option<usize> {
	let width = lines.first()?.cells.len();
	let is_common = lines.iter().take(9).all(|line| line.cells.len() == width);
	((18..81).contains(&width) && width % 9 == 0 && is_common).then_some(width)
}
