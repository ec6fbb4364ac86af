//! What the practice tools, the tests and the benchmarks share. Each includes it as a module.

// Each program uses only a part of it.
#![allow(dead_code)]

#[path = "../../main.rs"]
pub mod sudoku;

pub mod arguments;
pub mod check;
pub mod generate;
pub mod random;
pub mod rules;
pub mod scanner;
pub mod scratch;
pub mod slow;
pub mod solver;
pub mod symmetry;
pub mod technique;
pub mod text;

pub use self::sudoku::grid::{Grid, Shape};
