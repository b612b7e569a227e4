//! A quick proof that there is no route. When obstacles are scattered at random, the usual reason
//! for no route is that a few obstacles enclose the start. A search from the goal would find that
//! out only after it had visited everything else.

use crate::grid::{BitGrid, Bitboard, Bits8x8, Direction, Pos};

/// Whether `start` is enclosed in a small pocket of `open` squares that does not hold `goal`.
///
/// It flood-fills a window of 8×8 squares around `start`. A route that leaves the window must pass
/// a square on the window's border. A side of the border that lies on the top or left edge of the
/// grid is no way out, and is ignored. If the fill touches none of the remaining sides, it has
/// found every reachable square.
pub(super) fn is_shut_in(open: &BitGrid, start: Pos, goal: Pos) -> bool {
    // The window's top left corner. `start` is near its middle, where the grid allows that.
    let (top, left) = (start.row.saturating_sub(3), start.col.saturating_sub(3));
    // `pos` as a square of the window, or nothing if it lies outside.
    let square = |pos: Pos| match (pos.row.wrapping_sub(top), pos.col.wrapping_sub(left)) {
        (row @ ..8, col @ ..8) => Bits8x8::square(Pos::new(row, col)),
        _ => Bits8x8::EMPTY,
    };
    let window = (top..open.rows().min(top + 8)).fold(Bits8x8::EMPTY, |window, row| {
        window | Bits8x8::from_row(row - top, open.word_at(Pos::new(row, left)) as u32)
    });
    let all = !Bits8x8::EMPTY;
    // The window's border on this side, or nothing if that is no way out.
    let border = |side: Direction, is_way_out: bool| {
        if is_way_out { !all.shift(side.opposite()) } else { Bits8x8::EMPTY }
    };
    let ways_out = square(goal)
        | border(Direction::Up, top > 0)
        | border(Direction::Left, left > 0)
        | border(Direction::Down, true)
        | border(Direction::Right, true);

    let mut pocket = square(start);
    while !pocket.meets(ways_out) {
        let wider = Direction::ALL.into_iter().fold(pocket, |pocket, way| pocket.fill(way, window));
        if wider == pocket {
            return true;
        }
        pocket = wider;
    }
    false
}
