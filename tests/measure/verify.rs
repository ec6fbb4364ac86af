//! What a runner's output must be.

use crate::nine::{rules, solver, text};
use crate::race::Verify;
use crate::sixteen_grids;
use sudoku::judge::grid::Grid;
use sudoku::kit::check::answers;
use sudoku::problems::{sites::Strictness, PLAIN};

/// Any solution of each grid, written as the grid was.
/// A peer may print a one-line grid and a comma before its solution.
pub fn answers_to(input: String) -> Verify {
	Box::new(move |output| {
		let lines = output.split_inclusive(|&byte| byte == b'\n');
		let output: Vec<u8> = lines
			.flat_map(|line| if line.len() == 164 { &line[82..] } else { line })
			.copied()
			.collect();
		let verdict = answers::check(&PLAIN, Strictness::Exact, input.as_bytes(), &output[..]);
		verdict.map(drop)
	})
}

/// Ours writes `N+` on reaching the limit; a peer may write `N`.
pub fn counts(grids: &[Grid], limit: u64) -> Verify {
	let counts: String =
		grids.iter().map(|grid| format!("{}\n", solver::count(grid, limit))).collect();
	Box::new(move |output| {
		(String::from_utf8_lossy(output).replace('+', "") == counts)
			.then_some(())
			.ok_or("other counts".into())
	})
}

/// A count, and every solution once. A peer's may be in any order.
pub fn listing(grid: Grid, is_in_order: bool) -> Verify {
	Box::new(move |output| {
		let (_, body) =
			output.split_at(output.iter().position(|&byte| byte == b'\n').ok_or("no count")?);
		let mut found = text::read(body)?;
		if !is_in_order {
			found.sort_unstable();
		}
		let is_right = found.len() as u64 == solver::count(&grid, u64::MAX)
			&& found.windows(2).all(|pair| pair[0] < pair[1])
			&& found.iter().all(|solution| rules::solves(solution, &grid));
		is_right.then_some(()).ok_or("not every solution in order".into())
	})
}

/// A solution of each 16x16 grid, in any white space.
pub fn sixteen(grids: Vec<sixteen_grids::Grid>) -> Verify {
	Box::new(move |output| {
		let answers = sixteen_grids::read(&String::from_utf8_lossy(output));
		let are_right = grids
			.iter()
			.zip(&answers)
			.all(|(grid, answer)| sixteen_grids::is_a_solution(grid, answer));
		(are_right && answers.len() == grids.len()).then_some(()).ok_or("not every solution".into())
	})
}
