//! Changing drawings, at random or to make them simpler.

use common::grid::{Direction, Pos};
use common::judge::Rng;

use crate::parse::drawing::Drawing;
use crate::room::sides::Side;
use crate::{Room, Square};

const LONE_ICE: Square = Square::Ice { left: false, right: false };

impl Drawing {
    fn from_fn(rows: usize, cols: usize, square: impl FnMut(Pos) -> Square) -> Self {
        Self { rows, cols, squares: Pos::all(rows, cols).map(square).collect() }
    }

    pub(crate) fn of(room: &Room) -> Self {
        Self::from_fn(room.rows(), room.cols(), |pos| room.square(pos))
    }

    /// A random drawing, which is often not a valid room. `rows` and `cols` must be 3 or more.
    pub(crate) fn random(rows: usize, cols: usize, rng: &mut Rng) -> Self {
        let mut drawing = Self::from_fn(rows, cols, |_| Square::Rock);
        let rock_percent = rng.within(10..=30);
        let ice_percent = rng.within(10..=35);
        for pos in drawing.inside() {
            drawing.set(pos, random_square(rock_percent, ice_percent, rng));
        }
        drawing.place(Square::Destination, rng);
        drawing.place(Square::Iceman, rng);
        drawing
    }

    /// Changes one square, or moves the iceman or the destination.
    pub(crate) fn mutate(&mut self, rng: &mut Rng) {
        match rng.below(10) {
            0 => self.place(Square::Destination, rng),
            1 => self.place(Square::Iceman, rng),
            _ => {
                let (rock_percent, ice_percent) = (30, 35);
                self.set(self.random_pos(rng), random_square(rock_percent, ice_percent, rng));
            }
        }
    }

    /// Removes one-sided joins, and lets everything fall. Returns `None` if the result is not a
    /// room, or if ice or the iceman covers the destination.
    pub(crate) fn mended(mut self) -> Option<Room> {
        for pos in self.inside() {
            if let Square::Ice { left, right } = self.at(pos) {
                // A join holds if the neighbour on that side is rock, or ice that is joined back.
                let is_mutual = |side: Side| {
                    let other = self.at(pos.step(side.direction()));
                    other == Square::Rock || other.is_joined(side.opposite())
                };
                let left = left && is_mutual(Side::Left);
                let right = right && is_mutual(Side::Right);
                self.set(pos, Square::Ice { left, right });
            }
        }
        let (room, _) = self.to_room().ok()?;
        (room.square(room.destination()) == Square::Destination).then_some(room)
    }

    /// The same drawing, with left and right swapped.
    pub(crate) fn mirrored(&self) -> Self {
        Self::from_fn(self.rows, self.cols, |pos| {
            match self.at(Pos::new(pos.row, self.cols - 1 - pos.col)) {
                Square::Ice { left, right } => Square::Ice { left: right, right: left },
                square => square,
            }
        })
    }

    /// The same drawing, placed in a random corner of a `rows` × `cols` rectangle of rock. The
    /// rectangle must be at least as large as the drawing.
    pub(crate) fn embedded(&self, rows: usize, cols: usize, rng: &mut Rng) -> Self {
        // Each offset is either 0 or all the space that is spare.
        let top = rng.below(2) * (rows - self.rows);
        let left = rng.below(2) * (cols - self.cols);
        let mut block = Self::from_fn(rows, cols, |_| Square::Rock);
        for pos in self.inside() {
            block.set(Pos::new(top + pos.row, left + pos.col), self.at(pos));
        }
        block
    }

    /// Each drawing with one row or column removed, then each with one square emptied or simplified.
    pub(crate) fn simpler(&self) -> Vec<Self> {
        // The old index of a row or a column, after the one at `cut` is removed.
        let old_index = |index: usize, cut: usize| index + usize::from(index >= cut);
        let rows = (1..self.rows - 1).map(|cut| {
            Self::from_fn(self.rows - 1, self.cols, |pos| {
                self.at(Pos::new(old_index(pos.row, cut), pos.col))
            })
        });
        let cols = (1..self.cols - 1).map(|cut| {
            Self::from_fn(self.rows, self.cols - 1, |pos| {
                self.at(Pos::new(pos.row, old_index(pos.col, cut)))
            })
        });
        let plainer = self.inside().flat_map(|pos| {
            let plainer: &[Square] = match self.at(pos) {
                LONE_ICE => &[Square::Empty, Square::Rock],
                Square::Ice { .. } => &[Square::Empty, Square::Rock, LONE_ICE],
                Square::Rock => &[Square::Empty],
                _ => &[],
            };
            plainer.iter().map(move |&square| {
                let mut drawing = self.clone();
                drawing.set(pos, square);
                drawing
            })
        });
        rows.chain(cols).chain(plainer).collect()
    }

    /// The squares inside the border.
    fn inside(&self) -> impl Iterator<Item = Pos> + use<> {
        Pos::all(self.rows - 2, self.cols - 2).map(|pos| Pos::new(pos.row + 1, pos.col + 1))
    }

    fn random_pos(&self, rng: &mut Rng) -> Pos {
        Pos::new(rng.within(1..=self.rows - 2), rng.within(1..=self.cols - 2))
    }

    pub(super) fn set(&mut self, pos: Pos, square: Square) {
        let index = self.index(pos);
        self.squares[index] = square;
    }

    /// Moves the iceman or the destination to a random square.
    fn place(&mut self, square: Square, rng: &mut Rng) {
        self.put(square, self.random_pos(rng));
    }

    /// Moves `square`, which is the iceman or the destination, to `pos`. A destination also gets rock
    /// under it.
    pub(crate) fn put(&mut self, square: Square, pos: Pos) {
        if let Some(old) = self.squares.iter_mut().find(|old| **old == square) {
            *old = Square::Empty;
        }
        self.set(pos, square);
        if square == Square::Destination {
            self.set(pos.step(Direction::Down), Square::Rock);
        }
    }
}

/// Rock or ice, with these probabilities in percent, and otherwise an empty square.
fn random_square(rock: usize, ice: usize, rng: &mut Rng) -> Square {
    match rng.below(100) {
        roll if roll < rock => Square::Rock,
        roll if roll < rock + ice => Square::Ice { left: rng.chance(50), right: rng.chance(50) },
        _ => Square::Empty,
    }
}
