//! Delta debugging: making a failing test smaller, while it stays valid and still fails.

use std::time::{Duration, Instant};

use super::any_puzzle::CaseId;
use super::tester::{Attempt, Tester};
use crate::judge::Failure;

/// The time limit for all of the shrinking. It is needed because, if the program hangs, every try
/// costs a whole timeout.
const MAX_SHRINK_TIME: Duration = Duration::from_secs(10);

/// Drops cases from the test, and simplifies those that are left.
pub(super) fn shrink(tester: &mut Tester, failure: Attempt) -> Result<Attempt, Failure> {
    let mut shrinker = Shrinker::new(tester, failure);
    while shrinker.drop_some_cases()? || shrinker.simplify_a_case()? {}
    Ok(shrinker.best)
}

/// Drops cases from the test, and changes none.
pub(super) fn drop_cases(tester: &mut Tester, failure: Attempt) -> Result<Attempt, Failure> {
    let mut shrinker = Shrinker::new(tester, failure);
    while shrinker.drop_some_cases()? {}
    Ok(shrinker.best)
}

/// Each method that returns a `bool` tells whether it has found a smaller failure.
struct Shrinker<'a, 'p> {
    tester: &'a mut Tester<'p>,
    /// The smallest failure so far.
    best: Attempt,
    deadline: Instant,
    /// The position of the last useful simplification in the puzzle's list of them. Those before it
    /// have just been tried without success, so the next search begins here and wraps around.
    resume_at: usize,
}

impl<'a, 'p> Shrinker<'a, 'p> {
    fn new(tester: &'a mut Tester<'p>, best: Attempt) -> Self {
        Self { tester, best, deadline: Instant::now() + MAX_SHRINK_TIME, resume_at: 0 }
    }

    /// Tries the faulty case alone. Then tries the test without a half, a quarter, and so on.
    fn drop_some_cases(&mut self) -> Result<bool, Failure> {
        let test = self.best.test.clone();
        if test.len() > 1 && self.try_test(&[self.best.faulty_case()])? {
            return Ok(true);
        }
        let mut size = test.len() / 2;
        while size > 0 {
            for start in (0..test.len()).step_by(size) {
                let end = test.len().min(start + size);
                if self.has_time() && self.try_test(&[&test[..start], &test[end..]].concat())? {
                    return Ok(true);
                }
            }
            size /= 2;
        }
        Ok(false)
    }

    fn simplify_a_case(&mut self) -> Result<bool, Failure> {
        for index in 0..self.best.test.len() {
            if !self.has_time() {
                break;
            }
            let mut test = self.best.test.clone();
            let candidates = self.tester.puzzle.simplify(test[index]);
            for offset in 0..candidates.len() {
                let position = (self.resume_at + offset) % candidates.len();
                let simpler = candidates[position];
                test[index] = simpler;
                if self.has_time()
                    && self.tester.puzzle.is_valid(simpler)
                    && self.try_test(&test)?
                {
                    self.resume_at = position;
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// Keeps `test` if it fails with the same verdict. Another verdict would be another bug.
    fn try_test(&mut self, test: &[CaseId]) -> Result<bool, Failure> {
        if !self.has_time() {
            return Ok(false);
        }
        let attempt = self.tester.attempt(test)?;
        let is_alike = attempt.verdict() == self.best.verdict()
            && attempt.has_finished() == self.best.has_finished();
        if is_alike {
            self.best = attempt;
        }
        Ok(is_alike)
    }

    fn has_time(&self) -> bool {
        Instant::now() < self.deadline
    }
}
