//! A Sudoku solver for online judges, in one file: `rustc -O main.rs` (Rust 1.63 or later).
//!
//! In: T, then T grids, 0 for a blank. Out: each grid's first solution in cell order, or `No solution`.
//!
//! The method is a cell-order DFS over row, column and box bitsets: take the first open cell, try its digits from
//! 1 up, back up at a dead end. Three things make it fast, and none changes the order of solutions: it deduces
//! before each guess, it follows sixteen branches at once, and at a stall a scout rules out the hopeless ones.
//!
//! A *set* has a bit for each digit. A *branch* is a grid part-way solved: a set for each cell. A *triad* is where
//! a row or column crosses a box. A *sweep* is a round of deduction. A *lane* is one of a vector's 16 places.
//!
//! The solver comes first: `search`, `board`, `sweep`. Then running it: `options`, `modes`, `console`, `output`.
//! Then text: `grid`, `reader`, `encoding`, `line`, `grids`, `writer`. Last the machine: `lanes`, `avx2`.

use self::{board::*, grid::Shape::*, grid::*, grids::Case, lanes::*, options::Mode::*, sweep::*};
use std::io::{self, Read, Write};
use std::mem::{replace, swap, take};
use std::path::{Path, PathBuf};
use std::{array, convert::TryInto, fs, iter, ops::BitAnd, ops::BitOr, process, time::*};

/// The row of `writer::JUDGES` to use without a flag.
const JUDGE: &str = "plain";

/// An error is one line for the user.
type Outcome<T = ()> = Result<T, String>;

fn main() {
	let (message, status) = match options::parse().map(modes::run) {
		Ok(Ok(())) => return,
		Ok(Err(failure)) => (failure, 1),
		Err(mistake) => (mistake + " (see --help)", 2),
	};
	console::say(&message);
	process::exit(status)
}

/// The cell-order DFS. A grid's branches wait on a stack, the earliest on top, and its lanes sweep the top ones.
pub mod search {
	use super::*;

	/// Boxed, so that only a pointer moves between a stack and a lane.
	type Stack = Vec<Box<Branch>>;

	/// The search of one grid. It starts with one lane, and gains those that run out of grids.
	#[derive(Default)]
	struct Job {
		grid: usize,
		lanes: u16,
		/// Its lanes that hold a branch.
		busy: u16,
		stack: Stack,
		solutions: u64,
		dead_ends: u32,
	}

	pub struct Search {
		sweep: Sweep,
		limit: u64,
		in_order: bool,
		board: Board,
		spares: Stack,
		/// Dead ends in a row that make a stall.
		patience: u32,
	}

	impl Search {
		/// A search for `limit` solutions of each grid: the first in cell order or, faster, any.
		pub fn new(sweep: Sweep, limit: u64, in_order: bool) -> Search {
			let board = Board { cells: [[0; LANES]; 81], lanes: array::from_fn(|_| Box::new(DEAD)), blame: None };
			Search { sweep, limit, in_order, board, spares: vec![], patience: 2000 }
		}

		/// After a sweep, each job with a lane `due` takes its branches back and deals them out again.
		pub fn run(&mut self, roots: impl Iterator<Item = Branch>, found: &mut dyn FnMut(usize, &Branch)) {
			let mut roots = roots.enumerate();
			let mut jobs: [Job; LANES] = array::from_fn(|lane| Job { lanes: 1 << lane, ..Job::default() });
			let mut job_of: [usize; LANES] = array::from_fn(|lane| lane);
			let (mut report, mut due) = (Report::default(), u16::MAX);
			loop {
				if due == 0 {
					report = (self.sweep)(&mut self.board);
					due = report.dead | report.solved | report.stuck;
				}
				let job = &mut jobs[job_of[due.trailing_zeros() as usize]];
				due &= !job.lanes;
				self.take_back(job, &report, found);
				if let Some((grid, root)) = job.stack.is_empty().then(|| roots.next()).flatten() {
					(job.grid, job.solutions, job.dead_ends) = (grid, 0, 0);
					job.stack.push(self.spare());
					*job.stack[0] = root;
				} else if job.stack.is_empty() {
					let lanes = take(&mut job.lanes);
					match (0..LANES).filter(|&j| jobs[j].lanes != 0).min_by_key(|&j| jobs[j].lanes.count_ones()) {
						Some(heir) => {
							jobs[heir].lanes |= lanes;
							each_lane(lanes).for_each(|lane| job_of[lane] = heir)
						}
						None => return,
					}
					continue;
				}
				for lane in each_lane(job.lanes) {
					if let Some(branch) = job.stack.pop() {
						self.spares.push(replace(&mut self.board.lanes[lane], branch));
						job.busy |= 1 << lane;
					}
				}
			}
		}

		/// Empties a job's lanes. Dropping a dead branch is backing up; a solved one waits its turn; a stuck one forks.
		#[inline(always)]
		fn take_back(&mut self, job: &mut Job, report: &Report, found: &mut dyn FnMut(usize, &Branch)) {
			let below = job.stack.len();
			for lane in each_lane(take(&mut job.busy)) {
				let (branch, is) = (&self.board.lanes[lane], |lanes: u16| lanes >> lane & 1 == 1);
				if is(report.dead) || job.solutions == self.limit {
					job.dead_ends += 1;
					if let Some(blame) = &mut self.board.blame {
						(0..81).for_each(|i| blame[i] += u32::from(branch.cells[i] == 0 || i == branch.guessed));
					}
				} else if is(report.solved) && (job.stack.len() == below || !self.in_order) {
					found(job.grid, branch);
					(job.solutions, job.dead_ends) = (job.solutions + 1, 0);
				} else {
					let mut branch = self.spare();
					swap(&mut branch, &mut self.board.lanes[lane]);
					let later = if is(report.stuck) { self.guess(&mut branch) } else { None };
					job.stack.push(branch);
					job.stack.extend(later);
				}
			}
			job.stack[below..].reverse();
			if job.solutions == self.limit {
				self.spares.append(&mut job.stack);
			} else if job.dead_ends >= self.patience {
				job.dead_ends = 0;
				self.end_stall(&mut job.stack);
			}
		}

		/// Tries the lowest digit of the first open cell, and returns a branch with its other digits. A scout takes the
		/// cell with the most blame for each digit instead.
		fn guess(&mut self, branch: &mut Branch) -> Option<Box<Branch>> {
			let is_open = |&cell: &usize| !branch.cells[cell].is_power_of_two();
			let cell = match &self.board.blame {
				None => (branch.guessed..81).find(is_open)?,
				Some(blame) => (0..81).filter(is_open).max_by_key(|&i| 72 * blame[i] / branch.cells[i].count_ones())?,
			};
			let (mut later, others) = (self.spare(), branch.cells[cell] & (branch.cells[cell] - 1));
			branch.guessed = cell;
			*later = *branch;
			branch.cells[cell] ^= others;
			later.cells[cell] = others;
			Some(later)
		}

