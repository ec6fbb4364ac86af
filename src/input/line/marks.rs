//! Tells pencil marks of a fixed width from grids. Marks of other widths fail as rows.
//!
//! *Pencil marks* are a cell's candidates. Nine places for each cell look like a row of a grid:
//!
//! ```text
//!  .23.5...9   each digit in its own place
//!  2359.....   or the digits first
//! ```

use super::row::Row;
use crate::judge::grid::Shape;
use crate::problems::rules::clash;

/// For each place, the digit that has it to itself.
const OWNERS: [u8; 81] = {
	let (mut owners, mut place) = ([0; 81], 0);
	while place < 81 {
		owners[place] = place as u8 % 9 + 1;
		place += 1;
	}
	owners
};

/// Whether the places are laid out in one of the two ways. Every grid is put to this test, so
/// its loops never stop early, and vectorise.
pub fn are_laid_out(places: &[u8]) -> bool {
	let mut is_a_digit_late = false;
	for ((&before, &digit), &owner) in places.iter().zip(&places[1..]).zip(&OWNERS[1..]) {
		// With the digits first, a digit starts its cell or follows a smaller digit.
		let starts_a_cell = owner == 1;
		let follows_a_smaller_digit = (before != 0) & (before < digit);
		is_a_digit_late |= (digit != 0) & !starts_a_cell & !follows_a_smaller_digit;
	}
	are_in_their_places(places) | !is_a_digit_late
}

/// Whether 81 places are the marks of a row's nine cells, rather than a grid with a clash.
pub fn fill_a_row(places: &[u8]) -> bool {
	if !are_laid_out(places) || !each_has_a_digit(places) {
		return false;
	}
	let has_every_digit = (1..=9).all(|digit| places.contains(&digit));
	// Nine equal rows are more likely a test of a solver.
	let are_all_equal = places.chunks(9).all(|marks| marks == &places[..9]);
	has_every_digit && !are_all_equal && clash(places).is_some()
}

/// Whether the cells of a line are pencil marks.
pub fn fill_a_line(line: &Row) -> bool {
	if line.width < 27 {
		return false;
	}
	let places = &line.digits().collect::<Vec<u8>>()[..];
	if line.shape == Shape::Packed && each_has_a_digit(places) && are_in_their_places(places) {
		return true;
	}
	match places.len() {
		27 => are_a_third_of_a_row(places),
		81.. => fill_a_row(&places[..81]),
		_ => false,
	}
}

fn are_in_their_places(places: &[u8]) -> bool {
	let mut is_a_digit_astray = false;
	for (&digit, &owner) in places.iter().zip(&OWNERS) {
		is_a_digit_astray |= (digit != 0) & (digit != owner);
	}
	!is_a_digit_astray
}

fn each_has_a_digit(places: &[u8]) -> bool {
	places.chunks(9).all(|marks| marks != [0; 9])
}

/// Cells that are drawn three by three have 1 to 3 in one line, 4 to 6 in the next, and so on.
fn are_a_third_of_a_row(places: &[u8]) -> bool {
	let is_from = |first: u8| {
		places
			.iter()
			.zip((first..first + 3).cycle())
			.all(|(&digit, own)| digit == 0 || digit == own)
	};
	let digits = places.iter().filter(|&&digit| digit != 0).count();
	digits >= 8 && (is_from(1) || is_from(4) || is_from(7))
}
