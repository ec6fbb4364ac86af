//! What a judge needs of Linux and std does not offer. Each `unsafe` call has its own function.

pub mod children;
pub mod signals;

use std::os::raw::{c_int, c_ulong};

const PR_SET_PDEATHSIG: c_int = 1;
const PR_SET_CHILD_SUBREAPER: c_int = 36;

/// Sets an option of this process.
#[cfg(target_os = "linux")]
fn control(option: c_int, value: c_ulong) {
	extern "C" {
		fn prctl(option: c_int, ...) -> c_int;
	}
	// Safety: both options take a number, and no pointer.
	unsafe { prctl(option, value) };
}

#[cfg(not(target_os = "linux"))]
fn control(_option: c_int, _value: c_ulong) {}