		/// Cell order may take ages to meet a contradiction that lies late in the grid. So a scout, free to guess
		/// anywhere, tries the top branches as one: they go if they hold no solution, or else it tries half as many.
		/// A scout that stalls starts again with its blame, and with more patience so that it ends.
		#[cold]
		fn end_stall(&mut self, stack: &mut Stack) {
			if self.board.blame.is_some() {
				(*stack, self.patience) = (vec![Box::new(union(stack))], self.patience * 3 / 2);
				return;
			}
			let (mut scout, mut count) = (Search::new(self.sweep, 1, false), stack.len());
			(scout.board.blame, scout.patience) = (Some([1; 81]), 100);
			while count > 0 {
				let (below, mut is_alive) = (stack.len() - count, false);
				scout.run(iter::once(union(&stack[below..])), &mut |_, _| is_alive = true);
				count = if is_alive { count / 2 } else { stack.drain(below..).len().min(below) };
			}
		}

		fn spare(&mut self) -> Box<Branch> {
			self.spares.pop().unwrap_or_else(|| Box::new(DEAD))
		}
	}

	fn union(branches: &[Box<Branch>]) -> Branch {
		Branch { cells: array::from_fn(|i| branches.iter().fold(0, |set, branch| set | branch.cells[i])), ..DEAD }
	}

	fn each_lane(mut bits: u16) -> impl Iterator<Item = usize> {
		iter::from_fn(move || {
			let lane = bits.trailing_zeros() as usize;
			bits &= bits.checked_sub(1)?;
			Some(lane)
		})
	}
}

/// What the search and the sweep work on.
pub mod board {
	use super::*;

	/// The set of all digits: bit 0 is the digit 1.
	pub const ALL: u16 = 0x1FF;

	pub const DEAD: Branch = Branch { cells: [0; 81], guessed: 0 };

	#[derive(Clone, Copy)]
	#[repr(C, align(32))]
	pub struct Branch {
		/// The digits that each cell can still take. A cell with several is open.
		pub cells: [u16; 81],
		/// The cell of the last guess.
		pub guessed: usize,
	}

	impl Branch {
		pub fn new(grid: &Grid) -> Branch {
			let mut branch = DEAD;
			(0..81).for_each(|i| branch.cells[i] = if grid[i] == 0 { ALL } else { 1 << (grid[i] - 1) });
			branch
		}

		/// The digits of a solved branch. A float's exponent finds the bit, in a way that vectorises.
		pub fn digits(&self) -> Grid {
			let mut grid = [0; 81];
			(0..81).for_each(|i| grid[i] = ((f32::from(self.cells[i]).to_bits() >> 23) - 126) as u8);
			grid
		}
	}

	#[repr(C, align(32))]
	pub struct Board {
		/// The sweep's scratch space: each cell's set in every lane.
		pub cells: [Sets; 81],
		pub lanes: [Box<Branch>; LANES],
		/// Only a scout has this: how often each cell was the last guess of a dead end, or was emptied.
		pub blame: Option<[u32; 81]>,
	}
}

/// Deduction, in all lanes at once. It is all inlined, to be compiled for the back end that calls it.
pub mod sweep {
	use super::*;

	pub type Sweep = fn(&mut Board) -> Report;

	/// The lanes that need attention, a bit for each.
	#[derive(Default)]
	pub struct Report {
		pub dead: u16,
		pub solved: u16,
		pub stuck: u16,
	}

	/// A set for each of the three rows of a box, or for each of its columns.
	type Triads<L> = [L; 3];

	/// Goes box by box, using what it has just learnt, until enough lanes need attention to repay turning back.
	#[inline(always)]
	pub fn sweep<L: Lanes>(board: &mut Board) -> Report {
		let (none, all, is_scout) = (L::new([0; LANES]), L::new([ALL; LANES]), board.blame.is_some());
		L::turn(board, false);

		// The row and column bitsets: the digits that a line can take in each box that it crosses.
		let (mut rows, mut columns) = ([[[none; 3]; 3]; 3], [[[none; 3]; 3]; 3]);
		for (y, x) in (0..9).map(|b| (b / 3, b % 3)) {
			(rows[y][x], columns[x][y]) = triads(read_box(board, y, x));
		}

		loop {
			let (mut filled, mut possible, mut open, mut struck) = (all, all, none, none);
			for (y, rows) in rows.iter_mut().enumerate() {
				for (x, columns) in columns.iter_mut().enumerate() {
					let mut cells = read_box(board, y, x);
					let (row, column) = (narrow(rows, x, is_scout), narrow(columns, y, is_scout));
					for i in 0..9 {
						cells[i] = cells[i] & row[i / 3] & column[i % 3];
					}
					strike_taken(&mut cells, 1);
					let (row, column) = triads(cells);
					let shared = in_several(row) | in_several(column);
					place_hidden(&mut cells, 1, shared, is_scout);
					(possible, open) = (possible & (row[0] | row[1] | row[2]), open | shared);
					for (i, &cell) in cells.iter().enumerate() {
						filled = filled.if_any(cell);
						board.cells[cell_of(y, x, i)] = cell.sets();
					}
					let [a, b, c] = rows[x];
					(rows[x], columns[y]) = triads(cells);
					struck = struck | a.without(rows[x][0]) | b.without(rows[x][1]) | c.without(rows[x][2]);
				}
			}

			// Dead: a cell has no digit, or a digit no place. Stuck may come early, which beats making sure.
			let dead = filled.empty_lanes() | !all.without(possible).empty_lanes();
			let (solved, stuck) = (open.empty_lanes(), struck.empty_lanes());
			if (dead | solved | stuck).count_ones() > 5 {
				L::turn(board, true);
				return Report { dead, solved, stuck };
			}
		}
	}

	/// Three boxes in line take a digit in three different lines. So a triad keeps a digit only if the other two
	/// boxes can take it in the other two lines (locked candidates). Then the two rules below apply.
	#[inline(always)]
	fn narrow<L: Lanes>(boxes: &[Triads<L>; 3], own: usize, is_scout: bool) -> Triads<L> {
		let (a, b) = (boxes[(own + 1) % 3], boxes[(own + 2) % 3]);
		let mut triads = boxes[own];
		for (i, j, k) in (0..3).map(|i| (i, (i + 1) % 3, (i + 2) % 3)) {
			triads[i] = triads[i] & (a[j] & b[k] | a[k] & b[j]);
		}
		if is_scout {
			strike_taken(&mut triads, 3);
		}
		let shared = in_several(triads);
		place_hidden(&mut triads, 3, shared, is_scout);
		triads
	}

