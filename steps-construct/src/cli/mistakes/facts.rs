//! Simple facts about a case, for the predictions.

use std::collections::{HashMap, VecDeque};

use crate::{Direction, Pos, Trip};

/// The distance to the goal of each cell that can reach it by steps in these `directions` only.
pub(super) fn distances(trip: &Trip, directions: &[Direction]) -> HashMap<Pos, u64> {
    let mut distances = HashMap::new();
    let mut queue = VecDeque::from([(trip.goal(), 0)]);
    while let Some((cell, distance)) = queue.pop_front() {
        if trip.board().is_open(cell) && !distances.contains_key(&cell) {
            distances.insert(cell, distance);
            queue.extend(directions.iter().map(|step| (cell.step(step.opposite()), distance + 1)));
        }
    }
    distances
}

/// Whether there is more than one route between some two cells that can reach the goal.
pub(super) fn has_loop(trip: &Trip) -> bool {
    let cells = distances(trip, &Direction::ALL);
    let neighbours = cells.keys().flat_map(|cell| Direction::ALL.map(|step| cell.step(step)));
    let edges = neighbours.filter(|next| cells.contains_key(next)).count() / 2;
    // A connected graph with no loop has one edge less than it has cells.
    !cells.is_empty() && edges >= cells.len()
}
