//! Learns the task and the format of the samples' outputs.
//!
//! It knows the right answers for each task. It assumes a heading, and how many lines stand after
//! an answer and between two. Then it reads the outputs: each text is learnt where it first stands,
//! and must be the same from then on.

use super::{common_start, first_lines, headings_for, lasting, layout_of, Misfit, Page, Told};
use crate::problems::format::{fill_in, Text, SPACED};
use crate::puzzle::solver::{self, Answer};
use crate::puzzle::text::{Alphabet, Layout};
use crate::puzzle::{rules, Case, Puzzle};

/// The most lines of a heading, or of what stands after an answer or between two.
const MOST_LINES: usize = 3;

/// What the samples show, and what the user has told. A text is `None` until it is known.
#[derive(Clone, Copy)]
pub(super) struct Shown {
	/// Its `between` is not used.
	pub text: Text,
	pub is_of_validity: bool,
	pub between: Option<&'static str>,
	pub valid: Option<&'static str>,
	pub invalid: Option<&'static str>,
	pub none: Option<&'static str>,
	pub several: Option<&'static str>,
	layout: Option<Layout>,
	after: Option<&'static str>,
}

/// One try at explaining the outputs.
struct Reading<'a> {
	shown: Shown,
	alphabet: Alphabet,
	lines_after: usize,
	lines_between: usize,
	/// What is left of the page that is being read.
	rest: &'a str,
}

pub(super) fn learn(
	pages: &[Page],
	puzzles: &[Vec<Puzzle>],
	alphabet: Alphabet,
	told: &Told,
) -> Result<Shown, Misfit> {
	let mut furthest = (0, 0);
	for (is_of_validity, answers) in answers_to_each_task(puzzles, told) {
		let Told { between, valid, invalid, none, several, .. } = *told;
		let known = Shown {
			text: SPACED,
			is_of_validity,
			between,
			valid,
			invalid,
			none,
			several,
			layout: None,
			after: None,
		};
		for heading in headings(&pages[0].text, &puzzles[0][0]) {
			let shown = Shown { text: Text { heading, ..SPACED }, ..known };
			for (lines_after, lines_between) in (0..=MOST_LINES)
				.flat_map(|after| (0..=MOST_LINES).map(move |between| (after, between)))
			{
				match (Reading { shown, alphabet, lines_after, lines_between, rest: "" })
					.read(pages, puzzles, &answers)
				{
					Ok(shown) => return Ok(shown),
					Err(misfit) => furthest = furthest.max(misfit),
				}
			}
		}
	}
	Err(furthest)
}

/// For each task that the grids allow: whether it is validity, and the answers for each page.
fn answers_to_each_task(
	puzzles: &[Vec<Puzzle>],
	told: &Told,
) -> impl Iterator<Item = (bool, Vec<Vec<Answer>>)> {
	let can_be_solved = |puzzle: &Puzzle| {
		puzzle.size().side() <= solver::LARGEST_SIDE && rules::stray(puzzle).is_none()
	};
	let may_be_solving =
		puzzles.iter().flatten().all(can_be_solved) && told.valid.or(told.invalid).is_none();
	let validity = |puzzles: &Vec<Puzzle>| puzzles.iter().map(Answer::of_validity).collect();
	let validity = told
		.none
		.or(told.several)
		.is_none()
		.then(|| (true, puzzles.iter().map(validity).collect()));
	let cases: Vec<Vec<Case>> =
		puzzles.iter().map(|puzzles| puzzles.iter().cloned().map(Case::new).collect()).collect();
	let must_tell_of_several = told.several.is_some();
	let ways = [false, true].iter().filter(move |&&tells_of_several| {
		may_be_solving && (tells_of_several || !must_tell_of_several)
	});
	let solving = ways.map(move |&tells| {
		(false, cases.iter().map(|cases| solver::solve_each(cases, tells)).collect())
	});
	validity.into_iter().chain(solving)
}

/// What may stand before the first answer. A heading mostly ends with its line, or with its number.
/// Of two that fit, the longer leaves less to the words, which the user may have to tell.
fn headings(text: &str, first: &Puzzle) -> Vec<&'static str> {
	let start = first_lines(text, MOST_LINES + 1);
	let is_a_cut = |&place: &usize| {
		!start[..place].ends_with(char::is_alphanumeric) && !start[place..].starts_with(' ')
	};
	let mut cuts: Vec<usize> =
		start.char_indices().map(|(place, _)| place).take(200).filter(is_a_cut).collect();
	cuts.sort_by_key(|&place| {
		let own_line = start[..place].rsplit('\n').next().unwrap_or_default();
		let follows_the_number = own_line.ends_with(' ')
			&& own_line.trim_end_matches(|sign: char| !sign.is_alphanumeric()).ends_with('1');
		(!own_line.is_empty() && !follows_the_number, std::cmp::Reverse(place))
	});
	let headings = cuts.into_iter().flat_map(|place| headings_for(&start[..place], first.size()));
	headings
		.filter(|heading| is_a_frame(&heading.replace("{number:02}", "")))
		.map(|heading| lasting(&heading))
		.collect()
}

