//! Draws a grid, the solution's wrong answer to it and the right one, side by side.

use crate::input::Outcome;
use crate::practice::checker::answers::one_line_answer;
use crate::practice::checker::fault::Place;
use crate::practice::local_judge::run::{Run, Stream};
use crate::practice::{rules, solver, text};
use crate::problems::rules::{describe_clash, side_of};
use crate::problems::score::USUAL_LIMIT;
use crate::problems::{Accepts, Problem};
use crate::sizes::solver::first;

/// The bytes of an output that are searched for the answer.
const MOST_BYTES: u64 = 1 << 12;

/// The width of the second column, which is wider for a 16x16 grid.
const ANSWER_WIDTH: usize = 30;

enum Answer {
	/// The digits that were printed, which may be too few.
	Cells(Vec<u8>),
	Words(String),
}

pub fn draw(grids: &[Vec<u8>], place: Place, run: &Run, problem: &Problem) -> Outcome<String> {
	let clues = &grids[place.case];
	let side = side_of(clues.len());
	let printed = run.part_of(Stream::Output, place.offset, MOST_BYTES);
	let is_the_count = problem.accepts == Accepts::All && place.offset == 0;
	let due = if is_the_count {
		Answer::Words(solver::count(clues, USUAL_LIMIT).to_string())
	} else {
		right_answer(clues, problem)?
	};
	let is_one_line = is_the_count || one_line_answer(problem, clues)?.is_some();
	let (yours, answer_title) = match read_answer(&printed, side, is_one_line) {
		Answer::Cells(cells) => (marked_rows(&cells, clues, problem), "your answer, [wrong] cells"),
		Answer::Words(words) => (vec![words], "your answer"),
	};
	let right = match due {
		Answer::Cells(cells) => rows_of(&cells),
		Answer::Words(words) => [words].into_iter().chain(describe_clash(clues)).collect(),
	};
	let title = format!("case {} of {}", place.case + 1, grids.len());
	let (grid_width, answer_width) = (2 * side.max(9) + 2, ANSWER_WIDTH.max(3 * side + 3));
	let side_by_side = |grid: &str, yours: &str, right: &str| {
		format!("{grid:grid_width$}{yours:answer_width$}{right}").trim_end().to_string()
	};
	let mut lines = vec![side_by_side(&title, answer_title, "the right answer")];
	for (row, clues) in rows_of(clues).iter().enumerate() {
		let [yours, right] = [&yours, &right].map(|rows| rows.get(row).map_or("", String::as_str));
		lines.push(side_by_side(clues, yours, right));
	}
	Ok(lines.join("\n"))
}

fn rows_of(cells: &[u8]) -> Vec<String> {
	text::shown(cells).lines().map(String::from).collect()
}

fn right_answer(clues: &[u8], problem: &Problem) -> Outcome<Answer> {
	if let Some(line) = one_line_answer(problem, clues)? {
		return Ok(Answer::Words(line));
	}
	let wants_a_word = problem.accepts == Accepts::Word && solver::count(clues, 2) == 2;
	Ok(match first(clues) {
		None => Answer::Words(problem.wording.none.trim().into()),
		Some(_) if wants_a_word => Answer::Words(problem.wording.several.trim().into()),
		Some(solution) => Answer::Cells(solution),
	})
}

/// The answer at the start of some output. LeetCode's blank is a dot.
fn read_answer(output: &str, side: usize, is_one_line: bool) -> Answer {
	let signs = output.bytes().filter(|sign| !sign.is_ascii_whitespace());
	let digit_of = |sign: u8| match sign {
		b'.' | b'-' | b'*' | b'0' => Some(0),
		b'1'..=b'9' if side < 16 => Some(sign - b'0'),
		b'A'..=b'P' if side == 16 => Some(sign - b'A' + 1),
		_ => None,
	};
	let cells: Vec<u8> = signs.map_while(digit_of).take(side * side).collect();
	// One letter is the start of a word.
	if cells.len() > usize::from(side == 16) && !is_one_line {
		return Answer::Cells(cells);
	}
	let line = output.trim_start().lines().next().unwrap_or("(nothing)");
	Answer::Words(line.replace(char::is_control, " ").chars().take(ANSWER_WIDTH - 2).collect())
}

/// Where any of several solutions would do, or there is none, only a broken rule marks a cell.
fn marked_rows(cells: &[u8], clues: &[u8], problem: &Problem) -> Vec<String> {
	let (side, mut answer) = (side_of(clues.len()), cells.to_vec());
	answer.resize(clues.len(), 0);
	let is_fixed = problem.accepts == Accepts::First || solver::count(clues, 2) == 1;
	let truth = if is_fixed { first(clues) } else { None };
	let is_right = |cell: usize| match &truth {
		Some(truth) => truth[cell] == answer[cell],
		None => {
			let keeps_the_clue = clues[cell] == 0 || clues[cell] == answer[cell];
			keeps_the_clue && answer[cell] != 0 && rules::allows(&answer, cell, answer[cell])
		}
	};
	let shown = |cell: usize| match cells.get(cell) {
		Some(&digit) if is_right(cell) => format!(" {} ", rules::sign_of(digit, side)),
		Some(&digit) => format!("[{}]", rules::sign_of(digit, side)),
		None => "[ ]".into(),
	};
	(0..side).map(|row| (side * row..side * (row + 1)).map(shown).collect()).collect()
}
