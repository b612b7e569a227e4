use crate::room::sides::Side;

/// What is on one square of a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Square {
    /// `X`
    Rock,
    /// `.`
    Empty,
    /// `@`
    Iceman,
    /// `#`: the destination, with nothing on it.
    Destination,
    /// `O`, `[`, `]` or `=`
    Ice {
        /// Whether it is joined to its left neighbour.
        left: bool,
        /// Whether it is joined to its right neighbour.
        right: bool,
    },
}

impl Square {
    /// How the judge draws it.
    pub const fn glyph(self) -> char {
        match self {
            Self::Rock => 'X',
            Self::Empty => '.',
            Self::Iceman => '@',
            Self::Destination => '#',
            Self::Ice { left: false, right: false } => 'O',
            Self::Ice { left: false, right: true } => '[',
            Self::Ice { left: true, right: false } => ']',
            Self::Ice { left: true, right: true } => '=',
        }
    }

    /// What `glyph` draws, in either case.
    pub const fn from_glyph(glyph: char) -> Option<Self> {
        Some(match glyph {
            'X' | 'x' => Self::Rock,
            '.' => Self::Empty,
            '@' => Self::Iceman,
            '#' => Self::Destination,
            'O' | 'o' => Self::Ice { left: false, right: false },
            '[' => Self::Ice { left: false, right: true },
            ']' => Self::Ice { left: true, right: false },
            '=' => Self::Ice { left: true, right: true },
            _ => return None,
        })
    }

    #[inline]
    pub(crate) fn is_joined(self, side: Side) -> bool {
        let Self::Ice { left, right } = self else { return false };
        match side {
            Side::Left => left,
            Side::Right => right,
        }
    }
}
