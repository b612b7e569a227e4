//! Both give the length of the shortest answer.

use iceman::{Move, Room};

#[path = "../../../iceman/tests/reference/mod.rs"]
mod reference;

/// Breadth-first search over grids of glyphs: the reference of the tests.
pub fn textbook(room: &Room) -> Option<usize> {
    let (answer, _) = reference::read(&room.to_string(), None).first()?.search(usize::MAX)?;
    Some(answer.len())
}

/// A* over the library's own rooms, guided by the columns that are left to cross.
pub fn pathfinding(room: &Room) -> Option<usize> {
    let destination = room.destination();
    let moves = |room: &Room| Move::ALL.map(|step| (room.play(step), 1));
    let columns_left = |room: &Room| room.iceman().col.abs_diff(destination.col);
    pathfinding::prelude::astar(room, moves, columns_left, Room::is_won).map(|(_, length)| length)
}
