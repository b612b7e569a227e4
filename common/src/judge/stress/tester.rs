//! Running the program on one test, and judging the run as the puzzle's judge would.

use std::time::{Duration, Instant};

use super::attempt::Attempt;
use super::process::Usage;
use super::program::{Bounds, Ending, Run};
use super::quote::say;
use super::timing::{RunProgram, run_fairly};
use crate::judge::generate::aimed_tests;
use crate::judge::puzzle::write_test;
use crate::judge::text::counted;
use crate::judge::verdict::{Judgement, Verdict, judge_test, right_output};
use crate::judge::{Effort, Failure, JudgeLimits, Seed, Tests, note, warn};
use crate::search::Outcome;

/// The most cases in a small test. Several cases catch state that is left over between them.
const MAX_SMALL_TEST_CASES: usize = 24;
/// Far more than the right output of any small test.
const MAX_OUTPUT_BYTES: u64 = 4 << 20;
/// A [probe](Tester::probe) may take this many times as long as the slowest test so far.
const PROBE_TIME_FACTOR: u32 = 10;
const MIN_PROBE_TIME: Duration = Duration::from_millis(300);

/// What the user has asked for.
pub(super) struct Settings {
    pub(super) seed: Seed,
    /// The judge's limits, with the time of `--timeout`.
    pub(super) limits: JudgeLimits,
    /// The value of `--memory-limit`. The judge's own limit gives only a warning.
    pub(super) memory_limit_mib: Option<u32>,
    /// The most cases that the program may get in one run.
    pub(super) max_cases: usize,
    /// The advice for a program that takes too much memory, if there is any.
    pub(super) advice_on_memory: Option<String>,
}

pub(super) struct Tester<'a, P: Tests> {
    pub(super) puzzle: &'a P,
    pub(super) settings: Settings,
    pub(super) started: Instant,
    /// The most cases in a generated test that is not heavy.
    pub(super) small_test_cases: usize,
    run_program: RunProgram<'a>,
    output_bytes: u64,
    /// The greatest usage of any test that passed.
    peak: Option<Usage>,
    /// The longest time, by the clock, of any test that the program finished.
    slowest: Option<Duration>,
    /// The result of [`Self::aimed_tests`], which takes a while.
    aimed: Option<Vec<Vec<P::Case>>>,
}

impl<'a, P: Tests> Tester<'a, P> {
    pub(super) fn new(puzzle: &'a P, run_program: RunProgram<'a>, settings: Settings) -> Self {
        Self {
            puzzle,
            started: Instant::now(),
            small_test_cases: settings.max_cases.min(MAX_SMALL_TEST_CASES),
            settings,
            run_program,
            output_bytes: MAX_OUTPUT_BYTES,
            peak: None,
            slowest: None,
            aimed: None,
        }
    }

    /// Runs and judges `test` under the judge's limits, and records its time and memory. If the limits
    /// are for each case and one case fails alone, the result is the attempt on that case.
    pub(super) fn attempt(&mut self, test: &[P::Case]) -> Result<Attempt<P::Case>, Failure> {
        let started = Instant::now();
        let attempt = if self.settings.limits.are_for_each_case && test.len() > 1 {
            self.attempt_by_case(test)?
        } else {
            self.attempt_within(test, self.time_limit())?
        };
        if !attempt.has_timed_out() {
            self.slowest = self.slowest.max(Some(started.elapsed()));
        }
        if !attempt.has_failed() {
            self.peak = Usage::peak(self.peak, attempt.run.usage);
        }
        Ok(attempt)
    }

    /// Runs `test` within the [`Self::probe_time`].
    pub(super) fn probe(&mut self, test: &[P::Case]) -> Result<Attempt<P::Case>, Failure> {
        // The probe time comes from the slowest test, so until there is one, use the full limit.
        if self.slowest.is_none() {
            return self.attempt(test);
        }
        self.attempt_within(test, self.probe_time())
    }

    /// A time limit that is ample for this program, but may be much shorter than the judge's. So a
    /// program that hangs costs little, and a timeout proves nothing.
    pub(super) fn probe_time(&self) -> Duration {
        let Some(slowest) = self.slowest else { return self.time_limit() };
        let ample = MIN_PROBE_TIME.max(slowest * PROBE_TIME_FACTOR);
        ample.min(self.time_limit())
    }

