//! Reads the rows of a grid. Each square is written as one character, its *glyph*.

use super::{InputError, Mark, Scanner};

/// Receives the squares of a grid as they are read.
pub trait Squares {
    /// The glyphs, as an error should list them.
    fn expected(&self) -> &'static str;

    /// Whether `glyph` draws a square.
    fn is_glyph(&self, glyph: char) -> bool;

    /// Receives the square that `glyph` draws at `mark`.
    fn push(&mut self, glyph: char, mark: Mark);

    /// An optional fast path. Receives at most `max` ASCII glyphs from the start of `bytes`, and
    /// returns how many. It may stop early, even at 0.
    fn push_many(&mut self, _bytes: &[u8], _max: usize) -> usize {
        0
    }
}

/// Reads the rows of one grid.
///
/// A row is a run of glyphs, or a line of glyphs with spaces between all of them. `…` stands for
/// three dots. Rows that are on the same line as the grid's header need no separator.
#[derive(Debug, Default)]
pub struct RowReader {
    header_line: Option<u64>,
}

impl RowReader {
    /// A reader for the grid whose header `scanner` has just read. The default is for a
    /// grid with no header.
    pub fn new(scanner: &Scanner) -> Self {
        Self { header_line: Some(scanner.mark().line) }
    }

    /// Reads the `row` with this index, which must have `cols` squares.
    #[inline]
    pub fn row(
        &self,
        scanner: &mut Scanner,
        row: usize,
        cols: usize,
        squares: &mut impl Squares,
    ) -> Result<(), InputError> {
        scanner.skip_blank();
        let mut read = read_run(scanner, cols, squares);
        // One square alone may begin a row that has spaces between its squares.
        if read == 1 {
            read += read_spaced(scanner, cols - 1, squares);
        }

        match scanner.peek() {
            Some('\n') | None if read == cols => Ok(()),
            _ => self.check_row_end(scanner, squares, row, read, cols),
        }
    }

    /// Reads a row of unknown width, at most `max`, and returns that width.
    pub fn measure_row(
        &self,
        scanner: &mut Scanner,
        max: usize,
        squares: &mut impl Squares,
    ) -> Result<usize, InputError> {
        scanner.skip_blank();
        let mut cols = read_run(scanner, max, squares);
        if cols == 0 {
            return Err(scanner.expected(&format!("a row of {}", squares.expected())));
        } else if scanner.peek().is_some_and(|next| squares.is_glyph(next)) {
            let message = format!("the row is over the limit of {max} squares");
            return Err(scanner.error_at(scanner.mark(), message));
        }
        // Look for squares after spaces, but not on the header's line. There, spaces separate the
        // rows of a grid that has one column.
        if cols == 1 && !self.is_on_header_line(scanner) {
            cols += read_spaced(scanner, max - 1, squares);
            if scanner.skip_spaces().is_some_and(|next| squares.is_glyph(next)) {
                let wanted = format!("at most {max} squares, with a space after each");
                return Err(scanner.expected(&wanted));
            }
        }
        Ok(cols)
    }

    fn is_on_header_line(&self, scanner: &Scanner) -> bool {
        self.header_line == Some(scanner.mark().line)
    }

    /// Decides whether the `row` with this index may end at the cursor, and says why if not. It has
    /// `read` squares so far, and must have `cols`.
    #[cold]
    fn check_row_end(
        &self,
        scanner: &mut Scanner,
        squares: &impl Squares,
        row: usize,
        read: usize,
        cols: usize,
    ) -> Result<(), InputError> {
        let next = scanner.peek();
        // A word processor turns three `.` glyphs into one `…`.
        let has_more_glyphs = next.is_some_and(|next| squares.is_glyph(next) || next == '…');
        // On the header's line, rows need no separator, so more glyphs begin the next row.
        if read == cols && (!has_more_glyphs || self.is_on_header_line(scanner)) {
            return Ok(());
        }
        let fault = match next {
            _ if has_more_glyphs => format!("row {row} is too long: expected {cols} squares"),
            None if read == 0 => format!("the file is cut short: expected row {row}"),
            // A quotation mark ends a row that is written as a string.
            None | Some(' ' | '\n' | '"' | '”' | '\'' | '’') => {
                format!("row {row} is too short: expected {cols} squares, found {read}")
            }
            Some(_) => {
                return Err(scanner.expected(&format!("{} in row {row}", squares.expected())));
            }
        };
        Err(scanner.error_at(scanner.mark(), fault))
    }
}

/// Reads at most `max` squares that each follow a space, and returns how many.
fn read_spaced(scanner: &mut Scanner, max: usize, squares: &mut impl Squares) -> usize {
    let mut count = 0;
    while count < max && scanner.eat(' ') {
        scanner.skip_spaces();
        if read_run(scanner, 1, squares) == 0 {
            break;
        }
        count += 1;
    }
    count
}

/// Reads a run of at most `max` squares, and returns its length. A `…` counts as three `.` glyphs.
#[inline]
fn read_run(scanner: &mut Scanner, max: usize, squares: &mut impl Squares) -> usize {
    let mut read = 0;
    loop {
        let many = squares.push_many(scanner.buffered(), max - read);
        scanner.advance(many);
        read += many;
        if read == max {
            return read;
        }
        let (glyph, count) = match scanner.peek() {
            Some('…') if max - read >= 3 => ('.', 3),
            Some(glyph) if squares.is_glyph(glyph) => (glyph, 1),
            _ => return read,
        };
        for _ in 0..count {
            squares.push(glyph, scanner.mark());
        }
        scanner.bump();
        read += count;
    }
}
