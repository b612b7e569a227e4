//! `stress` on the simulation of a known mistake, for the tests of each puzzle. No process is started.

use super::diagnose::diagnose;
use super::generated::Campaign;
use super::program::Run;
use super::shrink::smallest_failure;
use super::tester::{Settings, Tester};
use crate::input::{Cases, Scanner};
use crate::judge::{Failure, Seed, Tests};

/// What `stress` finds.
pub(crate) struct Caught<Case> {
    /// The smallest failing test.
    pub(crate) test: Vec<Case>,
    /// The report's line about the cause.
    pub(crate) diagnosis: String,
}

/// Runs `stress` on a program with this `mistake`. Returns `None` if it passes.
pub(crate) fn catch<P: Tests>(
    puzzle: &P,
    mistake: P::Mistake,
    seed: Seed,
) -> Result<Option<Caught<P::Case>>, Failure> {
    let mut simulate = |input: &str, _| {
        let cases = Cases::new(Scanner::new(input.as_bytes()), puzzle.format());
        let test: Vec<_> = cases.flatten().collect();
        Ok(Run { output: puzzle.simulate(mistake, &test), ..Run::default() })
    };
    let facts = puzzle.judge_facts();
    let settings = Settings {
        seed,
        limits: facts.limits,
        memory_limit_mib: None,
        max_cases: facts.max_cases,
        advice_on_memory: None,
    };
    let tester = &mut Tester::new(puzzle, &mut simulate, settings);
    let Some(failed) = Campaign::new(tester, None)?.try_small_tests(None)? else { return Ok(None) };
    let failure = smallest_failure(tester, failed.attempt)?;
    let diagnosis = diagnose(tester, &failure)?.to_string();
    Ok(Some(Caught { test: failure.test, diagnosis }))
}
