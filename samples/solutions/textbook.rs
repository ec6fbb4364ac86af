//! The second step of the course: a cell-order DFS with a bitset for each row, column and box.
//!
//! Reads T and then T grids, 0 for a blank, and prints each grid's first solution in cell order.
//! It deduces nothing, so a grid with few clues near the top can keep it busy for minutes.
//! It compiles from Rust 1.31 on, for judges with an old compiler.

use std::io::{self, Read};

// ---- The format ----

const BOX_ROWS: usize = 3;
const BOX_COLUMNS: usize = 3;
const SIDE: usize = BOX_ROWS * BOX_COLUMNS;
const NONE: &str = "No solution\n";

// ---- Reading and answering ----

pub fn main() -> Result<(), Box<dyn std::error::Error>> {
	let mut input = String::new();
	io::stdin().read_to_string(&mut input)?;
	let mut words = input.trim_start_matches('\u{FEFF}').split_whitespace();
	for case in 1..=words.next().ok_or("expected T")?.parse::<u64>()? {
		let mut grid = [0; SIDE * SIDE];
		for cell in grid.iter_mut() {
			let digit = words.next().and_then(|word| word.parse().ok());
			let digit = digit.filter(|&digit| usize::from(digit) <= SIDE);
			*cell =
				digit.ok_or_else(|| format!("grid {}: expected {} digits", case, SIDE * SIDE))?;
		}
		if !solve(&grid, &mut print) {
			print!("{}", NONE);
		}
	}
	Ok(())
}

fn print(solution: &[u8]) -> bool {
	let mut text = String::new();
	for (cell, &digit) in solution.iter().enumerate() {
		text.push(char::from(b'0' + digit));
		text.push(if (cell + 1) % SIDE > 0 { ' ' } else { '\n' });
	}
	print!("{}", text);
	true
}

// ---- The solver ----

/// Shows `found` each solution in cell order, until it returns true. Tells whether it has.
/// Cell order is row by row, left to right, with digits from 1 up.
pub fn solve(grid: &[u8], found: &mut dyn FnMut(&[u8]) -> bool) -> bool {
	let empty = [0; SIDE];
	let mut board = Board { cells: [0; SIDE * SIDE], rows: empty, columns: empty, boxes: empty };
	for (cell, &digit) in grid.iter().enumerate().filter(|&(_, &digit)| digit != 0) {
		if board.used(cell) & (1 << digit) != 0 {
			return false;
		}
		board.toggle(cell, digit);
	}
	board.search(0, found)
}

/// Bit `d` of a set is on while that row, column or box holds the digit `d`.
struct Board {
	cells: [u8; SIDE * SIDE],
	rows: [u16; SIDE],
	columns: [u16; SIDE],
	boxes: [u16; SIDE],
}

impl Board {
	/// The depth-first search. It fills the blanks from `cell` on.
	fn search(&mut self, cell: usize, found: &mut dyn FnMut(&[u8]) -> bool) -> bool {
		if cell == SIDE * SIDE {
			return found(&self.cells);
		} else if self.cells[cell] != 0 {
			return self.search(cell + 1, found);
		}
		let used = self.used(cell);
		for digit in 1..=SIDE as u8 {
			if used & (1 << digit) == 0 {
				self.toggle(cell, digit);
				if self.search(cell + 1, found) {
					return true;
				}
				self.toggle(cell, digit);
			}
		}
		false
	}

	fn used(&self, cell: usize) -> u16 {
		self.rows[cell / SIDE] | self.columns[cell % SIDE] | self.boxes[box_of(cell)]
	}

	/// Puts a digit into a blank cell and its three sets, or takes it out again.
	fn toggle(&mut self, cell: usize, digit: u8) {
		self.cells[cell] ^= digit;
		self.rows[cell / SIDE] ^= 1 << digit;
		self.columns[cell % SIDE] ^= 1 << digit;
		self.boxes[box_of(cell)] ^= 1 << digit;
	}
}

fn box_of(cell: usize) -> usize {
	cell / SIDE / BOX_ROWS * BOX_ROWS + cell % SIDE / BOX_COLUMNS
}
