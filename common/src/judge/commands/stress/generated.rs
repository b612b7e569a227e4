//! `stress` on generated tests: random ones of growing size alternate with the catalogue's, and the
//! heavy ones come last. The first failing test is shrunk, and goes to standard output.

use std::collections::VecDeque;
use std::io::{self, Write};

use super::any_puzzle::CaseId;
use super::report::{Origin, report_failure};
use super::shrink::shrink;
use super::tester::{Attempt, Tester, record_usage};
use crate::judge::Failure;
use crate::judge::commands::Rng;
use crate::judge::terminal::{counted, note, report_error};

const DEFAULT_RUNS: usize = 100;
/// A heavy test is split if it has more cases than `--cases`. Only this many parts are run.
const MAX_HEAVY_PARTS: usize = 12;

/// Tries `runs` small tests, and the heavy ones if asked. Returns the exit status.
pub(super) fn run(
    tester: &mut Tester,
    runs: Option<usize>,
    with_heavy: bool,
    rng: &mut Rng,
) -> Result<u8, Failure> {
    let aimed = tester.puzzle.aimed(rng)?.into_iter().map(|(_, cases)| cases).collect();
    let (mut plan, mut peak) = (Plan { aimed, runs, done: 0 }, None);
    while let Some(test) = plan.next(tester, rng)? {
        let attempt = tester.attempt(&test)?;
        if attempt.has_failed() {
            return shrink_and_report(tester, attempt, &format!("test {}", plan.done), rng);
        }
        record_usage(&mut peak, &attempt);
    }

    let mut passed = plan.done as u64;
    let heavy = if with_heavy { tester.puzzle.heavy(rng) } else { Vec::new() };
    for (name, cases) in &heavy {
        for test in cases.chunks(tester.max_cases).take(MAX_HEAVY_PARTS) {
            let attempt = tester.attempt(test)?;
            // Do not shrink after a timeout: a smaller test might be only just too slow, and pass next time.
            if attempt.has_timed_out() {
                note(format_args!("the small tests pass, but the program is too slow for {name}"));
                print_test(tester, &attempt);
                report_failure(tester, &attempt, Origin::Generated, None)?;
                return Ok(1);
            }
            if attempt.has_failed() {
                return shrink_and_report(tester, attempt, name, rng);
            }
            record_usage(&mut peak, &attempt);
            passed += 1;
        }
    }

    note(format_args!("ok: no failure in {}", counted(passed, "test")));
    tester.report_usage(peak);
    if !plan.aimed.is_empty() {
        note("not tried: some tests for known mistakes; leave out `--runs` for them");
    }
    if !with_heavy {
        note("not tried: the heavy tests, which catch slow programs; add `--heavy` for them");
    }
    Ok(0)
}

/// Shrinks and reports the `failure` of the test with this `name`. Returns the exit status.
fn shrink_and_report(
    tester: &mut Tester,
    failure: Attempt,
    name: &str,
    rng: &mut Rng,
) -> Result<u8, Failure> {
    note(format_args!("{name} fails; shrinking it"));
    let failure = shrink(tester, failure)?;
    print_test(tester, &failure);
    report_failure(tester, &failure, Origin::Generated, Some(rng))?;
    Ok(1)
}

/// Prints the failing test on standard output. It does not use the shared output buffer, because
/// there a closed pipe would end the run with status 0.
fn print_test(tester: &Tester, failure: &Attempt) {
    if let Err(error) = io::stdout().write_all(tester.puzzle.write_test(&failure.test).as_bytes())
        && error.kind() != io::ErrorKind::BrokenPipe
    {
        report_error(Failure::Output(error));
    }
}

/// The order of the small tests.
struct Plan {
    /// The catalogue's tests that have not been run yet.
    aimed: VecDeque<Vec<CaseId>>,
    /// The value of `--runs`. Without it, the plan goes on until `aimed` is empty.
    runs: Option<usize>,
    /// The number of tests so far.
    done: usize,
}

impl Plan {
    fn next(&mut self, tester: &mut Tester, rng: &mut Rng) -> Result<Option<Vec<CaseId>>, Failure> {
        let (runs, max_cases) = (self.runs.unwrap_or(DEFAULT_RUNS), tester.small_test_cases);
        let is_past_runs = self.done >= runs;
        if is_past_runs && (self.runs.is_some() || self.aimed.is_empty()) {
            return Ok(None);
        }
        self.done += 1;
        if (is_past_runs || self.done.is_multiple_of(2)) && !self.aimed.is_empty() {
            return Ok(Some(self.next_aimed(max_cases)));
        }
        // The tests grow, so the first failure is small already.
        let size = (200 * self.done / runs).min(100);
        let mut test = Vec::new();
        for _ in 0..rng.within(1..=(2 * self.done - 1).min(max_cases)) {
            test.push(tester.puzzle.probe(rng.within(size / 3..=size), rng)?);
        }
        Ok(Some(test))
    }

    /// Joins as many of the catalogue's tests as fit in one. If none fits, splits the next.
    fn next_aimed(&mut self, max_cases: usize) -> Vec<CaseId> {
        let mut test = Vec::new();
        while let Some(next) = self.aimed.front_mut() {
            if test.len() + next.len() <= max_cases {
                test.append(next);
                self.aimed.pop_front();
            } else if test.is_empty() {
                return next.drain(..max_cases).collect();
            } else {
                break;
            }
        }
        test
    }
}
