//! Prints solutions that are given as three fillings.

use super::fillings::{Filling, TAG_BITS, TRIAD_BITS};
use super::{Count, Observer};
use crate::judge::grid::{Shape, CHUNK};
use std::io::{self, Write};

/// Text is copied in pieces of fixed lengths, which is fast. What is too much is written over.
const ROOM_FOR_A_TRIAD: usize = 8;
const ROOM_FOR_A_BAND: usize = 64;

pub type BandText = [u8; ROOM_FOR_A_BAND];

pub struct Printer<'a> {
	out: &'a mut dyn Write,
	observer: Observer<'a>,
	/// For each value of a triad, its three cells as they are printed.
	triads: Vec<[u8; ROOM_FOR_A_TRIAD]>,
	triad_length: usize,
	row_length: usize,
	buffer: Vec<u8>,
	/// The bytes in the buffer that are not written yet.
	length: usize,
	solutions: Count,
}

impl<'a> Printer<'a> {
	pub fn new(out: &'a mut dyn Write, shape: Shape, observer: Observer<'a>) -> Self {
		let (cell_length, row_length) = match shape {
			Shape::Spaced => (2, 18),
			Shape::Packed => (1, 10),
			Shape::OneLine => (1, 9),
		};
		let text_of = |triad: usize| {
			let mut text = [b' '; ROOM_FOR_A_TRIAD];
			for (cell, shift) in [8, 4, 0].iter().enumerate() {
				text[cell * cell_length] = b'0' + (triad >> shift) as u8 % 16;
			}
			text
		};
		Printer {
			out,
			observer,
			triads: (0..1 << TRIAD_BITS).map(text_of).collect(),
			triad_length: 3 * cell_length,
			row_length,
			buffer: vec![0; CHUNK + 3 * ROOM_FOR_A_BAND],
			length: 0,
			solutions: 0,
		}
	}

	#[inline(always)]
	pub fn text_of(&self, filling: Filling) -> BandText {
		let mut text = [0; ROOM_FOR_A_BAND];
		for row in 0..3 {
			let start = row * self.row_length;
			for square in 0..3 {
				let later_triads = 8 - (3 * row + square);
				let triad = (filling >> (TAG_BITS + TRIAD_BITS * later_triads)) as usize
					% (1 << TRIAD_BITS);
				text[start + square * self.triad_length..][..ROOM_FOR_A_TRIAD]
					.copy_from_slice(&self.triads[triad]);
			}
			if self.row_length > 9 {
				text[start + self.row_length - 1] = b'\n';
			}
		}
		text
	}

	/// A line break follows. It ends a solution of one line, and is the empty line after nine rows.
	#[inline(always)]
	pub fn print(&mut self, bands: [&BandText; 3]) -> io::Result<()> {
		for &band in &bands {
			self.buffer[self.length..][..ROOM_FOR_A_BAND].copy_from_slice(band);
			self.length += 3 * self.row_length;
		}
		self.buffer[self.length] = b'\n';
		self.length += 1;
		if self.length >= CHUNK {
			self.flush()?;
		}
		Ok(())
	}

	pub fn flush(&mut self) -> io::Result<()> {
		self.out.write_all(&self.buffer[..self.length])?;
		self.solutions += (self.length / (9 * self.row_length + 1)) as Count;
		self.length = 0;
		(self.observer)(self.solutions);
		Ok(())
	}
}
