//! Noticing Ctrl-C and similar signals, so that `stress` can stop the program before it exits.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

/// The number of the last stop signal that this process got, or 0. The program is in another
/// process group, so it does not get these signals itself.
#[derive(Default)]
pub(super) struct Interrupts(Arc<AtomicUsize>);

impl Interrupts {
    /// Installs the signal handlers.
    pub(super) fn catch() -> Self {
        let caught = Self::default();
        #[cfg(unix)]
        for signal in stop_signals() {
            // If this fails, the signal keeps its default action, and the tests still run.
            let _ = signal_hook::flag::register_usize(signal, caught.0.clone(), signal as usize);
        }
        caught
    }

    /// The status to exit with, if a signal has arrived.
    pub(super) fn status(&self) -> Option<i32> {
        match self.0.load(SeqCst) {
            0 => None,
            signal => Some(128 + signal as i32),
        }
    }
}

/// The signals that stop a process, except those that it was started to ignore, as by `nohup`.
#[cfg(unix)]
fn stop_signals() -> impl Iterator<Item = i32> {
    use std::io::{self, IsTerminal};

    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let bit = |signal: i32| 1_u64 << (signal - 1);
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let listed = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let ignored = match listed.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok()) {
        Some(mask) => mask,
        // Without `/proc`, guess: `nohup` redirects standard error away from the terminal.
        None if io::stderr().is_terminal() => 0,
        None => bit(SIGHUP),
    };
    [SIGHUP, SIGINT, SIGQUIT, SIGTERM].into_iter().filter(move |&signal| ignored & bit(signal) == 0)
}
