//! Finding the known mistake behind a failure, by elimination.
//!
//! The *suspects* are the known mistakes that predict what the program printed. The program then
//! runs on further tests, and a suspect is eliminated if it predicts the output wrongly even once.
//! The further tests are *witnesses*, which a program with a given mistake is known to fail, and a
//! *survey* of cases of every kind.
//!
//! A cause is named only if one suspect is left, and the program has failed most of the new
//! witnesses against that suspect. Otherwise the survey is the evidence for [clues](super::clues).

use std::time::{Duration, Instant};

use itertools::Itertools;

use super::clues::{Observation, clues};
use super::tester::{Attempt, Tester};
use crate::judge::generate::{aimed_tests, name_and_cause, witness};
use crate::judge::puzzle::same_lines;
use crate::judge::{Failure, Rng, Seed, Tests, note};

/// How many new witnesses are run against a suspect.
const WITNESSES: usize = 8;
/// How many of those the program must fail, for the suspect to be named.
const MIN_FAILED_WITNESSES: usize = 5;
/// The most further witnesses that are run to tell similar suspects apart.
const MAX_SEPARATING_WITNESSES: usize = 64;
/// The number of random cases in the survey.
const RANDOM_CASES: usize = 48;
/// Once no suspect is left, the survey only gathers clues, and stops at either of these limits.
const MAX_SURVEY_RUNS: usize = 100;
const MAX_SURVEY_FAILURES: usize = 40;
/// After this long, the user is told what the wait is for.
const NOTE_AFTER: Duration = Duration::from_secs(3);
/// After this long no more tests are run, and no cause is named.
const MAX_TIME: Duration = Duration::from_secs(30);

/// The `likely cause:` line for a `failure`, or else up to two `clue:` lines.
pub(super) fn diagnose<P: Tests>(
    tester: &mut Tester<P>,
    failure: &Attempt<P::Case>,
    rng: &mut Rng,
) -> Result<Vec<String>, Failure> {
    let (puzzle, started) = (tester.puzzle, Instant::now());
    let mut suspects = puzzle.mistakes();
    suspects.retain(|&mistake| puzzle.predicts(mistake, &failure.test, &failure.run.output));
    // A crash or a wrong format gets no clue about the rules, so only a suspect is worth more runs.
    let wants_clues = failure.has_wrong_moves();
    let mut inquiry =
        Inquiry { tester, rng, suspects: suspects.clone(), started, has_said_so: false };
    for &suspect in &suspects {
        inquiry.run_witnesses(suspect)?;
    }
    let survey = inquiry.survey(wants_clues)?;
    // Similar mistakes agree on most tests. While several are left, run more of their witnesses.
    for turn in 0..MAX_SEPARATING_WITNESSES {
        if inquiry.suspects.len() > 1 {
            inquiry.run_witness(inquiry.suspects[turn % inquiry.suspects.len()])?;
        }
    }
    if let [cause] = inquiry.suspects[..] {
        return Ok(vec![format!("likely cause: {}", name_and_cause(&cause).1)]);
    } else if !wants_clues {
        return Ok(Vec::new());
    }

    let mut found = Vec::new();
    for suspect in suspects {
        if inquiry.is_imitated(suspect, failure)? {
            found.push(format!(
                "a known mistake predicts this very output: {}",
                name_and_cause(&suspect).1
            ));
        }
    }
    // If two mistakes fit as well, the evidence is for neither.
    found.truncate(usize::from(found.len() == 1));
    found.extend(clues(inquiry.tester, failure, &survey)?);
    Ok(found.iter().take(2).map(|clue| format!("clue: {clue}")).collect())
}

/// A diagnosis in progress.
struct Inquiry<'a, 'p, P: Tests> {
    tester: &'a mut Tester<'p, P>,
    rng: &'a mut Rng,
    /// The mistakes that have predicted every run so far.
    suspects: Vec<P::Mistake>,
    started: Instant,
    /// Whether the user has been told that this takes a while.
    has_said_so: bool,
}

impl<P: Tests> Inquiry<'_, '_, P> {
    /// Eliminates `suspect` unless the program fails enough new witnesses against it. A timeout does
    /// not count, because it may only mean that the program is slow.
    fn run_witnesses(&mut self, suspect: P::Mistake) -> Result<(), Failure> {
        let mut failures = 0;
        for _ in 0..WITNESSES {
            if self.suspects.contains(&suspect) {
                let attempts = self.run_witness(suspect)?;
                failures +=
                    usize::from(attempts.iter().any(|it| it.has_failed() && !it.has_timed_out()));
            }
        }
        self.suspects.retain(|&other| other != suspect || failures >= MIN_FAILED_WITNESSES);
        Ok(())
    }

