//! Makes cases of whole grids, and keeps them until they are sure.

use super::alphabets::{digit_of, fitting, misfit, shown};
use super::cells::{Row, Sign, BLANK, EMPTY, LABELLED};
use super::Hints;
use crate::judge::grid::{Grid, Shape};
use crate::puzzle::text::Alphabet;
use crate::puzzle::{rules, Case, Error, Outcome, Puzzle, Size};
use std::collections::VecDeque;

const MOST_GRIDS_IN_DOUBT: usize = 5000;

/// A whole grid as it was written.
#[derive(Clone)]
pub struct Written {
	pub signs: Vec<Sign>,
	pub size: Size,
	pub shape: Shape,
	/// The line of each row.
	pub lines: Vec<u64>,
	pub label: u64,
	pub title: Option<Box<[u8]>>,
	/// Whether its lines have held several of its rows.
	pub is_folded: bool,
}

impl Written {
	/// The rows have no margins. One of them may be the whole grid.
	pub fn of(rows: &[Row], size: Size) -> Outcome<Written> {
		refuse_mixed_blanks(rows)?;
		let mut signs = Vec::with_capacity(size.cells());
		rows.iter().for_each(|row| signs.extend_from_slice(&row.signs));
		let is_packed = |row: &Row| row.word_length == size.side() || row.is_hollow();
		let shape = match rows {
			[run] if run.word_length == size.cells() => Shape::OneLine,
			_ if rows.iter().all(is_packed) && rows.iter().any(|row| row.word_length > 1) => {
				Shape::Packed
			}
			_ => Shape::Spaced,
		};
		let lines = rows.iter().map(|row| row.line).collect();
		Ok(Written {
			signs,
			size,
			shape,
			lines,
			label: rows[0].label,
			title: None,
			is_folded: rows.iter().all(|row| row.is_folded),
		})
	}

	fn error_at(&self, cell: usize, cause: String) -> Error {
		Error::of_line(self.lines[cell * self.lines.len() / self.size.cells()], cause)
	}
}

/// A sign such as `-` is a blank only in a grid that has no other. Otherwise it may be a slip.
fn refuse_mixed_blanks(rows: &[Row]) -> Outcome {
	let is_padding = |row: &&Row| row.len() > 1 && row.signs[1..].iter().all(|&sign| sign == EMPTY);
	if let Some(row) =
		rows.iter().find(is_padding).filter(|_| rows.iter().any(Row::has_a_usual_blank))
	{
		return Err(Error::of_line(
			row.line,
			"empty fields in a grid with other blanks; if this is T or a gap, a row is missing",
		));
	}
	let (own, sign) =
		match rows.iter().find_map(|row| Some((row, row.own_blank.filter(|&sign| sign != '_')?))) {
			Some(row_and_sign) => row_and_sign,
			None => return Ok(()),
		};
	// Above 9x9, the 0 may be a digit.
	let is_small = rows.iter().map(Row::len).sum::<usize>() <= 81;
	let has_another = |row: &Row| {
		(is_small && row.signs.contains(&0))
			|| (row.signs.contains(&BLANK) && row.own_blank != Some(sign))
	};
	if rows.iter().any(has_another) {
		let cause = format!(
			"found {sign:?} in a grid with other blanks; write a digit, or one sign for all blanks"
		);
		return Err(Error::of_line(own.line, cause));
	}
	Ok(())
}

#[derive(Clone, Default)]
pub struct Cases {
	hints: Hints,
	cases: Vec<Case>,
	/// The cases at the start that no later line can take back.
	sure: usize,
	pub count: u64,
	pub after_total: bool,
	/// The last grid, and its label.
	pub last: Option<(Puzzle, u64)>,
	/// Whether that is a solved grid under a key. It may turn out to solve the next one.
	may_be_a_solution: bool,
	alphabet: Option<Alphabet>,
	alphabet_of_the_last: Option<Alphabet>,
	/// The grids from the first whose alphabet is in doubt.
	in_doubt: VecDeque<Written>,
}

impl Cases {
	pub fn new(hints: Hints) -> Cases {
		Cases { hints, alphabet: hints.alphabet, ..Cases::default() }
	}

	pub fn sure(&self) -> &[Case] {
		&self.cases[..self.sure]
	}

	pub fn waiting(&self) -> usize {
		self.cases.len()
	}

	/// Takes out so many of the sure ones.
	pub fn take(&mut self, count: usize) -> Vec<Case> {
		let mut later = Vec::with_capacity(self.cases.len());
		later.extend(self.cases.drain(count..));
		self.sure -= count;
		std::mem::replace(&mut self.cases, later)
	}

