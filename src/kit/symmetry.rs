//! The ways to turn a grid into an equivalent one.

use super::random::Random;
use crate::judge::grid::Grid;

/// An order of rows and of columns that keeps the boxes together, transposed or not.
#[derive(Clone, Copy)]
pub struct Turn {
	/// The order of the rows, and that of the columns.
	lines: [[usize; 9]; 2],
	transposed: bool,
}

impl Turn {
	pub fn random(random: &mut Random) -> Turn {
		Turn { lines: [line_order(random), line_order(random)], transposed: random.below(2) == 1 }
	}

	/// Swaps two lines of one band, or two whole bands. A band is three rows, or three columns.
	pub fn nudged(mut self, random: &mut Random) -> Turn {
		let lines = &mut self.lines[random.below(2)];
		let [first, second, _] = random.order();
		// One time in four there is no band of that number, and whole bands are swapped.
		let band = random.below(4);
		if band < 3 {
			lines.swap(3 * band + first, 3 * band + second);
		} else {
			for line in 0..3 {
				lines.swap(3 * first + line, 3 * second + line);
			}
		}
		self
	}

	pub fn apply(&self, grid: &Grid) -> Grid {
		std::array::from_fn(|cell| {
			let (row, column) = (self.lines[0][cell / 9], self.lines[1][cell % 9]);
			grid[if self.transposed { 9 * column + row } else { 9 * row + column }]
		})
	}
}

fn line_order(random: &mut Random) -> [usize; 9] {
	let bands: [usize; 3] = random.order();
	let within: [[usize; 3]; 3] = [random.order(), random.order(), random.order()];
	std::array::from_fn(|line| 3 * bands[line / 3] + within[line / 3][line % 3])
}

/// The digit `d` becomes `labels[d - 1] + 1`.
pub fn relabel(grid: &Grid, labels: &[usize; 9]) -> Grid {
	grid.map(|digit| if digit == 0 { 0 } else { labels[usize::from(digit) - 1] as u8 + 1 })
}

/// A random equivalent grid: turned, and with its digits relabelled.
pub fn reorient(grid: &Grid, random: &mut Random) -> Grid {
	relabel(&Turn::random(random).apply(grid), &random.order())
}
