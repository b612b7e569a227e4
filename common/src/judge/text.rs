//! Numbers, moves and names, as messages give them.

use std::fmt::{self, Display, Write};
use std::path::Path;

use itertools::Itertools;

use crate::quoting::printable;

/// A number with commas between groups of three digits: `1,450`.
pub fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// A number with a noun in the singular or plural: `1 move`, `2 moves`.
pub fn counted(number: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(number), if number == 1 { "" } else { "s" })
}

/// The phrase `1 is enough` or `2 are enough`, for any number.
pub fn enough(number: u64) -> String {
    format!("{} {} enough", grouped(number), if number == 1 { "is" } else { "are" })
}

/// The first hundred characters of `text`, and an ellipsis if there are more. The rest is never
/// made, so `text` may be endless.
pub fn abridged(text: impl Display) -> String {
    const MAX_CHARS: usize = 100;
    #[derive(Default)]
    struct Start {
        text: String,
        chars: usize,
    }
    impl Write for Start {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            for ch in text.chars() {
                self.chars += 1;
                if self.chars > MAX_CHARS {
                    self.text.push('…');
                    return Err(fmt::Error);
                }
                self.text.push(ch);
            }
            Ok(())
        }
    }
    let mut start = Start::default();
    // An error only means that the text was cut.
    let _ = write!(start, "{text}");
    start.text
}

/// The letters of `moves`, as one word.
pub fn spell<Move: Copy + Into<char>>(moves: &[Move]) -> String {
    moves.iter().map(|&step| step.into()).collect()
}

/// ASCII `letters` as a list: `` `A`, `B` or `C` ``.
pub(super) fn listed(letters: &str) -> String {
    let (most, last) = letters.split_at(letters.len().saturating_sub(1));
    format!("`{}` or `{last}`", most.chars().join("`, `"))
}

/// The name of the file at `path`, safe to print.
pub(super) fn name_of(path: &Path) -> String {
    if path == Path::new("-") { "<stdin>".into() } else { printable(&path.to_string_lossy()) }
}
