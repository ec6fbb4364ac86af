//! Prints test input.

fn main() {
	sudoku::practice::generator::main();
}
