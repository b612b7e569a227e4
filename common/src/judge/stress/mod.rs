//! `stress`: find a small input that breaks someone's program, and say why it does.
//!
//! | Step | Files |
//! |---|---|
//! | choose the tests | `generated`, or `given` for `--tests` |
//! | run the program | `program`, `launcher`, `process`, `folder` |
//! | judge the run | `tester` |
//! | make a failing test small | `shrink` |
//! | explain the failure | `report`, `hints`, `diagnose`, `clues` |

mod clues;
mod diagnose;
mod folder;
mod generated;
mod given;
mod hints;
mod launcher;
mod process;
mod program;
mod report;
mod shrink;
mod tester;

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{ArgAction, Args, value_parser};

use super::generate::SeedArg;
use super::{Failure, Seed, Tests, positive, seconds, warn};
#[cfg(feature = "testing")]
pub(super) use generated::catch_simulated;
pub(super) use launcher::serve_if_launcher;
use program::Program;
use tester::Tester;

/// The arguments of `stress`.
#[derive(Args, Debug)]
pub struct StressArgs {
    #[command(flatten)]
    seed: SeedArg,

    /// Run these inputs, or every `*.in` under these folders, in place of generated tests
    #[arg(long, value_name = "PATH", num_args = 1..)]
    tests: Vec<PathBuf>,

    /// How many tests to try [default: 100, or as many as the known mistakes need]
    #[arg(long, value_name = "N", value_parser = positive)]
    runs: Option<NonZeroUsize>,

    /// Put at most N cases in a test
    #[arg(long, value_name = "N", value_parser = positive)]
    cases: Option<NonZeroUsize>,

    /// The time limit for one test, or for each case if the judge times each case [default: the judge's, or else 2]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,

    /// Fail a run whose peak memory is greater than this
    #[arg(long, value_name = "MIB", value_parser = value_parser!(u32).range(1..))]
    memory_limit: Option<u32>,

    /// After the small tests, try those that catch slow programs
    #[arg(long)]
    heavy: bool,

    /// The program reads the file IN and writes the file OUT; `-` is the standard stream
    #[arg(long, num_args = 2, value_names = ["IN", "OUT"], value_parser = file_name, action = ArgAction::Set)]
    files: Vec<String>,

    /// The program to test, and its arguments
    #[arg(last = true, required = true)]
    program: Vec<OsString>,
}

/// Tests a program, and reports its first failure. Returns the exit status.
pub fn stress<P: Tests>(puzzle: &P, args: &StressArgs) -> Result<u8, Failure> {
    let is_java = Path::new(&args.program[0]).file_stem().is_some_and(|name| name == "java");
    let facts = puzzle.judge_facts();
    let mut limits = facts.java_limits.filter(|_| is_java).unwrap_or(facts.limits);
    limits.time = args.timeout.unwrap_or(limits.time);
    if !cfg!(unix) && args.memory_limit.is_some() {
        return Err(Failure::Usage("--memory-limit: memory is measured only on Unix".into()));
    }
    let mut program = Program::start(&args.program, &args.files, limits.stack_mib)?;
    let mut run = |input: &str, bounds| program.run(input, bounds);
    let max_cases = args.cases.map_or(usize::MAX, NonZeroUsize::get);
    let tester = &mut Tester::new(puzzle, &mut run, limits, args.memory_limit, max_cases);
    if args.tests.is_empty() {
        let runs = args.runs.map(NonZeroUsize::get);
        return generated::run(tester, runs, args.heavy, args.seed.or_random());
    }
    if args.heavy || args.runs.is_some() {
        warn("`--heavy` and `--runs` have no effect with `--tests`");
    }
    // The same files should give the same report, so no seed is picked at random.
    given::run(tester, &args.tests, Seed(args.seed.seed.unwrap_or(0)))
}

fn file_name(text: &str) -> Result<String, &'static str> {
    let name = text.strip_prefix("./").unwrap_or(text);
    match Path::new(name).file_name() {
        Some(last) if last == name => Ok(name.into()),
        _ => Err("expected the name of a file, with no folder, or `-`"),
    }
}
