//! Parses the input: pairs of boards, or targets alone.

use std::io::Read;
use std::str::FromStr;

use arrayvec::ArrayVec;
use common::input::{Cases, Format, InputError, Scanner};
use itertools::Itertools;

use crate::board::check_tile;
use crate::{Board, BoardError, Move, Pair, Width};

const IN_ONE_PIECE: &str = "(a board is written in one piece, clockwise, not row by row)";

/// From this many tiles on, some have two digits, so they must be separated.
const MIN_SEPARATED_TILES: usize = 10;
/// How far a test looks ahead for the end of a line, or of a gap.
const MAX_LINE_CHARS: usize = 80;

/// Reads the judge's input, a pair at a time.
///
/// ```
/// use magic_board::Width;
///
/// let input = "12345678172453681234567882754631";
/// let pairs: Result<Vec<_>, _> = magic_board::read(input.as_bytes(), Width::JUDGE).collect();
/// assert_eq!(pairs?[1].target().to_string(), "82754631");
/// # Ok::<(), magic_board::InputError>(())
/// ```
pub fn read<'a>(
    input: impl Read + Send + 'a,
    width: Width,
) -> impl Iterator<Item = Result<Pair, InputError>> {
    let targets_only = false;
    Cases::new(Scanner::new(input), Pairs::new(width, targets_only))
}

impl FromStr for Board {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let numbers: Vec<&str> =
            text.split(|ch: char| !ch.is_ascii_digit()).filter(|run| !run.is_empty()).collect();
        // No width is given, so count the tiles: the digits of one number, or else the numbers.
        let tiles = if let [digits] = numbers[..] { digits.len() } else { numbers.len() };
        // If no width has that many tiles, parse at the judge's width, so that the parser can say
        // what is wrong and where.
        let width = Width::new(tiles / 2).unwrap_or(Width::JUDGE);
        let targets_only = true;
        let cases = Cases::new(Scanner::new(text.as_bytes()), Pairs::new(width, targets_only));
        Ok(cases.only()?.target)
    }
}

/// A judge's format.
#[derive(Debug)]
pub(crate) struct Pairs {
    pub(crate) width: Width,
    /// Whether a case is only a target. Its start is then the sorted board.
    pub(crate) targets_only: bool,
    /// Texts to append to the errors for a board of another width, and for a start with no target.
    /// The command line uses them to name its options.
    pub(crate) width_advice: &'static str,
    pub(crate) target_advice: &'static str,
}

impl Pairs {
    pub(crate) fn new(width: Width, targets_only: bool) -> Self {
        Self { width, targets_only, width_advice: "", target_advice: "" }
    }
}

impl Format for Pairs {
    type Case = Pair;

    fn read_case(&self, scanner: &mut Scanner) -> Result<Option<Pair>, InputError> {
        let first_mark = scanner.mark();
        if self.targets_only && is_column(scanner) {
            let target = read_tiles(scanner, self, Layout::Column)?;
            return Ok(Some(Pair { start: Board::sorted(self.width), target }));
        }
        if scanner.is_at_top() && is_count(scanner, self.width) {
            return Err(scanner.unwanted_count(first_mark));
        }
        let first = read_board(scanner, self)?;
        if self.targets_only {
            return Ok(Some(Pair { start: Board::sorted(self.width), target: first }));
        }
        if scanner.skip_blank().is_none() {
            let advice = self.target_advice;
            let message = format!("this start has no target: expected a second board{advice}");
            return Err(scanner.error_at(first_mark, message));
        }
        Ok(Some(Pair { start: first, target: read_board(scanner, self)? }))
    }

    /// Recognises two kinds of board that would otherwise be skipped: one in letters, which looks
    /// like a word, and a column of tiles, which looks like the numbers in USACO's output.
    fn begins_case(&self, scanner: &mut Scanner) -> bool {
        is_in_letters(scanner) || self.targets_only && is_column(scanner)
    }

    /// Whether `gap`, the text between two words of a line, has enough digits for the smallest
    /// board. Round numbers, as in a time limit, do not count.
    fn resembles_case(&self, gap: &str) -> bool {
        let numbers = gap.split(|ch: char| !ch.is_numeric()).filter(|number| !is_round(number));
        numbers.flat_map(str::chars).count() >= Width::MIN.tiles()
    }

