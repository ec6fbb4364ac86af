//! The tests that a solution is judged on.

use super::samples;
use crate::command::console::say;
use crate::input::Outcome;
use crate::practice::generator::clashes::Place;
use crate::practice::generator::kinds::Kind;
use crate::practice::generator::promised;
use crate::practice::local_judge::options::PROGRAM;
use crate::practice::{promises, text};
use crate::problems::layout::Framing;
use crate::problems::{Accepts, Call, Problem};
use std::fs;
use std::path::{Path, PathBuf};

/// The name, the kind and the number of grids of each generated test. Its place is its seed.
/// `{}` in a name stands for the number of grids.
const FOR_SOLVING: &[(&str, Kind, u64)] = &[
	("easy-{}", Kind::Easy, 1),
	("easy-{}", Kind::Easy, 20),
	("hard-{}", Kind::Hard, 5),
	("hard-{}", Kind::Hard, 30),
	("slow", Kind::Slow, 100),
	("several", Kind::Several, 10),
	("none", Kind::None, 10),
	("clash", Kind::Clash, 10),
	("many", Kind::Many, 1),
];

/// The same for the problems that ask whether a grid is valid.
pub const FOR_VALIDITY: &[(&str, Kind, u64)] = &[
	("valid", Kind::Easy, 20),
	("solved", Kind::Solved, 5),
	("valid-no-solution", Kind::None, 20),
	("row-clash", Kind::ClashIn(Place::Row), 50),
	("column-clash", Kind::ClashIn(Place::Column), 50),
	("box-clash", Kind::ClashIn(Place::Box), 50),
	("last-cell-clash", Kind::ClashIn(Place::LastCell), 10),
];

/// LeetCode has only a handful of boards to solve.
const MOST_BOARDS: u64 = 6;

/// Where an input is one grid, a generated test becomes so many tests at most.
const MOST_SINGLE_TESTS: u64 = 3;

pub struct Test {
	pub name: String,
	pub input: Vec<u8>,
	pub grids: Vec<Vec<u8>>,
	/// It stops plain backtracking, though the real judge is known to accept that.
	pub is_a_challenge: bool,
}

impl Test {
	/// If the problem promises more grids than these, they are repeated.
	pub fn new(name: &str, grids: &[Vec<u8>], problem: &Problem) -> Test {
		let (fewest, _) = problem.promise.grids;
		let total = grids.len().max(fewest as usize);
		let grids: Vec<Vec<u8>> = grids.iter().cloned().cycle().take(total).collect();
		Test {
			name: name.into(),
			input: problem.layout.input(&grids).into(),
			grids,
			is_a_challenge: false,
		}
	}

	pub fn into_a_challenge(self) -> Test {
		Test { name: format!("challenge-{}", self.name), is_a_challenge: true, ..self }
	}

	/// Keeps the input of a test that has failed. One that is being repeated keeps its name.
	pub fn save(&self, folder: &Path) -> Outcome<PathBuf> {
		let path = folder.join(format!("failure-{}.in", self.stem()));
		fs::create_dir_all(folder).map_err(|error| text::about(&path, error))?;
		fs::write(&path, &self.input).map_err(|error| text::about(&path, error))?;
		Ok(path)
	}

	pub fn stem(&self) -> &str {
		self.name.trim_start_matches("failure-").trim_end_matches(".in")
	}
}

/// The samples, and then generated tests of every kind that the problem allows.
pub fn standard(folder: Option<&Path>, problem: &Problem) -> Outcome<Vec<Test>> {
	let samples = match folder {
		Some(folder) => samples::find(folder, problem)?,
		None => Vec::new(),
	};
	let mut tests = Vec::new();
	for sample in &samples {
		let own = tests_of(&samples::file_name(&sample.input), &sample.grids, problem);
		tests.extend(marked(own, sample.is_a_challenge(problem)));
	}
	let plan = if problem.asks_for_validity() { FOR_VALIDITY } else { FOR_SOLVING };
	for (seed, &(name, kind, count)) in (1..).zip(plan) {
		tests.extend(generated(name, kind, count, seed, problem));
	}
	// The challenges come last, so the first failure counts if any does.
	tests.sort_by_key(|test| test.is_a_challenge);
	Ok(tests)
}

fn marked(tests: Vec<Test>, are_challenges: bool) -> Vec<Test> {
	if are_challenges {
		return tests.into_iter().map(Test::into_a_challenge).collect();
	}
	tests
}

/// The user's own input. It is judged even if it is harder than the problem promises.
pub fn of_file(path: &Path, problem: &Problem) -> Outcome<Vec<Test>> {
	let grids = text::read_file(path, problem)?;
	if let Err(broken) = promises::check_input(problem.promise, &grids) {
		say(PROGRAM, &format!("warning: the input breaks a promise of {}: {broken}", problem.name));
	}
	Ok(tests_of(&samples::file_name(path), &grids, problem))
}

pub fn generated(name: &str, kind: Kind, count: u64, seed: u64, problem: &Problem) -> Vec<Test> {
	let needs_all_solutions = matches!(problem.accepts, Accepts::All | Accepts::BestScore);
	if !promised::allows(problem, kind) || (kind == Kind::Many && !needs_all_solutions) {
		return Vec::new();
	}
	let (fewest, most) = problem.promise.grids;
	let mut count = count.clamp(fewest, most);
	if problem.call == Call::Method && !problem.asks_for_validity() {
		count = count.min(MOST_BOARDS);
	}
	let name = name.replace("{}", &count.to_string());
	if problem.layout.framing == Framing::One {
		count = count.min(MOST_SINGLE_TESTS);
	}
	let grids: Vec<Vec<u8>> =
		promised::for_a_test(problem, kind, seed).take(count as usize).collect();
	marked(tests_of(&name, &grids, problem), problem.takes_plain_search && kind == Kind::Slow)
}

/// One test for all the grids, or a test for each where the problem's input is one grid.
fn tests_of(name: &str, grids: &[Vec<u8>], problem: &Problem) -> Vec<Test> {
	if problem.layout.framing != Framing::One || grids.len() == 1 {
		return vec![Test::new(name, grids, problem)];
	}
	let numbered = (1..).zip(grids);
	numbered
		.map(|(number, grid)| {
			Test::new(&format!("{name}.{number}"), std::slice::from_ref(grid), problem)
		})
		.collect()
}
