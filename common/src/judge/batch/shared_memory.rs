//! One memory limit for the searches of all threads.
//!
//! When the searches together go over the limit, the one that was growing is cancelled, and later
//! run again alone. So whether a case fits in memory does not depend on the other cases.

use std::cell::Cell;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{PoisonError, RwLock};

use crate::judge::memory_cap;
use crate::judge::watcher::Watcher;
use crate::search::{Budget, Limits, Stats};

pub(super) struct SharedMemory<'a> {
    pub(super) limits: Limits,
    /// The tips for each search's [`Watcher`].
    tips: &'a [&'a str],
    /// The bytes that all running searches hold together.
    in_use: AtomicUsize,
    /// A search holds the read lock to run beside others, and the write lock to run alone.
    access: RwLock<()>,
}

impl<'a> SharedMemory<'a> {
    pub(super) fn new(limits: Limits, tips: &'a [&'a str]) -> Self {
        Self { limits, tips, in_use: AtomicUsize::new(0), access: RwLock::new(()) }
    }

    /// Runs the `search` of the case with this `number`, and calls `on_tick` often meanwhile.
    pub(super) fn run<T>(
        &self,
        number: usize,
        on_tick: &dyn Fn(),
        search: impl Fn(&mut Budget) -> T,
    ) -> T {
        let watcher = Watcher::new(Some(number), self.tips);
        let own_bytes = Cell::new(0);
        let crowded_out_after = Cell::new(None);
        let watch = |stats: Stats, elapsed| {
            on_tick();
            let before = own_bytes.replace(stats.bytes);
            let others = self.in_use.fetch_add(stats.bytes.wrapping_sub(before), Relaxed) - before;
            if stats.bytes > before && self.is_over_limit(others + stats.bytes) {
                crowded_out_after.set(Some(elapsed));
                return ControlFlow::Break(());
            }
            watcher.watch(stats, elapsed)
        };
        let attempt = |limits| {
            let result = search(&mut memory_cap::budget(limits).watched_by(&watch));
            self.in_use.fetch_sub(own_bytes.take(), Relaxed);
            result
        };

        let shared = self.access.read().unwrap_or_else(PoisonError::into_inner);
        let result = attempt(self.limits);
        drop(shared);
        let Some(time_spent) = crowded_out_after.get() else { return result };

        let _exclusive = self.access.write().unwrap_or_else(PoisonError::into_inner);
        match self.limits.time() {
            Some(time) => attempt(self.limits.with_time(time.saturating_sub(time_spent))),
            None => attempt(self.limits),
        }
    }

    fn is_over_limit(&self, bytes: usize) -> bool {
        bytes > self.limits.memory().min(memory_cap::in_container(bytes))
    }
}
