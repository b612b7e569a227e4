use super::set::{Bitboard, all_but_edge, set_operators};
use crate::grid::Direction;

/// An 8×8 grid in one word, with one byte for each row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Bits8x8(pub(super) u64);

impl Bitboard for Bits8x8 {
    const ROWS: usize = 8;
    const COLS: usize = 8;
    const EMPTY: Self = Self(0);

    #[inline]
    fn from_row(row: usize, bits: u32) -> Self {
        Self(u64::from(bits & 0xFF) << (8 * row))
    }

    #[inline]
    fn row(self, row: usize) -> u32 {
        (self.0 >> (8 * row)) as u32 & 0xFF
    }

    #[inline]
    fn pick(self) -> Self {
        // A number and its negation share only the lowest set bit.
        Self(self.0 & self.0.wrapping_neg())
    }

    #[inline]
    fn count(self) -> u32 {
        self.0.count_ones()
    }

    #[inline(always)]
    fn add_words(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }

    #[inline(always)]
    fn entered(direction: Direction) -> Self {
        Self(all_but_edge(direction, 8))
    }

    #[inline(always)]
    fn shift_unmasked(self, direction: Direction, by: u32) -> Self {
        Self(match direction {
            Direction::Down => self.0 << (8 * by),
            Direction::Left => self.0 >> by,
            Direction::Right => self.0 << by,
            Direction::Up => self.0 >> (8 * by),
        })
    }
}

set_operators!([] Bits8x8, |a, b| Self(a.0 & b.0), Self(a.0 | b.0), Self(a.0 & !b.0));
