//! Turns cases into the text of their answers.

use super::console::{note_clash, with_progress};
use crate::bands::counting::count_each;
use crate::bands::Count;
use crate::input::grids::Batch;
use crate::input::Outcome;
use crate::judge::answer;
use crate::judge::grid::{Answer, Grid};
use crate::judge::writer::Wording;
use crate::problems::rules::describe_clash;
use crate::problems::score::best_score;
use crate::sizes::{self, solver, writer};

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
			Question::Validity { yes, no } => {
				for case in &batch.cases {
					text.extend(validity(&case.grid, yes, no).bytes());
				}
			}
		}
		Ok(())
	}

	/// The answer to a grid that the 9x9 reader has not read.
	pub fn answer_at_any_size(&self, case: &sizes::Case) -> Outcome<String> {
		match *self {
			Question::Solve(wording) => {
				let solution = solver::first(&case.grid);
				if solution.is_none() {
					note_clash(&case.grid, case.line);
				}
				let text_of = |solution: Vec<u8>| writer::solution_text(&wording, case, &solution);
				let answer = solution.map_or(wording.none.into(), text_of);
				Ok(writer::before_the_answer(&wording, case) + &answer + wording.after)
			}
			Question::Count { limit } => {
				let count =
					with_progress("found", |observer| solver::count(&case.grid, limit, observer));
				Ok(count_line(&case.grid, case.line, count, limit))
			}
			Question::BestScore { .. } => Err("only a 9x9 grid has a score".into()),
			Question::Validity { yes, no } => Ok(validity(&case.grid, yes, no)),
		}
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
		text.extend(count_line(&case.grid, line, count, limit).bytes());
	}
}

fn count_line(grid: &[u8], line: u64, count: Count, limit: Count) -> String {
	if count == 0 {
		note_clash(grid, line);
	}
	let or_more = if count == limit { "+" } else { "" };
	format!("{count}{or_more}\n")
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

fn validity(grid: &[u8], yes: &str, no: Option<&str>) -> String {
	let clash = describe_clash(grid);
	format!("{}\n", clash.as_deref().map_or(yes, |clash| no.unwrap_or(clash)))
}
