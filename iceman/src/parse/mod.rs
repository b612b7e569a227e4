//! Cases of `n m` and n rows, closed by `0`; or bare grids, with no header.

pub(crate) mod drawing;
mod rows;

use std::io::Read;
use std::ops::RangeInclusive;
use std::str::FromStr;

use common::input::{Cases, Format, InputError, RowReader, Scanner};

use crate::{Move, Room, Square};
use rows::{MarkedDrawing, is_glyph, is_rock, next_row, read_bare_grid};

/// Reads the judge's input, a room at a time. A room that starts in mid-air comes to rest.
///
/// After a [recoverable](InputError::is_recoverable) error, such as a room with no iceman, the
/// other rooms still follow.
///
/// ```
/// let mut rooms = iceman::read("3 4 XXXX X@.X XXXX  3 4 XXXX X@#X XXXX  0".as_bytes());
/// assert_eq!(rooms.next().unwrap().unwrap_err().message(), "the room has no `#`");
/// assert_eq!(rooms.next().unwrap()?.cols(), 4);
/// # Ok::<(), iceman::InputError>(())
/// ```
pub fn read<'a>(input: impl Read + Send + 'a) -> impl Iterator<Item = Result<Room, InputError>> {
    Cases::new(Scanner::new(input), Rooms)
}

impl FromStr for Room {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        Cases::new(Scanner::new(text.as_bytes()), Rooms).only()
    }
}

/// The judge's format.
#[derive(Debug)]
pub(crate) struct Rooms;

impl Format for Rooms {
    type Case = Room;

    const HAS_TITLES: bool = true;

    fn read_case(&self, scanner: &mut Scanner) -> Result<Option<Room>, InputError> {
        let header = scanner.mark();
        let mut marked = MarkedDrawing::new();
        if scanner.peek().is_some_and(is_glyph) {
            read_bare_grid(scanner, &mut marked)?;
        } else {
            let Some((rows, cols)) = read_header(scanner)? else { return Ok(None) };
            marked.drawing.rows = rows;
            marked.drawing.cols = cols;
            let reader = RowReader::new(scanner);
            for row in 0..rows {
                reader.row(scanner, row, cols, &mut marked)?;
            }
        }

        let mark = |pos| marked.mark_of(pos);
        let (room, in_mid_air) = marked.drawing.to_room().map_err(|flaw| {
            scanner.error_at(flaw.pos.map_or(header, mark), flaw.message).recoverable()
        })?;
        if let Some(pos) = in_mid_air {
            let what = if marked.drawing.at(pos) == Square::Iceman { "iceman" } else { "ice" };
            scanner.warn(
                mark(pos),
                format!("the {what} at {pos} starts in mid-air, so the room first comes to rest"),
            );
        }
        Ok(Some(room))
    }

    /// A row of rock starts a case, because it is the top row of a grid that has no header.
    fn begins_case(&self, scanner: &mut Scanner) -> bool {
        scanner.looking_at("XXX")
            && next_row(&mut scanner.chars_ahead(), false).is_some_and(|row| is_rock(&row))
    }

    /// Even the narrowest room has a row such as `X@X`.
    fn resembles_case(&self, gap: &str) -> bool {
        gap.contains(['@', '#']) && gap.matches('X').count() >= 2
    }

    fn is_answer(&self, word: &str) -> bool {
        ["impossible", "unknown", "invalid"].contains(&word)
            || word.chars().all(|letter| Move::from_letter(letter).is_some())
    }
}

/// The rows and columns, or `None` for the closing `0`.
fn read_header(scanner: &mut Scanner) -> Result<Option<(usize, usize)>, InputError> {
    let start = scanner.mark();
    let first = side(scanner, "the number of rows")?;
    if first == 0 {
        return Ok(None);
    }
    let stands_alone = scanner.skip_spaces() == Some('\n');
    // If squares follow at once, the one number may be both sides with no space between.
    let runs_into_rows = scanner.skip_blank().is_some_and(is_glyph);
    let (rows, cols) = match split_header(first) {
        Some(sides) if runs_into_rows => sides,
        _ => (first, side(scanner, "the number of columns")?),
    };
    // A number on a line of its own, and then two more: the first was no side of a room.
    if stands_alone && scanner.skip_blank().is_some_and(|next| next.is_ascii_digit()) {
        return Err(scanner.unwanted_count(start));
    }
    let max = Room::MAX_SIDE;
    if rows.max(cols) > max as u64 {
        Err(scanner
            .error_at(start, format!("a room of {rows}×{cols} is over the limit of {max}×{max}")))
    } else if cols == 0 {
        Err(scanner.error_at(start, "expected at least one column"))
    } else {
        Ok(Some((rows as usize, cols as usize)))
    }
}

/// Reads the number of rows or of columns. It may be large, if the two are written with no space.
fn side(scanner: &mut Scanner, what: &str) -> Result<u64, InputError> {
    scanner.number_or(what, u32::MAX.into(), || {
        format!("{what} is over the limit of {}", Room::MAX_SIDE)
    })
}

/// Splits a header that has lost its space, as in the statement's PDF: `55` means 5×5. A side has
/// at least three squares, so few headers can be split in two ways. `313` is read as 3×13; a room of
/// 31×3 needs its space.
fn split_header(joined: u64) -> Option<(u64, u64)> {
    let max = Room::MAX_SIDE as u64;
    // The columns are the last two digits if `base` is 100, and the last one if it is 10.
    let split = |base, widths: RangeInclusive<u64>| {
        let (rows, cols) = (joined / base, joined % base);
        ((3..=max).contains(&rows) && widths.contains(&cols)).then_some((rows, cols))
    };
    split(100, 10..=max).or(split(10, 3..=9))
}
