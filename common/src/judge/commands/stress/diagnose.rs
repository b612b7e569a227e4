//! Finding the known mistake behind a failure, by elimination.
//!
//! The *suspects* are the known mistakes that predict what the program printed. The program then
//! runs on further tests, and a suspect is eliminated if it predicts the output wrongly even once.
//! The further tests are *witnesses*, which a program with a given mistake is known to fail, and a
//! *survey* of cases of every kind.
//!
//! A cause is named only if one suspect is left, and the program has failed most of the new
//! witnesses against that suspect. Otherwise the results of the further tests become the evidence
//! for clues.

use super::any_puzzle::CaseId;
use super::tester::{Attempt, Tester};
use crate::judge::Failure;
use crate::judge::commands::Rng;

/// How many new witnesses are run against a suspect.
pub(super) const WITNESSES: usize = 8;
/// How many of those the program must fail, for the suspect to be named as the cause.
const MIN_FAILED_WITNESSES: usize = 5;
/// The most further witnesses that are run to tell similar suspects apart.
const MAX_SEPARATING_WITNESSES: usize = 64;
/// `count_matches` gives up on a mistake after this many witnesses, if none of them has matched.
const MAX_FIRST_MISSES: usize = 3;
/// The number of random cases in the survey.
const RANDOM_CASES: usize = 48;
/// Once no suspect is left, the survey only gathers clues, and stops at either of these limits.
const MAX_SURVEY_RUNS: usize = 100;
const MAX_SURVEY_FAILURES: usize = 30;
/// A timeout takes long and tells little, so this many of them end the diagnosis.
const MAX_TIMEOUTS: usize = 6;

pub(super) enum Diagnosis {
    /// The index of the one known mistake that explains every run.
    Cause(usize),
    Unexplained(Evidence),
}

/// What further tests showed about a program.
#[derive(Default)]
pub(super) struct Evidence {
    /// Each mistake that predicts the first failure, and the number of its [`WITNESSES`] that the
    /// program failed in the predicted way. A program with two bugs can match most of them.
    pub(super) partial_matches: Vec<(usize, usize)>,
    /// The cases of the survey that the program passed.
    pub(super) passed: Vec<CaseId>,
    /// The cases that it failed, each with the moves that it printed.
    pub(super) failed: Vec<(CaseId, String)>,
}

pub(super) fn diagnose(
    tester: &mut Tester,
    failure: &Attempt,
    rng: &mut Rng,
) -> Result<Diagnosis, Failure> {
    let suspects = (0..tester.puzzle.mistake_count()).collect();
    let evidence = Evidence::default();
    let mut inquiry = Inquiry { tester, rng, suspects, evidence, runs: 0, timeouts: 0 };
    inquiry.eliminate_suspects(failure);
    let first_suspects = inquiry.suspects.clone();
    for &suspect in &first_suspects {
        inquiry.run_witnesses(suspect)?;
    }
    inquiry.survey()?;
    inquiry.separate_suspects()?;
    if let [cause] = inquiry.suspects[..] {
        return Ok(Diagnosis::Cause(cause));
    }
    // Count partial matches only if the program has printed some moves. A program that never finds
    // an answer would match every mistake that loses some answers.
    let has_moves = |&case: &CaseId| !inquiry.tester.puzzle.right_moves(case).is_empty();
    if !failure.judgement.moves.is_empty() || inquiry.evidence.passed.iter().any(has_moves) {
        for mistake in first_suspects {
            let matches = inquiry.count_matches(mistake)?;
            inquiry.evidence.partial_matches.push((mistake, matches));
        }
    }
    Ok(Diagnosis::Unexplained(inquiry.evidence))
}

/// A diagnosis in progress.
struct Inquiry<'a, 'p> {
    tester: &'a mut Tester<'p>,
    rng: &'a mut Rng,
    /// The mistakes that have predicted every run so far.
    suspects: Vec<usize>,
    evidence: Evidence,
    runs: usize,
    timeouts: usize,
}

impl Inquiry<'_, '_> {
    /// Eliminates `suspect` unless the program fails enough new witnesses against it.
    fn run_witnesses(&mut self, suspect: usize) -> Result<(), Failure> {
        let mut failures = 0;
        for _ in 0..WITNESSES {
            if !self.suspects.contains(&suspect) {
                return Ok(());
            }
            let attempts = self.run_witness(suspect)?;
            failures += usize::from(attempts.iter().any(is_telling_failure));
        }
        if failures < MIN_FAILED_WITNESSES {
            self.suspects.retain(|&other| other != suspect);
        }
        Ok(())
    }

    /// Similar mistakes agree on most tests. While several are left, runs more of their witnesses.
    fn separate_suspects(&mut self) -> Result<(), Failure> {
        for turn in 0..MAX_SEPARATING_WITNESSES {
            if self.suspects.len() <= 1 {
                break;
            }
            self.run_witness(self.suspects[turn % self.suspects.len()])?;
        }
        Ok(())
    }

