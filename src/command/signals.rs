//! Ending a program by a signal, and tidying up before that.

use std::os::raw::c_int;
use std::sync::atomic::{AtomicI32, Ordering};

const SIGHUP: c_int = 1;
const SIGINT: c_int = 2;
pub const SIGTERM: c_int = 15;
const SIGCHLD: c_int = 17;
const SIG_DFL: usize = 0;
const SIG_IGN: usize = 1;

extern "C" {
	fn signal(number: c_int, handler: usize) -> usize;
	fn raise(number: c_int) -> c_int;
}

/// The signal that has asked the program to stop, or 0.
static STOP: AtomicI32 = AtomicI32::new(0);

/// From now on Ctrl-C, SIGTERM and a hang-up only set `is_stopped`, so the program can tidy up.
pub fn defer_stops() {
	extern "C" fn note(number: c_int) {
		STOP.store(number, Ordering::Relaxed);
	}
	// Windows has no hang-up.
	for &number in
		[SIGINT, SIGTERM, SIGHUP].iter().filter(|&&number| cfg!(unix) || number != SIGHUP)
	{
		let old_handler = set_handler(number, note as extern "C" fn(c_int) as usize);
		if number == SIGHUP && old_handler == SIG_IGN {
			// `nohup` has asked for hang-ups to be ignored.
			set_handler(number, SIG_IGN);
		}
	}
}

/// A parent may have left SIGCHLD ignored. The kernel then drops the status of every child.
pub fn keep_the_status_of_children() {
	set_handler(SIGCHLD, SIG_DFL);
}

pub fn is_stopped() -> bool {
	STOP.load(Ordering::Relaxed) != 0
}

/// Ends by the deferred signal, if there is one, as a shell expects.
pub fn obey_a_stop() {
	let number = STOP.load(Ordering::Relaxed);
	if number != 0 {
		set_handler(number, SIG_DFL);
		// Safety: it takes no pointer.
		unsafe { raise(number) };
	}
}

fn set_handler(number: c_int, handler: usize) -> usize {
	// Safety: the only handler given stores to an atomic, which a signal handler may do.
	unsafe { signal(number, handler) }
}
