//! The parts that the four programs and the tests share. It is internal: no promise is made to other crates.
//!
//! Each part uses only those above it.

pub mod judge;

pub mod input;

pub mod command;

pub mod practice;
