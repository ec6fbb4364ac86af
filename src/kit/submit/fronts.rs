//! Writes a *front* around a solver: the few lines that read and answer as a problem wants.

use super::solvers::Solver;
use super::template::Template;
use super::Step;
use crate::problems::format::{fill_in, Format, Framing};
use crate::problems::sites::Language;
use crate::problems::{Accepts, Call, Problem};
use crate::puzzle::{solver, Size};

pub fn around(solver: Solver, problem: &Problem, language: Language) -> String {
	let is_in_c = language != Language::Rust;
	let mut template = Template::default();
	template.fact("cpp", language == Language::Cpp);
	describe_the_task(&mut template, problem);
	describe_the_solver(&mut template, solver, problem, is_in_c);
	describe_the_input(&mut template, &problem.format, is_in_c);
	// A student who must explain every line gets none that the problem does not use.
	let is_for_a_student = matches!(solver, Solver::Course(_) | Solver::Valid);
	describe_the_output(&mut template, &problem.format, is_in_c, is_for_a_student);
	template.fill_in(match (problem.call, is_in_c) {
		(Call::Streams, false) => include_str!("fronts/streams.rs.template"),
		(Call::Streams, true) => include_str!("fronts/streams.c.template"),
		(Call::Method, false) => include_str!("fronts/leetcode.rs.template"),
		(Call::Method, true) => include_str!("fronts/leetcode.c.template"),
		(Call::Files, false) => include_str!("fronts/homework.rs.template"),
		(Call::Files, true) => include_str!("fronts/homework.c.template"),
	})
}

/// The first line of a submission's comment.
pub fn title(problem: &Problem) -> String {
	let task = match problem.accepts {
		Accepts::All => "PROGRAM INPUT OUTPUT writes all the solutions of a Sudoku grid",
		Accepts::BestScore => "the best score that a solution of a Sudoku grid has",
		Accepts::Validity => "whether a Sudoku grid is valid",
		Accepts::Word => "the solution of each Sudoku grid that has exactly one",
		Accepts::First => "the first solution of each Sudoku grid",
		Accepts::Any => "a solution of each Sudoku grid",
	};
	format!("{}: {task}.", problem.title)
}

fn describe_the_task(template: &mut Template, problem: &Problem) {
	template.text("TITLE", title(problem));
	template.fact("validity", problem.asks_for_validity());
	template.fact("score", problem.accepts == Accepts::BestScore);
	template
		.fact("solving", matches!(problem.accepts, Accepts::Any | Accepts::First | Accepts::Word));
	template.fact("several", problem.accepts == Accepts::Word);
}

fn describe_the_solver(template: &mut Template, solver: Solver, problem: &Problem, is_in_c: bool) {
	let is_large = matches!(solver, Solver::Judge | Solver::Sixteen);
	template.fact("large", is_large);
	template.fact("judge", solver == Solver::Judge);
	template.fact("textbook", solver == Solver::Course(Step::Textbook));
	template.text("METHOD", solver.method(is_in_c));
	template.text("SOLVE", solver.call_in_rust(problem.format.input.tells_the_size()));
	let has_its_own_search = is_large && is_in_c && problem.call == Call::Files;
	template.text(
		"SOLVER",
		solver.code(is_in_c, if has_its_own_search { &["The search"] } else { &[] }),
	);
	template.text("RESTS", include_str!("rests.c"));
}

