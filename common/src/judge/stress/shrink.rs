//! Finding the smallest test that still fails in the same way.
//!
//! One order says which test is smaller: the one with fewer cases, and then the one whose cases have
//! the smaller [`Size`](crate::judge::Size). Three passes go down that order:
//!
//! 1. drop cases from the test (delta debugging);
//! 2. sweep the simpler variants of a case, the smallest first, again and again;
//! 3. sweep the puzzle's stock of small cases, and then simplify again.
//!
//! The variants reach failures that need a large case, and the stock reaches those that no small
//! change leads to. Each pass has a time limit, so a slow program does not get through everything.

use std::time::{Duration, Instant};

use itertools::Itertools;

use super::attempt::Attempt;
use super::sweep::sweep;
use super::tester::Tester;
use crate::judge::{Failure, Tests};

const TIME_TO_DROP_CASES: Duration = Duration::from_secs(3);
/// This is short, because a program may be slow on the variants of a large case.
const TIME_TO_SIMPLIFY_FIRST: Duration = Duration::from_secs(1);
const TIME_FOR_STOCK: Duration = Duration::from_secs(8);
const TIME_TO_SIMPLIFY_LAST: Duration = Duration::from_secs(6);
/// Of a list of tests, every 64th is tried, then every 8th, and then all. So a pass that runs out of
/// time has still looked at the whole range of sizes.
const STRIDES: [usize; 3] = [64, 8, 1];
/// If the program was stopped, this many cases are tried alone before the test is halved.
const MAX_LONE_CASES: usize = 24;
/// If the failure needs several cases, this many small cases are tried twice over.
const MAX_DOUBLED_CASES: usize = 50;

/// The smallest failure that can be found like the `first`.
pub(super) fn smallest_failure<P: Tests>(
    tester: &mut Tester<P>,
    first: Attempt<P::Case>,
) -> Result<Attempt<P::Case>, Failure> {
    let mut shrinker = Shrinker::new(tester, first);
    shrinker.drop_cases()?;
    shrinker.simplify(TIME_TO_SIMPLIFY_FIRST)?;
    shrinker.try_stock()?;
    shrinker.simplify(TIME_TO_SIMPLIFY_LAST)?;
    shrinker.finish()
}

/// Drops as many cases as it can from the test of `first`, while the program still fails in the same
/// way. Returns that failure. The cases that are left are not simplified.
pub(super) fn fewest_cases<P: Tests>(
    tester: &mut Tester<P>,
    first: Attempt<P::Case>,
) -> Result<Attempt<P::Case>, Failure> {
    let mut shrinker = Shrinker::new(tester, first);
    shrinker.drop_cases()?;
    shrinker.finish()
}

/// Each method that returns a `bool` tells whether it has found a smaller failure.
struct Shrinker<'a, 'p, P: Tests> {
    tester: &'a mut Tester<'p, P>,
    first: Attempt<P::Case>,
    /// The smallest failure so far, if it is not the first.
    smaller: Option<Attempt<P::Case>>,
    /// When the current pass must end.
    deadline: Instant,
}

impl<'a, 'p, P: Tests> Shrinker<'a, 'p, P> {
    fn new(tester: &'a mut Tester<'p, P>, first: Attempt<P::Case>) -> Self {
        Self { tester, first, smaller: None, deadline: Instant::now() }
    }

    fn best(&self) -> &Attempt<P::Case> {
        self.smaller.as_ref().unwrap_or(&self.first)
    }

    /// Drops cases from the best test, again and again, until no more can go or time is up.
    fn drop_cases(&mut self) -> Result<(), Failure> {
        self.deadline = Instant::now() + TIME_TO_DROP_CASES;
        while self.drop_some_cases()? {}
        Ok(())
    }

    /// Simplifies or drops cases, again and again, until neither helps or the `time` is up.
    fn simplify(&mut self, time: Duration) -> Result<(), Failure> {
        self.deadline = Instant::now() + time;
        while self.simplify_a_case()? || self.drop_some_cases()? {}
        Ok(())
    }

