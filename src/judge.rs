//! A Sudoku solver for online judges: `rustc -O judge.rs` (Rust 1.63 or later).
//!
//! In: T, then T grids, 0 for a blank. Out: each grid's first solution in cell order, or `No solution`.
//! *Cell order* is row by row, left to right, with digits from 1 up. The textbook search goes:
//!
//! ```text
//! search(grid):
//!   cell = the first open cell; if none, return solved         (1)
//!   digits = those that its row, column and box bitsets allow  (2)
//!   for digit in digits, from 1 up:
//!     put the digit in the cell and the bitsets                (3)
//!     if search(grid) is solved, return solved
//!     take the digit out again                                 (4)
//!   return a dead end
//! ```
//!
//! 1. is `Branch::first_open`. A *branch* is a grid part-way solved: for each cell, the *set* of digits it can take.
//! 2. is `Bitsets`. A *sweep* derives them anew and strikes what they forbid from all cells, so most need no guess.
//! 3. is `Search::guess`. It takes the lowest digit, and leaves the rest of the loop on a stack, as a branch.
//! 4. is `Search::back_up`. Nothing is undone: the top of the stack takes the dead branch's place.
//!
//! `Search::run` is the recursion: sixteen searches in step, one in each *lane* of a vector. On the rare grid where
//! cell order stalls, a *scout* finds the same answer by guessing elsewhere.
//!
//! The parts: `search`, `sweep`, `scout`, `board`; `grid`, `reader`, `stencil`, `writer`; `lanes`, `avx2`.

use self::grid::{Answer, Case};
use self::search::{CellOrder, Goal, Guide, Search};
use self::writer::{Judge, JUDGES};
use self::{board::Branch, lanes::Lanes};
use std::io::{stderr, stdin, stdout, ErrorKind, Write};

/// Whose words to answer in: a name from `JUDGES`.
pub const JUDGE: &str = "plain";

/// Reads, solves and prints, a chunk of grids at a time.
pub fn main() {
	let judge = JUDGES.iter().find(|judge| judge.name == JUDGE).ok_or("unknown JUDGE").unwrap_or_else(fail);
	let (mut input, mut output) = (vec![0; grid::CHUNK], Vec::new());
	let mut reader = reader::Reader::default();
	while !reader.is_over {
		let reading = reader.feed(grid::read_chunk(stdin(), &mut input).unwrap_or_else(fail));
		let answers = answer(&reader.cases, judge);
		reader.cases.drain(..).zip(&answers).for_each(|(case, answer)| judge.write(&mut output, &case, answer));
		match stdout().write_all(output.drain(..).as_slice()) {
			Err(error) if error.kind() == ErrorKind::BrokenPipe => return,
			written => written.unwrap_or_else(fail),
		}
		reading.unwrap_or_else(fail); // The grids before a fault have had their answers.
	}
}

fn fail<T>(cause: impl std::fmt::Display) -> T {
	let _ = writeln!(stderr(), "{cause}");
	std::process::exit(1)
}

pub fn answer(cases: &[Case], judge: &Judge) -> Vec<Answer> {
	let goal = if judge.several.is_empty() { Goal::First } else { Goal::Count(2) };
	let mut answers = vec![Answer::None; cases.len()];
	solve(CellOrder, goal, cases.iter().map(|case| Branch::new(&case.grid)), |index, solution| {
		let is_second = goal != Goal::First && answers[index] != Answer::None;
		answers[index] = if is_second { Answer::Several } else { Answer::Solution(solution.digits()) };
	});
	answers
}

/// Shows `found` each root's solutions, with the root's index.
pub fn solve(
	guide: impl Guide, goal: Goal, roots: impl Iterator<Item = Branch> + Clone, found: impl FnMut(usize, &Branch),
) {
	// Judges pass no CPU flags, so the vectors are chosen at run time.
	#[cfg(target_arch = "x86_64")]
	if is_x86_feature_detected!("avx2") {
		return solve_in::<avx2::Avx2>(guide, goal, roots, found);
	}
	solve_in::<lanes::Plain>(guide, goal, roots, found)
}

pub fn solve_in<L: Lanes>(
	guide: impl Guide, goal: Goal, roots: impl Iterator<Item = Branch> + Clone, mut found: impl FnMut(usize, &Branch),
) {
	let mut search = Search::new(guide, goal);
	let mut waiting = roots.clone().enumerate();
	while let Some(job) = search.run::<L>(&mut waiting, &mut found) {
		let root = roots.clone().nth(job.index).expect("a root");
		scout::finish::<L>(root, job, goal, &mut found);
	}
}

/// The DFS. Each lane has a grid of its own; when the grids run out, lanes share the last ones.
pub mod search {
	use super::board::{each_lane, Board, Branch};
	use super::lanes::{Lanes, LANES};
	use super::sweep::{Bitsets, Report};
	use std::mem::take;

	/// The dead ends that make a stall. Few of the hardest puzzles meet as many.
	const PATIENCE: u64 = 3000;

	#[derive(Clone, Copy, PartialEq)]
	pub enum Goal {
		/// The first in cell order. Lanes that share a grid may find others on the way to it.
		First,
		/// Any solutions, up to this many.
		Count(u64),
	}

	/// How a search deduces, and where it guesses.
	pub trait Guide {
		#[inline(always)]
		fn deduce<L: Lanes>(&mut self, bitsets: &mut Bitsets<L>, board: &mut Board) -> Report {
			bitsets.sweep(board, false)
		}

