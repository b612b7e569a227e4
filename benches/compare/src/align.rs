//! Aligns each function of the workspace's crates to 64 bytes. Its position within cache lines then
//! does not depend on the size of the code before it.
//!
//! That takes a flag for rustc. `cargo rustc` gives a flag only to the last crate, and `RUSTFLAGS`
//! replaces the flags in a version's own `.cargo/config.toml`. So cargo is told to call this program
//! in place of rustc, and this program adds the flag.

use std::env;
use std::process::Command;

use crate::Result;

const FLAG: &str = "-Cllvm-args=-align-all-functions=6";
/// This variable is set when cargo calls this program in place of rustc.
const WRAPS_RUSTC: &str = "COMPARE_WRAPS_RUSTC";

/// Makes `cargo` build with aligned functions.
pub fn request(cargo: &mut Command) -> Result<()> {
    cargo.env("RUSTC_WORKSPACE_WRAPPER", env::current_exe()?).env(WRAPS_RUSTC, "1");
    Ok(())
}

pub fn is_called_by_cargo() -> bool {
    env::var_os(WRAPS_RUSTC).is_some()
}

/// Runs this process's arguments, which are rustc and its own arguments, with the flag added.
/// Returns the exit status.
pub fn run_rustc() -> Result<u8> {
    let mut args = env::args_os().skip(1);
    let rustc = args.next().ok_or("cargo named no compiler")?;
    let status = Command::new(rustc).args(args).arg(FLAG).status()?;
    Ok(u8::from(!status.success()))
}
