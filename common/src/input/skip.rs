//! Skipping the text between cases, and keeping a title and a warning from it.

use super::shape::{Kind, is_picture, kind_of};
use super::{Format, InputError, Scanner};
use crate::quoting::printable;

/// More text than this in one place is an error, so that an endless input ends the run.
const MAX_TEXT_BYTES: usize = 1 << 22;
/// The most lines that a title has.
const MAX_TITLE_LINES: usize = 8;
/// A sample that is pasted on one line may begin with one of these. The longest comes first.
const HEADINGS: [&str; 4] = ["Sample Input:", "Sample Input", "Input:", "Input"];

/// Whether `bytes` start with two numbers or six digits, as a judge's case does and no title.
#[inline]
pub(super) fn starts_with_numbers(bytes: &[u8]) -> bool {
    let digits = bytes.iter().take(6).take_while(|byte| byte.is_ascii_digit()).count();
    digits == 6 || digits > 0 && matches!(bytes[digits..], [b' ', b'0'..=b'9', ..])
}

/// Some lines in a row that were skipped.
#[derive(Default)]
pub(super) struct Skipped {
    /// Points at the first line.
    start: Option<InputError>,
    lines: usize,
    /// How many of the lines are more than a code fence or a divider.
    lines_of_text: usize,
    /// The text of the last paragraph.
    pub(super) title: Vec<String>,
}

impl Skipped {
    /// Skips the lines at the cursor, up to the first that may be part of a case.
    pub(super) fn read(scanner: &mut Scanner, format: &impl Format) -> Result<Self, InputError> {
        let mut skipped = Self::default();
        let mut bytes = 0;
        // The kind and the text of the last line that was skipped, and its number.
        let mut above: Option<(Kind, String)> = None;
        let mut line_above = scanner.mark().line;
        while scanner.skip_blank().is_some()
            && !format.begins_case(scanner)
            && let Some((kind, line)) = text_ahead(scanner, format)
        {
            let start = scanner.mark();
            // The quote is made now, while the scanner still holds the first line.
            skipped.start.get_or_insert_with(|| scanner.error_at(start, ""));
            bytes += line.len();
            if bytes > MAX_TEXT_BYTES {
                return Err(scanner.error_at(start, "over 4 MiB of text hold no case"));
            }
            let follows_blank_line = start.line > line_above + 1;
            if follows_blank_line {
                skipped.title.clear();
                // A picture may be double-spaced, but a page may also repeat a title or a divider.
                above.take_if(|(kind, text)| *kind != Kind::Words || *text == line);
            }
            if above.is_some_and(|(upper, text)| is_picture([upper, kind], &text, &line)) {
                let message = "this line and the one above look like a picture; \
                               if they are not part of a case, remove them";
                return Err(scanner.error_at(start, message));
            }
            for _ in line.chars() {
                scanner.bump();
            }
            skipped.lines += 1;
            if !matches!(kind, Kind::Divider | Kind::CodeFence) {
                skipped.lines_of_text += 1;
                skipped.title.push(printable(&line));
                skipped.title.truncate(MAX_TITLE_LINES);
            }
            above = Some((kind, line));
            line_above = start.line;
        }
        match skipped.start {
            Some(start) if scanner.is_at_top && scanner.peek().is_none() => {
                Err(start.with_message("no case was found: the file holds only text".into()))
            }
            _ => Ok(skipped),
        }
    }

    /// The warning that the lines were skipped. There is none if they are only a title.
    pub(super) fn warning(&self, has_title: bool) -> Option<InputError> {
        let is_title =
            has_title && !self.title.is_empty() && self.title.len() == self.lines_of_text;
        if is_title {
            return None;
        }
        let message = match self.lines {
            1 => "skipped this text".into(),
            lines => format!("skipped {lines} lines of text, from here"),
        };
        self.start.clone().map(|start| start.with_message(message))
    }
}

/// The text to skip: the rest of the line, or else a heading such as the `Input:` of `Input: 5 5`.
fn text_ahead(scanner: &mut Scanner, format: &impl Format) -> Option<(Kind, String)> {
    let heading = HEADINGS.into_iter().find(|heading| scanner.looking_at(heading));
    let only_heading = heading.map(|heading| (Kind::Words, heading.into()));
    let Some(line) = scanner.rest_of_line() else { return only_heading };
    let rest = line.get(heading.map_or(0, str::len)..)?.trim_start();
    // A number above the first case is a count of cases, and not a sample's output.
    let is_count = scanner.is_at_top && line.parse::<u64>().is_ok();
    // After a heading with a colon, the rest of the line is judged by itself.
    let has_colon = heading.is_some_and(|heading| heading.ends_with(':'));
    if is_count || has_colon || starts_with_numbers(rest.as_bytes()) {
        return only_heading;
    }
    kind_of(&line, format).map(|kind| (kind, line)).or(only_heading)
}
