//! Small grids held in machine words, so that one operation acts on every square at once.

use std::array;
use std::fmt::Debug;
use std::hash::{Hash, Hasher};
use std::iter;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not, Sub, SubAssign};

use super::{Direction, Pos};

/// A set of squares of a small square grid. `&`, `|`, `-` and `!` are the set operations.
///
/// ```
/// use common::grid::{Bitboard, Bits8x8, Direction, Pos};
///
/// let wall = Bits8x8::square(Pos::new(0, 3));
/// let ray = Bits8x8::square(Pos::new(0, 0)).fill(Direction::Right, !wall);
/// assert_eq!(ray.squares().map(|pos| pos.col).collect::<Vec<_>>(), [0, 1, 2]);
/// ```
pub trait Bitboard:
    Copy
    + Debug
    + Default
    + Eq
    + Hash
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Sub<Output = Self>
    + Not<Output = Self>
    + BitAndAssign
    + BitOrAssign
    + SubAssign
{
    /// The number of rows, and of columns.
    const SIDE: usize;
    /// No square.
    const EMPTY: Self;

    /// The squares of `row` whose columns are the set bits of `bits`.
    fn from_row(row: usize, bits: u16) -> Self;

    /// The columns that are set in `row`.
    fn row(self, row: usize) -> u16;

    /// Some one square of the set, or none if it is empty.
    fn pick(self) -> Self;

    /// The squares that have a neighbour on the grid behind them, when facing `direction`.
    fn entered(direction: Direction) -> Self;

    /// Moves every square `by` places, a power of two below [`Self::SIDE`]. What leaves by the
    /// left or the right edge may come back in on another row.
    fn shift_unmasked(self, direction: Direction, by: u32) -> Self;

    /// Adds the words as numbers, so that carries run to the right.
    fn add_words(self, other: Self) -> Self;

    /// The set that holds `pos` alone, which must lie on the grid.
    #[inline]
    fn square(pos: Pos) -> Self {
        Self::from_row(pos.row, 1 << pos.col)
    }

    /// Whether no square is set.
    #[inline(always)]
    fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    /// Whether the two sets share a square.
    #[inline(always)]
    fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// Moves every square one step; those that leave the grid are lost.
    #[inline(always)]
    fn shift(self, direction: Direction) -> Self {
        self.shift_unmasked(direction, 1) & Self::entered(direction)
    }

    /// These squares, and all that they reach by going straight on through `open` squares.
    #[inline(always)]
    fn fill(mut self, direction: Direction, mut open: Self) -> Self {
        open &= Self::entered(direction);
        if direction == Direction::Right {
            // An addition carries from each first step to the end of its run of open squares.
            let steps = self.shift_unmasked(direction, 1) & open;
            return self | steps | (open - open.add_words(steps));
        }
        // The stride doubles each turn; `open` holds the squares with that many open behind them.
        for turn in 0..Self::SIDE.ilog2() {
            self |= open & self.shift_unmasked(direction, 1 << turn);
            open &= open.shift_unmasked(direction, 1 << turn);
        }
        self
    }

    /// The set squares, in reading order.
    fn squares(self) -> impl Iterator<Item = Pos> {
        let rows = (0..Self::SIDE).filter(move |&row| self.row(row) != 0);
        rows.flat_map(move |row| {
            (0..Self::SIDE)
                .filter(move |col| self.row(row) >> col & 1 == 1)
                .map(move |col| Pos::new(row, col))
        })
    }

    /// The set squares, each as a set of its own, in no stated order.
    #[inline]
    fn singles(mut self) -> impl Iterator<Item = Self> {
        iter::from_fn(move || {
            let single = self.pick();
            self -= single;
            (!single.is_empty()).then_some(single)
        })
    }

    /// The same squares on a grid of another size, less those that do not fit.
    fn resize<To: Bitboard>(self) -> To {
        (0..Self::SIDE.min(To::SIDE))
            .fold(To::EMPTY, |to, row| to | To::from_row(row, self.row(row)))
    }
}

/// An 8×8 grid in one word, a byte a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bits8x8([u64; 1]);

/// A 16×16 grid in four words. Rows are dealt round the words like cards, so a step up or down
/// mostly renames words instead of carrying bits between them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bits16x16([u64; 4]);

impl Bitboard for Bits8x8 {
    const SIDE: usize = 8;
    const EMPTY: Self = Self([0]);

    #[inline]
    fn from_row(row: usize, bits: u16) -> Self {
        Self([u64::from(bits & 0xFF) << (8 * row)])
    }

