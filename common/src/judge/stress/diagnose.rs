//! Finding the known mistake behind a failure, by elimination.
//!
//! The *suspects* are the known mistakes that predict what the program printed. The program then
//! runs on further tests, and a suspect is eliminated if it predicts the output wrongly even once.
//! The further tests are a *survey* of cases of every kind, and *witnesses*, which a program with a
//! given mistake is known to fail.
//!
//! A cause is named only if one suspect is left, and the program has failed most of the new
//! witnesses against that suspect.

use std::fmt;
use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use itertools::Itertools;

use super::attempt::Attempt;
use super::slow::is_easy;
use super::tester::Tester;
use crate::judge::generate::{name_and_cause, witness};
use crate::judge::{Failure, Rng, Tests};

/// How many new witnesses are run against a suspect.
const WITNESSES: usize = 8;
/// How many of those the program must fail, for the suspect to be named.
const MIN_FAILED_WITNESSES: usize = 5;
/// The most further witnesses that are run to tell similar suspects apart.
const MAX_SEPARATING_WITNESSES: usize = 64;
/// The most pairs of cases that the survey takes from one aimed test. Some tests have hundreds of
/// hard cases, which take long both to run and to simulate.
const MAX_PAIRS_PER_TEST: usize = 6;
/// The number of random cases in the survey, and the range of their `size`.
const RANDOM_CASES: usize = 48;
const RANDOM_SIZES: RangeInclusive<usize> = 20..=60;
/// The search for a cause ends this long after `stress` has started.
const MAX_TOTAL_TIME: Duration = Duration::from_secs(26);
/// It gets at least this long, however late it begins.
const MIN_TIME: Duration = Duration::from_secs(4);

/// The result of the search for a cause. It displays as a line of the report.
pub(super) enum Diagnosis {
    /// The description of the one mistake that fits.
    Cause(String),
    NoneFits,
    SeveralFit,
    OutOfTime,
}

impl fmt::Display for Diagnosis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cause(cause) => write!(f, "likely cause: {cause}"),
            Self::NoneFits => f.write_str("no known mistake fits"),
            Self::SeveralFit => f.write_str("several known mistakes fit equally well"),
            Self::OutOfTime => f.write_str("no known mistake could be confirmed in time"),
        }
    }
}

/// When a search for a cause that begins now must end.
pub(super) fn deadline<P: Tests>(tester: &Tester<P>) -> Instant {
    (tester.started + MAX_TOTAL_TIME).max(Instant::now() + MIN_TIME)
}

/// Looks for the known mistake that explains `failure`.
pub(super) fn diagnose<P: Tests>(
    tester: &mut Tester<P>,
    failure: &Attempt<P::Case>,
) -> Result<Diagnosis, Failure> {
    let puzzle = tester.puzzle;
    let mut suspects = puzzle.mistakes();
    suspects.retain(|&mistake| explains(puzzle, mistake, failure));
    if suspects.is_empty() {
        return Ok(Diagnosis::NoneFits);
    }
    let mut inquiry = Inquiry {
        rng: tester.settings.seed.rng("diagnosis"),
        deadline: deadline(tester),
        tester,
        suspects,
        is_slow: false,
    };
    inquiry.survey()?;
    for suspect in inquiry.suspects.clone() {
        inquiry.run_witnesses(suspect)?;
    }
    inquiry.tell_suspects_apart()?;
    Ok(match inquiry.suspects[..] {
        _ if inquiry.is_out_of_time() => Diagnosis::OutOfTime,
        [] => Diagnosis::NoneFits,
        [mistake] => {
            let (_, cause) = name_and_cause(&mistake);
            Diagnosis::Cause(cause)
        }
        _ => Diagnosis::SeveralFit,
    })
}

/// Whether a program with this `mistake`, and no other, could have made this `attempt`.
fn explains<P: Tests>(puzzle: &P, mistake: P::Mistake, attempt: &Attempt<P::Case>) -> bool {
    let output = &attempt.run.output;
    // A mistake may make a program crash instead of printing a wrong answer. But if it printed the
    // mistake's whole output and crashed afterwards, the crash has another cause.
    let is_crash_unexplained =
        || attempt.has_crashed() && *output == puzzle.simulate(mistake, &attempt.test);
    puzzle.predicts(mistake, &attempt.test, output) && !is_crash_unexplained()
}

/// A diagnosis in progress.
struct Inquiry<'a, 'p, P: Tests> {
    tester: &'a mut Tester<'p, P>,
    rng: Rng,
    /// The mistakes that have predicted every run so far.
    suspects: Vec<P::Mistake>,
    deadline: Instant,
    /// Whether the program is too slow for the whole survey. It then gets only the easy cases.
    is_slow: bool,
}

