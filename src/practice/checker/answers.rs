//! Checks that an output answers an input, in a problem's words.

use super::fault::{bad_input, Fault, Place};
use super::result;
use super::scanner::Scanner;
use crate::input::Outcome;
use crate::judge::writer::Wording;
use crate::practice::{rules, solver, text};
use crate::problems::rules::{cell_name, clash, side_of};
use crate::problems::score::{best_score, USUAL_LIMIT};
use crate::problems::sites::Strictness;
use crate::problems::{Accepts, Problem};
use crate::sizes::signs::Alphabet;
use crate::sizes::writer::{before_the_answer, solution_text};
use crate::sizes::{self, Case};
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
	for (index, case) in text::cases(input, problem).enumerate() {
		let mut case = case.map_err(bad_input)?;
		case.alphabet = Alphabet::of_the_judges(side_of(case.grid.len()));
		cases = case.number;
		*place = Place { case: index, offset: scanner.offset };
		let name = format!("case {cases}");
		let due = match one_line_answer(problem, &case.grid).map_err(bad_input)? {
			Some(line) => scanner.phrase(&line, &name).map(|()| line + "\n")?,
			None => read_case(&mut scanner, problem, &case, &name, place)?,
		};
		scanner.spacing.expect(due.as_bytes(), &name);
	}
	if problem.takes_a_last_empty_line && scanner.peek()?.is_none() {
		scanner.spacing.allow_a_last_empty_line();
	}
	scanner.finish(&format!("case {cases}"))?;
	Ok(cases)
}

/// The right answer, if the problem asks for a score or for a yes or no.
pub fn one_line_answer(problem: &Problem, grid: &[u8]) -> Outcome<Option<String>> {
	Ok(match problem.accepts {
		Accepts::BestScore => Some(best_score(&text::nine(grid), USUAL_LIMIT)?.to_string()),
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
	let heading = before_the_answer(problem.wording, case);
	scanner.phrase(&heading, name)?;
	place.offset = scanner.offset;
	match read_answer(scanner, problem, case, name) {
		Ok(answer) => Ok(heading + &answer + problem.wording.after),
		Err(Fault::Wrong(_)) if case.number == 1 && is_result_file(scanner.spacing.found()) => {
			Err(Fault::Wrong(
				"it starts with a count, like a result file; --all checks one of those".into(),
			))
		}
		Err(fault) => Err(fault),
	}
}

/// Reads the next answer, which must be true of the clues. Its first byte tells its kind.
fn read_answer(
	scanner: &mut Scanner,
	problem: &Problem,
	case: &Case,
	name: &str,
) -> Result<String, Fault> {
	let (clues, side) = (&case.grid, side_of(case.grid.len()));
	let Wording { none, several, .. } = *problem.wording;
	// A row of letters may start as the phrase does. There the clues tell which is due.
	if scanner.is_before(none)? && (side < 16 || solver::count(clues, 1) == 0) {
		read_claim(scanner, none, 0, clues, name)?;
		return Ok(none.into());
	}
	if scanner.is_before(several)? {
		read_claim(scanner, several, 2, clues, name)?;
		return Ok(several.into());
	}
	let (grid, _) =
		scanner.grid(name, side, if side == 9 { b'0' } else { problem.layout.blank })?;
	let wrong = |rule: String| Fault::Wrong(format!("{name}, {rule}"));
	rules::verify(clues, &grid).map_err(wrong)?;
	check_the_choice(problem, clues, &grid).map_err(wrong)?;
	Ok(solution_text(problem.wording, case, &grid))
}

/// Reads a phrase which claims that the grid has so many solutions; 2 stands for several.
fn read_claim(
	scanner: &mut Scanner,
	phrase: &str,
	claimed: u64,
	clues: &[u8],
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
fn check_the_choice(problem: &Problem, clues: &[u8], solution: &[u8]) -> Result<(), String> {
	if problem.accepts == Accepts::Word && solver::count(clues, 2) > 1 {
		return Err(format!(
			"one solution of several; expected {:?}",
			problem.wording.several.trim()
		));
	}
	if problem.accepts == Accepts::First {
		let first = sizes::solver::first(clues).unwrap_or(solution.into());
		if let Some(cell) = (0..first.len()).find(|&cell| first[cell] != solution[cell]) {
			let (name, digit) = (cell_name(cell, side_of(first.len())), first[cell]);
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
