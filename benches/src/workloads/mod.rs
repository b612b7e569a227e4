//! Inputs, as text. Each comes from a seed, or from a file in `rooms`. None is made by the code under
//! test, so a change to that code cannot change what is measured.

mod boards;
mod rooms;

pub use boards::{Grid, boards};
use itertools::Itertools;
use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};
pub use rooms::{Rooms, drafts};

/// The same random choices on every machine, and at every commit.
#[derive(Debug)]
pub struct Dice(Pcg64Mcg);

impl Dice {
    /// A generator with the fixed seed that all inputs use.
    pub fn seeded() -> Self {
        Self(Pcg64Mcg::seed_from_u64(1))
    }

    /// A number from 0 to `faces - 1`.
    pub fn roll(&mut self, faces: usize) -> usize {
        // This scales 64 random bits, read as a fraction below 1, by `faces`.
        ((faces as u128 * u128::from(self.0.next_u64())) >> 64) as usize
    }

    /// The Fisher–Yates shuffle: the last of the items `left` swaps with a random one of them.
    fn shuffle<T>(&mut self, items: &mut [T]) {
        (2..=items.len()).rev().for_each(|left| items.swap(left - 1, self.roll(left)));
    }
}

/// `count` random pairs of Magic Boards.
pub fn pairs(width: usize, count: usize) -> Vec<u8> {
    let mut dice = Dice::seeded();
    // The judge's boards are eight digits. Other widths have spaces, as a tile may have two digits.
    let gap = if width == 4 { "" } else { " " };
    let names = (1..=2 * width).map(|tile| tile.to_string()).collect_vec();
    let mut text = String::new();
    for _ in 0..count {
        let mut board = names.iter().map(String::as_str).collect_vec();
        for _start_then_target in 0..2 {
            dice.shuffle(&mut board);
            text.extend([&board.join(gap), "\n"]);
        }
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
