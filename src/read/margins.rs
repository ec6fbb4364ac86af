//! A sheet may have a column of row numbers, an empty first column, or a separator after each row.

use super::cells::{Row, EMPTY};
use crate::puzzle::{Error, Outcome, Size};

/// The side of the grid whose row this is, if it is one row.
pub fn side_of(row: &Row, given: Option<usize>) -> Option<usize> {
	let has_fields = row.word_length == 1 || row.starts_with_no_cell;
	let margins = usize::from(has_fields) + usize::from(row.signs.ends_with(&[EMPTY]));
	let fewest = usize::from(row.ends_with_a_separator());
	let mut sides = (fewest..=margins).filter_map(|margin| row.len().checked_sub(margin));
	let given = sides.clone().find(|&side| Some(side) == given);
	given.or_else(|| sides.find(|&side| Size::with_side(side).is_some()))
}

/// Whether two rows have as many cells, but for a separator after one of them.
pub fn are_alike(first: &Row, second: &Row) -> bool {
	let has_one_more =
		|long: &Row, short: &Row| long.len() == short.len() + 1 && long.signs.ends_with(&[EMPTY]);
	first.len() == second.len() || has_one_more(first, second) || has_one_more(second, first)
}

pub fn wrong_length(row: &Row, cells: usize, side: usize) -> Error {
	let may_be_marks = row.word_length > 1 && cells == side * row.word_length;
	let advice = if may_be_marks { " and no pencil marks" } else { "" };
	let cause = format!("a row of {cells} cells; expected {side}, with 0 for a blank{advice}");
	Error::of_line(row.line, cause)
}

/// Leaves each row of a grid with just its cells.
pub fn cut_off(rows: &mut [Row], has_a_header: bool) -> Outcome {
	let side = rows.len();
	let all_end_empty = rows.iter().all(|row| row.signs.ends_with(&[EMPTY]));
	if rows.iter().all(|row| row.len() == side && !row.starts_with_no_cell) {
		// They may be the rows of a smaller grid, each with a separator after it.
		let may_be_smaller = all_end_empty
			&& !rows
				.iter()
				.any(|row| row.has_an_empty_field() || row.signs.contains(&(side as u8)));
		return if may_be_smaller { Err(wrong_length(&rows[0], side - 1, side)) } else { Ok(()) };
	}
	let are_all_long = rows.iter().all(|row| row.len() > side);
	let has_one_margin = all_end_empty && rows.iter().all(|row| row.len() == side + 1);
	let follows = |pair: &[Row]| {
		pair[0].number.is_some()
			&& pair[0].number == pair[1].number.and_then(|number| number.checked_sub(1))
	};
	let is_numbered = are_all_long && rows.windows(2).all(follows);
	if is_numbered && has_one_margin && !has_a_header && rows[0].number == Some(1) {
		let cause = "the first column may number the rows, or be clues; write 0 for each blank";
		return Err(Error::of_line(rows[0].line, cause));
	}
	let is_indented =
		are_all_long && !has_one_margin && rows.iter().all(|row| row.signs[0] == EMPTY);
	if is_numbered || is_indented {
		rows.iter_mut().for_each(Row::drop_the_number);
	}
	let has_separators = rows.iter().any(|row| row.len() > side && row.signs.ends_with(&[EMPTY]));
	for row in rows {
		if has_separators && row.signs.ends_with(&[EMPTY]) {
			row.signs.pop();
		}
		if row.len() != side {
			return Err(wrong_length(row, row.len(), side));
		} else if row.starts_with_no_cell {
			let cause = super::line::complaint_about(&row.number.unwrap_or(0).to_string());
			return Err(Error::of_line(row.line, cause));
		}
	}
	Ok(())
}
