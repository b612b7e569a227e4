//! `stress` on generated tests: random ones of growing size alternate with those that are aimed at
//! a mistake, and the heavy ones come last. The first failing test is shrunk, and printed.

use std::collections::VecDeque;

use itertools::Itertools;

use super::hints::easy_failure;
use super::report::{Origin, print_line, report_failure};
use super::shrink::shrink;
use super::tester::{Attempt, Tester};
use crate::judge::generate::aimed_tests;
use crate::judge::puzzle::write_test;
use crate::judge::{Failure, Rng, Seed, Tests, note};

const DEFAULT_RUNS: usize = 100;
/// A heavy test is split if it has more cases than `--cases`. Only this many parts are run.
const MAX_HEAVY_PARTS: usize = 12;

/// Tries `runs` small tests, and the heavy ones if asked. Returns the exit status.
pub(super) fn run<P: Tests>(
    tester: &mut Tester<P>,
    runs: Option<usize>,
    with_heavy: bool,
    seed: Seed,
) -> Result<u8, Failure> {
    let rng = &mut seed.rng("stress");
    let mut plan = Plan::new(tester.puzzle, runs, rng)?;
    if let Some(failure) = plan.first_failure(tester, rng)? {
        return shrink_and_report(tester, failure, &format!("test {}", plan.done), rng);
    }
    for (name, cases) in if with_heavy {
        tester.puzzle.heavy_tests(Seed(rng.below(usize::MAX) as u64))
    } else {
        Vec::new()
    } {
        for test in cases.chunks(tester.max_cases).take(MAX_HEAVY_PARTS) {
            let attempt = tester.attempt(test)?;
            if attempt.has_failed() {
                return shrink_and_report(tester, attempt, &name, rng);
            }
            plan.done += 1;
        }
    }
    tester.report_success(plan.done as u64);
    if !plan.aimed.is_empty() {
        note("not tried: some tests for known mistakes; leave out `--runs` for them");
    }
    if !with_heavy {
        note("not tried: the heavy tests, which catch slow programs; add `--heavy` for them");
    }
    Ok(0)
}

/// Reports the `failure` of the test with this `name`. Returns the exit status.
fn shrink_and_report<P: Tests>(
    tester: &mut Tester<P>,
    mut failure: Attempt<P::Case>,
    name: &str,
    rng: &mut Rng,
) -> Result<u8, Failure> {
    let mut is_only_slow =
        failure.has_timed_out() && tester.puzzle.why_slow(&failure.test).is_some();
    if is_only_slow && let Some(easier) = easy_failure(tester, &failure.test, rng)? {
        (failure, is_only_slow) = (easier, false);
    }
    // A smaller test might be only just too slow, and pass next time.
    if is_only_slow {
        note(format_args!("{name} fails"));
    } else {
        note(format_args!("{name} fails; shrinking it"));
        failure = shrink(tester, failure, true)?;
    }
    print_line(write_test(tester.puzzle, &failure.test).trim_end());
    report_failure(tester, &failure, Origin::Generated, is_only_slow, rng).map(|()| 1)
}

/// Runs `stress` on the simulation of a program with this `mistake`, and starts no process. Returns
/// the test that it fails, and the lines that explain the failure.
#[cfg(feature = "testing")]
#[allow(clippy::type_complexity, reason = "two plain lists")]
pub(crate) fn catch_simulated<P: Tests>(
    puzzle: &P,
    mistake: P::Mistake,
    rng: &mut Rng,
) -> Result<Option<(Vec<P::Case>, Vec<String>)>, Failure> {
    use crate::input::{Cases, Scanner};

    let mut simulate = |input: &str, _| {
        let test: Vec<_> =
            Cases::new(Scanner::new(input.as_bytes()), puzzle.format()).flatten().collect();
        Ok(super::program::Run { output: puzzle.simulate(mistake, &test), ..Default::default() })
    };
    let tester =
        &mut Tester::new(puzzle, &mut simulate, puzzle.judge_facts().limits, None, usize::MAX);
    let Some(failure) = Plan::new(puzzle, None, rng)?.first_failure(tester, rng)? else {
        return Ok(None);
    };
    let failure = shrink(tester, failure, true)?;
    let lines = super::report::explain(tester, &failure, false, rng)?;
    Ok(Some((failure.test, lines)))
}

/// The order of the small tests.
struct Plan<Case> {
    /// The aimed tests that have not been run yet.
    aimed: VecDeque<Vec<Case>>,
    /// The value of `--runs`. Without it, the plan goes on until `aimed` is empty.
    runs: Option<usize>,
    /// The number of tests so far.
    done: usize,
}

impl<Case> Plan<Case> {
    fn new(
        puzzle: &impl Tests<Case = Case>,
        runs: Option<usize>,
        rng: &mut Rng,
    ) -> Result<Self, Failure> {
        let aimed = aimed_tests(puzzle, Seed(rng.below(usize::MAX) as u64))?
            .into_iter()
            .map(|(_, cases)| cases)
            .collect();
        Ok(Self { aimed, runs, done: 0 })
    }

    fn first_failure(
        &mut self,
        tester: &mut Tester<impl Tests<Case = Case>>,
        rng: &mut Rng,
    ) -> Result<Option<Attempt<Case>>, Failure> {
        let runs = self.runs.unwrap_or(DEFAULT_RUNS);
        while self.done < runs || self.runs.is_none() && !self.aimed.is_empty() {
            self.done += 1;
            let test =
                if (self.done > runs || self.done.is_multiple_of(2)) && !self.aimed.is_empty() {
                    self.next_aimed(tester.small_test_cases)
                } else {
                    // The tests grow, so the first failure is small already.
                    let size = (200 * self.done / runs).min(100);
                    let count = rng.within(1..=(2 * self.done - 1).min(tester.small_test_cases));
                    let case = |_| tester.puzzle.random_case(rng.within(size / 3..=size), rng);
                    (0..count).map(case).try_collect().map_err(Failure::Refused)?
                };
            let attempt = tester.attempt(&test)?;
            if attempt.has_failed() {
                return Ok(Some(attempt));
            }
        }
        Ok(None)
    }

    /// Joins as many of the aimed tests as fit in one. If none fits, splits the next.
    fn next_aimed(&mut self, max_cases: usize) -> Vec<Case> {
        let mut test = Vec::new();
        while let Some(next) = self.aimed.front_mut() {
            if test.len() + next.len() > max_cases {
                return if test.is_empty() { next.drain(..max_cases).collect() } else { test };
            }
            test.append(next);
            self.aimed.pop_front();
        }
        test
    }
}
