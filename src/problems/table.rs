//! One row for each problem. The facts are from stored statements; nothing has been submitted.

use super::layout::{Layout, DOTTED_LINES, GAPPED, ONE_PACKED, ONE_SPACED, T_PACKED, T_SPACED};
use super::promise::{Ease, Promise, ANYTHING, AT_MOST_ONE, SOLVABLE, UNIQUE};
use super::sites::{self, Allowance, NO_ALLOWANCE};
use super::{Accepts, Call, Known, Problem};
use crate::judge::grid::Shape;
use crate::judge::writer::{self, Wording};

/// The default problem. Its limits stand in wherever those of another problem are not known.
pub const PLAIN: Problem = Problem {
	name: "plain",
	title: "The usual problem",
	site: &sites::ANY,
	sides: &[9],
	layout: T_SPACED,
	wording: &writer::PLAIN,
	promise: UNIQUE,
	accepts: Accepts::Any,
	call: Call::Streams,
	milliseconds: 1000,
	megabytes: 128,
	known_limits: Known::Both,
	java: NO_ALLOWANCE,
	scripts: NO_ALLOWANCE,
	takes_plain_search: false,
	takes_a_last_empty_line: false,
	source_bytes: None,
};

pub const HOMEWORK: Problem = Problem {
	name: "homework",
	title: "The assignment",
	site: &sites::COURSE,
	layout: ONE_PACKED,
	promise: ANYTHING,
	accepts: Accepts::All,
	call: Call::Files,
	milliseconds: 120_000,
	known_limits: Known::Time,
	..PLAIN
};

// What the problems of one site share.
const BAEKJOON: Problem = Problem {
	site: &sites::BAEKJOON,
	java: Allowance {
		time_factor: 2.0,
		more_milliseconds: 1000,
		memory_factor: 2,
		more_megabytes: 16,
		is_known: true,
	},
	scripts: Allowance {
		time_factor: 3.0,
		more_milliseconds: 2000,
		memory_factor: 2,
		more_megabytes: 32,
		is_known: true,
	},
	..PLAIN
};
const HDU: Problem = Problem {
	site: &sites::HDU,
	megabytes: 32,
	java: Allowance { time_factor: 2.0, is_known: true, ..NO_ALLOWANCE },
	..PLAIN
};
/// LeetCode has no stream. The layout is that of the local judge's drivers. Python runs of 3.5 s
/// and Java runs of 0.4 s are recorded as accepted; here the start of Java counts too. The memory
/// leaves room for the address sanitizer.
const LEETCODE: Problem = Problem {
	site: &sites::LEETCODE,
	layout: DOTTED_LINES,
	call: Call::Method,
	megabytes: 512,
	known_limits: Known::Neither,
	java: Allowance { time_factor: 2.0, ..NO_ALLOWANCE },
	scripts: Allowance { time_factor: 4.0, ..NO_ALLOWANCE },
	..PLAIN
};
const LUOGU: Problem = Problem {
	site: &sites::LUOGU,
	layout: ONE_SPACED,
	known_limits: Known::Neither,
	source_bytes: Some(50_000),
	..PLAIN
};
/// A Java run of 2.5 times a limit is recorded as accepted.
const POJ: Problem = Problem {
	site: &sites::POJ,
	megabytes: 64,
	java: Allowance { time_factor: 2.5, ..NO_ALLOWANCE },
	..PLAIN
};
const SPOJ: Problem =
	Problem { site: &sites::SPOJ, megabytes: 1536, source_bytes: Some(50_000), ..PLAIN };

/// HUSTOJ is installed with this time, and its manual names this memory. A site may change both.
const HUSTOJ_ALLOWANCE: Allowance =
	Allowance { more_milliseconds: 2000, more_megabytes: 512, ..NO_ALLOWANCE };

// What twins share: the same problem at two sites.
const LINES_AND_END: Layout = Layout { end: "end\n", ..DOTTED_LINES };
const GAP_AFTER_EACH: Layout = Layout { after: "\n", ..T_PACKED };
const LAST_CELLS: Promise = Promise { ease: Ease::LastCells, ..UNIQUE };
const FIVE_BLANKS: Promise = Promise { clashes: true, ease: Ease::FiveBlanks, ..AT_MOST_ONE };
const WITHIN_REACH: Promise = Promise { ease: Ease::PlainSearch, ..SOLVABLE };

const ROWS_OF_LETTERS: Wording =
	Wording { shape: Some(Shape::Packed), between: Some("\n"), ..writer::PLAIN };

