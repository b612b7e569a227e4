use std::fmt;
use std::io::Read;
use std::iter;

use super::buffer::Buffer;
use super::error::{InputError, excerpt};
use crate::quoting::describe;

/// More white space than this in a row is an error, so that an endless input ends the run.
const MAX_GAP: u32 = 1 << 22;
/// The longest line that [`Scanner::rest_of_line`] returns. The longest answer that a judge asks for
/// is shorter, so a sample's output can be skipped as text.
const MAX_LINE: usize = 1 << 12;

/// A number of this many digits always fits in a `u64`.
const SHORT_NUMBER_DIGITS: usize = 19;
/// A longer number is an error even if it is small, so that an endless run of zeros ends the run.
const MAX_NUMBER_DIGITS: u64 = 40;

/// A place in the input, to point an error at later.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mark {
    offset: u64,
    /// Counted from 0, as is the column.
    pub(super) line: u64,
    pub(super) column: u64,
}

impl Mark {
    /// The place that is `count` ASCII characters further along the line.
    #[must_use]
    pub fn after(self, count: usize) -> Self {
        let count = count as u64;
        Self { offset: self.offset + count, line: self.line, column: self.column + count }
    }
}

/// A cursor over a stream of text.
///
/// It shows every line ending as `'\n'` and all other white space as `' '`. If a read fails, the
/// stream appears to end there, and every later error reports that failure instead.
///
/// ```
/// use common::input::Scanner;
///
/// let mut scanner = Scanner::new("\u{feff}12\r\n\tx".as_bytes());
/// assert_eq!(scanner.number("a width", 99)?, 12);
/// let error = scanner.number("a height", 99).unwrap_err();
/// assert_eq!(error.to_string(), "line 2, column 2: expected a height, found `x`");
/// # Ok::<(), common::input::InputError>(())
/// ```
pub struct Scanner<'a> {
    buffer: Buffer<'a>,
    line: u64,
    column: u64,
    /// The name of the file, for errors.
    name: Option<String>,
    is_typed: bool,
    /// Whether no case has been read yet.
    pub(super) is_at_top: bool,
    pub(super) warnings: Vec<InputError>,
}

impl<'a> Scanner<'a> {
    /// A scanner at the start of `source`, which is UTF-8.
    pub fn new(source: impl Read + Send + 'a) -> Self {
        Self {
            buffer: Buffer::new(Box::new(source)),
            line: 0,
            column: 0,
            name: None,
            is_typed: false,
            is_at_top: true,
            warnings: Vec::new(),
        }
    }

    /// Gives the `name` of the file, for errors to show. If the text `is_typed` by a person,
    /// [`Self::has_more`] does not wait.
    #[must_use]
    pub fn of_file(self, name: String, is_typed: bool) -> Self {
        Self { name: Some(name), is_typed, ..self }
    }

    /// Numbers lines as if `lines` came before the source.
    #[must_use]
    pub fn after_lines(self, lines: u64) -> Self {
        Self { line: lines, is_at_top: lines == 0, ..self }
    }

    /// Whether no case comes before the one that is being read.
    pub fn is_at_top(&self) -> bool {
        self.is_at_top
    }

    /// The next character.
    #[inline]
    pub fn peek(&mut self) -> Option<char> {
        self.look().map(|(ch, _)| ch)
    }

    /// Consumes the next character, and returns it.
    #[inline]
    pub fn bump(&mut self) -> Option<char> {
        let (ch, bytes) = self.look()?;
        self.buffer.consume(bytes);
        if ch == '\n' {
            self.line += 1;
            self.column = 0;
        } else {
            self.column += 1;
        }
        Some(ch)
    }

    /// Consumes the next character if it is `wanted`.
    #[inline]
    pub fn eat(&mut self, wanted: char) -> bool {
        self.peek() == Some(wanted) && self.bump().is_some()
    }

    /// Whether `word`, which is ASCII, comes next in upper or lower case.
    pub fn looking_at(&mut self, word: &str) -> bool {
        let matches = |(index, byte): (usize, u8)| {
            self.ahead(index + 1).get(index).is_some_and(|found| found.eq_ignore_ascii_case(&byte))
        };
        word.bytes().enumerate().all(matches)
    }

