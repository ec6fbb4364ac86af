//! Makes a problem of a folder of samples.
//!
//! It tries many formats, and takes only one that gives every sample's bytes. `input` finds the
//! grids and what stands around them. `output` then explains the answers to those grids.

mod input;
mod output;

use super::format::{fill_in, Format, Framing};
use super::promise::{Ease, Promise, ANYTHING, UNIQUE};
use super::{samples, sites, Accepts, Known, Problem, PLAIN};
use crate::puzzle::text::{Gaps, Layout};
use crate::puzzle::{fail, rules, solver, Error, Outcome, Puzzle, Size};
use std::ops::Range;
use std::path::{Path, PathBuf};

/// What the user has told, as no sample shows it. Each text is empty or ends with a line break.
#[derive(Default)]
pub struct Told {
	pub between: Option<&'static str>,
	pub valid: Option<&'static str>,
	pub invalid: Option<&'static str>,
	pub none: Option<&'static str>,
	pub several: Option<&'static str>,
	/// The flags that tell this again.
	pub flags: Vec<String>,
}

/// A file of a sample. No line ends with white space, and each ends with LF.
struct Page {
	path: PathBuf,
	text: String,
}

/// The first place that a format does not explain: the index of a page, and a byte of its text.
type Misfit = (usize, usize);

/// A problem is learnt once, and lives as long as the program.
pub fn lasting(text: &str) -> &'static str {
	Box::leak(text.into())
}

/// The text where no line ends with white space, and each ends with LF.
pub fn with_tidy_lines(text: &str) -> String {
	text.lines().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

pub fn learn(folder: &str, told: Told) -> Outcome<Problem> {
	let (mut inputs, mut outputs) = (Vec::new(), Vec::new());
	for sample in samples::of_folder(Path::new(folder))? {
		inputs.push(Page::read(sample.input)?);
		outputs.push(Page::read(sample.answer)?);
	}
	let (format, puzzles) = input::learn(&inputs)
		.map_err(|misfit| unexplained(&inputs, misfit, "it is no part of a plain Sudoku input"))?;
	let shown = output::learn(&outputs, &puzzles, format.alphabet, &told);
	let shown = shown.map_err(|misfit| {
		unexplained(
			&outputs,
			misfit,
			"the answers are neither the first solutions of the grids, nor their validity",
		)
	})?;
	let format =
		shown.complete(format, &told).map_err(|error| Error::of_file(folder.as_ref(), error))?;
	let puzzles = puzzles.concat();
	let promise = promise_of(&format, &puzzles, &told);
	let accepts = match format {
		_ if !format.valid.is_empty() => Accepts::Validity,
		_ if !format.several.is_empty() => Accepts::Word,
		_ if promise.several && puzzles.iter().all(|puzzle| puzzle.size().side() <= 9) => {
			Accepts::First
		}
		_ => Accepts::Any,
	};
	Ok(Problem {
		name: lasting(folder),
		title: title_of(folder),
		site: &sites::OF_A_FOLDER,
		format,
		promise,
		accepts,
		known_limits: Known::Neither,
		takes_plain_search: accepts != Accepts::Validity
			&& format.sizes.iter().all(|size| size.side() == 9),
		told: Box::leak(told.flags.into()),
		..PLAIN
	})
}

/// The folder's own name. It goes into a path and a comment, so it gets only plain signs.
fn title_of(folder: &str) -> &'static str {
	let path = Path::new(folder).canonicalize().unwrap_or_default();
	let name = path.file_name().map_or("problem".into(), |name| name.to_string_lossy());
	lasting(&name.replace(|sign: char| !sign.is_alphanumeric() && !"._".contains(sign), "-"))
}

/// A kind of grid that no sample shows is taken not to occur.
fn promise_of(format: &Format, puzzles: &[Puzzle], told: &Told) -> Promise {
	if !format.valid.is_empty() {
		let strays = puzzles.iter().any(|puzzle| rules::stray(puzzle).is_some());
		let are_full = puzzles.iter().all(|puzzle| puzzle.blanks() == 0);
		let full = Promise { clashes: true, ease: Ease::Full, ..UNIQUE };
		return Promise { strays, ..if are_full { full } else { ANYTHING } };
	}
	let counts: Vec<u64> = puzzles.iter().map(|puzzle| solver::count(puzzle, 2)).collect();
	Promise {
		several: counts.contains(&2) || told.several.is_some(),
		none: counts.contains(&0) || told.none.is_some(),
		clashes: puzzles.iter().any(|puzzle| rules::clash(puzzle).is_some()),
		..UNIQUE
	}
}

