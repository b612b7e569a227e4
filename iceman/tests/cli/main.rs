//! Tests of the binary's output. Each subcommand has a file, and each behaviour has a snapshot.

mod check;
mod examples;
mod generate;
mod help;
mod input;
#[path = "../library/mod.rs"]
mod library;
mod limits;
mod readme;
#[path = "../reference/mod.rs"]
mod reference;
mod show;
mod solve;
#[cfg(target_os = "linux")]
mod stress;
mod validate;

use common::judge::testing::{Executable, manual};

const ICEMAN: Executable = Executable(env!("CARGO_BIN_EXE_iceman"));
const SAMPLE: &str = include_str!("../../sample.in");

const BRIDGE: &str = "5 5\nXXXXX\nX@.#X\nXX.XX\nX...X\nXXXXX\n";
const TIE: &str = "5 5\nXXXXX\nX.@.X\nX.X.X\nX.#.X\nXXXXX\n";
const WALLED: &str = "3 5\nXXXXX\nX@X#X\nXXXXX\n";
/// A room that takes millions of states to decide.
const HARD: &str = "10 10\nXXXXXXXXXX\nXX...X...X\nX.X......X\nX...X..X.X\nX.@X..XX.X\nX.X#.X...X\nX..X..X..X\nX........X\nX.O....X.X\nXXXXXXXXXX\n";

const NO_DESTINATION: &str = "3 4\nXXXX\nX@.X\nXXXX\n";
