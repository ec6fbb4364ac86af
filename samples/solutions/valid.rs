//! The first step of the course: is a grid valid? It is if no digit stands twice in a row, a column
//! or a box. A valid grid may still have no solution.
//!
//! It reads one grid of 81 digits, with 0 for a blank, and prints `Yes` or `No`.

use std::io::{self, Read};

// ---- Reading and answering ----

pub fn main() -> Result<(), Box<dyn std::error::Error>> {
	let mut input = String::new();
	io::stdin().read_to_string(&mut input)?;
	let mut words = input.trim_start_matches('\u{FEFF}').split_whitespace();
	let mut grid = [0; 81];
	for (cell, digit) in grid.iter_mut().enumerate() {
		match words.next().map(str::parse) {
			Some(Ok(number)) if number <= 9 => *digit = number,
			_ => return Err(format!("cell {}: expected a digit", cell + 1).into()),
		}
	}
	if words.next().map_or(false, |word| word.parse::<u8>().is_ok()) {
		return Err("more than 81 cells; expected one grid".into());
	}
	println!("{}", if is_valid(&grid) { "Yes" } else { "No" });
	Ok(())
}

// ---- The check ----

/// Each row, column and box has a *bitset*: a number whose bit `d` is on once the digit `d` has
/// been seen there. The boxes are numbered like this:
///
/// ```text
///  0 1 2
///  3 4 5
///  6 7 8
/// ```
pub fn is_valid(grid: &[u8]) -> bool {
	let mut rows = [0u16; 9];
	let mut columns = [0u16; 9];
	let mut boxes = [0u16; 9];
	for (cell, &digit) in grid.iter().enumerate() {
		if digit == 0 {
			continue;
		}
		let (row, column) = (cell / 9, cell % 9);
		let its_box = 3 * (row / 3) + column / 3;
		let bit = 1 << digit;
		if (rows[row] | columns[column] | boxes[its_box]) & bit != 0 {
			return false;
		}
		rows[row] |= bit;
		columns[column] |= bit;
		boxes[its_box] |= bit;
	}
	true
}
