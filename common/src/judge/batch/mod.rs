//! Takes a file of cases through a solver, and prints the answers in input order.
//!
//! `solve` makes a [`Batch`] and gives it to the puzzle. The puzzle calls one of the batch's
//! `answer` methods with its own closures, and the batch then runs this loop:
//!
//! ```text
//!   read a case ───> search it ───> wait for its turn ───> report it
//!   `Jobs`           the puzzle's   `Queue`, only with     `Reporter`, then
//!      │             closure        several threads        the puzzle's closure
//!      │ (1)            │ (2) (3)                             │
//!      v                v                                     v
//!   ═══════════════ `terminal`: one buffer for standard output ═══════════════
//! ```
//!
//! Calls go one way: this module calls `terminal`, which knows nothing of batches or searches.
//! Output is buffered for speed, but a finished answer must not wait for slow work. So three things
//! happen on the side:
//!
//! 1. A read of the input that may block flushes the output first. A user who types a case sees
//!    its answer before typing the next one.
//! 2. A search calls its `Watcher` every few hundred states. The watcher flushes the output, draws
//!    the progress, and says after a few seconds that the case is hard.
//! 3. The same call starts the other threads, once the run has taken a millisecond. A small run
//!    starts no thread.
//!
//! `terminal` keeps two things in statics, because a process has one of each: the output buffer and
//! the line of progress. Any write erases the progress line first, and any message flushes the
//! buffer first. Everything about a case, its warnings included, is printed in that case's turn.
//! So the output is the same on any number of threads, except for what a watcher prints.

mod allocator;
mod json;
mod parallel;
mod report;
mod run;
mod shared_memory;

pub use json::Record;
pub use report::Status;
pub use run::Batch;

pub(super) use allocator::return_large_blocks;
