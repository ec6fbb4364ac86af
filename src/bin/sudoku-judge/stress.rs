//! Looks for an input that breaks a solution, and cuts it down.

use crate::kit::generate::{puzzles, Kind};
use crate::kit::{solver, text, Grid};
use crate::solution::{Solution, Verdict};
use std::path::{Path, PathBuf};

/// Easy grids in a round, and as many hard ones.
const OF_EACH_KIND: usize = 4;

pub struct Failure {
	pub seed: u64,
	grids: Vec<Grid>,
	verdict: Verdict,
}

pub fn find_failure(solution: &Solution, first_seed: u64, rounds: u64) -> Result<Option<Failure>, String> {
	for seed in (0..rounds).map(|round| first_seed.wrapping_add(round)) {
		let kinds = [Kind::Easy, Kind::Hard].into_iter();
		let grids: Vec<Grid> = kinds.flat_map(|kind| puzzles(kind, seed).take(OF_EACH_KIND)).collect();
		let verdict = solution.judge(&grids)?;
		if !verdict.is_accepted() {
			return shrink(solution, Failure { seed, grids, verdict }).map(Some);
		}
	}
	Ok(None)
}

/// Tries the subsets of the grids from the smallest up, so no fewer of them fail in the same way.
fn shrink(solution: &Solution, failure: Failure) -> Result<Failure, String> {
	let mut subsets: Vec<u32> = (1..(1 << failure.grids.len()) - 1).collect();
	subsets.sort_by_key(|subset| subset.count_ones());
	for subset in subsets {
		let kept = failure.grids.iter().enumerate().filter(|(i, _)| subset >> i & 1 == 1);
		let grids: Vec<Grid> = kept.map(|(_, grid)| *grid).collect();
		let verdict = solution.judge(&grids)?;
		if verdict.code == failure.verdict.code {
			return Ok(Failure { grids, verdict, ..failure });
		}
	}
	Ok(failure)
}

impl Failure {
	pub fn save(&self, folder: &Path) -> Result<PathBuf, String> {
		let path = folder.join(format!("failure-{}.in", self.seed));
		let saved =
			std::fs::create_dir_all(folder).and_then(|()| std::fs::write(&path, text::judge_input(&self.grids)));
		saved.map_err(|error| format!("{}: {error}", path.display())).map(|()| path)
	}

	/// The verdict, and the first grid that was answered wrongly (or else the last) beside its answer.
	pub fn describe(&self) -> String {
		let Failure { seed, grids, verdict } = self;
		let digits: Vec<u8> = verdict.run.output.iter().filter(|b| b.is_ascii_digit()).map(|b| b - b'0').collect();
		let answer = |case: usize| digits.chunks(81).nth(case).unwrap_or_default();
		let truth = |case: usize| solver::first(&grids[case]).unwrap_or([0; 81]);
		let case = (0..grids.len()).find(|&case| answer(case) != truth(case)).unwrap_or(grids.len() - 1);
		let (answer, truth) = (answer(case), truth(case));

		let mut lines = vec![format!("seed {seed}: {}, {}", verdict.code, verdict.cause)];
		lines.push(format!("case {} of {}{:10}your answer, [wrong] cells marked", case + 1, grids.len(), ""));
		for row in 0..9 {
			let cells = 9 * row..9 * row + 9;
			let clues: String = cells.clone().map(|cell| format!("{} ", grids[case][cell])).collect();
			let marked = cells.map(|cell| match answer.get(cell) {
				Some(&digit) if digit == truth[cell] => format!(" {digit} "),
				Some(digit) => format!("[{digit}]"),
				None => "[ ]".into(),
			});
			lines.push(format!("{clues}  {}", marked.collect::<String>().trim_end()));
		}
		lines.join("\n")
	}
}
