//! Grids of any size. Here a grid is a slice of digits, and its length tells its side.
//!
//! | Part | Its job |
//! |---|---|
//! | `detection` | tells from the start of an input whether it is 4x4 or 16x16 |
//! | `reader` | a small, strict reader for those sizes |
//! | `signs` | the alphabets that their digits are written in |
//! | `solver` | gives each size to its solver |
//! | `writer` | grids and answers as text |

pub mod detection;
pub mod reader;
pub mod signs;
pub mod solver;
pub mod writer;

use self::signs::Alphabet;
use crate::judge::grid::Shape;

/// A grid of the input, with what its answer needs to know.
pub struct Case {
	pub grid: Vec<u8>,
	/// It counts from 1.
	pub number: u64,
	/// The line where it starts.
	pub line: u64,
	pub shape: Shape,
	pub alphabet: Alphabet,
	pub title: String,
	pub after_total: bool,
}
