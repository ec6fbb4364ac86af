//! The problems that the project knows: what each one gives, asks and allows.
//!
//! A *problem* is one task at one *site*, such as POJ 2676. A new problem needs a row in `table`
//! and a sample. If it has words of its own, it also needs a `Wording`: in `src/judge.rs` if it is
//! 9x9.

pub mod layout;
pub mod promise;
pub mod rules;
pub mod score;
pub mod sites;
mod table;

pub use self::table::{PLAIN, PROBLEMS};

use self::layout::Layout;
use self::promise::Promise;
use self::sites::{Allowance, Site};
use crate::judge::writer::Wording;

pub struct Problem {
	pub name: &'static str,
	/// What its site calls it.
	pub title: &'static str,
	pub site: &'static Site,
	/// The sides that its grids may have.
	pub sides: &'static [usize],
	pub layout: Layout,
	pub wording: &'static Wording,
	pub promise: Promise,
	pub accepts: Accepts,
	pub call: Call,
	pub milliseconds: u64,
	pub megabytes: u64,
	pub known_limits: Known,
	pub java: Allowance,
	/// For Python and JavaScript.
	pub scripts: Allowance,
	/// The real tests are known to let plain backtracking pass, though nothing promises that.
	pub takes_plain_search: bool,
	/// An empty line may follow the last answer, even where white space must be exact.
	pub takes_a_last_empty_line: bool,
	/// The longest source that is taken, counted with CRLF. It is `None` where no limit is known.
	pub source_bytes: Option<usize>,
}

/// The limits that are the site's own. The others are guesses.
#[derive(Clone, Copy, PartialEq)]
pub enum Known {
	Neither,
	Time,
	Both,
}

/// What a problem asks of a grid that may have several solutions.
#[derive(Clone, Copy, PartialEq)]
pub enum Accepts {
	Any,
	/// The first in cell order.
	First,
	/// The problem's phrase for that case.
	Word,
	/// A result file with all of them.
	All,
	/// The largest `score` that one of them has.
	BestScore,
	/// It asks for no solution, but whether the grid is *valid*: no two of its clues clash.
	Validity {
		yes: &'static str,
		no: &'static str,
	},
}

/// How a solution gets its grids.
#[derive(Clone, Copy, PartialEq)]
pub enum Call {
	/// Standard input and standard output.
	Streams,
	/// `PROGRAM INPUT OUTPUT`
	Files,
	/// The site calls a method of the class `Solution` for each grid.
	Method,
}

pub fn named(name: &str) -> Option<&'static Problem> {
	PROBLEMS.iter().find(|problem| problem.name == name)
}

impl Problem {
	/// Whether all its grids are 9x9.
	pub fn is_nine(&self) -> bool {
		self.sides == [9]
	}

	pub fn asks_for_validity(&self) -> bool {
		matches!(self.accepts, Accepts::Validity { .. })
	}
}

/// The problem whose name has the most letters of this one, in their order and in any case.
/// Of several, it is the one with the shortest name.
pub fn nearest(name: &str) -> &'static Problem {
	let name = name.to_lowercase();
	let nearness = |problem: &&Problem| {
		(letters_in_common(&name, problem.name), std::cmp::Reverse(problem.name.len()))
	};
	PROBLEMS.iter().max_by_key(nearness).unwrap_or(&PLAIN)
}

/// The length of the longest common subsequence.
fn letters_in_common(first: &str, second: &str) -> usize {
	// Element `n` is for the first `n` letters of `second`, and the letters of `first` so far.
	let mut lengths = vec![0; second.len() + 1];
	for letter in first.bytes() {
		let before = lengths.clone();
		for (place, other) in second.bytes().enumerate() {
			let with_both = before[place] + usize::from(letter == other);
			lengths[place + 1] = with_both.max(before[place + 1]).max(lengths[place]);
		}
	}
	lengths[second.len()]
}
