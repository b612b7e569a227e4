//! Shortest-path searches that know nothing of any puzzle.
//!
//! A [`Problem`] lists its moves in order. Of several shortest paths, every search here finds the
//! first in that order, so an answer never depends on which search found it.

mod bfs;
mod budget;
mod count;
mod fringe;
mod outcome;
mod problem;
mod tree;

pub use bfs::Bfs;
pub use budget::{Budget, Limit, Limits, Stats};
pub use count::{Census, count_shortest};
pub use fringe::{Fringe, Round};
pub use outcome::{Outcome, Stop};
pub use problem::{Goal, Problem};
