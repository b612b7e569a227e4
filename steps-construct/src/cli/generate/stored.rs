//! Boards that are stored in files, because finding them takes too long. Both are the best that
//! simulated annealing found, and k is the length of their shortest route.

use crate::{Board, Overrides, Pos, Trip};

/// A maze of diagonal corridors, with a route of 1,606 steps. Straight corridors need a wall for
/// each row of cells, but diagonal ones fill two thirds of the board.
pub(super) const LONGEST_ROUTE: &str = include_str!("longest-route.in");

/// A board with 286 cells at one distance from the start, where an open board has at most 50.
/// A circular queue that is too short loses the route here.
pub(super) const WIDEST_FRONTIER: &str = include_str!("widest-frontier.in");

/// The cases in the text of a `file`.
pub(super) fn read(file: &str) -> Vec<Trip> {
    crate::read(file.as_bytes(), Overrides::default()).flatten().collect()
}

/// The four mirror images of a `trip` on a square board that have the same two corners. A program
/// may search from either corner, and may treat rows and columns differently.
pub(super) fn mirror_images(trip: &Trip) -> Vec<Trip> {
    let last = trip.board.rows() - 1;
    let mirrors: [&dyn Fn(Pos) -> Pos; 4] = [
        &|pos| pos,
        &|pos| Pos::new(pos.col, pos.row),
        &|pos| Pos::new(last - pos.row, last - pos.col),
        &|pos| Pos::new(last - pos.col, last - pos.row),
    ];
    let boards = mirrors.into_iter().flat_map(|mirror| {
        Board::from_fn(last + 1, last + 1, |pos| trip.board.is_open(mirror(pos)))
    });
    boards.map(|board| Trip { board, ..*trip }).collect()
}
