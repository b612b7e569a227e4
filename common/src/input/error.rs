use std::fmt;

use super::Mark;
use crate::limit::Limit;
use crate::quoting::printable;

/// Something wrong with the input, and where.
///
/// `{}` gives one line. `{:#}` adds the place, and the line of input with a mark under it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    message: String,
    file: Option<String>,
    case: Option<usize>,
    line: u64,
    column: u64,
    excerpt: Option<Excerpt>,
    is_recoverable: bool,
    limit: Option<Limit>,
}

/// A line of input, split at the fault: the text before it, and the text from it on.
pub(super) type Excerpt = (String, String);

/// The line of a fault, shortened to fit a screen. `before` and `after` are the input around it.
pub(super) fn excerpt(before: &[u8], after: &[u8]) -> Excerpt {
    /// The most characters that are shown on each side of the fault.
    const CONTEXT: usize = 60;
    /// More than those characters can take, at four bytes each.
    const CONTEXT_BYTES: usize = 8 * CONTEXT;
    const BYTE_ORDER_MARK: char = '\u{FEFF}';
    let text = |bytes| String::from_utf8_lossy(bytes).replace(BYTE_ORDER_MARK, "");
    let before = text(&before[before.len().saturating_sub(CONTEXT_BYTES)..]);
    let after = text(&after[..after.len().min(CONTEXT_BYTES)]);
    let before = before.rsplit(['\n', '\r']).next().unwrap_or_default();
    let after = after.split(['\n', '\r']).next().unwrap_or_default();
    let cut_before = before.char_indices().nth_back(CONTEXT).map(|(at, ch)| at + ch.len_utf8());
    let before = cut_before.map_or(before.into(), |cut| format!("…{}", &before[cut..]));
    let cut_after = after.char_indices().nth(CONTEXT);
    let after = cut_after.map_or(after.into(), |(cut, _)| format!("{}…", &after[..cut]));
    (printable(&before), printable(&after))
}

impl InputError {
    pub(super) fn new(
        message: String,
        file: Option<String>,
        place: Mark,
        excerpt: Option<Excerpt>,
    ) -> Self {
        Self(Box::new(Details {
            message,
            file,
            case: None,
            line: place.line + 1,
            column: place.column + 1,
            excerpt,
            is_recoverable: false,
            limit: None,
        }))
    }

    /// What is wrong, without the place.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The case, counted from 1, if the fault lies in one.
    pub fn case(&self) -> Option<usize> {
        self.0.case
    }

    /// The line, counted from 1.
    pub fn line(&self) -> u64 {
        self.0.line
    }

    /// The column, counted in characters from 1.
    pub fn column(&self) -> u64 {
        self.0.column
    }

    /// Whether the cases after this one can still be read.
    pub fn is_recoverable(&self) -> bool {
        self.0.is_recoverable
    }

    /// Marks the error as recoverable: its case was read to the end, so the next can be read.
    #[must_use]
    pub fn recoverable(mut self) -> Self {
        self.0.is_recoverable = true;
        self
    }

    /// The limit that was reached, if the case is well formed but did not fit in memory.
    pub fn limit(&self) -> Option<Limit> {
        self.0.limit
    }

    /// Marks a case that was read to its end, but could not be kept because of `limit`. The error is
    /// recoverable, and the case is reported as unknown, not as invalid.
    #[must_use]
    pub fn stopped_by(mut self, limit: Limit) -> Self {
        self.0.limit = Some(limit);
        self.recoverable()
    }

    /// The same error with a different message.
    pub(super) fn with_message(mut self, message: String) -> Self {
        self.0.message = message;
        self
    }

    pub(crate) fn in_case(mut self, case: usize) -> Self {
        self.0.case = Some(case);
        self
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details { message, file, case, line, column, excerpt, .. } = &*self.0;
        if let Some(case) = case {
            write!(f, "case {case}, ")?;
        }
        write!(f, "line {line}, column {column}: {message}")?;
        if !f.alternate() {
            return Ok(());
        }
        let gutter = " ".repeat(line.to_string().len());
        if let Some(file) = file {
            write!(f, "\n{gutter}--> {file}:{line}:{column}")?;
        }
        if let Some((before, after)) = excerpt {
            let shown = format!("{line} | {before}{after}");
            let indent = " ".repeat(before.chars().count());
            write!(f, "\n{gutter} |\n{}\n{gutter} | {indent}^", shown.trim_end())?;
        }
        Ok(())
    }
}

impl std::error::Error for InputError {}
