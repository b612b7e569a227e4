/// One of the four directions of a step. They are ordered as their letters are in ASCII.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Direction {
    /// `D`
    Down,
    /// `L`
    Left,
    /// `R`
    Right,
    /// `U`
    Up,
}

impl Direction {
    /// All four, in ASCII order.
    pub const ALL: [Self; 4] = [Self::Down, Self::Left, Self::Right, Self::Up];

    /// The opposite direction.
    #[inline]
    #[must_use]
    pub const fn opposite(self) -> Self {
        match self {
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
            Self::Up => Self::Down,
        }
    }

    /// What a step in this direction adds to the row and to the column.
    #[inline]
    pub(super) const fn offset(self) -> (isize, isize) {
        match self {
            Self::Down => (1, 0),
            Self::Left => (0, -1),
            Self::Right => (0, 1),
            Self::Up => (-1, 0),
        }
    }

    /// `D`, `L`, `R` or `U`.
    #[inline]
    pub const fn letter(self) -> char {
        match self {
            Self::Down => 'D',
            Self::Left => 'L',
            Self::Right => 'R',
            Self::Up => 'U',
        }
    }

    /// The direction that `letter` names, if any.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.letter() == letter)
    }
}
