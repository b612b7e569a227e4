//! The tests of a suite that are aimed at no one mistake.

use common::judge::{Rng, Seed, Test};

use super::kind::{Kind, Steps};
use super::stored::{self, LONGEST_ROUTE, WIDEST_FRONTIER, mirror_images};
use crate::cli::puzzle::{SIDES, STEPS, StepsConstruct};
use crate::{Board, Pos, Trip};

const MAX_SIDE: usize = *SIDES.end();
pub(in crate::cli) const MAX_STEPS: usize = *STEPS.end();
/// A route length that is close to the longest that straight corridors reach on the largest board.
pub(in crate::cli) const LONG_ROUTE: usize = 1200;

/// The sample, the edge cases and the largest inputs.
pub(in crate::cli) fn edges(seed: Seed) -> Vec<Test<StepsConstruct>> {
    // Every 2×2 board: each bit of `walls` is one cell.
    let smallest =
        (0..16).flat_map(|walls| trip(2, 2, 2, |pos| (walls >> (2 * pos.row + pos.col)) & 1 == 0));
    // A board with no obstacles. The next two lists give its rows, its columns and k.
    let open = |&(rows, cols, steps)| trip(rows, cols, steps, |_| true);
    let extreme_steps = [(2, 2, 1), (2, 3, 1), (2, 2, MAX_STEPS), (3, 2, MAX_STEPS - 1)];
    let thin = [
        (2, MAX_SIDE, MAX_SIDE),
        (MAX_SIDE, 2, MAX_SIDE),
        (2, MAX_SIDE, MAX_STEPS),
        (MAX_SIDE, 2, MAX_STEPS - 1),
    ];
    let largest = [Kind::Padded, Kind::Maze, Kind::Corridor].map(|kind| (kind, MAX_STEPS));
    let long =
        [(Kind::Exact, LONG_ROUTE), (Kind::JustUnder, LONG_ROUTE), (Kind::Exact, LONG_ROUTE / 4)];
    vec![
        ("sample".into(), stored::read(include_str!("../../../sample.in"))),
        ("smallest".into(), smallest.collect()),
        ("fewest-and-most-steps".into(), extreme_steps.iter().flat_map(open).collect()),
        ("thin".into(), thin.iter().flat_map(open).collect()),
        seed.test("largest", |rng| of_full_size(&largest, rng)),
        seed.test("long-exact-routes", |rng| of_full_size(&long, rng)),
        (
            "longest-route".into(),
            stored::read(LONGEST_ROUTE).iter().flat_map(near_misses).collect(),
        ),
        (
            "widest-frontier".into(),
            stored::read(WIDEST_FRONTIER).iter().flat_map(mirror_images).collect(),
        ),
    ]
}

/// `exact` is a trip whose k is the length of its shortest route. Returns its mirror images, and then
/// its board with k just under that length, just over it, and as large as can be.
fn near_misses(exact: &Trip) -> Vec<Trip> {
    let length = exact.steps;
    let other_steps = [length - 2, length - 1, length + 1, length + 2, MAX_STEPS as u64];
    let mut trips = mirror_images(exact);
    trips.extend(other_steps.map(|steps| Trip { steps, ..exact.clone() }));
    trips
}

/// Boards with a huge number of walks. A program that searches walks, and not cells, times out.
pub(in crate::cli) fn heavy(_: Seed) -> Vec<Test<StepsConstruct>> {
    // The diagonal that holds the two cells next to the bottom right corner.
    let cuts_off_the_goal = |pos: Pos| pos.row + pos.col == 2 * MAX_SIDE - 3;
    let tests = [
        ("heavy-open-board", trip(MAX_SIDE, MAX_SIDE, MAX_STEPS, |_| true)),
        ("heavy-wrong-parity", trip(MAX_SIDE, MAX_SIDE, MAX_STEPS - 1, |_| true)),
        ("heavy-walled-goal", trip(MAX_SIDE, MAX_SIDE, MAX_STEPS, |pos| !cuts_off_the_goal(pos))),
    ];
    tests.map(|(name, trip)| (name.into(), Vec::from_iter(trip))).into()
}

fn trip(rows: usize, cols: usize, steps: usize, is_open: impl Fn(Pos) -> bool) -> Option<Trip> {
    Trip::new(Board::from_fn(rows, cols, is_open).ok()?, steps as u64).ok()
}

/// A 50×50 case for each kind and k in `cases`.
pub(in crate::cli) fn of_full_size(cases: &[(Kind, usize)], rng: &mut Rng) -> Vec<Trip> {
    let case = |&(kind, steps): &(Kind, _)| {
        kind.search([MAX_SIDE..=MAX_SIDE, MAX_SIDE..=MAX_SIDE], Steps::Exactly(steps), rng)
    };
    cases.iter().flat_map(case).collect()
}
