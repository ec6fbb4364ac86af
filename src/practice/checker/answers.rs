//! Checks that an output answers an input, in a problem's words.

use super::fault::{bad_input, Fault, Place};
use super::result;
use super::scanner::Scanner;
use crate::command::console::cell_name;
use crate::input::Outcome;
use crate::judge::grid::{Answer, Case, Grid};
use crate::judge::writer::Wording;
use crate::practice::{rules, solver, text};
use crate::problems::rules::clash;
use crate::problems::score::{best_score, USUAL_LIMIT};
use crate::problems::sites::Strictness;
use crate::problems::{Accepts, Problem};
use std::io::Read;

/// Returns the number of cases, or of the solutions in a result file.
pub fn check(
	problem: &Problem,
	strictness: Strictness,
	input: impl Read,
	output: impl Read,
) -> Result<u64, Fault> {
	check_and_follow(problem, strictness, input, output, &mut Place::default())
}

/// The same as `check`. It also keeps `place` at the answer that it is reading.
pub fn check_and_follow(
	problem: &Problem,
	strictness: Strictness,
	input: impl Read,
	output: impl Read,
	place: &mut Place,
) -> Result<u64, Fault> {
	if problem.accepts == Accepts::All {
		return result::check(strictness, Some(input), output, place);
	}
	let mut scanner = Scanner::of_output(output, strictness)?;
	let mut cases = 0;
	for (index, case) in text::cases(input).enumerate() {
		let case = case.map_err(bad_input)?;
		cases = case.number;
		*place = Place { case: index, offset: scanner.offset };
		let name = format!("case {cases}");
		let due = match one_line_answer(problem, &case.grid).map_err(bad_input)? {
			Some(line) => scanner.phrase(&line, &name).map(|()| line + "\n")?,
			None => read_case(&mut scanner, problem, &case, &name, place)?,
		};
		scanner.spacing.expect(due.as_bytes(), &name);
	}
	scanner.finish(&format!("case {cases}"))?;
	Ok(cases)
}

/// The right answer, if the problem asks for a score or for a yes or no.
pub fn one_line_answer(problem: &Problem, grid: &Grid) -> Outcome<Option<String>> {
	Ok(match problem.accepts {
		Accepts::BestScore => Some(best_score(grid, USUAL_LIMIT)?.to_string()),
		Accepts::Validity { yes, no } => Some(if clash(grid).is_none() { yes } else { no }.into()),
		_ => None,
	})
}

/// Reads a right answer, and returns how it is to be written.
fn read_case(
	scanner: &mut Scanner,
	problem: &Problem,
	case: &Case,
	name: &str,
	place: &mut Place,
) -> Result<String, Fault> {
	// With an empty answer and nothing after it, only what stands before the answer is written.
	let only_the_heading = Wording { none: "", after: "", ..*problem.wording };
	scanner.phrase(&written(&only_the_heading, case, &Answer::None), name)?;
	place.offset = scanner.offset;
	match read_answer(scanner, problem, &case.grid, name) {
		Ok(answer) => Ok(written(problem.wording, case, &answer)),
		Err(Fault::Wrong(_)) if case.number == 1 && is_result_file(scanner.spacing.found()) => {
			Err(Fault::Wrong(
				"it starts with a count, like a result file; --all checks one of those".into(),
			))
		}
		Err(fault) => Err(fault),
	}
}

fn written(wording: &Wording, case: &Case, answer: &Answer) -> String {
	let mut text = Vec::new();
	wording.write(&mut text, case, answer);
	String::from_utf8_lossy(&text).into_owned()
}

/// Reads the next answer, which must be true of the clues. Its first byte tells its kind.
fn read_answer(
	scanner: &mut Scanner,
	problem: &Problem,
	clues: &Grid,
	name: &str,
) -> Result<Answer, Fault> {
	let Wording { none, several, .. } = *problem.wording;
	if scanner.is_before(none)? {
		read_claim(scanner, none, 0, clues, name)?;
		return Ok(Answer::None);
	}
	if scanner.is_before(several)? {
		read_claim(scanner, several, 2, clues, name)?;
		return Ok(Answer::Several);
	}
	let (grid, _) = scanner.grid(name, b'0')?;
	let wrong = |rule: String| Fault::Wrong(format!("{name}, {rule}"));
	rules::verify(clues, &grid).map_err(wrong)?;
	check_the_choice(problem, clues, &grid).map_err(wrong)?;
	Ok(Answer::Solution(grid))
}

/// Reads a phrase which claims that the grid has so many solutions; 2 stands for several.
fn read_claim(
	scanner: &mut Scanner,
	phrase: &str,
	claimed: u64,
	clues: &Grid,
	name: &str,
) -> Result<(), Fault> {
	scanner.phrase(phrase, name)?;
	let count = solver::count(clues, 2);
	if count != claimed {
		let truth = ["no solution", "one solution", "several solutions"][count as usize];
		return Err(Fault::Wrong(format!(
			"{name}: found {:?}, but the grid has {truth}",
			phrase.trim()
		)));
	}
	Ok(())
}

/// Checks that the problem takes this solution, of the several that the clues may have.
fn check_the_choice(problem: &Problem, clues: &Grid, solution: &Grid) -> Result<(), String> {
	if problem.accepts == Accepts::Word && solver::count(clues, 2) > 1 {
		return Err(format!(
			"one solution of several; expected {:?}",
			problem.wording.several.trim()
		));
	}
	if problem.accepts == Accepts::First {
		let first = solver::first(clues).unwrap_or(*solution);
		if let Some(cell) = (0..81).find(|&cell| first[cell] != solution[cell]) {
			let (name, digit) = (cell_name(cell), first[cell]);
			return Err(format!("{name}: the first solution in cell order has {digit} here"));
		}
	}
	Ok(())
}

/// A result file starts with a number that is no row, and then a row. Or it is only a 0.
fn is_result_file(start: &[u8]) -> bool {
	let start = String::from_utf8_lossy(start);
	let mut lines = start.split('\n');
	let count = lines.next().unwrap_or_default();
	let row = lines.next().unwrap_or_default();
	let is_count = count.len() < 9 && count.trim().parse::<u64>().is_ok();
	let is_row = row.matches(char::is_numeric).count() == 9;
	is_count && (is_row || start.trim() == "0")
}
