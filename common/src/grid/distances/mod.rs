//! Breadth-first search on a grid, keeping one bit of each distance.
//!
//! A grid can be coloured like a chessboard, so the distances of two open neighbours differ by
//! exactly one. Seen from a square at distance d, a neighbour lies at d − 1 or d + 1, and those two
//! numbers differ in the bit of value 2. That bit is the square's *phase*, and it is all that a
//! walker needs to find a closer neighbour:
//!
//! ```text
//! distance   0 1 2 3 4 5 6
//! phase      0 0 1 1 0 0 1      from 4, the neighbour with phase 1 is closer
//! ```
//!
//! Two searches can find the phases. Hadlock's algorithm is faster if the goal is the bottom right
//! corner and the route is fairly straight. Lee's wavefront works on any grid.

mod dead_ends;
mod hadlock;
mod pocket;
mod route;
mod tiles;
mod wavefront;

use std::iter;

use itertools::Either;
use thiserror::Error;

use super::{BitGrid, Direction, Pos};
use crate::limit::Limit;
use hadlock::{Hadlock, Sweeps};
use wavefront::{Wavefront, phase_of};

/// The distances to a goal, in a compact form. It can tell a walker which neighbour is closer, if
/// he keeps track of his own distance.
///
/// ```
/// use common::grid::{BitGrid, Direction, Distances, Pos};
///
/// let open = BitGrid::from_fn(3, 3, |pos| pos != Pos::new(1, 1));
/// let (start, goal) = (Pos::new(1, 0), Pos::new(2, 2));
/// let distances = Distances::search(&open, start, goal, []).unwrap();
/// assert_eq!(distances.of_start(), 3);
/// assert_eq!(distances.route(start, 3).map(Direction::letter).collect::<String>(), "DRR");
/// assert_eq!(distances.after_step(3, start.step(Direction::Up)), 4);
/// ```
#[derive(Clone, Debug)]
pub struct Distances<'a> {
    open: &'a BitGrid,
    of_start: u64,
    phases: Phases,
}

/// Why [`Distances::search`] has no result.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
pub enum RouteError {
    /// It is proved that no route joins the start to the goal.
    #[error("no route joins the start to the goal")]
    NoRoute,
    /// The search could not finish, so there may be a route.
    #[error(transparent)]
    Stopped(#[from] Limit),
}

/// The search that holds the phases.
#[derive(Clone, Debug)]
enum Phases {
    Hadlock(Hadlock),
    Wavefront(Wavefront),
}

impl<'a> Distances<'a> {
    /// Searches the `open` squares from `goal`. Fails if no route joins `goal` to `start`.
    ///
    /// The `strays` are squares other than `start` where the walker may be; each must be reachable
    /// from `start`. The result is valid on `start`, on the `strays`, and on every shortest route
    /// from one of these squares to the goal.
    ///
    /// It takes time linear in the size of the grid, and three to eight bits for each square.
    pub fn search(
        open: &'a BitGrid,
        start: Pos,
        goal: Pos,
        strays: impl IntoIterator<Item = Pos>,
    ) -> Result<Self, RouteError> {
        if !open.contains(start) || !open.contains(goal) {
            return Err(RouteError::NoRoute);
        }
        let mut strays = strays.into_iter().peekable();
        let mut has_all_strays = true;
        if Hadlock::suits(open, goal) {
            match Hadlock::search(open, start, &mut strays)? {
                Sweeps::Found(of_start, found) => {
                    return Ok(Self { open, of_start, phases: Phases::Hadlock(found) });
                }
                Sweeps::NoRoute => return Err(RouteError::NoRoute),
                Sweeps::TooManyDetours { has_taken_strays } => has_all_strays = !has_taken_strays,
            }
        }
        // If Hadlock's search used up some of the strays before it gave up, pass `None`, which
        // means that the walker may be anywhere.
        let found = Wavefront::search(open, start, goal, has_all_strays.then_some(strays));
        let (of_start, found) = found?.ok_or(RouteError::NoRoute)?;
        Ok(Self { open, of_start, phases: Phases::Wavefront(found) })
    }

    /// The length of the shortest route from the start to the goal.
    pub fn of_start(&self) -> u64 {
        self.of_start
    }

    /// The distance of `neighbour`, which must be an open square next to a square at `distance`.
    #[inline(always)]
    pub fn after_step(&self, distance: u64, neighbour: Pos) -> u64 {
        let closer = distance.wrapping_sub(1);
        let is_closer = match &self.phases {
            Phases::Hadlock(found) => phase_of(found.distance_mod_4(neighbour)) == phase_of(closer),
            Phases::Wavefront(found) => {
                // `covers` is false only if the caller gave a position off the grid.
                self.open.covers(neighbour) && found.reached_at(neighbour, closer)
            }
        };
        if is_closer { closer } else { distance + 1 }
    }

    /// The shortest route to the goal that comes first in ASCII order. `distance` must be the
    /// distance of `here`.
    #[inline]
    pub fn route(&self, here: Pos, distance: u64) -> impl Iterator<Item = Direction> {
        let steps = |(rights, last)| iter::repeat_n(Direction::Right, rights).chain([last]);
        match &self.phases {
            Phases::Hadlock(found) => Either::Left(found.follow(here, distance).flat_map(steps)),
            Phases::Wavefront(found) => Either::Right(found.follow(here, distance)),
        }
    }

    /// Calls `visit` with the same [route](Self::route) in pieces, which is faster. Each piece is a
    /// number of steps right (0 to 63), followed by one step in the given direction.
    #[inline(always)]
    pub fn try_for_each_run<E>(
        &self,
        here: Pos,
        distance: u64,
        mut visit: impl FnMut(usize, Direction) -> Result<(), E>,
    ) -> Result<(), E> {
        match &self.phases {
            Phases::Hadlock(found) => {
                found.follow(here, distance).try_for_each(|(rights, last)| visit(rights, last))
            }
            Phases::Wavefront(found) => {
                found.follow(here, distance).try_for_each(|way| visit(0, way))
            }
        }
    }
}
