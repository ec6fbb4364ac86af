//! Follows every way to read an input that has met no error so far.
//!
//! Where a row raises a question of `Style`, a reading is copied for each answer. A case is handed
//! on once all readings agree on it. If two are left at the end and differ, that is an error.

use super::cells::Row;
use super::grids::Grids;
use super::line::Piece;
use super::style::Hollow;
use super::Hints;
use crate::puzzle::{Case, Error, Outcome};

const MOST_GRIDS_IN_DOUBT: usize = 50_000;

/// After so many grids, a reading that is not believable will not become so.
const ENOUGH_GRIDS: usize = 50;

/// A pause tells where a grid ends only so near to the start of the doubt. Later it is chance.
const FEW_PIECES: u64 = 200;

pub struct Readings {
	/// There is always one. They are in the order of their answers in `style`.
	alive: Vec<Grids>,
	/// The best of those that have met an error since the last cases were handed on.
	failed: Option<Failure>,
	pieces: u64,
	/// The piece and the line where the readings have parted.
	parting: (u64, u64),
}

struct Failure {
	grids: Grids,
	error: Error,
	/// Whether it was believable, and how far it has come.
	rank: (bool, u64),
}

impl Readings {
	pub fn new(hints: Hints) -> Readings {
		Readings { alive: vec![Grids::new(hints)], failed: None, pieces: 0, parting: (0, 1) }
	}

	#[inline]
	pub fn only(&mut self) -> Option<&mut Grids> {
		match &mut self.alive[..] {
			[only] if self.failed.is_none() => Some(only),
			_ => None,
		}
	}

	pub fn first(&self) -> &Grids {
		&self.alive[0]
	}

	pub fn without_a_tail(&self, piece: Piece) -> Piece {
		self.alive.iter().fold(piece, |piece, grids| grids.without_a_tail(piece))
	}

	pub fn take(&mut self, piece: Piece) -> Outcome {
		self.pieces += 1;
		if let Piece::Row(row) = &piece {
			self.part_at(row);
		}
		if let Some(grids) = self.only() {
			return grids.take(piece);
		}
		self.try_all(|grids| grids.take(piece.clone()))?;
		let waiting = self.alive.iter().map(|grids| grids.cases.waiting()).max().unwrap_or(0);
		if waiting > ENOUGH_GRIDS {
			self.keep(Grids::is_believable);
		}
		let is_a_mark = matches!(piece, Piece::Gap | Piece::Title(_));
		if is_a_mark && self.alive.iter().all(|grids| grids.has_the_grids_of(self.first())) {
			// Their questions come up anew after the mark, but for the one about wrapping.
			self.alive.dedup_by_key(|grids| grids.style.opening);
		}
		if self.alive.len() == 1
			&& (waiting > ENOUGH_GRIDS || (waiting > 0 && self.first().is_believable()))
		{
			self.failed = None;
		} else if waiting > MOST_GRIDS_IN_DOUBT && self.agreed() == 0 {
			return Err(self.doubt("it is still in doubt after 50,000 grids, the limit; "));
		}
		Ok(())
	}

	fn part_at(&mut self, row: &Row) {
		let mut place = 0;
		while let Some(grids) = self.alive.get_mut(place) {
			match &grids.styles_for(row)[..] {
				[] => place += 1,
				[only] => grids.style = *only,
				styles => {
					let copies: Vec<Grids> =
						styles.iter().map(|&style| grids.with(style)).collect();
					if self.alive.len() == 1 {
						self.parting = (self.pieces, row.line);
					}
					self.alive.splice(place..=place, copies);
				}
			}
		}
	}

	/// If all fail, the error is that of the best failure, which becomes the only reading.
	fn try_all(&mut self, mut step: impl FnMut(&mut Grids) -> Outcome) -> Outcome {
		let mut place = 0;
		while let Some(grids) = self.alive.get_mut(place) {
			match step(grids) {
				Ok(()) => place += 1,
				Err(error) => {
					let reach = if grids.has_found_the_slip { u64::MAX } else { self.pieces };
					let rank = match grids.is_believable() {
						true => (true, reach),
						false => (false, if grids.ignores_lines() { 0 } else { grids.cases.count }),
					};
					let failure = Failure { grids: self.alive.remove(place), error, rank };
					if self.failed.as_ref().map_or(true, |best| rank > best.rank) {
						self.failed = Some(failure);
					}
				}
			}
		}
		if let Some(failure) = &self.failed {
			self.alive.retain(|other| !failure.grids.refutes(other));
		}
		match self.failed.take() {
			Some(Failure { grids, error, .. }) if self.alive.is_empty() => {
				self.alive.push(grids);
				return Err(error);
			}
			failed => self.failed = failed,
		}
		Ok(())
	}

