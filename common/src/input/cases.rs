//! The cases of an input, one at a time.

use std::mem;

use super::skip::{Skipped, starts_with_numbers};
use super::{InputError, Mark, Scanner};

/// More closing marks than this are an error, so that an endless input ends the run.
const MAX_CLOSING_MARKS: usize = 1 << 10;
const NOT_TEXT: &str = "found a NUL, or a byte that is not UTF-8: save the file as UTF-8 text";

/// How a puzzle's cases are written. A closure that reads one case is a format too.
pub trait Format {
    /// One parsed case.
    type Case;

    /// Whether the paragraph above a case is its title, and so is skipped without a warning.
    const HAS_TITLES: bool = false;

    /// Reads the case that starts at the cursor, or consumes the mark that closes the input (such
    /// as a last `0`) and returns `None`.
    fn read_case(&self, scanner: &mut Scanner) -> Result<Option<Self::Case>, InputError>;

    /// Whether a case certainly starts at the cursor, although its line may look like a title.
    fn begins_case(&self, scanner: &mut Scanner) -> bool {
        scanner.peek().is_some_and(|first| first.is_ascii_digit())
    }

    /// Whether `gap`, between two words of a line, may be a case that is too short to look like one.
    fn resembles_case(&self, _gap: &str) -> bool {
        false
    }

    /// Whether `word` may be an answer, in a sample's output that was pasted with its input.
    fn is_answer(&self, _word: &str) -> bool {
        false
    }
}

impl<Case, F: Fn(&mut Scanner) -> Result<Case, InputError>> Format for F {
    type Case = Case;

    fn read_case(&self, scanner: &mut Scanner) -> Result<Option<Case>, InputError> {
        self(scanner).map(Some)
    }
}

/// The cases of an input, read as they are asked for. It ends after the first error that is not
/// [recoverable](InputError::is_recoverable).
#[derive(Debug)]
pub struct Cases<'a, F> {
    scanner: Scanner<'a>,
    format: F,
    /// How many cases have been read.
    count: usize,
    has_ended: bool,
    warnings: Vec<InputError>,
    title: Vec<String>,
}

impl<'a, F: Format> Cases<'a, F> {
    /// The cases that `scanner` holds in `format`.
    pub fn new(scanner: Scanner<'a>, format: F) -> Self {
        Self {
            scanner,
            format,
            count: 0,
            has_ended: false,
            warnings: Vec::new(),
            title: Vec::new(),
        }
    }

    /// The number of the last case read, counted from 1.
    pub fn number(&self) -> usize {
        self.count
    }

    /// Takes the warnings about the last case read, and about the text above it. At the end of the
    /// input, they are about the text below the last case.
    pub fn take_warnings(&mut self) -> Vec<InputError> {
        mem::take(&mut self.warnings)
    }

    /// Takes the title of the last case read, if the format has titles. It is safe to print.
    pub fn take_title(&mut self) -> Vec<String> {
        mem::take(&mut self.title)
    }

    /// Reads the only case. It is an error if the input holds anything after it.
    pub fn only(mut self) -> Result<F::Case, InputError> {
        let case = self.next().unwrap_or_else(|| Err(self.scanner.expected("a case")))?;
        self.scanner.skip_blank();
        let rest = self.scanner.mark();
        match self.next().transpose()? {
            None if self.warnings.is_empty() => Ok(case),
            _ => Err(self.scanner.error_at(rest, "expected only one case")),
        }
    }

    /// Lends the scanner to a fast path, which consumes whole cases and returns how many.
    pub fn read_block(&mut self, read: impl FnOnce(&mut Scanner) -> usize) {
        if !self.has_ended {
            self.count += read(&mut self.scanner);
        }
    }