		#[inline(always)]
		fn choose<L: Lanes>(&self, branch: &Branch) -> usize {
			branch.first_open::<L>()
		}
	}

	pub struct CellOrder;

	impl Guide for CellOrder {}

	/// The search of one grid.
	#[derive(Default)]
	pub struct Job {
		pub index: usize,
		pub stack: Vec<Branch>,
		pub solutions: u64,
		pub dead_ends: u64,
		/// Its busy lanes.
		pub lanes: u16,
	}

	pub struct Search<G> {
		guide: G,
		pub patience: u64,
		pub jobs: [Job; LANES],
		job_of: [usize; LANES],
		goal: Goal,
		board: Board,
	}

	impl<G: Guide> Search<G> {
		pub fn new(guide: G, goal: Goal) -> Self {
			let board = Board { cells: [[0; LANES]; 88], branches: [Branch::new(&[0; 81]); LANES], busy: 0 };
			Search { guide, patience: PATIENCE, jobs: Default::default(), job_of: [0; LANES], goal, board }
		}

		/// The DFS: back up, deduce, guess. Returns a job that stalls.
		pub fn run<L: Lanes>(
			&mut self, roots: &mut impl Iterator<Item = (usize, Branch)>, found: &mut impl FnMut(usize, &Branch),
		) -> Option<Job> {
			let mut bitsets = Bitsets::<L>::empty();
			L::compile(
				#[inline(always)]
				|| loop {
					for lane in each_lane(!self.board.busy) {
						self.back_up(lane).or_else(|| self.start(lane, roots.next()));
					}
					if self.board.busy == 0 {
						return None;
					}
					let report = self.guide.deduce(&mut bitsets, &mut self.board);
					for lane in each_lane(report.stuck) {
						self.guess::<L>(lane);
					}
					// A solution may recall other lanes.
					while let Some(lane) = each_lane(report.solved & self.board.busy).next() {
						self.accept(lane, found);
					}
					for lane in each_lane(report.dead & self.board.busy) {
						let patience = self.patience;
						let job = self.free(lane);
						job.dead_ends += 1;
						if job.dead_ends >= patience {
							return Some(take(self.recall(lane)));
						}
					}
				},
			)
		}

		/// Tries the lowest digit of an open cell. Its other digits wait on the stack.
		#[inline(always)]
		fn guess<L: Lanes>(&mut self, lane: usize) {
			let branch = &mut self.board.branches[lane];
			let cell = self.guide.choose::<L>(branch);
			let others = branch.cells[cell] & (branch.cells[cell] - 1);
			let stack = &mut self.jobs[self.job_of[lane]].stack;
			let top = stack.len();
			stack.push(*branch);
			stack[top].keep(cell, others);
			branch.keep(cell, !others);
		}

		/// Goes back to the last guess, if there is one.
		fn back_up(&mut self, lane: usize) -> Option<()> {
			let job = &mut self.jobs[self.job_of[lane]];
			self.board.branches[lane] = job.stack.pop()?;
			self.board.busy |= 1 << lane;
			job.lanes |= 1 << lane;
			Some(())
		}

		/// Starts on the next grid, or else joins a job with a branch waiting.
		#[inline(always)]
		fn start(&mut self, lane: usize, next: Option<(usize, Branch)>) -> Option<()> {
			if let Some((index, root)) = next {
				self.jobs[lane] = Job { index, stack: take(&mut self.jobs[lane].stack), ..Job::default() };
				self.jobs[lane].stack.push(root);
				self.job_of[lane] = lane;
			} else {
				self.job_of[lane] = self.jobs.iter().position(|job| !job.stack.is_empty())?;
			}
			self.back_up(lane)
		}

		/// Reports a solution, and drops the branches that are of no use after it.
		#[inline(always)]
		fn accept(&mut self, lane: usize, found: &mut impl FnMut(usize, &Branch)) {
			let solution = self.board.branches[lane];
			let goal = self.goal;
			let job = self.free(lane);
			found(job.index, &solution);
			job.solutions += 1;
			match goal {
				// Branches part at a guess, so they compare in cell order.
				Goal::First => self.recall(lane).stack.retain(|branch| branch.cells < solution.cells),
				Goal::Count(limit) if job.solutions == limit => self.recall(lane).stack.clear(),
				Goal::Count(_) => job.dead_ends = 0,
			}
		}

		/// Puts all the branches of a lane's job back on its stack.
		fn recall(&mut self, lane: usize) -> &mut Job {
			for other in each_lane(self.jobs[self.job_of[lane]].lanes) {
				let branch = self.board.branches[other];
				self.free(other).stack.push(branch);
			}
			&mut self.jobs[self.job_of[lane]]
		}

		fn free(&mut self, lane: usize) -> &mut Job {
			let job = &mut self.jobs[self.job_of[lane]];
			self.board.busy ^= 1 << lane;
			job.lanes ^= 1 << lane;
			job
		}
	}
}

/// Deduction, in all lanes at once. A *triad* is the three cells where a row or a column crosses a box.
pub mod sweep {
	use super::{board::Board, board::ALL, lanes::Lanes};

	/// A lane is stuck if no box from this one on strikes a digit. Guessing early beats making sure.
	const LATE_BOX: usize = 4;
	/// A sweep goes on until so many lanes need attention.
	const ENOUGH_LANES: u32 = 6;