impl<P: Tests> Inquiry<'_, '_, P> {
    /// Runs cases of every kind. This eliminates a suspect that explains only a part of the real bug,
    /// because such a bug fails other cases too.
    fn survey(&mut self) -> Result<(), Failure> {
        let puzzle = self.tester.puzzle;
        let now = Instant::now();
        let a_third_gone = now + self.deadline.saturating_duration_since(now) / 3;
        let mut cases = self.survey_cases()?.into_iter();
        while self.is_open() {
            // The witnesses need time too, so after a third of it only easy cases are run.
            self.is_slow |= Instant::now() > a_third_gone;
            let wanted = cases.by_ref().filter(|case| !self.is_slow || is_easy(puzzle, case));
            let test = wanted.take(self.tester.small_test_cases).collect_vec();
            if test.is_empty() {
                break;
            }
            self.run(&test, self.tester.probe_time())?;
        }
        Ok(())
    }

    /// The cases of the survey: edge cases, witnesses against each known mistake, and random cases.
    /// They are shuffled, so that a wrong suspect is soon eliminated.
    fn survey_cases(&mut self) -> Result<Vec<P::Case>, Failure> {
        let aimed = self.tester.aimed_tests()?;
        // Shuffle pairs of cases, because some witnesses are two cases that must stay together.
        let pairs = aimed.iter().flat_map(|test| test.chunks(2).take(MAX_PAIRS_PER_TEST));
        let mut groups = pairs.map(Vec::from).collect_vec();
        for _ in 0..RANDOM_CASES {
            let size = self.rng.within(RANDOM_SIZES);
            groups.push(Vec::from_iter(self.tester.puzzle.random_case(size, &mut self.rng)));
        }
        self.rng.shuffle(&mut groups);
        Ok(groups.concat())
    }

    /// Eliminates `suspect` unless the program fails enough new witnesses against it.
    fn run_witnesses(&mut self, suspect: P::Mistake) -> Result<(), Failure> {
        let mut failures = 0;
        for _ in 0..WITNESSES {
            if !self.is_open() || !self.suspects.contains(&suspect) {
                return Ok(());
            }
            failures += usize::from(self.run_witness(suspect)?);
        }
        if failures < MIN_FAILED_WITNESSES {
            self.suspects.retain(|&other| other != suspect);
        }
        Ok(())
    }

    /// Similar mistakes agree on most tests. While several are left, this runs more of their witnesses.
    fn tell_suspects_apart(&mut self) -> Result<(), Failure> {
        for turn in 0..MAX_SEPARATING_WITNESSES {
            if self.suspects.len() > 1 && self.is_open() {
                self.run_witness(self.suspects[turn % self.suspects.len()])?;
            }
        }
        Ok(())
    }

    /// Returns whether the program fails a new witness against `mistake`.
    fn run_witness(&mut self, mistake: P::Mistake) -> Result<bool, Failure> {
        let witness = witness(self.tester.puzzle, mistake, &mut self.rng)?;
        self.run_in_parts(&witness, self.tester.small_test_cases)
    }

    /// Runs `cases`, `count` at a time. Returns whether the program fails any.
    fn run_in_parts(&mut self, cases: &[P::Case], count: usize) -> Result<bool, Failure> {
        let mut has_failed = false;
        for part in cases.chunks(count) {
            has_failed |= self.is_open() && self.run(part, self.tester.time_limit())?;
        }
        Ok(has_failed)
    }

    /// Runs `test` for at most this `time`, and eliminates suspects by the result. Returns whether the
    /// program fails it.
    fn run(&mut self, test: &[P::Case], time: Duration) -> Result<bool, Failure> {
        let attempt = self.tester.attempt_within(test, time)?;
        // A timeout is no evidence, because it may only mean that the program is slow.
        if attempt.has_timed_out() {
            self.is_slow = true;
            return Ok(false);
        }
        // A crash can lose the answers to earlier cases, so each case is run alone.
        if !attempt.has_finished() && test.len() > 1 {
            return self.run_in_parts(test, 1);
        }
        let puzzle = self.tester.puzzle;
        self.suspects.retain(|&mistake| explains(puzzle, mistake, &attempt));
        Ok(attempt.has_failed())
    }

    /// Whether it is worth running more tests.
    fn is_open(&self) -> bool {
        !self.suspects.is_empty() && !self.is_out_of_time()
    }

    /// Whether the deadline has passed with suspects left. With none left, the result is certain.
    fn is_out_of_time(&self) -> bool {
        !self.suspects.is_empty() && Instant::now() > self.deadline
    }
}
