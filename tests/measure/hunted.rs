//! The solvers that `make hunt` looks into. A solver's *work* is a count that repeats exactly.

use crate::nine::{rules, solver, text};
use crate::{gcc, work};
use std::fs::File;
use std::ops::ControlFlow;
use std::process::Command;
use std::time::{Duration, Instant};
use sudoku::judge::search::Goal;
use sudoku::judge::{board::Branch, grid::Grid, solve};
use sudoku::kit::scratch::Scratch;
use sudoku::problems::format::DOTTED_LINES;
use sudoku::puzzle::{fail, Outcome};

pub trait Hunted {
	/// The time that no grid may take.
	fn bound(&self) -> Duration;

	/// The work for each grid. A wrong answer is an error.
	fn work(&self, grids: &[Grid]) -> Outcome<Vec<u64>>;

	/// The time that a grid takes, without the machine's noise.
	fn time(&self, grid: &Grid) -> Outcome<Duration>;

	/// Whether a random grid is done so soon that its work need not be counted.
	fn is_harmless(&self, _grid: &Grid) -> bool {
		false
	}
}

pub fn line(grid: &Grid) -> String {
	text::input(&DOTTED_LINES, &[*grid]).trim().into()
}

fn best_of_five(run: impl Fn() -> Outcome) -> Outcome<Duration> {
	let mut best = Duration::MAX;
	for _ in 0..5 {
		let start = Instant::now();
		run()?;
		best = best.min(start.elapsed());
	}
	Ok(best)
}

/// `src/judge.rs`. Its work is in sweeps, for the slower of two goals.
pub struct InRust;

/// The first solution, and `--count --limit 2`.
const GOALS: [Goal; 2] = [Goal::First, Goal::Count(2)];

/// A grid is timed alone, and in a batch of its copies.
const COPIES: [u32; 2] = [1, 32];

fn solve_copies(grid: &Grid, goal: Goal, copies: u32) {
	solve(goal, (0..copies).map(|_| Branch::new(grid)), |_, _| ControlFlow::Continue(()));
}

fn sweeps(grid: &Grid) -> Outcome<u64> {
	let [(first, for_the_first), (two, for_two)] = GOALS.map(|goal| work::measure(grid, goal, 1));
	let is_valid = first.iter().chain(&two).all(|solution| rules::solves(solution, grid));
	if !is_valid || first.is_empty() != two.is_empty() || first.first() > two.iter().min() {
		return fail(format!("a wrong answer for {}", line(grid)));
	}
	Ok(for_the_first.max(for_two))
}

impl Hunted for InRust {
	/// About twice what the worst finds take, to leave room for slower machines.
	fn bound(&self) -> Duration {
		Duration::from_millis(5)
	}

	fn work(&self, grids: &[Grid]) -> Outcome<Vec<u64>> {
		grids.iter().map(sweeps).collect()
	}

	fn time(&self, grid: &Grid) -> Outcome<Duration> {
		let mut worst = Duration::ZERO;
		for goal in GOALS {
			for copies in COPIES {
				let time = best_of_five(|| {
					solve_copies(grid, goal, copies);
					Ok(())
				})?;
				worst = worst.max(time / copies);
			}
		}
		Ok(worst)
	}

	/// Counting sweeps is slow.
	fn is_harmless(&self, grid: &Grid) -> bool {
		let start = Instant::now();
		GOALS.into_iter().for_each(|goal| solve_copies(grid, goal, 1));
		start.elapsed() < Duration::from_micros(200)
	}
}

/// `src/judge.c`, as a whole process. Its work is in guesses.
pub struct InC {
	folder: Scratch,
	program: String,
	/// A copy that prints its guesses on a line after each answer.
	counting_program: String,
}

/// What makes the counting copy. The scout's choice of a need and its matchings count as the
/// guesses that would take as long.
const EDITS: [(&str, &str); 5] = [
	("static Board boards[", "static long work; static Board boards["),
	("*copy = *board;", "*copy = *board; work++;"),
	("need = choose(board);", "need = choose(board); work += 4;"),
	("Matching matching;", "Matching matching; work++;"),
	("fputs(AFTER, stdout);", r#"printf("%ld\n", work); work = 0;"#),
];

impl InC {
	pub fn new() -> Outcome<InC> {
		let folder = Scratch::new()?;
		let mut source = gcc::submission("plain")?;
		let program = gcc::build(&folder, "judge", &source)?;
		for (old, new) in EDITS {
			if !source.contains(old) {
				return fail(format!("src/judge.c has no {old:?}"));
			}
			source = source.replace(old, new);
		}
		let counting_program = gcc::build(&folder, "counting", &source)?;
		Ok(InC { folder, program, counting_program })
	}

	fn run(&self, program: &str, grids: &[Grid]) -> Outcome<String> {
		let input =
			self.folder.write("input", text::input(&DOTTED_LINES, grids)).and_then(File::open);
		let run = input.and_then(|input| Command::new(program).stdin(input).output());
		Ok(String::from_utf8_lossy(&run?.stdout).into())
	}
}

impl Hunted for InC {
	fn bound(&self) -> Duration {
		Duration::from_millis(50)
	}

	fn work(&self, grids: &[Grid]) -> Outcome<Vec<u64>> {
		let output = self.run(&self.counting_program, grids)?;
		let mut lines = output.lines();
		let work_for = |grid: &Grid| {
			let due = solver::first(grid).as_ref().map_or("No solution".into(), line);
			match (lines.next(), lines.next().map(str::parse)) {
				(Some(answer), Some(Ok(work))) if answer == due => Ok(work),
				_ => fail(format!("a wrong answer for {}", line(grid))),
			}
		};
		grids.iter().map(work_for).collect()
	}

	fn time(&self, grid: &Grid) -> Outcome<Duration> {
		best_of_five(|| self.run(&self.program, &[*grid]).map(drop))
	}
}