pub const PROBLEMS: &[Problem] = &[
	PLAIN,
	Problem {
		name: "kattis",
		title: "Kattis sudokunique",
		site: &sites::KATTIS,
		layout: GAPPED,
		wording: &writer::KATTIS,
		promise: ANYTHING,
		accepts: Accepts::Word,
		known_limits: Known::Neither,
		source_bytes: Some(128 * 1024),
		..PLAIN
	},
	Problem {
		name: "poj2676",
		title: "POJ 2676",
		layout: T_PACKED,
		promise: SOLVABLE,
		milliseconds: 2000,
		takes_plain_search: true,
		..POJ
	},
	Problem {
		name: "poj2918",
		title: "POJ 2918",
		layout: GAP_AFTER_EACH,
		wording: &writer::POJ2918,
		promise: LAST_CELLS,
		..POJ
	},
	Problem { name: "poj3074", title: "POJ 3074", layout: LINES_AND_END, ..POJ },
	Problem {
		name: "hdu1426",
		title: "HDU 1426",
		layout: Layout { blank: b'?', ..GAPPED },
		java: Allowance { memory_factor: 2, ..HDU.java },
		..HDU
	},
	Problem {
		name: "hdu2780",
		title: "HDU 2780",
		layout: T_PACKED,
		wording: &writer::HDU2780,
		promise: FIVE_BLANKS,
		..HDU
	},
	Problem {
		name: "hdu3111",
		title: "HDU 3111",
		layout: Layout { blank: b'?', between: "---\n", ..T_PACKED },
		wording: &writer::HDU3111,
		promise: Promise { ease: Ease::NoGuess, ..AT_MOST_ONE },
		..HDU
	},
	Problem {
		name: "novice42",
		title: "SPOJ NOVICE42",
		layout: Layout { heading: "Grid {}\n", ..T_PACKED },
		wording: &writer::NOVICE42,
		promise: SOLVABLE,
		accepts: Accepts::First,
		milliseconds: 2419,
		..SPOJ
	},
	Problem {
		name: "baekjoon2580",
		title: "Baekjoon 2580",
		layout: ONE_SPACED,
		promise: WITHIN_REACH,
		megabytes: 256,
		..BAEKJOON
	},
	Problem {
		name: "baekjoon2239",
		title: "Baekjoon 2239",
		layout: ONE_PACKED,
		promise: WITHIN_REACH,
		accepts: Accepts::First,
		milliseconds: 2000,
		megabytes: 256,
		..BAEKJOON
	},
	Problem { name: "luogu-p1784", title: "Luogu P1784", ..LUOGU },
	HOMEWORK,
	Problem {
		name: "zcmu",
		title: "ZCMU, TomCat's Sudoku",
		site: &sites::ZCMU,
		java: HUSTOJ_ALLOWANCE,
		scripts: HUSTOJ_ALLOWANCE,
		takes_plain_search: true,
		source_bytes: Some(65_536),
		..PLAIN
	},
	Problem {
		name: "easudoku",
		title: "SPOJ EASUDOKU",
		site: &sites::SPOJ_WITH_RUST,
		promise: Promise { grids: (2, 14), ..AT_MOST_ONE },
		source_bytes: Some(5000),
		..SPOJ
	},
	Problem { name: "baekjoon7681", title: "Baekjoon 7681", layout: LINES_AND_END, ..BAEKJOON },
	Problem {
		name: "baekjoon7517",
		title: "Baekjoon 7517",
		layout: GAP_AFTER_EACH,
		wording: &writer::POJ2918,
		promise: LAST_CELLS,
		known_limits: Known::Neither,
		..BAEKJOON
	},
	Problem {
		name: "baekjoon4056",
		title: "Baekjoon 4056",
		layout: T_PACKED,
		wording: &writer::HDU2780,
		promise: FIVE_BLANKS,
		known_limits: Known::Neither,
		..BAEKJOON
	},
	Problem { name: "leetcode37", title: "LeetCode 37", takes_plain_search: true, ..LEETCODE },
	Problem {
		name: "luogu-p1074",
		title: "Luogu P1074",
		promise: Promise { none: true, ease: Ease::ManyClues, ..SOLVABLE },
		accepts: Accepts::BestScore,
		..LUOGU
	},
	Problem {
		name: "poj3076",
		title: "POJ 3076",
		sides: &[16],
		wording: &ROWS_OF_LETTERS,
		layout: Layout { shape: Shape::Packed, blank: b'-', ..GAPPED },
		milliseconds: 10_000,
		known_limits: Known::Neither,
		// The real rule is not known, and public programs do both.
		takes_a_last_empty_line: true,
		..POJ
	},
	Problem {
		name: "baekjoon3763",
		title: "Baekjoon 3763",
		sides: &[16],
		wording: &ROWS_OF_LETTERS,
		layout: Layout { blank: b'-', ..ONE_PACKED },
		milliseconds: 3000,
		..BAEKJOON
	},
	Problem {
		name: "leetcode36",
		title: "LeetCode 36",
		promise: ANYTHING,
		accepts: Accepts::Validity { yes: "true", no: "false" },
		..LEETCODE
	},
	Problem {
		name: "abc327c",
		title: "AtCoder ABC 327 C",
		site: &sites::ATCODER,
		layout: ONE_SPACED,
		promise: Promise { clashes: true, ease: Ease::Full, ..UNIQUE },
		accepts: Accepts::Validity { yes: "Yes", no: "No" },
		milliseconds: 2000,
		megabytes: 1024,
		..PLAIN
	},
	Problem {
		name: "hdu5547",
		title: "HDU 5547",
		sides: &[4],
		layout: Layout { heading: "\n", blank: b'*', ..T_PACKED },
		wording: &Wording {
			shape: Some(Shape::Packed),
			heading: "Case #{number}:\n",
			between: Some(""),
			..writer::PLAIN
		},
		promise: Promise { grids: (1, 100), ..UNIQUE },
		megabytes: 64,
		java: Allowance { time_factor: 3.0, ..HDU.java },
		..HDU
	},
	Problem {
		name: "uva989",
		title: "UVa 989",
		site: &sites::UVA,
		sides: &[9, 4, 1],
		layout: Layout { heading: "{box}\n", ..GAPPED },
		wording: &Wording {
			shape: Some(Shape::Spaced),
			between: Some("\n"),
			none: "NO SOLUTION\n",
			..writer::PLAIN
		},
		promise: ANYTHING,
		accepts: Accepts::First,
		milliseconds: 3000,
		known_limits: Known::Neither,
		..PLAIN
	},
];
