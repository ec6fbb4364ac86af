//! The `sudoku` command. Cargo builds it, and so does `rustc -O src/main.rs -o sudoku`.
//!
//! The program to read first, and to paste into a judge, is `src/judge.rs`. For the textbook's
//! method to the letter, read `samples/solutions/textbook.rs`.

// Some of this code is only for the practice tools, or for a file that is submitted alone.
#![allow(dead_code)]

mod any_size;
mod bands;
mod command;
mod judge;
mod problems;
mod puzzle;
mod read;
mod sixteen;

fn main() {
	command::main(1);
}
