//! Runs a solution on a problem's samples, and shows where its output differs.

use super::explanation;
use super::samples::Sample;
use super::verdict::{Code, Referee, Verdict};
use crate::input::Outcome;
use crate::practice::local_judge::run::Stream;
use crate::practice::report;
use crate::practice::scratch::Scratch;
use std::process::Command;

/// An output that never ends is not read whole. It may be so much longer than the sample's.
const MOST_BYTES: u64 = 1 << 16;

/// The lines of a diff that are shown. They hold one wrong grid beside the right one.
const MOST_LINES: usize = 24;

/// The checker gives the verdict, as the problem may accept more than the sample's answer.
pub fn compare(referee: &Referee, samples: &[Sample]) -> Outcome<bool> {
	report::line(&referee.terms.describe(referee.runtime()))?;
	let (mut passed, mut excused) = (0, 0);
	// Each cause that has been told, with its sample.
	let mut told: Vec<(String, &Sample)> = Vec::new();
	for sample in samples {
		let name = sample.input.display();
		let test = sample.test(referee.terms.problem)?;
		let answer = sample.answer()?;
		if let (Code::WrongAnswer, cause) = referee.check(&test, &answer[..], &mut None)? {
			let bad = sample.output.display();
			report::line(&format!(
				"FAIL  {name} (a bad sample: {bad} does not answer it; {cause})"
			))?;
			continue;
		}
		let expected = String::from_utf8_lossy(&answer);
		let verdict = referee.judge(&test)?;
		let code = verdict.code.letters();
		if verdict.is_accepted() {
			passed += 1;
			report::line(&format!("ok    {name}{}", remark(&expected, &verdict)))?;
		} else if !referee.counts(&test) {
			excused += 1;
			report::line(&format!("challenge  {name} ({code}, {})", verdict.cause))?;
			explanation::excuse_a_challenge(referee)?;
		} else if let Some((_, earlier)) = told.iter().find(|(cause, _)| *cause == verdict.cause) {
			report::line(&format!("FAIL  {name} ({code}, as in {})", earlier.input.display()))?;
		} else {
			report::line(&format!("FAIL  {name} ({code}, {})", verdict.cause))?;
			show_the_failure(referee, sample, &expected, &verdict)?;
			told.push((verdict.cause, sample));
		}
	}
	let failed = samples.len() - passed - excused;
	report::line(&format!("{passed} passed, {failed} failed"))?;
	Ok(passed > 0 && failed == 0)
}

fn remark(expected: &str, verdict: &Verdict) -> &'static str {
	let actual = verdict.run.start_of(Stream::Output, MOST_BYTES);
	if actual == expected || verdict.run.length_of(Stream::Output) >= MOST_BYTES {
		""
	} else if actual.contains('\r') {
		" (accepted with CR, ^M or \\r, at the ends of its lines)"
	} else {
		" (not the sample's bytes, but accepted)"
	}
}

fn show_the_failure(
	referee: &Referee,
	sample: &Sample,
	expected: &str,
	verdict: &Verdict,
) -> Outcome {
	let place = referee.place_of_a_crash(verdict);
	if !place.is_empty() {
		return report::line(&place);
	}
	let actual = verdict.run.start_of(Stream::Output, expected.len() as u64 + MOST_BYTES);
	// One slip in white space mostly repeats in every line, so only the first is shown.
	let is_a_slip = verdict.code == Code::PresentationError;
	let (expected, actual) = if is_a_slip {
		up_to_the_first_difference(expected, &actual)
	} else {
		(expected.into(), actual)
	};
	let diff =
		unified(sample, &expected, &actual).map_err(|error| format!("running diff: {error}"))?;
	for line in diff.lines().take(MOST_LINES) {
		report::line(line)?;
	}
	let hidden = diff.lines().count().saturating_sub(MOST_LINES);
	if hidden > 0 {
		report::line(&format!("(and {hidden} more lines)"))?;
	}
	Ok(())
}

/// Cuts both texts after their first line that differs. CRLF is no difference.
fn up_to_the_first_difference(expected: &str, actual: &str) -> (String, String) {
	let [expected, actual] = [expected, actual].map(|text| text.replace("\r\n", "\n"));
	let pairs = expected.split_inclusive('\n').zip(actual.split_inclusive('\n'));
	let same_lines = pairs.take_while(|(expected, actual)| expected == actual).count();
	let is_empty_there =
		|text: &str| matches!(text.lines().nth(same_lines), Some(line) if line.trim().is_empty());
	// An empty line is added or missing. The line that stands against it is in both texts.
	let cut = |text: &str, other: &str| {
		let is_only_shifted = is_empty_there(other) && !is_empty_there(text);
		text.split_inclusive('\n').take(same_lines + usize::from(!is_only_shifted)).collect()
	};
	(cut(&expected, &actual), cut(&actual, &expected))
}

fn unified(sample: &Sample, expected: &str, actual: &str) -> std::io::Result<String> {
	let folder = Scratch::new()?;
	let mut diff = Command::new("diff");
	diff.args(["-u", "--label"]).arg(&sample.output).args(["--label", "your output"]);
	diff.arg(folder.write("expected", visible(expected))?);
	diff.arg(folder.write("actual", visible(actual))?);
	Ok(String::from_utf8_lossy(&diff.output()?.stdout).into_owned())
}

/// Shows a control character as `^M` or the like,
/// and puts a `$` after white space that ends a line.
fn visible(text: &str) -> String {
	let mut lines = Vec::new();
	for line in text.split('\n') {
		let mut shown = String::new();
		for sign in line.chars() {
			if sign < ' ' {
				shown.push('^');
				shown.push(char::from(b'@' + sign as u8));
			} else {
				shown.push(sign);
			}
		}
		if line.ends_with(char::is_whitespace) {
			shown.push('$');
		}
		lines.push(shown);
	}
	lines.join("\n")
}
