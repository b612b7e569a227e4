//! `stress` and `gen --suite` catch every known mistake, and pass each solution in `examples`.

use std::process::ExitCode;

use common::judge::testing::{Executable, stress_suite};
use steps_construct::cli::StepsConstruct;

fn main() -> ExitCode {
    let binary = Executable(env!("CARGO_BIN_EXE_steps-construct"));
    let sample = ["ignores-parity", "ignores-blocked-start", "never-goes-up", "keeps-seen-cells"];
    stress_suite::<StepsConstruct>(binary, &[""], &sample)
}
