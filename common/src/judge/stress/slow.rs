//! A program that times out: is it wrong or only slow, and how slow?

use std::{iter, slice};

use itertools::Itertools;

use super::attempt::Attempt;
use super::quote::say;
use super::tester::Tester;
use super::timing::in_seconds;
use crate::judge::text::{counted, grouped};
use crate::judge::{Failure, Tests};

/// The most cases from each source that a slow program must get right, to be called only slow.
const EASY_CASES: usize = 48;
/// The most easy cases in one run.
const EASY_TEST_CASES: usize = 6;
/// The largest `size` of a random case that may be easy.
const EASY_SIZE: usize = 20;
/// A run that measures a slow program should take the time limit, to within this factor.
const MEASURING_TIME_FACTOR: u32 = 3;
/// Each run that measures a slow program has this many times as many cases as the one before.
const GROWTH: usize = 4;

/// Whether `case` is *easy*: even a slow program that is right would solve it in time.
pub(super) fn is_easy<P: Tests>(puzzle: &P, case: &P::Case) -> bool {
    puzzle.why_slow(slice::from_ref(case)).is_none()
}

/// Whether `failure` is a timeout that a right program could have too.
pub(super) fn may_be_only_slow<P: Tests>(puzzle: &P, failure: &Attempt<P::Case>) -> bool {
    failure.has_timed_out() && puzzle.why_slow(&failure.test).is_some()
}

/// Runs a program that timed out on `test` on cases that need little work, and returns its first
/// failure. One shows that the program is wrong, and not only slow. The cases are those of `test` or
/// simpler variants of them, then random ones, then edge cases and tests for known mistakes.
pub(super) fn easy_failure<P: Tests>(
    tester: &mut Tester<P>,
    test: &[P::Case],
) -> Result<Option<Attempt<P::Case>>, Failure> {
    let puzzle = tester.puzzle;
    let rng = &mut tester.settings.seed.rng("easy cases");
    let easy_variant = |case: &P::Case| {
        let mut variants = iter::once(case.clone()).chain(puzzle.simpler(case, ""));
        variants.find(|it| puzzle.broken_promise(it).is_none() && is_easy(puzzle, it))
    };
    let own = test.iter().take(EASY_CASES).filter_map(easy_variant).collect_vec();
    let sizes = (0..EASY_SIZE).cycle().take(2 * EASY_CASES);
    let random = sizes.flat_map(|size| puzzle.random_case(size, rng)).collect_vec();
    let mut aimed = tester.aimed_tests()?.concat();
    rng.shuffle(&mut aimed);

    for cases in [own, random, aimed] {
        let easy = cases.into_iter().filter(|case| is_easy(puzzle, case));
        let easy = easy.take(EASY_CASES).collect_vec();
        for test in easy.chunks(tester.settings.max_cases.min(EASY_TEST_CASES)) {
            let attempt = tester.attempt(test)?;
            if attempt.has_failed() {
                return Ok(Some(attempt));
            }
        }
    }
    Ok(None)
}

/// The report on a program that timed out, and has no [`easy_failure`].
pub(super) fn report_slowness<P: Tests>(
    tester: &mut Tester<P>,
    failure: &Attempt<P::Case>,
) -> Result<(), Failure> {
    say(failure.what_happened(tester.time_limit()));
    if let Some(why) = tester.puzzle.why_slow(&failure.test) {
        say(format_args!("hint: it is right on small cases, but too slow {why}"));
    }
    if let Some(time) = how_slow(tester, &failure.test)? {
        say(format_args!("clue: {time}; the limit is {}", in_seconds(tester.time_limit())));
    }
    Ok(())
}

/// Times the program on the first cases of `test`: on more and more of them, until they take a third
/// of the time limit. It must be run again, because a program that was stopped loses its output.
fn how_slow<P: Tests>(tester: &mut Tester<P>, test: &[P::Case]) -> Result<Option<String>, Failure> {
    let allowed = tester.time_limit() * MEASURING_TIME_FACTOR;
    let enough = tester.time_limit() / MEASURING_TIME_FACTOR;
    let mut count = 1;
    let time = loop {
        let attempt = tester.attempt_within(&test[..count], allowed)?;
        if attempt.has_timed_out() {
            break format!("more than {}", in_seconds(allowed));
        }
        let Some(usage) = attempt.run.usage.filter(|_| attempt.has_finished()) else {
            return Ok(None);
        };
        if usage.cpu_time >= enough || count == test.len() {
            break usage.time_text();
        }
        count = test.len().min(count * GROWTH);
    };
    let all = counted(test.len() as u64, "case");
    let cases = match count {
        _ if count == test.len() => format!("this test of {all}"),
        1 => format!("the first of these {all}"),
        _ => format!("the first {} of these {all}", grouped(count as u64)),
    };
    Ok(Some(format!("it needs {time} for {cases}")))
}
