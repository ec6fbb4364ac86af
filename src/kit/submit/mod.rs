//! The file to submit to a problem.
//!
//! Where `src/judge.rs` or `src/judge.c` reads the problem's input, it is that file with the
//! problem's format at its top. Otherwise it is a solver with a front that is written for it.

mod fronts;
mod solvers;
mod template;

use self::solvers::{Solver, JUDGE_IN_C, JUDGE_IN_RUST};
use self::template::Template;
use crate::problems::format::{Format, Framing, USUAL};
use crate::problems::sites::Language;
use crate::problems::{Accepts, Call, Problem, PLAIN};
use crate::puzzle::text::Layout;
use crate::puzzle::{fail, Outcome};

/// A short solver of the course.
#[derive(Clone, Copy, PartialEq)]
pub enum Step {
	Textbook,
	Singles,
	Triads,
}

impl Step {
	pub fn name(self) -> &'static str {
		match self {
			Step::Textbook => "textbook",
			Step::Singles => "singles",
			Step::Triads => "triads",
		}
	}

	pub fn named(name: &str) -> Option<Step> {
		[Step::Textbook, Step::Singles, Step::Triads]
			.into_iter()
			.find(|step| step.name().eq_ignore_ascii_case(name))
	}
}

/// The whole source. Only where the problem's limit needs it are its comment lines left out.
pub fn source(problem: &Problem, language: Language, step: Option<Step>) -> Outcome<String> {
	let is_in_c = language != Language::Rust;
	let solvers = match step {
		Some(step) => vec![Solver::of_the_course(step, problem, is_in_c)?],
		// The shorter ones are for a problem that takes only a short source.
		None => {
			let deducing = if is_in_c { Step::Singles } else { Step::Triads };
			vec![
				Solver::usual(problem, is_in_c),
				Solver::Course(deducing),
				Solver::Course(Step::Textbook),
			]
		}
	};
	for solver in solvers {
		let whole = match solver {
			Solver::Judge if is_read_by_the_judge_files(problem) => {
				with_its_format(problem, is_in_c)
			}
			_ => fronts::around(solver, problem, language),
		};
		let shorter = without_comment_lines(&whole);
		if let Some(source) = [whole, shorter].into_iter().find(|source| fits(source, problem)) {
			return Ok(source);
		}
	}
	fail(format!(
		"that source is too long for {}; SOLVER=textbook or --solver textbook fits",
		problem.title
	))
}

pub fn usual_language(problem: &Problem, step: Option<Step>) -> Language {
	match step {
		Some(Step::Singles) => Language::C,
		Some(Step::Triads) => Language::Rust,
		_ => problem.site.languages[0],
	}
}

/// What the user should know if the problem's site lacks the language.
pub fn advice(problem: &Problem, language: Language) -> Option<String> {
	let (site, other) = (problem.site, problem.site.languages[0]);
	let (name, extension) = (other.name(), other.extension());
	let lack = format!("{} is not known to take this {} file", site.name, language.name());
	(!site.languages.contains(&language))
		.then(|| format!("{lack}; use {name}, with EXT={extension} or --ext {extension}"))
}

fn is_read_by_the_judge_files(problem: &Problem) -> bool {
	let Format { input, output, alphabet, blank, last_line, .. } = problem.format;
	let is_known = |text: &str, known: &str| ["", known].contains(&text.trim());
	problem.call == Call::Streams
		&& problem.accepts != Accepts::BestScore
		&& alphabet.is_numbers()
		&& "0.?_".contains(blank)
		&& matches!((input.layout, output.layout), (Layout::Plain(_), Layout::Plain(_)))
		&& is_known(input.heading, "Grid {number:02}")
		&& is_known(input.after, "")
		&& is_known(input.between, "---")
		&& is_known(last_line, "end")
		&& !output.heading.contains("{number:02}")
}

fn with_its_format(problem: &Problem, is_in_c: bool) -> String {
	let program = if is_in_c { JUDGE_IN_C } else { JUDGE_IN_RUST };
	if problem.name == PLAIN.name {
		return program.into();
	}
	let field = |(name, text): (&str, &str)| match Template::literal(text, is_in_c) {
		literal if is_in_c => {
			format!("static const char *const {} = {literal};", name.to_uppercase())
		}
		literal => format!("\t{name}: {literal},"),
	};
	let (usual, own) = (fields_of(&USUAL).map(field), fields_of(&problem.format).map(field));
	// The first paragraph tells of the usual problem.
	let (_, rest) =
		program.split_once(if is_in_c { "\n\n" } else { "\n//!\n" }).unwrap_or_default();
	let title = fronts::title(problem);
	let mut source =
		if is_in_c { format!("/* {title} */\n\n") } else { format!("//! {title}\n//!\n") };
	for line in rest.lines() {
		source += usual.iter().position(|field| field == line).map_or(line, |index| &own[index]);
		source += "\n";
	}
	source
}

/// What the two files have at their top.
fn fields_of(format: &Format) -> [(&'static str, &'static str); 7] {
	let layout = match format.output.layout {
		_ if format.answers_in_kind => "as read",
		Layout::SPACED => "spaced",
		Layout::PACKED => "packed",
		_ => "line",
	};
	[
		("grids", if format.framing == Framing::One { "one" } else { "all" }),
		("layout", layout),
		("heading", format.output.heading),
		("after", format.output.after),
		("between", if format.answers_in_kind { "" } else { format.output.between }),
		("none", format.none),
		("several", format.several),
	]
}

/// A browser sends each line break of a pasted source as two bytes.
fn fits(source: &str, problem: &Problem) -> bool {
	let bytes: usize = source.lines().map(|line| line.len() + 2).sum();
	bytes <= problem.source_bytes.unwrap_or(usize::MAX)
}

/// Leaves out the lines that hold only a comment, of either language. All code stays as it is.
fn without_comment_lines(source: &str) -> String {
	let mut code = String::new();
	let mut is_in_a_block = false;
	for line in source.lines() {
		is_in_a_block |= line.trim_start().starts_with("/*");
		if is_in_a_block {
			is_in_a_block = !line.ends_with("*/");
		} else if !line.trim_start().starts_with("//") {
			code += line;
			code += "\n";
		}
	}
	code.trim_start().into()
}
