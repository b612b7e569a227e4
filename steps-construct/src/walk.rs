//! The first walk in ASCII order, made as it is asked for.
//!
//! A step is allowed if the goal is still within the steps left. While two or more are spare,
//! every step is, so the walker takes the first open direction: a choice that depends on the cell
//! alone. Once he turns straight back, he must repeat those two steps for as long as any are
//! spare. That comes within one visit to each cell: a step up is always undone at once, and a step
//! right is undone unless he can go down. With none spare, he takes the first step that is closer.

use std::fmt;
use std::iter;

use common::grid::{Direction, Distances};

use crate::Trip;

/// Letters that are written at a time.
const BLOCK: usize = 1 << 16;

/// A walk of exactly the steps of its [`Trip`]. It displays as its letters, in constant memory.
#[derive(Clone, Debug)]
pub struct Walk<'a> {
    trip: &'a Trip,
    distance: u64,
    distances: Distances,
}

/// A piece of a walk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Leg {
    Step(Direction),
    /// A step this way and a step back, so many times.
    Bounce(Direction, u64),
}

impl<'a> Walk<'a> {
    pub(crate) fn new(trip: &'a Trip, distance: u64, distances: Distances) -> Self {
        Self { trip, distance, distances }
    }

    /// The length of the shortest route between the walk's ends.
    pub fn distance(&self) -> u64 {
        self.distance
    }

    /// The steps, one at a time.
    pub fn steps(&self) -> impl Iterator<Item = Direction> {
        self.legs().flat_map(|leg| {
            let (out, steps) = match leg {
                Leg::Step(direction) => (direction, 1),
                Leg::Bounce(direction, times) => (direction, 2 * times),
            };
            (0..steps).map(move |step| if step % 2 == 0 { out } else { out.opposite() })
        })
    }

    #[inline]
    pub(crate) fn legs(&self) -> impl Iterator<Item = Leg> {
        let (mut here, mut distance, mut left) = (self.trip.start, self.distance, self.trip.steps);
        let mut way_back = None;
        iter::from_fn(move || {
            let (direction, then) = Direction::ALL.into_iter().find_map(|direction| {
                let there = here.step(direction);
                let then = self
                    .trip
                    .board
                    .is_open(there)
                    .then(|| self.distances.after_step(distance, there))?;
                (then < left).then_some((direction, then))
            })?;
            if left > distance && way_back == Some(direction) {
                let spare = left - distance;
                left = distance;
                return Some(Leg::Bounce(direction, spare / 2));
            }
            (here, distance, left) = (here.step(direction), then, left - 1);
            way_back = Some(direction.opposite());
            Some(Leg::Step(direction))
        })
    }
}

impl fmt::Display for Walk<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut letters = String::with_capacity(256);
        for leg in self.legs() {
            if letters.len() == BLOCK || matches!(leg, Leg::Bounce(..)) {
                f.write_str(&letters)?;
                letters.clear();
            }
            match leg {
                Leg::Step(direction) => letters.push(direction.letter()),
                Leg::Bounce(direction, times) => write_bounces(direction, times, f)?,
            }
        }
        f.write_str(&letters)
    }
}

fn write_bounces(direction: Direction, times: u64, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let per_block = times.min(BLOCK as u64 / 2);
    let block = String::from_iter([direction.letter(), direction.opposite().letter()])
        .repeat(per_block as usize);
    (0..times / per_block).try_for_each(|_| f.write_str(&block))?;
    f.write_str(&block[..2 * (times % per_block) as usize])
}
