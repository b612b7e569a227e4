//! Finding the first of many small tests that the program fails, with many of them in each run.
//!
//! Starting a program costs more than a small case does. So the tests are joined into batches,
//! which grow while they pass. A test counts as failed only if it fails when it is run alone.

use std::time::Instant;

use super::attempt::Attempt;
use super::tester::Tester;
use crate::judge::{Failure, Tests};

/// After a batch passes, the next is at most this many times as large.
const MAX_GROWTH: f64 = 8.0;
/// A batch should take this share of a probe's time. If it times out, all its work is lost.
const SHARE_OF_TIME: f64 = 0.25;

/// How far a sweep got.
pub(super) struct Swept<Case> {
    /// The number of tests before the failure, or before the sweep ended.
    pub(super) tests: usize,
    pub(super) failure: Option<Attempt<Case>>,
    /// The first batch that failed, other than by a timeout. Each of its tests may pass alone.
    pub(super) failed_batch: Option<Attempt<Case>>,
}

/// Runs `tests` in order, until one has a failure that `is_wanted`, or until the `deadline`. All the
/// tests must have the same number of cases.
pub(super) fn sweep<P: Tests>(
    tester: &mut Tester<P>,
    tests: &[Vec<P::Case>],
    deadline: Instant,
    is_wanted: &dyn Fn(&Attempt<P::Case>) -> bool,
) -> Result<Swept<P::Case>, Failure> {
    let cases_per_test = tests.first().map_or(1, Vec::len);
    let largest_allowed = (tester.settings.max_cases / cases_per_test).max(1);
    // Sizes are in tests. This cap on a batch is lowered while a failure is found by halving.
    let mut largest = largest_allowed;
    let mut batch_size = 1;
    let mut swept = Swept { tests: 0, failure: None, failed_batch: None };
    while swept.tests < tests.len() && Instant::now() < deadline {
        let batch = &tests[swept.tests..tests.len().min(swept.tests + batch_size)];
        let started = Instant::now();
        let attempt = tester.probe(&batch.concat())?;
        if !attempt.has_failed() {
            swept.tests += batch.len();
            // Grow the batch until a run takes `SHARE_OF_TIME` of the time that a probe may take.
            let share = started.elapsed().div_duration_f64(tester.probe_time());
            let growth = (SHARE_OF_TIME / share).clamp(1.0, MAX_GROWTH);
            batch_size = largest.min((batch.len() as f64 * growth).ceil() as usize);
        } else if batch.len() == 1 {
            if is_wanted(&attempt) {
                swept.failure = Some(attempt);
                break;
            }
            // This test fails in a way that is not wanted, so go on after it.
            swept.tests += 1;
            largest = largest_allowed;
        } else {
            if attempt.has_finished() {
                // The checker names the faulty case. Run its test alone.
                swept.tests += (attempt.judgement.case - 1) / cases_per_test;
                batch_size = 1;
            } else {
                // The program was stopped, and may have lost its output. Find the test by halving.
                largest = batch.len() / 2;
                batch_size = largest;
            }
            if !attempt.has_timed_out() {
                swept.failed_batch.get_or_insert(attempt);
            }
        }
    }
    Ok(swept)
}
