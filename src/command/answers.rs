//! Turns cases into the text of their answers.

use super::console::{describe_clash, note_clash, Progress};
use super::parts;
use crate::input::grids::Batch;
use crate::input::Outcome;
use crate::judge::board::Branch;
use crate::judge::grid::{Answer, Case};
use crate::judge::search::Goal;
use crate::judge::writer::Wording;
use crate::judge::{answer, solve};
use crate::problems::score::best_score;
use std::ops::ControlFlow;

/// What is asked of each grid.
#[derive(Clone, Copy)]
pub enum Question {
	Solve(Wording),
	Count {
		limit: u64,
	},
	BestScore {
		limit: u64,
	},
	/// With no word for `no`, the answer names two clues that clash.
	Validity {
		yes: &'static str,
		no: Option<&'static str>,
	},
}

impl Question {
	pub fn needs_titles(&self) -> bool {
		matches!(self, Question::Solve(wording) if wording.heading.contains("{title}"))
	}

	/// Adds the answers to the text. A count may share each grid between so many threads.
	pub fn answer(&self, batch: &Batch, threads: usize, text: &mut Vec<u8>) -> Outcome {
		match *self {
			Question::Solve(wording) => write_solutions(batch, &wording, text),
			Question::Count { limit } => write_counts(batch, limit, threads, text),
			Question::BestScore { limit } => write_scores(batch, limit, text)?,
			Question::Validity { yes, no } => write_validity(batch, yes, no, text),
		}
		Ok(())
	}
}

fn write_solutions(batch: &Batch, wording: &Wording, text: &mut Vec<u8>) {
	for ((case, line), answer) in batch.cases_and_lines().zip(&answer(&batch.cases, wording)) {
		wording.write(text, case, answer);
		if matches!(answer, Answer::None) {
			note_clash(&case.grid, line);
		}
	}
}

fn write_counts(batch: &Batch, limit: u64, threads: usize, text: &mut Vec<u8>) {
	let counts = if threads > 1 {
		batch.cases.iter().map(|case| parts::count(&case.grid, limit, threads)).collect()
	} else {
		count_side_by_side(&batch.cases, limit)
	};
	for ((case, line), count) in batch.cases_and_lines().zip(counts) {
		let or_more = if count == limit { "+" } else { "" };
		text.extend(format!("{count}{or_more}\n").bytes());
		if count == 0 {
			note_clash(&case.grid, line);
		}
	}
}

fn count_side_by_side(cases: &[Case], limit: u64) -> Vec<u64> {
	let mut counts = vec![0; cases.len()];
	let mut sum = 0;
	let mut progress = Progress::start();
	let roots = cases.iter().map(|case| Branch::new(&case.grid));
	solve(Goal::Count(limit), roots, |index, _| {
		counts[index] += 1;
		sum += 1;
		if sum % Progress::STEP == 0 {
			progress.show(format_args!("{sum} solutions found"));
		}
		ControlFlow::Continue(())
	});
	counts
}

fn write_scores(batch: &Batch, limit: u64, text: &mut Vec<u8>) -> Outcome {
	for (case, line) in batch.cases_and_lines() {
		let score = best_score(&case.grid, limit)
			.map_err(|cause| format!("grid at line {line}: {cause}; --limit N allows more"))?;
		text.extend(format!("{score}\n").bytes());
		if score < 0 {
			note_clash(&case.grid, line);
		}
	}
	Ok(())
}

fn write_validity(batch: &Batch, yes: &str, no: Option<&str>, text: &mut Vec<u8>) {
	for case in &batch.cases {
		match describe_clash(&case.grid) {
			None => text.extend(yes.bytes()),
			Some(clash) => text.extend(no.unwrap_or(&clash).bytes()),
		}
		text.push(b'\n');
	}
}
