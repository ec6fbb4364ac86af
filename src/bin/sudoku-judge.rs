//! A local judge for a contestant's own solution.

fn main() {
	sudoku::practice::local_judge::main();
}
