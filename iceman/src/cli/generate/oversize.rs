//! Rooms beyond the judge's limits, where solving each candidate could take too long.
//!
//! The hill climb rates such a room by a breadth-first search that stops at a fixed number of states.
//! No move depends on where the destination is, so one search tries every square as the destination.

use common::grid::{Direction, Pos};
use foldhash::{HashMap, HashSet};
use itertools::Itertools;

use crate::parse::drawing::Drawing;
use crate::{Move, Room, Square};

/// The longest answer that `--moves` may ask for.
pub(super) const MAX_MOVES: usize = 200;
/// An oversize room of the wrong kind is rated as if it lacked this many moves.
pub(super) const WRONG_KIND: usize = 5;
/// The limit on the search that rates a room. A higher one would allow rooms with more open space,
/// but would be slower.
const MAX_STATES: usize = 500;

/// `room` with its destination moved to the [`farthest`] square within `max_moves`, and its one
/// shortest answer. `None` if no square will do.
pub(super) fn with_far_destination(room: &Room, max_moves: usize) -> Option<(Room, Vec<Move>)> {
    let (destination, answer) = farthest(room, max_moves)?;
    let mut drawing = Drawing::of(room);
    drawing.put(Square::Destination, destination);
    Some((drawing.mended()?, answer))
}

/// The farthest square, within `max_moves`, that could be the destination and has exactly one
/// shortest path to it. Returns the square and that path.
fn farthest(start: &Room, max_moves: usize) -> Option<(Pos, Vec<Move>)> {
    let mut seen = HashSet::from_iter([*start]);
    let mut visited_squares = HashSet::from_iter([start.iceman()]);
    // Each state of a layer maps to its shortest path, or to `None` if it has several.
    let mut layer = HashMap::from_iter([(*start, Some(Vec::new()))]);
    let mut best = None;
    for _ in 0..max_moves {
        let mut next_layer = HashMap::<Room, _>::default();
        for (room, path) in &layer {
            for step in Move::ALL {
                let next = room.play(step);
                if next != *room && !seen.contains(&next) {
                    // A state that is in the next layer already has now been reached in two ways.
                    let only_path = path.as_ref().filter(|_| !next_layer.contains_key(&next));
                    next_layer.insert(next, only_path.map(|path| [path, &[step][..]].concat()));
                }
            }
        }
        layer = next_layer;

        // The squares that he first reaches in this layer. One has a single shortest path if just
        // one state has him there, and that state has a single path.
        let arrivals = layer.iter().map(|(room, path)| (room.iceman(), path));
        let arrivals = arrivals
            .filter(|(pos, _)| !visited_squares.contains(pos))
            .sorted_by_key(|&(pos, _)| pos);
        for (count, (pos, path)) in arrivals.dedup_by_with_count(|a, b| a.0 == b.0) {
            visited_squares.insert(pos);
            if let (1, Some(path)) = (count, path)
                && matches!(start.square(pos), Square::Empty | Square::Destination)
                && start.square(pos.step(Direction::Down)) == Square::Rock
            {
                best = Some((pos, path.clone()));
            }
        }
        if layer.is_empty() || seen.len() + layer.len() > MAX_STATES {
            break;
        }
        seen.extend(layer.keys());
    }
    best
}
