//! Sheets with a header row or a column of row numbers, as pandas writes them, and read back.

use super::writing::{assert_read_back, proper_puzzles, some_of};
use crate::helpers::*;

#[test]
fn headers_row_numbers_and_whole_numbers_read_back() {
	let (all, random) = (proper_puzzles(), &mut Random::new(1));
	for _ in 0..3000 {
		let grids: Vec<Grid> =
			(0..random.pick(&[1, 1, 1, 8])).flat_map(|_| some_of(&all, random)).collect();
		let between = random.pick(&[",", ",", ";", "\t", "  ", " | "]);
		let (has_header, has_index) = random.pick(&[(true, true), (true, false), (false, true)]);
		let (first, ending) = (random.below(2), random.pick(&["", "", ".0", ".000e+00"]));
		let ending = if between == " | " { "" } else { ending };
		let leaves_blanks_empty = between.len() == 1 && has_index && random.below(2) == 0;
		let is_one_table = random.below(2) == 0;
		let mut text = String::new();
		for (number, row) in grids.concat().chunks(9).enumerate() {
			let number = if is_one_table { number } else { number % 9 };
			let mut line = |label: String, fields: Vec<String>| {
				if has_index {
					text += &format!("{label}{between}");
				}
				text += &format!("{}\n", fields.join(between));
			};
			if has_header && number == 0 {
				line(String::new(), (first..first + 9).map(|column| column.to_string()).collect());
			}
			let field = |&digit: &u8| {
				if digit == 0 && leaves_blanks_empty {
					String::new()
				} else {
					format!("{digit}{ending}")
				}
			};
			line((first + number).to_string(), row.iter().map(field).collect());
		}
		// Numbers from 1 before an empty last column may as well be clues before a separator.
		let has_an_empty_column =
			|grid: &Grid| grid.iter().skip(8).step_by(9).all(|&digit| digit == 0);
		if has_header || !leaves_blanks_empty || !grids.iter().any(has_an_empty_column) {
			assert_read_back(&text, grids, random);
		}
	}
}

#[test]
fn a_sheet_with_one_grid_in_each_row_may_have_both() {
	let grids = proper_puzzles()[..12].to_vec();
	let joined =
		|numbers: Vec<usize>| numbers.iter().map(usize::to_string).collect::<Vec<_>>().join(",");
	for first in [0, 1] {
		let mut text = format!(",{}\n", joined((first..first + 81).collect()));
		for (number, grid) in grids.iter().enumerate() {
			text += &format!("{number},{}\n", joined(grid.map(usize::from).into()));
		}
		assert_eq!(text::read(text.as_bytes()), Ok(grids.clone()));
	}
}
