//! A room, what is in it, and the [rules] by which it changes.

mod moves;
pub(crate) mod rules;
pub(crate) mod sides;
mod square;

use std::fmt::{self, Write};
use std::mem;
use std::ops::Range;

use common::grid::{Bitboard, Bits8x8, Bits16x16, Bits24x21, Bits32x32, Pos};

pub use moves::Move;
use rules::{State, Terrain};
use sides::{Side, sided};
pub use square::Square;

/// A well-formed room at rest. It parses from, and displays as, one case of the judge's input.
///
/// The judge's glyphs cannot show the destination under ice or the iceman. Such a room displays
/// without `#`, and so does not parse back; [`Self::destination`] still knows the square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Room {
    rows: usize,
    cols: usize,
    pub(crate) scene: AnyScene,
}

/// The contents of a room, on bitboards of one size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Scene<B> {
    pub(crate) terrain: Terrain<B>,
    pub(crate) state: State<B>,
}

/// A scene on the smallest bitboards that can hold it, since those are the fastest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(clippy::large_enum_variant, reason = "a room is `Copy`")]
pub(crate) enum AnyScene {
    Small(Scene<Bits8x8>),
    Medium(Scene<Bits16x16>),
    Large(Scene<Bits24x21>),
    Huge(Scene<Bits32x32>),
}

/// `with_scene!(&room.scene, scene => expression)` evaluates the expression with `scene` bound to
/// the room's [`Scene`]. The expression is compiled once for each size of bitboard.
macro_rules! with_scene {
    ($any:expr, $scene:pat => $body:expr) => {
        match $any {
            $crate::room::AnyScene::Small($scene) => $body,
            $crate::room::AnyScene::Medium($scene) => $body,
            $crate::room::AnyScene::Large($scene) => $body,
            $crate::room::AnyScene::Huge($scene) => $body,
        }
    };
}
pub(crate) use with_scene;

impl Room {
    /// The largest number of rows, and of columns, with the border.
    pub const MAX_SIDE: usize = 32;

    /// A room of solid rock.
    pub(crate) fn solid(rows: usize, cols: usize) -> Self {
        // The border is not stored. The wider boards need one spare column, where a packed state
        // keeps the joins to the right border.
        let scene = match (rows, cols) {
            (..=10, ..=10) => AnyScene::Small(Scene::solid()),
            (..=18, ..=17) => AnyScene::Medium(Scene::solid()),
            (..=26, ..=22) => AnyScene::Large(Scene::solid()),
            _ => AnyScene::Huge(Scene::solid()),
        };
        Self { rows, cols, scene }
    }

    /// The height, border included.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The width, border included.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// Where the iceman is.
    pub fn iceman(&self) -> Pos {
        with_scene!(&self.scene, scene => place(scene.state.iceman))
    }

    /// Where he must get to.
    pub fn destination(&self) -> Pos {
        with_scene!(&self.scene, scene => place(scene.terrain.destination))
    }

    /// What is at `pos`. All that lies outside the room is rock.
    #[inline]
    pub fn square(&self, pos: Pos) -> Square {
        with_scene!(&self.scene, scene => scene.square(pos))
    }

    /// Whether the iceman is on the destination.
    pub fn is_won(&self) -> bool {
        with_scene!(&self.scene, scene => scene.state.iceman == scene.terrain.destination)
    }

    /// The room after `step`, at rest again. A move that does nothing gives the same room.
    #[must_use]
    pub fn play(&self, step: Move) -> Self {
        self.play_all(&[step])
    }

    /// The room after all of `moves`. This is faster than playing the moves one by one.
    #[must_use]
    pub fn play_all(&self, moves: &[Move]) -> Self {
        let mut room = *self;
        with_scene!(&mut room.scene, Scene { terrain, state } => {
            for &step in moves {
                // An error only says why the move changes nothing.
                if let Ok(after) = terrain.play(state, step) {
                    *state = after;
                }
            }
        });
        room
    }

