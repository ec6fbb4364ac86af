//! The practice tools, and what they share with the tests and the benchmarks.

pub mod checker;
pub mod generator;
pub mod local_judge;
pub mod random;
pub mod report;
pub mod rules;
pub mod scratch;
pub mod solver;
pub mod symmetry;
pub mod system;
pub mod text;
