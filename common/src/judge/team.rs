//! The threads of a run: how many there are, when they start, and what they do when they are idle.

use std::cell::Cell;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use clap::Args;

use super::{memory, positive};
use crate::search::{CloseOnDrop, Limits, Pool};

/// A run that ends within this time starts no thread.
const SPAWN_AFTER: Duration = Duration::from_millis(1);

/// `--threads`.
#[derive(Args, Debug)]
pub struct ThreadArgs {
    /// Use at most N threads [default: the number of cores]
    #[arg(long, value_name = "N", value_parser = positive)]
    threads: Option<NonZeroUsize>,
}

impl ThreadArgs {
    /// The number of threads to use. Counting the cores takes longer than a small run, so call this
    /// only when threads are about to start.
    pub fn count(&self) -> NonZeroUsize {
        let cores = || thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        self.threads.unwrap_or_else(cores).min(memory::max_threads())
    }
}

/// The threads of a run, as one of them sees the others.
pub(super) struct Team<'a> {
    /// The threads that have finished their own work.
    pub(super) idle: &'a Pool,
    /// Starts the other threads if that is due. Only the first thread has it.
    grow: Option<&'a dyn Fn()>,
}

impl Team<'_> {
    /// A team that never has a second thread.
    pub(super) fn alone() -> Self {
        Self { idle: Pool::empty(), grow: None }
    }

    /// Calls `work` on this thread. Once the run has proved long, the other threads start, and each
    /// calls `work` too. A thread whose call has returned helps with the searches of the rest, until
    /// all calls have returned.
    pub(super) fn run(threads: &ThreadArgs, limits: Limits, work: &(dyn Fn(&Team) + Sync)) {
        let pool = Pool::new();
        let started = Instant::now();
        thread::scope(|scope| {
            // Each busy thread holds a share of this, so the last one closes the pool.
            let busy = Arc::new(CloseOnDrop(&pool));
            let has_grown = Cell::new(false);
            let grow = || {
                if has_grown.get() || started.elapsed() < SPAWN_AFTER {
                    return;
                }
                has_grown.set(true);
                // An allocator arena for each thread wastes memory, which matters under a limit.
                if limits.memory() != Limits::DEFAULT_MEMORY || memory::ulimit() < usize::MAX {
                    memory::share_one_arena();
                }
                for _ in 1..threads.count().get() {
                    let busy = Arc::clone(&busy);
                    let thread = thread::Builder::new().stack_size(memory::STACK_BYTES);
                    // If a thread cannot be started, the other threads do its share.
                    let _ = thread.spawn_scoped(scope, || {
                        work(&Team { idle: &pool, grow: None });
                        drop(busy);
                        pool.serve();
                    });
                }
            };
            work(&Team { idle: &pool, grow: Some(&grow) });
            drop(busy);
            pool.serve();
        });
    }

    /// Starts the other threads, if the run has proved long. Call it often.
    pub(super) fn grow_if_due(&self) {
        if let Some(grow) = self.grow {
            grow();
        }
    }
}
