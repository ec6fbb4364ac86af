//! Turns and relabels a puzzle to make a plain cell-order DFS as slow as can be found.

use crate::judge::grid::Grid;
use crate::kit::random::Random;
use crate::kit::symmetry::{relabel, Turn};
use crate::kit::units::{units_of, Placed};

const RANDOM_TURNS: usize = 60;
const NUDGES: usize = 120;
/// The nodes that stand for one level of the search tree.
const PROBES: usize = 48;

/// Picks the turn with the largest search tree,
/// then the labels that put the solution at its far end.
pub fn slowest(puzzle: &Grid, solution: &Grid, random: &mut Random) -> Grid {
	let mut best = Turn::random(random);
	let mut largest = 0.0;
	for trial in 0..RANDOM_TURNS + NUDGES {
		let turn = if trial < RANDOM_TURNS { Turn::random(random) } else { best.nudged(random) };
		let size = tree_size(&turn.apply(puzzle), random);
		if size > largest {
			best = turn;
			largest = size;
		}
	}
	let (puzzle, solution) = (best.apply(puzzle), best.apply(solution));
	relabel(&puzzle, &last_tried(&puzzle, &solution))
}

/// Labels under which the first blanks hold 9, 8, 7 and so on.
fn last_tried(puzzle: &Grid, solution: &Grid) -> [usize; 9] {
	let mut order: [usize; 9] = std::array::from_fn(|digit| digit);
	let first_blank_for = |digit: usize| {
		(0..81).position(|cell| puzzle[cell] == 0 && usize::from(solution[cell]) == digit + 1)
	};
	order.sort_by_key(|&digit| first_blank_for(digit));
	let mut labels = [0; 9];
	for (place, &digit) in order.iter().enumerate() {
		labels[digit] = 8 - place;
	}
	labels
}

/// Estimates the nodes of the DFS level by level, from how a random sample of each level branches.
/// It only adds, multiplies and divides, which every platform rounds alike.
fn tree_size(puzzle: &Grid, random: &mut Random) -> f64 {
	let mut sample = vec![Placed::of(puzzle)];
	let mut nodes_in_the_level = 1.0;
	let mut nodes = 0.0;
	let (mut children, mut parents) = (Vec::new(), Vec::new());
	for cell in (0..81).filter(|&cell| puzzle[cell] == 0) {
		children.clear();
		for (parent, placed) in sample.iter().enumerate() {
			for digit in placed.digits_allowed(cell) {
				children.push((parent as u8, digit));
			}
		}
		if children.is_empty() {
			break;
		}
		nodes_in_the_level *= children.len() as f64 / sample.len() as f64;
		nodes += nodes_in_the_level;
		while children.len() > PROBES {
			children.swap_remove(random.below(children.len()));
		}
		std::mem::swap(&mut sample, &mut parents);
		sample.clear();
		// All are copied before any is changed, as a copy would have to wait for a change.
		sample.extend(children.iter().map(|&(parent, _)| parents[usize::from(parent)]));
		let units = units_of(cell);
		for (placed, &(_, digit)) in sample.iter_mut().zip(&children) {
			placed.place(units, digit);
		}
	}
	nodes
}
