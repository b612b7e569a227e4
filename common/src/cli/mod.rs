//! The command line that every puzzle's binary has.
//!
//! A puzzle implements [`Puzzle`] and one trait for each subcommand: [`Solve`], [`Check`],
//! [`Validate`], [`Generate`] (which serves `stress` too) and [`Show`]. Its `main` is [`main`].

mod allocator;
mod check;
mod failure;
mod files;
mod generate;
mod grammar;
mod json;
mod letters;
mod options;
mod output;
mod parallel;
mod progress;
mod puzzle;
mod reply;
mod rng;
mod show;
mod solve;
mod stress;
mod validate;
mod words;

pub use check::{Check, Verdict, judge};
pub use failure::Failure;
pub use files::read_case;
pub use generate::{Generate, generated_test};
pub use grammar::{Binary, main};
pub use json::Record;
pub use letters::Letters;
pub use options::{LimitOptions, NoCommands, NoOptions, Threads, within};
pub use output::{note, with_stdout};
pub use progress::show_progress;
pub use puzzle::{Case, Puzzle};
pub use reply::{Rejection, Reply};
pub use rng::Rng;
pub use show::Show;
pub use solve::{Batch, Solve, Status};
pub use validate::Validate;
pub use words::{abridged, counted, enough, grouped};

#[cfg(feature = "testing")]
pub(crate) use validate::find_faults;