    /// The same room without its outer rows and columns of solid rock, except for a border. It has
    /// the same answers, and may fit on smaller and faster bitboards.
    pub(crate) fn cropped(&self) -> Self {
        if let AnyScene::Small(_) = self.scene {
            return *self;
        }
        let (rows, cols) = self.open_area();
        let mut cropped = Self::solid(rows.len() + 2, cols.len() + 2);
        let has_same_bitboards =
            mem::discriminant(&cropped.scene) == mem::discriminant(&self.scene);
        if has_same_bitboards {
            return *self;
        }
        let to_top_left = |squares: Bits32x32| {
            let mut moved = Bits32x32::EMPTY;
            for (new_row, old_row) in rows.clone().enumerate() {
                // Bit `c` of a row is column `c`, so the shift drops the columns on the left.
                moved |= Bits32x32::from_row(new_row, squares.row(old_row) >> cols.start);
            }
            moved
        };
        let moved = self.resized().map(to_top_left);
        with_scene!(&mut cropped.scene, scene => *scene = moved.map(Bitboard::resize));
        cropped
    }

    /// The rows and columns, on the bitboards, of the smallest rectangle that holds every square
    /// that is not rock.
    fn open_area(&self) -> (Range<usize>, Range<usize>) {
        // Each has a bit for each row, or column, that is not solid rock.
        let (mut open_rows, mut open_cols) = (0_u32, 0_u32);
        for row in 0..self.rows - 2 {
            let open = with_scene!(&self.scene, scene => scene.terrain.open.row(row));
            open_rows |= u32::from(open != 0) << row;
            open_cols |= open;
        }
        let lowest_to_highest =
            |bits: u32| bits.trailing_zeros() as usize..bits.ilog2() as usize + 1;
        (lowest_to_highest(open_rows), lowest_to_highest(open_cols))
    }

    /// The scene on bitboards of another size. Squares that do not fit are dropped.
    pub(crate) fn resized<B: Bitboard>(&self) -> Scene<B> {
        with_scene!(&self.scene, scene => scene.map(Bitboard::resize))
    }
}

impl<B: Bitboard> Scene<B> {
    /// Applies `change` to each bitboard. `change` is called through `dyn`, so that it is not
    /// inlined six times.
    fn map<To>(&self, change: impl Fn(B) -> To) -> Scene<To> {
        let change: &dyn Fn(B) -> To = &change;
        Scene { terrain: self.terrain.map(change), state: self.state.map(change) }
    }

    fn solid() -> Self {
        let terrain = Terrain { open: B::EMPTY, destination: B::EMPTY };
        let state = State { iceman: B::EMPTY, ice: B::EMPTY, joined: sided!(_side => B::EMPTY) };
        Self { terrain, state }
    }

    #[inline]
    fn square(&self, pos: Pos) -> Square {
        // The bitboards leave out the border. The top and left borders wrap around to huge numbers.
        let (row, col) = (pos.row.wrapping_sub(1), pos.col.wrapping_sub(1));
        let is_in =
            |squares: &B| row < B::ROWS && col < B::COLS && (squares.row(row) >> col) & 1 == 1;
        if !is_in(&self.terrain.open) {
            Square::Rock
        } else if is_in(&self.state.ice) {
            let joined = &self.state.joined;
            Square::Ice { left: is_in(&joined[Side::Left]), right: is_in(&joined[Side::Right]) }
        } else if is_in(&self.state.iceman) {
            Square::Iceman
        } else if is_in(&self.terrain.destination) {
            Square::Destination
        } else {
            Square::Empty
        }
    }
}

impl fmt::Display for Room {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {}", self.rows, self.cols)?;
        for row in 0..self.rows {
            for col in 0..self.cols {
                f.write_char(self.square(Pos::new(row, col)).glyph())?;
            }
            f.write_char('\n')?;
        }
        Ok(())
    }
}

/// The position in a room of the only square in `bits`.
fn place(bits: impl Bitboard) -> Pos {
    places(bits).next().unwrap_or_default()
}

/// The positions in a room of the squares in `bits`. A bitboard leaves out the border, so its row 0
/// and column 0 are the room's row 1 and column 1.
pub(crate) fn places(bits: impl Bitboard) -> impl Iterator<Item = Pos> {
    bits.squares().map(|pos| Pos::new(pos.row + 1, pos.col + 1))
}
