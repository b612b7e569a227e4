//! Helpers for the tests of every puzzle's binary. They are not part of the public interface, and
//! they panic on failure.

mod forms;
mod mistakes;
mod prose;
mod robustness;
mod runner;
mod transcript;

use proptest::test_runner::{Config, RngSeed};

pub use forms::everyday_forms;
pub use mistakes::stress_suite;
pub use prose::assert_no_case_is_lost;
pub use robustness::{exercise, exercise_mutations, puzzle};
pub use runner::Executable;
pub use transcript::Transcript;

pub use crate::snapshots;

/// The settings for a property test with this number of `cases`, which are the same on every run.
/// For a longer test, set `PROPTEST_CASES` and `PROPTEST_RNG_SEED`.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
