//! Solves, counts and lists.

fn main() {
	sudoku::command::main();
}
