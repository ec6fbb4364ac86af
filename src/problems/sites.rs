//! The sites that judge the problems, and the rules that all problems of a site share.

pub struct Site {
	pub name: &'static str,
	/// Those of the project's languages that the site is known to take, with the usual one first.
	pub languages: &'static [Language],
	pub strictness: Strictness,
	pub dialect: Dialect,
	pub rust_edition: u32,
	/// C and C++ are charged for all their address space, whether they touch it or not.
	pub counts_virtual_memory: bool,
	/// A Java program must start in a class `Main` that is in no package.
	pub needs_class_main: bool,
}

/// The C and C++ that a site's compilers take.
#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
	/// It is not known, so the compiler at hand decides.
	Unknown,
	/// Visual C++ 6: C89 with `//`, and C++98.
	VisualSix,
	/// Visual C++ 6 or GCC 3.4, as the user chooses.
	Old,
	/// Old compilers, one of them Microsoft's, and perhaps a newer one.
	OldOrNewer,
	/// C is built with `-ansi`.
	AnsiC,
	/// C++ of this year's standard, such as 14.
	Standard(u32),
	/// The same, with GNU's extensions.
	Gnu(u32),
}

impl Dialect {
	pub fn is_microsofts(self) -> bool {
		matches!(self, Dialect::VisualSix | Dialect::Old | Dialect::OldOrNewer)
	}
}

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
	Rust,
	C,
	/// The project's C files are valid as C++ too.
	Cpp,
}

impl Language {
	pub const ALL: [Language; 3] = [Language::Rust, Language::C, Language::Cpp];

	pub fn name(self) -> &'static str {
		match self {
			Language::Rust => "Rust",
			Language::C => "C",
			Language::Cpp => "C++",
		}
	}

	pub fn extension(self) -> &'static str {
		match self {
			Language::Rust => "rs",
			Language::C => "c",
			Language::Cpp => "cpp",
		}
	}
}

/// How much the white space of an output matters.
#[derive(Clone, Copy, PartialEq)]
pub enum Strictness {
	Exact,
	/// White space at the end of a line or of the output does not count.
	Loose,
	/// Only the words count, in any letter case, whatever white space parts them.
	Words,
}

impl Strictness {
	pub fn rule(self) -> &'static str {
		match self {
			Strictness::Exact => "white space must be exact",
			Strictness::Loose => "white space at the ends of lines does not count",
			Strictness::Words => "only the words count, in any white space and letter case",
		}
	}
}

/// What a slower language gets. Each limit is multiplied by its factor, and then raised.
#[derive(Clone, Copy)]
pub struct Allowance {
	pub time_factor: f64,
	pub more_milliseconds: u64,
	pub memory_factor: u64,
	pub more_megabytes: u64,
	/// Whether it is the site's own rule, and no guess.
	pub is_known: bool,
}

pub const NO_ALLOWANCE: Allowance = Allowance {
	time_factor: 1.0,
	more_milliseconds: 0,
	memory_factor: 1,
	more_megabytes: 0,
	is_known: false,
};

const ONLY_C: &[Language] = &[Language::C, Language::Cpp];

/// For the problem `plain`, which stands for no site. It also has the rules that are assumed
/// where a site's own are not known.
pub const ANY: Site = Site {
	name: "any judge",
	languages: &Language::ALL,
	strictness: Strictness::Exact,
	dialect: Dialect::Unknown,
	rust_edition: 2021,
	counts_virtual_memory: false,
	needs_class_main: false,
};

const LOOSE: Site = Site { strictness: Strictness::Loose, needs_class_main: true, ..ANY };
const OLD: Site = Site { languages: ONLY_C, dialect: Dialect::Old, needs_class_main: true, ..ANY };

/// Only the samples of such a problem are known.
pub const OF_A_FOLDER: Site =
	Site { name: "the folder's judge", strictness: Strictness::Loose, ..ANY };
pub const ATCODER: Site = Site { name: "AtCoder", dialect: Dialect::Gnu(20), ..LOOSE };
pub const BAEKJOON: Site = Site { name: "Baekjoon", ..LOOSE };
/// Sources are compiled with Visual C++ 6.
pub const COURSE: Site =
	Site { name: "the course", languages: ONLY_C, dialect: Dialect::VisualSix, ..ANY };
pub const HDU: Site = Site { name: "HDU", dialect: Dialect::OldOrNewer, ..OLD };
pub const KATTIS: Site =
	Site { name: "Kattis", dialect: Dialect::Gnu(23), strictness: Strictness::Words, ..ANY };
pub const LEETCODE: Site =
	Site { name: "LeetCode", dialect: Dialect::Standard(23), rust_edition: 2024, ..ANY };
pub const LUOGU: Site =
	Site { name: "Luogu", dialect: Dialect::Standard(14), rust_edition: 2024, ..LOOSE };
pub const POJ: Site = Site { name: "POJ", ..OLD };
/// Its Rust was 1.33 in 2023, which is too old for `src/judge.rs`.
pub const SPOJ: Site = Site { name: "SPOJ", languages: ONLY_C, ..ANY };
/// At this problem of SPOJ, the Rust submission is the textbook solver, which an old Rust builds.
pub const SPOJ_WITH_RUST: Site = Site { languages: &Language::ALL, ..SPOJ };
pub const UVA: Site =
	Site { name: "UVa", dialect: Dialect::AnsiC, languages: ONLY_C, needs_class_main: true, ..ANY };
/// It runs the software HUSTOJ, which has no Rust.
pub const ZCMU: Site = Site {
	name: "ZCMU",
	languages: ONLY_C,
	dialect: Dialect::Standard(14),
	counts_virtual_memory: true,
	..LOOSE
};
