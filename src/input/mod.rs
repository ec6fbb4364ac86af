//! Reads 9x9 grids as people have them. Each folder is a layer, and uses only those above it.
//!
//! ```text
//!  bytes
//!    |  text/     decodes them, and cuts them into lines
//!  Text
//!    |  line/     tells what each line is; `cells` alone says how a cell is spelled
//!  Line
//!    +-- Title ---------------------------------------> sections, skipped
//!    +-- Runs -------------------------------------+
//!    +-- List --> list/   finds rows and runs -----+
//!    |              | rows that make no grid       |
//!    +-- Row ---> block/  holds rows until their   |
//!                         layout and T are sure ---+
//!                                                  |
//!  grids, batches <--------------------------------+
//!       ^
//!       +-------- fast/   takes from the bytes a grid that is written like the last one
//! ```
//!
//! `reader` leads the bytes to `text` or to `fast`, and `parsers` gives each line to its layer.
//! Where two readings fit, the grids decide (`block/evidence`).

pub mod batches;
mod block;
mod fast;
mod fault;
pub mod grids;
mod line;
mod list;
mod parsers;
mod reader;
mod sections;
mod skipped;
pub mod text;

/// An error is one line for the user.
pub type Outcome<T = ()> = Result<T, String>;
