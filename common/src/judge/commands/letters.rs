//! Moves as letters, and letters as moves.

use crate::judge::Failure;
use crate::judge::input::describe;

/// How a puzzle's moves are written.
#[derive(Clone, Copy, Debug)]
pub struct Letters<Move> {
    /// The move that a letter names, if any.
    pub parse: fn(char) -> Option<Move>,
    /// The letters, as an error should list them.
    pub listed: &'static str,
}

impl<Move> Letters<Move> {
    /// Reads the text of `--moves`, in either case and with any white space.
    pub fn read(&self, text: &str) -> Result<Vec<Move>, Failure> {
        let read = |(number, ch): (usize, char)| {
            (self.parse)(ch.to_ascii_uppercase()).ok_or_else(|| {
                let (listed, found) = (self.listed, describe(Some(ch)));
                Failure::Usage(format!(
                    "--moves: expected {listed} as move {number}, found {found}"
                ))
            })
        };
        (1..).zip(text.chars().filter(|ch| !ch.is_whitespace())).map(read).collect()
    }
}

/// The letters of `moves`, as one word.
pub fn spell<Move: Copy + Into<char>>(moves: &[Move]) -> String {
    moves.iter().map(|&step| step.into()).collect()
}