    /// Whether `word` is a list of moves. If the cases are targets alone, as at USACO, a number
    /// below 100 counts too, because that judge's output begins with the length of the answer.
    fn is_answer(&self, word: &str) -> bool {
        word.chars().all(|letter| Move::from_letter(letter).is_some())
            || self.targets_only && matches!(word.parse(), Ok(0..100_u8))
    }
}

/// Whether `number` is round, as limits are: `500`, `32768` or `65535`.
fn is_round(number: &str) -> bool {
    let Ok(number @ 100..1_000_000_000_u32) = number.parse() else { return false };
    number % 100 == 0 || number.is_power_of_two() || (number + 1).is_power_of_two()
}

/// Whether the next word is a board in letters, such as `bacdefgh`.
fn is_in_letters(scanner: &mut Scanner) -> bool {
    let word = scanner.chars_ahead().take(Width::MAX.tiles()).take_while(char::is_ascii_alphabetic);
    let sorted = word.map(|letter| letter.to_ascii_lowercase()).sorted();
    // The smallest board has the six tiles `a` to `f`, and every wider one has them too. So the
    // word counts if, once sorted, it starts with `abcdef`.
    sorted.take(Width::MIN.tiles()).eq('a'..='f')
}

/// Whether this line and the next each hold one tile and nothing else.
fn is_column(scanner: &mut Scanner) -> bool {
    /// How far it looks ahead.
    const MAX_CHARS: usize = 256;
    if !matches!(scanner.peek(), Some('1'..='9')) {
        return false;
    }
    let mut ahead = scanner.chars_ahead().take(MAX_CHARS).peekable();
    let mut read_line_of_one_tile = || {
        while ahead.next_if(|ch| ch.is_whitespace()).is_some() {}
        let digits = ahead.peeking_take_while(char::is_ascii_digit).count();
        while ahead.next_if(|&ch| is_separator(ch)).is_some() {}
        (1..=2).contains(&digits) && matches!(ahead.next(), None | Some('\n'))
    };
    read_line_of_one_tile() && read_line_of_one_tile()
}

/// Whether the line is probably a count of cases, and not a damaged board: one number that is
/// short, or that ends in 0.
fn is_count(scanner: &mut Scanner, width: Width) -> bool {
    let ahead = scanner.chars_ahead().take(MAX_LINE_CHARS);
    let line: String = ahead.take_while(|&ch| ch != '\n').collect();
    let number = line.trim_end();
    // No board written in digits ends in 0, so such a count may be long. Any other count must have
    // fewer digits than a row has tiles, or it might be part of a board.
    let max_digits = if number.ends_with('0') { 7 } else { (width.columns() - 1).min(4) };
    line.len() < MAX_LINE_CHARS && number.len() <= max_digits && number.parse::<u32>().is_ok()
}

fn is_separator(ch: char) -> bool {
    matches!(ch, ' ' | ',' | '，')
}

fn is_digit(ch: Option<char>) -> bool {
    ch.is_some_and(|ch| ch.is_ascii_digit())
}

/// What stands between the tiles of a board.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Layout {
    /// Nothing: each tile is one digit.
    Unseparated,
    /// Spaces or commas.
    Separated,
    /// Line endings.
    Column,
}

/// Reads a board from one line.
fn read_board(scanner: &mut Scanner, format: &Pairs) -> Result<Board, InputError> {
    if let Some(board) = read_clean_board(scanner, format.width) {
        return Ok(board);
    }
    // If every tile has one digit, two digits in a row show that the tiles have no separators.
    let is_unseparated = format.width.tiles() < MIN_SEPARATED_TILES
        && is_digit(scanner.peek())
        && scanner.ahead(2).get(1).is_some_and(u8::is_ascii_digit);
    let layout = if is_unseparated { Layout::Unseparated } else { Layout::Separated };
    read_tiles(scanner, format, layout)
}

