//! The table that `make problems` prints.

use crate::judge::grid::Shape;
use crate::problems::layout::Framing;
use crate::problems::promise::Ease;
use crate::problems::sites::Strictness;
use crate::problems::{Accepts, Call, Known, Problem, PROBLEMS};

/// A heading, and what a problem shows under it.
type Column = (&'static str, fn(&Problem) -> String);

const COLUMNS: [Column; 11] = [
	("name", |problem| problem.name.into()),
	("input", input),
	("grids", kinds_of_grid),
	("of several", answer_to_several),
	("time", time),
	("memory", memory),
	("words", words),
	("white space", white_space),
	("languages", languages),
	("source", |problem| problem.source_bytes.map_or("-".into(), |bytes| format!("{bytes} bytes"))),
	("promise", promise),
];

pub fn table() -> String {
	let mut lines = vec![String::new(); 1 + PROBLEMS.len()];
	for (heading, field_of) in COLUMNS {
		let mut fields = vec![heading.to_string()];
		fields.extend(PROBLEMS.iter().map(field_of));
		let width = fields.iter().map(String::len).max().unwrap_or(0);
		for (line, field) in lines.iter_mut().zip(fields) {
			*line += &format!("{field:width$}  ");
		}
	}
	lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
}

fn input(problem: &Problem) -> String {
	let blank = char::from(problem.layout.blank);
	let framing = match (problem.call, problem.layout.framing) {
		(Call::Method, _) => return format!("a method, {blank}"),
		(Call::Files, _) => "one file",
		(_, Framing::AfterTotal) => "T",
		(_, Framing::ToTheEnd) => "no T",
		(_, Framing::One) => "one grid",
	};
	let shape = match problem.layout.shape {
		Shape::Spaced => "spaced",
		Shape::Packed => "packed",
		Shape::OneLine => "lines",
	};
	let sizes: Vec<String> = problem.sides.iter().map(|side| format!("{side}x{side}")).collect();
	let shape = if problem.is_nine() { shape.into() } else { sizes.join(" ") };
	format!("{framing}, {shape}, {blank}")
}

fn kinds_of_grid(problem: &Problem) -> String {
	let promise = problem.promise;
	let mut kinds = String::from("unique");
	for (is_allowed, kind) in
		[(promise.several, ", several"), (promise.none, ", none"), (promise.clashes, ", clash")]
	{
		if is_allowed {
			kinds += kind;
		}
	}
	kinds
}

fn answer_to_several(problem: &Problem) -> String {
	let answer = match problem.accepts {
		Accepts::Any => "any",
		Accepts::First => "the first",
		Accepts::Word => "the word",
		Accepts::All => "all",
		Accepts::BestScore => "best score",
		Accepts::Validity { .. } => "validity",
	};
	answer.into()
}

fn time(problem: &Problem) -> String {
	let doubt = if problem.known_limits == Known::Neither { " (a guess)" } else { "" };
	format!("{} s{doubt}", problem.milliseconds as f64 / 1000.0)
}

fn memory(problem: &Problem) -> String {
	let doubt = if problem.known_limits == Known::Both { "" } else { " (a guess)" };
	format!("{} MB{doubt}", problem.megabytes)
}

fn words(problem: &Problem) -> String {
	let wording = problem.wording;
	let heading = &wording.heading.replace("{number}", "1").replace("{title}", "Grid 01");
	let none = match problem.accepts {
		Accepts::BestScore => "-1",
		Accepts::All => "",
		Accepts::Validity { yes, no } => return format!("{yes} / {no}"),
		_ if problem.promise.none => wording.none,
		_ => "",
	};
	let phrases =
		[heading, wording.between.unwrap_or_default(), none, wording.several].map(str::trim);
	phrases.into_iter().filter(|phrase| !phrase.is_empty()).collect::<Vec<_>>().join(" / ")
}

fn white_space(problem: &Problem) -> String {
	let rule = match problem.site.strictness {
		Strictness::Exact => "exact",
		Strictness::Loose => "loose",
		Strictness::Words => "any",
	};
	rule.into()
}

fn languages(problem: &Problem) -> String {
	problem.site.languages.iter().map(|language| language.name()).collect::<Vec<_>>().join(", ")
}

fn promise(problem: &Problem) -> String {
	let ease = match (problem.promise.ease, problem.promise.grids) {
		(Ease::Unpromised, (0, _)) => "",
		(Ease::Unpromised, (fewest, most)) => return format!("T from {fewest} to {most}"),
		(Ease::LastCells, _) => "last cells of units",
		(Ease::FiveBlanks, _) => "five blanks",
		(Ease::NoGuess, _) => "no guess",
		(Ease::PlainSearch, _) => "a plain DFS is enough",
		(Ease::ManyClues, _) => "24 clues or more",
		(Ease::Full, _) => "no blank",
	};
	ease.into()
}