	/// The lanes that need attention, a bit for each.
	pub struct Report {
		pub dead: u16,
		pub solved: u16,
		pub stuck: u16,
	}

	/// A set for each row of a box, or for each column.
	type Triads<L> = [L; 3];

	/// The row, column and box bitsets. A line's is in three pieces, one for each box it crosses.
	///
	/// ```text
	/// box y, x
	///  a b c | . . . | . . .   rows[y][x][0] = a | b | c, the digits that the row can take here
	///  d e f | . . . | . . .   columns[x][y][2] = c | f | i
	///  g h i | . . . | . . .   in_box = the digits of the settled cells among a to i
	/// ```
	pub struct Bitsets<L> {
		rows: [[Triads<L>; 3]; 3],
		columns: [[Triads<L>; 3]; 3],
		in_box: L,
	}

	impl<L: Lanes> Bitsets<L> {
		pub fn empty() -> Self {
			let lines = [[[L::all(0); 3]; 3]; 3];
			Bitsets { rows: lines, columns: lines, in_box: L::all(0) }
		}

		#[inline(always)]
		pub fn sweep(&mut self, board: &mut Board, is_thorough: bool) -> Report {
			board.gather::<L>();
			for y in 0..3 {
				for x in 0..3 {
					(self.rows[y][x], self.columns[x][y]) = triads(read_box(board, y, x));
				}
			}
			loop {
				let report = self.pass(board, is_thorough);
				if (!board.busy | report.dead | report.solved | report.stuck).count_ones() >= ENOUGH_LANES {
					board.scatter::<L>();
					return report;
				}
			}
		}

		/// Goes through the boxes, each using what those before it have just learnt.
		#[inline(always)]
		fn pass(&mut self, board: &mut Board, is_thorough: bool) -> Report {
			let (mut sound, mut open, mut struck) = (L::all(ALL), L::all(0), L::all(0));
			for y in 0..3 {
				for x in 0..3 {
					let mut cells = read_box(board, y, x);
					self.strike(&mut cells, y, x, is_thorough);
					let (rows, columns) = triads(cells);
					let shared = in_several(rows) | in_several(columns);
					open = open | shared;
					// A branch is dead if a digit has no place in a box or is settled twice, or if a cell has none.
					sound = sound & (rows[0] | rows[1] | rows[2]).without(shared & self.in_box);
					for (i, cell) in cells.iter_mut().enumerate() {
						// A digit with one place in its box goes there.
						*cell = cell.without(shared.if_any(cell.without(shared)));
						sound = sound.if_any(*cell);
						board.cells[cell_of(y, x, i)] = cell.sets();
					}
					let [a, b, c] = self.rows[y][x];
					let (rows, columns) = triads(cells);
					(self.rows[y][x], self.columns[x][y]) = (rows, columns);
					if 3 * y + x >= LATE_BOX {
						struck = struck | a.without(rows[0]) | b.without(rows[1]) | c.without(rows[2]);
					}
				}
			}
			let alive = board.busy & L::all(ALL).without(sound).empty_lanes();
			let solved = alive & open.empty_lanes();
			Report { dead: board.busy & !alive, solved, stuck: alive & !solved & struck.empty_lanes() }
		}

		/// A cell keeps the digits that its row and its column allow; an open one loses those settled in its box.
		#[inline(always)]
		fn strike(&mut self, cells: &mut [L; 9], y: usize, x: usize, is_thorough: bool) {
			let (rows, columns) = (allowed(&self.rows[y], x, is_thorough), allowed(&self.columns[x], y, is_thorough));
			self.in_box = L::all(0);
			for (i, cell) in cells.iter_mut().enumerate() {
				*cell = *cell & rows[i / 3] & columns[i % 3];
				self.in_box = self.in_box | cell.without(cell.if_any(cell.but_lowest()));
			}
			for cell in cells {
				*cell = cell.without(self.in_box.if_any(cell.but_lowest()));
			}
		}
	}

	/// What three lines allow in one of the boxes that they cross.
	#[inline(always)]
	fn allowed<L: Lanes>(boxes: &[Triads<L>; 3], own: usize, is_thorough: bool) -> Triads<L> {
		let (mut triads, a, b) = (boxes[own], boxes[(own + 1) % 3], boxes[(own + 2) % 3]);
		// A line takes a digit here only if the other boxes can take it in the other two lines.
		for (i, triad) in triads.iter_mut().enumerate() {
			let (j, k) = ((i + 1) % 3, (i + 2) % 3);
			*triad = *triad & (a[j] & b[k] | a[k] & b[j]);
		}
		// Three digits with no other place in the box fill a triad. Four empty it, but that rarely pays.
		let shared = in_several(triads);
		for triad in &mut triads {
			let third = triad.without(shared).but_lowest().but_lowest();
			*triad = triad.without(shared.if_any(third));
			if is_thorough {
				*triad = triad.without(triad.if_any(third.but_lowest()));
			}
		}
		triads
	}

	#[inline(always)]
	fn triads<L: Lanes>([a, b, c, d, e, f, g, h, i]: [L; 9]) -> (Triads<L>, Triads<L>) {
		([a | b | c, d | e | f, g | h | i], [a | d | g, b | e | h, c | f | i])
	}

