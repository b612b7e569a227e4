//! What the tests of every puzzle's binary need. It is no part of the public interface, and it
//! panics as tests do.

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

/// So many `cases` of a property test, the same on every run. For a longer soak, `PROPTEST_CASES`
/// and `PROPTEST_RNG_SEED` override both.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
