//! Limits on a search, and the record of what it has used.

use std::fmt;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use super::Pool;
pub use crate::limit::Limit;

/// How far a search may go. By default only its memory is limited.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    time: Option<Duration>,
    memory: usize,
    moves: u32,
}

impl Limits {
    /// The default memory limit, in bytes: 2 GiB.
    pub const DEFAULT_MEMORY: usize = 2 << 30;

    /// Stops a search after this much wall-clock time.
    #[must_use]
    pub fn with_time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// Stops a search before it holds more than this many bytes.
    #[must_use]
    pub fn with_memory(self, bytes: usize) -> Self {
        Self { memory: bytes, ..self }
    }

    /// Stops a search once it has ruled out every answer of this many moves or fewer.
    #[must_use]
    pub fn with_moves(self, moves: u32) -> Self {
        Self { moves, ..self }
    }

    /// The time limit, if any.
    pub fn time(&self) -> Option<Duration> {
        self.time
    }

    /// The memory limit, in bytes.
    pub fn memory(&self) -> usize {
        self.memory
    }

    /// The move limit: the length of the longest answer to look for.
    pub fn moves(&self) -> u32 {
        self.moves
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self { time: None, memory: Self::DEFAULT_MEMORY, moves: u32::MAX }
    }
}

/// The work that a search has done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// The number of states examined.
    pub states: u64,
    /// The answer length that the search tried last.
    pub depth: u32,
    /// The bytes in use at the last check of the limits, plus those about to be allocated. It stays
    /// 0 for a search that ends within a few hundred states.
    pub bytes: usize,
}

type Watcher<'a> = &'a dyn Fn(Stats, Duration) -> ControlFlow<()>;

/// [`Limits`] with a running clock, and the [`Stats`] of the work done so far. A search reports its
/// work to the budget, and the budget tells it when to stop.
pub struct Budget<'a> {
    limits: Limits,
    /// Without a time limit, the clock starts at the first check. So a small search never reads it.
    started: Option<Instant>,
    stats: Stats,
    watcher: Option<Watcher<'a>>,
    pool: &'a Pool,
    /// Bytes that are in use outside the current search. They count toward the memory limit.
    held: usize,
    /// When the number of states reaches this, [`Self::spend`] checks a limit.
    next_check: u64,
    /// The time at the last check of the time limit.
    last_reading: Duration,
    /// The number of states from that check to the next one.
    gap: u64,
}

impl<'a> Budget<'a> {
    /// All limits are checked once in this many states. These checks fall on the same states on
    /// every run, so that only a time limit can make a result depend on the clock.
    const STRIDE: u64 = 512;
    /// The most items that a search adds to a list between two checks of the memory limit.
    pub(super) const SOON: usize = 4 * Self::STRIDE as usize;
    /// With a time limit, the clock is also read at least once in this many states.
    const CLOCK_STRIDE: u64 = 32;
    /// If the states between two readings of the clock take longer than this, it is read after
    /// every state.
    const SLOW: Duration = Duration::from_millis(1);
    /// Those extra readings stop no search that has run for less than this. So a search of a few
    /// quick states always ends, even on a busy machine.
    const GRACE: Duration = Duration::from_millis(50);

    /// A budget whose time limit, if any, counts from now.
    #[inline]
    pub fn new(limits: Limits) -> Self {
        Self {
            limits,
            started: limits.time.map(|_| Instant::now()),
            stats: Stats::default(),
            watcher: None,
            pool: Pool::empty(),
            held: 0,
            next_check: if limits.time.is_some() { 1 } else { Self::STRIDE },
            last_reading: Duration::ZERO,
            gap: 1,
        }
    }

    /// Calls `watcher` every few hundred states, with the work done and the time taken. If it
    /// returns [`ControlFlow::Break`], the search is cancelled.
    #[must_use]
    #[inline]
    pub fn watched_by(self, watcher: Watcher<'a>) -> Self {
        Self { watcher: Some(watcher), ..self }
    }

    /// Lets the search use the workers of `pool`, if it can. They change only its speed.
    #[must_use]
    #[inline]
    pub fn helped_by(self, pool: &'a Pool) -> Self {
        Self { pool, ..self }
    }