fn unexplained(pages: &[Page], (page, offset): Misfit, cause: &str) -> Error {
	let Page { path, text } = &pages[page];
	let index = text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
	let line = text
		.lines()
		.nth(index)
		.map_or("the end of the file".into(), |line| format!("{:?}", format!("{line:.60}")));
	Error::of_file(path, format!("line {}: no format explains {line}; {cause}", index + 1))
}

impl Page {
	fn read(path: PathBuf) -> Outcome<Page> {
		let text = match String::from_utf8(samples::read(&path)?) {
			Ok(text) => text.replace("\r\n", "\n").replace('\r', "\n"),
			Err(_) => {
				return fail(format!("{}: it is not UTF-8; save it as UTF-8", path.display()))
			}
		};
		let text = text.trim_start_matches('\u{FEFF}').trim_end_matches('\x1a');
		Ok(Page { path, text: with_tidy_lines(text) })
	}
}

/// The layout of a grid whose cells stand at these places of a text.
fn layout_of(text: &str, cells: &[Range<usize>], size: Size) -> Layout {
	let before = |cell: usize| {
		cells.get(cell).map_or("", |own| lasting(&text[cells[cell - 1].end..own.start]))
	};
	let end = cells[cells.len() - 1].end;
	let gaps = Gaps {
		cells: before(1),
		boxes: before(size.box_columns()),
		rows: before(size.side()),
		bands: before(size.side() * size.box_rows()),
		end: lasting(first_lines(&text[end..], 1)),
	};
	let plain = [Layout::SPACED, Layout::PACKED, Layout::ONE_LINE];
	plain.iter().copied().find(|layout| layout.gaps() == gaps).unwrap_or(Layout::Drawn(gaps))
}

fn first_lines(text: &str, count: usize) -> &str {
	&text[..text.split_inclusive('\n').take(count).map(str::len).sum()]
}

/// The headings that give this text for the first case. Those with a number come first.
fn headings_for(text: &str, size: Size) -> Vec<String> {
	let mut headings = Vec::new();
	for name in ["{number:02}", "{number}"] {
		let number = fill_in(name, 1, size);
		for (place, _) in text.rmatch_indices(&number) {
			let (before, after) = (&text[..place], &text[place + number.len()..]);
			if !before.ends_with(char::is_numeric) && !after.starts_with(char::is_numeric) {
				headings.push([before, name, after].concat());
			}
		}
	}
	headings.push(text.into());
	headings
}

/// The bytes that two texts have in common at their start.
fn common_start(first: &str, second: &str) -> usize {
	first.bytes().zip(second.bytes()).take_while(|(own, other)| own == other).count()
}

impl output::Shown {
	/// Adds what the user has told. If the format then lacks something, the error asks for that.
	fn complete(self, mut format: Format, told: &Told) -> Outcome<Format> {
		let ask = |what: &str, flag: &str, example: &str| {
			let variable = flag.to_uppercase();
			fail(format!(
				"no sample shows {what}; add one that does, or give --{flag} or \
				{variable}= with {example}"
			))
		};
		if format.framing == Framing::One
			&& (told.between.is_some() || self.text.heading.contains("{number"))
		{
			format.framing = Framing::ToTheEnd;
		}
		let between = match self.between {
			Some(between) => between,
			None if format.framing == Framing::One => "",
			None => {
				return ask(
					"what stands between two answers",
					"between",
					r"'' for nothing, or '\n' for an empty line",
				)
			}
		};
		if self.is_of_validity {
			format.valid = match self.valid {
				Some(words) => words,
				None => return ask("the answer to a valid grid", "yes", "its words"),
			};
			format.invalid = match self.invalid {
				Some(words) => words,
				None => return ask("the answer to an invalid grid", "no", "its words"),
			};
		}
		format.output = super::format::Text { between, ..self.text };
		format.none = self.none.unwrap_or(format.none);
		format.several = self.several.unwrap_or_default();
		Ok(format)
	}
}