    /// Skips white space within the line, and returns what follows.
    #[inline]
    pub fn skip_spaces(&mut self) -> Option<char> {
        self.skip_gap(|ch| ch == ' ')
    }

    /// Skips white space and line endings, and returns what follows.
    #[inline]
    pub fn skip_blank(&mut self) -> Option<char> {
        self.skip_gap(|ch| ch == ' ' || ch == '\n')
    }

    /// Skips characters while `is_gap` is true of them, and returns what follows.
    #[inline]
    pub fn skip_gap(&mut self, is_gap: impl Fn(char) -> bool) -> Option<char> {
        for _ in 0..MAX_GAP {
            match self.peek() {
                Some(ch) if is_gap(ch) => self.bump(),
                next => return next,
            };
        }
        self.buffer.fail(format!("more than {MAX_GAP} characters in a row hold no data"));
        self.buffer.consume(self.buffered().len());
        None
    }

    /// Skips white space, and reads a number. Errors call it `what`. It may be no greater than `max`.
    pub fn number(&mut self, what: &str, max: u64) -> Result<u64, InputError> {
        self.number_or(what, max, || format!("{what} is over the limit of {max}"))
    }

    /// As [`Self::number`], but `too_large` makes the message for a number over `max`.
    pub fn number_or(
        &mut self,
        what: &str,
        max: u64,
        too_large: impl FnOnce() -> String,
    ) -> Result<u64, InputError> {
        if !self.skip_blank().is_some_and(|ch| ch.is_ascii_digit()) {
            return Err(self.expected(what));
        }
        // A fast path for a short number that is buffered to its end.
        let bytes = self.buffered();
        let end = bytes.iter().take(SHORT_NUMBER_DIGITS).position(|byte| !byte.is_ascii_digit());
        if let Some(digits) = end {
            let number =
                bytes[..digits].iter().fold(0, |value, digit| 10 * value + u64::from(digit - b'0'));
            if number <= max {
                self.advance(digits);
                return Ok(number);
            }
        }
        let start = self.mark();
        let mut number = 0_u64;
        while let Some(digit) = self.peek().and_then(|ch| ch.to_digit(10)) {
            number = number.saturating_mul(10).saturating_add(digit.into());
            if number > max || self.column - start.column > MAX_NUMBER_DIGITS {
                return Err(self.error_at(start, too_large()));
            }
            self.bump();
        }
        Ok(number)
    }

    /// Whether anything but white space is left. If a person is typing the input, only what
    /// they have already typed counts.
    pub fn has_more(&mut self) -> bool {
        let would_wait_for_typing = self.is_typed && self.buffered().trim_ascii().is_empty();
        !would_wait_for_typing && self.skip_blank().is_some()
    }

    /// The bytes that are available without waiting. Fast paths read clean input from them.
    #[inline]
    pub fn buffered(&self) -> &[u8] {
        self.buffer.unread()
    }

    /// The buffered bytes, after waiting until there are `count` of them or the stream ends.
    pub fn ahead(&mut self, count: usize) -> &[u8] {
        self.buffer.ahead(count)
    }

    /// The characters from the cursor on. The cursor does not move. The iterator waits for input
    /// only when the next character is requested. Every character that it returns stays in memory,
    /// so the caller must limit how many it takes.
    pub fn chars_ahead(&mut self) -> impl Iterator<Item = char> {
        let mut offset = 0;
        iter::from_fn(move || {
            let (ch, bytes) = self.look_at(offset)?;
            offset += bytes;
            Some(ch)
        })
    }

    /// The rest of the line, trimmed, unless it is over 4,096 characters. The cursor does not move.
    pub fn rest_of_line(&mut self) -> Option<String> {
        let line = self.chars_ahead().take(MAX_LINE + 1).take_while(|&ch| ch != '\n');
        let line: String = line.collect();
        (line.chars().count() <= MAX_LINE).then(|| line.trim_end().into())
    }

    /// Whether there is no white space on either side of the cursor.
    #[inline]
    pub(super) fn is_within_word(&mut self) -> bool {
        self.buffer.consumed().last().is_some_and(u8::is_ascii_graphic)
            && !matches!(self.peek(), None | Some(' ' | '\n'))
    }