    /// Runs the whole of `test`, for at most this `time`.
    pub(super) fn attempt_within(
        &mut self,
        test: &[P::Case],
        time: Duration,
    ) -> Result<Attempt<P::Case>, Failure> {
        let mut run = self.run(&write_test(self.puzzle, test), time)?;
        if let Some(limit) = self.settings.memory_limit_mib
            && exceeds(&run, Some(limit))
        {
            run.ending = Ending::TooMuchMemory(limit);
        }
        self.judge(test, run)
    }

    /// Runs `test` for a judge whose limits are for each case. If the whole test keeps to the
    /// limits, so does each case. Otherwise each is run alone.
    fn attempt_by_case(&mut self, test: &[P::Case]) -> Result<Attempt<P::Case>, Failure> {
        let input = write_test(self.puzzle, test);
        let time = self.time_limit();
        let memory_mib = self.settings.memory_limit_mib.or(self.settings.limits.memory_mib);
        let bounds = Bounds { time, output_bytes: self.output_bytes };
        let mut whole = (self.run_program)(&input, bounds)?;
        let has_timed_out = whole.ending == Ending::TimedOut(time);
        if !has_timed_out && !exceeds(&whole, memory_mib) {
            return self.judge(test, whole);
        }
        // Running each case alone is slow, so put at most two cases in later tests.
        self.small_test_cases = self.small_test_cases.min(2);
        let mut usage = None;
        for case in test.chunks(1) {
            let alone = self.attempt_within(case, time)?;
            if alone.has_failed() {
                return Ok(alone);
            }
            usage = Usage::peak(usage, alone.run.usage);
        }
        // Each case passes alone. The whole test must be right too, in the time of them all.
        if has_timed_out {
            whole = self.run(&input, time.saturating_mul(test.len() as u32))?;
        }
        // The limits are for each case, so report the greatest usage of a case alone.
        self.judge(test, Run { usage, ..whole })
    }

    /// Runs the program on any `input`.
    pub(super) fn run(&mut self, input: &str, time: Duration) -> Result<Run, Failure> {
        run_fairly(self.run_program, input, Bounds { time, output_bytes: self.output_bytes })
    }

    /// Judges the output of a `run` on `test`. It is an error if the checker cannot give a verdict.
    fn judge(&self, test: &[P::Case], run: Run) -> Result<Attempt<P::Case>, Failure> {
        match judge_test(self.puzzle, test, &run.output) {
            Judgement { verdict: Verdict::Fail(why), .. } => Err(Failure::Unknown(why)),
            judgement => Ok(Attempt { test: test.to_vec(), run, judgement }),
        }
    }

    pub(super) fn time_limit(&self) -> Duration {
        self.settings.limits.time
    }

    /// Makes sure that a right output for this large `test` is not called endless.
    pub(super) fn allow_output_for(&mut self, test: &[P::Case]) -> Result<(), Failure> {
        let right_bytes = right_output(self.puzzle, test)?.len() as u64;
        // Leave plenty of room, since another right output may have more white space.
        self.output_bytes = self.output_bytes.max(4 * right_bytes);
        Ok(())
    }

    /// The edge cases, and a test against each known mistake.
    pub(super) fn aimed_tests(&mut self) -> Result<Vec<Vec<P::Case>>, Failure> {
        if self.aimed.is_none() {
            let named = aimed_tests(self.puzzle, self.settings.seed)?;
            self.aimed = Some(named.into_iter().map(|(_, cases)| cases).collect());
        }
        Ok(self.aimed.clone().unwrap_or_default())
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
        let time = peak.time_text();
        let memory = peak.memory_text();
        note(format_args!("slowest test: {time} of CPU time; peak memory: {memory}"));
        if let Some(limit) = self.settings.limits.memory_mib
            && peak.exceeds(Some(limit))
        {
            warn(format_args!(
                "the program used {memory} of memory, and the judge allows {limit} MB; \
                 `--memory-limit {limit}` makes that a failure"
            ));
            if let Some(advice) = &self.settings.advice_on_memory {
                say(format_args!("hint: {advice}"));
            }
        }
    }
}

/// Whether `run` was measured, and took more memory than the limit, if there is one.
fn exceeds(run: &Run, memory_mib: Option<u32>) -> bool {
    run.usage.is_some_and(|usage| usage.exceeds(memory_mib))
}
