//! `stress`: find a small input that breaks someone's program, and say why it does.
//!
//! | Step | Files |
//! |---|---|
//! | choose the tests | `generated`, or `given` for `--tests` |
//! | run the program | `program`, `launcher`, `process`, `folder`, `timing` |
//! | judge the run | `tester`, `attempt` |
//! | find the smallest failure | `shrink`, `sweep` |
//! | show it | `report`, `quote`, `replay` |
//! | explain it | `hints`, `slow`, `clues`, `swaps`, `diagnose` |

mod attempt;
mod clues;
mod diagnose;
mod folder;
mod generated;
mod given;
mod hints;
mod launcher;
mod process;
mod program;
mod quote;
mod replay;
mod report;
mod shrink;
#[cfg(feature = "testing")]
pub(super) mod simulated;
mod slow;
mod swaps;
mod sweep;
mod tester;
mod timing;

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{ArgAction, Args, value_parser};

use super::generate::SeedArg;
use super::{Failure, Seed, Tests, positive, seconds, warn};
pub(super) use launcher::serve_if_launcher;
use program::Program;
use tester::{Settings, Tester};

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
    if !cfg!(unix) && args.memory_limit.is_some() {
        return Err(Failure::Usage("--memory-limit: memory is measured only on Unix".into()));
    }
    let facts = puzzle.judge_facts();
    let mut limits = match facts.java_limits {
        Some(java_limits) if args.is_java() => java_limits,
        _ => facts.limits,
    };
    limits.time = args.timeout.unwrap_or(limits.time);
    let mut program = Program::start(&args.program, &args.files, limits.stack_mib)?;

    let are_tests_given = !args.tests.is_empty();
    // The same files should give the same report, so for them no seed is picked at random.
    let seed =
        if are_tests_given { Seed(args.seed.seed.unwrap_or(0)) } else { args.seed.or_random() };
    let settings = Settings {
        seed,
        limits,
        memory_limit_mib: args.memory_limit,
        max_cases: facts.max_cases.min(args.cases.map_or(usize::MAX, NonZeroUsize::get)),
        advice_on_memory: args.advice_on_heap(limits.memory_mib.or(args.memory_limit)),
    };
    let mut run = |input: &str, bounds| program.run(input, bounds);
    let tester = &mut Tester::new(puzzle, &mut run, settings);
    if !are_tests_given {
        return generated::run(tester, args.runs.map(NonZeroUsize::get), args.heavy);
    }
    if args.heavy || args.runs.is_some() {
        warn("`--heavy` and `--runs` have no effect with `--tests`");
    }
    given::run(tester, &args.tests)
}

impl StressArgs {
    fn is_java(&self) -> bool {
        Path::new(&self.program[0]).file_stem().is_some_and(|name| name == "java")
    }

    /// The advice for a JVM that is run with no heap size. `heap_mib` is the judge's, if it is known.
    fn advice_on_heap(&self, heap_mib: Option<u32>) -> Option<String> {
        let heap_mib = heap_mib?;
        let sets_heap = |word: &OsString| word.as_encoded_bytes().starts_with(b"-Xmx");
        if !self.is_java() || self.program.iter().any(sets_heap) {
            return None;
        }
        Some(format!(
            "a JVM with no heap size lets its garbage grow; give it the judge's, `-Xmx{heap_mib}m`, \
             as the recipes in docs/stress.md do"
        ))
    }
}

/// The parser of a value of `--files`.
fn file_name(text: &str) -> Result<String, &'static str> {
    let name = text.strip_prefix("./").unwrap_or(text);
    match Path::new(name).file_name() {
        Some(last) if last == name => Ok(name.into()),
        _ => Err("expected the name of a file, with no folder, or `-`"),
    }
}
