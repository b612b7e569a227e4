//! Somebody's output, read a character at a time so that its size does not matter.

use crate::judge::commands::Letters;
use crate::judge::input::{InputError, Scanner, describe};
use crate::judge::terminal::counted;

/// Why an answer is not accepted.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rejection {
    /// It is well formed, and wrong.
    Answer(String),
    /// It is not in the judge's format.
    Format(String),
}

/// The output under judgement. What follows its last newline counts as one more line, so an empty
/// last answer may lack its newline like any other.
#[derive(Debug)]
pub struct Reply<'a> {
    scanner: Scanner<'a>,
    /// Whether that last line has been read.
    is_spent: bool,
    /// The first moves of the present answer.
    letters: String,
}

impl<'a> Reply<'a> {
    /// How many moves past the right number are read, to tell how long a wrong answer is.
    const PATIENCE: u64 = 1 << 20;
    /// More moves than any judge's answer has.
    const MOST_LETTERS: usize = 1 << 13;

    pub(super) fn new(scanner: Scanner<'a>) -> Self {
        Self { scanner: scanner.of_output(), is_spent: false, letters: String::new() }
    }

    /// Passes `text`, which is ASCII, if it comes next.
    pub fn eat(&mut self, text: &str) -> bool {
        self.scanner.ahead(text.len()).starts_with(text.as_bytes()) && self.scanner.eat_word(text)
    }

    /// Whether the line ends here.
    pub fn at_line_end(&mut self) -> bool {
        matches!(self.scanner.peek(), None | Some('\n'))
    }

    /// Passes any spaces, and the end of the line.
    pub fn end_line(&mut self) -> Result<(), Rejection> {
        self.scanner.skip_spaces();
        if !self.at_line_end() {
            return Err(self.expected("the end of the line"));
        }
        self.is_spent = self.scanner.bump().is_none();
        Ok(())
    }

    /// Reads a line that holds `what`, a number no greater than `most`.
    pub fn number_line(&mut self, what: &str, most: u64) -> Result<u64, Rejection> {
        if !self.scanner.peek().is_some_and(|ch| ch.is_ascii_digit()) {
            return Err(self.expected(what));
        }
        let number = self.scanner.number(what, most).map_err(|error| malformed(&error))?;
        self.end_line().map(|()| number)
    }

    /// Reads the rest of the line as moves, of which a right answer has `right`, and returns how
    /// many there were. `replay` gets each with its number, counted from 1.
    pub fn moves<Move>(
        &mut self,
        Letters { parse, listed }: Letters<Move>,
        right: u64,
        mut replay: impl FnMut(u64, Move) -> Result<(), Rejection>,
    ) -> Result<u64, Rejection> {
        let mut count = 0;
        while let Some(step) = self.scanner.peek().and_then(parse) {
            if count == right + Self::PATIENCE {
                return Err(Rejection::Answer(format!(
                    "goes on for more than {}",
                    counted(count, "move")
                )));
            }
            let letter = self.scanner.bump();
            if self.letters.len() < Self::MOST_LETTERS {
                self.letters.extend(letter);
            }
            count += 1;
            replay(count, step)?;
        }
        let (mark, found) = (self.scanner.mark(), self.scanner.peek());
        self.end_line().map(|()| count).map_err(|_| {
            malformed(
                &self
                    .scanner
                    .error_at(mark, format!("expected {listed}, found {}", describe(found))),
            )
        })
    }

    /// Passes `text`, which must come next, or points at where the output strays from it.
    pub fn expect(&mut self, text: &str) -> Result<(), Rejection> {
        match text.chars().all(|ch| self.scanner.eat(ch)) {
            true => Ok(()),
            false => Err(self.expected(&format!("`{text}`"))),
        }
    }

    /// A rejection that says `what` should have come next.
    pub fn expected(&mut self, what: &str) -> Rejection {
        malformed(&self.scanner.expected(what))
    }

    pub(super) fn letters(&self) -> &str {
        &self.letters
    }

    pub(super) fn forget_letters(&mut self) {
        self.letters.clear();
    }

    pub(super) fn is_spent(&self) -> bool {
        self.is_spent
    }

    pub(super) fn is_over(&mut self) -> bool {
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
