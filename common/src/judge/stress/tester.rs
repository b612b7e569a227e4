//! Running the program on one test, and judging the run as the puzzle's judge would.

use std::time::Duration;

use super::process::{Usage, slowdown};
use super::program::{Bounds, Ending, Run};
use crate::judge::puzzle::write_test;
use crate::judge::text::counted;
use crate::judge::verdict::{Judgement, Verdict, judge_test};
use crate::judge::{Effort, Failure, JudgeLimits, Rejection, Tests, note, warn};
use crate::search::Outcome;

/// The most cases in a small test. Several cases catch state that is left over between them.
const MAX_SMALL_TEST_CASES: usize = 24;
/// Far more than the right output of any generated test.
const MAX_OUTPUT_BYTES: u64 = 4 << 20;
/// A run that times out gets a second try if it had the CPU for less than this share of the time.
const FAIR_CPU_SHARE: f64 = 0.9;
/// On a busy machine, the second try gets at most this many times the time limit.
const MAX_TIME_FACTOR: f64 = 10.0;

/// Runs the program once, on this input.
pub(super) type RunProgram<'a> = &'a mut dyn FnMut(&str, Bounds) -> Result<Run, Failure>;

pub(super) struct Tester<'a, P> {
    pub(super) puzzle: &'a P,
    run_program: RunProgram<'a>,
    limits: JudgeLimits,
    /// The value of `--memory-limit`. The judge's own limit gives only a warning.
    memory_limit_mib: Option<u32>,
    pub(super) output_bytes: u64,
    /// The most cases that the program may get in one run.
    pub(super) max_cases: usize,
    /// The most cases in a generated test that is not heavy.
    pub(super) small_test_cases: usize,
    /// The greatest usage of any run that passed.
    peak: Option<Usage>,
}

/// One test, what the program did with it, and what the checker says of the output.
pub(super) struct Attempt<Case> {
    pub(super) test: Vec<Case>,
    pub(super) run: Run,
    pub(super) judgement: Judgement,
}

impl<Case> Attempt<Case> {
    pub(super) fn has_finished(&self) -> bool {
        self.run.ending == Ending::Finished
    }

    pub(super) fn has_timed_out(&self) -> bool {
        matches!(self.run.ending, Ending::TimedOut(_))
    }

    pub(super) fn has_right_output(&self) -> bool {
        matches!(self.judgement.verdict, Verdict::Accepted(_))
    }

    pub(super) fn has_failed(&self) -> bool {
        !self.has_finished() || !self.has_right_output()
    }

    /// Whether it ended normally and kept to the format, so that only its moves are wrong.
    pub(super) fn has_wrong_moves(&self) -> bool {
        self.has_finished()
            && matches!(self.judgement.verdict, Verdict::Rejected(Rejection::Answer(_)))
    }

    /// The verdict, abbreviated as judges do.
    pub(super) fn verdict(&self) -> &'static str {
        match self.run.ending {
            Ending::Finished if self.has_right_output() => "AC",
            Ending::Finished | Ending::EndlessOutput => "WA",
            Ending::TimedOut(_) => "TLE",
            Ending::TooMuchMemory(_) => "MLE",
            Ending::Crashed(_) => "RE",
        }
    }

    /// The first case whose answer is wrong or missing, or else the last case.
    pub(super) fn faulty_case(&self) -> &Case {
        &self.test[self.judgement.case - 1]
    }
}

impl<'a, P: Tests> Tester<'a, P> {
    pub(super) fn new(
        puzzle: &'a P,
        run_program: RunProgram<'a>,
        limits: JudgeLimits,
        memory_limit_mib: Option<u32>,
        max_cases: usize,
    ) -> Self {
        let (max_cases, output_bytes) =
            (max_cases.min(puzzle.judge_facts().max_cases), MAX_OUTPUT_BYTES);
        let small_test_cases = max_cases.min(MAX_SMALL_TEST_CASES);
        Self {
            puzzle,
            run_program,
            limits,
            memory_limit_mib,
            output_bytes,
            max_cases,
            small_test_cases,
            peak: None,
        }
    }

    /// Runs `test`. If the judge's limits are for each case, the result may be that of one case.
    pub(super) fn attempt(&mut self, test: &[P::Case]) -> Result<Attempt<P::Case>, Failure> {
        let attempt = match self.limits.are_for_each_case && test.len() > 1 {
            true => self.attempt_by_case(test)?,
            false => self.attempt_whole(test)?,
        };
        if !attempt.has_failed() {
            self.peak = Usage::peak(self.peak, attempt.run.usage);
        }
        Ok(attempt)
    }

