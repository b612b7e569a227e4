//! The rules: every step goes to an empty cell, and exactly k steps lead from the start to the goal.

use crate::{Direction, Pos, Trip};

/// The rule that a walk breaks. Steps are numbered from 1.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Violation {
    /// The first step is taken from an obstacle.
    StartsOnObstacle(Pos),
    IntoObstacle {
        step: u64,
        obstacle: Pos,
    },
    OffBoard {
        step: u64,
        from: Pos,
    },
    WrongLength {
        taken: u64,
        wanted: u64,
    },
    /// The walk has no steps, and its only cell is an obstacle.
    StandsOnObstacle(Pos),
    WrongEnd {
        end: Pos,
        goal: Pos,
    },
}

/// Whether `letters` spell a walk of exactly k steps from the start to the goal.
pub(crate) fn is_walk(trip: &Trip, letters: &str) -> bool {
    let steps = letters.chars().map(Direction::from_letter);
    let are_all_steps = steps.clone().all(|step| step.is_some());
    are_all_steps && Referee::new(trip).walk(steps.flatten()).is_ok()
}

/// Checks somebody's walk, one step at a time.
pub(crate) struct Referee<'a> {
    trip: &'a Trip,
    here: Pos,
    taken: u64,
}

impl<'a> Referee<'a> {
    pub(crate) fn new(trip: &'a Trip) -> Self {
        Self { trip, here: trip.start, taken: 0 }
    }

    /// The number of legal steps so far.
    pub(crate) fn taken(&self) -> u64 {
        self.taken
    }

    /// Takes a step, or returns the rule that it breaks.
    #[inline]
    pub(crate) fn step(&mut self, direction: Direction) -> Result<(), Violation> {
        let board = &self.trip.board;
        let (here, there) = (self.here, self.here.step(direction));
        let step = self.taken + 1;
        if step == 1 && !board.is_open(here) {
            Err(Violation::StartsOnObstacle(here))
        } else if board.is_open(there) {
            self.here = there;
            self.taken = step;
            Ok(())
        } else if board.open.covers(there) {
            Err(Violation::IntoObstacle { step, obstacle: there })
        } else {
            Err(Violation::OffBoard { step, from: here })
        }
    }

    /// Takes all of `steps`, and checks that the walk may end there.
    pub(crate) fn walk(
        &mut self,
        mut steps: impl Iterator<Item = Direction>,
    ) -> Result<(), Violation> {
        steps.try_for_each(|step| self.step(step))?;
        self.finish()
    }

    /// Checks that the walk may end here.
    pub(crate) fn finish(&self) -> Result<(), Violation> {
        let &Trip { steps, goal, .. } = self.trip;
        if self.taken != steps {
            Err(Violation::WrongLength { taken: self.taken, wanted: steps })
        } else if !self.trip.board.is_open(self.here) {
            Err(Violation::StandsOnObstacle(self.here))
        } else if self.here != goal {
            Err(Violation::WrongEnd { end: self.here, goal })
        } else {
            Ok(())
        }
    }
}