	/// Keeps the readings that pass a test, unless none does.
	fn keep(&mut self, test: impl Fn(&Grids) -> bool) {
		if self.alive.iter().any(&test) {
			self.alive.retain(test);
		}
	}

	/// Hands on the sure cases that all readings have.
	pub fn take_the_agreed_cases(&mut self) -> Vec<Case> {
		let count = self.agreed();
		if count == 0 {
			return Vec::new();
		}
		self.failed = None;
		self.alive[1..].iter_mut().for_each(|grids| drop(grids.cases.take(count)));
		self.alive[0].cases.take(count)
	}

	fn agreed(&self) -> usize {
		let first = self.first().cases.sure();
		let in_common = |grids: &Grids| {
			let pairs = first.iter().zip(grids.cases.sure());
			pairs.take_while(|(own, other)| own.puzzle == other.puzzle).count()
		};
		if self.failed.is_some() && !self.alive.iter().any(Grids::is_believable) {
			return 0;
		}
		self.alive[1..].iter().map(in_common).min().unwrap_or(first.len())
	}

	/// The input has stopped for now. If a grid has just ended, its answer is awaited. But a pipe
	/// may stop anywhere, so there that only bears out a T.
	pub fn pause(&mut self, is_typed: bool) {
		let has_a_grid = |grids: &Grids| grids.is_between_grids() && grids.cases.waiting() > 0;
		let is_ready = |grids: &Grids| has_a_grid(grids) && grids.is_believable();
		let shows_its_total = |grids: &Grids| {
			grids.has_a_plain_total() && grids.style.hollow.is_none() && !grids.cases.has_a_clash(0)
		};
		if self.alive.len() > 1
			&& self.pieces - self.parting.0 <= FEW_PIECES
			&& self.alive.iter().any(is_ready)
		{
			let may_choose = is_typed
				|| self.alive.iter().any(|grids| is_ready(grids) && shows_its_total(grids));
			self.keep(|grids| match grids.is_in_a_large_grid() {
				true => grids.is_believable(),
				false => has_a_grid(grids) || !may_choose,
			});
		}
		self.alive.iter_mut().for_each(Grids::pause);
	}

	pub fn finish(&mut self, last_line: u64) -> Outcome {
		self.pieces += 1;
		self.try_all(|grids| grids.finish(last_line))?;
		if let Some(Failure { grids, error, rank: (true, _) }) = self.failed.take() {
			if self.alive.iter().all(Grids::may_be_chance) {
				self.alive = vec![grids];
				return Err(error);
			}
		}
		self.keep(Grids::is_believable);
		self.keep(Grids::has_a_header_above_each_grid);
		let first = self.first();
		let is_overruled = |other: &Grids| {
			let (own, its) = (first.style, other.style);
			own.hollow == Some(Hollow::GapAfterEachGrid)
				&& (own.opening, own.has_a_header) == (its.opening, its.has_a_header)
		};
		if !self.alive.iter().all(|other| other.has_the_grids_of(first) || is_overruled(other)) {
			return Err(self.doubt(""));
		}
		self.alive.truncate(1);
		Ok(())
	}

	/// After an error, the grids before it are still handed on.
	pub fn give_up(&mut self) {
		self.keep(Grids::is_believable);
		self.alive.iter_mut().for_each(Grids::give_up);
	}

	/// It names the first question on which the readings differ.
	fn doubt(&self, limit: &str) -> Error {
		let (first, last) = (self.first().style, self.alive[self.alive.len() - 1].style);
		let cause = match (first.lines, last.lines) {
			_ if first.opening != last.opening => "this may be T or a cell; write each row on a \
				line with 0 for each blank, and leave out T"
				.into(),
			_ if first.has_a_header != last.has_a_header => "this may be a header or a row; \
				delete a header, or else put T before the grids"
				.into(),
			(Some(own), Some(other)) if own.size != other.size => {
				format!(
					"these lines may be grids or rows; give --size {} or --size \
					{}",
					other.size.side(),
					own.size.side()
				)
			}
			_ => "an empty row may be blanks or a gap; write 0 for each blank".into(),
		};
		Error::of_line(self.parting.1, format!("{limit}{cause}"))
	}
}
