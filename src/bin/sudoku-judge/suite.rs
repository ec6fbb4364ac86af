//! The fixed tests, and the table of verdicts.

use crate::kit::generate::{puzzles, Kind};
use crate::kit::{solver, text, Grid};
use crate::solution::Solution;
use std::fs;
use std::path::Path;

/// Each generated test's name, kind and number of grids, the easiest first. Its place is its seed.
const GENERATED: [(&str, Kind, usize); 5] = [
	("easy-1", Kind::Easy, 1),
	("easy-20", Kind::Easy, 20),
	("hard-5", Kind::Hard, 5),
	("hard-30", Kind::Hard, 30),
	("slow", Kind::Slow, 100),
];

pub struct Test {
	name: String,
	grids: Vec<Grid>,
}

impl Test {
	pub fn from_file(path: &Path) -> Result<Test, String> {
		let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
		Ok(Test { name, grids: text::read_file(path)? })
	}
}

/// The samples that keep the judge's promises, and then the generated tests.
pub fn standard(samples: Option<&Path>) -> Result<Vec<Test>, String> {
	let mut paths = Vec::new();
	if let Some(folder) = samples {
		let entries = fs::read_dir(folder).map_err(|error| format!("{}: {error}", folder.display()))?;
		paths.extend(entries.flatten().map(|entry| entry.path()));
	}
	paths.retain(|path| path.extension() == Some("in".as_ref()));
	paths.sort();
	let mut tests = paths.iter().map(|path| Test::from_file(path)).collect::<Result<Vec<_>, _>>()?;
	tests.retain(|test| test.grids.iter().all(|grid| solver::count(grid, 2) == 1));
	for (seed, (name, kind, count)) in (1..).zip(GENERATED) {
		tests.push(Test { name: name.into(), grids: puzzles(kind, seed).take(count).collect() });
	}
	Ok(tests)
}

/// Prints a row for each test, and tells whether all were accepted.
pub fn judge(solution: &Solution, reference: &Solution, tests: &[Test]) -> Result<bool, String> {
	let width = tests.iter().map(|test| test.name.len()).fold(4, usize::max);
	println!("{:width$}  verdict       time    memory    sudoku", "test");
	let mut accepted = 0;
	for Test { name, grids } in tests {
		let (verdict, ours) = (solution.judge(grids)?, reference.judge(grids)?);
		let [time, ours] = [&verdict, &ours].map(|verdict| verdict.run.time.as_secs_f64() * 1000.0);
		let memory = match verdict.run.memory {
			0 => "-".into(),
			memory => format!("{:.1} MB", memory as f64 / 1024.0),
		};
		let row =
			format!("{name:width$}  {:7} {time:7.1} ms {memory:>9} {ours:6.1} ms  {}", verdict.code, verdict.cause);
		println!("{}", row.trim_end());
		accepted += usize::from(verdict.is_accepted());
	}
	println!("{accepted} of {} accepted", tests.len());
	Ok(accepted == tests.len())
}