	/// A part of a box (a cell or a triad) with only as many digits as cells takes them all. They go into the box
	/// bitset, and are struck from the parts that have a choice.
	#[inline(always)]
	fn strike_taken<L: Lanes>(parts: &mut [L], size: usize) {
		let mut box_bitset = L::new([0; LANES]);
		for &part in parts.iter() {
			box_bitset = box_bitset | part.without(part.if_any(beyond(part, size)));
		}
		for part in parts {
			*part = part.without(box_bitset.if_any(beyond(*part, size)));
		}
	}

	/// A part that the digits with no other place would fill takes none of the `shared` ones. A scout also empties
	/// a part that they overfill, or that takes what an earlier one took: elsewhere that is too rare to pay.
	#[inline(always)]
	fn place_hidden<L: Lanes>(parts: &mut [L], size: usize, shared: L, is_scout: bool) {
		for part in parts.iter_mut() {
			*part = part.without(shared.if_any(beyond(part.without(shared), size - 1)));
		}
		if is_scout {
			let mut taken = L::new([0; LANES]);
			for part in parts {
				*part = part.without(taken | part.if_any(beyond(part.without(shared), size)));
				taken = taken | part.without(part.if_any(beyond(*part, size)));
			}
		}
	}

	/// What is left of a set without its `n` lowest digits.
	#[inline(always)]
	fn beyond<L: Lanes>(mut set: L, n: usize) -> L {
		for _ in 0..n {
			set = set.but_lowest();
		}
		set
	}

	#[inline(always)]
	fn triads<L: Lanes>([a, b, c, d, e, f, g, h, i]: [L; 9]) -> (Triads<L>, Triads<L>) {
		([a | b | c, d | e | f, g | h | i], [a | d | g, b | e | h, c | f | i])
	}

	#[inline(always)]
	fn in_several<L: Lanes>([a, b, c]: Triads<L>) -> L {
		a & b | (a | b) & c
	}

	/// Cell `i` of the box `y` down and `x` across.
	fn cell_of(y: usize, x: usize, i: usize) -> usize {
		27 * y + 3 * x + i / 3 * 9 + i % 3
	}

	#[inline(always)]
	fn read_box<L: Lanes>(board: &Board, y: usize, x: usize) -> [L; 9] {
		let mut cells = [L::new([0; LANES]); 9];
		for (i, cell) in cells.iter_mut().enumerate() {
			*cell = L::new(board.cells[cell_of(y, x, i)]);
		}
		cells
	}
}

/// The command line.
mod options {
	use super::{writer::*, *};

	const HELP: &str = "\
sudoku [--judge NAME] [FILE]       the first solution of each grid
sudoku --count [--limit N] [FILE]  each grid's number of solutions, or N+
sudoku [--limit N] INPUT OUTPUT    all solutions of one grid, N at most
sudoku --help | --version

A path of - is standard input or output. N is 10000000 unless given.
NAME is plain, kattis, poj2918, hdu2780, hdu3111 or novice42.
";

	pub enum Mode {
		Print(&'static str),
		Solve(PathBuf, &'static Judge),
		Count(PathBuf, u64),
		List(PathBuf, PathBuf, u64),
	}

	pub fn parse() -> Outcome<Mode> {
		let mut args = std::env::args_os().skip(1);
		let (mut paths, mut count, mut limit, mut name) = (vec![], false, None, None);
		while let Some(arg) = args.next() {
			let mut value = || args.next().unwrap_or_default().to_string_lossy().into_owned();
			match &*arg.to_string_lossy() {
				"--help" | "-h" => return Ok(Print(HELP)),
				"--version" | "-V" => return Ok(Print("sudoku 0.1.0\n")),
				"--count" => count = true,
				"--limit" => limit = Some(value().parse().unwrap_or(0)),
				"--judge" => name = Some(value()),
				flag if flag.starts_with('-') && flag != "-" => return Err(format!("unknown flag {flag}")),
				_ => paths.push(PathBuf::from(&arg)),
			}
		}
		let judge = name.as_deref().unwrap_or(JUDGE);
		let judge = JUDGES.iter().find(|j| j.name == judge).ok_or(format!("unknown judge {judge:?}"))?;
		let input = paths.first().cloned().unwrap_or_else(|| "-".into());
		match (paths.len(), count, limit.unwrap_or(10_000_000), name) {
			(_, _, 0, _) => Err("--limit needs a whole number from 1 up".into()),
			(0 | 1, false, ..) if limit.is_none() => Ok(Solve(input, judge)),
			(0 | 1, true, limit, None) => Ok(Count(input, limit)),
			(2, false, limit, None) => Ok(List(input, paths.remove(1), limit)),
			_ => Err("these flags and paths do not go together".into()),
		}
	}
}

/// Each mode joins the reader, the search and the writer.
mod modes {
	use super::{console::*, options::Mode, search::Search, *};

	const CHUNK: usize = 1 << 17;

	pub fn run(mode: Mode) -> Outcome {
		let mut text = vec![];
		match mode {
			Print(words) => output::print(&mut words.into()),
			Solve(input, judge) => read(&input, false, &mut |cases| {
				solve(cases, if judge.several.is_empty() { 1 } else { 2 }, true);
				cases.iter().for_each(|case| judge.write_answer(&mut text, case));
				output::print(&mut text)
			}),
			Count(input, limit) => read(&input, false, &mut |cases| {
				solve(cases, limit, false);
				for Case { solutions, .. } in cases {
					let _ = writeln!(text, "{solutions}{}", if *solutions == limit { "+" } else { "" });
				}
				output::print(&mut text)
			}),
			List(input, output, limit) => read(&input, true, &mut |cases| list(cases, &output, limit)),
		}
	}

	/// Runs the search, with a count of its solutions on show.
	fn search(grids: &[Grid], limit: u64, in_order: bool, mut found: impl FnMut(usize, &Branch)) {
		let (start, mut count) = (Instant::now(), 0u64);
		Search::new(fastest(), limit, in_order).run(grids.iter().map(Branch::new), &mut |i, solution| {
			found(i, solution);
			count += 1;
			if count % 100_000 == 0 {
				show_progress(start, &format!("{count} solutions {}", if in_order { "done" } else { "found" }));
			}
		});
		show_progress(start, "");
	}

	/// Counts each case's solutions up to a limit. With `fill`, the first replaces the grid.
	fn solve(cases: &mut [Case], limit: u64, fill: bool) {
		search(&cases.iter().map(|case| case.grid).collect::<Vec<_>>(), limit, fill, |i, solution| {
			cases[i].solutions += 1;
			if fill {
				cases[i].grid = solution.digits();
			}
		});
		cases.iter().filter(|case| case.solutions == 0).for_each(note_clash);
	}

