//! Shows the grid that a solution has failed on.

use super::suite::Test;
use super::verdict::{Code, Referee, Verdict};
use super::{advice, picture, slowest};
use crate::input::Outcome;
use crate::practice::{report, text};
use std::path::Path;

/// A slow grid that is found is saved in the folder.
pub fn explain(referee: &Referee, test: &Test, verdict: &Verdict, folder: &Path) -> Outcome {
	let grids = &test.grids;
	if grids.is_empty() || verdict.code == Code::PresentationError {
		return Ok(());
	}
	if let Some(place) = verdict.place {
		return report::line(&picture::draw(grids, place, &verdict.run, referee.terms.problem)?);
	}
	if verdict.is_too_slow() && !referee.counts(test) {
		// Looking for the slow grid takes many runs, which is too much for what does not count.
		return report::line(advice::for_grids(grids, referee));
	}
	let is_explained = verdict.is_too_slow() && slowest::explain(referee, test, folder)?;
	if !is_explained {
		let index = culprit(referee, grids, verdict.code)?;
		let (number, code) = (index + 1, verdict.code.letters());
		report::line(&format!("case {number} of {} causes the {code}:", grids.len()))?;
		report::line(&text::shown(&grids[index]))?;
	}
	if verdict.is_too_slow() {
		report::line(advice::for_grids(grids, referee))?;
	}
	Ok(())
}

/// The index of the first grid with which the input fails. The output cannot tell, because a
/// program that is stopped loses what it has buffered. So this runs shorter inputs.
fn culprit(referee: &Referee, grids: &[Vec<u8>], code: Code) -> Outcome<usize> {
	let (mut passing, mut failing) = (0, grids.len());
	while failing - passing > 1 {
		let middle = (passing + failing) / 2;
		if referee.judge_grids(&grids[..middle])?.code == code {
			failing = middle;
		} else {
			passing = middle;
		}
	}
	Ok(failing - 1)
}

pub fn excuse_a_challenge(referee: &Referee) -> Outcome {
	let site = referee.terms.problem.site.name;
	report::line(&format!(
		"a challenge does not count, as {site} accepts plain backtracking; CHALLENGE=1 or --challenge makes it count"
	))
}