	#[inline]
	fn in_several<L: Lanes>([a, b, c]: Triads<L>) -> L {
		a & b | (a | b) & c
	}

	#[inline(always)]
	fn read_box<L: Lanes>(board: &Board, y: usize, x: usize) -> [L; 9] {
		let mut cells = [L::all(0); 9];
		for (i, cell) in cells.iter_mut().enumerate() {
			*cell = L::new(board.cells[cell_of(y, x, i)]);
		}
		cells
	}

	fn cell_of(y: usize, x: usize, i: usize) -> usize {
		27 * y + 3 * x + i / 3 * 9 + i % 3
	}
}

/// Cell order may take ages to meet a contradiction late in the grid. The scout guesses where dead ends have been.
mod scout {
	use super::board::{each_lane, Board, Branch};
	use super::lanes::Lanes;
	use super::search::{Goal, Guide, Job, Search};
	use super::sweep::{Bitsets, Report};

	const FIRST_PATIENCE: u64 = 100;
	/// Old blame could hide new causes.
	const FADING: f32 = 0.02;

	/// For each cell, recent dead ends where it had no digit left, and tenfold those where it was the last guess.
	struct Blame([f32; 81]);

	impl Guide for Blame {
		/// It guesses after every sweep: grids that stall are too sparse for deduction to go far.
		#[inline(always)]
		fn deduce<L: Lanes>(&mut self, bitsets: &mut Bitsets<L>, board: &mut Board) -> Report {
			let report = bitsets.sweep(board, true);
			for branch in each_lane(report.dead).map(|lane| &board.branches[lane]) {
				self.0[branch.guessed] += 10.0;
				for (blame, &set) in self.0.iter_mut().zip(&branch.cells) {
					*blame += if set == 0 { 1.0 } else { FADING } - FADING * *blame;
				}
			}
			Report { stuck: board.busy & !report.dead & !report.solved, ..report }
		}

		/// An open cell with much blame and few digits.
		#[inline(always)]
		fn choose<L: Lanes>(&self, branch: &Branch) -> usize {
			let cost = |cell: usize| match branch.cells[cell].count_ones() {
				1 => u32::MAX,
				digits => (digits as f32 / self.0[cell]).to_bits(),
			};
			// Floats are ordered like their bits. The lowest byte carries the cell.
			(0..81).map(|cell| cost(cell) & !0xFF | cell as u32).fold(!0, u32::min) as usize & 0xFF
		}
	}

	/// Takes a stalled job to its goal.
	pub fn finish<L: Lanes>(root: Branch, job: Job, goal: Goal, found: &mut dyn FnMut(usize, &Branch)) {
		if goal != Goal::First {
			count::<L>(&mut Search::new(Blame([1.0; 81]), goal), root, job, found);
		} else if let Some(solution) = first::<L>(root) {
			found(job.index, &solution);
		}
	}

	/// Finds any solution, and lowers it cell by cell: has another the same cells before, and a lower digit here?
	fn first<L: Lanes>(mut root: Branch) -> Option<Branch> {
		let mut search = Search::new(Blame([1.0; 81]), Goal::Count(1));
		let mut any = |branch: Branch| {
			let mut witness = None;
			count::<L>(&mut search, branch, Job::default(), &mut |_, solution| witness = Some(*solution));
			witness
		};
		let mut best = any(root)?;
		for cell in 0..81 {
			while let Some(lower) = any(*root.keep(cell, best.cells[cell] - 1)) {
				best = lower;
			}
			root.cells[cell] = best.cells[cell];
		}
		Some(best)
	}

	/// At a stall it starts again, the wiser, unless that would count a solution twice. Patience grows, so it ends.
	fn count<L: Lanes>(search: &mut Search<Blame>, root: Branch, job: Job, mut found: &mut dyn FnMut(usize, &Branch)) {
		search.patience = FIRST_PATIENCE;
		let mut stalled = Some(job);
		while let Some(job) = stalled {
			let mut fresh = (job.solutions == 0).then_some((job.index, root)).into_iter();
			if job.solutions > 0 {
				search.jobs[0] = Job { dead_ends: 0, ..job };
			}
			stalled = search.run::<L>(&mut fresh, &mut found);
			search.patience += search.patience / 2;
		}
	}
}

/// What the search and the sweep work on.
pub mod board {
	use super::grid::Grid;
	use super::lanes::{Lanes, Sets, LANES};

	/// The set of all digits.
	pub const ALL: u16 = 0x1FF;

	#[derive(Clone, Copy)]
	#[repr(C, align(32))]
	pub struct Branch {
		/// A cell with one digit is settled, and with several open. Seven spare ones round up to eights.
		pub cells: [u16; 88],
		pub guessed: usize,
	}

	impl Branch {
		#[inline]
		pub fn new(grid: &Grid) -> Self {
			let mut cells = [0; 88];
			for (set, &digit) in cells.iter_mut().zip(grid) {
				*set = if digit == 0 { ALL } else { 1 << (digit - 1) };
			}
			Branch { cells, guessed: 0 }
		}

		pub fn keep(&mut self, cell: usize, digits: u16) -> &Self {
			self.cells[cell] &= digits;
			self.guessed = cell;
			self
		}

