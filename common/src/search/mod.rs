//! Shortest-path searches that know nothing of any puzzle.
//!
//! | Search | Use it |
//! |---|---|
//! | [`bfs()`] | to find a shortest path, in one call on closures |
//! | [`fringe()`] | the same, but faster if you have a lower bound on the moves that are left |
//! | [`Bfs`] | to list states by distance, or to pause and continue |
//! | [`Fringe`] | to run [`fringe()`] one round at a time, on a [`Goal`] |
//! | [`SharedFringe`] | the same, with help from the idle threads of a [`Pool`] |
//! | [`count_shortest`] | to count the shortest paths |
//! | [`Tree`] and [`growth`] | to write a search of your own |
//!
//! Every move costs one. Of several shortest paths, every search here finds the first in the order
//! in which the moves are listed. So an answer never depends on which search found it.
//!
//! A [`Budget`] limits the time, the memory and the length. Its memory limit counts each state by
//! `size_of`, so it does not see what a state owns on the heap, such as the items of a `Vec`.

mod bfs;
mod budget;
mod count;
mod fringe;
pub mod growth;
mod outcome;
mod pool;
mod problem;
mod scout;
mod seen;
mod shared_fringe;
mod tree;

pub use bfs::{Bfs, bfs};
pub use budget::{Budget, Limit, Limits, Stats};
pub use count::{Census, count_shortest};
pub use fringe::{Fringe, Round, fringe};
pub use outcome::{Exhausted, Outcome, Stop};
#[cfg(feature = "cli")]
pub(crate) use pool::CloseOnDrop;
pub use pool::{Pool, Task};
pub use problem::{Goal, Problem};
pub use shared_fringe::SharedFringe;
pub use tree::{Node, Tree};
