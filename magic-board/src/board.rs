use std::fmt;

use itertools::Itertools;
use thiserror::Error;

use crate::rules::Tiles;
use crate::{Move, Width};

/// Two rows of tiles, numbered from 1 and listed clockwise from the top left.
///
/// It can be parsed from digits, or from numbers separated by spaces or commas. At the judge's
/// width it displays as digits. At other widths, or with `{:#}`, it displays as numbers with spaces
/// between them.
///
/// ```
/// use magic_board::{Board, Move, Width};
///
/// let board = Board::sorted(Width::JUDGE).play(Move::B);
/// assert_eq!(board.to_string(), "41236785");
/// assert_eq!(board, Board::new(&[4, 1, 2, 3, 6, 7, 8, 5])?);
/// # Ok::<(), magic_board::BoardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) tiles: Tiles,
    pub(crate) width: Width,
}

/// Why a list of tiles is not a board, or why two boards are not a pair.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum BoardError {
    /// The number of tiles, given here, is odd or out of range.
    #[error("a board has an even number of tiles, from 6 to 16, not {0}")]
    Count(usize),
    /// A tile is out of range. The fields are that tile and the largest valid one.
    #[error("tile {0} is out of range: expected 1 to {1}")]
    OutOfRange(u8, usize),
    /// This tile appears twice.
    #[error("tile {0} is repeated: expected each tile once")]
    Repeated(u8),
    /// The start and the target differ in width.
    #[error("the start and the target differ in width")]
    Widths,
}

impl Board {
    /// The board with these tiles.
    pub fn new(tiles: &[u8]) -> Result<Self, BoardError> {
        let width = Width::new(tiles.len() / 2).filter(|width| width.tiles() == tiles.len());
        let width = width.ok_or(BoardError::Count(tiles.len()))?;
        for (place, &tile) in tiles.iter().enumerate() {
            check_tile(tile, &tiles[..place], width)?;
        }
        // `Tiles` counts from 0.
        let tiles = Tiles::from_fn(width, |place| tiles[place] - 1);
        Ok(Self { tiles, width })
    }

    /// The board `1 2 3 …`.
    pub const fn sorted(width: Width) -> Self {
        Self { tiles: Tiles::sorted(width), width }
    }

    /// The width.
    pub fn width(self) -> Width {
        self.width
    }

    /// The tiles, clockwise from the top left.
    pub fn tiles(self) -> impl ExactSizeIterator<Item = u8> {
        (0..self.width.tiles()).map(move |place| self.tiles.at(place) + 1)
    }

    /// The board after `step`.
    #[must_use]
    pub fn play(self, step: Move) -> Self {
        Self { tiles: self.tiles.play(step, self.width), ..self }
    }

    /// The board after all of `moves`.
    #[must_use]
    pub fn play_all(self, moves: &[Move]) -> Self {
        moves.iter().copied().fold(self, Self::play)
    }
}

/// Checks that `tile` is in range, and is not among the `earlier` tiles.
pub(crate) fn check_tile(tile: u8, earlier: &[u8], width: Width) -> Result<(), BoardError> {
    if !(1..=width.tiles()).contains(&tile.into()) {
        Err(BoardError::OutOfRange(tile, width.tiles()))
    } else if earlier.contains(&tile) {
        Err(BoardError::Repeated(tile))
    } else {
        Ok(())
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let gap = if self.width == Width::JUDGE && !f.alternate() { "" } else { " " };
        write!(f, "{}", self.tiles().format(gap))
    }
}

/// A start and a target of one width.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pair {
    pub(crate) start: Board,
    pub(crate) target: Board,
}

impl Pair {
    /// The pair, if the boards are of one width.
    pub fn new(start: Board, target: Board) -> Result<Self, BoardError> {
        if start.width == target.width {
            Ok(Self { start, target })
        } else {
            Err(BoardError::Widths)
        }
    }

    /// The board to start from.
    pub fn start(&self) -> Board {
        self.start
    }

    /// The board to reach.
    pub fn target(&self) -> Board {
        self.target
    }

    /// The target, with the tiles renamed so that the start becomes the sorted board. The path from
    /// the sorted board to it is also this pair's answer.
    pub(crate) fn relabelled(&self) -> Board {
        let width = self.start.width;
        let tiles = self.target.tiles.seen_from(self.start.tiles, width);
        Board { tiles, width }
    }
}