	/// Searches twice, as the count comes first and the solutions may not fit in memory.
	fn list(cases: &mut [Case], path: &Path, limit: u64) -> Outcome {
		solve(cases, limit.saturating_add(1), false);
		let Case { grid, solutions, shape, .. } = cases[0];
		if solutions > limit {
			return Err(format!("more than {limit} solutions; --limit N allows more"));
		}
		output::save(path, &mut |out| {
			let (mut text, mut outcome) = (format!("{solutions}\n").into(), Ok(()));
			search(&[grid], u64::MAX, true, |_, solution| {
				writer::write_grid(&mut text, &solution.digits(), shape.min(Packed));
				text.push(b'\n');
				if text.len() >= CHUNK {
					outcome = replace(&mut outcome, Ok(())).and_then(|()| out.write_all(&text));
					text.clear();
				}
			});
			outcome.and_then(|()| out.write_all(&text))
		})
	}

	/// Has grids answered as they come in, before it waits or fails; an only grid, when all is read.
	fn read(path: &Path, only_one: bool, answer: &mut dyn FnMut(&mut [Case]) -> Outcome) -> Outcome {
		let is_stdin = path == Path::new("-");
		let name = if is_stdin { String::new() } else { format!("{}: ", path.display()) };
		let about = |error| format!("{name}{error}");
		let mut source: Box<dyn Read> =
			if is_stdin { Box::new(io::stdin()) } else { Box::new(fs::File::open(path).map_err(about)?) };
		let (mut reader, mut buffer) = (reader::Reader::default(), vec![0; CHUNK]);
		let skew = buffer.as_ptr().align_offset(64); // The kernel fills an aligned buffer faster.
		let chunk = &mut buffer[skew..];
		reader.grids.only_one = only_one;
		loop {
			let length = source.read(chunk).map_err(about)?;
			let (outcome, grids) = (reader.feed(&chunk[..length]), &mut reader.grids);
			// Typing the last grid ends the input too. A terminal sends a line at a time.
			let is_typed = || is_stdin && !chunk[..length - 1].contains(&b'\n') && is_terminal(0);
			let is_over = length == 0 || grids.is_over || grids.wanted() == 0 && is_typed();
			if !grids.cases.is_empty() && (!only_one || is_over && outcome.is_ok()) {
				answer(&mut grids.cases)?;
				grids.cases.clear();
			}
			outcome.map_err(|cause| name.clone() + &cause)?;
			if is_over {
				grids.warnings.iter().for_each(|warning| say(&format!("warning: {warning}")));
				return Ok(());
			}
		}
	}
}

/// What goes to standard error.
pub mod console {
	use super::*;

	pub fn say(message: &str) {
		let _ = writeln!(io::stderr(), "sudoku: {}", message.replace(char::is_control, "?"));
	}

	pub fn note_clash(case: &Case) {
		let name = |cell| format!("row {}, column {}", cell / 9 + 1, cell % 9 + 1);
		if let Some((a, b)) = clash(&case.grid).filter(|_| is_terminal(2)) {
			say(&format!("grid at line {}: {} clashes with {}", case.line, name(a), name(b)));
		}
	}

	/// Rust 1.63 has no `IsTerminal`, so this asks Linux.
	pub fn is_terminal(descriptor: u8) -> bool {
		let device = fs::read_link(format!("/proc/self/fd/{descriptor}")).unwrap_or_default();
		device.starts_with("/dev/pts") || device.to_string_lossy().starts_with("/dev/tty")
	}

	/// After a second, shows a terminal a line that the next one replaces.
	pub fn show_progress(start: Instant, line: &str) {
		if start.elapsed().as_secs() > 0 && is_terminal(2) {
			let _ = write!(io::stderr(), "\r\x1b[K{line}");
		}
	}
}

/// Where the text goes, with nothing lost on the way.
mod output {
	use super::*;

	type Content<'a> = &'a mut dyn FnMut(&mut dyn Write) -> io::Result<()>;

	pub fn print(text: &mut Vec<u8>) -> Outcome {
		save(Path::new("-"), &mut |out| out.write_all(text)).map(|()| text.clear())
	}

	pub fn save(path: &Path, content: Content) -> Outcome {
		let is_stdout = matches!(path.to_str(), Some("-" | "/dev/stdout"));
		match if is_stdout { content(&mut io::stdout()) } else { write_through(path, content, 40) } {
			Err(error) if error.kind() == io::ErrorKind::BrokenPipe => process::exit(0),
			outcome => outcome.map_err(|error| format!("writing to {}: {error}", path.display())),
		}
	}

	/// Follows links. A device or a pipe is written to; a file is replaced, so it is either as it was or whole.
	fn write_through(path: &Path, content: Content, links: u8) -> io::Result<()> {
		let open = || fs::File::options().append(true).open(path);
		let is_descriptor = path.starts_with("/proc") || path.starts_with("/dev/fd");
		if is_descriptor || links == 0 || path.exists() && !path.is_file() {
			return content(&mut open()?);
		} else if let Ok(target) = fs::read_link(path) {
			return write_through(&path.with_file_name(target), content, links - 1);
		}
		let stamp = UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos();
		let draft = path.with_file_name(format!(".sudoku-{stamp}.partial"));
		let outcome = fs::File::options().write(true).create_new(true).open(&draft).and_then(|mut file| {
			if path.exists() {
				file.set_permissions(open()?.metadata()?.permissions())?;
			}
			content(&mut file).and_then(|()| fs::rename(&draft, path))
		});
		let _ = fs::remove_file(&draft);
		outcome
	}
}

/// A grid, as it is read and written.
pub mod grid {
	/// Digits in cell order (row by row, left to right), 0 for a blank.
	pub type Grid = [u8; 81];

	#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
	pub enum Shape {
		#[default]
		Spaced,
		Packed,
		OneLine,
	}

	/// The empty grid in the judge's format: for each cell, `0` and the byte after it, little-endian.
	pub const ZEROS: [u16; 81] = {
		let (mut pairs, mut end) = ([0x2030; 81], 8);
		while end < 81 {
			(pairs[end], end) = (0x0A30, end + 9);
		}
		pairs
	};

	/// Two cells of one row, column or box that hold the same digit.
	pub fn clash(grid: &[u8]) -> Option<(usize, usize)> {
		let meet = |a, b| a / 9 == b / 9 || a % 9 == b % 9 || (a / 27, a % 9 / 3) == (b / 27, b % 9 / 3);
		let mut pairs = (0..81).flat_map(|b| (0..b).map(move |a| (a, b)));
		pairs.find(|&(a, b)| matches!(grid[a], 1..=9) && grid[a] == grid[b] && meet(a, b))
	}
}

/// Cuts chunks of input, of any size, into lines.
pub mod reader {
	use super::*;

