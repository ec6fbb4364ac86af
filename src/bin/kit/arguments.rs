//! The command line of a practice tool.

use std::io::{self, Write};
use std::process::exit;
use std::str::FromStr;

/// Options are taken out one by one; what remains are the operands.
pub struct Arguments {
	program: &'static str,
	/// The status for a bad command line.
	status: i32,
	words: Vec<String>,
}

impl Arguments {
	/// Answers `--help` and `--version` at once.
	pub fn new(program: &'static str, help: &str, status: i32) -> Arguments {
		let mut arguments = Arguments { program, status, words: Vec::new() };
		for word in std::env::args_os().skip(1) {
			let word = word.into_string().unwrap_or_else(|word| arguments.refuse(&format!("{word:?} is not UTF-8")));
			arguments.words.push(word);
		}
		let text = if arguments.flag("--help") || arguments.flag("-h") {
			help.to_string()
		} else if arguments.flag("--version") {
			format!("{program} {}\n", env!("CARGO_PKG_VERSION"))
		} else {
			return arguments;
		};
		exit(io::stdout().write_all(text.as_bytes()).map_or(status, |()| 0))
	}

	pub fn flag(&mut self, name: &str) -> bool {
		let before = self.words.len();
		self.words.retain(|word| word != name);
		self.words.len() < before
	}

	pub fn value<T: FromStr>(&mut self, name: &str, expected: &str) -> Option<T> {
		let at = self.words.iter().position(|word| word == name)?;
		let text = self.words.get(at + 1).unwrap_or_else(|| self.refuse(&format!("{name} needs {expected}")));
		let value = text.parse().unwrap_or_else(|_| self.refuse(&format!("{name} needs {expected}, not {text:?}")));
		self.words.drain(at..at + 2);
		Some(value)
	}

	pub fn operands(&self) -> Vec<&str> {
		if let Some(flag) = self.words.iter().find(|word| word.starts_with('-') && *word != "-") {
			self.refuse(&format!("unknown or repeated flag {flag:?}"));
		}
		self.words.iter().map(String::as_str).collect()
	}

	pub fn refuse(&self, mistake: &str) -> ! {
		eprintln!("{}: {mistake} (see --help)", self.program);
		exit(self.status)
	}
}
