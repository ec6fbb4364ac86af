//! Answers batches in their order, on one thread or on several.

use super::{answers::Question, output::print};
use crate::input::{grids::Batch, Outcome};
use std::sync::mpsc::{sync_channel, Receiver, SyncSender};
use std::sync::Mutex;
use std::thread::{self, Builder};

/// More would only cost memory.
const MOST_JOBS: usize = 256;

/// Some cases, and where their answers go.
type Share = (Batch, SyncSender<Vec<u8>>);

/// With `jobs` 0, there is a thread for each core.
pub fn answer_all(mut batches: impl Iterator<Item = Outcome<Batch>>, question: Question, jobs: usize) -> Outcome {
	let jobs = if jobs == 0 { thread::available_parallelism().map_or(1, usize::from) } else { jobs.min(MOST_JOBS) };
	if jobs > 1 {
		return in_threads(batches, question, jobs);
	}
	let mut text = Vec::new();
	batches.try_for_each(|batch| {
		question.answer(&batch?, &mut text);
		print(text.drain(..).as_slice())
	})
}

/// This thread reads, the workers answer, and one more prints. The queue of answers to come bounds the memory.
fn in_threads(batches: impl Iterator<Item = Outcome<Batch>>, question: Question, jobs: usize) -> Outcome {
	let (to_workers, shares) = sync_channel::<Share>(2 * jobs);
	let (to_printer, answers) = sync_channel::<Receiver<Vec<u8>>>(8 * jobs);
	let shares = &Mutex::new(shares);
	thread::scope(move |scope| {
		let refused = |error: std::io::Error| format!("starting a thread: {error}");
		for _ in 0..jobs {
			Builder::new().spawn_scoped(scope, move || work(shares, question)).map_err(refused)?;
		}
		let print_all = move || answers.iter().try_for_each(|text| print(&text.recv().unwrap_or_default()));
		let printer = Builder::new().spawn_scoped(scope, print_all).map_err(refused)?;
		let reading = share_out(batches, jobs, to_workers, to_printer);
		printer.join().unwrap_or(Ok(())).and(reading)
	})
}

/// Each batch is cut up, as a single one may be the whole input.
fn share_out(
	batches: impl Iterator<Item = Outcome<Batch>>, jobs: usize, to_workers: SyncSender<Share>,
	to_printer: SyncSender<Receiver<Vec<u8>>>,
) -> Outcome {
	for batch in batches {
		let Batch { mut cases, mut lines } = batch?;
		let most = cases.len() / (2 * jobs) + 1;
		while !cases.is_empty() {
			let size = most.min(cases.len());
			let share = Batch { cases: cases.drain(..size).collect(), lines: lines.drain(..size).collect() };
			let (sender, answer) = sync_channel(1);
			if to_printer.send(answer).is_err() || to_workers.send((share, sender)).is_err() {
				return Ok(()); // The printer has failed, and says why.
			}
		}
	}
	Ok(())
}

fn work(shares: &Mutex<Receiver<Share>>, question: Question) {
	let next = || shares.lock().ok()?.recv().ok();
	while let Some((batch, to_printer)) = next() {
		let mut text = Vec::new();
		question.answer(&batch, &mut text);
		let _ = to_printer.send(text);
	}
}
