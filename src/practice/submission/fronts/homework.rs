//! The assignment: PROGRAM INPUT OUTPUT writes all the solutions of a Sudoku grid.

// The module `judge` is a whole program, and only some of it is used here.
#![allow(dead_code)]

use self::judge::board::Branch;
use self::judge::grid::{read_chunk, Case, Grid, Shape, CHUNK};
use self::judge::reader::Reader;
use self::judge::search::Goal;
use self::judge::writer::write_grid;
use std::fs::File;
use std::io::{self, Write};
use std::ops::ControlFlow;

/// So many solutions fill almost a gigabyte. The empty grid has far more.
const MOST_SOLUTIONS: u64 = 10_000_000;

/// The search finds solutions in no fixed order. So many of them are sorted at a time, in 32 MB.
const MOST_SORTED: usize = 400_000;

type Outcome<T> = Result<T, Box<dyn std::error::Error>>;

fn main() {
	let paths: Vec<std::ffi::OsString> = std::env::args_os().skip(1).collect();
	if paths.len() != 2 {
		eprintln!("usage: PROGRAM INPUT OUTPUT");
		std::process::exit(2);
	}
	if let Err(cause) = answer(paths[0].as_ref(), paths[1].as_ref()) {
		eprintln!("{cause}");
		std::process::exit(1);
	}
}

fn answer(input: &std::path::Path, output: &std::path::Path) -> Outcome<()> {
	let case = read_the_only_grid(input).map_err(|cause| format!("{input:?}: {cause}"))?;
	let mut count = 0;
	search(&case.grid, MOST_SOLUTIONS + 1, &mut |_| count += 1);
	if count > MOST_SOLUTIONS {
		return Err(format!("{input:?}: more than {MOST_SOLUTIONS} solutions").into());
	}
	let shape = if case.shape == Shape::Spaced { Shape::Spaced } else { Shape::Packed };
	let writing = File::create(output).and_then(|mut file| {
		writeln!(file, "{count}")?;
		write_solutions(case.grid, shape, &mut file)
	});
	Ok(writing.map_err(|cause| format!("{output:?}: {cause}"))?)
}

fn read_the_only_grid(path: &std::path::Path) -> Outcome<Case> {
	let file = File::open(path)?;
	let mut reader = Reader::default();
	let mut buffer = vec![0; CHUNK];
	while !reader.is_over && reader.cases.len() < 2 {
		reader.feed(read_chunk(&file, &mut buffer)?)?;
	}
	if reader.cases.len() != 1 {
		return Err("expected one grid".into());
	}
	Ok(reader.cases.remove(0))
}

/// Writes them in cell order. If they are too many to sort, it guesses at the first blank.
fn write_solutions(mut grid: Grid, shape: Shape, file: &mut File) -> io::Result<()> {
	let mut solutions = Vec::new();
	search(&grid, MOST_SORTED as u64, &mut |solution| solutions.push(solution.digits()));
	if solutions.len() < MOST_SORTED {
		solutions.sort_unstable();
		return write_grids(&solutions, shape, file);
	}
	drop(solutions);
	let first_blank = grid.iter().position(|&digit| digit == 0).unwrap_or(0);
	for digit in 1..=9 {
		grid[first_blank] = digit;
		write_solutions(grid, shape, file)?;
	}
	Ok(())
}

fn write_grids(grids: &[Grid], shape: Shape, file: &mut File) -> io::Result<()> {
	for some_grids in grids.chunks(1000) {
		let mut text = Vec::new();
		for grid in some_grids {
			write_grid(&mut text, grid, shape);
			text.push(b'\n');
		}
		file.write_all(&text)?;
	}
	Ok(())
}

/// Shows `found` the solutions of a grid, up to the limit.
fn search(grid: &Grid, limit: u64, found: &mut dyn FnMut(&Branch)) {
	judge::solve(Goal::Count(limit), std::iter::once(Branch::new(grid)), |_, solution| {
		found(solution);
		ControlFlow::Continue(())
	});
}