	const PIECE: usize = 1 << 20;

	#[derive(Default)]
	pub struct Reader {
		pub grids: grids::Grids,
		decoder: (Vec<u8>, Vec<u8>),
		line: Vec<u8>,
		after_cr: bool,
	}

	impl Reader {
		/// An empty chunk ends the input. CRLF and CR become LF.
		pub fn feed(&mut self, chunk: &[u8]) -> Outcome {
			let mut text = encoding::decode(&mut self.decoder, chunk);
			if self.after_cr || text.contains(&b'\r') {
				let kept = text.iter().filter(|&&b| !replace(&mut self.after_cr, b == b'\r') || b != b'\n');
				text = kept.map(|&byte| if byte == b'\r' { b'\n' } else { byte }).collect();
			}
			let mut rest = &text[..];
			while !rest.is_empty() && !self.grids.is_over {
				rest = &rest[self.take_grid(rest).map_or_else(|| self.take_line(rest), Ok)?..];
			}
			if chunk.is_empty() {
				self.grids.finish(&self.line)?;
			}
			Ok(())
		}

		fn take_line(&mut self, text: &[u8]) -> Outcome<usize> {
			let text = &text[..text.len().min(PIECE - self.line.len())];
			let end = text.iter().position(|&byte| byte == b'\n');
			self.line.extend(&text[..end.unwrap_or(text.len())]);
			if end.is_some() {
				self.grids.read_line(&self.line, true)?;
				self.line.clear();
			} else if self.line.len() == PIECE {
				let cut = self.line.iter().rposition(|b| b" \t,;".contains(b)).map_or(PIECE, |at| at + 1);
				self.grids.read_line(self.line.drain(..cut).as_slice(), false)?;
			}
			Ok(end.map_or(text.len(), |end| end + 1))
		}

		/// The fast path, for the exact judge format and one-line grids. No loop stops early, so they vectorise.
		fn take_grid(&mut self, text: &[u8]) -> Option<usize> {
			let (mut grid, mut largest) = ([0; 81], 0);
			let (shape, length) = if *text.get(81).filter(|_| self.line.is_empty())? == b'\n' {
				for (digit, &byte) in grid.iter_mut().zip(&text[..81]) {
					*digit = if byte == b'.' { 0 } else { byte ^ b'0' };
					largest = largest.max(u16::from(*digit));
				}
				(OneLine, 82)
			} else {
				let text = text.get(..162)?;
				for i in 0..81 {
					let pair = u16::from_le_bytes([text[2 * i], text[2 * i + 1]]) ^ ZEROS[i];
					(grid[i], largest) = (pair as u8, largest.max(pair));
				}
				(Spaced, 162)
			};
			(largest <= 9 && self.grids.read_grid(grid, shape)).then_some(length)
		}
	}
}

/// Makes a text's cells and spaces ASCII, however it was saved.
mod encoding {
	/// Turns UTF-16 into UTF-8. The `head` tells it, by a byte-order mark or a zero; half a character is `held`.
	pub fn decode<'a>((head, held): &mut (Vec<u8>, Vec<u8>), chunk: &'a [u8]) -> std::borrow::Cow<'a, [u8]> {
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
		std::str::from_utf8(line).map_or_else(|_| legacy.collect(), |text| text.chars().map(simple).collect())
	}
}

/// Finds the cells of a line. Separators part it into tokens, which are all a cell long, or all a triad, a row or a
/// grid long. A line of words is a title.
mod line {
	use super::*;

	/// A blank that is written as a spreadsheet's empty field.
	pub const EMPTY: u8 = 10;

	fn is_separator(c: char) -> bool {
		matches!(c, '\t'..='\r' | '\x1a' | ' '..='"' | '\''..='-' | ':' | ';' | '=' | '[' | ']' | '`' | '{'..='~')
	}

	pub fn tokens(text: &str) -> impl Iterator<Item = &str> {
		text.split(is_separator).filter(|token| !token.is_empty())
	}

	fn cell(c: char) -> Option<u8> {
		c.to_digit(10).map(|digit| digit as u8).or(matches!(c, '.' | '?' | '_').then_some(0))
	}

	/// O and X get typed for blanks, so they must not turn a row into a title.
	fn is_letter(c: char) -> bool {
		!is_separator(c) && !matches!(c, '0'..='9' | '.' | '?' | '_' | 'O' | 'o' | 'X' | 'x')
	}

	/// Counts what looks like cells, damaged or not.
	pub fn cells_in(text: &str) -> usize {
		let sizes = tokens(text).map(|token| (token.chars().count(), token.matches(is_letter).count()));
		sizes.filter(|&(all, letters)| matches!(all, 1 | 3 | 9..) && 2 * letters < all).map(|size| size.0).sum()
	}

	fn is_comment(text: &str) -> bool {
		text.trim_start().starts_with('#')
	}

	/// A title has letters, and either too few cells to be a row, or an opening word that stands for no cell.
	pub fn is_title(text: &str) -> bool {
		let is_word = |token: &str| token.matches(is_letter).count() > 1 && cells_in(token) == 0;
		let is_row = || (tokens(text).count(), cells_in(text)) == (9, 8);
		is_comment(text)
			|| text.contains(is_letter) && (tokens(text).take(1).any(is_word) && !is_row() || cells_in(text) < 6)
	}

	/// Leaves out a row's comment, a list's name, what follows a one-line grid, and a drawn rule.
	pub fn content(text: &str) -> &str {
		let text = text.find('#').map(|at| &text[..at]).filter(|row| cells_in(row) >= 9).unwrap_or(text);
		let list = text.find(is_letter).filter(|_| !is_comment(text)).and_then(|at| Some(at + text[at..].find('[')?));
		match (list, tokens(text).next()) {
			(Some(at), _) if is_title(&text[..at]) && cells_in(&text[at..]) >= 9 => &text[at..],
			(_, Some(grid)) if grid.len() == 81 && !text.trim().starts_with('[') => grid,
			_ if !text.contains(char::is_alphanumeric) && text.contains("--") => "",
			_ => text,
		}
	}

	/// Splits T off the first line of cells, where it stands alone or is one cell too many.
	pub fn split_total(text: &str) -> Option<(u64, &str)> {
		let (first, count) = (tokens(text).next()?, tokens(text).count());
		let total = first.parse().ok().filter(|&total| total <= 10_000_000)?;
		let (before, after) = text.split_once(first)?;
		let is_total = match tokens(after).next() {
			None => first.len() < 4 || !first.starts_with('0'),
			Some(next) if count > 90 => next.len() == 1 && (total > 9 || count % 81 != 0),
			Some(next) => next.len() == 1 && total > 0 && count % 9 != 0,
		};
		(is_total && !before.contains(['-', '[']) && sheet_row(text).is_none()).then_some((total, after))
	}

