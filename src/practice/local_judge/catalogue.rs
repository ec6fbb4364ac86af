//! The problems as a contestant sees them: their table, and the file to submit to each.

use crate::command::problems::{Accepts, Call, Framing, Problem, PROBLEMS};
use crate::judge::grid::{Case, Shape};

/// `src/judge.rs` with the problem's words chosen, or for the assignment the whole command.
pub fn submission(problem: &Problem) -> String {
	let choice = |name: &str| format!("const JUDGE: &str = {name:?};");
	match problem.call {
		Call::Files => include_str!("../../main.rs").into(),
		Call::Streams => include_str!("../../judge.rs").replace(&choice("plain"), &choice(problem.words.name)),
	}
}

pub fn table() -> String {
	let heading = ["name", "input", "grids", "of several", "time", "memory", "words"].map(String::from);
	let rows: Vec<[String; 7]> = [heading].into_iter().chain(PROBLEMS.iter().map(row)).collect();
	let width = |column: usize| rows.iter().map(|row| row[column].len()).max().unwrap_or(0);
	let line = |row: &[String; 7]| (0..7).map(|i| format!("{:1$}", row[i], width(i))).collect::<Vec<_>>().join("  ");
	rows.iter().map(|row| line(row).trim_end().to_string()).collect::<Vec<_>>().join("\n")
}

fn row(problem: &Problem) -> [String; 7] {
	let Problem { name, layout, promise, words, .. } = problem;
	let grids = match layout.framing {
		Framing::AfterTotal => "T",
		Framing::ToTheEnd => "no T",
		Framing::One if problem.call == Call::Files => "one file",
		Framing::One => "one grid",
	};
	let shape = match layout.shape {
		Shape::Spaced => "spaced",
		Shape::Packed => "packed",
		Shape::OneLine => "lines",
	};
	let kinds = [(true, "unique"), (promise.several, "several"), (promise.none, "none"), (promise.clashes, "clash")];
	let accepts = match problem.accepts {
		Accepts::Any => "any",
		Accepts::First => "the first",
		Accepts::Word => "the word",
		Accepts::All => "all",
	};
	let none = if promise.none && problem.accepts != Accepts::All { words.none } else { "" };
	let first = Case { grid: [0; 81], number: 1, shape: layout.shape, title: layout.before(1), after_total: true };
	let heading = (words.heading)(&first);
	let phrases = [&heading, words.between.unwrap_or_default(), none, words.several].map(str::trim);
	[
		name.to_string(),
		format!("{grids}, {shape}, {}", layout.blank as char),
		kinds.iter().filter(|kind| kind.0).map(|kind| kind.1).collect::<Vec<_>>().join(", "),
		accepts.into(),
		format!("{} s", problem.milliseconds as f64 / 1000.0),
		format!("{} MB", problem.megabytes),
		phrases.into_iter().filter(|phrase| !phrase.is_empty()).collect::<Vec<_>>().join(" / "),
	]
}
