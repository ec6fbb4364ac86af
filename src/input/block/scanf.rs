//! The layout after a T, where cells are read as `scanf` would, in any white space.
//!
//! A lost or doubled cell shifts every later one. So after an *uneven* line, which is no even part
//! of a grid, the cells are held until their number or their grids show that nothing is wrong.

use super::evidence::is_proper;
use super::gaps::grid_of;
use super::rows::grids_of;
use crate::input::fault::{at, Checked};
use crate::input::line::row::{Row, Style};
use crate::judge::grid::Grid;
use crate::problems::rules::{clash, solutions};

/// No damaged row or grid is longer than this.
const LONG_LINE: usize = 90;

/// The grids that are asked whether a reading is right.
const WITNESSES: usize = 16;

/// Lines with eight tabs wait for the end of the input, but no more of them than these.
const MOST_TABBED_LINES: usize = 9000;

pub fn first_uneven(lines: &[Row]) -> Option<&Row> {
	let mut cells_before = 0;
	for (index, line) in lines.iter().enumerate() {
		let width = line.width;
		if 81 % width != 0 && width % 9 != 0 && !runs_on(line) {
			return Some(line);
		}
		if 81 % width == 0 && cells_before % width != 0 {
			// This line is in order by itself. It is the one before that has shifted it.
			return Some(&lines[index - 1]);
		}
		cells_before += line.cells.len();
	}
	None
}

/// Whether a line is so long that its end tells nothing.
pub fn runs_on(line: &Row) -> bool {
	line.is_a_piece || line.width > LONG_LINE
}

/// Whether grids that end with a line can be answered at once.
pub fn are_sure(lines: &[Row]) -> bool {
	let is_even = first_uneven(lines).is_none() && !are_threes(lines);
	is_even || grids_of(lines).all(|(grid, _)| clash(&grid).is_none())
}

/// For the end of the cells. If T counts their lines, it was the number of clues.
pub fn refuse_a_list_of_clues(lines: &[Row], total: u64) -> Checked {
	if lines.len() as u64 == total && are_threes(lines) {
		return Err(at(lines[0].number, "a list of row, column and digit; expected whole grids"));
	}
	Ok(())
}

fn are_threes(lines: &[Row]) -> bool {
	!lines.is_empty() && lines.iter().all(|line| line.width == 3)
}

/// For more cells than T announces: most grids must be proper, or the uneven line is the fault.
pub fn check_a_surplus(lines: &[Row]) -> Checked {
	check_that_most(is_proper, lines)
}

/// For more cells than can be held. If they are mostly in rows, most grids must have a solution.
pub fn check_a_long_wait(lines: &[Row]) -> Checked {
	if !are_mostly_rows(lines) {
		return Ok(());
	}
	check_that_most(|grid| solutions(grid, 1) > 0, lines)
}

fn check_that_most(is_sound: fn(&Grid) -> bool, lines: &[Row]) -> Checked {
	if let Some(uneven) = first_uneven(lines) {
		let verdicts: Vec<bool> =
			grids_of(lines).take(WITNESSES).map(|(grid, _)| is_sound(&grid)).collect();
		if 2 * verdicts.iter().filter(|&&is_sound| is_sound).count() <= verdicts.len() {
			return Err(uneven.as_a_bad_row());
		}
	}
	Ok(())
}

/// Among rows of nine, an uneven line looks like damage rather than like wrapping.
pub fn warning(lines: &[Row]) -> Option<String> {
	let uneven = first_uneven(lines).filter(|_| are_mostly_rows(lines))?;
	Some(format!("{}; read as scanf would", uneven.as_a_bad_row()))
}

fn are_mostly_rows(lines: &[Row]) -> bool {
	2 * lines.iter().filter(|line| line.width == 9).count() > lines.len()
}

/// Whether a line has eight tabs and fewer than nine cells. The tabs may be only white space.
pub fn is_tabbed(line: &Row) -> bool {
	line.style == Style::Fields('\t') && line.has_unsure_cells()
}

/// Whether nine tabbed lines are no good as a sheet: they also have zeros, or they clash.
pub fn could_be_wrapped(rows: &[Row]) -> bool {
	let has_zeros = || rows.iter().any(Row::has_zeros);
	rows.iter().any(is_tabbed) && (has_zeros() || clash(&grid_of(rows)).is_some())
}

/// Whether so many tabbed lines have come, with a clash at their start, that they are no sheet.
pub fn are_surely_wrapped(rows: &[Row]) -> bool {
	rows.len() == MOST_TABBED_LINES
		&& rows.iter().any(is_tabbed)
		&& clash(&grid_of(&rows[..9])).is_some()
}
