//! Each threshold and guard of the reader, with an example on either side of it.

use super::examples::*;
use crate::helpers::*;

#[test]
fn what_is_t() {
	let (grid, flat) = (rows("0", " "), wrap(&sample(), 81, "0", " "));
	check(format!("001\n{grid}"), "P");
	check(format!("0001\n{grid}"), "!line 1: a row of 4 cells");
	check(format!("1000\n{grid}"), "P!expected 1000");
	check(format!("10000000\n{grid}"), "P!expected 10000000");
	check(format!("10000001\n{grid}"), "!a row of 8 cells");
	check(format!("-10\n{grid}"), "!found -10");
	check(format!("[10]\n{grid}"), "!line 1: a row of 2 cells");
	check(format!("10 {}", flat.repeat(10)), &"P".repeat(10));
	check(format!("09 {}", flat.repeat(9)), "!found 09");
	check(format!("10 {}", packed(&sample()).repeat(10)), &"P".repeat(10));
	check(format!("{GAP}1\n{grid}"), "P");
	check(format!("{GAP}10\n{}", grid.repeat(10)), &"P".repeat(10));
	check(format!("{grid}10\n{grid}"), "P!line 10: a row of 2 cells");
	check(format!("{grid}1\n{grid}"), "P!line 10: a row of 1 cells");
	check(format!("{}10\n{grid}", &grid[..18]), "!line 2: a row of 2 cells");
	check(format!("0\n{grid}"), "~line 2: 81 cells are left over");
	check(format!("0\n{GAP}"), "");
	check(with_runs(&format!("1\n[Solution]\n$\n[Puzzle]\n{grid}")), "P");
	check(format!("9\n{grid}"), "P~taken for its size");
	check(format!("8\n{grid}"), "P!expected 8");
	check(format!("9\n{grid}{grid}"), "PP!expected 9");
	check(format!("2\n{grid}END\n"), "P!expected 2");
	check(format!("[Puzzle]\n{grid}[State]\nend\n[Puzzle]\n{grid}"), "PP");
	check(format!("1\n{grid}{}", with_runs("@ @\n")), "P~line 11: 162 cells");
	check(
		format!("1\n{grid}{grid}{grid}").replacen("1\n", "2\n", 1) + &grid,
		"PP~line 20: 162 cells",
	);
}

#[test]
fn a_digit_among_other_cells_is_t_only_if_they_bear_it_out() {
	let with_t = |total: u8, grids: usize| [vec![total], sample().repeat(grids)].concat();
	check(wrap(&with_t(9, 9), 27, "0", " "), &"P".repeat(9));
	check(
		wrap(&with_t(2, 1), 10, "0", " "),
		"!line 1: a row of 10 cells; expected 9 or 81; later, the input ends",
	);
	check(format!("2 {}Next\n{}", wrap(&sample(), 81, "0", " "), rows("0", " ")), "PP");
	check(wrap(&with_t(0, 1), 10, "0", " "), "!line 1: a row of 10 cells");
	for count in [1, 9, 10, 11] {
		check(wrap(&solved().repeat(count), 27, "0", " "), &"S".repeat(count));
		check(wrap(&solved().repeat(count), 1, "0", " "), &"S".repeat(count));
	}
	let mut open = solved();
	open[1..].fill(0);
	check(wrap(&open, 1, "0", " "), "?~line 1: read as cells with no T");
	check(wrap(&open.repeat(3), 27, "0", " "), "???~line 1: read as cells with no T");
	check(format!("1\n{}", wrap(&open, 1, "0", " ")), "?");
	check(format!("1\n{}", wrap(&[1; 80], 1, "0", " ")), "!the input ends after 80 cells");
	check(format!("{}1 2\n", wrap(&sample(), 1, "0", " ")), "!line 82: a row of 2 cells");
	check(format!("{}3\n4\n1 2\n", rows("0", " ")), "P!line 10: a row of 1 cells");
	check(
		format!("{}{}7\n", rows("0", " "), wrap(&sample()[..18], 18, "0", " ")),
		"P!line 11: a row of 1 cells",
	);
	check(wrap(&solved().repeat(2), 81, "0", " ") + "1 2\n", "SS!line 3: a row of 2 cells");
	check(
		format!("1\n{}Next\n{}", wrap(&open, 1, "0", " "), rows("0", " ")),
		"?~line 84: 81 cells",
	);
	check(format!("1\n{}", wrap(&sample().repeat(2)[..161], 1, "0", " ")), "P~line 83: 80 cells");
}

#[test]
fn a_sheets_first_row_is_t_only_if_that_is_the_better_reading() {
	let sheet = rows("", ",");
	check(format!("1{GAP}{sheet}"), "P");
	check(format!("{GAP}2{GAP}{sheet}{GAP}{sheet}"), "PP");
	check(format!("3{GAP}{sheet}"), "P!expected 3");
	check(format!("2{GAP}{}", rows("0", ",").repeat(2)), "PP");
	check(wrap(&without(1..9), 9, "", ","), "?");
	check(wrap(&without(1..9), 9, "", ",") + GAP, "?");
	check(wrap(&without(1..9), 9, "-", ","), "?");
	check(
		wrap(&without((1..9).chain(9..27)), 9, "", ","),
		"?~line 1: a grid here has no single solution",
	);
	check(format!("1{GAP},2,,,,,,,\n{}", GAP.repeat(8)), "!both make sense");
	check(
		format!("{}{}", wrap(&without((1..9).chain(72..81)), 9, "", ","), GAP),
		"?~line 1: a grid here",
	);
}

