//! The second step of the course: a cell-order DFS with a bitset for each row, column and box.
//!
//! Reads T and then T grids, 0 for a blank, and prints each grid's first solution in cell order.
//! It deduces nothing, so a grid with few clues near the top can keep it busy for minutes.
//! It compiles from Rust 1.31 on, for judges with an old compiler.

use std::io::{self, Read};

/// Bit `d` of a set is on while that row, column or box holds the digit `d`.
struct Board {
	cells: [u8; 81],
	rows: [u16; 9],
	columns: [u16; 9],
	boxes: [u16; 9],
}

impl Board {
	fn used(&self, cell: usize) -> u16 {
		self.rows[cell / 9] | self.columns[cell % 9] | self.boxes[box_of(cell)]
	}

	/// Puts a digit into a cell's three sets, or takes it out again.
	fn toggle(&mut self, cell: usize, digit: u8) {
		self.rows[cell / 9] ^= 1 << digit;
		self.columns[cell % 9] ^= 1 << digit;
		self.boxes[box_of(cell)] ^= 1 << digit;
	}

	/// Fills the blanks from `cell` on. Returns true once `found` has had enough.
	fn search(&mut self, cell: usize, found: &mut dyn FnMut(&[u8; 81]) -> bool) -> bool {
		if cell == 81 {
			return found(&self.cells);
		} else if self.cells[cell] != 0 {
			return self.search(cell + 1, found);
		}
		for digit in 1..=9 {
			if self.used(cell) & (1 << digit) == 0 {
				self.cells[cell] = digit;
				self.toggle(cell, digit);
				if self.search(cell + 1, found) {
					return true;
				}
				self.toggle(cell, digit);
				self.cells[cell] = 0;
			}
		}
		false
	}
}

fn box_of(cell: usize) -> usize {
	cell / 27 * 3 + cell % 9 / 3
}

/// Shows `found` each solution in cell order, until it returns true.
pub fn solve(cells: [u8; 81], found: &mut dyn FnMut(&[u8; 81]) -> bool) -> bool {
	let mut board = Board { cells, rows: [0; 9], columns: [0; 9], boxes: [0; 9] };
	for (cell, &digit) in cells.iter().enumerate().filter(|(_, &digit)| digit != 0) {
		if board.used(cell) & (1 << digit) != 0 {
			return false;
		}
		board.toggle(cell, digit);
	}
	board.search(0, found)
}

fn print(cells: &[u8; 81]) -> bool {
	let mut text = String::new();
	for (cell, &digit) in cells.iter().enumerate() {
		text.push((b'0' + digit) as char);
		text.push(if cell % 9 == 8 { '\n' } else { ' ' });
	}
	print!("{}", text);
	true
}

pub fn main() -> Result<(), Box<dyn std::error::Error>> {
	let mut input = String::new();
	io::stdin().read_to_string(&mut input)?;
	let mut words = input.split_whitespace();
	for case in 1..=words.next().ok_or("expected T")?.parse::<u64>()? {
		let mut cells = [0; 81];
		for cell in cells.iter_mut() {
			let digit = words.next().and_then(|word| word.parse().ok()).filter(|&digit| digit <= 9);
			*cell = digit.ok_or_else(|| format!("grid {}: expected 81 digits", case))?;
		}
		if !solve(cells, &mut print) {
			println!("No solution");
		}
	}
	Ok(())
}
