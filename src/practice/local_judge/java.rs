//! How Java is built and started. A source may have any file name, as a judge never sees it.

use crate::input::Outcome;
use crate::practice::scratch::Scratch;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// In a class file, the signature of a `main`.
const MAIN: &str = "([Ljava/lang/String;)V";

/// `javac` wants a public class in a file of its name, so it gets a copy.
pub fn compiler(source: &Path, folder: &Scratch) -> Outcome<Command> {
	let about = |error: std::io::Error| format!("{}: {error}", source.display());
	let bytes = fs::read(source).map_err(about)?;
	let name = public_class(&String::from_utf8_lossy(&bytes)).unwrap_or_else(|| "Main".into());
	let mut command = Command::new("javac");
	command.args(["-J-XX:-UsePerfData", "-encoding", "UTF-8", "-d"]).arg(folder.path());
	command.arg(folder.write(&format!("{name}.java"), bytes).map_err(about)?);
	Ok(command)
}

fn public_class(source: &str) -> Option<String> {
	let code = source.lines().map(|line| line.split("//").next().unwrap_or_default());
	let words = code.flat_map(|line| line.split(|sign: char| !sign.is_alphanumeric() && sign != '_'));
	let words: Vec<&str> = words.filter(|word| !matches!(*word, "" | "final")).collect();
	words.windows(3).find(|words| words[..2] == ["public", "class"]).map(|words| words[2].into())
}

/// The heap is kept small until it is needed, or garbage alone would break the memory limit.
pub fn launcher(folder: &Scratch, megabytes: u64) -> Result<Vec<OsString>, String> {
	let mut mains = classes_with_main(folder.path());
	mains.sort_by_key(|class| (!class.ends_with("Main.class"), class.clone()));
	let class = mains.first().ok_or("no class has a main method")?;
	let class = class.strip_prefix(folder.path()).unwrap_or(class).with_extension("");
	let stack = format!("-Xss{}m", megabytes.min(1024));
	let heap = format!("-Xmx{}m", megabytes.max(16));
	let flags = ["java", "-DONLINE_JUDGE=true", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xms8m", &heap, &stack, "-cp"];
	Ok(flags.iter().map(OsString::from).chain([folder.path().into(), class.into()]).collect())
}

fn classes_with_main(folder: &Path) -> Vec<PathBuf> {
	let has_main = |path: &Path| {
		let class = String::from_utf8_lossy(&fs::read(path).unwrap_or_default()).into_owned();
		path.extension() == Some("class".as_ref()) && class.contains(MAIN) && class.contains("\0\x04main")
	};
	let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
	paths.flat_map(|path| if has_main(&path) { vec![path] } else { classes_with_main(&path) }).collect()
}