#[test]
fn empty_rows_are_gaps_or_blanks() {
	let (sheet, edged) = (rows("", ","), wrap(&without(0..9), 9, "", ","));
	check(GAP.repeat(18), "??~line 1: a grid here");
	check(GAP.repeat(8), "!the input ends after 0 grids");
	check(format!("{sheet}{}", GAP.repeat(9)), "P");
	check(format!("2\n{sheet}{}", GAP.repeat(9)), "P?~line 11: a grid here");
	check(format!("{edged}{}{edged}", GAP.repeat(300)), "??");
	check(format!("{sheet}{GAP}{edged}{GAP}{sheet}"), "P?P");
	check(format!("{sheet}{GAP}{edged}{sheet}"), "P?P~line 20: uneven gaps");
	check(format!("{sheet}{sheet}{GAP}{edged}"), "PP?~line 20: uneven gaps");
	check(format!("{sheet}{sheet}{GAP}{sheet}"), "PPP");
	check(
		format!("{sheet}{GAP}{}{GAP}{GAP}{sheet}", wrap(&without(72..81), 9, "", ",")),
		"P?P~line 22: uneven gaps",
	);
	check(format!("{sheet}{GAP}{edged}{}{sheet}", wrap(&solved(), 9, "", ",")), "P?SP");
	let banded: String = sheet
		.lines()
		.enumerate()
		.map(|(row, line)| format!("{}{line}\n", if row % 3 == 0 { GAP } else { "" }))
		.collect();
	check(&banded[GAP.len()..], "P");
	check(wrap(&without(27..36), 9, "", ","), "?");
	check(wrap(&without(63..72), 9, "", ","), "?");
	check(with_line(&sheet, 1, sheet.lines().next().unwrap()), "?~line 2: a grid here");
	check(with_line(&rows("0", ","), 1, rows("0", ",").lines().next().unwrap()), "?");
	check(format!("{sheet},,,,,,,\n{sheet}"), "PP~line 10: an empty row that has not nine fields");
	check(
		format!("{sheet};;;;;;;;;\n{sheet}"),
		"PP~line 10: an empty row that has not nine fields",
	);
	check(format!("{sheet},,,,,,\n-------\n{sheet}"), "PP");
	check(format!("{0},,,,,,,\n{0}", rows("0", ",")), "PP");
	check(format!("{}---------\n{}", packed(&solved()), packed(&solved())), "SS");
	check(format!("{}{}", packed(&solved()), "---------\n".repeat(9)), "S");
	check(format!("{}{}", rows("x", ""), "xxxxxxxxx\n".repeat(9)), "P!an empty row");
	check(format!("1\n{edged}{sheet}"), "?~line 11: 81 cells are left over");
	check(format!("{}{GAP}", wrap(&without(27..36), 9, "", ",")), "?");
	check(
		format!(
			"{}{}",
			with_runs("@\n"),
			wrap(&solved(), 9, "0", " ").replacen('\n', &format!("\n{GAP}"), 1)
		),
		"PS",
	);
	check(
		format!("{GAP}{}", with_line(&rows("0", ","), 1, &format!("{GAP}7,9,0,3,5,0,6,0,1"))),
		"P",
	);
	let solved_rows = packed(&solved());
	check(format!("{solved_rows}{}", solved_rows.replacen('\n', "\n---------\n", 1)), "SS");
	check(format!("{0}{1}\n{0}", rows("-", " "), "- ".repeat(18)), "PP");
}

#[test]
fn a_grid_keeps_one_layout() {
	let (sheet, grid) = (rows("", ","), rows("0", " "));
	check(with_line(&sheet, 2, "0 0 5 0 9 0 3 2 4"), "!line 3: not a row of nine");
	check(with_line(&sheet, 1, "7 9 0 3 5 0 6 0 1"), "!line 1: a row of 3 cells");
	check(with_line(&grid, 4, "030215000"), "!line 5: a new layout");
	check(with_line(&grid, 4, "x 3 x 2 1 5 x x x"), "!line 5: found 'x'");
	check(with_line(&rows("x", " "), 1, "7 9 0 3 5 0 6 0 1"), "!line 1: found 'x'");
	check(with_line(&wrap(&without([0]), 9, "x", " "), 4, "4,3,7,2,1,5,8,9,6"), "?");
	check(format!("{sheet}{grid}{}{}", rows("-", ""), wrap(&sample(), 27, "x", " ")), "PPPP");
	check(format!("{}{}", wrap(&without(0..9), 9, "", ","), wrap(&sample(), 81, "", ",")), "?P");
	check(format!("{}{}\n", wrap(&sample(), 81, "", "\t"), ",".repeat(80)), "P");
	check(
		format!("{grid}{}", with_line(&rows("", "\t"), 4, "0 3 0 2 1 5 0 0 0")),
		"P!line 14: not a row of nine",
	);
	check(format!("{}{}", &grid[..18], with_runs("@\n")), "!line 2: another grid after 9 cells");
	check(format!("1\n{GAP}{GAP}{}", wrap(&solved(), 27, "0", " ")), "S");
	check(
		format!(
			"1\n{}{}",
			&wrap(&solved(), 9, "0", " ")[..36],
			wrap(&solved()[18..], 21, "0", " ")
		),
		"S",
	);
}

