//! Builds the programs of a race as a judge builds them.

use crate::settings;
use std::process::Command;
use sudoku::kit::scratch::Scratch;
use sudoku::puzzle::{fail, Outcome};

/// A name, and its source.
pub type Source = (&'static str, &'static str);

pub const JUDGE: Source = ("judge", include_str!("../../src/judge.rs"));
/// It is the only one that has modules in other files.
pub const COMMAND: Source = ("sudoku", include_str!("../../src/main.rs"));
pub const TEXTBOOK: Source = ("textbook", include_str!("../../samples/solutions/textbook.rs"));
pub const TRIADS: Source = ("triads", include_str!("../../samples/solutions/triads.rs"));
pub const SIXTEEN: Source = ("sixteen", include_str!("../../src/sixteen.rs"));
pub const DANCING_LINKS: Source = ("dancing_links", include_str!("../solvers/dancing_links.rs"));
pub const FEWEST: Source = ("fewest_candidates", include_str!("../solvers/fewest_candidates.rs"));
pub const EMPTY: Source = ("empty", "fn main() {}");

pub const SINGLES: &str = include_str!("../../samples/solutions/singles.c");

const AVX2_SWITCH: &str = r#"is_x86_feature_detected!("avx2")"#;

/// Returns the program's path.
pub fn build(folder: &Scratch, (name, source): (&str, &str)) -> Outcome<String> {
	let (compiler, program) = (compiler(), folder.join(name));
	if !program.exists() {
		let is_plain =
			settings::text("PLAIN").is_some() && [JUDGE.0, COMMAND.0, SIXTEEN.0].contains(&name);
		if is_plain && !source.contains(AVX2_SWITCH) {
			return fail(format!("PLAIN=1 is only for the single files, and not for {name}"));
		}
		let source = if is_plain { source.replace(AVX2_SWITCH, "false") } else { source.into() };
		let is_in_place = name == COMMAND.0;
		let source = if is_in_place {
			"src/main.rs".into()
		} else {
			folder.write(&format!("{name}.rs"), source)?
		};
		let status = Command::new(&compiler).arg("-O").arg(source).arg("-o").arg(&program).status();
		if !status.map_err(|error| format!("{compiler}: {error}"))?.success() {
			return fail(format!("{compiler} could not build {name}"));
		}
	}
	Ok(program.display().to_string())
}

pub fn compiler() -> String {
	settings::text("JUDGE_RUSTC").unwrap_or_else(|| "rustc".into())
}
