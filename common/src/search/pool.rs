//! A thread pool whose workers are threads that have nothing else to do. They run the tasks of any
//! search, so no search starts a thread of its own.
//!
//! A task that no thread has started is run by the thread that needs its result. So a search is
//! written once, and works with any number of workers, or none. No thread spins: one that has
//! nothing to run sleeps.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError, TryLockError};
use std::{fmt, mem, thread};

/// Idle threads, and the tasks that wait for them. Give it to a search with
/// [`Budget::helped_by`](super::Budget::helped_by).
///
/// ```
/// use common::search::Pool;
///
/// let sum = Pool::with_workers(1, |pool| {
///     let odd = pool.spawn(|| 1 + 3 + 5);
///     let even = 2 + 4 + 6;
///     odd.join() + even
/// });
/// assert_eq!(sum, 21);
/// ```
pub struct Pool {
    queue: Mutex<Queue>,
    /// Wakes a worker when a task is queued, and all workers when the pool closes.
    wake: Condvar,
    has_workers: AtomicBool,
}

struct Queue {
    tasks: VecDeque<Arc<dyn Run>>,
    is_closed: bool,
}

impl Pool {
    /// A pool with no worker yet.
    pub(crate) const fn new() -> Self {
        let queue = Mutex::new(Queue { tasks: VecDeque::new(), is_closed: false });
        Self { queue, wake: Condvar::new(), has_workers: AtomicBool::new(false) }
    }

    /// A pool that never has a worker.
    #[inline]
    pub fn empty() -> &'static Self {
        static EMPTY: Pool = Pool::new();
        &EMPTY
    }

    /// Calls `work` on this thread, with a pool of this many new threads. They end when it returns.
    pub fn with_workers<T>(workers: usize, work: impl FnOnce(&Self) -> T) -> T {
        let pool = Self::new();
        thread::scope(|scope| {
            let _close = CloseOnDrop(&pool);
            for _ in 0..workers {
                // If a thread cannot be started, the others do its share.
                if thread::Builder::new().spawn_scoped(scope, || pool.serve()).is_ok() {
                    pool.has_workers.store(true, Relaxed);
                }
            }
            work(&pool)
        })
    }

    /// Makes this thread a worker: it runs tasks until the pool is closed.
    pub(crate) fn serve(&self) {
        self.has_workers.store(true, Relaxed);
        loop {
            let is_idle = |queue: &mut Queue| queue.tasks.is_empty() && !queue.is_closed;
            let woken = self.wake.wait_while(self.queue(), is_idle);
            let next = woken.unwrap_or_else(PoisonError::into_inner).tasks.pop_front();
            let Some(task) = next else { return };
            task.run();
        }
    }

    #[inline]
    pub(super) fn has_workers(&self) -> bool {
        self.has_workers.load(Relaxed)
    }

    /// Offers `job` to the workers, after the tasks that wait already.
    pub fn spawn<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Task<'_, T> {
        let stage = Arc::new(Mutex::new(Stage::Waiting(Box::new(job))));
        self.offer(stage.clone());
        Task { pool: self, stage }
    }

    /// Queues `task`, and wakes a worker. With no workers it does nothing: the task's owner runs the
    /// job when it asks for the result.
    fn offer(&self, task: Arc<dyn Run>) {
        if self.has_workers() {
            self.queue().tasks.push_back(task);
            self.wake.notify_one();
        }
    }

    /// Runs the next task on this thread. Returns `false` if none waits.
    fn run_next(&self) -> bool {
        let Some(task) = self.queue().tasks.pop_front() else { return false };
        task.run();
        true
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Closes a pool, so that its workers return. It does so on a panic too, or the threads could never
/// be joined.
pub(crate) struct CloseOnDrop<'a>(pub(crate) &'a Pool);

impl Drop for CloseOnDrop<'_> {
    fn drop(&mut self) {
        self.0.queue().is_closed = true;
        self.0.wake.notify_all();
    }
}

/// A job that was given to [`Pool::spawn`]. Dropping it cancels the job, or waits for it if it is
/// running. So no work or memory of a search outlasts the search.
pub struct Task<'a, T> {
    pool: &'a Pool,
    /// A worker holds the lock for as long as it runs the job.
    stage: Arc<Mutex<Stage<T>>>,
}

enum Stage<T> {
    Waiting(Box<dyn FnOnce() -> T + Send>),
    Done(T),
    Taken,
}

impl<T> Task<'_, T> {
    /// The job's result. If no worker has started the job, this thread runs it.
    ///
    /// # Panics
    /// If the job panics.
    pub fn join(self) -> T {
        match self.take() {
            Stage::Waiting(job) => job(),
            Stage::Done(result) => result,
            Stage::Taken => panic!("a task panicked"),
        }
    }

    /// The job's result, if a worker has started the job. Otherwise the job is cancelled.
    pub(super) fn join_if_started(self) -> Option<T> {
        if let Stage::Done(result) = self.take() { Some(result) } else { None }
    }

    /// Takes the job or its result. While a worker has the job, this thread runs other tasks.
    fn take(self) -> Stage<T> {
        let is_running = || matches!(self.stage.try_lock(), Err(TryLockError::WouldBlock));
        while is_running() && self.pool.run_next() {}
        mem::replace(&mut lock(&self.stage), Stage::Taken)
    }
}

impl<T> Drop for Task<'_, T> {
    fn drop(&mut self) {
        *lock(&self.stage) = Stage::Taken;
    }
}

/// A task as the queue sees it, without the type of its result.
trait Run: Send + Sync {
    /// Runs the job, unless its owner has taken it back.
    fn run(&self);
}

impl<T: Send> Run for Mutex<Stage<T>> {
    /// Runs the job and stores its result, unless the task's owner has taken the job back. The lock
    /// is held throughout, which is how the owner tells that the job is running.
    fn run(&self) {
        let mut stage = lock(self);
        if let Stage::Waiting(job) = mem::replace(&mut *stage, Stage::Taken) {
            *stage = Stage::Done(job());
        }
    }
}

fn lock<T>(stage: &Mutex<Stage<T>>) -> MutexGuard<'_, Stage<T>> {
    stage.lock().unwrap_or_else(PoisonError::into_inner)
}

impl fmt::Debug for Pool {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Pool").field("has_workers", &self.has_workers()).finish_non_exhaustive()
    }
}

impl<T> fmt::Debug for Task<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Task").finish_non_exhaustive()
    }
}
