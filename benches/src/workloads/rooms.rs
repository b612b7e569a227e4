//! Iceman's rooms. The sets that need a solver to choose them are stored in `rooms/`, one room a line.

use std::iter;

use super::Dice;

/// The stored sets of rooms.
#[derive(Clone, Copy, Debug)]
pub enum Rooms {
    /// For N from 12 to 15, the 75 of `iceman gen --seed N --moves N --count 75`.
    Judge(usize),
    /// 60 [`drafts`] of 10×10 whose answers have 18 to 30 moves.
    Deep10,
    /// 5 [`drafts`] of 16×16 whose answers have 18 to 30 moves.
    Deep16,
    /// 10 [`drafts`] of 22×22 whose answers have 18 to 30 moves.
    Deep22,
    /// One of the [`drafts`] of 22×22, at rest, whose answer has 32 moves.
    Hard,
    /// 30 rooms of up to 14×20, with random ledges of rock and no ice. He must cut bridges loose
    /// to gain height, and novelty search first won each with 70 moves or more.
    Towers,
    /// 20 [`drafts`] of 10×10 that cannot be won, and took over 100 states to prove so.
    Impossible,
}

impl Rooms {
    /// The first `count` rooms of the set, in the judge's format.
    pub fn first(self, count: usize) -> Vec<u8> {
        let (file, skipped) = match self {
            // The file has 75 rooms for each length of answer, from 12 moves on.
            Self::Judge(moves) => (include_str!("../../rooms/judge.in"), 75 * (moves - 12)),
            Self::Deep10 => (include_str!("../../rooms/deep-10.in"), 0),
            Self::Deep16 => (include_str!("../../rooms/deep-16.in"), 0),
            Self::Deep22 => (include_str!("../../rooms/deep-22.in"), 0),
            Self::Hard => (include_str!("../../rooms/hard.in"), 0),
            Self::Towers => (include_str!("../../rooms/towers.in"), 0),
            Self::Impossible => (include_str!("../../rooms/impossible.in"), 0),
        };
        // Every row starts with the rock of the border, so a space before `X` is the end of a line.
        let unfold = |line: &str| line.replace(" X", "\nX") + "\n";
        file.lines().skip(skipped).take(count).map(unfold).collect::<String>().into_bytes()
    }
}

/// Square rooms of rock and lone ice, as a designer's first drafts might be. Some are not valid.
pub fn drafts(side: usize) -> impl Iterator<Item = String> {
    let mut dice = Dice::seeded();
    // The index of a random square that is not on the border.
    let inside = move |dice: &mut Dice| {
        let row = 1 + dice.roll(side - 2);
        let col = 1 + dice.roll(side - 2);
        row * side + col
    };
    iter::repeat_with(move || {
        let percent_rock = 10 + dice.roll(16);
        let percent_ice = 8 + dice.roll(23);
        let mut glyphs = vec!['X'; side * side];
        for row in glyphs.chunks_mut(side).take(side - 1).skip(1) {
            row[1..side - 1].fill_with(|| match dice.roll(100) {
                roll if roll < percent_rock => 'X',
                roll if roll < percent_rock + percent_ice => 'O',
                _ => '.',
            });
        }
        let destination = inside(&mut dice);
        glyphs[destination] = '#';
        glyphs[destination + side] = 'X';
        glyphs[inside(&mut dice)] = '@';
        format!("{side} {side} {}", String::from_iter(glyphs))
    })
}
