//! Ending a program by a signal, and tidying up before that.

use super::{control, PR_SET_PDEATHSIG};
use std::os::raw::{c_int, c_ulong};
use std::sync::atomic::{AtomicI32, Ordering};

const SIGHUP: c_int = 1;
const SIGINT: c_int = 2;
pub const SIGTRAP: c_int = 5;
pub const SIGKILL: c_int = 9;
pub const SIGTERM: c_int = 15;
const SIGCHLD: c_int = 17;
const SIG_DFL: usize = 0;
const SIG_IGN: usize = 1;

extern "C" {
	fn signal(number: c_int, handler: usize) -> usize;
	fn kill(process: c_int, signal: c_int) -> c_int;
	fn setpgid(process: c_int, group: c_int) -> c_int;
}

/// The signal that has asked the program to stop, or 0.
static STOP: AtomicI32 = AtomicI32::new(0);

/// From now on Ctrl-C, SIGTERM and a hang-up only set `is_stopped`, so the program can tidy up.
pub fn defer_stops() {
	extern "C" fn note(number: c_int) {
		STOP.store(number, Ordering::Relaxed);
	}
	for number in [SIGINT, SIGTERM, SIGHUP] {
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
		send(std::process::id(), number);
	}
}

fn set_handler(number: c_int, handler: usize) -> usize {
	// Safety: the only handler given stores to an atomic, which a signal handler may do.
	unsafe { signal(number, handler) }
}

pub fn send(process: u32, number: c_int) {
	// Safety: it takes no pointer.
	unsafe { kill(process as c_int, number) };
}

/// This process gets the signal when its parent ends, however that ends.
pub fn get_when_the_parent_ends(number: c_int) {
	control(PR_SET_PDEATHSIG, number as c_ulong);
}

/// From now on, a signal to the parent's group of processes does not reach this one.
pub fn leave_the_group() {
	// Safety: it takes no pointer.
	unsafe { setpgid(0, 0) };
}
