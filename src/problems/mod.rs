//! The problems that the project knows: what each one gives, asks and allows.
//!
//! A *problem* is one task at one *site*, such as POJ 2676. A new problem needs a row in `table`
//! and a sample. If it has words of its own, it also needs a `Wording` in `src/judge.rs`.

pub mod layout;
pub mod promise;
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
	pub size: Size,
	pub layout: Layout,
	pub wording: &'static Wording,
	pub promise: Promise,
	pub accepts: Accepts,
	pub call: Call,
	pub milliseconds: u64,
	pub megabytes: u64,
	pub java: Allowance,
	pub python: Allowance,
	/// The longest source that is taken, counted with CRLF. It is `None` where no limit is known.
	pub source_bytes: Option<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Size {
	Nine,
	/// Only `src/sixteen.rs` solves these.
	Sixteen,
}

/// The answer to a grid that has several solutions.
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

/// What a tool says when it meets a 16x16 grid or problem.
pub const WAY_TO_SIXTEEN: &str =
	"src/sixteen.rs solves 16x16 grids: make run JUDGE=poj3076 IN=file";
