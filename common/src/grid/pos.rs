use std::fmt;

use super::Direction;

/// A square of a grid, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Pos {
    /// The row; 0 is the top one.
    pub row: usize,
    /// The column; 0 is the leftmost one.
    pub col: usize,
}

impl Pos {
    /// The square at `row` and `col`.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The neighbouring square in `direction`. A step off the top or the left edge wraps around to
    /// a huge coordinate that no grid contains, so one bounds check covers all four edges.
    #[inline]
    #[must_use]
    pub const fn step(self, direction: Direction) -> Self {
        let (down, right) = direction.offset();
        Self::new(self.row.wrapping_add_signed(down), self.col.wrapping_add_signed(right))
    }

    /// Every square of a grid, in reading order.
    pub fn all(rows: usize, cols: usize) -> impl Iterator<Item = Self> + Clone {
        (0..rows).flat_map(move |row| (0..cols).map(move |col| Self::new(row, col)))
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row, self.col)
    }
}
