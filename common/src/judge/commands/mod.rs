//! The subcommands that puzzles share, each a trait to implement.
//!
//! A puzzle implements [`Puzzle`](super::Puzzle) and [`Solve`], and [`Cli`] makes it a binary.

mod catalogue;
mod check;
mod cli;
mod entries;
mod generate;
mod letters;
mod rng;
mod show;
mod solve;
mod stress;
mod suite;
mod validate;

#[doc(hidden)]
pub use catalogue::{
    Catalogue, Explainer, Feature, JudgeLimits, Misreading, Mistake, Symptom, Test,
};
pub use check::{Check, Rejection, Reply, Verdict, judge};
pub use cli::{Binary, Cli, main};
pub use entries::read_case;
#[doc(hidden)]
pub use entries::{FileCase, choose, entries};
pub use generate::{Generate, generated_test};
pub use letters::Letters;
#[doc(hidden)]
pub use letters::spell;
pub use rng::Rng;
#[doc(hidden)]
pub use show::ExtraView;
pub use show::Show;
pub use solve::Solve;
pub use validate::Validate;

#[cfg(feature = "testing")]
pub(crate) use validate::find_faults;
