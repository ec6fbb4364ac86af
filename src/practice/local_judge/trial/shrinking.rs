//! Cuts a failing input down: first to fewer grids, and then to simpler ones.

use super::verdict::{Referee, Verdict};
use crate::command::console::Progress;
use crate::input::Outcome;
use crate::practice::generator::reach;
use crate::practice::promises;
use crate::sizes::solver;

/// No search is slow on a grid of another size than 9x9 that has so few blanks.
const FEW_BLANKS: usize = 16;

pub struct Failure {
	pub grids: Vec<Vec<u8>>,
	pub verdict: Verdict,
}

struct Shrinker<'a> {
	failure: Failure,
	referee: &'a Referee<'a>,
	progress: Progress,
}

/// What it returns has the same kind of verdict.
pub fn shrink(failure: Failure, referee: &Referee) -> Outcome<Failure> {
	let mut shrinker = Shrinker { failure, referee, progress: Progress::start() };
	shrinker.leave_out_grids()?;
	// A failure that needs many grids does not lie in the cells of one.
	if shrinker.failure.grids.len() <= 2 {
		for index in 0..shrinker.failure.grids.len() {
			shrinker.simplify(index)?;
		}
	}
	Ok(shrinker.failure)
}

impl Shrinker<'_> {
	/// Tries each grid alone, and then tries leaving each out. That is at most two runs a grid,
	/// which matters because a run may take the whole time limit.
	fn leave_out_grids(&mut self) -> Outcome {
		let all = self.failure.grids.clone();
		for grid in &all {
			if self.failure.grids.len() > 1 {
				self.take_if_it_fails_too(vec![grid.clone()])?;
			}
		}
		for grid in all.iter().rev() {
			// Leaving out one of two grids is a run that has been made already.
			if self.failure.grids.len() > 2 {
				let others = self.failure.grids.iter().filter(|&other| other != grid).cloned();
				self.take_if_it_fails_too(others.collect())?;
			}
		}
		Ok(())
	}

	/// Fills in a grid's blanks from its solution, many at a time and then fewer. One blank stays.
	/// Where only validity is asked, fewer clues are simpler, so it takes clues away instead.
	fn simplify(&mut self, index: usize) -> Outcome {
		let goal = match solver::first(&self.failure.grids[index]) {
			_ if self.referee.terms.problem.asks_for_validity() => vec![0; 81],
			Some(solution) => solution,
			None => return Ok(()),
		};
		let mut at_a_time = goal.len() / 2;
		loop {
			let has_gained = self.move_towards(&goal, index, at_a_time)?;
			if at_a_time == 1 && !has_gained {
				return Ok(());
			}
			at_a_time = (at_a_time / 2).max(1);
		}
	}

	/// Gives groups of cells their digits in `goal`. Tells whether the failure has survived one.
	fn move_towards(&mut self, goal: &[u8], index: usize, at_a_time: usize) -> Outcome<bool> {
		let start = self.failure.grids[index].clone();
		let cells: Vec<usize> = (0..goal.len()).filter(|&cell| start[cell] != goal[cell]).collect();
		for group in cells.chunks(at_a_time) {
			let mut grids = self.failure.grids.clone();
			for &cell in group {
				grids[index][cell] = goal[cell];
			}
			if grids[index] != *goal && self.is_worth_a_run(&grids[index]) {
				self.take_if_it_fails_too(grids)?;
			}
		}
		Ok(self.failure.grids[index] != start)
	}

	/// A solution that is only slow would be brought to the edge of the limit, where it fails by
	/// chance. So after a TLE, a grid must be one that no search can be slow on.
	fn is_worth_a_run(&self, grid: &[u8]) -> bool {
		let is_within_reach = || match grid.try_into() {
			Ok(grid) => reach::is_within_reach(grid),
			Err(_) => grid.iter().filter(|&&digit| digit == 0).count() <= FEW_BLANKS,
		};
		promises::check_grid(self.referee.terms.problem.promise, grid).is_ok()
			&& (!self.failure.verdict.is_too_slow() || is_within_reach())
	}

	fn take_if_it_fails_too(&mut self, grids: Vec<Vec<u8>>) -> Outcome {
		let blanks = grids.iter().flatten().filter(|&&digit| digit == 0).count();
		self.progress.show(format_args!("shrinking: {} grids with {blanks} blanks", grids.len()));
		let verdict = self.referee.judge_grids(&grids)?;
		if verdict.code == self.failure.verdict.code {
			self.failure = Failure { grids, verdict };
		}
		Ok(())
	}
}
