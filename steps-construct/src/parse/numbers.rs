//! Reads the numbers of a case. A number is never read in part: `10^3`, `2.5` and `2 000` are
//! errors, and are not read as 10 or 2. As in the judge's statement, k is the number of steps.

use common::input::{InputError, Scanner};

use super::start;
use crate::{Board, BoardError, Trip};

const STEPS: &str = "the number of steps";

/// Reads the number of rows or of columns. Errors call it `what`.
pub(super) fn side(scanner: &mut Scanner, what: &str) -> Result<usize, InputError> {
    scanner
        .number_or(what, Board::MAX_CELLS as u64, || BoardError::TooLarge.to_string())
        .map(|side| side as usize)
}

/// Reads k where rows follow it. The first row may begin right after the digits, with `#`, `.`, or
/// the `…` that a word processor makes of three dots.
pub(super) fn steps(scanner: &mut Scanner) -> Result<u64, InputError> {
    let steps = digits_of_steps(scanner)?;
    match scanner.peek() {
        None | Some(' ' | '\n' | '#' | '…') => Ok(steps),
        Some('.') => refuse_fraction(scanner, STEPS).map(|()| steps),
        Some(_) => Err(not_plain(scanner, STEPS)),
    }
}

/// Reads k where it ends a case. More text on its line might be part of the number, as in `2 000`.
/// So only a stated answer, another case or a comment may follow it there.
pub(super) fn last_steps(scanner: &mut Scanner) -> Result<u64, InputError> {
    let steps = digits_of_steps(scanner)?;
    scanner.skip_spaces();
    // The starts of an answer, of a Greed sample, of a Moving AI map, and of a comment.
    let openings = ["returns:", "output:", "--", "type", "#", "//"];
    let is_whole = match scanner.peek() {
        None | Some('\n' | 'D' | 'L' | 'R' | 'U') => true,
        Some('0'..='9') => start::is_label(scanner) || start::is_header(scanner),
        Some(_) => {
            openings.into_iter().any(|word| scanner.looking_at(word)) || start::is_literal(scanner)
        }
    };
    if is_whole { Ok(steps) } else { Err(not_plain(scanner, STEPS)) }
}

/// Fails if `.` and a digit follow the number that was just read, as in `2.5`. A `.` with no digit
/// after it is the first cell of a row.
pub(super) fn refuse_fraction(scanner: &mut Scanner, what: &str) -> Result<(), InputError> {
    let is_fraction =
        scanner.peek() == Some('.') && scanner.ahead(2).get(1).is_some_and(u8::is_ascii_digit);
    if is_fraction { Err(not_plain(scanner, what)) } else { Ok(()) }
}

/// Reads k, whatever follows it.
pub(super) fn digits_of_steps(scanner: &mut Scanner) -> Result<u64, InputError> {
    scanner.number_or(STEPS, Trip::MAX_STEPS, || BoardError::TooManySteps.to_string())
}

fn not_plain(scanner: &mut Scanner, what: &str) -> InputError {
    scanner.expected(&format!("{what} in plain digits"))
}
