//! `stress` on generated tests. Random ones of growing size alternate with those that are aimed at
//! a mistake. Then comes the stock of small cases, and the heavy tests are last. The first failure
//! is shrunk, and its test is printed.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use itertools::Itertools;

use super::attempt::Attempt;
use super::quote::print_line;
use super::replay::Origin;
use super::report::report_failure;
use super::shrink::smallest_failure;
use super::slow::{easy_failure, may_be_only_slow, report_slowness};
use super::sweep::sweep;
use super::tester::Tester;
use crate::judge::puzzle::write_test;
use crate::judge::text::grouped;
use crate::judge::{Failure, Rng, Tests, note};

const DEFAULT_RUNS: usize = 100;
/// A heavy test is split if it has more cases than `--cases`. At most this many parts are run.
const MAX_HEAVY_PARTS: usize = 100;
/// The time limit for the small tests, unless the user asks for `--runs` or `--heavy`.
const MAX_SMALL_TESTS_TIME: Duration = Duration::from_secs(22);
/// The time limit for the stock of small cases.
const MAX_STOCK_TIME: Duration = Duration::from_secs(3);
/// The `size` of the largest random case.
const FULL_SIZE: usize = 100;

/// Tries the small tests, the stock of small cases, and the heavy tests if asked. `runs` is the value
/// of `--runs`. Returns the exit status.
pub(super) fn run<P: Tests>(
    tester: &mut Tester<P>,
    runs: Option<usize>,
    with_heavy: bool,
) -> Result<u8, Failure> {
    let mut campaign = Campaign::new(tester, runs)?;
    let has_time_limit = runs.is_none() && !with_heavy;
    let deadline = has_time_limit.then(|| Instant::now() + MAX_SMALL_TESTS_TIME);
    let mut failure = campaign.try_small_tests(deadline)?;
    if failure.is_none() {
        failure = campaign.try_stock()?;
    }
    if failure.is_none() && with_heavy {
        failure = campaign.try_heavy_tests()?;
    }
    if let Some(Failed { name, attempt }) = failure {
        shrink_and_report(tester, attempt, &name)?;
        return Ok(1);
    }

    campaign.tester.report_success(campaign.done as u64);
    for left_out in &campaign.left_out {
        note(format_args!("not tried: {left_out}"));
    }
    if !with_heavy {
        note("not tried: the heavy tests, which catch slow programs; add `--heavy` for them");
    }
    Ok(0)
}

/// Reports the `failure` of the test with this `name`.
fn shrink_and_report<P: Tests>(
    tester: &mut Tester<P>,
    mut failure: Attempt<P::Case>,
    name: &str,
) -> Result<(), Failure> {
    if may_be_only_slow(tester.puzzle, &failure) {
        let Some(easier) = easy_failure(tester, &failure.test)? else {
            // It is not shrunk: a smaller test might be only just too slow, and pass next time.
            note(format_args!("{name} fails"));
            print_line(write_test(tester.puzzle, &failure.test).trim_end());
            return report_slowness(tester, &failure);
        };
        failure = easier;
    }
    note(format_args!("{name} fails; shrinking it"));
    let failure = smallest_failure(tester, failure)?;
    print_line(write_test(tester.puzzle, &failure.test).trim_end());
    report_failure(tester, &failure, Origin::Generated)
}

/// A test that failed, and what the report calls it.
pub(super) struct Failed<Case> {
    name: String,
    pub(super) attempt: Attempt<Case>,
}

/// The search for a first failure.
pub(super) struct Campaign<'a, 'p, P: Tests> {
    tester: &'a mut Tester<'p, P>,
    rng: Rng,
    /// The aimed tests that have not been run yet.
    aimed: VecDeque<Vec<P::Case>>,
    /// The value of `--runs`. Without it, the small tests go on until `aimed` is empty.
    runs: Option<usize>,
    /// The number of tests so far.
    done: usize,
    /// What was not tried. Each text completes "not tried: …".
    left_out: Vec<String>,
}

impl<'a, 'p, P: Tests> Campaign<'a, 'p, P> {
    pub(super) fn new(tester: &'a mut Tester<'p, P>, runs: Option<usize>) -> Result<Self, Failure> {
        let rng = tester.settings.seed.rng("random tests");
        // Time may run out, so a test with hundreds of cases must not keep the others waiting.
        let aimed = tester.aimed_tests()?.into_iter().sorted_by_key(Vec::len).collect();
        Ok(Self { tester, rng, aimed, runs, done: 0, left_out: Vec::new() })
    }

