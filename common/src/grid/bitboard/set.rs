//! What every bitboard can do.

use std::fmt::Debug;
use std::hash::Hash;
use std::iter;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not, Sub, SubAssign};

use crate::grid::{Direction, Pos};

/// A set of squares of a small grid. `&`, `|`, `-` and `!` are the set operations.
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
    /// The height of the grid.
    const ROWS: usize;
    /// The width of the grid.
    const COLS: usize;
    /// No square.
    const EMPTY: Self;
    /// How many boards are held side by side. It is 1 except for [`Lanes`](super::Lanes).
    const LANES: usize = 1;

    /// The squares of `row` whose columns are the set bits of `bits`.
    fn from_row(row: usize, bits: u32) -> Self;

    /// The columns of `row`, a bit each.
    fn row(self, row: usize) -> u32;

    /// A set that holds exactly one square of `self`, or the empty set if `self` is empty.
    fn pick(self) -> Self;

    /// The squares that a step in `direction` can enter. Used as a mask after a shift by one, it
    /// removes the squares that wrapped around to another row.
    fn entered(direction: Direction) -> Self;

    /// Moves every square `by` places. `by` must be a power of two below [`Self::COLS`]. A square
    /// that crosses the left or the right edge may come back in on another row.
    fn shift_unmasked(self, direction: Direction, by: u32) -> Self;

    /// Adds the words as numbers, so that carries run to the right.
    fn add_words(self, other: Self) -> Self;

    /// A mask in which bit `i` is set if board `i` of the [`Self::LANES`] is not empty.
    #[inline(always)]
    fn occupied_lanes(self) -> u32 {
        (!self.is_empty()).into()
    }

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

    /// The number of squares that are set.
    fn count(self) -> u32 {
        (0..Self::ROWS).map(|row| self.row(row).count_ones()).sum()
    }

    /// Whether the two sets share a square.
    #[inline(always)]
    fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// Moves every square one step; those that leave the grid are lost.
    #[inline(always)]
    fn shift(self, direction: Direction) -> Self {
        shift(self, direction)
    }

    /// The squares of `self`, and all squares that they reach by going straight in `direction`
    /// through `open` squares.
    #[inline(always)]
    fn fill(self, direction: Direction, open: Self) -> Self {
        fill(self, direction, open)
    }

    /// The set squares, in reading order.
    fn squares(self) -> impl Iterator<Item = Pos> {
        (0..Self::ROWS).flat_map(move |row| {
            let mut cols = self.row(row);
            iter::from_fn(move || {
                if cols == 0 {
                    return None;
                }
                let col = cols.trailing_zeros();
                // Clear that bit, which is the lowest.
                cols &= cols - 1;
                Some(Pos::new(row, col as usize))
            })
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

    /// The same squares on a grid of another size. Squares that do not fit are dropped.
    #[inline(never)]
    fn resize<To: Bitboard>(self) -> To {
        let mut resized = To::EMPTY;
        for row in 0..Self::ROWS.min(To::ROWS) {
            resized |= To::from_row(row, self.row(row));
        }
        resized
    }
}

/// The body of [`Bitboard::shift`].
#[inline(always)]
pub(super) fn shift<B: Bitboard>(squares: B, direction: Direction) -> B {
    squares.shift_unmasked(direction, 1) & B::entered(direction)
}

/// The body of [`Bitboard::fill`]: `squares`, and all that they reach by going straight in
/// `direction` through `open` squares.
#[inline(always)]
pub(super) fn fill<B: Bitboard>(mut squares: B, direction: Direction, mut open: B) -> B {
    // Close the edge that a shift wraps into, so that no square passes from one row to another.
    open &= B::entered(direction);
    if direction == Direction::Right {
        // `steps` holds the open squares one step to the right. Adding it to `open` starts a carry
        // at each of them, which clears the bits up to the end of that run of open squares.
        let steps = squares.shift_unmasked(direction, 1) & open;
        let cleared = open - open.add_words(steps);
        return squares | steps | cleared;
    }
    // The length of the shift doubles each turn. `open` keeps only the squares at the end of a run
    // of that many open squares.
    let length = if direction == Direction::Left { B::COLS } else { B::ROWS };
    for turn in 0..length.next_power_of_two().ilog2() {
        squares |= open & squares.shift_unmasked(direction, 1 << turn);
        open &= open.shift_unmasked(direction, 1 << turn);
    }
    squares
}

/// The mask of one word for [`Bitboard::entered`], where each row has `side` bits. It leaves out the
/// column that a shift to the left or right wraps into, and any bits above the last whole row.
#[inline(always)]
pub(super) const fn all_but_edge(direction: Direction, side: usize) -> u64 {
    let all = u64::MAX >> (64 % side);
    let one_row = (1 << side) - 1;
    // This leaves a 1 at the start of each row, as 999999 / 999 is 001001.
    let first_column = all / one_row;
    match direction {
        Direction::Right => all & !first_column,
        Direction::Left => all & !(first_column << (side - 1)),
        Direction::Down | Direction::Up => all,
    }
}

/// Gives a board `&`, `|`, `-`, `!` and their assignments. It takes the names of two boards, and
/// the expressions for their intersection, their union and their difference.
macro_rules! set_operators {
    ([$($generics:tt)*] $board:ty, |$a:ident, $b:ident| $and:expr, $or:expr, $sub:expr) => {
        set_operators!([$($generics)*] $board, BitAnd::bitand, BitAndAssign::bitand_assign, |$a, $b| $and);
        set_operators!([$($generics)*] $board, BitOr::bitor, BitOrAssign::bitor_assign, |$a, $b| $or);
        set_operators!([$($generics)*] $board, Sub::sub, SubAssign::sub_assign, |$a, $b| $sub);

        impl<$($generics)*> std::ops::Not for $board {
            type Output = Self;

            #[inline(always)]
            fn not(self) -> Self {
                // The mask for a step down holds every square of the grid.
                Self::entered(Direction::Down) - self
            }
        }
    };
    ([$($generics:tt)*] $board:ty, $op:ident::$name:ident, $assign:ident::$assign_name:ident,
     |$a:ident, $b:ident| $result:expr) => {
        impl<$($generics)*> std::ops::$op for $board {
            type Output = Self;

            #[inline(always)]
            fn $name(self, $b: Self) -> Self {
                let $a = self;
                $result
            }
        }

        impl<$($generics)*> std::ops::$assign for $board {
            #[inline(always)]
            fn $assign_name(&mut self, other: Self) {
                *self = std::ops::$op::$name(*self, other);
            }
        }
    };
}
pub(super) use set_operators;
