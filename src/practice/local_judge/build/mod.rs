//! Builds a contestant's solution as a judge would.

mod drivers;
mod gnu;
mod java;
mod java_source;
mod rust;
mod scripts;
mod shell;

use super::run::{self, Channel, End, Run, Stream};
use super::terms::{Runtime, Terms};
use crate::input::Outcome;
use crate::practice::scratch::Scratch;
use crate::practice::text;
use crate::problems::Call;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

const EXTENSIONS: [&str; 8] = ["rs", "c", "cpp", "cc", "cxx", "java", "py", "js"];

/// The bytes of a compiler's errors that are shown.
const MOST_WORDS_SHOWN: u64 = 1 << 14;

pub struct Solution {
	/// A program and its arguments.
	pub words: Vec<OsString>,
	pub channel: Channel,
	pub runtime: Runtime,
	pub counts_virtual_memory: bool,
	/// Whether it was built with the checks that `--debug` asks for.
	pub has_checks: bool,
	/// If a copy of the source was built: its name in messages, and the name that the user knows.
	pub alias: Option<(String, String)>,
}

pub enum Failure {
	/// The words of the compiler that has refused the source.
	Refused(String),
	/// It could not even be tried.
	Error(String),
}

impl From<String> for Failure {
	fn from(error: String) -> Failure {
		Failure::Error(error)
	}
}

/// A source, and all that is needed to build it.
pub struct Build<'a> {
	source: PathBuf,
	folder: &'a Scratch,
	terms: &'a Terms,
}

impl Solution {
	/// `name` is a source file, a program or a shell command. What is built goes into the folder.
	pub fn build(name: &str, folder: &Scratch, terms: &Terms) -> Result<Solution, Failure> {
		let path = Path::new(name);
		let extension =
			path.extension().and_then(|extension| extension.to_str()).unwrap_or_default();
		let call = terms.problem.call;
		if !path.is_file() {
			return Ok(shell::line(name, EXTENSIONS.contains(&extension), call)?);
		}
		// The dot keeps a name from being taken for a flag.
		let source = if name.starts_with('-') { Path::new(".").join(path) } else { path.into() };
		let build = Build { source, folder, terms };
		match extension {
			"rs" => rust::build(&build),
			"c" => gnu::c(&build),
			"cpp" | "cc" | "cxx" => gnu::cpp(&build),
			"java" => java::build(&build),
			"py" => scripts::python(&build),
			"js" => scripts::javascript(&build),
			_ => shell::program(path, call).ok_or_else(|| {
				let known = EXTENSIONS.join(", .");
				format!("{name}: neither a program nor a source that is built here (.{known})")
					.into()
			}),
		}
	}

	/// A program that is not built here, and so gets no driver.
	pub fn ready(words: Vec<OsString>, runtime: Runtime, call: Call) -> Solution {
		let channel = if call == Call::Files { Channel::Paths } else { Channel::Streams };
		Solution {
			words,
			channel,
			runtime,
			counts_virtual_memory: false,
			has_checks: false,
			alias: None,
		}
	}
}

impl Build<'_> {
	fn needs_a_driver(&self) -> bool {
		self.terms.problem.call == Call::Method
	}

	/// A driver is called as `PROGRAM INPUT OUTPUT`.
	fn solution(&self, words: Vec<OsString>, runtime: Runtime) -> Solution {
		let call = if self.needs_a_driver() { Call::Files } else { self.terms.problem.call };
		Solution::ready(words, runtime, call)
	}

	/// Runs a compiler that makes machine code. The user's flags come last, and so override others.
	fn compile_to_a_program(&self, mut command: Command) -> Result<Solution, Failure> {
		let program = self.folder.join("solution");
		command.args(self.flags()).arg("-o").arg(&program);
		compile(&command)?;
		let solution = self.solution(vec![program.into()], Runtime::Native);
		Ok(Solution { has_checks: self.terms.is_debug, ..solution })
	}

	fn read_source(&self) -> Outcome<Vec<u8>> {
		std::fs::read(&self.source).map_err(|error| text::about(&self.source, error))
	}

	/// The flags that the user has given for the compiler.
	fn flags(&self) -> impl Iterator<Item = &str> {
		self.terms.compiler_flags.as_deref().unwrap_or_default().split_whitespace()
	}

	fn write(&self, name: &str, content: impl AsRef<[u8]>) -> Outcome<PathBuf> {
		self.folder
			.write(name, content)
			.map_err(|error| text::about(&self.folder.join(name), error))
	}
}

fn compile(command: &Command) -> Result<Run, Failure> {
	let run = run::compiler(command)?;
	let words = run.start_of(Stream::Errors, MOST_WORDS_SHOWN);
	match run.report.end {
		End::Exit(status) if status.success() => Ok(run),
		End::Exit(_) => Err(Failure::Refused(words)),
		_ => Err(Failure::Refused(format!(
			"the compiler took too much time, memory or output\n{words}"
		))),
	}
}

/// Builds in the dialect that the site has, or else in the newest of the older ones that the
/// compiler at hand knows. `dialects` starts with the site's. A refusal then says what was used.
fn in_the_nearest_dialect(
	dialects: &[String],
	is_known: impl Fn(&str) -> bool,
	build_in: impl FnOnce(&str) -> Result<Solution, Failure>,
) -> Result<Solution, Failure> {
	let wanted = &dialects[0];
	let used = dialects.iter().find(|dialect| is_known(dialect)).unwrap_or(wanted);
	match build_in(used) {
		Err(Failure::Refused(words)) if used != wanted => Err(Failure::Refused(format!(
			"the site builds with {wanted}, but this compiler is too old for that, so {used} was used\n{words}"
		))),
		outcome => outcome,
	}
}

/// Whether a compiler takes these arguments.
fn takes(compiler: &str, arguments: &[&str]) -> bool {
	compile(Command::new(compiler).args(arguments)).is_ok()
}
