//! The code of the four programs. It is internal: no promise is made to other crates.
//!
//! Each part uses only the parts above it.

pub mod judge;

pub mod sixteen;

pub mod problems;

pub mod input;

pub mod bands;

pub mod sizes;

pub mod command;

pub mod practice;
