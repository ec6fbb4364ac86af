//! Checks that an output answers an input, in a problem's words.

use super::{bad_input, result, Place};
use crate::problems::scanner::{Scanner, Signs};
use crate::problems::sites::Strictness;
use crate::problems::{Accepts, Problem};
use crate::puzzle::error::{wrong, Kind};
use crate::puzzle::solver::{self, Answer};
use crate::puzzle::{rules, Case, Outcome, Puzzle};
use std::io::Read;

/// Returns the number of cases, or of the solutions in a result file.
pub fn check(
	problem: &Problem,
	strictness: Strictness,
	input: impl Read,
	output: impl Read,
) -> Outcome<u64> {
	check_and_follow(problem, strictness, input, output, &mut Place::default())
}

/// The same as `check`. It also keeps `place` at the answer that it is reading.
pub fn check_and_follow(
	problem: &Problem,
	strictness: Strictness,
	input: impl Read,
	output: impl Read,
	place: &mut Place,
) -> Outcome<u64> {
	let mut scanner = Scanner::after_a_mark(output, strictness)?;
	let outcome = match problem.accepts {
		Accepts::All => result::read(&mut scanner, Some(input), place),
		_ => read_cases(&mut scanner, problem, input, place),
	};
	place.cells = scanner.cells;
	outcome
}

fn read_cases(
	scanner: &mut Scanner,
	problem: &Problem,
	input: impl Read,
	place: &mut Place,
) -> Outcome<u64> {
	let mut cases = 0;
	for (index, case) in problem.cases(input).enumerate() {
		let case = Case { alphabet: problem.format.alphabet, ..case.map_err(bad_input)? };
		cases = case.number;
		place.case = index;
		match read_case(scanner, problem, &case, place) {
			Err(error)
				if error.kind == Kind::WrongAnswer
					&& cases == 1 && is_result_file(scanner.spacing.found()) =>
			{
				return wrong(
					"it starts with a count, like a result file; --all checks one of those",
				);
			}
			outcome => outcome?,
		}
	}
	if problem.takes_a_last_empty_line && scanner.peek()?.is_none() {
		scanner.spacing.allow_a_last_empty_line();
	}
	scanner.finish(&format!("case {cases}"))?;
	Ok(cases)
}

fn read_case(scanner: &mut Scanner, problem: &Problem, case: &Case, place: &mut Place) -> Outcome {
	let name = format!("case {}", case.number);
	let output = problem.format.output_for(case, None);
	let mut heading = Vec::new();
	output.write_before(&mut heading, case);
	scanner.cells.clear();
	place.offset = scanner.offset;
	scanner.phrase(&heading, &name)?;
	place.offset = scanner.offset;
	if let Some(words) = words_due(scanner, problem, &case.puzzle)? {
		read_words(scanner, problem, &case.puzzle, words, &name)?;
	} else {
		let blanks = format!("0{}", problem.format.blank);
		let signs = Signs { alphabet: case.alphabet, blanks: &blanks, has_strays: false };
		let grid = scanner.grid(&name, case.puzzle.size(), signs, &mut Some(output.layout))?;
		let mistake = rules::mistake(&case.puzzle, &grid, case.alphabet);
		if let Some(rule) = mistake.or_else(|| wrong_choice(problem, &case.puzzle, &grid)) {
			return wrong(format!("{name}, {rule}"));
		}
	}
	scanner.phrase(output.after.as_bytes(), &name)?;
	scanner.spacing.compare(&name);
	Ok(())
}

/// The answer in words that is to be read next, unless a grid is. The first symbol tells which.
/// If a grid could start with that symbol too, the clues decide.
fn words_due(scanner: &mut Scanner, problem: &Problem, clues: &Puzzle) -> Outcome<Option<Answer>> {
	if matches!(problem.accepts, Accepts::Validity | Accepts::BestScore) {
		return problem.answer(clues).map(Some).map_err(bad_input);
	}
	let format = &problem.format;
	let (may_be_none, may_be_several) =
		(scanner.is_before(format.none)?, scanner.is_before(format.several)?);
	let may_be_a_grid =
		scanner.peek()?.and_then(|symbol| format.alphabet.digit_of(symbol)).is_some();
	Ok(match (may_be_none, may_be_several, may_be_a_grid) {
		(false, false, _) => None,
		(true, false, false) => Some(Answer::None),
		(false, true, false) => Some(Answer::Several),
		_ => match problem.answer(clues)? {
			Answer::Solution(_) => (!may_be_a_grid).then_some(Answer::None),
			words => Some(words),
		},
	})
}

/// The words must be there, and must be true of the clues.
fn read_words(
	scanner: &mut Scanner,
	problem: &Problem,
	clues: &Puzzle,
	answer: Answer,
	name: &str,
) -> Outcome {
	let words = problem.format.words_for(&answer);
	scanner.phrase(words.as_bytes(), name)?;
	let claimed = match answer {
		Answer::None => 0,
		Answer::Several => 2,
		_ => return Ok(()),
	};
	let count = solver::count(clues, 2);
	if count != claimed {
		let truth = ["no solution", "one solution", "several solutions"][count as usize];
		return wrong(format!("{name}: found {:?}, but the grid has {truth}", words.trim()));
	}
	Ok(())
}

/// Why the problem does not take this solution, of the several that the clues may have.
fn wrong_choice(problem: &Problem, clues: &Puzzle, solution: &Puzzle) -> Option<String> {
	match problem.accepts {
		Accepts::Word if solver::count(clues, 2) > 1 => {
			Some(format!("one solution of several; expected {:?}", problem.format.several.trim()))
		}
		Accepts::First => {
			let first = solver::first(clues)?;
			let cell = (0..first.len()).find(|&cell| first[cell] != solution[cell])?;
			let (name, digit) =
				(first.size().cell_name(cell), problem.format.alphabet.sign(first[cell]));
			Some(format!("{name}: the first solution in cell order has {digit} here"))
		}
		_ => None,
	}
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
