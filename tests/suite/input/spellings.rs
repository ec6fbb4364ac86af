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
fn a_sheet_that_opens_with_1_to_9_does_not_lose_a_grid_to_a_header() {
	let mut grids = [[0; 81]; 2];
	grids[0][..9].copy_from_slice(&[1, 2, 3, 4, 5, 6, 7, 8, 9]);
	for row in 1..9 {
		grids[0][9 * row] = [0, 4, 5, 2, 3, 6, 7, 8, 9][row];
	}
	grids[1][8] = 2;
	let reading = read_in_chunks(wrap(&grids.concat(), 9, "", ",").as_bytes(), || usize::MAX);
	assert_eq!((reading.grids, reading.outcome), (grids.to_vec(), Ok(())));
}
