//! Shows the grid that a solution has failed on, beside its answer.

use super::stress::Failure;
use crate::command::problems::{Accepts, Problem};
use crate::judge::grid::Grid;
use crate::practice::{rules, solver};

/// A case's digits as they were printed, and as they should be. Where words are due there are none.
struct Comparison<'a> {
	answer: &'a [u8],
	truth: Option<Grid>,
}

/// The verdict, and the case that it names; or else the first that was answered wrongly, or the last.
pub fn describe(Failure { seed, grids, verdict }: &Failure, problem: &Problem) -> String {
	let digits = printed_digits(&verdict.run.start_of("output", 1 << 16), problem);
	let mut answers = digits.chunks(81);
	let cases: Vec<Comparison> = grids.iter().map(|grid| compare(grid, &mut answers, problem)).collect();
	let named = |number: &usize| {
		verdict.code == "WA" && verdict.cause.split([',', ':']).next() == Some(&format!("case {number}"))
	};
	let is_wrong = |number: &usize| cases[number - 1].truth.map_or(false, |truth| truth != cases[number - 1].answer);
	let number = (1..=grids.len()).find(named).or_else(|| (1..=grids.len()).find(is_wrong)).unwrap_or(grids.len());

	let case = &cases[number - 1];
	let beside = if case.truth.is_some() { "your answer, [wrong] cells marked" } else { "" };
	let mut lines = vec![format!("seed {seed}: {}, {}", verdict.code, verdict.cause)];
	lines.push(format!("case {number} of {}{:10}{beside}", grids.len(), ""));
	lines.extend((0..9).map(|row| show_row(row, &grids[number - 1], case)));
	lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
}

/// Without those of headings, or of a result file's count.
fn printed_digits(output: &[u8], problem: &Problem) -> Vec<u8> {
	let lines = output.split(|&byte| byte == b'\n').skip(usize::from(problem.accepts == Accepts::All));
	let rows = lines.filter(|line| !line.iter().any(u8::is_ascii_alphabetic));
	rows.flatten().filter(|byte| byte.is_ascii_digit()).map(|byte| byte - b'0').collect()
}

fn compare<'a>(grid: &Grid, answers: &mut impl Iterator<Item = &'a [u8]>, problem: &Problem) -> Comparison<'a> {
	let first = solver::first(grid).filter(|_| problem.accepts != Accepts::Word || solver::count(grid, 2) == 1);
	let answer = first.and_then(|_| answers.next()).unwrap_or_default();
	let is_as_good = |other: &Grid| problem.accepts != Accepts::First && rules::verify(grid, other).is_ok();
	Comparison { answer, truth: answer.try_into().ok().filter(is_as_good).or(first) }
}

fn show_row(row: usize, clues: &Grid, case: &Comparison) -> String {
	let cells = 9 * row..9 * row + 9;
	let clues: String = cells.clone().map(|cell| format!("{} ", clues[cell])).collect();
	let marked = cells.map(|cell| match (case.answer.get(cell), case.truth) {
		(_, None) => String::new(),
		(Some(&digit), Some(truth)) if digit == truth[cell] => format!(" {digit} "),
		(Some(digit), _) => format!("[{digit}]"),
		(None, _) => "[ ]".into(),
	});
	format!("{clues}  {}", marked.collect::<String>())
}
