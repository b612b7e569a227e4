//! `stress` and `gen --suite` catch every known mistake, and pass each solution in `examples`.

use std::process::ExitCode;

use common::judge::testing::{Executable, stress_suite};
use iceman::cli::Iceman;

fn main() -> ExitCode {
    let binary = Executable(env!("CARGO_BIN_EXE_iceman"));
    let sample = ["slides-on-after-drop", "fourteen-moves-deep"];
    stress_suite::<Iceman>(binary, &[""], &sample)
}
