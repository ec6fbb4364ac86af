//! Builds a contestant's solution as a judge would, and gives its verdict on one test.

use crate::kit::check::{self, Fault};
use crate::kit::{scratch::Scratch, text, Grid};
use crate::process::{self, End, Limits, Run};
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

const JUDGING: Limits = Limits { time: Duration::from_secs(1), memory: 128 << 10 };
const COMPILING: Limits = Limits { time: Duration::from_secs(120), memory: 4 << 20 };

/// Checks the syntax, and prints the interpreter's path: a version manager's wrapper would add to every test's time.
const PYTHON_CHECK: &str =
	"import sys; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); print(sys.executable)";

pub struct Solution {
	words: Vec<OsString>,
}

pub struct Verdict {
	/// AC, WA, PE, TLE, MLE or RE.
	pub code: &'static str,
	pub cause: String,
	pub run: Run,
}

impl Verdict {
	pub fn is_accepted(&self) -> bool {
		self.code == "AC"
	}
}

impl Solution {
	pub fn program(path: &Path) -> Solution {
		Solution { words: vec![path.into()] }
	}

	/// From a source file or a shell command. The inner error is the compiler's words.
	pub fn build(name: &str, folder: &Scratch) -> Result<Result<Solution, String>, String> {
		let (source, program) = (Path::new(name), folder.join("solution"));
		let is_command = name.contains(' ') && !source.is_file();
		let (compiler, before, after): (&str, &[&str], &[&str]) = match source.extension().and_then(|e| e.to_str()) {
			Some("rs") if !is_command => ("rustc", &["-O", "--edition=2021", "--crate-name=main"], &["-o"]),
			Some("cpp") if !is_command => ("g++", &["-O2"], &["-o"]),
			Some("c") if !is_command => ("gcc", &["-O2"], &["-lm", "-o"]),
			Some("py") if !is_command => ("python3", &["-c", PYTHON_CHECK], &[]),
			// A bare file name is meant as that file, which the shell would look for on the PATH.
			_ if source.is_file() => return Ok(Ok(Solution::program(&Path::new(".").join(source)))),
			_ => return Ok(Ok(Solution { words: ["sh", "-c", name].map(OsString::from).into() })),
		};
		source.metadata().map_err(|error| format!("{name}: {error}"))?;
		let mut command = Command::new(compiler);
		command.args(before).arg(source).args(after).arg(&program);
		let run = process::run(command, b"", COMPILING).map_err(|error| format!("running {compiler}: {error}"))?;
		Ok(match run.end {
			End::Exit(status) if !status.success() => Err(run.errors),
			End::Exit(_) if compiler == "python3" => {
				Ok(Solution { words: vec![String::from_utf8_lossy(&run.output).trim().into(), name.into()] })
			}
			End::Exit(_) => Ok(Solution::program(&program)),
			_ => Err(format!("{compiler} took too much time, memory or output\n{}", run.errors)),
		})
	}

	pub fn judge(&self, grids: &[Grid]) -> Result<Verdict, String> {
		let (input, mut command) = (text::judge_input(grids), Command::new(&self.words[0]));
		command.args(&self.words[1..]);
		let run = process::run(command, input.as_bytes(), JUDGING);
		let run = run.map_err(|error| format!("running {:?}: {error}", self.words[0]))?;
		let (code, cause) = match run.end {
			End::Time => ("TLE", "over 1 second".into()),
			End::Memory => ("MLE", "over 128 MB".into()),
			End::Flood => ("WA", "over 16 MB of output".into()),
			End::Exit(status) if !status.success() => ("RE", format!("{status}{}", first_words(&run.errors))),
			End::Exit(_) => match check::answers(input.as_bytes(), &run.output[..]) {
				Ok(_) => ("AC", String::new()),
				Err(Fault::Wrong(cause)) => ("WA", cause),
				Err(Fault::Presentation(cause)) => ("PE", cause),
				Err(Fault::Unusable(cause)) => return Err(cause),
			},
		};
		Ok(Verdict { code, cause, run })
	}
}

/// The start of what a program said on standard error, made safe to print on one line.
fn first_words(errors: &str) -> String {
	let words = errors.trim().replace(char::is_control, " ");
	if words.is_empty() {
		words
	} else {
		format!("; {words:.120}")
	}
}
