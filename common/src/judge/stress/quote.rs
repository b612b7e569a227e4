//! The lines of a report: sentences that fit the screen, and quotes of what the program printed.

use std::fmt::Display;
use std::io::{self, Write};

use itertools::Itertools;

use crate::judge::picture::Screen;
use crate::judge::terminal::error;
use crate::judge::text::abridged;
use crate::judge::{Failure, note};
use crate::quoting::printable;

/// The width of a report.
pub(super) const COLUMNS: usize = 80;
/// The column at which a quote of one line begins.
const QUOTE_COLUMN: usize = 19;
/// The most lines that are quoted of a test or an output.
const MAX_QUOTED_LINES: usize = 30;
/// How many lines are quoted from the start of standard error, and how many from its end.
const CONSOLE_HEAD_LINES: usize = 10;
const CONSOLE_TAIL_LINES: usize = 20;
/// A longer line of standard error loses its middle.
const MAX_CONSOLE_LINE_CHARS: usize = 240;

/// Prints a line on standard output. A closed pipe is ignored, so that the exit status is still right.
pub(super) fn print_line(line: &str) {
    if let Err(failure) = writeln!(io::stdout(), "{line}")
        && failure.kind() != io::ErrorKind::BrokenPipe
    {
        error(Failure::Output(failure));
    }
}

/// Prints each line of `text` on standard error. A long line is wrapped and indented, but not within
/// `backquotes`, which may hold a command to copy.
pub(super) fn say(text: impl Display) {
    const INDENT: &str = "  ";
    // It stands for a space at which no line may end. `printable` lets no such character through.
    const FIXED_SPACE: &str = "\0";
    for line in text.to_string().lines() {
        let indent = if line.starts_with(INDENT) { INDENT } else { "" };
        let has_colour = false;
        let screen = Screen::new(COLUMNS - indent.len() - INDENT.len(), has_colour);
        let mut parts = line.split('`').map(String::from).collect_vec();
        // Every second part lies between backquotes.
        for quoted in parts.iter_mut().skip(1).step_by(2) {
            *quoted = quoted.replace(' ', FIXED_SPACE);
        }
        let wrapped = screen.wrap(&parts.join("`")).join(&format!("\n{indent}{INDENT}"));
        note(format_args!("{indent}{}", wrapped.replace(FIXED_SPACE, " ")));
    }
}

/// Prints a test on one line, if that fits. Returns whether it did.
pub(super) fn quote_in_one_line(title: &str, test: &str) -> bool {
    let line = test.lines().join(" ");
    let fits = QUOTE_COLUMN + line.len() <= COLUMNS;
    if fits {
        quote(title, &line);
    }
    fits
}

/// Prints the start of a `text`, which may be long or empty.
pub(super) fn quote(title: &str, text: &str) {
    let title = format!("{title}:");
    let lines = text.lines().take(MAX_QUOTED_LINES + 1).collect_vec();
    match lines[..] {
        [] => note(format_args!("{title:QUOTE_COLUMN$}nothing")),
        [""] => note(format_args!("{title:QUOTE_COLUMN$}an empty line")),
        [line] => note(format_args!("{title:QUOTE_COLUMN$}{}", printable(&abridged(line)))),
        _ => {
            let shown = lines.iter().take(MAX_QUOTED_LINES);
            let quoted = shown.map(|line| quoted_line(&abridged(line))).join("");
            let more = if lines.len() > MAX_QUOTED_LINES { "\n  …" } else { "" };
            note(format_args!("{title}{quoted}{more}"));
        }
    }
}

/// Prints both ends of standard error, since an exception comes after all the debugging output.
pub(super) fn quote_console(title: &str, text: &str) {
    // Cut off the long memory dump after AddressSanitizer's summary. It would fill the quote.
    let text = text.split("Shadow bytes around the buggy address").next().unwrap_or_default();
    let tail_start = text.lines().count().saturating_sub(CONSOLE_TAIL_LINES);
    let mut quoted = String::new();
    for (index, line) in text.lines().enumerate() {
        if index < CONSOLE_HEAD_LINES || index >= tail_start {
            quoted += &quoted_line(&without_middle(line));
        } else if index == CONSOLE_HEAD_LINES {
            quoted += "\n  …";
        }
    }
    note(format_args!("{title}:{quoted}"));
}

/// `line`, with `…` in place of its middle if it is over [`MAX_CONSOLE_LINE_CHARS`].
fn without_middle(line: &str) -> String {
    let length = line.chars().count();
    let kept = MAX_CONSOLE_LINE_CHARS / 2;
    if length <= MAX_CONSOLE_LINE_CHARS {
        return line.into();
    }
    line.chars().take(kept).chain(['…']).chain(line.chars().skip(length - kept)).collect()
}

fn quoted_line(line: &str) -> String {
    format!("\n  | {}", printable(line)).trim_end().to_owned()
}
