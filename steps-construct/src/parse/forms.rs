//! The four ways to write a case: plain, as a literal of a programming language, as a sample of
//! TopCoder's plugin Greed, and as a Moving AI map. A case has n rows, m columns and k steps.

use common::input::{InputError, RowReader, Scanner};

use super::cells::{Cells, JUDGE, MOVING_AI};
use super::numbers::{digits_of_steps, last_steps, refuse_fraction, side, steps};
use super::start::{self, QUOTES};
use crate::board::check_size;
use crate::{Board, BoardError, Pos};

/// A board, unless memory ran out, and its number of steps if the form has one.
type Parsed = Result<(Option<Board>, Option<u64>), InputError>;

/// `n m k` and n rows.
pub(super) fn plain(scanner: &mut Scanner) -> Parsed {
    let header = scanner.mark();
    let rows = side(scanner, "the number of rows")?;
    let stands_alone = scanner.skip_spaces() == Some('\n');
    let cols = side(scanner, "the number of columns")?;
    let steps = steps(scanner)?;
    // A number alone on its line, with three more after it, is a count of cases and then `n m k`.
    if stands_alone && scanner.skip_spaces().is_some_and(|next| next.is_ascii_digit()) {
        return Err(scanner.unwanted_count(header));
    }
    check_size(rows, cols).map_err(|error| scanner.error_at(header, error.to_string()))?;
    let mut cells = Cells::new(JUDGE, rows * cols);
    read_rows(scanner, rows, cols, &mut cells)?;
    Ok((cells.into_board(cols), Some(steps)))
}

/// `{"..#", "#.."}` in any brackets, k, and perhaps `Returns: "RDR"`. The list and k may have
/// names, as in `board = ["..#", "#.."], k = 3`, and k may then come first.
pub(super) fn literal(scanner: &mut Scanner) -> Parsed {
    let mut leading_steps = None;
    if skip_steps_name(scanner) {
        leading_steps = Some(digits_of_steps(scanner)?);
    }
    // `start::is_literal` has seen that only a comma and a name can come before the list.
    scanner.skip_gap(|ch| !matches!(ch, '{' | '[' | '('));
    let rows = list(scanner)?;
    let steps = match leading_steps {
        Some(steps) => steps,
        None => {
            scanner.skip_blank();
            scanner.eat(',');
            skip_steps_name(scanner);
            last_steps(scanner)?
        }
    };
    scanner.skip_blank();
    // The stated answer is skipped, and not checked.
    if scanner.looking_at("returns:") {
        keyword(scanner, "returns:")?;
        quote(scanner)?;
        skip_walk(scanner);
        quote(scanner)?;
    }
    Ok((rows.into_board(), Some(steps)))
}

/// Skips white space, and then `k =` if that is there. Returns whether it was.
fn skip_steps_name(scanner: &mut Scanner) -> bool {
    scanner.skip_blank();
    let is_there = start::is_steps_name(scanner);
    if is_there {
        scanner.skip_gap(|ch| !matches!(ch, '=' | ':'));
        scanner.bump();
    }
    is_there
}

/// Quoted rows between brackets. The cursor must be at the opening one. A comma may follow the last
/// row.
fn list(scanner: &mut Scanner) -> Result<UnsizedRows, InputError> {
    let closing = match scanner.bump() {
        Some('{') => '}',
        Some('(') => ')',
        _ => ']',
    };
    let mut rows = UnsizedRows::new(RowReader::default());
    loop {
        quote(scanner)?;
        rows.read(scanner)?;
        quote(scanner)?;
        scanner.skip_blank();
        let has_comma = scanner.eat(',');
        scanner.skip_blank();
        if scanner.eat(closing) {
            return Ok(rows);
        } else if !has_comma {
            return Err(scanner.expected(&format!("`,` or `{closing}`")));
        }
    }
}

/// `-- Example 0`, n, n rows, k, and perhaps the answer.
pub(super) fn greed(scanner: &mut Scanner) -> Parsed {
    keyword(scanner, "--")?;
    keyword(scanner, "example")?;
    scanner.number("the number of the example", u32::MAX.into())?;
    let count = side(scanner, "the number of rows")?;
    refuse_fraction(scanner, "the number of rows")?;
    if count == 0 {
        return Err(scanner.error_at(scanner.mark(), BoardError::Empty.to_string()));
    }
    let mut rows = UnsizedRows::new(RowReader::new(scanner));
    scanner.skip_blank();
    // If `count` single cells come before k, they are one column, however they are split into lines.
    if start::is_column(scanner, count) {
        rows.cols = 1;
    }
    for _ in 0..count {
        rows.read(scanner)?;
    }
    let steps = last_steps(scanner)?;
    // Skip the walk, if one follows. A word such as `Done` is no walk: its second letter is lower case.
    if scanner.skip_blank().is_some()
        && !scanner.ahead(2).get(1).is_some_and(u8::is_ascii_lowercase)
    {
        skip_walk(scanner);
    }
    Ok((rows.into_board(), Some(steps)))
}

