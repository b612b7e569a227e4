//! The rows of a room: what counts as one, and where they end if there is no header.

use std::mem;

use common::grid::Pos;
use common::input::{InputError, Mark, RowReader, Scanner, Squares};

use super::drawing::{Drawing, PerSquare};
use crate::{Room, Square};

/// A drawing, and where each of its squares stands in the input.
pub(super) struct MarkedDrawing {
    pub(super) drawing: Drawing,
    /// For each square that came through `push`, its index in the drawing and its place in the
    /// input. Any other square comes directly after the previous square in the input, so its place
    /// can be computed.
    marks: PerSquare<(usize, Mark)>,
    /// Whether the cursor is right after a rock that is in `marks`.
    follows_marked_rock: bool,
}

impl MarkedDrawing {
    #[inline]
    pub(super) fn new() -> Self {
        let drawing = Drawing { rows: 0, cols: 0, squares: PerSquare::new() };
        Self { drawing, marks: PerSquare::new(), follows_marked_rock: false }
    }

    /// Where the square at `pos` stands in the input.
    pub(super) fn mark_of(&self, pos: Pos) -> Mark {
        let index = self.drawing.index(pos);
        // Find the last square with a mark of its own, up to this one.
        let marks_up_to_here = self.marks.partition_point(|&(start, _)| start <= index);
        let (start, mark) = self.marks[marks_up_to_here - 1];
        mark.after(index - start)
    }
}

impl Squares for MarkedDrawing {
    fn expected(&self) -> &'static str {
        "one of `X.@#O[]=`"
    }

    fn is_glyph(&self, glyph: char) -> bool {
        is_glyph(glyph)
    }

    fn push(&mut self, glyph: char, mark: Mark) {
        let square = square_of(glyph);
        self.marks.push((self.drawing.squares.len(), mark));
        if let Some(square) = square {
            self.drawing.squares.push(square);
        }
        // A valid row starts with rock, so this lets `push_many` take the rest of the row.
        self.follows_marked_rock = square == Some(Square::Rock);
    }

    /// Takes the squares that directly follow a rock, usually the rest of a row. They need no marks
    /// of their own. Returns how many of `bytes` it took, at most `max`.
    fn push_many(&mut self, bytes: &[u8], max: usize) -> usize {
        if !mem::take(&mut self.follows_marked_rock) {
            return 0;
        }
        let before = self.drawing.squares.len();
        let squares = bytes.iter().take(max).map_while(|&byte| square_of(byte.into()));
        self.drawing.squares.extend(squares);
        self.drawing.squares.len() - before
    }
}

/// [`Square::from_glyph`] as a table, which has no branch to mispredict.
#[inline]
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

pub(super) fn is_glyph(glyph: char) -> bool {
    square_of(glyph).is_some()
}

pub(super) fn is_rock(row: &str) -> bool {
    row.chars().all(|glyph| square_of(glyph) == Some(Square::Rock))
}

/// Whether `word` is a row of a room, even a damaged one: it has two rocks with a square or more
/// between them. A title such as `Xbox` or `Ox` has glyphs, but is no row.
fn is_row(word: &str) -> bool {
    let is_walled = |rock| word.starts_with(rock) && word.ends_with(rock) && word.len() >= 3;
    is_walled('X') || is_walled('x')
}

/// Reads a room that has no header. Its first row sets the width. If a blank line follows that row,
/// one may follow each row.
pub(super) fn read_bare_grid(
    scanner: &mut Scanner,
    marked: &mut MarkedDrawing,
) -> Result<(), InputError> {
    let start = scanner.mark();
    let reader = RowReader::default();
    let max = Room::MAX_SIDE;
    let cols = reader.measure_row(scanner, max, marked)?;
    marked.drawing.rows = 1;
    marked.drawing.cols = cols;
    let is_ceiling = marked.drawing.squares.iter().all(|&square| square == Square::Rock);
    let is_double_spaced = is_ceiling && next_row(&mut scanner.chars_ahead(), false).is_none();
    while grid_goes_on(scanner, &marked.drawing, is_double_spaced) {
        if marked.drawing.rows == max {
            scanner.skip_blank();
            return Err(scanner
                .error_at(scanner.mark(), format!("the room is over the limit of {max} rows")));
        }
        reader.row(scanner, marked.drawing.rows, cols, marked)?;
        marked.drawing.rows += 1;
    }
    // It may be a divider, such as `...`. As an invalid room it would shift the later rooms' numbers.
    if marked.drawing.rows == 1 {
        let message = "this row of squares stands alone; if it is not part of a case, remove it";
        return Err(scanner.error_at(start, message));
    }
    Ok(())
}

/// Whether another row of this grid follows. A grid with no header ends at anything that is not a
/// row, or where its bottom row of rock is followed by the top row of the next grid.
fn grid_goes_on(scanner: &mut Scanner, drawing: &Drawing, is_double_spaced: bool) -> bool {
    let mut ahead = scanner.chars_ahead();
    let Some(next) = next_row(&mut ahead, is_double_spaced) else { return false };
    let (above, last_row) = drawing.squares.split_at(drawing.squares.len() - drawing.cols);
    let could_end_here = last_row.iter().all(|&square| square == Square::Rock)
        && above.iter().any(|square| matches!(square, Square::Iceman | Square::Destination));
    if !could_end_here {
        // Even a damaged row is taken, so that the error points at the damage.
        return next.contains(['X', 'x', '@']);
    }
    // More rock begins the next grid if its width differs, or if the inside of a room follows.
    let is_ceiling = is_rock(&next)
        && (next.len() != drawing.cols
            || next_row(&mut ahead, is_double_spaced)
                .is_some_and(|row| is_row(&row) && !is_rock(&row)));
    is_row(&next) && !is_ceiling
}

/// Takes the next word from `chars`, if it starts with a glyph. A blank line may come first only if
/// the grid `is_double_spaced`. A row with a space after each square counts as one word.
pub(super) fn next_row(
    chars: &mut dyn Iterator<Item = char>,
    is_double_spaced: bool,
) -> Option<String> {
    /// Far more characters than a row and the white space before it have.
    const MAX_CHARS: usize = 1 << 12;
    let mut row = String::new();
    let mut line_endings = 0;
    let mut is_spaced = false;
    for ch in chars.take(MAX_CHARS) {
        match ch {
            '\n' if row.is_empty() && (line_endings == 0 || is_double_spaced) => line_endings += 1,
            '\n' => break,
            ' ' if row.is_empty() => {}
            // A space right after the first square shows that the row has one after each.
            ' ' if is_spaced || row.len() == 1 => is_spaced = true,
            ' ' => break,
            _ => row.push(ch),
        }
    }
    row.starts_with(is_glyph).then_some(row)
}
