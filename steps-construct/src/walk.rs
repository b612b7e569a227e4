//! The first walk in ASCII order, made as it is asked for.
//!
//! A step is allowed if the goal is still within the steps left. While two or more are spare,
//! every step is, so the walker takes the first open direction: a choice that depends on the cell
//! alone. Once he turns straight back, he must repeat those two steps for as long as any are
//! spare. That comes within one visit to each cell: a step up is always undone at once, and a step
//! right is undone unless he can go down. With none spare, he takes the first step that is closer.

use std::{fmt, iter, mem};

use arrayvec::ArrayVec;
use common::grid::{Direction, Distances, Pos};

use crate::{Board, Trip};

/// Letters of a bounce that are written at a time.
const BLOCK: usize = 1 << 16;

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
        let (mut idler, mut route) = (Idler::new(self), None);
        iter::from_fn(move || {
            idler
                .spend_spare()
                .or_else(|| route.get_or_insert_with(|| idler.route()).next().map(Leg::Step))
        })
    }
}

/// The walker, as long as he has steps to spare.
struct Idler<'a> {
    distances: &'a Distances<'a>,
    wander: Wander<'a>,
    distance: u64,
    spare: u64,
}

impl<'a> Idler<'a> {
    fn new(walk: &'a Walk) -> Self {
        let (distances, distance) = (&walk.distances, walk.distance());
        Self {
            distances,
            wander: Wander::new(walk.trip),
            distance,
            spare: walk.trip.steps - distance,
        }
    }

    #[inline(always)]
    fn spend_spare(&mut self) -> Option<Leg> {
        if self.spare == 0 {
            return None;
        }
        let Some((direction, there)) = self.wander.next() else {
            return Some(Leg::Bounce(self.wander.way_back?, mem::take(&mut self.spare) / 2));
        };
        let then = self.distances.after_step(self.distance, there);
        self.spare -= then + 1 - self.distance;
        self.distance = then;
        Some(Leg::Step(direction))
    }

    fn route(&self) -> impl Iterator<Item = Direction> + use<'a> {
        self.distances.route(self.wander.here, self.distance)
    }
}

/// The steps in the first open direction, and the cells that they lead to, until he turns back.
pub(crate) struct Wander<'a> {
    board: &'a Board,
    here: Pos,
    way_back: Option<Direction>,
}

impl<'a> Wander<'a> {
    pub(crate) fn new(trip: &'a Trip) -> Self {
        Self { board: &trip.board, here: trip.start, way_back: None }
    }
}

impl Iterator for Wander<'_> {
    type Item = (Direction, Pos);

    #[inline(always)]
    fn next(&mut self) -> Option<(Direction, Pos)> {
        let way =
            Direction::ALL.into_iter().find(|&way| self.board.is_open(self.here.step(way)))?;
        (Some(way) != self.way_back).then(|| {
            (self.here, self.way_back) = (self.here.step(way), Some(way.opposite()));
            (way, self.here)
        })
    }
}

impl fmt::Display for Walk<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut idler, mut letters) = (Idler::new(self), Letters::new());
        while let Some(leg) = idler.spend_spare() {
            match leg {
                Leg::Step(direction) => letters.push(direction, f)?,
                Leg::Bounce(direction, times) => {
                    letters.flush(f).and_then(|()| write_bounces(direction, times, f))?
                }
            }
        }
        // `for_each` picks the kind of route once, and not at every step.
        let mut written = Ok(());
        idler
            .route()
            .for_each(|direction| written = written.and_then(|()| letters.push(direction, f)));
        written?;
        letters.flush(f)
    }
}

/// Single steps, gathered so that each does not cost a write.
struct Letters(ArrayVec<u8, 1024>);

impl Letters {
    fn new() -> Self {
        Self(ArrayVec::new())
    }

    #[inline(always)]
    fn push(&mut self, direction: Direction, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0.is_full() {
            self.flush(f)?;
        }
        self.0.push(direction.letter() as u8);
        Ok(())
    }

    fn flush(&mut self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(str::from_utf8(&self.0).map_err(|_| fmt::Error)?)?;
        self.0.clear();
        Ok(())
    }
}

fn write_bounces(direction: Direction, times: u64, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let per_block = times.min(BLOCK as u64 / 2);
    let block = String::from_iter([direction.letter(), direction.opposite().letter()])
        .repeat(per_block as usize);
    (0..times / per_block).try_for_each(|_| f.write_str(&block))?;
    f.write_str(&block[..2 * (times % per_block) as usize])
}
