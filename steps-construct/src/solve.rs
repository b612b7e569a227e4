//! The solver: decides whether a walk exists, and if not, says why.

use std::fmt::Write;

use common::allocation::with_headroom;
use common::grid::{Distances, Pos, RouteError};
use common::search::{Outcome, Stop};
use thiserror::Error;

use crate::walk::GreedySteps;
use crate::{Board, BoardError, Trip, Walk};

/// The proof that a trip has no walk. If several reasons hold, the first one in this list is given.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum NoWalk {
    /// This cell, which is the start or the goal, is an obstacle.
    #[error("blocked corner: there is an obstacle at {0}")]
    Blocked(Pos),
    /// Obstacles separate the start from the goal.
    #[error("no route: obstacles separate the start from the goal")]
    NoRoute,
    /// The number of steps is less than the distance to the goal.
    #[error("too few steps: the shortest route takes {distance}")]
    TooFewSteps {
        /// The length of the shortest route.
        distance: u64,
    },
    /// The number of steps is odd and the distance even, or the other way around. On a chessboard
    /// every step changes the colour, so the lengths of all routes have the same parity.
    #[error(
        "wrong parity: the shortest route takes {distance}, and every other route takes an even number of steps more"
    )]
    WrongParity {
        /// The length of the shortest route.
        distance: u64,
    },
    /// The start is the goal, and has no empty neighbour.
    #[error("nowhere to step: the start has no empty neighbour")]
    NowhereToStep,
}

/// Finds the walk that comes first in ASCII order.
///
/// Time and memory are linear in the size of the board. They do not depend on the number of steps,
/// because the [`Walk`] computes its steps on demand. The outcome is `Stopped` only if memory runs out.
///
/// ```
/// use steps_construct::{Board, Direction, Outcome, Trip};
///
/// let trip = Trip::new(Board::from_rows(&["..", ".."])?, 1_000_000_000_000)?;
/// let Outcome::Solved(walk) = steps_construct::solve(&trip) else { panic!("a walk exists") };
/// assert_eq!(walk.steps().nth(2), Some(Direction::Left));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(trip: &Trip) -> Outcome<Walk<'_>, NoWalk> {
    let &Trip { ref board, start, goal, steps } = trip;
    if let Some(blocked) = [start, goal].into_iter().find(|&pos| !board.is_open(pos)) {
        return Outcome::Impossible(NoWalk::Blocked(blocked));
    }
    // The walk begins with greedy steps, which may leave the shortest routes. Pass their cells to
    // the search, so that it finds the distances of those cells too.
    let strays = GreedySteps::new(trip).map(|(_, cell)| cell);
    let distances = match Distances::search(&board.open, start, goal, strays) {
        Ok(distances) => distances,
        Err(RouteError::NoRoute) => return Outcome::Impossible(NoWalk::NoRoute),
        Err(RouteError::Stopped(limit)) => return Outcome::Stopped(Stop::new(limit, 0)),
    };
    let distance = distances.of_start();
    // Spare steps can be spent in pairs, by stepping to a neighbour and back. So a walk exists
    // whenever these three checks pass.
    if steps < distance {
        Outcome::Impossible(NoWalk::TooFewSteps { distance })
    } else if steps % 2 != distance % 2 {
        Outcome::Impossible(NoWalk::WrongParity { distance })
    } else if steps > 0 && GreedySteps::new(trip).next().is_none() {
        Outcome::Impossible(NoWalk::NowhereToStep)
    } else {
        Outcome::Solved(Walk::new(trip, distances))
    }
}

/// The function that the judge asks for. It returns the walk of `k` steps on these `rows`, or an
/// empty string if there is none. If memory runs out, the error is [`BoardError::Stopped`].
pub fn construct(rows: &[impl AsRef<str>], k: u32) -> Result<String, BoardError> {
    let trip = Trip::new(Board::from_rows(rows)?, k.into())?;
    let walk = match solve(&trip) {
        Outcome::Solved(walk) => walk,
        Outcome::Impossible(_) => return Ok(String::new()),
        Outcome::Stopped(stop) => return Err(stop.limit.into()),
    };
    let length = k as usize;
    let mut letters = String::new();
    with_headroom(length, || letters.try_reserve_exact(length).is_ok())?;
    write!(letters, "{walk}").expect("writing to a string cannot fail");
    Ok(letters)
}
