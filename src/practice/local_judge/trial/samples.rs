//! Finds a problem's samples in a folder.

use super::suite::Test;
use crate::input::Outcome;
use crate::practice::generator::reach;
use crate::practice::{promises, text};
use crate::problems::{Problem, PLAIN};
use std::fs;
use std::path::{Path, PathBuf};

pub struct Sample {
	pub input: PathBuf,
	pub output: PathBuf,
	pub grids: Vec<Vec<u8>>,
}

impl Sample {
	/// A test of the input as it is stored.
	pub fn test(&self, problem: &Problem) -> Outcome<Test> {
		Ok(Test {
			name: file_name(&self.input),
			input: read(&self.input)?,
			grids: self.grids.clone(),
			is_a_challenge: self.is_a_challenge(problem),
		})
	}

	pub fn is_a_challenge(&self, problem: &Problem) -> bool {
		let grids = || self.grids.iter().map(|grid| text::nine(grid)).collect::<Vec<_>>();
		problem.takes_plain_search && !reach::is_a_sample_within_reach(&grids())
	}

	pub fn answer(&self) -> Outcome<Vec<u8>> {
		read(&self.output)
	}
}

/// The samples that keep the problem's promises.
///
/// They are the files in a subfolder that bear the problem's name, or whose subfolder does. If
/// there are none, and always for `plain`, they are the files of the folder itself.
pub fn find(folder: &Path, problem: &Problem) -> Outcome<Vec<Sample>> {
	let own = entries(folder).map_err(|error| text::about(folder, error))?;
	let in_subfolders = own.iter().flat_map(|subfolder| entries(subfolder).unwrap_or_default());
	let named: Vec<PathBuf> = in_subfolders.filter(|path| bears_name(path, problem.name)).collect();
	let paths = if named.is_empty() || problem.name == PLAIN.name { own } else { named };
	let mut samples = Vec::new();
	for input in paths {
		if let Some(output) = output_of(&input) {
			let grids = text::read_file(&input, problem)?;
			if promises::check_input(problem.promise, &grids).is_ok() {
				samples.push(Sample { input, output, grids });
			}
		}
	}
	Ok(samples)
}

pub fn file_name(path: &Path) -> String {
	path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn read(path: &Path) -> Outcome<Vec<u8>> {
	fs::read(path).map_err(|error| text::about(path, error))
}

fn entries(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
	let mut paths: Vec<PathBuf> =
		fs::read_dir(folder)?.flatten().map(|entry| entry.path()).collect();
	paths.sort();
	Ok(paths)
}

fn bears_name(path: &Path, name: &str) -> bool {
	let stem = path.file_stem().unwrap_or_default().to_string_lossy();
	stem == name || stem.starts_with(&format!("{name}-")) || is_in_a_folder_named(path, name)
}

fn is_in_a_folder_named(path: &Path, name: &str) -> bool {
	path.with_file_name("").ends_with(name)
}

/// `NAME.in` has `NAME.out`. In the assignment's folder, `sudoku_NAME.txt` has `res_NAME.txt`.
/// Any other file is no input.
fn output_of(input: &Path) -> Option<PathBuf> {
	if input.extension()? == "in" {
		return Some(input.with_extension("out"));
	}
	let name = input.file_name()?.to_str()?.strip_prefix("sudoku_")?;
	is_in_a_folder_named(input, "homework").then(|| input.with_file_name(format!("res_{name}")))
}
