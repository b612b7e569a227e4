//! `stress`: find a small input that breaks someone's program, and say why it does.
//!
//! | Step | Files |
//! |---|---|
//! | choose the tests | `generated`, or `given` for `--tests` |
//! | run the program, and judge it | `tester`, `program`, `launcher`, `capture`, `folder`, `signals` |
//! | make a failing test small | `shrink` |
//! | explain the failure | `report`, `hints`, `diagnose`, `clues` |
//!
//! Only this file and `any_puzzle` are generic, so the rest is compiled once for all puzzles.

mod any_puzzle;
mod capture;
mod clues;
mod diagnose;
mod folder;
mod generated;
mod given;
mod hints;
mod launcher;
mod program;
mod report;
mod shrink;
mod signals;
mod tester;

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::{ArgAction, Args, value_parser};

use super::generate::Seed;
use super::{Check, Generate};
use crate::judge::Failure;
use crate::judge::options::{positive, seconds};
use crate::judge::subcommand::Subcommand;
use crate::judge::terminal::report_warning;
use any_puzzle::{Adapter, AnyPuzzle};
use program::{Files, Program};
use tester::Tester;

#[derive(Args)]
pub(super) struct StressArgs<P: Generate> {
    #[command(flatten)]
    options: StressOptions,

    #[command(flatten)]
    puzzle: P::TestOptions,
}

#[derive(Args)]
struct StressOptions {
    #[command(flatten)]
    seed: Seed,

    /// Run these inputs, or every `*.in` under these folders, in place of generated tests
    #[arg(long, value_name = "PATH", num_args = 1..)]
    tests: Vec<PathBuf>,

    /// How many tests to try [default: 100, or as many as the known mistakes need]
    #[arg(long, value_name = "N", value_parser = positive)]
    runs: Option<NonZeroUsize>,

    /// Put at most N cases in a test
    #[arg(long, value_name = "N", value_parser = positive)]
    cases: Option<NonZeroUsize>,

    /// The time limit for one test, or for each case if the judge times each case
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    timeout: Duration,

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

impl<P: Generate + Check> Subcommand for StressArgs<P> {
    const NAME: &str = "stress";
    const ABOUT: &str = "Find a small input that breaks a program";
    const EXAMPLES: &[&str] = &[
        "stress --heavy -- ./my-solution > failing.in",
        "stress --tests failing.in more-tests -- ./my-solution",
        "stress --runs 500 --timeout 5 -- python3 solution.py",
        "stress --cases 1 --files task.in task.out -- java task",
    ];

    fn run(self) -> Result<u8, Failure> {
        self.options.run(&mut Adapter::<P>::new(self.puzzle.into()))
    }
}

impl StressOptions {
    fn run(self, puzzle: &mut dyn AnyPuzzle) -> Result<u8, Failure> {
        #[cfg(unix)]
        if let Some(report) = std::env::var_os(launcher::REPORT_VARIABLE) {
            launcher::main(&self.program, puzzle.limits().stack_mib, Path::new(&report))?;
            return Ok(0);
        }
        if !cfg!(unix) && self.memory_limit.is_some() {
            return Err(Failure::Usage("--memory-limit: memory is measured only on Unix".into()));
        }

        let file = |index: usize| self.files.get(index).filter(|name| *name != "-").cloned();
        let program = Program::new(self.program, Files { input: file(0), output: file(1) })?;
        let max_cases = self.cases.map_or(usize::MAX, NonZeroUsize::get).min(puzzle.max_cases());
        let tester = &mut Tester::new(puzzle, program, self.timeout, self.memory_limit, max_cases);
        if self.tests.is_empty() {
            let runs = self.runs.map(NonZeroUsize::get);
            return generated::run(tester, runs, self.heavy, &mut self.seed.rng());
        }
        if self.heavy || self.runs.is_some() {
            report_warning("`--heavy` and `--runs` have no effect with `--tests`");
        }
        given::run(tester, &self.tests, &mut self.seed.rng_or_fixed())
    }
}

fn file_name(text: &str) -> Result<String, &'static str> {
    let name = text.strip_prefix("./").unwrap_or(text);
    match Path::new(name).file_name() {
        Some(last) if last == name => Ok(name.into()),
        _ => Err("expected the name of a file, with no folder, or `-`"),
    }
}
