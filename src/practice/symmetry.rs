//! The ways to turn a grid into an equivalent one.

use super::random::Random;
use crate::judge::grid::Grid;

/// An order of rows and of columns that keeps the boxes together, transposed or not.
#[derive(Clone, Copy)]
pub struct Turn {
	lines: [[usize; 9]; 2],
	transposed: bool,
}

impl Turn {
	pub fn random(random: &mut Random) -> Turn {
		Turn { lines: [line_order(random), line_order(random)], transposed: random.below(2) == 1 }
	}

	/// Swaps two neighbouring lines, or two bands or stacks.
	pub fn nudged(mut self, random: &mut Random) -> Turn {
		let (lines, [a, b, _]) = (&mut self.lines[random.below(2)], random.order());
		match random.below(4) {
			3 => (0..3).for_each(|line| lines.swap(3 * a + line, 3 * b + line)),
			band => lines.swap(3 * band + a, 3 * band + b),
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
	let (bands, within): ([usize; 3], [[usize; 3]; 3]) =
		(random.order(), [random.order(), random.order(), random.order()]);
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
