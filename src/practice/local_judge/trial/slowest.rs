//! After a TLE: finds a slow grid, and tells whether the others are slow too.
//!
//! It halves the test again and again, and follows the slower half. For `n` grids that takes at
//! most two runs for each halving, and then four more.

use super::suite::Test;
use super::verdict::Referee;
use crate::command::console::Progress;
use crate::input::Outcome;
use crate::practice::{report, text};
use std::path::Path;
use std::time::Duration;

/// So many other grids are timed alone, for comparison.
const OTHERS_TIMED: usize = 3;

/// A grid stands out if it takes so many times as long as the others.
const STANDING_OUT: u32 = 5;

/// Tells whether it could. It cannot if the grids are slow only together: then one of them leaves
/// something behind that holds up a later one.
pub fn explain(referee: &Referee, test: &Test, folder: &Path) -> Outcome<bool> {
	let grids = &test.grids;
	if grids.len() == 1 {
		return Ok(false);
	}
	let mut timer = Timer { referee, runs: 0, progress: Progress::start() };
	let slowest = timer.find_a_slow_grid(grids)?;
	let its_time = timer.time(&grids[slowest..=slowest])?;
	let usual_time = timer.usual_time(grids, slowest)?;
	drop(timer);
	if its_time.max(usual_time) * (grids.len() as u32) < referee.limits.time / 2 {
		return Ok(false);
	}

	let finding = if its_time < STANDING_OUT * usual_time {
		"all the grids are about equally slow"
	} else if its_time > referee.limits.time / 2 {
		"one grid is slow enough to use up the time"
	} else {
		"some grids are much slower than the rest"
	};
	report::line(&format!("{}: {finding}", test.name))?;
	let show = |time: Duration| {
		let more = if time > referee.limits.time { " or more" } else { "" };
		format!("{:.1} ms{more}", time.as_secs_f64() * 1000.0)
	};
	let (number, its_time, usual_time) = (slowest + 1, show(its_time), show(usual_time));
	report::line(&format!("alone, case {number} takes {its_time}, and a usual one {usual_time}:"))?;
	report::line(&text::shown(&grids[slowest]))?;
	let name = format!("{}-slowest", test.stem().trim_end_matches("-slowest"));
	match Test::new(&name, &grids[slowest..=slowest], referee.terms.problem).save(folder) {
		Ok(path) => report::line(&format!("that grid is saved as {}", path.display()))?,
		Err(error) => report::line(&format!("that grid is not saved: {error}"))?,
	}
	Ok(true)
}

struct Timer<'a> {
	referee: &'a Referee<'a>,
	runs: usize,
	progress: Progress,
}

impl Timer<'_> {
	/// Returns the grid's index.
	fn find_a_slow_grid(&mut self, grids: &[Vec<u8>]) -> Outcome<usize> {
		let (mut start, mut end) = (0, grids.len());
		while end - start > 1 {
			let middle = (start + end) / 2;
			let first_half = self.time(&grids[start..middle])?;
			// No half can be seen to be slower than one that is stopped at the limit.
			if first_half > self.referee.limits.time
				|| first_half >= self.time(&grids[middle..end])?
			{
				end = middle;
			} else {
				start = middle;
			}
		}
		Ok(start)
	}

	/// The median time of a few other grids, taken from all over the test.
	fn usual_time(&mut self, grids: &[Vec<u8>], slowest: usize) -> Outcome<Duration> {
		let mut others = grids.to_vec();
		others.remove(slowest);
		let step = (others.len() / OTHERS_TIMED).max(1);
		let mut times = Vec::new();
		for grid in others.iter().step_by(step).take(OTHERS_TIMED) {
			times.push(self.time(std::slice::from_ref(grid))?);
		}
		times.sort();
		Ok(times[(times.len() - 1) / 2])
	}

	fn time(&mut self, grids: &[Vec<u8>]) -> Outcome<Duration> {
		self.runs += 1;
		self.progress.show(format_args!("looking for the slowest grid: run {}", self.runs));
		Ok(self.referee.judge_grids(grids)?.run.report.time)
	}
}
