//! The practice tools, and what they share with the tests and the benchmarks.

pub mod checker;
pub mod generator;
pub mod local_judge;
pub mod promises;
pub mod random;
pub mod report;
pub mod rules;
pub mod scratch;
pub mod solver;
pub mod submission;
pub mod symmetry;
#[cfg(unix)]
#[allow(unsafe_code)]
pub mod system;
pub mod technique;
pub mod text;
