//! Each way that people write grids gets its answer, in kind.

use crate::helpers::*;

fn rows(cell: impl Fn(u8) -> String, between: &str) -> Vec<String> {
	sample()
		.chunks(9)
		.map(|row| row.iter().map(|&digit| cell(digit)).collect::<Vec<_>>().join(between))
		.collect()
}

fn with_blank(blank: &'static str) -> impl Fn(u8) -> String {
	move |digit| if digit == 0 { blank.into() } else { digit.to_string() }
}

fn parted(blank: &'static str, between: &str) -> String {
	rows(with_blank(blank), between).join("\n") + "\n"
}

#[track_caller]
fn assert_answer(input: impl AsRef<[u8]>, answer: &str) {
	let run = sudoku(&[], &input);
	let seen = (run.get_output().status.code(), stdout(&run), stderr(&run));
	assert_eq!(
		seen,
		(Some(0), answer.into(), String::new()),
		"{}",
		String::from_utf8_lossy(input.as_ref())
	);
}

#[test]
fn after_t_any_even_white_space_gives_the_judges_format() {
	let grid = spaced(&sample());
	for count in [1, 2, 12] {
		let (input, answer) =
			(format!("{count}\n{}", grid.repeat(count)), SAMPLE_OUT.repeat(count));
		for (space, newline) in [
			("  ", " \n"),
			("\t", "\t\r\n"),
			(" ", "\n\n\n"),
			("\n", "\n"),
			(" ", " "),
			(",", ",\r"),
		] {
			assert_answer(
				input.replace(' ', "~").replace('\n', newline).replace('~', space),
				&answer,
			);
		}
		let line = grid.replace('\n', " ") + "\n";
		assert_answer(format!("{count}\n{}", line.repeat(count)), &answer);
		assert_answer(format!("{count} {}", line.repeat(count)), &answer);
		assert_answer(format!("\n\n {}", input.trim_end()), &answer);
	}
}

#[test]
fn answers_are_shaped_and_parted_as_the_grids_were() {
	let solved = grid(SAMPLE_OUT);
	for (write, gap) in [(spaced as fn(&_) -> _, "\n"), (packed, "\n"), (one_line, "")] {
		let (puzzle, answer) = (write(&sample()), write(&solved));
		assert_answer(format!("2\n{puzzle}\n{puzzle}"), &answer.repeat(2));
		assert_answer(puzzle.repeat(2), &format!("{answer}{gap}{answer}"));
		assert_answer(format!("{puzzle}end\n"), &answer);
	}
	assert_answer("end\n", "");
}

#[test]
fn any_blank_goes_with_any_separator() {
	for blank in ["0", ".", "?", "_"] {
		for between in [" ", ",", ", ", ";", "\t", " | "] {
			assert_answer(parted(blank, between), SAMPLE_OUT);
		}
		assert_answer(parted(blank, ""), &packed(&grid(SAMPLE_OUT)));
	}
}

#[test]
fn spreadsheets_may_have_empty_fields_gaps_and_a_padded_t() {
	let twice = format!("{SAMPLE_OUT}\n{SAMPLE_OUT}");
	for (blank, between) in [("", ","), ("", ";"), ("", "\t"), ("0", ","), ("0", "\t")] {
		let (sheet, pad) = (parted(blank, between), between.repeat(8));
		assert_answer(&sheet, SAMPLE_OUT);
		assert_answer(format!("My sheet{pad}\n{pad}\n{sheet}{pad}\n{sheet}{pad}\n{pad}\n"), &twice);
		assert_answer(format!("2{pad}\n{sheet}{pad}\n{sheet}"), &SAMPLE_OUT.repeat(2));
		assert_answer(vec![sheet; 10].join(&format!("{pad}\n")), &[SAMPLE_OUT; 10].join("\n"));
	}
}

#[test]
fn a_sheets_first_row_may_be_all_blanks() {
	let sheet = format!(",,,,,,,,\n{}", SAMPLE_OUT[18..].replace(' ', ","));
	assert_answer(&sheet, SAMPLE_OUT);
	assert_answer(sheet.repeat(9), &[SAMPLE_OUT; 9].join("\n"));
	sudoku(&["--count", "--limit", "3"], ",,,,,,,,\n".repeat(9)).success().stdout("3+\n");
}

#[test]
fn what_follows_a_one_line_grid_is_ignored() {
	let (puzzle, answer) = (one_line(&sample()).replace('0', "."), one_line(&grid(SAMPLE_OUT)));
	for rest in [
		" 11.9",
		"\tED=1.2/1.2/1.2",
		" # by me [2006]",
		&format!(",{},", answer.trim()),
		";-1",
		"|easy",
	] {
		assert_answer(format!("Puzzle,Solution,\n{}{rest}\n", puzzle.trim()), &answer);
	}
}

