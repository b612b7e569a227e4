//! `stress` and `gen --suite` catch every known mistake, and pass each solution in `examples`.

use std::process::ExitCode;

use common::judge::testing::{Executable, stress_suite};
use magic_board::cli::MagicBoard;

fn main() -> ExitCode {
    let binary = Executable(env!("CARGO_BIN_EXE_magic-board"));
    let sample =
        ["second-row-left-to-right", "ignores-start", "b-turns-left", "c-turns-anticlockwise"];
    stress_suite::<MagicBoard>(binary, &["", "--format usaco"], &sample)
}
