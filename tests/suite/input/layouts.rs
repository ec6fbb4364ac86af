//! Random grids in random layouts, read back in random chunks, whole or damaged.

use super::writing::{proper_puzzles, some_of, wrapped};
use crate::helpers::*;

struct Layout {
	has_total: bool,
	blank: &'static str,
	/// What stands before a row, between its cells, and after it.
	row: [&'static str; 3],
	title: &'static str,
	newline: &'static str,
}

impl Layout {
	fn random(random: &mut Random) -> Layout {
		let rows = [
			["", " ", "\n"],
			["", "", "\n"],
			["", "", ""],
			["", ",", "\n"],
			["", ";", "\n"],
			["", "\t", "\n"],
			["  ", "\u{A0} ", " \n\n"],
			["| ", " | ", " |\n+---+\n"],
			["|", "", "|\n"],
			["[", ", ", "],\n"],
			["[\"", "\",\"", "\"],"],
		];
		let row = random.pick(&rows);
		let is_sheet = [",", ";", "\t"].contains(&row[1]);
		Layout {
			has_total: random.below(2) == 0,
			blank: if is_sheet && random.below(2) == 0 {
				""
			} else {
				random.pick(&["0", ".", "?", "_"])
			},
			row,
			title: random.pick(&["", "", "\n", "Grid 01\n", "Case #12:\n", "# 数独 3\n", "---\n"]),
			newline: random.pick(&["\n", "\n", "\r\n", "\r"]),
		}
	}

	fn write(&self, grids: &[Grid]) -> String {
		let mut text = if self.has_total { format!("{}\n", grids.len()) } else { String::new() };
		for grid in grids {
			text += self.title;
			for row in grid.chunks(9) {
				let cells: Vec<String> =
					row.iter().map(|digit| digit.to_string().replace('0', self.blank)).collect();
				text += &format!("{}{}{}", self.row[0], cells.join(self.row[1]), self.row[2]);
			}
			text += if text.ends_with('\n') { "" } else { "\n" };
		}
		text.replace('\n', self.newline)
	}
}

fn encode(text: &str, random: &mut Random) -> Vec<u8> {
	let marked = format!("\u{FEFF}{text}");
	match random.below(6) {
		0 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
		1 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
		2 => marked.into(),
		3 => format!("{}\x1a", text.trim_end_matches(['\r', '\n'])).into(),
		_ => text.into(),
	}
}

/// Reads in one chunk, which takes the fast path where it can, and in small ones, which never do.
/// Both must agree.
fn read(input: &[u8], random: &mut Random) -> Reading {
	let (whole, most) = (read_in_chunks(input, || usize::MAX), random.pick(&[1, 7, 300]));
	assert_eq!(
		read_in_chunks(input, || 1 + random.below(most)),
		whole,
		"{}",
		String::from_utf8_lossy(input)
	);
	whole
}

#[test]
fn every_layout_reads_back() {
	let (all, random) = (proper_puzzles(), &mut Random::new(1));
	for _ in 0..5000 {
		let grids = some_of(&all, random);
		let text = Layout::random(random).write(&grids);
		let clean = Reading { grids, warnings: vec![], outcome: Ok(()) };
		assert_eq!(read(&encode(&text, random), random), clean, "{text}");
	}
}

#[test]
fn after_t_any_white_space_reads_as_for_scanf() {
	let (all, random) = (proper_puzzles(), &mut Random::new(2));
	for width in (1..=170).map(Some).chain([None; 130]).cycle().take(6000) {
		let grids = some_of(&all, random);
		let text = wrapped(&grids, width, random);
		let reading = read(text.as_bytes(), random);
		assert_eq!((reading.grids, reading.outcome), (grids, Ok(())), "{text:?}");
	}
}

/// Changing one digit to another, or emptying a field or a string, makes another good file;
/// so neither is tried.
#[test]
fn a_damaged_file_gives_an_error_or_the_clean_files_grids() {
	let (all, random, mut errors) = (proper_puzzles(), &mut Random::new(3), 0);
	for _ in 0..20_000 {
		let (grids, layout) = (some_of(&all, random), Layout::random(random));
		let mut text: Vec<char> = layout.write(&grids).chars().collect();
		let (at, stray) = (random.below(text.len()), random.pick(&['O', 'l', 'x', 'é', '\0', '%']));
		match random.below(4) {
			_ if layout.blank.is_empty() || layout.has_total && at < 2 => continue,
			0 => text[at] = stray,
			1 => text.insert(at, stray),
			2 if ![",", ";", "\t", "\",\""].contains(&layout.row[1]) => drop(text.remove(at)),
			_ => text.insert(at, '7'),
		}
		let text: String = text.into_iter().collect();
		let reading = read(text.as_bytes(), random);
		// One cell too many is, byte for byte, a T and a row, or cells as `scanf` would take them.
		let names_the_cell = |warning: &String| {
			warning.contains("a row of 10 cells") || warning.contains("a row of 1 cells")
		};
		if reading.warnings.iter().any(names_the_cell) {
			continue;
		}
		assert!(grids.starts_with(&reading.grids), "a grid was misread in {text:?}");
		let is_told = reading.outcome.is_err() || !reading.warnings.is_empty();
		assert!(is_told || reading.grids == grids, "a grid was lost in {text:?}");
		errors += usize::from(reading.outcome.is_err());
	}
	assert!(errors > 5000, "only {errors} errors");
}

#[test]
fn a_grid_on_the_fast_path_also_shows_that_empty_rows_are_gaps() {
	let text = format!("{}{}", spaced(&sample()), SAMPLE_OUT.replacen('\n', "\n,,,,,,,,\n", 1));
	assert_eq!(read(text.as_bytes(), &mut Random::new(1)).grids, [sample(), grid(SAMPLE_OUT)]);
}

#[test]
fn the_fast_path_keeps_out_of_an_open_list() {
	let text = format!("\n{}[\n{}1 2\n", spaced(&sample()), spaced(&sample()).repeat(3));
	assert_eq!(
		read(text.as_bytes(), &mut Random::new(1)).outcome.unwrap_err(),
		"line 39: a row of 245 cells; expected 9 or 81"
	);
}

#[test]
fn a_chunk_may_end_inside_a_utf_16_character() {
	let text = format!("\u{FEFF}Level \u{1F9E9}\r\n{}", packed(&sample()));
	let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
	assert_eq!(
		text::cases(trickle(&bytes, || 1), &PLAIN).next().unwrap().unwrap().title,
		"Level \u{1F9E9}"
	);
}
