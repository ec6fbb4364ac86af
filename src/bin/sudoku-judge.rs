//! A local judge for a contestant's own solution.

fn main() {
	sudoku::kit::local_judge::main();
}
