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
