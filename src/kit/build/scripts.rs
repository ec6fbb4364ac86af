//! How Python and JavaScript are checked and started.
//!
//! Each interpreter is asked for its own path. A version manager's wrapper would add its time to
//! every test.

use super::drivers::{self, Driver};
use super::{compile, Build, Solution};
use crate::kit::run::Stream;
use crate::kit::terms::Runtime;
use crate::puzzle::Outcome;
use std::ffi::OsString;
use std::process::Command;

const CHECK_PYTHON: &str = "\
import sys
compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')
print(sys.executable)";

const LONGEST_PATH: u64 = 4096;

pub fn python(build: &Build) -> Outcome<Solution> {
	let check = compile(Command::new("python3").args(["-c", CHECK_PYTHON]).arg(&build.source))?;
	started_by(check.start_of(Stream::Output, LONGEST_PATH).trim(), &drivers::PYTHON, build)
}

pub fn javascript(build: &Build) -> Outcome<Solution> {
	let question = compile(Command::new("node").args(["--print", "process.execPath"]))?;
	let node = question.start_of(Stream::Output, LONGEST_PATH);
	compile(Command::new(node.trim()).arg("--check").arg(&build.source))?;
	started_by(node.trim(), &drivers::JAVASCRIPT, build)
}

fn started_by(interpreter: &str, driver: &Driver, build: &Build) -> Outcome<Solution> {
	let mut words: Vec<OsString> = vec![interpreter.into()];
	words.extend(build.flags().map(OsString::from));
	if build.needs_a_driver() {
		words.push(driver.write(build)?.into());
	}
	words.push(build.source.clone().into());
	Ok(build.solution(words, Runtime::Script))
}