	/// A spreadsheet's row: nine fields (or 81), each a cell or empty.
	fn sheet_row(text: &str) -> Option<Vec<u8>> {
		let delimiter = ",;\t".chars().find(|&c| matches!(text.matches(c).count(), 8 | 80))?;
		let fields = text.split(delimiter).map(|field| field.trim_matches(|c| " \"\x1a".contains(c)));
		fields.map(|field| if field.is_empty() { Some(EMPTY) } else { cell(field.parse().ok()?) }).collect()
	}

	/// Appends a line's cells, up to the first fault, and tells how they are written.
	pub fn read_cells(text: &str, cells: &mut Vec<u8>) -> Outcome<Shape> {
		if let Some(row) = sheet_row(text) {
			cells.extend(row);
			return Ok(Spaced);
		}
		let length = tokens(text).next().map_or(1, str::len);
		let fits = matches!(length, 1 | 9 | 81) || length == 3 && cells_in(text) == 9;
		for token in tokens(text) {
			let minus = text[..token.as_ptr() as usize - text.as_ptr() as usize].strip_suffix('-');
			if minus.map_or(false, |before| !before.ends_with(|c| cell(c).is_some())) {
				return Err(format!("found -{token:.20}; expected nothing negative"));
			} else if let Some(c) = token.chars().find(|&c| cell(c).is_none()) {
				return Err(format!("found {c:?}; expected a digit, or 0 for a blank"));
			} else if !fits || token.len() != length {
				let long = tokens(text).nth(3).and(tokens(text).find(|token| token.len() > 1));
				let marks = long.map(|token| format!("found {token:.20}; expected one digit a cell, no pencil marks"));
				return Err(marks.unwrap_or_else(|| bad_row(tokens(text).map(str::len).sum())));
			}
			cells.extend(token.chars().filter_map(cell));
		}
		Ok([Spaced, Packed, OneLine][(length / 9).min(2)])
	}

	pub fn bad_row(cells: usize) -> String {
		format!("a row of {cells} cells; expected 9 or 81")
	}

	pub fn other_size(text: &str) -> &'static str {
		match if text.trim().contains([' ', '\t', ',', ';']) { tokens(text).count() } else { text.trim().len() } {
			4 | 16 | 256 => " (4x4 and 16x16 grids are not read)",
			_ => "",
		}
	}
}

/// Gathers lines into grids. While in doubt where one ends it holds the cells back, lest it answer a wrong grid.
pub mod grids {
	use super::{line::*, *};

	pub struct Case {
		pub grid: Grid,
		pub solutions: u64,
		pub number: u64,
		pub line: u64,
		pub shape: Shape,
		pub title: String,
		pub after_total: bool,
	}

	/// The longest hold: only the end tells whether a sheet's empty row is blanks or a gap.
	const TO_THE_END: u64 = u64::MAX;

	#[derive(Default)]
	pub struct Grids {
		pub cases: Vec<Case>,
		pub warnings: Vec<String>,
		pub only_one: bool,
		/// More has come after the last grid announced.
		pub is_over: bool,
		lines: u64,
		total: Option<u64>,
		done: u64,
		start: (u64, Shape),
		title: String,
		/// Cells of the grids to come; the last `run` are from a row that has not ended.
		cells: Vec<u8>,
		run: usize,
		/// Unless 0, cells are held until a line ends on a multiple of this; else `doubt` is the error.
		hold: u64,
		doubt: String,
		in_list: bool,
		/// Blanks are written out, so an empty row can only be a gap.
		has_zeros: bool,
	}

	impl Grids {
		pub fn wanted(&self) -> u64 {
			self.total.map_or(u64::MAX, |total| total - self.done)
		}

		/// Takes the next lines' grid, unless they need a closer look.
		pub fn read_grid(&mut self, grid: Grid, shape: Shape) -> bool {
			let fits = self.cells.len() + self.run == 0 && self.wanted() > 0 && !self.only_one && !self.in_list;
			if fits {
				(self.start, self.has_zeros) = ((self.lines + 1, shape), self.has_zeros || grid.contains(&0));
				self.lines += if shape == OneLine { 1 } else { 9 };
				self.push(grid);
			}
			fits
		}

		pub fn read_line(&mut self, bytes: &[u8], whole: bool) -> Outcome {
			let text = encoding::simplify(bytes);
			let (rest, text) = (content(&text), text.trim());
			if self.wanted() == 0 {
				if !is_title(rest) && tokens(rest).count() > 0 {
					self.surplus()?;
				}
			} else if bytes.iter().any(|byte| matches!(byte, 0..=8 | 16..=25)) {
				return Err(self.at("binary data; expected text", ""));
			} else if !whole && (is_title(rest) || rest.len() < text.len() || cells_in(rest) == 0) {
				return Err(self.at("over 1 MiB long; expected only cells in such a line", ""));
			} else if is_title(rest) {
				self.title = text.into();
				self.expect_boundary(&format!("found {:?}", format!("{text:.20}")))?;
				self.total = self.total.or(text.eq_ignore_ascii_case("end").then_some(self.done));
			} else {
				for part in rest.split_inclusive(']').map(content).filter(|part| !is_title(part)) {
					self.read_part(part)?;
					if part.ends_with(']') || whole && !self.in_list {
						self.end_row(part)?;
					}
				}
			}
			self.lines += u64::from(whole);
			Ok(())
		}

		fn read_part(&mut self, part: &str) -> Outcome {
			let (mut text, old) = (part, self.cells.len());
			self.in_list |= part.contains('[');
			let is_first = self.total.is_none() && self.done == 0 && old == 0 && !self.in_list;
			if let Some((total, rest)) = is_first.then(|| split_total(part)).flatten() {
				(self.total, text) = (Some(total), rest);
				if let width @ 2..=80 = tokens(part).count() {
					self.suspect(81 * total, &bad_row(width), part);
				}
			}
			let shape = read_cells(text, &mut self.cells);
			let new = &self.cells[old..];
			self.has_zeros |= new.contains(&0);
			if self.has_zeros && new == [EMPTY; 9] {
				self.cells.truncate(old);
			} else if old == 0 {
				self.start = (self.lines + 1, shape.clone().unwrap_or_default());
				if new.len() == 9 && new[1..] == [EMPTY; 8] && (is_first || new[0] == EMPTY) {
					self.suspect(TO_THE_END, "an empty row; expected whole grids with it or without", "");
				}
			}
			self.run += self.cells.len() - old;
			if self.run > 90 {
				self.release()?; // No row or grid is that long, so there is no width to check.
			}
			match shape {
				Ok(shape) if self.cells.len() > old && shape != self.start.1 => {
					Err(self.at("a new layout; expected a row like the last", ""))
				}
				_ => shape.map(drop).map_err(|cause| self.at(&cause, part)),
			}
		}

