//! The table of verdicts, and what is told under it.

use super::suite::Test;
use super::verdict::{Referee, Verdict};
use super::{errors, explanation};
use crate::input::Outcome;
use crate::practice::local_judge::build::Solution;
use crate::practice::local_judge::run::Stream;
use crate::practice::local_judge::terms::Runtime;
use crate::practice::report;
use std::path::Path;

/// The bytes of standard error that `Detail::WholeErrors` shows.
const MOST_ERRORS_SHOWN: u64 = 64 * 1024;

/// How much of the solution's standard error is shown.
#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
	OfFailures,
	WholeErrors,
}

/// A test that was run. It is a *repeat* if an earlier test has failed for the same cause.
struct Row<'a> {
	test: &'a Test,
	verdict: Verdict,
	is_a_repeat: bool,
}

/// Prints a row for each test, and explains and saves the first that fails.
/// Tells whether all that count were accepted.
pub fn judge(referee: &Referee, tests: &[Test], detail: Detail, folder: &Path) -> Outcome<bool> {
	let rows = print_rows(referee, tests, detail)?;
	for row in &rows {
		print_errors(referee, row, detail)?;
	}
	let failed: Vec<&Row> = rows.iter().filter(|row| !row.verdict.is_accepted()).collect();
	if let Some(first) = failed.first() {
		explanation::explain(referee, first.test, &first.verdict, folder)?;
		match first.test.save(folder) {
			Ok(path) => report::line(&format!("saved as {}", path.display()))?,
			Err(error) => report::line(&format!("not saved: {error}"))?,
		}
	}
	let counted = tests.iter().filter(|test| referee.counts(test)).count();
	let failures = failed.iter().filter(|row| referee.counts(row.test)).count();
	if failures < failed.len() {
		explanation::excuse_a_challenge(referee)?;
	}
	report::line(&format!("{} of {counted} accepted", counted - failures))?;
	Ok(failures == 0)
}

/// Returns the rows of which there is more to tell.
fn print_rows<'a>(referee: &Referee, tests: &'a [Test], detail: Detail) -> Outcome<Vec<Row<'a>>> {
	let width = tests.iter().map(|test| test.name.len()).fold("test".len(), usize::max);
	report::line(&referee.terms.describe(referee.runtime()))?;
	report::line(&format!("{:width$}  verdict       time    memory    sudoku", "test"))?;
	let mut rows: Vec<Row> = Vec::new();
	for test in tests {
		let verdict = referee.judge(test)?;
		let earlier =
			rows.iter().find(|row| !verdict.is_accepted() && row.verdict.cause == verdict.cause);
		let cause = match earlier {
			Some(row) => format!("as in {}", row.test.name),
			None => verdict.cause.clone(),
		};
		let (name, code) = (&test.name, verdict.code.letters());
		let memory = verdict.run.report.peak_kib as f64 / 1024.0;
		let (time, ours) = (milliseconds(&verdict), our_time(referee, test)?);
		report::line(
			format!("{name:width$}  {code:7} {time:>10} {memory:6.1} MB {ours:>9}  {cause}")
				.trim_end(),
		)?;
		let is_a_repeat = earlier.is_some();
		if !verdict.is_accepted() || detail == Detail::WholeErrors {
			rows.push(Row { test, verdict, is_a_repeat });
		}
	}
	Ok(rows)
}

/// The time that the `sudoku` command takes for the test.
fn our_time(referee: &Referee, test: &Test) -> Outcome<String> {
	let problem = referee.terms.problem;
	let own =
		std::env::current_exe().map_err(|error| format!("finding the sudoku program: {error}"))?;
	let words = vec![own.with_file_name("sudoku").into(), "--judge".into(), problem.name.into()];
	let ours = Solution::ready(words, Runtime::Native, problem.call);
	Ok(milliseconds(&Referee::new(ours, referee.terms).judge(test)?))
}

fn milliseconds(verdict: &Verdict) -> String {
	format!("{:.1} ms", verdict.run.report.time.as_secs_f64() * 1000.0)
}

fn print_errors(referee: &Referee, row: &Row, detail: Detail) -> Outcome {
	let run = &row.verdict.run;
	let length = run.length_of(Stream::Errors);
	if detail == Detail::WholeErrors && length > 0 {
		let errors = referee.with_own_names(run.start_of(Stream::Errors, MOST_ERRORS_SHOWN));
		report::line(&format!("standard error of {}:", row.test.name))?;
		report::line(errors::printable(&errors).trim_end())?;
		if length <= MOST_ERRORS_SHOWN {
			return Ok(());
		}
		let length = length + run.report.errors_dropped;
		report::line(&format!(
			"(only the first {MOST_ERRORS_SHOWN} of its {length} bytes are shown)"
		))?;
	}
	let place = referee.place_of_a_crash(&row.verdict);
	if !place.is_empty() && !row.is_a_repeat {
		report::line(&format!("the end of the standard error of {}:\n{place}", row.test.name))?;
	}
	Ok(())
}
