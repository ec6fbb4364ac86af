//! Each spelling of a cell is read in each container.

use super::examples::*;
use crate::helpers::*;

/// How a clue is spelled, with `#` for its digit, and how a blank is.
const SPELLINGS: [(&str, &str); 9] = [
	("#", "0"),
	("#", "null"),
	("#", "<NA>"),
	("#.", "0."),
	("#.", "nan"),
	("#.0", "NaN"),
	("np.int64(#)", "np.int64(0)"),
	("np.float64(#.0)", "np.float64(nan)"),
	("np.str_('#')", "np.str_('0')"),
];

/// What stands before a grid, before a row, between cells, after a row, and after the grid.
/// A `#` is the number of the row.
const CONTAINERS: [[&str; 5]; 11] = [
	["", "", " ", "\n", ""],
	["", "", ",", "\n", ""],
	["", "", "\t", "\n", ""],
	["", "", " ", " ", "\n"],
	["", "| ", " | ", " |\n", ""],
	["", "(", ", ", ")\n", ""],
	["", "[", " ", "]\n", ""],
	["", "#  ", "  ", "\n", ""],
	["[", "[", ", ", "], ", "]\n"],
	["[", "(", ", ", "),\n", "]\n"],
	["array([", "", ", ", ",\n", "], dtype=object)\n"],
];

#[test]
fn every_spelling_is_read_in_every_container() {
	for (clue, blank) in SPELLINGS {
		let spelled = |&digit: &u8| match digit {
			0 => blank.into(),
			_ => clue.replace('#', &digit.to_string()),
		};
		for [start, before, between, after, end] in CONTAINERS {
			let row = |(number, row): (usize, &[u8])| {
				let cells: Vec<String> = row.iter().map(spelled).collect();
				before.replace('#', &number.to_string()) + &cells.join(between) + after
			};
			let grid: String = sample().chunks(9).enumerate().map(row).collect();
			check(format!("{0}{start}{grid}{end}{0}", rows("0", " ")), "PPP");
		}
	}
}

#[test]
fn nested_scalars_are_no_cell_however_deep_they_are() {
	for depth in [2, 80_000] {
		let nested = format!("{}4{}", "np.a(".repeat(depth), ")".repeat(depth));
		check(format!("{nested},0,0,0,0,0,0,0,0\n"), "!line 1: ");
		check(with_line(&rows("0", ","), 4, &format!("0,3,0,2,1,5,0,0,{nested}")), "!line 5: ");
	}
}

#[test]
fn a_number_with_a_stop_is_a_title_and_names_may_head_81_columns() {
	for stop in [")", ".", ":"] {
		let titled = |number: usize| format!("{number}{stop}\n{}", rows("0", " "));
		check((1..=11).map(titled).collect::<String>(), &"P".repeat(11));
		check(format!("2\n{}{}", titled(1), titled(2)), "PP");
	}
	check(format!("({})\n", wrap(&sample(), 1, "0", "").trim().replace('\n', ",\n")), "P");
	let names: Vec<String> = (0..81).map(|cell| format!("c{cell}")).collect();
	check(format!("{}\n{}", names.join(","), wrap(&sample().repeat(2), 81, "0", ",")), "PP");
}

#[test]
fn cells_are_read_in_each_way_that_people_write_them() {
	for (ending, between) in
		[(".0", " "), (",0", ";"), (".00E+00", ","), (".000e+00", " "), (".", ","), ("", ".")]
	{
		let text = rows("0", "~").replace('~', &format!("{ending}{between}"));
		check(text.replace('\n', &format!("{ending}\n")), "P");
	}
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
	check(rows("+", ""), "P");
	check(rows("", ",").replace('\n', " // a row\n"), "P");
	check(with_line(&rows("0", " "), 4, "x 3 x 2 1 5 x x x"), "!line 5: found 'x'");
	check(with_line(&rows("0", " "), 0, "046 001 00"), "!line 1: ");
}
