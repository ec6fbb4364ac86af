//! Finds a problem's samples in a folder.

use crate::command::problems::{Problem, PROBLEMS};
use crate::input::Outcome;
use crate::judge::grid::Grid;
use crate::practice::{solver::broken_promise, text};
use std::fs;
use std::path::{Path, PathBuf};

pub struct Sample {
	pub input: PathBuf,
	pub output: PathBuf,
	pub grids: Vec<Grid>,
}

/// Those that keep the problem's promises. In a subfolder they bear its name, or the subfolder does. If it has none
/// there, and always for the default problem, they are the folder's own.
pub fn find(folder: &Path, problem: &Problem) -> Outcome<Vec<Sample>> {
	let own = entries(folder).map_err(|error| format!("{}: {error}", folder.display()))?;
	let below = own.iter().flat_map(|folder| entries(folder).unwrap_or_default());
	let named: Vec<PathBuf> = below.filter(|path| bears_name(path, problem.name)).collect();
	let paths = if named.is_empty() || problem.name == PROBLEMS[0].name { own } else { named };
	let mut samples = Vec::new();
	for (output, input) in paths.into_iter().filter_map(|input| Some((output_of(&input)?, input))) {
		let grids = text::read_file(&input)?;
		if grids.iter().all(|grid| broken_promise(problem.promise, grid).is_none()) {
			samples.push(Sample { input, output, grids });
		}
	}
	Ok(samples)
}

fn entries(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
	let mut paths: Vec<PathBuf> = fs::read_dir(folder)?.flatten().map(|entry| entry.path()).collect();
	paths.sort();
	Ok(paths)
}

fn bears_name(path: &Path, name: &str) -> bool {
	let stem = path.file_stem().unwrap_or_default().to_string_lossy();
	stem == name || stem.starts_with(&format!("{name}-")) || path.with_file_name("").ends_with(name)
}

/// `NAME.out` for `NAME.in`, or as in the assignment `res_NAME.txt` for `sudoku_NAME.txt`. Other files are no input.
fn output_of(input: &Path) -> Option<PathBuf> {
	match input.file_name()?.to_str()?.strip_prefix("sudoku_") {
		_ if input.extension()? == "in" => Some(input.with_extension("out")),
		Some(name) if input.with_file_name("").ends_with("homework") => {
			Some(input.with_file_name(format!("res_{name}")))
		}
		_ => None,
	}
}
