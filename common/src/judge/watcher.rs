//! What the user sees while a search runs.

use std::cell::Cell;
use std::ops::ControlFlow;
use std::time::Duration;

use super::terminal::{flush, note, show_progress};
use crate::search::Stats;

/// After this long, a search flushes the answers that are waiting in the output buffer.
const FLUSH_AFTER: Duration = Duration::from_millis(2);
/// After this long, the user is told that the case is hard.
const HARD_AFTER: Duration = Duration::from_secs(3);

/// Keeps the user informed during the search of one case.
pub(super) struct Watcher<'a> {
    /// The number of the case, if the subcommand knows it.
    case: Option<usize>,
    /// What the user could do about a hard case. Each tip names a flag.
    tips: &'a [&'a str],
    has_said_hard: Cell<bool>,
}

impl<'a> Watcher<'a> {
    pub(super) fn new(case: Option<usize>, tips: &'a [&'a str]) -> Self {
        Self { case, tips, has_said_hard: Cell::new(false) }
    }

    /// The function for [`Budget::watched_by`](crate::search::Budget::watched_by).
    pub(super) fn watch(&self, stats: Stats, elapsed: Duration) -> ControlFlow<()> {
        if let Some(message) = self.hard_case_note(elapsed) {
            note(message);
        }
        flush_and_show_progress(self.case, stats, elapsed)
    }

    /// The line that says that the case is hard. It is returned once, when it is due.
    fn hard_case_note(&self, elapsed: Duration) -> Option<String> {
        if elapsed < HARD_AFTER || self.has_said_hard.replace(true) {
            return None;
        }
        let mut line = match self.case {
            Some(number) => format!("note: case {number} is hard, and the search goes on"),
            None => "note: this case is hard, and the search goes on".into(),
        };
        for tip in self.tips {
            line += "; ";
            line += tip;
        }
        Some(line)
    }
}

/// Prints the answers that are waiting, and updates the line of progress. If the output has failed,
/// it cancels the search, because nobody would see the result.
pub(super) fn flush_and_show_progress(
    case: Option<usize>,
    stats: Stats,
    elapsed: Duration,
) -> ControlFlow<()> {
    if elapsed < FLUSH_AFTER {
        return ControlFlow::Continue(());
    }
    if flush().is_err() {
        return ControlFlow::Break(());
    }
    let label = case.map_or("searching".into(), |number| format!("case {number}"));
    show_progress(&label, stats.depth, stats.states, elapsed);
    ControlFlow::Continue(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hard_case_is_reported_once_after_three_seconds() {
        let watcher = Watcher::new(Some(7), &["try `--a`", "try `--b`"]);
        let notes = [0, 2_999, 3_000, 3_001, 600_000]
            .map(|millis| watcher.hard_case_note(Duration::from_millis(millis)));
        let line = "note: case 7 is hard, and the search goes on; try `--a`; try `--b`";
        assert_eq!(notes, [None, None, Some(line.into()), None, None]);
    }
}
