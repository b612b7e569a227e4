//! The solution as a student writes it, with one fault: a shortest route, and the spare steps spent
//! at the start.

use std::collections::{HashMap, VecDeque};
use std::iter;

use super::fault::Fault::{self, *};
use crate::Direction::{self, Down, Left, Right, Up};
use crate::{Pos, Trip};

/// Each cell that has been reached, with the cell and the step that led there.
type Trail = HashMap<Pos, (Pos, Direction)>;

impl Fault {
    /// The answer to each case, or `None` where the program finds no walk.
    pub(super) fn answers(self, test: &[Trip]) -> impl Iterator<Item = Option<Vec<Direction>>> {
        test.iter().scan(Trail::new(), move |trail, trip| {
            if self != KeepsSeenCells {
                trail.clear();
            }
            Some(self.walk(trip, trail))
        })
    }

    fn walk(self, trip: &Trip, trail: &mut Trail) -> Option<Vec<Direction>> {
        let mut route = self.route(trip, trail).or((self == IgnoresMissingRoute).then(Vec::new))?;
        let spare = trip.steps() as isize - route.len() as isize;
        let is_refused = match self {
            IgnoresDistance => spare % 2 != 0,
            IgnoresParity => spare < 0,
            _ if spare < 0 || spare % 2 != 0 => true,
            NeedsSpareSteps => spare == 0,
            NeverRevisits => spare > 0,
            ShortInfinity => route.len() >= 1000,
            OneStepShort => trip.steps() >= 3000,
            _ => false,
        };
        let out = match self {
            AlwaysBouncesDown => Down,
            AlwaysBouncesRight => Right,
            _ => route.first().copied().unwrap_or(Down),
        };
        if self == PrintsBackward {
            route.reverse();
        }
        (!is_refused)
            .then(|| [[out, out.opposite()].repeat(spare.max(0) as usize / 2), route].concat())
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

    fn route(self, trip: &Trip, trail: &mut Trail) -> Option<Vec<Direction>> {
        let (board, start, goal) = (trip.board(), trip.start(), trip.goal());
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
                let back = iter::successors(trail.get(&goal), |(from, _)| {
                    trail.get(from).filter(|_| *from != start)
                });
                return Some(
                    back.map(|&(_, step)| step).collect::<Vec<_>>().into_iter().rev().collect(),
                );
            }
            for step in Direction::ALL {
                if matches!((self, step), (NeverGoesUp, Up) | (NeverGoesLeft, Left)) {
                    continue;
                }
                let next = self.step(trip, cell, step);
                if next != start && is_open(next) && !trail.contains_key(&next) {
                    trail.insert(next, (cell, step));
                    queue.push_back(next);
                }
            }
        }
    }
}
