//! Cases of `n m` and n rows, closed by `0`; or bare grids, with no header.

pub(crate) mod drawing;

use std::io::Read;
use std::ops::RangeInclusive;
use std::str::FromStr;

use common::judge::input::{
    Cases, Format, InputError, Line, Mark, RowReader, Scanner, Squares, pass_text,
};

use crate::parse::drawing::{Drawing, PerSquare};
use crate::{Room, Square};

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
pub struct Rooms;

impl Format for Rooms {
    type Case = Room;

    fn read_case(&mut self, scanner: &mut Scanner) -> Result<Option<Room>, InputError> {
        let header = scanner.mark();
        let mut marked = MarkedDrawing {
            drawing: Drawing { rows: 0, cols: 0, squares: PerSquare::new() },
            marks: PerSquare::new(),
        };
        if scanner.peek().is_some_and(is_glyph) {
            read_bare_grid(scanner, &mut marked)?;
        } else {
            let Some((rows, cols)) = read_header(scanner)? else { return Ok(None) };
            (marked.drawing.rows, marked.drawing.cols) = (rows, cols);
            let reader = RowReader::new(scanner);
            for row in 0..rows {
                reader.row(scanner, row, cols, &mut marked)?;
            }
        }

        let mark = |pos| marked.marks[marked.drawing.index(pos)];
        let (room, in_mid_air) = marked.drawing.to_room().map_err(|flaw| {
            scanner.error_at(flaw.pos().map_or(header, mark), flaw.to_string()).recoverable()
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

    /// A row of rock is the ceiling of a bare grid, so it starts a case.
    fn begins_case(scanner: &mut Scanner) -> bool {
        scanner.looking_at("XXX")
            && next_row(&mut scanner.chars_ahead()).is_some_and(|row| is_rock(&row))
    }

    fn is_text(&self, line: Line) -> bool {
        !line.shows_numbers() && !shows_row(line)
    }
}

/// [`Square::from_glyph`] as a table, which has no branch to mispredict.
fn square_of(glyph: char) -> Option<Square> {
    const SQUARES: [Option<Square>; 128] = {
        let mut squares = [None; 128];
        let mut byte = 0;
        while byte < 128 {
            squares[byte] = Square::from_glyph(byte as u8 as char);
            byte += 1;
        }
        squares
    };
    *SQUARES.get(glyph as usize)?
}

fn is_glyph(glyph: char) -> bool {
    square_of(glyph).is_some()
}

fn is_rock(row: &str) -> bool {
    row.chars().all(|glyph| square_of(glyph) == Some(Square::Rock))
}

/// Whether `line` holds a row of a room: two rocks with a square or more between them. A title such
/// as `Fox` or `=== X ===` has glyphs, but no such row.
fn shows_row(line: Line) -> bool {
    let has_two_walls = |row: &String| {
        ['X', 'x'].into_iter().any(|rock| match (row.find(rock), row.rfind(rock)) {
            (Some(first), Some(last)) => last - first >= 2,
            _ => false,
        })
    };
    let text = line.as_str();
    let is_row_without_walls = text.contains('@') && text.len() >= 3 && text.chars().all(is_glyph);
    is_row_without_walls || line.rows(&is_glyph).iter().any(has_two_walls)
}

/// Reads a room that has no header. Its first row sets the width.
fn read_bare_grid(scanner: &mut Scanner, marked: &mut MarkedDrawing) -> Result<(), InputError> {
    let (reader, max) = (RowReader::default(), Room::MAX_SIDE);
    let cols = reader.measure_row(scanner, max, marked)?;
    (marked.drawing.rows, marked.drawing.cols) = (1, cols);
    while grid_goes_on(scanner, &marked.drawing) {
        if marked.drawing.rows == max {
            scanner.skip_blank();
            return Err(scanner
                .error_at(scanner.mark(), format!("the room is over the limit of {max} rows")));
        }
        reader.row(scanner, marked.drawing.rows, cols, marked)?;
        marked.drawing.rows += 1;
    }
    Ok(())
}

/// A bare grid ends at anything that is not a row, or where its floor meets the next ceiling.
fn grid_goes_on(scanner: &mut Scanner, drawing: &Drawing) -> bool {
    let mut ahead = scanner.chars_ahead();
    let Some(next) = next_row(&mut ahead) else { return false };
    let (above, last_row) = drawing.squares.split_at(drawing.squares.len() - drawing.cols);
    let could_end_here = last_row.iter().all(|&square| square == Square::Rock)
        && above.iter().any(|square| matches!(square, Square::Iceman | Square::Destination));
    if !could_end_here {
        // Even a damaged row is taken, so that the error points at the damage.
        return next.contains(['X', 'x', '@']);
    }
    let is_row = |row: &str| shows_row(Line::new(row, false));
    let is_ceiling = is_rock(&next)
        && (next.len() != drawing.cols
            || next_row(&mut ahead).is_some_and(|row| is_row(&row) && !is_rock(&row)));
    is_row(&next) && !is_ceiling
}

/// Takes the next word from `chars`, if it starts with a glyph and no blank line comes first. A row
/// with a space after each square counts as one word.
fn next_row(chars: &mut dyn Iterator<Item = char>) -> Option<String> {
    /// Far more characters than a row and the white space before it have.
    const MAX_CHARS: usize = 1 << 12;
    let (mut row, mut line_endings, mut is_spaced) = (String::new(), 0, false);
    for ch in chars.take(MAX_CHARS) {
        match ch {
            '\n' if row.is_empty() && line_endings == 0 => line_endings += 1,
            '\n' => break,
            ' ' if row.is_empty() => {}
            ' ' if is_spaced || row.len() == 1 => is_spaced = true,
            ' ' => break,
            _ => row.push(ch),
        }
    }
    row.starts_with(is_glyph).then_some(row)
}

/// The rows and columns, or `None` for the closing `0`.
fn read_header(scanner: &mut Scanner) -> Result<Option<(usize, usize)>, InputError> {
    let start = scanner.mark();
    let first = side(scanner, "the number of rows")?;
    if first == 0 {
        return read_past_closing(scanner).map(|()| None);
    }
    let stands_alone = scanner.skip_spaces() == Some('\n');
    let runs_into_rows = scanner.skip_blank().is_some_and(is_glyph);
    let (rows, cols) = match split_header(first) {
        Some(sides) if runs_into_rows => sides,
        _ => (first, side(scanner, "the number of columns")?),
    };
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

/// Only text and more zeros may follow the closing `0`. Some people write `0 0`.
fn read_past_closing(scanner: &mut Scanner) -> Result<(), InputError> {
    while scanner.has_more() {
        pass_text(scanner, &Rooms)?;
        if scanner.has_more() && !scanner.eat('0') {
            return Err(scanner.expected("no room after the closing `0`"));
        }
    }
    Ok(())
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
    let split = |base, widths: RangeInclusive<u64>| {
        let (rows, cols) = (joined / base, joined % base);
        ((3..=max).contains(&rows) && widths.contains(&cols)).then_some((rows, cols))
    };
    split(100, 10..=max).or(split(10, 3..=9))
}

/// A drawing, and where each of its squares stands in the input.
struct MarkedDrawing {
    drawing: Drawing,
    marks: PerSquare<Mark>,
}

impl Squares for MarkedDrawing {
    fn expected(&self) -> &'static str {
        "one of `X.@#O[]=`"
    }

    fn is_glyph(&self, glyph: char) -> bool {
        is_glyph(glyph)
    }

    fn push(&mut self, glyph: char, mark: Mark) {
        self.drawing.squares.extend(square_of(glyph));
        self.marks.push(mark);
    }
}