fn describe_the_input(template: &mut Template, format: &Format, is_in_c: bool) {
	let (size, input) = (format.sizes[0], format.input);
	template.fact("total", format.framing == Framing::AfterTotal);
	template.fact("one", format.framing == Framing::One);
	template.fact("endless", format.framing == Framing::ToTheEnd);
	template.fact("mixed", input.tells_the_size());
	template.fact("box_line", input.heading.contains("{box}"));
	template.fact("numbers", format.has_parted_numbers());
	template.fact(
		"has_numbers",
		format.has_parted_numbers()
			|| input.tells_the_size()
			|| format.framing == Framing::AfterTotal,
	);
	let names = if input.tells_the_size() {
		["side", "side * side", "box_rows(side)"]
	} else {
		["SIDE", "SIDE * SIDE", "BOX_ROWS"]
	};
	["SIDE", "CELLS", "ROWS_OF_A_BOX"]
		.into_iter()
		.zip(names)
		.for_each(|(name, text)| template.text(name, text));
	template.text(
		"MOST_SIDE",
		if format.valid.is_empty() { solver::LARGEST_SIDE } else { Size::LARGEST_SIDE },
	);
	template.text("BOX_ROWS", size.box_rows());
	template.text("BOX_COLUMNS", size.box_columns());

	let gaps = input.layout.gaps();
	let joined_to_a_cell = input.heading.rsplit(char::is_whitespace).next().unwrap_or_default();
	let mut drawing: Vec<char> =
		[gaps.cells, gaps.boxes, gaps.rows, gaps.bands, gaps.end, joined_to_a_cell]
			.concat()
			.chars()
			.collect();
	drawing.retain(|sign| !sign.is_whitespace() && !sign.is_alphanumeric());
	drawing.sort_unstable();
	drawing.dedup();
	let words_of = |text: &str| -> Vec<String> {
		let text = fill_in(text, 1, size).replace(&drawing[..], " ");
		text.split_whitespace().map(String::from).collect()
	};
	// The size is the last word of its heading, and is read by itself.
	let words_before = words_of(input.heading).len() - usize::from(input.tells_the_size());
	let counts = [
		("WORDS_BEFORE", words_before),
		("WORDS_AFTER", words_of(input.after).len()),
		("WORDS_BETWEEN", words_of(input.between).len()),
	];
	template.fact("skips", counts.iter().any(|&(_, count)| count > 0));
	counts.into_iter().for_each(|(name, count)| template.text(name, count));

	let last_word = words_of(format.last_line).into_iter().next().unwrap_or_default();
	let digits = if format.alphabet.is_numbers() { "123456789" } else { format.alphabet.0 };
	let digits =
		if input.tells_the_size() { digits } else { &digits[..size.side().min(digits.len())] };
	let texts = [
		("DRAWING", &drawing.iter().collect::<String>()[..]),
		("LAST_WORD", &last_word),
		("BLANK", format.blank),
		("DIGITS", digits),
	];
	for (name, text) in texts {
		template.fact(name, !text.is_empty());
		template.text(name, Template::literal(text, is_in_c));
	}
}

fn describe_the_output(
	template: &mut Template,
	format: &Format,
	is_in_c: bool,
	is_for_a_student: bool,
) {
	let (gaps, heading) = (format.output.layout.gaps(), format.heading_without_titles());
	template.fact(
		"drawn",
		gaps.boxes != gaps.cells || gaps.bands != gaps.rows || gaps.end != gaps.rows,
	);
	template.fact("padded", heading.contains("{number:02}"));
	template.fact("numbered", heading.contains("{number") || !is_for_a_student);
	let prints_numbers =
		format.alphabet.is_numbers() && (format.has_parted_numbers() || format.sizes[0].side() > 9);
	template.fact("prints_numbers", prints_numbers);
	let texts = [
		("HEADING", &heading.replace("{number:02}", "{number}")[..]),
		("AFTER", format.output.after),
		("BETWEEN", format.output.between),
		("NONE", format.none),
		("SEVERAL", format.several),
		("VALID", format.valid),
		("INVALID", format.invalid),
		("CELL_GAP", gaps.cells),
		("BOX_GAP", gaps.boxes),
		("ROW_GAP", gaps.rows),
		("BAND_GAP", gaps.bands),
		("GRID_END", gaps.end),
	];
	for (name, text) in texts {
		template.fact(name, !text.is_empty() || !is_for_a_student);
		template.text(name, Template::literal(text, is_in_c));
	}
}
