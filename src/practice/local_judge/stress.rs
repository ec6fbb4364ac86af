//! Looks for an input that breaks a solution, and cuts it down.

use super::solution::Solution;
use super::verdict::{Terms, Verdict};
use crate::command::console::Progress;
use crate::command::problems::{Framing, Problem};
use crate::input::Outcome;
use crate::judge::grid::Grid;
use crate::practice::generator::kinds::{puzzles, Kind};

/// A round's grids, of those kinds that the problem allows.
const ROUND: [(Kind, usize); 5] =
	[(Kind::Easy, 4), (Kind::Hard, 4), (Kind::Several, 1), (Kind::None, 1), (Kind::Clash, 1)];

pub struct Failure {
	pub seed: u64,
	pub grids: Vec<Grid>,
	pub verdict: Verdict,
}

pub fn find_failure(solution: &Solution, terms: Terms, first_seed: u64, rounds: u64) -> Outcome<Option<Failure>> {
	let judge = |grids: &[Grid]| terms.judge(solution, terms.problem.layout.input(grids).as_bytes());
	let mut progress = Progress::start();
	for round in 0..rounds {
		progress.show(format_args!("round {} of {rounds}", round + 1));
		let seed = first_seed.wrapping_add(round);
		let grids = grids_of(seed, terms.problem);
		let verdict = judge(&grids)?;
		if !verdict.is_accepted() {
			return shrink(Failure { seed, grids, verdict }, &judge, &mut progress).map(Some);
		}
	}
	Ok(None)
}

/// Where an input is one grid, the seeds take the kinds in turn.
fn grids_of(seed: u64, problem: &Problem) -> Vec<Grid> {
	let kinds: Vec<(Kind, usize)> = ROUND.into_iter().filter(|(kind, _)| kind.keeps(problem.promise)).collect();
	if problem.layout.framing == Framing::One {
		return puzzles(kinds[(seed % kinds.len() as u64) as usize].0, seed).take(1).collect();
	}
	kinds.into_iter().flat_map(|(kind, count)| puzzles(kind, seed).take(count)).collect()
}

/// Tries each grid alone, and then leaving each out: at most two runs a grid, as a run may take the whole time limit.
fn shrink(
	mut failure: Failure, judge: &dyn Fn(&[Grid]) -> Outcome<Verdict>, progress: &mut Progress,
) -> Outcome<Failure> {
	let all = failure.grids.clone();
	let alone = all.iter().map(|grid| (grid, true));
	for (run, (grid, is_alone)) in alone.chain(all.iter().rev().map(|grid| (grid, false))).enumerate() {
		let grids: Vec<Grid> = failure.grids.iter().copied().filter(|other| (other == grid) == is_alone).collect();
		// Leaving one of two out is a run that has been made.
		if failure.grids.len() <= if is_alone { 1 } else { 2 } {
			break;
		}
		progress.show(format_args!("shrinking the failure: run {} of at most {}", run + 1, 2 * all.len()));
		let verdict = judge(&grids)?;
		if verdict.code == failure.verdict.code {
			failure = Failure { grids, verdict, ..failure };
		}
	}
	Ok(failure)
}
