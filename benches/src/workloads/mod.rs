//! Inputs, as text. Each comes from a seed, or from a file in `rooms`. None is made by the code under
//! test, so a change to that code cannot change what is measured.

mod boards;
mod dice;
mod rooms;

pub use boards::{Grid, boards};
pub use dice::Dice;
use itertools::Itertools;
pub use rooms::{Rooms, drafts};

/// `count` random pairs of Magic Boards.
pub fn pairs(width: usize, count: usize) -> Vec<u8> {
    let (mut dice, gap) = (Dice::new(), if width == 4 { "" } else { " " });
    let names = (1..=2 * width).map(|tile| tile.to_string()).collect_vec();
    let mut text = String::new();
    for _ in 0..count {
        let mut start = names.iter().map(String::as_str).collect_vec();
        dice.shuffle(&mut start);
        let mut target = start.clone();
        dice.shuffle(&mut target);
        text.extend([&start.join(gap), "\n", &target.join(gap), "\n"]);
    }
    text.into_bytes()
}

/// The kinds of input that `cargo race` has.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "tools", derive(clap::ValueEnum))]
pub enum Puzzle {
    /// 300 rooms of 10×10, with answers of 12 to 15 moves
    Iceman,
    /// 1,000,000 random pairs
    MagicBoard,
    /// 5,000 boards of 50×50, with 0 to 33% obstacles and an even k from 2,000 to 3,000
    StepsConstruct,
}

impl Puzzle {
    /// A large input of our own making, of the hardest cases that its judge may ask.
    pub fn judge_input(self) -> Vec<u8> {
        match self {
            Self::Iceman => {
                (12..=15).flat_map(|moves| Rooms::Judge(moves).first(75)).chain(*b"0\n").collect()
            }
            Self::MagicBoard => pairs(4, 1_000_000),
            Self::StepsConstruct => boards(5000),
        }
    }
}
