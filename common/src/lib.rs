//! Without the feature `cli`, this crate is [`grid`], [`search`] and [`input`]: grids, shortest-path
//! searches, and reading cases. They print nothing, and know no puzzle.
//!
//! The package has a longer name than the library, so a dependency on it must give both:
//!
//! ```toml
//! [dependencies]
//! common = { package = "search-puzzles-common", path = "path/to/common" }
//! ```
//!
//! This example finds a shortest route around a wall. Of several such routes, it finds the first in
//! the order `D`, `L`, `R`, `U`:
//!
//! ```
//! use common::grid::{BitGrid, Direction, Pos};
//! use common::search::{Budget, Outcome, bfs};
//!
//! let open = BitGrid::from_fn(2, 3, |pos| pos != Pos::new(0, 1));
//! let steps = |&here: &Pos| {
//!     let around = Direction::ALL.map(|way| (way.letter(), here.step(way)));
//!     around.into_iter().filter(|&(_, there)| open.contains(there))
//! };
//! match bfs(Pos::new(0, 0), steps, |&pos| pos == Pos::new(0, 2), &mut Budget::default()) {
//!     Outcome::Solved(route) => assert_eq!(route, ['D', 'R', 'R', 'U']),
//!     Outcome::Impossible(_) => panic!("every square was tried"),
//!     Outcome::Stopped(stop) => panic!("{stop}"),
//! }
//! ```
//!
//! With the feature `cli`, the module `judge` turns a solver into a binary that reads a judge's
//! input, checks answers and makes tests.

pub mod grid;
pub mod input;
pub mod search;

#[cfg(feature = "cli")]
pub mod judge;

pub mod allocation;
mod limit;
mod quoting;
