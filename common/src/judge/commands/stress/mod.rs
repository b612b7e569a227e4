//! `stress`: find a small input that breaks someone's program, and say why it does.

mod diagnose;
mod folder;
mod plan;
mod program;
mod report;
mod shrink;
mod signals;
mod trial;

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::Path;
use std::time::Duration;

use clap::{ArgAction, Args};

use super::generate::Seed;
use super::{Check, Generate, Rng};
use crate::judge::Failure;
use crate::judge::options::{positive, seconds};
use crate::judge::subcommand::Subcommand;
use crate::judge::terminal::{counted, note};
use plan::Plan;
use program::Program;
use report::report;
use shrink::shrink;
use trial::{Attempt, Trial};

/// The most cases in one test. Several catch state that is left over between cases.
const MOST_CASES: usize = 24;
/// The most parts of a heavy test to try, when it has more cases than a test may hold.
const MOST_PARTS: usize = 12;

#[derive(Args)]
pub(super) struct StressArgs<P: Generate> {
    #[command(flatten)]
    seed: Seed,

    /// How many tests to try [default: 100, or as many as the known mistakes need]
    #[arg(long, value_name = "N", value_parser = positive)]
    runs: Option<NonZeroUsize>,

    /// Put at most N cases in a test
    #[arg(long, value_name = "N", value_parser = positive)]
    cases: Option<NonZeroUsize>,

    /// How long the program may take on one test, or on each case where the judge counts so
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    timeout: Duration,

    /// After the small tests, try those that catch slow programs
    #[arg(long)]
    heavy: bool,

    /// The program reads the file IN and writes the file OUT; yours of those names are left alone
    #[arg(long, num_args = 2, value_names = ["IN", "OUT"], value_parser = file_name, action = ArgAction::Set)]
    files: Vec<String>,

    #[command(flatten)]
    puzzle: P::TestOptions,

    /// The program to test, and its arguments
    #[arg(last = true, required = true)]
    program: Vec<OsString>,
}

impl<P: Generate + Check> Subcommand for StressArgs<P> {
    const NAME: &str = "stress";
    const ABOUT: &str = "Find a small input that breaks a program";
    const EXAMPLES: &[&str] = &[
        "stress --heavy -- ./my-solution > failing.in",
        "stress --runs 500 --timeout 5 -- python3 solution.py",
        "stress --cases 1 --files task.in task.out -- java task",
    ];

    fn run(self) -> Result<u8, Failure> {
        let puzzle: P = self.puzzle.into();
        let allowed = self.cases.map_or(usize::MAX, NonZeroUsize::get).min(puzzle.most_cases());
        let trial = &mut Trial {
            catalogue: puzzle.catalogue(),
            puzzle,
            program: Program::new(self.program, &self.files)?,
            timeout: self.timeout,
            most_cases: allowed.min(MOST_CASES),
        };
        let rng = &mut self.seed.rng();
        let aimed = trial.catalogue.aimed(&mut trial.puzzle, rng)?;
        let mut plan = Plan::new(aimed, self.runs.map(NonZeroUsize::get));
        while let Some(test) = plan.next(&trial.puzzle, trial.most_cases, rng)? {
            let attempt = trial.attempt(&test)?;
            if attempt.has_failed() {
                return convict(trial, attempt, &format!("test {}", plan.done), rng);
            }
        }

        let heavy =
            if self.heavy { (trial.catalogue.heavy)(&trial.puzzle, rng) } else { Vec::new() };
        let mut tried = plan.done as u64;
        for (name, cases) in &heavy {
            for test in cases.chunks(allowed).take(MOST_PARTS) {
                let attempt = trial.attempt(test)?;
                // A test that is cut down until it is barely too slow would not fail twice.
                if attempt.has_hung() {
                    note(format_args!(
                        "the small tests pass, but the program is too slow for {name}"
                    ));
                    return report(trial, &attempt, None).map(|()| 1);
                } else if attempt.has_failed() {
                    return convict(trial, attempt, name, rng);
                }
                tried += 1;
            }
        }

        note(format_args!("ok: no failure in {}", counted(tried, "test")));
        if !plan.is_thorough() {
            note("not tried: some tests for known mistakes; leave out `--runs` for them");
        }
        if !self.heavy {
            note("not tried: the heavy tests, which catch slow programs; add `--heavy` for them");
        }
        Ok(0)
    }
}

/// Shrinks and reports the failure of the test with this `name`, and returns the exit status.
fn convict<P: Generate + Check>(
    trial: &mut Trial<P>,
    failure: Attempt<P>,
    name: &str,
    rng: &mut Rng,
) -> Result<u8, Failure> {
    note(format_args!("{name} fails; shrinking it"));
    let failure = shrink(trial, failure)?;
    report(trial, &failure, Some(rng)).map(|()| 1)
}

fn file_name(text: &str) -> Result<String, &'static str> {
    let name = text.strip_prefix("./").unwrap_or(text);
    match Path::new(name).file_name() {
        Some(last) if last == name => Ok(name.into()),
        _ => Err("expected the name of a file, with no folder"),
    }
}
