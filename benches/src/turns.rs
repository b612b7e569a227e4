//! A benchmark's side of `cargo compare`, which has two versions take turns of a millisecond or so.
//!
//! The benchmark first prints `work`, its input's checksum and its number of items. Then, for each
//! line that it reads, it runs for one turn, and prints `time` and the seconds that one run took.
//! Older commits use this protocol too, so it must not change.

use std::io::{self, Write};
use std::time::{Duration, Instant};
use std::{env, fs, process};

const TURN: Duration = Duration::from_millis(1);

/// Whether `cargo compare` started this process.
pub(crate) fn are_wanted() -> bool {
    env::var_os("BENCHES_TAKE_TURNS").is_some()
}

/// Takes a `turn` for each line of standard input, and then ends the process. A turn returns the
/// seconds of one run. `work` is the input's checksum and the number of items.
pub(crate) fn take(work: &str, turn: &mut dyn FnMut() -> f64) -> ! {
    let served = writeln!(io::stdout(), "work {work}").and_then(|()| {
        io::stdin().lines().try_for_each(|_| writeln!(io::stdout(), "time {}", turn()))
    });
    process::exit(served.is_err().into())
}

/// Repeats `run` for at least [`TURN`], and returns the mean seconds of one run. Time spent waiting
/// for a free core is left out.
pub(crate) fn repeat(run: &mut dyn FnMut()) -> f64 {
    let started = Instant::now();
    let queued_before = time_queued();
    let mut runs = 0;
    while runs == 0 || started.elapsed() < TURN {
        run();
        runs += 1;
    }
    let queued = time_queued().saturating_sub(queued_before);
    started.elapsed().saturating_sub(queued).as_secs_f64() / f64::from(runs)
}

/// How long this thread has waited for a free core. It is zero on systems other than Linux.
fn time_queued() -> Duration {
    let figures = fs::read_to_string("/proc/thread-self/schedstat").unwrap_or_default();
    // The figures are the nanoseconds on a core, those in the queue, and the number of turns.
    let nanos = figures.split(' ').nth(1).and_then(|nanos| nanos.parse().ok());
    Duration::from_nanos(nanos.unwrap_or(0))
}
