//! `sudoku-gen`: prints test input.

pub mod kinds;
mod slow;
pub mod technique;

use self::kinds::{puzzles, Kind};
use super::{random, text::DOTTED_LINES};
use crate::command::console::{is_terminal, say, Progress};
use crate::command::problems::{self, Framing, Layout, PROBLEMS};
use crate::command::{arguments::Arguments, output};
use std::io::{self, BufWriter, Write};

const PROGRAM: &str = "sudoku-gen";
const HELP: &str = "\
sudoku-gen [--cases T] [--seed S] [--kind KIND] [--judge NAME | --lines]

Prints T grids (1 unless given) as the problem NAME has them: T and spaced rows unless given.
With --lines it prints one grid a line and no T.
A seed always gives the same bytes. With none, the one chosen goes to standard error.

KIND     every grid
easy     is unique, and falls to singles alone (the default)
hard     is unique and minimal, and singles and locked candidates do not solve it
slow     is unique, and turned and relabelled to hold up a plain cell-order DFS
several  has more than one solution
many     has 20,000 to 100,000 solutions
none     has no solution, though no clues clash
clash    has two clues that clash

Examples:
  sudoku-gen --cases 100 --kind slow --seed 7 > slow.in
  sudoku-gen --cases 1000 --kind several --lines | sudoku --count

";

pub fn main() {
	let mut arguments = Arguments::new(PROGRAM, || problems::help(HELP), 2);
	let cases = arguments.value("--cases", "a whole number").unwrap_or(1);
	let seed = arguments.value("--seed", "a whole number");
	let kinds = "easy, hard, slow, several, many, none or clash";
	let kind = arguments.value_by("--kind", kinds, Kind::named).unwrap_or(Kind::Easy);
	let problem = problems::chosen(&mut arguments);
	let layout = match (problem, arguments.flag("--lines")) {
		(None, true) => DOTTED_LINES,
		(Some(_), true) => arguments.refuse("--judge and --lines do not go together"),
		(_, false) => problem.unwrap_or(&PROBLEMS[0]).layout,
	};
	if let Some(operand) = arguments.operands().first() {
		arguments.refuse(&format!("unexpected {operand:?}"));
	} else if layout.framing == Framing::One && cases != 1 {
		arguments.refuse("that problem's input is one grid, so --cases can only be 1");
	} else if let Some(problem) = problem.filter(|problem| !kind.keeps(problem.promise)) {
		say(PROGRAM, &format!("warning: {} promises that it has no such grids", problem.name));
	}
	let seed = seed.unwrap_or_else(|| {
		let seed = random::fresh_seed();
		say(PROGRAM, &format!("seed {seed}"));
		seed
	});
	if let Err(error) = output::save("-".as_ref(), "-".as_ref(), &|out| write(out, kind, seed, cases, layout)) {
		say(PROGRAM, &error);
		std::process::exit(1);
	}
}

fn write(out: &mut dyn Write, kind: Kind, seed: u64, cases: u64, layout: Layout) -> io::Result<()> {
	let mut out = BufWriter::new(out);
	// Grids that go to the terminal are their own progress.
	let mut progress = (!is_terminal(1)).then(Progress::start);
	out.write_all(layout.opening(cases).as_bytes())?;
	for (number, grid) in (1..=cases).zip(puzzles(kind, seed)) {
		out.write_all(layout.case(number, &grid).as_bytes())?;
		if let Some(progress) = &mut progress {
			progress.show(format_args!("{number} of {cases} grids"));
		}
	}
	out.write_all(layout.end.as_bytes())?;
	out.flush()
}
