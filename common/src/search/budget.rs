use std::fmt;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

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

    /// Looks for no answer longer than this.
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

    /// The length of the longest answer that is looked for.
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
    /// States examined.
    pub states: u64,
    /// The length of answer last looked for.
    pub depth: u32,
    /// The memory held, or about to be, when last measured. A small search is never measured.
    pub bytes: usize,
}

type Watcher<'a> = &'a dyn Fn(Stats, Duration) -> ControlFlow<()>;

/// [`Limits`] with a running clock, and the [`Stats`] spent against them.
pub struct Budget<'a> {
    limits: Limits,
    started: Instant,
    stats: Stats,
    watcher: Option<Watcher<'a>>,
    /// Memory that is in use outside the present search.
    held: usize,
}

impl<'a> Budget<'a> {
    /// States between two looks at the clock and the memory.
    pub(super) const STRIDE: usize = 512;

    /// Starts the clock.
    pub fn new(limits: Limits) -> Self {
        let stats = Stats::default();
        Self { limits, started: Instant::now(), stats, watcher: None, held: 0 }
    }

    /// Shows `watcher` the work done and the time taken, every few hundred states. It may break
    /// to cancel the search.
    #[must_use]
    pub fn watched_by(self, watcher: Watcher<'a>) -> Self {
        Self { watcher: Some(watcher), ..self }
    }

    /// The limits.
    pub fn limits(&self) -> Limits {
        self.limits
    }

    /// The work done so far.
    pub fn stats(&self) -> Stats {
        self.stats
    }

    /// Asks leave to look for answers of `depth` moves.
    pub fn deepen(&mut self, depth: u32) -> Result<(), Limit> {
        if depth > self.limits.moves {
            return Err(Limit::Moves);
        }
        self.stats.depth = depth;
        Ok(())
    }

    /// Asks leave to examine one more state. `bytes` tells how much memory the search may hold
    /// before it is next called, a few hundred states later.
    #[inline]
    pub fn spend(&mut self, bytes: impl FnOnce() -> usize) -> Result<(), Limit> {
        if (self.stats.states + 1).is_multiple_of(Self::STRIDE as u64) {
            self.review(bytes())?;
        }
        self.stats.states += 1;
        Ok(())
    }

    /// Asks leave to examine some hundred `states` at once, while holding so many `bytes`.
    #[doc(hidden)]
    pub fn spend_many(&mut self, states: usize, bytes: usize) -> Result<(), Limit> {
        let (before, stride) = (self.stats.states, Self::STRIDE as u64);
        if (before + states as u64) / stride > before / stride {
            self.review(bytes)?;
        }
        self.stats.states += states as u64;
        Ok(())
    }

    /// Runs `search` with `bytes` less memory, for a caller that holds that much meanwhile.
    pub fn holding<T>(&mut self, bytes: usize, search: impl FnOnce(&mut Self) -> T) -> T {
        self.held += bytes;
        let found = search(self);
        self.held -= bytes;
        found
    }

    #[cold]
    fn review(&mut self, bytes: usize) -> Result<(), Limit> {
        let elapsed = self.started.elapsed();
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
