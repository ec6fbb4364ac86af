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
