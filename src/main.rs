//! The whole `sudoku` command in one file. Build it with `rustc -O main.rs` (Rust 1.63 or later).
//! It is too large for most judges. The file to read and to submit is `src/judge.rs`.
//! `make join` generates this file from the sources beside it, so do not edit it.

// The sources also hold a few things that only `src/judge.rs` or the practice tools use.
#![allow(dead_code)]

fn main() {
	command::main();
}

mod judge {
//! A Sudoku solver for online judges. Build it with `rustc -O judge.rs` (Rust 1.63 or later).
//!
//! It reads T and then T grids, with 0 for a blank. For each grid it prints the first solution in
//! *cell order*, or `No solution`. Cell order is row by row, left to right, with digits from 1 up.
//!
//! The method is the textbook's depth-first search (DFS):
//!
//! ```text
//! search(grid):
//!   cell = the first open cell; if there is none, return solved    Branch::first_open
//!   digits = those that its row, column and box bitsets allow      sweep
//!   for digit in digits, from 1 up:
//!     put the digit in the cell                                    Search::guess
//!     if search(grid) is solved, return solved                     Search::run
//!     take the digit out again                                     Search::back_up
//!   return a dead end
//! ```
//!
//! Three things make it fast, and none changes an answer. It deduces before each guess. It runs
//! sixteen searches at once. And where cell order is slow, a scout guesses in another order.
//!
//! - A *set* is a bitset of digits. A cell's set holds the digits that it can still take.
//! - A cell is *settled* if its set has one digit, and *open* if it has several.
//! - A *branch* is a grid that is partly solved: one set for each cell.
//! - A *line* is a row or a column. A *triad* is the three cells where a line crosses a box.
//! - A *sweep* *strikes* from the sets the digits that the rules of deduction forbid.
//! - A *lane* is one of the sixteen searches. A *vector* holds the same set of several lanes.
//!
//! The parts, in order: `search`, `sweep`, `rules`, `scout` and `board` solve. `grid`, `reader`,
//! `stencil` and `writer` read and print. `lanes`, `plain` and `avx2` are the machine's details.

use self::board::Branch;
use self::grid::{Answer, Case};
use self::lanes::BackEnd;
use self::search::{CellOrder, End, Goal, Search};
use self::writer::Wording;
use std::io::{self, ErrorKind, Write};
use std::ops::ControlFlow;

/// The judge whose words the answers use. The names are in `writer::WORDINGS`.
pub const JUDGE: &str = "plain";

pub fn main() {
	if let Err(cause) = answer_the_input() {
		let _ = writeln!(io::stderr(), "{cause}");
		std::process::exit(1);
	}
}

/// Reads, solves and prints, one chunk of the input at a time.
fn answer_the_input() -> Result<(), Box<dyn std::error::Error>> {
	let wording = Wording::named(JUDGE).ok_or("unknown JUDGE")?;
	let mut reader = reader::Reader::default();
	let mut input = vec![0; grid::CHUNK];
	let mut output = Vec::new();
	while !reader.is_over {
		let reading = reader.feed(grid::read_chunk(io::stdin(), &mut input)?);
		for (case, answer) in reader.cases.iter().zip(&answer(&reader.cases, wording)) {
			wording.write(&mut output, case, answer);
		}
		match io::stdout().write_all(&output) {
			Err(error) if error.kind() == ErrorKind::BrokenPipe => break,
			written => written?,
		}
		reader.cases.clear();
		output.clear();
		// A fault in the input is told only now, after the answers to the grids before it.
		reading?;
	}
	Ok(())
}

/// The answer to each case. If the wording has a phrase for several solutions, it looks for two.
pub fn answer(cases: &[Case], wording: &Wording) -> Vec<Answer> {
	let goal = if wording.several.is_empty() { Goal::First } else { Goal::Count(2) };
	let mut answers = vec![Answer::None; cases.len()];
	let roots = cases.iter().map(|case| Branch::new(&case.grid));
	solve(goal, roots, |index, solution| {
		answers[index] = match answers[index] {
			Answer::None => Answer::Solution(solution.digits()),
			_ => Answer::Several,
		};
		ControlFlow::Continue(())
	});
	answers
}

/// Searches each root, and calls `found` with the root's index and a solution.
///
/// - With `Goal::First`, it calls `found` once for each root that has a solution.
/// - With `Goal::Count(n)`, it calls `found` for each solution, at most `n` times for a root.
/// - The calls come in no fixed order, because sixteen branches are searched at once.
/// - Each root is taken from the iterator once, when a lane is free for it.
/// - When `found` returns `Break`, the whole search stops, and `found` is not called again.
pub fn solve(
	goal: Goal,
	roots: impl Iterator<Item = Branch>,
	found: impl FnMut(usize, &Branch) -> ControlFlow<()>,
) {
	// Judges give the compiler no flags for their processor, so the choice is made at run time.
	#[cfg(target_arch = "x86_64")]
	if let Some(avx2) = avx2::Avx2::detect() {
		return solve_with(avx2, goal, roots, found);
	}
	solve_with(plain::Plain, goal, roots, found)
}

/// The same as `solve`, on a chosen back end.
pub fn solve_with<B: BackEnd>(
	back_end: B,
	goal: Goal,
	roots: impl Iterator<Item = Branch>,
	mut found: impl FnMut(usize, &Branch) -> ControlFlow<()>,
) {
	let mut search = Search::new(back_end, CellOrder, goal);
	let mut roots = roots.fuse().enumerate();
	while let End::Stalled(job) = search.run(&mut roots, &mut found) {
		if scout::finish(back_end, *job, goal, &mut found).is_break() {
			break;
		}
	}
}

/// The DFS. A stack of waiting branches takes the place of the recursion.
///
/// Each lane works on a grid of its own. When no grid is left, free lanes help with the last ones.
pub mod search {
	use super::board::{each_lane, Board, Branch};
	use super::lanes::{BackEnd, LANES};
	use super::sweep::{sweep, Boxes, Effort, Possible, Report};
	use std::ops::ControlFlow;

	/// A search *stalls* after so many dead ends in a row. Few of the hardest puzzles have as many.
	const PATIENCE: u64 = 3000;

	#[derive(Clone, Copy, PartialEq)]
	pub enum Goal {
		/// The first solution in cell order.
		First,
		/// Any solutions, up to this many. The number is 1 or more.
		Count(u64),
	}

	/// Why `Search::run` has returned.
	pub enum End {
		Finished,
		/// The caller has asked for it.
		Stopped,
		/// This job was taken out. The next call goes on with the others.
		Stalled(Box<Job>),
	}

	/// How a search deduces, and where it guesses.
	pub trait Guide {
		fn deduce<B: BackEnd>(
			&mut self,
			back_end: B,
			board: &mut Board,
			boxes: &mut Boxes,
		) -> Report;

		/// Chooses an open cell.
		fn choose<B: BackEnd>(&self, back_end: B, branch: &Branch) -> usize;
	}

	pub struct CellOrder;

	impl Guide for CellOrder {
		#[inline(always)]
		fn deduce<B: BackEnd>(
			&mut self,
			back_end: B,
			board: &mut Board,
			boxes: &mut Boxes,
		) -> Report {
			sweep(back_end, board, boxes, Effort::Usual)
		}

		#[inline(always)]
		fn choose<B: BackEnd>(&self, back_end: B, branch: &Branch) -> usize {
			branch.first_open(back_end)
		}
	}

	/// The search of one grid.
	pub struct Job {
		pub index: usize,
		pub root: Branch,
		pub solutions: u64,
		/// The branches that wait for a lane.
		stack: Vec<Branch>,
		/// A solution that is the first, unless a branch that is still alive has an earlier one.
		earliest: Option<Branch>,
		dead_ends: u64,
		/// The lanes that work on this job, one bit for each.
		lanes: u16,
	}

	impl Job {
		const IDLE: Job = Job::new(Branch::DEAD);

		/// A job that has not started.
		pub const fn new(root: Branch) -> Job {
			Job {
				index: 0,
				root,
				solutions: 0,
				stack: Vec::new(),
				earliest: None,
				dead_ends: 0,
				lanes: 0,
			}
		}
	}

	pub struct Search<B, G> {
		pub patience: u64,
		back_end: B,
		guide: G,
		goal: Goal,
		board: Board,
		boxes: Boxes,
		jobs: [Job; LANES],
		/// For each lane, the place of its job in `jobs`.
		job_of: [usize; LANES],
	}

	impl<B: BackEnd, G: Guide> Search<B, G> {
		#[inline(never)]
		pub fn new(back_end: B, guide: G, goal: Goal) -> Self {
			Search {
				patience: PATIENCE,
				back_end,
				guide,
				goal,
				board: Board::empty(),
				boxes: [[Possible::NOTHING; 3]; 3],
				jobs: [Job::IDLE; LANES],
				job_of: [0; LANES],
			}
		}

		/// Gives an idle search a job that has stalled, so that `run` goes on with it.
		pub fn resume(&mut self, job: Job) {
			self.jobs[0] = Job { dead_ends: 0, ..job };
		}

		/// Searches the roots until they are done, or one stalls, or `found` says to stop.
		pub fn run(
			&mut self,
			roots: &mut impl Iterator<Item = (usize, Branch)>,
			found: &mut impl FnMut(usize, &Branch) -> ControlFlow<()>,
		) -> End {
			// The loop is in a closure so that it is compiled with the back end's instructions.
			self.back_end.with_instructions(
				#[inline(always)]
				|| loop {
					if let ControlFlow::Break(end) = self.turn(roots, found) {
						return end;
					}
				},
			)
		}

		/// One step of the DFS in every lane: take a branch, deduce, and act on the result.
		///
		/// A lane that ends in a solution or a dead end is only made free. It backs up at the
		/// start of the next turn, so all free lanes get their new work in one place.
		#[inline(always)]
		fn turn(
			&mut self,
			roots: &mut impl Iterator<Item = (usize, Branch)>,
			found: &mut impl FnMut(usize, &Branch) -> ControlFlow<()>,
		) -> ControlFlow<End> {
			for lane in each_lane(!self.board.busy) {
				if self.job(lane).stack.is_empty() {
					self.change_job(lane, roots.next());
				}
				self.back_up(lane);
			}
			if self.board.busy == 0 {
				return ControlFlow::Break(End::Finished);
			}
			let report = self.guide.deduce(self.back_end, &mut self.board, &mut self.boxes);
			for lane in each_lane(report.stuck) {
				self.guess(lane);
			}
			// A solution can make other lanes free, so `busy` is read again each time.
			while let Some(lane) = each_lane(report.solved & self.board.busy).next() {
				if self.accept(lane, found).is_break() {
					return ControlFlow::Break(End::Stopped);
				}
			}
			for lane in each_lane(report.dead & self.board.busy) {
				self.reject(lane, found)?;
			}
			ControlFlow::Continue(())
		}

		/// Tries the lowest digit of an open cell. A copy with the other digits waits on the stack.
		#[inline(always)]
		fn guess(&mut self, lane: usize) {
			let branch = &mut self.board.branches[lane];
			let cell = self.guide.choose(self.back_end, branch);
			// Subtracting 1 clears the lowest bit that is set, and changes no higher bit.
			let others = branch.cells[cell] & (branch.cells[cell] - 1);
			let stack = &mut self.jobs[self.job_of[lane]].stack;
			let top = stack.len();
			stack.push(*branch);
			stack[top].guess_among(cell, others);
			branch.guess_among(cell, !others);
		}

		/// Goes back to the last guess, if there is one. Nothing is undone: the branch on top of
		/// the stack takes the place of the old one.
		#[inline(always)]
		fn back_up(&mut self, lane: usize) {
			let job = &mut self.jobs[self.job_of[lane]];
			if let Some(branch) = job.stack.pop() {
				self.board.branches[lane] = branch;
				self.board.busy |= 1 << lane;
				job.lanes |= 1 << lane;
			}
		}

		/// Gives a lane the next grid. If there is none, it joins a job that has a branch waiting.
		#[inline(always)]
		fn change_job(&mut self, lane: usize, next: Option<(usize, Branch)>) {
			if let Some((index, root)) = next {
				// No job is shared while grids are left, so this lane's old job is over.
				let job = &mut self.jobs[lane];
				job.index = index;
				job.root = root;
				job.solutions = 0;
				job.dead_ends = 0;
				job.stack.push(root);
				self.job_of[lane] = lane;
			} else if let Some(place) = self.jobs.iter().position(|job| !job.stack.is_empty()) {
				self.job_of[lane] = place;
			}
		}

		/// Takes a lane's solution, and drops the branches that are of no use after it.
		#[inline(always)]
		fn accept(
			&mut self,
			lane: usize,
			found: &mut impl FnMut(usize, &Branch) -> ControlFlow<()>,
		) -> ControlFlow<()> {
			let solution = self.board.branches[lane];
			let goal = self.goal;
			let job = self.free(lane);
			job.solutions += 1;
			match goal {
				Goal::Count(limit) if job.solutions < limit => job.dead_ends = 0,
				Goal::Count(_) => self.empty_the_lanes(lane).stack.clear(),
				Goal::First => {
					// Two branches first differ at a guess, so their sets compare in cell order.
					let job = self.empty_the_lanes(lane);
					job.stack.retain(|branch| branch.cells < solution.cells);
					if !job.stack.is_empty() {
						job.earliest = Some(solution);
						return ControlFlow::Continue(());
					}
					job.earliest = None;
				}
			}
			found(self.job(lane).index, &solution)
		}

		/// Takes note of a lane's dead end, which may finish its job or stall it.
		#[inline(always)]
		fn reject(
			&mut self,
			lane: usize,
			found: &mut impl FnMut(usize, &Branch) -> ControlFlow<()>,
		) -> ControlFlow<End> {
			let patience = self.patience;
			let job = self.free(lane);
			job.dead_ends += 1;
			if job.stack.is_empty() && job.lanes == 0 {
				if let Some(solution) = job.earliest.take() {
					if found(job.index, &solution).is_break() {
						return ControlFlow::Break(End::Stopped);
					}
				}
			} else if job.dead_ends >= patience {
				let job = std::mem::replace(self.empty_the_lanes(lane), Job::IDLE);
				return ControlFlow::Break(End::Stalled(Box::new(job)));
			}
			ControlFlow::Continue(())
		}

		/// Moves the branches of a lane's job from all lanes back to the job's stack.
		fn empty_the_lanes(&mut self, lane: usize) -> &mut Job {
			for other in each_lane(self.job(lane).lanes) {
				let branch = self.board.branches[other];
				self.free(other).stack.push(branch);
			}
			self.job(lane)
		}

		/// Makes a busy lane free, and returns its job.
		fn free(&mut self, lane: usize) -> &mut Job {
			self.board.busy ^= 1 << lane;
			let job = self.job(lane);
			job.lanes ^= 1 << lane;
			job
		}

		fn job(&mut self, lane: usize) -> &mut Job {
			&mut self.jobs[self.job_of[lane]]
		}
	}
}

/// Deduction in all lanes at once. A *pass* applies the rules to the nine boxes, one by one.
///
/// On a first reading, skip the loops `for part`. With AVX2 there is one part, of sixteen lanes.
pub mod sweep {
	use super::board::{Board, BoxCells, ALL};
	use super::lanes::{BackEnd, Sets, Vector, LANES};
	use super::rules::{self, Triads};

	/// A lane is stuck if a pass strikes nothing from this box on. An early guess costs less than
	/// one more pass to make sure.
	const LATE_BOX: usize = 4;

	/// A sweep goes on until so many lanes need the search, because stopping has its own cost.
	const ENOUGH_LANES: u32 = 6;

	#[derive(Clone, Copy, PartialEq)]
	pub enum Effort {
		Usual,
		/// It also applies `rules::overfull_triad`, which pays only on grids that stall.
		Thorough,
	}

	/// The lanes that need the search, one bit for each.
	pub struct Report {
		pub dead: u16,
		pub solved: u16,
		/// Deduction goes no further here, so a guess is due.
		pub stuck: u16,
	}

	/// The bitsets of one box, and of the rows and columns that cross it. The textbook's bitsets
	/// hold the digits that are placed. These hold the digits that are still *possible*.
	///
	/// ```text
	///  a b c | . . . | . . .    rows    = [a|b|c, d|e|f, g|h|i]
	///  d e f | . . . | . . .    columns = [a|d|g, b|e|h, c|f|i]
	///  g h i | . . . | . . .
	/// ```
	#[derive(Clone, Copy)]
	#[repr(align(32))]
	pub struct Possible {
		rows: Triads<Sets>,
		columns: Triads<Sets>,
	}

	/// The box in row `y` and column `x` of the boxes is at `[y][x]`.
	pub type Boxes = [[Possible; 3]; 3];

	/// What a pass has seen in the boxes so far.
	struct Findings {
		/// All nine digits, unless the branch is dead.
		alive: Sets,
		/// The digits that have several places in some box.
		undecided: Sets,
		/// The digits that were struck from the triad of a row.
		struck: Sets,
	}

	/// Makes passes until enough lanes need the search. `boxes` is only room to work in.
	///
	/// This is most of the program's machine code. It is never inlined, so that the compiler
	/// builds it only once for each back end.
	#[inline(never)]
	pub fn sweep<B: BackEnd>(
		back_end: B,
		board: &mut Board,
		boxes: &mut Boxes,
		effort: Effort,
	) -> Report {
		back_end.with_instructions(
			#[inline(always)]
			|| {
				board.gather(back_end);
				for (y, row_of_boxes) in boxes.iter_mut().enumerate() {
					for (x, possible) in row_of_boxes.iter_mut().enumerate() {
						for part in 0..B::PARTS {
							possible.note(board.box_at(y, x).read(back_end, part), part);
						}
					}
				}
				loop {
					let report = pass(back_end, board, boxes, effort);
					let waiting = !board.busy | report.dead | report.solved | report.stuck;
					if waiting.count_ones() >= ENOUGH_LANES {
						board.scatter(back_end);
						return report;
					}
				}
			},
		)
	}

	/// Goes through the boxes. Each uses what was learnt in the boxes before it.
	#[inline(always)]
	fn pass<B: BackEnd>(
		back_end: B,
		board: &mut Board,
		boxes: &mut Boxes,
		effort: Effort,
	) -> Report {
		let mut findings =
			Findings { alive: [ALL; LANES], undecided: [0; LANES], struck: [0; LANES] };
		for y in 0..3 {
			for x in 0..3 {
				if 3 * y + x == LATE_BOX {
					findings.struck = [0; LANES];
				}
				let allowed = allowed_in_box(back_end, boxes, y, x, effort);
				let cells = board.box_at(y, x);
				settle_box(back_end, cells, &allowed, &mut boxes[y][x], &mut findings);
			}
		}
		findings.report(back_end, board.busy)
	}

	/// The rules about triads: what the rows and the columns allow in a box.
	#[inline(always)]
	fn allowed_in_box<B: BackEnd>(
		back_end: B,
		boxes: &Boxes,
		y: usize,
		x: usize,
		effort: Effort,
	) -> Possible {
		let beside = [&boxes[y][(x + 1) % 3], &boxes[y][(x + 2) % 3]];
		let above_or_below = [&boxes[(y + 1) % 3][x], &boxes[(y + 2) % 3][x]];
		let mut allowed = Possible::NOTHING;
		for part in 0..B::PARTS {
			let rows = rules::locked_candidates(
				load(back_end, &boxes[y][x].rows, part),
				load(back_end, &beside[0].rows, part),
				load(back_end, &beside[1].rows, part),
			);
			let columns = rules::locked_candidates(
				load(back_end, &boxes[y][x].columns, part),
				load(back_end, &above_or_below[0].columns, part),
				load(back_end, &above_or_below[1].columns, part),
			);
			allowed.store(rules::full_triad(rows), rules::full_triad(columns), part);
		}
		if effort == Effort::Thorough {
			for part in 0..B::PARTS {
				let rows = rules::overfull_triad(load(back_end, &allowed.rows, part));
				let columns = rules::overfull_triad(load(back_end, &allowed.columns, part));
				allowed.store(rows, columns, part);
			}
		}
		allowed
	}

	/// The rules about cells. Each keeps only what its row and its column allow; then come singles.
	#[inline(always)]
	fn settle_box<B: BackEnd>(
		back_end: B,
		mut on_board: BoxCells,
		allowed: &Possible,
		possible: &mut Possible,
		findings: &mut Findings,
	) {
		for part in 0..B::PARTS {
			let mut cells = on_board.read(back_end, part);
			let rows = load(back_end, &allowed.rows, part);
			let columns = load(back_end, &allowed.columns, part);
			for (place, cell) in cells.iter_mut().enumerate() {
				*cell = *cell & rows[place / 3] & columns[place % 3];
			}
			let settled = rules::naked_singles(&mut cells);
			let undecided = rules::with_several_places(cells);
			findings.note_digits(back_end, cells, settled, undecided, part);
			rules::hidden_singles(&mut cells, undecided);
			findings.note_cells(back_end, cells, load(back_end, &possible.rows, part), part);
			on_board.write(cells, part);
			possible.note(cells, part);
		}
	}

	impl Possible {
		pub const NOTHING: Possible = Possible { rows: [[0; LANES]; 3], columns: [[0; LANES]; 3] };

		#[inline(always)]
		fn note<V: Vector>(&mut self, cells: [V; 9], part: usize) {
			self.store(rules::row_triads(cells), rules::column_triads(cells), part);
		}

		#[inline(always)]
		fn store<V: Vector>(&mut self, rows: Triads<V>, columns: Triads<V>, part: usize) {
			for line in 0..3 {
				rows[line].store(&mut self.rows[line], part);
				columns[line].store(&mut self.columns[line], part);
			}
		}
	}

	#[inline(always)]
	fn load<B: BackEnd>(back_end: B, triads: &Triads<Sets>, part: usize) -> Triads<B::Vector> {
		let [first, second, third] = triads;
		[back_end.load(first, part), back_end.load(second, part), back_end.load(third, part)]
	}

	impl Findings {
		/// A branch is dead if a digit has no place in a box, or is settled there twice.
		#[inline(always)]
		fn note_digits<B: BackEnd>(
			&mut self,
			back_end: B,
			cells: [B::Vector; 9],
			settled: B::Vector,
			undecided: B::Vector,
			part: usize,
		) {
			let [top, middle, bottom] = rules::row_triads(cells);
			let with_a_place = top | middle | bottom;
			let settled_twice = settled & undecided;
			let alive = back_end.load(&self.alive, part) & with_a_place.without(settled_twice);
			alive.store(&mut self.alive, part);

			let undecided = back_end.load(&self.undecided, part) | undecided;
			undecided.store(&mut self.undecided, part);
		}

		/// A branch is also dead if a cell has no digit. `old_rows` tell what was struck.
		#[inline(always)]
		fn note_cells<B: BackEnd>(
			&mut self,
			back_end: B,
			cells: [B::Vector; 9],
			old_rows: Triads<B::Vector>,
			part: usize,
		) {
			let mut alive = back_end.load(&self.alive, part);
			for &cell in &cells {
				alive = alive.unless_empty(cell);
			}
			alive.store(&mut self.alive, part);

			let new_rows = rules::row_triads(cells);
			let mut struck = back_end.load(&self.struck, part);
			for line in 0..3 {
				struck = struck | old_rows[line].without(new_rows[line]);
			}
			struck.store(&mut self.struck, part);
		}

		#[inline(always)]
		fn report<B: BackEnd>(&self, back_end: B, busy: u16) -> Report {
			let mut lost_digits = self.alive;
			for set in &mut lost_digits {
				*set ^= ALL;
			}
			let alive = busy & back_end.empty_lanes(lost_digits);
			let solved = alive & back_end.empty_lanes(self.undecided);
			let stuck = alive & !solved & back_end.empty_lanes(self.struck);
			Report { dead: busy & !alive, solved, stuck }
		}
	}
}

/// The rules of deduction, each for one box. No rule strikes a digit that a solution uses.
///
/// Singles in rows and columns need no rule: they follow from locked candidates and singles in
/// boxes. The nine cells of a box are given row by row.
mod rules {
	use super::lanes::Vector;

	/// The digits that are possible in the three rows of a box, or in its three columns.
	pub type Triads<V> = [V; 3];

	/// **Locked candidates.** Three boxes in a line hold a digit in three different lines. So a
	/// triad keeps a digit only if the other two boxes can take it in the other two lines.
	///
	/// ```text
	///    own    next    last           own    next    last
	///  [  5  ] [     ] [     ]       [  5  ] [     ] [     ]
	///  [     ] [  5  ] [     ]   or  [     ] [     ] [  5  ]
	///  [     ] [     ] [  5  ]       [     ] [  5  ] [     ]
	/// ```
	#[inline(always)]
	pub fn locked_candidates<V: Vector>(
		mut triads: Triads<V>,
		next: Triads<V>,
		last: Triads<V>,
	) -> Triads<V> {
		for (line, triad) in triads.iter_mut().enumerate() {
			let (second, third) = ((line + 1) % 3, (line + 2) % 3);
			let one_way = next[second] & last[third];
			let other_way = next[third] & last[second];
			*triad = *triad & (one_way | other_way);
		}
		triads
	}

	/// **Full triad.** Three digits that have no other triad in the box fill their triad.
	///
	/// ```text
	///  [ 1 2 3 4 5 ]        [ 1 2 3     ]    1, 2 and 3 must be in the top row,
	///  [ 4 5 6 7 8 ]   ->   [ 4 5 6 7 8 ]    so there is no room for 4 or 5.
	///  [ 5 6 7 8 9 ]        [ 5 6 7 8 9 ]
	/// ```
	#[inline(always)]
	pub fn full_triad<V: Vector>(mut triads: Triads<V>) -> Triads<V> {
		let shared = in_several(triads);
		for triad in &mut triads {
			let own = triad.without(shared);
			let from_the_third = own.without_lowest().without_lowest();
			*triad = triad.without(shared.unless_empty(from_the_third));
		}
		triads
	}

	/// **Overfull triad.** Four such digits do not fit. The triad is emptied, so the branch dies.
	///
	/// ```text
	///  [ 1 2 3 4   ]        [           ]    1, 2, 3 and 4 must be in the top row,
	///  [ 5 6 7 8 9 ]   ->   [ 5 6 7 8 9 ]    which has three cells.
	///  [ 5 6 7 8 9 ]        [ 5 6 7 8 9 ]
	/// ```
	#[inline(always)]
	pub fn overfull_triad<V: Vector>(mut triads: Triads<V>) -> Triads<V> {
		let shared = in_several(triads);
		for triad in &mut triads {
			let own = triad.without(shared);
			let from_the_fourth = own.without_lowest().without_lowest().without_lowest();
			*triad = triad.without(triad.unless_empty(from_the_fourth));
		}
		triads
	}

	/// **Naked single.** The digit of a settled cell leaves the open cells of its box.
	/// Returns the digits of the settled cells.
	///
	/// ```text
	///  5   256   57    ->    5   26   7
	/// ```
	#[inline(always)]
	pub fn naked_singles<V: Vector>(cells: &mut [V; 9]) -> V {
		let mut settled = digit_if_settled(cells[0]);
		for &cell in &cells[1..] {
			settled = settled | digit_if_settled(cell);
		}
		for cell in cells {
			let settled_if_open = settled.unless_empty(cell.without_lowest());
			*cell = cell.without(settled_if_open);
		}
		settled
	}

	/// **Hidden single.** A digit that has one place in its box goes there.
	///
	/// ```text
	///  12   125   12    ->    12   5   12      if no other cell of the box can take 5
	/// ```
	#[inline(always)]
	pub fn hidden_singles<V: Vector>(cells: &mut [V; 9], with_several_places: V) {
		for cell in cells {
			let only_here = cell.without(with_several_places);
			*cell = cell.without(with_several_places.unless_empty(only_here));
		}
	}

	/// Two cells of a box differ in their row or in their column, so the triads tell.
	#[inline(always)]
	pub fn with_several_places<V: Vector>(cells: [V; 9]) -> V {
		in_several(row_triads(cells)) | in_several(column_triads(cells))
	}

	#[inline(always)]
	pub fn row_triads<V: Vector>([a, b, c, d, e, f, g, h, i]: [V; 9]) -> Triads<V> {
		[a | b | c, d | e | f, g | h | i]
	}

	#[inline(always)]
	pub fn column_triads<V: Vector>([a, b, c, d, e, f, g, h, i]: [V; 9]) -> Triads<V> {
		[a | d | g, b | e | h, c | f | i]
	}

	/// The digits that at least two of the triads have.
	#[inline(always)]
	fn in_several<V: Vector>([first, second, third]: Triads<V>) -> V {
		(first & second) | ((first | second) & third)
	}

	#[inline(always)]
	fn digit_if_settled<V: Vector>(cell: V) -> V {
		let set_if_open = cell.unless_empty(cell.without_lowest());
		cell.without(set_if_open)
	}
}

/// The way out of a stall. If a grid has a contradiction near its end, cell order meets it again
/// under every filling of the first rows. The scout guesses where the dead ends have been.
mod scout {
	use super::board::{each_lane, Board, Branch};
	use super::lanes::BackEnd;
	use super::search::{End, Goal, Guide, Job, Search};
	use super::sweep::{sweep, Boxes, Effort, Report};
	use std::ops::ControlFlow;

	/// The dead ends before the scout starts again for the first time.
	const FIRST_PATIENCE: u64 = 100;

	const BLAME_FOR_THE_LAST_GUESS: f32 = 10.0;
	const BLAME_FOR_AN_EMPTY_CELL: f32 = 1.0;

	/// The part of all blame that is lost at each dead end, so that old blame hides no new cause.
	const FADING: f32 = 0.02;

	type Found<'a> = &'a mut dyn FnMut(usize, &Branch) -> ControlFlow<()>;

	/// For each cell, its share in the recent dead ends. A cell that has none tends to 1.
	struct Blame([f32; 81]);

	impl Blame {
		#[inline(always)]
		fn note_dead_end(&mut self, branch: &Branch) {
			self.0[branch.last_guess] += BLAME_FOR_THE_LAST_GUESS;
			for (blame, &set) in self.0.iter_mut().zip(&branch.cells) {
				let gain = if set == 0 { BLAME_FOR_AN_EMPTY_CELL } else { FADING };
				*blame += gain - FADING * *blame;
			}
		}
	}

	impl Guide for Blame {
		/// It guesses after every sweep, as grids that stall have too few clues to deduce much.
		#[inline(always)]
		fn deduce<B: BackEnd>(
			&mut self,
			back_end: B,
			board: &mut Board,
			boxes: &mut Boxes,
		) -> Report {
			let report = sweep(back_end, board, boxes, Effort::Thorough);
			for lane in each_lane(report.dead) {
				self.note_dead_end(&board.branches[lane]);
			}
			Report { stuck: board.busy & !report.dead & !report.solved, ..report }
		}

		/// Chooses an open cell with few digits and much blame.
		#[inline(always)]
		fn choose<B: BackEnd>(&self, _: B, branch: &Branch) -> usize {
			// Positive floats are in the same order as their bits. The lowest byte of a cost is
			// replaced by its cell, so that one minimum, which vectorises, finds both.
			const CELL_BITS: u32 = 0xFF;
			let mut least = u32::MAX;
			for cell in 0..81 {
				let digits = branch.cells[cell].count_ones();
				let cost = if digits == 1 { f32::MAX } else { digits as f32 / self.0[cell] };
				least = least.min((cost.to_bits() & !CELL_BITS) | cell as u32);
			}
			(least & CELL_BITS) as usize
		}
	}

	/// Takes a stalled job to its goal.
	pub fn finish<B: BackEnd>(back_end: B, job: Job, goal: Goal, found: Found) -> ControlFlow<()> {
		if goal != Goal::First {
			let mut search = Search::new(back_end, Blame([1.0; 81]), goal);
			return count(&mut search, job, found);
		}
		match first_solution(back_end, job.root) {
			Some(solution) => found(job.index, &solution),
			None => ControlFlow::Continue(()),
		}
	}

	/// Finds any solution, and then lowers it cell by cell. At each cell it asks whether another
	/// solution has the same cells before it, and a lower digit here.
	fn first_solution<B: BackEnd>(back_end: B, mut root: Branch) -> Option<Branch> {
		let mut search = Search::new(back_end, Blame([1.0; 81]), Goal::Count(1));
		let mut best = any_solution(&mut search, root)?;
		for cell in 0..81 {
			loop {
				// A settled set is one bit, so subtracting 1 gives the set of all lower digits.
				root.guess_among(cell, best.cells[cell] - 1);
				match any_solution(&mut search, root) {
					Some(lower) => best = lower,
					None => break,
				}
			}
			root.cells[cell] = best.cells[cell];
		}
		Some(best)
	}

	fn any_solution<B: BackEnd>(search: &mut Search<B, Blame>, root: Branch) -> Option<Branch> {
		let mut answer = None;
		let _ = count(search, Job::new(root), &mut |_, solution| {
			answer = Some(*solution);
			ControlFlow::Continue(())
		});
		answer
	}

	/// When the scout stalls, it starts again from the root and keeps the blame. If it has found
	/// solutions, it goes on instead, or it would count them twice. Its patience grows, so it ends.
	fn count<B: BackEnd>(
		search: &mut Search<B, Blame>,
		mut job: Job,
		mut found: Found,
	) -> ControlFlow<()> {
		search.patience = FIRST_PATIENCE;
		loop {
			let mut new_start = None;
			if job.solutions == 0 {
				new_start = Some((job.index, job.root));
			} else {
				search.resume(job);
			}
			match search.run(&mut new_start.into_iter(), &mut found) {
				End::Finished => return ControlFlow::Continue(()),
				End::Stopped => return ControlFlow::Break(()),
				End::Stalled(stalled) => job = *stalled,
			}
			search.patience += search.patience / 2;
		}
	}
}

/// What the search and the sweep work on.
pub mod board {
	use super::grid::Grid;
	use super::lanes::{BackEnd, Sets, Vector, LANES, TILE};

	/// The set of all nine digits. Bit 0 stands for the digit 1, and bit 8 for the digit 9.
	pub const ALL: u16 = 0b1_1111_1111;

	/// The 81 cells and seven spare ones, so that they can be moved in tiles of eight.
	const PADDED_CELLS: usize = 88;

	/// It is aligned like a vector, so that it is copied fast.
	#[derive(Clone, Copy)]
	#[repr(C, align(32))]
	pub struct Branch {
		pub cells: [u16; PADDED_CELLS],
		/// The cell of the last guess, which the scout blames for a dead end.
		pub last_guess: usize,
	}

	impl Branch {
		/// No cell of it has a digit.
		pub const DEAD: Branch = Branch { cells: [0; PADDED_CELLS], last_guess: 0 };

		#[inline]
		pub fn new(grid: &Grid) -> Self {
			let mut branch = Branch::DEAD;
			for (set, &digit) in branch.cells.iter_mut().zip(grid) {
				*set = if digit == 0 { ALL } else { 1 << (digit - 1) };
			}
			branch
		}

		/// Guesses that a cell holds one of these digits.
		#[inline]
		pub fn guess_among(&mut self, cell: usize, digits: u16) {
			self.cells[cell] &= digits;
			self.last_guess = cell;
		}

		/// Looks at sixteen cells at a time. If none of the first 80 is open, it is the last one.
		#[inline(always)]
		pub fn first_open<B: BackEnd>(&self, back_end: B) -> usize {
			for start in (0..80).step_by(LANES) {
				let mut sets = [0; LANES];
				sets.copy_from_slice(&self.cells[start..start + LANES]);
				for part in 0..B::PARTS {
					back_end.load(&sets, part).without_lowest().store(&mut sets, part);
				}
				let open = !back_end.empty_lanes(sets);
				if open != 0 {
					return start + open.trailing_zeros() as usize;
				}
			}
			80
		}

		/// The digits of a solved branch.
		#[inline]
		pub fn digits(&self) -> Grid {
			let mut grid = [0; 81];
			for (digit, &set) in grid.iter_mut().zip(&self.cells) {
				// As a float, 2 to the power n has n + 127 above its 23 bits of fraction.
				// This finds the bit as `trailing_zeros` would, but it vectorises.
				let bit = (f32::from(set).to_bits() >> 23) - 127;
				*digit = bit as u8 + 1;
			}
			grid
		}
	}

	/// Sixteen branches, held in two ways. The search wants each branch in one piece. The sweep
	/// wants the same cell of all branches in one vector.
	///
	/// ```text
	///  branches[0] = a0 a1 a2 ...     gather     cells[0] = a0 b0 ... p0
	///  branches[1] = b0 b1 b2 ...    ------->    cells[1] = a1 b1 ... p1
	///  ...                           <-------    cells[2] = a2 b2 ... p2
	///  branches[15] = p0 p1 p2 ...    scatter    ...
	/// ```
	#[repr(C)]
	pub struct Board {
		cells: [Sets; PADDED_CELLS],
		pub branches: [Branch; LANES],
		/// The lanes that hold a branch, one bit for each.
		pub busy: u16,
	}

	impl Board {
		pub fn empty() -> Self {
			let branches = [Branch::DEAD; LANES];
			Board { cells: [[0; LANES]; PADDED_CELLS], branches, busy: 0 }
		}

		/// Row `r` of a tile has eight cells of lane `r`, and then the same cells of lane `r + 8`.
		#[inline(always)]
		pub fn gather<B: BackEnd>(&mut self, back_end: B) {
			for start in (0..PADDED_CELLS).step_by(TILE) {
				let cells = start..start + TILE;
				let mut tile = [[0; LANES]; TILE];
				for (lane, row) in tile.iter_mut().enumerate() {
					row[..TILE].copy_from_slice(&self.branches[lane].cells[cells.clone()]);
					row[TILE..].copy_from_slice(&self.branches[lane + TILE].cells[cells.clone()]);
				}
				self.cells[cells].copy_from_slice(&back_end.transpose(&tile));
			}
		}

		#[inline(always)]
		pub fn scatter<B: BackEnd>(&mut self, back_end: B) {
			for start in (0..PADDED_CELLS).step_by(TILE) {
				let cells = start..start + TILE;
				let tile = back_end.transpose(&self.cells[cells.clone()]);
				for (lane, row) in tile.iter().enumerate() {
					self.branches[lane].cells[cells.clone()].copy_from_slice(&row[..TILE]);
					self.branches[lane + TILE].cells[cells.clone()].copy_from_slice(&row[TILE..]);
				}
			}
		}

		/// The box in row `y` and column `x` of the boxes.
		#[inline(always)]
		pub fn box_at(&mut self, y: usize, x: usize) -> BoxCells<'_> {
			let (first_row, first_column) = (3 * y, 3 * x);
			let corner = 9 * first_row + first_column;
			BoxCells(&mut self.cells[corner..][..PLACES_IN_A_BOX[8] + 1])
		}
	}

	/// How far each cell of a box is from the first one, in cell order.
	const PLACES_IN_A_BOX: [usize; 9] = [0, 1, 2, 9, 10, 11, 18, 19, 20];

	/// The cells of a board, from the first cell of a box to its last.
	pub struct BoxCells<'a>(&'a mut [Sets]);

	impl BoxCells<'_> {
		#[inline(always)]
		pub fn read<B: BackEnd>(&self, back_end: B, part: usize) -> [B::Vector; 9] {
			let mut cells = [back_end.load(&self.0[0], part); 9];
			for (cell, &place) in cells.iter_mut().zip(&PLACES_IN_A_BOX) {
				*cell = back_end.load(&self.0[place], part);
			}
			cells
		}

		#[inline(always)]
		pub fn write<V: Vector>(&mut self, cells: [V; 9], part: usize) {
			for (cell, &place) in cells.iter().zip(&PLACES_IN_A_BOX) {
				cell.store(&mut self.0[place], part);
			}
		}
	}

	/// The lanes whose bits are set, from the lowest up.
	#[inline]
	pub fn each_lane(mut lanes: u16) -> impl Iterator<Item = usize> {
		std::iter::from_fn(move || {
			if lanes == 0 {
				return None;
			}
			let lowest = lanes.trailing_zeros() as usize;
			lanes &= lanes - 1;
			Some(lowest)
		})
	}
}

/// Grids as they are read and printed.
pub mod grid {
	use std::io::{self, ErrorKind, Read};

	/// The bytes that are read at a time. They hold hundreds of grids, which keeps the lanes full.
	pub const CHUNK: usize = 1 << 18;

	/// The digits in cell order, with 0 for a blank.
	pub type Grid = [u8; 81];

	/// How a grid is written.
	#[derive(Clone, Copy, Default, PartialEq)]
	pub enum Shape {
		/// Nine lines like `5 3 0 0 7 0 0 0 0`.
		#[default]
		Spaced,
		/// Nine lines like `530070000`.
		Packed,
		/// All 81 cells on one line.
		OneLine,
	}

	/// A grid of the input, with what its answer needs to know.
	pub struct Case {
		pub grid: Grid,
		/// It counts from 1.
		pub number: u64,
		pub shape: Shape,
		pub title: String,
		/// Whether the input began with T.
		pub after_total: bool,
	}

	#[derive(Clone, Copy, PartialEq)]
	pub enum Answer {
		None,
		Solution(Grid),
		Several,
	}

	/// The digit that a byte stands for, or a number over 9 if the byte is no cell.
	/// It has no `if`, so that loops over it vectorise.
	#[inline]
	pub fn digit_of(byte: u8) -> u8 {
		let is_blank = (byte == b'.') | (byte == b'?') | (byte == b'_');
		byte.wrapping_sub(b'0') * u8::from(!is_blank)
	}

	#[inline]
	pub fn is_cell(byte: u8) -> bool {
		digit_of(byte) <= 9
	}

	/// Returns the bytes that have come in. It returns none at the end of the input.
	pub fn read_chunk(mut source: impl Read, buffer: &mut [u8]) -> io::Result<&[u8]> {
		// The kernel fills a buffer much faster if it starts on a cache line.
		let start = buffer.as_ptr().align_offset(64);
		loop {
			match source.read(&mut buffer[start..]) {
				Ok(length) => return Ok(&buffer[start..start + length]),
				Err(error) if error.kind() == ErrorKind::Interrupted => continue,
				Err(error) => return Err(error),
			}
		}
	}
}

/// Reads what judges send: perhaps T, and then words of 1, 9 or 81 cells.
pub mod reader {
	use super::grid::{digit_of, is_cell, Case, Grid, Shape, CHUNK};
	use super::stencil::Stencil;
	use std::io::{self, BufRead, Write};

	const MOST_GRIDS: u64 = 10_000_000;

	/// No word of cells is so long.
	const ENDLESS_WORD: usize = 100;

	/// Windows may put a byte-order mark before a text, and a Ctrl-Z after it.
	const IGNORED_SIGNS: [char; 2] = ['\u{FEFF}', '\x1a'];

	type Outcome = Result<(), String>;

	/// What is known of T, the number of grids.
	#[derive(Clone, Copy, Default, PartialEq)]
	enum Total {
		#[default]
		Unread,
		/// A digit that shares its line may be a cell. It is T only if just so many grids follow.
		Doubtful(u64),
		Given(u64),
		Absent,
	}

	/// What a word turns out to be.
	enum Word {
		/// Cells of a grid.
		Cells,
		/// Cells after the last of the T grids. A person may have written too small a T.
		Surplus,
		/// It holds another sign after the T grids. Like `scanf`, the reader looks no further.
		End,
	}

	#[derive(Default)]
	pub struct Reader {
		/// The grids that wait for their answers.
		pub cases: Vec<Case>,
		pub is_over: bool,
		total: Total,
		grids_read: u64,
		lines_read: u64,
		/// The part of a line that has come so far.
		line: Vec<u8>,
		/// The cells that do not make a grid yet.
		cells: Vec<u8>,
		shape: Shape,
		title: String,
		stencil: Option<Stencil>,
		/// The rows in sequence that have as many tabs as a spreadsheet's.
		tabbed_rows: usize,
	}

	impl Reader {
		/// Adds the grids of a chunk to `cases`. An empty chunk ends the input.
		pub fn feed(&mut self, chunk: &[u8]) -> Outcome {
			let outcome = if chunk.is_empty() { self.finish() } else { self.read_lines(chunk) };
			outcome.map_err(|cause| format!("line {}: {cause}", self.lines_read + 1))
		}

		fn read_lines(&mut self, chunk: &[u8]) -> Outcome {
			let mut rest = chunk;
			while !rest.is_empty() && !self.is_over {
				if self.read_by_stencil(&mut rest) {
					continue;
				}
				let known_cases = self.cases.len();
				self.read_line(&mut rest)?;
				if let Some(new_case) = self.cases.get(known_cases) {
					let text_so_far = &chunk[..chunk.len() - rest.len()];
					self.stencil = Stencil::cut(text_so_far, &new_case.grid);
				}
			}
			Ok(())
		}

		/// Tells whether the next grid was written like the last one, and has been read.
		fn read_by_stencil(&mut self, rest: &mut &[u8]) -> bool {
			let is_between_grids = self.line.is_empty() && self.cells.is_empty();
			if let Some(stencil) = &self.stencil {
				if is_between_grids && self.total != Total::Given(self.grids_read) {
					if let Some(grid) = stencil.read(rest) {
						self.lines_read += stencil.lines;
						self.add(grid);
						return true;
					}
				}
			}
			false
		}

		/// A very long line is read in pieces, so that memory stays small.
		fn read_line(&mut self, rest: &mut &[u8]) -> Outcome {
			rest.read_until(b'\n', &mut self.line).map_err(|error| error.to_string())?;
			if self.line.ends_with(b"\n") {
				self.read_words(self.line.len())?;
				self.lines_read += 1;
			} else if self.line.len() > CHUNK {
				let last_space = self.line.iter().rposition(u8::is_ascii_whitespace);
				let last_word = last_space.map_or(0, |space| space + 1);
				if self.line.len() - last_word < ENDLESS_WORD {
					return self.read_words(last_word);
				}
				// It does no harm if it comes after the T grids. Its start is enough to tell.
				if self.read_words(last_word + ENDLESS_WORD).is_err() || !self.is_over {
					return Err("an endless word".into());
				}
			}
			Ok(())
		}

		/// Reads the first `length` bytes of `line`, and takes them out of it.
		#[cold]
		fn read_words(&mut self, length: usize) -> Outcome {
			let text = String::from_utf8_lossy(&self.line[..length]).replace(IGNORED_SIGNS, "");
			self.line.drain(..length);
			let words: Vec<&str> = text.split_whitespace().collect();
			match words[..] {
				[] | ["---"] => {}
				["end"] if self.is_complete() || self.total == Total::Unread => {
					self.total = Total::Given(self.grids_read);
				}
				["Grid", number] if self.cells.is_empty() && number.len() < 9 => {
					self.title = text.trim().into();
				}
				_ => self.read_row(&words, text.matches('\t').count())?,
			}
			Ok(())
		}

		#[cold]
		fn read_row(&mut self, mut words: &[&str], tabs: usize) -> Outcome {
			if self.total == Total::Unread {
				self.total = total_of(words);
				if self.total != Total::Absent {
					words = &words[1..];
				}
			}
			let mut surplus = 0;
			for word in words {
				match self.read_cells(word, words.len())? {
					Word::Cells => {}
					Word::Surplus => surplus += 1,
					Word::End => {
						self.is_over = true;
						break;
					}
				}
			}
			self.refuse_empty_fields(tabs)?;
			self.check_the_width(words.len(), surplus)?;
			self.make_grids();
			if surplus > 0 {
				let line = self.lines_read + 1;
				let _ = writeln!(io::stderr(), "line {line}: cells after the last grid");
				self.is_over = true;
			}
			Ok(())
		}

		/// Reads one word of a line that has `words` words.
		fn read_cells(&mut self, word: &str, words: usize) -> Result<Word, String> {
			let length = word.bytes().take_while(|&byte| is_cell(byte)).count();
			let has_only_cells = length == word.len();
			let missing = self.missing_cells();
			if missing == Some(0) {
				return Ok(if has_only_cells { Word::Surplus } else { Word::End });
			}
			let holds_the_last_cell = missing == Some(length as u64);
			let shape = match length {
				_ if !has_only_cells && !holds_the_last_cell => None,
				1 => Some(Shape::Spaced),
				9 if words == 1 || self.total != Total::Absent => Some(Shape::Packed),
				81 if words == 1 || holds_the_last_cell => Some(Shape::OneLine),
				_ => None,
			};
			match shape {
				Some(shape) if shape == self.shape || self.cells.is_empty() => self.shape = shape,
				_ => return Err(format!("found {word:?}; expected cells, 0 for a blank")),
			}
			self.cells.extend(word.bytes().take(length).map(digit_of));
			Ok(if has_only_cells { Word::Cells } else { Word::End })
		}

		/// A spreadsheet's empty fields would pass for white space, and shift the other cells.
		fn refuse_empty_fields(&mut self, tabs: usize) -> Outcome {
			self.tabbed_rows = match tabs {
				8 => self.tabbed_rows + 1,
				80 => self.tabbed_rows + 9,
				_ => 0,
			};
			if self.tabbed_rows >= 9 && self.cells.len() % 81 != 0 && !self.cells.contains(&0) {
				return Err("empty fields; expected 0 for a blank".into());
			}
			Ok(())
		}

		/// For the end of a line of so many words. A doubtful T is sure once its cells have come.
		fn check_the_width(&mut self, words: usize, surplus: usize) -> Outcome {
			match self.total {
				Total::Doubtful(total) if self.missing_cells() == Some(0) => {
					// More cells may follow the last grid only if it has ended with a whole row.
					if surplus > 0 && words != 9 + surplus && !self.is_over {
						return Err("the cells fit neither rows of 9 nor a T".into());
					}
					self.total = Total::Given(total);
				}
				Total::Absent if self.shape == Shape::Spaced && words != 9 && words % 81 != 0 => {
					return Err(format!("a row of {words} cells; expected 9"));
				}
				_ => {}
			}
			Ok(())
		}

		/// While T is in doubt, the cells wait.
		fn make_grids(&mut self) {
			let mut used = 0;
			while self.cells.len() - used >= 81 && !matches!(self.total, Total::Doubtful(_)) {
				self.add(std::array::from_fn(|cell| self.cells[used + cell]));
				used += 81;
			}
			self.cells.drain(..used);
		}

		fn add(&mut self, grid: Grid) {
			self.grids_read += 1;
			self.tabbed_rows = 0;
			self.cases.push(Case {
				grid,
				number: self.grids_read,
				shape: self.shape,
				title: std::mem::take(&mut self.title),
				after_total: self.total != Total::Absent,
			});
		}

		/// The cells that must still come, if there is a T.
		fn missing_cells(&self) -> Option<u64> {
			match self.total {
				Total::Given(total) | Total::Doubtful(total) => {
					Some((81 * (total - self.grids_read)).saturating_sub(self.cells.len() as u64))
				}
				Total::Unread | Total::Absent => None,
			}
		}

		/// Whether the input may end here.
		fn is_complete(&self) -> bool {
			let has_all_grids = self.total == Total::Given(self.grids_read);
			self.cells.is_empty() && (has_all_grids || self.total == Total::Absent)
		}

		fn finish(&mut self) -> Outcome {
			self.read_words(self.line.len())?;
			self.is_over = true;
			if !self.is_complete() {
				return Err(format!("the input ends before grid {} does", self.grids_read + 1));
			}
			Ok(())
		}
	}

	/// What the words of the first line say about T. A line as long as a row holds none.
	fn total_of(words: &[&str]) -> Total {
		let total = match words[0].parse() {
			Ok(total) if total <= MOST_GRIDS && words.len() != 9 => total,
			_ => return Total::Absent,
		};
		let digits = words[0].len();
		let is_a_packed_row = digits >= 9;
		let is_a_row_that_lost_a_cell = digits >= 4 && words[0].starts_with('0');
		let is_whole_grids = digits == 1 && words.len() % 81 == 0;
		// A line that is longer than a T and a grid, and is not whole rows, starts with no cell.
		let is_before_grids = total > 0 && words.len() > 1 + 81 && words.len() % 9 != 0;
		if is_a_packed_row || is_a_row_that_lost_a_cell || is_whole_grids {
			Total::Absent
		} else if digits > 1 || words.len() == 1 || is_before_grids {
			Total::Given(total)
		} else {
			Total::Doubtful(total)
		}
	}
}

/// The fast way to read. The text of a grid is mostly that of the grid before, but for its cells.
pub mod stencil {
	use super::grid::{digit_of, is_cell, Grid};

	/// In the text of a stencil, this stands where a cell goes.
	const HOLE: u8 = 0;

	/// The length of a grid in the judge's format: each cell, and a space or a line break.
	const SPACED_LENGTH: usize = 2 * 81;

	pub struct Stencil {
		text: Vec<u8>,
		/// Where the 81 holes are.
		holes: Vec<usize>,
		pub lines: u64,
	}

	impl Stencil {
		/// Makes a stencil from the last lines of a text, if they hold this grid and no other cell.
		#[cold]
		pub fn cut(text: &[u8], grid: &Grid) -> Option<Self> {
			let first_cell = (0..text.len()).rev().filter(|&at| is_cell(text[at])).nth(80)?;
			let line_break = text[..first_cell].iter().rposition(|&byte| byte == b'\n')?;
			let mut model = &text[line_break + 1..];
			let mut stencil = Stencil { text: model.to_vec(), holes: Vec::new(), lines: 0 };
			for (at, &byte) in model.iter().enumerate() {
				if is_cell(byte) {
					stencil.text[at] = HOLE;
					stencil.holes.push(at);
				} else if byte == b'\n' {
					stencil.lines += 1;
				}
			}
			let is_right = stencil.holes.len() == 81 && stencil.read(&mut model)? == *grid;
			is_right.then_some(stencil)
		}

		/// Takes a grid off the input, if it fits. No loop stops early, so that they all vectorise.
		pub fn read(&self, input: &mut &[u8]) -> Option<Grid> {
			let text = input.get(..self.text.len())?;
			let mut differs = !text.ends_with(b"\n");
			for (&new, &old) in text.iter().zip(&self.text) {
				differs |= (new != old) & (old != HOLE);
			}
			if differs {
				return None;
			}
			let mut grid = self.bytes_in_the_holes(text);
			let mut largest = 0;
			for cell in &mut grid {
				*cell = digit_of(*cell);
				largest = largest.max(*cell);
			}
			if largest > 9 {
				return None;
			}
			*input = &input[text.len()..];
			Some(grid)
		}

		fn bytes_in_the_holes(&self, text: &[u8]) -> [u8; 81] {
			let mut bytes = [0; 81];
			if text.len() == SPACED_LENGTH && self.holes[1] == 2 {
				// Taking the low half of each pair vectorises; taking every other byte does not.
				let mut pairs = [0; 81];
				for (cell, pair) in pairs.iter_mut().enumerate() {
					*pair = u16::from_le_bytes([text[2 * cell], text[2 * cell + 1]]);
				}
				for (byte, &pair) in bytes.iter_mut().zip(&pairs) {
					*byte = pair as u8;
				}
				return bytes;
			}
			for (row, holes) in bytes.chunks_exact_mut(9).zip(self.holes.chunks_exact(9)) {
				let written = &text[holes[0]..=holes[8]];
				if written.len() == 9 {
					row.copy_from_slice(written);
				} else {
					for (byte, &hole) in row.iter_mut().zip(holes) {
						*byte = text[hole];
					}
				}
			}
			bytes
		}
	}
}

/// Answers, in the words and the layout that a judge wants.
pub mod writer {
	use super::grid::{Answer, Case, Grid, Shape};

	#[derive(Clone, Copy)]
	pub struct Wording {
		pub name: &'static str,
		/// With `None`, each solution is written as its grid was.
		pub shape: Option<Shape>,
		/// It stands before each answer. `{number}` stands for the grid's number, and `{title}` for
		/// the title that stood before the grid.
		pub heading: &'static str,
		/// With `None`, an empty line parts answers of nine rows if the input had no T.
		pub between: Option<&'static str>,
		pub after: &'static str,
		/// The answer to a grid with no solution.
		pub none: &'static str,
		/// The answer to a grid with several. If it is empty, the first solution is the answer.
		pub several: &'static str,
	}

	pub const WORDINGS: [Wording; 6] = [PLAIN, KATTIS, POJ2918, HDU2780, HDU3111, NOVICE42];

	pub const PLAIN: Wording = Wording {
		name: "plain",
		shape: None,
		heading: "",
		between: None,
		after: "",
		none: "No solution\n",
		several: "",
	};

	pub const KATTIS: Wording = Wording {
		name: "kattis",
		shape: Some(Shape::Spaced),
		between: Some("\n"),
		none: "Find another job\n",
		several: "Non-unique\n",
		..PLAIN
	};

	const PACKED: Wording = Wording { shape: Some(Shape::Packed), between: Some("\n"), ..PLAIN };

	pub const POJ2918: Wording = Wording {
		name: "poj2918",
		heading: "Scenario #{number}:\n",
		between: Some(""),
		after: "\n",
		..PACKED
	};

	pub const HDU2780: Wording =
		Wording { name: "hdu2780", none: "Could not complete this grid.\n", ..PACKED };

	pub const HDU3111: Wording =
		Wording { name: "hdu3111", none: "impossible\n", between: Some("---\n"), ..PACKED };

	pub const NOVICE42: Wording = Wording { name: "novice42", heading: "{title}\n", ..PACKED };

	impl Wording {
		pub fn named(name: &str) -> Option<&'static Wording> {
			WORDINGS.iter().find(|wording| wording.name == name)
		}

		/// Adds one answer to the text, with all that stands before it and after it.
		pub fn write(&self, text: &mut Vec<u8>, case: &Case, answer: &Answer) {
			let shape = self.shape.unwrap_or(case.shape);
			let usual_gap = if case.after_total || shape == Shape::OneLine { "" } else { "\n" };
			if case.number > 1 {
				text.extend_from_slice(self.between.unwrap_or(usual_gap).as_bytes());
			}
			if !self.heading.is_empty() {
				let heading = self.heading.replace("{number}", &case.number.to_string());
				text.extend_from_slice(heading.replace("{title}", &case.title).as_bytes());
			}
			match answer {
				Answer::Solution(grid) => write_grid(text, grid, shape),
				Answer::None => text.extend_from_slice(self.none.as_bytes()),
				Answer::Several => text.extend_from_slice(self.several.as_bytes()),
			}
			text.extend_from_slice(self.after.as_bytes());
		}
	}

	pub fn write_grid(text: &mut Vec<u8>, grid: &Grid, shape: Shape) {
		let mut signs = *grid;
		for sign in &mut signs {
			*sign += b'0';
		}
		match shape {
			Shape::Spaced => text.extend_from_slice(&spaced_rows(&signs)),
			Shape::Packed => text.extend_from_slice(&packed_rows(&signs)),
			Shape::OneLine => {
				text.extend_from_slice(&signs);
				text.push(b'\n');
			}
		}
	}

	/// Puts a space after every sign, and then changes the last space of each row.
	#[inline]
	fn spaced_rows(signs: &[u8; 81]) -> [u8; 9 * 18] {
		let mut rows = [0; 9 * 18];
		for (pair, &sign) in rows.chunks_exact_mut(2).zip(signs) {
			// A sign and its space are made as one 16-bit number, which vectorises.
			let sign_and_space = u16::from(sign) | (u16::from(b' ') << 8);
			pair.copy_from_slice(&sign_and_space.to_le_bytes());
		}
		for row in rows.chunks_exact_mut(18) {
			row[17] = b'\n';
		}
		rows
	}

	#[inline]
	fn packed_rows(signs: &[u8; 81]) -> [u8; 9 * 10] {
		let mut rows = [b'\n'; 9 * 10];
		for (row, signs) in rows.chunks_exact_mut(10).zip(signs.chunks_exact(9)) {
			row[..9].copy_from_slice(signs);
		}
		rows
	}
}

/// What the solver needs of a machine. A *back end* provides it with one kind of instructions.
///
/// All code that uses vectors is marked `#[inline(always)]`. That puts it inside
/// `with_instructions`, where the compiler may use the back end's instructions. The marks
/// `#[inline(never)]` and `#[cold]` save compile time, which judges limit.
pub mod lanes {
	use std::ops::{BitAnd, BitOr};

	pub const LANES: usize = 16;

	/// The side of the squares that `transpose` turns.
	pub const TILE: usize = 8;

	/// One set for each lane.
	///
	/// ```text
	///       lane 0              lane 1                  lane 15
	///  [ -------987654321 | -------987654321 | ... | -------987654321 ]
	/// ```
	pub type Sets = [u16; LANES];

	pub trait BackEnd: Copy {
		type Vector: Vector;

		/// The vectors that make up the sixteen lanes. Work on `Sets` is a loop over these parts.
		const PARTS: usize;

		fn load(self, sets: &Sets, part: usize) -> Self::Vector;

		/// One bit for each lane whose set is empty.
		fn empty_lanes(self, sets: Sets) -> u16;

		/// Takes eight rows as two squares side by side, and swaps the rows and columns of each.
		fn transpose(self, rows: &[Sets]) -> [Sets; TILE];

		/// Does some work, which is compiled with this back end's instructions.
		fn with_instructions<T>(self, work: impl FnOnce() -> T) -> T;
	}

	/// The lanes that one instruction works on, each separately. `&` is the intersection of two
	/// sets, and `|` is their union.
	pub trait Vector: Copy + BitAnd<Output = Self> + BitOr<Output = Self> {
		fn store(self, sets: &mut Sets, part: usize);

		/// The digits that `other` does not have.
		fn without(self, other: Self) -> Self;

		/// The set without its lowest digit. What remains is empty unless the cell is open.
		fn without_lowest(self) -> Self;

		/// The set itself, but the empty set where `other` is empty. This is the vector's `if`.
		fn unless_empty(self, other: Self) -> Self;
	}
}

/// The back end for any processor. Its vector is a single set, so a loop over the parts is a loop
/// over the lanes. The compiler vectorises those loops with whatever the processor is sure to have.
pub mod plain {
	use super::lanes::{BackEnd, Sets, Vector, LANES, TILE};

	#[derive(Clone, Copy)]
	pub struct Plain;

	impl BackEnd for Plain {
		type Vector = u16;

		const PARTS: usize = LANES;

		#[inline(always)]
		fn load(self, sets: &Sets, part: usize) -> u16 {
			sets[part]
		}

		fn empty_lanes(self, sets: Sets) -> u16 {
			let mut lanes = 0;
			for (lane, &set) in sets.iter().enumerate() {
				lanes |= u16::from(set == 0) << lane;
			}
			lanes
		}

		#[inline(never)]
		fn transpose(self, rows: &[Sets]) -> [Sets; TILE] {
			let rows = &rows[..TILE];
			let mut columns = [[0; LANES]; TILE];
			for (x, column) in columns.iter_mut().enumerate() {
				for (y, row) in rows.iter().enumerate() {
					column[y] = row[x];
					column[TILE + y] = row[TILE + x];
				}
			}
			columns
		}

		#[inline(always)]
		fn with_instructions<T>(self, work: impl FnOnce() -> T) -> T {
			work()
		}
	}

	impl Vector for u16 {
		#[inline(always)]
		fn store(self, sets: &mut Sets, part: usize) {
			sets[part] = self;
		}

		#[inline]
		fn without(self, other: u16) -> u16 {
			self & !other
		}

		#[inline]
		fn without_lowest(self) -> u16 {
			self & self.wrapping_sub(1)
		}

		#[inline]
		fn unless_empty(self, other: u16) -> u16 {
			if other == 0 {
				0
			} else {
				self
			}
		}
	}
}

/// The back end for x86 processors with AVX2, where a vector is one register.
///
/// An AVX2 instruction is `unsafe` only because the processor may lack it. Both types here have
/// private fields: an `Avx2` comes only from `detect`, and a `Register` only from an `Avx2`.
/// So a value of either type is proof that the instructions are there.
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
pub mod avx2 {
	use super::lanes::{BackEnd, Sets, Vector, LANES, TILE};
	use std::arch::x86_64::*;
	use std::mem::transmute;
	use std::ops::{BitAnd, BitOr};

	#[derive(Clone, Copy)]
	pub struct Avx2(());

	#[derive(Clone, Copy)]
	pub struct Register(__m256i);

	impl Avx2 {
		pub fn detect() -> Option<Avx2> {
			is_x86_feature_detected!("avx2").then_some(Avx2(()))
		}

		/// Interleaves row 0 with row 4, row 1 with row 5, and so on, as one shuffles cards.
		#[inline(always)]
		fn shuffle(self, rows: &[Sets]) -> [Sets; TILE] {
			let mut mixed = [[0; LANES]; TILE];
			for row in 0..TILE / 2 {
				let upper = self.load(&rows[row], 0).0;
				let lower = self.load(&rows[row + TILE / 2], 0).0;
				// Safety: `self` is proof of AVX2.
				unsafe {
					Register(_mm256_unpacklo_epi16(upper, lower)).store(&mut mixed[2 * row], 0);
					Register(_mm256_unpackhi_epi16(upper, lower)).store(&mut mixed[2 * row + 1], 0);
				}
			}
			mixed
		}
	}

	impl BackEnd for Avx2 {
		type Vector = Register;

		const PARTS: usize = 1;

		#[inline(always)]
		fn load(self, sets: &Sets, _: usize) -> Register {
			// Safety: both types are 32 bytes, and any 32 bytes are valid for both.
			Register(unsafe { transmute::<Sets, __m256i>(*sets) })
		}

		#[inline]
		fn empty_lanes(self, sets: Sets) -> u16 {
			// Safety: `self` is proof of AVX2.
			let bits = unsafe {
				let is_empty = _mm256_cmpeq_epi16(self.load(&sets, 0).0, _mm256_setzero_si256());
				_mm256_movemask_epi8(_mm256_packs_epi16(is_empty, is_empty))
			};
			// The four bytes are for lanes 0-7, 0-7, 8-15 and 8-15. It takes the middle two.
			(bits >> 8) as u16
		}

		/// Each shuffle moves one bit of the row's number into the column's. Three move them all.
		#[inline(always)]
		fn transpose(self, rows: &[Sets]) -> [Sets; TILE] {
			self.shuffle(&self.shuffle(&self.shuffle(rows)))
		}

		#[inline(always)]
		fn with_instructions<T>(self, work: impl FnOnce() -> T) -> T {
			#[target_feature(enable = "avx2")]
			unsafe fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
				work()
			}
			// Safety: `self` is proof of AVX2.
			unsafe { with_avx2(work) }
		}
	}

	impl Vector for Register {
		#[inline(always)]
		fn store(self, sets: &mut Sets, _: usize) {
			// Safety: both types are 32 bytes, and any 32 bytes are valid for both.
			*sets = unsafe { transmute::<__m256i, Sets>(self.0) };
		}

		#[inline]
		fn without(self, other: Register) -> Register {
			// Safety: `self` is proof of AVX2.
			Register(unsafe { _mm256_andnot_si256(other.0, self.0) })
		}

		#[inline]
		fn without_lowest(self) -> Register {
			// Safety: `self` is proof of AVX2.
			self & Register(unsafe { _mm256_sub_epi16(self.0, _mm256_set1_epi16(1)) })
		}

		/// The instruction multiplies by the sign of `other`, which is 0 or 1 for a set.
		#[inline]
		fn unless_empty(self, other: Register) -> Register {
			// Safety: `self` is proof of AVX2.
			Register(unsafe { _mm256_sign_epi16(self.0, other.0) })
		}
	}

	impl BitAnd for Register {
		type Output = Register;

		#[inline]
		fn bitand(self, other: Register) -> Register {
			// Safety: `self` is proof of AVX2.
			Register(unsafe { _mm256_and_si256(self.0, other.0) })
		}
	}

	impl BitOr for Register {
		type Output = Register;

		#[inline]
		fn bitor(self, other: Register) -> Register {
			// Safety: `self` is proof of AVX2.
			Register(unsafe { _mm256_or_si256(self.0, other.0) })
		}
	}
}
}

mod sixteen {
//! A 16x16 Sudoku solver for online judges: `rustc -O sixteen.rs` (Rust 1.63 or later).
//!
//! It reads perhaps a count, and then grids of sixteen rows. A row is sixteen letters from `A` to
//! `P`, with `-` or `.` for a blank. It prints each solution in the same way, or `No solution`,
//! with an empty line between answers.
//!
//! It is a depth-first search (DFS) that deduces before each guess, like `judge.rs`. But cell
//! order is hopeless at this size, so it guesses where the dead ends have been. These problems
//! promise one solution. Of several, it prints any one.
//!
//! - A *digit* is one of the sixteen letters. A *set* is a bitset of digits.
//! - A cell's set holds the digits that it can still take. The cell is *settled* if that is one
//!   digit, and *open* if it is several.
//! - A *branch* is a grid that is partly solved: one set for each cell.
//! - A *band* is four rows, with their four boxes.
//! - A *quad* is the four cells where a row or a column crosses a box.
//! - A *vector* holds one row. Each of its sixteen *lanes* is a column.
//!
//! The parts, in order: `search`, `sweep`, `rules`, `views` and `pigeonholes` solve. `text` reads
//! and prints. `lanes`, `plain` and `avx2` are the machine's details.

use self::lanes::Sets;
use std::io::{self, ErrorKind, Read, Write};

/// For each row, the sets of its cells. Bit 0 stands for `A`, and bit 15 for `P`.
pub type Branch = [Sets; 16];

/// The set of all sixteen digits.
pub const ALL: u16 = 0xFFFF;

pub fn main() {
	if let Err(cause) = answer_the_input() {
		let _ = writeln!(io::stderr(), "{cause}");
		std::process::exit(1);
	}
}

fn answer_the_input() -> Result<(), Box<dyn std::error::Error>> {
	let mut input = Vec::new();
	io::stdin().read_to_end(&mut input)?;
	let mut grids = Vec::new();
	let reading = text::read(&String::from_utf8_lossy(&input), &mut grids);
	for (index, grid) in grids.iter().enumerate() {
		let gap = if index > 0 { "\n" } else { "" };
		let answer = gap.to_string() + &text::write(solve(grid));
		match io::stdout().write_all(answer.as_bytes()) {
			Err(error) if error.kind() == ErrorKind::BrokenPipe => return Ok(()),
			written => written?,
		}
	}
	// A fault in the input is told only now, after the answers to the grids before it.
	Ok(reading?)
}

/// A solution, if there is one. The same grid gives the same solution on every machine.
pub fn solve(grid: &Branch) -> Option<Branch> {
	// Judges give the compiler no flags for their processor, so the choice is made at run time.
	#[cfg(target_arch = "x86_64")]
	if let Some(avx2) = avx2::Avx2::detect() {
		return search::solve_with(avx2, grid);
	}
	search::solve_with(plain::Plain, grid)
}

/// The DFS. A stack of waiting branches takes the place of the recursion.
pub mod search {
	use super::lanes::{BackEnd, Vector};
	use super::sweep::{sweep, State};
	use super::views::{self, Candidate};
	use super::{pigeonholes, Branch};

	/// The dead ends before the search starts again for the first time.
	const FIRST_PATIENCE: u64 = 1000;

	/// A set with no share in the recent dead ends tends to this blame. A share adds as much.
	const USUAL_BLAME: u16 = 512;

	/// At each dead end, all blame loses one part in so many. So old blame hides no new cause.
	const FADING: u16 = 64;

	enum End {
		Solved(Box<Branch>),
		NoSolution,
		OutOfPatience,
	}

	/// A bad early guess can cost ages. So the search starts again from time to time, and keeps
	/// only the blame. Its patience grows, so it ends.
	///
	/// Most grids are done in the first try, which looks only at the cells. Later tries are
	/// *thorough*: they look at all four views, and test for pigeonholes.
	pub fn solve_with<B: BackEnd>(back_end: B, grid: &Branch) -> Option<Branch> {
		let mut blames = [Blame([[USUAL_BLAME; 16]; 16]); 4];
		let mut patience = FIRST_PATIENCE;
		loop {
			let end = back_end.with_instructions(
				#[inline(always)]
				|| search(back_end, grid, &mut blames, patience),
			);
			match end {
				End::Solved(solution) => return Some(*solution),
				End::NoSolution => return None,
				End::OutOfPatience => patience += patience / 2,
			}
		}
	}

	#[inline(always)]
	fn search<B: BackEnd>(
		back_end: B,
		grid: &Branch,
		blames: &mut [Blame; 4],
		patience: u64,
	) -> End {
		let is_thorough = patience > FIRST_PATIENCE;
		let mut all_views = [[[0; 16]; 16]; 4];
		let mut branch = *grid;
		let mut last_guess = Candidate::default();
		let mut stack = Vec::with_capacity(32);
		let mut dead_ends = 0;
		while dead_ends < patience {
			let state = sweep(back_end, &mut branch, last_guess.row / 4);
			let views = if is_thorough {
				all_views = views::of(&branch);
				&all_views[..]
			} else {
				std::slice::from_ref(&branch)
			};
			match state {
				State::Solved => return End::Solved(Box::new(branch)),
				State::Stuck if !is_thorough || pigeonholes::has_room(&all_views) => {
					// A copy without the guess waits on the stack.
					last_guess = choose(back_end, views, blames);
					let Candidate { row, column, digit } = last_guess;
					branch[row][column] &= !(1 << digit);
					stack.push((branch, last_guess));
					branch[row][column] = 1 << digit;
				}
				State::Stuck | State::Dead => {
					for (view, (blame, sets)) in blames.iter_mut().zip(views).enumerate() {
						blame.note_dead_end(back_end, sets, last_guess.place_in(view));
					}
					dead_ends += 1;
					match stack.pop() {
						Some(waiting) => (branch, last_guess) = waiting,
						None => return End::NoSolution,
					}
				}
			}
		}
		End::OutOfPatience
	}

	/// The lowest bit of the set that has the best score in any view.
	#[inline(always)]
	fn choose<B: BackEnd>(back_end: B, views: &[Branch], blames: &[Blame; 4]) -> Candidate {
		let (mut best, mut best_view) = (Choice::default(), 0);
		for (view, (blame, sets)) in blames.iter().zip(views).enumerate() {
			let choice = blame.best_of(back_end, sets);
			if choice.score > best.score {
				best = choice;
				best_view = view;
			}
		}
		let set = views[best_view][best.row][best.column];
		Candidate::at(best_view, (best.row, best.column), set.trailing_zeros() as usize)
	}

	/// A set of a view, and how much it is worth a guess.
	#[derive(Default)]
	struct Choice {
		score: usize,
		row: usize,
		column: usize,
	}

	/// For each set of a view, its share in the recent dead ends. A row of it is a vector.
	#[derive(Clone, Copy)]
	struct Blame([[u16; 16]; 16]);

	impl Blame {
		/// The last guess is to blame, and so is each set that is empty.
		#[inline(always)]
		fn note_dead_end<B: BackEnd>(
			&mut self,
			back_end: B,
			branch: &Branch,
			guess: (usize, usize),
		) {
			let kept = back_end.load(&[u16::MAX - u16::MAX / FADING; 16]);
			let for_any_cell = back_end.load(&[USUAL_BLAME / FADING; 16]);
			let for_an_empty_cell = back_end.load(&[USUAL_BLAME; 16]);
			for (blames, sets) in self.0.iter_mut().zip(branch) {
				let gain = for_an_empty_cell.where_empty(back_end.load(sets)) | for_any_cell;
				*blames = back_end.load(blames).scaled_by(kept).plus(gain).sets();
			}
			self.0[guess.0][guess.1] = self.0[guess.0][guess.1].saturating_add(USUAL_BLAME);
		}

		/// A set that has much blame, and few bits but more than one.
		#[inline(always)]
		fn best_of<B: BackEnd>(&self, back_end: B, branch: &Branch) -> Choice {
			// A score carries its place in its lowest bits, so one maximum finds both. First each
			// column finds its best row, and then the columns are compared.
			//
			//  in a lane:   [ score: 12 bits | row: 4 bits ]
			//  at the end:  [ score: 12 bits | row: 4 bits | column: 4 bits ]
			let row_bits = back_end.load(&[15; 16]);
			let mut best = back_end.load(&[0; 16]);
			for (row, (blames, sets)) in (0..).zip(self.0.iter().zip(branch)) {
				let scores =
					back_end.load(blames).scaled_by(weights(back_end, back_end.load(sets)));
				best = best.greater(scores.without(row_bits) | back_end.load(&[row; 16]));
			}
			let mut greatest = 0;
			for (column, &score_and_row) in (0..).zip(&best.sets()) {
				greatest = greatest.max(16 * u32::from(score_and_row) + column);
			}
			let greatest = greatest as usize;
			Choice { score: greatest / 256, row: greatest / 16 % 16, column: greatest % 16 }
		}
	}

	/// Parts of `u16::MAX`. They are 0 for a set of one bit, and fall with the square of the bits.
	#[inline(always)]
	fn weights<B: BackEnd>(back_end: B, sets: B::Vector) -> B::Vector {
		let weight_of = |digits: u16| [u16::MAX / (digits * digits) * 4; 16];
		let beyond_one = sets.without_lowest();
		let mut weights = back_end.load(&weight_of(5));
		let mut rest = beyond_one;
		for digits in 2..5 {
			rest = rest.without_lowest();
			weights = weights.greater(back_end.load(&weight_of(digits)).where_empty(rest));
		}
		weights.without(weights.where_empty(beyond_one))
	}
}

/// Deduction. A *pass* applies the rules to the four bands, one by one.
pub mod sweep {
	use super::lanes::{BackEnd, Vector};
	use super::rules::{self, Band};
	use super::{Branch, ALL};

	pub enum State {
		Dead,
		Solved,
		/// Deduction goes no further, so a guess is due.
		Stuck,
	}

	/// Goes round the bands until the branch is dead, or four bands in turn have not changed.
	/// It is fastest if it starts with a band that has just changed.
	#[inline(always)]
	pub fn sweep<B: BackEnd>(back_end: B, branch: &mut Branch, first_band: usize) -> State {
		let all = back_end.load(&[ALL; 16]);
		// For each band, the digits that its columns can take there.
		let mut column_quads = [all; 4];
		for (band, quads) in column_quads.iter_mut().enumerate() {
			*quads = rules::union(read_band(back_end, branch, band));
		}
		let mut band = first_band % 4;
		let mut quiet_bands = 0;
		while quiet_bands < 4 {
			let before = read_band(back_end, branch, band);
			let mut rows = before;
			rules::locked_in_columns(&mut rows, &column_quads, band);
			rules::locked_in_rows(&mut rows);
			let settled_twice = rules::singles(&mut rows);
			column_quads[band] = rules::union(rows);

			let mut faults = settled_twice | all.without(rules::union_in_quad(column_quads[band]));
			let mut struck = all.without(all);
			for (place, &row) in rows.iter().enumerate() {
				faults = faults | all.where_empty(row);
				struck = struck | before[place].without(row);
				branch[4 * band + place] = row.sets();
			}
			if !faults.is_empty() {
				return State::Dead;
			}
			quiet_bands = if struck.is_empty() { quiet_bands + 1 } else { 0 };
			band = (band + 1) % 4;
		}
		if has_an_open_cell(back_end, branch) {
			State::Stuck
		} else {
			State::Solved
		}
	}

	#[inline(always)]
	fn read_band<B: BackEnd>(back_end: B, branch: &Branch, band: usize) -> Band<B::Vector> {
		let rows = &branch[4 * band..4 * band + 4];
		[
			back_end.load(&rows[0]),
			back_end.load(&rows[1]),
			back_end.load(&rows[2]),
			back_end.load(&rows[3]),
		]
	}

	#[inline(always)]
	fn has_an_open_cell<B: BackEnd>(back_end: B, branch: &Branch) -> bool {
		let mut spare_digits = back_end.load(&[0; 16]);
		for row in branch {
			spare_digits = spare_digits | back_end.load(row).without_lowest();
		}
		!spare_digits.is_empty()
	}
}

/// The rules of deduction, each for one band. No rule strikes a digit that a solution uses.
///
/// Singles in rows and columns need no rule: they follow from locked candidates and singles in
/// boxes.
mod rules {
	use super::lanes::Vector;

	/// The four rows of a band.
	pub type Band<V> = [V; 4];

	/// **Locked candidates in rows.** A quad lies in a row and in a box. If one of the two has a
	/// digit only in that quad, the digit leaves the rest of the other. That one *owns* it.
	///
	/// ```text
	///  [ A ] [ x ] [ x ] [ x ]        [ A ] [ - ] [ - ] [ - ]     - : A is not possible here.
	///  [ - ] [   ] [   ] [   ]        [ x ] [   ] [   ] [   ]     x : So A is struck here.
	///  [ - ] [   ] [   ] [   ]        [ x ] [   ] [   ] [   ]
	///  [ - ] [   ] [   ] [   ]        [ x ] [   ] [   ] [   ]
	/// ```
	#[inline(always)]
	pub fn locked_in_rows<V: Vector>(rows: &mut Band<V>) {
		let mut quads = *rows;
		for quad in &mut quads {
			*quad = union_in_quad(*quad);
		}
		let in_several_rows = in_several(quads);
		let mut owned_by_a_row = quads;
		for (owned, &quad) in owned_by_a_row.iter_mut().zip(&quads) {
			*owned = quad.without(in_other_boxes(quad));
		}
		let owned_by_any_row = union(owned_by_a_row);
		for (place, row) in rows.iter_mut().enumerate() {
			let owned_by_this_box = quads[place].without(in_several_rows);
			let owned_by_other_rows = owned_by_any_row.without(owned_by_a_row[place]);
			let allowed = full_quad(quads[place], owned_by_this_box | owned_by_a_row[place]);
			let forbidden = in_other_boxes(owned_by_this_box) | owned_by_other_rows;
			*row = *row & allowed.without(forbidden);
		}
	}

	/// **Locked candidates in columns.** This is the same rule, turned on its side.
	#[inline(always)]
	pub fn locked_in_columns<V: Vector>(rows: &mut Band<V>, column_quads: &Band<V>, band: usize) {
		let others = [
			column_quads[(band + 1) % 4],
			column_quads[(band + 2) % 4],
			column_quads[(band + 3) % 4],
		];
		let quads = column_quads[band];
		let owned_by_this_column = quads.without(others[0] | others[1] | others[2]);
		let owned_by_this_box = quads.without(in_other_lanes_of_quad(quads));
		let allowed = full_quad(quads, owned_by_this_column | owned_by_this_box);
		let mut forbidden = in_other_lanes_of_quad(owned_by_this_column);
		for &other in &others {
			let owned_by_that_box = other.without(in_other_lanes_of_quad(other));
			forbidden = forbidden | owned_by_that_box;
		}
		for row in rows {
			*row = *row & allowed.without(forbidden);
		}
	}

	/// **Full quad.** Four digits that must be in a quad fill it. Returns the digits that remain.
	///
	/// ```text
	///  [ A B C D E F ]   ->   [ A B C D ]     if A, B, C and D must be here
	/// ```
	#[inline(always)]
	fn full_quad<V: Vector>(possible: V, required: V) -> V {
		let from_the_fourth = required.without_lowest().without_lowest().without_lowest();
		required | possible.where_empty(from_the_fourth)
	}

	/// **Naked single.** The digit of a settled cell leaves the open cells of its box.
	/// **Hidden single.** A digit that has one place in its box goes there.
	///
	/// ```text
	///  naked:   C   ABC   CD    ->   C    AB   D
	///  hidden:  AB  ABC   AB    ->   AB   C    AB     if no other cell of the box can take C
	/// ```
	///
	/// Returns the digits that are settled twice in a box.
	#[inline(always)]
	pub fn singles<V: Vector>(rows: &mut Band<V>) -> V {
		let mut settled_cells = *rows;
		for cell in &mut settled_cells {
			*cell = cell.where_empty(cell.without_lowest());
		}
		let settled = union_in_quad(union(settled_cells));
		for (row, &own) in rows.iter_mut().zip(&settled_cells) {
			*row = row.without(settled) | own;
		}

		let in_column = union(*rows);
		let in_several_columns = in_column & in_other_lanes_of_quad(in_column);
		let with_several_places = union_in_quad(in_several(*rows) | in_several_columns);
		for row in rows {
			let only_here = row.without(with_several_places);
			*row = only_here | row.where_empty(only_here);
		}
		settled & with_several_places
	}

	#[inline(always)]
	pub fn union<V: Vector>([a, b, c, d]: Band<V>) -> V {
		a | b | c | d
	}

	/// The digits that at least two of the four have.
	#[inline(always)]
	fn in_several<V: Vector>([a, b, c, d]: Band<V>) -> V {
		(a & b) | (c & d) | ((a | b) & (c | d))
	}

	/// Gives each lane the union of the four lanes of its quad.
	#[inline(always)]
	pub fn union_in_quad<V: Vector>(row: V) -> V {
		let in_pair = row | row.swapped::<1>();
		in_pair | in_pair.swapped::<2>()
	}

	/// Gives each lane the union of the three other lanes of its quad.
	#[inline(always)]
	fn in_other_lanes_of_quad<V: Vector>(row: V) -> V {
		let neighbour = row.swapped::<1>();
		neighbour | (row | neighbour).swapped::<2>()
	}

	/// Gives each lane the union of the same lane in the three other boxes.
	#[inline(always)]
	fn in_other_boxes<V: Vector>(row: V) -> V {
		let neighbour = row.swapped::<4>();
		neighbour | (row | neighbour).swapped::<8>()
	}
}

/// Four *views* of a branch. Each is sixteen by sixteen sets, and a solution takes one bit of each.
///
/// ```text
///  view 0:  [row]   [column]  the digits of that cell; this is the branch itself
///  view 1:  [row]   [digit]   the columns where the row can have that digit
///  view 2:  [column][digit]   the rows where the column can have it
///  view 3:  [box]   [digit]   the places where the box can have it
/// ```
///
/// In a sparse grid every cell has many digits, but a digit may still have few places.
mod views {
	use super::Branch;

	/// A digit in a cell. All three numbers count from 0.
	#[derive(Clone, Copy, Default)]
	pub struct Candidate {
		pub row: usize,
		pub column: usize,
		pub digit: usize,
	}

	impl Candidate {
		/// The candidate that a bit of a view's set stands for.
		#[inline]
		pub fn at(view: usize, (first, second): (usize, usize), bit: usize) -> Candidate {
			let ((row, column), digit) = match view {
				0 => ((first, second), bit),
				1 => ((first, bit), second),
				2 => ((bit, first), second),
				_ => (box_and_place(first, bit), second),
			};
			Candidate { row, column, digit }
		}

		/// Where the set that holds it is in a view.
		#[inline]
		pub fn place_in(self, view: usize) -> (usize, usize) {
			match view {
				0 => (self.row, self.column),
				1 => (self.row, self.digit),
				2 => (self.column, self.digit),
				_ => (box_and_place(self.row, self.column).0, self.digit),
			}
		}
	}

	/// A cell's box, and its place there. Given those two, it returns the row and the column.
	#[inline]
	fn box_and_place(row: usize, column: usize) -> (usize, usize) {
		(row / 4 * 4 + column / 4, row % 4 * 4 + column % 4)
	}

	#[inline(always)]
	pub fn of(branch: &Branch) -> [Branch; 4] {
		let [mut by_rows, mut by_columns, mut by_boxes] = [[[0; 16]; 16]; 3];
		for (row, sets) in branch.iter().enumerate() {
			for (column, &set) in sets.iter().enumerate() {
				let (square, place) = box_and_place(row, column);
				for digit in 0..16 {
					let is_possible = u16::from(set & 1 << digit != 0);
					by_rows[row][digit] |= is_possible << column;
					by_columns[column][digit] |= is_possible << row;
					by_boxes[square][digit] |= is_possible << place;
				}
			}
		}
		[*branch, by_rows, by_columns, by_boxes]
	}
}

/// A test for grids that the search would take seconds to refute. If nine cells of a row have only
/// eight digits between them, the search tries all orders of those digits. A matching sees it.
mod pigeonholes {
	use super::lanes::Sets;
	use super::Branch;

	/// Whether each row, column and box can give its digits sixteen different places, and each
	/// digit can take sixteen different columns in the sixteen rows.
	pub fn has_room([_, by_rows, by_columns, by_boxes]: &[Branch; 4]) -> bool {
		(0..16).all(|n| {
			let columns_of_digit = std::array::from_fn(|row| by_rows[row][n]);
			[by_rows[n], by_columns[n], by_boxes[n], columns_of_digit].iter().all(can_be_matched)
		})
	}

	/// Whether each set can have one of its bits to itself.
	fn can_be_matched(sets: &Sets) -> bool {
		let mut holder_of = [None; 16];
		(0..16).all(|seeker| find_a_bit(seeker, sets, &mut holder_of, &mut 0))
	}

	/// Gives a set a free bit, or a bit whose holder can move on to another.
	fn find_a_bit(
		seeker: usize,
		sets: &Sets,
		holder_of: &mut [Option<usize>; 16],
		tried: &mut u16,
	) -> bool {
		while sets[seeker] & !*tried != 0 {
			let bit = (sets[seeker] & !*tried).trailing_zeros() as usize;
			*tried |= 1 << bit;
			let is_available = match holder_of[bit] {
				Some(holder) => find_a_bit(holder, sets, holder_of, tried),
				None => true,
			};
			if is_available {
				holder_of[bit] = Some(seeker);
				return true;
			}
		}
		false
	}
}

/// Grids as they are read and printed.
pub mod text {
	use super::{Branch, ALL};
	use std::io::{self, Write};

	/// Adds the grids of the input to `grids`. After a fault, those before it are there.
	pub fn read(input: &str, grids: &mut Vec<Branch>) -> Result<(), String> {
		// Windows may put a byte-order mark before a text, and a Ctrl-Z after it.
		let input = input.trim_matches(['\u{FEFF}', '\x1a'].as_slice());
		let mut total = None;
		let mut cells = Vec::new();
		for (number, line) in (1..).zip(input.lines()) {
			for word in line.split_whitespace() {
				let is_first = total.is_none() && cells.is_empty() && grids.is_empty();
				if total == Some(grids.len()) {
					// This is no error, but a person may have written too small a count.
					let _ = writeln!(io::stderr(), "line {number}: text after the last grid");
					return Ok(());
				} else if is_first
					&& word.len() < 16
					&& word.starts_with(|sign: char| sign.is_ascii_digit())
				{
					total =
						Some(word.parse().map_err(|_| {
							format!("line {number}: found {word:?}; expected a count")
						})?);
				} else {
					read_cells(word, &mut cells)
						.map_err(|cause| format!("line {number}: {cause}"))?;
				}
				if cells.len() == 256 {
					grids.push(std::array::from_fn(|row| {
						std::array::from_fn(|column| cells[16 * row + column])
					}));
					cells.clear();
				}
			}
		}
		if !cells.is_empty() || grids.len() < total.unwrap_or(1) {
			let (line, grid) = (input.lines().count().max(1), grids.len() + 1);
			return Err(format!("line {line}: the input ends before grid {grid} does"));
		}
		Ok(())
	}

	/// A word is one row, or a whole grid.
	fn read_cells(word: &str, cells: &mut Vec<u16>) -> Result<(), String> {
		for sign in word.chars() {
			match sign {
				'A'..='P' => cells.push(1 << (sign as u8 - b'A')),
				'-' | '.' => cells.push(ALL),
				_ => return Err(format!("found {sign:?}; expected A to P, or - for a blank")),
			}
		}
		let is_a_whole_grid = word.len() == 256 && cells.len() == 256;
		if word.len() != 16 && !is_a_whole_grid {
			return Err(format!("a row of {} cells; expected 16", word.len()));
		}
		Ok(())
	}

	pub fn write(solution: Option<Branch>) -> String {
		let rows = match solution {
			Some(rows) => rows,
			None => return "No solution\n".into(),
		};
		let mut text = String::new();
		for row in &rows {
			text.extend(row.iter().map(|set| char::from(b'A' + set.trailing_zeros() as u8)));
			text.push('\n');
		}
		text
	}
}

/// What the solver needs of a machine. A *back end* provides it with one kind of instructions.
///
/// All code that uses vectors is marked `#[inline(always)]`. That puts it inside
/// `with_instructions`, where the compiler may use the back end's instructions.
pub mod lanes {
	use std::ops::{BitAnd, BitOr};

	/// The sets of one row.
	///
	/// ```text
	///  lane:   0  1  2  3 | 4  5  6  7 | 8  9 10 11 | 12 13 14 15
	///             box 0   |    box 1   |    box 2   |    box 3
	/// ```
	pub type Sets = [u16; 16];

	pub trait BackEnd: Copy {
		type Vector: Vector;

		fn load(self, sets: &Sets) -> Self::Vector;

		/// Does some work, which is compiled with this back end's instructions.
		fn with_instructions<T>(self, work: impl FnOnce() -> T) -> T;
	}

	/// In each lane, `&` is the intersection of two sets, and `|` is their union.
	pub trait Vector: Copy + BitAnd<Output = Self> + BitOr<Output = Self> {
		fn sets(self) -> Sets;

		/// The digits that `other` does not have.
		fn without(self, other: Self) -> Self;

		/// The set without its lowest digit. What remains is empty unless the cell is open.
		fn without_lowest(self) -> Self;

		/// The set itself where `other` is empty, and the empty set elsewhere.
		fn where_empty(self, other: Self) -> Self;

		/// Swaps each group of `WIDTH` lanes with its neighbour. `WIDTH` is 1, 2, 4 or 8.
		fn swapped<const WIDTH: usize>(self) -> Self;

		/// Whether all sixteen sets are empty.
		fn is_empty(&self) -> bool;

		/// The last three take the lanes for numbers. This multiplies by `other` / 65,536.
		fn scaled_by(self, other: Self) -> Self;

		/// A sum that is too large stays at `u16::MAX`.
		fn plus(self, other: Self) -> Self;

		fn greater(self, other: Self) -> Self;
	}
}

/// The back end for any processor. Each operation is a loop that the compiler may vectorise.
pub mod plain {
	use super::lanes::{BackEnd, Sets, Vector};
	use std::ops::{BitAnd, BitOr};

	#[derive(Clone, Copy)]
	pub struct Plain;

	#[derive(Clone, Copy)]
	pub struct Array(Sets);

	impl BackEnd for Plain {
		type Vector = Array;

		fn load(self, sets: &Sets) -> Array {
			Array(*sets)
		}

		fn with_instructions<T>(self, work: impl FnOnce() -> T) -> T {
			work()
		}
	}

	impl Array {
		#[inline(always)]
		fn combine(mut self, other: Array, operation: impl Fn(u16, u16) -> u16) -> Array {
			for (set, &other_set) in self.0.iter_mut().zip(&other.0) {
				*set = operation(*set, other_set);
			}
			self
		}
	}

	impl Vector for Array {
		fn sets(self) -> Sets {
			self.0
		}

		#[inline]
		fn without(self, other: Array) -> Array {
			self.combine(other, |set, other| set & !other)
		}

		#[inline]
		fn without_lowest(self) -> Array {
			self.combine(self, |set, _| set & set.wrapping_sub(1))
		}

		#[inline]
		fn where_empty(self, other: Array) -> Array {
			self.combine(other, |set, other| if other == 0 { set } else { 0 })
		}

		#[inline]
		fn swapped<const WIDTH: usize>(self) -> Array {
			let mut swapped = self;
			for (lane, set) in swapped.0.iter_mut().enumerate() {
				*set = self.0[lane ^ WIDTH];
			}
			swapped
		}

		#[inline]
		fn is_empty(&self) -> bool {
			self.0 == [0; 16]
		}

		#[inline]
		fn scaled_by(self, other: Array) -> Array {
			self.combine(other, |own, other| ((u32::from(own) * u32::from(other)) >> 16) as u16)
		}

		#[inline]
		fn plus(self, other: Array) -> Array {
			self.combine(other, u16::saturating_add)
		}

		#[inline]
		fn greater(self, other: Array) -> Array {
			self.combine(other, u16::max)
		}
	}

	impl BitAnd for Array {
		type Output = Array;

		#[inline]
		fn bitand(self, other: Array) -> Array {
			self.combine(other, |set, other| set & other)
		}
	}

	impl BitOr for Array {
		type Output = Array;

		#[inline]
		fn bitor(self, other: Array) -> Array {
			self.combine(other, |set, other| set | other)
		}
	}
}

/// The back end for x86 processors with AVX2, where a vector is one register.
///
/// An AVX2 instruction is `unsafe` only because the processor may lack it. Both types here have
/// private fields: an `Avx2` comes only from `detect`, and a `Register` only from an `Avx2`.
/// So a value of either type is proof that the instructions are there.
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
pub mod avx2 {
	use super::lanes::{BackEnd, Sets, Vector};
	use std::arch::x86_64::*;
	use std::mem::transmute;
	use std::ops::{BitAnd, BitOr};

	/// Orders of four things, for the shuffles. Read from the right, two bits name each source.
	const SWAP_NEIGHBOURS: i32 = 0b10_11_00_01;
	const SWAP_PAIRS: i32 = 0b01_00_11_10;

	#[derive(Clone, Copy)]
	pub struct Avx2(());

	#[derive(Clone, Copy)]
	pub struct Register(__m256i);

	impl Avx2 {
		pub fn detect() -> Option<Avx2> {
			is_x86_feature_detected!("avx2").then_some(Avx2(()))
		}
	}

	impl BackEnd for Avx2 {
		type Vector = Register;

		#[inline(always)]
		fn load(self, sets: &Sets) -> Register {
			// Safety: both types are 32 bytes, and any 32 bytes are valid for both.
			Register(unsafe { transmute::<Sets, __m256i>(*sets) })
		}

		#[inline(always)]
		fn with_instructions<T>(self, work: impl FnOnce() -> T) -> T {
			#[target_feature(enable = "avx2")]
			unsafe fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
				work()
			}
			// Safety: `self` is proof of AVX2.
			unsafe { with_avx2(work) }
		}
	}

	impl Vector for Register {
		#[inline(always)]
		fn sets(self) -> Sets {
			// Safety: both types are 32 bytes, and any 32 bytes are valid for both.
			unsafe { transmute::<__m256i, Sets>(self.0) }
		}

		#[inline(always)]
		fn without(self, other: Register) -> Register {
			// Safety: `self` is proof of AVX2.
			Register(unsafe { _mm256_andnot_si256(other.0, self.0) })
		}

		#[inline(always)]
		fn without_lowest(self) -> Register {
			// Safety: `self` is proof of AVX2.
			self & Register(unsafe { _mm256_sub_epi16(self.0, _mm256_set1_epi16(1)) })
		}

		#[inline(always)]
		fn where_empty(self, other: Register) -> Register {
			// Safety: `self` is proof of AVX2.
			self & Register(unsafe { _mm256_cmpeq_epi16(other.0, _mm256_setzero_si256()) })
		}

		#[inline(always)]
		fn swapped<const WIDTH: usize>(self) -> Register {
			// Safety: `self` is proof of AVX2.
			Register(unsafe {
				match WIDTH {
					1 => _mm256_shufflehi_epi16(
						_mm256_shufflelo_epi16(self.0, SWAP_NEIGHBOURS),
						SWAP_NEIGHBOURS,
					),
					2 => _mm256_shuffle_epi32(self.0, SWAP_NEIGHBOURS),
					4 => _mm256_shuffle_epi32(self.0, SWAP_PAIRS),
					_ => _mm256_permute4x64_epi64(self.0, SWAP_PAIRS),
				}
			})
		}

		#[inline(always)]
		fn is_empty(&self) -> bool {
			// Safety: `self` is proof of AVX2.
			unsafe { _mm256_testz_si256(self.0, self.0) == 1 }
		}

		#[inline(always)]
		fn scaled_by(self, other: Register) -> Register {
			// Safety: `self` is proof of AVX2.
			Register(unsafe { _mm256_mulhi_epu16(self.0, other.0) })
		}

		#[inline(always)]
		fn plus(self, other: Register) -> Register {
			// Safety: `self` is proof of AVX2.
			Register(unsafe { _mm256_adds_epu16(self.0, other.0) })
		}

		#[inline(always)]
		fn greater(self, other: Register) -> Register {
			// Safety: `self` is proof of AVX2.
			Register(unsafe { _mm256_max_epu16(self.0, other.0) })
		}
	}

	impl BitAnd for Register {
		type Output = Register;

		#[inline(always)]
		fn bitand(self, other: Register) -> Register {
			// Safety: `self` is proof of AVX2.
			Register(unsafe { _mm256_and_si256(self.0, other.0) })
		}
	}

	impl BitOr for Register {
		type Output = Register;

		#[inline(always)]
		fn bitor(self, other: Register) -> Register {
			// Safety: `self` is proof of AVX2.
			Register(unsafe { _mm256_or_si256(self.0, other.0) })
		}
	}
}
}

mod problems {
//! The problems that the project knows: what each one gives, asks and allows.
//!
//! A *problem* is one task at one *site*, such as POJ 2676. A new problem needs a row in `table`
//! and a sample. If it has words of its own, it also needs a `Wording`: in `src/judge.rs` if it is
//! 9x9.

pub mod layout {
//! How a problem's input is written.

use crate::judge::grid::Shape;

#[derive(Clone, Copy)]
pub struct Layout {
	pub framing: Framing,
	pub shape: Shape,
	pub blank: u8,
	/// It stands before each grid. `{}` is the grid's number, in two digits at least, and `{box}`
	/// is the side of its boxes.
	pub heading: &'static str,
	pub between: &'static str,
	pub after: &'static str,
	/// It follows the last grid.
	pub end: &'static str,
}

/// How a program knows the number of grids.
#[derive(Clone, Copy, PartialEq)]
pub enum Framing {
	AfterTotal,
	ToTheEnd,
	One,
}

pub const T_SPACED: Layout = Layout {
	framing: Framing::AfterTotal,
	shape: Shape::Spaced,
	blank: b'0',
	heading: "",
	between: "",
	after: "",
	end: "",
};

pub const T_PACKED: Layout = Layout { shape: Shape::Packed, ..T_SPACED };

pub const ONE_SPACED: Layout = Layout { framing: Framing::One, ..T_SPACED };

pub const ONE_PACKED: Layout = Layout { framing: Framing::One, ..T_PACKED };

/// No T, and an empty line between grids.
pub const GAPPED: Layout = Layout { framing: Framing::ToTheEnd, between: "\n", ..T_SPACED };

/// One grid a line, with a dot for a blank, as other solvers read them.
pub const DOTTED_LINES: Layout =
	Layout { framing: Framing::ToTheEnd, shape: Shape::OneLine, blank: b'.', ..T_SPACED };

/// How a result file writes the solutions of a grid that had this shape.
pub fn result_shape(input: Shape) -> Shape {
	match input {
		Shape::Spaced => Shape::Spaced,
		Shape::Packed | Shape::OneLine => Shape::Packed,
	}
}
}
pub mod promise {
//! What a problem's statement promises of its input.

#[derive(Clone, Copy)]
pub struct Promise {
	/// A grid may have several solutions.
	pub several: bool,
	/// A grid may have no solution.
	pub none: bool,
	/// Two clues may clash: they are the same digit in one row, column or box.
	pub clashes: bool,
	pub ease: Ease,
	/// The fewest grids in one input, and the most.
	pub grids: (u64, u64),
}

/// A promise that lets a simpler solver pass.
#[derive(Clone, Copy, PartialEq)]
pub enum Ease {
	Unpromised,
	/// It is solved by filling, again and again, a row, column or box that lacks one cell.
	LastCells,
	/// It has exactly five blanks.
	FiveBlanks,
	/// If it has a solution, deduction finds it.
	NoGuess,
	/// The textbook search solves it in time.
	PlainSearch,
	/// It has 24 clues or more.
	ManyClues,
	/// It has no blank.
	Full,
}

pub const UNIQUE: Promise = Promise {
	several: false,
	none: false,
	clashes: false,
	ease: Ease::Unpromised,
	grids: (0, u64::MAX),
};

pub const SOLVABLE: Promise = Promise { several: true, ..UNIQUE };

pub const AT_MOST_ONE: Promise = Promise { none: true, ..UNIQUE };

pub const ANYTHING: Promise = Promise { several: true, none: true, clashes: true, ..UNIQUE };
}
pub mod rules {
//! The rules of Sudoku, which the reader, the command and the practice tools share.
//!
//! A grid of any size is its digits in cell order, with 0 for a blank. Its *side* is 1, 4, 9 or 16.

use crate::judge::board::Branch;
use crate::judge::grid::Grid;
use crate::judge::search::Goal;
use crate::judge::solve;
use std::ops::ControlFlow;

/// The number of solutions of a 9x9 grid, up to the limit.
pub fn solutions(grid: &Grid, limit: u64) -> u64 {
	let mut count = 0;
	solve(Goal::Count(limit), std::iter::once(Branch::new(grid)), |_, _| {
		count += 1;
		ControlFlow::Continue(())
	});
	count
}

pub const MOST_UNITS: usize = 3 * 16;

/// The side of a grid of so many cells, or the side of a box of so many.
pub const fn side_of(cells: usize) -> usize {
	let mut side = 1;
	while side * side < cells {
		side += 1;
	}
	side
}

/// A cell's three *units*. The rows come first, then the columns, and then the boxes.
#[inline]
pub const fn units_of(cell: usize, side: usize) -> [usize; 3] {
	let (row, column, of_a_box) = (cell / side, cell % side, side_of(side));
	[row, side + column, 2 * side + of_a_box * (row / of_a_box) + column / of_a_box]
}

pub fn cell_name(cell: usize, side: usize) -> String {
	format!("row {}, column {}", cell / side + 1, cell % side + 1)
}

/// The first two cells of one unit that hold the same digit.
pub fn clash(grid: &[u8]) -> Option<(usize, usize)> {
	// The usual size gets code of its own, which needs no division.
	match grid.len() {
		81 => clash_with_side(grid, 9),
		cells => clash_with_side(grid, side_of(cells)),
	}
}

#[inline(always)]
fn clash_with_side(grid: &[u8], side: usize) -> Option<(usize, usize)> {
	let mut seen = [0_u32; MOST_UNITS];
	for (cell, &digit) in grid.iter().enumerate().filter(|&(_, &digit)| digit != 0) {
		let units = units_of(cell, side);
		if units.iter().any(|&unit| seen[unit] & 1 << digit != 0) {
			let earlier =
				(0..cell).find(|&other| grid[other] == digit && share_a_unit(cell, other, side));
			return Some((earlier?, cell));
		}
		for &unit in &units {
			seen[unit] |= 1 << digit;
		}
	}
	None
}

pub fn share_a_unit(cell: usize, other: usize, side: usize) -> bool {
	units_of(cell, side).iter().zip(&units_of(other, side)).any(|(own, others)| own == others)
}

/// Names two clues of the grid that clash, if it has such.
pub fn describe_clash(grid: &[u8]) -> Option<String> {
	let ((first, second), side) = (clash(grid)?, side_of(grid.len()));
	Some(format!("{} clashes with {}", cell_name(first, side), cell_name(second, side)))
}
}
pub mod score {
//! The target score of Luogu P1074: each digit times the weight of its cell, summed.
//!
//! ```text
//!  6 6 6 6 6 6 6 6 6     The centre weighs 10, and each ring
//!  6 7 7 7 7 7 7 7 6     around it weighs one less.
//!  6 7 8 8 8 8 8 7 6
//!  6 7 8 9 9 9 8 7 6
//!  ...
//! ```

use crate::judge::board::Branch;
use crate::judge::grid::Grid;
use crate::judge::search::Goal;
use crate::judge::solve;
use std::ops::ControlFlow;

/// The most solutions that are looked at, unless the user allows more. The empty grid has 10^21.
pub const USUAL_LIMIT: u64 = 10_000_000;

const WEIGHTS: [u16; 81] = {
	let mut weights = [0; 81];
	let mut cell: usize = 0;
	while cell < 81 {
		let (rows_away, columns_away) = ((cell / 9).abs_diff(4), (cell % 9).abs_diff(4));
		let ring = if rows_away > columns_away { rows_away } else { columns_away };
		weights[cell] = 10 - ring as u16;
		cell += 1;
	}
	weights
};

/// The largest score of a solution, or -1 if there is none. Over `limit` solutions is an error.
pub fn best_score(grid: &Grid, limit: u64) -> Result<i32, String> {
	let mut best = -1;
	let mut solutions = 0;
	let root = std::iter::once(Branch::new(grid));
	solve(Goal::Count(limit.saturating_add(1)), root, |_, solution| {
		best = best.max(score(&solution.digits()).into());
		solutions += 1;
		ControlFlow::Continue(())
	});
	if solutions > limit {
		return Err(format!("more than {limit} solutions"));
	}
	Ok(best)
}

fn score(solution: &Grid) -> u16 {
	solution.iter().zip(&WEIGHTS).map(|(&digit, &weight)| u16::from(digit) * weight).sum()
}
}
pub mod sites {
//! The sites that judge the problems, and the rules that all problems of a site share.

pub struct Site {
	pub name: &'static str,
	/// Those of the project's languages that the site is known to take. Where C is named,
	/// C++ is taken too.
	pub languages: &'static [Language],
	pub strictness: Strictness,
	pub cpp: Dialect,
	pub rust_edition: u32,
	/// C and C++ are charged for all their address space, whether they touch it or not.
	pub counts_virtual_memory: bool,
	/// A Java program must start in a class `Main` that is in no package.
	pub needs_class_main: bool,
}

/// The C++ that a site's compiler takes.
#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
	/// It is not known, so the compiler at hand decides.
	Unknown,
	/// The compiler is older than C++11.
	Old,
	/// The standard of this year, such as 14.
	Standard(u32),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
	Rust,
	C,
	/// The project's C files are valid as C++ too.
	Cpp,
}

impl Language {
	pub const ALL: [Language; 3] = [Language::Rust, Language::C, Language::Cpp];

	pub fn name(self) -> &'static str {
		match self {
			Language::Rust => "Rust",
			Language::C => "C",
			Language::Cpp => "C++",
		}
	}

	pub fn extension(self) -> &'static str {
		match self {
			Language::Rust => "rs",
			Language::C => "c",
			Language::Cpp => "cpp",
		}
	}
}

/// How much the white space of an output matters.
#[derive(Clone, Copy, PartialEq)]
pub enum Strictness {
	Exact,
	/// White space at the end of a line or of the output does not count.
	Loose,
	/// Only the words count, in any letter case, whatever white space parts them.
	Words,
}

/// What a slower language gets. Each limit is multiplied by its factor, and then raised.
#[derive(Clone, Copy)]
pub struct Allowance {
	pub time_factor: f64,
	pub more_milliseconds: u64,
	pub memory_factor: u64,
	pub more_megabytes: u64,
	/// Whether it is the site's own rule, and no guess.
	pub is_known: bool,
}

pub const NO_ALLOWANCE: Allowance = Allowance {
	time_factor: 1.0,
	more_milliseconds: 0,
	memory_factor: 1,
	more_megabytes: 0,
	is_known: false,
};

const RUST_AND_C: &[Language] = &[Language::Rust, Language::C];
const ONLY_C: &[Language] = &[Language::C];

/// For the problem `plain`, which stands for no site. It also has the rules that are assumed
/// where a site's own are not known.
pub const ANY: Site = Site {
	name: "any judge",
	languages: RUST_AND_C,
	strictness: Strictness::Exact,
	cpp: Dialect::Unknown,
	rust_edition: 2021,
	counts_virtual_memory: false,
	needs_class_main: false,
};

const LOOSE: Site = Site { strictness: Strictness::Loose, needs_class_main: true, ..ANY };
const OLD: Site = Site { languages: ONLY_C, cpp: Dialect::Old, needs_class_main: true, ..ANY };

pub const ATCODER: Site = Site { name: "AtCoder", ..LOOSE };
pub const BAEKJOON: Site = Site { name: "Baekjoon", ..LOOSE };
/// Sources are compiled with Visual C++ 6.
pub const COURSE: Site = Site { name: "the course", languages: ONLY_C, cpp: Dialect::Old, ..ANY };
pub const HDU: Site = Site { name: "HDU", ..OLD };
pub const KATTIS: Site = Site { name: "Kattis", strictness: Strictness::Words, ..ANY };
pub const LEETCODE: Site = Site {
	name: "LeetCode",
	languages: &[Language::Rust, Language::Cpp],
	cpp: Dialect::Standard(23),
	rust_edition: 2024,
	..ANY
};
pub const LUOGU: Site =
	Site { name: "Luogu", cpp: Dialect::Standard(14), rust_edition: 2024, ..LOOSE };
pub const POJ: Site = Site { name: "POJ", ..OLD };
/// Its Rust was 1.33 in 2023, which is too old for `src/judge.rs`.
pub const SPOJ: Site = Site { name: "SPOJ", languages: ONLY_C, ..ANY };
/// At this problem of SPOJ, the Rust submission is the textbook solver, which an old Rust builds.
pub const SPOJ_WITH_RUST: Site = Site { languages: RUST_AND_C, ..SPOJ };
pub const UVA: Site = Site { name: "UVa", languages: ONLY_C, needs_class_main: true, ..ANY };
/// It runs the software HUSTOJ, which has no Rust.
pub const ZCMU: Site = Site {
	name: "ZCMU",
	languages: ONLY_C,
	cpp: Dialect::Standard(14),
	counts_virtual_memory: true,
	..LOOSE
};
}
mod table {
//! One row for each problem. The facts are from stored statements; nothing has been submitted.

use super::layout::{Layout, DOTTED_LINES, GAPPED, ONE_PACKED, ONE_SPACED, T_PACKED, T_SPACED};
use super::promise::{Ease, Promise, ANYTHING, AT_MOST_ONE, SOLVABLE, UNIQUE};
use super::sites::{self, Allowance, NO_ALLOWANCE};
use super::{Accepts, Call, Known, Problem};
use crate::judge::grid::Shape;
use crate::judge::writer::{self, Wording};

/// The default problem. Its limits stand in wherever those of another problem are not known.
pub const PLAIN: Problem = Problem {
	name: "plain",
	title: "The usual problem",
	site: &sites::ANY,
	sides: &[9],
	layout: T_SPACED,
	wording: &writer::PLAIN,
	promise: UNIQUE,
	accepts: Accepts::Any,
	call: Call::Streams,
	milliseconds: 1000,
	megabytes: 128,
	known_limits: Known::Both,
	java: NO_ALLOWANCE,
	scripts: NO_ALLOWANCE,
	takes_plain_search: false,
	takes_a_last_empty_line: false,
	source_bytes: None,
};

pub const HOMEWORK: Problem = Problem {
	name: "homework",
	title: "The assignment",
	site: &sites::COURSE,
	layout: ONE_PACKED,
	promise: ANYTHING,
	accepts: Accepts::All,
	call: Call::Files,
	milliseconds: 120_000,
	known_limits: Known::Time,
	..PLAIN
};

// What the problems of one site share.
const BAEKJOON: Problem = Problem {
	site: &sites::BAEKJOON,
	java: Allowance {
		time_factor: 2.0,
		more_milliseconds: 1000,
		memory_factor: 2,
		more_megabytes: 16,
		is_known: true,
	},
	scripts: Allowance {
		time_factor: 3.0,
		more_milliseconds: 2000,
		memory_factor: 2,
		more_megabytes: 32,
		is_known: true,
	},
	..PLAIN
};
const HDU: Problem = Problem {
	site: &sites::HDU,
	megabytes: 32,
	java: Allowance { time_factor: 2.0, is_known: true, ..NO_ALLOWANCE },
	..PLAIN
};
/// LeetCode has no stream. The layout is that of the local judge's drivers. Python runs of 3.5 s
/// and Java runs of 0.4 s are recorded as accepted; here the start of Java counts too. The memory
/// leaves room for the address sanitizer.
const LEETCODE: Problem = Problem {
	site: &sites::LEETCODE,
	layout: DOTTED_LINES,
	call: Call::Method,
	megabytes: 512,
	known_limits: Known::Neither,
	java: Allowance { time_factor: 2.0, ..NO_ALLOWANCE },
	scripts: Allowance { time_factor: 4.0, ..NO_ALLOWANCE },
	..PLAIN
};
const LUOGU: Problem = Problem {
	site: &sites::LUOGU,
	layout: ONE_SPACED,
	known_limits: Known::Neither,
	source_bytes: Some(50_000),
	..PLAIN
};
/// A Java run of 2.5 times a limit is recorded as accepted.
const POJ: Problem = Problem {
	site: &sites::POJ,
	megabytes: 64,
	java: Allowance { time_factor: 2.5, ..NO_ALLOWANCE },
	..PLAIN
};
const SPOJ: Problem =
	Problem { site: &sites::SPOJ, megabytes: 1536, source_bytes: Some(50_000), ..PLAIN };

/// HUSTOJ is installed with this time, and its manual names this memory. A site may change both.
const HUSTOJ_ALLOWANCE: Allowance =
	Allowance { more_milliseconds: 2000, more_megabytes: 512, ..NO_ALLOWANCE };

// What twins share: the same problem at two sites.
const LINES_AND_END: Layout = Layout { end: "end\n", ..DOTTED_LINES };
const GAP_AFTER_EACH: Layout = Layout { after: "\n", ..T_PACKED };
const LAST_CELLS: Promise = Promise { ease: Ease::LastCells, ..UNIQUE };
const FIVE_BLANKS: Promise = Promise { clashes: true, ease: Ease::FiveBlanks, ..AT_MOST_ONE };
const WITHIN_REACH: Promise = Promise { ease: Ease::PlainSearch, ..SOLVABLE };

const ROWS_OF_LETTERS: Wording =
	Wording { shape: Some(Shape::Packed), between: Some("\n"), ..writer::PLAIN };

pub const PROBLEMS: &[Problem] = &[
	PLAIN,
	Problem {
		name: "kattis",
		title: "Kattis sudokunique",
		site: &sites::KATTIS,
		layout: GAPPED,
		wording: &writer::KATTIS,
		promise: ANYTHING,
		accepts: Accepts::Word,
		known_limits: Known::Neither,
		source_bytes: Some(128 * 1024),
		..PLAIN
	},
	Problem {
		name: "poj2676",
		title: "POJ 2676",
		layout: T_PACKED,
		promise: SOLVABLE,
		milliseconds: 2000,
		takes_plain_search: true,
		..POJ
	},
	Problem {
		name: "poj2918",
		title: "POJ 2918",
		layout: GAP_AFTER_EACH,
		wording: &writer::POJ2918,
		promise: LAST_CELLS,
		..POJ
	},
	Problem { name: "poj3074", title: "POJ 3074", layout: LINES_AND_END, ..POJ },
	Problem {
		name: "hdu1426",
		title: "HDU 1426",
		layout: Layout { blank: b'?', ..GAPPED },
		java: Allowance { memory_factor: 2, ..HDU.java },
		..HDU
	},
	Problem {
		name: "hdu2780",
		title: "HDU 2780",
		layout: T_PACKED,
		wording: &writer::HDU2780,
		promise: FIVE_BLANKS,
		..HDU
	},
	Problem {
		name: "hdu3111",
		title: "HDU 3111",
		layout: Layout { blank: b'?', between: "---\n", ..T_PACKED },
		wording: &writer::HDU3111,
		promise: Promise { ease: Ease::NoGuess, ..AT_MOST_ONE },
		..HDU
	},
	Problem {
		name: "novice42",
		title: "SPOJ NOVICE42",
		layout: Layout { heading: "Grid {}\n", ..T_PACKED },
		wording: &writer::NOVICE42,
		promise: SOLVABLE,
		accepts: Accepts::First,
		milliseconds: 2419,
		..SPOJ
	},
	Problem {
		name: "baekjoon2580",
		title: "Baekjoon 2580",
		layout: ONE_SPACED,
		promise: WITHIN_REACH,
		megabytes: 256,
		..BAEKJOON
	},
	Problem {
		name: "baekjoon2239",
		title: "Baekjoon 2239",
		layout: ONE_PACKED,
		promise: WITHIN_REACH,
		accepts: Accepts::First,
		milliseconds: 2000,
		megabytes: 256,
		..BAEKJOON
	},
	Problem { name: "luogu-p1784", title: "Luogu P1784", ..LUOGU },
	HOMEWORK,
	Problem {
		name: "zcmu",
		title: "ZCMU, TomCat's Sudoku",
		site: &sites::ZCMU,
		java: HUSTOJ_ALLOWANCE,
		scripts: HUSTOJ_ALLOWANCE,
		takes_plain_search: true,
		source_bytes: Some(65_536),
		..PLAIN
	},
	Problem {
		name: "easudoku",
		title: "SPOJ EASUDOKU",
		site: &sites::SPOJ_WITH_RUST,
		promise: Promise { grids: (2, 14), ..AT_MOST_ONE },
		source_bytes: Some(5000),
		..SPOJ
	},
	Problem { name: "baekjoon7681", title: "Baekjoon 7681", layout: LINES_AND_END, ..BAEKJOON },
	Problem {
		name: "baekjoon7517",
		title: "Baekjoon 7517",
		layout: GAP_AFTER_EACH,
		wording: &writer::POJ2918,
		promise: LAST_CELLS,
		known_limits: Known::Neither,
		..BAEKJOON
	},
	Problem {
		name: "baekjoon4056",
		title: "Baekjoon 4056",
		layout: T_PACKED,
		wording: &writer::HDU2780,
		promise: FIVE_BLANKS,
		known_limits: Known::Neither,
		..BAEKJOON
	},
	Problem { name: "leetcode37", title: "LeetCode 37", takes_plain_search: true, ..LEETCODE },
	Problem {
		name: "luogu-p1074",
		title: "Luogu P1074",
		promise: Promise { none: true, ease: Ease::ManyClues, ..SOLVABLE },
		accepts: Accepts::BestScore,
		..LUOGU
	},
	Problem {
		name: "poj3076",
		title: "POJ 3076",
		sides: &[16],
		wording: &ROWS_OF_LETTERS,
		layout: Layout { shape: Shape::Packed, blank: b'-', ..GAPPED },
		milliseconds: 10_000,
		known_limits: Known::Neither,
		// The real rule is not known, and public programs do both.
		takes_a_last_empty_line: true,
		..POJ
	},
	Problem {
		name: "baekjoon3763",
		title: "Baekjoon 3763",
		sides: &[16],
		wording: &ROWS_OF_LETTERS,
		layout: Layout { blank: b'-', ..ONE_PACKED },
		milliseconds: 3000,
		..BAEKJOON
	},
	Problem {
		name: "leetcode36",
		title: "LeetCode 36",
		promise: ANYTHING,
		accepts: Accepts::Validity { yes: "true", no: "false" },
		..LEETCODE
	},
	Problem {
		name: "abc327c",
		title: "AtCoder ABC 327 C",
		site: &sites::ATCODER,
		layout: ONE_SPACED,
		promise: Promise { clashes: true, ease: Ease::Full, ..UNIQUE },
		accepts: Accepts::Validity { yes: "Yes", no: "No" },
		milliseconds: 2000,
		megabytes: 1024,
		..PLAIN
	},
	Problem {
		name: "hdu5547",
		title: "HDU 5547",
		sides: &[4],
		layout: Layout { heading: "\n", blank: b'*', ..T_PACKED },
		wording: &Wording {
			shape: Some(Shape::Packed),
			heading: "Case #{number}:\n",
			between: Some(""),
			..writer::PLAIN
		},
		promise: Promise { grids: (1, 100), ..UNIQUE },
		megabytes: 64,
		java: Allowance { time_factor: 3.0, ..HDU.java },
		..HDU
	},
	Problem {
		name: "uva989",
		title: "UVa 989",
		site: &sites::UVA,
		sides: &[9, 4, 1],
		layout: Layout { heading: "{box}\n", ..GAPPED },
		wording: &Wording {
			shape: Some(Shape::Spaced),
			between: Some("\n"),
			none: "NO SOLUTION\n",
			..writer::PLAIN
		},
		promise: ANYTHING,
		accepts: Accepts::First,
		milliseconds: 3000,
		known_limits: Known::Neither,
		..PLAIN
	},
];
}

pub use self::table::{PLAIN, PROBLEMS};

use self::layout::Layout;
use self::promise::Promise;
use self::sites::{Allowance, Site};
use crate::judge::writer::Wording;

pub struct Problem {
	pub name: &'static str,
	/// What its site calls it.
	pub title: &'static str,
	pub site: &'static Site,
	/// The sides that its grids may have.
	pub sides: &'static [usize],
	pub layout: Layout,
	pub wording: &'static Wording,
	pub promise: Promise,
	pub accepts: Accepts,
	pub call: Call,
	pub milliseconds: u64,
	pub megabytes: u64,
	pub known_limits: Known,
	pub java: Allowance,
	/// For Python and JavaScript.
	pub scripts: Allowance,
	/// The real tests are known to let plain backtracking pass, though nothing promises that.
	pub takes_plain_search: bool,
	/// An empty line may follow the last answer, even where white space must be exact.
	pub takes_a_last_empty_line: bool,
	/// The longest source that is taken, counted with CRLF. It is `None` where no limit is known.
	pub source_bytes: Option<usize>,
}

/// The limits that are the site's own. The others are guesses.
#[derive(Clone, Copy, PartialEq)]
pub enum Known {
	Neither,
	Time,
	Both,
}

/// What a problem asks of a grid that may have several solutions.
#[derive(Clone, Copy, PartialEq)]
pub enum Accepts {
	Any,
	/// The first in cell order.
	First,
	/// The problem's phrase for that case.
	Word,
	/// A result file with all of them.
	All,
	/// The largest `score` that one of them has.
	BestScore,
	/// It asks for no solution, but whether the grid is *valid*: no two of its clues clash.
	Validity {
		yes: &'static str,
		no: &'static str,
	},
}

/// How a solution gets its grids.
#[derive(Clone, Copy, PartialEq)]
pub enum Call {
	/// Standard input and standard output.
	Streams,
	/// `PROGRAM INPUT OUTPUT`
	Files,
	/// The site calls a method of the class `Solution` for each grid.
	Method,
}

pub fn named(name: &str) -> Option<&'static Problem> {
	PROBLEMS.iter().find(|problem| problem.name == name)
}

impl Problem {
	/// Whether all its grids are 9x9.
	pub fn is_nine(&self) -> bool {
		self.sides == [9]
	}

	pub fn asks_for_validity(&self) -> bool {
		matches!(self.accepts, Accepts::Validity { .. })
	}
}

/// The problem whose name has the most letters of this one, in their order and in any case.
/// Of several, it is the one with the shortest name.
pub fn nearest(name: &str) -> &'static Problem {
	let name = name.to_lowercase();
	let nearness = |problem: &&Problem| {
		(letters_in_common(&name, problem.name), std::cmp::Reverse(problem.name.len()))
	};
	PROBLEMS.iter().max_by_key(nearness).unwrap_or(&PLAIN)
}

/// The length of the longest common subsequence.
fn letters_in_common(first: &str, second: &str) -> usize {
	// Element `n` is for the first `n` letters of `second`, and the letters of `first` so far.
	let mut lengths = vec![0; second.len() + 1];
	for letter in first.bytes() {
		let before = lengths.clone();
		for (place, other) in second.bytes().enumerate() {
			let with_both = before[place] + usize::from(letter == other);
			lengths[place + 1] = with_both.max(before[place + 1]).max(lengths[place]);
		}
	}
	lengths[second.len()]
}
}

mod input {
//! Reads 9x9 grids as people have them. Each folder is a layer, and uses only those above it.
//!
//! ```text
//!  bytes
//!    |  text/     decodes them, and cuts them into lines
//!  Text
//!    |  line/     tells what each line is; `cells` alone says how a cell is spelled
//!  Line
//!    +-- Title ---------------------------------------> sections, skipped
//!    +-- Runs -------------------------------------+
//!    +-- List --> list/   finds rows and runs -----+
//!    |              | rows that make no grid       |
//!    +-- Row ---> block/  holds rows until their   |
//!                         layout and T are sure ---+
//!                                                  |
//!  grids, batches <--------------------------------+
//!       ^
//!       +-------- fast/   takes from the bytes a grid that is written like the last one
//! ```
//!
//! `reader` leads the bytes to `text` or to `fast`, and `parsers` gives each line to its layer.
//! Where two readings fit, the grids decide (`block/evidence`).

pub mod batches {
//! The loop that feeds the reader.

use super::fault::Fault;
use super::grids::Batch;
use super::reader::Reader;
use super::Outcome;
use crate::judge::grid::{read_chunk, CHUNK};
use std::io::Read;

/// Yields cases as soon as they are in, so that typing and open pipes work. An error comes after
/// the cases before it.
pub struct Batches<R> {
	source: R,
	buffer: Vec<u8>,
	reader: Reader,
	is_typed: fn() -> bool,
	state: State,
}

enum State {
	Reading,
	Failed(String),
	Over,
}

impl<R: Read> Batches<R> {
	pub fn new(source: R) -> Batches<R> {
		Batches {
			source,
			buffer: vec![0; CHUNK],
			reader: Reader::default(),
			is_typed: || false,
			state: State::Reading,
		}
	}

	/// Makes a second grid an error.
	pub fn expect_one_grid(&mut self) {
		self.reader.parsers.grids.is_one_expected = true;
	}

	/// Leaves the title of every case empty, which saves time.
	pub fn drop_titles(&mut self) {
		self.reader.parsers.grids.drops_titles = true;
	}

	/// A person at a terminal does not end the input after T grids. `is_typed` is asked then.
	pub fn end_early_if(&mut self, is_typed: fn() -> bool) {
		self.is_typed = is_typed;
	}

	pub fn warnings(&self) -> Vec<String> {
		let doubt = self.reader.parsers.grids.first_doubt().map(String::from);
		let skipped = self.reader.parsers.skipped.warning.as_ref().map(Fault::to_string);
		doubt.into_iter().chain(skipped).chain(self.warning_of_cells_left_over()).collect()
	}

	pub fn warning_of_cells_left_over(&self) -> Option<String> {
		self.reader.parsers.grids.warning_of_cells_left_over()
	}

	fn read_a_chunk(&mut self) -> Outcome<State> {
		let chunk =
			read_chunk(&mut self.source, &mut self.buffer).map_err(|error| error.to_string())?;
		if !chunk.is_empty() {
			self.reader.feed(chunk).map_err(|fault| self.describe(fault))?;
			let has_stopped_typing = self.reader.parsers.has_all_grids() && (self.is_typed)();
			if !has_stopped_typing && !self.reader.parsers.grids.has_seen_enough() {
				return Ok(State::Reading);
			}
		}
		self.reader.finish().map_err(|fault| self.describe(fault))?;
		Ok(State::Over)
	}

	/// What was skipped may well be the reason for the fault.
	fn describe(&self, fault: Fault) -> String {
		match &self.reader.parsers.skipped.warning {
			Some(skipped) => format!("{fault} ({skipped})"),
			None => fault.to_string(),
		}
	}
}

impl<R: Read> Iterator for Batches<R> {
	type Item = Outcome<Batch>;

	fn next(&mut self) -> Option<Outcome<Batch>> {
		loop {
			if let Some(batch) = self.reader.parsers.grids.take_batch() {
				return Some(Ok(batch));
			}
			match std::mem::replace(&mut self.state, State::Over) {
				State::Reading => self.state = self.read_a_chunk().unwrap_or_else(State::Failed),
				State::Failed(error) => return Some(Err(error)),
				State::Over => return None,
			}
		}
	}
}
}
mod block {
//! Holds the rows that do not make sure grids yet, and chooses their layout.
//!
//! The rows are a sheet until one does not fit, and then they are wrapped cells. An empty block
//! starts as a sheet again. So a layout belongs to a grid, and not to the whole file.

mod doubts {
//! An empty row can hide a lost or a doubled row of a sheet, and T can pass for a row.
//! This warns where that may have happened.

use super::evidence::is_proper;
use super::{gaps, total};
use crate::input::fault::at;
use crate::input::grids::Grids;
use crate::input::line::{cells::Cell, row::Row};
use crate::judge::grid::Grid;

/// The rows between two grids.
#[derive(Clone, Copy)]
struct Gap {
	rows: usize,
	/// One of the two grids has an empty row there, which might belong to the gap instead.
	touches_an_empty_row: bool,
}

#[derive(Default)]
pub struct Doubts {
	last_row: Vec<Cell>,
	/// The line of a row that was the same as the row before.
	repeat: Option<u64>,
	/// The gap after the last grid, as far as it has come.
	open_gap: Option<Gap>,
	last_gap: Option<Gap>,
}

impl Doubts {
	pub fn note_a_row(&mut self, row: &Row) {
		if self.last_row == row.cells && row.has_unsure_cells() && !row.is_empty() {
			self.repeat = Some(row.number);
		}
		self.last_row.clone_from(&row.cells);
	}

	/// Those that are empty are a gap. Any other is a header.
	pub fn note_rows_left_out(&mut self, rows: &[Row]) {
		if let Some(gap) = &mut self.open_gap {
			gap.rows += rows.iter().filter(|row| row.is_empty()).count();
		}
	}

	/// A grid with no empty cell tells nothing about the gaps beside it.
	pub fn note_a_full_grid(&mut self) {
		self.last_row.clear();
		self.open_gap = None;
	}

	pub fn note_a_grid(&mut self, span: &[Row], grid: &Grid, grids: &mut Grids) {
		if !span.iter().any(Row::has_unsure_cells) {
			return self.note_a_full_grid();
		}
		let first = &span[0];
		let could_start_with_a_total = total::could_be_it(first, grids);
		let doubtful_row =
			gaps::rows_of(span).find(|row| row.is_empty() || could_start_with_a_total);
		if let Some(line) = self.repeat.or(doubtful_row.map(|row| row.number)) {
			// A grid in doubt must be a proper puzzle to pass in silence.
			if grids.first_doubt().is_none() && !is_proper(grid) {
				grids.warn(at(
					line,
					"a grid here has no single solution; a row may be missing or doubled",
				));
			}
		}
		let next_gap = Gap { rows: 0, touches_an_empty_row: span[span.len() - 1].is_empty() };
		if let Some(mut gap) = self.open_gap.replace(next_gap) {
			gap.touches_an_empty_row |= first.is_empty();
			if matches!(self.last_gap.replace(gap), Some(last) if are_suspect(last, gap)) {
				grids.warn(at(
					first.number,
					"uneven gaps beside an empty row; a row may be missing or doubled",
				));
			}
		}
	}
}

fn are_suspect(one: Gap, other: Gap) -> bool {
	one.rows != other.rows && (one.touches_an_empty_row || other.touches_an_empty_row)
}
}
mod evidence {
//! How well the grids support a reading. A misread grid hardly ever has exactly one solution.

use crate::judge::grid::Grid;
use crate::problems::rules::{clash, solutions};

/// The flaw of a grid that has no solution or several, though no clues clash.
pub const IMPROPER: u64 = 2;

/// The flaw of a grid with clashing clues. It weighs more than any number of improper grids.
pub const CLASH: u64 = 1 << 32;

/// It is 0 for a *proper* puzzle, which has exactly one solution.
pub fn flaw(grid: &Grid) -> u64 {
	if clash(grid).is_some() {
		CLASH
	} else if solutions(grid, 2) != 1 {
		IMPROPER
	} else {
		0
	}
}

pub fn is_proper(grid: &Grid) -> bool {
	flaw(grid) == 0
}
}
mod gaps {
//! Decides which of a sheet's empty rows are rows of blanks, and which are *gaps* between grids.
//! A row like `1,2,3,4,5,6,7,8,9` is in the same doubt: it may be a header.

use super::evidence::{flaw, IMPROPER};
use crate::input::fault::{at, Fault};
use crate::input::line::row::{Row, Style};
use crate::judge::grid::Grid;
use std::ops::Range;

pub const ADVICE: &str = "write 0 for each blank";

/// A *span* is the rows that a grid takes up: nine, or eleven with a gap after each third row.
const SPAN_WITH_GAPS: usize = 11;

/// Before a proper grid, leaving out a header costs less than an improper grid, and so only breaks
/// ties. Before another grid it costs more, or a sheet could get rid of a grid by shifting its
/// rows.
const COST_OF_A_HEADER: u64 = 1;
const COST_OF_A_DOUBTFUL_HEADER: u64 = IMPROPER + 1;

/// The best way to cut some rows into whole grids and gaps.
pub struct Reading {
	pub spans: Vec<Range<usize>>,
	pub flaws: u64,
	/// Another way is as good.
	pub is_tied: bool,
}

/// The first step of the best reading from some row on.
#[derive(Clone, Copy)]
struct Step {
	/// It is 1 for a gap or a header.
	rows: usize,
	cost: u64,
	/// The costs of this step and of all after it.
	flaws: u64,
	is_tied: bool,
}

/// Nobody draws a rule with letters, so a row of `x` is a row of blanks.
pub fn could_be_a_gap(row: &Row) -> bool {
	row.is_empty() && !matches!(row.style, Style::Sign(sign) if sign.is_alphabetic())
}

pub fn has_gaps_between_bands(rows: &[Row]) -> bool {
	could_be_a_gap(&rows[3]) && could_be_a_gap(&rows[7])
}

/// The nine rows of a span that are not gaps.
pub fn rows_of(span: &[Row]) -> impl Iterator<Item = &Row> {
	(0..9).map(
		move |row| if span.len() == SPAN_WITH_GAPS { &span[row + row / 3] } else { &span[row] },
	)
}

pub fn grid_of(span: &[Row]) -> Grid {
	let mut grid = [0; 81];
	for (cells, row) in grid.chunks_mut(9).zip(rows_of(span)) {
		for (cell, digit) in cells.iter_mut().zip(row.digits()) {
			*cell = digit;
		}
	}
	grid
}

/// The error for two readings that are equally good.
pub fn tie(rows: &[Row]) -> Fault {
	let row = rows.iter().find(|row| row.is_empty()).unwrap_or(&rows[0]);
	at(row.number, format!("an empty row may be blanks or a gap, and both make sense; {ADVICE}"))
}

/// Where the grids that are `wanted` leave no room for a gap, every row counts.
pub fn read(rows: &[Row], wanted: u64) -> Option<Reading> {
	if wanted.checked_mul(9) != Some(rows.len() as u64) {
		return best_reading(rows);
	}
	let flaws = rows.chunks(9).map(|span| flaw(&grid_of(span))).sum();
	let spans = (0..rows.len()).step_by(9).map(|start| start..start + 9).collect();
	Some(Reading { spans, flaws, is_tied: false })
}

/// Works from the last row back, so that every way is weighed without listing them all.
fn best_reading(rows: &[Row]) -> Option<Reading> {
	let mut best_from = vec![None; rows.len() + 1];
	best_from[rows.len()] = Some(Step { rows: 0, cost: 0, flaws: 0, is_tied: false });
	for start in (0..rows.len()).rev() {
		for &length in &[1, 9, SPAN_WITH_GAPS] {
			if let Some(Some(next)) = best_from.get(start + length).copied() {
				if let Some(cost) = cost_of(&rows[start..start + length], next) {
					let step = Step {
						rows: length,
						cost,
						flaws: cost + next.flaws,
						is_tied: next.is_tied,
					};
					best_from[start] = Some(better_of(best_from[start], step));
				}
			}
		}
	}
	let Step { flaws, is_tied, .. } = best_from[0]?;
	let mut spans = Vec::new();
	let mut start = 0;
	while start < rows.len() {
		let length = best_from[start]?.rows;
		if length > 1 {
			spans.push(start..start + length);
		}
		start += length;
	}
	Some(Reading { spans, flaws, is_tied })
}

/// The flaw of taking some rows as one step before `next`. It is `None` if they cannot be one.
fn cost_of(rows: &[Row], next: Step) -> Option<u64> {
	match rows {
		[row] if could_be_a_gap(row) => Some(0),
		[row] if !row.could_be_a_header() || next.rows <= 1 => None,
		[_] => Some(if next.cost == 0 { COST_OF_A_HEADER } else { COST_OF_A_DOUBTFUL_HEADER }),
		_ if rows.iter().all(Row::is_empty) => None,
		_ if rows.len() == SPAN_WITH_GAPS && !has_gaps_between_bands(rows) => None,
		_ => Some(flaw(&grid_of(rows))),
	}
}

fn better_of(old: Option<Step>, new: Step) -> Step {
	match old {
		Some(old) if old.flaws < new.flaws => old,
		Some(old) if old.flaws == new.flaws => Step { is_tied: true, ..old },
		_ => new,
	}
}
}
pub mod labels {
//! Takes the numbers off numbered rows, as pandas and spreadsheets write them.
//!
//! One line cannot tell a row's number from a tenth cell. So lines are held until nine in sequence
//! are numbered in order.

use crate::input::line::row::Row;
use crate::input::line::splitting::row_of;
use crate::input::line::tokens::tokens;
use crate::input::text::Text;
use crate::input::Outcome;

/// After so many numbered rows of a sheet, a line that breaks the order is an error.
const SURELY_NUMBERED: usize = 3;

pub enum Step {
	/// The line is held, or is of no further use.
	Held,
	/// The rows of a grid, without their labels.
	Rows(Vec<Row>),
	/// It has no label, so neither have the lines that are held.
	NoLabel,
	/// It is a rule or an empty line, which may stand between numbered rows.
	Decoration,
}

struct Labelled {
	label: u64,
	row: Row,
	/// The whole line, in case that it has no label after all.
	text: String,
}

#[derive(Default)]
pub struct Labels {
	held: Vec<Labelled>,
	/// In a sheet of 81 columns, the grids that have come. They are numbered from 0.
	wide_rows: u64,
}

impl Labels {
	pub fn is_empty(&self) -> bool {
		self.held.is_empty()
	}

	/// After a T, a line of 82 cells is only a way to wrap them.
	pub fn take(&mut self, line: Text, grids_done: u64, may_have_a_total: bool) -> Step {
		let Text { text, number, .. } = line;
		if numbers_81_columns(text) {
			return Step::Held;
		}
		let (label, rest) = match split_label(text) {
			Some(split) => split,
			None if text.contains(char::is_alphanumeric) || text.contains(['.', '?', '_']) => {
				return Step::NoLabel
			}
			None => return Step::Decoration,
		};
		// Rows are numbered from 0 or from 1, in each grid or through the whole file.
		let is_in_order = self.held.last().map_or(label % 9 <= 1, |last| label == last.label + 1);
		let is_the_next_grid =
			label == self.wide_rows && label == grids_done && self.is_empty() && !may_have_a_total;
		if !is_in_order && !is_the_next_grid {
			return Step::NoLabel;
		}
		let row = Row { number, ..row_of(rest).unwrap_or_default() };
		// `0,5,3,0,0,7,0,0,0,` is a row with a separator at its end, not a label and a last blank.
		let is_only_the_last_empty =
			row.cells.iter().position(|cell| cell.is_unsure()).map(|at| at + 1) == Some(row.width);
		match row.width {
			_ if is_only_the_last_empty && self.is_empty() && self.wide_rows == 0 => Step::NoLabel,
			9 if self.held.len() < 8 => {
				self.held.push(Labelled { label, row, text: text.into() });
				Step::Held
			}
			9 => Step::Rows(self.held.drain(..).map(|held| held.row).chain(Some(row)).collect()),
			81 if is_the_next_grid => {
				self.wide_rows += 1;
				Step::Rows(vec![row])
			}
			_ => Step::NoLabel,
		}
	}

	/// Returns the lines that are held, as they were written.
	pub fn give_up(&mut self, may_have_a_total: bool) -> Outcome<Vec<(u64, String)>> {
		let rows = self.held.len();
		if rows >= SURELY_NUMBERED && self.held[0].text.contains([',', ';']) && !may_have_a_total {
			return Err(format!(
				"the sheet ends after {rows} numbered rows; expected nine, with nine cells each"
			));
		}
		Ok(self.held.drain(..).map(|held| (held.row.number, held.text)).collect())
	}
}

/// The number that opens a line, and the rest. The letters A to I count as 1 to 9.
fn split_label(text: &str) -> Option<(u64, &str)> {
	let from_the_label = text.trim_start_matches([' ', '|', '"']);
	let length = from_the_label.find(|sign: char| !sign.is_ascii_alphanumeric())?;
	let label = match from_the_label.as_bytes()[..length] {
		[letter @ b'A'..=b'I'] => u64::from(letter - b'A') + 1,
		// A number as long as a packed row is one.
		_ if length < 9 => from_the_label[..length].parse().ok()?,
		_ => return None,
	};
	let after_the_label = from_the_label[length..].trim_start_matches('"');
	let rest = after_the_label
		.strip_prefix([',', ';', '\t', ' '])
		.or(Some(after_the_label).filter(|rest| rest.starts_with('|')))?;
	Some((label, rest))
}

/// Whether the line is the header of a sheet with one grid in each row.
fn numbers_81_columns(text: &str) -> bool {
	let counts_from = |first: u64| tokens(text).map(str::parse).eq((first..first + 81).map(Ok));
	counts_from(0) || counts_from(1)
}
}
mod rows {
//! The layout with several rows on a line, one after another.

use super::evidence::{flaw, is_proper, CLASH};
use crate::input::fault::{at, Checked};
use crate::input::grids::Grids;
use crate::input::line::row::Row;
use crate::judge::grid::Grid;

/// The whole grids that the cells of some lines make, each with the line where it starts.
pub fn grids_of(lines: &[Row]) -> impl Iterator<Item = (Grid, &Row)> {
	let mut cells = lines.iter().flat_map(|line| line.digits().map(move |digit| (digit, line)));
	std::iter::from_fn(move || {
		let (digit, first_line) = cells.next()?;
		let mut grid = [digit; 81];
		for cell in &mut grid[1..] {
			(*cell, _) = cells.next()?;
		}
		Some((grid, first_line))
	})
}

/// Without a T, the lines hold whole rows, or else each holds one cell.
pub fn check_the_last_width(lines: &[Row]) -> Checked {
	let is_whole_rows = |line: &Row| line.width % 9 == 0 || line.is_a_piece;
	match (lines.first(), lines.last()) {
		(Some(first), Some(last)) if first.width == 1 && last.width == 1 => Ok(()),
		(Some(first), _) if !is_whole_rows(first) => Err(first.as_a_bad_row()),
		(_, Some(last)) if !is_whole_rows(last) => Err(last.as_a_bad_row()),
		_ => Ok(()),
	}
}

/// Whether grids that end with a line can be answered at once. They might stand side by side, and
/// then only nine lines can tell.
pub fn are_sure(lines: &[Row]) -> bool {
	common_width(lines).is_none()
		|| lines.len() >= 9
		|| grids_of(lines).all(|(grid, _)| is_proper(&grid))
}

/// Nine lines may hold grids one after another, or side by side. After a T, a tie is `scanf`'s.
pub fn refuse_side_by_side(lines: &[Row], grids: &Grids) -> Checked {
	let width = match common_width(lines) {
		Some(width) if lines.len() >= 9 => width,
		_ => return Ok(()),
	};
	let grid_from =
		|left: usize| std::array::from_fn(|cell| lines[cell / 9].cells[left + cell % 9].digit());
	let side_by_side: u64 = (0..width).step_by(9).map(|left| flaw(&grid_from(left))).sum();
	let in_turn: u64 = grids_of(&lines[..9]).map(|(grid, _)| flaw(&grid)).sum();
	let is_a_tie_that_matters =
		side_by_side == in_turn && in_turn < CLASH && grids.announced().is_none();
	if side_by_side < in_turn || is_a_tie_that_matters {
		return Err(at(lines[0].number, "grids side by side; expected one under another"));
	}
	Ok(())
}

/// The width of the first nine lines, if each is the same two to eight rows long.
fn common_width(lines: &[Row]) -> Option<usize> {
	let width = lines.first()?.cells.len();
	let is_common = lines.iter().take(9).all(|line| line.cells.len() == width);
	((18..81).contains(&width) && width % 9 == 0 && is_common).then_some(width)
}
}
mod scanf {
//! The layout after a T, where cells are read as `scanf` would, in any white space.
//!
//! A lost or doubled cell shifts every later one. So after an *uneven* line, which is no even part
//! of a grid, the cells are held until their number or their grids show that nothing is wrong.

use super::evidence::is_proper;
use super::gaps::grid_of;
use super::rows::grids_of;
use crate::input::fault::{at, Checked};
use crate::input::line::row::{Row, Style};
use crate::judge::grid::Grid;
use crate::problems::rules::{clash, solutions};

/// No damaged row or grid is longer than this.
const LONG_LINE: usize = 90;

/// The grids that are asked whether a reading is right.
const WITNESSES: usize = 16;

/// Lines with eight tabs wait for the end of the input, but no more of them than these.
const MOST_TABBED_LINES: usize = 9000;

pub fn first_uneven(lines: &[Row]) -> Option<&Row> {
	let mut cells_before = 0;
	for (index, line) in lines.iter().enumerate() {
		let width = line.width;
		if 81 % width != 0 && width % 9 != 0 && !runs_on(line) {
			return Some(line);
		}
		if 81 % width == 0 && cells_before % width != 0 {
			// This line is in order by itself. It is the one before that has shifted it.
			return Some(&lines[index - 1]);
		}
		cells_before += line.cells.len();
	}
	None
}

/// Whether a line is so long that its end tells nothing.
pub fn runs_on(line: &Row) -> bool {
	line.is_a_piece || line.width > LONG_LINE
}

/// Whether grids that end with a line can be answered at once.
pub fn are_sure(lines: &[Row]) -> bool {
	let is_even = first_uneven(lines).is_none() && !are_threes(lines);
	is_even || grids_of(lines).all(|(grid, _)| clash(&grid).is_none())
}

/// For the end of the cells. If T counts their lines, it was the number of clues.
pub fn refuse_a_list_of_clues(lines: &[Row], total: u64) -> Checked {
	if lines.len() as u64 == total && are_threes(lines) {
		return Err(at(lines[0].number, "a list of row, column and digit; expected whole grids"));
	}
	Ok(())
}

fn are_threes(lines: &[Row]) -> bool {
	!lines.is_empty() && lines.iter().all(|line| line.width == 3)
}

/// For more cells than T announces: most grids must be proper, or the uneven line is the fault.
pub fn check_a_surplus(lines: &[Row]) -> Checked {
	check_that_most(is_proper, lines)
}

/// For more cells than can be held. If they are mostly in rows, most grids must have a solution.
pub fn check_a_long_wait(lines: &[Row]) -> Checked {
	if !are_mostly_rows(lines) {
		return Ok(());
	}
	check_that_most(|grid| solutions(grid, 1) > 0, lines)
}

fn check_that_most(is_sound: fn(&Grid) -> bool, lines: &[Row]) -> Checked {
	if let Some(uneven) = first_uneven(lines) {
		let verdicts: Vec<bool> =
			grids_of(lines).take(WITNESSES).map(|(grid, _)| is_sound(&grid)).collect();
		if 2 * verdicts.iter().filter(|&&is_sound| is_sound).count() <= verdicts.len() {
			return Err(uneven.as_a_bad_row());
		}
	}
	Ok(())
}

/// Among rows of nine, an uneven line looks like damage rather than like wrapping.
pub fn warning(lines: &[Row]) -> Option<String> {
	let uneven = first_uneven(lines).filter(|_| are_mostly_rows(lines))?;
	Some(format!("{}; read as scanf would", uneven.as_a_bad_row()))
}

fn are_mostly_rows(lines: &[Row]) -> bool {
	2 * lines.iter().filter(|line| line.width == 9).count() > lines.len()
}

/// Whether a line has eight tabs and fewer than nine cells. The tabs may be only white space.
pub fn is_tabbed(line: &Row) -> bool {
	line.style == Style::Fields('\t') && line.has_unsure_cells()
}

/// Whether nine tabbed lines are no good as a sheet: they also have zeros, or they clash.
pub fn could_be_wrapped(rows: &[Row]) -> bool {
	let has_zeros = || rows.iter().any(Row::has_zeros);
	rows.iter().any(is_tabbed) && (has_zeros() || clash(&grid_of(rows)).is_some())
}

/// Whether so many tabbed lines have come, with a clash at their start, that they are no sheet.
pub fn are_surely_wrapped(rows: &[Row]) -> bool {
	rows.len() == MOST_TABBED_LINES
		&& rows.iter().any(is_tabbed)
		&& clash(&grid_of(&rows[..9])).is_some()
}
}
mod sheets {
//! The layout with one row a line: a *sheet*. Its rows are held only while one of them is in doubt.

use super::doubts::Doubts;
use super::evidence::{flaw, is_proper};
use super::gaps::{self, could_be_a_gap, grid_of, has_gaps_between_bands, ADVICE};
use crate::input::fault::{at, Checked};
use crate::input::grids::{Grids, Model};
use crate::input::line::row::{Row, Style};

const MOST_GRIDS_HELD: usize = 50_000;

/// Empty rows in sequence beyond these are padding. A spreadsheet may end with a million.
const MOST_EMPTY_ROWS: usize = 100;

/// A row that may be a header waits for the end of the sheet, but for no more rows than these.
const MOST_ROWS_AFTER_A_HEADER: usize = 100;

/// Whether a row can be of one grid with the last ones.
pub fn admits(rows: &[Row], new: &Row) -> bool {
	let tells_its_style = |row: &&Row| !could_be_a_gap(row) && !row.could_be_a_header();
	let mut last_rows = rows.iter().rev().take(8).filter(tells_its_style);
	!tells_its_style(&new)
		|| last_rows.all(|old| old.shape == new.shape && fits(old, new) && fits(new, old))
}

/// A row that leaves blanks empty, or has a sign for them, needs the others to do the same.
fn fits(row: &Row, other: &Row) -> bool {
	let is_full = other.digits().all(|digit| digit != 0);
	let has_a_sign = matches!(row.style, Style::Sign(_));
	!row.has_unsure_cells() || row.style == other.style || (has_a_sign && is_full)
}

/// What is known of a file's sheets.
#[derive(Default)]
pub struct Sheets {
	/// How the last row that had blanks wrote them.
	blanks: Option<Style>,
	doubts: Doubts,
}

impl Sheets {
	pub fn blanks(&self) -> Option<Style> {
		self.blanks
	}

	/// Whether the file writes its blanks as `0`, or as another sign that is always a cell.
	pub fn has_zeros(&self) -> bool {
		self.blanks == Some(Style::Plain)
	}

	/// Cells that are in no sheet still show how the file writes its blanks.
	pub fn note_other_cells(&mut self, have_zeros: impl Fn() -> bool) {
		if !self.has_zeros() && have_zeros() {
			self.blanks = Some(Style::Plain);
		}
		self.doubts.note_a_full_grid();
	}

	/// Adds a row to those that are held, unless it is known to be a gap.
	pub fn add(&mut self, rows: &mut Vec<Row>, row: Row, grids: &Grids) -> Checked {
		self.doubts.note_a_row(&row);
		let old_blanks = self.blanks;
		if row.has_zeros() && !row.could_be_a_header() {
			self.blanks = Some(Style::Plain);
		} else if row.has_unsure_cells() && !row.is_empty() {
			self.blanks = Some(row.style);
		}
		if self.blanks != old_blanks && rows.len() <= MOST_EMPTY_ROWS {
			rows.retain(|row| !self.is_a_gap(row, grids));
		}
		let is_padding = row.is_empty()
			&& rows.iter().rev().take_while(|row| row.is_empty()).count() == MOST_EMPTY_ROWS;
		if !self.is_a_gap(&row, grids) && !is_padding {
			rows.push(row);
		}
		if rows.len() > 9 * MOST_GRIDS_HELD {
			let cause =
				format!("an empty row is still in doubt after {MOST_GRIDS_HELD} grids; {ADVICE}");
			return Err(at(rows[0].number, cause));
		}
		Ok(())
	}

	/// An empty row is a gap or a rule if the file writes its blanks in another way.
	fn is_a_gap(&self, row: &Row, grids: &Grids) -> bool {
		let is_written_otherwise = match self.blanks {
			Some(style) => style != row.style,
			None => matches!(row.style, Style::Sign(_)) && grids.done() > 0,
		};
		could_be_a_gap(row) && is_written_otherwise
	}

	/// Hands on the first grids, as far as no later row can change them.
	pub fn release(&mut self, rows: &mut Vec<Row>, grids: &mut Grids) -> Checked<Model> {
		let mut model = None;
		while rows.len() >= 9 && !rows[0].is_empty() && !has_gaps_between_bands(rows) {
			if rows[0].could_be_a_header() && !is_proper(&grid_of(&rows[..9])) {
				if rows.len() < MOST_ROWS_AFTER_A_HEADER {
					break;
				} else if is_shifted_by_a_header(rows) {
					rows.remove(0);
					continue;
				}
			}
			model = self.hand_on(&rows[..9], grids)?;
			rows.drain(..9);
		}
		Ok(model)
	}

	/// Hands on all the rows, if they make whole grids. Tells whether they did.
	pub fn close(&mut self, rows: &mut Vec<Row>, grids: &mut Grids) -> Checked<bool> {
		// Empty rows and nothing else are empty grids.
		let is_all_empty = grids.done() == 0 && rows.iter().all(Row::is_empty);
		let wanted = if is_all_empty { rows.len() as u64 / 9 } else { grids.wanted() };
		let reading = match gaps::read(rows, wanted) {
			Some(reading) if reading.is_tied => return Err(gaps::tie(rows)),
			Some(reading) => reading,
			None => return Ok(false),
		};
		let mut next_row = 0;
		for span in reading.spans {
			self.doubts.note_rows_left_out(&rows[next_row..span.start]);
			next_row = span.end;
			self.hand_on(&rows[span], grids)?;
		}
		self.doubts.note_rows_left_out(&rows[next_row..]);
		rows.clear();
		Ok(true)
	}

	fn hand_on(&mut self, span: &[Row], grids: &mut Grids) -> Checked<Model> {
		let grid = grid_of(span);
		self.doubts.note_a_grid(span, &grid, grids);
		let shape = span.iter().find(|row| !row.is_empty()).unwrap_or(&span[0]).shape;
		grids.add(grid, shape, span[0].number)?;
		Ok((!span.iter().any(Row::has_unsure_cells)).then_some((grid, shape)))
	}
}

/// Whether the first grids are better without the first row. Each may have a header of its own.
fn is_shifted_by_a_header(rows: &[Row]) -> bool {
	let flaws_from = |starts: [usize; 2]| -> u64 {
		starts.iter().map(|&start| flaw(&grid_of(&rows[start..][..9]))).sum()
	};
	let second_start = if rows[10].could_be_a_header() { 11 } else { 10 };
	flaws_from([1, second_start]) < flaws_from([0, 9])
}
}
pub mod total {
//! Decides T, the number of grids. No other module does.
//!
//! T is the first number of the input, if there is one. A number over 9 can be nothing else. A
//! single digit may also be the first cell, and then the lines after it decide.

use super::evidence::is_proper;
use super::{gaps, rows, scanf};
use crate::input::fault::{at, Checked};
use crate::input::grids::{Grids, Total};
use crate::input::line::causes::hint;
use crate::input::line::cells::Cell;
use crate::input::line::row::{Row, Style};
use crate::input::line::splitting::with_own_sign;
use crate::input::line::tokens::tokens;
use crate::input::Outcome;
use crate::judge::grid::{is_cell, Shape};
use crate::problems::rules::clash;

const MOST_GRIDS: u64 = 10_000_000;

/// A T of one digit has no more cells after it than this.
const MOST_CELLS_AFTER_A_DIGIT: usize = 9 * 81;

/// What the first cell of the lines that are held has turned out to be.
#[derive(PartialEq)]
pub enum FirstCell {
	/// T is set, and the cell is to be taken away.
	Total,
	Cell,
	/// More lines must come.
	Unknown,
}

/// The digit, if that is all that the rows hold. It is most likely T.
pub fn lone_digit(rows: &[Row]) -> Option<u8> {
	match rows {
		[row] if row.cells.len() == 1 => Some(row.cells[0].digit()),
		_ => None,
	}
}

/// Whether the input has a T, or may have one. A first line of nine cells holds none.
pub fn is_possible(held: &[Row], grids: &Grids) -> bool {
	let starts_with_a_row = matches!(held.first(), Some(row) if !row.has_unsure_cells());
	grids.announced().is_some() || (grids.total == Total::Unread && !starts_with_a_row)
}

/// The cells that must still come after those that are held, if there is a T.
fn missing_cells(held: &[Row], grids: &Grids) -> Option<i64> {
	let mut cells = held.iter().flat_map(|row| &row.cells).filter(|cell| !cell.is_unsure());
	let total = match grids.total {
		Total::Unread => cells.next()?.digit().into(),
		Total::Absent => return None,
		Total::Doubtful(_) | Total::Given(_) => grids.wanted(),
	};
	(total > 0).then(|| 81 * total as i64 - cells.count() as i64)
}

/// The length of a line up to the last cell of the T grids, if it has that cell, and only cells and
/// white space before it. Like `scanf`, the reader takes no offence at what follows.
pub fn end_of_the_last_cell(text: &str, held: &[Row], grids: &Grids) -> Option<usize> {
	let missing = cells_missing_before(text, held, grids)?;
	let mut cells_seen = 0;
	for (place, byte) in text.bytes().enumerate() {
		if is_cell(byte) {
			cells_seen += 1;
		} else if !byte.is_ascii_whitespace() {
			return None;
		}
		if cells_seen == missing {
			// If another cell touches the last one, the word is damaged.
			let end = place + 1;
			let is_touched = matches!(text.as_bytes().get(end), Some(&next) if is_cell(next));
			return if is_touched { None } else { Some(end) };
		}
	}
	None
}

/// The cells that must still come at the start of this line, if that is known and is one or more.
fn cells_missing_before(text: &str, held: &[Row], grids: &Grids) -> Option<i64> {
	match (grids.total, held.first()) {
		// This is the first line. Its first word may be T, which then counts as one more cell.
		(Total::Unread, None) => {
			let first_word = text.split_whitespace().next()?;
			let total: u8 = first_word.parse().ok()?;
			(total > 0).then_some(1 + 81 * i64::from(total))
		}
		// A first line of nine cells holds no T.
		(Total::Unread, Some(first)) if first.width == 9 => None,
		_ => missing_cells(held, grids).filter(|&missing| missing > 0),
	}
}

/// Tabbed lines are no sheet if they have just the cells that T announces. A sheet has fewer.
pub fn fits_only_tabbed_cells(rows: &[Row], has_zeros: bool, grids: &Grids) -> bool {
	is_possible(rows, grids)
		&& rows.iter().any(scanf::is_tabbed)
		&& matches!(missing_cells(rows, grids), Some(cells) if cells == 0 || (cells < 0 && has_zeros))
}

/// Takes off the first line of cells a T that cannot be a cell. Returns the rest of the line.
pub fn read_first_line<'a>(text: &'a str, grids: &mut Grids) -> Option<&'a str> {
	let first = tokens(text).next()?;
	let total = first.parse().ok().filter(|&total| total <= MOST_GRIDS)?;
	let (before, after) = text.split_once(first)?;
	let is_total = match tokens(after).next() {
		// A long number that starts with 0 is more likely a packed row that has lost a cell.
		None => first.len() > 1 && (first.len() < 4 || !first.starts_with('0')),
		// Among nine tokens, it is more likely a mistyped cell.
		Some(next) if next.len() == 1 => total > 9 && tokens(text).count() != 9,
		Some(next) => {
			let is_packed = next.len() == 9 || (next.len() == 3 && tokens(after).count() == 3);
			is_packed && first.len() < next.len() && after.starts_with(char::is_whitespace)
		}
	};
	// In `84--9----`, the dashes are blanks.
	if !is_total || with_own_sign(text).is_some() || before.contains(['-', '[']) {
		return None;
	}
	grids.total = Total::Given(total);
	Some(after)
}

/// The title `end` tells that no grid follows.
pub fn read_title(title: &str, grids: &mut Grids) {
	if title.eq_ignore_ascii_case("end") && grids.announced().is_none() {
		grids.total = Total::Given(grids.done());
	}
}

/// Decides for lines that are not one row each. They have `held` cells in all.
pub fn read_wrapped(lines: &[Row], held: usize, is_end: bool, grids: &mut Grids) -> FirstCell {
	let (first, last) = (&lines[0], &lines[lines.len() - 1]);
	let digit = first.cells[0].digit();
	let is_a_whole_row_or_grid = first.width == 9 || first.width % 81 == 0;
	let can_be_total = digit > 0 && first.shape == Shape::Spaced && !first.is_a_piece;
	let is_too_long_for_a_total = held > MOST_CELLS_AFTER_A_DIGIT + 1 && held % 81 == 0;
	let verdict = if first.width == 1 {
		of_a_lone_digit(lines, held, is_end || is_too_long_for_a_total)
	} else if is_a_whole_row_or_grid || !can_be_total {
		return FirstCell::Cell;
	} else if first.width % 9 != 0 || last.width % 9 != 0 {
		FirstCell::Total
	} else if is_end || is_too_long_for_a_total {
		FirstCell::Cell
	} else {
		FirstCell::Unknown
	};
	match verdict {
		FirstCell::Total if first.width > 1 => grids.total = Total::Doubtful(digit.into()),
		FirstCell::Total => grids.total = Total::Given(digit.into()),
		FirstCell::Cell if !rows::grids_of(lines).all(|(grid, _)| is_proper(&grid)) => {
			grids.warn(at(
				first.number,
				"read as cells with no T, but a grid has no single solution",
			));
		}
		_ => {}
	}
	verdict
}

/// A digit alone on its line is T, unless every cell has a line to itself.
fn of_a_lone_digit(lines: &[Row], held: usize, is_end: bool) -> FirstCell {
	let first_grid = |lines: &[Row]| rows::grids_of(lines).next().map(|(grid, _)| grid);
	if lines[lines.len() - 1].width != 1 {
		return FirstCell::Total;
	}
	// If the grid after the digit is a good puzzle, there is no need to wait for the end.
	if held == 1 + 81 && matches!(first_grid(&lines[1..]), Some(grid) if is_proper(&grid)) {
		return FirstCell::Total;
	}
	match first_grid(lines) {
		_ if !is_end => FirstCell::Unknown,
		Some(grid) if held % 81 == 0 && clash(&grid).is_none() => FirstCell::Cell,
		_ => FirstCell::Total,
	}
}

/// Decides for a sheet whose first row may be one digit and eight empty fields. `has_zeros` tells
/// that the file writes its blanks out. A T is taken off the rows. Tells whether it has decided.
pub fn read_sheet(
	rows: &mut Vec<Row>,
	has_zeros: bool,
	is_end: bool,
	grids: &mut Grids,
) -> Checked<bool> {
	if grids.total != Total::Unread {
		return Ok(true);
	}
	let place = match rows.iter().position(|row| !row.is_empty()) {
		Some(place) if could_be_it(&rows[place], grids) => place,
		_ => return Ok(true),
	};
	let total = rows[place].cells[0].digit().into();
	// Where blanks are written out, empty fields can only be padding.
	if has_zeros || (is_end && is_the_better_reading(rows, place, total)?) {
		grids.total = Total::Given(total);
		rows.drain(..=place);
	}
	Ok(has_zeros || is_end)
}

/// Whether a sheet's first row is one digit and eight empty fields.
pub fn could_be_it(row: &Row, grids: &Grids) -> bool {
	let is_padded = matches!(row.style, Style::Fields(_)) && row.cells[1..] == [Cell::Empty; 8];
	grids.total == Total::Unread && is_padded
}

/// Whether the rows make better grids with the one at `place` as T than as a row.
fn is_the_better_reading(rows: &[Row], place: usize, total: u64) -> Checked<bool> {
	match (gaps::read(rows, u64::MAX), gaps::read(&rows[place + 1..], total)) {
		(None, with_total) => Ok(with_total.is_some()),
		(Some(without), Some(with)) if with.spans.len() as u64 == total => {
			if with.flaws == without.flaws {
				return Err(gaps::tie(rows));
			}
			Ok(with.flaws < without.flaws)
		}
		(Some(_), _) => Ok(false),
	}
}

/// Checks at the end of the input that all grids have come.
pub fn check_the_end(grids: &mut Grids) -> Outcome {
	let done = grids.done();
	let expected = grids.announced().unwrap_or(1).max(grids.is_one_expected.into());
	if (expected, done) == (9, 1) {
		grids.warn("one grid follows the 9 at the start, so that was taken for its size");
	} else if done < expected {
		return Err(format!(
			"the input ends after {done} grids; expected {expected}{}",
			hint(grids.title())
		));
	}
	Ok(())
}
}
mod wrapped {
//! What the layouts `rows` and `scanf` share: cells that are *wrapped* over lines in any way.

use super::gaps::could_be_a_gap;
use super::total::{self, FirstCell};
use super::{rows, scanf};
use crate::input::fault::{at, Checked};
use crate::input::grids::{Grids, Model, Total};
use crate::input::line::causes::PENCIL_MARKS;
use crate::input::line::cells::Cell;
use crate::input::line::marks;
use crate::input::line::row::{Row, Style};
use crate::problems::rules::clash;

/// Cells wait for a line that ends with a grid, but no more of them than these.
const MOST_CELLS_HELD: usize = 81 * 2000;

#[derive(Default)]
pub struct Wrapped {
	lines: Vec<Row>,
	/// The number of their cells.
	held: usize,
}

impl Wrapped {
	pub fn rows(&self) -> &[Row] {
		&self.lines
	}

	pub fn add(&mut self, mut line: Row) -> Checked {
		if are_its_unsure_cells_blanks(&line, self.lines.is_empty()) {
			line.cells = line.digits().map(Cell::of_digit).collect();
		} else {
			line.drop_unsure_cells();
		}
		if marks::fill_a_line(&line) {
			return Err(at(line.number, format!("found several places a cell; {PENCIL_MARKS}")));
		}
		if line.width == 0 {
			return Ok(());
		}
		if matches!(self.lines.last(), Some(last) if last.shape != line.shape) {
			return Err(at(line.number, "a new layout; expected a row like the last"));
		}
		self.held += line.width;
		self.lines.push(line);
		Ok(())
	}

	/// Hands on the grids that are sure. `is_end` tells that no line will join these.
	pub fn release(&mut self, is_end: bool, grids: &mut Grids) -> Checked<Model> {
		if grids.total == Total::Unread && !self.lines.is_empty() {
			match total::read_wrapped(&self.lines, self.held, is_end, grids) {
				FirstCell::Unknown => return Ok(None),
				FirstCell::Cell => {}
				FirstCell::Total => self.drop_cells(1),
			}
		}
		match grids.announced() {
			None => rows::check_the_last_width(&self.lines)?,
			Some(total) if is_end => scanf::refuse_a_list_of_clues(&self.lines, total)?,
			Some(_) => {}
		}
		// Lines that only run on cast no doubt on the grids before the end.
		let can_end = is_end && (self.held % 81 == 0 || self.lines.iter().all(scanf::runs_on));
		if self.are_sure(grids)? || can_end {
			return self.hand_on(grids);
		}
		Ok(None)
	}

	fn are_sure(&self, grids: &Grids) -> Checked<bool> {
		let wanted = grids.wanted().saturating_mul(81);
		if self.held as u64 > wanted {
			scanf::check_a_surplus(&self.lines)?;
		} else if self.held > MOST_CELLS_HELD {
			scanf::check_a_long_wait(&self.lines)?;
		} else if (self.held as u64) < wanted {
			let ends_with_a_grid =
				self.held % 81 == 0 && !matches!(grids.total, Total::Doubtful(_));
			return Ok(ends_with_a_grid
				&& rows::are_sure(&self.lines)
				&& scanf::are_sure(&self.lines));
		}
		Ok(true)
	}

	fn hand_on(&mut self, grids: &mut Grids) -> Checked<Model> {
		rows::refuse_side_by_side(&self.lines, grids)?;
		if let Some(warning) = scanf::warning(&self.lines) {
			grids.warn(warning);
		}
		// Other widths may be in doubt next time, and no pattern would see that.
		let is_a_model = self.lines.iter().all(|line| matches!(line.width, 1 | 3 | 81));
		let mut model = None;
		for (grid, line) in rows::grids_of(&self.lines) {
			grids.add(grid, line.shape, line.number)?;
			model = is_a_model.then_some((grid, line.shape));
		}
		self.drop_cells(self.held / 81 * 81);
		if let (0, Some(line)) = (grids.wanted(), self.lines.first()) {
			grids.leave_over(self.held, line.number)?;
			self.drop_cells(self.held);
		}
		Ok(model)
	}

	/// Takes cells off the start of the lines.
	fn drop_cells(&mut self, mut count: usize) {
		self.held -= count;
		for line in &mut self.lines {
			count -= line.cells.drain(..count.min(line.cells.len())).count();
		}
		self.lines.retain(|line| !line.cells.is_empty());
	}
}

/// Empty fields are white space, unless the line is a whole grid of a sheet.
fn are_its_unsure_cells_blanks(line: &Row, starts_a_grid: bool) -> bool {
	let is_a_grid = starts_a_grid && line.width == 81 && !line.is_empty();
	match line.style {
		Style::Sign(_) => !could_be_a_gap(line),
		Style::Fields('\t') => {
			is_a_grid && !line.has_zeros() && clash(&line.digits().collect::<Vec<u8>>()).is_none()
		}
		_ => is_a_grid,
	}
}
}

use self::gaps::could_be_a_gap;
use self::sheets::Sheets;
use self::wrapped::Wrapped;
use super::fault::{at, Checked, Fault};
use super::grids::{Grids, Model, Total};
use super::line::causes::stray;
use super::line::row::{Row, Style};
use super::text::Text;
use crate::judge::grid::Grid;

#[derive(Default)]
enum Block {
	#[default]
	Empty,
	/// One row on each line.
	Sheet(Vec<Row>),
	Wrapped(Wrapped),
}

/// The open block, and what the earlier ones have shown.
#[derive(Default)]
pub struct Blocks {
	open: Block,
	sheets: Sheets,
	/// The line of the last title. If cells are missing, that may have been a damaged row.
	pub last_title: Option<u64>,
}

impl Blocks {
	pub fn rows(&self) -> &[Row] {
		match &self.open {
			Block::Empty => &[],
			Block::Sheet(rows) => rows,
			Block::Wrapped(wrapped) => wrapped.rows(),
		}
	}

	pub fn is_empty(&self) -> bool {
		matches!(self.open, Block::Empty)
	}

	/// Whether it holds nothing, or only empty rows.
	pub fn has_no_cells(&self) -> bool {
		self.rows().iter().all(Row::is_empty)
	}

	/// Whether it holds wrapped cells, and not just one that may be T.
	pub fn is_surely_wrapped(&self) -> bool {
		matches!(self.open, Block::Wrapped(_)) && total::lone_digit(self.rows()).is_none()
	}

	pub fn note_a_grid_read_elsewhere(&mut self, grid: &Grid) {
		self.sheets.note_other_cells(|| grid.contains(&0));
	}

	/// A sheet's row of blanks that has lost or gained a field looks like a rule, and would be
	/// lost.
	pub fn note_a_rule(&self, line: Text, grids: &mut Grids) {
		let is_misfit =
			matches!(line.text.len(), 7 | 9) && line.text.chars().all(|sign| ",;\t".contains(sign));
		if is_misfit && matches!(self.sheets.blanks(), Some(Style::Fields(_))) {
			grids.warn(at(line.number, "an empty row that has not nine fields was left out"));
		}
	}

	/// Adds a row, and hands on the grids that are sure after it.
	pub fn add(&mut self, row: Row, grids: &mut Grids) -> Checked<Model> {
		if total::lone_digit(self.rows()).is_some() && row.width != 1 {
			// The lone digit may have been T, and then this row is the first.
			let wrapped = self.take_as_wrapped()?;
			self.release_wrapped(wrapped, grids.total == Total::Unread, grids)?;
		}
		if grids.wanted() == 0 {
			grids.leave_over(if row.is_empty() { 0 } else { row.width }, row.number)?;
			return Ok(None);
		}
		if self.stays_a_sheet_with(&row, grids)? {
			return self.add_to_the_sheet(row, grids);
		}
		let mut wrapped = self.take_as_wrapped()?;
		self.sheets.note_other_cells(|| row.has_zeros());
		wrapped.add(row)?;
		self.release_wrapped(wrapped, false, grids)
	}

	/// Chooses the layout. A row that does not fit the sheet ends it. If the sheet is not whole
	/// then, it was no sheet.
	fn stays_a_sheet_with(&mut self, row: &Row, grids: &mut Grids) -> Checked<bool> {
		if let Block::Wrapped(_) = self.open {
			return Ok(false);
		}
		if row.width == 9 && sheets::admits(self.rows(), row) {
			return Ok(true);
		}
		let is_tabbed = self.rows().iter().any(scanf::is_tabbed);
		if !is_tabbed && self.close_the_sheet(grids)? {
			return Ok(row.width == 9);
		}
		let has_zeros = self.sheets.has_zeros();
		if let (Style::Sign(sign), true) = (row.style, has_zeros) {
			return Err(at(row.number, stray(sign)));
		}
		let sparse_rows =
			self.rows().iter().filter(|row| row.has_unsure_cells() && !row.is_empty());
		let could_be_white_space = is_tabbed && total::is_possible(self.rows(), grids);
		if sparse_rows.count() >= 2 && !has_zeros && !could_be_white_space {
			// The rows agree on their blanks, so this line is the odd one.
			return Err(at(row.number, "not a row of nine like those before it"));
		}
		Ok(false)
	}

	fn add_to_the_sheet(&mut self, row: Row, grids: &mut Grids) -> Checked<Model> {
		let mut rows = self.take_the_sheet();
		self.sheets.add(&mut rows, row, grids)?;
		let has_zeros = self.sheets.has_zeros();
		if has_zeros && scanf::are_surely_wrapped(&rows) {
			return self.release_wrapped(wrap(rows)?, false, grids);
		}
		let is_sure = total::read_sheet(&mut rows, has_zeros, false, grids)?
			&& rows.len() >= 9
			&& !(total::is_possible(&rows, grids) && scanf::could_be_wrapped(&rows[..9]));
		let model = if is_sure { self.sheets.release(&mut rows, grids)? } else { None };
		self.keep_the_sheet(rows);
		Ok(model)
	}

	/// Tells whether the rows made whole grids, which are then handed on.
	fn close_the_sheet(&mut self, grids: &mut Grids) -> Checked<bool> {
		let mut rows = self.take_the_sheet();
		total::read_sheet(&mut rows, self.sheets.has_zeros(), true, grids)?;
		let is_whole = self.sheets.close(&mut rows, grids)?;
		self.keep_the_sheet(rows);
		Ok(is_whole)
	}

	fn take_the_sheet(&mut self) -> Vec<Row> {
		match std::mem::take(&mut self.open) {
			Block::Sheet(rows) => rows,
			_ => Vec::with_capacity(9),
		}
	}

	fn keep_the_sheet(&mut self, rows: Vec<Row>) {
		self.open = if rows.is_empty() { Block::Empty } else { Block::Sheet(rows) };
	}

	fn take_as_wrapped(&mut self) -> Checked<Wrapped> {
		match std::mem::take(&mut self.open) {
			Block::Empty => Ok(Wrapped::default()),
			Block::Sheet(rows) => wrap(rows),
			Block::Wrapped(wrapped) => Ok(wrapped),
		}
	}

	/// Hands on the grids that are sure, and keeps the other cells.
	fn release_wrapped(
		&mut self,
		mut cells: Wrapped,
		is_end: bool,
		grids: &mut Grids,
	) -> Checked<Model> {
		let model = cells.release(is_end, grids)?;
		self.open = if cells.rows().is_empty() { Block::Empty } else { Block::Wrapped(cells) };
		Ok(model)
	}

	/// At the end of the input, cells that still wait after an uneven line are not answered.
	pub fn finish(&mut self, last_line: u64, grids: &mut Grids) -> Checked {
		const FOUND: &str = "the input ends";
		if scanf::first_uneven(self.rows()).is_some() {
			return Err(self.why_it_is_short(FOUND, last_line));
		}
		self.close(|| FOUND.into(), last_line, grids)
	}

	/// Here no grid may be open. For an error, `found` says what has come on the line `number`.
	pub fn close(&mut self, found: impl Fn() -> String, number: u64, grids: &mut Grids) -> Checked {
		match &self.open {
			Block::Empty => {}
			Block::Sheet(rows)
				if !total::fits_only_tabbed_cells(rows, self.sheets.has_zeros(), grids) =>
			{
				if !self.close_the_sheet(grids)? && grids.wanted() == 0 {
					let rows = self.take_the_sheet();
					grids.leave_over(9 * rows.len(), rows[0].number)?;
				}
			}
			_ => {
				let wrapped = self.take_as_wrapped()?;
				self.release_wrapped(wrapped, true, grids)?;
			}
		}
		if self.is_empty() {
			Ok(())
		} else {
			Err(self.why_it_is_short(&found(), number))
		}
	}

	fn why_it_is_short(&self, found: &str, number: u64) -> Fault {
		if let Some(row) = self.rows().iter().find(|row| row.is_empty()) {
			return at(row.number, "an empty row; expected whole grids with it or without");
		}
		if let Some(Fault { line, cause }) = scanf::first_uneven(self.rows()).map(Row::as_a_bad_row)
		{
			return at(line, format!("{cause}; later, {found}"));
		}
		let cells = self.rows().iter().map(|row| row.cells.len()).sum::<usize>() % 81;
		let title = self
			.last_title
			.map_or(String::new(), |line| format!(" (line {line} was taken for a title)"));
		at(number, format!("{found} after {cells} cells; expected 81{title}"))
	}
}

/// Takes the rows of a sheet for wrapped cells. Their empty fields are only white space.
fn wrap(rows: Vec<Row>) -> Checked<Wrapped> {
	let mut wrapped = Wrapped::default();
	for row in rows {
		if let (Style::Sign(sign), false) = (row.style, could_be_a_gap(&row)) {
			return Err(at(row.number, stray(sign)));
		}
		wrapped.add(row)?;
	}
	Ok(wrapped)
}
}
mod fast {
//! The fast way to read. A grid that is written like the last one needs none of the parsers.

mod columns {
//! The fast way to read a run among other columns. A line mostly has its columns just where the
//! line before had them.

use crate::input::line::marks;
use crate::input::line::runs::{grid_of, has_a_blank, has_a_foreign_end};
use crate::judge::grid::Grid;

/// In the text of a model, this stands for any letter, digit or dot.
const HOLE: u8 = 0;

pub struct Columns {
	/// The model line, with its line break.
	text: Vec<u8>,
	/// Where the puzzle starts, and where its solution does.
	puzzle: usize,
	solution: Option<usize>,
}

impl Columns {
	/// Makes a model of the last line of a text, if that has only plain columns and this grid.
	pub fn cut(text: &[u8], grid: &Grid) -> Option<Columns> {
		let line_break = text[..text.len() - 1].iter().rposition(|&byte| byte == b'\n')?;
		let mut line = &text[line_break + 1..];
		let mut model = Columns { text: Vec::with_capacity(line.len()), puzzle: 0, solution: None };
		for column in line.split_inclusive(|&byte| !fills_a_hole(byte)) {
			let (&separator, content) = column.split_last()?;
			match grid_of(content) {
				Some(run) if run == *grid => model.puzzle = model.text.len(),
				Some(_) if model.solution.is_none() => model.solution = Some(model.text.len()),
				None if content.len() < 81 => {}
				_ => return None,
			}
			if !b",;:| \t\r\n\"-".contains(&separator) {
				return None;
			}
			model.text.resize(model.text.len() + content.len(), HOLE);
			model.text.push(separator);
		}
		(model.read(&mut line)? == *grid).then_some(model)
	}

	/// Takes a line off the input, if it fits. The loop never stops early, so that it vectorises.
	pub fn read(&self, input: &mut &[u8]) -> Option<Grid> {
		let line = input.get(..self.text.len())?;
		let mut fits = true;
		for (&new, &old) in line.iter().zip(&self.text) {
			fits &= if old == HOLE { fills_a_hole(new) } else { new == old };
		}
		if !fits {
			return None;
		}
		let run_at = |start: usize| &line[start..start + 81];
		let puzzle = grid_of(run_at(self.puzzle))?;
		let is_a_plain_puzzle = has_a_blank(&puzzle)
			&& !has_a_foreign_end(run_at(self.puzzle))
			&& !marks::are_laid_out(&puzzle);
		let has_no_second_puzzle = self.solution.map_or(true, |start| are_all_clues(run_at(start)));
		if !is_a_plain_puzzle || !has_no_second_puzzle {
			return None;
		}
		*input = &input[line.len()..];
		Some(puzzle)
	}
}

fn fills_a_hole(byte: u8) -> bool {
	byte.is_ascii_alphanumeric() | (byte == b'.')
}

/// In a hole, only the two blanks come before the digit 1.
fn are_all_clues(run: &[u8]) -> bool {
	run.iter().copied().fold(u8::MAX, u8::min) >= b'1'
}
}

use self::columns::Columns;
use super::line::{marks, row::numbers_the_columns};
use crate::judge::grid::{Grid, Shape};
use crate::judge::stencil::Stencil;

pub enum Pattern {
	/// Only the cells differ from grid to grid.
	Stencil(Stencil, Shape),
	/// Other columns differ too.
	Columns(Columns),
}

impl Pattern {
	/// The pattern of a grid that the parsers have read from the end of this text.
	pub fn cut(text: &[u8], grid: &Grid, shape: Shape) -> Option<Pattern> {
		let is_a_bare_run = || {
			let last_line = text[..text.len() - 1].rsplit(|&byte| byte == b'\n').next();
			matches!(last_line, Some(line) if String::from_utf8_lossy(line).trim().len() == 81)
		};
		if shape == Shape::OneLine && !is_a_bare_run() {
			return Columns::cut(text, grid).map(Pattern::Columns);
		}
		Some(Pattern::Stencil(Stencil::cut(text, grid)?, shape))
	}

	/// Takes a grid off the input. Returns it with its shape and the number of its lines.
	pub fn read(&self, input: &mut &[u8]) -> Option<(Grid, Shape, u64)> {
		match self {
			Pattern::Columns(columns) => Some((columns.read(input)?, Shape::OneLine, 1)),
			// A title is not worth comparing with the whole stencil.
			Pattern::Stencil(..) if input[0].is_ascii_alphabetic() => None,
			Pattern::Stencil(stencil, shape) => {
				let grid = stencil.read(input)?;
				// Only the parsers can tell pencil marks or a header from a grid.
				let is_in_doubt = match stencil.lines {
					1 => marks::are_laid_out(&grid),
					_ => numbers_the_columns(grid[..9].iter().copied()),
				};
				(!is_in_doubt).then_some((grid, *shape, stencil.lines))
			}
		}
	}
}
}
mod fault {
//! What is wrong with an input, and where. A function that knows no line returns only the cause.

use std::fmt;

pub struct Fault {
	pub line: u64,
	pub cause: String,
}

pub type Checked<T = ()> = Result<T, Fault>;

pub fn at(line: u64, cause: impl Into<String>) -> Fault {
	Fault { line, cause: cause.into() }
}

impl fmt::Display for Fault {
	fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
		write!(out, "line {}: {}", self.line, self.cause)
	}
}
}
pub mod grids {
//! The grids that have been read, and how they stand to T.

use super::fault::{at, Checked};
use crate::judge::grid::{Case, Grid, Shape};

/// Cells that are left over are counted up to here, so that an endless input ends.
const MOST_LEFT_OVER: usize = 1_000_000;

/// Cases that wait for their answers.
#[derive(Default)]
pub struct Batch {
	pub cases: Vec<Case>,
	/// The line where each starts.
	lines: Vec<u64>,
}

impl Batch {
	pub fn cases_and_lines(&self) -> impl Iterator<Item = (&Case, u64)> {
		self.cases.iter().zip(self.lines.iter().copied())
	}

	/// Takes out the first cases, so many at most.
	pub fn take_first(&mut self, most: usize) -> Batch {
		let size = most.min(self.cases.len());
		Batch {
			cases: self.cases.drain(..size).collect(),
			lines: self.lines.drain(..size).collect(),
		}
	}
}

/// What is known of T, the number of grids. `block/total` decides it.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Total {
	/// A number could still be T.
	#[default]
	Unread,
	/// It has shared its line with cells. It may be a damaged row's cell, so all grids must come.
	Doubtful(u64),
	Given(u64),
	Absent,
}

/// A grid that has just been read, if the next may be read by the pattern of its text.
pub type Model = Option<(Grid, Shape)>;

#[derive(Default)]
pub struct Grids {
	batch: Batch,
	pub is_one_expected: bool,
	pub drops_titles: bool,
	pub total: Total,
	done: u64,
	/// The title for the next grid.
	title: String,
	first_doubt: Option<String>,
	left_over: Option<LeftOver>,
}

/// The cells after the last grid.
#[derive(Clone, Copy)]
struct LeftOver {
	line: u64,
	cells: usize,
	starts_with_a_lone_number: bool,
}

impl Grids {
	pub fn announced(&self) -> Option<u64> {
		match self.total {
			Total::Doubtful(total) | Total::Given(total) => Some(total),
			Total::Unread | Total::Absent => None,
		}
	}

	pub fn done(&self) -> u64 {
		self.done
	}

	/// The grids that must still come. Without a T there is no end to them.
	pub fn wanted(&self) -> u64 {
		self.announced().map_or(u64::MAX, |total| total - self.done)
	}

	pub fn title(&self) -> &str {
		&self.title
	}

	pub fn set_title(&mut self, title: &str) {
		self.title.clear();
		self.title += title;
	}

	pub fn add(&mut self, grid: Grid, shape: Shape, line: u64) -> Checked {
		if self.wanted() == 0 || (self.is_one_expected && self.done > 0) {
			return self.leave_over(81, line);
		}
		self.done += 1;
		self.total = self.announced().map_or(Total::Absent, Total::Given);
		let title = if self.drops_titles { String::new() } else { self.title.clone() };
		self.title.clear();
		self.batch.cases.push(Case {
			grid,
			number: self.done,
			shape,
			title,
			after_total: self.total != Total::Absent,
		});
		self.batch.lines.push(line);
		Ok(())
	}

	/// Takes note of cells that come after the last grid.
	pub fn leave_over(&mut self, cells: usize, line: u64) -> Checked {
		if cells == 0 {
			return Ok(());
		}
		if self.is_one_expected {
			return Err(at(line, "a second grid; expected one"));
		}
		let first = LeftOver { line, cells: 0, starts_with_a_lone_number: false };
		self.left_over.get_or_insert(first).cells += cells;
		Ok(())
	}

	/// For a line after the last grid that holds only a number. If it is the first such line, it
	/// may be a T. If it is the second, each cell more likely has a line to itself.
	pub fn leave_a_number_over(&mut self, line: u64) {
		if let Some(left_over) = self.left_over.as_mut().filter(|left_over| left_over.cells <= 2) {
			left_over.starts_with_a_lone_number = left_over.line == line;
		}
	}

	pub fn has_seen_enough(&self) -> bool {
		matches!(self.left_over, Some(LeftOver { cells: MOST_LEFT_OVER.., .. }))
	}

	/// Takes note of a doubt about a grid that is answered all the same. Only the first is told.
	pub fn warn(&mut self, warning: impl ToString) {
		self.first_doubt.get_or_insert_with(|| warning.to_string());
	}

	pub fn first_doubt(&self) -> Option<&str> {
		self.first_doubt.as_deref()
	}

	pub fn warning_of_cells_left_over(&self) -> Option<String> {
		let LeftOver { line, cells, starts_with_a_lone_number } = self.left_over?;
		let count = if self.has_seen_enough() {
			format!("{MOST_LEFT_OVER} or more")
		} else {
			cells.to_string()
		};
		let guess = if starts_with_a_lone_number && cells > 81 {
			"this may be a second T, of another input"
		} else {
			"a row may be doubled"
		};
		Some(format!("line {line}: {count} cells are left over, and were not answered; {guess}"))
	}

	/// The cases that have come since the last call, if there are any.
	pub fn take_batch(&mut self) -> Option<Batch> {
		let length = self.batch.cases.len();
		if length == 0 {
			return None;
		}
		// The next batch is likely to be as long, and growing to that would copy it several times.
		let room = length.next_power_of_two();
		let empty = Batch { cases: Vec::with_capacity(room), lines: Vec::with_capacity(room) };
		Some(std::mem::replace(&mut self.batch, empty))
	}
}
}
mod line {
//! Parses a line, from the line alone.

pub mod causes {
//! The words of the errors that several parsers share.

use super::tokens::tokens;

pub const PENCIL_MARKS: &str = "expected one digit a cell, no pencil marks";
pub const SPACES: &str = " (a space is no blank; write 0 or a dot)";

pub fn stray(sign: char) -> String {
	format!("found {sign:?}; expected a digit, or 0 for a blank")
}

pub fn bad_row(cells: usize) -> String {
	format!("a row of {cells} cells; expected 9 or 81")
}

/// What else a line that is no row could belong to.
pub fn hint(text: &str) -> &'static str {
	let is_parted = text.trim().contains([' ', '\t', ',', ';']);
	let width = if is_parted { tokens(text).count() } else { text.trim().len() };
	// Two or three sheets side by side have so many separators, with or without a column between.
	if matches!(text.matches([',', ';', '\t']).count(), 17..=19 | 26..=28) {
		" (grids side by side are not read)"
	} else if text.contains(",,") || text.contains(";;") {
		" (with empty fields, a row has exactly nine)"
	} else if may_have_spaces_for_blanks(text) {
		SPACES
	} else {
		hint_of_size(width)
	}
}

pub fn hint_of_size(width: usize) -> &'static str {
	match width {
		4 => " (4x4 grids need --size 4, or their problem's name)",
		16 | 256 => " (16x16 grids need --size 16, or their problem's name)",
		_ => "",
	}
}

/// A packed row like ` 4192    `. Digits with one space between them are a spaced row instead.
fn may_have_spaces_for_blanks(text: &str) -> bool {
	let has_only_clues_and_spaces = text.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9'));
	let is_spaced = text.split(' ').all(|word| word.len() == 1);
	text.len() <= 9 && text.contains(' ') && has_only_clues_and_spaces && !is_spaced
}
}
pub mod cells {
//! The one table of the ways to spell a cell.

use crate::judge::grid::{digit_of, is_cell};

#[derive(Clone, Copy, PartialEq)]
pub enum Cell {
	Clue(u8),
	Blank,
	/// An empty field. It is a blank in a sheet, and white space elsewhere.
	Empty,
	/// A sign such as `*`. It is a blank if the file has no other, and else a drawing or a slip.
	Sign,
}

impl Cell {
	pub fn of_digit(digit: u8) -> Cell {
		match digit {
			0 => Cell::Blank,
			_ => Cell::Clue(digit),
		}
	}

	/// It is 0 for every kind of blank.
	pub fn digit(self) -> u8 {
		match self {
			Cell::Clue(digit) => digit,
			_ => 0,
		}
	}

	/// Whether only the rest of the file can tell that it is a cell.
	pub fn is_unsure(self) -> bool {
		matches!(self, Cell::Empty | Cell::Sign)
	}
}

/// The cell that a word or a field stands for.
#[inline]
pub fn cell(word: &str) -> Option<Cell> {
	let mut signs = word.chars();
	match (signs.next(), signs.as_str()) {
		(None, _) => Some(Cell::Empty),
		(Some(sign), "") => match digit_of_sign(sign) {
			Some(digit) => Some(Cell::of_digit(digit)),
			None => could_be_a_blank(sign).then_some(Cell::Sign),
		},
		(Some('0'..='9'), rest) if is_a_zero_fraction(rest) => cell(&word[..1]),
		_ if matches!(word, "null" | "None" | "nan" | "NaN" | "<NA>") => Some(Cell::Blank),
		_ => cell(inside_of_a_numpy_scalar(word)?),
	}
}

/// Where a dot is a blank, `7.` is no number. It is a slip, and may mean the digit or the blank.
#[derive(Default)]
pub struct Dots {
	is_one_alone: bool,
	is_one_after_a_digit: bool,
}

impl Dots {
	/// The word may still have its quotes.
	#[inline]
	pub fn note(&mut self, word: &str) {
		self.is_one_alone |= matches!(word.as_bytes(), [b'.'] | [b'"' | b'\'', b'.', _]);
		self.is_one_after_a_digit |= matches!(word.as_bytes(), [_, b'.']);
	}

	pub fn are_mixed(&self) -> bool {
		self.is_one_alone && self.is_one_after_a_digit
	}
}

/// The digit that a sign stands for, also where it is packed with others.
pub fn digit_of_sign(sign: char) -> Option<u8> {
	(sign.is_ascii() && is_cell(sign as u8)).then(|| digit_of(sign as u8))
}

/// Whether a file could use this as its own sign for a blank. It must not part or quote cells.
pub fn could_be_a_blank(sign: char) -> bool {
	let has_another_use =
		|| sign.is_whitespace() || sign.is_control() || ".?_,;:!|#'\"`()[]{}".contains(sign);
	matches!(sign, 'x' | 'X' | 'o' | 'O') || !(sign.is_alphanumeric() || has_another_use())
}

/// The end of a number like `5.`, `5.0`, `5,0` or `5.000e+00`.
fn is_a_zero_fraction(text: &str) -> bool {
	let (fraction, exponent) = text.split_once(['e', 'E']).unwrap_or((text, ""));
	let zeros = fraction.strip_prefix('.').or_else(|| fraction.strip_prefix(",0"));
	matches!(zeros, Some(zeros) if zeros.trim_matches('0').is_empty())
		&& exponent.trim_matches(['+', '0'].as_slice()).is_empty()
}

/// The `4` of `np.int64(4)`. Scalars are never nested, and deep nesting would fill the stack.
fn inside_of_a_numpy_scalar(word: &str) -> Option<&str> {
	let (_, inside) = word.strip_prefix("np.")?.strip_suffix(')')?.split_once('(')?;
	if inside.contains('(') {
		return None;
	}
	Some(inside.trim_matches('\''))
}

/// The length of the word that opens a text. Brackets belong to it if they help to spell a cell.
pub fn length_of_the_word(text: &str, ends_a_word: impl Fn(u8) -> bool) -> usize {
	const LONGEST_BRACKETS: usize = 8;
	let length = text.bytes().position(ends_a_word).unwrap_or(text.len());
	if !text[length..].starts_with('(') {
		return length;
	}
	match text[length..].bytes().take(LONGEST_BRACKETS).position(|byte| byte == b')') {
		Some(last) if cell(&text[..=length + last]).is_some() => length + last + 1,
		_ => length,
	}
}
}
pub mod marks {
//! Tells pencil marks of a fixed width from grids. Marks of other widths fail as rows.
//!
//! *Pencil marks* are a cell's candidates. Nine places for each cell look like a row of a grid:
//!
//! ```text
//!  .23.5...9   each digit in its own place
//!  2359.....   or the digits first
//! ```

use super::row::Row;
use crate::judge::grid::Shape;
use crate::problems::rules::clash;

/// For each place, the digit that has it to itself.
const OWNERS: [u8; 81] = {
	let (mut owners, mut place) = ([0; 81], 0);
	while place < 81 {
		owners[place] = place as u8 % 9 + 1;
		place += 1;
	}
	owners
};

/// Whether the places are laid out in one of the two ways. Every grid is put to this test, so
/// its loops never stop early, and vectorise.
pub fn are_laid_out(places: &[u8]) -> bool {
	let mut is_a_digit_late = false;
	for ((&before, &digit), &owner) in places.iter().zip(&places[1..]).zip(&OWNERS[1..]) {
		// With the digits first, a digit starts its cell or follows a smaller digit.
		let starts_a_cell = owner == 1;
		let follows_a_smaller_digit = (before != 0) & (before < digit);
		is_a_digit_late |= (digit != 0) & !starts_a_cell & !follows_a_smaller_digit;
	}
	are_in_their_places(places) | !is_a_digit_late
}

/// Whether 81 places are the marks of a row's nine cells, rather than a grid with a clash.
pub fn fill_a_row(places: &[u8]) -> bool {
	if !are_laid_out(places) || !each_has_a_digit(places) {
		return false;
	}
	let has_every_digit = (1..=9).all(|digit| places.contains(&digit));
	// Nine equal rows are more likely a test of a solver.
	let are_all_equal = places.chunks(9).all(|marks| marks == &places[..9]);
	has_every_digit && !are_all_equal && clash(places).is_some()
}

/// Whether the cells of a line are pencil marks.
pub fn fill_a_line(line: &Row) -> bool {
	if line.width < 27 {
		return false;
	}
	let places = &line.digits().collect::<Vec<u8>>()[..];
	if line.shape == Shape::Packed && each_has_a_digit(places) && are_in_their_places(places) {
		return true;
	}
	match places.len() {
		27 => are_a_third_of_a_row(places),
		81.. => fill_a_row(&places[..81]),
		_ => false,
	}
}

fn are_in_their_places(places: &[u8]) -> bool {
	let mut is_a_digit_astray = false;
	for (&digit, &owner) in places.iter().zip(&OWNERS) {
		is_a_digit_astray |= (digit != 0) & (digit != owner);
	}
	!is_a_digit_astray
}

fn each_has_a_digit(places: &[u8]) -> bool {
	places.chunks(9).all(|marks| marks != [0; 9])
}

/// Cells that are drawn three by three have 1 to 3 in one line, 4 to 6 in the next, and so on.
fn are_a_third_of_a_row(places: &[u8]) -> bool {
	let is_from = |first: u8| {
		places
			.iter()
			.zip((first..first + 3).cycle())
			.all(|(&digit, own)| digit == 0 || digit == own)
	};
	let digits = places.iter().filter(|&&digit| digit != 0).count();
	digits >= 8 && (is_from(1) || is_from(4) || is_from(7))
}
}
pub mod row {
//! The cells of one line. Mostly they are one row of a grid, but they may be more or fewer.

use super::causes::bad_row;
use super::cells::Cell;
use crate::input::fault::{at, Fault};
use crate::judge::grid::Shape;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Style {
	#[default]
	Plain,
	/// This sign parts fields. The line may be a spreadsheet's, but only its grid can tell.
	Fields(char),
	/// This sign stands for a blank.
	Sign(char),
}

#[derive(Default)]
pub struct Row {
	pub cells: Vec<Cell>,
	pub shape: Shape,
	pub style: Style,
	/// The cells that it had before any were taken from it.
	pub width: usize,
	/// The number of its line.
	pub number: u64,
	/// It is a piece of a long line, so its width means nothing.
	pub is_a_piece: bool,
	/// What else the line could be, if it turns out to be no row.
	pub hint: &'static str,
}

impl Row {
	pub fn new(cells: Vec<Cell>, shape: Shape, style: Style) -> Row {
		Row { width: cells.len(), cells, shape, style, ..Row::default() }
	}

	pub fn digits(&self) -> impl Iterator<Item = u8> + '_ {
		self.cells.iter().map(|cell| cell.digit())
	}

	/// The error for a line that has not the width of a row.
	pub fn as_a_bad_row(&self) -> Fault {
		at(self.number, bad_row(self.width) + self.hint)
	}

	/// Whether it is a sheet's row with nothing in it.
	pub fn is_empty(&self) -> bool {
		self.cells.iter().all(|cell| cell.is_unsure())
	}

	pub fn has_unsure_cells(&self) -> bool {
		self.cells.iter().any(|cell| cell.is_unsure())
	}

	/// Whether it has a blank that is written as `0`, or in another way that is always a cell.
	pub fn has_zeros(&self) -> bool {
		self.cells.contains(&Cell::Blank)
	}

	pub fn could_be_a_header(&self) -> bool {
		numbers_the_columns(self.digits()) && !self.has_unsure_cells()
	}

	/// Takes its unsure cells for white space.
	pub fn drop_unsure_cells(&mut self) {
		self.cells.retain(|cell| !cell.is_unsure());
		self.width = self.cells.len();
	}
}

/// Whether the digits count nine columns, from 0 or from 1.
pub fn numbers_the_columns(mut digits: impl Iterator<Item = u8>) -> bool {
	match digits.next() {
		Some(first @ (0 | 1)) => digits.eq(first + 1..first + 9),
		_ => false,
	}
}
}
pub mod runs {
//! Finds *runs*: grids of 81 cells with nothing between them. Ids, ratings, solutions, links or
//! markup may stand around them.

use super::causes::{hint, PENCIL_MARKS};
use super::cells::digit_of_sign;
use super::splitting::row_of;
use super::tokens::{has_a_byte, own_sign, tokens};
use super::{marks, titles};
use crate::input::Outcome;
use crate::judge::grid::{digit_of, is_cell, Grid};

/// The shortest token that is taken for a damaged run.
const THIRD_OF_A_GRID: usize = 27;

/// The runs of a line that are to be solved.
pub fn puzzles(text: &str) -> Outcome<Vec<Grid>> {
	let mut puzzles = Vec::new();
	let mut opening_grid = None;
	for (start, grid) in runs(without_comment(text)) {
		if has_a_blank(&grid) {
			puzzles.push(grid);
		} else if puzzles.is_empty() && tokens(&text[..start]).next().is_none() {
			opening_grid = Some(grid);
		}
	}
	// A solved grid counts only where it opens the line. Anywhere else it is another's solution.
	if puzzles.is_empty() {
		puzzles.extend(opening_grid);
	}
	refuse_marks(puzzles)
}

fn refuse_marks(puzzles: Vec<Grid>) -> Outcome<Vec<Grid>> {
	if puzzles.iter().any(|grid| marks::fill_a_row(grid)) {
		return Err(format!("found nine places a cell; {PENCIL_MARKS}"));
	}
	Ok(puzzles)
}

/// Whether it is a line of HoDoKu's that names candidates to be struck out, after its run.
pub fn has_struck_candidates(text: &str) -> bool {
	let field = text.trim_start().strip_prefix(':').and_then(|fields| fields.split(':').nth(3));
	field.unwrap_or_default().starts_with(|sign: char| sign.is_ascii_digit())
}

/// For a line that has no ordinary run. What looks like a damaged one is an error.
pub fn puzzles_with_own_sign(text: &str) -> Outcome<Vec<Grid>> {
	if let Some(number) = rounded(text) {
		return Err(format!(
			"found {number:.20}, a grid that a spreadsheet has rounded; expected it saved as text"
		));
	}
	if text.len() < THIRD_OF_A_GRID {
		return Ok(Vec::new());
	}
	refuse_damage(tokens(text).find(|token| is_damaged(token, THIRD_OF_A_GRID)))?;
	let marked = own_sign(text).map(|sign| text.replace(sign, "_")).unwrap_or_default();
	let has_only_that_sign = |run: &str| run.contains('_') && !run.contains(['0', '.']);
	let mut puzzles = Vec::new();
	for (start, grid) in runs(&marked) {
		// A long rule of dashes is no empty grid.
		if grid != [0; 81] && has_only_that_sign(&marked[start..start + 81]) {
			puzzles.push(grid);
		}
	}
	if puzzles.is_empty() {
		refuse_damage(
			tokens(&marked)
				.find(|token| is_damaged(token, THIRD_OF_A_GRID) && has_only_that_sign(token)),
		)?;
	}
	refuse_marks(puzzles)
}

/// The grid, if the bytes are exactly 81 cells. The loop never stops early, so it vectorises.
pub fn grid_of(bytes: &[u8]) -> Option<Grid> {
	if bytes.len() != 81 {
		return None;
	}
	let mut grid = [0; 81];
	let mut largest = 0;
	for (digit, &byte) in grid.iter_mut().zip(bytes) {
		*digit = digit_of(byte);
		largest = largest.max(*digit);
	}
	(largest <= 9).then_some(grid)
}

pub fn has_a_blank(grid: &Grid) -> bool {
	grid.iter().copied().fold(9, u8::min) == 0
}

/// Each run of a text, with where it starts.
fn runs(text: &str) -> impl Iterator<Item = (usize, Grid)> + '_ {
	let bytes = text.as_bytes();
	let mut end = 0;
	std::iter::from_fn(move || {
		while end + 81 <= bytes.len() {
			let start = end;
			let first_81 =
				if is_cell(bytes[start]) { grid_of(&bytes[start..start + 81]) } else { None };
			let known = if first_81.is_some() { 81 } else { 0 };
			let length =
				known + bytes[start + known..].iter().take_while(|&&byte| is_cell(byte)).count();
			end += length + 1;
			let cells = &bytes[start..start + length];
			match first_81 {
				Some(grid) if length == 81 && !has_a_foreign_end(cells) => {
					return Some((start, grid))
				}
				Some(_) => {
					if let Some((skipped, grid)) = without_foreign_ends(cells) {
						return Some((start + skipped, grid));
					}
				}
				None => {}
			}
		}
		None
	})
}

/// A link's `?`, a name's `_` or a full stop may touch a run. It is *foreign*, and no cell, if the
/// run writes its blanks with another sign.
fn is_foreign(byte: u8, cells: &[u8]) -> bool {
	let inside = &cells[2..cells.len() - 2];
	let has_blanks = || inside.iter().any(|&other| digit_of(other) == 0);
	!byte.is_ascii_digit() && !inside.contains(&byte) && has_blanks()
}

/// For a run of exactly 81 cells.
pub fn has_a_foreign_end(cells: &[u8]) -> bool {
	// Most runs have only digits and dots, and a dot near their middle. One test settles those.
	let is_usual = |byte: u8| byte <= b'9';
	let has_a_dot = cells[32..64].iter().fold(false, |is_found, &byte| is_found | (byte == b'.'));
	if has_a_dot & is_usual(cells[0]) & is_usual(cells[80]) {
		return false;
	}
	is_foreign(cells[0], cells) || is_foreign(cells[80], cells)
}

/// The grid that remains, and the number of bytes before it.
fn without_foreign_ends(cells: &[u8]) -> Option<(usize, Grid)> {
	let first = cells.iter().position(|&byte| !is_foreign(byte, cells))?;
	let last = cells.iter().rposition(|&byte| !is_foreign(byte, cells))?;
	Some((first, grid_of(&cells[first..=last])?))
}

/// A `#` after some cells starts a comment. One before them may be a link's or a number's.
fn without_comment(text: &str) -> &str {
	if !has_a_byte(text, |byte| byte == b'#') {
		return text;
	}
	let first_run = runs(text).next().map_or(0, |(start, _)| start);
	match text[..first_run].rfind('#') {
		Some(mark) if titles::count_cells(&text[..mark]) >= 9 => &text[..mark],
		_ => text[first_run..].find('#').map_or(text, |mark| &text[..first_run + mark]),
	}
}

/// Whether a token looks like a run with cells lost, added or mistyped. A long id has fewer blanks.
pub fn is_damaged(token: &str, fewest_cells: usize) -> bool {
	let cells = token.chars().filter_map(digit_of_sign).count();
	let blanks = token.chars().filter(|&sign| digit_of_sign(sign) == Some(0)).count();
	let is_mostly_cells = cells >= fewest_cells && 4 * cells >= 3 * token.len();
	let has_many_blanks = 3 * blanks >= cells;
	let is_nearly_a_grid_long = blanks > 0 && cells >= 72 && token.len() <= 90;
	let clues = cells - blanks;
	is_mostly_cells && clues >= 3 && (has_many_blanks || is_nearly_a_grid_long)
}

/// Reading the token as a row names its fault.
fn refuse_damage(token: Option<&str>) -> Outcome {
	match token.map(|token| (row_of(token), hint(token))) {
		Some((Err(cause), hint)) => Err(cause + hint),
		_ => Ok(()),
	}
}

/// A grid that a spreadsheet has taken for a number, such as `3.0206E+78`.
fn rounded(text: &str) -> Option<&str> {
	let words =
		text.split(|sign: char| !sign.is_ascii_alphanumeric() && sign != '.' && sign != '+');
	// A hash such as `12e45` has neither a point nor a plus.
	let mut numbers = words.filter(|word| word.contains(['E', 'e']) && word.contains(['.', '+']));
	numbers.find(|word| matches!(word.parse::<f64>(), Ok(number) if number >= 1e40))
}
}
pub mod splitting {
//! Splits a line into its cells. An error is only the cause.

use super::causes::{bad_row, stray, PENCIL_MARKS, SPACES};
use super::cells::{cell, digit_of_sign, length_of_the_word, Cell, Dots};
use super::row::{Row, Style};
use super::tokens::{is_separator, own_sign, tokens};
use crate::input::Outcome;
use crate::judge::grid::Shape;

/// Tries the ways of writing cells, from the strictest on. A drawn rule has no cells.
pub fn row_of(text: &str) -> Outcome<Row> {
	if let Some(row) = fields(text).or_else(|| between_bars(text)).or_else(|| with_own_sign(text)) {
		return Ok(row);
	}
	// A rule may have dots for its corners.
	let could_be_a_rule = || text.contains("--") && !text.contains(char::is_alphanumeric);
	match plain(text) {
		Ok(row) if row.width == 9 => Ok(row),
		_ if could_be_a_rule() => Ok(Row::default()),
		Ok(row) if (1..9).contains(&row.width) && are_boxes_with_spaces(text) => {
			Err(bad_row(row.width) + SPACES)
		}
		// Only a decimal comma, as in `5,0`, makes two good tokens of one cell.
		Ok(row) if !text.contains(',') || !text.contains(' ') => Ok(row),
		other => spelled_out(text).map_or(other, Ok),
	}
}

/// A row of nine *fields* or of 81, as a spreadsheet has. A field may be empty.
fn fields(text: &str) -> Option<Row> {
	let delimiters = [',', ';', '\t'].iter().copied();
	delimiters
		.filter(|&delimiter| matches!(text.matches(delimiter).count(), 8 | 80))
		.find_map(|delimiter| row_of_words(text.split(delimiter), Style::Fields(delimiter)))
}

/// A row with a bar between all cells, where some cell is left empty: `| 5 |   | 3 |` and so on.
fn between_bars(text: &str) -> Option<Row> {
	let frame = text.trim().strip_prefix('|').and_then(|rest| rest.strip_suffix('|'));
	// With only eight bars, the first and the last are no frame. They stand beside blanks.
	let inside = frame.filter(|_| text.matches('|').count() != 8);
	// A double bar, as between boxes, holds no cell.
	let fields = inside.unwrap_or(text).split('|').filter(|field| !field.is_empty());
	row_of_words(fields, Style::Fields('|')).filter(|row| row.width == 9 && row.has_unsure_cells())
}

/// Nine cells or 81 that take several signs each, as in `5.0 NaN`, or that dots part: `5.3.0`.
fn spelled_out(text: &str) -> Option<Row> {
	let text = text.trim();
	if text.len() == 17 && text.split('.').all(|field| field.len() == 1) {
		return row_of_words(text.split('.'), Style::Plain);
	}
	// White space goes first, as the separators in `5,0` and `5.0e+00` part nothing.
	row_of_words(text.split_whitespace(), Style::Plain)
		.or_else(|| row_of_words(words(text), Style::Plain))
}

/// Tokens, but with the brackets that spell a cell, and with a minus.
fn words(mut text: &str) -> impl Iterator<Item = &str> {
	let ends_a_word = |sign: char| sign != '-' && is_separator(sign);
	std::iter::from_fn(move || {
		text = text.trim_start_matches(ends_a_word);
		let (word, rest) = text.split_at(length_of_the_word(text, |byte| ends_a_word(byte.into())));
		text = rest;
		Some(word).filter(|word| !word.is_empty())
	})
}

fn row_of_words<'a>(words: impl Iterator<Item = &'a str>, style: Style) -> Option<Row> {
	let mut dots = Dots::default();
	let cell_of = |word: &str| {
		let word = word.trim_matches(|sign| matches!(sign, ' ' | '"' | '\x1a'));
		dots.note(word);
		cell(word).filter(|&cell| cell != Cell::Sign)
	};
	let cells: Vec<Cell> = words.map(cell_of).collect::<Option<_>>()?;
	(matches!(cells.len(), 9 | 81) && !dots.are_mixed())
		.then(|| Row::new(cells, Shape::Spaced, style))
}

/// Whole rows whose only blanks are one other sign. A `+` beside that sign makes a drawing.
pub fn with_own_sign(text: &str) -> Option<Row> {
	if text.contains(['0', '.', '?', '_']) {
		return None;
	}
	let sign = own_sign(text)?;
	let mut row = plain(&text.replace(sign, "0")).ok()?;
	for cell in row.cells.iter_mut().filter(|cell| **cell == Cell::Blank) {
		*cell = Cell::Sign;
	}
	let is_a_drawing = sign != '+' && text.contains('+');
	let is_a_long_rule = row.width > 9 && row.is_empty();
	let is_whole_rows = !is_a_drawing && !is_a_long_rule && row.width % 9 == 0;
	is_whole_rows.then_some(Row { style: Style::Sign(sign), ..row })
}

/// All tokens must be as long as the first: a cell, a row, or one of a row's three triads.
fn plain(text: &str) -> Outcome<Row> {
	let length = tokens(text).next().map_or(1, str::len);
	let is_a_fitting_length =
		length == 1 || length == 9 || (length == 3 && tokens(text).count() == 3);
	let mut cells = Vec::with_capacity(9);
	// A minus is a sign if it follows a separator. After a cell it only parts two cells.
	let mut is_negative = false;
	for piece in text.split_inclusive(is_separator) {
		let token = piece.trim_end_matches(is_separator);
		if !token.is_empty() {
			if is_negative {
				return Err(format!("found -{token:.20}; expected nothing negative"));
			}
			for sign in token.chars() {
				cells.push(Cell::of_digit(digit_of_sign(sign).ok_or_else(|| stray(sign))?));
			}
			if !is_a_fitting_length || token.len() != length {
				return Err(misfit(text));
			}
		}
		is_negative = piece == "-";
	}
	let shape = if length == 9 { Shape::Packed } else { Shape::Spaced };
	Ok(Row::new(cells, shape, Style::Plain))
}

/// Three boxes like `| 9   3 |`, which have room for three cells each and show fewer.
fn are_boxes_with_spaces(text: &str) -> bool {
	let mut boxes = text.trim().trim_matches('|').split('|');
	boxes.clone().count() == 3
		&& boxes.any(|inside| inside.len() >= 5 && inside.contains("  "))
		&& !text.contains(['0', '.'])
}

/// Why tokens of these lengths are no row.
fn misfit(text: &str) -> String {
	let count = tokens(text).count();
	let cells = tokens(text).map(str::len).sum();
	if count % 3 == 0 && tokens(text).all(|token| token.len() == 3 && !token.ends_with(".0")) {
		return format!(
			"a row of {cells} cells in threes; expected no pencil marks, and no grids side by side"
		);
	}
	match tokens(text).find(|token| token.len() > 1) {
		Some(token) if count > 3 || cells == 9 * 81 => format!("found {token:.20}; {PENCIL_MARKS}"),
		_ if cells == 81 && count == 1 => {
			"80 cells and a stray sign; expected one kind of blank".into()
		}
		_ => bad_row(cells),
	}
}
}
pub mod titles {
//! Tells a title from a damaged row, by counting what its tokens look like.

use super::cells::{cell, Cell};
use super::tokens::{is_letter, tokens};

/// With fewer cells than this, a line that has letters is no row.
pub const FEWEST_CELLS_OF_A_ROW: usize = 6;

/// A quick test that most titles pass: a few words and numbers, which begin with a word.
pub fn is_plainly_a_title(text: &str) -> bool {
	// The letters x and o may be blanks, so they start no word.
	let is_a_letter = |byte: &u8| byte.is_ascii_alphabetic() && !b"xXoO".contains(byte);
	let starts_with_a_word = match text.as_bytes() {
		[first, second, third, ..] => {
			is_a_letter(first) && (is_a_letter(second) || is_a_letter(third))
		}
		_ => false,
	};
	if !starts_with_a_word || text.len() > 80 {
		return false;
	}
	// No run, no list and no sheet's row can be made of so few of these signs.
	let counts: u32 = text.bytes().map(|byte| COUNTED_AS[usize::from(byte)]).sum();
	let [digits, separators, others, _] = counts.to_le_bytes();
	digits < 27 && separators < 8 && others == 0
}

/// What each byte adds to three counts: of digits, of separators, and of other signs. A letter
/// adds nothing. Each count has one byte of the number, so a single sum makes all three.
/// No count overflows, because only texts of up to 80 bytes are summed.
const COUNTED_AS: [u32; 256] = {
	let (mut table, mut byte) = ([0; 256], 0);
	while byte < 256 {
		table[byte] = u32::from_le_bytes(match byte as u8 {
			b'A'..=b'Z' | b'a'..=b'z' => [0, 0, 0, 0],
			b'0'..=b'9' => [1, 0, 0, 0],
			b' ' | b'#' | b',' | b'-' | b'/' | b':' => [0, 1, 0, 0],
			_ => [0, 0, 1, 0],
		});
		byte += 1;
	}
	table
};

/// A title has letters. It also has too few cells for a row, or an opening word that is no cell.
pub fn is_title(text: &str) -> bool {
	if !text.contains(is_letter) {
		return false;
	}
	let cells = count_cells(text);
	let token_count = tokens(text).count();
	if token_count >= 81 && tokens(text).all(|name| name.starts_with(char::is_alphabetic)) {
		// A header with a name for each cell.
		return true;
	}
	let is_a_sheets_row =
		text.matches([',', ';', '\t']).count() == 8 && cells > 1 && token_count == cells + 1;
	let has_a_word_for_one_cell = token_count == 9 && cells == 8;
	let is_a_row = has_a_word_for_one_cell || ends_in_a_row(text);
	!is_a_sheets_row && (cells < FEWEST_CELLS_OF_A_ROW || (opens_with_a_word(text) && !is_a_row))
}

/// Whether the line only numbers a grid, as `2)` and `2.` do. Eight digits and a dot are a row.
pub fn is_a_number_with_a_stop(text: &str) -> bool {
	let number =
		text.trim_end().trim_start_matches(' ').strip_suffix([')', '.', ':']).unwrap_or_default();
	(1..8).contains(&number.len()) && number.bytes().all(|byte| byte.is_ascii_digit())
}

/// The cells of the tokens that look like cells, damaged or not.
pub fn count_cells(text: &str) -> usize {
	let count = |token: &str| match cell(token) {
		_ if looks_like_cells(token) => token.chars().count(),
		Some(Cell::Clue(_) | Cell::Blank) => 1,
		_ => 0,
	};
	tokens(text).map(count).sum()
}

/// It is as long as a cell, a triad, or a row or more, and less than half of it is letters.
fn looks_like_cells(token: &str) -> bool {
	let length = token.chars().count();
	let letters = token.matches(is_letter).count();
	let has_a_length_of_cells = length == 1 || length == 3 || length >= 9;
	has_a_length_of_cells && 2 * letters < length
}

fn opens_with_a_word(text: &str) -> bool {
	match tokens(text).next() {
		Some(token) => token.matches(is_letter).count() > 1 && !looks_like_cells(token),
		None => false,
	}
}

/// Nine single cells end the line. One blank is not enough: a heading may number columns from 0.
fn ends_in_a_row(text: &str) -> bool {
	let tokens: Vec<&str> = tokens(text).collect();
	let last_cells: Vec<Cell> = tokens
		.iter()
		.rev()
		.map_while(|token| cell(token).filter(|cell| !cell.is_unsure()))
		.collect();
	last_cells.len() >= 9 && last_cells.iter().filter(|&&cell| cell == Cell::Blank).count() > 1
}
}
pub mod tokens {
//! The signs of a line, and the *tokens* that separators part it into.

use super::cells::{could_be_a_blank, digit_of_sign};

/// White space, quotes, brackets, and the signs that grids are drawn with.
pub fn is_separator(sign: char) -> bool {
	let is_space = matches!(sign, ' ' | '\t'..='\r' | '\x1a');
	let is_bracket = matches!(sign, '(' | ')' | '[' | ']' | '{' | '}');
	let is_quote = matches!(sign, '"' | '\'' | '`');
	let is_drawing = matches!(sign, '|' | '+' | '-' | '=' | '*' | '!' | '~' | ':' | ',' | ';');
	is_space || is_bracket || is_quote || is_drawing
}

pub fn tokens(text: &str) -> impl Iterator<Item = &str> {
	text.split(is_separator).filter(|token| !token.is_empty())
}

/// People type O and X for blanks, so those do not count: they must not make a row a title.
pub fn is_letter(sign: char) -> bool {
	!matches!(sign, 'O' | 'o' | 'X' | 'x') && digit_of_sign(sign).is_none() && !is_separator(sign)
}

/// A hyphen, a minus sign, or a dash of any length.
pub fn is_dash(sign: char) -> bool {
	matches!(
		sign,
		'-' | '\u{2010}'
			..='\u{2015}' | '\u{2212}' | '\u{2E3A}' | '\u{2E3B}' | '\u{FE58}' | '\u{FE63}'
	)
}

/// The commonest sign of a text that could stand for a blank.
pub fn own_sign(text: &str) -> Option<char> {
	let mut signs: Vec<char> = text.chars().filter(|&sign| could_be_a_blank(sign)).collect();
	signs.sort_unstable();
	let count = |sign: char| {
		signs.partition_point(|&other| other <= sign) - signs.partition_point(|&other| other < sign)
	};
	signs.iter().copied().max_by_key(|&sign| count(sign))
}

pub fn is_comment(text: &str) -> bool {
	let text = text.trim_start();
	text.starts_with('#') || text.starts_with("//")
}

/// Whether it has a control character that no text has.
pub fn is_binary(text: &str) -> bool {
	has_a_byte(text, |byte| matches!(byte, 0..=8 | 16..=25))
}

/// It never stops early, so it vectorises. That beats `contains` on a line that lacks the byte.
#[inline]
pub fn has_a_byte(text: &str, is_wanted: impl Fn(u8) -> bool) -> bool {
	let mut is_found = false;
	for byte in text.bytes() {
		is_found |= is_wanted(byte);
	}
	is_found
}
}

use self::causes::hint;
use self::row::Row;
use self::splitting::{row_of, with_own_sign};
use self::titles::FEWEST_CELLS_OF_A_ROW;
use self::tokens::{has_a_byte, is_comment, is_dash, tokens};
use super::text::Text;
use crate::judge::grid::Grid;

pub enum Line<'a> {
	/// A title or a comment.
	Title,
	/// A drawn rule, or an empty line.
	Rule,
	/// The line from the bracket on that opens a list.
	List(&'a str),
	/// One or more grids of 81 cells in a run.
	Runs(Vec<Grid>),
	Row(Row),
	/// Cells that are no row, with the cause. They may be one without a label or a T.
	BadRow(String),
	BadRun(String),
}

impl Line<'_> {
	pub fn of(line: Text) -> Line {
		if is_comment(line.text) {
			return Line::Title;
		}
		if let Some(list) = start_of_a_list(line.text) {
			return Line::List(list);
		}
		let mut text = line.text;
		let mut grids = runs::puzzles(text);
		if matches!(grids.as_deref(), Ok([])) {
			text = without_comment(text);
			grids = runs::puzzles_with_own_sign(text);
		}
		match grids {
			Err(cause) => Line::BadRun(cause),
			Ok(grids) if !grids.is_empty() => Line::Runs(grids),
			Ok(_) => Line::of_cells(Text { text, ..line }),
		}
	}

	/// For a line that has no list, no run and no comment.
	pub fn of_cells(line: Text) -> Line<'static> {
		let text = line.text;
		let after_a_name = text.rsplit_once([':', '=']).and_then(|(_, rest)| puzzle_of(rest, 81));
		match after_a_name.map_or_else(|| row_of(text), Ok) {
			Ok(row) if row.width == 0 => Line::Rule,
			Ok(row) => {
				let hint = if row.width % 9 == 0 { "" } else { hint(text) };
				let is_a_piece = !line.is_a_whole_line();
				Line::Row(Row { number: line.number, is_a_piece, hint, ..row })
			}
			Err(cause) if !titles::is_title(text) || has_packed_rows(text) => {
				Line::BadRow(cause + hint(text))
			}
			Err(_) if text.contains(is_dash) && !text.contains(char::is_alphanumeric) => Line::Rule,
			Err(_) => Line::Title,
		}
	}

	/// For a line after the last grid, where nothing is an error.
	pub fn count_cells(&self, text: &str) -> usize {
		match self {
			Line::Title | Line::Rule => 0,
			Line::List(list) => titles::count_cells(list),
			Line::Runs(grids) => 81 * grids.len(),
			Line::Row(row) if row.is_empty() => 0,
			Line::Row(row) => row.width,
			Line::BadRow(_) => tokens(without_comment(text)).count(),
			Line::BadRun(_) => 81,
		}
	}
}

/// The rest of a line from the bracket on that opens a list. A title's brackets open none.
fn start_of_a_list(text: &str) -> Option<&str> {
	// `[` and `{` differ only in the bit 0x20. Written so, the search vectorises.
	let has_a_bracket = has_a_byte(text, |byte| byte | 0x20 == b'{');
	// Only for `None` does a tuple need the parser of lists.
	let has_tuples = has_a_byte(text, |byte| byte == b'(') && text.contains("None");
	if !has_a_bracket && !has_tuples {
		return None;
	}
	let brackets =
		text.match_indices(|sign| sign == '[' || sign == '{' || (sign == '(' && has_tuples));
	let start = brackets.map(|(at, _)| at).find(|&at| looks_like_a_list(&text[at + 1..]))?;
	let name = &text[..start];
	let has_no_cells = tokens(name).all(|token| (2..9).contains(&token.len()));
	(has_no_cells || (name.len() < 81 && titles::is_title(name))).then_some(&text[start..])
}

fn looks_like_a_list(inside: &str) -> bool {
	let inside = inside.trim_start();
	if inside.is_empty() || is_comment(inside) || inside.starts_with(['[', '{', '(', '"', '\'']) {
		return true;
	}
	// The first values tell: they are a row, or they go on in another line or list.
	let values = &inside[..inside.find(['[', ']', '{', '}']).unwrap_or(inside.len())];
	let is_closed = inside[values.len()..].starts_with([']', '}']);
	let has_cells =
		|| titles::count_cells(values) >= FEWEST_CELLS_OF_A_ROW && with_own_sign(values).is_none();
	values.matches(',').count() >= 8 || (!is_closed && values.contains([',', ':'])) || has_cells()
}

/// A comment may follow a row. Before a row, `#` and `//` may belong to a title or a link.
pub fn without_comment(text: &str) -> &str {
	let has_a_row = |before: &&str| titles::count_cells(before) >= 9;
	let is_a_row = |before: &str| matches!(row_of(before), Ok(row) if row.width >= 9);
	let before_slashes = text.split_once("//").map(|(before, _)| before);
	let text =
		before_slashes.filter(|before| has_a_row(before) || is_a_row(before)).unwrap_or(text);
	text.split_once('#').map(|(before, _)| before).filter(has_a_row).unwrap_or(text)
}

/// A word before nine packed rows is no reason to take them for a title.
fn has_packed_rows(text: &str) -> bool {
	tokens(text).filter(|token| token.len() == 9 && puzzle_of(token, 9).is_some()).count() >= 8
}

/// The cells of a text, if there are so many, with a blank among them.
fn puzzle_of(text: &str, width: usize) -> Option<Row> {
	row_of(text).ok().filter(|row| row.width == width && row.has_zeros())
}
}
mod list {
//! Reads grids from lists by their structure. Line breaks, names and nesting do not matter.
//!
//! Whole rows are kept wherever they stand. When a list closes, the cells that were kept in it must
//! be a row, a band of three rows, or whole grids.

mod collector {
//! Makes grids of the rows and the runs that are found in a list.

use crate::input::line::cells::Cell;
use crate::input::line::row::{numbers_the_columns, Row, Style};
use crate::input::line::runs::has_a_blank;
use crate::input::Outcome;
use crate::judge::grid::{Grid, Shape};

/// Cells wait for their list to close, but no more of them than these.
pub const MOST_CELLS_HELD: usize = 10 * 81;

pub enum Item {
	Grid {
		grid: Grid,
		shape: Shape,
		number: u64,
	},
	/// A row that is in no list of a whole grid.
	Row(Row),
	/// From this line on, values that may be a grid were left out.
	Skipped(u64),
}

#[derive(Default)]
pub struct Collector {
	pub items: Vec<Item>,
	/// The cells that wait for their list to close.
	held: Vec<u8>,
	/// For each grid of those cells, the line where it starts and its shape.
	starts: Vec<(u64, Shape)>,
	/// A solved run with a name may be only the solution of the puzzle before it or after it.
	last_puzzle: Option<Grid>,
	solved_run: Option<(Grid, u64)>,
}

impl Collector {
	#[inline]
	pub fn add_rows(&mut self, digits: impl Iterator<Item = u8>, shape: Shape, number: u64) {
		if self.held.len() >= MOST_CELLS_HELD {
			self.hand_on_whole_grids();
		}
		self.held.extend(digits);
		while 81 * self.starts.len() < self.held.len() {
			self.starts.push((number, shape));
		}
	}

	/// A run that is an element of a list is always a grid.
	pub fn add_run(&mut self, grid: Grid, is_named: bool, number: u64) -> Outcome {
		if self.held.len() % 81 != 0 {
			return Err(format!(
				"a one-line grid after {} cells; expected 81",
				self.held.len() % 81
			));
		}
		self.hand_on_whole_grids();
		if !is_named || has_a_blank(&grid) {
			self.hand_on(grid, Shape::OneLine, number);
		} else if !matches!(self.last_puzzle.take(), Some(puzzle) if solves(&grid, &puzzle)) {
			self.hand_on_the_solved_run();
			self.solved_run = Some((grid, number));
		}
		Ok(())
	}

	/// Drops the rows that are held, if all could be headers. Returns the number of their cells.
	pub fn drop_headers(&mut self) -> usize {
		if !self.held.chunks(9).all(|row| numbers_the_columns(row.iter().copied())) {
			return 0;
		}
		self.starts.clear();
		self.held.drain(..).count()
	}

	pub fn hand_on_whole_grids(&mut self) {
		let count = self.held.len() / 81;
		for index in 0..count {
			let mut grid = [0; 81];
			grid.copy_from_slice(&self.held[81 * index..][..81]);
			let (number, shape) = self.starts[index];
			self.hand_on(grid, shape, number);
		}
		self.held.drain(..81 * count);
		self.starts.drain(..count);
	}

	/// A puzzle and its solution stand in the same *record*, which is one element of a list.
	pub fn end_the_record(&mut self) {
		self.hand_on_the_solved_run();
		self.last_puzzle = None;
	}

	/// Hands on all that is held. Rows that make no whole grid may go on in the next list.
	pub fn end_the_list(&mut self) {
		self.hand_on_whole_grids();
		self.end_the_record();
		if let Some((number, shape)) = self.starts.pop() {
			for row in self.held.chunks(9) {
				let cells = row.iter().copied().map(Cell::of_digit).collect();
				self.items.push(Item::Row(Row { number, ..Row::new(cells, shape, Style::Plain) }));
			}
			self.held.clear();
		}
	}

	fn hand_on(&mut self, grid: Grid, shape: Shape, number: u64) {
		let is_a_puzzle = has_a_blank(&grid);
		if is_a_puzzle && matches!(self.solved_run, Some((solved, _)) if solves(&solved, &grid)) {
			self.solved_run = None;
		}
		self.hand_on_the_solved_run();
		self.last_puzzle = is_a_puzzle.then_some(grid);
		self.items.push(Item::Grid { grid, shape, number });
	}

	fn hand_on_the_solved_run(&mut self) {
		if let Some((grid, number)) = self.solved_run.take() {
			self.items.push(Item::Grid { grid, shape: Shape::OneLine, number });
		}
	}
}

fn solves(solution: &Grid, puzzle: &Grid) -> bool {
	puzzle.iter().zip(solution).all(|(&clue, &digit)| clue == 0 || clue == digit)
}
}
mod stretch {
//! A *stretch* is the values of a list between two brackets. It is rows, or a note, or a fault.

use crate::input::line::causes::{bad_row, hint_of_size};
use crate::input::line::cells::{Cell, Dots};
use crate::input::line::titles::FEWEST_CELLS_OF_A_ROW;
use crate::input::Outcome;
use crate::judge::grid::Shape;

#[derive(Default)]
pub struct Stretch {
	cells: Vec<Cell>,
	pub dots: Dots,
	/// The line of its first value, and the shape of its first cell.
	start: (u64, Shape),
	/// The number of values that are no cells, and the first of them.
	others: usize,
	first_other: String,
	is_the_first_other_repeated: bool,
	/// The cells and the other values that there were before the last value.
	before_the_last: (usize, usize),
}

impl Stretch {
	pub fn cells(&self) -> usize {
		self.cells.len()
	}

	pub fn values(&self) -> usize {
		self.cells.len() + self.others
	}

	/// A grid repeats its values, where a long list of names or numbers does not.
	pub fn could_be_of_a_grid(&self) -> bool {
		self.values() <= 9 || self.is_the_first_other_repeated
	}

	pub fn start(&self) -> (u64, Shape) {
		self.start
	}

	#[inline]
	pub fn add_cells(&mut self, cells: &[Cell], shape: Shape, number: u64) {
		if self.cells.is_empty() {
			self.start = (number, shape);
		}
		self.cells.extend_from_slice(cells);
	}

	pub fn add_other(&mut self, text: &str, number: u64) {
		if self.values() == 0 {
			self.start.0 = number;
		}
		if self.others == 0 {
			self.first_other.clear();
			self.first_other.extend(text.chars().take(20));
		}
		self.is_the_first_other_repeated =
			self.others > 0 && (self.is_the_first_other_repeated || text == self.first_other);
		self.others += 1;
	}

	/// Call this before each value that may turn out to be a key.
	pub fn mark(&mut self) {
		self.before_the_last = (self.cells.len(), self.others);
	}

	/// The last value was a key, so it does not count.
	pub fn take_back_the_last(&mut self) {
		let (cells, others) = self.before_the_last;
		self.cells.truncate(cells);
		self.others = others;
	}

	#[inline]
	pub fn clear(&mut self) {
		self.cells.clear();
		self.dots = Dots::default();
		self.others = 0;
		self.mark();
	}

	/// Its cells if it is whole rows, or none if it is a note such as a size or some ratings.
	/// `is_a_row_due` tells that it is a whole list in another list.
	pub fn rows(&self, is_a_row_due: bool) -> Outcome<&[Cell]> {
		let (cells, values) = (self.cells.len(), self.values());
		let is_mostly_cells = cells >= FEWEST_CELLS_OF_A_ROW && cells > self.others;
		if self.others > 0 {
			if is_mostly_cells || (is_a_row_due && cells > 0 && values >= 9) {
				let (other, hint) = (&self.first_other, hint_of_size(values));
				return Err(format!("found {other:?}; expected a digit, or 0 for a blank{hint}"));
			}
		} else if cells % 9 == 0 {
			// Beside the usual blanks, another sign is more likely a slip than one more blank.
			let has = |kind: Cell| self.cells.contains(&kind);
			if has(Cell::Sign) && (has(Cell::Blank) || has(Cell::Empty)) {
				return Err("found two different signs for a blank; expected one".into());
			} else if self.dots.are_mixed() {
				return Err("found a digit and a dot in one cell; expected one of them".into());
			}
			return Ok(&self.cells);
		} else if is_mostly_cells || (is_a_row_due && cells > 1) {
			// A list of one number may be an index, as in `grid[9][9]`.
			return Err(bad_row(cells) + hint_of_size(cells));
		}
		Ok(&[])
	}
}
}
mod tokens {
//! The tokens of a list, as JSON, Python and similar languages write it.

use crate::input::line::cells::length_of_the_word;
use crate::input::line::tokens::has_a_byte;
use crate::input::text::LONGEST_PIECE;
use crate::input::Outcome;
use crate::judge::grid::{digit_of, is_cell};
use std::borrow::Cow;

#[derive(Clone, Copy)]
pub enum Token<'a> {
	/// A bracket or a brace of any kind. What stands in it tells more than its kind does.
	Open,
	Close,
	/// A `:` or a `=`, which makes the value before it a key.
	Colon,
	LineEnd,
	/// A list of nine plain cells, and the line ends in it. Such lists are most of a file, and
	/// this is much faster than eleven tokens.
	Row([u8; 9], u64),
	/// A plain cell that cannot be a key, and its text.
	Cell(u8, &'a str),
	/// A number, a word such as `null`, or what stands between the quotes of a string.
	Value(&'a str),
}

/// Cuts text into tokens. A long line comes in pieces, and a token may lie across two of them.
#[derive(Default)]
pub struct Tokenizer {
	/// The start of a token that the last piece has not finished.
	unfinished: String,
}

impl Tokenizer {
	/// Puts the start of an unfinished token before the next piece.
	pub fn joined<'a>(&mut self, piece: &'a str) -> Cow<'a, str> {
		if self.unfinished.is_empty() {
			return piece.into();
		}
		(std::mem::take(&mut self.unfinished) + piece).into()
	}

	/// Takes the next token off the text. Commas, white space and comments are left out.
	/// `is_whole` tells that the text ends with the end of a line.
	#[inline]
	pub fn next<'a>(&mut self, text: &mut &'a str, is_whole: bool) -> Outcome<Option<Token<'a>>> {
		loop {
			*text = &text[text.bytes().take_while(|&byte| is_filler(byte)).count()..];
			let bytes = text.as_bytes();
			let (token, length) = match (bytes.first(), plain_cell(bytes)) {
				(None, _) => return Ok(None),
				(Some(b'[' | b'{' | b'('), _) => plain_row(bytes).unwrap_or((Some(Token::Open), 1)),
				(Some(b']' | b'}' | b')'), _) => (Some(Token::Close), 1),
				(Some(b':' | b'='), _) => (Some(Token::Colon), 1),
				(Some(b'\n'), _) => (Some(Token::LineEnd), 1),
				(_, Some((digit, rest @ [b',', ..]))) => {
					let length = bytes.len() - rest.len();
					(Some(Token::Cell(digit, &text[..length])), length)
				}
				_ => match longer_token(text, is_whole) {
					(_, length) if length == text.len() && !is_whole => {
						self.keep(std::mem::take(text))?;
						return Ok(None);
					}
					token_and_length => token_and_length,
				},
			};
			*text = &text[length..];
			if token.is_some() {
				return Ok(token);
			}
		}
	}

	fn keep(&mut self, start_of_a_token: &str) -> Outcome {
		if start_of_a_token.len() > LONGEST_PIECE {
			return Err("a word or a string is over 1 MiB long; expected cells".into());
		}
		self.unfinished = start_of_a_token.into();
		Ok(())
	}
}

/// The row that starts with the first bracket, and its length, if it is written as programs write.
#[inline]
fn plain_row(bytes: &[u8]) -> Option<(Option<Token<'static>>, usize)> {
	let mut row = [0; 9];
	let mut line_ends = 0;
	let mut rest = bytes;
	for (place, cell) in row.iter_mut().enumerate() {
		if place > 0 && rest.first() != Some(&b',') {
			return None;
		}
		(*cell, rest) = plain_cell(after_the_margin(&rest[1..], &mut line_ends))?;
	}
	match after_the_margin(rest, &mut line_ends) {
		[b']' | b'}' | b')', rest @ ..] => {
			Some((Some(Token::Row(row, line_ends)), bytes.len() - rest.len()))
		}
		_ => None,
	}
}

/// Passes a space, or else a line end and the indentation after it.
#[inline]
fn after_the_margin<'a>(bytes: &'a [u8], line_ends: &mut u64) -> &'a [u8] {
	match bytes {
		[b' ', rest @ ..] => rest,
		[b'\n', rest @ ..] => {
			*line_ends += 1;
			let mut rest = rest;
			while let [b' ', b' ', further @ ..] = rest {
				rest = further;
			}
			rest
		}
		_ => bytes,
	}
}

/// A fast path for the commonest spellings of a cell. It returns the digit, and what follows it.
#[inline]
fn plain_cell(bytes: &[u8]) -> Option<(u8, &[u8])> {
	match *bytes {
		[digit @ b'0'..=b'9', ref rest @ ..] => Some((digit - b'0', rest)),
		[quote @ (b'"' | b'\''), sign, end, ref rest @ ..] if end == quote && is_cell(sign) => {
			Some((digit_of(sign), rest))
		}
		[b'n', b'u', b'l', b'l', ref rest @ ..] | [b'N', b'o', b'n', b'e', ref rest @ ..] => {
			Some((0, rest))
		}
		[b'"', b'"', ref rest @ ..] | [b'\'', b'\'', ref rest @ ..] => Some((0, rest)),
		_ => None,
	}
}

/// What only parts two tokens.
fn is_filler(byte: u8) -> bool {
	matches!(byte, b' ' | b',' | b';' | b'|' | b'\t' | b'\x0b'..=b'\r' | b'\x1a')
}

/// The comment, string or word that the text starts with, and its length.
fn longer_token(text: &str, is_whole: bool) -> (Option<Token<'_>>, usize) {
	let bytes = text.as_bytes();
	match bytes {
		[b'#', ..] | [b'/', b'/', ..] => (None, text.find('\n').unwrap_or(text.len())),
		// What stands in triple quotes is read as if it stood in the list itself.
		[b'"', b'"', b'"', ..] | [b'\'', b'\'', b'\'', ..] => (None, 3),
		[b'"', ..] | [b'\'', ..] => match end_of_the_string(text) {
			Some(end) if lies_between_strings(&text[1..end]) => (None, 1),
			Some(end) => (Some(Token::Value(&text[1..end])), end + 1),
			// A quote that is not closed in its line is a slip. It must not hide what follows.
			None if is_whole => (None, 1),
			None => (None, text.len()),
		},
		_ => {
			let length = length_of_the_word(text, ends_a_word);
			(Some(Token::Value(&text[..length])), length)
		}
	}
}

/// Where the closing quote is, if it is in the same line. A backslash hides the sign after it.
fn end_of_the_string(text: &str) -> Option<usize> {
	let quote = char::from(text.as_bytes()[0]);
	let mut end = 0;
	loop {
		end += 1 + text[end + 1..].find(quote)?;
		let backslashes = text[..end].bytes().rev().take_while(|&byte| byte == b'\\').count();
		if backslashes % 2 == 0 {
			return (!has_a_byte(&text[..end], |byte| byte == b'\n')).then_some(end);
		}
	}
}

/// After a lost quote, the text up to the next string looks like a string itself: `5, ` or `], [`.
fn lies_between_strings(text: &str) -> bool {
	text.trim_end().ends_with([',', '[', '{']) && !text.contains(char::is_alphabetic)
}

fn ends_a_word(byte: u8) -> bool {
	let is_a_bracket = matches!(byte, b'[' | b']' | b'{' | b'}' | b'(' | b')');
	is_a_bracket || is_filler(byte) || matches!(byte, b':' | b'=' | b'"' | b'\'' | b'#' | b'\n')
}
}
mod values {
//! Tells what a word or a string in a list stands for.

use crate::input::line::cells::{cell, Cell};
use crate::input::line::splitting::row_of;
use crate::input::line::tokens::is_letter;
use crate::input::line::{marks, runs};
use crate::input::Outcome;
use crate::judge::grid::{digit_of, is_cell, Grid, Shape};

pub enum Value {
	Cell(Cell),
	/// One or more whole rows in one string.
	Rows(Vec<Cell>, Shape),
	/// A grid of 81 cells in a run.
	Run(Grid),
	/// A name, a rating or the like.
	Other,
}

/// An error tells that the value is a damaged run.
pub fn of(text: &str) -> Outcome<Value> {
	if let Some(cell) = cell(if text == " " { "" } else { text }) {
		return Ok(Value::Cell(cell));
	}
	if let Some(grid) = runs::grid_of(text.as_bytes()).filter(|grid| !marks::are_laid_out(grid)) {
		return Ok(Value::Run(grid));
	}
	if text.len() == 9 && text.bytes().all(is_cell) {
		return Ok(Value::Rows(
			text.bytes().map(digit_of).map(Cell::of_digit).collect(),
			Shape::Packed,
		));
	}
	let is_only_words =
		text.starts_with(is_letter) && !text.contains(|sign: char| sign.is_ascii_digit());
	if text.len() < 9 || is_only_words {
		return Ok(Value::Other);
	}
	let text = &text.replace("\\n", " ").replace("\\r", " ");
	// A run may also stand in a link, or have its own sign for a blank.
	let mut grids = runs::puzzles(text)?;
	if grids.is_empty() {
		grids = runs::puzzles_with_own_sign(text)?;
	}
	if let Some(&grid) = grids.first() {
		return Ok(Value::Run(grid));
	}
	Ok(match row_of(text) {
		Ok(row) if row.width > 0 && row.width % 9 == 0 => {
			Value::Rows(row.digits().map(Cell::of_digit).collect(), row.shape)
		}
		_ => Value::Other,
	})
}
}

pub use self::collector::Item;
use self::collector::{Collector, MOST_CELLS_HELD};
use self::stretch::Stretch;
use self::tokens::{Token, Tokenizer};
use self::values::Value;
use super::fault::{at, Checked};
use super::line::cells::Cell;
use super::text::Text;
use super::Outcome;
use crate::judge::grid::Shape;

const DEEPEST_NESTING: usize = 1000;

/// A key that names a cell is short, such as `0` or `A1`.
const LONGEST_KEY_OF_A_CELL: usize = 4;

/// No puzzle has fewer clues.
const FEWEST_CLUES: usize = 17;

const CELLS_UNDER_KEYS: &str = "found cells under keys; expected each row as a list";

/// A list, or an object with keys, that is open.
struct OpenList {
	/// The cells that had been kept when it opened.
	kept_before: usize,
	/// It has no key, and stands in another list.
	is_an_element: bool,
	/// It holds another list or a run, so its own values are no row.
	has_parts: bool,
	cells_under_short_keys: usize,
}

/// What has been found since the outermost list opened.
#[derive(Default)]
struct Found {
	kept_cells: usize,
	has_a_run: bool,
	cells_under_keys: usize,
}

#[derive(Default)]
pub struct Lists {
	tokenizer: Tokenizer,
	is_in_a_line: bool,
	/// The line that is being read.
	number: u64,
	open_lists: Vec<OpenList>,
	stretch: Stretch,
	/// The length of the last value, and that of the key which waits for its value.
	last_length: usize,
	key: Option<usize>,
	found: Found,
	/// The first line and the number of the values that were left out since cells were last kept.
	skipped: Option<(u64, usize)>,
	collector: Collector,
}

impl Lists {
	/// Whether the next text belongs to a list.
	pub fn is_open(&self) -> bool {
		self.is_in_a_line || !self.open_lists.is_empty()
	}

	pub fn take_items(&mut self) -> Vec<Item> {
		std::mem::take(&mut self.collector.items)
	}

	/// Reads a line, or a piece of one.
	pub fn read(&mut self, line: Text) -> Checked {
		self.number = line.number;
		self.is_in_a_line = !line.ends_its_line;
		let text = self.tokenizer.joined(line.text);
		let mut outcome = self.read_tokens(&mut &text[..]);
		if outcome.is_ok() && !self.is_open() {
			outcome = self.end_the_outermost_list();
		}
		outcome.map_err(|cause| at(line.number, cause))
	}

	/// Takes whole lines off the text while a list is open. Returns the number of the next line.
	pub fn read_lines(&mut self, text: &mut &str, number: u64) -> Checked<u64> {
		self.number = number;
		self.read_tokens(text).map_err(|cause| at(self.number, cause))?;
		Ok(self.number)
	}

	/// Closes the lists that the input has left open.
	pub fn finish(&mut self, last_line: u64) -> Checked {
		while !self.open_lists.is_empty() {
			self.close().map_err(|cause| at(last_line, cause))?;
		}
		Ok(())
	}

	fn read_tokens(&mut self, text: &mut &str) -> Outcome {
		while let Some(token) = self.tokenizer.next(text, !self.is_in_a_line)? {
			match token {
				Token::Open => self.open()?,
				Token::Close => self.close()?,
				Token::Row(row, line_ends) => self.take_row(&row, line_ends)?,
				Token::Cell(digit, text) => {
					self.take_value(Value::Cell(Cell::of_digit(digit)), text)?
				}
				Token::Value(text) => self.take_value(values::of(text)?, text)?,
				Token::Colon => {
					self.stretch.take_back_the_last();
					self.key = Some(self.last_length);
				}
				Token::LineEnd if self.open_lists.is_empty() => {
					self.end_the_outermost_list()?;
					self.number += 1;
					break;
				}
				Token::LineEnd => self.number += 1,
			}
		}
		Ok(())
	}

	/// It does what the row's brackets and cells would do one by one.
	#[inline]
	fn take_row(&mut self, row: &[u8; 9], line_ends: u64) -> Outcome {
		self.open()?;
		self.open_lists.pop();
		self.keep(row.iter().copied(), Shape::Spaced);
		self.number += line_ends;
		if self.open_lists.is_empty() {
			self.end_the_outermost_list()?;
		}
		Ok(())
	}

	#[inline]
	fn take_value(&mut self, value: Value, text: &str) -> Outcome {
		if self.stretch.cells() >= MOST_CELLS_HELD {
			// A stretch with no end in sight is cut, so that memory stays small.
			self.end_the_stretch(false)?;
		}
		self.stretch.mark();
		self.last_length = text.len();
		match (value, self.key.take()) {
			(Value::Run(grid), key) => {
				if let Some(list) = self.open_lists.last_mut() {
					list.has_parts = true;
				}
				self.found.has_a_run = true;
				self.skipped = None;
				let is_named = key.is_some() || self.open_lists.is_empty();
				self.collector.add_run(grid, is_named, self.number)?;
			}
			(Value::Cell(cell), None) => {
				self.stretch.dots.note(text);
				self.stretch.add_cells(&[cell], Shape::Spaced, self.number)
			}
			(Value::Rows(cells, shape), None) => self.stretch.add_cells(&cells, shape, self.number),
			(Value::Other, None) => self.stretch.add_other(text, self.number),
			(Value::Rows(cells, shape), Some(_)) if cells.len() % 81 == 0 => {
				self.keep(cells.iter().map(|cell| cell.digit()), shape)
			}
			(Value::Cell(_) | Value::Rows(..), Some(key)) => self.note_a_cell_under_a_key(key),
			(Value::Other, Some(_)) => {}
		}
		Ok(())
	}

	#[inline]
	fn keep(&mut self, rows: impl ExactSizeIterator<Item = u8>, shape: Shape) {
		self.found.kept_cells += rows.len();
		self.skipped = None;
		self.collector.add_rows(rows, shape, self.number);
	}

	fn note_a_cell_under_a_key(&mut self, key_length: usize) {
		self.found.cells_under_keys += 1;
		if let Some(list) = self.open_lists.last_mut() {
			list.cells_under_short_keys += usize::from(key_length <= LONGEST_KEY_OF_A_CELL);
		}
	}

	#[inline]
	fn open(&mut self) -> Outcome {
		self.end_the_stretch(false)?;
		let has_no_key = self.key.take().is_none();
		let mut is_an_element = false;
		if let Some(parent) = self.open_lists.last_mut() {
			is_an_element = has_no_key;
			if is_an_element && !parent.is_an_element && !parent.has_parts {
				// As pandas writes a sheet, lists that number its rows and columns come first.
				self.found.kept_cells -= self.collector.drop_headers();
				parent.kept_before = parent.kept_before.min(self.found.kept_cells);
			}
			parent.has_parts = true;
		}
		if self.open_lists.len() == DEEPEST_NESTING {
			return Err(format!("lists are nested over {DEEPEST_NESTING} deep"));
		}
		let kept_before = self.found.kept_cells;
		self.open_lists.push(OpenList {
			kept_before,
			is_an_element,
			has_parts: false,
			cells_under_short_keys: 0,
		});
		Ok(())
	}

	fn close(&mut self) -> Outcome {
		self.key = None;
		if let Some(list) = self.open_lists.pop() {
			self.end_the_stretch(list.is_an_element && !list.has_parts)?;
			self.check_and_hand_on(&list)?;
		}
		if self.open_lists.is_empty() {
			self.end_the_outermost_list()?;
		}
		Ok(())
	}

	/// For a list that has just closed.
	fn check_and_hand_on(&mut self, list: &OpenList) -> Outcome {
		if list.cells_under_short_keys >= 9 {
			return Err(CELLS_UNDER_KEYS.into());
		}
		let cells = self.found.kept_cells.saturating_sub(list.kept_before);
		let cells_of_an_open_grid = list.kept_before % 81;
		let is_part_of_a_grid =
			matches!(cells, 9 | 27) || (cells < 81 && self.open_lists.is_empty());
		if is_part_of_a_grid || (cells == 0 && cells_of_an_open_grid > 0) {
			return Ok(());
		} else if cells % 81 != 0 {
			return Err(format!("a list of {} rows; expected nine for each grid", cells / 9));
		} else if cells_of_an_open_grid > 0 {
			return Err(format!("a whole grid after {cells_of_an_open_grid} cells; expected 81"));
		}
		self.collector.hand_on_whole_grids();
		if list.is_an_element {
			self.collector.end_the_record();
		}
		Ok(())
	}

	#[inline]
	fn end_the_stretch(&mut self, is_a_row_due: bool) -> Outcome {
		if self.stretch.values() > 0 {
			let (number, shape) = self.stretch.start();
			let rows = self.stretch.rows(is_a_row_due)?;
			if !rows.is_empty() {
				self.found.kept_cells += rows.len();
				self.skipped = None;
				self.collector.add_rows(rows.iter().map(|cell| cell.digit()), shape, number);
			} else if self.stretch.could_be_of_a_grid() {
				let (first_line, values) = self.skipped.get_or_insert((number, 0));
				*values += self.stretch.values();
				if *values >= 81 {
					self.collector.items.push(Item::Skipped(*first_line));
					self.skipped = None;
				}
			}
		}
		self.stretch.clear();
		Ok(())
	}

	fn end_the_outermost_list(&mut self) -> Outcome {
		self.end_the_stretch(false)?;
		self.collector.end_the_list();
		self.key = None;
		let found = std::mem::take(&mut self.found);
		if found.kept_cells == 0 && !found.has_a_run && found.cells_under_keys >= FEWEST_CLUES {
			return Err(CELLS_UNDER_KEYS.into());
		}
		Ok(())
	}
}
}
mod parsers {
//! Gives each line to the parser of its kind.

use super::block::labels::{Labels, Step};
use super::block::{total, Blocks};
use super::fault::{at, Checked};
use super::grids::{Grids, Model, Total};
use super::line::row::Row;
use super::line::{self, runs, titles, tokens, Line};
use super::list::{Item, Lists};
use super::sections::Sections;
use super::skipped::Skipped;
use super::text::Text;
use crate::judge::grid::{Grid, Shape};

#[derive(Default)]
pub struct Parsers {
	labels: Labels,
	sections: Sections,
	lists: Lists,
	blocks: Blocks,
	pub skipped: Skipped,
	pub grids: Grids,
}

impl Parsers {
	/// A lone 0 has not been taken for T yet, but a person who has typed it wants no grid.
	pub fn has_all_grids(&self) -> bool {
		self.grids.wanted() == 0 || total::lone_digit(self.blocks.rows()) == Some(0)
	}

	/// After a T each line must be seen alone, as it may be the one after the last grid.
	pub fn awaits_lines_of_a_list(&self) -> bool {
		self.lists.is_open() && self.grids.announced().is_none() && self.blocks.is_empty()
	}

	/// Takes whole lines off the text. Returns the number of the next line.
	pub fn read_lines_of_a_list(&mut self, text: &mut &str, number: u64) -> Checked<u64> {
		let reading = self.lists.read_lines(text, number);
		self.add_items(Ok(()))?;
		reading
	}

	pub fn awaits_a_grid(&self) -> bool {
		let is_idle = self.blocks.is_empty() && self.labels.is_empty() && !self.lists.is_open();
		is_idle && !self.sections.is_skipping() && self.grids.wanted() > 0
	}

	pub fn read(&mut self, text: Text) -> Checked<Model> {
		if self.grids.wanted() == 0 {
			return self.leave_over(text);
		}
		if titles::is_plainly_a_title(text.text) && self.awaits_a_grid() && text.is_a_whole_line() {
			// A fast path.
			return self.read_title(text.text.trim_end(), text.number);
		}
		if self.lists.is_open() && !tokens::is_binary(text.text) {
			return self.read_list(text);
		}
		let line = self.line_of(text);
		let may_be_labelled = !matches!(line, Line::List(_) | Line::Runs(_) | Line::BadRun(_))
			&& text.is_a_whole_line()
			&& !self.blocks.is_surely_wrapped()
			&& !self.sections.is_skipping();
		let step = if may_be_labelled {
			self.labels.take(text, self.grids.done(), self.may_have_a_total())
		} else {
			Step::NoLabel
		};
		match step {
			Step::Held => return Ok(None),
			Step::Rows(rows) => {
				for row in rows {
					self.add_row(row)?;
				}
				return Ok(None);
			}
			Step::NoLabel => self.read_held_labels(text.number)?,
			Step::Decoration => {}
		}
		self.read_line(line, text)
	}

	/// After the last grid, nothing is an error.
	fn leave_over(&mut self, text: Text) -> Checked<Model> {
		self.lists = Lists::default();
		self.grids.leave_over(Line::of(text).count_cells(text.text), text.number)?;
		if text.text.trim().parse::<u64>().is_ok() {
			self.grids.leave_a_number_over(text.number);
		}
		Ok(None)
	}

	fn line_of<'a>(&self, text: Text<'a>) -> Line<'a> {
		// Among wrapped cells, `2)` is the end of a tuple.
		let numbers_a_grid =
			titles::is_a_number_with_a_stop(text.text) && !self.blocks.is_surely_wrapped();
		if tokens::is_binary(text.text) {
			// A file that a program in C has written may end with a zero.
			match text.text.strip_suffix('\0').filter(|rest| !tokens::is_binary(rest)) {
				Some(rest) if matches!(Line::of(Text { text: rest, ..text }), Line::Runs(_)) => {
					Line::of(text)
				}
				_ => Line::BadRow("binary data; expected text".into()),
			}
		} else if self.sections.is_skipping() || numbers_a_grid {
			Line::Title
		} else {
			Line::of(text)
		}
	}

	fn may_have_a_total(&self) -> bool {
		self.grids.announced().is_some() || total::lone_digit(self.blocks.rows()).is_some()
	}

	/// The lines that looked like numbered rows were none, so they are read as they are.
	fn read_held_labels(&mut self, number: u64) -> Checked {
		let may_have_a_total = self.may_have_a_total();
		let lines = self.labels.give_up(may_have_a_total).map_err(|cause| at(number, cause))?;
		for (number, text) in lines {
			let text = Text { text: &text, number, starts_its_line: true, ends_its_line: true };
			self.read_line(self.line_of(text), text)?;
		}
		Ok(())
	}

	/// T may stand before the cells of the first line, and anything may follow the last cell.
	fn read_line(&mut self, line: Line, text: Text) -> Checked<Model> {
		let has_cells = matches!(line, Line::Row(_) | Line::BadRow(_));
		if has_cells && self.grids.total == Total::Unread && self.blocks.has_no_cells() {
			let cells = line::without_comment(text.text);
			if let Some(rest) = total::read_first_line(cells, &mut self.grids) {
				self.blocks = Blocks::default();
				let rest = Text { text: rest, ..text };
				return match Line::of_cells(rest) {
					Line::Row(mut row) => {
						row.drop_unsure_cells();
						self.add_row(row)
					}
					Line::Rule => Ok(None),
					line => self.read_line(line, rest),
				};
			}
		}
		let is_not_read = matches!(line, Line::Title | Line::BadRow(_) | Line::BadRun(_));
		if is_not_read && !self.sections.is_skipping() {
			if let Some(end) =
				total::end_of_the_last_cell(text.text, self.blocks.rows(), &self.grids)
			{
				let (cells, rest) = text.text.split_at(end);
				let cells =
					Text { text: cells, starts_its_line: true, ends_its_line: true, ..text };
				self.hand_on(Line::of(cells), cells)?;
				self.blocks.finish(text.number, &mut self.grids)?;
				return self.leave_over(Text { text: rest, ..text });
			}
		}
		self.hand_on(line, text)
	}

	fn hand_on(&mut self, line: Line, text: Text) -> Checked<Model> {
		match line {
			Line::Row(row) => self.add_row(row),
			Line::List(list) => self.read_list(Text { text: list, ..text }),
			Line::BadRow(cause) | Line::BadRun(cause) => Err(at(text.number, cause)),
			Line::Title if text.is_a_whole_line() => self.read_title(text.text.trim(), text.number),
			Line::Runs(grids) if text.is_a_whole_line() => self.read_runs(&grids, text),
			Line::Rule if text.ends_its_line => {
				self.blocks.note_a_rule(text, &mut self.grids);
				Ok(None)
			}
			_ => Err(at(
				text.number,
				"over 1 MiB long; expected only cells or a list in such a line",
			)),
		}
	}

	fn read_title(&mut self, title: &str, number: u64) -> Checked<Model> {
		// A comment does not tell that the empty rows before it are gaps.
		if !(tokens::is_comment(title) && self.blocks.has_no_cells()) {
			self.blocks.close(
				|| format!("found {:?}", format!("{title:.20}")),
				number,
				&mut self.grids,
			)?;
		}
		self.sections.note(title, self.grids.done()).map_err(|cause| at(number, cause))?;
		self.blocks.last_title = Some(number);
		if !self.sections.is_skipping() {
			total::read_title(title, &mut self.grids);
			self.skipped.note_a_title(title, number);
		}
		self.grids.set_title(title);
		Ok(None)
	}

	/// A later run on the line may be a note on the first, so only the first is a grid.
	fn read_runs(&mut self, grids: &[Grid], text: Text) -> Checked<Model> {
		self.add_grid(grids[0], Shape::OneLine, text.number)?;
		self.skipped.note_a_run(text.text);
		if grids.len() > 1 {
			let warning = "a second grid on the line was not answered; write one a line";
			self.grids.warn(at(text.number, warning));
		} else if runs::has_struck_candidates(text.text) {
			self.grids.warn(at(text.number, "the pencil marks after the grid were not heeded"));
		}
		Ok((grids.len() == 1).then_some((grids[0], Shape::OneLine)))
	}

	pub fn add_grid(&mut self, grid: Grid, shape: Shape, number: u64) -> Checked {
		self.blocks.close(|| "another grid".into(), number, &mut self.grids)?;
		self.blocks.note_a_grid_read_elsewhere(&grid);
		self.skipped.note_cells_that_are_read();
		self.grids.add(grid, shape, number)
	}

	fn add_row(&mut self, row: Row) -> Checked<Model> {
		if row.width == 0 {
			return Ok(None);
		}
		self.skipped.note_cells_that_are_read();
		self.blocks.add(row, &mut self.grids)
	}

	/// The items before an error are added first.
	fn read_list(&mut self, text: Text) -> Checked<Model> {
		let reading = self.lists.read(text);
		self.add_items(reading).map(|()| None)
	}

	fn add_items(&mut self, reading: Checked) -> Checked {
		for item in self.lists.take_items() {
			match item {
				Item::Grid { grid, shape, number } => self.add_grid(grid, shape, number)?,
				Item::Row(row) => {
					self.add_row(row)?;
				}
				Item::Skipped(number) => self.skipped.note_values_of_a_list(number),
			}
		}
		// Nothing after the last grid is an error.
		if self.grids.wanted() == 0 {
			return Ok(());
		}
		reading
	}

	pub fn finish(&mut self, last_line: u64) -> Checked {
		self.read_held_labels(last_line)?;
		let reading = self.lists.finish(last_line);
		self.add_items(reading)?;
		self.blocks.finish(last_line, &mut self.grids)?;
		self.skipped.finish(self.grids.title());
		total::check_the_end(&mut self.grids).map_err(|cause| at(last_line, cause))
	}
}
}
mod reader {
//! Takes the input line by line, or by a fast path where one fits.

use super::fast::Pattern;
use super::fault::Checked;
use super::line::tokens;
use super::parsers::Parsers;
use super::text::{self, Lines};

#[derive(Default)]
pub struct Reader {
	lines: Lines,
	pub parsers: Parsers,
	/// How the last grid was written.
	pattern: Option<Pattern>,
}

impl Reader {
	pub fn feed(&mut self, chunk: &[u8]) -> Checked {
		let bytes = self.lines.decode(chunk);
		let mut rest = &bytes[..];
		while !rest.is_empty() && !self.parsers.grids.has_seen_enough() {
			if self.read_by_pattern(&mut rest)? || self.read_lines_of_a_list(&mut rest)? {
				continue;
			}
			let parsers = &mut self.parsers;
			if let Some(Some((grid, shape))) =
				self.lines.take(&mut rest, |text| parsers.read(text)).transpose()?
			{
				let read_so_far = &bytes[..bytes.len() - rest.len()];
				self.pattern = Pattern::cut(read_so_far, &grid, shape);
			}
		}
		Ok(())
	}

	/// A fast path. Tells whether it has read a grid.
	fn read_by_pattern(&mut self, rest: &mut &[u8]) -> Checked<bool> {
		let pattern = match &self.pattern {
			Some(pattern) if self.lines.is_between_lines() && self.parsers.awaits_a_grid() => {
				pattern
			}
			_ => return Ok(false),
		};
		let mut after = *rest;
		let (grid, shape, lines) = match pattern.read(&mut after) {
			Some(grid_shape_and_lines) => grid_shape_and_lines,
			None => return Ok(false),
		};
		*rest = after;
		self.parsers.add_grid(grid, shape, self.lines.count() + 1)?;
		self.lines.skip(lines);
		Ok(true)
	}

	/// A fast path: an indented list has many short lines. Tells whether it has read some at once.
	fn read_lines_of_a_list(&mut self, rest: &mut &[u8]) -> Checked<bool> {
		if !self.parsers.awaits_lines_of_a_list() || !self.lines.is_between_lines() {
			return Ok(false);
		}
		let lines = text::whole_ascii_lines(rest);
		if lines.is_empty() || tokens::is_binary(lines) {
			return Ok(false);
		}
		let mut unread = lines;
		let number = self.lines.count() + 1;
		let next_number = self.parsers.read_lines_of_a_list(&mut unread, number)?;
		self.lines.skip(next_number - number);
		*rest = &rest[lines.len() - unread.len()..];
		Ok(true)
	}

	pub fn finish(&mut self) -> Checked {
		self.feed(&[])?;
		let parsers = &mut self.parsers;
		self.lines.take_the_rest(|text| parsers.read(text)).transpose()?;
		self.parsers.finish(self.lines.count().max(1))
	}
}
}
mod sections {
//! In a file with sections, as SadMan Sudoku saves them, only `[Puzzle]` holds a puzzle.

use super::Outcome;

/// These sections are known to hold no puzzle. Before a `[Puzzle]`, any other may be a title.
const OTHER_SECTIONS: [&str; 6] = ["state", "solution", "pencil", "propert", "color", "colour"];

#[derive(Default)]
pub struct Sections {
	is_skipping: bool,
	has_seen_a_puzzle: bool,
	/// The number of grids that came before the first heading.
	grids_before: Option<u64>,
}

impl Sections {
	pub fn is_skipping(&self) -> bool {
		self.is_skipping
	}

	/// Takes note of a title that may be a heading. `done` is the number of grids so far.
	pub fn note(&mut self, title: &str, done: u64) -> Outcome {
		let name = match title.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
			Some(name) if is_a_name(name) => name.to_lowercase(),
			_ => return Ok(()),
		};
		let grids_before = *self.grids_before.get_or_insert(done);
		if name == "puzzle" {
			if !self.has_seen_a_puzzle && done > grids_before {
				return Err(
					"found [Puzzle] after a grid in another section; expected it first".into()
				);
			}
			self.has_seen_a_puzzle = true;
		}
		let is_known = OTHER_SECTIONS.iter().any(|other| name.starts_with(other));
		self.is_skipping = (self.has_seen_a_puzzle || is_known) && !name.starts_with("puzzle");
		Ok(())
	}
}

fn is_a_name(text: &str) -> bool {
	text.starts_with(char::is_alphabetic)
		&& text.chars().all(|sign| sign.is_alphanumeric() || sign == ' ')
}
}
mod skipped {
//! Counts what is skipped as titles and comments, so that no grid is lost in silence.
//!
//! It knows no layout. It only asks whether the skipped lines hold about as many cells as a grid,
//! or the start of a run.

use super::fault::{at, Fault};
use super::line::cells::{cell, could_be_a_blank, digit_of_sign};
use super::line::runs::is_damaged;
use super::line::tokens::{is_comment, is_separator, tokens};
use crate::judge::grid::is_cell;
use std::mem::take;

/// One row may be too damaged to be counted.
const FEWEST_CELLS: usize = 8 * 9;
const FEWEST_CLUES: usize = 9;

/// A date with its time has fewer digits than this.
const SHORTEST_CUT_RUN: usize = 16;

const CUT_RUN: &str = "what may be a run with too few cells was skipped; expected 81";
const HASHES: &str = "# starts a comment, and is no blank";
const WORDS: &str = "a line with a word is a title";

#[derive(Default)]
pub struct Skipped {
	pub warning: Option<Fault>,
	/// The titles that are not counted yet, and their lines. Most are too short to hold a grid.
	titles: String,
	numbers: Vec<u64>,
	/// The cells that were skipped since cells were last read, the line of the first, and the
	/// reason.
	cells: Vec<u8>,
	start: (u64, &'static str),
	/// The last line that had a run, and the line of the last title since.
	line_of_a_run: String,
	last_title: Option<u64>,
}

impl Skipped {
	pub fn note_cells_that_are_read(&mut self) {
		self.titles.clear();
		self.numbers.clear();
		self.cells.clear();
		self.last_title = None;
	}

	pub fn note_a_run(&mut self, text: &str) {
		text.clone_into(&mut self.line_of_a_run);
	}

	pub fn note_a_title(&mut self, text: &str, number: u64) {
		let is_cut = |token: &str| is_damaged(token, SHORTEST_CUT_RUN);
		let cells = text.bytes().map(|byte| usize::from(is_cell(byte))).sum::<usize>();
		if cells >= SHORTEST_CUT_RUN && !is_comment(text) && tokens(text).any(is_cut) {
			self.warn(number, CUT_RUN);
		}
		self.last_title = Some(number);
		self.titles += text;
		self.titles.push('\n');
		self.numbers.push(number);
		if self.cells.len() + self.titles.len() >= FEWEST_CELLS {
			let (titles, numbers) = (take(&mut self.titles), take(&mut self.numbers));
			for (title, number) in titles.lines().zip(numbers) {
				self.count(title, number);
			}
		}
	}

	fn count(&mut self, title: &str, number: u64) {
		if self.cells.is_empty() {
			self.start = (number, if title.contains('#') { HASHES } else { WORDS });
		}
		self.cells.extend(rows_in(title));
		if self.cells.len() >= FEWEST_CELLS {
			let clues = self.cells.iter().filter(|&&digit| digit != 0).count();
			// A grid with no blank is most likely a solution that is noted beside its puzzle.
			if (FEWEST_CLUES..self.cells.len()).contains(&clues) {
				let (line, reason) = self.start;
				self.warn(line, &format!("lines that may hold a grid were skipped; {reason}"));
			}
			self.cells.clear();
		}
	}

	pub fn note_values_of_a_list(&mut self, number: u64) {
		self.warn(
			number,
			"a list that may hold a grid was skipped; expected a digit for each cell",
		);
	}

	/// The input may have been cut just after the start of a run. Then its last line ends with
	/// cells, after the same separators that stood before the last run.
	pub fn finish(&mut self, last_title: &str) {
		let before = last_title.trim_end_matches(|sign| digit_of_sign(sign).is_some());
		let run =
			self.line_of_a_run.split_inclusive(is_separator).position(|word| word.len() >= 81);
		let separators = self.line_of_a_run.matches(is_separator).take(run.unwrap_or(0));
		let is_in_its_place =
			before.ends_with(is_separator) && before.matches(is_separator).eq(separators);
		let is_cut = is_in_its_place && before.len() < last_title.len() && !is_comment(before);
		if let (Some(number), true) = (self.last_title, is_cut) {
			self.warn(number, CUT_RUN);
		}
	}

	fn warn(&mut self, number: u64, cause: &str) {
		self.warning.get_or_insert_with(|| at(number, cause));
	}
}

/// The digits of the longest sequence of words that may be cells, cut down to whole rows.
fn rows_in(text: &str) -> Vec<u8> {
	let parts_words = |sign: char| is_separator(sign) && !could_be_a_blank(sign);
	let words: Vec<&str> = text.split(parts_words).filter(|word| !word.is_empty()).collect();
	let mut longest = Vec::new();
	let mut digits = Vec::new();
	for (place, word) in words.iter().enumerate() {
		if let Some(cell) = cell(word) {
			digits.push(cell.digit());
		} else if let Some(packed) = packed_digits(word) {
			digits.extend(packed);
		} else if is_repeated_nearby(&words, place) {
			// It may be a spelling of a blank that the table lacks.
			digits.push(0);
		} else {
			longest = std::cmp::max_by_key(longest, take(&mut digits), Vec::len);
		}
	}
	longest = std::cmp::max_by_key(longest, digits, Vec::len);
	// What is too much at the start is a label, or the mark of a comment.
	longest.split_off(longest.len() % 9)
}

/// The digits of a word that is as long as a cell, a triad or a row. Here `#` may be a blank too.
fn packed_digits(word: &str) -> Option<Vec<u8>> {
	if !matches!(word.chars().count(), 1 | 3 | 9) {
		return None;
	}
	let digit_of = |sign: char| {
		if sign == '#' || could_be_a_blank(sign) {
			Some(0)
		} else {
			digit_of_sign(sign)
		}
	};
	word.chars().map(digit_of).collect()
}

/// Whether the word at this place stands once more, so near that both could be in one row.
fn is_repeated_nearby(words: &[&str], place: usize) -> bool {
	const OTHER_CELLS_OF_A_ROW: usize = 8;
	let from_the_first = &words[place.saturating_sub(OTHER_CELLS_OF_A_ROW)..];
	let nearby = from_the_first.iter().take(2 * OTHER_CELLS_OF_A_ROW + 1);
	nearby.filter(|&&other| other == words[place]).count() > 1
}
}
pub mod text {
//! Cuts chunks of input, of any size, into lines of text.

mod decoding {
//! Makes a text's cells and spaces ASCII, however it was saved.

/// Turns UTF-16 into UTF-8. The `head` tells it, by a byte-order mark or a zero; half a character is `held`.
pub fn decode<'a>(
	(head, held): &mut (Vec<u8>, Vec<u8>),
	chunk: &'a [u8],
) -> std::borrow::Cow<'a, [u8]> {
	head.extend(chunk.iter().take(2 - head.len()));
	let unit = match head[..] {
		[0xFE, 0xFF] | [0, _] => u16::from_be_bytes,
		[0xFF, 0xFE] | [_, 0] => u16::from_le_bytes,
		[_] if !chunk.is_empty() => u16::from_le_bytes, // Too soon to tell.
		_ if held.is_empty() => return chunk.into(),
		_ => return [&held.split_off(0), chunk].concat().into(),
	};
	held.extend(chunk);
	let mut units: Vec<_> = held.chunks_exact(2).map(|b| unit([b[0], b[1]])).collect();
	units.truncate(units.len() - usize::from(matches!(units[..], [.., 0xD800..=0xDBFF])));
	held.drain(..2 * units.len());
	String::from_utf16_lossy(&units).into_bytes().into()
}

/// Makes ASCII of box drawing, full-width signs and odd spaces. What is not UTF-8 is taken for GBK or Latin-1.
pub fn simplify(line: &[u8]) -> String {
	let simple = |c: char| match c as u32 {
		0x2500..=0x257F => '|',
		wide @ 0xFF01..=0xFF5E => (wide - 0xFEE0) as u8 as char,
		0xA0 | 0x2000..=0x200F | 0x202F | 0x3000 | 0xFEFF => ' ',
		_ => c,
	};
	let mut bytes = line.iter().copied();
	let legacy = std::iter::from_fn(|| match (bytes.next()?, bytes.clone().next()) {
		(0xA1, Some(0xA1)) => bytes.next().and(Some(' ')),
		(0xA3, Some(0xA1..)) => bytes.next().map(|wide| (wide - 0x80).into()),
		(byte, _) => Some(simple(byte.into())),
	});
	std::str::from_utf8(line)
		.map_or_else(|_| legacy.collect(), |text| text.chars().map(simple).collect())
}
}

use std::borrow::Cow;
use std::io::{BufRead, Read};

/// A longer line comes in pieces, so that memory stays small.
pub const LONGEST_PIECE: usize = 1 << 20;

/// A line, or a piece of a long one, without its line break.
#[derive(Clone, Copy)]
pub struct Text<'a> {
	pub text: &'a str,
	/// The line's number, from 1.
	pub number: u64,
	pub starts_its_line: bool,
	pub ends_its_line: bool,
}

impl Text<'_> {
	pub fn is_a_whole_line(&self) -> bool {
		self.starts_its_line && self.ends_its_line
	}
}

#[derive(Default)]
pub struct Lines {
	decoder: (Vec<u8>, Vec<u8>),
	/// The last chunk has ended with a CR, so an LF may still belong to it.
	is_after_cr: bool,
	/// The part of a line that has come and has not been handed on.
	unread: Vec<u8>,
	is_in_a_long_line: bool,
	/// The lines that have ended.
	count: u64,
}

impl Lines {
	/// Makes UTF-8 of a chunk, where every line ends with an LF. An empty chunk ends the input.
	pub fn decode<'a>(&mut self, chunk: &'a [u8]) -> Cow<'a, [u8]> {
		let mut bytes = decoding::decode(&mut self.decoder, chunk);
		if let Some(&last) = bytes.last() {
			if self.is_after_cr && bytes[0] == b'\n' {
				bytes.to_mut().remove(0);
			}
			self.is_after_cr = last == b'\r';
		}
		if has_a_lone_cr(&bytes) {
			let bytes = bytes.to_mut();
			for at in 0..bytes.len() {
				if bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n') {
					bytes[at] = b'\n';
				}
			}
		}
		bytes
	}

	pub fn count(&self) -> u64 {
		self.count
	}

	pub fn is_between_lines(&self) -> bool {
		self.unread.is_empty() && !self.is_in_a_long_line
	}

	/// Counts lines that were read in another way.
	pub fn skip(&mut self, lines: u64) {
		self.count += lines;
	}

	/// Takes bytes up to the end of a line. If a line or a piece is complete, it calls `read`.
	pub fn take<T>(&mut self, bytes: &mut &[u8], read: impl FnOnce(Text) -> T) -> Option<T> {
		let room = LONGEST_PIECE - self.unread.len();
		// Reading from a slice cannot fail.
		let _ = Read::take(bytes, room as u64).read_until(b'\n', &mut self.unread);
		if self.unread.ends_with(b"\n") {
			Some(self.hand_on(self.unread.len(), true, read))
		} else if self.unread.len() == LONGEST_PIECE {
			let last_separator = self.unread.iter().rposition(|byte| b", \t;".contains(byte));
			Some(self.hand_on(last_separator.map_or(LONGEST_PIECE, |at| at + 1), false, read))
		} else {
			None
		}
	}

	/// Calls `read` with the last line, if that has no line break.
	pub fn take_the_rest<T>(&mut self, read: impl FnOnce(Text) -> T) -> Option<T> {
		if self.is_between_lines() {
			return None;
		}
		Some(self.hand_on(self.unread.len(), true, read))
	}

	fn hand_on<T>(
		&mut self,
		length: usize,
		ends_its_line: bool,
		read: impl FnOnce(Text) -> T,
	) -> T {
		let bytes = &self.unread[..length];
		let text = match std::str::from_utf8(bytes) {
			Ok(text) if text.is_ascii() => Cow::from(text),
			_ => Cow::from(decoding::simplify(bytes)),
		};
		let outcome = read(Text {
			text: text.trim_end_matches(['\n', '\r']),
			number: self.count + 1,
			starts_its_line: !self.is_in_a_long_line,
			ends_its_line,
		});
		self.unread.drain(..length);
		self.is_in_a_long_line = !ends_its_line;
		self.count += u64::from(ends_its_line);
		outcome
	}
}

/// The next few whole lines, if they are ASCII and so need no decoding.
pub fn whole_ascii_lines(bytes: &[u8]) -> &str {
	const FEW_LINES: usize = 4096;
	let start = &bytes[..bytes.len().min(FEW_LINES)];
	let length = start.iter().rposition(|&byte| byte == b'\n').map_or(0, |last| last + 1);
	std::str::from_utf8(&bytes[..length]).ok().filter(|text| text.is_ascii()).unwrap_or_default()
}

/// Whether some CR has no LF after it. The loop never stops early, so that it vectorises.
fn has_a_lone_cr(bytes: &[u8]) -> bool {
	let mut is_found = bytes.ends_with(b"\r");
	for (&byte, &next) in bytes.iter().zip(bytes.get(1..).unwrap_or_default()) {
		is_found |= (byte == b'\r') & (next != b'\n');
	}
	is_found
}
}

/// An error is one line for the user.
pub type Outcome<T = ()> = Result<T, String>;
}

mod bands {
//! All the solutions of one grid, counted without visiting them.
//!
//! A *band* is a row of boxes, and a *stack* is a column of boxes. A *split* deals the nine digits
//! of a box to its three columns, three to each, and leaves their rows open. The three splits of a
//! stack *fit* if no digit is in one column twice. They then make a *triple*.
//!
//! ```text
//!              stack 0         stack 1         stack 2
//!           +-------------+-------------+-------------+
//!   top     | 147 258 369 | 125 349 678 | 189 246 357 |  ->  ways(top)
//!           +-------------+-------------+-------------+
//!   middle  | 258 369 147 | 347 168 259 | 237 158 469 |  ->  ways(middle)
//!           +-------------+-------------+-------------+
//!   bottom  | 369 147 258 | 689 257 134 | 456 379 128 |  ->  ways(bottom)
//!           +-------------+-------------+-------------+
//!              a triple        a triple        a triple
//! ```
//!
//! Once each stack has its triple, every column and every box is right. Only the rows are left, and
//! a row lies in one band. So the bands no longer touch each other. If a band can be filled in
//! `ways` ways with its three splits, then
//!
//! ```text
//!  solutions = the sum, over a triple for each stack, of  ways(top) * ways(middle) * ways(bottom)
//! ```
//!
//! One choice of three triples is a *term* of that sum. The same words serve with rows in the place
//! of columns: a band has triples of *row splits*. A row split and a column split give a box at
//! most one filling. So `ways` is the number of the band's triples that go with its column splits.
//!
//! | Part | Its job |
//! |---|---|
//! | `splits` | the 1,680 splits, and which of them go together in a box |
//! | `triples` | the triples that a grid's clues allow |
//! | `ways` | a band's ways, for many terms at once |
//! | `sum` | the order in which the terms are added |
//! | `counting` | the choice between the sum and the search |
//! | `fillings`, `listing`, `text` | the solutions themselves, in cell order |

pub mod counting {
//! Counts solutions by the search or by the sum, whichever is done first.
//!
//! The search goes first, and keeps the grids with few solutions. For the others the two run a
//! race. The sum gets a head start, which is mostly all that it needs. After that it may only do a
//! small part of the work that the search needs for the solutions known so far. So a grid that
//! suits the sum badly takes little longer than the search alone.

use super::splits::Tables;
use super::sum::Sum;
use super::{Count, Observer};
use crate::judge::board::Branch;
use crate::judge::grid::Grid;
use crate::judge::search::Goal;
use crate::judge::solve;
use std::ops::{ControlFlow, Range};
use std::sync::Mutex;
use std::thread;

/// The search finds so many solutions in the time that it takes to set up a sum.
pub const FEW_SOLUTIONS: Count = 2000;

/// The search takes about as long for a solution as the sum takes for so much work.
pub const WORK_OF_A_SOLUTION: f64 = 100.0;

/// The work that the sum may do before it has found anything.
const HEAD_START: f64 = 2e6;

/// The part of the search's work that the sum may add to it.
const SHARE_OF_THE_SUM: f64 = 0.125;

/// The search lets the sum go on after so many solutions.
const TURN: Count = 4096;

/// A thread takes steps for about so much work at a time.
const WORK_AT_A_TIME: f64 = 5e4;

/// Less work than this is not worth the start of a thread.
const WORK_FOR_A_THREAD: f64 = 5e5;

/// Each grid's number of solutions, up to the limit. A long sum is shared between threads.
pub fn count_each(grids: &[&Grid], limit: Count, threads: usize, observer: Observer) -> Vec<Count> {
	let mut few = vec![0_u32; grids.len()];
	let roots = grids.iter().map(|grid| Branch::new(grid));
	solve(Goal::Count(limit.min(FEW_SOLUTIONS) as u64), roots, |index, _| {
		few[index] += 1;
		ControlFlow::Continue(())
	});
	let mut counts: Vec<Count> = few.into_iter().map(Count::from).collect();
	let mut tables = None;
	let mut before = 0;
	for (count, grid) in counts.iter_mut().zip(grids) {
		if *count == FEW_SOLUTIONS && limit > FEW_SOLUTIONS {
			let sum = Sum::for_counting(grid, tables.get_or_insert_with(Tables::new));
			let observer = &|found: Count| observer(before + found);
			*count = Race { sum, limit, threads, observer, tally: Mutex::default() }.run(grid);
		}
		before += *count;
	}
	counts
}

/// The number of solutions of one grid, up to the limit.
pub fn count(grid: &Grid, limit: Count) -> Count {
	count_each(&[grid], limit, 1, &|_| {})[0]
}

/// The same for a grid that is likely to have many solutions. The search does not go first.
pub(super) fn count_of_many(grid: &Grid, limit: Count, tables: &Tables) -> Count {
	let sum = Sum::for_counting(grid, tables);
	Race { sum, limit, threads: 1, observer: &|_| {}, tally: Mutex::default() }.run(grid)
}

struct Race<'a> {
	sum: Sum<'a>,
	limit: Count,
	threads: usize,
	observer: Observer<'a>,
	tally: Mutex<Tally>,
}

/// How far the sum has come.
#[derive(Clone, Copy, Default)]
struct Tally {
	steps_given_out: usize,
	solutions: Count,
}

impl Race<'_> {
	fn run(&self, grid: &Grid) -> Count {
		let mut by_the_sum = self.let_the_sum_go_on(0);
		let mut by_the_search = 0;
		if by_the_sum.is_none() {
			let goal = Goal::Count(self.limit.min(u64::MAX.into()) as u64);
			solve(goal, std::iter::once(Branch::new(grid)), |_, _| {
				by_the_search += 1;
				if by_the_search % TURN == 0 {
					by_the_sum = self.let_the_sum_go_on(by_the_search);
				}
				by_the_sum.map_or(ControlFlow::Continue(()), |_| ControlFlow::Break(()))
			});
		}
		by_the_sum.unwrap_or(by_the_search).min(self.limit)
	}

	/// Takes the steps that the sum may take by now. Returns its result, if it is done.
	#[inline(never)]
	fn let_the_sum_go_on(&self, by_the_search: Count) -> Option<Count> {
		let tally = self.tally();
		let steps_ahead =
			self.last_step(&tally, by_the_search).saturating_sub(tally.steps_given_out);
		let work_left = (self.sum.steps() - tally.steps_given_out) as f64 * self.sum.work_of_a_step;
		let is_worth_threads = by_the_search < tally.solutions || tally.steps_given_out == 0;
		let helpers = if is_worth_threads { (work_left / WORK_FOR_A_THREAD) as usize } else { 0 };
		if steps_ahead > 0 {
			thread::scope(|scope| {
				for _ in 0..helpers.min(self.threads - 1) {
					// If a thread cannot start, the others do its work.
					let _ = thread::Builder::new().spawn_scoped(scope, || self.walk(by_the_search));
				}
				self.walk(by_the_search);
			});
		}
		let tally = self.tally();
		let is_done = tally.solutions >= self.limit || tally.steps_given_out == self.sum.steps();
		is_done.then_some(tally.solutions)
	}

	fn walk(&self, by_the_search: Count) {
		let mut walker = self.sum.walker();
		let mut found = 0;
		while let Some(steps) = self.next_steps(found, by_the_search) {
			found = walker.count(steps);
		}
	}

	/// Takes note of the solutions that the last steps have found, and gives out further steps.
	fn next_steps(&self, found: Count, by_the_search: Count) -> Option<Range<usize>> {
		let mut tally = self.tally.lock().ok()?;
		tally.solutions += found;
		(self.observer)(tally.solutions.max(by_the_search));
		let first = tally.steps_given_out;
		let at_a_time = (WORK_AT_A_TIME / self.sum.work_of_a_step) as usize + 1;
		let end = self.last_step(&tally, by_the_search).min(first + at_a_time);
		if end <= first || tally.solutions >= self.limit {
			return None;
		}
		tally.steps_given_out = end;
		Some(first..end)
	}

	/// The step before which the sum must wait, until more solutions are known.
	fn last_step(&self, tally: &Tally, by_the_search: Count) -> usize {
		let known = tally.solutions.max(by_the_search) as f64;
		let work = HEAD_START + SHARE_OF_THE_SUM * WORK_OF_A_SOLUTION * known;
		self.sum.steps().min((work / self.sum.work_of_a_step) as usize)
	}

	fn tally(&self) -> Tally {
		*self.tally.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
	}
}
}
mod fillings {
//! The fillings of one band that have given splits in its columns.

use super::splits::{digits_of, grouping_of, Grouping, Split, Tables, GROUPINGS, THREES};
use super::triples::{Chute, Triple};

/// The 27 digits of a band, at four bits each, and below them a *tag* that is free for other use.
/// So fillings compare in cell order.
///
/// ```text
///  bit 127                                                 20 19        0
///     [ row 0: 9 digits | row 1: 9 digits | row 2: 9 digits  |    tag    ]
/// ```
pub type Filling = u128;

pub const TAG_BITS: usize = 20;
pub const TRIAD_BITS: usize = 12;
pub const ROW_BITS: usize = 3 * TRIAD_BITS;

/// The filling of 27 digits, with the tag 0.
pub fn filling_of(digits: &[u8]) -> Filling {
	let row = |digits: &[u8]| digits.iter().fold(0, |row, &digit| row << 4 | u64::from(digit));
	of_rows(row(&digits[..9]), row(&digits[9..18]), row(&digits[18..27]))
}

fn of_rows(first: u64, second: u64, third: u64) -> Filling {
	let (first, second, third) = (first as Filling, second as Filling, third as Filling);
	(first << (2 * ROW_BITS) | second << ROW_BITS | third) << TAG_BITS
}

/// For each column split and each set of a row that crosses it, the three digits from left to
/// right.
pub struct Triads(Vec<[u16; THREES]>);

impl Triads {
	pub fn new(tables: &Tables) -> Triads {
		let mut triads = vec![[0; THREES]; 6 * GROUPINGS];
		let value = |digit: u16| digit.trailing_zeros() as u16 + 1;
		for (split, by_rank) in triads.iter_mut().enumerate() {
			let [lefts, middles, rights] = tables.sets_of(split as Split).map(digits_of);
			for &left in &lefts {
				for &middle in &middles {
					for &right in &rights {
						let triad = value(left) << 8 | value(middle) << 4 | value(right);
						by_rank[tables.rank_of(left | middle | right)] = triad;
					}
				}
			}
		}
		Triads(triads)
	}
}

pub struct Filler<'a> {
	tables: &'a Tables,
	triads: &'a Triads,
	triples: &'a [Triple],
	/// For each triple, box and row, the rank of the set.
	ranks: Vec<[[u8; 3]; 3]>,
	orders_of_twins: Vec<[usize; 3]>,
	/// For each box and column grouping, the triples that cross it, one bit for each. It is empty
	/// until it is needed.
	crossing: [Vec<Vec<u64>>; 3],
}

impl<'a> Filler<'a> {
	/// `triples` are those of the band, without twins.
	pub fn new(
		band: &Chute,
		triples: &'a [Triple],
		tables: &'a Tables,
		triads: &'a Triads,
	) -> Self {
		let ranks_of = |split: Split| tables.sets_of(split).map(|set| tables.rank_of(set) as u8);
		Filler {
			tables,
			triads,
			triples,
			ranks: triples.iter().map(|triple| triple.map(ranks_of)).collect(),
			orders_of_twins: band.orders_of_twins(),
			crossing: [(); 3].map(|()| vec![Vec::new(); GROUPINGS]),
		}
	}

	/// Adds all the fillings with these splits of the three boxes, in no order.
	#[inline(always)]
	pub fn fill(&mut self, splits: [Split; 3], tag: usize, fillings: &mut Vec<Filling>) {
		for (square, &split) in splits.iter().enumerate() {
			let grouping = grouping_of(split);
			if self.crossing[square][grouping].is_empty() {
				self.crossing[square][grouping] = self.triples_that_cross(square, grouping);
			}
		}
		let crossing = |square: usize| &self.crossing[square][grouping_of(splits[square])];
		let (left, middle, right) = (crossing(0), crossing(1), crossing(2));
		let triads_of = |square: usize| &self.triads.0[usize::from(splits[square])];
		let triads = [triads_of(0), triads_of(1), triads_of(2)];
		for (word, ((left, middle), right)) in left.iter().zip(middle).zip(right).enumerate() {
			let mut bits = left & middle & right;
			while bits != 0 {
				let rows = rows_of(&self.ranks[64 * word + bits.trailing_zeros() as usize], triads);
				for order in &self.orders_of_twins {
					fillings.push(
						of_rows(rows[order[0]], rows[order[1]], rows[order[2]]) | tag as Filling,
					);
				}
				bits &= bits - 1;
			}
		}
	}

	#[cold]
	fn triples_that_cross(&self, square: usize, columns: Grouping) -> Vec<u64> {
		let mut crosses = [false; GROUPINGS];
		for rows in self.tables.crossing(columns) {
			crosses[rows] = true;
		}
		let word_of = |triples: &[Triple]| {
			let bits =
				triples.iter().rev().map(|triple| u64::from(crosses[grouping_of(triple[square])]));
			bits.fold(0, |word, bit| word << 1 | bit)
		};
		self.triples.chunks(64).map(word_of).collect()
	}
}

/// The three rows that a triple makes with the columns of the three boxes.
#[inline(always)]
fn rows_of(ranks: &[[u8; 3]; 3], triads: [&[u16; THREES]; 3]) -> [u64; 3] {
	let mut rows = [0; 3];
	for (ranks, triads) in ranks.iter().zip(&triads) {
		for (row, &rank) in rows.iter_mut().zip(ranks) {
			*row = *row << TRIAD_BITS | u64::from(triads[usize::from(rank)]);
		}
	}
	rows
}
}
pub mod listing {
//! All the solutions of a grid, in cell order.
//!
//! Each term that is not zero has some fillings of each band, and every choice of three is a
//! solution. Terms with the same splits in the top band are a *family*: they share their top
//! fillings. Three sorted lists then give the order, and no solution is ever stored:
//!
//! ```text
//!  tops              middles, by family       bottoms, by term
//!  [ 1234... ] --+   [ 2145... ] ---------->  [ 3612... ]
//!  [ 1236... ]   +-> [ 2157... ] --+          [ 3621... ]
//!  [ 1243... ] --+   [ 2514... ]   +------->  [ 6312... ]
//! ```
//!
//! A grid with too many solutions for that is cut at its first open cell, into a *part* for each
//! digit. The parts are listed one after another.

use super::counting::{count_of_many, FEW_SOLUTIONS, WORK_OF_A_SOLUTION};
use super::fillings::{filling_of, Filler, Filling, Triads};
use super::splits::{Split, Tables};
use super::sum::{Chutes, Sum, Term};
use super::text::Printer;
use super::triples::{deduced, Chute};
use super::{Count, Observer};
use crate::judge::board::{each_lane, Branch};
use crate::judge::grid::{Grid, Shape};
use crate::judge::search::Goal;
use crate::judge::solve;
use std::io::{self, Write};
use std::ops::ControlFlow;

/// The most solutions of a part. Its lists then take 32 MB at most, and a tag can hold a place in
/// them.
pub const LARGEST_PART: Count = 1 << 19;

pub struct Listing<'a> {
	pub grid: &'a Grid,
	/// The grid's number of solutions.
	pub count: Count,
	/// It is `LARGEST_PART` or less.
	pub largest_part: Count,
}

impl Listing<'_> {
	/// Writes the result file: the count, and then the solutions. A failed write ends the work.
	pub fn write(&self, out: &mut dyn Write, shape: Shape, observer: Observer) -> io::Result<()> {
		writeln!(out, "{}", self.count)?;
		let mut printer = Printer::new(out, shape, observer);
		if self.count < FEW_SOLUTIONS.min(self.largest_part) {
			list_by_search(self.grid, self.count as usize, &mut printer)?;
		} else {
			let tables = &Tables::new();
			let lister =
				Lister { tables, triads: &Triads::new(tables), largest_part: self.largest_part };
			lister.list(self.grid, self.count, &mut printer)?;
		}
		printer.flush()
	}
}

struct Lister<'a> {
	tables: &'a Tables,
	triads: &'a Triads,
	largest_part: Count,
}

impl Lister<'_> {
	/// `count` is exact, unless it is over the largest part.
	fn list(&self, grid: &Grid, count: Count, printer: &mut Printer) -> io::Result<()> {
		let deduced = deduced(grid);
		if count <= self.largest_part {
			return match self.lists_of(&deduced, count as usize) {
				Some(lists) => lists.print(printer),
				None => list_by_search(grid, count as usize, printer),
			};
		}
		let cell = deduced.cells.iter().position(|set| !set.is_power_of_two()).unwrap_or(0);
		for bit in each_lane(deduced.cells[cell]) {
			let mut part = *grid;
			part[cell] = bit as u8 + 1;
			match count_of_many(&part, self.largest_part + 1, self.tables) {
				0 => {}
				count => self.list(&part, count, printer)?,
			}
		}
		Ok(())
	}

	/// Returns `None` if finding the terms would take longer than the search.
	fn lists_of(&self, grid: &Branch, count: usize) -> Option<Lists> {
		let tables = self.tables;
		let bands = [0, 1, 2].map(|band| Chute::band(grid, band));
		let triples = [0, 1, 2].map(|band| bands[band].triples_without_twins(tables));
		let stacks = [0, 1, 2].map(|stack| Chute::stack(grid, stack).all_triples(tables));
		let sum = Sum::of_triples(&triples, stacks, tables);
		if sum.steps() as f64 * sum.work_of_a_step > count as f64 * WORK_OF_A_SOLUTION {
			return None;
		}
		let mut terms = Vec::with_capacity(count);
		sum.walker().find_terms(|term| terms.push(SortedTerm::new(term, &sum.stacks)));
		terms.sort_unstable_by_key(|term| term.0);
		let fillers =
			[0, 1, 2].map(|band| Filler::new(&bands[band], &triples[band], tables, self.triads));
		Some(Lists::new(&terms, &sum.stacks, fillers, count))
	}
}

/// A term in one number: first its three top splits, and then the places of its three triples.
#[derive(Clone, Copy)]
struct SortedTerm(u128);

impl SortedTerm {
	const PLACE_BITS: usize = 20;

	#[inline(always)]
	fn new(term: Term, stacks: &Chutes) -> SortedTerm {
		let (mut family, mut places) = (0_u64, 0_u64);
		for (stack, &place) in term.iter().enumerate() {
			family = family << 16 | u64::from(stacks[stack][place][0]);
			places |= (place as u64) << (Self::PLACE_BITS * stack);
		}
		SortedTerm(u128::from(family) << 64 | u128::from(places))
	}

	fn family(self) -> u64 {
		(self.0 >> 64) as u64
	}

	#[inline(always)]
	fn splits_by_band(self, stacks: &Chutes) -> [[Split; 3]; 3] {
		let mut splits = [[0; 3]; 3];
		for (stack, triples) in stacks.iter().enumerate() {
			let place = (self.0 as u64 >> (Self::PLACE_BITS * stack)) % (1 << Self::PLACE_BITS);
			for (of_band, &split) in splits.iter_mut().zip(&triples[place as usize]) {
				of_band[stack] = split;
			}
		}
		splits
	}
}

/// A filling's tag has the place of its group in the band below. This further bit of the tag
/// marks the last filling of a group.
const ENDS_ITS_GROUP: Filling = LARGEST_PART;

/// So many solutions are looked up before they are printed. The look-ups go all over the memory,
/// and with no printing between them the processor can wait for several at once.
const SOLUTIONS_AT_A_TIME: usize = 256;

/// Sorts the fillings from `start` on, and makes them a group. There is at least one.
#[inline(always)]
fn close_the_group(fillings: &mut [Filling], start: usize) {
	if fillings.len() > start + 1 {
		fillings[start..].sort_unstable();
	}
	fillings[fillings.len() - 1] |= ENDS_ITS_GROUP;
}

/// Calls `visit` with each filling of the group that a filling of the band above points to.
#[inline(always)]
fn for_each_under(above: Filling, fillings: &[Filling], mut visit: impl FnMut(Filling)) {
	for &filling in &fillings[(above % ENDS_ITS_GROUP) as usize..] {
		visit(filling);
		if filling & ENDS_ITS_GROUP != 0 {
			break;
		}
	}
}

struct Lists {
	tops: Vec<Filling>,
	middles: Vec<Filling>,
	bottoms: Vec<Filling>,
}

impl Lists {
	fn new(terms: &[SortedTerm], stacks: &Chutes, mut fillers: [Filler; 3], count: usize) -> Lists {
		// All the room is taken at once. A vector that grows by itself could take twice as much.
		let [mut tops, mut middles, mut bottoms] = [count; 3].map(Vec::with_capacity);
		let mut first_middle = 0;
		for (place, term) in terms.iter().enumerate() {
			let [top, middle, bottom] = term.splits_by_band(stacks);
			let first_bottom = bottoms.len();
			fillers[1].fill(middle, first_bottom, &mut middles);
			fillers[2].fill(bottom, 0, &mut bottoms);
			close_the_group(&mut bottoms, first_bottom);
			let ends_its_family =
				terms.get(place + 1).map(|next| next.family()) != Some(term.family());
			if ends_its_family {
				fillers[0].fill(top, first_middle, &mut tops);
				close_the_group(&mut middles, first_middle);
				first_middle = middles.len();
			}
		}
		tops.sort_unstable();
		Lists { tops, middles, bottoms }
	}

	fn print(&self, printer: &mut Printer) -> io::Result<()> {
		let mut pairs = Vec::new();
		let mut solutions = Vec::new();
		for tops in self.tops.chunks(SOLUTIONS_AT_A_TIME) {
			for &top in tops {
				for_each_under(top, &self.middles, |middle| pairs.push((top, middle)));
			}
			for (top, middle) in pairs.drain(..) {
				for_each_under(middle, &self.bottoms, |bottom| {
					solutions.push([top, middle, bottom])
				});
				if solutions.len() >= SOLUTIONS_AT_A_TIME {
					printer.print(&solutions)?;
					solutions.clear();
				}
			}
		}
		printer.print(&solutions)
	}
}

/// The search finds the solutions in no fixed order, so they are all kept and sorted.
fn list_by_search(grid: &Grid, count: usize, printer: &mut Printer) -> io::Result<()> {
	let mut solutions: Vec<[Filling; 3]> = Vec::with_capacity(count);
	solve(Goal::Count(u64::MAX), std::iter::once(Branch::new(grid)), |_, solution| {
		let digits = solution.digits();
		solutions.push([0, 27, 54].map(|start| filling_of(&digits[start..])));
		ControlFlow::Continue(())
	});
	solutions.sort_unstable();
	printer.print(&solutions)
}
}
mod splits {
//! The splits of nine digits into three sets of three, and which of them go together in a box.
//!
//! A row split and a column split *cross* if each set of the one shares a digit with each set of
//! the other. Those digits are then the filling of the box:
//!
//! ```text
//!         147  258  369                  147  258  369
//!   159    1    5    9            124     14    2    -      No digit is left
//!   267    7    2    6            579      7    5    9      for one cell, so
//!   348    4    8    3            368      -    8   36      these do not cross.
//! ```
//!
//! That does not depend on the order of the three sets. A split without its order is a *grouping*.

use crate::judge::board::{each_lane, ALL};

/// A bitset of digits, as the search has them.
pub type Set = u16;

/// The number of a split. The six splits of a grouping follow each other.
pub type Split = u16;

pub type Grouping = usize;

pub const GROUPINGS: usize = 280;

/// The sets of three digits.
pub const THREES: usize = 84;

/// The orders of three things.
pub const ORDERS: [[usize; 3]; 6] =
	[[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

pub fn grouping_of(split: Split) -> Grouping {
	usize::from(split) / ORDERS.len()
}

/// What is the same for every grid.
pub struct Tables {
	/// For each set, its subsets of three digits.
	subsets: Vec<Vec<Set>>,
	/// For each set of three digits, its place among those.
	ranks: Vec<u8>,
	sets: Vec<[Set; 3]>,
	/// For the ranks of a split's first two sets, its number.
	splits: Vec<[Split; THREES]>,
	/// For each grouping, the 36 that cross it.
	crossings: Vec<Vec<u16>>,
}

impl Tables {
	pub fn new() -> Tables {
		let mut tables = Tables {
			subsets: (0..=ALL).map(subsets_of_three).collect(),
			ranks: vec![0; usize::from(ALL) + 1],
			sets: Vec::new(),
			splits: vec![[0; THREES]; THREES],
			crossings: Vec::new(),
		};
		for (rank, &set) in tables.subsets[usize::from(ALL)].iter().enumerate() {
			tables.ranks[usize::from(set)] = rank as u8;
		}
		tables.number_the_splits();
		tables.crossings = (0..GROUPINGS).map(|grouping| tables.find_crossings(grouping)).collect();
		tables
	}

	fn number_the_splits(&mut self) {
		let mut all = Vec::new();
		for &first in self.threes_in(ALL) {
			for &second in self.threes_in(ALL ^ first) {
				let sets = [first, second, ALL ^ first ^ second];
				// Each grouping is taken once, when its sets rise.
				if sets[0] < sets[1] && sets[1] < sets[2] {
					all.extend(ORDERS.map(|order| order.map(|place| sets[place])));
				}
			}
		}
		for (split, sets) in all.iter().enumerate() {
			let (first, second) = (self.rank_of(sets[0]), self.rank_of(sets[1]));
			self.splits[first][second] = split as Split;
		}
		self.sets = all;
	}

	/// Each digit of the first set is joined by one of the second set, and by one of the third.
	fn find_crossings(&self, grouping: Grouping) -> Vec<u16> {
		let [first, second, third] = self.sets[ORDERS.len() * grouping].map(digits_of);
		let mut crossings = Vec::with_capacity(ORDERS.len() * ORDERS.len());
		for of_second in &ORDERS {
			for of_third in &ORDERS {
				let set =
					|place: usize| first[place] | second[of_second[place]] | third[of_third[place]];
				crossings.push(grouping_of(self.split_of(set(0), set(1))) as u16);
			}
		}
		crossings
	}

	#[inline]
	pub fn threes_in(&self, set: Set) -> &[Set] {
		&self.subsets[usize::from(set)]
	}

	#[inline]
	pub fn rank_of(&self, three: Set) -> usize {
		usize::from(self.ranks[usize::from(three)])
	}

	/// The third set follows from the first two.
	#[inline]
	pub fn split_of(&self, first: Set, second: Set) -> Split {
		self.splits[self.rank_of(first)][self.rank_of(second)]
	}

	#[inline]
	pub fn sets_of(&self, split: Split) -> [Set; 3] {
		self.sets[usize::from(split)]
	}

	#[inline]
	pub fn crossing(&self, grouping: Grouping) -> impl Iterator<Item = Grouping> + '_ {
		self.crossings[grouping].iter().map(|&other| usize::from(other))
	}
}

/// The three digits of a set, each as a set of its own.
pub fn digits_of(three: Set) -> [Set; 3] {
	let without_one = three & (three - 1);
	let highest = without_one & (without_one - 1);
	[three ^ without_one, without_one ^ highest, highest]
}

fn subsets_of_three(set: Set) -> Vec<Set> {
	let below = |bit: usize| set & ((1 << bit) - 1);
	let mut subsets = Vec::new();
	for highest in each_lane(set) {
		for middle in each_lane(below(highest)) {
			subsets.extend(
				each_lane(below(middle)).map(|lowest| 1 << highest | 1 << middle | 1 << lowest),
			);
		}
	}
	subsets
}
}
mod sum {
//! The sum of products, cut into steps.
//!
//! A *step* takes one triple of the outer stack, 64 of the wide stack, and all of the inner stack.
//! Its *work* is known beforehand. It is counted in additions of vectors.

use super::splits::{grouping_of, Grouping, Tables, GROUPINGS, ORDERS};
use super::triples::{deduced, weight_by_unused_digits, Chute, Triple};
use super::ways::{Band, Parts, Vector, Ways, LANES};
use super::Count;
use crate::judge::board::ALL;
use crate::judge::grid::Grid;
use std::ops::Range;

/// The part of all groupings that cross a given one.
const CROSSING: f64 = 36.0 / GROUPINGS as f64;

/// The work for a product of three vectors, and for giving the lanes new triples.
const WORK_OF_A_PRODUCT: f64 = 3.0;
const WORK_OF_NEW_LANES: f64 = 5000.0;

/// The triples of the three bands, or of the three stacks.
pub type Chutes = [Vec<Triple>; 3];

pub struct Sum<'a> {
	tables: &'a Tables,
	pub stacks: Chutes,
	parts: Parts,
	bands: [Band; 3],
	/// For each triple of the outer stack, the solutions that each of its own stands for.
	weights: Vec<u64>,
	pub work_of_a_step: f64,
}

impl<'a> Sum<'a> {
	/// A sum that is only to be counted may leave out all twins, and may swap rows with columns.
	pub fn for_counting(grid: &Grid, tables: &'a Tables) -> Self {
		let deduced = deduced(grid);
		let mut bands = [0, 1, 2].map(|band| Chute::band(&deduced, band));
		let mut stacks = [0, 1, 2].map(|stack| Chute::stack(&deduced, stack));
		let triples_of = |chutes: &[Chute; 3]| {
			[0, 1, 2].map(|place| chutes[place].triples_without_twins(tables))
		};
		let (mut of_bands, mut of_stacks) = (triples_of(&bands), triples_of(&stacks));
		let (mut plan, transposed) =
			(Plan::best(&of_bands, &of_stacks), Plan::best(&of_stacks, &of_bands));
		if transposed.work < plan.work {
			plan = transposed;
			std::mem::swap(&mut bands, &mut stacks);
			std::mem::swap(&mut of_bands, &mut of_stacks);
		}
		let weight: usize =
			bands.iter().chain(&stacks).map(|chute| chute.orders_of_twins().len()).product();
		let mut sum = Sum::new(&of_bands, of_stacks, plan, weight as u64, tables);
		sum.leave_out_unused_digits(grid, &stacks[plan.parts.outer]);
		sum
	}

	/// A sum with a term for each choice of these triples of the stacks.
	pub fn of_triples(bands: &Chutes, stacks: Chutes, tables: &'a Tables) -> Self {
		let plan = Plan::best(bands, &stacks);
		Sum::new(bands, stacks, plan, 1, tables)
	}

	fn new(bands: &Chutes, stacks: Chutes, plan: Plan, weight: u64, tables: &'a Tables) -> Self {
		let parts = plan.parts;
		let inner_groupings = |band: usize| groupings_in(&stacks[parts.inner], band);
		let bands =
			[0, 1, 2].map(|band| Band::new(&bands[band], inner_groupings(band), parts, tables));
		let weights = vec![weight; stacks[parts.outer].len()];
		Sum { tables, stacks, parts, bands, weights, work_of_a_step: plan.work_of_a_step }
	}

	/// In the outer stack, this can take the place of leaving out twins. It does if it leaves less.
	fn leave_out_unused_digits(&mut self, grid: &Grid, outer: &Chute) {
		let clues = grid.iter().filter(|&&digit| digit != 0);
		let unused = clues.fold(ALL, |unused, digit| unused & !(1 << (digit - 1)));
		if unused.count_ones() < 2 || self.weights.is_empty() {
			return;
		}
		let by_other_twins = self.weights[0] / outer.orders_of_twins().len() as u64;
		let weighed = |triple: Triple| {
			let weight = weight_by_unused_digits(&triple, unused, self.tables)?;
			Some((triple, by_other_twins * u64::from(weight)))
		};
		let (triples, weights): (Vec<Triple>, Vec<u64>) =
			outer.all_triples(self.tables).into_iter().filter_map(weighed).unzip();
		if weights.len() < self.weights.len() {
			self.stacks[self.parts.outer] = triples;
			self.weights = weights;
		}
	}

	pub fn steps(&self) -> usize {
		self.weights.len() * vectors_for(&self.stacks[self.parts.wide])
	}

	pub fn walker(&self) -> Walker<'_> {
		let ways = [0, 1, 2].map(|band| Ways::new(&self.bands[band], self.tables));
		Walker { sum: self, ways, first_in_the_lanes: None }
	}
}

fn vectors_for(triples: &[Triple]) -> usize {
	(triples.len() + LANES - 1) / LANES
}

/// The different groupings that some triples have in one of their boxes.
fn groupings_in(triples: &[Triple], square: usize) -> Vec<Grouping> {
	let mut is_there = [false; GROUPINGS];
	for triple in triples {
		is_there[grouping_of(triple[square])] = true;
	}
	(0..GROUPINGS).filter(|&grouping| is_there[grouping]).collect()
}

/// A choice of parts for the stacks, and the work that it will take.
#[derive(Clone, Copy)]
struct Plan {
	parts: Parts,
	work_of_a_step: f64,
	work: f64,
}

impl Plan {
	fn best(bands: &Chutes, stacks: &Chutes) -> Plan {
		let plans = ORDERS
			.map(|[outer, inner, wide]| Plan::new(Parts { outer, inner, wide }, bands, stacks));
		plans.iter().fold(plans[0], |best, &plan| if plan.work < best.work { plan } else { best })
	}

	fn new(parts: Parts, bands: &Chutes, stacks: &Chutes) -> Plan {
		// So many triples have about so many different groupings in a box.
		let groupings = |triples: f64| triples / (1.0 + triples / GROUPINGS as f64);
		let (outer, inner) = (stacks[parts.outer].len() as f64, stacks[parts.inner].len() as f64);
		let mut work_of_a_step = WORK_OF_A_PRODUCT * inner + WORK_OF_NEW_LANES / outer.max(1.0);
		for band in bands {
			let in_the_outer_box = 36.0 + 2.0 * CROSSING * band.len() as f64;
			let rows = groupings(CROSSING * band.len() as f64);
			work_of_a_step += in_the_outer_box + (1.0 + CROSSING * rows) * groupings(inner);
		}
		let steps = outer * vectors_for(&stacks[parts.wide]) as f64;
		Plan { parts, work_of_a_step, work: steps * work_of_a_step }
	}
}

/// Takes steps of a sum. Each thread has its own.
pub struct Walker<'a> {
	sum: &'a Sum<'a>,
	ways: [Ways<'a>; 3],
	/// The place of the wide stack's triple that is in the first lane.
	first_in_the_lanes: Option<usize>,
}

/// For each stack, the place of a triple.
pub type Term = [usize; 3];

impl Walker<'_> {
	/// The solutions that these steps stand for.
	pub fn count(&mut self, steps: Range<usize>) -> Count {
		with_the_best_instructions(
			#[inline(always)]
			|| {
				let mut count = 0;
				for step in steps {
					let mut products = 0;
					self.take(
						step,
						#[inline(always)]
						|_, ways| products += u64::from(sum_of_products(ways)),
					);
					let weight = self.sum.weights[step % self.sum.weights.len()];
					count += Count::from(products) * Count::from(weight);
				}
				count
			},
		)
	}

	/// Calls `found` with each term of the sum that is not zero.
	pub fn find_terms(&mut self, mut found: impl FnMut(Term)) {
		let wide = self.sum.parts.wide;
		with_the_best_instructions(
			#[inline(always)]
			|| {
				for step in 0..self.sum.steps() {
					self.take(
						step,
						#[inline(always)]
						|first_term, ways| {
							let mut lanes = lanes_with_ways(ways);
							while lanes != 0 {
								let mut term = first_term;
								term[wide] += lanes.trailing_zeros() as usize;
								found(term);
								lanes &= lanes - 1;
							}
						},
					);
				}
			},
		)
	}

	/// Calls `visit` with the term of the first lane, and with the ways of the three bands.
	#[inline(always)]
	fn take(&mut self, step: usize, mut visit: impl FnMut(Term, [&Vector; 3])) {
		let (stacks, parts) = (&self.sum.stacks, self.sum.parts);
		let mut term = [0; 3];
		term[parts.outer] = step % stacks[parts.outer].len();
		term[parts.wide] = step / stacks[parts.outer].len() * LANES;
		let has_new_lanes = self.first_in_the_lanes != Some(term[parts.wide]);
		self.first_in_the_lanes = Some(term[parts.wide]);
		for (band, ways) in self.ways.iter_mut().enumerate() {
			if has_new_lanes {
				let triples = stacks[parts.wide][term[parts.wide]..].iter().take(LANES);
				ways.set_the_lanes(triples.map(|triple| grouping_of(triple[band])));
			}
			ways.set_the_outer_box(grouping_of(stacks[parts.outer][term[parts.outer]][band]));
		}
		for (place, triple) in stacks[parts.inner].iter().enumerate() {
			let of_band = |band: usize| self.ways[band].with_inner(grouping_of(triple[band]));
			if let (Some(top), Some(middle), Some(bottom)) = (of_band(0), of_band(1), of_band(2)) {
				term[parts.inner] = place;
				visit(term, [top, middle, bottom]);
			}
		}
	}
}

/// It cannot wrap, as 64 * 288 * 288 * 288 is less than 2 to the power 32.
#[inline(always)]
fn sum_of_products([top, middle, bottom]: [&Vector; 3]) -> u32 {
	let mut sum = 0;
	for lane in 0..LANES {
		sum += u32::from(top.0[lane]) * u32::from(middle.0[lane]) * u32::from(bottom.0[lane]);
	}
	sum
}

/// One bit for each lane where all three bands can be filled.
#[inline(always)]
fn lanes_with_ways([top, middle, bottom]: [&Vector; 3]) -> u64 {
	let mut lanes = 0;
	for start in (0..LANES).step_by(16) {
		let mut of_sixteen: u16 = 0;
		for lane in 0..16 {
			let fewest =
				top.0[start + lane].min(middle.0[start + lane]).min(bottom.0[start + lane]);
			of_sixteen |= u16::from(fewest != 0) << lane;
		}
		lanes |= u64::from(of_sixteen) << start;
	}
	lanes
}

/// The loops over lanes are plain ones. Inside this, the compiler may use AVX2 for them.
#[inline(always)]
fn with_the_best_instructions<T>(work: impl FnOnce() -> T) -> T {
	#[cfg(target_arch = "x86_64")]
	if let Some(avx2) = crate::judge::avx2::Avx2::detect() {
		return crate::judge::lanes::BackEnd::with_instructions(avx2, work);
	}
	work()
}
}
mod text {
//! Prints solutions that are given as three fillings.

use super::fillings::{Filling, TAG_BITS, TRIAD_BITS};
use super::{Count, Observer};
use crate::judge::grid::{Shape, CHUNK};
use std::io::{self, Write};

/// Text is copied in pieces of fixed lengths, which is fast. What is too much is written over.
const ROOM_FOR_A_TRIAD: usize = 8;
const ROOM_FOR_A_BAND: usize = 64;

type TriadTexts = [[u8; ROOM_FOR_A_TRIAD]; 1 << TRIAD_BITS];

pub struct Printer<'a> {
	out: &'a mut dyn Write,
	observer: Observer<'a>,
	shape: Shape,
	/// For each value of a triad, its three cells as they are printed.
	triads: Box<TriadTexts>,
	buffer: Vec<u8>,
	/// The bytes in the buffer that are not written yet.
	length: usize,
	solutions: Count,
}

impl<'a> Printer<'a> {
	pub fn new(out: &'a mut dyn Write, shape: Shape, observer: Observer<'a>) -> Self {
		let (cell_length, _) = lengths_of(shape);
		let mut triads = Box::new([[b' '; ROOM_FOR_A_TRIAD]; 1 << TRIAD_BITS]);
		for (triad, text) in triads.iter_mut().enumerate() {
			for (cell, shift) in [8, 4, 0].iter().enumerate() {
				text[cell * cell_length] = b'0' + (triad >> shift) as u8 % 16;
			}
		}
		let buffer = vec![0; CHUNK + 3 * ROOM_FOR_A_BAND];
		Printer { out, observer, shape, triads, buffer, length: 0, solutions: 0 }
	}

	pub fn print(&mut self, solutions: &[[Filling; 3]]) -> io::Result<()> {
		// Each shape gets code of its own, in which every place in the text is a constant.
		match self.shape {
			Shape::Spaced => self.print_as(Shape::Spaced, solutions),
			Shape::Packed => self.print_as(Shape::Packed, solutions),
			Shape::OneLine => self.print_as(Shape::OneLine, solutions),
		}
	}

	#[inline(always)]
	fn print_as(&mut self, shape: Shape, solutions: &[[Filling; 3]]) -> io::Result<()> {
		for &bands in solutions {
			let text = &mut self.buffer[self.length..][..3 * ROOM_FOR_A_BAND];
			self.length += write_solution(text, bands, shape, &self.triads);
			if self.length >= CHUNK {
				self.flush()?;
			}
		}
		Ok(())
	}

	pub fn flush(&mut self) -> io::Result<()> {
		let (_, row_length) = lengths_of(self.shape);
		self.out.write_all(&self.buffer[..self.length])?;
		self.solutions += (self.length / (9 * row_length + 1)) as Count;
		self.length = 0;
		(self.observer)(self.solutions);
		Ok(())
	}
}

/// The bytes of a cell, and of a row.
#[inline(always)]
fn lengths_of(shape: Shape) -> (usize, usize) {
	match shape {
		Shape::Spaced => (2, 18),
		Shape::Packed => (1, 10),
		Shape::OneLine => (1, 9),
	}
}

/// Returns the length of the text.
#[inline(always)]
fn write_solution(
	text: &mut [u8],
	bands: [Filling; 3],
	shape: Shape,
	triads: &TriadTexts,
) -> usize {
	let (_, row_length) = lengths_of(shape);
	write_band(text, bands[0], shape, triads);
	write_band(&mut text[3 * row_length..], bands[1], shape, triads);
	write_band(&mut text[6 * row_length..], bands[2], shape, triads);
	// This ends a solution of one line, and is the empty line after nine rows.
	text[9 * row_length] = b'\n';
	9 * row_length + 1
}

#[inline(always)]
fn write_band(text: &mut [u8], filling: Filling, shape: Shape, triads: &TriadTexts) {
	let (cell_length, row_length) = lengths_of(shape);
	for row in 0..3 {
		for square in 0..3 {
			let later_triads = 8 - (3 * row + square);
			let triad = (filling >> (TAG_BITS + TRIAD_BITS * later_triads)) as usize;
			let start = row * row_length + 3 * square * cell_length;
			text[start..][..ROOM_FOR_A_TRIAD].copy_from_slice(&triads[triad % triads.len()]);
		}
		if row_length > 9 {
			text[(row + 1) * row_length - 1] = b'\n';
		}
	}
}
}
mod triples {
//! The triples that a grid allows in a band or in a stack.
//!
//! Both are a *chute*: three boxes with three *lines* through them. A clue must be in its own
//! line's set, so each clue leaves about a third of the 94,080 triples.

use super::splits::{digits_of, Set, Split, Tables, ORDERS};
use crate::judge::board::{each_lane, Board, Branch, ALL};
use crate::judge::grid::Grid;
use crate::judge::plain::Plain;
use crate::judge::sweep::{sweep, Effort, Possible};

/// A split for each box of a chute.
pub type Triple = [Split; 3];

/// The grid after all that the search can deduce. It has the same solutions, but fewer triples.
pub fn deduced(grid: &Grid) -> Branch {
	let mut board = Board::empty();
	let mut boxes = [[Possible::NOTHING; 3]; 3];
	board.branches[0] = Branch::new(grid);
	board.busy = 1;
	loop {
		let before = board.branches[0];
		sweep(Plain, &mut board, &mut boxes, Effort::Usual);
		if board.branches[0].cells == before.cells {
			return before;
		}
	}
}

pub struct Chute {
	/// For each box and line, the digits that are possible in its three cells there.
	cells: [[[Set; 3]; 3]; 3],
}

impl Chute {
	pub fn band(grid: &Branch, band: usize) -> Chute {
		Chute::of_cells(|row, column| grid.cells[9 * (3 * band + row) + column])
	}

	pub fn stack(grid: &Branch, stack: usize) -> Chute {
		Chute::of_cells(|column, row| grid.cells[9 * row + 3 * stack + column])
	}

	/// `cell` takes a line, and a place along it.
	fn of_cells(cell: impl Fn(usize, usize) -> Set) -> Chute {
		let triad =
			|square: usize, line: usize| [0, 1, 2].map(|place| cell(line, 3 * square + place));
		Chute { cells: [0, 1, 2].map(|square| [0, 1, 2].map(|line| triad(square, line))) }
	}

	/// Whether two lines are *twins*, as lines without a clue are. Twins may change places in any
	/// solution, so only one of their orders has to be looked at.
	fn are_twins(&self, first: usize, second: usize) -> bool {
		self.cells.iter().all(|lines| lines[first] == lines[second])
	}

	/// The orders of the lines that move only twins: one, two or six.
	pub fn orders_of_twins(&self) -> Vec<[usize; 3]> {
		let moves_only_twins =
			|order: &[usize; 3]| (0..3).all(|line| self.are_twins(line, order[line]));
		ORDERS.iter().copied().filter(moves_only_twins).collect()
	}

	pub fn all_triples(&self, tables: &Tables) -> Vec<Triple> {
		self.triples(tables, &[])
	}

	/// Each of these stands for as many triples as there are `orders_of_twins`.
	pub fn triples_without_twins(&self, tables: &Tables) -> Vec<Triple> {
		let mut twins = vec![(0, 1), (0, 2), (1, 2)];
		twins.retain(|&(first, second)| self.are_twins(first, second));
		self.triples(tables, &twins)
	}

	/// The triples where the sets of each pair of `twins` rise in the first box.
	fn triples(&self, tables: &Tables, twins: &[(usize, usize)]) -> Vec<Triple> {
		let allowed = self.cells.map(|lines| lines.map(|cells| allowed_sets(cells, tables)));
		let finder = Finder { tables, allowed };
		let mut triples = Vec::new();
		for &first in tables.threes_in(ALL).iter().filter(|&&set| finder.allows(0, 0, set)) {
			for &second in tables.threes_in(ALL ^ first) {
				let sets = [first, second, ALL ^ first ^ second];
				let is_allowed = finder.allows(0, 1, sets[1]) && finder.allows(0, 2, sets[2]);
				if is_allowed && twins.iter().all(|&(lower, higher)| sets[lower] < sets[higher]) {
					finder.complete(sets, &mut triples);
				}
			}
		}
		triples
	}
}

/// For each set of three digits, whether it can be put into the three cells in some order.
fn allowed_sets(cells: [Set; 3], tables: &Tables) -> [bool; 512] {
	let mut allowed = [false; 512];
	for &set in tables.threes_in(cells[0] | cells[1] | cells[2]) {
		let digits = digits_of(set);
		let fits =
			|order: &[usize; 3]| (0..3).all(|place| cells[place] & digits[order[place]] != 0);
		allowed[usize::from(set)] = ORDERS.iter().any(fits);
	}
	allowed
}

struct Finder<'a> {
	tables: &'a Tables,
	/// For each box and line, its `allowed_sets`.
	allowed: [[[bool; 512]; 3]; 3],
}

impl Finder<'_> {
	fn allows(&self, square: usize, line: usize, set: Set) -> bool {
		self.allowed[square][line][usize::from(set)]
	}

	/// Adds the triples that have these sets in their first box. It chooses the second box's sets.
	/// The third box gets what each line still lacks.
	fn complete(&self, first_box: [Set; 3], triples: &mut Vec<Triple>) {
		let rest_of = |line: usize, set: Set| ALL & !(first_box[line] | set);
		// If the set repeats a digit of its line, the rest has four digits, and is not allowed.
		let can_take = |line: usize, set: Set| {
			self.allows(1, line, set) && self.allows(2, line, rest_of(line, set))
		};
		let tables = self.tables;
		for &first in tables.threes_in(rest_of(0, 0)).iter().filter(|&&set| can_take(0, set)) {
			for &second in tables.threes_in(rest_of(1, first)) {
				if can_take(1, second) && can_take(2, ALL ^ first ^ second) {
					triples.push([
						tables.split_of(first_box[0], first_box[1]),
						tables.split_of(first, second),
						tables.split_of(rest_of(0, first), rest_of(1, second)),
					]);
				}
			}
		}
	}
}

/// Digits that no clue has may change places in any solution too. So of the triples that differ
/// only in those digits, one is enough. It returns the number of triples that this one stands for,
/// or `None` if another stands for it.
pub fn weight_by_unused_digits(triple: &Triple, unused: Set, tables: &Tables) -> Option<u32> {
	let line_of =
		|split: Split, bit: usize| tables.sets_of(split).iter().position(|set| set >> bit & 1 == 1);
	// The lines of a digit in the first two boxes are its *path*. The paths must not fall.
	let mut last_path = None;
	let mut with_this_path = 0;
	let mut weight = 1;
	for (digits_so_far, bit) in (1..).zip(each_lane(unused)) {
		let path = Some((line_of(triple[0], bit), line_of(triple[1], bit)));
		if path < last_path {
			return None;
		}
		with_this_path = if path == last_path { with_this_path + 1 } else { 1 };
		last_path = path;
		// These are the orders of the digits, divided by the orders of those that share a path.
		weight = weight * digits_so_far / with_this_path;
	}
	Some(weight)
}
}
mod ways {
//! The ways to fill one band, for many terms at once.
//!
//! The three stacks have different parts to play. The *outer* one has one triple at a time. The
//! *inner* one has all its triples. The *wide* one has 64 of its triples, one in each *lane* of a
//! vector, so that one addition serves them all.
//!
//! A triple of the band counts in a term if it crosses the term's splits in all three boxes. That
//! is tested one box after another:
//!
//! ```text
//!  wide box:    crosses[row grouping]    is 1 in the lanes that this grouping crosses
//!                     |
//!  outer box:         |   each triple that crosses the outer split adds its vector
//!                     v
//!               by_rows[row grouping]    by the grouping that the triple has in the inner box
//!                     |
//!  inner box:         |   each is added to all the column groupings that it crosses
//!                     v
//!               ways[column grouping]
//! ```

use super::splits::{grouping_of, Grouping, Tables, GROUPINGS};
use super::triples::Triple;

pub const LANES: usize = 64;

/// A number for each lane. With twins left out, a band has 288 ways at most.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Vector(pub [u16; LANES]);

const ZEROS: Vector = Vector([0; LANES]);

impl Vector {
	#[inline(always)]
	fn add(&mut self, other: &Vector) {
		for (own, &other) in self.0.iter_mut().zip(&other.0) {
			*own += other;
		}
	}
}

/// Which stack plays which part.
#[derive(Clone, Copy)]
pub struct Parts {
	pub outer: usize,
	pub inner: usize,
	pub wide: usize,
}

/// A band's triples, sorted for the work above.
pub struct Band {
	/// For each row grouping of the outer box, the groupings that follow in the inner and wide
	/// ones.
	triples: Vec<Vec<(u16, u16)>>,
	/// The column groupings that the inner stack has in this band.
	inner_groupings: Vec<Grouping>,
	/// For each row grouping, those of them that it crosses.
	crossed: Vec<Vec<u16>>,
}

impl Band {
	pub fn new(
		own: &[Triple],
		inner_groupings: Vec<Grouping>,
		parts: Parts,
		tables: &Tables,
	) -> Band {
		let mut triples = vec![Vec::new(); GROUPINGS];
		let mut is_in_use = [false; GROUPINGS];
		for triple in own {
			let groupings = triple.map(grouping_of);
			triples[groupings[parts.outer]]
				.push((groupings[parts.inner] as u16, groupings[parts.wide] as u16));
			is_in_use[groupings[parts.inner]] = true;
		}
		let mut crossed = vec![Vec::new(); GROUPINGS];
		for &columns in &inner_groupings {
			for rows in tables.crossing(columns).filter(|&rows| is_in_use[rows]) {
				crossed[rows].push(columns as u16);
			}
		}
		Band { triples, inner_groupings, crossed }
	}
}

pub struct Ways<'a> {
	band: &'a Band,
	tables: &'a Tables,
	crosses: Vec<Vector>,
	by_rows: Vec<Vector>,
	/// The places in `by_rows` that have been added to. The others are zeros.
	rows_in_use: Vec<Grouping>,
	is_row_in_use: [bool; GROUPINGS],
	ways: Vec<Vector>,
	/// Where it is false, `ways` has only zeros.
	has_ways: [bool; GROUPINGS],
	/// The outer grouping that `ways` is for. Triples in a row often share it.
	outer: Option<Grouping>,
}

impl<'a> Ways<'a> {
	pub fn new(band: &'a Band, tables: &'a Tables) -> Self {
		Ways {
			band,
			tables,
			crosses: vec![ZEROS; GROUPINGS],
			by_rows: vec![ZEROS; GROUPINGS],
			rows_in_use: Vec::new(),
			is_row_in_use: [false; GROUPINGS],
			ways: vec![ZEROS; GROUPINGS],
			has_ways: [false; GROUPINGS],
			outer: None,
		}
	}

	/// Gives each lane its grouping in the wide box. A lane that gets none has no ways.
	pub fn set_the_lanes(&mut self, groupings: impl Iterator<Item = Grouping>) {
		self.crosses.fill(ZEROS);
		for (lane, columns) in groupings.enumerate() {
			for rows in self.tables.crossing(columns) {
				self.crosses[rows].0[lane] = 1;
			}
		}
		self.outer = None;
	}

	#[inline(always)]
	pub fn set_the_outer_box(&mut self, outer: Grouping) {
		if self.outer != Some(outer) {
			self.outer = Some(outer);
			self.cross_the_outer_box(outer);
			self.cross_the_inner_box();
		}
	}

	#[inline(always)]
	fn cross_the_outer_box(&mut self, outer: Grouping) {
		for rows in self.tables.crossing(outer) {
			for &(inner, wide) in &self.band.triples[rows] {
				let inner = usize::from(inner);
				self.by_rows[inner].add(&self.crosses[usize::from(wide)]);
				if !self.is_row_in_use[inner] {
					self.is_row_in_use[inner] = true;
					self.rows_in_use.push(inner);
				}
			}
		}
	}

	#[inline(always)]
	fn cross_the_inner_box(&mut self) {
		for &columns in &self.band.inner_groupings {
			self.ways[columns] = ZEROS;
		}
		self.has_ways = [false; GROUPINGS];
		for rows in self.rows_in_use.drain(..) {
			self.is_row_in_use[rows] = false;
			let vector = std::mem::replace(&mut self.by_rows[rows], ZEROS);
			for &columns in &self.band.crossed[rows] {
				self.ways[usize::from(columns)].add(&vector);
				self.has_ways[usize::from(columns)] = true;
			}
		}
	}

	/// The ways with this grouping in the inner box. It may be `None` where all are zero.
	#[inline(always)]
	pub fn with_inner(&self, inner: Grouping) -> Option<&Vector> {
		self.has_ways[inner].then(|| &self.ways[inner])
	}
}
}

/// A number of solutions. The empty grid has the most, about 2 to the power 72, so none can wrap.
pub type Count = u128;

/// It is told from time to time how many solutions are done.
pub type Observer<'a> = &'a (dyn Fn(Count) + Sync);
}

mod sizes {
//! Grids of any size. Here a grid is a slice of digits, and its length tells its side.
//!
//! | Part | Its job |
//! |---|---|
//! | `detection` | tells from the start of an input whether it is 4x4 or 16x16 |
//! | `reader` | a small, strict reader for those sizes |
//! | `signs` | the alphabets that their digits are written in |
//! | `solver` | gives each size to its solver |
//! | `writer` | grids and answers as text |

pub mod detection {
//! Tells the size of an input from its start. What the 9x9 reader can read stays 9x9.

use super::reader::{words_of, Reader, Reading};
use crate::input::Outcome;
use crate::judge::grid::read_chunk;
use crate::problems::rules::{clash, side_of};
use std::io::Read;

/// Mostly the first line decides, so little is read at a time.
const CHUNK: usize = 1 << 13;

/// One row of another width is more likely a damaged row of a 9x9 grid.
const FEWEST_ROWS: usize = 2;

pub enum Detected {
	/// The bytes that have been read. They belong before the rest of the source.
	Nine(Vec<u8>),
	Other(Reading),
}

/// It reads on as long as the input may be 4x4 or 16x16.
pub fn detect(mut source: impl Read) -> Outcome<Detected> {
	let mut readers = [Reader::new(&[4]), Reader::new(&[16])];
	let (mut start, mut buffer) = (Vec::new(), vec![0; CHUNK]);
	while readers.iter().any(is_in_the_running) {
		let chunk = read_chunk(&mut source, &mut buffer).map_err(|error| error.to_string())?;
		start.extend_from_slice(chunk);
		if chunk.is_empty() {
			readers.iter_mut().for_each(Reader::end);
			break;
		}
		readers.iter_mut().for_each(|reader| reader.feed(chunk));
		// Endless comments, empty lines or an endless line must not fill the memory.
		if readers.iter().all(|reader| reader.rows == 0) && start.len() >= CHUNK {
			return Ok(Detected::Nine(start));
		}
	}
	let [four, sixteen] = readers;
	let is_whole = |reader: &Reader| reader.outcome.is_ok() && is_plain(reader);
	if is_whole(&four) && is_whole(&sixteen) {
		return Ok(Detected::Other(better_of(four.into_reading(), sixteen.into_reading())));
	}
	// Of two readers with a fault, the one that has come further tells the true cause.
	let is_four = is_whole(&four) || (!is_whole(&sixteen) && 4 * four.rows >= 16 * sixteen.rows);
	let reader = if is_four { four } else { sixteen };
	Ok(if is_plain(&reader) {
		Detected::Other(reader.into_reading())
	} else {
		Detected::Nine(start)
	})
}

fn is_in_the_running(reader: &Reader) -> bool {
	reader.outcome.is_ok() && reader.total != Some(0) && !reader.has_text_left_over()
}

/// Whether the input is of this reader's size, though it may have a fault. The cells of 9x9 grids
/// may be wrapped at any width after a T, but they never make whole grids of another size too.
fn is_plain(reader: &Reader) -> bool {
	let may_be_wrapped = reader.has_only_cells_of_nine && reader.may_start_with_a_total();
	let is_whole = reader.rows > 0 && is_in_the_running(reader);
	is_whole || (reader.rows_with_clues >= FEWEST_ROWS && !may_be_wrapped)
}

/// For two readings that both reach the end. A line of sixteen cells may be a 4x4 grid, or a row.
fn better_of(four: Reading, sixteen: Reading) -> Reading {
	if sixteen.cases.iter().any(|case| clash(&case.grid).is_some()) {
		return four;
	}
	let cause = "line 1: these may be 4x4 grids, or rows of 16x16; give --size 4 or --size 16";
	Reading { cases: Vec::new(), outcome: Err(cause.into()), ..four }
}

/// For an input that the 9x9 reader has refused: a hint, if it starts like a grid of another size.
pub fn hint_of_another_size(start: &[u8]) -> Option<String> {
	let text = String::from_utf8_lossy(start);
	let width_of = |line: &str| match words_of(line, 0)[..] {
		[packed] => packed.len(),
		ref words => words.len(),
	};
	let lines =
		text.lines().filter(|line| line.contains(char::is_alphanumeric) || line.contains('.'));
	// A first line that is short is T.
	let widths: Vec<usize> = lines.map(width_of).skip_while(|&width| width < 4).collect();
	let width = *widths.first()?;
	let rows = widths.iter().take_while(|&&other| other == width).count();
	let side = if rows >= width { width } else { side_of(width) };
	let is_a_grid = rows >= width || (side * side == width && side > 4 && rows == widths.len());
	(is_a_grid && ![4, 9, 16].contains(&side))
		.then(|| format!(" (it looks like {side}x{side}; the sizes are 4x4, 9x9 and 16x16)"))
}
}
pub mod reader {
//! A strict reader for 4x4 and 16x16 grids, and for a problem that mixes sizes.
//!
//! T may come first. Every other line is whole rows of one grid, a drawn rule, a comment or empty.

use super::signs::{alphabets_of, Alphabet, Sign};
use super::Case;
use crate::input::text::{Lines, Text};
use crate::input::Outcome;
use crate::judge::grid::{is_cell, read_chunk, Shape};
use crate::problems::rules::side_of;
use std::io::Read;

/// No line of a grid is as long.
const LONGEST_LINE: usize = 1 << 16;

/// A grid before its alphabet is known.
struct Written {
	signs: Vec<Sign>,
	line: u64,
	shape: Shape,
}

/// All that an input holds. After a fault, the cases before it are there.
pub struct Reading {
	pub cases: Vec<Case>,
	/// It tells that the signs fit more than one alphabet.
	pub doubt: Option<String>,
	/// It tells that text follows the T grids.
	pub left_over: Option<String>,
	pub outcome: Outcome,
}

pub struct Reader<'a> {
	/// If there are several, a line before each grid has the side of its boxes.
	sides: &'a [usize],
	side: Option<usize>,
	lines: Lines,
	pub total: Option<usize>,
	grids: Vec<Written>,
	/// The signs of the grid that is not whole yet.
	open: Written,
	/// The rows that have been read, and those of them that are not all blanks.
	pub rows: usize,
	pub rows_with_clues: usize,
	/// Whether all the rows could be wrapped cells of 9x9 grids.
	pub has_only_cells_of_nine: bool,
	left_over: Option<u64>,
	pub outcome: Outcome,
}

pub fn read(mut source: impl Read, sides: &[usize]) -> Reading {
	let (mut reader, mut buffer) = (Reader::new(sides), vec![0; LONGEST_LINE]);
	while reader.outcome.is_ok() && reader.left_over.is_none() {
		match read_chunk(&mut source, &mut buffer) {
			Ok([]) => break,
			Ok(chunk) => reader.feed(chunk),
			Err(error) => reader.outcome = Err(error.to_string()),
		}
	}
	reader.end();
	reader.into_reading()
}

impl<'a> Reader<'a> {
	pub fn new(sides: &'a [usize]) -> Self {
		Reader {
			sides,
			side: (sides.len() == 1).then(|| sides[0]),
			lines: Lines::default(),
			total: None,
			grids: Vec::new(),
			open: Written { signs: Vec::new(), line: 0, shape: Shape::Spaced },
			rows: 0,
			rows_with_clues: 0,
			has_only_cells_of_nine: true,
			left_over: None,
			outcome: Ok(()),
		}
	}

	pub fn has_text_left_over(&self) -> bool {
		self.left_over.is_some()
	}

	/// Whether the 9x9 reader could take the first word for T.
	pub fn may_start_with_a_total(&self) -> bool {
		let first_sign = self.grids.first().unwrap_or(&self.open).signs.first();
		self.total.is_some() || matches!(first_sign, Some(Sign::Number(1..)))
	}

	pub fn feed(&mut self, chunk: &[u8]) {
		let mut lines = std::mem::take(&mut self.lines);
		let bytes = lines.decode(chunk);
		let mut rest = &bytes[..];
		while !rest.is_empty() && self.outcome.is_ok() {
			lines.take(&mut rest, |text| self.take(text));
		}
		self.lines = lines;
	}

	/// For the end of the input.
	pub fn end(&mut self) {
		self.feed(&[]);
		let mut lines = std::mem::take(&mut self.lines);
		if self.outcome.is_ok() {
			lines.take_the_rest(|text| self.take(text));
		}
		let awaits_a_grid = self.sides.len() > 1 && self.side.is_some();
		let is_short = self.grids.len() < self.total.unwrap_or(1) || !self.open.signs.is_empty();
		if self.outcome.is_ok() && (is_short || awaits_a_grid) {
			let (line, grid) = (lines.count().max(1), self.grids.len() + 1);
			self.outcome = Err(format!("line {line}: the input ends before grid {grid} does"));
		}
	}

	fn take(&mut self, line: Text) {
		let reading = if line.text.len() < LONGEST_LINE {
			self.read_line(line)
		} else {
			Err("a very long line; expected one grid a line at most".into())
		};
		self.outcome = reading.map_err(|cause| format!("line {}: {cause}", line.number));
	}

	fn read_line(&mut self, line: Text) -> Outcome {
		let text = line.text.split('#').next().unwrap_or_default();
		let mut words = words_of(text, self.side.unwrap_or(0));
		if words.is_empty() || is_a_rule(text) {
			return Ok(());
		}
		if self.total == Some(self.grids.len()) {
			self.left_over.get_or_insert(line.number);
			return Ok(());
		}
		let side = match self.side {
			Some(side) => side,
			None => return self.read_the_side(&words),
		};
		if self.rows == 0 && self.total.is_none() && self.sides.len() == 1 {
			self.total = total_of(&words, side);
			words.drain(..usize::from(self.total.is_some()));
		}
		if words.is_empty() {
			return Ok(());
		}
		self.read_rows(&words, side, line.number)
	}

	fn read_the_side(&mut self, words: &[&str]) -> Outcome {
		let is_it = |side: &usize| words == [side_of(*side).to_string()];
		self.side = self.sides.iter().copied().find(is_it);
		self.side.map(drop).ok_or(format!("found {:.20?}; expected the side of a box", words[0]))
	}

	fn read_rows(&mut self, words: &[&str], side: usize, line: u64) -> Outcome {
		let is_packed = side > 1 && is_packed(words, side);
		let start = self.open.signs.len();
		for word in words {
			let sign_of = |text: &[u8]| Sign::of(text, side).ok_or_else(|| not_a_cell(word, side));
			if is_packed {
				for byte in word.bytes() {
					self.open.signs.push(sign_of(&[byte])?);
				}
			} else {
				self.open.signs.push(sign_of(word.as_bytes())?);
			}
		}
		let (width, cells) = (self.open.signs.len() - start, self.open.signs.len());
		let has_a_word_a_row = is_packed && words.iter().all(|word| word.len() == side);
		let is_whole_rows = width == side || width == side * side || has_a_word_a_row;
		if !is_whole_rows || cells > side * side {
			return Err(format!("a row of {width} cells; expected {side}"));
		}
		if start == 0 {
			self.open.line = line;
			self.open.shape = match is_packed {
				true if words[0].len() > side => Shape::OneLine,
				true => Shape::Packed,
				false => Shape::Spaced,
			};
		}
		self.rows += width / side;
		// To the 9x9 reader, a line with no clue may be a rule, and a first word may be T.
		let has_a_clue = |row: &&[Sign]| row.iter().any(|&sign| sign != Sign::Blank);
		let rows_with_clues = self.open.signs[start..].chunks(side).filter(has_a_clue).count();
		let is_of_nine = |word: &&str| word.len() <= 1 && word.bytes().all(is_cell);
		let may_be_a_total = self.rows == 1 && words.len() == 1 && words[0].parse::<u32>().is_ok();
		self.rows_with_clues += rows_with_clues;
		self.has_only_cells_of_nine &=
			rows_with_clues == 0 || may_be_a_total || words.iter().all(is_of_nine);
		if cells == side * side {
			let signs = std::mem::replace(&mut self.open.signs, Vec::with_capacity(cells));
			self.grids.push(Written { signs, ..self.open });
			self.side = self.side.filter(|_| self.sides.len() == 1);
		}
		Ok(())
	}

	/// Gives each grid its alphabet. Where its own signs leave a doubt, the other grids decide.
	pub fn into_reading(self) -> Reading {
		let left_over = self.left_over.map(|line| format!("line {line}: text after the last grid"));
		let mut reading =
			Reading { cases: Vec::new(), doubt: None, left_over, outcome: self.outcome };
		let fitting: Vec<Vec<Alphabet>> = self.grids.iter().map(Written::alphabets).collect();
		let known = fitting.iter().find(|alphabets| alphabets.len() == 1).map(|sure| sure[0]);
		for ((number, grid), alphabets) in (1..).zip(&self.grids).zip(&fitting) {
			let alphabet = match (known.filter(|known| alphabets.contains(known)), &alphabets[..]) {
				(Some(alphabet), _) | (None, &[alphabet]) => alphabet,
				(None, &[first, second, ..]) => {
					let (line, one, other) = (grid.line, first.name(), second.name());
					let doubt =
						format!("the alphabet may be {one}, or {other}; the first was taken");
					reading.doubt.get_or_insert(format!("line {line}: {doubt}"));
					first
				}
				(None, &[]) => {
					reading.outcome = Err(format!("line {}: {NO_ALPHABET}", grid.line));
					break;
				}
			};
			reading.cases.push(Case {
				grid: grid.signs.iter().filter_map(|&sign| alphabet.digit_of(sign)).collect(),
				number,
				line: grid.line,
				shape: grid.shape,
				alphabet,
				title: String::new(),
				after_total: self.total.is_some(),
			});
		}
		reading
	}
}

const NO_ALPHABET: &str = "the grid's signs fit no alphabet; expected 1 to 16, A to P, \
	1 to 9 with A to G, or 0 to F, and one kind of blank";

impl Written {
	fn alphabets(&self) -> Vec<Alphabet> {
		if self.signs.len() < 256 {
			return vec![Alphabet::Numbers];
		}
		let mut alphabets = alphabets_of(&self.signs);
		alphabets.retain(|&alphabet| alphabet != Alphabet::Numbers || self.shape == Shape::Spaced);
		alphabets
	}
}

/// A line with a field for each cell, as a spreadsheet has, may leave fields empty.
pub fn words_of(text: &str, side: usize) -> Vec<&str> {
	let is_a_separator = |sign: char| {
		sign.is_ascii_whitespace()
			|| matches!(sign, ',' | ';' | '|' | '"' | '\'' | '[' | ']' | '{' | '}' | '\x1a')
	};
	let words: Vec<&str> = text.split(is_a_separator).filter(|word| !word.is_empty()).collect();
	let is_short = words.len() < side && words.iter().all(|word| word.len() <= 2);
	match [',', ';', '\t'].iter().find(|&&sign| is_short && text.matches(sign).count() + 1 == side)
	{
		Some(&sign) if side > 1 => {
			text.split(sign).map(|field| field.trim_matches(is_a_separator)).collect()
		}
		_ => words,
	}
}

/// A line of dashes alone is a row of blanks, so a rule needs another sign.
fn is_a_rule(text: &str) -> bool {
	let is_drawn = text.contains(['+', '=']) || (text.contains("---") && text.contains('|'));
	is_drawn && text.chars().all(|sign| "+-=|: ".contains(sign))
}

/// Whether each word is the cells of one box in a row, of a row, or of a grid.
fn is_packed(words: &[&str], side: usize) -> bool {
	let has_several_signs = |word: &&str| word.len() > 2 || (side < 16 && word.len() == 2);
	words.iter().all(has_several_signs)
}

/// T stands alone, or before packed cells. A number as long as a packed row is that row.
fn total_of(words: &[&str], side: usize) -> Option<usize> {
	let is_in_its_place = match words.get(1) {
		None => words[0].len() < side.min(9),
		Some(next) => words[0].len() < side && next.len() >= side,
	};
	words[0].parse().ok().filter(|_| is_in_its_place)
}

fn not_a_cell(word: &str, side: usize) -> String {
	let signs =
		if side == 16 { "1 to 16, A to P or 0 to F".into() } else { format!("1 to {side}") };
	format!("found {:?}; expected {signs}, or a dot for a blank", format!("{word:.20}"))
}
}
pub mod signs {
//! The alphabets of a grid's digits, and which one an input uses.

/// A cell as it is written. Only the alphabet tells its digit.
#[derive(Clone, Copy, PartialEq)]
pub enum Sign {
	/// An empty field, or a sign such as `.` that is always a blank.
	Blank,
	/// The number 0 is a blank too, unless the alphabet is `Hexadecimal`.
	Number(u8),
	Letter(u8),
}

impl Sign {
	/// The sign, if some alphabet of a grid with this side has it.
	#[inline]
	pub fn of(word: &[u8], side: usize) -> Option<Sign> {
		let sign = match *word {
			[] | [b'.' | b'-' | b'*' | b'_' | b'?'] => Sign::Blank,
			[digit @ b'0'..=b'9'] => Sign::Number(digit - b'0'),
			[tens @ (b'0' | b'1'), units @ b'0'..=b'9'] if side == 16 => {
				Sign::Number(10 * (tens - b'0') + (units - b'0'))
			}
			[letter @ (b'A'..=b'P' | b'a'..=b'p')] if side == 16 => Sign::Letter(letter),
			_ => return None,
		};
		(!matches!(sign, Sign::Number(number) if usize::from(number) > side)).then_some(sign)
	}
}

/// Its letters start with this one, which is `A` or `a`.
type FirstLetter = u8;

#[derive(Clone, Copy, PartialEq)]
pub enum Alphabet {
	Letters(FirstLetter),
	Numbers,
	DigitsAndLetters(FirstLetter),
	Hexadecimal(FirstLetter),
}

impl Alphabet {
	pub fn of_the_judges(side: usize) -> Alphabet {
		if side == 16 {
			Alphabet::Letters(b'A')
		} else {
			Alphabet::Numbers
		}
	}

	/// The alphabets of 16x16 grids, the most usual first. Their letters are like this one.
	pub fn all(is_lower_case: bool) -> [Alphabet; 4] {
		let first = if is_lower_case { b'a' } else { b'A' };
		[
			Alphabet::Letters(first),
			Alphabet::Numbers,
			Alphabet::DigitsAndLetters(first),
			Alphabet::Hexadecimal(first),
		]
	}

	pub fn name(self) -> &'static str {
		match self {
			Alphabet::Letters(_) => "A to P",
			Alphabet::Numbers => "1 to 16",
			Alphabet::DigitsAndLetters(_) => "1 to 9 with A to G",
			Alphabet::Hexadecimal(_) => "0 to F",
		}
	}

	/// The digit of a sign, from 1 up, or 0 for a blank. It is `None` if the alphabet lacks the
	/// sign.
	#[inline]
	pub fn digit_of(self, sign: Sign) -> Option<u8> {
		let place = |letter: u8| letter.to_ascii_uppercase() - b'A';
		let digit = match (self, sign) {
			(Alphabet::Hexadecimal(_), Sign::Number(number @ 0..=9)) => number + 1,
			(_, Sign::Blank | Sign::Number(0)) => 0,
			(Alphabet::Numbers, Sign::Number(number)) => number,
			(Alphabet::DigitsAndLetters(_), Sign::Number(number @ 1..=9)) => number,
			(Alphabet::Letters(_), Sign::Letter(letter)) => place(letter) + 1,
			(Alphabet::DigitsAndLetters(_), Sign::Letter(letter)) => place(letter) + 10,
			(Alphabet::Hexadecimal(_), Sign::Letter(letter)) => place(letter) + 11,
			_ => return None,
		};
		(digit <= 16).then_some(digit)
	}

	/// Adds the sign of a digit from 1 up to the text.
	#[inline]
	pub fn write(self, text: &mut String, digit: u8) {
		let sign = match self {
			Alphabet::Letters(first) => first + digit - 1,
			Alphabet::DigitsAndLetters(first) if digit > 9 => first + digit - 10,
			Alphabet::Hexadecimal(first) if digit > 10 => first + digit - 11,
			Alphabet::Hexadecimal(_) => b'0' + digit - 1,
			Alphabet::Numbers if digit > 9 => {
				text.push('1');
				b'0' + digit - 10
			}
			Alphabet::Numbers | Alphabet::DigitsAndLetters(_) => b'0' + digit,
		};
		text.push(sign.into());
	}
}

/// The alphabets that have all the signs of a 16x16 grid. A 0 is a digit where the grid has another
/// blank, or where it is a solved grid of 0 to F.
pub fn alphabets_of(signs: &[Sign]) -> Vec<Alphabet> {
	let zeros = signs.iter().filter(|&&sign| sign == Sign::Number(0)).count();
	let has_other_blanks = signs.contains(&Sign::Blank);
	let is_lower_case = signs.iter().any(|sign| matches!(sign, Sign::Letter(b'a'..)));
	let mut alphabets = Alphabet::all(is_lower_case).to_vec();
	alphabets.retain(|alphabet| signs.iter().all(|&sign| alphabet.digit_of(sign).is_some()));
	let may_be_hexadecimal = matches!(alphabets.last(), Some(Alphabet::Hexadecimal(_)));
	if zeros > 0 {
		let is_zero_a_digit = has_other_blanks || (zeros == 16 && may_be_hexadecimal);
		alphabets
			.retain(|alphabet| matches!(alphabet, Alphabet::Hexadecimal(_)) == is_zero_a_digit);
	}
	alphabets
}
}
pub mod solver {
//! Gives a grid of any size to its solver.

use crate::bands::{Count, Observer};
use crate::judge::board::Branch;
use crate::judge::grid::Grid;
use crate::judge::search::Goal;
use crate::judge::solve;
use crate::problems::rules::{clash, side_of, solutions};
use crate::sixteen::sweep::{sweep, State};
use crate::sixteen::{self, lanes::BackEnd, plain::Plain};
use std::convert::TryFrom;
use std::ops::ControlFlow;

/// The observer may read the clock, so it is told only after so many solutions.
const SOLUTIONS_A_REPORT: Count = 1000;

/// The first solution in cell order. At 16x16 it is any one, but always the same.
pub fn first(grid: &[u8]) -> Option<Vec<u8>> {
	let mut first = None;
	if let Ok(grid) = Grid::try_from(grid) {
		solve(Goal::First, std::iter::once(Branch::new(&grid)), |_, solution| {
			first = Some(solution.digits().to_vec());
			ControlFlow::Continue(())
		});
	} else if grid.len() == 256 {
		let solution = sixteen::solve(&branch_of(grid))?;
		first = Some(solution.iter().flatten().map(|set| set.trailing_zeros() as u8 + 1).collect());
	} else {
		textbook(&mut grid.to_vec(), &mut |solution| {
			first = Some(solution.to_vec());
			true
		});
	}
	first
}

/// The number of solutions, up to the limit. It visits each of them.
pub fn count(grid: &[u8], limit: Count, observer: Observer) -> Count {
	if let Ok(grid) = Grid::try_from(grid) {
		return solutions(&grid, u64::try_from(limit).unwrap_or(u64::MAX)).into();
	} else if grid.len() == 256 {
		return count_at_sixteen(branch_of(grid), limit, observer);
	}
	let mut count = 0;
	textbook(&mut grid.to_vec(), &mut |_| {
		count += 1;
		count == limit
	});
	count
}

fn branch_of(grid: &[u8]) -> sixteen::Branch {
	let set = |digit: u8| if digit == 0 { sixteen::ALL } else { 1 << (digit - 1) };
	std::array::from_fn(|row| std::array::from_fn(|column| set(grid[16 * row + column])))
}

/// The solver finds only one solution of a branch, but no branch stalls it. So this follows that
/// solution from guess to guess, and the other digits of each guess wait as a branch of their own.
fn count_at_sixteen(root: sixteen::Branch, limit: Count, observer: Observer) -> Count {
	let (mut waiting, mut count) = (vec![root], 0);
	while let Some(mut branch) = waiting.pop().filter(|_| count < limit) {
		if let Some(solution) = sixteen::solve(&branch) {
			count += 1;
			if count % SOLUTIONS_A_REPORT == 0 {
				observer(count);
			}
			while let Some((row, column)) = next_guess(&mut branch) {
				let mut others = branch;
				others[row][column] &= !solution[row][column];
				waiting.push(others);
				branch[row][column] = solution[row][column];
			}
		}
	}
	count
}

/// Deduces what it can, and returns the row and the column of an open cell with few digits.
fn next_guess(branch: &mut sixteen::Branch) -> Option<(usize, usize)> {
	#[cfg(target_arch = "x86_64")]
	let avx2 = sixteen::avx2::Avx2::detect();
	#[cfg(not(target_arch = "x86_64"))]
	let avx2: Option<Plain> = None;
	let state = match avx2 {
		Some(avx2) => avx2.with_instructions(
			#[inline(always)]
			|| sweep(avx2, branch, 0),
		),
		None => sweep(Plain, branch, 0),
	};
	if !matches!(state, State::Stuck) {
		return None;
	}
	let cells = (0..256).map(|cell| (cell / 16, cell % 16));
	let open = cells.filter(|&(row, column)| !branch[row][column].is_power_of_two());
	open.min_by_key(|&(row, column)| branch[row][column].count_ones())
}

/// The textbook's DFS, for small grids. It stops, and returns `true`, once `found` does.
fn textbook(grid: &mut [u8], found: &mut dyn FnMut(&[u8]) -> bool) -> bool {
	if clash(grid).is_some() {
		return false;
	}
	let cell = match grid.iter().position(|&digit| digit == 0) {
		Some(cell) => cell,
		None => return found(grid),
	};
	for digit in 1..=side_of(grid.len()) as u8 {
		grid[cell] = digit;
		if textbook(grid, found) {
			return true;
		}
	}
	grid[cell] = 0;
	false
}
}
pub mod writer {
//! Grids of any size, and their answers, as text.

use super::signs::Alphabet;
use super::Case;
use crate::judge::grid::{self, Answer, Shape};
use crate::judge::writer::Wording;
use crate::problems::rules::side_of;

pub fn grid_text(grid: &[u8], shape: Shape, alphabet: Alphabet, blank: char) -> String {
	let side = side_of(grid.len());
	// Numbers of two digits cannot be packed.
	let is_spaced = shape == Shape::Spaced || (alphabet == Alphabet::Numbers && side > 9);
	let mut text = String::with_capacity(3 * grid.len());
	for line in grid.chunks(if shape == Shape::OneLine { grid.len() } else { side }) {
		for (place, &digit) in line.iter().enumerate() {
			if is_spaced && place > 0 {
				text.push(' ');
			}
			match digit {
				0 => text.push(blank),
				_ => alphabet.write(&mut text, digit),
			}
		}
		text.push('\n');
	}
	text
}

pub fn solution_text(wording: &Wording, case: &Case, solution: &[u8]) -> String {
	grid_text(solution, wording.shape.unwrap_or(case.shape), case.alphabet, '0')
}

/// All that stands before the answer to a case. The rules for that are those of `src/judge.rs`.
pub fn before_the_answer(wording: &Wording, case: &Case) -> String {
	let Case { number, shape, after_total, .. } = *case;
	let stand_in =
		grid::Case { grid: [0; 81], number, shape, title: case.title.clone(), after_total };
	let mut text = Vec::new();
	Wording { none: "", after: "", ..*wording }.write(&mut text, &stand_in, &Answer::None);
	String::from_utf8_lossy(&text).into_owned()
}
}

use self::signs::Alphabet;
use crate::judge::grid::Shape;

/// A grid of the input, with what its answer needs to know.
pub struct Case {
	pub grid: Vec<u8>,
	/// It counts from 1.
	pub number: u64,
	/// The line where it starts.
	pub line: u64,
	pub shape: Shape,
	pub alphabet: Alphabet,
	pub title: String,
	pub after_total: bool,
}
}

mod command {
//! The `sudoku` command, and the habits that the practice tools share with it.

mod answers {
//! Turns cases into the text of their answers.

use super::console::{note_clash, with_progress};
use crate::bands::counting::count_each;
use crate::bands::Count;
use crate::input::grids::Batch;
use crate::input::Outcome;
use crate::judge::answer;
use crate::judge::grid::{Answer, Grid};
use crate::judge::writer::Wording;
use crate::problems::rules::describe_clash;
use crate::problems::score::best_score;
use crate::sizes::{self, solver, writer};

/// What is asked of each grid.
#[derive(Clone, Copy)]
pub enum Question {
	Solve(Wording),
	Count {
		limit: Count,
	},
	BestScore {
		limit: u64,
	},
	/// With no word for `no`, the answer names two clues that clash.
	Validity {
		yes: &'static str,
		no: Option<&'static str>,
	},
}

impl Question {
	pub fn needs_titles(&self) -> bool {
		matches!(self, Question::Solve(wording) if wording.heading.contains("{title}"))
	}

	/// Adds the answers to the text. A count may share each grid between so many threads.
	pub fn answer(&self, batch: &Batch, threads: usize, text: &mut Vec<u8>) -> Outcome {
		match *self {
			Question::Solve(wording) => write_solutions(batch, &wording, text),
			Question::Count { limit } => write_counts(batch, limit, threads, text),
			Question::BestScore { limit } => write_scores(batch, limit, text)?,
			Question::Validity { yes, no } => {
				for case in &batch.cases {
					text.extend(validity(&case.grid, yes, no).bytes());
				}
			}
		}
		Ok(())
	}

	/// The answer to a grid that the 9x9 reader has not read.
	pub fn answer_at_any_size(&self, case: &sizes::Case) -> Outcome<String> {
		match *self {
			Question::Solve(wording) => {
				let solution = solver::first(&case.grid);
				if solution.is_none() {
					note_clash(&case.grid, case.line);
				}
				let text_of = |solution: Vec<u8>| writer::solution_text(&wording, case, &solution);
				let answer = solution.map_or(wording.none.into(), text_of);
				Ok(writer::before_the_answer(&wording, case) + &answer + wording.after)
			}
			Question::Count { limit } => {
				let count =
					with_progress("found", |observer| solver::count(&case.grid, limit, observer));
				Ok(count_line(&case.grid, case.line, count, limit))
			}
			Question::BestScore { .. } => Err("only a 9x9 grid has a score".into()),
			Question::Validity { yes, no } => Ok(validity(&case.grid, yes, no)),
		}
	}
}

fn write_solutions(batch: &Batch, wording: &Wording, text: &mut Vec<u8>) {
	for ((case, line), answer) in batch.cases_and_lines().zip(&answer(&batch.cases, wording)) {
		wording.write(text, case, answer);
		if matches!(answer, Answer::None) {
			note_clash(&case.grid, line);
		}
	}
}

fn write_counts(batch: &Batch, limit: Count, threads: usize, text: &mut Vec<u8>) {
	let grids: Vec<&Grid> = batch.cases.iter().map(|case| &case.grid).collect();
	let counts = with_progress("found", |observer| count_each(&grids, limit, threads, observer));
	for ((case, line), count) in batch.cases_and_lines().zip(counts) {
		text.extend(count_line(&case.grid, line, count, limit).bytes());
	}
}

fn count_line(grid: &[u8], line: u64, count: Count, limit: Count) -> String {
	if count == 0 {
		note_clash(grid, line);
	}
	let or_more = if count == limit { "+" } else { "" };
	format!("{count}{or_more}\n")
}

fn write_scores(batch: &Batch, limit: u64, text: &mut Vec<u8>) -> Outcome {
	for (case, line) in batch.cases_and_lines() {
		let score = best_score(&case.grid, limit)
			.map_err(|cause| format!("grid at line {line}: {cause}; --limit N allows more"))?;
		text.extend(format!("{score}\n").bytes());
		if score < 0 {
			note_clash(&case.grid, line);
		}
	}
	Ok(())
}

fn validity(grid: &[u8], yes: &str, no: Option<&str>) -> String {
	let clash = describe_clash(grid);
	format!("{}\n", clash.as_deref().map_or(yes, |clash| no.unwrap_or(clash)))
}
}
pub mod arguments {
//! The command line of any of the four programs.

use super::{console, output};
use crate::problems::{self, Problem, PROBLEMS};
use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::process::exit;
use std::str::FromStr;

/// A bare `rustc` knows of no package, so a test keeps this the same as the package's version.
const VERSION: &str = "0.1.0";

const NAMES_A_LINE: usize = 7;

/// Flags are taken out one by one. The words that remain are the operands.
pub struct Arguments {
	program: &'static str,
	/// The exit status for a bad command line.
	bad_status: i32,
	words: Vec<OsString>,
	/// The words after `--`, which are never flags.
	literal_words: Vec<OsString>,
}

impl Arguments {
	/// Answers `--help` and `--version` at once, and then ends the program.
	pub fn new(program: &'static str, usage: &str, bad_status: i32) -> Arguments {
		let mut all = std::env::args_os().skip(1);
		let words = all.by_ref().take_while(|word| word != "--").collect();
		let mut arguments = Arguments { program, bad_status, words, literal_words: all.collect() };
		if arguments.flag("--help") || arguments.flag("-h") {
			print_and_exit(program, &help(usage));
		}
		if arguments.flag("--version") || arguments.flag("-V") {
			print_and_exit(program, &format!("{program} {VERSION}\n"));
		}
		arguments
	}

	/// Tells whether a flag without a value was given.
	pub fn flag(&mut self, name: &str) -> bool {
		let before = self.words.len();
		self.words.retain(|word| word != name);
		self.words.len() < before
	}

	/// The value of `--name value` or `--name=value`. `expected` describes it for an error.
	pub fn value<T: FromStr>(&mut self, name: &str, expected: &str) -> Option<T> {
		self.value_by(name, expected, |text| if text.is_empty() { None } else { text.parse().ok() })
	}

	/// The same as `value`, with a function that reads the text or returns `None`.
	pub fn value_by<T>(
		&mut self,
		name: &str,
		expected: &str,
		read: impl Fn(&str) -> Option<T>,
	) -> Option<T> {
		let text = self.take_last_value(name)?;
		match text.to_str().and_then(read) {
			Some(value) => Some(value),
			None => self.refuse(&format!("{name} needs {expected}, not {text:?}")),
		}
	}

	/// Takes out every use of a flag. One that ends the command line has an empty value.
	fn take_last_value(&mut self, name: &str) -> Option<OsString> {
		let mut last = None;
		let mut words = std::mem::take(&mut self.words).into_iter();
		while let Some(word) = words.next() {
			if word == name {
				last = Some(words.next().unwrap_or_default());
			} else if let Some(value) = joined_value(&word, name) {
				last = Some(value.into());
			} else {
				self.words.push(word);
			}
		}
		last
	}

	/// The problem that `--judge NAME` chooses.
	pub fn problem(&mut self) -> Option<&'static Problem> {
		let name: String = self.value("--judge", "a problem's name")?;
		match problems::named(&name) {
			Some(problem) => Some(problem),
			None => {
				let nearest = problems::nearest(&name).name;
				self.refuse(&format!("unknown judge {name:?}; the nearest name is {nearest}"))
			}
		}
	}

	/// Call this last: a flag that is still there is unknown.
	pub fn operands(&self) -> Vec<PathBuf> {
		for word in &self.words {
			let word = word.to_string_lossy();
			if word.starts_with('-') && word != "-" {
				self.refuse(&format!("unknown flag {word}"));
			}
		}
		self.words.iter().chain(&self.literal_words).map(PathBuf::from).collect()
	}

	pub fn refuse(&self, mistake: &str) -> ! {
		console::say(self.program, &format!("{mistake} (see --help)"));
		exit(self.bad_status)
	}
}

/// The value, if the word is `name=value`.
fn joined_value<'a>(word: &'a OsStr, name: &str) -> Option<&'a str> {
	word.to_str()?.strip_prefix(name)?.strip_prefix('=')
}

/// A program's usage, and then the names of the problems.
fn help(usage: &str) -> String {
	let mut text = format!("{usage}NAME is one of:\n");
	for problems in PROBLEMS.chunks(NAMES_A_LINE) {
		let names: Vec<&str> = problems.iter().map(|problem| problem.name).collect();
		text += &format!("  {}\n", names.join(" "));
	}
	text
}

fn print_and_exit(program: &str, text: &str) -> ! {
	if let Err(error) = output::print(text.as_bytes()) {
		console::say(program, &error);
		exit(1);
	}
	exit(0)
}
}
mod backup {
//! Keeps an output file that holds puzzles. `sudoku a.in b.in` is easily typed for two inputs.

use super::console;
use crate::input::batches::Batches;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// The bytes of a file that are searched for a puzzle. An older result may be far longer.
const MOST_SEARCHED: u64 = 1 << 20;

/// A file that cannot be read may hold a damaged puzzle, if it has more blanks than this.
const FEW_BLANKS: usize = 20;

/// Copies the file at `path` to `path~`, if it holds puzzles and is not the input itself.
pub fn keep_puzzles(path: &Path, input: &Path) -> io::Result<()> {
	let is_the_input = fs::canonicalize(path).ok() == fs::canonicalize(input).ok();
	if is_the_input || !holds_puzzles(path) {
		return Ok(());
	}
	let backup = free_backup_path(path)?;
	if fs::hard_link(path, &backup).is_err() {
		fs::copy(path, &backup)?;
	}
	let (path, backup) = (path.display(), backup.display());
	console::say("sudoku", &format!("{path} held unsolved puzzles; it is kept as {backup}"));
	Ok(())
}

/// The path with a `~` added. An older backup of that name moves on to `~~`.
fn free_backup_path(path: &Path) -> io::Result<PathBuf> {
	let mut backup = path.as_os_str().to_owned();
	backup.push("~");
	if fs::symlink_metadata(&backup).is_ok() {
		fs::rename(&backup, free_backup_path(backup.as_ref())?)?;
	}
	Ok(backup.into())
}

fn holds_puzzles(path: &Path) -> bool {
	let mut start = Vec::new();
	if let Ok(file) = File::open(path) {
		let _ = file.take(MOST_SEARCHED).read_to_end(&mut start);
	}
	let blanks = start.iter().filter(|byte| b"0.?".contains(byte)).count();
	Batches::new(&start[..]).any(|batch| match batch {
		Ok(batch) => batch.cases.iter().any(|case| case.grid.contains(&0)),
		Err(_) => blanks > FEW_BLANKS,
	})
}
}
pub mod console {
//! What goes to standard error. Nothing here fails, as there would be nowhere to say so.

use crate::bands::Observer;
use crate::problems::rules::describe_clash;
use std::io::{stderr, Write};
use std::sync::Mutex;
use std::time::{Duration, Instant};

/// It goes back to the start of a terminal's line, and erases the line.
const ERASE_LINE: &str = "\r\x1b[K";

/// The three standard streams, with their numbers.
#[derive(Clone, Copy)]
pub enum Stream {
	Input = 0,
	Output = 1,
	Error = 2,
}

/// Writes one line. A control character from the input could disturb a terminal, so none is shown.
pub fn say(speaker: &str, message: &str) {
	let _ = writeln!(stderr(), "{speaker}: {}", message.replace(char::is_control, "?"));
}

/// Tells a person at a terminal why a grid has no solution, if two of its clues clash.
pub fn note_clash(grid: &[u8], line: u64) {
	if let Some(clash) = describe_clash(grid) {
		if is_terminal(Stream::Error) {
			say("sudoku", &format!("grid at line {line}: {clash}"));
		}
	}
}

/// Rust 1.63 has no `IsTerminal`, so this asks Linux. On other systems the answer is no.
pub fn is_terminal(stream: Stream) -> bool {
	let device = std::fs::read_link(format!("/proc/self/fd/{}", stream as u8)).unwrap_or_default();
	device.starts_with("/dev/pts") || device.to_string_lossy().starts_with("/dev/tty")
}

/// One line on a terminal. It appears after a second, and is erased when it is dropped.
pub struct Progress {
	next_update: Instant,
	is_shown: bool,
}

impl Progress {
	pub fn start() -> Progress {
		Progress { next_update: Instant::now() + Duration::from_secs(1), is_shown: false }
	}

	pub fn show(&mut self, line: std::fmt::Arguments) {
		if Instant::now() < self.next_update {
			return;
		}
		self.next_update = Instant::now() + Duration::from_millis(100);
		if is_terminal(Stream::Error) {
			self.is_shown = write!(stderr(), "{ERASE_LINE}{line}").is_ok();
		}
	}
}

impl Drop for Progress {
	fn drop(&mut self) {
		if self.is_shown {
			let _ = write!(stderr(), "{ERASE_LINE}");
		}
	}
}

/// Does some work, and shows how many solutions it has found, or done.
pub fn with_progress<T>(verb: &str, work: impl FnOnce(Observer) -> T) -> T {
	let progress = Mutex::new(Progress::start());
	work(&|solutions| {
		if let Ok(mut progress) = progress.lock() {
			progress.show(format_args!("{solutions} solutions {verb}"));
		}
	})
}
}
mod jobs {
//! Answers the batches of an input in their order, on one thread or on several.
//!
//! ```text
//!                    +--> worker --+
//!  this thread reads +--> worker --+--> the printer, which takes the answers in order
//!                    +--> worker --+
//! ```

use super::answers::Question;
use super::output::print;
use crate::input::grids::Batch;
use crate::input::Outcome;
use std::sync::mpsc::{sync_channel, Receiver, SyncSender};
use std::sync::Mutex;
use std::thread::{self, Builder};

/// More threads would only cost memory.
const MOST_THREADS: usize = 256;

/// A thread that counts by bands holds up to 2 MB.
const MOST_COUNTING_THREADS: usize = 32;

/// Some cases for a worker.
struct Share {
	batch: Batch,
	/// The threads between which each of its grids may be shared.
	threads: usize,
	to_printer: SyncSender<Reply>,
}

/// The answers to a share, and the error that has cut them short, if there is one.
type Reply = (Vec<u8>, Outcome);

/// `jobs` is the number of threads that the user has asked for, or 0 for one on each core.
pub fn answer_all(
	batches: impl Iterator<Item = Outcome<Batch>>,
	question: Question,
	jobs: usize,
) -> Outcome {
	let cores = || thread::available_parallelism().map_or(1, usize::from);
	let is_a_count = matches!(question, Question::Count { .. });
	let most = if is_a_count { MOST_COUNTING_THREADS } else { MOST_THREADS };
	let jobs = most.min(if jobs == 0 { cores() } else { jobs });
	if jobs > 1 {
		return answer_in_threads(batches, question, jobs);
	}
	let mut text = Vec::new();
	for batch in batches {
		text.clear();
		let answering = question.answer(&batch?, 1, &mut text);
		print(&text)?;
		answering?;
	}
	Ok(())
}

/// Both queues are bounded. So the reader waits for the printer, and memory stays small.
fn answer_in_threads(
	batches: impl Iterator<Item = Outcome<Batch>>,
	question: Question,
	jobs: usize,
) -> Outcome {
	let (to_workers, shares) = sync_channel(2 * jobs);
	let (to_printer, replies) = sync_channel(8 * jobs);
	let shares = &Mutex::new(shares);
	thread::scope(move |scope| {
		let refused = |error: std::io::Error| format!("starting a thread: {error}");
		for _ in 0..jobs {
			Builder::new().spawn_scoped(scope, move || work(shares, question)).map_err(refused)?;
		}
		let printer =
			Builder::new().spawn_scoped(scope, move || print_in_order(replies)).map_err(refused)?;
		let reading = share_out(batches, jobs, to_workers, to_printer);
		let printing =
			printer.join().unwrap_or_else(|_| Err("the printing thread has failed".into()));
		printing.and(reading)
	})
}

/// Each batch is cut into shares, because a single batch may be the whole input.
fn share_out(
	batches: impl Iterator<Item = Outcome<Batch>>,
	jobs: usize,
	to_workers: SyncSender<Share>,
	to_printer: SyncSender<Receiver<Reply>>,
) -> Outcome {
	for batch in batches {
		let mut batch = batch?;
		let grids = batch.cases.len();
		// Too few grids to give each worker one stay together, and are shared one after another.
		let (share_size, threads) =
			if grids < jobs { (grids, jobs) } else { (grids / (2 * jobs) + 1, 1) };
		while !batch.cases.is_empty() {
			let (sender, reply) = sync_channel(1);
			let share = Share { batch: batch.take_first(share_size), threads, to_printer: sender };
			if to_printer.send(reply).is_err() || to_workers.send(share).is_err() {
				// The printer has stopped, and it tells why.
				return Ok(());
			}
		}
	}
	Ok(())
}

fn work(shares: &Mutex<Receiver<Share>>, question: Question) {
	while let Some(share) = next_share(shares) {
		let mut text = Vec::new();
		let answering = question.answer(&share.batch, share.threads, &mut text);
		let _ = share.to_printer.send((text, answering));
	}
}

/// It is a function of its own so that the lock is free again before the work starts.
fn next_share(shares: &Mutex<Receiver<Share>>) -> Option<Share> {
	shares.lock().ok()?.recv().ok()
}

fn print_in_order(replies: Receiver<Receiver<Reply>>) -> Outcome {
	for reply in replies {
		let (text, answering) = reply.recv().map_err(|_| "a working thread has failed")?;
		print(&text)?;
		answering?;
	}
	Ok(())
}
}
mod options {
//! What the `sudoku` command is asked to do.

use super::answers::Question;
use super::arguments::Arguments;
use crate::bands::Count;
use crate::judge::grid::Shape;
use crate::judge::writer::Wording;
use crate::problems::score::USUAL_LIMIT;
use crate::problems::{self, Accepts, Call, Problem};
use std::path::PathBuf;

const USAGE: &str = "\
sudoku [--judge NAME] [FILE]       the first solution of each grid
sudoku --count [--limit N] [FILE]  each grid's number of solutions, or N+
sudoku --valid [FILE]              for each grid, \"valid\" or two clues that clash
sudoku [--limit N] INPUT OUTPUT    all solutions of one 9x9 grid, N at most
sudoku --help | --version

--output spaced|packed|line  the layout of solutions; as the grid's unless given
--size 4|9|16                the side of the grids; told from the first unless given
--jobs N                     threads, or 0 for all cores; 1 unless given

A path of - is standard input or output. The limit is 10000000 unless given;
--limit none lifts it.
";

pub enum Mode {
	/// `sides` are those that the grids may have, if the user has told them.
	Answer {
		input: PathBuf,
		question: Question,
		jobs: usize,
		sides: Option<&'static [usize]>,
	},
	List {
		input: PathBuf,
		output: PathBuf,
		limit: Count,
		shape: Option<Shape>,
	},
}

/// The command line as it was given.
struct Flags {
	problem: Option<&'static Problem>,
	limit: Option<Count>,
	jobs: Option<usize>,
	sides: Option<&'static [usize]>,
	shape: Option<Shape>,
	is_count: bool,
	is_validity: bool,
	paths: Vec<PathBuf>,
}

pub fn parse() -> Mode {
	let mut arguments = Arguments::new("sudoku", USAGE, 2);
	let flags = Flags {
		problem: arguments.problem(),
		limit: arguments.value_by("--limit", "a whole number from 1 up, or none", limit_named),
		jobs: arguments.value("--jobs", "a whole number"),
		sides: arguments.value_by("--size", "4, 9 or 16", sides_named),
		shape: arguments.value_by("--output", "spaced, packed or line", shape_named),
		is_count: arguments.flag("--count"),
		is_validity: arguments.flag("--valid"),
		paths: arguments.operands(),
	};
	match flags.mode() {
		Some(mode) => mode,
		None => arguments.refuse("these flags and paths do not go together"),
	}
}

impl Flags {
	/// Returns `None` if the flags do not go together.
	fn mode(&self) -> Option<Mode> {
		let is_listing = match self.problem {
			Some(problem) => problem.call == Call::Files,
			None => self.paths.len() == 2,
		};
		let sides = self.problem.map(|problem| problem.sides).or(self.sides);
		let is_not_the_problems_size = self.sides.is_some() && sides != self.sides;
		let lists_another_size = is_listing && !matches!(sides, None | Some([9]));
		if is_not_the_problems_size || lists_another_size {
			None
		} else if is_listing && !self.is_count && !self.is_validity && self.paths.len() <= 2 {
			Some(Mode::List {
				input: self.path(0),
				output: self.path(1),
				limit: self.limit.unwrap_or(USUAL_LIMIT.into()),
				shape: self.shape,
			})
		} else if !is_listing && self.paths.len() <= 1 {
			let jobs = self.jobs.unwrap_or(1);
			Some(Mode::Answer { input: self.path(0), question: self.question()?, jobs, sides })
		} else {
			None
		}
	}

	fn question(&self) -> Option<Question> {
		let limit = self.limit.unwrap_or(USUAL_LIMIT.into());
		let has_no_wording = self.problem.is_none() && self.shape.is_none();
		if self.is_validity {
			let is_alone = has_no_wording && !self.is_count && self.limit.is_none();
			return is_alone.then_some(Question::Validity { yes: "valid", no: None });
		}
		if self.is_count {
			return has_no_wording.then_some(Question::Count { limit });
		}
		// A copy of `src/main.rs` may have been given another default in `JUDGE`.
		let default = problems::named(crate::judge::JUDGE).unwrap_or(&problems::PLAIN);
		let problem = self.problem.unwrap_or(default);
		if problem.accepts == Accepts::BestScore {
			let limit = limit.min(u64::MAX.into()) as u64;
			return self.shape.is_none().then_some(Question::BestScore { limit });
		}
		if let Accepts::Validity { yes, no } = problem.accepts {
			let is_alone = self.shape.is_none() && self.limit.is_none();
			return is_alone.then_some(Question::Validity { yes, no: Some(no) });
		}
		let wording = Wording { shape: self.shape.or(problem.wording.shape), ..*problem.wording };
		self.limit.is_none().then_some(Question::Solve(wording))
	}

	fn path(&self, index: usize) -> PathBuf {
		self.paths.get(index).cloned().unwrap_or_else(|| "-".into())
	}
}

/// No grid reaches the limit `none`.
fn limit_named(name: &str) -> Option<Count> {
	if name == "none" {
		return Some(Count::MAX);
	}
	name.parse().ok().filter(|&limit| limit > 0)
}

fn sides_named(name: &str) -> Option<&'static [usize]> {
	match name {
		"4" => Some(&[4]),
		"9" => Some(&[9]),
		"16" => Some(&[16]),
		_ => None,
	}
}

fn shape_named(name: &str) -> Option<Shape> {
	match name {
		"spaced" => Some(Shape::Spaced),
		"packed" => Some(Shape::Packed),
		"line" => Some(Shape::OneLine),
		_ => None,
	}
}
}
pub mod output {
//! Where the text goes, with nothing lost on the way.

use super::backup;
use crate::input::Outcome;
use std::collections::hash_map::RandomState;
use std::fs::{self, File};
use std::hash::{BuildHasher, Hasher};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

/// As many symbolic links as Linux follows.
const MOST_LINKS: usize = 40;

/// How systems say that a file system cannot sync. Older Rust has no `ErrorKind` for them.
#[cfg(windows)]
const CANNOT_SYNC: &[i32] = &[1, 50]; // ERROR_INVALID_FUNCTION, ERROR_NOT_SUPPORTED
#[cfg(target_os = "linux")]
const CANNOT_SYNC: &[i32] = &[95]; // EOPNOTSUPP
#[cfg(not(any(windows, target_os = "linux")))]
const CANNOT_SYNC: &[i32] = &[25, 45]; // ENOTTY, ENOTSUP

pub fn print(text: &[u8]) -> Outcome {
	print_with(|out| out.write_all(text))
}

/// Lets `content` write to standard output.
pub fn print_with(content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Outcome {
	explain(content(&mut io::stdout()), Path::new("-"))
}

/// Lets `content` write the file at `path`. `input` is the file that the grid came from.
pub fn save(
	path: &Path,
	input: &Path,
	content: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Outcome {
	let outcome = if matches!(path.to_str(), Some("-" | "/dev/stdout")) {
		content(&mut io::stdout())
	} else {
		match file_behind(path) {
			Some(file) => replace(&file, input, content),
			None => open_to_append(path).and_then(|mut device| content(&mut device)),
		}
	};
	explain(outcome, path)
}

/// A closed pipe ends the program quietly: its reader, such as `head`, has had enough.
fn explain(outcome: io::Result<()>, path: &Path) -> Outcome {
	match outcome {
		Ok(()) => Ok(()),
		Err(error) if error.kind() == ErrorKind::BrokenPipe => std::process::exit(0),
		Err(error) => Err(format!("writing to {}: {error}", path.display())),
	}
}

/// Follows symbolic links to an ordinary file, old or new. A device or a pipe gives `None`.
fn file_behind(path: &Path) -> Option<PathBuf> {
	let mut path = path.to_path_buf();
	for _ in 0..MOST_LINKS {
		let is_descriptor = path.starts_with("/proc") || path.starts_with("/dev/fd");
		if is_descriptor || (path.exists() && !path.is_file()) {
			return None;
		}
		match fs::read_link(&path) {
			Ok(target) => path.set_file_name(target),
			Err(_) => return Some(path),
		}
	}
	None
}

/// Writes a draft and then renames it. So the file is either as it was, or whole.
fn replace(
	path: &Path,
	input: &Path,
	content: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
	let random_number = RandomState::new().build_hasher().finish();
	let draft = path.with_file_name(format!(".sudoku-{random_number}.partial"));
	let outcome = write_draft(&draft, path, content)
		.and_then(|()| backup::keep_puzzles(path, input))
		.and_then(|()| fs::rename(&draft, path));
	if outcome.is_err() {
		let _ = fs::remove_file(&draft);
	}
	outcome
}

fn write_draft(
	draft: &Path,
	old: &Path,
	content: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
	let mut file = File::options().write(true).create_new(true).open(draft)?;
	if old.exists() {
		// Opening the old file also shows that the user may write to it.
		file.set_permissions(open_to_append(old)?.metadata()?.permissions())?;
	}
	content(&mut file)?;
	match file.sync_all() {
		// Some shared folders cannot sync. The result is no worse for that.
		Err(error) if cannot_sync(&error) => Ok(()),
		outcome => outcome,
	}
}

fn cannot_sync(error: &io::Error) -> bool {
	matches!(error.kind(), ErrorKind::InvalidInput | ErrorKind::Unsupported)
		|| CANNOT_SYNC.contains(&error.raw_os_error().unwrap_or(0))
}

fn open_to_append(path: &Path) -> io::Result<File> {
	File::options().append(true).open(path)
}
}

use self::answers::Question;
use self::console::with_progress;
use self::options::Mode;
use crate::bands::counting::count_each;
use crate::bands::listing::{Listing, LARGEST_PART};
use crate::bands::Count;
use crate::input::batches::Batches;
use crate::input::Outcome;
use crate::judge::grid::{Grid, Shape};
use crate::problems::layout::result_shape;
use crate::sizes::detection::{detect, hint_of_another_size, Detected};
use crate::sizes::reader::{self, Reading};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

pub fn main() {
	let outcome = match options::parse() {
		Mode::Answer { input, question, jobs, sides } => answer(&input, question, jobs, sides),
		Mode::List { input, output, limit, shape } => list(&input, &output, limit, shape),
	};
	if let Err(error) = outcome {
		console::say("sudoku", &error);
		std::process::exit(1);
	}
}

/// Prints an answer to each grid of the input.
fn answer(input: &Path, question: Question, jobs: usize, sides: Option<&[usize]>) -> Outcome {
	let mut source = open(input)?;
	let detected = match sides {
		None => detect(&mut source).map_err(|cause| about(input, cause))?,
		Some([9]) => Detected::Nine(Vec::new()),
		Some(sides) => Detected::Other(reader::read(&mut source, sides)),
	};
	match detected {
		Detected::Nine(start) => {
			answer_nine(input, (&start[..]).chain(source), &start, question, jobs)
		}
		Detected::Other(reading) => answer_another_size(input, reading, question),
	}
}

/// `start` is the first bytes of the source.
fn answer_nine(
	input: &Path,
	source: impl Read,
	start: &[u8],
	question: Question,
	jobs: usize,
) -> Outcome {
	let mut batches = batches_of(input, source);
	if !question.needs_titles() {
		batches.drop_titles();
	}
	let explain =
		|cause: String| about(input, cause + &hint_of_another_size(start).unwrap_or_default());
	jobs::answer_all(batches.by_ref().map(|batch| batch.map_err(explain)), question, jobs)?;
	tell_warnings(batches.warnings());
	Ok(())
}

fn answer_another_size(input: &Path, reading: Reading, question: Question) -> Outcome {
	for case in &reading.cases {
		output::print(question.answer_at_any_size(case)?.as_bytes())?;
	}
	reading.outcome.map_err(|cause| about(input, cause))?;
	// The alphabet shows only in a solution.
	let doubt = reading.doubt.filter(|_| matches!(question, Question::Solve(_)));
	tell_warnings(doubt.into_iter().chain(reading.left_over).collect());
	Ok(())
}

/// Writes the result file of the input's only grid.
fn list(input: &Path, output: &Path, limit: Count, shape: Option<Shape>) -> Outcome {
	let (grid, its_shape, line) = read_the_only_grid(input)?;
	let count = with_progress("found", |observer| {
		count_each(&[&grid], limit.saturating_add(1), 1, observer)
	})[0];
	if count > limit {
		return Err(format!("more than {limit} solutions; --limit N allows more"));
	} else if count == 0 {
		console::note_clash(&grid, line);
	}
	let listing = Listing { grid: &grid, count, largest_part: LARGEST_PART };
	let shape = shape.unwrap_or(result_shape(its_shape));
	output::save(output, input, |out| {
		with_progress("done", |observer| listing.write(out, shape, observer))
	})
}

/// Returns the grid, its shape, and the line where it starts.
fn read_the_only_grid(input: &Path) -> Outcome<(Grid, Shape, u64)> {
	let mut batches = batches_of(input, open(input)?);
	batches.expect_one_grid();
	let mut only = None;
	for batch in batches.by_ref() {
		let batch = batch.map_err(|cause| about(input, cause))?;
		only = batch.cases_and_lines().next().map(|(case, line)| (case.grid, case.shape, line));
	}
	tell_warnings(batches.warnings());
	only.ok_or_else(|| about(input, "expected one grid".into()))
}

fn open(path: &Path) -> Outcome<Box<dyn Read>> {
	if path == Path::new("-") {
		return Ok(Box::new(io::stdin()));
	}
	Ok(Box::new(File::open(path).map_err(|error| about(path, error.to_string()))?))
}

fn batches_of<R: Read>(path: &Path, source: R) -> Batches<R> {
	let mut batches = Batches::new(source);
	if path == Path::new("-") {
		batches.end_early_if(|| console::is_terminal(console::Stream::Input));
	}
	batches
}

/// Puts the name of the input before the cause of an error.
fn about(input: &Path, cause: String) -> String {
	if input == Path::new("-") {
		cause
	} else {
		format!("{}: {cause}", input.display())
	}
}

fn tell_warnings(warnings: Vec<String>) {
	for warning in warnings {
		console::say("sudoku: warning", &warning);
	}
}
}
