//! A process and all that it has started, as Linux shows them in `/proc`.

use std::collections::BTreeSet;
use std::fs;
use std::process::{Command, Stdio};

/// An environment variable that children inherit, so that they are found even after their parent has gone.
pub const MARK: &str = "SUDOKU_JUDGE_RUN";

pub struct Family {
	mark: String,
	members: BTreeSet<u32>,
}

impl Family {
	pub fn new(founder: u32, mark: &str) -> Family {
		Family { mark: format!("{MARK}={mark}"), members: BTreeSet::from([founder]) }
	}

	/// Forgets the members that have ended, and finds the new ones.
	pub fn refresh(&mut self) {
		self.members.retain(|&pid| living_parent(pid).is_some());
		let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
		for pid in entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok()) {
			if living_parent(pid).map_or(false, |parent| self.members.contains(&parent) || self.is_marked(pid)) {
				self.members.insert(pid);
			}
		}
	}

	fn is_marked(&self, pid: u32) -> bool {
		let environment = fs::read(format!("/proc/{pid}/environ")).unwrap_or_default();
		environment.split(|&byte| byte == 0).any(|variable| variable == self.mark.as_bytes())
	}

	/// The sum of the members' peak resident memory, in KiB.
	pub fn memory(&self) -> u64 {
		self.members.iter().filter_map(|&pid| peak_memory(pid)).sum()
	}

	/// Kills until none is left, as a member may start another meanwhile.
	pub fn kill(&mut self) -> Result<(), String> {
		for _ in 0..1000 {
			self.refresh();
			if self.members.is_empty() {
				return Ok(());
			}
			let pids: String = self.members.iter().map(|pid| format!(" {pid}")).collect();
			let mut kill = Command::new("sh");
			kill.arg("-c").arg(format!("kill -KILL{pids}")).stderr(Stdio::null());
			kill.status().map_err(|error| format!("running sh: {error}"))?;
		}
		Err(format!("could not stop the processes {:?}", self.members))
	}
}

/// The parent of a process that is still running. One whose first thread has ended looks dead, but has threads left.
fn living_parent(pid: u32) -> Option<u32> {
	let stat = fs::read(format!("/proc/{pid}/stat")).ok()?;
	let stat = String::from_utf8_lossy(&stat);
	let fields: Vec<&str> = stat.rsplit_once(')')?.1.split_whitespace().collect();
	let (state, parent, threads) = (fields.first()?, fields.get(1)?, fields.get(17)?);
	parent.parse().ok().filter(|_| !matches!(*state, "Z" | "X") || *threads != "1")
}

fn peak_memory(pid: u32) -> Option<u64> {
	let status = fs::read(format!("/proc/{pid}/status")).ok()?;
	String::from_utf8_lossy(&status).split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()
}