/// Text with many digits, or with a long number, is more likely a part of an answer.
fn is_a_frame(text: &str) -> bool {
	text.matches(char::is_numeric).count() <= 1
}

impl<'a> Reading<'a> {
	fn read(
		mut self,
		pages: &'a [Page],
		puzzles: &[Vec<Puzzle>],
		answers: &[Vec<Answer>],
	) -> Result<Shown, Misfit> {
		for (index, page) in pages.iter().enumerate() {
			self.rest = &page.text;
			let mut cases = (1..).zip(puzzles[index].iter().zip(&answers[index]));
			let fits = cases.all(|(number, (puzzle, answer))| {
				self.read_a_case(number, puzzle, answer).is_some()
			});
			if !fits || !self.rest.is_empty() {
				return Err((index, page.text.len() - self.rest.len()));
			}
		}
		let mut shown = self.shown;
		let are_the_same = |first: Option<&str>, second| first.is_some() && first == second;
		let has_no_solution = !shown.is_of_validity && shown.layout.is_none();
		if are_the_same(shown.valid, shown.invalid)
			|| are_the_same(shown.none, shown.several)
			|| has_no_solution
		{
			return Err((0, 0));
		}
		shown.text.layout = shown.layout.unwrap_or(Layout::SPACED);
		shown.text.after = shown.after.unwrap_or_default();
		Ok(shown)
	}

	fn read_a_case(&mut self, number: u64, puzzle: &Puzzle, answer: &Answer) -> Option<()> {
		if number > 1 {
			self.shown.between =
				Some(self.known_or_learnt(self.shown.between, self.lines_between)?);
		}
		self.expect(&fill_in(self.shown.text.heading, number, puzzle.size()))?;
		match answer {
			Answer::Solution(solution) => self.read_a_solution(solution)?,
			Answer::None => self.shown.none = Some(self.words(self.shown.none)?),
			Answer::Several => self.shown.several = Some(self.words(self.shown.several)?),
			Answer::Valid => self.shown.valid = Some(self.words(self.shown.valid)?),
			_ => self.shown.invalid = Some(self.words(self.shown.invalid)?),
		}
		self.shown.after = Some(self.known_or_learnt(self.shown.after, self.lines_after)?);
		Some(())
	}

	/// If the text is not there, it still moves on to the first line that differs.
	fn expect(&mut self, text: &str) -> Option<()> {
		let after = self.rest.strip_prefix(text);
		let same_lines = self.rest.as_bytes()[..common_start(self.rest, text)]
			.iter()
			.rposition(|&byte| byte == b'\n');
		self.rest = after.unwrap_or(&self.rest[same_lines.map_or(0, |place| place + 1)..]);
		after.map(|_| ())
	}

	fn known_or_learnt(
		&mut self,
		known: Option<&'static str>,
		lines: usize,
	) -> Option<&'static str> {
		let text = known.or_else(|| {
			Some(first_lines(self.rest, lines)).filter(|text| is_a_frame(text)).map(lasting)
		})?;
		self.expect(text).map(|()| text)
	}

	/// An answer in words is the rest of a line.
	fn words(&mut self, known: Option<&'static str>) -> Option<&'static str> {
		first_lines(self.rest, 1)
			.contains(|sign| sign != '\n')
			.then(|| self.known_or_learnt(known, 1))?
	}

	fn read_a_solution(&mut self, solution: &Puzzle) -> Option<()> {
		let layout = self.shown.layout.or_else(|| self.layout_here(solution))?;
		// One cell shows nothing of a layout.
		self.shown.layout = self.shown.layout.or(Some(layout).filter(|_| solution.len() > 1));
		self.expect(&layout.text(solution, self.alphabet, ""))
	}

	/// The layout of the cells that come next. Only signs that are no letters or digits part them.
	fn layout_here(&self, solution: &Puzzle) -> Option<Layout> {
		let mut cells = Vec::new();
		let mut end = 0;
		for &digit in solution.iter() {
			let start = end + self.rest.get(end..)?.find(char::is_alphanumeric)?;
			end = start + self.alphabet.sign(digit).len();
			cells.push(start..end);
		}
		self.rest.is_char_boundary(end).then(|| layout_of(self.rest, &cells, solution.size()))
	}
}
