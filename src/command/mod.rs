//! The `sudoku` command, and the habits that the practice tools share with it.

mod answers;
pub mod arguments;
mod backup;
pub mod console;
mod jobs;
mod options;
pub mod output;

use self::answers::Question;
use self::console::with_progress;
use self::options::Mode;
use crate::bands::counting::count_each;
use crate::bands::listing::{Listing, MOST_AT_ONCE};
use crate::bands::Count;
use crate::input::batches::Batches;
use crate::input::Outcome;
use crate::judge::grid::{Grid, Shape};
use crate::problems::layout::result_shape;
use crate::sizes::detection::{detect, hint_of_another_size, Detected};
use crate::sizes::reader::{self, Reading};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

pub fn main() {
	let outcome = match options::parse() {
		Mode::Answer { input, question, jobs, sides } => answer(&input, question, jobs, sides),
		Mode::List { input, output, limit, shape } => list(&input, &output, limit, shape),
	};
	if let Err(error) = outcome {
		console::say("sudoku", &error);
		std::process::exit(1);
	}
}

/// Prints an answer to each grid of the input.
fn answer(input: &Path, question: Question, jobs: usize, sides: Option<&[usize]>) -> Outcome {
	let mut source = open(input)?;
	let detected = match sides {
		None => detect(&mut source).map_err(|cause| about(input, cause))?,
		Some([9]) => Detected::Nine(Vec::new()),
		Some(sides) => Detected::Other(reader::read(&mut source, sides)),
	};
	match detected {
		Detected::Nine(start) => {
			answer_nine(input, (&start[..]).chain(source), &start, question, jobs)
		}
		Detected::Other(reading) => answer_another_size(input, reading, question),
	}
}

/// `start` is the first bytes of the source.
fn answer_nine(
	input: &Path,
	source: impl Read,
	start: &[u8],
	question: Question,
	jobs: usize,
) -> Outcome {
	let mut batches = batches_of(input, source);
	if !question.needs_titles() {
		batches.drop_titles();
	}
	let explain =
		|cause: String| about(input, cause + &hint_of_another_size(start).unwrap_or_default());
	jobs::answer_all(batches.by_ref().map(|batch| batch.map_err(explain)), question, jobs)?;
	tell_warnings(batches.warnings());
	Ok(())
}

fn answer_another_size(input: &Path, reading: Reading, question: Question) -> Outcome {
	for case in &reading.cases {
		output::print(question.answer_at_any_size(case)?.as_bytes())?;
	}
	reading.outcome.map_err(|cause| about(input, cause))?;
	// The alphabet shows only in a solution.
	let doubt = reading.doubt.filter(|_| matches!(question, Question::Solve(_)));
	tell_warnings(doubt.into_iter().chain(reading.left_over).collect());
	Ok(())
}

/// Writes the result file of the input's only grid.
fn list(input: &Path, output: &Path, limit: Count, shape: Option<Shape>) -> Outcome {
	let (grid, its_shape, line) = read_the_only_grid(input)?;
	let count = with_progress("found", |observer| {
		count_each(&[&grid], limit.saturating_add(1), 1, observer)
	})[0];
	if count > limit {
		return Err(format!("more than {limit} solutions; --limit N allows more"));
	} else if count == 0 {
		console::note_clash(&grid, line);
	}
	let listing = Listing { grid: &grid, count, most_at_once: MOST_AT_ONCE };
	let shape = shape.unwrap_or(result_shape(its_shape));
	output::save(output, input, |out| {
		with_progress("done", |observer| listing.write(out, shape, observer))
	})
}

/// Returns the grid, its shape, and the line where it starts.
fn read_the_only_grid(input: &Path) -> Outcome<(Grid, Shape, u64)> {
	let mut batches = batches_of(input, open(input)?);
	batches.expect_one_grid();
	let mut only = None;
	for batch in batches.by_ref() {
		let batch = batch.map_err(|cause| about(input, cause))?;
		only = batch.cases_and_lines().next().map(|(case, line)| (case.grid, case.shape, line));
	}
	tell_warnings(batches.warnings());
	only.ok_or_else(|| about(input, "expected one grid".into()))
}

fn open(path: &Path) -> Outcome<Box<dyn Read>> {
	if path == Path::new("-") {
		return Ok(Box::new(io::stdin()));
	}
	Ok(Box::new(File::open(path).map_err(|error| about(path, error.to_string()))?))
}

fn batches_of<R: Read>(path: &Path, source: R) -> Batches<R> {
	let mut batches = Batches::new(source);
	if path == Path::new("-") {
		batches.end_early_if(|| console::is_terminal(console::Stream::Input));
	}
	batches
}

/// Puts the name of the input before the cause of an error.
fn about(input: &Path, cause: String) -> String {
	if input == Path::new("-") {
		cause
	} else {
		format!("{}: {cause}", input.display())
	}
}

fn tell_warnings(warnings: Vec<String>) {
	for warning in warnings {
		console::say("sudoku: warning", &warning);
	}
}
