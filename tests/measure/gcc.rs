//! Builds C as a judge builds it.

use std::process::Command;
use sudoku::kit::scratch::Scratch;
use sudoku::kit::submit;
use sudoku::problems::{self, sites::Language};
use sudoku::puzzle::{fail, Outcome};

/// The C submission to a problem.
pub fn submission(problem: &str) -> Outcome<String> {
	submit::source(problems::named(problem).ok_or("an unknown problem")?, Language::C, None)
}

/// Returns the program's path.
pub fn build(folder: &Scratch, name: &str, source: &str) -> Outcome<String> {
	let program = folder.join(&format!("{name}.program"));
	if !program.exists() {
		let path = folder.write(&format!("{name}.c"), source)?;
		let status = Command::new("gcc").arg("-O2").arg(path).arg("-o").arg(&program).status();
		if !status.map_err(|error| format!("gcc: {error}"))?.success() {
			return fail(format!("gcc could not build {name}"));
		}
	}
	Ok(program.display().to_string())
}