    #[inline]
    fn row(self, row: usize) -> u16 {
        (self.0[0] >> (8 * row)) as u16 & 0xFF
    }

    #[inline]
    fn pick(self) -> Self {
        Self(lowest_bit(self.0))
    }

    #[inline(always)]
    fn add_words(self, other: Self) -> Self {
        Self(array::from_fn(|i| self.0[i].wrapping_add(other.0[i])))
    }

    #[inline(always)]
    fn entered(direction: Direction) -> Self {
        Self(all_but_edge(direction, 8))
    }

    #[inline(always)]
    fn shift_unmasked(self, direction: Direction, by: u32) -> Self {
        Self(self.0.map(|word| match direction {
            Direction::Down => word << (8 * by),
            Direction::Left => word >> by,
            Direction::Right => word << by,
            Direction::Up => word >> (8 * by),
        }))
    }
}

impl Bitboard for Bits16x16 {
    const SIDE: usize = 16;
    const EMPTY: Self = Self([0; 4]);

    #[inline]
    fn from_row(row: usize, bits: u16) -> Self {
        let mut words = [0; 4];
        words[row % 4] = u64::from(bits) << (row / 4 * 16);
        Self(words)
    }

    #[inline]
    fn row(self, row: usize) -> u16 {
        (self.0[row % 4] >> (row / 4 * 16)) as u16
    }

    #[inline]
    fn pick(self) -> Self {
        Self(lowest_bit(self.0))
    }

    #[inline(always)]
    fn add_words(self, other: Self) -> Self {
        Self(array::from_fn(|i| self.0[i].wrapping_add(other.0[i])))
    }

    #[inline(always)]
    fn entered(direction: Direction) -> Self {
        Self(all_but_edge(direction, 16))
    }

    #[inline(always)]
    fn shift_unmasked(self, direction: Direction, by: u32) -> Self {
        let [a, b, c, d] = self.0;
        Self(match (direction, by) {
            (Direction::Left, _) => [a >> by, b >> by, c >> by, d >> by],
            (Direction::Right, _) => [a << by, b << by, c << by, d << by],
            (Direction::Down, 1) => [d << 16, a, b, c],
            (Direction::Down, 2) => [c << 16, d << 16, a, b],
            (Direction::Down, _) => self.0.map(|word| word << (4 * by)),
            (Direction::Up, 1) => [b, c, d, a >> 16],
            (Direction::Up, 2) => [c, d, a >> 16, b >> 16],
            (Direction::Up, _) => self.0.map(|word| word >> (4 * by)),
        })
    }
}

#[inline]
fn lowest_bit<const N: usize>(words: [u64; N]) -> [u64; N] {
    let first = words.iter().position(|&word| word != 0);
    array::from_fn(|i| if Some(i) == first { words[i] & words[i].wrapping_neg() } else { 0 })
}

/// Leaves out the column that a sideways shift wraps into. Vertical shifts do not wrap.
#[inline(always)]
fn all_but_edge<const N: usize>(direction: Direction, side: u32) -> [u64; N] {
    let first_column = u64::MAX / ((1 << side) - 1);
    [match direction {
        Direction::Right => !first_column,
        Direction::Left => !(first_column << (side - 1)),
        Direction::Down | Direction::Up => u64::MAX,
    }; N]
}

macro_rules! set_operations {
    ($board:ty) => {
        set_operations!($board, BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
        set_operations!($board, BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
        set_operations!($board, Sub::sub, SubAssign::sub_assign, |a, b| a & !b);

        // An array would hash its length too, and its words as bytes.
        impl Hash for $board {
            #[inline(always)]
            fn hash<H: Hasher>(&self, hasher: &mut H) {
                self.0.iter().for_each(|&word| hasher.write_u64(word));
            }
        }

        impl Not for $board {
            type Output = Self;

            #[inline(always)]
            fn not(self) -> Self {
                Self(self.0.map(|word| !word))
            }
        }
    };
    ($board:ty, $op:ident::$name:ident, $assign:ident::$assign_name:ident,
     |$a:ident, $b:ident| $word:expr) => {
        impl $op for $board {
            type Output = Self;

            #[inline(always)]
            fn $name(mut self, other: Self) -> Self {
                self.$assign_name(other);
                self
            }
        }

        impl $assign for $board {
            #[inline(always)]
            fn $assign_name(&mut self, other: Self) {
                for i in 0..self.0.len() {
                    let ($a, $b) = (self.0[i], other.0[i]);
                    self.0[i] = $word;
                }
            }
        }
    };
}

set_operations!(Bits8x8);
set_operations!(Bits16x16);
