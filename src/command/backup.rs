//! Keeps an output file that holds puzzles. `sudoku a.in b.in` is easily typed for two inputs.

use super::console;
use crate::read::{Batches, Hints};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// The bytes of a file that are searched for a puzzle. An older result may be far longer.
const MOST_SEARCHED: u64 = 1 << 20;

/// A file that cannot be read may hold a damaged puzzle, if it has more blanks than this.
const FEW_BLANKS: usize = 20;

/// Copies the file at `path` to `path~`, if it holds puzzles and is not the input itself.
pub fn keep_puzzles(path: &Path, input: &Path) -> io::Result<()> {
	let is_the_input = fs::canonicalize(path).ok() == fs::canonicalize(input).ok();
	if is_the_input || !holds_puzzles(path) {
		return Ok(());
	}
	let backup = free_backup_path(path)?;
	if fs::hard_link(path, &backup).is_err() {
		fs::copy(path, &backup)?;
	}
	let (path, backup) = (path.display(), backup.display());
	console::say("sudoku", &format!("{path} held unsolved puzzles; it is kept as {backup}"));
	Ok(())
}

/// The path with a `~` added. An older backup of that name moves on to `~~`.
fn free_backup_path(path: &Path) -> io::Result<PathBuf> {
	let mut backup = path.as_os_str().to_owned();
	backup.push("~");
	if fs::symlink_metadata(&backup).is_ok() {
		fs::rename(&backup, free_backup_path(backup.as_ref())?)?;
	}
	Ok(backup.into())
}

fn holds_puzzles(path: &Path) -> bool {
	let mut start = Vec::new();
	if let Ok(file) = File::open(path) {
		let _ = file.take(MOST_SEARCHED).read_to_end(&mut start);
	}
	let blanks = start.iter().filter(|byte| b"0.?".contains(byte)).count();
	Batches::new(&start[..], Hints::default()).any(|batch| match batch {
		Ok(cases) => cases.iter().any(|case| case.puzzle.contains(&0)),
		Err(_) => blanks > FEW_BLANKS,
	})
}