		/// After a T, a line may end anywhere, as for `scanf`, if the cells make whole grids.
		fn end_row(&mut self, text: &str) -> Outcome {
			let (width, held) = (take(&mut self.run), self.cells.len() as u64);
			if (take(&mut self.in_list) || self.total.is_none()) && width % 9 != 0 {
				return Err(self.at(&bad_row(width), text));
			} else if matches!(width, 1..=90) && (width % 9 != 0 || held % 9 != 0) {
				let hold = match width {
					1 | 3 if held % width as u64 == 0 => 9,
					4 | 16 => 81 * self.wanted(), // Grids of another size must not pass.
					_ => 81,
				};
				self.suspect(hold, &bad_row(width), text);
			}
			if self.hold > 0 && held % self.hold == 0 {
				if take(&mut self.hold) > 9 && self.warnings.is_empty() {
					self.warnings.push(format!("{}; read as scanf would", self.doubt));
				}
			} else if (1..TO_THE_END).contains(&self.hold) && held / 81 >= self.wanted() {
				return Err(self.doubt.clone());
			}
			self.release()
		}

		fn suspect(&mut self, hold: u64, cause: &str, text: &str) {
			if self.hold == 0 {
				self.doubt = self.at(cause, text);
			}
			self.hold = self.hold.max(hold);
		}

		fn release(&mut self) -> Outcome {
			if self.hold > 0 {
				return if self.cells.len() > 50_000 * 81 { Err(self.doubt.clone()) } else { Ok(()) };
			}
			for cells in take(&mut self.cells).chunks(81) {
				match cells.try_into() {
					_ if self.wanted() == 0 || self.only_one && self.done > 0 => return self.surplus(),
					Ok(grid) => self.push(Grid::map(grid, |cell| cell % EMPTY)),
					Err(_) => self.cells.extend(cells),
				}
			}
			Ok(())
		}

		fn push(&mut self, grid: Grid) {
			let ((line, shape), title, after_total) = (self.start, take(&mut self.title), self.total.is_some());
			self.done += 1;
			self.cases.push(Case { grid, solutions: 0, number: self.done, line, shape, title, after_total });
		}

		fn surplus(&mut self) -> Outcome {
			if self.only_one {
				return Err(self.at("a second grid; expected one", ""));
			} else if !replace(&mut self.is_over, true) {
				self.warnings.push(self.at("more grids than announced; the rest was not answered", ""));
			}
			Ok(())
		}

		fn expect_boundary(&mut self, found: &str) -> Outcome {
			if self.hold == TO_THE_END {
				self.close_gaps()?;
			}
			match self.cells.len() % 81 {
				0 => Ok(()),
				_ if self.hold > 9 => Err(format!("{}; later, {found}", self.doubt)),
				cells => Err(self.at(&format!("{found} after {cells} cells; expected 81"), "")),
			}
		}

		/// Takes the first reading that makes sense: all rows count; empty ones before a grid do not; nor does T's.
		fn close_gaps(&mut self) -> Outcome {
			let tight = |cells: &[u8]| {
				let mut kept = vec![];
				for row in cells.chunks(9) {
					kept.extend(if kept.len() % 81 == 0 && row == [EMPTY; 9] { &[] } else { row });
				}
				kept
			};
			let mut readings = [self.cells.clone(), tight(&self.cells), tight(&self.cells[9..])];
			let fits = |all: &Vec<u8>| all.len() % 81 == 0 && all.chunks(81).flat_map(clash).count() < 2;
			let choice = readings.iter().position(fits).ok_or(&self.doubt)?;
			self.total = self.total.or((choice == 2).then_some(self.cells[0].into()));
			(self.cells, self.hold) = (take(&mut readings[choice]), 0);
			self.release()
		}

		pub fn finish(&mut self, last_line: &[u8]) -> Outcome {
			self.read_line(last_line, true)?;
			self.lines = self.lines.saturating_sub(1 + u64::from(last_line.is_empty()));
			self.end_row("")?;
			self.expect_boundary("the input ends")?;
			let expected = self.total.unwrap_or(1).max(self.only_one.into());
			let early = self.at(&format!("the input ends after {} grids; expected {expected}", self.done), &self.title);
			match self.hold {
				0 if self.done >= expected => Ok(()),
				0 => Err(early),
				_ => Err(self.doubt.clone()),
			}
		}

		fn at(&self, cause: &str, text: &str) -> String {
			format!("line {}: {cause}{}", self.lines + 1, other_size(text))
		}
	}
}

/// Answers, in the words and the layout that a judge wants.
pub mod writer {
	use super::*;

	pub struct Judge {
		pub name: &'static str,
		/// `None` answers in kind, with an empty line between grids that came without T.
		shape: Option<Shape>,
		/// Before each answer: `{n}` is its number from 1, `{title}` its grid's title.
		heading: &'static str,
		between: &'static str,
		after: &'static str,
		none: &'static str,
		/// If empty, the first solution is the answer.
		pub several: &'static str,
	}

	const PLAIN: Judge =
		Judge { name: "plain", shape: None, heading: "", between: "", after: "", none: "No solution", several: "" };
	const PACKED: Judge = Judge { shape: Some(Packed), between: "\n", ..PLAIN };

	pub const JUDGES: &[Judge] = &[
		PLAIN,
		Judge { name: "kattis", shape: Some(Spaced), none: "Find another job", several: "Non-unique", ..PACKED },
		Judge { name: "poj2918", heading: "Scenario #{n}:\n", between: "", after: "\n", ..PACKED },
		Judge { name: "hdu2780", none: "Could not complete this grid.", ..PACKED },
		Judge { name: "hdu3111", none: "impossible", between: "---\n", ..PACKED },
		Judge { name: "novice42", heading: "{title}\n", ..PACKED },
	];

	impl Judge {
		pub fn write_answer(&self, text: &mut Vec<u8>, case: &Case) {
			let has_gap = self.shape.is_none() && !case.after_total && case.shape != OneLine;
			if case.number > 1 {
				text.extend(if has_gap { "\n" } else { self.between }.as_bytes());
			}
			if !self.heading.is_empty() {
				let heading = self.heading.replace("{n}", &case.number.to_string());
				text.extend(heading.replace("{title}", &case.title).bytes());
			}
			match case.solutions {
				1 => write_grid(text, &case.grid, self.shape.unwrap_or(case.shape)),
				count => text.extend(if count == 0 { self.none } else { self.several }.bytes().chain([b'\n'])),
			}
			text.extend(self.after.as_bytes());
		}
	}

