//! The special judge: whether an output answers an input, in a problem's words.

use super::fault::{bad_input, Fault};
use super::{result, scanner::Scanner, spacing::Strictness};
use crate::command::{console::cell_name, problems::Accepts, problems::Problem};
use crate::judge::grid::{Answer, Case, Grid};
use crate::judge::writer::Judge;
use crate::practice::{rules, solver, text};
use std::io::Read;

/// Returns the number of cases, or of solutions in a result file.
pub fn check(problem: &Problem, strictness: Strictness, input: impl Read, output: impl Read) -> Result<u64, Fault> {
	if problem.accepts == Accepts::All {
		return result::check(strictness, Some(input), output);
	}
	let (mut scanner, mut last) = (Scanner::new(output, strictness)?, 0);
	for case in text::cases(input) {
		let case = case.map_err(bad_input)?;
		last = case.number;
		let name = format!("case {last}");
		let before = Judge { none: "", after: "", ..*problem.words };
		scanner.phrase(&written(&before, &case, &Answer::None), &name)?;
		let answer = read_answer(&mut scanner, problem, &case.grid, &name).map_err(|fault| match fault {
			Fault::Wrong(_) if last == 1 && is_result_file(&scanner.spacing.found) => {
				Fault::Wrong("it starts with a count, like a result file; --all checks one of those".into())
			}
			fault => fault,
		})?;
		scanner.spacing.expect(written(problem.words, &case, &answer).as_bytes(), &name);
	}
	scanner.finish(&format!("case {last}")).map(|()| last)
}

fn written(words: &Judge, case: &Case, answer: &Answer) -> String {
	let mut text = Vec::new();
	words.write(&mut text, case, answer);
	String::from_utf8_lossy(&text).into_owned()
}

/// Reads the next answer, which must be true of the clues.
fn read_answer(scanner: &mut Scanner<impl Read>, problem: &Problem, clues: &Grid, name: &str) -> Result<Answer, Fault> {
	let (first, words) = (scanner.peek()?, problem.words);
	let phrases = [(words.none, Answer::None, 0), (words.several, Answer::Several, 2)];
	if let Some((phrase, answer, due)) = phrases.into_iter().find(|it| first.is_some() && it.0.bytes().next() == first)
	{
		scanner.phrase(phrase, name)?;
		let count = solver::count(clues, 2);
		let truth = ["no solution", "one solution", "several solutions"][count as usize];
		let wrong = || Fault::Wrong(format!("{name}: found {:?}, but the grid has {truth}", phrase.trim()));
		return (count == due).then_some(answer).ok_or_else(wrong);
	}
	let (grid, _) = scanner.grid(name, b'0')?;
	let verdict = rules::verify(clues, &grid).and_then(|()| is_the_one(problem, clues, &grid));
	verdict.map(|()| Answer::Solution(grid)).map_err(|rule| Fault::Wrong(format!("{name}, {rule}")))
}

/// Whether the problem takes this solution, of the several that the clues may have.
fn is_the_one(problem: &Problem, clues: &Grid, solution: &Grid) -> Result<(), String> {
	match problem.accepts {
		Accepts::Word if solver::count(clues, 2) > 1 => {
			Err(format!("one solution of several; expected {:?}", problem.words.several.trim()))
		}
		Accepts::First => {
			let first = solver::first(clues).unwrap_or(*solution);
			let later =
				|cell| format!("{}: the first solution in cell order has {} here", cell_name(cell), first[cell]);
			(0..81).find(|&cell| first[cell] != solution[cell]).map_or(Ok(()), |cell| Err(later(cell)))
		}
		_ => Ok(()),
	}
}

/// A number that is no row, and then a row; or only a 0.
fn is_result_file(start: &[u8]) -> bool {
	let start = String::from_utf8_lossy(start);
	let (count, rest) = start.split_once('\n').unwrap_or((&start, ""));
	let row = rest.lines().next().unwrap_or_default();
	let is_count = count.len() < 9 && count.trim().parse::<u64>().is_ok();
	is_count && (row.matches(char::is_numeric).count() == 9 || start.trim() == "0")
}
