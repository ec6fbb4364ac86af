//! Checks outputs, result files and test data, with testlib's statuses.

fn main() {
	sudoku::kit::check::main();
}