		/// Looks at sixteen cells at a time. The last cell is what remains.
		#[inline(always)]
		pub fn first_open<L: Lanes>(&self) -> usize {
			for at in (0..80).step_by(LANES) {
				let mut sets = [0; LANES];
				sets.copy_from_slice(&self.cells[at..][..LANES]);
				let open = !L::new(sets).but_lowest().empty_lanes();
				if open != 0 {
					return at + open.trailing_zeros() as usize;
				}
			}
			80
		}

		/// The digits of a solved branch. A float's exponent finds each bit, in a way that vectorises.
		#[inline]
		pub fn digits(&self) -> Grid {
			let mut grid = [0; 81];
			for (digit, &set) in grid.iter_mut().zip(&self.cells) {
				*digit = ((f32::from(set).to_bits() >> 23) - 126) as u8;
			}
			grid
		}
	}

	/// Sixteen branches, held two ways: whole for the search, and cell by cell for the sweep.
	#[repr(C)]
	pub struct Board {
		pub cells: [Sets; 88],
		pub branches: [Branch; LANES],
		/// The lanes that hold a branch, a bit for each.
		pub busy: u16,
	}

	impl Board {
		/// From branches to cells, eight at a time.
		#[inline(always)]
		pub fn gather<L: Lanes>(&mut self) {
			for at in (0..88).step_by(8) {
				let mut tile = [[0; LANES]; 8];
				for (lane, branch) in self.branches.iter().enumerate() {
					tile[lane % 8][lane / 8 * 8..][..8].copy_from_slice(&branch.cells[at..][..8]);
				}
				self.cells[at..][..8].copy_from_slice(&L::transpose(&tile));
			}
		}

		/// And back.
		#[inline(always)]
		pub fn scatter<L: Lanes>(&mut self) {
			for at in (0..88).step_by(8) {
				let tile = L::transpose(&self.cells[at..][..8]);
				for (lane, branch) in self.branches.iter_mut().enumerate() {
					branch.cells[at..][..8].copy_from_slice(&tile[lane % 8][lane / 8 * 8..][..8]);
				}
			}
		}
	}

	pub fn each_lane(mut lanes: u16) -> impl Iterator<Item = usize> {
		std::iter::from_fn(move || {
			let lane = lanes.trailing_zeros() as usize;
			lanes &= lanes.checked_sub(1)?;
			Some(lane)
		})
	}
}

/// Grids as they are read and written.
pub mod grid {
	use std::io::{self, ErrorKind, Read};

	/// Bytes read at a time: hundreds of grids, to keep the lanes full.
	pub const CHUNK: usize = 1 << 18;

	/// Digits in cell order, 0 for a blank.
	pub type Grid = [u8; 81];

	#[derive(Clone, Copy, Default, PartialEq)]
	pub enum Shape {
		#[default]
		Spaced,
		Packed,
		OneLine,
	}

	/// A grid, its number from 1, and how it was written.
	pub struct Case {
		pub grid: Grid,
		pub number: u64,
		pub shape: Shape,
		pub title: String,
		pub after_total: bool,
	}

	#[derive(Clone, Copy, PartialEq)]
	pub enum Answer {
		None,
		Solution(Grid),
		Several,
	}

	/// Over 9 for a byte that is no cell.
	pub fn digit_of(byte: u8) -> u8 {
		let is_blank = (byte == b'.') | (byte == b'?') | (byte == b'_');
		(byte ^ b'0') * u8::from(!is_blank)
	}

	/// What has come in; at the end, nothing.
	pub fn read_chunk(mut source: impl Read, buffer: &mut [u8]) -> io::Result<&[u8]> {
		let start = buffer.as_ptr().align_offset(64); // The kernel fills an aligned buffer much faster.
		loop {
			match source.read(&mut buffer[start..]) {
				Err(error) if error.kind() == ErrorKind::Interrupted => {}
				length => return Ok(&buffer[start..][..length?]),
			}
		}
	}
}

/// Reads what judges send: perhaps T, then words of 1, 9 or 81 cells.
mod reader {
	use self::Total::*;
	use super::grid::{digit_of, Case, Grid, Shape, CHUNK};
	use super::stencil::Stencil;
	use std::io::{stderr, BufRead, Write};
	use std::mem::take;

	type Outcome = Result<(), String>;

	#[derive(Default, PartialEq)]
	enum Total {
		#[default]
		Unread,
		/// A digit that shares its line may be a cell. It is T only if just so many grids follow.
		Doubtful(u64),
		Given(u64),
		Absent,
	}

	#[derive(Default)]
	pub struct Reader {
		pub cases: Vec<Case>,
		pub is_over: bool,
		total: Total,
		grids: u64,
		lines: u64,
		line: Vec<u8>,
		stencil: Option<Stencil>,
		title: String,
		cells: Vec<u8>,
		shape: Shape,
		sheet_rows: usize,
	}

	impl Reader {
		/// Adds to `cases`. An empty chunk ends the input.
		pub fn feed(&mut self, chunk: &[u8]) -> Outcome {
			let outcome = if chunk.is_empty() { self.finish() } else { self.read_lines(chunk) };
			outcome.map_err(|cause| format!("line {}: {cause}", self.lines + 1))
		}

