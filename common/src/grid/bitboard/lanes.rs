//! Four small grids side by side, so that code written for one grid works on four at once.

use std::hash::{Hash, Hasher};

use super::one_word::Bits8x8;
use super::set::{Bitboard, all_but_edge, set_operators};
use crate::grid::Direction;
use crate::grid::simd::Words;

/// Four 8×8 grids, one in each word. Constructors such as `from_row` set the same squares in all
/// four. Readers such as `row` return the union of the four.
#[derive(Clone, Copy, Debug)]
pub struct Lanes<W>(pub(in crate::grid) W);

impl<W: Words> Bitboard for Lanes<W> {
    const ROWS: usize = 8;
    const COLS: usize = 8;
    const EMPTY: Self = Self(W::ZERO);
    const LANES: usize = 4;

    fn from_row(row: usize, bits: u32) -> Self {
        Self::new([Bits8x8::from_row(row, bits); 4])
    }

    fn row(self, row: usize) -> u32 {
        self.boards().into_iter().fold(0, |bits, board| bits | board.row(row))
    }

    fn pick(self) -> Self {
        Self::new(self.boards().map(Bits8x8::pick))
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.0.is_zero()
    }

    #[inline(always)]
    fn occupied_lanes(self) -> u32 {
        self.0.nonzero()
    }

    #[inline(always)]
    fn add_words(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }

    #[inline(always)]
    fn entered(direction: Direction) -> Self {
        Self(W::load([all_but_edge(direction, 8); 4]))
    }

    #[inline(always)]
    fn shift_unmasked(self, direction: Direction, by: u32) -> Self {
        // The bits to shift each lane by. A column is one bit, and a row is eight.
        let cols = [by.into(); 4];
        let rows = [8 * u64::from(by); 4];
        Self(match direction {
            Direction::Down => self.0.shl(rows),
            Direction::Left => self.0.shr(cols),
            Direction::Right => self.0.shl(cols),
            Direction::Up => self.0.shr(rows),
        })
    }
}

impl<W: Words> Lanes<W> {
    /// Puts each of `boards` in a lane.
    #[inline(always)]
    pub fn new([a, b, c, d]: [Bits8x8; 4]) -> Self {
        // The four boards are written out by hand, because `array::map` is not always inlined.
        Self(W::load([a.0, b.0, c.0, d.0]))
    }

    /// The board in each lane.
    #[inline(always)]
    pub fn boards(self) -> [Bits8x8; 4] {
        let [a, b, c, d] = self.0.store();
        [Bits8x8(a), Bits8x8(b), Bits8x8(c), Bits8x8(d)]
    }
}

set_operators!(
    [W: Words] Lanes<W>,
    |a, b| Self(a.0.and(b.0)),
    Self(a.0.or(b.0)),
    Self(a.0.and_not(b.0))
);

impl<W: Words> PartialEq for Lanes<W> {
    fn eq(&self, other: &Self) -> bool {
        self.boards() == other.boards()
    }
}

impl<W: Words> Eq for Lanes<W> {}

impl<W: Words> Hash for Lanes<W> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.boards().hash(hasher);
    }
}
