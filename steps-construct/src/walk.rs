//! The first walk in ASCII order. A greedy rule computes its steps on demand.
//!
//! ```text
//! board     k = 10, distance 4      spare steps after
//! S . .     D D                     6      greedy: the first open direction
//! . . .     R                       6
//! . . G     L R L R L R             0      he would turn straight back, so he bounces
//!           R                              then the first shortest route
//! ```
//!
//! A step is allowed if the goal can still be reached with the steps that are left. The *spare*
//! steps are the steps left minus the distance to the goal. While at least two are spare, every
//! step is allowed, so the walker takes the first open direction. That choice depends only on his
//! cell. So once he turns straight back, he repeats those two steps until none is spare.
//!
//! He turns straight back before he enters any cell twice, because the directions are tried in the
//! order `D`, `L`, `R`, `U`. After a step up, his next step is always down. After a step right, it
//! is left, unless he can go down. When no step is spare, he takes the first step that gets closer
//! to the goal.

use std::{fmt, iter};

use common::grid::{Direction, Distances, Pos};

use crate::letter_writer::LetterWriter;
use crate::{Board, Trip};

/// A walk that has exactly the number of steps that its [`Trip`] asks for. It displays as its
/// letters, using constant memory.
#[derive(Clone, Debug)]
pub struct Walk<'a> {
    trip: &'a Trip,
    distances: Distances<'a>,
}

/// A piece of a walk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Leg {
    Step(Direction),
    /// A step in this direction and a step back, repeated this number of times.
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

    /// The walk in pieces: first those that spend the spare steps, and then the shortest route.
    pub(crate) fn legs(&self) -> impl Iterator<Item = Leg> {
        let mut spare_steps = SpareSteps::new(self);
        // The route begins where the spare steps end, so it is made only then.
        let mut route = None;
        iter::from_fn(move || {
            if let Some(leg) = spare_steps.spend_spare() {
                return Some(leg);
            }
            let route = route.get_or_insert_with(|| spare_steps.route());
            route.next().map(Leg::Step)
        })
    }
}

/// The walker's greedy steps, each with the cell that it leads to. He always takes the first open
/// direction. The iterator ends just before he would undo his last step.
pub(crate) struct GreedySteps<'a> {
    board: &'a Board,
    here: Pos,
    /// The direction that would undo the last step.
    way_back: Option<Direction>,
}

impl<'a> GreedySteps<'a> {
    pub(crate) fn new(trip: &'a Trip) -> Self {
        Self { board: &trip.board, here: trip.start, way_back: None }
    }
}

impl Iterator for GreedySteps<'_> {
    type Item = (Direction, Pos);

    /// Steps in the first open direction, and returns that direction and the new cell. Returns `None`,
    /// without moving, if that would undo the last step or if no direction is open.
    #[inline(always)]
    fn next(&mut self) -> Option<(Direction, Pos)> {
        for way in Direction::ALL {
            let there = self.here.step(way);
            if self.board.is_open(there) {
                if Some(way) == self.way_back {
                    return None;
                }
                self.here = there;
                self.way_back = Some(way.opposite());
                return Some((way, there));
            }
        }
        None
    }
}

/// The first part of a walk, in which the walker spends his spare steps.
struct SpareSteps<'a> {
    distances: &'a Distances<'a>,
    greedy: GreedySteps<'a>,
    /// The walker's distance from the goal.
    distance: u64,
    /// The steps that are left, minus `distance`.
    spare: u64,
}

impl<'a> SpareSteps<'a> {
    fn new(walk: &'a Walk) -> Self {
        let distance = walk.distance();
        Self {
            distances: &walk.distances,
            greedy: GreedySteps::new(walk.trip),
            distance,
            spare: walk.trip.steps - distance,
        }
    }

    /// The next leg, or `None` if no step is spare.
    #[inline(always)]
    fn spend_spare(&mut self) -> Option<Leg> {
        if self.spare == 0 {
            return None;
        }
        let Some((direction, there)) = self.greedy.next() else {
            // He would turn straight back, so he bounces until no step is spare.
            let way_back = self.greedy.way_back?;
            let times = self.spare / 2;
            self.spare = 0;
            return Some(Leg::Bounce(way_back, times));
        };
        let new_distance = self.distances.after_step(self.distance, there);
        // A step closer costs no spare step, and a step away costs two.
        self.spare -= new_distance + 1 - self.distance;
        self.distance = new_distance;
        Some(Leg::Step(direction))
    }

    /// The rest of the walk, once no step is spare.
    fn route(&self) -> impl Iterator<Item = Direction> + use<'a> {
        self.distances.route(self.greedy.here, self.distance)
    }
}

impl fmt::Display for Walk<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut spare_steps = SpareSteps::new(self);
        let mut writer = LetterWriter::new(f);
        while let Some(leg) = spare_steps.spend_spare() {
            match leg {
                Leg::Step(direction) => writer.rights_then_step(0, direction)?,
                Leg::Bounce(direction, times) => writer.bounce(direction, times)?,
            }
        }
        // The rest is the shortest route from where the spare steps end. It comes in runs: some
        // steps right, and then one `last` step in any direction.
        let SpareSteps { greedy, distance, .. } = spare_steps;
        self.distances.try_for_each_run(
            greedy.here,
            distance,
            #[inline(always)]
            |rights, last| writer.rights_then_step(rights, last),
        )?;
        writer.flush()
    }
}
