//! Turns and relabels a puzzle to make a plain cell-order DFS as slow as can be found.

use crate::judge::grid::Grid;
use crate::practice::symmetry::{relabel, Turn};
use crate::practice::{random::Random, rules::units_of};

const RANDOM_TURNS: usize = 60;
const NUDGES: usize = 120;
const PROBES: usize = 48;

/// Picks the turn with the largest search tree, then the labels that put the solution at its far end.
pub fn slowest(puzzle: &Grid, solution: &Grid, random: &mut Random) -> Grid {
	let (mut best, mut largest) = (Turn::random(random), 0.0);
	for trial in 0..RANDOM_TURNS + NUDGES {
		let turn = if trial < RANDOM_TURNS { Turn::random(random) } else { best.nudged(random) };
		let size = tree_size(&turn.apply(puzzle), random);
		if size > largest {
			(best, largest) = (turn, size);
		}
	}
	let (puzzle, solution) = (best.apply(puzzle), best.apply(solution));
	relabel(&puzzle, &last_tried(&puzzle, &solution))
}

/// Labels under which the first blanks hold 9, 8, 7 and so on.
fn last_tried(puzzle: &Grid, solution: &Grid) -> [usize; 9] {
	let mut order: [usize; 9] = std::array::from_fn(|digit| digit);
	order.sort_by_key(|&digit| (0..81).position(|cell| puzzle[cell] == 0 && usize::from(solution[cell]) == digit + 1));
	let mut labels = [0; 9];
	order.iter().enumerate().for_each(|(place, &digit)| labels[digit] = 8 - place);
	labels
}

/// Estimates the nodes of the DFS level by level, from how a random sample of each level branches.
/// It only adds, multiplies and divides, which every platform rounds alike.
fn tree_size(puzzle: &Grid, random: &mut Random) -> f64 {
	let with = |mut used: [u16; 27], cell: usize, digit: u8| {
		units_of(cell).iter().for_each(|&unit| used[unit] |= 1 << digit);
		used
	};
	let mut sample = vec![(0..81).fold([0; 27], |used, cell| with(used, cell, puzzle[cell]))];
	let (mut width, mut total, mut children) = (1.0, 0.0, Vec::new());
	for cell in (0..81).filter(|&cell| puzzle[cell] == 0) {
		children.clear();
		for (parent, used) in sample.iter().enumerate() {
			let taken = units_of(cell).iter().fold(0, |taken, &unit| taken | used[unit]);
			children.extend((1..=9u8).filter(|digit| taken & 1 << digit == 0).map(|digit| (parent, digit)));
		}
		if children.is_empty() {
			break;
		}
		width *= children.len() as f64 / sample.len() as f64;
		total += width;
		while children.len() > PROBES {
			children.swap_remove(random.below(children.len()));
		}
		sample = children.iter().map(|&(parent, digit)| with(sample[parent], cell, digit)).collect();
	}
	total
}
