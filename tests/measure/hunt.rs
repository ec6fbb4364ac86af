//! `make hunt`: looks for grids that stall the search, and fails if one takes over 50 ms.
//!
//! It ranks grids by sweeps, which repeat exactly, and times only the worst.

#[path = "../../src/bin/kit/mod.rs"]
mod kit;
mod settings;
#[path = "../common/work.rs"]
mod work;

use kit::symmetry::{relabel, reorient, Turn};
use kit::{random::Random, rules, solver, text, Grid};
use std::time::{Duration, Instant};

const BOUND: Duration = Duration::from_millis(50);
const ORIENTATIONS: usize = 1000;
/// How many of the slowest grids are kept, and climbed from.
const KEPT: usize = 40;
/// A question's limit, and whether it is in order: the first solution, and `--count --limit 2`.
const QUESTIONS: [(u64, bool); 2] = [(1, true), (2, false)];

/// The slowest grids so far with their sweeps, the slowest first.
#[derive(Default)]
struct Slowest(Vec<(u64, Grid)>);

impl Slowest {
	fn offer(&mut self, sweeps: u64, grid: Grid) {
		let place = self.0.partition_point(|kept| kept.0 >= sweeps);
		self.0.insert(place, (sweeps, grid));
		self.0.truncate(KEPT);
	}

	fn report(&self, stage: &str) -> Duration {
		let (time, sweeps, grid) =
			self.0.iter().map(|(n, grid)| (time(grid), *n, *grid)).max().unwrap_or((Duration::ZERO, 0, [0; 81]));
		print!("{stage}\n  worst: {time:.2?}, {sweeps} sweeps, {}", line(&grid));
		time
	}
}

fn line(grid: &Grid) -> String {
	text::dotted_lines(&[*grid])
}

/// The slower question's time, each the best of three to leave out the machine's noise.
fn time(grid: &Grid) -> Duration {
	let once = |(limit, in_order)| {
		let start = Instant::now();
		work::measure(grid, limit, in_order);
		start.elapsed()
	};
	QUESTIONS.iter().filter_map(|&question| (0..3).map(|_| once(question)).min()).max().unwrap_or_default()
}

/// The slower question's sweeps, and the number of solutions up to 2. Wrong answers are errors.
fn examine(grid: &Grid) -> Result<(u64, u64), String> {
	let [(first, a), (two, b)] = QUESTIONS.map(|(limit, in_order)| work::measure(grid, limit, in_order));
	let is_valid = first.iter().chain(&two).all(|solution| rules::verify(grid, solution).is_ok());
	if !is_valid || first.is_empty() != two.is_empty() || first.first() > two.iter().min() {
		return Err(format!("a wrong answer for {}", line(grid)));
	}
	Ok((a.max(b), two.len() as u64))
}

fn reorientations(grids: &[Grid], random: &mut Random) -> Result<Slowest, String> {
	let mut slowest = Slowest::default();
	for grid in grids {
		let (solutions, mut own) = (solver::count(grid, 2), Slowest::default());
		for _ in 0..ORIENTATIONS {
			let turned = reorient(grid, random);
			match examine(&turned)? {
				(sweeps, count) if count == solutions => own.offer(sweeps, turned),
				_ => return Err(format!("turning changed the verdict of {}", line(&turned))),
			}
		}
		slowest.offer(own.0[0].0, own.0[0].1);
	}
	Ok(slowest)
}

fn sparse_grids(count: u64, random: &mut Random) -> Result<Slowest, String> {
	let mut slowest = Slowest::default();
	for _ in 0..count {
		let grid = work::sparse_grid(random);
		slowest.offer(examine(&grid)?.0, grid);
	}
	Ok(slowest)
}

fn mutate(mut grid: Grid, random: &mut Random) -> Grid {
	match random.below(8) {
		0 => return Turn::random(random).apply(&grid),
		1 => return relabel(&grid, &random.order()),
		_ => {}
	}
	for _ in 0..random.below(3) {
		if let Some(cell) = random.order::<81>().into_iter().find(|&cell| grid[cell] != 0) {
			grid[cell] = 0;
		}
	}
	(0..random.below(3)).for_each(|_| work::add_clue(&mut grid, random));
	grid
}

fn climb(starts: &[(u64, Grid)], steps: u64, random: &mut Random) -> Result<Slowest, String> {
	let mut slowest = Slowest::default();
	for &(mut most, mut grid) in starts {
		for _ in 0..steps {
			let next = mutate(grid, random);
			let sweeps = examine(&next)?.0;
			if sweeps >= most {
				(most, grid) = (sweeps, next);
			}
		}
		slowest.offer(most, grid);
	}
	Ok(slowest)
}

fn hunt() -> Result<(), String> {
	let set = settings::text("SET").unwrap_or_else(|| "tests/data/stalls.txt".into());
	let count = settings::number("GRIDS")?.unwrap_or(10_000_000);
	let steps = settings::number("STEPS")?.unwrap_or(2000);
	let random = &mut Random::new(settings::number("SEED")?.unwrap_or(1));

	let turned = reorientations(&text::read_file(set.as_ref())?, random)?;
	let mut worst = turned.report(&format!("{set}, each grid in {ORIENTATIONS} orientations"));
	let sparse = sparse_grids(count, random)?;
	worst = worst.max(sparse.report(&format!("{count} random grids of 8 to 24 clues")));
	let climbed = climb(&[turned.0, sparse.0].concat(), steps, random)?;
	worst = worst.max(climbed.report(&format!("a hill climb of {steps} steps from each of the slowest")));
	println!("the slowest finds");
	climbed.0.iter().take(8).for_each(|(sweeps, grid)| print!("  {sweeps:6} sweeps  {}", line(grid)));
	(worst <= BOUND).then_some(()).ok_or(format!("a grid took {worst:.2?}; the bound is {BOUND:?}"))
}

fn main() {
	settings::exit_with(hunt());
}
