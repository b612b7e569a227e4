//! Helpers for the tests of a puzzle. They need the feature `testing`, and panic on failure.

mod folder;
mod forms;
mod mistakes;
mod prose;
mod robustness;
mod runner;
mod transcript;

use proptest::test_runner::{Config, RngSeed};

pub use folder::Folder;
pub use forms::everyday_forms;
pub use mistakes::{
    assert_small_cases_are_valid_and_in_order, assert_stress_names_each_mistake,
    assert_suite_catches_each_mistake,
};
pub use prose::assert_no_case_is_lost;
pub use robustness::{exercise, exercise_mutations};
pub use runner::Executable;
pub use transcript::Transcript;

pub use crate::snapshots;

/// The settings for a property test with this number of `cases`, which are the same on every run.
/// For a longer test, set `PROPTEST_CASES` and `PROPTEST_RNG_SEED`.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// A page of the manual, or `None` in a crate from `cargo package`, which has no manual.
pub fn manual(page: &str) -> Option<String> {
    let is_packaged = std::path::Path::new("Cargo.toml.orig").exists();
    (!is_packaged).then(|| std::fs::read_to_string(format!("../{page}")).unwrap())
}
