//! The `sudoku` command, and the habits that the practice tools share with it.

mod answers;
pub mod arguments;
pub mod console;
mod jobs;
mod listing;
mod options;
pub mod output;
pub mod problems;

use self::{answers::Question, listing::Listing, options::Mode};
use crate::input::{batches::Batches, Outcome};
use crate::judge::grid::Shape;
use std::io::{self, Read};
use std::path::Path;

pub fn main() {
	let outcome = match options::parse() {
		Mode::Answer { input, question, jobs } => answer_input(&input, question, jobs),
		Mode::List { input, output, limit, shape } => list(&input, &output, limit, shape),
	};
	if let Err(error) = outcome {
		console::say("sudoku", &error);
		std::process::exit(1);
	}
}

fn answer_input(input: &Path, question: Question, jobs: usize) -> Outcome {
	let mut batches = open(input)?;
	jobs::answer_all(batches.by_ref().map(|batch| batch.map_err(|cause| about(input, cause))), question, jobs)?;
	warn(&mut batches);
	Ok(())
}

fn list(input: &Path, output: &Path, limit: u64, shape: Option<Shape>) -> Outcome {
	let mut batches = open(input)?;
	batches.grids().only_one = true;
	let batch = batches.by_ref().collect::<Outcome<Vec<_>>>().map_err(|cause| about(input, cause))?.remove(0);
	warn(&mut batches);
	let case = &batch.cases[0];
	let listing = Listing::new(&case.grid, limit)?;
	if listing.count == 0 {
		console::note_clash(&case.grid, batch.lines[0]);
	}
	let shape = shape.unwrap_or(problems::result_shape(case.shape));
	output::save(output, input, &|out| listing.write(out, shape))
}

fn open(path: &Path) -> Outcome<Batches<Box<dyn Read>>> {
	if path == Path::new("-") {
		let mut batches = Batches::new(Box::new(io::stdin()) as Box<dyn Read>);
		batches.is_typed = || console::is_terminal(0);
		return Ok(batches);
	}
	Ok(Batches::new(Box::new(std::fs::File::open(path).map_err(|error| about(path, error.to_string()))?)))
}

fn about(input: &Path, cause: String) -> String {
	if input == Path::new("-") {
		cause
	} else {
		format!("{}: {cause}", input.display())
	}
}

fn warn(batches: &mut Batches<impl Read>) {
	batches.grids().warnings().for_each(|warning| console::say("sudoku: warning", &warning));
}
