//! All the solutions of a grid, in cell order.
//!
//! A solution is a *top*, the first three rows, and a *tail*. Tops with the same digits in each column have the same
//! tails, so the tails are searched once for each such *class*, and kept. What is too much to keep is cut into parts.

use super::{answers::count_solutions, answers::PROGRESS_STEP, console::Progress};
use crate::input::Outcome;
use crate::judge::board::{each_lane, Board, Branch, ALL};
use crate::judge::grid::{Grid, Shape, CHUNK};
use crate::judge::search::{CellOrder, Goal, Guide};
use crate::judge::{lanes::Lanes, solve, sweep::Bitsets, sweep::Report, writer::write_grid};
use std::cell::Cell;
use std::collections::HashMap;
use std::io::{self, Write};
use std::time::{Duration, Instant};

/// These keep a part under about 50 MB.
const MOST_TOPS: u64 = 200_000;
const MOST_TAILS: u64 = 1_000_000;
const MOST_IN_A_CLASS: u64 = 100_000;
/// Classes are searched so many at a time.
const BATCH: usize = 512;
/// So many solutions are not worth a shortcut.
const FEW: u64 = 2000;
/// Many times what the shortcut takes where it works. Which way is taken changes no byte of the result.
const GRACE: Duration = Duration::from_millis(100);
const TIME_A_TAIL: Duration = Duration::from_micros(2);

/// Its digits, and its class.
type Top = ([u8; 27], u32);
/// The digits of 54 cells, two to a byte, so that tails sort in cell order.
type Tail = [u8; 27];

pub struct Listing {
	pub count: u64,
	root: Branch,
	/// Unless it must be cut into parts.
	whole: Option<Part>,
}

struct Part {
	/// In cell order.
	tops: Vec<Top>,
	/// Those of class `n` are from `starts[n]` to `starts[n + 1]`.
	tails: Vec<Tail>,
	starts: Vec<usize>,
}

impl Listing {
	pub fn new(grid: &Grid, limit: u64) -> Outcome<Listing> {
		let root = Branch::new(grid);
		let whole = Part::search(root, limit);
		let count = match &whole {
			Some(part) => part.tops.iter().map(|top| part.tails_of(top.1).len() as u64).sum(),
			None => count_solutions(std::iter::once(root), limit.saturating_add(1))[0],
		};
		if count > limit {
			return Err(format!("more than {limit} solutions; --limit N allows more"));
		}
		Ok(Listing { count, root, whole })
	}

	/// Writes a result file. A failed write ends the search.
	pub fn write(&self, out: &mut dyn Write, shape: Shape) -> io::Result<()> {
		let text = format!("{}\n", self.count).into();
		let mut writer = Writer { out, text, shape, done: 0, progress: Progress::start() };
		match &self.whole {
			Some(part) => writer.write_part(part)?,
			None => writer.write_in_parts(self.root, 0)?,
		}
		writer.out.write_all(&writer.text)
	}
}

/// The search that takes a branch for solved once its top is.
struct TopsOnly;

impl Guide for TopsOnly {
	#[inline(always)]
	fn deduce<L: Lanes>(&mut self, bitsets: &mut Bitsets<L>, board: &mut Board) -> Report {
		let report = CellOrder.deduce(bitsets, board);
		let mut done = 0;
		for lane in each_lane(report.stuck) {
			done |= u16::from(board.branches[lane].first_open::<L>() >= 27) << lane;
		}
		Report { solved: report.solved | done, stuck: report.stuck & !done, ..report }
	}
}

impl Part {
	/// Gives up where the part is too large to keep, or has over `limit` solutions.
	///
	/// Searching for tops alone is the fast way, but it also finds those with no tail, which may be endless or slow
	/// to refute. So it is tried only where solutions abound, and only while it keeps finding them.
	fn search(root: Branch, limit: u64) -> Option<Part> {
		let of_solutions = |most: u64| Part::new(root, tops(CellOrder, root, most.min(limit))?, limit, false);
		let of_tops = || Part::new(root, tops(TopsOnly, root, MOST_TOPS.min(limit))?, limit, true);
		of_solutions(FEW).or_else(of_tops).or_else(|| of_solutions(MOST_TOPS))
	}

	fn new(root: Branch, tops: Vec<Top>, limit: u64, is_timed: bool) -> Option<Part> {
		let (mut part, start) = (Part { tops, tails: Vec::new(), starts: vec![0] }, Instant::now());
		let (mut classes, mut examples) = (HashMap::new(), Vec::new());
		for (top, class) in &mut part.tops {
			let mut columns = [0u16; 9];
			(0..27).for_each(|cell| columns[cell % 9] |= 1 << top[cell]);
			*class = *classes.entry(columns).or_insert_with(|| {
				examples.push(*top);
				examples.len() as u32 - 1
			});
		}
		drop(classes);
		for batch in examples.chunks(BATCH) {
			let deadline = start + GRACE + TIME_A_TAIL * part.tails.len() as u32;
			part.add_tails(root, batch, MOST_TAILS.min(limit), is_timed.then_some(deadline))?;
		}
		Some(part)
	}

