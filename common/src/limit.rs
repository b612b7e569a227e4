//! The error that both [`crate::grid`] and [`crate::search`] return when they cannot go on.

use thiserror::Error;

/// Why a search stopped early.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    /// See [`Limits::with_time`](crate::search::Limits::with_time).
    #[error("the time limit was reached")]
    Time,
    /// The system has no more memory, or the search has used what
    /// [`Limits::with_memory`](crate::search::Limits::with_memory) allows. Every error that reports a
    /// lack of memory holds this value.
    #[error("the memory limit was reached")]
    Memory,
    /// See [`Limits::with_moves`](crate::search::Limits::with_moves).
    #[error("the move limit was reached")]
    Moves,
    /// See [`Budget::watched_by`](crate::search::Budget::watched_by).
    #[error("the search was cancelled")]
    Cancelled,
}
