//! The solution as a student writes it, with one mistake: it finds a shortest route, and uses up
//! the spare steps at the start, by stepping out and back.

use std::collections::{HashMap, VecDeque};

use super::catalogue::Mistake::{self, *};
use super::depth_first::walk_without_stepping_back;
use crate::Direction::{self, Down, Left, Right, Up};
use crate::{Pos, Trip};

/// Maps each cell that the search has reached to the cell before it, and the step between them.
type Parents = HashMap<Pos, (Pos, Direction)>;

impl Mistake {
    /// The answer to each case, or `None` where the program finds no walk.
    pub(crate) fn answers(self, test: &[Trip]) -> impl Iterator<Item = Option<Vec<Direction>>> {
        test.iter().scan(Parents::new(), move |parents, trip| {
            if self != KeepsSeenCells {
                parents.clear();
            }
            Some(self.walk(trip, parents))
        })
    }

    /// The answer to one case. `parents` may hold what is left of the search for the case before.
    fn walk(self, trip: &Trip, parents: &mut Parents) -> Option<Vec<Direction>> {
        if self == NeverStepsBack {
            return walk_without_stepping_back(trip);
        }
        let mut route = match self.route(trip, parents) {
            Some(route) => route,
            None if self == IgnoresMissingRoute => Vec::new(),
            None => return None,
        };
        let spare = trip.steps() as isize - route.len() as isize;
        let is_refused = match self {
            IgnoresDistance => spare % 2 != 0,
            IgnoresParity => spare < 0,
            NeedsEvenSteps => spare < 0 || trip.steps() % 2 == 1,
            _ if spare < 0 || spare % 2 != 0 => true,
            NeedsSpareSteps => spare == 0,
            NeverRevisits => spare > 0,
            ShortInfinity => route.len() >= 1000,
            OneStepShort => trip.steps() >= 3000,
            _ => false,
        };
        if is_refused {
            return None;
        }
        // The direction in which the spare steps go out, before they come back.
        let out = match self {
            AlwaysBouncesDown => Down,
            AlwaysBouncesRight => Right,
            _ => route.first().copied().unwrap_or(Down),
        };
        if self == PrintsBackward {
            route.reverse();
        }
        let mut walk = [out, out.opposite()].repeat(spare.max(0) as usize / 2);
        walk.extend(route);
        Some(walk)
    }

    /// The cell that a step from `cell` leads to. It may be off the board.
    pub(super) fn step(self, trip: &Trip, cell: Pos, step: Direction) -> Pos {
        let last_col = trip.board().cols() - 1;
        match (self, step) {
            (WrapsRound, Right) if cell.col == last_col => Pos::new(cell.row + 1, 0),
            (WrapsRound, Left) if cell.col == 0 => Pos::new(cell.row, last_col).step(Up),
            _ => cell.step(step),
        }
    }

    /// The route that the search finds from the start to the goal.
    fn route(self, trip: &Trip, parents: &mut Parents) -> Option<Vec<Direction>> {
        let board = trip.board();
        let start = trip.start();
        let goal = trip.goal();
        let is_open = |pos: Pos| match self {
            IgnoresBlockedStart if pos == start => true,
            IgnoresBlockedGoal if pos == goal => true,
            FortyNineCells if pos.row.max(pos.col) >= 49 => false,
            _ => board.is_open(pos),
        };
        let mut queue = VecDeque::from_iter(is_open(start).then_some(start));
        loop {
            let cell =
                if self == SearchesDepthFirst { queue.pop_back() } else { queue.pop_front() }?;
            if cell == goal {
                return Some(route_to(goal, parents));
            }
            for step in Direction::ALL {
                if matches!((self, step), (NeverGoesUp, Up) | (NeverGoesLeft, Left)) {
                    continue;
                }
                let next = self.step(trip, cell, step);
                if next != start && is_open(next) && !parents.contains_key(&next) {
                    parents.insert(next, (cell, step));
                    queue.push_back(next);
                }
            }
        }
    }
}

/// The steps by which the search has reached `cell`.
fn route_to(mut cell: Pos, parents: &Parents) -> Vec<Direction> {
    let mut route = Vec::new();
    while let Some(&(before, step)) = parents.get(&cell) {
        route.push(step);
        cell = before;
    }
    route.reverse();
    route
}