    /// The number of new witnesses that the program fails just as `mistake` predicts.
    fn count_matches(&mut self, mistake: usize) -> Result<usize, Failure> {
        let mut matches = 0;
        for tried in 0..WITNESSES {
            if matches == 0 && tried == MAX_FIRST_MISSES {
                break;
            }
            let attempts = self.run_witness(mistake)?;
            let is_match = |attempt: &Attempt| {
                is_telling_failure(attempt)
                    && self.tester.puzzle.predicts(mistake, &attempt.test, &attempt.printed())
            };
            matches += usize::from(attempts.iter().any(is_match));
        }
        Ok(matches)
    }

    fn run_witness(&mut self, mistake: usize) -> Result<Vec<Attempt>, Failure> {
        let mut attempts = Vec::new();
        let witness = self.tester.puzzle.witness(mistake, self.rng)?;
        for test in witness.chunks(self.tester.small_test_cases) {
            attempts.extend(self.run(test)?);
        }
        Ok(attempts)
    }

    /// Runs cases of every kind, and records which of them pass. This also eliminates a suspect
    /// that explains only a part of the real bug, because such a bug also fails cases that test
    /// other rules.
    fn survey(&mut self) -> Result<(), Failure> {
        let cases = self.survey_cases()?;
        let (mut rest, run_limit) = (&cases[..], self.runs + MAX_SURVEY_RUNS);
        while !rest.is_empty() {
            let has_enough =
                self.runs >= run_limit || self.evidence.failed.len() >= MAX_SURVEY_FAILURES;
            if has_enough && self.suspects.is_empty() {
                break;
            }
            let test = &rest[..rest.len().min(self.tester.small_test_cases)];
            let mut done = test.len();
            for attempt in self.run(test)? {
                let judged = self.record(&attempt);
                // The checker stops at the first wrong answer, so run the cases after it again.
                // That is not needed while a suspect is left, because the suspect has predicted the
                // output for those cases too.
                if attempt.test.len() == test.len() && self.suspects.is_empty() {
                    done = judged;
                }
            }
            rest = &rest[done..];
        }
        Ok(())
    }

    /// The edge cases, the witnesses against each known mistake, and random cases. They are
    /// shuffled, so that a survey that stops early has still seen all kinds.
    fn survey_cases(&mut self) -> Result<Vec<CaseId>, Failure> {
        let puzzle = &mut *self.tester.puzzle;
        let mut groups = Vec::new();
        for (_, cases) in puzzle.aimed(self.rng)? {
            // Shuffle pairs of cases, because some witnesses are two cases that must stay together.
            groups.extend(cases.chunks(2).map(<[CaseId]>::to_vec));
        }
        for _ in 0..RANDOM_CASES {
            groups.push(vec![puzzle.probe(self.rng.within(20..=60), self.rng)?]);
        }
        self.rng.shuffle(&mut groups);
        Ok(groups.concat())
    }

    /// Adds the cases of `attempt` to the evidence, up to the first that fails. Returns how many.
    fn record(&mut self, attempt: &Attempt) -> usize {
        if !attempt.has_failed() {
            self.evidence.passed.extend(&attempt.test);
            return attempt.test.len();
        }
        let judged = attempt.judgement.case;
        self.evidence.passed.extend(&attempt.test[..judged - 1]);
        self.evidence.failed.push((attempt.faulty_case(), attempt.all_moves()));
        judged
    }

    /// Runs `test`, and eliminates suspects by the result. A crash can lose the answers to earlier
    /// cases, so if the program does not finish, each case is run alone instead.
    fn run(&mut self, test: &[CaseId]) -> Result<Vec<Attempt>, Failure> {
        if self.timeouts >= MAX_TIMEOUTS {
            self.suspects.clear();
            return Ok(Vec::new());
        }
        let attempt = self.tester.attempt(test)?;
        self.runs += 1;
        self.timeouts += usize::from(attempt.has_timed_out());
        if attempt.has_finished() || attempt.test.len() == 1 {
            self.eliminate_suspects(&attempt);
            return Ok(vec![attempt]);
        }
        let mut attempts = Vec::new();
        for &case in test {
            attempts.extend(self.run(&[case])?);
        }
        Ok(attempts)
    }

    /// Keeps only the suspects that predict the output of this `attempt`.
    fn eliminate_suspects(&mut self, attempt: &Attempt) {
        let (puzzle, printed) = (&*self.tester.puzzle, attempt.printed());
        self.suspects.retain(|&mistake| puzzle.predicts(mistake, &attempt.test, &printed));
    }
}

/// Whether the program failed other than by a timeout, which may only mean that it is slow.
fn is_telling_failure(attempt: &Attempt) -> bool {
    attempt.has_failed() && !attempt.has_timed_out()
}