#[test]
fn headers_are_told_from_rows() {
	let (header, grid) = ("1 2 3 4 5 6 7 8 9\n", rows("0", " "));
	let (first, mut open) = (solver::first(&[0; 81]).unwrap(), [0; 81]);
	open[..9].copy_from_slice(&first[..9]);
	check(format!("{grid}{}{grid}", spaced(&first)), "P?P");
	for count in [1, 10, 11, 30] {
		check(format!("{header}{}", grid.repeat(count)), &"P".repeat(count));
		check(format!("{header}{grid}").repeat(count), &"P".repeat(count));
		check(
			format!("{}{}", spaced(&open), grid.repeat(count)),
			&format!("?{}", "P".repeat(count)),
		);
		check(spaced(&open).repeat(count), &"?".repeat(count));
	}
	check(wrap(&open, 9, "", ","), "?~line 2: a grid here");
	check(format!("{grid}{grid}{header}{grid}"), "PPP");
	check(format!("{grid}{header}"), "P!after 9 cells");
	check(format!("1\n{}{}", spaced(&open), grid.repeat(11)), "?~891 cells are left over");
}

#[test]
fn row_numbers_are_told_from_cells() {
	let numbered = |text: &str, labels: &str, between: &str| -> String {
		labels
			.split(' ')
			.zip(text.lines())
			.map(|(label, row)| format!("{label}{between}{row}\n"))
			.collect()
	};
	let (sheet, labels) = (rows("0", ","), "1 2 3 4 5 6 7 8 9");
	check(numbered(&sheet, "A B C D E F G H I", ","), "P");
	check(numbered(&sheet, r#""0" "1" "2" "3" "4" "5" "6" "7" "8""#, ","), "P");
	check(numbered(&rows("0", "|"), labels, "|").replace('\n', "\n--+--\n\n"), "P");
	check(format!("1\n{}", numbered(&rows(".", ""), labels, " ")), "P");
	check(numbered(&sheet, "2 3 4 5 6 7 8 9 10", ","), "!found 10");
	check(numbered(&sheet, "0 1", ","), "!line 1: a row of 10 cells");
	check(numbered(&sheet, "0 1 2 4", ","), "!line 4: the sheet ends after 3 numbered rows");
	check(
		numbered(&sheet, "0 1 2", ",") + "Next\n",
		"!line 4: the sheet ends after 3 numbered rows",
	);
	check(
		numbered(&sheet, "0 1 2", ",") + ". . . . . . . . .\n",
		"!line 4: the sheet ends after 3",
	);
	check(numbered(&rows("0", " "), "0 1 2", " "), "!line 1: a row of 10 cells");
	check(format!("1\n{}", numbered(&sheet, "0 1 2", ",")), "!line 2: a row of 10 cells");
	let mut first_column_in_order = [0; 81];
	(0..9).for_each(|row| first_column_in_order[9 * row] = row as u8 + 1);
	check(wrap(&first_column_in_order, 9, "0", ",").replace('\n', ",\n"), "?");
	let flat = wrap(&sample(), 81, "0", ",");
	check(format!("0,{flat}1,{flat}"), "PP");
	check(format!("0,{flat}2,{flat}"), "P!line 2: a row of 82 cells");
	check(format!("{flat}0,{flat}"), "P!line 2: a row of 82 cells");
	check(flat.replace('\n', ",\n").repeat(2), "PP");
	check(format!("[Puzzle]\n{sheet}[State]\n{}", numbered(&sheet, "0 1 2 4", ",")), "P");
	check(
		format!("{}5,{}", numbered(&sheet, "A B C D", ","), sheet.lines().nth(4).unwrap()),
		"!after 5 numbered rows",
	);
}

#[test]
fn wrapped_cells_must_be_borne_out() {
	let (grid, flat) = (rows("0", " "), |width: usize, count: usize| {
		wrap(&sample().repeat(count), width, "0", " ")
	});
	check(format!("3\n{}", flat(90, 2)), "PP!the input ends after 2 grids");
	check(
		format!("3\n{}", wrap(&sample().repeat(3)[..178], 89, "0", " ")),
		"!line 2: a row of 89 cells",
	);
	check(
		format!("3\n{}", wrap(&sample().repeat(3)[..182], 91, "0", " ")),
		"PP!the input ends after 20 cells",
	);
	check(
		format!("1\n{}", with_line(&grid, 8, "0 5 3 0 4 0 2 0 7 7 7")),
		"P~line 10: 2 cells are left over",
	);
	check(
		format!("1\n{}", with_line(&grid, 0, "7 0 4 6 0 0 1 0 0 0")),
		"!line 2: a row of 10 cells",
	);
	check(
		format!("1\n{}", with_line(&grid, 3, "7\n0 0 0 0 8 0 4 0 5")),
		"!line 5: a row of 1 cells",
	);
	let clashing = wrap(&[1; 81], 40, "0", " ");
	check(format!("2\n{clashing}{grid}"), "?P~line 2: a row of 40 cells");
	check(
		format!("2\n{clashing}"),
		"!line 2: a row of 40 cells; expected 9 or 81; later, the input ends",
	);
	check(format!("2\n{clashing}Next\n{grid}"), "?P");
	check(
		format!("2\n{clashing}{}", with_line(&grid, 8, "0 5 3 0 4 0 2 0 7 7")),
		"!line 2: a row of 40 cells",
	);
	check(format!("2\n{}", wrap(&[1; 81], 3, "0", " ")), "?!expected 2");
	// An uneven line gets a warning only if more than half of the lines are rows.
	check(format!("1\n{}{}", &grid[..36], wrap(&sample()[18..], 32, "0", " ")), "P");
	check(
		format!("1\n{}{}", &grid[..54], wrap(&sample()[27..], 32, "0", " ")),
		"P~line 5: a row of 32 cells",
	);
	check(
		format!("3\n{}", wrap(&sample().repeat(3)[..180], 90, "0", " ")),
		"!the input ends after 18 cells",
	);
	check(format!("2\n{}Next\n", wrap(&[1; 81], 40, "0", " ")), "?!expected 2");
	check(flat(81 * 7000, 7000), &"P".repeat(7000));
	check(
		flat(81 * 7000, 7000).replace(' ', " -").replacen(" -", " ", 81 * 7000),
		&"P".repeat(7000),
	);
}

#[test]
fn nothing_waits_without_end() {
	let grid = rows("0", " ");
	check(
		format!("9999\n1 1\n{}", grid.repeat(1999)),
		"!line 2: a row of 2 cells; expected 9 or 81; later",
	);
	check(format!("9999\n1 1\n{}x", grid.repeat(2000)), "!line 2: a row of 2 cells");
	let moved = format!("0\n{}", &wrap(&sample().repeat(2001)[1..], 9, "0", " "));
	check(format!("2001\n{moved}"), &format!("{}~read as scanf would", "P".repeat(2001)));
	check(format!("1\n{grid}{}", "1 1 1 1 1\n".repeat(199_999)), "P~line 11: 999995 cells");
	check(
		format!("1\n{grid}{}", "1 1 1 1 1\n".repeat(200_009)),
		"P~line 11: 1000000 or more cells",
	);
	check(format!("{}{}", "[".repeat(1000), listed(0..9)), "!nested over 1000 deep");
	check(format!("{}{}", "[".repeat(999), listed(0..9)), "P");
	check(format!("[\"{}", "a ".repeat(1 << 20)), "!a word or a string is over 1 MiB");
	check(format!("[\"{}\", {}]", "a ".repeat(600_000), with_runs("\"@\"")), "P");
	let waiting = |grids: usize, more: &str| {
		format!("{GAP}{}{more}", wrap(&solved(), 9, "", ",").replacen('3', "", 1).repeat(grids))
	};
	check(waiting(50_000, ""), "!still in doubt after 50000 grids");
	check(with_runs(&format!("@{}@\n", " ".repeat(1 << 20))), "!line 1: over 1 MiB");
	check(
		format!("{}A title\n", "1 ".repeat(1 << 19)),
		&format!("{}!over 1 MiB", "?".repeat(6472)),
	);
}

#[test]
fn tabs_may_be_fields_or_white_space() {
	let tabbed = |grids: usize| wrap(&sample().repeat(grids), 8, "0", "\t").replace('\n', "\t\n");
	check(format!("8\n{}", tabbed(8)), &"P".repeat(8));
	check(format!("7\n{}", tabbed(8)), "PPPPPPP~81 cells are left over");
	check(format!("2\n{}", rows("", "\t").repeat(2)), "PP");
	let (mut clashing, sheet) = (sample(), rows("", "\t"));
	clashing[0] = 4;
	check(format!("1\n{}", wrap(&clashing, 9, "", "\t")), "?");
	check(format!("{sheet}{}", wrap(&clashing, 9, "", "\t")), "P?");
	check(format!("2\n{}{sheet}", sheet.replacen('\t', "0\t", 1)), "PP");
	check(format!("1\n{}", wrap(&without([80]), 81, "", "\t")), "?");
	check(format!("1\n{}\t\n7\n", wrap(&sample()[..80], 80, "0", "\t").trim()), "P");
	check(format!("1\n{}\t\n1\n", wrap(&[1; 80], 80, "0", "\t").trim()), "?");
	check(format!("1\n{}", sheet.replacen('\t', "0\t", 1)), "P");
	check(format!("1\n{}", sheet.repeat(3)), "P~162 cells are left over");
	check(format!("{}{sheet}", rows("0", " ")), "PP");
}

#[test]
fn grids_side_by_side_are_told_from_rows_in_turn() {
	let beside = |grid: &Grid, count: usize| {
		wrap(
			&grid.chunks(9).flat_map(|row| row.repeat(count)).collect::<Vec<_>>(),
			9 * count,
			"0",
			" ",
		)
	};
	check(beside(&sample(), 8), "!line 1: grids side by side");
	check(beside(&[0; 81], 2), "!line 1: grids side by side");
	check(format!("2\n{}", beside(&[0; 81], 2)), "??");
	check(beside(&[1; 81], 2), "??~read as cells with no T");
	check(beside(&[0; 81], 9), &"?".repeat(9));
	check(wrap(&[0; 81], 27, "0", " "), "?");
}

#[test]
fn cells_are_read_in_each_way_that_people_write_them() {
	let with = |ending: &str, between: &str| {
		rows("0", "~")
			.replace('~', &format!("{ending}{between}"))
			.replace('\n', &format!("{ending}\n"))
	};
	for (ending, between) in
		[(".0", " "), (",0", ";"), (".00E+00", ","), (".000e+00", " "), (".", ","), ("", ".")]
	{
		check(with(ending, between), "P");
		check(
			with(ending, between).trim().replace('\n', between),
			if between == "." { "!line 1: a row of 161 cells" } else { "P" },
		);
	}
	check(with(".0e+01", ","), "!line 1: found 'e'");
	let barred = rows(" ", " | ");
	check(&barred, "P");
	check(
		barred
			.lines()
			.map(|row| format!("|| {} || {}||\n", &row[..9], &row[12..]))
			.collect::<String>(),
		"P",
	);
	for rule in ["— — —", "+−−−+−−−+", "―", "..--..--..", "- - + - -"] {
		check(rows("0", " ").replacen('\n', &format!("\n{rule}\n"), 3), "P");
	}
	check(rows("0", "-"), "P");
	check(with_line(&rows("0", "--"), 0, ".--.--.--.--.--.--.--.--."), "!line 2: found -9");
	check(rows("+", ""), "P");
	check(with_line(&rows("-", " "), 0, "- 4 6 + - - 1 + - - -"), "!line 1: a row of 3 cells");
	check(rows("", ",").replace('\n', " // a row\n"), "P");
	check(rows("x", "").replace('\n', " // a row\n"), "P");
	check(with_line(&rows("0", " "), 0, "0 4 6 0 0 1 0 0 # 0"), "!line 1: found '#'");
	check(with_line(&rows("0", " "), 0, "046 001 00"), "!line 1: a row of 8 cells");
	check("123 456 789 123 456 789\n", "!a row of 18 cells in threes");
	check("1.0 2.0 3.0 4.0 5.0 6.0\n", "!found 1.0");
	check(rows("0", " ") + "12 3 4\n", "P!a row of 4 cells");
	check(rows("0", " ") + "12 3 4 5\n", "P!found 12");
	check(with_line(&wrap(&without(0..9), 9, ".", " "), 0, ". . . -- . . . -- . . ."), "?");
	check(
		format!("{}§ § §\n{}", &rows("0", " ")[..18], &rows("0", " ")[18..]),
		"!line 2: found \"§",
	);
}

#[test]
fn errors_have_their_hints() {
	for (line, hint) in [
		(" 12 34   ", "(a space is no blank"),
		("1,,,,,,,,2,,,,,,,,3,", "(grids side by side"),
		("1;;2", "(with empty fields"),
		("1,,2", "(with empty fields"),
		("1 2 3 4", "(4x4"),
	] {
		check(format!("{}{line}\n", rows("0", " ")), &format!("P!{hint}"));
	}
	for line in [" 12 34    ", " 12 30   ", "12345", "1 2 3"] {
		let said =
			read_in_chunks(format!("{}{line}\n", rows("0", " ")).as_bytes(), || usize::MAX).outcome;
		assert!(said.unwrap_err().ends_with("expected 9 or 81"), "{line}");
	}
}

#[test]
fn titles_are_told_from_damaged_rows() {
	let after = |line: &str| format!("{0}{line}\n{0}", rows("0", " "));
	for title in [
		"a 1 2 3 4 5",
		"row 1 2 3 4 5 6 7",
		"Grid 0 1 2 3 4 5 6 7 8",
		"Grid 0 0 1 2 3 4 5 67 8",
		"No,1,,,,,,,",
		"ab1 1 2 3 4 5 6",
		"abcde1234 1 2 3 4 5 6",
	] {
		check(after(title), "PP");
	}
	for (row, sign) in [
		("a 1 2 3 4 5 6", 'a'),
		("row 1 2 3 4 5 6 7 8", 'r'),
		("Grid 0 0 1 2 3 4 5 6 7", 'G'),
		("a12 1 2 3", 'a'),
		("1abcd2345", 'a'),
		("ab,1,2,,,,,,", 'a'),
		("xo1 2 3", 'x'),
	] {
		check(after(row), &format!("P!line 10: found '{sign}'"));
	}
	check(after(&format!("Rows {}", rows("0", "").replace('\n', " "))), "P!line 10: found 'R'");
	check(after(&format!("Rows {}", &rows("0", "").replace('\n', " ")[..70])), "PP");
	check(after(&format!("Solution: {}", wrap(&solved(), 81, "0", " "))), "PP");
	check(after(&format!("Grid {}", &run(&sample(), "0")[..15])), "PP");
	check(after(&format!("Grid {}", &run(&sample(), "0")[..16])), "PP~line 10: what may be a run");
	check(after(&format!("Grid {}", &run(&sample(), "0")[..27])), "P!line 10: a row of 27 cells");
	check(after("Grid 3.0206E+78"), "P!rounded");
	check(after("Grid 9.9e+39, 12e45"), "PP");
	check(format!("[Puzzle]\n{0}[2 more]\n{0}[A-B]\n{0}", rows("0", " ")), "PPP");
	check(format!("{0}[Puzzle]\n{0}[Puzzle]\n{0}", rows("0", " ")), "PPP");
	check(after("Rows abcde12345"), "PP");
	check(after("Rows abcd12345 1 2 3 4 5 6 7 8 9").replace("Rows ", ""), "P!found 'a'");
	check(after("abcde12345 1 2 3 4 5 6"), "PP");
}

#[test]
fn damaged_runs_are_told_from_long_ids() {
	let token = |blanks: usize, clues: usize, letters: usize| {
		with_runs(&format!(
			"@\nid {}{}{}\n@\n",
			"0".repeat(blanks),
			"7".repeat(clues),
			"a".repeat(letters)
		))
	};
	for (is_damaged, blanks, clues, letters) in [
		(true, 10, 20, 0),
		(false, 10, 21, 0),
		(true, 27, 3, 0),
		(false, 28, 2, 0),
		(true, 10, 20, 10),
		(false, 10, 20, 11),
		(true, 1, 71, 0),
		(false, 1, 70, 0),
		(false, 0, 72, 0),
		(true, 1, 89, 0),
		(false, 1, 90, 0),
	] {
		check(token(blanks, clues, letters), if is_damaged { "P!line 2" } else { "PP" });
	}
}

#[test]
fn runs_are_found_among_other_signs() {
	let zeros = run(&sample(), "0");
	check(format!("?{zeros}.\n__{zeros}\n"), "PP");
	check(format!("link?{}\n", &zeros[1..]), "!line 1");
	check(format!("{}.\n", &zeros[..80]), "!80 cells and a stray sign");
	check(
		with_runs(&format!("_{}\n{}?\n", &run(&sample(), ".")[1..], &run(&sample(), ".")[..80])),
		"!80 cells and a stray sign",
	);
	check(format!("{}\n{}\n", run(&without([0]), "."), run(&without([80]), "?")), "??");
	check(with_runs("$ $\n$ @\nid $\n"), "SP");
	check(with_runs("@ # @\n123456789 # @\n12345678 # @\n"), "P!after 9 cells");
	check(format!("{}\n{}\n", "-".repeat(81), run(&sample(), "-")), "P");
	check(format!("{} +\n", run(&sample(), "*")), "P");
	check(with_runs("\n1,@,$\n2,@,$\n3,@,@\n"), "PPP~line 4: a second grid");
	check(with_runs("\nab,@,$\ncd,$,$\nef,$,@\ngh,@,$\n"), "PPP");
	check(with_runs("\nab @\ncd @\n#d @\n// @\n[' @\n"), "PPP");
	check(format!("\n1 {zeros}\n2 {zeros}\n3 .{}\n", &zeros[1..]), "PP!line 4");
	check(format!("\n1 {zeros}\n2 {zeros}\n3 a{}\n", &zeros[1..]), "PP!line 4: found 'a'");
	check(format!("?{}\n", run(&without(70..81), "*").replacen('3', "", 1)), "!line 1");
	check(format!("?.{}\n", &run(&without(1..3), "0")[1..]), "!line 1");
	check(format!("{}\n", run(&without([78, 80]), ".").replacen('3', "0", 1)), "?");
	check(with_runs("\nab,@,$,$\ncd,@,$,$\nef,@,@,$\n"), "PPP~line 4: a second grid");
	check(with_runs("\nab,@,$1\ncd,@,$1\n(f,@\n(g,@\n#h,@\n"), "PPPP");
	check(with_runs("\nab,@\ncd,@\nef,@\n1 2\n"), "PPP!line 5");
}

#[test]
fn pencil_marks_are_told_from_grids_with_a_clash() {
	let line = |marks: &str| marks.replace(' ', "") + "\n";
	let in_place =
		"123456789 12....... ..3...... ...4..... ....5.... .....6... ......7.. .......8. ........9";
	let first =
		"123456789 12....... 3........ 4........ 5........ 6........ 7........ 8........ 19.......";
	for marks in [in_place, first] {
		check(line(marks), "!pencil marks");
		check(with_runs(&format!("\n@\n@\n{}", line(marks))), "PP!pencil marks");
		check(with_runs(&format!("\n1 @\n2 @\n3 {}", line(marks))), "PP!pencil marks");
		check(format!("[\"{}\"]", line(marks).trim()), "!pencil marks");
		check(line(marks).replace("", " "), "!pencil marks");
		check(line(&marks.replace("12.......", ".........")), "?");
		check(line(&marks.replace("12.......", "21.......")), "?");
		check(line(&marks.replace("12.......", "11.......")), "?");
		check(line(&marks.replace("12.......", "1..2.....")), "?");
		check(line(&marks.replace('9', ".")), "?");
	}
	check(line(&"123456789".repeat(9)), "?");
	check(format!("{}\n", &in_place[..29]), "!pencil marks");
	check(format!("{}\n", &in_place[..19]), "!after 18 cells");
	check(format!("{}\n", &first[..29]), "!after 27 cells");
	check(in_place[..29].replace("", " "), "!after 27 cells");
	for third in ["1 2 3 ", "4 5 6 ", "7 8 9 "] {
		check(format!("{third}{third}. {}{}\n", &third[2..], ". ".repeat(18)), "!pencil marks");
		check(format!("{third}{third}. . {}{}\n", &third[4..], ". ".repeat(18)), "!after 27 cells");
	}
}

#[test]
fn lists_must_hold_whole_rows_and_grids() {
	let grid = format!("[{}]", listed(0..9));
	check(format!("[{}]", listed(0..18)), "PP");
	check(format!("[{}]", listed(0..180)), &"P".repeat(20));
	check(format!("[{}]", listed(0..10)), "!a list of 10 rows");
	check(format!("[[{}], {grid}]", listed(0..8)), "!a list of 8 rows");
	check(format!("[{}]\n[{}]\n", listed(0..4), listed(4..9)), "P");
	check(format!("[{}, {grid}]", listed(0..1)), "!a whole grid after 9 cells");
	check(with_runs(&format!("[{}, \"@\"]", listed(0..1))), "!a one-line grid after 9 cells");
	check(with_runs(&format!("[{}, \"$\"]", listed(0..9))), "PS");
	check(
		format!("[[{}, [], {}], [7], [], [1, 2, {grid}], {grid}", listed(0..3), listed(3..9)),
		"PPP",
	);
	check(format!("[{grid},\n[1, 2]]"), "P!line 2: a row of 2 cells");
	check("[[1, 0, 0, 4], [0, 0, 1, 0]]", "!(4x4");
	check(
		format!("[{:?}]", (1..=16).collect::<Vec<u8>>()),
		"!found \"10\"; expected a digit, or 0 for a blank (16x16 grids need --size 16",
	);
	for (note, is_a_fault) in [
		("1, 2, 3, 4, 5", false),
		("1, 2, 3, 4, 5, 6", true),
		("1, 2, 3, 4, 5, 6, a, b, c, d, e, f", false),
		("1, 2, 3, 4, 5, 6, a, b, c, d, e", true),
	] {
		check(
			format!("{{\"note\": [{note}], \"grid\": {grid}}}"),
			if is_a_fault { "!line 1" } else { "P" },
		);
	}
	check(format!("[[1, a, b, c, d, e, f, g], {grid}]"), "P");
	check(format!("[[1, a, b, c, d, e, f, g, h], {grid}]"), "!found \"a\"");
	check(grid.replacen('0', "x", 1), "!two different signs");
	check(grid.replace('0', "' '"), "P");
	check(format!("{{\"columns\": [0, 1, 2, 3, 4, 5, 6, 7, 8], \"index\": [1, 2, 3, 4, 5, 6, 7, 8, 9], \"data\": {grid}}}"), "P");
	check(
		format!("{{\"columns\": {}, \"data\": {grid}}}", listed(0..1)),
		"!a whole grid after 9 cells",
	);
	let first = solver::first(&[0; 81]).unwrap();
	check(format!("[{:?}]", first.chunks(9).map(|row| [row]).collect::<Vec<_>>()), "?");
	check(format!("1\n[{grid},\n{grid},\n[1, 2]]"), "P~cells are left over");
	check(format!("1\n[{grid}, [1, 2]]"), "P");
	check(with_runs("[[1, 2, \"@\"]]"), "P");
	check(
		format!("[{:?}, kind = int]", rows("0", "").lines().collect::<Vec<_>>())
			.replace("], kind", ", kind")
			+ "]",
		"P",
	);
	check(format!("[[\"1 2 3 4 5\", \"-------------\"], {grid}]"), "P");
	check(
		format!(
			"{}]",
			format!("[{}", wrap(&sample().repeat(20), 81, "0", ",").replace('\n', ","))
				.replace(",]", "]")
		),
		&"P".repeat(20),
	);
}

#[test]
fn lists_are_found_and_cut_into_tokens() {
	let grid = format!("[{}]", listed(0..9));
	for text in [
		format!("int grid[9][9] = {};", grid.replace('[', "{").replace(']', "}")),
		grid.replace('[', "(").replace(']', ")").replace('0', "None"),
		grid.replace(',', ""),
		grid.replace(", ", "\t;\r\n").replace('0', "null"),
		grid.replace("], ", "], // [1, 2]\n# ]\n").replacen('[', "[ # é\n", 1),
		format!("{{id: 1, grid: {grid}}}"),
		format!("{{'grid': '{grid}', 'path': 'a\\\\', 'name': \"it's\"}}"),
		format!("{{\"grid\": {:?}}}", rows(".", "")),
		format!("[\"\"\"\n{}\"\"\"]", rows("0", " ")),
		format!("['''\n{}''']", rows("0", "")),
		format!("[\"{}\"]", rows("x", "").trim().replace('\n', "\", \"")),
		format!("{:?}", sample().map(|digit| digit.to_string()))
			.replacen("\"4\"", "4\"", 1)
			.replacen("\"7\"", "\"7", 1),
		format!("[{}]", wrap(&sample(), 2, "0", ", ").replace('\n', ",\n")),
		format!("Level [easy], {{a}} (b)\n{}", rows("0", " ")),
		with_runs("{\"link\": \"https://e.org/?@\", \"name\": \"a \\\" b\nc\"}"),
		with_runs("@ [1, 2, 3, 4, 5, 6, 7, 8, 9]"),
		rows("*", " ").lines().map(|row| format!("[{row}]\n")).collect(),
		rows("", ",")
			.lines()
			.map(|row| {
				format!(
					"[{}]\n",
					row.split(',')
						.map(|cell| if cell.is_empty() { "null" } else { cell })
						.collect::<Vec<_>>()
						.join(",")
				)
			})
			.collect(),
	] {
		check(format!("{text}\n"), "P");
	}
	check(
		format!("[\n{grid},\n\n[\n1,\n2,\n3,\n4,\n5,\n6,\n7,\n8,\n9\n], [1,\n2]]"),
		"P!line 15: a row of 2 cells",
	);
	check(format!("[\n{grid}\n]\n\n1 2\n"), "P!line 5: a row of 2 cells");
	check(format!("[\n{grid},\n\u{1}\n]"), "P!line 3: binary");
	check(with_runs("[\"@\", \"@\"]").replacen('.', "", 1), "!a row of 80 cells");
	check(format!("Level 1 2 3 4 5 of grid = {grid}\n"), "P");
	check(format!("1 [{}]\n", listed(0..9)), "P");
	check(format!("Level {{1, 2}} (None)\n{}", rows("0", " ")), "P");
	check(format!("[{{\"a\": \"x\\\\\", \"b\": {grid}, \"c\": \"y\"}}]"), "P");
	check(format!("[\n{grid},\n[\n1,\n2]\n]"), "P!line 5: a row of 2 cells");
	check(
		format!("[\n{grid},\n[1 2 3 4 5 6 7 8 9], [1,2,3,4,5,6,7,8;9], [1:2,3,4,5,6,7,8,9]]"),
		"P!line 3",
	);
}

#[test]
fn keys_hold_no_cells_and_a_solution_is_no_grid() {
	let object = |count: usize, key: &str| {
		(0..count).map(|n| format!("\"{key}{}\": 1", n % 10)).collect::<Vec<_>>().join(", ")
	};
	check(with_runs(&format!("{{{}, \"grid\": \"@\"}}", object(8, ""))), "P");
	check(with_runs(&format!("{{{}, \"grid\": \"@\"}}", object(9, "abc"))), "P!cells under keys");
	check(with_runs(&format!("{{{}, \"grid\": \"@\"}}", object(30, "abcd"))), "P");
	check(format!("{{{}, \"grid\": [{}]}}", object(30, "abcd"), listed(0..9)), "P");
	check(with_runs(&format!("{{{}}}\n@", object(16, "abcd"))), "P");
	check(with_runs(&format!("{{{}}}\n@", object(17, "abcd"))), "!cells under keys");
	check(
		format!(
			"{{\"grid\": \"{}\", \"id\": \"123456789\"}}",
			wrap(&sample(), 81, "0", " ").trim()
		),
		"P",
	);
	check(with_runs("[\"@\", \"$\"]"), "PS");
	check(with_runs("[\"easy\"] $ @ $\n[\"easy\"] @ $"), "PP");
	check(
		with_runs("{\"a\": \"$\", \"b\": \"$\", \"c\": \"@\", \"d\": \"$\", \"e\": \"$\"}"),
		"SPS",
	);
	check(with_runs("[{\"a\": \"$\"}, {\"a\": \"@\"}, {\"a\": \"$\"}]"), "SPS");
	check(with_runs("{\"a\": {\"b\": \"@\"}, \"c\": {\"d\": \"$\"}}\n{\"a\": \"$\"}"), "PS");
	check(
		with_runs(&format!(
			"{{\"a\": \"$\", \"b\": \"{0}\", \"c\": \"$\"}}",
			run(&[1; 81], "").replacen('1', ".", 1)
		)),
		"S?S",
	);
}

#[test]
fn only_a_short_title_may_stand_before_a_list() {
	let list = format!("[{}]\n", listed(0..9));
	let words = "wonderfully ".repeat(6);
	check(format!("{words}{list}"), "P");
	check(format!("{words}{words}{list}"), "!line 1: found 'w'");
	check(format!("046001000 {list}"), "!line 1: found 046001000");
}

#[test]
fn a_long_line_of_one_sign_is_no_grid_of_blanks() {
	check(format!("{}\n{}", ["x"; 81].join(" "), rows("0", " ")), "!line 1: found 'x'");
}

#[test]
fn the_rows_left_over_in_a_sheet_are_counted() {
	let sheet = rows("", ",");
	let three_rows: String = sheet.split_inclusive('\n').take(3).collect();
	check(format!("1\n{sheet}{three_rows}"), "P~line 11: 27 cells are left over");
}
