//! Reads grids as people have them: bytes become lines, lines become cells, and cells become grids.
//!
//! 1. A layout belongs to a grid, not to a line. After a T, cells are read as `scanf` would (`stream`).
//! 2. Where two readings fit, the rest of the file decides, or else it is refused (`table`, `gaps`, `evidence`).
//! 3. A grid is never taken for a title (`line`, `runs`).
//! 4. A file may have its own sign for a blank (`cells`).
//! 5. What is not a list of puzzles is not answered as one (`marks`, `stream`, `sections`).

pub mod batches;
mod cells;
mod decoding;
mod doubts;
pub mod evidence;
mod gaps;
mod gather;
pub mod grids;
mod layouts;
mod line;
mod marks;
mod reader;
mod runs;
mod sections;
mod stream;
mod table;
mod tokens;

/// An error is one line for the user.
pub type Outcome<T = ()> = Result<T, String>;

/// A message with its place.
fn at(line: u64, cause: &str) -> String {
	format!("line {line}: {cause}")
}
