//! Turns cases into the text of their answers.

use super::console::{describe_clash, note_clash, with_progress};
use crate::bands::counting::count_each;
use crate::bands::Count;
use crate::input::grids::Batch;
use crate::input::Outcome;
use crate::judge::answer;
use crate::judge::grid::{Answer, Grid};
use crate::judge::writer::Wording;
use crate::problems::score::best_score;

/// What is asked of each grid.
#[derive(Clone, Copy)]
pub enum Question {
	Solve(Wording),
	Count {
		limit: Count,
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

fn write_counts(batch: &Batch, limit: Count, threads: usize, text: &mut Vec<u8>) {
	let grids: Vec<&Grid> = batch.cases.iter().map(|case| &case.grid).collect();
	let counts = with_progress("found", |observer| count_each(&grids, limit, threads, observer));
	for ((case, line), count) in batch.cases_and_lines().zip(counts) {
		let or_more = if count == limit { "+" } else { "" };
		text.extend(format!("{count}{or_more}\n").bytes());
		if count == 0 {
			note_clash(&case.grid, line);
		}
	}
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
