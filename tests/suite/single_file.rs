//! `src/main.rs` is the command's sources, word for word.

use std::fs;
use std::path::{Path, PathBuf};

fn sources_in(path: &Path) -> Vec<PathBuf> {
	match fs::read_dir(path) {
		Ok(entries) => entries.flat_map(|entry| sources_in(&entry.unwrap().path())).collect(),
		Err(_) => vec![path.into()],
	}
}

#[test]
fn it_holds_every_line_of_its_sources_in_order() {
	let joined = include_str!("../../src/main.rs");
	let parts = [
		"src/judge.rs",
		"src/sixteen.rs",
		"src/problems",
		"src/input",
		"src/bands",
		"src/sizes",
		"src/command",
	];
	let sources: Vec<PathBuf> = parts.iter().flat_map(|part| sources_in(part.as_ref())).collect();
	assert!(sources.len() > 20);
	for source in sources {
		let mut rest = joined.lines();
		for line in fs::read_to_string(&source).unwrap().lines() {
			let is_a_declaration = line.starts_with("mod ") || line.starts_with("pub mod ");
			let due = if is_a_declaration { line.replace(';', " {") } else { line.into() };
			assert!(rest.any(|other| other == due), "{line:?} of {source:?} is missing");
		}
	}
}
