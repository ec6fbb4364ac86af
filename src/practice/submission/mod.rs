//! The file to submit to a problem.
//!
//! It is always a solver that exists already, with the problem's words chosen or with a *front*
//! added. A front is the few lines that read and answer as the problem wants.

mod in_c;
mod in_rust;

use crate::input::Outcome;
use crate::problems::sites::Language;
use crate::problems::{Call, Problem};

/// The whole source. Only where the problem's limit needs it are its comment lines left out.
pub fn source(problem: &Problem, language: Language) -> Outcome<String> {
	let (opening, body) = match language {
		Language::Rust if usual_language(problem) != Language::Rust => {
			return Err(format!("{} takes no Rust; use C, with EXT=c", problem.site.name));
		}
		Language::Rust => (String::new(), in_rust::source(problem)),
		Language::C if problem.call == Call::Method => {
			return Err(format!("{} wants a class; use C++, with EXT=cpp", problem.name));
		}
		Language::C | Language::Cpp => (in_c::opening(problem), in_c::body(problem)),
	};
	let whole = format!("{opening}{body}");
	Ok(if fits(&whole, problem) { whole } else { opening + &without_comment_lines(&body) })
}

/// The single files in Rust solve 9x9 and 16x16 grids.
pub fn usual_language(problem: &Problem) -> Language {
	match problem.sides {
		[9] | [16] => Language::Rust,
		_ => Language::C,
	}
}

/// What the user should know if the problem's site lacks the language.
pub fn advice(problem: &Problem, language: Language) -> Option<String> {
	let site = problem.site;
	let takes = |language: Language| site.languages.contains(&language);
	if takes(language) || (language == Language::Cpp && takes(Language::C)) {
		return None;
	}
	let other = site.languages.first()?;
	let (name, extension) = (other.name(), other.extension());
	let lack = format!("{} is not known to take this {} file", site.name, language.name());
	Some(format!("{lack}; use {name}, with EXT={extension} or --ext {extension}"))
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