    /// Consumes `bytes` buffered bytes that are ASCII and hold no line ending.
    #[inline]
    pub fn advance(&mut self, bytes: usize) {
        self.buffer.consume(bytes);
        self.column += bytes as u64;
    }

    /// Consumes `bytes` buffered bytes of ASCII. `lines` is the number of line endings among them.
    /// `columns` is the number of bytes after the last line ending, and is ignored if there is none.
    #[inline]
    pub fn advance_lines(&mut self, bytes: usize, lines: usize, columns: usize) {
        self.advance(bytes);
        if lines > 0 {
            self.line += lines as u64;
            self.column = columns as u64;
        }
    }

    /// The place of the next character.
    #[inline]
    pub fn mark(&self) -> Mark {
        Mark { offset: self.buffer.offset(), line: self.line, column: self.column }
    }

    /// An error that says `what` should have come next, and what came instead.
    #[cold]
    pub fn expected(&mut self, what: &str) -> InputError {
        let found = describe(self.peek());
        self.error_at(self.mark(), format!("expected {what}, found {found}"))
    }

    /// The error for a number at `mark` that stands alone on its line. Above the first case, the
    /// message says that the number is probably a count of cases.
    #[cold]
    pub fn unwanted_count(&self, mark: Mark) -> InputError {
        let message = if self.is_at_top {
            "this line looks like a count of cases, which the format does not have: remove it"
        } else {
            "this number stands alone, and is not the start of a case"
        };
        self.error_at(mark, message)
    }

    /// An error at `mark`.
    #[cold]
    pub fn error_at(&self, mark: Mark, message: impl Into<String>) -> InputError {
        self.failure().unwrap_or_else(|| self.locate(mark, message.into()))
    }

    /// Records a warning at `mark`. Reading goes on.
    pub fn warn(&mut self, mark: Mark, message: impl Into<String>) {
        self.warnings.push(self.locate(mark, message.into()));
    }

    /// Why the stream ended early, if it did.
    #[inline]
    pub(crate) fn failure(&self) -> Option<InputError> {
        let why = self.buffer.failure.clone()?;
        Some(InputError::new(why, self.name.clone(), self.mark(), None))
    }

    fn locate(&self, mark: Mark, message: String) -> InputError {
        let quote = self.buffer.split_at(mark.offset).map(|(before, after)| excerpt(before, after));
        InputError::new(message, self.name.clone(), mark, quote)
    }

    /// The next character and its length in bytes.
    #[inline]
    fn look(&mut self) -> Option<(char, usize)> {
        match self.buffered().first() {
            Some(&byte @ (b' '..=b'~' | b'\n')) => Some((byte.into(), 1)),
            _ => self.look_at(0),
        }
    }

    /// The character that starts `offset` bytes after the cursor, and its length in bytes.
    fn look_at(&mut self, offset: usize) -> Option<(char, usize)> {
        let length = match *self.ahead(offset + 1).get(offset)? {
            b'\r' => {
                let is_pair = self.ahead(offset + 2).get(offset + 1) == Some(&b'\n');
                return Some(('\n', 1 + usize::from(is_pair)));
            }
            // The end-of-file byte of DOS.
            0x1A => return Some((' ', 1)),
            // In UTF-8, the first byte of a long character has a leading 1 for each of its bytes.
            lead => lead.leading_ones().clamp(1, 4) as usize,
        };
        let bytes = self.ahead(offset + length).get(offset..offset + length);
        Some(match bytes.and_then(|bytes| str::from_utf8(bytes).ok()?.chars().next()) {
            // Unicode's other line endings.
            Some('\n' | '\u{85}' | '\u{2028}' | '\u{2029}') => ('\n', length),
            // The byte order mark, and the space of no width.
            Some('\u{FEFF}' | '\u{200B}') => (' ', length),
            Some(ch) => (if ch.is_whitespace() { ' ' } else { ch }, length),
            None => (char::REPLACEMENT_CHARACTER, 1),
        })
    }
}

impl fmt::Debug for Scanner<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Scanner").field("at", &self.mark()).finish_non_exhaustive()
    }
}