	pub fn lacks_an_alphabet(&self) -> bool {
		!self.in_doubt.is_empty()
	}

	#[inline]
	pub fn make_all_sure(&mut self) {
		self.sure =
			self.cases.len().saturating_sub(usize::from(self.may_be_a_solution)).max(self.sure);
	}

	/// Whether the clues of a waiting case clash, from this one on.
	pub fn has_a_clash(&self, first: usize) -> bool {
		self.cases[first..].iter().any(|case| rules::clash(&case.puzzle).is_some())
	}

	/// Whether the last grid has a row twice. Clues that clash show that, but for a row of blanks.
	pub fn may_have_a_doubled_row(&self) -> bool {
		let has_equal_rows = |(puzzle, _): &(Puzzle, u64)| {
			let rows = puzzle.chunks(puzzle.size().side());
			rows.clone().zip(rows.skip(1)).any(|(upper, lower)| upper == lower)
		};
		self.has_a_clash(self.sure) || self.last.as_ref().map_or(false, has_equal_rows)
	}

	/// Whether the last grid could have each letter of a row.
	pub fn knows_the_letters_of(&self, row: &Row) -> bool {
		match (&self.last, self.alphabet_of_the_last) {
			(Some((last, _)), Some(alphabet)) => {
				let mut letters = row.signs.iter().filter(|sign| sign.is_ascii_alphabetic());
				letters.all(|&letter| digit_of(letter, alphabet, last.size()).is_some())
			}
			_ => false,
		}
	}

	pub fn has_the_grids_of(&self, other: &Cases) -> bool {
		self.cases.iter().map(|case| &case.puzzle).eq(other.cases.iter().map(|case| &case.puzzle))
	}

	/// The grids that were read, with those that wait for their alphabet.
	pub fn grids_read(&self) -> u64 {
		self.count + self.in_doubt.len() as u64
	}

	pub fn add(&mut self, grid: Written) -> Outcome {
		match self.alphabet_of(&grid)? {
			Some(alphabet) if self.in_doubt.is_empty() => return self.add_in(alphabet, grid),
			_ if self.in_doubt.len() == MOST_GRIDS_IN_DOUBT => return self.finish(),
			_ => self.in_doubt.push_back(grid),
		}
		while let Some(first) = self.in_doubt.pop_front() {
			match self.alphabet_of(&first)? {
				Some(alphabet) => self.add_in(alphabet, first)?,
				None => {
					self.in_doubt.push_front(first);
					break;
				}
			}
		}
		Ok(())
	}

	fn add_in(&mut self, alphabet: Alphabet, grid: Written) -> Outcome {
		let mut puzzle = Puzzle::new(grid.size, &grid.signs);
		for cell in puzzle.iter_mut() {
			*cell = match *cell {
				BLANK | EMPTY => 0,
				sign if alphabet.is_numbers() => sign * u8::from(sign < b'A'),
				sign => digit_of(sign, alphabet, grid.size).unwrap_or(0),
			};
		}
		self.refuse_a_misreading(&puzzle, &grid)?;
		self.alphabet_of_the_last = Some(alphabet);
		self.push(puzzle, grid.label, grid.lines[0], grid.shape, alphabet, grid.title);
		Ok(())
	}

	/// The fast way, for a plain 9x9 grid.
	#[inline]
	pub fn add_nine(&mut self, grid: &Grid, line: u64, shape: Shape, title: Option<Box<[u8]>>) {
		self.push(Puzzle::Nine(*grid), 0, line, shape, Alphabet::NUMBERS, title);
	}

	/// A solved grid with a label is left out if it solves the puzzle beside it.
	#[inline]
	fn push(
		&mut self,
		puzzle: Puzzle,
		label: u64,
		line: u64,
		shape: Shape,
		alphabet: Alphabet,
		title: Option<Box<[u8]>>,
	) {
		let is_solved = label != 0 && !puzzle.contains(&0);
		if let Some((last, last_label)) = self.last.as_ref().filter(|_| label != 0) {
			let is_beside = label == LABELLED || label != *last_label;
			if is_beside && is_solved && last.contains(&0) && rules::solves(&puzzle, last) {
				return;
			} else if is_beside
				&& self.may_be_a_solution
				&& !is_solved
				&& rules::solves(last, &puzzle)
			{
				self.cases.pop();
				self.count -= 1;
			}
		}
		self.may_be_a_solution = is_solved && label != LABELLED;
		self.last = Some((puzzle.clone(), label));
		self.count += 1;
		let (number, after_total) = (self.count, self.after_total);
		self.cases.push(Case { puzzle, number, line, shape, alphabet, title, after_total });
	}

