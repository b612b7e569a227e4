//! The board, and the trip to make on it.

use std::fmt::{self, Write};

use common::grid::{BitGrid, Pos};
use common::search::Limit;
use thiserror::Error;

/// A rectangle of empty cells and obstacles, stored as one bit for each cell. It displays as rows
/// of `.` and `#`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub(crate) open: BitGrid,
}

/// Why a board, a trip or the text of a walk cannot be made.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum BoardError {
    /// The board has no cells.
    #[error("expected at least one row and one column")]
    Empty,
    /// The board has more cells than [`Board::MAX_CELLS`].
    #[error("the board is over the limit of 2^30 cells")]
    TooLarge,
    /// The row with this index differs in length from the first.
    #[error("row {0} is not as long as the first")]
    Ragged(usize),
    /// This cell is neither `.` nor `#`.
    #[error("expected `.` or `#` at {0}")]
    Glyph(Pos),
    /// There are more steps than [`Trip::MAX_STEPS`].
    #[error("the number of steps is over the limit of 10^12")]
    TooManySteps,
    /// An end of the trip lies outside the board.
    #[error("{0} is off the board; both are counted from 0")]
    OffBoard(Pos),
    /// The system has too little memory. There may be a walk.
    #[error(transparent)]
    Stopped(#[from] Limit),
}

impl Board {
    /// The largest number of cells that a board may have, whatever its shape.
    pub const MAX_CELLS: usize = 1 << 30;

    /// The board whose empty cells are those for which `is_open` is true.
    pub fn from_fn(
        rows: usize,
        cols: usize,
        mut is_open: impl FnMut(Pos) -> bool,
    ) -> Result<Self, BoardError> {
        check_size(rows, cols)?;
        let mut open = BitGrid::default();
        open.try_reserve(rows * cols)?;
        for pos in Pos::all(rows, cols) {
            open.push(is_open(pos).into(), 1);
        }
        open.fold(cols);
        Ok(Self { open })
    }

    /// The board with these rows of `.` and `#`.
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<Self, BoardError> {
        let row = |index: usize| rows[index].as_ref().as_bytes();
        let cols = rows.first().map_or(0, |first| first.as_ref().len());
        for index in 0..rows.len() {
            if let Some(col) = row(index).iter().position(|glyph| !b".#".contains(glyph)) {
                return Err(BoardError::Glyph(Pos::new(index, col)));
            } else if row(index).len() != cols {
                return Err(BoardError::Ragged(index));
            }
        }
        Self::from_fn(rows.len(), cols, |pos| row(pos.row)[pos.col] == b'.')
    }

    /// The height.
    pub fn rows(&self) -> usize {
        self.open.rows()
    }

    /// The width.
    pub fn cols(&self) -> usize {
        self.open.cols()
    }

    /// Whether `pos` is an empty cell of the board.
    #[inline]
    pub fn is_open(&self, pos: Pos) -> bool {
        self.open.contains(pos)
    }
}

pub(crate) fn check_size(rows: usize, cols: usize) -> Result<(), BoardError> {
    match rows.saturating_mul(cols) {
        0 => Err(BoardError::Empty),
        1..=Board::MAX_CELLS => Ok(()),
        _ => Err(BoardError::TooLarge),
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in 0..self.rows() {
            for col in 0..self.cols() {
                f.write_char(if self.is_open(Pos::new(row, col)) { '.' } else { '#' })?;
            }
            f.write_char('\n')?;
        }
        Ok(())
    }
}

/// A board, two cells of it, and the exact number of steps to take between them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trip {
    pub(crate) board: Board,
    pub(crate) steps: u64,
    pub(crate) start: Pos,
    pub(crate) goal: Pos,
}

impl Trip {
    /// The largest number of steps that a trip may have.
    pub const MAX_STEPS: u64 = 1_000_000_000_000;

    /// The judge's trip: from the top left to the bottom right.
    pub fn new(board: Board, steps: u64) -> Result<Self, BoardError> {
        let start = Pos::default();
        let goal = Pos::new(board.rows() - 1, board.cols() - 1);
        if steps > Self::MAX_STEPS {
            Err(BoardError::TooManySteps)
        } else {
            Ok(Self { board, steps, start, goal })
        }
    }

    /// The same trip with another `start` and `goal`. Both must lie on the board.
    pub fn between(self, start: Pos, goal: Pos) -> Result<Self, BoardError> {
        match [start, goal].into_iter().find(|&pos| !self.board.open.covers(pos)) {
            Some(outside) => Err(BoardError::OffBoard(outside)),
            None => Ok(Self { start, goal, ..self }),
        }
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The number of steps: the judge's k.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// The cell where the walk begins.
    pub fn start(&self) -> Pos {
        self.start
    }

    /// The cell where the walk ends.
    pub fn goal(&self) -> Pos {
        self.goal
    }
}
