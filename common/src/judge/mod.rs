//! All that turns a solver into a judge's tool.
//!
//! | Module | Job |
//! |---|---|
//! | [`input`] | reads cases as people really have them, and points at mistakes |
//! | `commands` | the subcommands, each a trait for the puzzle to implement |
//! | `batch` | takes a file of cases through a solver, on one thread or many |
//! | `terminal` | standard output, messages and progress |
//! | `picture` | replays, as text and as SVG |
//!
//! All but `input` need the feature `cli`. `examples/jugs.rs` is a whole puzzle and its binary.

pub mod input;

#[cfg(feature = "cli")]
pub mod batch;
#[cfg(feature = "cli")]
mod cgroup;
#[cfg(feature = "cli")]
pub mod commands;
#[cfg(feature = "cli")]
mod memory_cap;
#[cfg(feature = "cli")]
pub mod options;
#[cfg(feature = "cli")]
pub mod picture;
#[cfg(feature = "cli")]
mod puzzle;
#[cfg(feature = "cli")]
mod subcommand;
#[cfg(feature = "cli")]
pub mod terminal;
#[cfg(feature = "testing")]
#[doc(hidden)]
pub mod testing;
#[cfg(feature = "cli")]
mod watcher;

#[cfg(feature = "cli")]
pub use puzzle::{Case, Puzzle};
#[cfg(feature = "cli")]
pub use subcommand::Failure;
