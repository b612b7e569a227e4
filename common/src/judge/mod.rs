//! The judge's kit: all that turns a solver into a command-line tool. It needs the feature `cli`.
//!
//! A binary has an `enum` of commands, and one `match` that calls the functions here. They call the
//! puzzle through three traits. One input takes one way:
//!
//! ```text
//! file ──> text ──> case ──────────> outcome ────────> text or JSON, and the exit status
//! read.rs  Scanner  Puzzle::format   Puzzle::solve     solve.rs
//!                                       └──> check, show and stress branch off here
//! ```
//!
//! | Trait | Serves |
//! |---|---|
//! | [`Puzzle`] | [`solve()`], [`validate()`] |
//! | [`Replay`] | [`check()`], [`show()`] |
//! | [`Tests`] | [`generate()`], [`stress()`] |
//!
//! `examples/jugs.rs` is a complete puzzle with its binary.

mod arguments;
mod cgroup;
mod check;
mod effort;
mod facts;
mod failure;
mod generate;
mod in_order;
mod json;
mod memory;
mod own_output;
pub mod picture;
mod progress;
mod promises;
mod puzzle;
mod read;
mod reply;
mod report;
mod rng;
mod show;
mod solve;
mod status;
mod stress;
mod team;
mod terminal;
#[cfg(feature = "testing")]
pub mod testing;
pub mod text;
mod validate;
mod verdict;
mod write;

pub use arguments::{main, positive, seconds, within};
pub use check::{CheckArgs, check};
pub use effort::{Effort, LimitArgs};
pub use facts::{JudgeFacts, JudgeLimits, OtherFormat};
pub use failure::Failure;
pub use generate::{GenArgs, generate};
pub use json::Field;
pub use progress::show_progress;
pub use puzzle::{Narration, Puzzle, Replay, Right, Size, Test, Tests};
pub use read::{Entry, choose, entries};
pub use reply::{Rejection, Reply};
pub use rng::{Rng, Seed};
pub use show::{Canvas, ShowArgs, Subject, show};
pub use solve::{SolveArgs, solve, solve_in_parallel};
pub use status::Status;
pub use stress::{StressArgs, stress};
pub use team::ThreadArgs;
pub use terminal::{note, print, warn};
pub use validate::{ValidateArgs, validate};
