//! After a TLE: the first step of the course that would be fast enough.
//!
//! It counts the guesses that each step would make. So it is the same on every machine.

use super::verdict::Referee;
use crate::judge::grid::Grid;
use crate::kit::submit::{self, Step};
use crate::kit::technique::{self, Method, Until};
use crate::kit::terms::Runtime;
use crate::problems::sites::Language;
use crate::problems::Accepts;
use crate::puzzle::{rules, solver, Puzzle};

/// A step of the course: its method, the guesses that it surely makes in a second, and the advice.
const STEPS: [(Step, Method, f64, &str); 3] = [
	(Step::Textbook, Method::Plain, 1e7, "a plain DFS with bitsets is enough"),
	(Step::Singles, Method::Singles, 5e4, "filling singles before each guess is enough"),
	(Step::Triads, Method::LockedCandidates, 5e4, "singles and locked candidates are enough"),
];

/// Python is about so many times as slow as compiled code.
const SLOWNESS_OF_A_SCRIPT: f64 = 50.0;

/// Counting the guesses for a longer limit would keep the user waiting.
const MOST_SECONDS: f64 = 3.0;

/// It ends with the command that prints such a solver, as an installed copy has no sources.
pub fn for_grids(grids: &[Puzzle], referee: &Referee) -> String {
	let problem = referee.terms.problem;
	let (step, advice) = if problem.asks_for_validity() {
		(None, "no search is needed")
	} else if grids.iter().any(|grid| grid.size().side() > 9) {
		(None, "at this size, guess where few digits are left")
	} else {
		first_step_for(grids, referee)
	};
	let is_offered = |step: &Step| {
		Language::ALL.iter().any(|&language| submit::source(problem, language, Some(*step)).is_ok())
	};
	let mut flags = referee.terms.problem_flags();
	flags.extend(step.filter(is_offered).map(|step| format!("--solver={}", step.name())));
	format!("{advice}: see sudoku-judge --submission {}", flags.join(" ")).trim_end().into()
}

fn first_step_for(puzzles: &[Puzzle], referee: &Referee) -> (Option<Step>, &'static str) {
	let problem = referee.terms.problem;
	// A smaller grid is no work for any step, and neither is one whose clues clash.
	let with_no_clash = puzzles.iter().filter(|puzzle| rules::clash(puzzle).is_none());
	let grids: Vec<&Grid> = with_no_clash.filter_map(Puzzle::nine).collect();
	let slowness = if referee.runtime() == Runtime::Script { SLOWNESS_OF_A_SCRIPT } else { 1.0 };
	let seconds = (referee.limits.time.as_secs_f64() / slowness).min(MOST_SECONDS);
	let until = |grid: &Grid| match (problem.accepts, solver::count(&Puzzle::Nine(*grid), 2)) {
		// A second solution comes soon after the first, but it takes the whole search to find none.
		(Accepts::All | Accepts::BestScore, _) | (Accepts::Word, 1) | (_, 0) => Until::End,
		_ => Until::First,
	};
	for (step, method, guesses_a_second, advice) in STEPS {
		let mut guesses_left = (guesses_a_second * seconds) as u64;
		if grids
			.iter()
			.all(|grid| technique::is_enough(method, grid, until(grid), &mut guesses_left))
		{
			return (Some(step), advice);
		}
	}
	(None, "it takes the last step of the course")
}
