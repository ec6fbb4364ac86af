//! Empty lines and rules may part grids or bands. Then they show where a row is lost or doubled.

use crate::puzzle::{Error, Outcome, Size};

#[derive(Clone, Default)]
pub struct Marks {
	/// One for the rules, and one for the gaps.
	kinds: [Kind; 2],
	/// Whether a mark has stood after a grid.
	pub part_grids: bool,
}

/// Follows one kind of mark. A *paragraph* is the rows between two of them.
#[derive(Clone, Default)]
struct Kind {
	rows: usize,
	first_line: u64,
	/// The complaint about a paragraph that is one row off, and the rows in regular ones after it.
	doubt: Option<(Error, usize)>,
	/// Marks that stand anywhere tell nothing.
	are_random: bool,
}

impl Marks {
	pub fn doubt(&self) -> Option<Error> {
		self.kinds.iter().rev().find_map(|kind| Some(kind.doubt.as_ref()?.0.clone()))
	}

	#[inline]
	pub fn is_in_doubt(&self) -> bool {
		self.kinds.iter().any(|kind| kind.doubt.is_some())
	}

	pub fn forget_the_doubts(&mut self) {
		self.kinds.iter_mut().for_each(|kind| kind.doubt = None);
	}

	#[inline]
	pub fn add_rows(&mut self, rows: usize, line: u64, size: Size) {
		for kind in &mut self.kinds {
			if kind.rows == 0 {
				kind.first_line = line;
			}
			kind.rows += rows;
			if kind.rows > size.side() + 1 && kind.doubt.is_some() {
				(kind.doubt, kind.are_random) = (None, true);
			}
		}
	}

	/// Whether the last rows bear out a doubt, though no mark has come after them.
	pub fn bear_out_a_doubt(&self, size: Size) -> bool {
		self.kinds.iter().any(|kind| kind.doubt.is_some() && kind.rows == size.side())
	}

	/// Takes note of a mark that stands after so many rows of a grid.
	pub fn add_a_mark(&mut self, is_a_gap: bool, place: usize, size: Size) -> Outcome {
		let kind = &mut self.kinds[usize::from(is_a_gap)];
		let rows = std::mem::take(&mut kind.rows);
		let (side, band) = (size.side(), size.box_rows());
		// At 4x4, three rows are one off from a grid, and also from a band.
		let is_nearly_a_grid = rows.abs_diff(side) == 1;
		match &mut kind.doubt {
			_ if rows == 0 || kind.are_random => {}
			Some((error, regular_rows)) if rows == band || rows.abs_diff(side) <= 1 => {
				*regular_rows += rows;
				if *regular_rows >= side - 1 {
					return Err(error.clone());
				}
			}
			None if place % band == 0 => {}
			None if is_nearly_a_grid || rows.abs_diff(band) == 1 => {
				let (name, due) = if is_nearly_a_grid { ("grid", side) } else { ("band", band) };
				let cause = format!("the {name} that starts here has {rows} rows; expected {due}");
				kind.doubt = Some((Error::of_line(kind.first_line, cause), 0));
			}
			_ => (kind.doubt, kind.are_random) = (None, true),
		}
		Ok(())
	}
}
