//! The measurements of one benchmark.

use crate::estimate::{Estimate, Sample, Verdict};

pub struct Row {
    pub name: String,
    /// The rounds so far, or the reason why the benchmark cannot be compared.
    pub rounds: Result<Vec<Sample>, &'static str>,
}

impl Row {
    /// One row for each benchmark name that either version has.
    pub fn match_up(before: &[String], after: &[String]) -> Vec<Self> {
        let gone = before.iter().filter(|name| !after.contains(name));
        let row = |name: &String| {
            let rounds = match (before.contains(name), after.contains(name)) {
                (true, true) => Ok(Vec::new()),
                (true, false) => Err("only before"),
                (false, _) => Err("only after"),
            };
            Self { name: name.clone(), rounds }
        };
        after.iter().chain(gone).map(row).collect()
    }

    /// Adds a round. `None` means that the two versions do different work.
    pub fn record(&mut self, round: Option<Sample>) {
        match (&mut self.rounds, round) {
            (Ok(rounds), Some(round)) => rounds.push(round),
            _ => self.rounds = Err("different input"),
        }
    }

    pub fn estimate(&self) -> Option<Estimate> {
        Estimate::of(self.rounds.as_ref().ok()?)
    }

    pub fn need(&self) -> Need {
        match self.estimate() {
            None if self.rounds.is_ok() => Need::Estimate,
            Some(estimate) if estimate.verdict() == Verdict::Unclear => Need::Verdict,
            Some(estimate) if !estimate.is_settled() => Need::Precision,
            _ => Need::Nothing,
        }
    }
}

/// What a benchmark still needs more rounds for, from the least urgent to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    Nothing,
    Precision,
    Verdict,
    Estimate,
}
