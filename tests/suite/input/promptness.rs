//! When the reader hands its grids on, and what it tells with them.

use super::examples::*;
use crate::helpers::*;
use std::io::{self, Read};
use sudoku::input::batches::Batches;

/// An input that never ends, as an open pipe does. Here the next read fails instead of waiting.
struct Open;

impl Read for Open {
	fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
		Err(io::ErrorKind::TimedOut.into())
	}
}

fn answered_at_once(input: impl AsRef<str>) -> usize {
	Batches::new(input.as_ref().as_bytes().chain(Open))
		.flatten()
		.map(|batch| batch.cases.len())
		.sum()
}

#[test]
fn a_grid_waits_only_while_it_is_in_doubt() {
	let (first, mut open) = (solver::first(&[0; 81]).unwrap(), [0; 81]);
	open[..9].copy_from_slice(&first[..9]);
	let cells = |grids: &[Grid], width: usize| wrap(&grids.concat(), width, "0", " ");
	let tabbed = |grids: usize| wrap(&sample().repeat(grids), 8, "0", "\t").replace('\n', "\t\n");
	let (clash, mut starts_with_one) = ([1; 81], [0; 81]);
	starts_with_one[72] = 1;
	for (input, grids) in [
		(format!("2\n{}", cells(&[sample()], 1)), 1),
		(format!("2\n{}", cells(&[open], 1)), 0),
		(format!("2\n{}", cells(&[sample()], 3)), 1),
		(format!("2\n{}", cells(&[clash], 3)), 0),
		(format!("2\n{}", cells(&[sample()], 40)), 1),
		(format!("2\n{}", cells(&[clash], 40)), 0),
		(cells(&[solved(); 9], 27), 0),
		(cells(&[solved(); 10], 27), 10),
		(cells(&[solved(); 10], 1), 10),
		(cells(&[solved()], 81), 1),
		(cells(&[sample()], 27), 1),
		(format!("2\n{}", cells(&[clash], 27)), 0),
		(format!("4\n{}", cells(&[clash; 3], 27)), 3),
		(spaced(&first), 1),
		(spaced(&open), 0),
		(spaced(&open) + &spaced(&sample()).repeat(10), 0),
		(spaced(&open) + &spaced(&sample()).repeat(10) + &spaced(&sample())[..18], 11),
		(spaced(&[1; 81]), 1),
		(wrap(&without(27..36), 9, "", ","), 1),
		(rows("", "\t"), 1),
		(format!("2\n{}", wrap(&without(0..2), 9, "", "\t").replacen('\t', "0\t", 1)), 0),
		(
			format!(
				"{}{}",
				spaced(&solved()),
				wrap(&without([80]), 9, "", "\t").replacen('3', "4", 1)
			),
			2,
		),
		(format!("9999\n{}", tabbed(880)), 0),
		(format!("9999\n{}", tabbed(896)), 896),
		(format!("{GAP}{}", rows("0", ",")), 1),
		(format!("{0}---------\n{0}", packed(&solved())), 2),
		(format!("1\n{}{}", &spaced(&sample())[..126], "100000000 000000000\n"), 0),
		(format!("1\n{}100000000 000000000\n", &packed(&sample())[..70]), 1),
		(format!("1\n{}", cells(&[starts_with_one], 71)), 1),
		(format!("[[{}],\n", listed(0..9)), 1),
	] {
		assert_eq!(answered_at_once(&input), grids, "{input:.400}");
	}
}

#[test]
fn a_typist_need_not_end_the_input_after_the_last_grid() {
	let ends = |input: &str, is_typed: fn() -> bool| {
		let mut batches = Batches::new(input.as_bytes().chain(Open));
		batches.end_early_if(is_typed);
		batches.all(|batch| batch.is_ok())
	};
	assert!(ends(SAMPLE_IN, || true) && ends("0\n", || true));
	assert!(!ends(SAMPLE_IN, || false) && !ends("1\n", || true) && !ends(&SAMPLE_IN[2..], || true));
}

#[test]
fn each_case_has_its_line_its_shape_and_its_title() {
	let edged = wrap(&without(0..9), 9, "-", "").replacen("---------", "- - - - - - - - -", 1);
	let input = format!(
		"First\n{edged}Next\n{0}{0}{0}Last\n[\n[\n{1}]]\n",
		spaced(&sample()),
		listed(0..9)
	);
	let mut batch = Batches::new(input.as_bytes()).next().unwrap().unwrap();
	let seen: Vec<_> = batch
		.cases_and_lines()
		.map(|(case, line)| (line, case.shape == Shape::Packed, &case.title[..]))
		.collect();
	assert_eq!(
		seen,
		[
			(2, true, "First"),
			(12, false, "Next"),
			(21, false, ""),
			(30, false, ""),
			(42, false, "Last")
		]
	);
	assert_eq!((batch.take_first(2).cases.len(), batch.cases.len()), (2, 3));

	let mut untitled = Batches::new(input.as_bytes());
	untitled.drop_titles();
	assert!(untitled.flatten().all(|batch| batch.cases.iter().all(|case| case.title.is_empty())));
}

#[test]
fn where_one_grid_is_expected_no_other_number_will_do() {
	for (input, error) in
		[(SAMPLE_IN[2..].repeat(2), "line 10: a second grid"), ("0\n".into(), "expected 1")]
	{
		let mut batches = Batches::new(input.as_bytes());
		batches.expect_one_grid();
		assert!(batches.find_map(Result::err).unwrap().contains(error));
	}
}
