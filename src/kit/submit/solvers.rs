//! Chooses the solver of a submission, and cuts it out of the program that it lives in.

use super::Step;
use crate::problems::{Accepts, Call, Problem};
use crate::puzzle::{fail, Outcome};

pub const JUDGE_IN_RUST: &str = include_str!("../../judge.rs");
pub const JUDGE_IN_C: &str = include_str!("../../judge.c");

/// The textbook's search takes microseconds on any grid up to this side.
const SMALL_SIDE: usize = 6;

#[derive(Clone, Copy, PartialEq)]
pub enum Solver {
	/// No search: it only checks the rules.
	Valid,
	Course(Step),
	Judge,
	Sixteen,
	AnySize,
}

impl Solver {
	/// The fastest one for a problem.
	pub fn usual(problem: &Problem, is_in_c: bool) -> Solver {
		let format = &problem.format;
		match format.sizes[0].side() {
			_ if problem.asks_for_validity() => Solver::Valid,
			_ if format.input.tells_the_size() => Solver::AnySize,
			// LeetCode calls it for one board at a time, which would leave most lanes empty.
			9 if problem.call == Call::Method && !is_in_c => Solver::Course(Step::Triads),
			9 => Solver::Judge,
			16 if problem.accepts != Accepts::Word => Solver::Sixteen,
			0..=SMALL_SIDE => Solver::Course(Step::Textbook),
			_ => Solver::AnySize,
		}
	}

	/// A step of the course, if it is not known to be too little.
	pub fn of_the_course(step: Step, problem: &Problem, is_in_c: bool) -> Outcome<Solver> {
		let (name, largest) = (step.name(), problem.format.sizes[0].side());
		let usual = "without SOLVER or --solver you get one that is enough";
		match step {
			_ if problem.asks_for_validity() => Ok(Solver::Valid),
			_ if largest > 9 => {
				fail(format!("a search in cell order is too slow above 9x9; {usual}"))
			}
			Step::Textbook if problem.stops_plain_search => fail(format!(
				"{} is known to stop a plain DFS; SOLVER=singles or --solver singles is enough",
				problem.title
			)),
			Step::Textbook if is_in_c || !problem.format.input.tells_the_size() => {
				Ok(Solver::Course(step))
			}
			_ if !problem.is_nine() => {
				fail(format!("{name} does not solve these sizes in this language; {usual}"))
			}
			Step::Singles if !is_in_c => {
				fail("singles is in C; give EXT=c, or take SOLVER=triads in Rust")
			}
			Step::Triads if is_in_c => {
				fail("triads is in Rust; give EXT=rs, or take SOLVER=singles in C")
			}
			_ => Ok(Solver::Course(step)),
		}
	}

	/// How Rust calls it. The arguments that follow are a grid, and a function for its solutions.
	pub fn call_in_rust(self, is_of_mixed_sizes: bool) -> &'static str {
		match self {
			Solver::Course(Step::Triads) => "solver::solve(",
			Solver::AnySize if is_of_mixed_sizes => {
				"solver::solve(box_rows(side), side / box_rows(side), "
			}
			Solver::AnySize => "solver::solve(BOX_ROWS, BOX_COLUMNS, ",
			Solver::Judge | Solver::Sixteen => "visit_solutions(",
			_ => "solve(",
		}
	}

	fn program(self, is_in_c: bool) -> &'static str {
		match (self, is_in_c) {
			(Solver::Valid, false) => include_str!("../../../samples/solutions/valid.rs"),
			(Solver::Valid, true) => include_str!("../../../samples/solutions/valid.c"),
			(Solver::Course(Step::Textbook), false) => {
				include_str!("../../../samples/solutions/textbook.rs")
			}
			(Solver::Course(Step::Textbook), true) => {
				include_str!("../../../samples/solutions/textbook.c")
			}
			(Solver::Course(_), false) => include_str!("../../../samples/solutions/triads.rs"),
			(Solver::Course(_), true) => include_str!("../../../samples/solutions/singles.c"),
			(Solver::Judge, false) => JUDGE_IN_RUST,
			(Solver::Sixteen, false) => include_str!("../../sixteen.rs"),
			(Solver::Judge | Solver::Sixteen, true) => JUDGE_IN_C,
			(Solver::AnySize, false) => include_str!("../../any_size.rs"),
			(Solver::AnySize, true) => include_str!("any_size.c"),
		}
	}

	/// What the opening comment of its program says of its method, if it says anything.
	pub fn method(self, is_in_c: bool) -> String {
		let lines =
			self.program(is_in_c).lines().skip_while(|line| !line.contains("The method is"));
		lines
			.take_while(|line| !line.contains("The parts, in order"))
			.collect::<Vec<_>>()
			.join("\n")
			.trim_end_matches(['/', '!', '*', ' ', '\n'])
			.into()
	}

	/// The sections of its program, but for those that read and print, and those that are named.
	pub fn code(self, is_in_c: bool, left_out: &[&str]) -> String {
		let of_the_front = ["The format", "Reading", "Answering", "Text"];
		let mut is_kept = false;
		let lines = self.program(is_in_c).lines().filter(|line| {
			if let Some(title) = line.strip_prefix("// ---- ").or(line.strip_prefix("/* ---- ")) {
				is_kept = !of_the_front.iter().chain(left_out).any(|name| title.starts_with(name));
			}
			is_kept
		});
		let code: String = lines.flat_map(|line| [line, "\n"]).collect();
		if self == Solver::Sixteen {
			return code.replace("#define BOX 3", "#define BOX 4");
		}
		code
	}
}
