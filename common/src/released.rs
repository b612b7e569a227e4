//! The paths that the items of [`crate::judge`] had in the first release. They must keep working,
//! and `tests/library/released` checks that they do.

pub use crate::judge::input;
#[cfg(feature = "cli")]
pub use crate::judge::picture;
#[cfg(feature = "testing")]
pub use crate::judge::testing;

/// The old module `cli`. Its items are now in several modules of [`crate::judge`].
#[cfg(feature = "cli")]
pub mod cli {
    pub use crate::judge::batch::{Batch, Record, Status};
    pub use crate::judge::commands::{
        Binary, Check, Generate, Letters, Rejection, Reply, Rng, Show, Solve, Validate, Verdict,
        generated_test, judge, main, read_case,
    };
    pub use crate::judge::options::{LimitOptions, NoCommands, NoOptions, Threads, within};
    pub use crate::judge::terminal::{
        abridged, counted, enough, grouped, note, show_progress, with_stdout,
    };
    pub use crate::judge::{Case, Failure, Puzzle};
}
