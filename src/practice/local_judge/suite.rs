//! The fixed tests, and the table of verdicts.

use super::{samples::Sample, solution::Solution, verdict::Terms};
use crate::command::problems::{Accepts, Framing, Problem};
use crate::input::Outcome;
use crate::judge::grid::Grid;
use crate::practice::generator::kinds::{puzzles, Kind};
use crate::practice::report;
use std::path::{Path, PathBuf};

/// Each generated test's name, kind and number of grids. Its place is its seed.
const GENERATED: [(&str, Kind, usize); 9] = [
	("easy-1", Kind::Easy, 1),
	("easy-20", Kind::Easy, 20),
	("hard-5", Kind::Hard, 5),
	("hard-30", Kind::Hard, 30),
	("slow", Kind::Slow, 100),
	("several", Kind::Several, 10),
	("none", Kind::None, 10),
	("clash", Kind::Clash, 10),
	("many", Kind::Many, 1),
];

/// Where an input is one grid, a generated test is cut into at most so many.
const MOST_PARTS: usize = 3;

pub struct Test {
	name: String,
	grids: Vec<Grid>,
}

/// A test for some grids, or a test for each where the problem's input is one grid.
pub fn tests_of(name: &str, grids: Vec<Grid>, problem: &Problem) -> Vec<Test> {
	if problem.layout.framing != Framing::One || grids.len() == 1 {
		return vec![Test { name: name.into(), grids }];
	}
	(1..).zip(grids).map(|(part, grid)| Test { name: format!("{name}.{part}"), grids: vec![grid] }).collect()
}

pub fn file_name(path: &Path) -> String {
	path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// The samples, and then generated tests of every kind that the problem allows.
pub fn standard(samples: Vec<Sample>, problem: &Problem) -> Vec<Test> {
	let of_sample = |sample: Sample| tests_of(&file_name(&sample.input), sample.grids, problem);
	let mut tests: Vec<Test> = samples.into_iter().flat_map(of_sample).collect();
	let most = if problem.layout.framing == Framing::One { MOST_PARTS } else { usize::MAX };
	for (seed, (name, kind, count)) in (1..).zip(GENERATED) {
		if kind.keeps(problem.promise) && (kind != Kind::Many || problem.accepts == Accepts::All) {
			tests.extend(tests_of(name, puzzles(kind, seed).take(count.min(most)).collect(), problem));
		}
	}
	tests
}

/// Prints a row for each test, saves those that fail, and tells whether all were accepted.
pub fn judge(solution: &Solution, reference: &Solution, terms: Terms, tests: &[Test], folder: &Path) -> Outcome<bool> {
	let width = tests.iter().map(|test| test.name.len()).fold(4, usize::max);
	report::line(&format!("{:width$}  verdict       time    memory    sudoku", "test"))?;
	let mut notes = Vec::new();
	for Test { name, grids } in tests {
		let input = terms.problem.layout.input(grids);
		let (verdict, ours) = (terms.judge(solution, input.as_bytes())?, terms.judge(reference, input.as_bytes())?);
		let [time, ours] = [&verdict, &ours].map(|verdict| verdict.run.time.as_secs_f64() * 1000.0);
		let (code, cause, memory) = (verdict.code, &verdict.cause, verdict.run.peak_kib as f64 / 1024.0);
		report::line(
			format!("{name:width$}  {code:7} {time:7.1} ms {memory:6.1} MB {ours:6.1} ms  {cause}").trim_end(),
		)?;
		if !verdict.is_accepted() {
			let saved = save(folder, name.trim_end_matches(".in"), &input);
			notes.push(
				saved.map_or_else(|error| format!("not saved: {error}"), |path| format!("saved as {}", path.display())),
			);
		}
	}
	notes.iter().try_for_each(|note| report::line(note))?;
	report::line(&format!("{} of {} accepted", tests.len() - notes.len(), tests.len()))?;
	Ok(notes.is_empty())
}

/// Keeps an input that has failed. One that is being repeated keeps its name.
pub fn save(folder: &Path, name: &str, input: &str) -> Outcome<PathBuf> {
	let path = folder.join(format!("failure-{}.in", name.trim_start_matches("failure-")));
	let saved = std::fs::create_dir_all(folder).and_then(|()| std::fs::write(&path, input));
	saved.map_err(|error| format!("{}: {error}", path.display())).map(|()| path)
}
