//! Every test, in one program so that the search is compiled for them only once.

#[path = "../../samples/solutions/textbook.rs"]
pub mod textbook;
#[path = "../measure/work.rs"]
pub mod work;

mod helpers;

/// The `sudoku` command. `make test` runs these again on `src/main.rs`.
mod command {
	mod all_solutions;
	mod jobs;
	mod modes;
	mod reading;
	mod refusals;
	mod rules;
	mod streaming;
	mod terminal;
}

/// Seeded properties of the two readers.
mod input {
	mod judge_reader;
	mod layouts;
	mod sheets;
	mod writing;
}

/// The practice tools and the Makefile.
mod kit {
	mod checker;
	mod endings;
	mod generator;
	mod local_judge;
	mod problems;
	mod scripts;
}

mod solver {
	mod exact_cover;
	mod search;
	mod stalls;
}
