//! `make hunt`: looks for grids that stall the search, and fails if one takes too long.
//!
//! It ranks grids by their work, which repeats exactly, and times the worst.

mod gcc;
mod hunted;
mod nine;
mod settings;
mod work;

use hunted::{line, Hunted, InC, InRust};
use nine::{solver, text};
use std::time::Duration;
use sudoku::judge::grid::Grid;
use sudoku::kit::symmetry::{relabel, reorient, Turn};
use sudoku::kit::{random::Random, report};
use sudoku::puzzle::{fail, Outcome};

const ORIENTATIONS: usize = 1000;
/// The random grids that are made at a time.
const BATCH: u64 = 10_000;
/// How many of the slowest grids are kept, and climbed from.
const KEPT: usize = 40;

/// The slowest grids so far with their work, the slowest first.
#[derive(Default)]
struct Slowest(Vec<(u64, Grid)>);

impl Slowest {
	fn offer(&mut self, finds: impl IntoIterator<Item = (u64, Grid)>) {
		self.0.extend(finds);
		self.0.sort_by_key(|&(work, _)| std::cmp::Reverse(work));
		self.0.truncate(KEPT);
	}

	fn report(&self, hunted: &dyn Hunted, stage: &str) -> Outcome<Duration> {
		report::line(stage)?;
		let timed = self.0.iter().map(|&(work, grid)| Ok((hunted.time(&grid)?, work, grid)));
		let Some((time, work, grid)) = timed.collect::<Outcome<Vec<_>>>()?.into_iter().max() else {
			return Ok(Duration::ZERO);
		};
		report::line(&format!("  worst: {time:.2?}, work {work}, {}", line(&grid)))?;
		Ok(time)
	}
}

fn with_work(hunted: &dyn Hunted, grids: Vec<Grid>) -> Outcome<Vec<(u64, Grid)>> {
	Ok(hunted.work(&grids)?.into_iter().zip(grids).collect())
}

fn reorientations(hunted: &dyn Hunted, grids: &[Grid], random: &mut Random) -> Outcome<Slowest> {
	let mut slowest = Slowest::default();
	for grid in grids {
		let copies: Vec<Grid> = (0..ORIENTATIONS).map(|_| reorient(grid, random)).collect();
		let solutions = solver::count(grid, 2);
		if let Some(copy) = copies.iter().find(|copy| solver::count(copy, 2) != solutions) {
			return fail(format!("turning changed the verdict of {}", line(copy)));
		}
		slowest.offer(with_work(hunted, copies)?.into_iter().max());
	}
	Ok(slowest)
}

fn sparse_grids(hunted: &dyn Hunted, count: u64, random: &mut Random) -> Outcome<Slowest> {
	let mut slowest = Slowest::default();
	for start in (0..count).step_by(BATCH as usize) {
		let grids = (start..count.min(start + BATCH)).map(|_| work::sparse_grid(random));
		slowest.offer(with_work(hunted, grids.filter(|grid| !hunted.is_harmless(grid)).collect())?);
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

/// All the climbs take their steps side by side.
fn climb(
	hunted: &dyn Hunted,
	mut climbers: Vec<(u64, Grid)>,
	steps: u64,
	random: &mut Random,
) -> Outcome<Slowest> {
	for _ in 0..steps {
		let changed = climbers.iter().map(|&(_, grid)| mutate(grid, random)).collect();
		for (climber, next) in climbers.iter_mut().zip(with_work(hunted, changed)?) {
			if next.0 >= climber.0 {
				*climber = next;
			}
		}
	}
	let mut slowest = Slowest::default();
	slowest.offer(climbers);
	Ok(slowest)
}

fn hunt() -> Outcome {
	let set = settings::text("SET").unwrap_or_else(|| "tests/data/stalls.txt".into());
	let count = settings::number("GRIDS")?.unwrap_or(10_000_000);
	let steps = settings::number("STEPS")?.unwrap_or(2000);
	let random = &mut Random::new(settings::number("SEED")?.unwrap_or(1));
	let hunted: Box<dyn Hunted> =
		if settings::is_for_c() { Box::new(InC::new()?) } else { Box::new(InRust) };
	let hunted = &*hunted;

	let turned = reorientations(hunted, &text::read_file(set.as_ref())?, random)?;
	let stage = format!("{set}, each grid in {ORIENTATIONS} orientations");
	let mut worst = turned.report(hunted, &stage)?;
	let sparse = sparse_grids(hunted, count, random)?;
	worst = worst.max(sparse.report(hunted, &format!("{count} random grids of 8 to 24 clues"))?);
	let climbed = climb(hunted, [turned.0, sparse.0].concat(), steps, random)?;
	let stage = format!("a hill climb of {steps} steps from each of the slowest");
	worst = worst.max(climbed.report(hunted, &stage)?);
	report::line("the slowest finds")?;
	for (work, grid) in climbed.0.iter().take(8) {
		report::line(&format!("  work {work:7}  {}", line(grid)))?;
	}
	let bound = hunted.bound();
	(worst <= bound)
		.then_some(())
		.ok_or(format!("a grid took {worst:.2?}; the bound is {bound:?}").into())
}

fn main() {
	settings::run(hunt);
}
