//! The measurements of each benchmark, and the table that shows them.

use std::time::Duration;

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

    /// What more rounds would be for. A benchmark that cannot be compared needs nothing.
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

/// The table as text: a heading, and a line for each row with its verdict or why it has none.
pub fn draw(rows: &[Row]) -> String {
    let width = rows.iter().map(|row| row.name.chars().count()).max().unwrap_or(0);
    let line = |[name, before, after, ratio, verdict]: [&str; 5]| {
        format!("{name:width$} {before:>9} {after:>9}  {ratio:13}  {verdict}\n")
    };
    let mut table = line(["benchmark", "before", "after", "after/before", "verdict"]);
    for row in rows {
        let Some(estimate) = row.estimate() else {
            table += &line([&row.name, "-", "-", "-", row.rounds.as_ref().err().unwrap_or(&"")]);
            continue;
        };
        let mean = estimate.mean;
        let percent = 100.0 * (estimate.spread - 1.0);
        let ratio = format!("{:.2} ± {percent:.1}%", mean.ratio());
        let verdict = match estimate.verdict() {
            Verdict::Faster => "faster",
            Verdict::Slower => "slower",
            Verdict::Same => "same",
            Verdict::Unclear => "too noisy",
        };
        table += &line([&row.name, &time(mean.before), &time(mean.after), &ratio, verdict]);
    }
    table
}

/// Formats a time with three significant digits.
fn time(seconds: f64) -> String {
    // A `Duration` is shown in s, ms, µs or ns, so that it has one to three whole digits.
    let whole_digits = 1 + (seconds.log10().floor() as i32).rem_euclid(3);
    let decimals = (3 - whole_digits) as usize;
    format!("{:.decimals$?}", Duration::from_secs_f64(seconds))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_benchmark_of_either_side_has_a_line() {
        let names = |names: [&str; 3]| names.map(|name| format!("puzzle/{name}"));
        let mut rows =
            Row::match_up(&names(["old", "kept", "refed"]), &names(["kept", "refed", "new"]));
        while rows[0].estimate().is_none() {
            rows[0].record(Some(Sample { before: 0.000_85, after: 0.001_02 }));
        }
        rows[1].record(None);
        let table = "\
benchmark       before     after  after/before   verdict
puzzle/kept      850µs    1.02ms  1.20 ± 0.0%    slower
puzzle/refed         -         -  -              different input
puzzle/new           -         -  -              only after
puzzle/old           -         -  -              only before
";
        assert_eq!(draw(&rows), table);
    }
}