    /// Runs random and aimed tests in turn, up to the first failure or the `deadline`. It stops after
    /// `--runs` tests. Without that option it runs [`DEFAULT_RUNS`], and then any aimed tests left.
    pub(super) fn try_small_tests(
        &mut self,
        deadline: Option<Instant>,
    ) -> Result<Option<Failed<P::Case>>, Failure> {
        let runs = self.runs.unwrap_or(DEFAULT_RUNS);
        while self.done < runs || self.runs.is_none() && !self.aimed.is_empty() {
            if deadline.is_some_and(|deadline| Instant::now() > deadline) {
                self.left_out.push("some small tests, for lack of time; `--heavy` runs all".into());
                return Ok(None);
            }
            self.done += 1;
            let is_turn_of_aimed = self.done > runs || self.done.is_multiple_of(2);
            let test = if is_turn_of_aimed && !self.aimed.is_empty() {
                self.next_aimed()
            } else {
                self.next_random(runs)?
            };
            let attempt = self.tester.attempt(&test)?;
            if attempt.has_failed() {
                return Ok(Some(Failed { name: format!("test {}", self.done), attempt }));
            }
        }
        if !self.aimed.is_empty() {
            self.left_out.push("some tests for known mistakes; leave out `--runs` for them".into());
        }
        Ok(None)
    }

    /// Makes a random test. Later tests get more and larger cases, and the cases reach full size when
    /// half of the `runs` are done.
    fn next_random(&mut self, runs: usize) -> Result<Vec<P::Case>, Failure> {
        let max_size = FULL_SIZE.min(2 * FULL_SIZE * self.done / runs);
        // `self.done` counts this test already, so it is 1 or more.
        // The first test has one case, and each later one may have two more.
        let max_cases = self.tester.small_test_cases.min(2 * self.done - 1);
        let mut test = Vec::new();
        for _ in 0..self.rng.within(1..=max_cases) {
            let size = self.rng.within(max_size / 3..=max_size);
            let case = self.tester.puzzle.random_case(size, &mut self.rng);
            test.push(case.map_err(Failure::Refused)?);
        }
        Ok(test)
    }

    /// Joins as many of the aimed tests as fit in one. If none fits, splits the next.
    fn next_aimed(&mut self) -> Vec<P::Case> {
        let max_cases = self.tester.small_test_cases;
        let mut test = Vec::new();
        while let Some(next) = self.aimed.front_mut() {
            if test.len() + next.len() > max_cases {
                if test.is_empty() {
                    test.extend(next.drain(..max_cases));
                }
                break;
            }
            test.append(next);
            self.aimed.pop_front();
        }
        test
    }

    /// Sweeps the stock of small cases, for as long as there is time. It counts as one test.
    fn try_stock(&mut self) -> Result<Option<Failed<P::Case>>, Failure> {
        // A user who asks for fewer runs than usual wants a quick result.
        if self.runs.is_some_and(|runs| runs < DEFAULT_RUNS) {
            self.left_out.push("the stock of small cases; leave out `--runs` for it".into());
            return Ok(None);
        }
        self.done += 1;
        let stock = self.tester.puzzle.small_cases();
        let tests = stock.into_iter().map(|case| vec![case]).collect_vec();
        let deadline = Instant::now() + MAX_STOCK_TIME;
        let swept = sweep(self.tester, &tests, deadline, &Attempt::has_failed)?;
        // A batch of cases may have failed although each passes alone, so that is tried too.
        for failure in swept.failure.iter().chain(&swept.failed_batch) {
            // A sweep has limits of its own, so the failure must come again under the judge's.
            let attempt = self.tester.attempt(&failure.test)?;
            if attempt.has_failed() {
                return Ok(Some(Failed { name: format!("test {}", self.done), attempt }));
            }
        }
        if swept.tests < tests.len() {
            let share = share_of(tests.len() - swept.tests, tests.len());
            self.left_out.push(format!("{share} small cases, for lack of time"));
        }
        Ok(None)
    }

    /// Runs each heavy test, in parts if `--cases` asks for that, up to the first failure.
    fn try_heavy_tests(&mut self) -> Result<Option<Failed<P::Case>>, Failure> {
        let max_cases = self.tester.settings.max_cases;
        for (name, cases) in self.tester.puzzle.heavy_tests(self.tester.settings.seed) {
            let most_tried = max_cases.saturating_mul(MAX_HEAVY_PARTS);
            let (tried, rest) = cases.split_at(cases.len().min(most_tried));
            self.tester.allow_output_for(tried)?;
            for test in tried.chunks(max_cases) {
                let attempt = self.tester.attempt(test)?;
                if attempt.has_failed() {
                    return Ok(Some(Failed { name, attempt }));
                }
                self.done += 1;
            }
            if !rest.is_empty() {
                let share = share_of(rest.len(), cases.len());
                self.left_out.push(format!("{share} cases of {name}; raise `--cases` for them"));
            }
        }
        Ok(None)
    }
}

fn share_of(part: usize, whole: usize) -> String {
    format!("{} of the {}", grouped(part as u64), grouped(whole as u64))
}
