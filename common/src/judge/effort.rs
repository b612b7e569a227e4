//! How much time and memory the searches get, and what the user sees while they run.

use std::cell::Cell;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{PoisonError, RwLock};
use std::time::Duration;

use clap::{Args, value_parser};
use itertools::Itertools;

use super::team::Team;
use super::terminal::{flush, note};
use super::{memory, seconds, show_progress};
use crate::search::{Budget, Limits, Stats};

/// After this long, a search flushes the answers that are waiting in the output buffer.
const FLUSH_AFTER: Duration = Duration::from_millis(2);
/// After this long, the user is told that the case is hard.
const HARD_AFTER: Duration = Duration::from_secs(3);

/// `--time-limit` and `--memory-limit`.
#[derive(Args, Debug)]
pub struct LimitArgs {
    /// Give up on a case after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,

    /// Give up on a case that would take the process past this much memory
    #[arg(long, value_name = "MIB", default_value = "2048", value_parser = value_parser!(u32).range(1..))]
    memory_limit: u32,
}

impl LimitArgs {
    /// The effort that these flags allow.
    pub fn effort(&self) -> Effort {
        let bytes = (self.memory_limit as usize).saturating_mul(1 << 20);
        let mut effort = Effort::with_memory(bytes);
        match self.time_limit {
            Some(time) => effort.limits = effort.limits.with_time(time),
            None => effort.tips.push("`--time-limit SECONDS` gives up on such a case"),
        }
        effort
    }
}

/// The limits on the searches of one run. All searches share its memory limit: when they go over
/// it together, the one that was growing is cancelled, and later run again alone. So whether a case
/// fits in memory does not depend on the other cases.
#[derive(Debug)]
pub struct Effort {
    /// The limits of each search. The memory is never more than the system allows.
    pub limits: Limits,
    /// What the user could do about a hard case. Each tip names a flag.
    pub tips: Vec<&'static str>,
    /// The bytes that all running searches hold together.
    in_use: AtomicUsize,
    /// A search holds the read lock to run beside others, and the write lock to run alone.
    access: RwLock<()>,
}

impl Default for Effort {
    fn default() -> Self {
        Self::with_memory(Limits::DEFAULT_MEMORY)
    }
}

impl Effort {
    fn with_memory(bytes: usize) -> Self {
        let limits = Limits::default().with_memory(bytes.min(memory::for_searches()));
        Self { limits, tips: Vec::new(), in_use: AtomicUsize::new(0), access: RwLock::new(()) }
    }

    /// Calls `search` with a budget for the case with this `number`, if that is known.
    pub fn search<T>(&self, number: Option<usize>, search: impl Fn(&mut Budget) -> T) -> T {
        self.search_with(&Team::alone(), number, search)
    }

    /// As [`Self::search`], on a thread of this `team`. The search first runs beside the others. If
    /// it is cancelled because together they need too much memory, it runs again alone, in the time
    /// that is left.
    pub(super) fn search_with<T>(
        &self,
        team: &Team,
        number: Option<usize>,
        search: impl Fn(&mut Budget) -> T,
    ) -> T {
        let watcher = Watcher { effort: self, number, team, last: Cell::default() };
        let watch = |stats, elapsed| watcher.watch(stats, elapsed);
        let attempt = |limits| {
            let mut budget = Budget::new(limits).watched_by(&watch).helped_by(team.idle);
            let found = search(&mut budget);
            (found, watcher.release())
        };
        let shared = self.access.read().unwrap_or_else(PoisonError::into_inner);
        let time_spent = match attempt(self.limits) {
            (found, None) => return found,
            (_, Some(time_spent)) => time_spent,
        };
        drop(shared);
        let _alone = self.access.write().unwrap_or_else(PoisonError::into_inner);
        let limits = match self.limits.time() {
            Some(time) => self.limits.with_time(time.saturating_sub(time_spent)),
            None => self.limits,
        };
        let (found, _) = attempt(limits);
        found
    }
}

/// Watches the search of one case.
struct Watcher<'a> {
    effort: &'a Effort,
    number: Option<usize>,
    team: &'a Team<'a>,
    last: Cell<Reading>,
}

/// What a watcher saw when it last looked at its search.
#[derive(Clone, Copy, Default)]
struct Reading {
    bytes: usize,
    elapsed: Duration,
    is_crowded_out: bool,
}

impl Watcher<'_> {
    /// The budget calls this as the search runs. It adds the search's growth to the memory that all
    /// searches use, flushes the output, and shows progress. It cancels the search if the output has
    /// failed, or if the search is *crowded out*: it grew while the total was over the limit.
    fn watch(&self, stats: Stats, elapsed: Duration) -> ControlFlow<()> {
        self.team.grow_if_due();
        let before = self.last.get();
        let effort = self.effort;
        // If the search has shrunk, `growth` wraps around, and adding it subtracts.
        let growth = stats.bytes.wrapping_sub(before.bytes);
        let in_use = effort.in_use.fetch_add(growth, Relaxed).wrapping_add(growth);
        let is_crowded_out = stats.bytes > before.bytes && in_use > effort.limits.memory();
        let is_crowded_out = is_crowded_out || before.is_crowded_out;
        self.last.set(Reading { bytes: stats.bytes, elapsed, is_crowded_out });
        // If the output has failed, nobody would see the result.
        if is_crowded_out || elapsed >= FLUSH_AFTER && flush().is_err() {
            return ControlFlow::Break(());
        }
        let case = || self.number.map_or("this case".into(), |number| format!("case {number}"));
        if let Some(line) = hard_case_note(before.elapsed, elapsed, case, &effort.tips) {
            note(line);
        }
        show_progress(case, stats.depth, stats.states, elapsed);
        ControlFlow::Continue(())
    }

    /// Gives back the memory of a search that has ended. If it was cancelled because all searches
    /// together needed too much memory, returns the time that it had run.
    #[inline]
    fn release(&self) -> Option<Duration> {
        let last = self.last.take();
        if last.bytes > 0 {
            self.effort.in_use.fetch_sub(last.bytes, Relaxed);
        }
        last.is_crowded_out.then_some(last.elapsed)
    }
}

/// The line that says that a `case` is hard, if it became due between the times `before` and `now`.
fn hard_case_note(
    before: Duration,
    now: Duration,
    case: impl Fn() -> String,
    tips: &[&str],
) -> Option<String> {
    let tips = tips.iter().map(|tip| format!("; {tip}")).format("");
    (before < HARD_AFTER && HARD_AFTER <= now)
        .then(|| format!("note: {} is hard, and the search goes on{tips}", case()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hard_case_is_reported_once_after_three_seconds() {
        let times = [0, 2_999, 3_000, 3_001, 600_000].map(Duration::from_millis);
        let note = |(before, now)| hard_case_note(before, now, || "case 7".into(), &["a", "b"]);
        let notes = times.into_iter().tuple_windows().map(note).collect_vec();
        let line = "note: case 7 is hard, and the search goes on; a; b";
        assert_eq!(notes, [None, Some(line.into()), None, None]);
    }

    #[test]
    fn the_time_limit_is_suggested_only_where_it_is_a_flag_that_was_not_given() {
        let tips = |time_limit| LimitArgs { time_limit, memory_limit: 1 }.effort().tips;
        assert!(tips(None)[0].contains("--time-limit"));
        assert!(tips(Some(HARD_AFTER)).is_empty() && Effort::default().tips.is_empty());
    }
}
