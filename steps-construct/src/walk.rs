//! The first walk in ASCII order, by a greedy rule, made as it is asked for.
//!
//! ```text
//! board     k = 10, distance 4      spare steps after
//! S . .     D D                     6      greedy: the first open direction
//! . . .     R                       6
//! . . G     L R L R L R             0      he would turn straight back, so he bounces
//!           R                              then the first shortest route
//! ```
//!
//! A step is allowed if the goal is still within the steps left. While two or more are spare,
//! every step is, so the walker takes the first open direction: a choice that depends on the cell
//! alone. Once he turns straight back, he must repeat those two steps for as long as any are
//! spare. He turns back before he enters any cell twice: a step up is always undone at once, and a step
//! right is undone unless he can go down. With none spare, he takes the first step that is closer.

use std::{fmt, iter, mem};

use common::grid::{Direction, Distances, Pos};

use crate::letter_writer::LetterWriter;
use crate::{Board, Trip};

/// A walk of exactly the steps of its [`Trip`]. It displays as its letters, in constant memory.
#[derive(Clone, Debug)]
pub struct Walk<'a> {
    trip: &'a Trip,
    distances: Distances<'a>,
}

/// A piece of a walk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Leg {
    Step(Direction),
    /// A step this way and a step back, so many times.
    Bounce(Direction, u64),
}

impl<'a> Walk<'a> {
    pub(crate) fn new(trip: &'a Trip, distances: Distances<'a>) -> Self {
        Self { trip, distances }
    }

    /// The length of the shortest route between the walk's ends.
    pub fn distance(&self) -> u64 {
        self.distances.of_start()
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

    pub(crate) fn legs(&self) -> impl Iterator<Item = Leg> {
        let (mut spare_steps, mut route) = (SpareSteps::new(self), None);
        iter::from_fn(move || {
            spare_steps
                .spend_spare()
                .or_else(|| route.get_or_insert_with(|| spare_steps.route()).next().map(Leg::Step))
        })
    }
}

/// The steps in the first open direction, and the cells that they lead to, until he turns back.
pub(crate) struct GreedySteps<'a> {
    board: &'a Board,
    here: Pos,
    way_back: Option<Direction>,
}

impl<'a> GreedySteps<'a> {
    pub(crate) fn new(trip: &'a Trip) -> Self {
        Self { board: &trip.board, here: trip.start, way_back: None }
    }
}

impl Iterator for GreedySteps<'_> {
    type Item = (Direction, Pos);

    #[inline(always)]
    fn next(&mut self) -> Option<(Direction, Pos)> {
        for way in Direction::ALL {
            let there = self.here.step(way);
            if self.board.is_open(there) {
                return (Some(way) != self.way_back).then(|| {
                    (self.here, self.way_back) = (there, Some(way.opposite()));
                    (way, there)
                });
            }
        }
        None
    }
}

/// The walker, as long as he has steps to spare.
struct SpareSteps<'a> {
    distances: &'a Distances<'a>,
    greedy: GreedySteps<'a>,
    distance: u64,
    spare: u64,
}

impl<'a> SpareSteps<'a> {
    fn new(walk: &'a Walk) -> Self {
        let (distances, distance) = (&walk.distances, walk.distance());
        Self {
            distances,
            greedy: GreedySteps::new(walk.trip),
            distance,
            spare: walk.trip.steps - distance,
        }
    }

    #[inline(always)]
    fn spend_spare(&mut self) -> Option<Leg> {
        if self.spare == 0 {
            return None;
        }
        let Some((direction, there)) = self.greedy.next() else {
            return Some(Leg::Bounce(self.greedy.way_back?, mem::take(&mut self.spare) / 2));
        };
        let then = self.distances.after_step(self.distance, there);
        self.spare -= then + 1 - self.distance;
        self.distance = then;
        Some(Leg::Step(direction))
    }

    fn route(&self) -> impl Iterator<Item = Direction> + use<'a> {
        self.distances.route(self.greedy.here, self.distance)
    }
}

impl fmt::Display for Walk<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut spare_steps, mut writer) = (SpareSteps::new(self), LetterWriter::new(f));
        while let Some(leg) = spare_steps.spend_spare() {
            match leg {
                Leg::Step(direction) => writer.run(0, direction)?,
                Leg::Bounce(direction, times) => writer.bounce(direction, times)?,
            }
        }
        let SpareSteps { greedy, distance, .. } = spare_steps;
        self.distances.try_for_each_run(
            greedy.here,
            distance,
            #[inline(always)]
            |rights, last| writer.run(rights, last),
        )?;
        writer.flush()
    }
}