	/// It is `None` if several fit, and no other grid has shown which is meant.
	fn alphabet_of(&mut self, grid: &Written) -> Outcome<Option<Alphabet>> {
		let (signs, size) = (&grid.signs, grid.size);
		let is_plain =
			|&sign: &Sign| (usize::from(sign) <= size.side()) | (sign == BLANK) | (sign == EMPTY);
		if size.side() <= 9 && signs.iter().fold(true, |are_plain, sign| are_plain & is_plain(sign))
		{
			return Ok(Some(Alphabet::NUMBERS));
		}
		let fits = match size.side() {
			0..=9 => misfit(signs, Alphabet::NUMBERS, size)
				.map_or(vec![Alphabet::NUMBERS], |_| Vec::new()),
			_ => fitting(signs, size, grid.shape != Shape::Spaced),
		};
		let is_known = |fit: &Alphabet| {
			self.alphabet.map_or(false, |known| known.0.eq_ignore_ascii_case(fit.0))
		};
		let has_a_clue = signs.iter().any(|&sign| !matches!(sign, 0 | BLANK | EMPTY));
		Ok(match (fits.iter().copied().find(is_known), &fits[..]) {
			(Some(known), _) => Some(known),
			(_, []) => return Err(self.complaint_about(grid)),
			(_, &[only]) if size.side() > 9 => Some(*self.alphabet.insert(only)),
			(_, &[first, ..])
				if fits.len() == 1
					|| !has_a_clue || (self.hints.needs_no_alphabet && !signs.contains(&0)) =>
			{
				Some(first)
			}
			_ => None,
		})
	}

	/// It blames the first sign that does not fit the alphabet which fits the most.
	fn complaint_about(&self, grid: &Written) -> Error {
		let (signs, size) = (&grid.signs, grid.size);
		let misfits = |alphabet: &Alphabet| {
			signs.iter().filter(|&&sign| digit_of(sign, *alphabet, size).is_none()).count()
		};
		let alphabets = if size.side() <= 9 { &Alphabet::ALL[..1] } else { &Alphabet::ALL };
		let alphabet = alphabets.iter().copied().min_by_key(misfits).unwrap_or(Alphabet::NUMBERS);
		let cell = misfit(signs, alphabet, size).unwrap_or(0);
		let (found, due) = (shown(signs[cell]), alphabet.range(size));
		grid.error_at(
			cell,
			format!("found {found} in a {size} grid; expected {due}, and one sign for all blanks"),
		)
	}

	/// Clues that clash are the user's affair, unless they show that the grid was meant otherwise.
	fn refuse_a_misreading(&self, puzzle: &Puzzle, grid: &Written) -> Outcome {
		let size = grid.size;
		let may_be_turned = size != size.turned() && !self.hints.knows_the_boxes;
		if !(grid.is_folded || may_be_turned || may_be_pencil_marks(puzzle))
			|| rules::clash(puzzle).is_none()
		{
			return Ok(());
		}
		let cause = if may_be_turned && rules::clash(&Puzzle::new(size.turned(), puzzle)).is_none()
		{
			let (rows, columns) = (size.box_rows(), size.box_columns());
			format!(
				"clues clash in boxes of {rows} rows, but not in boxes of {columns}; give \
				--size {columns}x{rows} or --size {rows}x{columns}"
			)
		} else if grid.is_folded || may_be_pencil_marks(puzzle) {
			"this may be grids side by side, or pencil marks; write one row of clues on each line"
				.into()
		} else {
			return Ok(());
		};
		Err(grid.error_at(0, cause))
	}

	pub fn finish(&mut self) -> Outcome {
		self.may_be_a_solution = false;
		let grid = match self.in_doubt.front() {
			Some(grid) => grid,
			None => return Ok(()),
		};
		let fits = fitting(&grid.signs, grid.size, grid.shape != Shape::Spaced);
		let flags: Vec<String> = fits
			.iter()
			.map(|fit| format!("--digits {}", fit.range(grid.size).replace(" to ", "-")))
			.collect();
		Err(grid
			.error_at(0, format!("the grid fits several alphabets; give {}", flags.join(" or "))))
	}
}

/// Pencil marks that are written at a fixed width have each digit in a column of its own.
#[inline]
pub fn may_be_pencil_marks(cells: &[u8]) -> bool {
	let is_in_its_column =
		|(cell, &digit): (usize, &u8)| digit == 0 || usize::from(digit) == cell % 9 + 1;
	cells.len() == 81
		&& cells.iter().enumerate().all(is_in_its_column)
		&& cells.contains(&0)
		&& cells.iter().filter(|&&digit| digit != 0).count() >= 9
}
