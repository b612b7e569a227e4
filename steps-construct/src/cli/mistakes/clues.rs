//! The facts that `stress` gives as clues about a StepsConstruct program.

use common::judge::text::{counted, grouped, those_true};

use super::facts::{distances, has_loop};
use crate::Direction::{self, Down, Left, Right, Up};
use crate::cli::puzzle::{SIDES, STEPS};
use crate::{NoWalk, Outcome, Pos, Trip};

pub(crate) fn features(trip: &Trip) -> Vec<String> {
    let (board, start, goal, k) = (trip.board(), trip.start(), trip.goal(), trip.steps());
    let (rows, cols) = (board.rows(), board.cols());
    let is_blocked = |cell: Pos| !board.is_open(cell);
    let (distance, no_walk) = match crate::solve(trip) {
        Outcome::Solved(walk) => (Some(walk.distance()), None),
        Outcome::Impossible(reason) => (None, Some(reason)),
        Outcome::Stopped(_) => return Vec::new(),
    };
    let has_walk = distance.is_some();
    // Whether every route of at most k steps needs a direction other than these.
    let needs_more_than = |directions: &[Direction]| {
        has_walk && distances(trip, directions).get(&start).is_none_or(|&length| length > k)
    };
    those_true(&[
        (is_blocked(start), "the start is an obstacle"),
        (is_blocked(goal), "the goal is an obstacle"),
        (no_walk == Some(NoWalk::NoRoute), "no route leads to the goal"),
        (matches!(no_walk, Some(NoWalk::TooFewSteps { .. })), "k is less than the distance"),
        (matches!(no_walk, Some(NoWalk::WrongParity { .. })), "k minus the distance is odd"),
        (distance == Some(k), "k equals the distance"),
        (distance.is_some_and(|d| d + 2 == k), "k is the distance plus 2"),
        (distance.is_some_and(|d| d < k), "there are steps to spare"),
        (needs_more_than(&[Down, Left, Right]), "every walk has a step up"),
        (needs_more_than(&[Down, Right, Up]), "every walk has a step left"),
        (needs_more_than(&[Down, Right]), "every walk has a step up or left"),
        (has_walk && is_blocked(start.step(Down)), "the cell below the start is an obstacle"),
        (has_walk && is_blocked(start.step(Right)), "the cell right of the start is an obstacle"),
        (has_walk && is_blocked(goal.step(Up)), "the cell above the goal is an obstacle"),
        (has_walk && is_blocked(goal.step(Left)), "the cell left of the goal is an obstacle"),
        (has_walk && has_loop(trip), "the empty cells form a loop"),
        (has_walk && rows > cols, "there are more rows than columns"),
        (has_walk && rows < cols, "there are more columns than rows"),
        (has_walk && k % 2 == 1, "k is odd"),
        (has_walk && k % 2 == 0, "k is even"),
        (has_walk && rows.max(cols) == *SIDES.end(), "a side is 50"),
        (has_walk && k == *STEPS.end() as u64, "k is 3,000"),
        (distance >= Some(128), "the distance is 128 or more"),
    ])
}

/// The first step after which the goal is out of reach, unless a step before it breaks a rule.
pub(crate) fn first_wrong_step(trip: &Trip, letters: &str) -> Option<String> {
    let (distances, mut cell) = (distances(trip, &Direction::ALL), trip.start());
    for (number, letter) in (1..trip.steps()).zip(letters.chars()) {
        cell = cell.step(Direction::from_letter(letter)?);
        let (distance, steps_left) = (*distances.get(&cell)?, trip.steps() - number);
        if distance > steps_left {
            return Some(format!(
                "the first wrong step is step {number}, `{letter}`: it leaves {} for a distance of {}",
                counted(steps_left, "step"),
                grouped(distance)
            ));
        }
    }
    None
}