#[test]
fn drawings_are_read() {
	for (left, cell, bar, rule) in [
		("", "", "|", "-----------"),
		(" ", " ", " | ", "-------|-------|-------"),
		("| ", " ", " | ", "+-------+-------+-------+"),
		("|", "", "|", "*-----------*"),
		(": ", " ", " : ", ".-------.-------.-------."),
		("! ", "  ", " ! ", "======================="),
		("│ ", " ", " │ ", "├───────┼───────┼───────┤"),
	] {
		let mut drawing = String::new();
		for (i, row) in rows(with_blank("."), "").iter().enumerate() {
			let triads = [0, 3, 6]
				.map(|at| row[at..at + 3].chars().map(String::from).collect::<Vec<_>>().join(cell));
			drawing += &format!(
				"{}\n{left}{}{left}\n",
				if i % 3 == 0 { rule } else { "" },
				triads.join(bar)
			);
		}
		assert_answer(drawing + rule, SAMPLE_OUT);
	}
}

#[test]
fn nested_lists_are_read() {
	let numbers = rows(with_blank("0"), ", ");
	let strings = rows(|digit| format!("\"{}\"", with_blank(".")(digit)), ",");
	for list in [
		format!("[[{}]]", numbers.join("], [")),
		format!("grid = [\n    [{}],\n]\n", numbers.join("],  # a row\n    [")),
		format!("Input: board = [[{}]]", strings.join("],[")),
		format!("{{\"id\": 7, \"board\": [[{}]], \"level\": 3}}", numbers.join("],[")),
		format!(
			"[\n  [\n    {}\n  ]\n]",
			rows(with_blank("0"), ",\n    ").join("\n  ],\n  [\n    ")
		),
		format!("array([[{}]], dtype=uint8)", numbers.join("],\n       [")),
	] {
		assert_answer(list, SAMPLE_OUT);
	}
	let object = format!("{{\"board\": [[{}]]}}", numbers.join("],["));
	assert_answer(format!("[{object}, {object}]"), &format!("{SAMPLE_OUT}\n{SAMPLE_OUT}"));
	assert_answer(
		format!("['{}']", rows(with_blank("."), "").join("', '")),
		&packed(&grid(SAMPLE_OUT)),
	);
}

#[test]
fn digits_in_a_title_are_never_cells() {
	let titles = "Grid 01\nCase #1:\n# 1 2 3 4 5 6 7 8 9\n// 123456789\n# old = [[1,2,3,4,5,6,7,8,9]]\n[Puzzle]\nc1,c2,c3,c4,c5,c6,c7,c8,c9\n\
		A,B,C,D,E,F,G,H,I\nSample Input\nPuzzle 123456789\n17 clues\n2026-01-05 12:30 export\n第1题\nСудоку № 5\nNo. 4";
	// "Sample input 1" in GBK, and "puzzle 2" in Shift JIS.
	let encoded: [&[u8]; 2] =
		[b"\xD1\xF9\xC0\xFD\xCA\xE4\xC8\xEB 1", b"\x83\x70\x83\x59\x83\x8B 2"];
	let grid = spaced(&sample());
	for title in titles.lines().map(str::as_bytes).chain(encoded) {
		let input =
			[title, b"\n2\n", title, b"\n", grid.as_bytes(), title, b"\n", grid.as_bytes(), title]
				.concat();
		assert_answer(input, &SAMPLE_OUT.repeat(2));
	}
}

#[test]
fn files_are_read_however_they_were_saved() {
	let windows = format!("\u{FEFF}{}", SAMPLE_IN.replace('\n', "\r\n"));
	let wide =
		|c: char| if c.is_ascii_digit() { char::from_u32(c as u32 + 0xFEE0).unwrap() } else { c };
	for input in [
		windows.clone().into_bytes(),
		format!("{}\x1a", windows.trim_end()).into(),
		windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
		windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
		SAMPLE_IN.replace(' ', "\u{A0}").into(),
		SAMPLE_IN.replace(' ', "\u{3000}").chars().map(wide).collect::<String>().into(),
	] {
		assert_answer(&input, SAMPLE_OUT);
		sudoku(&["--count"], &input).success().stdout("1\n");
		sudoku(&["-", "-"], &input).success().stdout(format!("1\n{SAMPLE_OUT}\n"));
	}
}

#[test]
fn an_encoding_that_would_have_to_be_guessed_is_refused_with_advice() {
	let latin_1: Vec<u8> =
		SAMPLE_IN.bytes().map(|byte| if byte == b' ' { 0xA0 } else { byte }).collect();
	for input in [latin_1, SAMPLE_IN.encode_utf16().flat_map(u16::to_le_bytes).collect()] {
		sudoku(&[], input).code(1).stdout("").stderr(predicates::str::contains("as UTF-8"));
	}
}
