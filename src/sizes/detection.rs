//! Tells the size of an input from its start. What the 9x9 reader can read stays 9x9.

use super::reader::{words_of, Reader, Reading};
use crate::input::Outcome;
use crate::judge::grid::read_chunk;
use crate::problems::rules::{clash, side_of};
use std::io::Read;

/// Mostly the first line decides, so little is read at a time.
const CHUNK: usize = 1 << 13;

/// One row of another width is more likely a damaged row of a 9x9 grid.
const FEWEST_ROWS: usize = 2;

pub enum Detected {
	/// The bytes that have been read. They belong before the rest of the source.
	Nine(Vec<u8>),
	Other(Reading),
}

/// It reads on as long as the input may be 4x4 or 16x16.
pub fn detect(mut source: impl Read) -> Outcome<Detected> {
	let mut readers = [Reader::new(&[4]), Reader::new(&[16])];
	let (mut start, mut buffer) = (Vec::new(), vec![0; CHUNK]);
	while readers.iter().any(is_in_the_running) {
		let chunk = read_chunk(&mut source, &mut buffer).map_err(|error| error.to_string())?;
		start.extend_from_slice(chunk);
		if chunk.is_empty() {
			readers.iter_mut().for_each(Reader::end);
			break;
		}
		readers.iter_mut().for_each(|reader| reader.feed(chunk));
		// Endless comments, empty lines or an endless line must not fill the memory.
		if readers.iter().all(|reader| reader.rows == 0) && start.len() >= CHUNK {
			return Ok(Detected::Nine(start));
		}
	}
	let [four, sixteen] = readers;
	let is_whole = |reader: &Reader| reader.outcome.is_ok() && is_plain(reader);
	if is_whole(&four) && is_whole(&sixteen) {
		return Ok(Detected::Other(better_of(four.into_reading(), sixteen.into_reading())));
	}
	// Of two readers with a fault, the one that has come further tells the true cause.
	let is_four = is_whole(&four) || (!is_whole(&sixteen) && 4 * four.rows >= 16 * sixteen.rows);
	let reader = if is_four { four } else { sixteen };
	Ok(if is_plain(&reader) {
		Detected::Other(reader.into_reading())
	} else {
		Detected::Nine(start)
	})
}

fn is_in_the_running(reader: &Reader) -> bool {
	reader.outcome.is_ok() && reader.total != Some(0) && !reader.has_text_left_over()
}

/// Whether the input is of this reader's size, though it may have a fault. The cells of 9x9 grids
/// may be wrapped at any width after a T, but they never make whole grids of another size too.
fn is_plain(reader: &Reader) -> bool {
	let may_be_wrapped = reader.has_only_cells_of_nine && reader.may_start_with_a_total();
	let is_whole = reader.rows > 0 && is_in_the_running(reader);
	is_whole || (reader.rows_with_clues >= FEWEST_ROWS && !may_be_wrapped)
}

/// For two readings that both reach the end. A line of sixteen cells may be a 4x4 grid, or a row.
fn better_of(four: Reading, sixteen: Reading) -> Reading {
	if sixteen.cases.iter().any(|case| clash(&case.grid).is_some()) {
		return four;
	}
	let cause = "line 1: these may be 4x4 grids, or rows of 16x16; give --size 4 or --size 16";
	Reading { cases: Vec::new(), outcome: Err(cause.into()), ..four }
}

/// For an input that the 9x9 reader has refused: a hint, if it starts like a grid of another size.
pub fn hint_of_another_size(start: &[u8]) -> Option<String> {
	let text = String::from_utf8_lossy(start);
	let width_of = |line: &str| match words_of(line, 0)[..] {
		[packed] => packed.len(),
		ref words => words.len(),
	};
	let lines =
		text.lines().filter(|line| line.contains(char::is_alphanumeric) || line.contains('.'));
	// A first line that is short is T.
	let widths: Vec<usize> = lines.map(width_of).skip_while(|&width| width < 4).collect();
	let width = *widths.first()?;
	let rows = widths.iter().take_while(|&&other| other == width).count();
	let side = if rows >= width { width } else { side_of(width) };
	let is_a_grid = rows >= width || (side * side == width && side > 4 && rows == widths.len());
	(is_a_grid && ![4, 9, 16].contains(&side))
		.then(|| format!(" (it looks like {side}x{side}; the sizes are 4x4, 9x9 and 16x16)"))
}
