//! Two wrong programs that search depth first: one takes its first route for the shortest, and one
//! never steps straight back.

use std::collections::HashSet;

use itertools::Itertools;

use super::facts::distances;
use crate::{Direction, Pos, Trip};

/// Whether the first route of a depth-first search is too long for `trip`, in whichever order the
/// search tries the directions.
pub(in crate::cli) fn defeats_depth_first(trip: &Trip) -> bool {
    Direction::ALL.into_iter().permutations(Direction::ALL.len()).all(|order| {
        let length = first_route(trip, trip.start(), &order, &mut HashSet::new());
        length.is_some_and(|length| length > trip.steps())
    })
}

/// The length of the first route from `cell` to the goal that enters no cell that has been `seen`.
fn first_route(
    trip: &Trip,
    cell: Pos,
    order: &[Direction],
    seen: &mut HashSet<Pos>,
) -> Option<u64> {
    if !trip.board().is_open(cell) || !seen.insert(cell) {
        return None;
    } else if cell == trip.goal() {
        return Some(0);
    }
    let rest = order.iter().find_map(|&step| first_route(trip, cell.step(step), order, seen))?;
    Some(rest + 1)
}

/// A walk in which no step undoes the one before it, if there is one.
pub(super) fn walk_without_stepping_back(trip: &Trip) -> Option<Vec<Direction>> {
    let distances = distances(trip, &Direction::ALL);
    let can_arrive = |cell, steps_left: u64| {
        let spare = distances.get(&cell).and_then(|&distance| steps_left.checked_sub(distance));
        spare.is_some_and(|spare| spare % 2 == 0)
    };
    if !can_arrive(trip.start(), trip.steps()) {
        return None;
    }
    let mut walk = Vec::new();
    let mut seen = HashSet::new();
    // Each entry is a step to try, the cell that it leaves, and the number of steps before it.
    let mut stack = Vec::from(Direction::ALL.map(|step| (step, trip.start(), 0)));
    while let Some((step, from, taken)) = stack.pop() {
        let cell = from.step(step);
        let steps_left = trip.steps().checked_sub(taken + 1)?;
        if !can_arrive(cell, steps_left) || !seen.insert((step, from, taken)) {
            continue;
        }
        walk.truncate(taken as usize);
        walk.push(step);
        if steps_left == 0 {
            return Some(walk);
        }
        let onward = Direction::ALL.into_iter().filter(|&next| next != step.opposite());
        stack.extend(onward.map(|next| (next, cell, taken + 1)));
    }
    None
}
