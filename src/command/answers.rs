//! Turns cases into the text of their answers.

use super::console::{note_clash, Progress};
use crate::input::grids::Batch;
use crate::judge::grid::Answer;
use crate::judge::search::{CellOrder, Goal};
use crate::judge::{answer, board::Branch, solve, writer::Judge};
use std::io::Write;

/// Solutions between two looks at the clock.
pub const PROGRESS_STEP: u64 = 100_000;

#[derive(Clone, Copy)]
pub enum Question {
	Solve(Judge),
	/// Up to this many.
	Count(u64),
}

impl Question {
	pub fn answer(&self, batch: &Batch, text: &mut Vec<u8>) {
		let cases = batch.cases.iter().zip(&batch.lines);
		match *self {
			Question::Solve(judge) => {
				for ((case, &line), answer) in cases.zip(&answer(&batch.cases, &judge)) {
					judge.write(text, case, answer);
					if matches!(answer, Answer::None) {
						note_clash(&case.grid, line);
					}
				}
			}
			Question::Count(limit) => {
				let roots = batch.cases.iter().map(|case| Branch::new(&case.grid));
				for ((case, &line), count) in cases.zip(count_solutions(roots, limit)) {
					let _ = writeln!(text, "{}{}", count, if count == limit { "+" } else { "" });
					if count == 0 {
						note_clash(&case.grid, line);
					}
				}
			}
		}
	}
}

/// Each root's solutions up to a limit, with their sum on show.
pub fn count_solutions(roots: impl ExactSizeIterator<Item = Branch> + Clone, limit: u64) -> Vec<u64> {
	let (mut counts, mut sum, mut progress) = (vec![0; roots.len()], 0, Progress::start());
	solve(CellOrder, Goal::Count(limit), roots, |index, _| {
		counts[index] += 1;
		sum += 1;
		if sum % PROGRESS_STEP == 0 {
			progress.show(format_args!("{sum} solutions found"));
		}
	});
	counts
}
