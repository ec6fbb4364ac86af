//! `make bench MODE=compile`: the processor time of a bare `rustc -O`, which judges limit.

use crate::programs::{self, Source, JUDGE, SIXTEEN, TEXTBOOK};
use crate::race;
use std::process::Command;
use std::time::Duration;
use sudoku::kit::scratch::Scratch;
use sudoku::kit::{report, run::children};
use sudoku::puzzle::{fail, Outcome};

const ROUNDS: usize = 7;

/// Each peer is the path of a Rust source. With none, the textbook solver stands in.
pub fn run(folder: &Scratch, peers: &[String]) -> Outcome {
	let mut paths = Vec::new();
	let ours: &[Source] =
		if peers.is_empty() { &[JUDGE, SIXTEEN, TEXTBOOK] } else { &[JUDGE, SIXTEEN] };
	for (name, source) in ours {
		let path = folder.write(&format!("{name}.rs"), source)?;
		paths.push((name.to_string(), path));
	}
	paths.extend(peers.iter().map(|peer| (peer.clone(), peer.into())));
	let mut times = vec![Vec::new(); paths.len()];
	for _ in 0..ROUNDS {
		for ((_, path), times) in paths.iter().zip(&mut times) {
			let mut command = Command::new(programs::compiler());
			command.arg("-O").arg(path).arg("-o").arg(folder.join("program"));
			times.push(processor_seconds(command)?);
		}
	}
	report::line(&format!(
		"user plus system time of {} -O, {ROUNDS} rounds",
		programs::compiler()
	))?;
	race::print_table("seconds", 1.0, paths.iter().map(|(name, _)| name.as_str()), &times)
}

fn processor_seconds(mut command: Command) -> Outcome<f64> {
	let child = command.spawn()?.id();
	loop {
		match children::reap(child) {
			Some(usage) if usage.status.success() => return Ok(usage.time.as_secs_f64()),
			Some(usage) => return fail(format!("the compiler has failed: {}", usage.status)),
			None => std::thread::sleep(Duration::from_millis(10)),
		}
	}
}
