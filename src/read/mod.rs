//! Reads grids of every size, as people have them. What it cannot be sure of is an error.
//!
//! ```text
//!  bytes --text--> lines --lists--> pieces --line--> rows, runs, titles --grids--> cases
//! ```
//!
//! | File | Its job |
//! |---|---|
//! | `text` | decodes the bytes, and cuts them into lines |
//! | `lists` | cuts what stands in brackets into pieces, which are then read like lines |
//! | `line`, `cells`, `runs` | say what one piece is, with no memory of the others |
//! | `skipped` | makes sure that no grid is skipped as titles |
//! | `style`, `readings` | follow each way to read what is in doubt, until one is left |
//! | `grids`, `marks`, `margins` | put rows together, and notice one too few or too many |
//! | `cases`, `alphabets` | turn the signs of a grid into digits |

mod alphabets;
mod cases;
mod cells;
mod grids;
mod line;
mod lists;
mod margins;
mod marks;
mod readings;
mod runs;
mod skipped;
mod style;
mod text;

use self::line::{Piece, Title};
use self::lists::Lists;
use self::readings::Readings;
use self::skipped::Skipped;
use self::text::{Decoder, Line, Lines};
use crate::judge::grid::{read_chunk, CHUNK};
use crate::judge::stencil::Stencil;
use crate::puzzle::text::Alphabet;
use crate::puzzle::{Case, Error, Outcome, Size};
use std::io::Read;

/// What the user or the problem has told about the input.
#[derive(Clone, Copy, Default)]
pub struct Hints {
	pub size: Option<Size>,
	/// Whether the shape of the boxes was told too, and not only the side.
	pub knows_the_boxes: bool,
	pub alphabet: Option<Alphabet>,
	/// Whether the answers have no digits, so that any alphabet that fits will do.
	pub needs_no_alphabet: bool,
	/// A judge's first number is always T, and never a size.
	pub is_for_a_judge: bool,
	pub keeps_titles: bool,
	/// A person at a terminal does not end the input after T grids.
	pub is_typed: bool,
}

/// Yields cases as soon as they are sure. An error comes after the cases before it.
pub struct Batches<R> {
	source: R,
	buffer: Vec<u8>,
	decoder: Decoder,
	lines: Lines,
	reader: Reader,
	/// It is `Some` once the input has ended or failed.
	end: Option<Outcome>,
}

impl<R: Read> Batches<R> {
	pub fn new(source: R, hints: Hints) -> Batches<R> {
		let reader = Reader {
			hints,
			lists: Lists::default(),
			skipped: Skipped::default(),
			readings: Readings::new(hints),
			pieces: Vec::new(),
			stencil: None,
			failed_cuts: 0,
		};
		let (decoder, lines) = (Decoder::default(), Lines::default());
		Batches { source, buffer: vec![0; CHUNK], decoder, lines, reader, end: None }
	}

	/// Whether the error was that the rows do not come out even, with nothing to show where.
	pub fn is_uneven(&self) -> bool {
		self.reader.readings.first().is_uneven
	}

	/// Tells whether more may follow.
	fn read_a_chunk(&mut self) -> Outcome<bool> {
		let chunk = read_chunk(&mut self.source, &mut self.buffer)?;
		let bytes = self.decoder.decode(chunk);
		self.reader.feed(&mut self.lines, &bytes)?;
		let is_a_pause = chunk.len() < CHUNK / 2 && self.lines.is_between_lines();
		if is_a_pause && !chunk.is_empty() {
			self.reader.readings.pause(self.reader.hints.is_typed);
		}
		let is_complete = self.reader.readings.first().is_complete();
		if chunk.is_empty() || (self.reader.hints.is_typed && is_complete) {
			self.reader.finish(&mut self.lines)?;
			return Ok(false);
		}
		Ok(true)
	}
}

impl<R: Read> Iterator for Batches<R> {
	type Item = Outcome<Vec<Case>>;

	fn next(&mut self) -> Option<Outcome<Vec<Case>>> {
		loop {
			let cases = self.reader.readings.take_the_agreed_cases();
			if !cases.is_empty() {
				return Some(Ok(cases));
			}
			if let Some(end) = &mut self.end {
				return std::mem::replace(end, Ok(())).err().map(Err);
			}
			match self.read_a_chunk() {
				Ok(true) => {}
				Ok(false) => self.end = Some(Ok(())),
				Err(error) => {
					self.reader.readings.give_up();
					self.end = Some(Err(error));
				}
			}
		}
	}
}

