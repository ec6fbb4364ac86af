//! The command line of any of the four programs.

use super::{console, output};
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::exit;
use std::str::FromStr;

/// The package's. A bare `rustc` knows of no package, so a test keeps the two the same.
const VERSION: &str = "0.1.0";

/// Flags are taken out one by one; what remains are the operands.
pub struct Arguments {
	program: &'static str,
	/// The status for a bad command line.
	status: i32,
	words: Vec<OsString>,
	/// The words after `--`, which are never flags.
	literal: Vec<OsString>,
}

impl Arguments {
	/// Answers `--help` and `--version` at once.
	pub fn new(program: &'static str, help: fn() -> String, status: i32) -> Arguments {
		let mut all = std::env::args_os().skip(1);
		let words = all.by_ref().take_while(|word| word != "--").collect();
		let mut arguments = Arguments { program, status, words, literal: all.collect() };
		let text = if arguments.flag("--help") || arguments.flag("-h") {
			help()
		} else if arguments.flag("--version") || arguments.flag("-V") {
			format!("{program} {VERSION}\n")
		} else {
			return arguments;
		};
		exit(output::print(text.as_bytes()).map_err(|error| console::say(program, &error)).map_or(1, |()| 0))
	}

	pub fn flag(&mut self, name: &str) -> bool {
		let before = self.words.len();
		self.words.retain(|word| word != name);
		self.words.len() < before
	}

	/// Of `--name value` or `--name=value`. The last one counts.
	pub fn value_by<T>(&mut self, name: &str, expected: &str, read: impl Fn(&str) -> Option<T>) -> Option<T> {
		let joined = |word: &OsString| Some(word.to_str()?.strip_prefix(name)?.strip_prefix('=')?.into());
		let mut last: Option<OsString> = None;
		while let Some(at) = self.words.iter().position(|word| word == name || joined(word).is_some()) {
			let word = self.words.remove(at);
			last = joined(&word).or_else(|| self.words.drain(at..self.words.len().min(at + 1)).next());
			last.get_or_insert_with(OsString::new);
		}
		let text = last?;
		text.to_str().and_then(read).or_else(|| self.refuse(&format!("{name} needs {expected}, not {text:?}")))
	}

	pub fn value<T: FromStr>(&mut self, name: &str, expected: &str) -> Option<T> {
		self.value_by(name, expected, |text| text.parse().ok().filter(|_| !text.is_empty()))
	}

	pub fn operands(&self) -> Vec<PathBuf> {
		let mut words = self.words.iter().map(|word| word.to_string_lossy());
		if let Some(flag) = words.find(|word| word.starts_with('-') && word != "-") {
			self.refuse(&format!("unknown flag {flag}"));
		}
		self.words.iter().chain(&self.literal).map(PathBuf::from).collect()
	}

	pub fn refuse(&self, mistake: &str) -> ! {
		console::say(self.program, &format!("{mistake} (see --help)"));
		exit(self.status)
	}
}