	pub fn write_grid(text: &mut Vec<u8>, grid: &Grid, shape: Shape) {
		if shape == Spaced {
			let pairs = grid.iter().zip(&ZEROS).map(|(&digit, zero)| zero + u16::from(digit));
			return text.extend(pairs.flat_map(u16::to_le_bytes));
		}
		for (i, row) in grid.map(|digit| b'0' + digit).chunks_exact(9).enumerate() {
			text.extend(row);
			text.extend((shape == Packed || i == 8).then_some(b'\n'));
		}
	}
}

/// A vector of sixteen sets, one for each lane. A lane is 16 bits: `0000000_987654321`.
pub mod lanes {
	use super::*;

	pub const LANES: usize = 16;
	pub type Sets = [u16; LANES];

	/// Judges pass no CPU flags, so the back end is chosen at run time.
	pub fn fastest() -> Sweep {
		#[cfg(target_arch = "x86_64")]
		if let Some(sweep) = avx2::detect() {
			return sweep;
		}
		sweep::<Plain>
	}

	/// The operations as plain loops, which `Avx2` overrides.
	pub trait Lanes: Copy + BitAnd<Output = Self> + BitOr<Output = Self> {
		fn new(sets: Sets) -> Self;
		fn sets(self) -> Sets;
		#[inline(always)]
		fn without(self, other: Self) -> Self {
			zip(self, other, |a, b| a & !b)
		}
		#[inline(always)]
		fn but_lowest(self) -> Self {
			zip(self, self, |a, _| a & a.wrapping_sub(1))
		}
		/// Each set where `other` has a digit, and the empty set elsewhere.
		#[inline(always)]
		fn if_any(self, other: Self) -> Self {
			zip(self, other, |a, b| if b == 0 { 0 } else { a })
		}
		#[inline(always)]
		fn empty_lanes(self) -> u16 {
			!Self::new(array::from_fn(|lane| 1 << lane)).if_any(self).sets().iter().sum::<u16>()
		}
		/// Turns the sixteen branches into 81 vectors, or back.
		#[inline(always)]
		fn turn(board: &mut Board, back: bool) {
			turn_from(0, board, back)
		}
	}

	#[inline(always)]
	pub fn turn_from(first: usize, board: &mut Board, back: bool) {
		for (lane, branch) in board.lanes.iter_mut().enumerate() {
			for (set, sets) in branch.cells[first..].iter_mut().zip(&mut board.cells[first..]) {
				let (from, to) = if back { (sets[lane], set) } else { (*set, &mut sets[lane]) };
				*to = from;
			}
		}
	}

	#[inline(always)]
	fn zip<L: Lanes>(a: L, b: L, join: impl Fn(u16, u16) -> u16) -> L {
		let (mut a, b) = (a.sets(), b.sets());
		(0..LANES).for_each(|lane| a[lane] = join(a[lane], b[lane]));
		L::new(a)
	}

	#[derive(Clone, Copy)]
	pub struct Plain(Sets);

	impl Lanes for Plain {
		fn new(sets: Sets) -> Self {
			Self(sets)
		}
		fn sets(self) -> Sets {
			self.0
		}
	}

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

/// All `unsafe` is here. The intrinsics need AVX2: `Avx2` is private, and only `detect` hands out code that uses it.
/// Transmuting is sound, as any 32 bytes are a valid vector and sixteen valid sets.
#[cfg(target_arch = "x86_64")]
mod avx2 {
	use super::*;
	use std::{arch::x86_64::*, mem::transmute};

	pub fn detect() -> Option<Sweep> {
		#[target_feature(enable = "avx2")]
		unsafe fn wide(board: &mut Board) -> Report {
			sweep::<Avx2>(board)
		}
		is_x86_feature_detected!("avx2").then_some(|board| unsafe { wide(board) })
	}

	#[derive(Clone, Copy)]
	struct Avx2(__m256i);

	impl BitAnd for Avx2 {
		type Output = Avx2;
		#[inline(always)]
		fn bitand(self, other: Avx2) -> Avx2 {
			Avx2(unsafe { _mm256_and_si256(self.0, other.0) })
		}
	}

	impl BitOr for Avx2 {
		type Output = Avx2;
		#[inline(always)]
		fn bitor(self, other: Avx2) -> Avx2 {
			Avx2(unsafe { _mm256_or_si256(self.0, other.0) })
		}
	}

	impl Lanes for Avx2 {
		fn new(sets: Sets) -> Avx2 {
			Avx2(unsafe { transmute::<Sets, __m256i>(sets) })
		}
		fn sets(self) -> Sets {
			unsafe { transmute(self.0) }
		}
		#[inline(always)]
		fn without(self, other: Avx2) -> Avx2 {
			Avx2(unsafe { _mm256_andnot_si256(other.0, self.0) })
		}
		#[inline(always)]
		fn but_lowest(self) -> Avx2 {
			self & Avx2(unsafe { _mm256_sub_epi16(self.0, _mm256_set1_epi16(1)) })
		}
		#[inline(always)]
		fn if_any(self, other: Avx2) -> Avx2 {
			Avx2(unsafe { _mm256_sign_epi16(self.0, other.0) }) // No set is negative.
		}
		/// Five tiles of 16 by 16, and the last cell.
		#[inline(always)]
		fn turn(board: &mut Board, back: bool) {
			let Board { cells, lanes, .. } = board;
			for at in (0..80).step_by(LANES) {
				let mut tile = [Avx2::new([0; LANES]); LANES];
				for i in 0..LANES {
					let from = if back { &cells[at + i] } else { &lanes[i].cells[at..][..LANES] };
					tile[i] = Avx2::new(from.try_into().unwrap());
				}
				tile = shuffle(shuffle(shuffle(shuffle(tile, true), false), false), false);
				for i in 0..LANES {
					let to = if back { &mut lanes[i].cells[at..][..LANES] } else { &mut cells[at + i] };
					to.copy_from_slice(&tile[i].sets());
				}
			}
			turn_from(80, board, back)
		}
	}

	/// Four perfect shuffles transpose a tile. Sets cannot leave their half of a vector, so the first moves halves.
	#[inline(always)]
	fn shuffle(tile: [Avx2; LANES], is_first: bool) -> [Avx2; LANES] {
		let mut mixed = tile;
		for i in 0..8 {
			let (a, b) = (tile[i].0, tile[i + 8].0);
			(mixed[2 * i].0, mixed[2 * i + 1].0) = match is_first {
				true => unsafe { (_mm256_permute2x128_si256(a, b, 0x20), _mm256_permute2x128_si256(a, b, 0x31)) },
				false => unsafe { (_mm256_unpacklo_epi16(a, b), _mm256_unpackhi_epi16(a, b)) },
			};
		}
		mixed
	}
}