/// Reads a board tile by tile. One in two halves, like `1234 5678` or `1 2 3 4   5 6 7 8`, is refused:
/// if it means two rows, its second half is backward.
fn read_tiles(scanner: &mut Scanner, format: &Pairs, layout: Layout) -> Result<Board, InputError> {
    let Pairs { width, width_advice, .. } = *format;
    let start = scanner.mark();
    let count = width.tiles();
    let mut tiles = ArrayVec::<u8, { Width::MAX.tiles() }>::new();
    // Where the second half begins, and the width of the gap before it.
    let mut middle = start;
    let mut middle_gap = 0;
    let mut widest_other_gap = 0;
    while tiles.len() < count {
        let gap = skip_between_tiles(scanner, layout);
        let mark = scanner.mark();
        if tiles.len() == width.columns() {
            middle = mark;
            middle_gap = gap;
        } else {
            widest_other_gap = widest_other_gap.max(gap);
        }
        let tile = match scanner.peek() {
            Some('0'..='9') if layout == Layout::Unseparated => {
                scanner.bump().map_or(0, |digit| digit as u8 - b'0')
            }
            Some('0'..='9') => scanner.number_or("a tile", 99, || {
                format!("expected {count} tiles, separated by spaces or commas")
            })? as u8,
            Some(ch) if ch != '\n' && !is_separator(ch) => {
                return Err(scanner.expected(&format!("a tile, 1 to {count}")));
            }
            _ => return Err(too_few(scanner, tiles.len(), width)),
        };
        check_tile(tile, &tiles, width).map_err(|error| {
            let fits_a_wider = matches!(error, BoardError::OutOfRange(1..=16, _));
            let advice = if fits_a_wider { width_advice } else { "" };
            scanner.error_at(mark, format!("{error}{advice}"))
        })?;
        tiles.push(tile);
    }
    if layout == Layout::Separated && middle_gap > widest_other_gap {
        return Err(scanner.error_at(middle, format!("the board is in two halves {IN_ONE_PIECE}")));
    }

    // Another whole board may follow on the line. If digits follow, but too few for a board, then
    // this board is too long.
    scanner.skip_gap(is_separator);
    if is_digit(scanner.peek()) && !line_holds_a_board(scanner, count) {
        let message = format!("the board is too long: expected {count} tiles{width_advice}");
        return Err(scanner.error_at(scanner.mark(), message));
    }
    Board::new(&tiles).map_err(|error| scanner.error_at(start, error.to_string()))
}

/// Skips the gap before a tile, and returns how wide it looks.
fn skip_between_tiles(scanner: &mut Scanner, layout: Layout) -> usize {
    const TAB_WIDTH: usize = 4;
    let is_gap = |ch| match layout {
        Layout::Unseparated => false,
        Layout::Separated => is_separator(ch),
        Layout::Column => is_separator(ch) || ch == '\n',
    };
    let is_tab = scanner.ahead(1).first() == Some(&b'\t');
    let width = scanner.chars_ahead().take(MAX_LINE_CHARS).take_while(|&ch| is_gap(ch)).count();
    scanner.skip_gap(is_gap);
    if is_tab { width + TAB_WIDTH } else { width }
}

/// A fast path for a board that is already buffered, is a run of digits, and ends its line. For
/// anything else it consumes nothing, and returns `None`.
fn read_clean_board(scanner: &mut Scanner, width: Width) -> Option<Board> {
    let count = width.tiles();
    if count >= MIN_SEPARATED_TILES {
        return None;
    }
    let [digits @ .., b'\n' | b'\r'] = scanner.buffered().get(..=count)? else { return None };
    let tiles: ArrayVec<u8, { MIN_SEPARATED_TILES - 1 }> =
        digits.iter().map(|digit| digit.wrapping_sub(b'0')).collect();
    let board = Board::new(&tiles).ok()?;
    scanner.advance(count);
    Some(board)
}

/// Whether the rest of the line has enough digits for `count` tiles, or is too long to tell.
fn line_holds_a_board(scanner: &mut Scanner, count: usize) -> bool {
    const MAX_BYTES_PER_TILE: usize = 16;
    let mut digits = 0;
    for index in 0..MAX_BYTES_PER_TILE * count {
        match scanner.ahead(index + 1).get(index) {
            None | Some(b'\n' | b'\r') => return false,
            Some(byte) => digits += usize::from(byte.is_ascii_digit()),
        }
        if digits == count {
            break;
        }
    }
    true
}

/// The error for a board that ends after only `found` tiles.
fn too_few(scanner: &Scanner, found: usize, width: Width) -> InputError {
    let count = width.tiles();
    let mut message = format!("the board is too short: expected {count} tiles, found {found}");
    if found == width.columns() {
        message = format!("{message} {IN_ONE_PIECE}");
    }
    scanner.error_at(scanner.mark(), message)
}