    /// The pool that the search may use. By default it has no worker.
    #[inline]
    pub fn pool(&self) -> &'a Pool {
        self.pool
    }

    /// Returns a function that makes, on any thread, the budget of a short task that runs beside
    /// this budget's search. The task has the same deadline. Afterwards, charge its states with
    /// [`Self::spend_many`].
    ///
    /// Both share one memory limit, so the task gets what is left after `bytes`, which the search
    /// itself uses, and after what the search's callers are [holding](Self::holding).
    pub fn beside(&self, bytes: usize) -> impl FnOnce() -> Budget<'static> + Send + use<> {
        let memory = self.limits.memory.saturating_sub(self.held + bytes);
        let limits = Limits { memory, time: self.limits.time, ..Limits::default() };
        let started = self.started;
        move || Budget { started, ..Budget::new(limits) }
    }

    /// The limits.
    pub fn limits(&self) -> Limits {
        self.limits
    }

    /// The work done so far.
    pub fn stats(&self) -> Stats {
        self.stats
    }

    /// Records that the search now looks for answers of `depth` moves. Fails if that is over the
    /// move limit.
    pub fn deepen(&mut self, depth: u32) -> Result<(), Limit> {
        if depth > self.limits.moves {
            return Err(Limit::Moves);
        }
        self.stats.depth = depth;
        Ok(())
    }

    /// Charges one state to the budget. Every few hundred states it also checks the limits, and
    /// fails if one is reached. Only then does it call `bytes`, which must return the most memory
    /// that the search may need before the next check. It checks the time limit more often than
    /// that, and after every state if states are slow.
    #[inline]
    pub fn spend(&mut self, bytes: impl FnOnce() -> usize) -> Result<(), Limit> {
        self.spend_many(1, bytes)
    }

    /// Like [`Self::spend`], but charges up to a few hundred `states` at once.
    #[inline]
    pub fn spend_many(
        &mut self,
        states: usize,
        bytes: impl FnOnce() -> usize,
    ) -> Result<(), Limit> {
        let total = self.stats.states + states as u64;
        if total >= self.next_check {
            let ends_a_stride = total / Self::STRIDE > self.stats.states / Self::STRIDE;
            if ends_a_stride {
                self.check_limits(bytes())?;
            }
            self.plan_next_check(total)?;
        }
        self.stats.states = total;
        Ok(())
    }

    /// Reports that a list grows by one item, to this `length`. Every few thousand items it
    /// checks the limits as [`Self::spend`] does. A search needs it if one state can add many items.
    #[inline]
    pub fn grew_to(&mut self, length: usize, bytes: impl FnOnce() -> usize) -> Result<(), Limit> {
        if length.is_multiple_of(Self::SOON) { self.check_limits(bytes()) } else { Ok(()) }
    }

    /// Runs `search` with the memory limit lowered by `bytes`, which the caller is using meanwhile.
    pub fn holding<T>(&mut self, bytes: usize, search: impl FnOnce(&mut Self) -> T) -> T {
        self.held += bytes;
        let found = search(self);
        self.held -= bytes;
        found
    }

    fn elapsed(&mut self) -> Duration {
        self.started.get_or_insert_with(Instant::now).elapsed()
    }

    /// Chooses the number of states at which to check next, given the `states` charged so far. That
    /// is the next multiple of [`Self::STRIDE`], or sooner if there is a time limit. Fails if the
    /// time is up.
    #[cold]
    fn plan_next_check(&mut self, states: u64) -> Result<(), Limit> {
        self.next_check = (states + 1).next_multiple_of(Self::STRIDE);
        let Some(time) = self.limits.time else { return Ok(()) };
        let elapsed = self.elapsed();
        let are_states_slow = elapsed > self.last_reading + Self::SLOW;
        // While states are quick, the gap between two readings of the clock widens step by step.
        self.gap = if are_states_slow { 1 } else { Self::CLOCK_STRIDE.min(4 * self.gap) };
        self.last_reading = elapsed;
        self.next_check = self.next_check.min(states + self.gap);
        if elapsed > time.max(Self::GRACE) { Err(Limit::Time) } else { Ok(()) }
    }

    /// Fails if the time is up, if a search of this many `bytes` is over the memory limit, or if the
    /// watcher cancels the search. Records the memory in the stats.
    #[cold]
    fn check_limits(&mut self, bytes: usize) -> Result<(), Limit> {
        let elapsed = self.elapsed();
        self.stats.bytes = bytes.saturating_add(self.held);
        if self.limits.time.is_some_and(|time| elapsed > time) {
            Err(Limit::Time)
        } else if self.stats.bytes > self.limits.memory {
            Err(Limit::Memory)
        } else if self.watcher.is_some_and(|watch| watch(self.stats, elapsed).is_break()) {
            Err(Limit::Cancelled)
        } else {
            Ok(())
        }
    }
}

impl Default for Budget<'_> {
    fn default() -> Self {
        Self::new(Limits::default())
    }
}

impl fmt::Debug for Budget<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Budget");
        fields.field("limits", &self.limits).field("stats", &self.stats).finish_non_exhaustive()
    }
}
