//! The triples that a grid allows in a band or in a stack.
//!
//! Both are a *chute*: three boxes with three *lines* through them. A clue must be in its own
//! line's set, so each clue leaves about a third of the 94,080 triples.

use super::splits::{digits_of, Set, Split, Tables, ORDERS};
use crate::judge::board::{each_bit, Board, Branch, ALL};
use crate::judge::grid::Grid;
use crate::judge::plain::Plain;
use crate::judge::sweep::{sweep, Effort, Possible};

/// A split for each box of a chute.
pub type Triple = [Split; 3];

/// The grid after all that the search can deduce. It has the same solutions, but fewer triples.
pub fn deduced(grid: &Grid) -> Branch {
	let mut board = Board::empty();
	let mut boxes = [[Possible::NOTHING; 3]; 3];
	board.branches[0] = Branch::new(grid);
	board.busy = 1;
	loop {
		let before = board.branches[0];
		sweep(Plain, &mut board, &mut boxes, Effort::Usual);
		if board.branches[0].cells == before.cells {
			return before;
		}
	}
}

pub struct Chute {
	/// For each box and line, the digits that are possible in its three cells there.
	cells: [[[Set; 3]; 3]; 3],
}

impl Chute {
	pub fn band(grid: &Branch, band: usize) -> Chute {
		Chute::of_cells(|row, column| grid.cells[9 * (3 * band + row) + column])
	}

	pub fn stack(grid: &Branch, stack: usize) -> Chute {
		Chute::of_cells(|column, row| grid.cells[9 * row + 3 * stack + column])
	}

	/// `cell` takes a line, and a place along it.
	fn of_cells(cell: impl Fn(usize, usize) -> Set) -> Chute {
		let triad =
			|square: usize, line: usize| [0, 1, 2].map(|place| cell(line, 3 * square + place));
		Chute { cells: [0, 1, 2].map(|square| [0, 1, 2].map(|line| triad(square, line))) }
	}

	/// Whether two lines are *twins*, as lines without a clue are. Twins may change places in any
	/// solution, so only one of their orders has to be looked at.
	fn are_twins(&self, first: usize, second: usize) -> bool {
		self.cells.iter().all(|lines| lines[first] == lines[second])
	}

	/// The orders of the lines that move only twins: one, two or six.
	pub fn orders_of_twins(&self) -> Vec<[usize; 3]> {
		let moves_only_twins =
			|order: &[usize; 3]| (0..3).all(|line| self.are_twins(line, order[line]));
		ORDERS.iter().copied().filter(moves_only_twins).collect()
	}

	pub fn all_triples(&self, tables: &Tables) -> Vec<Triple> {
		self.triples(tables, &[])
	}

	/// Each of these stands for as many triples as there are `orders_of_twins`.
	pub fn triples_without_twins(&self, tables: &Tables) -> Vec<Triple> {
		let mut twins = vec![(0, 1), (0, 2), (1, 2)];
		twins.retain(|&(first, second)| self.are_twins(first, second));
		self.triples(tables, &twins)
	}

	/// The triples where the sets of each pair of `twins` rise in the first box.
	fn triples(&self, tables: &Tables, twins: &[(usize, usize)]) -> Vec<Triple> {
		let allowed = self.cells.map(|lines| lines.map(|cells| allowed_sets(cells, tables)));
		let finder = Finder { tables, allowed };
		let mut triples = Vec::new();
		for &first in tables.threes_in(ALL).iter().filter(|&&set| finder.allows(0, 0, set)) {
			for &second in tables.threes_in(ALL ^ first) {
				let sets = [first, second, ALL ^ first ^ second];
				let is_allowed = finder.allows(0, 1, sets[1]) && finder.allows(0, 2, sets[2]);
				if is_allowed && twins.iter().all(|&(lower, higher)| sets[lower] < sets[higher]) {
					finder.complete(sets, &mut triples);
				}
			}
		}
		triples
	}
}

/// For each set of three digits, whether it can be put into the three cells in some order.
fn allowed_sets(cells: [Set; 3], tables: &Tables) -> [bool; 512] {
	let mut allowed = [false; 512];
	for &set in tables.threes_in(cells[0] | cells[1] | cells[2]) {
		let digits = digits_of(set);
		let fits =
			|order: &[usize; 3]| (0..3).all(|place| cells[place] & digits[order[place]] != 0);
		allowed[usize::from(set)] = ORDERS.iter().any(fits);
	}
	allowed
}

struct Finder<'a> {
	tables: &'a Tables,
	/// For each box and line, its `allowed_sets`.
	allowed: [[[bool; 512]; 3]; 3],
}

impl Finder<'_> {
	fn allows(&self, square: usize, line: usize, set: Set) -> bool {
		self.allowed[square][line][usize::from(set)]
	}

	/// Adds the triples that have these sets in their first box. It chooses the second box's sets.
	/// The third box gets what each line still lacks.
	fn complete(&self, first_box: [Set; 3], triples: &mut Vec<Triple>) {
		let rest_of = |line: usize, set: Set| ALL & !(first_box[line] | set);
		// If the set repeats a digit of its line, the rest has four digits, and is not allowed.
		let can_take = |line: usize, set: Set| {
			self.allows(1, line, set) && self.allows(2, line, rest_of(line, set))
		};
		let tables = self.tables;
		for &first in tables.threes_in(rest_of(0, 0)).iter().filter(|&&set| can_take(0, set)) {
			for &second in tables.threes_in(rest_of(1, first)) {
				if can_take(1, second) && can_take(2, ALL ^ first ^ second) {
					triples.push([
						tables.split_of(first_box[0], first_box[1]),
						tables.split_of(first, second),
						tables.split_of(rest_of(0, first), rest_of(1, second)),
					]);
				}
			}
		}
	}
}

/// Digits that no clue has may change places in any solution too. So of the triples that differ
/// only in those digits, one is enough. It returns the number of triples that this one stands for,
/// or `None` if another stands for it.
pub fn weight_by_unused_digits(triple: &Triple, unused: Set, tables: &Tables) -> Option<u32> {
	let line_of =
		|split: Split, bit: usize| tables.sets_of(split).iter().position(|set| set >> bit & 1 == 1);
	// Each unused digit has a line in the first box, and one in the second. The triple that is
	// kept is the one where these pairs of lines never fall from one digit to the next.
	let mut last_lines = None;
	let mut with_these_lines = 0;
	let mut weight = 1;
	for (digits_so_far, bit) in (1..).zip(each_bit(unused)) {
		let lines = Some((line_of(triple[0], bit), line_of(triple[1], bit)));
		if lines < last_lines {
			return None;
		}
		with_these_lines = if lines == last_lines { with_these_lines + 1 } else { 1 };
		last_lines = lines;
		// These are the orders of the digits, divided by the orders of those with the same lines.
		weight = weight * digits_so_far / with_these_lines;
	}
	Some(weight)
}
