//! A room as someone drew it, before it is checked and before anything falls.

use arrayvec::ArrayVec;
use common::grid::{Bitboard, Direction, Pos};

use crate::Square::Ice;
use crate::room::sides::{Side, Sided, sided};
use crate::room::{Scene, places, with_scene};
use crate::{Room, Square};

/// One value for each square of a room, in reading order.
pub(crate) type PerSquare<T> = ArrayVec<T, { Room::MAX_SIDE * Room::MAX_SIDE }>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Drawing {
    pub(crate) rows: usize,
    pub(crate) cols: usize,
    pub(crate) squares: PerSquare<Square>,
}

/// Why a drawing is not a room.
pub(crate) struct Flaw {
    /// The square that is wrong, unless the flaw is that a square is missing.
    pub(super) pos: Option<Pos>,
    pub(super) message: String,
}

impl Flaw {
    fn at(pos: Pos, message: String) -> Self {
        Self { pos: Some(pos), message }
    }
}

impl Drawing {
    pub(crate) fn index(&self, pos: Pos) -> usize {
        pos.row * self.cols + pos.col
    }

    pub(crate) fn at(&self, pos: Pos) -> Square {
        self.squares[self.index(pos)]
    }

    /// Checks the drawing, and lets everything fall. Returns the room, and a square that was in
    /// mid-air if there was one.
    pub(crate) fn to_room(&self) -> Result<(Room, Option<Pos>), Flaw> {
        let rows: ArrayVec<Row, { Room::MAX_SIDE }> =
            self.squares.chunks(self.cols).map(Row::of).collect();
        self.check(&rows)?;
        let mut room = Room::solid(self.rows, self.cols);
        let in_mid_air =
            with_scene!(&mut room.scene, scene => fill_scene(&rows[1..self.rows - 1], scene));
        Ok((room, in_mid_air))
    }

    /// Checks the border, the iceman, the destination and the joins, in that order.
    fn check(&self, rows: &[Row]) -> Result<(), Flaw> {
        let is_top_or_bottom = |row| row == 0 || row == self.rows - 1;
        let outer_cols = 1 | 1 << (self.cols - 1);
        let border = |row| if is_top_or_bottom(row) { u32::MAX } else { outer_cols };
        if let Some(pos) = find(rows, |index, row| row.open & border(index)).next() {
            return Err(Flaw::at(
                pos,
                format!("the border has a hole at {pos}; it must be all `X`"),
            ));
        }
        the_only('@', find(rows, |_, row| row.iceman))?;
        let pos = the_only('#', find(rows, |_, row| row.destination))?;
        if self.at(pos.step(Direction::Down)) != Square::Rock {
            return Err(Flaw::at(pos, format!("the destination at {pos} is not right above rock")));
        }
        let bad_joins = |_, row: &Row| row.bad_joins(Side::Left) | row.bad_joins(Side::Right);
        let Some(pos) = find(rows, bad_joins).next() else { return Ok(()) };
        let is_left = rows[pos.row].bad_joins(Side::Left) >> pos.col & 1 == 1;
        let (side, name) = if is_left { (Side::Left, "left") } else { (Side::Right, "right") };
        let other = match self.at(pos.step(side.direction())) {
            Ice { .. } => format!("the ice on its {name}, which does not return the join"),
            _ => format!("nothing on its {name}"),
        };
        Err(Flaw::at(pos, format!("the ice at {pos} is joined to {other}")))
    }
}

/// The one square that is drawn with `glyph`, given all those that are `found`.
fn the_only(glyph: char, mut found: impl Iterator<Item = Pos>) -> Result<Pos, Flaw> {
    match (found.next(), found.next()) {
        (Some(pos), None) => Ok(pos),
        (_, Some(pos)) => Err(Flaw::at(pos, format!("the room has a second `{glyph}` at {pos}"))),
        (None, None) => Err(Flaw { pos: None, message: format!("the room has no `{glyph}`") }),
    }
}

/// A row of a drawing, as bit masks: bit c stands for column c.
#[derive(Clone, Copy, Default)]
struct Row {
    open: u32,
    destination: u32,
    iceman: u32,
    ice: u32,
    joined: Sided<u32>,
}

impl Row {
    #[inline]
    fn of(squares: &[Square]) -> Self {
        // It goes from right to left, so that column 0 ends up in the lowest bit.
        squares.iter().rfold(Self::default(), |row, &square| Self {
            open: row.open << 1 | u32::from(square != Square::Rock),
            destination: row.destination << 1 | u32::from(square == Square::Destination),
            iceman: row.iceman << 1 | u32::from(square == Square::Iceman),
            ice: row.ice << 1 | u32::from(matches!(square, Ice { .. })),
            joined: sided!(side => row.joined[side] << 1 | u32::from(square.is_joined(side))),
        })
    }

    /// The ice that is joined on this `side` to neither rock nor ice that returns the join.
    fn bad_joins(&self, side: Side) -> u32 {
        // Bit `c` is column `c`, so a shift by one brings each square its neighbour's bit.
        let accepts_join = !self.open | self.joined[side.opposite()];
        let neighbour_accepts =
            if side == Side::Left { accepts_join << 1 } else { accepts_join >> 1 };
        self.joined[side] & !neighbour_accepts
    }
}

/// The squares whose bit is set in the mask that `cols` gives for their row, in reading order.
fn find(rows: &[Row], cols: impl Fn(usize, &Row) -> u32) -> impl Iterator<Item = Pos> {
    let found = rows.iter().enumerate().map(move |(index, row)| (index, cols(index, row)));
    found.filter(|&(_, cols)| cols != 0).flat_map(|(row, cols)| {
        (cols.trailing_zeros()..=cols.ilog2())
            .filter(move |col| cols >> col & 1 == 1)
            .map(move |col| Pos::new(row, col as usize))
    })
}

/// Copies the rows inside the border into a scene of solid rock, and lets everything fall. Returns a
/// square that was in mid-air, if there was one.
fn fill_scene<B: Bitboard>(inner: &[Row], Scene { terrain, state }: &mut Scene<B>) -> Option<Pos> {
    for (index, row) in inner.iter().enumerate() {
        // The shift drops the left border, which a bitboard leaves out.
        let squares = |cols: u32| B::from_row(index, cols >> 1);
        terrain.open |= squares(row.open);
        terrain.destination |= squares(row.destination);
        state.iceman |= squares(row.iceman);
        state.ice |= squares(row.ice);
        state.joined = sided!(side => state.joined[side] | squares(row.joined[side]));
    }
    let in_mid_air = places(terrain.loose(state)).next();
    if in_mid_air.is_some() {
        terrain.settle(state);
    }
    in_mid_air
}
