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
use crate::bands::listing::{Listing, LARGEST_PART};
use crate::bands::Count;
use crate::input::batches::Batches;
use crate::input::Outcome;
use crate::judge::grid::{Grid, Shape};
use crate::problems::layout::result_shape;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

pub fn main() {
	let outcome = match options::parse() {
		Mode::Answer { input, question, jobs } => answer(&input, question, jobs),
		Mode::List { input, output, limit, shape } => list(&input, &output, limit, shape),
	};
	if let Err(error) = outcome {
		console::say("sudoku", &error);
		std::process::exit(1);
	}
}

/// Prints an answer to each grid of the input.
fn answer(input: &Path, question: Question, jobs: usize) -> Outcome {
	let mut batches = open(input)?;
	if !question.needs_titles() {
		batches.drop_titles();
	}
	let with_named_errors =
		batches.by_ref().map(|batch| batch.map_err(|cause| about(input, cause)));
	jobs::answer_all(with_named_errors, question, jobs)?;
	tell_warnings(&batches);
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
	let listing = Listing { grid: &grid, count, largest_part: LARGEST_PART };
	let shape = shape.unwrap_or(result_shape(its_shape));
	output::save(output, input, |out| {
		with_progress("done", |observer| listing.write(out, shape, observer))
	})
}

/// Returns the grid, its shape, and the line where it starts.
fn read_the_only_grid(input: &Path) -> Outcome<(Grid, Shape, u64)> {
	let mut batches = open(input)?;
	batches.expect_one_grid();
	let mut only = None;
	for batch in batches.by_ref() {
		let batch = batch.map_err(|cause| about(input, cause))?;
		only = batch.cases_and_lines().next().map(|(case, line)| (case.grid, case.shape, line));
	}
	tell_warnings(&batches);
	only.ok_or_else(|| about(input, "expected one grid".into()))
}

fn open(path: &Path) -> Outcome<Batches<Box<dyn Read>>> {
	if path == Path::new("-") {
		let mut batches = Batches::new(Box::new(io::stdin()) as Box<dyn Read>);
		batches.end_early_if(|| console::is_terminal(console::Stream::Input));
		return Ok(batches);
	}
	let file = File::open(path).map_err(|error| about(path, error.to_string()))?;
	Ok(Batches::new(Box::new(file)))
}

/// Puts the name of the input before the cause of an error.
fn about(input: &Path, cause: String) -> String {
	if input == Path::new("-") {
		cause
	} else {
		format!("{}: {cause}", input.display())
	}
}

fn tell_warnings(batches: &Batches<impl Read>) {
	for warning in batches.warnings() {
		console::say("sudoku: warning", &warning);
	}
}
