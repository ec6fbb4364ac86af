//! A temporary folder that is removed with its owner.

use std::path::{Path, PathBuf};
use std::{fs, io};

pub struct Scratch(PathBuf);

impl Scratch {
	pub fn new() -> io::Result<Scratch> {
		let name = format!("sudoku-{}-{}", std::process::id(), super::random::fresh_seed());
		let path = std::env::temp_dir().join(name);
		fs::create_dir(&path)?;
		Ok(Scratch(path))
	}

	pub fn path(&self) -> &Path {
		&self.0
	}

	pub fn join(&self, name: &str) -> PathBuf {
		self.0.join(name)
	}

	/// Writes a file in the folder, and returns its path.
	pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> io::Result<PathBuf> {
		let path = self.join(name);
		fs::write(&path, content)?;
		Ok(path)
	}
}

impl Drop for Scratch {
	fn drop(&mut self) {
		let _ = fs::remove_dir_all(&self.0);
	}
}
