//! An output, judged case by case.

use std::{fmt, mem};

use super::text::counted;
use super::{Effort, Failure, Puzzle, Rejection, Replay, Reply, Status};
use crate::input::{InputError, Scanner};
use crate::search::Outcome;

/// The judgement on an output, in testlib's terms.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    /// Every case is right. Holds the number of cases.
    Accepted(usize),
    /// A case is wrong. Holds the first fault.
    Rejected(Rejection),
    /// No judgement was possible.
    Fail(String),
}

impl Verdict {
    /// What the message says after the name of the verdict.
    pub(super) fn reason(&self) -> String {
        match self {
            Self::Accepted(cases) => counted(*cases as u64, "case"),
            Self::Rejected(Rejection::Answer(why) | Rejection::Format(why)) | Self::Fail(why) => {
                why.clone()
            }
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = match self {
            Self::Accepted(_) => "ok",
            Self::Rejected(Rejection::Answer(_)) => "wrong answer",
            Self::Rejected(Rejection::Format(_)) => "wrong output format",
            Self::Fail(_) => "FAIL",
        };
        write!(f, "{name} {}", self.reason())
    }
}

/// A verdict, and where in the output it was reached.
pub(super) struct Judgement {
    pub(super) verdict: Verdict,
    /// The number of the case that was rejected, or else of the last.
    pub(super) case: usize,
    /// The moves that were printed for that case.
    pub(super) moves: String,
}

/// Judges a contestant's `output` for the test's `cases`, by solving each with this `effort`. The
/// jury's `answer`, unless it is empty, is judged as well, and never trusted.
pub(super) fn judge<P: Replay>(
    puzzle: &P,
    effort: &Effort,
    cases: &mut dyn Iterator<Item = Result<P::Case, InputError>>,
    output: Scanner,
    answer: Option<Scanner>,
) -> Judgement {
    let mut output = JudgedOutput::new(output, P::LETTERS);
    let mut answer = answer.map(|answer| JudgedOutput::new(answer, P::LETTERS));
    // Drop the jury's answer if it is empty, and not just unreadable.
    answer.take_if(|answer| answer.reply.is_at_end() && answer.reply.finish().is_ok());
    let mut count = 0;
    for case in cases {
        count += 1;
        let case = match case {
            Ok(case) => case,
            Err(error) if error.limit().is_some() => return unverified(count, &error.message()),
            Err(error) => return failed(format!("bad input: {error:#}")),
        };
        // After a rejection the input is still read, because a broken test must be reported as
        // such, and not as a wrong answer.
        if output.rejection.is_some() && answer.is_none() {
            // This checks nothing. It only records that another case follows the rejected one.
            output.judge(count, &|_| Ok(()));
            continue;
        }
        let outcome = effort.search(Some(count), |budget| puzzle.solve(&case, budget));
        let right = match &outcome {
            Outcome::Solved(answer) => Ok(answer),
            Outcome::Impossible(proof) => Err(proof),
            Outcome::Stopped(stop) => return unverified(count, stop),
        };
        for judged in [Some(&mut output), answer.as_mut()].into_iter().flatten() {
            judged.judge(count, &|reply| puzzle.check(count, &case, right, reply));
        }
    }
    output.conclude(count, answer)
}

/// Judges the `output` of a program that was given `test`.
pub(super) fn judge_test<P: Replay>(puzzle: &P, test: &[P::Case], output: &str) -> Judgement {
    let cases = &mut test.iter().cloned().map(Ok);
    judge(puzzle, &Effort::default(), cases, Scanner::new(output.as_bytes()), None)
}

/// The right output for a whole test.
pub(super) fn right_output<P: Puzzle>(puzzle: &P, test: &[P::Case]) -> Result<String, Failure> {
    let effort = Effort::default();
    let mut text = Vec::new();
    for (number, case) in (1..).zip(test) {
        match effort.search(None, |budget| puzzle.solve(case, budget)) {
            Outcome::Solved(answer) => puzzle.write_answer(number, Ok(&answer), &mut text)?,
            Outcome::Impossible(_) => {
                puzzle.write_answer(number, Err(Status::Impossible), &mut text)?;
            }
            Outcome::Stopped(stop) => return Err(Failure::Unknown(stop.to_string())),
        }
    }
    Ok(String::from_utf8_lossy(&text).into())
}

fn unverified(number: usize, why: &dyn fmt::Display) -> Judgement {
    failed(format!("cannot verify case {number}: {why}"))
}

fn failed(why: String) -> Judgement {
    Judgement { verdict: Verdict::Fail(why), case: 0, moves: String::new() }
}

/// An output that is being judged, and its first fault. After the output ends, every further answer
/// counts as empty, because judges and editors remove blank lines at the end of a file.
struct JudgedOutput<'a> {
    reply: Reply<'a>,
    rejection: Option<Rejection>,
    /// The last case that was judged.
    case: usize,
    /// Whether the output had ended before that case.
    ran_out: bool,
}

impl<'a> JudgedOutput<'a> {
    fn new(scanner: Scanner<'a>, letters: &'static str) -> Self {
        Self { reply: Reply::new(scanner, letters), rejection: None, case: 0, ran_out: false }
    }

    /// Judges the answer to case `number` with `check`, unless an earlier one was rejected.
    fn judge(&mut self, number: usize, check: &dyn Fn(&mut Reply) -> Result<(), Rejection>) {
        let cut_short =
            |case| Rejection::Format(format!("case {case}: the output ends before its answer"));
        if self.rejection.is_some() {
            // The output ended at the rejected case, and now another case follows. So the output
            // was cut short, and did not give an empty answer on purpose.
            if mem::take(&mut self.ran_out) {
                self.rejection = Some(cut_short(self.case));
            }
            return;
        }
        // An earlier answer took the last line, which had no line ending, so none is left for this.
        let was_past_last_line = self.reply.is_past_last_line;
        self.case = number;
        self.ran_out = self.reply.is_at_end();
        self.reply.moves.clear();
        let aside = if self.ran_out { " (the output ends before this case)" } else { "" };
        self.rejection = check(&mut self.reply).err().map(|rejection| match rejection {
            _ if was_past_last_line => cut_short(number),
            Rejection::Answer(why) => Rejection::Answer(format!("case {number}: {why}{aside}")),
            Rejection::Format(why) => Rejection::Format(format!("case {number}: {why}")),
        });
    }

    /// The judgement, after all of the test's `cases`. `answer` is the jury's, if there is one.
    fn conclude(mut self, cases: usize, mut answer: Option<JudgedOutput>) -> Judgement {
        let first_fault = |judged: &mut JudgedOutput| {
            judged.rejection.take().or_else(|| judged.reply.finish().err())
        };
        let verdict = match answer.as_mut().and_then(first_fault) {
            _ if cases == 0 => Verdict::Fail("bad input: it holds no case".into()),
            Some(Rejection::Answer(why) | Rejection::Format(why)) => {
                Verdict::Fail(format!("the jury's answer is wrong: {why}"))
            }
            None => first_fault(&mut self).map_or(Verdict::Accepted(cases), Verdict::Rejected),
        };
        Judgement { verdict, case: self.case, moves: self.reply.moves }
    }
}
