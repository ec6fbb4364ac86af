//! What `make problems` prints: a table of all the problems, or one problem in full.

use crate::problems::format::{Format, Framing, Text};
use crate::problems::promise::Ease;
use crate::problems::{Accepts, Call, Known, Problem, PROBLEMS};
use crate::puzzle::text::Layout;
use std::io::{stderr, Write};

/// A heading, and what a problem shows under it.
type Column = (&'static str, fn(&Problem) -> String);

const COLUMNS: [Column; 6] = [
	("name", |problem| problem.name.into()),
	("input", |problem| format!("{}, {}", framing(problem), size_or_layout(&problem.format))),
	("answer", |problem| task(problem.accepts).into()),
	("time", |problem| time(problem, "?")),
	("memory", |problem| memory(problem, "?")),
	("languages", languages),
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
	lines.push(
		"A limit with a ? is a guess. JUDGE=name or --judge NAME shows one problem in full.".into(),
	);
	lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
}

pub fn in_full(problem: &Problem) -> String {
	let source =
		problem.source_bytes.map_or(String::new(), |bytes| format!(", {bytes} bytes of source"));
	let (time, memory) = (time(problem, " (a guess)"), memory(problem, " (a guess)"));
	let judging = [
		format!("limits:    {time}, {memory}{source}; {}", problem.site.strictness.rule()),
		format!("languages: {}", languages(problem)),
	];
	format!(
		"{}: {}\n{}\n{}",
		problem.name,
		problem.title,
		format_and_promises(problem),
		judging.join("\n")
	)
}

/// It goes to standard error, if the problem is a folder of samples.
pub fn tell_what_was_learnt(problem: &Problem) {
	if problem.is_learnt() {
		let _ =
			writeln!(stderr(), "learnt from {}:\n{}", problem.name, format_and_promises(problem));
	}
}

fn format_and_promises(problem: &Problem) -> String {
	let format = &problem.format;
	let (size, sizes) = (format.sizes[0], sizes(format));
	let mut input =
		vec![framing(problem).into(), format!("{sizes} grids in {}", layout(format.input.layout))];
	input.push(format!("{}, with {:?} for a blank", format.alphabet.range(size), format.blank));
	input.extend(around(format.input));
	input.extend(quoted("last", format.last_line));
	let mut output = vec![task(problem.accepts).to_string()];
	match problem.accepts {
		Accepts::Validity => output.extend(
			quoted("valid", format.valid).into_iter().chain(quoted("invalid", format.invalid)),
		),
		Accepts::BestScore => output.push("-1 for no solution".into()),
		_ => output.push(layout(format.output.layout).into()),
	}
	output.extend(around(format.output));
	if problem.promise.none
		&& matches!(problem.accepts, Accepts::Any | Accepts::First | Accepts::Word)
	{
		output.extend(quoted("no solution", format.none));
	}
	output.extend(quoted("several solutions", format.several));
	format!(
		"input:     {}\noutput:    {}\ngrids:     {}",
		input.join("; "),
		output.join("; "),
		grids(problem).join("; ")
	)
}

fn quoted(name: &str, text: &str) -> Option<String> {
	let line = text.strip_suffix('\n').filter(|line| !line.contains('\n'));
	match line {
		_ if text.is_empty() => None,
		Some("") => Some(format!("{name}: an empty line")),
		line => Some(format!("{name}: \"{}\"", line.unwrap_or(text).replace('\n', "\\n"))),
	}
}

fn around(text: Text) -> impl Iterator<Item = String> {
	[("before each", text.heading), ("after each", text.after), ("between two", text.between)]
		.into_iter()
		.filter_map(|(name, text)| quoted(name, text))
}

fn grids(problem: &Problem) -> Vec<String> {
	let promise = problem.promise;
	let kinds = [
		(promise.several, "several solutions"),
		(promise.none, "no solution"),
		(promise.clashes, "clues that clash"),
		(promise.strays, "numbers that are too large"),
	];
	let allowed: Vec<&str> =
		kinds.iter().filter(|(is_allowed, _)| *is_allowed).map(|&(_, kind)| kind).collect();
	let mut facts = vec![match allowed[..] {
		[] => "each has exactly one solution".into(),
		_ => format!("one may have {}", allowed.join(", or ")),
	}];
	let ease = match promise.ease {
		Ease::Unpromised => None,
		Ease::LastCells => Some("filling the last cells of units solves it"),
		Ease::FiveBlanks => Some("it has five blanks"),
		Ease::NoGuess => Some("it needs no guess"),
		Ease::PlainSearch => Some("a plain DFS is enough"),
		Ease::ManyClues => Some("it has 24 clues or more"),
		Ease::Full => Some("it has no blank"),
	};
	facts.extend(ease.map(String::from));
	if let (fewest @ 1.., most) = promise.grids {
		facts.push(format!("T is from {fewest} to {most}"));
	}
	if problem.is_learnt() {
		facts.push("a kind that no sample shows is taken not to occur".into());
	}
	facts
}

fn framing(problem: &Problem) -> &'static str {
	match (problem.call, problem.format.framing) {
		(Call::Method, _) => "a method",
		(Call::Files, _) => "one file",
		(_, Framing::AfterTotal) => "T",
		(_, Framing::ToTheEnd) => "no T",
		(_, Framing::One) => "one grid",
	}
}

fn sizes(format: &Format) -> String {
	format.sizes.iter().map(ToString::to_string).collect::<Vec<_>>().join(" or ")
}

fn size_or_layout(format: &Format) -> String {
	match format.sizes {
		[size] if size.side() == 9 => layout(format.input.layout).into(),
		_ => sizes(format),
	}
}

fn layout(layout: Layout) -> &'static str {
	match layout {
		Layout::SPACED => "spaced rows",
		Layout::PACKED => "packed rows",
		Layout::ONE_LINE => "one line",
		_ => "a layout of their own",
	}
}

fn task(accepts: Accepts) -> &'static str {
	match accepts {
		Accepts::Any => "a solution",
		Accepts::First => "the first solution",
		Accepts::Word => "the only solution",
		Accepts::All => "all solutions",
		Accepts::BestScore => "the best score",
		Accepts::Validity => "validity",
	}
}

fn time(problem: &Problem, doubt: &str) -> String {
	let doubt = if problem.known_limits == Known::Neither { doubt } else { "" };
	format!("{} s{doubt}", problem.milliseconds as f64 / 1000.0)
}

fn memory(problem: &Problem, doubt: &str) -> String {
	let doubt = if problem.known_limits == Known::Both { "" } else { doubt };
	format!("{} MB{doubt}", problem.megabytes)
}

fn languages(problem: &Problem) -> String {
	problem.site.languages.iter().map(|language| language.name()).collect::<Vec<_>>().join(", ")
}