	fn add_tails(&mut self, root: Branch, tops: &[[u8; 27]], most: u64, deadline: Option<Instant>) -> Option<()> {
		let (mut lists, room) = (vec![Vec::new(); tops.len()], Cell::new(most as i64 - self.tails.len() as i64));
		let below = |top: &[u8; 27]| {
			let mut branch = root;
			if deadline.map_or(false, |deadline| Instant::now() > deadline) {
				room.set(-1);
			}
			// With no room left, a dead branch ends the search soonest.
			(0..27).for_each(|cell| branch.cells[cell] = u16::from(room.get() >= 0) << (top[cell] - 1));
			branch
		};
		solve(CellOrder, Goal::Count(MOST_IN_A_CLASS), tops.iter().map(below), |class, solution| {
			if room.replace(room.get() - 1) > 0 {
				let (digits, mut tail) = (solution.digits(), [0; 27]);
				(0..27).for_each(|i| tail[i] = digits[27 + 2 * i] << 4 | digits[28 + 2 * i]);
				lists[class].push(tail);
			}
		});
		for mut list in lists {
			if room.get() < 0 || list.len() as u64 == MOST_IN_A_CLASS {
				return None;
			}
			list.sort_unstable();
			self.tails.extend(list);
			self.starts.push(self.tails.len());
		}
		Some(())
	}

	fn tails_of(&self, class: u32) -> &[Tail] {
		&self.tails[self.starts[class as usize]..self.starts[class as usize + 1]]
	}
}

/// The different tops of what a search finds, unless it finds too much.
fn tops(guide: impl Guide, root: Branch, most: u64) -> Option<Vec<Top>> {
	let (mut tops, mut found) = (Vec::new(), 0);
	solve(guide, Goal::Count(most + 1), std::iter::once(root), |_, branch| {
		let mut top = [0; 27];
		(0..27).for_each(|cell| top[cell] = branch.cells[cell].trailing_zeros() as u8 + 1);
		// The last sweep may have settled a digit twice in a box, and the class would hide it.
		let in_box = |left: usize| (0..9).fold(0, |digits, i| digits | branch.cells[left + i / 3 * 9 + i % 3]);
		tops.extend((in_box(0) & in_box(3) & in_box(6) == ALL).then_some((top, 0)));
		found += 1;
	});
	tops.sort_unstable();
	tops.dedup();
	(found <= most).then_some(tops)
}

struct Writer<'a> {
	out: &'a mut dyn Write,
	text: Vec<u8>,
	shape: Shape,
	done: u64,
	progress: Progress,
}

impl Writer<'_> {
	/// A part for each digit of a cell, cut further at the next cell if need be.
	fn write_in_parts(&mut self, root: Branch, cell: usize) -> io::Result<()> {
		for digit in each_lane(root.cells[cell]) {
			let branch = *{ root }.keep(cell, 1 << digit);
			match Some(branch)
				.filter(|branch| branch.cells != root.cells)
				.and_then(|branch| Part::search(branch, u64::MAX))
			{
				Some(part) => self.write_part(&part)?,
				None => self.write_in_parts(branch, cell + 1)?,
			}
		}
		Ok(())
	}

	/// Writes a grid once for each top, copies it for each tail, and fills in the rest.
	fn write_part(&mut self, part: &Part) -> io::Result<()> {
		let (mut grid, mut model) = ([0; 81], Vec::new());
		for (top, class) in part.tops.iter().filter(|top| !part.tails_of(top.1).is_empty()) {
			grid[..27].copy_from_slice(top);
			model.clear();
			write_grid(&mut model, &grid, self.shape);
			let row_length = model.len() / 9;
			model.extend((self.shape != Shape::OneLine).then_some(b'\n'));
			for tail in part.tails_of(*class) {
				let start = self.text.len() + 3 * row_length;
				self.text.extend(&model);
				fill(&mut self.text[start..], row_length, tail);
				self.note_one()?;
			}
		}
		Ok(())
	}

	fn note_one(&mut self) -> io::Result<()> {
		self.done += 1;
		if self.done % PROGRESS_STEP == 0 {
			self.progress.show(format_args!("{} solutions done", self.done));
		}
		if self.text.len() >= CHUNK {
			self.out.write_all(self.text.drain(..).as_slice())?;
		}
		Ok(())
	}
}

/// Puts a tail's digits into the text of six rows.
fn fill(text: &mut [u8], row_length: usize, tail: &Tail) {
	let mut signs = [0; 54];
	for (pair, digits) in signs.chunks_exact_mut(2).zip(tail) {
		pair.copy_from_slice(&((u16::from(digits >> 4) | u16::from(digits & 15) << 8) | 0x3030).to_le_bytes());
	}
	for (row, signs) in signs.chunks_exact(9).enumerate() {
		if row_length == 18 {
			let line = &mut text[18 * row..][..18];
			(0..9).for_each(|i| line[2 * i] = signs[i]);
		} else {
			text[row_length * row..][..9].copy_from_slice(signs);
		}
	}
}
