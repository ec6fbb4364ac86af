//! Builds C as a judge builds it.

use std::process::Command;
use sudoku::input::Outcome;
use sudoku::practice::scratch::Scratch;
use sudoku::practice::submission;
use sudoku::problems::{self, sites::Language};

/// The C submission to a problem.
pub fn submission(problem: &str) -> Outcome<String> {
	submission::source(problems::named(problem).ok_or("an unknown problem")?, Language::C)
}

/// Returns the program's path.
pub fn build(folder: &Scratch, name: &str, source: &str) -> Outcome<String> {
	let program = folder.join(&format!("{name}.program"));
	if !program.exists() {
		let path = folder.write(&format!("{name}.c"), source).map_err(|error| error.to_string())?;
		let status = Command::new("gcc").arg("-O2").arg(path).arg("-o").arg(&program).status();
		if !status.map_err(|error| format!("gcc: {error}"))?.success() {
			return Err(format!("gcc could not build {name}"));
		}
	}
	Ok(program.display().to_string())
}