		fn read_lines(&mut self, chunk: &[u8]) -> Outcome {
			let mut rest = chunk;
			while !rest.is_empty() && !self.is_over {
				let is_due = self.line.is_empty() && self.cells.is_empty() && self.total != Given(self.grids);
				if let Some(stencil) = self.stencil.as_ref().filter(|_| is_due) {
					if let Some(grid) = stencil.read(&mut rest) {
						self.lines += stencil.lines;
						self.add(grid);
						continue;
					}
				}
				let known = self.cases.len();
				let _ = rest.read_until(b'\n', &mut self.line);
				if self.line.ends_with(b"\n") {
					self.read_words(self.line.len())?;
					self.lines += 1;
				} else if self.line.len() > CHUNK {
					self.read_words(self.line.iter().rposition(u8::is_ascii_whitespace).ok_or("an endless word")?)?;
				}
				if let Some(case) = self.cases.get(known) {
					self.stencil = Stencil::cut(&chunk[..chunk.len() - rest.len()], &case.grid);
				}
			}
			Ok(())
		}

		fn read_words(&mut self, length: usize) -> Outcome {
			let line = String::from_utf8_lossy(self.line.drain(..length).as_slice()).replace('\x1a', ""); // Ctrl-Z
			let words: Vec<&str> = line.split_whitespace().collect();
			match words[..] {
				[] | ["---"] => {}
				["end"] if self.is_whole() || self.total == Unread => self.total = Given(self.grids),
				["Grid", number] if self.cells.is_empty() && number.len() < 9 => self.title = line.trim().into(),
				_ => {
					let words = &words[usize::from(self.total == Unread && self.read_total(&words))..];
					words.iter().try_for_each(|word| self.read_cells(word, words.len()))?;
					self.end_line(words.len(), line.matches('\t').count())?;
				}
			}
			Ok(())
		}

		/// Tells whether the first word is T. A line as long as a row or as whole grids holds none.
		fn read_total(&mut self, words: &[&str]) -> bool {
			self.total = match (words[0].parse(), words[0].len(), words.len()) {
				(Ok(total), 1, 1) => Given(total),
				(Ok(total), 1, count) if count != 9 && count % 81 != 0 => Doubtful(total),
				(Ok(total @ 0..=10_000_000), 2..=8, count) if count != 9 && !words[0].starts_with('0') => Given(total),
				_ => Absent,
			};
			self.total != Absent
		}

		fn read_cells(&mut self, word: &str, words: usize) -> Outcome {
			let shape = match word.len() {
				_ if word.bytes().any(|byte| digit_of(byte) > 9) => None,
				1 => Some(Shape::Spaced),
				9 if words == 1 || self.total != Absent => Some(Shape::Packed),
				81 if words == 1 => Some(Shape::OneLine),
				_ => None,
			};
			let fitting = shape.filter(|&shape| shape == self.shape || self.cells.is_empty());
			self.shape = fitting.ok_or_else(|| format!("found {word:?}; expected cells, 0 for a blank"))?;
			self.cells.extend(word.bytes().map(digit_of));
			Ok(())
		}

		fn end_line(&mut self, words: usize, tabs: usize) -> Outcome {
			// A spreadsheet's empty fields would pass for white space.
			self.sheet_rows = if tabs == 8 || tabs == 80 { self.sheet_rows + tabs / 8 } else { 0 };
			let held = self.cells.len() as u64;
			match self.total {
				_ if self.sheet_rows >= 9 && held % 81 != 0 && !self.cells.contains(&0) => {
					return Err("empty fields; expected 0 for a blank".into());
				}
				Doubtful(total) if held < 81 * total => return Ok(()),
				Doubtful(total) if held == 81 * total => self.total = Given(total),
				Doubtful(_) => return Err("the cells fit neither rows of 9 nor a T".into()),
				Absent if self.shape == Shape::Spaced && words != 9 && words % 81 != 0 => {
					return Err(format!("a row of {words} cells; expected 9"));
				}
				_ => {}
			}
			while self.cells.len() >= 81 && self.total != Given(self.grids) {
				self.add(std::array::from_fn(|cell| self.cells[cell]));
				self.cells.drain(..81);
			}
			if self.total == Given(self.grids) && !take(&mut self.cells).is_empty() {
				// `scanf` would never see them, so this is no error.
				let _ = writeln!(stderr(), "line {}: cells after the last grid", self.lines + 1);
				self.is_over = true;
			}
			Ok(())
		}

		fn add(&mut self, grid: Grid) {
			self.grids += 1;
			self.sheet_rows = 0;
			let title = take(&mut self.title);
			let after_total = self.total != Absent;
			self.cases.push(Case { grid, number: self.grids, shape: self.shape, title, after_total });
		}

		fn is_whole(&self) -> bool {
			self.cells.is_empty() && [Absent, Given(self.grids)].contains(&self.total)
		}

		fn finish(&mut self) -> Outcome {
			self.read_words(self.line.len())?;
			self.is_over = true;
			self.is_whole().then_some(()).ok_or(format!("the input ends before grid {} does", self.grids + 1))
		}
	}
}

/// The fast way to read: a grid's text is mostly that of the one before, but for its cells.
pub mod stencil {
	use super::grid::{digit_of, Grid};

	pub struct Stencil {
		/// A grid's lines, with 0 at the places of its cells.
		text: Vec<u8>,
		places: Vec<usize>,
		pub lines: u64,
	}

