//! The sites that judge the problems, and the rules that all problems of a site share.

pub struct Site {
	pub name: &'static str,
	/// Those of the project's languages that the site is known to take. Where C is named,
	/// C++ is taken too.
	pub languages: &'static [Language],
	pub strictness: Strictness,
	pub cpp: Dialect,
	pub rust_edition: u32,
	/// C and C++ are charged for all their address space, whether they touch it or not.
	pub counts_virtual_memory: bool,
	/// A Java program must start in a class `Main` that is in no package.
	pub needs_class_main: bool,
}

/// The C++ that a site's compiler takes.
#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
	/// It is not known, so the compiler at hand decides.
	Unknown,
	/// The compiler is older than C++11.
	Old,
	/// The standard of this year, such as 14.
	Standard(u32),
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

const RUST_AND_C: &[Language] = &[Language::Rust, Language::C];
const ONLY_C: &[Language] = &[Language::C];

/// For the problem `plain`, which stands for no site. It also has the rules that are assumed
/// where a site's own are not known.
pub const ANY: Site = Site {
	name: "any judge",
	languages: RUST_AND_C,
	strictness: Strictness::Exact,
	cpp: Dialect::Unknown,
	rust_edition: 2021,
	counts_virtual_memory: false,
	needs_class_main: false,
};

const LOOSE: Site = Site { strictness: Strictness::Loose, needs_class_main: true, ..ANY };
const OLD: Site = Site { languages: ONLY_C, cpp: Dialect::Old, needs_class_main: true, ..ANY };

pub const ATCODER: Site = Site { name: "AtCoder", ..LOOSE };
pub const BAEKJOON: Site = Site { name: "Baekjoon", ..LOOSE };
/// Sources are compiled with Visual C++ 6.
pub const COURSE: Site = Site { name: "the course", languages: ONLY_C, cpp: Dialect::Old, ..ANY };
pub const HDU: Site = Site { name: "HDU", ..OLD };
pub const KATTIS: Site = Site { name: "Kattis", strictness: Strictness::Words, ..ANY };
pub const LEETCODE: Site = Site {
	name: "LeetCode",
	languages: &[Language::Rust, Language::Cpp],
	cpp: Dialect::Standard(23),
	rust_edition: 2024,
	..ANY
};
pub const LUOGU: Site =
	Site { name: "Luogu", cpp: Dialect::Standard(14), rust_edition: 2024, ..LOOSE };
pub const POJ: Site = Site { name: "POJ", ..OLD };
/// Its Rust was 1.33 in 2023, which is too old for `src/judge.rs`.
pub const SPOJ: Site = Site { name: "SPOJ", languages: ONLY_C, ..ANY };
/// At this problem of SPOJ, the Rust submission is the textbook solver, which an old Rust builds.
pub const SPOJ_WITH_RUST: Site = Site { languages: RUST_AND_C, ..SPOJ };
pub const UVA: Site = Site { name: "UVa", languages: ONLY_C, needs_class_main: true, ..ANY };
/// It runs the software HUSTOJ, which has no Rust.
pub const ZCMU: Site = Site {
	name: "ZCMU",
	languages: ONLY_C,
	cpp: Dialect::Standard(14),
	counts_virtual_memory: true,
	..LOOSE
};
