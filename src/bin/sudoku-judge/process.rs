//! Runs a command under limits, and leaves nothing of it running.

use crate::family::{Family, MARK};
use crate::kit::{random, scratch::Scratch};
use std::fs::{self, File};
use std::io::{self, Read};
use std::process::{Command, ExitStatus};
use std::sync::mpsc;
use std::time::{Duration, Instant};

const MOST_OUTPUT: u64 = 16 << 20;
/// Memory is sampled often, since a good solution ends within milliseconds. Finding children costs more.
const SAMPLING: Duration = Duration::from_micros(200);
const SAMPLES_PER_REFRESH: u32 = 32;

#[derive(Clone, Copy)]
pub struct Limits {
	pub time: Duration,
	/// In KiB.
	pub memory: u64,
}

pub enum End {
	Exit(ExitStatus),
	Time,
	Memory,
	Flood,
}

pub struct Run {
	pub end: End,
	pub time: Duration,
	/// In KiB; 0 if the process ended before the first sample.
	pub memory: u64,
	pub output: Vec<u8>,
	pub errors: String,
}

/// All three streams are files, so a program that never reads or never stops writing cannot block the judge.
pub fn run(mut command: Command, input: &[u8], limits: Limits) -> io::Result<Run> {
	let folder = Scratch::new()?;
	let (output, errors) = (folder.join("output"), folder.join("errors"));
	let mark = format!("{}-{}", std::process::id(), random::fresh_seed());
	command.env(MARK, &mark).stdin(File::open(folder.write("input", input)?)?);
	command.stdout(File::create(&output)?).stderr(File::create(&errors)?);

	let start = Instant::now();
	let mut child = command.spawn()?;
	let mut family = Family::new(child.id(), &mark);
	let (sender, exit) = mpsc::channel();
	std::thread::spawn(move || sender.send((child.wait(), start.elapsed())));

	let (mut memory, mut samples) = (0, 0);
	let (end, time) = loop {
		samples += 1;
		if samples % SAMPLES_PER_REFRESH == 0 {
			family.refresh();
		}
		let exit = exit.recv_timeout(SAMPLING).ok();
		memory = family.memory().max(memory);
		let time = exit.as_ref().map_or_else(|| start.elapsed(), |exit| exit.1);
		let written: u64 = [&output, &errors].iter().flat_map(fs::metadata).map(|file| file.len()).sum();
		match exit {
			_ if memory > limits.memory => break (Ok(End::Memory), time),
			_ if written > MOST_OUTPUT => break (Ok(End::Flood), time),
			_ if time > limits.time => break (Ok(End::Time), time),
			Some((status, _)) => break (status.map(End::Exit), time),
			None => {}
		}
	};
	family.kill().map_err(|cause| io::Error::new(io::ErrorKind::Other, cause))?;
	let errors = String::from_utf8_lossy(&head(File::open(errors)?, 1 << 14)?).into_owned();
	Ok(Run { end: end?, time, memory, output: head(File::open(output)?, MOST_OUTPUT)?, errors })
}

fn head(file: File, most: u64) -> io::Result<Vec<u8>> {
	let mut bytes = Vec::new();
	file.take(most).read_to_end(&mut bytes).map(|_| bytes)
}