	impl Stencil {
		/// From the last lines of a text, if they hold just this grid.
		pub fn cut(text: &[u8], grid: &Grid) -> Option<Self> {
			let first_cell = (0..text.len()).rev().filter(|&at| digit_of(text[at]) <= 9).nth(80)?;
			let mut text = &text[text[..first_cell].iter().rposition(|&byte| byte == b'\n')? + 1..];
			let stencil = Stencil {
				text: text.iter().map(|&byte| if digit_of(byte) <= 9 { 0 } else { byte }).collect(),
				places: (0..text.len()).filter(|&at| digit_of(text[at]) <= 9).collect(),
				lines: text.iter().filter(|&&byte| byte == b'\n').count() as u64,
			};
			(stencil.places.len() == 81 && stencil.read(&mut text)? == *grid).then_some(stencil)
		}

		/// Takes a grid off the input. No loop stops early, so that they vectorise.
		pub fn read(&self, input: &mut &[u8]) -> Option<Grid> {
			let text = input.get(..self.text.len()).filter(|text| text.ends_with(b"\n"))?;
			let (mut grid, mut pairs) = ([0; 81], [0; 81]);
			if text.iter().zip(&self.text).fold(false, |differs, (new, old)| differs | (new != old) & (*old != 0)) {
				return None;
			} else if text.len() == 162 && self.places[1] == 2 {
				// The judge's format: every other byte.
				(0..81).for_each(|i| pairs[i] = u16::from_le_bytes([text[2 * i], text[2 * i + 1]]));
				(0..81).for_each(|i| grid[i] = pairs[i] as u8);
			} else {
				for (row, places) in grid.chunks_exact_mut(9).zip(self.places.chunks_exact(9)) {
					match &text[places[0]..=places[8]] {
						packed if packed.len() == 9 => row.copy_from_slice(packed),
						_ => (0..9).for_each(|i| row[i] = text[places[i]]),
					}
				}
			}
			let grid = grid.map(digit_of);
			if grid.iter().copied().fold(0, u8::max) > 9 {
				return None;
			}
			*input = &input[text.len()..];
			Some(grid)
		}
	}
}

/// Answers, in the words and the layout that a judge wants.
pub mod writer {
	use super::grid::{Answer, Case, Grid, Shape};

	#[derive(Clone, Copy)]
	pub struct Judge {
		pub name: &'static str,
		/// `None` answers each grid in kind.
		pub shape: Option<Shape>,
		pub heading: fn(&Case) -> String,
		/// `None` is an empty line between rows that came without T, or else nothing.
		pub between: Option<&'static str>,
		pub after: &'static str,
		pub none: &'static str,
		/// If empty, the first solution is the answer.
		pub several: &'static str,
	}

	const PLAIN: Judge = Judge {
		name: "plain",
		shape: None,
		heading: |_| "".into(),
		between: None,
		after: "",
		none: "No solution\n",
		several: "",
	};
	const PACKED: Judge = Judge { shape: Some(Shape::Packed), between: Some("\n"), ..PLAIN };

	pub const JUDGES: &[Judge] = &[
		PLAIN,
		Judge {
			name: "kattis",
			shape: Some(Shape::Spaced),
			none: "Find another job\n",
			several: "Non-unique\n",
			..PACKED
		},
		Judge {
			name: "poj2918",
			heading: |case| format!("Scenario #{}:\n", case.number),
			between: Some(""),
			after: "\n",
			..PACKED
		},
		Judge { name: "hdu2780", none: "Could not complete this grid.\n", ..PACKED },
		Judge { name: "hdu3111", none: "impossible\n", between: Some("---\n"), ..PACKED },
		Judge { name: "novice42", heading: |case| [&case.title, "\n"].concat(), ..PACKED },
	];

	impl Judge {
		pub fn write(&self, text: &mut Vec<u8>, case: &Case, answer: &Answer) {
			let shape = self.shape.unwrap_or(case.shape);
			let gap = if case.after_total || shape == Shape::OneLine { "" } else { "\n" };
			if case.number > 1 {
				text.extend(self.between.unwrap_or(gap).bytes());
			}
			text.extend((self.heading)(case).bytes());
			match answer {
				Answer::Solution(grid) => write_grid(text, grid, shape),
				Answer::None => text.extend(self.none.bytes()),
				Answer::Several => text.extend(self.several.bytes()),
			}
			text.extend(self.after.bytes());
		}
	}

	pub fn write_grid(text: &mut Vec<u8>, grid: &Grid, shape: Shape) {
		let start = text.len();
		let signs = grid.map(|digit| digit + b'0');
		if shape == Shape::Spaced {
			text.extend(signs.iter().flat_map(|&sign| (u16::from(sign) | 0x2000).to_le_bytes())); // And a space.
			return text[start..].chunks_exact_mut(18).for_each(|row| row[17] = b'\n');
		}
		for line in signs.chunks(if shape == Shape::Packed { 9 } else { 81 }) {
			text.extend(line);
			text.push(b'\n');
		}
	}
}

/// A vector of sixteen sets. Whatever uses it is inlined, to be compiled for its instructions.
pub mod lanes {
	use std::ops::{BitAnd, BitOr};

	pub const LANES: usize = 16;

	/// A set for each lane, a bit for each digit: `[0000000_987654321, 0000000_987654321, ...]`.
	pub type Sets = [u16; LANES];

	/// Bit 0 of each of a word's four sets.
	const ONES: u64 = u64::MAX / 0xFFFF;