    fn attempt_whole(&mut self, test: &[P::Case]) -> Result<Attempt<P::Case>, Failure> {
        let mut run = self.run(&write_test(self.puzzle, test), self.limits.time)?;
        if let Some(limit) = self.memory_limit_mib.filter(|&mib| exceeds(&run, Some(mib))) {
            run.ending = Ending::TooMuchMemory(limit);
        }
        self.judge(test, run)
    }

    /// If the whole test keeps to the limits, so does each case. Otherwise each is run alone.
    fn attempt_by_case(&mut self, test: &[P::Case]) -> Result<Attempt<P::Case>, Failure> {
        let (input, time) = (write_test(self.puzzle, test), self.limits.time);
        let mut whole =
            (self.run_program)(&input, Bounds { time, output_bytes: self.output_bytes })?;
        let has_timed_out = whole.ending == Ending::TimedOut(time);
        if !has_timed_out && !exceeds(&whole, self.memory_limit_mib.or(self.limits.memory_mib)) {
            return self.judge(test, whole);
        }
        // Running each case alone is slow, so put at most two cases in later tests.
        self.small_test_cases = self.small_test_cases.min(2);
        let mut usage = None;
        for case in test.chunks(1) {
            let alone = self.attempt_whole(case)?;
            if alone.has_failed() {
                return Ok(alone);
            }
            usage = Usage::peak(usage, alone.run.usage);
        }
        if has_timed_out {
            whole = self.run(&input, time.saturating_mul(test.len() as u32))?;
        }
        self.judge(test, Run { usage, ..whole })
    }

    /// Runs the program on any `input`. See [`run_fairly`].
    pub(super) fn run(&mut self, input: &str, time: Duration) -> Result<Run, Failure> {
        run_fairly(self.run_program, input, Bounds { time, output_bytes: self.output_bytes })
    }

    pub(super) fn time_limit(&self) -> Duration {
        self.limits.time
    }

    fn judge(&self, test: &[P::Case], run: Run) -> Result<Attempt<P::Case>, Failure> {
        match judge_test(self.puzzle, test, &run.output) {
            Judgement { verdict: Verdict::Fail(why), .. } => Err(Failure::Unknown(why)),
            judgement => Ok(Attempt { test: test.to_vec(), run, judgement }),
        }
    }

    /// The letters of a right answer. There are none if the case has no answer.
    pub(super) fn right_moves(&self, case: &P::Case) -> String {
        match Effort::default().search(None, |budget| self.puzzle.solve(case, budget)) {
            Outcome::Solved(answer) => answer.to_string(),
            _ => String::new(),
        }
    }

    /// Says that this many `tests` passed and what they used. Warns if the judge allows less memory.
    pub(super) fn report_success(&self, tests: u64) {
        note(format_args!("ok: no failure in {}", counted(tests, "test")));
        let Some(peak) = self.peak else { return };
        let (time, memory) = (peak.time_text(), peak.memory_text());
        note(format_args!("slowest test: {time} of CPU time; peak memory: {memory}"));
        if let Some(limit) = self.limits.memory_mib.filter(|&mib| peak.exceeds(Some(mib))) {
            warn(format_args!(
                "the program used {memory} of memory, and the judge allows {limit} MB; \
                 `--memory-limit {limit}` makes that a failure"
            ));
        }
    }
}

fn exceeds(run: &Run, memory_mib: Option<u32>) -> bool {
    run.usage.is_some_and(|usage| usage.exceeds(memory_mib))
}

/// Runs the program, and runs it again if it times out with little CPU time: it may only have
/// waited for a busy machine. The busier the machine is, the more time the second try gets. That
/// try counts only if it ends, with its CPU time within the limit.
fn run_fairly(run_program: RunProgram, input: &str, bounds: Bounds) -> Result<Run, Failure> {
    let first = run_program(input, bounds)?;
    let share = |run: &Run| run.usage.unwrap_or_default().cpu_time.div_duration_f64(bounds.time);
    if first.ending != Ending::TimedOut(bounds.time) || share(&first) >= FAIR_CPU_SHARE {
        return Ok(first);
    }
    // The load varies, so allow for twice the delay that is measured now.
    let time = bounds.time.mul_f64((2.0 * slowdown() - 1.0).min(MAX_TIME_FACTOR));
    let second = run_program(input, Bounds { time, ..bounds })?;
    Ok(if second.ending == Ending::TimedOut(time) || share(&second) > 1.0 { first } else { second })
}