struct Reader {
	hints: Hints,
	lists: Lists,
	skipped: Skipped,
	readings: Readings,
	/// The pieces of one line. The vector is kept to save time.
	pieces: Vec<Piece>,
	/// How the last grid was written. A grid that differs only in its cells is taken at once.
	stencil: Option<Stencil>,
	failed_cuts: u64,
}

impl Reader {
	fn feed(&mut self, lines: &mut Lines, bytes: &[u8]) -> Outcome {
		let mut rest = bytes;
		while !rest.is_empty() {
			if lines.is_between_lines() && self.read_by_stencil(lines, &mut rest)? {
				continue;
			}
			let known_grids = self.readings.first().cases.count;
			lines.take(&mut rest, |line| self.read(line))?;
			if known_grids != self.readings.first().cases.count {
				self.cut_a_stencil(&bytes[..bytes.len() - rest.len()]);
			}
		}
		Ok(())
	}

	/// Returns the bytes that it has used. Of a part of a long line, it may leave some for later.
	fn read(&mut self, line: Line) -> Outcome<usize> {
		if self.skipped.is_in_another_section(&line) {
			return Ok(line.bytes.len());
		}
		let is_a_usual_title = !self.lists.is_open() && self.skipped.is_a_usual_title(&line.text);
		let used = if is_a_usual_title {
			self.pieces.push(Piece::Title(Title::new(&line.text, line.number)));
			Ok(line.text.len())
		} else {
			self.lists.cut(&line, &mut self.pieces)
		};
		for mut piece in self.pieces.drain(..) {
			if !is_a_usual_title {
				if !matches!(piece, Piece::Row(_)) {
					piece = self.readings.without_a_tail(piece);
				}
				self.skipped.note(&piece)?;
			}
			if let (Piece::Title(title), true) = (&mut piece, self.hints.keeps_titles) {
				title.bytes = Some(line.trimmed_bytes().into());
			}
			self.readings.take(piece)?;
		}
		used
	}

	/// Some layouts have no stencil, and trying takes time. So it tries ever more rarely.
	fn cut_a_stencil(&mut self, text_so_far: &[u8]) {
		self.failed_cuts += 1;
		self.stencil = None;
		if self.failed_cuts.is_power_of_two() && !self.lists.is_open() {
			let model = self.readings.only().and_then(|grids| grids.model());
			self.stencil = model.and_then(|grid| Stencil::cut(text_so_far, grid));
		}
	}

	/// Tells whether it has read a grid.
	fn read_by_stencil(&mut self, lines: &mut Lines, rest: &mut &[u8]) -> Outcome<bool> {
		// A title or an empty line is not worth comparing with the whole stencil.
		let is_no_row = rest[0].is_ascii_alphabetic() || rest[0] == b'\n';
		let (stencil, grids) = match (&self.stencil, self.readings.only()) {
			(Some(stencil), Some(grids)) if !is_no_row && !self.lists.is_open() => (stencil, grids),
			_ => return Ok(false),
		};
		let mut after = *rest;
		match stencil.read(&mut after) {
			Some(grid) if grids.awaits(&grid) && !self.skipped.is_skipping => {
				self.skipped.end_the_stretch()?;
				grids.take_whole(&grid, lines.count + 1, stencil.lines);
				lines.count += stencil.lines;
				self.failed_cuts = 0;
				*rest = after;
				Ok(true)
			}
			_ => Ok(false),
		}
	}

	fn finish(&mut self, lines: &mut Lines) -> Outcome {
		let is_cut_off = !lines.is_between_lines();
		lines.take_the_rest(|line| self.read(line))?;
		let has_records = matches!(self.readings.first().cases.last, Some((_, cells::LABELLED)));
		if is_cut_off && has_records && self.skipped.ends_with_a_cell {
			return Err(Error::of_line(lines.count, "the input ends before this grid does"));
		}
		if let Some(line) = self.lists.first_open_line() {
			return Err(Error::of_line(line, "the input ends before this bracket is closed"));
		}
		self.skipped.end_the_stretch()?;
		self.readings.finish(lines.count.max(1))
	}
}
