//! Prints cases in input order, though threads finish them in any order.
//!
//! A thread that has finished a case prints all the finished cases, up to the first that is not
//! finished yet. A case's warnings are printed in its turn too, so the output is the same on any
//! number of threads.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::sync::{Condvar, Mutex, PoisonError};

use super::Status;
use super::report::Report;
use super::terminal::{Stdout, flush_now_and_then, warn};
use crate::input::InputError;

/// The most finished cases that may wait for one slow case. Beyond that, the other threads pause.
const MAX_WAITING: usize = 1 << 14;

/// All that is to be printed for one case.
pub(super) struct Finished {
    pub(super) number: usize,
    pub(super) warnings: Vec<InputError>,
    pub(super) text: Vec<u8>,
    pub(super) report: io::Result<Report>,
}

/// The printer that all threads share.
pub(super) struct InOrder {
    queue: Mutex<Queue>,
    /// Wakes the threads that paused because the queue was full.
    drained: Condvar,
}

impl InOrder {
    pub(super) fn new() -> Self {
        let queue = Queue { waiting: VecDeque::new(), next_number: 1, worst: Ok(Status::Solved) };
        Self { queue: Mutex::new(queue), drained: Condvar::new() }
    }

    /// Prints a case now, or keeps it until its turn. Breaks if the output has failed.
    pub(super) fn print(&self, finished: Finished) -> ControlFlow<()> {
        // If another thread has panicked, that panic is raised again when it is joined.
        let mut queue = self.queue.lock().unwrap_or_else(PoisonError::into_inner);
        let was_full = queue.add(finished);
        if was_full {
            self.drained.notify_all();
        }
        match self.drained.wait_while(queue, |queue| queue.is_full()) {
            Ok(queue) if queue.worst.is_ok() => ControlFlow::Continue(()),
            _ => ControlFlow::Break(()),
        }
    }

    /// The worst status of all cases, or the error that stopped the output.
    pub(super) fn worst(self) -> io::Result<Status> {
        self.queue.into_inner().unwrap_or_else(PoisonError::into_inner).worst
    }
}

/// The finished cases that wait for an earlier one.
struct Queue {
    /// A place for each case from `next_number` on. It is `None` until the case is finished.
    waiting: VecDeque<Option<Finished>>,
    /// The number of the next case to print.
    next_number: usize,
    /// The worst status so far, or the error that stopped the output.
    worst: io::Result<Status>,
}

impl Queue {
    /// Adds a case, and prints all whose turn has come. Returns whether the queue was full before
    /// the printing, so that other threads may be waiting for room.
    fn add(&mut self, finished: Finished) -> bool {
        let index = finished.number - self.next_number;
        self.waiting.resize_with(self.waiting.len().max(index + 1), || None);
        self.waiting[index] = Some(finished);
        let was_full = self.is_full();
        if let Ok(worst) = self.worst {
            self.worst = self.print(worst);
        }
        was_full
    }

    fn is_full(&self) -> bool {
        self.waiting.len() >= MAX_WAITING && self.worst.is_ok()
    }

    /// Prints and removes the cases at the front, up to the first that is not finished. Returns the
    /// worst of their statuses and `worst`.
    fn print(&mut self, mut worst: Status) -> io::Result<Status> {
        while let Some(finished) = self.waiting.front_mut().and_then(Option::take) {
            self.waiting.pop_front();
            self.next_number += 1;
            finished.warnings.iter().for_each(warn);
            Stdout.write_all(&finished.text)?;
            worst = worst.max(finished.report?.print());
        }
        flush_now_and_then().map(|()| worst)
    }
}
