use std::fmt::{self, Write};

/// One move of the board. Moves are ordered as their letters are in ASCII.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Move {
    /// Swap the rows.
    A,
    /// Rotate both rows right by one.
    B,
    /// Turn the middle four tiles clockwise.
    C,
}

impl Move {
    /// All three, in order.
    pub const ALL: [Self; 3] = [Self::A, Self::B, Self::C];

    /// `A`, `B` or `C`.
    pub const fn letter(self) -> char {
        (b'A' + self as u8) as char
    }

    /// The move that `letter` names, if any.
    pub fn from_letter(letter: char) -> Option<Self> {
        // A character before `A` wraps around to a huge index.
        let index = (letter as usize).wrapping_sub('A' as usize);
        Self::ALL.get(index).copied()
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
