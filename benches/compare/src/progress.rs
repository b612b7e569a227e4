//! Progress messages, on standard error.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

pub fn say(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// Shows the progress of one puzzle's rounds. On a terminal it rewrites one line. In a log it adds
/// a line whenever the number of unfinished benchmarks changes.
pub struct Progress<'a> {
    puzzle: &'a str,
    unfinished: usize,
}

impl<'a> Progress<'a> {
    pub fn new(puzzle: &'a str) -> Self {
        Self { puzzle, unfinished: 0 }
    }

    pub fn show(&mut self, round: usize, unfinished: usize) {
        let message = format!("timing {}: round {}, {unfinished} to go", self.puzzle, round + 1);
        if io::stderr().is_terminal() {
            let _ = write!(io::stderr(), "{message:60}\r");
        } else if unfinished != self.unfinished {
            say(message);
        }
        self.unfinished = unfinished;
    }
}

impl Drop for Progress<'_> {
    fn drop(&mut self) {
        if io::stderr().is_terminal() {
            let _ = write!(io::stderr(), "{:60}\r", "");
        }
    }
}
