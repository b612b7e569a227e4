//! `magic-board stats`: how many boards lie at each distance.

use std::io::{self, IsTerminal};
use std::time::Instant;

use anstyle::AnsiColor;
use clap::Args;
use common::judge::picture::Screen;
use common::judge::text::grouped;
use common::judge::{Failure, ThreadArgs, note, print, show_progress};
use itertools::Itertools;

use crate::{Board, CountError, Layers, Width};

pub(super) const EXAMPLES: &str = "Examples:
  magic-board stats
  magic-board stats --width 6 > counts.txt";

#[derive(Args, Debug)]
pub(super) struct StatsArgs {
    /// The number of columns: 3 to 6
    #[arg(long, value_name = "W", default_value = "4", value_parser = super::puzzle::width)]
    width: Width,

    #[command(flatten)]
    threads: ThreadArgs,
}

impl StatsArgs {
    pub(super) fn run(self) -> Result<u8, Failure> {
        let started = Instant::now();
        let progress = |distance, boards| {
            show_progress(|| "counting".into(), distance, boards, started.elapsed());
        };
        let failure = |error: CountError| match error {
            CountError::Stopped(_) => Failure::Refused(
                "there is not enough memory to visit every board of this width".into(),
            ),
            CountError::TooWide => Failure::Usage(error.to_string()),
        };
        let layers = Layers::count(self.width, self.threads.count(), progress).map_err(failure)?;
        let counts = layers.counts();
        let text = if io::stdout().is_terminal() {
            chart(counts, Screen::of_stdout())
        } else {
            (0..).zip(counts).map(|(distance, count)| format!("{distance} {count}\n")).collect()
        };
        print(&text)?;
        note(format_args!(
            "{} boards; among the farthest from {}, at {} moves:\n  {}",
            grouped(counts.iter().sum()),
            Board::sorted(self.width),
            counts.len() - 1,
            layers.farthest().iter().format("\n  "),
        ));
        Ok(0)
    }
}

/// A bar chart of `counts`, with one line for each distance.
fn chart(counts: &[u64], screen: Screen) -> String {
    const EIGHTHS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
    const MAX_BAR_COLUMNS: usize = 70;
    /// Two for the distance, two spaces, and one that stays free at the end of the line.
    const OTHER_COLUMNS: usize = 5;
    let largest = counts.iter().copied().max().unwrap_or(1);
    let digits = grouped(largest).len();
    let free_columns = screen.width().saturating_sub(digits + OTHER_COLUMNS);
    let bar_columns = free_columns.min(MAX_BAR_COLUMNS) as u64;
    let line = |(distance, &count): (usize, &u64)| {
        let eighths = (8 * bar_columns * count).div_ceil(largest) as usize;
        let bar = "█".repeat(eighths / 8) + EIGHTHS[eighths % 8];
        let bar = screen.paint(AnsiColor::Cyan.on_default(), bar);
        format!("{distance:>2} {:>digits$} {bar}\n", grouped(count))
    };
    counts.iter().enumerate().map(line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bars_are_in_proportion_and_never_vanish() {
        insta::assert_snapshot!(chart(&[1, 1000, 2000, 250], Screen::new(20, false)), @r"
        0     1 ▏
        1 1,000 █████
        2 2,000 ██████████
        3   250 █▎
        ");
    }
}
