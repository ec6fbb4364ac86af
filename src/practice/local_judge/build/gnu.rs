//! How C and C++ are built.

use super::{drivers, in_the_nearest_dialect, takes, Build, Failure, Solution};
use crate::input::Outcome;
use crate::practice::text;
use crate::problems::sites::Dialect;
use crate::problems::Call;
use std::process::Command;

/// These make `g++` take what an old judge's compiler takes: `gets`, `bool++`, a bare `memset`.
const AS_AN_OLD_COMPILER: [&str; 3] = ["-std=gnu++98", "-include", "cstring"];

const STANDARDS: [u32; 5] = [23, 20, 17, 14, 11];

/// Without `-no-pie`, an older address sanitizer crashes at random on newer kernels.
const ADDRESS_SANITIZER: [&str; 3] = ["-g", "-fsanitize=address", "-no-pie"];

const FURTHER_CHECKS: [&str; 4] =
	["-O1", "-fsanitize=undefined", "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"];

pub fn c(build: &Build) -> Result<Solution, Failure> {
	if build.needs_a_driver() {
		let languages = "this problem is judged in C++, Java, Python or Rust, or in JavaScript";
		return Err(text::about(&build.source, languages).into());
	}
	build_with("gcc", &[], build)
}

pub fn cpp(build: &Build) -> Result<Solution, Failure> {
	match build.terms.problem.site.cpp {
		Dialect::Unknown => build_with("g++", &[], build),
		Dialect::Old => old_cpp(build),
		Dialect::Standard(newest) => {
			let years = STANDARDS.iter().filter(|&&year| year <= newest);
			let flags: Vec<String> = years.map(|year| format!("-std=c++{year}")).collect();
			let is_known = |flag: &str| takes("g++", &[flag, "-E", "-x", "c++", "/dev/null"]);
			in_the_nearest_dialect(&flags, is_known, |flag| build_with("g++", &[flag], build))
		}
	}
}

/// The old language is tried first, and then today's.
fn old_cpp(build: &Build) -> Result<Solution, Failure> {
	let old_words = match build_with("g++", &AS_AN_OLD_COMPILER, build) {
		Err(Failure::Refused(words)) => words,
		outcome => return outcome,
	};
	match build_with("g++", &["-include", "cstring"], build) {
		// The language that the source is written in has the fewer complaints.
		Err(Failure::Refused(words)) if old_words.len() < words.len() => {
			Err(Failure::Refused(old_words))
		}
		outcome => outcome,
	}
}

fn build_with(compiler: &str, flags: &[&str], build: &Build) -> Result<Solution, Failure> {
	let mut command = Command::new(compiler);
	command.args(["-O2", "-DONLINE_JUDGE"]).args(flags);
	// LeetCode always builds with the address sanitizer.
	if build.terms.is_debug || build.needs_a_driver() {
		command.args(ADDRESS_SANITIZER);
	}
	if build.terms.is_debug {
		command.args(FURTHER_CHECKS);
	}
	add_sources(&mut command, build)?;
	command.arg("-lm");
	// A sanitizer takes terabytes of address space.
	let has_a_sanitizer =
		build.terms.is_debug || build.flags().any(|flag| flag.contains("sanitize"));
	let counts_virtual_memory = build.terms.problem.site.counts_virtual_memory && !has_a_sanitizer;
	Ok(Solution { counts_virtual_memory, ..build.compile_to_a_program(command)? })
}

/// Where another file has `main`, the source is included before that file. So it keeps its name.
fn add_sources(command: &mut Command, build: &Build) -> Outcome {
	if build.needs_a_driver() {
		let imports = "#include <bits/stdc++.h>\nusing namespace std;\n";
		command.arg("-include").arg(build.write("imports.hpp", imports)?);
		command.arg("-include").arg(&build.source).arg(drivers::CPP.write(build)?);
	} else if build.terms.problem.call == Call::Files && has_void_main(&build.read_source()?) {
		command.args(["-Dmain=void_main", "-include"]).arg(&build.source);
		command.arg(build.write("void_main.c", include_str!("drivers/void_main.c"))?);
	} else {
		command.arg(&build.source);
	}
	Ok(())
}

fn has_void_main(source: &[u8]) -> bool {
	let source = String::from_utf8_lossy(source);
	let pieces = source.split(|sign: char| !sign.is_alphanumeric() && sign != '_');
	let words: Vec<&str> = pieces.filter(|word| !word.is_empty()).collect();
	let has_main_of = |kind: &str| words.windows(2).any(|pair| pair == [kind, "main"]);
	has_main_of("void") && !has_main_of("int")
}
