//! Prints test input.

#[path = "../kit/mod.rs"]
mod kit;

use kit::generate::{puzzles, Kind};
use kit::{arguments::Arguments, random, sudoku::console::is_terminal, text, Shape};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::time::{Duration, Instant};

const HELP: &str = "\
sudoku-gen [--cases T] [--seed S] [--kind KIND] [--lines]

Prints T grids (1 unless given) in the judge's format; with --lines, one grid a line and no T.
A seed always gives the same bytes. With none, the one chosen goes to standard error.

KIND     every grid
easy     is unique, and falls to singles alone (the default)
hard     is unique and minimal, and singles and locked candidates do not solve it
slow     is unique, and turned and relabelled to hold up a plain cell-order DFS
several  has more than one solution
none     has no solution, though no clues clash

Examples:
  sudoku-gen --cases 100 --kind slow --seed 7 > slow.in
  sudoku-gen --cases 1000 --kind several --lines | sudoku --count
";

fn main() {
	let mut arguments = Arguments::new("sudoku-gen", HELP, 2);
	let cases = arguments.value("--cases", "a whole number").unwrap_or(1);
	let seed = arguments.value("--seed", "a whole number");
	let kind = arguments.value("--kind", "easy, hard, slow, several or none").unwrap_or(Kind::Easy);
	let shape = if arguments.flag("--lines") { Shape::OneLine } else { Shape::Spaced };
	if let Some(operand) = arguments.operands().first() {
		arguments.refuse(&format!("unexpected {operand:?}"));
	}
	let seed = seed.unwrap_or_else(|| {
		let seed = random::fresh_seed();
		eprintln!("sudoku-gen: seed {seed}");
		seed
	});
	if let Some(error) = print(kind, seed, cases, shape).err().filter(|error| error.kind() != ErrorKind::BrokenPipe) {
		eprintln!("sudoku-gen: writing to standard output: {error}");
		std::process::exit(1);
	}
}

fn print(kind: Kind, seed: u64, cases: usize, shape: Shape) -> io::Result<()> {
	let mut out = BufWriter::new(io::stdout().lock());
	if shape == Shape::Spaced {
		writeln!(out, "{cases}")?;
	}
	// Grids that go to the terminal are their own progress.
	let shows_progress = is_terminal(2) && !is_terminal(1);
	let mut shown = Instant::now();
	for (done, grid) in puzzles(kind, seed).take(cases).enumerate() {
		let text = if shape == Shape::OneLine { text::dotted_lines(&[grid]) } else { text::write(&[grid], shape) };
		out.write_all(text.as_bytes())?;
		if shows_progress && shown.elapsed() > Duration::from_millis(250) {
			eprint!("\r{} of {cases} grids", done + 1);
			shown = Instant::now();
		}
	}
	if shows_progress {
		eprint!("\r\x1b[K");
	}
	out.flush()
}
