//! Rooms past the judge's limits, where solving each candidate could take for ever.
//!
//! The climb here judges a room by a breadth-first survey that stops at a fixed number of states.
//! The destination changes no move, so one survey tries every square as the destination at once.

use common::grid::{Direction, Pos};
use common::judge::commands::Rng;
use foldhash::{HashMap, HashSet};
use itertools::Itertools;

use super::climb::Aim;
use crate::parse::drawing::Drawing;
use crate::{Move, Room, Square};

pub(super) const MOST_MOVES: usize = 200;
/// More states would allow airier rooms, and find them more slowly.
const MOST_STATES: usize = 500;

/// A room of just this kind and length, with one shortest answer.
pub(super) fn hit(aim: &Aim, rng: &mut Rng) -> Option<Room> {
    (0..12).find_map(|_| climb(aim, rng))
}

/// Climbs until it has long got no nearer.
fn climb(aim: &Aim, rng: &mut Rng) -> Option<Room> {
    let (mut best, mut least_miss, mut stalled) = (None, usize::MAX, 0);
    while least_miss > 0 && stalled < 1000 + 20 * aim.rows * aim.cols {
        let mut drawing =
            best.as_ref().map_or_else(|| Drawing::random(aim.rows, aim.cols, rng), Drawing::of);
        (0..rng.within(1..=3)).for_each(|_| drawing.mutate(rng));
        stalled += 1;
        if let Some((room, miss)) =
            drawing.mended().filter(|&room| Some(room) != best).and_then(|room| rate(aim, &room))
            && miss <= least_miss
        {
            stalled = if miss < least_miss { 0 } else { stalled };
            (best, least_miss) = (Some(room), miss);
        }
    }
    best.filter(|_| least_miss == 0)
}

/// `room` with its best destination, and by how much it misses the `aim`.
fn rate(aim: &Aim, room: &Room) -> Option<(Room, usize)> {
    let (destination, answer) = farthest(room, aim.moves)?;
    let mut drawing = Drawing::of(room);
    drawing.put(Square::Destination, destination);
    let room = drawing.mended()?;
    Some((room, aim.moves - answer.len() + if aim.kind.fits(&room, &answer) { 0 } else { 5 }))
}

/// The farthest square, within `most_moves`, that could be the destination and has one shortest way
/// to it; and that way.
fn farthest(start: &Room, most_moves: usize) -> Option<(Pos, Vec<Move>)> {
    let (mut seen, mut visited) =
        (HashSet::from_iter([*start]), HashSet::from_iter([start.iceman()]));
    // Each state of a layer has its one shortest way, or `None` if it has several.
    let mut layer = HashMap::from_iter([(*start, Some(Vec::new()))]);
    let mut best = None;
    for _ in 0..most_moves {
        let mut next_layer = HashMap::default();
        for (room, way) in &layer {
            for step in Move::ALL {
                let next = room.play(step);
                if next != *room && !seen.contains(&next) {
                    let longer = || way.as_ref().map(|way| [way, &[step][..]].concat());
                    next_layer.entry(next).and_modify(|known| *known = None).or_insert_with(longer);
                }
            }
        }
        layer = next_layer;

        let arrivals = layer.iter().map(|(room, way)| (room.iceman(), way));
        let arrivals =
            arrivals.filter(|(pos, _)| !visited.contains(pos)).sorted_by_key(|&(pos, _)| pos);
        for (count, (pos, way)) in arrivals.dedup_by_with_count(|a, b| a.0 == b.0) {
            visited.insert(pos);
            if let (1, Some(way)) = (count, way)
                && matches!(start.square(pos), Square::Empty | Square::Destination)
                && start.square(pos.step(Direction::Down)) == Square::Rock
            {
                best = Some((pos, way.clone()));
            }
        }
        if layer.is_empty() || seen.len() + layer.len() > MOST_STATES {
            break;
        }
        seen.extend(layer.keys());
    }
    best
}
