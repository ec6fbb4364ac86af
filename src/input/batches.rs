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
