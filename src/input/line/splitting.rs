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
