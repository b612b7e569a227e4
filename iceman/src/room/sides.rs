//! Left and right, and the operations on sets of squares that the rules are written in.

use std::ops::{Index, IndexMut};

use common::grid::{Bitboard, Direction};

/// The iceman's left or right. It indexes pairs of bitboards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Left,
    Right,
}

impl Side {
    pub(crate) const BOTH: [Self; 2] = [Self::Left, Self::Right];

    #[inline(always)]
    pub(crate) fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    #[inline(always)]
    pub(crate) fn direction(self) -> Direction {
        match self {
            Self::Left => Direction::Left,
            Self::Right => Direction::Right,
        }
    }
}

/// A set of squares for each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Sided<B> {
    left: B,
    right: B,
}

impl<B> Sided<B> {
    #[inline(always)]
    pub(crate) fn new(left: B, right: B) -> Self {
        Self { left, right }
    }
}

/// `sided!(side => expression)` is a [`Sided`] of the expression's value for each side. It is a
/// macro because a closure might not be inlined. Code that is not inlined into a vector kernel is
/// compiled without the kernel's vector instructions.
macro_rules! sided {
    ($side:ident => $each:expr) => {
        $crate::room::sides::Sided::new(
            {
                let $side = $crate::room::sides::Side::Left;
                $each
            },
            {
                let $side = $crate::room::sides::Side::Right;
                $each
            },
        )
    };
}
pub(crate) use sided;

impl<B: Bitboard> Sided<B> {
    /// The squares that are in either side's set.
    #[inline(always)]
    pub(crate) fn either(self) -> B {
        self.left | self.right
    }

    /// The squares that are in both sides' sets.
    #[inline(always)]
    pub(crate) fn both(self) -> B {
        self.left & self.right
    }
}

impl<B> Index<Side> for Sided<B> {
    type Output = B;

    #[inline(always)]
    fn index(&self, side: Side) -> &B {
        match side {
            Side::Left => &self.left,
            Side::Right => &self.right,
        }
    }
}

impl<B> IndexMut<Side> for Sided<B> {
    #[inline(always)]
    fn index_mut(&mut self, side: Side) -> &mut B {
        match side {
            Side::Left => &mut self.left,
            Side::Right => &mut self.right,
        }
    }
}

/// Moves a set of squares around a room, which is seen from the side.
pub(crate) trait SideView: Bitboard {
    /// The squares on top of these.
    #[inline(always)]
    fn above(self) -> Self {
        self.shift(Direction::Up)
    }

    /// The squares under these.
    #[inline(always)]
    fn below(self) -> Self {
        self.shift(Direction::Down)
    }

    /// The squares next to these, on `side`.
    #[inline(always)]
    fn toward(self, side: Side) -> Self {
        self.shift(side.direction())
    }

    /// The squares that have one of these next to them, on `side`.
    #[inline(always)]
    fn facing(self, side: Side) -> Self {
        self.toward(side.opposite())
    }

    /// These squares, and the eight around each.
    #[inline(always)]
    fn widened(self) -> Self {
        let rows = self | self.beside();
        rows | rows.above() | rows.below()
    }

    /// The squares next to these, on either side.
    #[inline(always)]
    fn beside(self) -> Self {
        self.toward(Side::Left) | self.toward(Side::Right)
    }
}

impl<B: Bitboard> SideView for B {}
