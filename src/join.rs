//! `make join`: prints src/main.rs, which is the sources of the `sudoku` command, word for word.
//! It is built alone by `rustc`, and is run in the project's folder.

use std::path::Path;
use std::{fs, io};

const HEAD: &str = "\
//! The whole `sudoku` command in one file. Build it with `rustc -O main.rs` (Rust 1.63 or later).
//! It is too large for most judges. The file to read and to submit is `src/judge.rs`.
//! `make join` generates this file from the sources beside it, so do not edit it.

// The sources also hold a few things that only `src/judge.rs` or the practice tools use.
#![allow(dead_code)]

fn main() {
	command::main();
}
";

const MODULES: [&str; 7] = ["judge", "sixteen", "problems", "input", "bands", "sizes", "command"];

fn main() -> io::Result<()> {
	let declarations: String = MODULES.iter().map(|name| format!("\nmod {name};\n")).collect();
	print!("{HEAD}{}", joined(&declarations, Path::new("src"))?);
	Ok(())
}

/// The text, with each `mod name;` replaced by the module's file in that folder.
fn joined(text: &str, folder: &Path) -> io::Result<String> {
	let mut whole = String::new();
	for line in text.lines() {
		let declaration = line.strip_suffix(';').unwrap_or_default();
		match declaration.trim_start_matches("pub ").strip_prefix("mod ") {
			Some(name) => {
				let subfolder = folder.join(name);
				let source = fs::read_to_string(subfolder.with_extension("rs"))
					.or_else(|_| fs::read_to_string(subfolder.join("mod.rs")))?;
				whole += &format!("{declaration} {{\n{}}}\n", joined(&source, &subfolder)?);
			}
			None => whole += &format!("{line}\n"),
		}
	}
	Ok(whole)
}
