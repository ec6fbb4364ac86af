//! Where the text goes, with nothing lost on the way.

use super::console;
use crate::input::{batches::Batches, Outcome};
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

/// As many as Linux follows.
const MOST_LINKS: u8 = 40;
/// How much of a file is searched for a puzzle. An older result may be far longer.
const MOST_SEARCHED: u64 = 1 << 20;

type Content<'a> = &'a dyn Fn(&mut dyn Write) -> io::Result<()>;

pub fn print(text: &[u8]) -> Outcome {
	save("-".as_ref(), "-".as_ref(), &|out| out.write_all(text))
}

/// A closed pipe ends the program quietly.
pub fn save(path: &Path, input: &Path, content: Content) -> Outcome {
	let is_stdout = matches!(path.to_str(), Some("-" | "/dev/stdout"));
	match if is_stdout { content(&mut io::stdout()) } else { write_through(path, input, content, MOST_LINKS) } {
		Err(error) if error.kind() == io::ErrorKind::BrokenPipe => std::process::exit(0),
		outcome => outcome.map_err(|error| format!("writing to {}: {error}", path.display())),
	}
}

/// Follows links. A device or a pipe is written to; a file is replaced, so it is either as it was or whole.
fn write_through(path: &Path, input: &Path, content: Content, links: u8) -> io::Result<()> {
	let open = || File::options().append(true).open(path);
	let is_descriptor = path.starts_with("/proc") || path.starts_with("/dev/fd");
	if is_descriptor || links == 0 || path.exists() && !path.is_file() {
		return content(&mut open()?);
	} else if let Ok(target) = fs::read_link(path) {
		return write_through(&path.with_file_name(target), input, content, links - 1);
	}
	let stamp = std::time::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos();
	let draft = path.with_file_name(format!(".sudoku-{stamp}.partial"));
	let outcome = File::options().write(true).create_new(true).open(&draft).and_then(|mut file| {
		if path.exists() {
			file.set_permissions(open()?.metadata()?.permissions())?;
		}
		content(&mut file)?;
		file.sync_all()?;
		keep_puzzles(path, input)?;
		fs::rename(&draft, path)
	});
	let _ = fs::remove_file(&draft);
	outcome
}

/// `sudoku a.in b.in` is easily typed for two inputs.
fn keep_puzzles(path: &Path, input: &Path) -> io::Result<()> {
	if holds_puzzles(path) && fs::canonicalize(path).ok() != fs::canonicalize(input).ok() {
		let backup = free_backup(path)?;
		fs::hard_link(path, &backup).or_else(|_| fs::copy(path, &backup).map(drop))?;
		console::say(
			"sudoku",
			&format!("{} held unsolved puzzles; it is kept as {}", path.display(), backup.display()),
		);
	}
	Ok(())
}

/// The path with a `~`. An older backup moves on to `~~`.
fn free_backup(path: &Path) -> io::Result<PathBuf> {
	let mut backup = path.as_os_str().to_owned();
	backup.push("~");
	if fs::symlink_metadata(&backup).is_ok() {
		fs::rename(&backup, free_backup(backup.as_ref())?)?;
	}
	Ok(backup.into())
}

/// A file that cannot be read may hold a damaged puzzle, if it has the blanks for one.
fn holds_puzzles(path: &Path) -> bool {
	let mut head = Vec::new();
	let _ = File::open(path).and_then(|file| file.take(MOST_SEARCHED).read_to_end(&mut head));
	Batches::new(&head[..]).any(|batch| match batch {
		Ok(batch) => batch.cases.iter().any(|case| case.grid.contains(&0)),
		Err(_) => head.iter().filter(|byte| b"0.?".contains(byte)).count() > 20,
	})
}
