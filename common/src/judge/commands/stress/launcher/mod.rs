//! Starting a program, ending it with all that it started, and measuring what it used.
//!
//! A process's peak memory includes the memory that it had before `exec`, which is its parent's
//! memory. `stress` holds many tests, so even a tiny child of `stress` would seem to use many MiB.
//! On Unix, `stress` therefore starts a new copy of its own binary, the *launcher*, and the
//! launcher starts the program:
//!
//! ```text
//! stress ──starts──> launcher ──starts──> program, in a process group of its own
//!        ──SIGTERM─>          ──SIGKILL─> that whole group
//!        <─a file───          the exit status, CPU time and peak memory
//! ```
//!
//! No other process gets a signal. A process that leaves the group keeps running, because nothing
//! distinguishes it from one that the user's shell started.
//!
//! On other systems `stress` starts the program directly, and measures nothing.

#[cfg(not(unix))]
mod direct;
#[cfg(unix)]
mod unix;

use std::process::ExitStatus;
use std::thread;
use std::time::Duration;

#[cfg(not(unix))]
pub(super) use direct::{Launcher, slowdown};
#[cfg(unix)]
pub(super) use unix::{Launcher, REPORT_VARIABLE, main, slowdown};

/// What a run used, including the processes that the program started.
#[derive(Clone, Copy, Default)]
pub(crate) struct Usage {
    pub(super) cpu_time: Duration,
    /// The peak resident memory of the largest process.
    pub(super) peak_bytes: u64,
}

impl Usage {
    /// The greater time, and the greater memory.
    pub(super) fn max(self, other: Self) -> Self {
        Self {
            cpu_time: self.cpu_time.max(other.cpu_time),
            peak_bytes: self.peak_bytes.max(other.peak_bytes),
        }
    }

    pub(super) fn time_text(self) -> String {
        format!("{:.3} s", self.cpu_time.as_secs_f64())
    }

    pub(super) fn memory_text(self) -> String {
        format!("{:.1} MiB", self.peak_bytes as f64 / f64::from(1 << 20))
    }

    pub(super) fn exceeds(self, memory_mib: u32) -> bool {
        self.peak_bytes > u64::from(memory_mib) << 20
    }
}

/// How a program ended, and what it used if that was measured.
pub(super) type Exit = (ExitStatus, Option<Usage>);

/// Sleeps between two checks on a process. The longer it has run, the longer the sleep.
pub(super) fn pause(elapsed: Duration) {
    thread::sleep((elapsed / 8).clamp(Duration::from_micros(100), Duration::from_millis(10)));
}
