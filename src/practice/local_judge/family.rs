//! A process and all that it has started, as Linux shows them in `/proc`. Orphans must come to this process.

use crate::practice::system::{self, Usage};
use std::collections::BTreeSet;
use std::fs;
use std::process::ExitStatus;
use std::time::Duration;

/// The unit of `/proc`'s times.
const TICK: Duration = Duration::from_millis(10);

pub struct Family {
	founder: u32,
	/// Children that this process had before, such as a shell's `>(tee log)`.
	strangers: BTreeSet<u32>,
	pub status: Option<ExitStatus>,
	/// User plus system, of the members that have been collected.
	pub time: Duration,
	pub peak_kib: u64,
	/// What the members held together at the last look.
	last_sum_kib: u64,
}

struct Member {
	id: u32,
	parent: u32,
	/// Its own, and that of the children that it has waited for.
	ticks: u32,
}

impl Family {
	pub fn found(spawn: impl FnOnce() -> std::io::Result<u32>) -> std::io::Result<Family> {
		let own = std::process::id();
		let strangers = processes().iter().filter(|other| other.parent == own).map(|other| other.id).collect();
		Ok(Family { founder: spawn()?, strangers, status: None, time: Duration::ZERO, peak_kib: 0, last_sum_kib: 0 })
	}

	/// Collects the founder, if it has ended.
	pub fn has_ended(&mut self) -> bool {
		self.collect(self.founder);
		self.status.is_some()
	}

	fn collect(&mut self, id: u32) {
		if let Some(Usage { status, time, peak_kib }) = system::reap(id) {
			self.status = self.status.or((id == self.founder).then_some(status));
			self.time += time;
			self.peak_kib = self.peak_kib.max(peak_kib);
		}
	}

	/// Takes note of the members' memory, and returns their time so far.
	pub fn look(&mut self) -> Duration {
		let members = self.members();
		let each = |file, field| members.iter().filter_map(move |member| kib(member.id, file, field));
		// Shared pages count once in this sum. A fork or an exit can spoil one look, so it must hold for two.
		let sum = if members.len() > 1 { each("smaps_rollup", "Pss:").sum() } else { 0 };
		self.peak_kib = each("status", "VmHWM:").fold(self.peak_kib.max(sum.min(self.last_sum_kib)), u64::max);
		self.last_sum_kib = sum;
		self.time + TICK * members.iter().map(|member| member.ticks).sum()
	}

	/// Kills until none is left, as a member may start another meanwhile.
	pub fn kill(&mut self) -> Result<(), String> {
		for _ in 0..10_000 {
			let members = self.members();
			if members.is_empty() {
				return Ok(());
			}
			members.iter().for_each(|member| system::kill_process(member.id));
			std::thread::sleep(Duration::from_millis(1));
			members.iter().for_each(|member| self.collect(member.id));
		}
		Err("could not stop its processes".into())
	}

	/// Those not yet collected, the ended ones too.
	fn members(&self) -> Vec<Member> {
		let (mut members, mut others) = (Vec::new(), processes());
		let mut parents = BTreeSet::from([std::process::id()]);
		others.retain(|other| !self.strangers.contains(&other.id));
		while !parents.is_empty() {
			let (children, rest): (Vec<_>, _) = others.into_iter().partition(|other| parents.contains(&other.parent));
			parents = children.iter().map(|child| child.id).collect();
			members.extend(children);
			others = rest;
		}
		members
	}
}

fn processes() -> Vec<Member> {
	let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
	entries.filter_map(|entry| process(entry.file_name().to_str()?.parse().ok()?)).collect()
}

fn process(id: u32) -> Option<Member> {
	let stat = fs::read(format!("/proc/{id}/stat")).ok()?;
	let stat = String::from_utf8_lossy(&stat);
	let fields: Vec<&str> = stat.rsplit_once(')')?.1.split_whitespace().collect();
	let ticks = fields.get(11..15)?.iter().flat_map(|field| field.parse()).fold(0, u32::saturating_add);
	Some(Member { id, parent: fields[1].parse().ok()?, ticks })
}

fn kib(id: u32, file: &str, field: &str) -> Option<u64> {
	let text = fs::read(format!("/proc/{id}/{file}")).ok()?;
	String::from_utf8_lossy(&text).split_once(field)?.1.split_whitespace().next()?.parse().ok()
}
