//! A line of progress on the terminal, for work that has taken over a second.

use std::io::{self, IsTerminal, Write};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::text::grouped;

/// Work that ends within this time shows no progress.
const SHOW_AFTER: Duration = Duration::from_secs(1);

const REDRAW_EVERY: Duration = Duration::from_millis(100);

static ON_TERMINAL: LazyLock<bool> = LazyLock::new(|| io::stderr().is_terminal());

/// The line of progress that is on the screen.
#[derive(Clone, Copy)]
struct Line {
    drawn_at: Instant,
    length: usize,
}

/// Locks the state of the line, which is `None` if it is not on the screen.
fn line() -> MutexGuard<'static, Option<Line>> {
    static LINE: Mutex<Option<Line>> = Mutex::new(None);
    LINE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Shows the depth of a search, the number of states that it has seen, and its speed. It does
/// nothing in the first second, or if standard error is not a terminal. The line is erased before
/// anything else is printed.
pub fn show_progress(label: impl Fn() -> String, depth: u32, states: u64, elapsed: Duration) {
    if elapsed < SHOW_AFTER || !*ON_TERMINAL {
        return;
    }
    let mut line = line();
    if line.is_none_or(|line| line.drawn_at.elapsed() > REDRAW_EVERY) {
        let rate = grouped((states as f64 / elapsed.as_secs_f64()) as u64);
        let mut text =
            format!("{}: depth {depth}, {} states, {rate} a second", label(), grouped(states));
        // Cut the text to the terminal's width, because a line that wraps cannot be overwritten.
        let columns =
            terminal_size::terminal_size_of(io::stderr()).map_or(80, |(width, _)| width.0);
        text = text.chars().take(usize::from(columns).saturating_sub(1)).collect();
        let old_length = line.map_or(0, |line| line.length);
        draw(&text, old_length);
        *line = Some(Line { drawn_at: Instant::now(), length: text.len() });
    }
}

pub(super) fn clear_progress() {
    if let Some(Line { length, .. }) = line().take() {
        draw("", length);
    }
}

/// Overwrites the old line, which has this `length`, with `text`.
fn draw(text: &str, length: usize) {
    let _ = io::stderr().write_all(format!("{text:length$}\r").as_bytes());
}
