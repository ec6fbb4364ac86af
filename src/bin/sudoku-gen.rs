//! Prints test input.

fn main() {
	sudoku::kit::generate::main();
}
