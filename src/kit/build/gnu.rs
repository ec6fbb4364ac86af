//! How C and C++ are built.

use super::{drivers, in_the_nearest_dialect, takes, Build, Solution};
use crate::problems::sites::Dialect;
use crate::problems::Call;
use crate::puzzle::error::Kind;
use crate::puzzle::Outcome;
use std::process::Command;

/// These make `g++` take what an old judge's compiler takes: `gets`, `bool++`, a bare `memset`.
const AS_AN_OLD_COMPILER: [&str; 3] = ["-std=gnu++98", "-include", "cstring"];

const STANDARDS: [u32; 5] = [23, 20, 17, 14, 11];

/// Without `-no-pie`, an older address sanitizer crashes at random on newer kernels.
const ADDRESS_SANITIZER: [&str; 3] = ["-g", "-fsanitize=address", "-no-pie"];

const FURTHER_CHECKS: [&str; 4] =
	["-O1", "-fsanitize=undefined", "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"];

/// Visual C++ 6 takes C89, and comments with `//`. Without `asm`, `inline` is no keyword either.
const AS_VISUAL_C: [&str; 5] = [
	"-std=gnu89",
	"-fno-asm",
	"-Werror=declaration-after-statement",
	"-Werror=vla",
	"-Werror=long-long",
];

const HEADERS_OF_C99: [&str; 3] = ["stdbool.h", "stdint.h", "inttypes.h"];

/// `g++` takes some of C++11 in any dialect, and only warns.
const NO_NEWER_CPP: &str = "-Werror=c++11-extensions";

/// What LeetCode puts before a solution. Its own `main`, if it has one, gets another name.
const IMPORTS_OF_CPP: &str = "#include <bits/stdc++.h>\nusing namespace std;\n";
const HEADERS_OF_C: [&str; 9] =
	["assert", "ctype", "limits", "math", "stdbool", "stdint", "stdio", "stdlib", "string"];
const RENAMING: &str = "#define main main_of_the_solution\n";

pub fn c(build: &Build) -> Outcome<Solution> {
	match build.terms.problem.site.dialect {
		Dialect::VisualSix => {
			for header in HEADERS_OF_C99 {
				build.write(header, format!("#error Visual C++ 6 has no {header}\n"))?;
			}
			let headers = format!("-I{}", build.folder.path().display());
			build_with("gcc", &[&AS_VISUAL_C[..], &[&headers]].concat(), build)
		}
		Dialect::Old => build_with("gcc", &["-std=gnu89"], build),
		Dialect::AnsiC => build_with("gcc", &["-ansi"], build),
		_ => build_with("gcc", &[], build),
	}
}

pub fn cpp(build: &Build) -> Outcome<Solution> {
	let is_known = |flag: &str| takes("g++", &[flag, "-E", "-x", "c++", "/dev/null"]);
	let in_a_standard = |family: &str, newest: u32| {
		let years = STANDARDS.iter().filter(|&&year| year <= newest);
		let flags: Vec<String> = years.map(|year| format!("-std={family}++{year}")).collect();
		in_the_nearest_dialect(&flags, is_known, |flag| build_with("g++", &[flag], build))
	};
	match build.terms.problem.site.dialect {
		Dialect::Unknown | Dialect::AnsiC => build_with("g++", &[], build),
		Dialect::VisualSix | Dialect::Old => {
			let mut flags = AS_AN_OLD_COMPILER.to_vec();
			flags.extend(Some(NO_NEWER_CPP).filter(|flag| is_known(flag)));
			build_with("g++", &flags, build)
		}
		Dialect::OldOrNewer => old_or_newer_cpp(build),
		Dialect::Standard(newest) => in_a_standard("c", newest),
		Dialect::Gnu(newest) => in_a_standard("gnu", newest),
	}
}

/// The old language is tried first, and then today's.
fn old_or_newer_cpp(build: &Build) -> Outcome<Solution> {
	let old = match build_with("g++", &AS_AN_OLD_COMPILER, build) {
		Err(error) if error.kind == Kind::NotCompiled => error,
		outcome => return outcome,
	};
	match build_with("g++", &["-include", "cstring"], build) {
		// The language that the source is written in has the fewer complaints.
		Err(new) if old.message.len() < new.message.len() => Err(old),
		outcome => outcome,
	}
}

fn build_with(compiler: &str, flags: &[&str], build: &Build) -> Outcome<Solution> {
	let mut command = Command::new(compiler);
	command.args(["-O2", "-DONLINE_JUDGE"]).args(flags);
	if build.terms.problem.site.dialect.is_microsofts() {
		command.arg("-D__int64=long");
	}
	// LeetCode always builds with the address sanitizer.
	if build.terms.is_debug || build.needs_a_driver() {
		command.args(ADDRESS_SANITIZER);
	}
	if build.terms.is_debug {
		command.args(FURTHER_CHECKS);
	}
	add_sources(&mut command, compiler == "gcc", build)?;
	command.arg("-lm");
	// A sanitizer takes terabytes of address space.
	let has_a_sanitizer =
		build.terms.is_debug || build.flags().any(|flag| flag.contains("sanitize"));
	let counts_virtual_memory = build.terms.problem.site.counts_virtual_memory && !has_a_sanitizer;
	Ok(Solution { counts_virtual_memory, ..build.compile_to_a_program(command)? })
}

/// Where another file has `main`, the source is included before that file. So it keeps its name.
fn add_sources(command: &mut Command, is_c: bool, build: &Build) -> Outcome {
	if build.needs_a_driver() {
		let headers = HEADERS_OF_C.map(|name| format!("#include <{name}.h>\n")).concat();
		let (imports, driver) =
			if is_c { (&headers[..], drivers::C) } else { (IMPORTS_OF_CPP, drivers::CPP) };
		command.arg("-include").arg(build.write("imports.h", [imports, RENAMING].concat())?);
		command.arg("-include").arg(&build.source).arg(driver.write(build)?);
	} else if build.terms.problem.call == Call::Files && has_void_main(&build.text) {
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
