//! A program's output, read a character at a time so that its size does not matter.

use super::text::{counted, listed};
use crate::input::{InputError, Scanner};
use crate::quoting::describe;

/// Why an answer is not accepted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rejection {
    /// It is well formed, and wrong.
    Answer(String),
    /// It is not in the judge's format.
    Format(String),
}

/// The output that is being judged. The text after its last newline counts as one more line, even if
/// it is empty. So any last answer, even an empty one, may lack its newline.
#[derive(Debug)]
pub struct Reply<'a> {
    scanner: Scanner<'a>,
    /// The letters of the puzzle's moves.
    letters: &'static str,
    /// Whether the last line has been read.
    pub(super) is_past_last_line: bool,
    /// The moves that have been read of the current answer, up to [`Self::MAX_KEPT`].
    pub(super) moves: String,
}

impl<'a> Reply<'a> {
    /// How many moves beyond the right length are read, so that a message can give the length of a
    /// wrong answer.
    const MAX_EXTRA_MOVES: u64 = 1 << 20;
    /// How many moves of an answer are kept. The judges' answers are shorter.
    const MAX_KEPT: usize = 1 << 13;

    pub(super) fn new(scanner: Scanner<'a>, letters: &'static str) -> Self {
        Self { scanner, letters, is_past_last_line: false, moves: String::new() }
    }

    /// Consumes `text`, which is ASCII, if it comes next.
    pub fn eat(&mut self, text: &str) -> bool {
        let is_next = self.scanner.ahead(text.len()).starts_with(text.as_bytes());
        if is_next {
            self.scanner.advance(text.len());
        }
        is_next
    }

    /// Whether the line ends here.
    pub fn at_line_end(&mut self) -> bool {
        matches!(self.scanner.peek(), None | Some('\n'))
    }

    /// Consumes any spaces, and the end of the line.
    pub fn end_line(&mut self) -> Result<(), Rejection> {
        self.scanner.skip_spaces();
        if !self.at_line_end() {
            return Err(self.expected("the end of the line"));
        }
        self.is_past_last_line = self.scanner.bump().is_none();
        Ok(())
    }

    /// Reads a line that holds `what`, a number no greater than `max`.
    pub fn number_line(&mut self, what: &str, max: u64) -> Result<u64, Rejection> {
        if !self.scanner.peek().is_some_and(|ch| ch.is_ascii_digit()) {
            return Err(self.expected(what));
        }
        let number = self.scanner.number(what, max).map_err(|error| malformed(&error))?;
        self.end_line().map(|()| number)
    }

    /// Reads the rest of the line as moves, and returns how many there were. `parse` gives the move
    /// that a letter names, and `play` gets each move. `right_length` is that of a right answer.
    #[inline]
    pub fn moves<Move>(
        &mut self,
        parse: impl Fn(char) -> Option<Move>,
        right_length: u64,
        mut play: impl FnMut(Move) -> Result<(), Rejection>,
    ) -> Result<u64, Rejection> {
        let mut count = 0;
        let mut played = Ok(());
        // After an illegal move the next ones are still kept, because `stress` looks at them all.
        while (played.is_ok() || self.moves.len() < Self::MAX_KEPT)
            && let Some(step) = self.scanner.peek().and_then(&parse)
        {
            if count == right_length + Self::MAX_EXTRA_MOVES {
                let moves = counted(count, "move");
                return Err(Rejection::Answer(format!("goes on for more than {moves}")));
            }
            let letter = self.scanner.bump();
            self.moves.extend(letter.filter(|_| self.moves.len() < Self::MAX_KEPT));
            count += 1;
            played = played.and_then(|()| play(step));
        }
        played.and_then(|()| self.end_moves()).map(|()| count)
    }

    /// Consumes the end of a line of moves. Anything else there is reported as a wrong letter.
    fn end_moves(&mut self) -> Result<(), Rejection> {
        let mark = self.scanner.mark();
        let found = self.scanner.peek();
        self.end_line().map_err(|_| {
            let message = format!("expected {}, found {}", listed(self.letters), describe(found));
            malformed(&self.scanner.error_at(mark, message))
        })
    }

    /// Consumes `text`, which must come next, or else points at the first character that differs.
    pub fn expect(&mut self, text: &str) -> Result<(), Rejection> {
        let is_there = text.chars().all(|ch| self.scanner.eat(ch));
        if is_there { Ok(()) } else { Err(self.expected(&format!("`{text}`"))) }
    }

    /// A rejection that says `what` should have come next.
    pub fn expected(&mut self, what: &str) -> Rejection {
        malformed(&self.scanner.expected(what))
    }

    pub(super) fn is_at_end(&mut self) -> bool {
        self.scanner.peek().is_none()
    }

    /// Checks that nothing but white space follows the last answer.
    pub(super) fn finish(&mut self) -> Result<(), Rejection> {
        match self.scanner.skip_blank() {
            None if self.scanner.failure().is_none() => Ok(()),
            _ => Err(self.expected("nothing after the last answer")),
        }
    }
}

fn malformed(error: &InputError) -> Rejection {
    Rejection::Format(error.to_string())
}