	/// The operations on plain words, which `Avx2` overrides.
	///
	/// # Safety
	/// A vector is 32 bytes, any 32, so that `cast` is sound.
	pub unsafe trait Lanes: Copy + BitAnd<Output = Self> + BitOr<Output = Self> {
		fn new(sets: Sets) -> Self {
			cast(sets)
		}

		fn sets(self) -> Sets {
			cast(self)
		}

		fn all(set: u16) -> Self {
			Self::new([set; LANES])
		}

		/// Runs some work with this type's instructions allowed in it.
		fn compile<T>(work: impl FnOnce() -> T) -> T {
			work()
		}

		fn without(self, other: Self) -> Self {
			zip(self, other, |a, b| a & !b)
		}

		/// Adding 0x1FF takes 1 from a set, and carries into bit 9 unless the set is empty.
		fn but_lowest(self) -> Self {
			zip(self, self, |a, _| a & (a + ONES * 0x1FF))
		}

		/// Each set where `other` has a digit, and the empty set elsewhere.
		fn if_any(self, other: Self) -> Self {
			zip(self, other, |a, b| a & (((b + ONES * 0x1FF) >> 9 & ONES) * 0x1FF))
		}

		fn empty_lanes(self) -> u16 {
			self.sets().iter().rev().fold(0, |lanes, &set| lanes << 1 | u16::from(set == 0))
		}

		/// Transposes eight rows of eight, in each half of the vectors.
		#[inline(always)]
		fn transpose(rows: &[Sets]) -> [Sets; 8] {
			let mut tile = [[0; LANES]; 8];
			(0..8).for_each(|i| (0..LANES).for_each(|lane| tile[i][lane] = rows[lane % 8][lane / 8 * 8 + i]));
			tile
		}
	}

	#[inline(always)]
	fn zip<L: Lanes>(a: L, b: L, join: impl Fn(u64, u64) -> u64) -> L {
		let (a, b): ([u64; 4], [u64; 4]) = (cast(a), cast(b));
		cast([join(a[0], b[0]), join(a[1], b[1]), join(a[2], b[2]), join(a[3], b[3])])
	}

	#[inline(always)]
	fn cast<A, B>(bytes: A) -> B {
		unsafe { std::mem::transmute_copy(&bytes) }
	}

	#[derive(Clone, Copy)]
	#[repr(align(32))]
	pub struct Plain(pub [u64; 4]);

	unsafe impl Lanes for Plain {}

	impl BitAnd for Plain {
		type Output = Self;
		#[inline(always)]
		fn bitand(self, other: Self) -> Self {
			zip(self, other, |a, b| a & b)
		}
	}

	impl BitOr for Plain {
		type Output = Self;
		#[inline(always)]
		fn bitor(self, other: Self) -> Self {
			zip(self, other, |a, b| a | b)
		}
	}
}

/// The intrinsics need AVX2: only `solve` names this private module, once it has found AVX2.
#[cfg(target_arch = "x86_64")]
mod avx2 {
	use super::lanes::{Lanes, Sets};
	use std::arch::x86_64::*;
	use std::ops::{BitAnd, BitOr};

	#[derive(Clone, Copy)]
	pub struct Avx2(__m256i);

	unsafe impl Lanes for Avx2 {
		fn compile<T>(work: impl FnOnce() -> T) -> T {
			#[target_feature(enable = "avx2")]
			unsafe fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
				work()
			}
			unsafe { with_avx2(work) }
		}

		#[inline]
		fn without(self, other: Self) -> Self {
			Avx2(unsafe { _mm256_andnot_si256(other.0, self.0) })
		}

		#[inline]
		fn but_lowest(self) -> Self {
			self & Avx2(unsafe { _mm256_sub_epi16(self.0, Avx2::all(1).0) })
		}

		#[inline]
		fn if_any(self, other: Self) -> Self {
			Avx2(unsafe { _mm256_sign_epi16(self.0, other.0) }) // No set is negative.
		}

		#[inline]
		fn empty_lanes(self) -> u16 {
			let empty = unsafe { _mm256_cmpeq_epi16(self.0, Avx2::all(0).0) };
			let bytes = unsafe { _mm256_movemask_epi8(_mm256_packs_epi16(empty, empty)) }; // Each half twice.
			(bytes >> 8) as u16
		}

		#[inline(always)]
		fn transpose(rows: &[Sets]) -> [Sets; 8] {
			shuffle(&shuffle(&shuffle(rows)))
		}
	}

	/// A perfect shuffle of each half. Three of them transpose.
	#[inline(always)]
	fn shuffle(rows: &[Sets]) -> [Sets; 8] {
		let mut tile = [rows[0]; 8];
		for i in 0..4 {
			let (a, b) = (Avx2::new(rows[i]).0, Avx2::new(rows[i + 4]).0);
			tile[2 * i] = Avx2(unsafe { _mm256_unpacklo_epi16(a, b) }).sets();
			tile[2 * i + 1] = Avx2(unsafe { _mm256_unpackhi_epi16(a, b) }).sets();
		}
		tile
	}

	impl BitAnd for Avx2 {
		type Output = Self;
		#[inline]
		fn bitand(self, other: Self) -> Self {
			Avx2(unsafe { _mm256_and_si256(self.0, other.0) })
		}
	}

	impl BitOr for Avx2 {
		type Output = Self;
		#[inline]
		fn bitor(self, other: Self) -> Self {
			Avx2(unsafe { _mm256_or_si256(self.0, other.0) })
		}
	}
}
