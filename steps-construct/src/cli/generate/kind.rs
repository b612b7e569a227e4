//! The kinds of case that `gen` offers. Each tests one condition for a walk to exist.

use std::ops::RangeInclusive;

use clap::ValueEnum;
use common::judge::Rng;

use super::layout::{Layout, with_cell};
use crate::cli::puzzle::STEPS;
use crate::{Board, NoWalk, Outcome, Pos, Trip};

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(in crate::cli) enum Kind {
    /// A mix of all the others
    Any,
    /// Scattered obstacles, and steps to spare
    Padded,
    /// An obstacle on the start or the goal
    BlockedCorner,
    /// Obstacles that separate the corners
    NoRoute,
    /// Enough steps, but of the wrong parity
    WrongParity,
    /// k is the distance: no step to spare
    Exact,
    /// k is two less than the distance: the parity is right
    JustUnder,
    /// One long corridor: little room to go back and forth
    Corridor,
    /// A maze: the route must turn up and left
    Maze,
}

/// How k is chosen.
#[derive(Clone, Copy)]
pub(in crate::cli) enum Steps {
    /// At random, and at most this much more than the distance.
    Spare(usize),
    /// It is this number.
    Exactly(usize),
}

impl Kind {
    /// A case of this kind, with its rows and columns in these ranges.
    pub(in crate::cli) fn search(
        self,
        [rows, cols]: [RangeInclusive<usize>; 2],
        steps: Steps,
        rng: &mut Rng,
    ) -> Result<Trip, String> {
        const MAX_ATTEMPTS: usize = 10_000;
        let attempt = |_| {
            let all_but_any = &Self::value_variants()[1..];
            let kind = if self == Self::Any { rng.choose(all_but_any)? } else { self };
            let (rows, cols) = (rng.within(rows.clone()), rng.within(cols.clone()));
            let (board, steps) = match (kind, steps) {
                (Self::Exact, Steps::Exactly(k)) => (at_distance(k, rows, cols, rng)?, k),
                (Self::JustUnder, Steps::Exactly(k)) => (at_distance(k + 2, rows, cols, rng)?, k),
                _ => kind.attempt(rows, cols, steps, rng)?,
            };
            Trip::new(board, steps as u64).ok()
        };
        (0..MAX_ATTEMPTS).find_map(attempt).ok_or_else(|| {
            let advice = match steps {
                Steps::Spare(_) => "; try a larger one".into(),
                Steps::Exactly(k) => format!(" for k = {k}; try another size or another k"),
            };
            format!("found no board of that kind and size{advice}")
        })
    }

    /// Draws a board and its k. Returns `None` unless they are of this kind and within the limits.
    fn attempt(
        self,
        rows: usize,
        cols: usize,
        steps: Steps,
        rng: &mut Rng,
    ) -> Option<(Board, usize)> {
        let layout = match self {
            Self::Corridor => rng.choose(&[Layout::Corridor, Layout::Spiral])?,
            Self::Maze => Layout::Maze,
            // Obstacles on about 40% of the cells, or more, usually separate the corners.
            Self::NoRoute => Layout::Scattered(rng.within(30..=50)),
            _ => Layout::Scattered(rng.within(0..=38)),
        };
        let mut board = layout.draw(rows, cols, rng);
        if self == Self::BlockedCorner {
            let corner = rng.choose(&[Pos::default(), Pos::new(rows - 1, cols - 1)])?;
            board = with_cell(&board, corner, false);
        }
        let is_cut_off = matches!(self, Self::BlockedCorner | Self::NoRoute);
        let distance = match (distance(&board), is_cut_off) {
            (Some(distance), false) => distance,
            // With no route, k is chosen as if the board were open.
            (None, true) => rows + cols - 2,
            _ => return None,
        };
        let steps = match steps {
            Steps::Spare(max_spare) => {
                let max_spare = max_spare.min(STEPS.end() - distance);
                let spare = 2 * rng.within(1..=max_spare / 2);
                match self {
                    Self::Exact => distance,
                    Self::JustUnder => distance - 2,
                    Self::WrongParity => distance + spare - 1,
                    _ => distance + spare,
                }
            }
            Steps::Exactly(steps) => {
                let has_wrong_parity = (steps + distance) % 2 == 1;
                let fewest_steps = if self == Self::Padded { distance + 1 } else { distance };
                let has_wanted_parity = has_wrong_parity == (self == Self::WrongParity);
                let is_of_this_kind = is_cut_off || (steps >= fewest_steps && has_wanted_parity);
                if !is_of_this_kind {
                    return None;
                }
                steps
            }
        };
        STEPS.contains(&steps).then_some((board, steps))
    }
}

/// A board whose shortest route has the `wanted` length. It starts as a corridor or a maze with a
/// longer route, and obstacles are removed until the length is right.
fn at_distance(wanted: usize, rows: usize, cols: usize, rng: &mut Rng) -> Option<Board> {
    // No route is shorter than that of an open board, and all have its parity.
    let open_distance = rows + cols - 2;
    if wanted < open_distance || wanted % 2 != open_distance % 2 {
        return None;
    }
    let mut board = rng.choose(&[Layout::Corridor, Layout::Maze])?.draw(rows, cols, rng);
    let mut length = distance(&board).filter(|&length| length >= wanted)?;
    let mut walls: Vec<Pos> = Pos::all(rows, cols).filter(|&pos| !board.is_open(pos)).collect();
    rng.shuffle(&mut walls);
    while length > wanted {
        let cut = with_cell(&board, walls.pop()?, true);
        if let Some(shorter) = distance(&cut).filter(|&shorter| shorter >= wanted) {
            board = cut;
            length = shorter;
        }
    }
    Some(board)
}

/// The length of the shortest route from corner to corner, if they are different and connected. It
/// asks the solver for a walk of 0 steps, whose refusal, `TooFewSteps`, states that length.
pub(in crate::cli) fn distance(board: &Board) -> Option<usize> {
    match crate::solve(&Trip::new(board.clone(), 0).ok()?) {
        Outcome::Impossible(NoWalk::TooFewSteps { distance }) => Some(distance as usize),
        _ => None,
    }
}