    /// Looks for a part of the best test that still fails, and returns whether it found one. It tries
    /// the first case with a wrong answer alone, and then with the cases before it. Then it tries the
    /// test without a half, a quarter, and so on.
    fn drop_some_cases(&mut self) -> Result<bool, Failure> {
        let test = self.best().test.clone();
        if test.len() == 1 {
            return Ok(false);
        }
        // The judgement counts cases from 1, and this is an index.
        let faulty = self.best().judgement.case - 1;
        let has_finished = self.best().has_finished();
        // A program that was stopped may have lost its output, so any later case may be the faulty one.
        let lone_cases = if has_finished { 1 } else { MAX_LONE_CASES };
        let alone = test[faulty..].iter().take(lone_cases).map(|case| vec![case.clone()]);
        if self.try_tests(&alone.collect_vec())? {
            return Ok(true);
        }
        if has_finished && faulty + 1 < test.len() && self.try_test(test[..=faulty].to_vec())? {
            return Ok(true);
        }
        let mut length = test.len() / 2;
        while length > 0 {
            for start in (0..test.len()).step_by(length) {
                let end = test.len().min(start + length);
                if self.has_time() && self.try_test([&test[..start], &test[end..]].concat())? {
                    return Ok(true);
                }
            }
            length /= 2;
        }
        Ok(false)
    }

    /// Tries the cases of the puzzle's stock that are smaller than the faulty one.
    fn try_stock(&mut self) -> Result<(), Failure> {
        self.deadline = Instant::now() + TIME_FOR_STOCK;
        let puzzle = self.tester.puzzle;
        let size = puzzle.size(self.best().faulty_case());
        let mut stock = puzzle.small_cases();
        stock.truncate(stock.partition_point(|case| puzzle.size(case) < size));
        // State that is left over from one case often shows if the same case comes again.
        let copies = self.best().test.len().min(2);
        if copies > 1 {
            stock.truncate(MAX_DOUBLED_CASES);
        }
        let tests = stock.into_iter().map(|case| vec![case; copies]).collect_vec();
        self.try_tests(&tests)?;
        Ok(())
    }

    /// Replaces one case of the best test with a simpler variant that still fails, and returns
    /// whether it found one. It starts at the last case, which is usually the faulty one.
    fn simplify_a_case(&mut self) -> Result<bool, Failure> {
        for index in (0..self.best().test.len()).rev() {
            if !self.has_time() {
                break;
            }
            let variants = self.variants(index);
            if self.try_tests(&variants)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The best test with each valid, smaller variant of the case at `index`, the smallest first.
    fn variants(&self, index: usize) -> Vec<Vec<P::Case>> {
        let puzzle = self.tester.puzzle;
        let best = self.best();
        let case = &best.test[index];
        // The program's moves are known only for the faulty case, whose number counts from 1.
        let said = if index + 1 == best.judgement.case { best.moves() } else { "" };
        let size = puzzle.size(case);
        let with_variant = |variant| {
            let mut test = best.test.clone();
            test[index] = variant;
            test
        };
        let simpler = puzzle.simpler(case, said).into_iter();
        simpler
            .unique_by(|variant| puzzle.write_case(variant))
            .map(|variant| (puzzle.size(&variant), variant))
            .filter(|(smaller, variant)| {
                *smaller < size && puzzle.broken_promise(variant).is_none()
            })
            .sorted_by_key(|&(smaller, _)| smaller)
            .map(|(_, variant)| with_variant(variant))
            .collect()
    }

    fn try_test(&mut self, test: Vec<P::Case>) -> Result<bool, Failure> {
        self.try_tests(&[test])
    }

    /// Looks for the earliest of `tests` that fails in the same way as `self.first`, and keeps it as
    /// the best failure. Returns whether it found one. `tests` must have the smallest first.
    fn try_tests(&mut self, mut tests: &[Vec<P::Case>]) -> Result<bool, Failure> {
        let mut has_found = false;
        // Try every `stride`th test, with ever shorter strides, down to 1.
        for stride in STRIDES {
            let sample = tests.chunks_exact(stride).map(|group| group[0].clone()).collect_vec();
            let is_alike = |attempt: &Attempt<P::Case>| attempt.fails_like(&self.first);
            let swept = sweep(self.tester, &sample, self.deadline, &is_alike)?;
            if swept.failure.is_some() {
                self.smaller = swept.failure;
                has_found = true;
                // Only the tests before this one can be smaller, so the finer strides try those.
                tests = &tests[..swept.tests * stride];
            }
        }
        Ok(has_found)
    }

    fn has_time(&self) -> bool {
        Instant::now() < self.deadline
    }

    /// The smallest failure. A sweep has a short time limit, so a timeout must come again under the
    /// judge's limit.
    fn finish(self) -> Result<Attempt<P::Case>, Failure> {
        let Some(mut smallest) = self.smaller else { return Ok(self.first) };
        if smallest.has_timed_out() {
            smallest = self.tester.attempt(&smallest.test)?;
        }
        Ok(if smallest.fails_like(&self.first) { smallest } else { self.first })
    }
}
