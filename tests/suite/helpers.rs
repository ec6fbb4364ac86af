//! Grids and shortcuts that several tests use.

use crate::kit::generate::{puzzles, Kind};
use crate::kit::sudoku::reader::Reader;
use crate::kit::{random::Random, scratch::Scratch, solver, text, Grid, Shape};
use assert_cmd::{assert::Assert, Command};
use std::time::Duration;

pub const SUDOKU: &str = env!("CARGO_BIN_EXE_sudoku");
pub const SAMPLE_IN: &str = include_str!("../../samples/judge.in");
pub const SAMPLE_OUT: &str = include_str!("../../samples/judge.out");

/// The time limit only turns a hang into a failure.
pub fn command(program: &str) -> Command {
	let mut command = Command::new(program);
	command.timeout(Duration::from_secs(300));
	command
}

pub fn sudoku(args: &[&str], input: impl AsRef<[u8]>) -> Assert {
	command(SUDOKU).args(args).write_stdin(input.as_ref()).assert()
}

pub fn stdout(assert: &Assert) -> String {
	String::from_utf8_lossy(&assert.get_output().stdout).into_owned()
}

pub fn stderr(assert: &Assert) -> String {
	String::from_utf8_lossy(&assert.get_output().stderr).into_owned()
}

pub fn scratch() -> Scratch {
	Scratch::new().unwrap()
}

/// The grid that the first 81 digits and dots of a text make.
pub fn grid(text: &str) -> Grid {
	let mut cells = text.bytes().filter(|byte| byte.is_ascii_digit() || *byte == b'.');
	std::array::from_fn(|_| cells.next().unwrap().saturating_sub(b'0'))
}

pub fn sample() -> Grid {
	grid(&SAMPLE_IN[2..])
}

pub fn spaced(grid: &Grid) -> String {
	text::write(&[*grid], Shape::Spaced)
}

pub fn packed(grid: &Grid) -> String {
	text::write(&[*grid], Shape::Packed)
}

pub fn one_line(grid: &Grid) -> String {
	text::write(&[*grid], Shape::OneLine)
}

/// The first solutions in cell order, by the textbook search.
pub fn oracle(grid: &Grid, limit: usize) -> Vec<Grid> {
	let mut solutions = Vec::new();
	crate::textbook::solve(*grid, &mut |solution| {
		solutions.push(*solution);
		solutions.len() == limit
	});
	solutions
}

/// Grids of 24 to 45 clues with no, one or several solutions; in some, clues clash.
pub fn mixed_grids(seed: u64, count: usize) -> Vec<Grid> {
	let mut random = Random::new(seed);
	let spoil = |puzzle: Grid| {
		let mut grid = solver::first(&puzzle).unwrap();
		random.order::<81>().iter().skip(24 + random.below(22)).for_each(|&cell| grid[cell] = 0);
		match random.below(6) {
			0 => grid[random.below(81)] = random.below(9) as u8 + 1,
			1 => crate::work::add_clue(&mut grid, &mut random),
			2 => grid = puzzle,
			_ => {}
		}
		grid
	};
	puzzles(Kind::Hard, seed).take(count).map(spoil).collect()
}

/// What the reader made of an input.
#[derive(Debug, PartialEq)]
pub struct Reading {
	pub grids: Vec<Grid>,
	pub warnings: Vec<String>,
	pub outcome: Result<(), String>,
}

pub fn read_in_chunks(mut input: &[u8], mut size: impl FnMut() -> usize) -> Reading {
	let mut reader = Reader::default();
	loop {
		let (chunk, rest) = input.split_at(size().min(input.len()));
		let outcome = reader.feed(chunk);
		if outcome.is_err() || chunk.is_empty() || reader.grids.is_over {
			let grids = reader.grids.cases.iter().map(|case| case.grid).collect();
			return Reading { grids, warnings: reader.grids.warnings, outcome };
		}
		input = rest;
	}
}
