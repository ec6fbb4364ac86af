//! Solving as a person would, to grade puzzles. It is apart from the sweep, whose rules may change with tuning,
//! because a seed must give the same puzzles in every release.

use crate::judge::{board::Branch, grid::Grid};
use crate::practice::rules::{units_of, UNITS};

type Candidates = [u16; 81];

pub fn singles_solve(grid: &Grid) -> bool {
	solves(grid, singles)
}

pub fn singles_and_locked_candidates_solve(grid: &Grid) -> bool {
	solves(grid, |cells| {
		singles(cells);
		locked_candidates(cells);
	})
}

fn solves(grid: &Grid, technique: fn(&mut Candidates)) -> bool {
	let (mut cells, mut before) = ([0; 81], [0; 81]);
	cells.copy_from_slice(&Branch::new(grid).cells[..81]);
	while cells != before {
		before = cells;
		technique(&mut cells);
	}
	cells.iter().all(|set| set.is_power_of_two())
}

/// A placed digit leaves the other cells of its units, and a digit with one place in a unit goes there.
fn singles(cells: &mut Candidates) {
	for unit in &UNITS {
		let (mut placed, mut once, mut twice) = (0, 0, 0);
		for set in unit.iter().map(|&cell| cells[cell]) {
			placed |= if set.is_power_of_two() { set } else { 0 };
			(once, twice) = (once | set, twice | once & set);
		}
		for &cell in unit {
			if !cells[cell].is_power_of_two() {
				let hidden = cells[cell] & !twice;
				cells[cell] = if hidden != 0 { hidden } else { cells[cell] & !placed };
			}
		}
	}
}

/// Where a line crosses a box, a digit that either has only there leaves the rest of the other.
fn locked_candidates(cells: &mut Candidates) {
	for (line, triad) in (0..18).flat_map(|line| UNITS[line].chunks(3).map(move |triad| (line, triad))) {
		let rest = |unit: usize| UNITS[unit].iter().copied().filter(|cell| !triad.contains(cell));
		let square = units_of(triad[0])[2];
		let [in_line, in_box] = [line, square].map(|unit| rest(unit).fold(0, |all, cell| all | cells[cell]));
		rest(line).chain(rest(square)).for_each(|cell| cells[cell] &= in_line & in_box);
	}
}
