//! Finds the grids of a test that a failure needs, by running shorter inputs. The output cannot
//! tell, because a program that is stopped loses what it has buffered.

use super::verdict::{Code, Referee};
use crate::command::console::Progress;
use crate::puzzle::{Outcome, Puzzle};

/// The indexes of the grids, in their order. The solution has been seen to fail on just those, or
/// they are the whole test. For `n` grids it takes two runs for each halving of `n`, and two more.
pub fn find(referee: &Referee, grids: &[Puzzle], code: Code) -> Outcome<Vec<usize>> {
	let mut progress = Progress::start();
	let mut fails = |indexes: &[usize]| {
		progress
			.show(format_args!("looking for the grid that is to blame, among {}", indexes.len()));
		let some: Vec<Puzzle> = indexes.iter().map(|&index| grids[index].clone()).collect();
		Ok(referee.judge_grids(&some)?.code == code)
	};
	let all: Vec<usize> = (0..grids.len()).collect();
	let start = &all[..fewest(all.len(), |count| fails(&all[..count]))?];
	let last = start.len() - 1;
	if last == 0 || fails(&[last])? {
		return Ok(vec![last]);
	}
	if code == Code::TimeLimit {
		// A part of a sum that is too slow would be at the edge of the limit, and fail by chance.
		return Ok(if fails(&[last - 1, last])? { vec![last - 1, last] } else { all });
	}
	// The failure needs an earlier grid too. So this leaves out as many of the first as it can.
	let last_grids = |count: usize| &start[start.len() - count..];
	let needed = fewest(start.len(), |count| fails(last_grids(count)))?;
	let stretch = last_grids(needed);
	let ends = [stretch[0], last];
	Ok(if stretch.len() > 2 && fails(&ends)? { ends.into() } else { stretch.into() })
}

/// The fewest grids that fail, where it is known that `most` do.
fn fewest(most: usize, mut fails: impl FnMut(usize) -> Outcome<bool>) -> Outcome<usize> {
	let (mut passing, mut failing) = (0, most);
	while failing - passing > 1 {
		let middle = (passing + failing) / 2;
		if fails(middle)? {
			failing = middle;
		} else {
			passing = middle;
		}
	}
	Ok(failing)
}
