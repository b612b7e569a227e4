//! Searching many cases on every core, with the answers in input order.
//!
//! Each thread takes the next case, searches it, and prints whatever has become ready. The threads
//! share one memory limit. A search that is crowded out by the others is run again alone, so
//! whether a case fits in memory does not depend on its neighbours.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::io;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Condvar, LockResult, Mutex, Once, PoisonError, RwLock};
use std::thread;
use std::time::{Duration, Instant};

use super::progress::attend;
use super::solve::Job;
use super::{Batch, Case, Puzzle, Status, output};
use crate::search::{Budget, Limits, Stats};

/// A job that is done sooner than this starts no thread.
const SMALL_JOB: Duration = Duration::from_millis(1);
/// The longest that an answer waits in the buffer while quick ones keep coming.
const FLUSH_EVERY: Duration = Duration::from_millis(20);
/// How far the threads may run ahead of one slow case.
const MOST_WAITING: usize = 1 << 14;

impl<P: Puzzle> Batch<P> {
    /// Calls `search` on each case, on several threads, and `write` with the results in order.
    pub fn answer_in_parallel<T: Send>(
        self,
        limits: Limits,
        search: impl Fn(&Case<P>, &mut Budget) -> T + Sync,
        write: impl Fn(usize, T) -> io::Result<Status> + Sync,
    ) -> io::Result<Status> {
        let Self { cases, desk, threads } = self;
        let (cases, queue, memory) = (Mutex::new(cases), Queue::new(), SharedMemory::new(limits));
        let take = || desk.take(&mut *whole(cases.lock()));
        let work = |meanwhile: &dyn Fn()| {
            while let Some(Job { number, work, warnings }) = take() {
                meanwhile();
                let work =
                    work.map(|case| memory.run(number, meanwhile, |budget| search(&case, budget)));
                if queue
                    .submit(Job { number, work, warnings }, |job| desk.deliver(job, &write))
                    .is_break()
                {
                    break;
                }
            }
        };

        let (started, hire) = (Instant::now(), Once::new());
        thread::scope(|scope| {
            work(&|| {
                if !hire.is_completed() && started.elapsed() > SMALL_JOB {
                    hire.call_once(|| {
                        for _ in 1..threads.count().get() {
                            // With fewer threads the job only takes longer.
                            let _ = thread::Builder::new().spawn_scoped(scope, || work(&|| ()));
                        }
                    });
                }
            });
        });
        whole(queue.state.into_inner()).result
    }
}

/// A panic on another thread is passed on when the threads are joined.
fn whole<T>(result: LockResult<T>) -> T {
    result.unwrap_or_else(PoisonError::into_inner)
}

/// Finished jobs that wait for an earlier one.
struct Queue<T> {
    state: Mutex<QueueState<T>>,
    drained: Condvar,
}

struct QueueState<T> {
    waiting: BTreeMap<usize, Job<T>>,
    due: usize,
    flushed: Instant,
    result: io::Result<Status>,
}

impl<T> Queue<T> {
    fn new() -> Self {
        let result = Ok(Status::Answered);
        let state =
            QueueState { waiting: BTreeMap::new(), due: 1, flushed: Instant::now(), result };
        Self { state: Mutex::new(state), drained: Condvar::new() }
    }

    /// Delivers every job that is now due. Breaks once the output has failed.
    fn submit(
        &self,
        job: Job<T>,
        deliver: impl Fn(Job<T>) -> io::Result<Status>,
    ) -> ControlFlow<()> {
        let is_full =
            |state: &mut QueueState<T>| state.waiting.len() >= MOST_WAITING && state.result.is_ok();
        let mut state = whole(self.state.lock());
        state.waiting.insert(job.number, job);
        let was_full = is_full(&mut state);
        if let Ok(worst) = state.result {
            state.result = state.drain(worst, deliver);
        }
        if was_full {
            self.drained.notify_all();
        }
        match whole(self.drained.wait_while(state, is_full)).result {
            Ok(_) => ControlFlow::Continue(()),
            Err(_) => ControlFlow::Break(()),
        }
    }
}

impl<T> QueueState<T> {
    fn drain(
        &mut self,
        mut worst: Status,
        deliver: impl Fn(Job<T>) -> io::Result<Status>,
    ) -> io::Result<Status> {
        while let Some(job) = self.waiting.remove(&self.due) {
            worst = worst.max(deliver(job)?);
            self.due += 1;
        }
        if self.flushed.elapsed() > FLUSH_EVERY {
            output::flush()?;
            self.flushed = Instant::now();
        }
        Ok(worst)
    }
}

/// One memory limit for all the searches that are running.
struct SharedMemory {
    limits: Limits,
    in_use: AtomicUsize,
    /// Held for reading by searches that share, and for writing by one that runs alone.
    turn: RwLock<()>,
}

impl SharedMemory {
    fn new(limits: Limits) -> Self {
        Self { limits, in_use: AtomicUsize::new(0), turn: RwLock::new(()) }
    }

    fn run<T>(&self, number: usize, meanwhile: &dyn Fn(), search: impl Fn(&mut Budget) -> T) -> T {
        let (mine, crowded_out_after) = (Cell::new(0), Cell::new(None));
        let watch = |stats: Stats, elapsed| {
            meanwhile();
            let before = mine.replace(stats.bytes);
            let others = self.in_use.fetch_add(stats.bytes.wrapping_sub(before), Relaxed) - before;
            if stats.bytes > before && others + stats.bytes > self.limits.memory() {
                crowded_out_after.set(Some(elapsed));
                return ControlFlow::Break(());
            }
            attend(&format!("case {number}"), stats, elapsed)
        };
        let attempt = |limits| {
            let found = search(&mut Budget::new(limits).watched_by(&watch));
            self.in_use.fetch_sub(mine.take(), Relaxed);
            found
        };

        let sharing = whole(self.turn.read());
        let found = attempt(self.limits);
        drop(sharing);
        let Some(spent) = crowded_out_after.get() else { return found };
        let _alone = whole(self.turn.write());
        attempt(
            self.limits
                .time()
                .map_or(self.limits, |time| self.limits.with_time(time.saturating_sub(spent))),
        )
    }
}
