//! Running the program on one test, and judging the run.

use std::time::Duration;

use super::any_puzzle::{AnyPuzzle, CaseId};
use super::launcher::{Usage, slowdown};
use super::program::{Ending, Program, Run};
use crate::judge::Failure;
use crate::judge::commands::Verdict;
use crate::judge::commands::check::Judgement;
use crate::judge::terminal::{note, report_warning};

/// The most cases in a small test. Several cases catch state that is left over between them.
const MAX_SMALL_TEST_CASES: usize = 24;
/// A run that times out gets a second try if it had the CPU for less than this share of the time.
const FAIR_CPU_SHARE: f64 = 0.9;
/// On a busy machine, the second try gets at most this many times the time limit.
const MAX_TIME_FACTOR: f64 = 10.0;

pub(super) struct Tester<'a> {
    pub(super) puzzle: &'a mut dyn AnyPuzzle,
    pub(super) program: Program,
    timeout: Duration,
    memory_limit_mib: Option<u32>,
    /// The most cases that the program may get in one run.
    pub(super) max_cases: usize,
    /// The most cases in a generated test that is not heavy.
    pub(super) small_test_cases: usize,
}

/// One test, what the program did with it, and what the checker says of the output.
pub(super) struct Attempt {
    pub(super) test: Vec<CaseId>,
    pub(super) run: Run,
    pub(super) judgement: Judgement,
}

impl Attempt {
    pub(super) fn has_finished(&self) -> bool {
        matches!(self.run.ending, Ending::Finished)
    }

    pub(super) fn has_timed_out(&self) -> bool {
        matches!(self.run.ending, Ending::TimedOut(_) | Ending::TooMuchCpuTime(..))
    }

    pub(super) fn has_failed(&self) -> bool {
        !self.has_finished() || !matches!(self.judgement.verdict, Verdict::Accepted(_))
    }

    /// The verdict, abbreviated as judges do.
    pub(super) fn verdict(&self) -> &'static str {
        match self.run.ending {
            Ending::Finished if !self.has_failed() => "AC",
            Ending::Finished | Ending::TooMuchOutput(_) => "WA",
            Ending::TimedOut(_) | Ending::TooMuchCpuTime(..) => "TLE",
            Ending::TooMuchMemory(..) => "MLE",
            Ending::Crashed(_) => "RE",
        }
    }

    /// The first case whose answer is wrong or missing, or else the last case.
    pub(super) fn faulty_case(&self) -> CaseId {
        self.test[self.judgement.case - 1]
    }

    pub(super) fn printed(&self) -> String {
        String::from_utf8_lossy(&self.run.output).into()
    }

    /// All the moves that the program printed for the faulty case. The checker may have stopped at
    /// an illegal move, so the rest is taken from that case's line.
    pub(super) fn all_moves(&self) -> String {
        let (checked, printed) = (&self.judgement.moves, self.printed());
        let line = printed.lines().nth(self.judgement.case - 1).unwrap_or_default();
        match line.split_whitespace().last() {
            Some(word) if !checked.is_empty() && word.starts_with(checked) => word.into(),
            _ => checked.clone(),
        }
    }
}

impl<'a> Tester<'a> {
    pub(super) fn new(
        puzzle: &'a mut dyn AnyPuzzle,
        program: Program,
        timeout: Duration,
        memory_limit_mib: Option<u32>,
        max_cases: usize,
    ) -> Self {
        let small_test_cases = max_cases.min(MAX_SMALL_TEST_CASES);
        Self { puzzle, program, timeout, memory_limit_mib, max_cases, small_test_cases }
    }

    /// Runs `test`. If the judge times each case, the result may be that of one case, run alone.
    pub(super) fn attempt(&mut self, test: &[CaseId]) -> Result<Attempt, Failure> {
        if !self.puzzle.limits().is_timed_by_case || test.len() == 1 {
            return self.run_with_second_try(test, self.timeout);
        }
        let whole = self.run_once(test, self.timeout)?;
        if !whole.has_timed_out() {
            return Ok(whole);
        }
        // To time each case, run each alone. That is slow, so put at most two cases in later tests.
        self.small_test_cases = self.small_test_cases.min(2);
        for &case in test {
            let alone = self.run_with_second_try(&[case], self.timeout)?;
            if alone.has_failed() {
                return Ok(alone);
            }
        }
        self.run_with_second_try(test, self.timeout.saturating_mul(test.len() as u32))
    }

    /// Runs `test`, and runs it again if it times out with little CPU time: the program may only
    /// have waited for a busy machine. The busier the machine is, the more time the second try
    /// gets. If that try finishes, its CPU time is compared with `limit`.
    fn run_with_second_try(
        &mut self,
        test: &[CaseId],
        limit: Duration,
    ) -> Result<Attempt, Failure> {
        let first = self.run_once(test, limit)?;
        let had_fair_share =
            |usage: Usage| usage.cpu_time.div_duration_f64(limit) >= FAIR_CPU_SHARE;
        if !first.has_timed_out() || first.run.usage.is_some_and(had_fair_share) {
            return Ok(first);
        }
        // The load varies, so allow for twice the delay that is measured now.
        let factor = (1.0 + 2.0 * (slowdown() - 1.0)).min(MAX_TIME_FACTOR);
        let mut second = self.run_once(test, limit.mul_f64(factor))?;
        match (&second.run.ending, second.run.usage) {
            (Ending::Finished, Some(usage)) if usage.cpu_time > limit => {
                second.run.ending = Ending::TooMuchCpuTime(usage, limit);
            }
            (Ending::TimedOut(_), _) => second.run.ending = Ending::TimedOut(limit),
            _ => {}
        }
        Ok(second)
    }

    fn run_once(&mut self, test: &[CaseId], timeout: Duration) -> Result<Attempt, Failure> {
        let input = self.puzzle.write_test(test);
        let mut run = self.program.run(&input, timeout)?;
        if let (Some(usage), Some(limit)) = (run.usage, self.memory_limit_mib)
            && usage.exceeds(limit)
        {
            run.ending = Ending::TooMuchMemory(usage, limit);
        }
        match self.puzzle.examine(&input, &run.output) {
            Judgement { verdict: Verdict::Fail(why), .. } => Err(Failure::Unknown(why)),
            judgement => Ok(Attempt { test: test.to_vec(), run, judgement }),
        }
    }

    /// Prints the `peak` usage of all the tests, and warns if the judge allows less memory.
    pub(super) fn report_usage(&self, peak: Option<Usage>) {
        let Some(peak) = peak else { return };
        let (time, memory) = (peak.time_text(), peak.memory_text());
        note(format_args!("slowest test: {time} of CPU time; peak memory: {memory}"));
        if let Some(limit) = self.puzzle.limits().memory_mib
            && peak.exceeds(limit)
        {
            report_warning(format_args!(
                "the program used {memory} of memory, and the judge allows {limit} MB; \
                 `--memory-limit {limit}` makes that a failure"
            ));
        }
    }
}

/// Raises `peak` to include the usage of this `attempt`.
pub(super) fn record_usage(peak: &mut Option<Usage>, attempt: &Attempt) {
    if let Some(usage) = attempt.run.usage {
        *peak = Some(peak.unwrap_or_default().max(usage));
    }
}
