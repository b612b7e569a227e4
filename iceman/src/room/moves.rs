use std::fmt::{self, Write};

use super::sides::Side;

/// One move of the iceman. Moves are ordered as their letters are in ASCII.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Move {
    /// `<`: make or melt the ice below him on the left.
    CastLeft,
    /// `>`: make or melt the ice below him on the right.
    CastRight,
    /// `L`: step, push or climb to the left.
    GoLeft,
    /// `R`: step, push or climb to the right.
    GoRight,
}

impl Move {
    /// All four, in order.
    pub const ALL: [Self; 4] = [Self::CastLeft, Self::CastRight, Self::GoLeft, Self::GoRight];

    /// `<`, `>`, `L` or `R`.
    pub const fn letter(self) -> char {
        match self {
            Self::CastLeft => '<',
            Self::CastRight => '>',
            Self::GoLeft => 'L',
            Self::GoRight => 'R',
        }
    }

    /// The move that `letter` names, if any.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|step| step.letter() == letter)
    }

    pub(crate) fn cast(side: Side) -> Self {
        if side == Side::Left { Self::CastLeft } else { Self::CastRight }
    }

    pub(crate) fn go(side: Side) -> Self {
        if side == Side::Left { Self::GoLeft } else { Self::GoRight }
    }

    pub(crate) fn side(self) -> Side {
        match self {
            Self::CastLeft | Self::GoLeft => Side::Left,
            Self::CastRight | Self::GoRight => Side::Right,
        }
    }
}

impl From<Move> for char {
    #[inline]
    fn from(step: Move) -> Self {
        step.letter()
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.letter())
    }
}
