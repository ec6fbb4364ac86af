//! Draws a grid, the solution's wrong answer to it and the right one, side by side.

use crate::command::console::describe_clash;
use crate::input::Outcome;
use crate::judge::grid::{Grid, Shape};
use crate::practice::checker::answers::one_line_answer;
use crate::practice::checker::fault::Place;
use crate::practice::local_judge::run::{Run, Stream};
use crate::practice::{rules, solver, text};
use crate::problems::score::USUAL_LIMIT;
use crate::problems::{Accepts, Problem};

/// The bytes of an output that are searched for the answer.
const MOST_BYTES: u64 = 1 << 12;

/// The widths of the first two columns.
const GRID_WIDTH: usize = 20;
const ANSWER_WIDTH: usize = 30;

enum Answer {
	/// The digits that were printed, which may be too few.
	Cells(Vec<u8>),
	Words(String),
}

pub fn draw(grids: &[Grid], place: Place, run: &Run, problem: &Problem) -> Outcome<String> {
	let clues = &grids[place.case];
	let printed = run.part_of(Stream::Output, place.offset, MOST_BYTES);
	let is_the_count = problem.accepts == Accepts::All && place.offset == 0;
	let due = if is_the_count {
		Answer::Words(solver::count(clues, USUAL_LIMIT).to_string())
	} else {
		right_answer(clues, problem)?
	};
	let is_one_line = is_the_count || one_line_answer(problem, clues)?.is_some();
	let (yours, answer_title) = match read_answer(&printed, is_one_line) {
		Answer::Cells(cells) => (marked_rows(&cells, clues, problem), "your answer, [wrong] cells"),
		Answer::Words(words) => (vec![words], "your answer"),
	};
	let right = match due {
		Answer::Cells(cells) => rows_of(&cells),
		Answer::Words(words) => [words].into_iter().chain(describe_clash(clues)).collect(),
	};
	let title = format!("case {} of {}", place.case + 1, grids.len());
	let mut lines = vec![side_by_side(&title, answer_title, "the right answer")];
	for (row, clues) in rows_of(clues).iter().enumerate() {
		let [yours, right] = [&yours, &right].map(|rows| rows.get(row).map_or("", String::as_str));
		lines.push(side_by_side(clues, yours, right));
	}
	Ok(lines.join("\n"))
}

fn side_by_side(grid: &str, yours: &str, right: &str) -> String {
	let line = format!("{grid:GRID_WIDTH$}{yours:ANSWER_WIDTH$}{right}");
	line.trim_end().into()
}

fn rows_of(cells: &[u8]) -> Vec<String> {
	let grid = Grid::try_from(cells).unwrap_or([0; 81]);
	text::write(&[grid], Shape::Spaced).lines().map(String::from).collect()
}

fn right_answer(clues: &Grid, problem: &Problem) -> Outcome<Answer> {
	if let Some(line) = one_line_answer(problem, clues)? {
		return Ok(Answer::Words(line));
	}
	let wants_a_word = problem.accepts == Accepts::Word && solver::count(clues, 2) == 2;
	Ok(match solver::first(clues) {
		None => Answer::Words(problem.wording.none.trim().into()),
		Some(_) if wants_a_word => Answer::Words(problem.wording.several.trim().into()),
		Some(solution) => Answer::Cells(solution.into()),
	})
}

/// The answer at the start of some output. LeetCode's blank is a dot.
fn read_answer(output: &str, is_one_line: bool) -> Answer {
	let signs = output.bytes().filter(|sign| !sign.is_ascii_whitespace());
	let cells = signs.take_while(|&sign| sign.is_ascii_digit() || sign == b'.').take(81);
	let cells: Vec<u8> = cells.map(|sign| sign.saturating_sub(b'0')).collect();
	if !cells.is_empty() && !is_one_line {
		return Answer::Cells(cells);
	}
	let line = output.trim_start().lines().next().unwrap_or("(nothing)");
	Answer::Words(line.replace(char::is_control, " ").chars().take(ANSWER_WIDTH - 2).collect())
}

/// Where any of several solutions would do, or there is none, only a broken rule marks a cell.
fn marked_rows(cells: &[u8], clues: &Grid, problem: &Problem) -> Vec<String> {
	let answer: Grid = std::array::from_fn(|cell| cells.get(cell).copied().unwrap_or(0));
	let is_fixed = problem.accepts == Accepts::First || solver::count(clues, 2) == 1;
	let truth = if is_fixed { solver::first(clues) } else { None };
	let is_right = |cell: usize| match truth {
		Some(truth) => truth[cell] == answer[cell],
		None => {
			let keeps_the_clue = clues[cell] == 0 || clues[cell] == answer[cell];
			keeps_the_clue && answer[cell] != 0 && rules::allows(&answer, cell, answer[cell])
		}
	};
	let shown = |cell: usize| match cells.get(cell) {
		Some(digit) if is_right(cell) => format!(" {digit} "),
		Some(digit) => format!("[{digit}]"),
		None => "[ ]".into(),
	};
	(0..9).map(|row| (9 * row..9 * row + 9).map(shown).collect()).collect()
}
