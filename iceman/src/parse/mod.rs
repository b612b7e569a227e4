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
        let mut marked = Marked {
            drawing: Drawing { rows: 0, cols: 0, squares: PerSquare::new() },
            marks: PerSquare::new(),
        };
        if scanner.peek().is_some_and(is_glyph) {
            read_bare_grid(scanner, &mut marked)?;
        } else {
            let Some((rows, cols)) = read_header(scanner)? else { return Ok(None) };
            (marked.drawing.rows, marked.drawing.cols) = (rows, cols);
            let reader = RowReader::new(scanner);
            scanner.skip_blank();
            if let Some(room) = read_clean_rows(scanner, &mut marked.drawing) {
                return Ok(Some(room));
            }
            marked.drawing.squares.clear();
            (0..rows).try_for_each(|row| reader.row(scanner, row, cols, &mut marked))?;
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

    fn is_text(&self, line: Line) -> bool {
        !line.shows_numbers() && !shows_row(line)
    }
}

fn is_glyph(glyph: char) -> bool {
    Square::from_glyph(glyph).is_some()
}

/// Every row has rock in it, so `====` under a title is none.
fn shows_row(line: Line) -> bool {
    line.shows_row(is_glyph) && line.as_str().contains(['X', 'x', '@'])
}

/// A fast path, which notes no places. It takes the judge's own bytes
/// if they are buffered and draw a room at rest; else it takes nothing.
fn read_clean_rows(scanner: &mut Scanner, drawing: &mut Drawing) -> Option<Room> {
    /// [`Square::from_glyph`], with no branch to mispredict.
    const SQUARES: [Option<Square>; 256] = {
        let (mut squares, mut byte) = ([None; 256], 0);
        while byte < 256 {
            squares[byte] = Square::from_glyph(byte as u8 as char);
            byte += 1;
        }
        squares
    };
    let (rows, cols) = (drawing.rows, drawing.cols);
    for line in scanner.buffered().get(..rows * (cols + 1))?.chunks(cols + 1) {
        let glyphs = line.strip_suffix(b"\n")?;
        glyphs
            .iter()
            .try_for_each(|&glyph| drawing.squares.try_push(SQUARES[usize::from(glyph)]?).ok())?;
    }
    let (room, None) = drawing.to_room().ok()? else { return None };
    scanner.advance_lines((rows - 1) * (cols + 1), rows - 1);
    scanner.advance(cols);
    Some(room)
}

/// Reads rows as wide as the first, for as long as they go on.
fn read_bare_grid(scanner: &mut Scanner, marked: &mut Marked) -> Result<(), InputError> {
    let (reader, most) = (RowReader::default(), Room::MAX_SIDE);
    let cols = reader.measure_row(scanner, most, marked)?;
    (marked.drawing.rows, marked.drawing.cols) = (1, cols);
    while grid_goes_on(scanner, &marked.drawing) {
        if marked.drawing.rows == most {
            scanner.skip_blank();
            return Err(scanner
                .error_at(scanner.mark(), format!("the room is over the limit of {most} rows")));
        }
        reader.row(scanner, marked.drawing.rows, cols, marked)?;
        marked.drawing.rows += 1;
    }
    Ok(())
}

/// A bare grid ends at any line that is not a row, or where its floor meets another's ceiling.
fn grid_goes_on(scanner: &mut Scanner, drawing: &Drawing) -> bool {
    let rows_of = |line: &str| -> Vec<String> {
        let parts = line.split_whitespace();
        let is_spaced = parts.clone().take(2).all(|part| part.chars().count() == 1);
        if is_spaced { vec![parts.collect()] } else { parts.map(Into::into).collect() }
    };
    let lines = scanner.lines_ahead().enumerate();
    let mut rows = lines
        .filter(|(index, line)| *index > 0 || !line.trim().is_empty())
        .take_while(|(_, line)| shows_row(Line::new(line, false)))
        .flat_map(|(_, line)| rows_of(&line))
        .take_while(|row| row.starts_with(is_glyph));
    let Some(next) = rows.next() else { return false };

    let is_rock =
        |row: &str| row.chars().all(|glyph| Square::from_glyph(glyph) == Some(Square::Rock));
    let (inside, floor) = drawing.squares.split_at(drawing.squares.len() - drawing.cols);
    let is_whole = floor.iter().all(|&square| square == Square::Rock)
        && inside.iter().any(|square| matches!(square, Square::Iceman | Square::Destination));
    let is_ceiling = is_whole
        && is_rock(&next)
        && (next.len() != drawing.cols || rows.next().is_some_and(|row| !is_rock(&row)));
    !is_ceiling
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
    let most = Room::MAX_SIDE;
    if rows.max(cols) > most as u64 {
        Err(scanner
            .error_at(start, format!("a room of {rows}×{cols} is over the limit of {most}×{most}")))
    } else if cols == 0 {
        Err(scanner.error_at(start, "expected at least one column"))
    } else {
        Ok(Some((rows as usize, cols as usize)))
    }
}

/// Only text may follow the closing `0`, and more zeros: some write `0 0`.
fn read_past_closing(scanner: &mut Scanner) -> Result<(), InputError> {
    while scanner.has_more() {
        pass_text(scanner, &Rooms)?;
        if scanner.has_more() && !scanner.eat('0') {
            return Err(scanner.expected("no room after the closing `0`"));
        }
    }
    Ok(())
}

/// Reads a side, or two that have run together.
fn side(scanner: &mut Scanner, what: &str) -> Result<u64, InputError> {
    scanner.number_or(what, u32::MAX.into(), || {
        format!("{what} is over the limit of {}", Room::MAX_SIDE)
    })
}

/// The statement's PDF loses the space in a header. A side has at least three squares, so few
/// headers split in two ways; `313` is taken for 3×13, and a room of 31×3 needs its space.
fn split_header(joined: u64) -> Option<(u64, u64)> {
    let most = Room::MAX_SIDE as u64;
    let split = |base, widths: RangeInclusive<u64>| {
        let (rows, cols) = (joined / base, joined % base);
        ((3..=most).contains(&rows) && widths.contains(&cols)).then_some((rows, cols))
    };
    split(100, 10..=most).or(split(10, 3..=9))
}

/// A drawing, and where each of its squares stands in the input.
struct Marked {
    drawing: Drawing,
    marks: PerSquare<Mark>,
}

impl Squares for Marked {
    fn expected(&self) -> &'static str {
        "one of `X.@#O[]=`"
    }

    fn is_glyph(&self, glyph: char) -> bool {
        is_glyph(glyph)
    }

    fn push(&mut self, glyph: char, mark: Mark) {
        self.drawing.squares.extend(Square::from_glyph(glyph));
        self.marks.push(mark);
    }
}
