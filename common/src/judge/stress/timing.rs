//! Time limits that are fair on a busy machine.

use std::time::Duration;

use super::process::slowdown;
use super::program::{Bounds, Ending, Run};
use crate::judge::Failure;

/// A run that times out gets a second try if it had the CPU for less than this share of the time.
const FAIR_CPU_SHARE: f64 = 0.9;
/// A program that had the CPU for less than this share of the time was waiting, and not computing.
const IDLE_CPU_SHARE: f64 = 0.1;
/// The second try gets at most this many times the time limit.
const MAX_TIME_FACTOR: f64 = 10.0;

/// Runs the program once, on this input.
pub(super) type RunProgram<'a> = &'a mut dyn FnMut(&str, Bounds) -> Result<Run, Failure>;

/// Runs the program, and runs it again if it times out with little CPU time: it may only have
/// waited for a busy machine. The busier the machine is, the more time the second try gets. That
/// try is the result, and it is a timeout too if its CPU time is over the limit.
pub(super) fn run_fairly(
    run_program: RunProgram,
    input: &str,
    bounds: Bounds,
) -> Result<Run, Failure> {
    let first = run_program(input, bounds)?;
    let cpu_share = cpu_time(&first).div_duration_f64(bounds.time);
    if first.ending != Ending::TimedOut(bounds.time) || cpu_share >= FAIR_CPU_SHARE {
        return Ok(first);
    }
    // A program that had half of a core ran twice as slowly. An idle one tells nothing of the load.
    let first_slowdown = if cpu_share < IDLE_CPU_SHARE { 1.0 } else { 1.0 / cpu_share };
    // The load varies, so allow for twice the delay that was measured.
    let delay = first_slowdown.max(slowdown()) - 1.0;
    let time = bounds.time.mul_f64(MAX_TIME_FACTOR.min(1.0 + 2.0 * delay));
    let mut second = run_program(input, Bounds { time, ..bounds })?;
    if cpu_time(&second) > bounds.time {
        second.ending = Ending::TimedOut(time);
    }
    Ok(second)
}

/// Says why `run`, which was allowed to go on for `waited`, is over the time `limit`.
pub(super) fn why_timed_out(run: &Run, waited: Duration, limit: Duration) -> String {
    let still_running = format!("it was still running after {:.2} s", waited.as_secs_f64());
    match run.usage {
        Some(usage) if usage.cpu_time > limit => {
            format!(
                "it used {} of CPU time, and the limit is {}",
                usage.time_text(),
                in_seconds(limit)
            )
        }
        Some(usage) if usage.cpu_time.div_duration_f64(waited) < FAIR_CPU_SHARE => {
            format!("{still_running}, and had used only {} of CPU time", usage.time_text())
        }
        _ => still_running,
    }
}

/// A limit, with no more digits than it has: `3 s`, `0.5 s`.
pub(super) fn in_seconds(limit: Duration) -> String {
    format!("{} s", limit.as_secs_f64())
}

fn cpu_time(run: &Run) -> Duration {
    run.usage.unwrap_or_default().cpu_time
}

#[cfg(test)]
mod tests {
    use super::super::process::Usage;
    use super::*;

    const LIMIT: Duration = Duration::from_secs(5);

    /// Runs a program that needs this much CPU time, on a machine that gives it half of a core.
    fn on_a_busy_machine(needed: Duration) -> Run {
        let mut program = |_: &str, bounds: Bounds| {
            let cpu_time = needed.min(bounds.time / 2);
            let is_done = cpu_time == needed;
            Ok(Run {
                ending: if is_done { Ending::Finished } else { Ending::TimedOut(bounds.time) },
                usage: Some(Usage { cpu_time, peak_bytes: 0 }),
                ..Run::default()
            })
        };
        run_fairly(&mut program, "", Bounds { time: LIMIT, output_bytes: 0 }).unwrap()
    }

    #[test]
    fn a_program_within_the_limit_passes_on_a_busy_machine() {
        assert!(on_a_busy_machine(Duration::from_secs(4)).ending == Ending::Finished);
    }

    #[test]
    fn a_timeout_on_a_busy_machine_gives_the_figures_that_prove_it() {
        let run = on_a_busy_machine(Duration::from_secs(6));
        let Ending::TimedOut(waited) = run.ending else { panic!("it passed") };
        let why = why_timed_out(&run, waited, LIMIT);
        assert_eq!(why, "it used 6.000 s of CPU time, and the limit is 5 s");
    }
}
