//! Gives a grid of any size to its solver.

use crate::bands::{Count, Observer};
use crate::judge::board::Branch;
use crate::judge::grid::Grid;
use crate::judge::search::Goal;
use crate::judge::solve;
use crate::problems::rules::{clash, side_of, solutions};
use crate::sixteen::sweep::{sweep, State};
use crate::sixteen::{self, lanes::BackEnd, plain::Plain};
use std::convert::TryFrom;
use std::ops::ControlFlow;

/// The observer may read the clock, so it is told only after so many solutions.
const SOLUTIONS_A_REPORT: Count = 1000;

/// The first solution in cell order. At 16x16 it is any one, but always the same.
pub fn first(grid: &[u8]) -> Option<Vec<u8>> {
	let mut first = None;
	if let Ok(grid) = Grid::try_from(grid) {
		solve(Goal::First, std::iter::once(Branch::new(&grid)), |_, solution| {
			first = Some(solution.digits().to_vec());
			ControlFlow::Continue(())
		});
	} else if grid.len() == 256 {
		let solution = sixteen::solve(&branch_of(grid))?;
		first = Some(solution.iter().flatten().map(|set| set.trailing_zeros() as u8 + 1).collect());
	} else {
		textbook(&mut grid.to_vec(), &mut |solution| {
			first = Some(solution.to_vec());
			true
		});
	}
	first
}

/// The number of solutions, up to the limit. It visits each of them.
pub fn count(grid: &[u8], limit: Count, observer: Observer) -> Count {
	if let Ok(grid) = Grid::try_from(grid) {
		return solutions(&grid, u64::try_from(limit).unwrap_or(u64::MAX)).into();
	} else if grid.len() == 256 {
		return count_at_sixteen(branch_of(grid), limit, observer);
	}
	let mut count = 0;
	textbook(&mut grid.to_vec(), &mut |_| {
		count += 1;
		count == limit
	});
	count
}

fn branch_of(grid: &[u8]) -> sixteen::Branch {
	let set = |digit: u8| if digit == 0 { sixteen::ALL } else { 1 << (digit - 1) };
	std::array::from_fn(|row| std::array::from_fn(|column| set(grid[16 * row + column])))
}

/// The solver finds only one solution of a branch, but no branch stalls it. So this follows that
/// solution from guess to guess, and the other digits of each guess wait as a branch of their own.
fn count_at_sixteen(root: sixteen::Branch, limit: Count, observer: Observer) -> Count {
	let (mut waiting, mut count) = (vec![root], 0);
	while let Some(mut branch) = waiting.pop().filter(|_| count < limit) {
		if let Some(solution) = sixteen::solve(&branch) {
			count += 1;
			if count % SOLUTIONS_A_REPORT == 0 {
				observer(count);
			}
			while let Some((row, column)) = next_guess(&mut branch) {
				let mut others = branch;
				others[row][column] &= !solution[row][column];
				waiting.push(others);
				branch[row][column] = solution[row][column];
			}
		}
	}
	count
}

/// Deduces what it can, and returns the row and the column of an open cell with few digits.
fn next_guess(branch: &mut sixteen::Branch) -> Option<(usize, usize)> {
	#[cfg(target_arch = "x86_64")]
	let avx2 = sixteen::avx2::Avx2::detect();
	#[cfg(not(target_arch = "x86_64"))]
	let avx2: Option<Plain> = None;
	let state = match avx2 {
		Some(avx2) => avx2.with_instructions(
			#[inline(always)]
			|| sweep(avx2, branch, 0),
		),
		None => sweep(Plain, branch, 0),
	};
	if !matches!(state, State::Stuck) {
		return None;
	}
	let cells = (0..256).map(|cell| (cell / 16, cell % 16));
	let open = cells.filter(|&(row, column)| !branch[row][column].is_power_of_two());
	open.min_by_key(|&(row, column)| branch[row][column].count_ones())
}

/// The textbook's DFS, for small grids. It stops, and returns `true`, once `found` does.
fn textbook(grid: &mut [u8], found: &mut dyn FnMut(&[u8]) -> bool) -> bool {
	if clash(grid).is_some() {
		return false;
	}
	let cell = match grid.iter().position(|&digit| digit == 0) {
		Some(cell) => cell,
		None => return found(grid),
	};
	for digit in 1..=side_of(grid.len()) as u8 {
		grid[cell] = digit;
		if textbook(grid, found) {
			return true;
		}
	}
	grid[cell] = 0;
	false
}