    /// Reads the next case, after any text above it. Returns `None` at the end of the input.
    fn read_next(&mut self) -> Result<Option<F::Case>, InputError> {
        self.scanner.is_at_top &= self.count == 0;
        if !self.skip_text(F::HAS_TITLES)? {
            return Ok(None);
        }
        let start = self.scanner.mark();
        let case = match self.format.read_case(&mut self.scanner) {
            Ok(Some(case)) => case,
            Ok(None) => return self.read_past_closing().map(|()| None),
            Err(error) => return Err(advise_on_title(error, start, &mut self.scanner)),
        };
        // Text that touches a case, like the `.5` of `8.5`, shows that the case was misread. Only
        // the start of the next case may touch it.
        if self.scanner.is_within_word()
            && !self.scanner.peek().is_some_and(|next| next.is_ascii_digit())
            && !self.format.begins_case(&mut self.scanner)
        {
            return Err(self.scanner.expected("the end of the case"));
        }
        Ok(Some(case))
    }

    /// Only text and more closing marks may follow the closing mark. Some people write `0 0`.
    fn read_past_closing(&mut self) -> Result<(), InputError> {
        for _ in 0..MAX_CLOSING_MARKS {
            if !self.scanner.has_more() || !self.skip_text(false)? {
                return Ok(());
            }
            let start = self.scanner.mark();
            if !matches!(self.format.read_case(&mut self.scanner), Ok(None)) {
                let message = "expected no case after the closing line";
                return Err(self.scanner.error_at(start, message));
            }
        }
        Err(self.scanner.expected("the end of the file"))
    }

    /// Skips white space and text, and returns whether anything follows them. If `has_title` is
    /// true, the last paragraph of the text is kept as the title of the case that follows.
    #[inline]
    fn skip_text(&mut self, has_title: bool) -> Result<bool, InputError> {
        let Self { scanner, format, .. } = self;
        if scanner.skip_blank().is_some() && !starts_with_numbers(scanner.buffered()) {
            let skipped = Skipped::read(scanner, format)?;
            let has_title = has_title && scanner.peek().is_some();
            self.warnings.extend(skipped.warning(has_title));
            self.title = if has_title { skipped.title } else { Vec::new() };
        }
        Ok(self.scanner.peek().is_some())
    }
}

impl<F: Format> Iterator for Cases<'_, F> {
    type Item = Result<F::Case, InputError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.has_ended {
            return None;
        }
        self.warnings.clear();
        self.title.clear();
        let case = self.read_next().map_err(|error| blame_bytes(error, &mut self.scanner));
        // If the stream failed, report that even if the case is well formed: it may be cut short.
        let case = match self.scanner.failure() {
            Some(failure) => Some(Err(failure)),
            None => case.transpose(),
        };
        self.has_ended = match &case {
            Some(Ok(_)) => false,
            Some(Err(error)) => !error.is_recoverable(),
            None => true,
        };
        self.count += usize::from(case.is_some());
        for warning in mem::take(&mut self.scanner.warnings) {
            self.warnings.push(warning.in_case(self.count));
        }
        case.map(|case| case.map_err(|error| error.in_case(self.count)))
    }
}

/// If the case at `start` fails on its very first character, the user may have meant it as a title.
#[cold]
fn advise_on_title(error: InputError, start: Mark, scanner: &mut Scanner) -> InputError {
    if scanner.mark() != start || scanner.peek().is_none_or(|first| first.is_numeric()) {
        return error;
    }
    let message = format!("{}; if this line is not part of a case, remove it", error.message());
    error.with_message(message)
}

/// Replaces the message of `error` if the word that reading stopped at is not text.
#[cold]
fn blame_bytes(error: InputError, scanner: &mut Scanner) -> InputError {
    const MAX_WORD_CHARS: usize = 80;
    let is_binary = scanner
        .chars_ahead()
        .take(MAX_WORD_CHARS)
        .take_while(|ch| !matches!(ch, ' ' | '\n'))
        .any(|ch| matches!(ch, '\0' | char::REPLACEMENT_CHARACTER));
    if is_binary { scanner.error_at(scanner.mark(), NOT_TEXT) } else { error }
}
