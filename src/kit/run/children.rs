//! What a judge needs of Linux and std does not offer: to hold a child process, and to learn what
//! it has used. Each `unsafe` call has its own function.

use std::io;
use std::os::raw::{c_int, c_long, c_ulong};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::time::Duration;

const SIGTRAP: c_int = 5;
pub const SIGKILL: c_int = 9;

const PR_SET_PDEATHSIG: c_int = 1;
const PR_SET_CHILD_SUBREAPER: c_int = 36;

const WNOHANG: c_int = 1;
const RLIMIT_STACK: c_int = 3;

const PTRACE_TRACEME: c_int = 0;
const PTRACE_CONT: c_int = 7;
const PTRACE_SETOPTIONS: c_int = 0x4200;
const PTRACE_O_TRACEEXEC: usize = 0x10;
const PTRACE_O_TRACEEXIT: usize = 0x40;

/// `rlim_t`. Only glibc makes it as narrow as a `long`; musl has 64 bits on every processor.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
type Limit = c_ulong;
#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
type Limit = u64;

/// `struct rusage`: two times in seconds and microseconds, the peak memory, and counters.
#[derive(Default)]
#[repr(C)]
struct ResourceUsage {
	times: [[c_long; 2]; 2],
	peak_kib: c_long,
	counters: [c_long; 13],
}

extern "C" {
	fn wait4(
		process: c_int,
		status: *mut c_int,
		options: c_int,
		usage: *mut ResourceUsage,
	) -> c_int;
	fn getrlimit(resource: c_int, limits: *mut [Limit; 2]) -> c_int;
	fn setrlimit(resource: c_int, limits: *const [Limit; 2]) -> c_int;
	fn ptrace(request: c_int, ...) -> c_long;
	fn kill(process: c_int, signal: c_int) -> c_int;
	fn setpgid(process: c_int, group: c_int) -> c_int;
}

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

pub fn send(process: u32, signal: c_int) {
	// Safety: it takes no pointer.
	unsafe { kill(process as c_int, signal) };
}

/// This process gets the signal when its parent ends, however that ends.
pub fn get_when_the_parent_ends(signal: c_int) {
	control(PR_SET_PDEATHSIG, signal as c_ulong);
}

/// From now on, a signal to the parent's group of processes does not reach this one.
pub fn leave_the_group() {
	// Safety: it takes no pointer.
	unsafe { setpgid(0, 0) };
}

/// Makes this process the parent of its descendants' orphans, so that none gets away.
pub fn adopt_orphans() {
	control(PR_SET_CHILD_SUBREAPER, 1);
}

/// What a process and the children that it has waited for have used.
pub struct Usage {
	pub status: ExitStatus,
	/// User plus system.
	pub time: Duration,
	pub peak_kib: u64,
}

/// Collects a child, if it has ended. A traced child that has only paused is reported too.
pub fn reap(child: u32) -> Option<Usage> {
	let (mut status, mut usage) = (0, ResourceUsage::default());
	// Safety: both pointers are to locals of the types that it writes.
	let reaped = unsafe { wait4(child as c_int, &mut status, WNOHANG, &mut usage) };
	if reaped <= 0 {
		return None;
	}
	let mut time = Duration::ZERO;
	for [seconds, microseconds] in usage.times {
		time += Duration::from_secs(seconds as u64) + Duration::from_micros(microseconds as u64);
	}
	Some(Usage { status: ExitStatus::from_raw(status), time, peak_kib: usage.peak_kib as u64 })
}

/// Makes a command die with this process. A *traced* command pauses at its start, at each signal
/// and just before its end. Where the system forbids tracing, it runs untraced.
///
/// The stack may grow to `stack_bytes`, or as far as this user may allow.
pub fn prepare(command: &mut Command, stack_bytes: Option<u64>, is_traced: bool) {
	let in_the_child = move || -> io::Result<()> {
		get_when_the_parent_ends(SIGKILL);
		if let Some(bytes) = stack_bytes {
			allow_stack(Limit::try_from(bytes).unwrap_or(Limit::MAX));
		}
		if is_traced {
			trace(PTRACE_TRACEME, 0, 0);
		}
		Ok(())
	};
	// Safety: between fork and exec it only makes system calls, and neither allocates nor locks.
	unsafe { command.pre_exec(in_the_child) };
}

fn allow_stack(bytes: Limit) {
	let mut limits = [0; 2];
	// Safety: the pointer is to a local `struct rlimit`, the soft limit and the hard one.
	unsafe {
		if getrlimit(RLIMIT_STACK, &mut limits) == 0 {
			setrlimit(RLIMIT_STACK, &[limits[1].min(bytes), limits[1]]);
		}
	}
}

/// Lets a traced child go on from a pause, with the signal that it was about to get.
pub fn resume(child: u32, pause: ExitStatus, is_its_start: bool) {
	// The kernel marks the pauses that it makes for the tracer above the signal's number.
	let is_for_the_tracer = pause.into_raw() >> 16 != 0;
	let signal = match pause.stopped_signal() {
		Some(SIGTRAP) if is_its_start || is_for_the_tracer => 0,
		other => other.unwrap_or(0),
	};
	trace(PTRACE_SETOPTIONS, child, PTRACE_O_TRACEEXEC | PTRACE_O_TRACEEXIT);
	trace(PTRACE_CONT, child, signal as usize);
}

fn trace(request: c_int, child: u32, data: usize) {
	// Safety: the three requests take numbers, and no pointer.
	unsafe { ptrace(request, child as c_int, 0_usize, data) };
}
