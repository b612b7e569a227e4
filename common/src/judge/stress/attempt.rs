//! One test, what the program did with it, and what the checker says of that.

use std::time::Duration;

use super::program::{Ending, Run};
use super::timing::why_timed_out;
use crate::judge::verdict::{Judgement, Verdict};
use crate::judge::{Rejection, Replay};

pub(super) struct Attempt<Case> {
    pub(super) test: Vec<Case>,
    pub(super) run: Run,
    pub(super) judgement: Judgement,
}

impl<Case> Attempt<Case> {
    pub(super) fn has_finished(&self) -> bool {
        self.run.ending == Ending::Finished
    }

    pub(super) fn has_crashed(&self) -> bool {
        matches!(self.run.ending, Ending::Crashed(_))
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

    /// Whether it printed some moves in the right format, and they do not win the faulty case.
    pub(super) fn has_losing_moves(&self, puzzle: &impl Replay<Case = Case>) -> bool {
        self.has_wrong_moves()
            && !self.moves().is_empty()
            && !puzzle.wins(self.faulty_case(), self.moves())
    }

    /// Whether both failed in the same way. Another way would be another bug.
    pub(super) fn fails_like(&self, other: &Self) -> bool {
        self.verdict() == other.verdict() && self.has_finished() == other.has_finished()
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

    /// The verdict in words, with its reason.
    pub(super) fn what_happened(&self, time_limit: Duration) -> String {
        let run = &self.run;
        match &run.ending {
            Ending::Finished => self.judgement.verdict.to_string(),
            Ending::Crashed(status) if self.has_right_output() && !run.output.is_empty() => {
                format!("crash: it printed the right output, and then ended with {status}")
            }
            Ending::Crashed(status) => format!("crash: it ended with {status}"),
            Ending::TimedOut(waited) => {
                format!("timeout: {}", why_timed_out(run, *waited, time_limit))
            }
            Ending::TooMuchMemory(mib) => {
                let used = run.usage.unwrap_or_default().memory_text();
                format!("too much memory: it used {used}; the limit is {mib} MiB")
            }
            Ending::EndlessOutput => {
                "endless output: it wrote far more than any right answer".into()
            }
        }
    }

    /// The first case whose answer is wrong or missing, or else the last case.
    pub(super) fn faulty_case(&self) -> &Case {
        // The judgement counts cases from 1.
        &self.test[self.judgement.case - 1]
    }

    /// The moves that were printed for the faulty case.
    pub(super) fn moves(&self) -> &str {
        &self.judgement.moves
    }
}
