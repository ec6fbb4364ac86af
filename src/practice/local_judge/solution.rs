//! Builds a contestant's solution as a judge would.

use super::java;
use super::process::{self, End, Limits, Run, Streams};
use crate::input::Outcome;
use crate::practice::scratch::Scratch;
use std::ffi::OsString;
use std::fs::File;
use std::io::Read;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

const COMPILING: Limits = Limits { time: Duration::from_secs(120), megabytes: 4096, output_megabytes: 16 };
const SOURCES: [&str; 7] = ["rs", "c", "cpp", "cc", "cxx", "java", "py"];

/// Checks the syntax, and prints the interpreter's path: a version manager's wrapper would add to every test's time.
const PYTHON_CHECK: &str =
	"import sys; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); print(sys.executable)";

pub enum Solution {
	/// A program and its arguments.
	Program(Vec<OsString>),
	/// A line for the shell.
	Shell(String),
}

/// A solution, or the words of the compiler that has refused it.
pub type Built = Result<Solution, String>;

impl Solution {
	/// `takes_paths` tells that arguments will be added.
	pub fn command(&self, takes_paths: bool) -> Command {
		let words = match self {
			Solution::Program(words) => words.clone(),
			Solution::Shell(line) if takes_paths => {
				["sh", "-c", &format!("{line} \"$@\""), "sh"].map(OsString::from).into()
			}
			Solution::Shell(line) => ["sh", "-c", line].map(OsString::from).into(),
		};
		let mut command = Command::new(&words[0]);
		command.args(&words[1..]);
		command
	}

	/// From a source file, a program or a shell command.
	pub fn build(name: &str, folder: &Scratch, limits: Limits) -> Outcome<Built> {
		let (source, program) = (Path::new(name), folder.join("solution"));
		let extension = source.extension().and_then(|extension| extension.to_str()).unwrap_or_default();
		if !source.is_file() {
			return shell_line(name, SOURCES.contains(&extension)).map(Ok);
		}
		// The dot keeps a name from being taken for a flag, or looked for on the PATH.
		let path = if name.starts_with('-') || !SOURCES.contains(&extension) {
			Path::new(".").join(source)
		} else {
			source.into()
		};
		let native = |compiler: &str, flags: &[&str], libraries: &[&str]| {
			let mut command = Command::new(compiler);
			command.args(flags).arg(&path).args(libraries).arg("-o").arg(&program);
			Ok(compile(command)?.map(|_| Solution::Program(vec![program.clone().into()])))
		};
		match extension {
			"rs" => native("rustc", &["-O", "--edition=2021", "--crate-name=main"], &[]),
			"c" => native("gcc", &["-O2", "-DONLINE_JUDGE"], &["-lm"]),
			"cpp" | "cc" | "cxx" => native("g++", &["-O2", "-DONLINE_JUDGE"], &[]),
			"java" => {
				let built = compile(java::compiler(source, folder)?)?;
				Ok(built.and_then(|_| java::launcher(folder, limits.megabytes)).map(Solution::Program))
			}
			"py" => python(&path),
			_ if is_program(source) => Ok(Ok(Solution::Program(vec![path.into()]))),
			_ => Err(format!("{name}: neither a program nor a source that is built here (.{})", SOURCES.join(", ."))),
		}
	}
}

fn compile(command: Command) -> Outcome<Result<Run, String>> {
	let run = process::run(command, Streams::Standard(b""), COMPILING)?;
	let words = String::from_utf8_lossy(&run.start_of("errors", 1 << 14)).into_owned();
	Ok(match run.end {
		End::Exit(status) if status.success() => Ok(run),
		End::Exit(_) => Err(words),
		_ => Err(format!("the compiler took too much time, memory or output\n{words}")),
	})
}

fn python(source: &Path) -> Outcome<Built> {
	let mut check = Command::new("python3");
	check.args(["-c", PYTHON_CHECK]).arg(source);
	let interpreter = |run: Run| String::from_utf8_lossy(&run.start_of("output", 4096)).trim().into();
	Ok(compile(check)?.map(|run| Solution::Program(vec![interpreter(run), source.into()])))
}

/// Some file systems mark every file as executable, so its start must say so too.
fn is_program(path: &Path) -> bool {
	let mut start = [0; 2];
	let is_marked = path.metadata().map_or(false, |file| file.permissions().mode() & 0o111 != 0);
	is_marked
		&& File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
		&& matches!(&start, b"#!" | b"\x7fE")
}

/// What is no file is a command, unless the shell knows nothing of its first word.
fn shell_line(line: &str, is_named_like_a_source: bool) -> Outcome<Solution> {
	let first = line.split_whitespace().next().unwrap_or_default();
	let is_plain = first.chars().all(|sign| sign.is_alphanumeric() || "/._-+".contains(sign));
	let mut lookup = Command::new("sh");
	lookup.args(["-c", r#"found=$(command -v -- "$0") && ! [ -d "$found" ]"#, first]);
	if Path::new(line).is_dir() && first.contains('/')
		|| is_plain && !lookup.status().map_or(true, |status| status.success())
	{
		let what = if Path::new(line).is_dir() { "a folder, not a solution" } else { "No such file or command" };
		return Err(format!("{line}: {what}"));
	} else if is_named_like_a_source && first == line {
		return Err(format!("{line}: No such file"));
	}
	Ok(Solution::Shell(line.into()))
}
