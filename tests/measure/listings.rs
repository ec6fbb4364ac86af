//! `make bench MODE=counts` and `MODE=listings`: random grids with many solutions, one at a time.
//!
//! Each time is the best of a few runs, with the output thrown away. One more run shows that every
//! program prints the count, and that all write the same listing.

use crate::nine::text;
use crate::race::{quartiles, Runner};
use crate::shapes::{random_grid, SHAPES};
use crate::{programs, settings, Bench};
use std::collections::hash_map::DefaultHasher;
use std::hash::Hasher;
use sudoku::bands::Count;
use sudoku::judge::grid::{Grid, Shape};
use sudoku::kit::random::Random;
use sudoku::kit::report;
use sudoku::problems::format::DOTTED_LINES;
use sudoku::puzzle::{fail, Outcome};

const FEWEST_SOLUTIONS: Count = 500_000;
const MOST_SOLUTIONS: Count = 9_999_999;
const RUNS: usize = 3;

#[derive(Clone, Copy, PartialEq)]
pub enum Work {
	/// A peer reads the grid as one line, and gets a limit as its last argument.
	Counting,
	/// A peer is called as `PEER - -`, and writes the result file to standard output.
	Listing,
}

/// The shape of a grid, its solutions, and each program's seconds for it.
struct Row {
	shape: &'static str,
	solutions: Count,
	seconds: Vec<f64>,
}

pub fn run(bench: &Bench, work: Work) -> Outcome {
	let ours = programs::build(&bench.folder, programs::COMMAND)?;
	let jobs = settings::text("JOBS").unwrap_or_else(|| "1".into());
	let (own_flags, arguments) = match work {
		Work::Counting => ("--count --limit", (MOST_SOLUTIONS + 1).to_string()),
		Work::Listing => ("", "- -".into()),
	};
	let ours = format!("{ours} --jobs={jobs} {own_flags}");
	let commands: Vec<String> = [&ours]
		.into_iter()
		.chain(&bench.peers)
		.map(|start| format!("{start} {arguments}"))
		.collect();

	let fewest = settings::number("FEWEST")?.unwrap_or(FEWEST_SOLUTIONS);
	let random = &mut Random::new(bench.seed);
	let mut rows = Vec::new();
	for shape in SHAPES.into_iter().cycle().take(settings::number("GRIDS")?.unwrap_or(45)) {
		let (grid, solutions) =
			random_grid(shape, fewest..=MOST_SOLUTIONS.min(20 * fewest), random);
		let seconds = times_of(&grid, solutions, &commands, work, bench)?;
		rows.push(Row { shape: shape.0, solutions, seconds });
	}
	report::line(&format!("{} grids: the median, the least and the greatest", rows.len()))?;
	print_table("sudoku, in ms", &rows, |row| row.seconds[0] * 1e3)?;
	print_table("sudoku, in ns a solution", &rows, |row| {
		row.seconds[0] * 1e9 / row.solutions as f64
	})?;
	for (place, peer) in (1..).zip(&bench.peers) {
		print_table(&format!("{peer}, over sudoku"), &rows, |row| {
			row.seconds[place] / row.seconds[0]
		})?;
	}
	Ok(())
}

fn print_table(title: &str, rows: &[Row], figure: impl Fn(&Row) -> f64) -> Outcome {
	report::line(title)?;
	for shape in SHAPES.map(|(name, _)| name).into_iter().chain(["any"]) {
		let chosen = rows.iter().filter(|row| shape == "any" || shape == row.shape);
		let mut figures: Vec<f64> = chosen.map(&figure).collect();
		figures.sort_by(f64::total_cmp);
		if let (Some(least), Some(greatest)) = (figures.first(), figures.last()) {
			let [_, median, _] = quartiles(figures.iter().copied());
			report::line(&format!("  {shape:12} {median:7.1} ({least:.1}-{greatest:.1})"))?;
		}
	}
	Ok(())
}

fn times_of(
	grid: &Grid,
	count: Count,
	commands: &[String],
	work: Work,
	bench: &Bench,
) -> Outcome<Vec<f64>> {
	let input = match work {
		Work::Counting => text::input(&DOTTED_LINES, &[*grid]),
		Work::Listing => text::write(&[*grid], Shape::Packed),
	};
	let runner = |command: &String| bench.runner(command, command, &input, Box::new(|_| Ok(())));
	let runners: Vec<Runner> = commands.iter().map(runner).collect::<Outcome<_>>()?;
	let path = bench.folder.join("output");
	let mut first_hash = None;
	for runner in &runners {
		runner.run(&path)?;
		let output = std::fs::read(&path)?;
		let mut hasher = DefaultHasher::new();
		hasher.write(&output);
		let is_the_same = *first_hash.get_or_insert(hasher.finish()) == hasher.finish();
		if !is_the_same || !output.starts_with(format!("{count}\n").as_bytes()) {
			return fail(format!("{} differs on {input}", runner.name));
		}
	}
	let mut times = vec![f64::MAX; runners.len()];
	for _ in 0..RUNS {
		for (runner, best) in runners.iter().zip(&mut times) {
			*best = best.min(runner.run_into(None)?);
		}
	}
	Ok(times)
}
