//! [`Fringe`] search that idle threads help with, by *speculative execution*.
//!
//! One thread runs the search itself, just as it would alone. Most of its time would go to
//! successors and their bounds, which depend on nothing but the state. So it cuts the part of the
//! fringe that lies ahead into *batches*, and workers [scout](super::scout) each batch: they expand
//! the states that the search will probably extend, and write a forecast.
//!
//! ```text
//! the fringe    | batch 1 | batch 2 | batch 3 | batch 4 | not yet cut ...
//!                 the       scouted   a worker  waits for
//!                 search              is here   a worker
//!                 is here
//! ```
//!
//! The search copies what a forecast has, and computes what it lacks. Both give the same children. So
//! its path, its count of states and its use of memory are the same with any number of workers, and
//! the proof of [`Fringe`] needs no change.
//!
//! The search's own thread still does all the hashing and storing. That limits the gain, however
//! many workers there are.

use std::collections::VecDeque;
use std::fmt;
use std::sync::Arc;

use super::scout::{Forecast, Informed, scout};
use super::seen::Seen;
use super::{Budget, Fringe, Goal, Limit, Pool, Round, Task};

/// The number of paths that a batch has to extend. A batch must take far longer than waking a
/// thread does.
const BATCH: usize = 48;
/// The search keeps the end of a round to itself, once fewer paths than this are left. So an easy
/// search wakes no worker.
const MIN_PATHS: usize = 2 * BATCH;
/// The batches that are cut in advance, so that the workers do not run out of them.
const BATCHES_AHEAD: usize = 8;

/// A [`Fringe`] search that uses the workers of a [`Pool`]. They pay if a state takes a microsecond
/// or more.
pub struct SharedFringe<'a, P: Goal> {
    problem: &'a P,
    search: Fringe<'a, P>,
    pool: &'a Pool,
    /// The states that the search or a scout has expanded. It is `None` until there is a worker.
    seen: Option<Arc<Seen>>,
    /// The batch that the search is in, with its forecast if it was scouted.
    current: Option<Batch<Option<Forecast<P>>>>,
    /// The batches after that, in order.
    coming: VecDeque<Batch<Task<'a, Forecast<P>>>>,
}

/// A part of the fringe.
struct Batch<R> {
    /// The number of paths in the fringe after this batch.
    paths_after: usize,
    forecast: R,
}

impl<'a, P> SharedFringe<'a, P>
where
    P: Goal<State: Clone + Send, Move: Send> + Clone + Send + 'static,
{
    /// A search from `start` that has done no work.
    #[inline]
    pub fn new(problem: &'a P, start: P::State, pool: &'a Pool) -> Self {
        let search = Fringe::new(problem, start);
        Self { problem, search, pool, seen: None, current: None, coming: VecDeque::new() }
    }

    /// See [`Fringe::longer_than`].
    pub fn longer_than(&self) -> u32 {
        self.search.longer_than()
    }

    /// The most memory that the search may need before the budget's next check. It includes the
    /// workers' Bloom filter even if there is no worker, so that they cannot change where a memory
    /// limit is met. It leaves out the forecasts, which hold a few thousand states at most.
    pub fn bytes(&self) -> usize {
        self.search.bytes() + self.bytes_of_seen()
    }

    fn bytes_of_seen(&self) -> usize {
        self.search.tree().states().len() * Seen::MAX_BYTES_PER_STATE
    }

    /// Extends up to this many `states`, in as many rounds as that takes. Call it again only after
    /// [`Round::Open`].
    #[inline]
    pub fn advance(&mut self, states: u64, budget: &mut Budget) -> Result<Round<P::Move>, Limit> {
        let end = budget.stats().states.saturating_add(states);
        let held = self.bytes_of_seen();
        while budget.stats().states < end {
            if self.current.is_none() && self.pool.has_workers() {
                self.start_next_batch(budget);
            }
            let batch = self.current.as_ref();
            let problem = Informed {
                problem: self.problem,
                seen: self.seen.as_deref(),
                forecast: batch.and_then(|batch| batch.forecast.as_ref()),
            };
            let paths_after = batch.map_or(0, |batch| batch.paths_after);
            self.search.pause_after(end - budget.stats().states);
            let round =
                |budget: &mut Budget| self.search.round_until(paths_after, &problem, budget);
            match budget.holding(held, round)? {
                // It paused before its limit of states, so the batch or the round has ended.
                Round::Open if budget.stats().states < end => self.current = None,
                Round::Open => {}
                last => return Ok(last),
            }
        }
        Ok(Round::Open)
    }

    /// Cuts more batches for the workers, and gives the first to the search. If no worker has
    /// started on that one, the search does without its forecast, and so does not wait.
    #[inline(never)]
    fn start_next_batch(&mut self, budget: &Budget) {
        while self.coming.len() < BATCHES_AHEAD
            && let Some(batch) = self.cut_batch(budget)
        {
            self.coming.push_back(batch);
        }
        self.current = self.coming.pop_front().map(|Batch { paths_after, forecast }| Batch {
            paths_after,
            forecast: forecast.join_if_started(),
        });
    }

    /// Offers the workers the part of the fringe after the last batch, if it is worth sharing.
    fn cut_batch(&mut self, budget: &Budget) -> Option<Batch<Task<'a, Forecast<P>>>> {
        let paths = match self.coming.back() {
            Some(last) => last.paths_after,
            None => self.search.paths_left(),
        };
        if paths < MIN_PATHS {
            return None;
        }
        let seen = self.seen_with_room()?;
        let (starts, paths_after) = self.search.next_to_extend(BATCH, paths);
        let problem = self.problem.clone();
        // A scout needs only the deadline, and charges no memory, so the search's size is given as 0.
        let make_budget = budget.beside(0);
        let forecast = self.pool.spawn(move || scout(&problem, starts, &seen, &mut make_budget()));
        Some(Batch { paths_after, forecast })
    }

    /// The Bloom filter of the expanded states. If there is none yet, or it is full, a new one is
    /// made from the search's tree. Returns `None` if there is no memory for that.
    fn seen_with_room(&mut self) -> Option<Arc<Seen>> {
        let hashes = self.search.tree().hashes();
        if self.seen.as_ref().is_none_or(|seen| seen.capacity() < hashes.len()) {
            let seen = Seen::of(hashes).ok()?;
            self.seen = Some(Arc::new(seen));
        }
        self.seen.clone()
    }
}

impl<P: Goal> fmt::Debug for SharedFringe<'_, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SharedFringe").field("search", &self.search).finish_non_exhaustive()
    }
}
