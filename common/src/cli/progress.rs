//! A line of progress on the terminal, for work that has taken over a second.

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use indicatif::ProgressBar;

use super::{grouped, output};
use crate::search::Stats;

const PATIENCE: Duration = Duration::from_secs(1);

static ON_TERMINAL: LazyLock<bool> = LazyLock::new(|| io::stderr().is_terminal());

fn spinner() -> MutexGuard<'static, Option<ProgressBar>> {
    static SPINNER: Mutex<Option<ProgressBar>> = Mutex::new(None);
    SPINNER.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Shows how deep a search has gone, how many states it has seen and how fast. The line is wiped
/// before anything else is printed.
pub fn show_progress(label: &str, depth: u32, states: u64, elapsed: Duration) {
    if elapsed > PATIENCE && *ON_TERMINAL {
        let rate = grouped((states as f64 / elapsed.as_secs_f64()) as u64);
        let message =
            format!("{label}: depth {depth}, {} states, {rate} a second", grouped(states));
        let mut spinner = spinner();
        let spinner = spinner.get_or_insert_with(ProgressBar::new_spinner);
        spinner.set_message(message);
        spinner.tick();
    }
}

pub(super) fn clear_progress() {
    if let Some(spinner) = spinner().take() {
        spinner.finish_and_clear();
    }
}

/// Looks after the user during a search: prints the answers that wait, and shows progress. Breaks
/// if the output has failed, since nobody would see the result.
pub(super) fn attend(label: &str, stats: Stats, elapsed: Duration) -> ControlFlow<()> {
    if elapsed > Duration::from_millis(2) && output::flush().is_err() {
        return ControlFlow::Break(());
    }
    show_progress(label, stats.depth, stats.states, elapsed);
    ControlFlow::Continue(())
}
