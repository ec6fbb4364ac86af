//! Parses a line, from the line alone.

pub mod causes;
pub mod cells;
pub mod marks;
pub mod row;
pub mod runs;
pub mod splitting;
pub mod titles;
pub mod tokens;

use self::causes::hint;
use self::row::Row;
use self::splitting::{row_of, with_own_sign};
use self::titles::FEWEST_CELLS_OF_A_ROW;
use self::tokens::{has_a_byte, is_comment, is_dash, tokens};
use super::text::Text;
use crate::judge::grid::Grid;

pub enum Line<'a> {
	/// A title or a comment.
	Title,
	/// A drawn rule, or an empty line.
	Rule,
	/// The line from the bracket on that opens a list.
	List(&'a str),
	/// One or more grids of 81 cells in a run.
	Runs(Vec<Grid>),
	Row(Row),
	/// Cells that are no row, with the cause. They may be one without a label or a T.
	BadRow(String),
	BadRun(String),
}

impl Line<'_> {
	pub fn of(line: Text) -> Line {
		if is_comment(line.text) {
			return Line::Title;
		}
		if let Some(list) = start_of_a_list(line.text) {
			return Line::List(list);
		}
		let mut text = line.text;
		let mut grids = runs::puzzles(text);
		if matches!(grids.as_deref(), Ok([])) {
			text = without_comment(text);
			grids = runs::puzzles_with_own_sign(text);
		}
		match grids {
			Err(cause) => Line::BadRun(cause),
			Ok(grids) if !grids.is_empty() => Line::Runs(grids),
			Ok(_) => Line::of_cells(Text { text, ..line }),
		}
	}

	/// For a line that has no list, no run and no comment.
	pub fn of_cells(line: Text) -> Line<'static> {
		let text = line.text;
		let after_a_name = text.rsplit_once([':', '=']).and_then(|(_, rest)| puzzle_of(rest, 81));
		match after_a_name.map_or_else(|| row_of(text), Ok) {
			Ok(row) if row.width == 0 => Line::Rule,
			Ok(row) => {
				let hint = if row.width % 9 == 0 { "" } else { hint(text) };
				let is_a_piece = !line.is_a_whole_line();
				Line::Row(Row { number: line.number, is_a_piece, hint, ..row })
			}
			Err(cause) if !titles::is_title(text) || has_packed_rows(text) => {
				Line::BadRow(cause + hint(text))
			}
			Err(_) if text.contains(is_dash) && !text.contains(char::is_alphanumeric) => Line::Rule,
			Err(_) => Line::Title,
		}
	}

	/// For a line after the last grid, where nothing is an error.
	pub fn count_cells(&self, text: &str) -> usize {
		match self {
			Line::Title | Line::Rule => 0,
			Line::List(list) => titles::count_cells(list),
			Line::Runs(grids) => 81 * grids.len(),
			Line::Row(row) if row.is_empty() => 0,
			Line::Row(row) => row.width,
			Line::BadRow(_) => tokens(without_comment(text)).count(),
			Line::BadRun(_) => 81,
		}
	}
}

/// The rest of a line from the bracket on that opens a list. A title's brackets open none.
fn start_of_a_list(text: &str) -> Option<&str> {
	// `[` and `{` differ only in the bit 0x20. Written so, the search vectorises.
	let has_a_bracket = has_a_byte(text, |byte| byte | 0x20 == b'{');
	// Only for `None` does a tuple need the parser of lists.
	let has_tuples = has_a_byte(text, |byte| byte == b'(') && text.contains("None");
	if !has_a_bracket && !has_tuples {
		return None;
	}
	let brackets =
		text.match_indices(|sign| sign == '[' || sign == '{' || (sign == '(' && has_tuples));
	let start = brackets.map(|(at, _)| at).find(|&at| looks_like_a_list(&text[at + 1..]))?;
	let name = &text[..start];
	let has_no_cells = tokens(name).all(|token| (2..9).contains(&token.len()));
	(has_no_cells || (name.len() < 81 && titles::is_title(name))).then_some(&text[start..])
}

fn looks_like_a_list(inside: &str) -> bool {
	let inside = inside.trim_start();
	if inside.is_empty() || is_comment(inside) || inside.starts_with(['[', '{', '(', '"', '\'']) {
		return true;
	}
	// The first values tell: they are a row, or they go on in another line or list.
	let values = &inside[..inside.find(['[', ']', '{', '}']).unwrap_or(inside.len())];
	let is_closed = inside[values.len()..].starts_with([']', '}']);
	let has_cells =
		|| titles::count_cells(values) >= FEWEST_CELLS_OF_A_ROW && with_own_sign(values).is_none();
	values.matches(',').count() >= 8 || (!is_closed && values.contains([',', ':'])) || has_cells()
}

/// A comment may follow a row. Before a row, `#` and `//` may belong to a title or a link.
pub fn without_comment(text: &str) -> &str {
	let has_a_row = |before: &&str| titles::count_cells(before) >= 9;
	let is_a_row = |before: &str| matches!(row_of(before), Ok(row) if row.width >= 9);
	let before_slashes = text.split_once("//").map(|(before, _)| before);
	let text =
		before_slashes.filter(|before| has_a_row(before) || is_a_row(before)).unwrap_or(text);
	text.split_once('#').map(|(before, _)| before).filter(has_a_row).unwrap_or(text)
}

/// A word before nine packed rows is no reason to take them for a title.
fn has_packed_rows(text: &str) -> bool {
	tokens(text).filter(|token| token.len() == 9 && puzzle_of(token, 9).is_some()).count() >= 8
}

/// The cells of a text, if there are so many, with a blank among them.
fn puzzle_of(text: &str, width: usize) -> Option<Row> {
	row_of(text).ok().filter(|row| row.width == width && row.has_zeros())
}
