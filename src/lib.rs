//! The code of the four programs. It is internal: no promise is made to other crates.
//!
//! Each part uses only the parts above it.

pub mod judge;

pub mod sixteen;

pub mod any_size;

pub mod bands;

pub mod puzzle;

pub mod read;

pub mod problems;

pub mod command;

pub mod kit;
