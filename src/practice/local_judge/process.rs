//! Runs a command under limits, and leaves nothing of it running.

use super::family::Family;
use crate::input::Outcome;
use crate::practice::{report::QUIET, scratch::Scratch, system};
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::PathBuf;
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

/// How often it asks whether the command has ended, and how often it looks at what it has used.
const POLL: Duration = Duration::from_millis(1);
const POLLS_PER_LOOK: u32 = 10;

#[derive(Clone, Copy)]
pub struct Limits {
	/// User plus system.
	pub time: Duration,
	pub megabytes: u64,
	pub output_megabytes: u64,
}

impl Limits {
	/// Wide enough for a busy machine. It is there for a program that sleeps.
	pub fn by_the_clock(&self) -> Duration {
		2 * self.time + Duration::from_secs(1)
	}
}

/// How a command gets its input and gives its output.
pub enum Streams<'a> {
	Standard(&'a [u8]),
	/// As two more arguments.
	Paths(&'a [u8]),
}

pub enum End {
	Exit(ExitStatus),
	Time,
	Clock,
	Memory,
	Flood,
}

pub struct Run {
	pub end: End,
	pub time: Duration,
	pub peak_kib: u64,
	folder: Scratch,
}

impl Run {
	/// The file is not there if a command that was given its path did not write it.
	pub fn output(&self) -> PathBuf {
		self.folder.join("output")
	}

	pub fn start_of(&self, stream: &str, bytes: u64) -> Vec<u8> {
		self.part_of(stream, |_| 0, bytes)
	}

	pub fn end_of(&self, stream: &str, bytes: u64) -> Vec<u8> {
		self.part_of(stream, |length| length.saturating_sub(bytes), bytes)
	}

	fn part_of(&self, stream: &str, start: impl Fn(u64) -> u64, bytes: u64) -> Vec<u8> {
		let mut part = Vec::new();
		let _ = File::open(self.folder.join(stream)).and_then(|mut file| {
			file.seek(SeekFrom::Start(start(file.metadata()?.len())))?;
			file.take(bytes).read_to_end(&mut part)
		});
		part
	}
}

/// All streams are files, so a program that never reads or never stops writing cannot block the judge.
pub fn run(mut command: Command, streams: Streams, limits: Limits) -> Outcome<Run> {
	let program = command.get_program().to_string_lossy().into_owned();
	let about = |error: io::Error| format!("running {program}: {error}");
	let folder = Scratch::new().map_err(about)?;
	connect(&mut command, streams, &folder).map_err(about)?;
	system::allow_stack(&mut command, limits.megabytes << 20);
	let mut family = Family::found(|| Ok(command.spawn()?.id())).map_err(about)?;
	let cut_short = watch(&mut family, &folder, limits);
	family.kill()?;
	// Only now are the kernel's figures in, which catch what happened between two looks.
	let end = excess(&family, family.time, &folder, limits).or(cut_short).or(family.status.map(End::Exit));
	let end = end.filter(|_| !system::is_stopped()).ok_or(QUIET)?;
	Ok(Run { end, time: family.time, peak_kib: family.peak_kib, folder })
}

fn connect(command: &mut Command, streams: Streams, folder: &Scratch) -> io::Result<()> {
	// A compiler that is killed leaves its temporary files. A backtrace would bury the cause.
	command.env("TMPDIR", folder.path()).env_remove("RUST_BACKTRACE").stderr(File::create(folder.join("errors"))?);
	match streams {
		Streams::Standard(input) => {
			command.stdin(File::open(folder.write("input", input)?)?).stdout(File::create(folder.join("output"))?)
		}
		Streams::Paths(input) => command
			.args([folder.write("input", input)?, folder.join("output")])
			.stdin(Stdio::null())
			.stdout(Stdio::null()),
	};
	Ok(())
}

/// Waits for the command to end, or tells why it must be ended.
fn watch(family: &mut Family, folder: &Scratch, limits: Limits) -> Option<End> {
	let start = Instant::now();
	loop {
		for _ in 0..POLLS_PER_LOOK {
			if family.has_ended() || system::is_stopped() {
				return None;
			}
			std::thread::sleep(POLL);
		}
		let time = family.look();
		if let Some(end) = excess(family, time, folder, limits) {
			return Some(end);
		} else if start.elapsed() > limits.by_the_clock() {
			return Some(End::Clock);
		}
	}
}

fn excess(family: &Family, time: Duration, folder: &Scratch, limits: Limits) -> Option<End> {
	let files = ["output", "errors"].iter().flat_map(|name| fs::metadata(folder.join(name)));
	if family.peak_kib > limits.megabytes << 10 {
		Some(End::Memory)
	} else if files.map(|file| file.len()).sum::<u64>() > limits.output_megabytes << 20 {
		Some(End::Flood)
	} else {
		(time > limits.time).then_some(End::Time)
	}
}