    /// Whether the program has this `mistake` beside another bug. Many bugs lose the same answers, so
    /// it must print the mistake's very moves, for the `failure` and for every new witness.
    fn is_imitated(
        &mut self,
        mistake: P::Mistake,
        failure: &Attempt<P::Case>,
    ) -> Result<bool, Failure> {
        let puzzle = self.tester.puzzle;
        let is_same =
            |it: &Attempt<P::Case>| same_lines(&it.run.output, &puzzle.simulate(mistake, &it.test));
        let has_moves =
            |it: &Attempt<P::Case>| it.has_wrong_moves() && !it.judgement.moves.is_empty();
        let (mut matches, mut with_moves) = (is_same(failure), 0);
        for _ in 0..WITNESSES {
            let attempts = if matches { self.run_witness(mistake)? } else { Vec::new() };
            matches = !attempts.is_empty() && attempts.iter().all(is_same);
            with_moves += usize::from(attempts.iter().any(has_moves));
        }
        Ok(matches && with_moves >= MIN_FAILED_WITNESSES)
    }

    fn run_witness(&mut self, mistake: P::Mistake) -> Result<Vec<Attempt<P::Case>>, Failure> {
        let witness = witness(self.tester.puzzle, mistake, self.rng)?;
        witness
            .chunks(self.tester.small_test_cases)
            .map(|test| self.run(test))
            .flatten_ok()
            .collect()
    }

    /// Runs cases of every kind, and records which of them pass. This also eliminates a suspect
    /// that explains only a part of the real bug, because such a bug fails other cases too.
    fn survey(&mut self, wants_clues: bool) -> Result<Vec<Observation<P::Case>>, Failure> {
        let is_needed = wants_clues || !self.suspects.is_empty();
        let cases = if is_needed { self.survey_cases()? } else { Vec::new() };
        let (mut rest, mut survey, mut runs, mut failures) = (&cases[..], Vec::new(), 0, 0);
        while !rest.is_empty()
            && (!self.suspects.is_empty()
                || wants_clues && runs < MAX_SURVEY_RUNS && failures < MAX_SURVEY_FAILURES)
        {
            let test = &rest[..rest.len().min(self.tester.small_test_cases)];
            let before = survey.len();
            for attempt in self.run(test)? {
                survey.extend(Observation::all_of(&attempt));
                failures += usize::from(attempt.has_failed());
            }
            // The checker stops at the first wrong answer, so run the cases after it again. That is
            // not needed while a suspect is left, because it has predicted their output too.
            let done = if self.suspects.is_empty() { survey.len() - before } else { test.len() };
            (rest, runs) = (&rest[done.max(1)..], runs + 1);
        }
        Ok(survey)
    }

    /// The edge cases, the witnesses against each known mistake, and random cases. They are
    /// shuffled, so that a survey that stops early has still seen all kinds.
    fn survey_cases(&mut self) -> Result<Vec<P::Case>, Failure> {
        let (puzzle, rng) = (self.tester.puzzle, &mut *self.rng);
        let aimed = aimed_tests(puzzle, Seed(rng.below(usize::MAX) as u64))?;
        // Shuffle pairs of cases, because some witnesses are two cases that must stay together.
        let mut groups =
            aimed.iter().flat_map(|(_, cases)| cases.chunks(2)).map(Vec::from).collect_vec();
        groups.extend(
            (0..RANDOM_CASES).map(|_| Vec::from_iter(puzzle.random_case(rng.within(20..=60), rng))),
        );
        rng.shuffle(&mut groups);
        Ok(groups.concat())
    }

    /// Runs `test`, and eliminates suspects by the result. A crash can lose the answers to earlier
    /// cases, so if the program does not finish, each case is run alone instead.
    fn run(&mut self, test: &[P::Case]) -> Result<Vec<Attempt<P::Case>>, Failure> {
        if self.started.elapsed() > MAX_TIME {
            self.suspects.clear();
            return Ok(Vec::new());
        } else if self.started.elapsed() > NOTE_AFTER
            && !std::mem::replace(&mut self.has_said_so, true)
        {
            note(format_args!(
                "looking for a cause or a clue, for up to {} s; there may be none",
                MAX_TIME.as_secs()
            ));
        }
        let (puzzle, attempt) = (self.tester.puzzle, self.tester.attempt(test)?);
        if !attempt.has_finished() && attempt.test.len() > 1 {
            return test.chunks(1).map(|alone| self.run(alone)).flatten_ok().collect();
        }
        self.suspects
            .retain(|&mistake| puzzle.predicts(mistake, &attempt.test, &attempt.run.output));
        Ok(vec![attempt])
    }
}
