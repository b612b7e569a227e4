//! The tests of a suite that are aimed at no one mistake.

use common::judge::{Rng, Test};

use super::climb::Aim;
use super::kind::Kind;
use super::stored::{rooms_named, with_mirror_images};
use crate::cli::puzzle::{Iceman, MAX_MOVES, MAX_SIDE};

const ROOMS: &str = include_str!("rooms.txt");
/// The number of rooms in the heavy test. A search with no estimate needs about half a second for
/// each, so it takes about three times the time limit.
const HEAVY_ROOMS: usize = 18;

/// The sample, the edge cases and the largest inputs.
pub(in crate::cli) fn edges(rng: &mut Rng) -> Vec<Test<Iceman>> {
    let mut rooms = |shapes: &[(usize, usize, usize)]| {
        let aim = |&(rows, cols, moves)| Aim { kind: Kind::Any, rows, cols, moves };
        with_mirror_images(shapes.iter().filter_map(|shape| aim(shape).find(true, rng)))
    };
    let sample = crate::read(&include_bytes!("../../../sample.in")[..]).flatten().collect();
    vec![
        ("sample".into(), sample),
        ("smallest".into(), rooms(&[(3, 4, 1), (4, 4, 1), (4, 4, 2)])),
        ("flat".into(), rooms(&[(3, MAX_SIDE, 7), (4, MAX_SIDE, 9)])),
        ("narrow".into(), rooms(&[(MAX_SIDE, 4, 1), (MAX_SIDE, 4, 9)])),
        ("longest-slides-and-falls".into(), with_mirror_images(rooms_named(ROOMS, "Extreme"))),
        ("largest".into(), rooms(&[(MAX_SIDE, MAX_SIDE, MAX_MOVES); 2])),
    ]
}

/// Rooms with very many states, of which only a few lead toward the destination.
pub(in crate::cli) fn heavy(rng: &mut Rng) -> Vec<Test<Iceman>> {
    let mut rooms = with_mirror_images(rooms_named(ROOMS, "Heavy"));
    rng.shuffle(&mut rooms);
    vec![("heavy-many-states".into(), rooms.into_iter().cycle().take(HEAVY_ROOMS).collect())]
}
