//! The tests of a suite that are aimed at no one mistake.

use common::judge::{Rng, Seed, Test};

use super::climb::Aim;
use super::kind::Kind;
use super::stored::{rooms_named, with_mirror_images};
use crate::Room;
use crate::cli::puzzle::{Iceman, MAX_MOVES, MAX_SIDE};

const ROOMS: &str = include_str!("rooms.txt");
/// Rooms whose answers need what a shortcut might leave out. `extremes/` finds and checks them.
const EXTREME_ANSWERS: &str = include_str!("extremes/answers.txt");
/// The rooms with the most states for several searches, from the plainest to the solver's own.
const MOST_STATES: &str = include_str!("extremes/states.txt");
/// The number of rooms in the heavy test. A search with no estimate needs about half a second for
/// each, so it takes about three times the time limit.
const HEAVY_ROOMS: usize = 18;

/// The sample, the edge cases and the largest inputs.
pub(in crate::cli) fn edges(seed: Seed) -> Vec<Test<Iceman>> {
    // For each shape, a room with those rows, columns and moves, and its mirror image.
    let rooms = |shapes: &[(usize, usize, usize)], rng: &mut Rng| {
        let aim = |&(rows, cols, moves)| Aim { kind: Kind::Any, rows, cols, moves };
        let is_exact = true;
        with_mirror_images(shapes.iter().filter_map(|shape| aim(shape).find(is_exact, rng)))
    };
    let sample = crate::read(&include_bytes!("../../../sample.in")[..]).flatten().collect();
    vec![
        ("sample".into(), sample),
        seed.test("smallest", |rng| rooms(&[(3, 4, 1), (4, 4, 1), (4, 4, 2)], rng)),
        seed.test("flat", |rng| rooms(&[(3, MAX_SIDE, 7), (4, MAX_SIDE, 9)], rng)),
        seed.test("narrow", |rng| rooms(&[(MAX_SIDE, 4, 1), (MAX_SIDE, 4, 9)], rng)),
        ("longest-slides-and-falls".into(), with_mirror_images(rooms_named(ROOMS, "Extreme"))),
        seed.test("largest", |rng| rooms(&[(MAX_SIDE, MAX_SIDE, MAX_MOVES); 2], rng)),
        ("extreme-answers".into(), with_mirror_images(one_a_line(EXTREME_ANSWERS))),
    ]
}

/// Rooms with very many states, of which only a few lead toward the destination.
pub(in crate::cli) fn heavy(seed: Seed) -> Vec<Test<Iceman>> {
    let mut rooms = with_mirror_images(rooms_named(ROOMS, "Heavy"));
    let name = "heavy-many-states";
    seed.rng(name).shuffle(&mut rooms);
    let mut tests = vec![(name.into(), rooms.into_iter().cycle().take(HEAVY_ROOMS).collect())];
    // These are aimed at a queue, a table or a hash that is too small. Each is a test of its own, so that a
    // program has the whole time limit for it.
    for (number, room) in (1..).zip(with_mirror_images(one_a_line(MOST_STATES))) {
        tests.push((format!("heavy-most-states-{number}"), vec![room]));
    }
    tests
}

/// The rooms of a `file` that has one on each line. Any other line is skipped.
fn one_a_line(file: &str) -> impl Iterator<Item = Room> {
    file.lines().flat_map(str::parse)
}