/// `type octile`, `height n`, `width m`, `map` and n rows.
///
/// In this format water can be crossed, but not entered from land. So it is an obstacle to a walk
/// on land, and a `start` or a `goal` on water is refused. By default they are the corners.
pub(super) fn moving_ai(scanner: &mut Scanner, [start, goal]: [Option<Pos>; 2]) -> Parsed {
    for word in ["type", "octile", "height"] {
        keyword(scanner, word)?;
    }
    let header = scanner.mark();
    let rows = side(scanner, "the height")?;
    keyword(scanner, "width")?;
    let cols = side(scanner, "the width")?;
    check_size(rows, cols).map_err(|error| scanner.error_at(header, error.to_string()))?;
    keyword(scanner, "map")?;
    let mut cells = Cells::new(MOVING_AI, rows * cols);
    let ends = [start.unwrap_or_default(), goal.unwrap_or(Pos::new(rows - 1, cols - 1))];
    // The index of each end in reading order, if it is on the map. `cells` looks for water there.
    cells.ends =
        ends.map(|end| (end.row < rows && end.col < cols).then(|| end.row * cols + end.col));
    read_rows(scanner, rows, cols, &mut cells)?;
    if let Some(water) = cells.water {
        let message = "the start or the goal is on water, `W`; only walks on land are solved";
        return Err(scanner.error_at(water, message));
    }
    Ok((cells.into_board(cols), None))
}

/// Reads rows by the fast path where it applies, and each other row by the general reader.
fn read_rows(
    scanner: &mut Scanner,
    rows: usize,
    cols: usize,
    cells: &mut Cells,
) -> Result<(), InputError> {
    let reader = RowReader::new(scanner);
    let mut row = cells.push_rows(scanner, cols, rows);
    while row < rows {
        reader.row(scanner, row, cols, cells)?;
        // The general reader has taken one row, and the fast path goes on after it.
        row += 1 + cells.push_rows(scanner, cols, rows - row - 1);
    }
    Ok(())
}

/// The rows of a form that states no width. The first row sets it.
struct UnsizedRows {
    /// The reader of the first row, which may be on the line of a header.
    first: RowReader,
    cells: Cells,
    rows: usize,
    /// 0 until the width is known.
    cols: usize,
}

impl UnsizedRows {
    fn new(first: RowReader) -> Self {
        Self { first, cells: Cells::new(JUDGE, 0), rows: 0, cols: 0 }
    }

    /// Reads the next row. If the width is not known yet, this row sets it.
    fn read(&mut self, scanner: &mut Scanner) -> Result<(), InputError> {
        self.rows += 1;
        if self.cols == 0 {
            self.cols = self.first.measure_row(scanner, Board::MAX_CELLS, &mut self.cells)?;
            return Ok(());
        }
        check_size(self.rows, self.cols)
            .map_err(|error| scanner.error_at(scanner.mark(), error.to_string()))?;
        // Only the first row is read by `self.first`, which may know the line of a header.
        RowReader::default().row(scanner, self.rows - 1, self.cols, &mut self.cells)
    }

    fn into_board(self) -> Option<Board> {
        self.cells.into_board(self.cols)
    }
}

/// Consumes `word`, which must come next after white space.
fn keyword(scanner: &mut Scanner, word: &str) -> Result<(), InputError> {
    scanner.skip_blank();
    if !scanner.looking_at(word) {
        return Err(scanner.expected(&format!("`{word}`")));
    }
    scanner.advance(word.len());
    Ok(())
}

/// Consumes a quotation mark of any kind, which must come next after white space.
fn quote(scanner: &mut Scanner) -> Result<(), InputError> {
    scanner.skip_blank();
    if scanner.eat('"') || QUOTES.chars().any(|mark| scanner.eat(mark)) {
        Ok(())
    } else {
        Err(scanner.expected("`\"`"))
    }
}

/// Skips a stated answer.
fn skip_walk(scanner: &mut Scanner) {
    scanner.skip_gap(|ch| "DLRU".contains(ch));
}

#[test]
fn the_count_of_a_greed_sample_tells_spaced_rows_from_a_column() {
    let board = |count: usize, cells: &str| {
        let input = format!("-- Example 0\n{count}\n{cells}\n2\n");
        Some(crate::read(input.as_bytes(), Default::default()).next()?.ok()?.board.to_string())
    };
    assert_eq!(board(2, ". .").unwrap(), ".\n.\n");
    assert_eq!(board(2, ". .\n. .").unwrap(), "..\n..\n");
    assert_eq!(board(2, ".."), None);
    // A column may be split over lines in any way.
    for cells in [". # . .", ". #\n. .", ". # .\n.", ".\n# . ."] {
        assert_eq!(board(4, cells).unwrap(), ".\n#\n.\n.\n", "{cells}");
    }
}
