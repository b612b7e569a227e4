//! A trip and the route taken on it, ready to be drawn.
//!
//! A route is a list of *legs*. A leg is one step, or a *bounce*: a step and the step back, repeated.

use std::fmt;

use common::judge::Failure;
use common::judge::picture::Ending;
use common::judge::text::{abridged, counted, grouped};
use common::search::{Bfs, Budget};
use itertools::Itertools;

use crate::rules::{Referee, Violation};
use crate::walk::Leg;
use crate::{Direction, NoWalk, Outcome, Pos, Trip, Walk};

/// The most legs that are drawn. A bounce is one leg, however often it repeats.
const MAX_LEGS: usize = 1 << 20;

/// The route to draw, and how it ends.
#[derive(Debug)]
pub(super) struct Playback<'a> {
    pub(super) trip: &'a Trip,
    pub(super) legs: Vec<Leg>,
    /// The user's first illegal step, if any. It comes after all the legs.
    pub(super) misstep: Option<Direction>,
    /// Why the trip has no walk, if this is the replay of the answer.
    pub(super) no_walk: Option<NoWalk>,
    pub(super) ending: Ending,
}

impl<'a> Playback<'a> {
    /// Plays the answer.
    pub(super) fn of_walk(trip: &'a Trip, walk: &Walk) -> Result<Self, Failure> {
        let legs = drawable(walk.legs())?;
        let ending = arrival(trip.steps);
        Ok(Self { trip, legs, misstep: None, no_walk: None, ending })
    }

    /// Shows why there is no walk. If k is too small or has the wrong parity, it plays up to k steps
    /// of the shortest route.
    pub(super) fn of_no_walk(trip: &'a Trip, reason: NoWalk) -> Result<Self, Failure> {
        let mut legs = Vec::new();
        if let NoWalk::TooFewSteps { distance } | NoWalk::WrongParity { distance } = reason {
            let shortest = Trip { steps: distance, ..trip.clone() };
            let route = match crate::solve(&shortest) {
                Outcome::Solved(route) => route,
                Outcome::Impossible(why) => return Err(Failure::Unknown(why.to_string())),
                Outcome::Stopped(stop) => return Err(Failure::Unknown(stop.to_string())),
            };
            legs = drawable(route.legs().take(trip.steps.min(distance) as usize))?;
        }
        let ending =
            Ending::fails(format!("No walk of {}; {reason}.", counted(trip.steps, "step")));
        Ok(Self { trip, legs, misstep: None, no_walk: Some(reason), ending })
    }

    /// Plays the user's own steps, up to the first one that breaks a rule.
    pub(super) fn of_letters(trip: &'a Trip, letters: &str) -> Self {
        let steps = letters.chars().filter_map(Direction::from_letter).collect_vec();
        let mut referee = Referee::new(trip);
        let ending = match referee.walk(steps.iter().copied()) {
            Ok(()) => arrival(trip.steps),
            Err(violation) => Ending::fails(format!("Not a walk: {violation}.")),
        };
        let (taken, rest) = steps.split_at(referee.taken() as usize);
        Self {
            trip,
            legs: fold_bounces(taken),
            misstep: rest.first().copied(),
            no_walk: None,
            ending,
        }
    }

    /// Each leg, with the cell where it begins.
    pub(super) fn route(&self) -> impl Iterator<Item = (Pos, Leg)> {
        self.legs.iter().scan(self.trip.start, |here, &leg| {
            let from = *here;
            *here = leg.end(from);
            Some((from, leg))
        })
    }

    /// The cell where the legs end.
    pub(super) fn end(&self) -> Pos {
        self.legs.iter().fold(self.trip.start, |here, leg| leg.end(here))
    }

    /// The cell to mark as the cause of a failure, if there is one.
    pub(super) fn culprit(&self) -> Option<Pos> {
        match self.no_walk {
            Some(NoWalk::Blocked(pos)) => Some(pos),
            Some(NoWalk::NoRoute | NoWalk::WrongParity { .. }) => None,
            _ if self.ending.wins => None,
            _ => {
                // It is the obstacle that he walks into, or else the cell where he stops.
                let stepped_into = self.misstep.map(|step| self.end().step(step));
                let obstacle = stepped_into.filter(|&pos| self.trip.board.open.covers(pos));
                Some(obstacle.unwrap_or(self.end()))
            }
        }
    }

    /// The cells that show why there is no walk. If there is no route, they are the reachable
    /// cells. If the parity is wrong, they are the cells where k steps can end. The list is empty
    /// for other reasons, and for a very large board.
    pub(super) fn evidence(&self) -> Vec<Pos> {
        let Trip { board, start, steps, .. } = self.trip;
        let is_relevant =
            matches!(self.no_walk, Some(NoWalk::NoRoute | NoWalk::WrongParity { .. }));
        if !is_relevant || board.rows() * board.cols() > MAX_LEGS {
            return Vec::new();
        }
        let mut search = Bfs::from_fn(*start, |here| {
            let steps = Direction::ALL.map(|direction| (direction, here.step(direction)));
            steps.into_iter().filter(|&(_, there)| board.is_open(there))
        });
        while search.expand(&mut Budget::default()) == Ok(true) {}
        let is_marked = |&distance: &usize| {
            self.no_walk == Some(NoWalk::NoRoute)
                || steps.checked_sub(distance as u64).is_some_and(|spare| spare % 2 == 0)
        };
        (0..=search.radius())
            .filter(is_marked)
            .flat_map(|distance| &search.states()[search.layer(distance)])
            .copied()
            .collect()
    }

    /// A short description of the legs, such as `DDR then LR × 1,450 then R`.
    pub(super) fn summary(&self) -> String {
        const MAX_PARTS: usize = 20;
        // A part is one bounce, or a run of plain steps.
        let parts = self.legs.chunk_by(|a, b| matches!((a, b), (Leg::Step(_), Leg::Step(_))));
        let mut labels = parts.map(|legs| match legs {
            [bounce @ Leg::Bounce(..)] => bounce.label(),
            steps => abridged(steps.iter().map(|step| step.direction().letter()).format("")),
        });
        let mut summary = labels.by_ref().take(MAX_PARTS).join(" then ");
        if labels.next().is_some() {
            summary += " …";
        }
        summary
    }
}

/// The `legs`, unless they are too many to draw.
fn drawable(legs: impl Iterator<Item = Leg>) -> Result<Vec<Leg>, Failure> {
    let legs = legs.take(MAX_LEGS + 1).collect_vec();
    match legs.len() {
        ..=MAX_LEGS => Ok(legs),
        _ => Err(Failure::Refused(format!(
            "the route is over the limit of {MAX_LEGS} steps that `show` draws"
        ))),
    }
}

fn arrival(steps: u64) -> Ending {
    Ending::arrives_in(format!("exactly {}", counted(steps, "step")))
}

/// Turns `steps` into legs. Three or more back-and-forth pairs in a row become one bounce.
fn fold_bounces(mut steps: &[Direction]) -> Vec<Leg> {
    let mut legs = Vec::new();
    while let &[out, ..] = steps {
        let times = steps.chunks(2).take_while(|&pair| pair == [out, out.opposite()]).count();
        let (leg, length) = if times < 3 {
            (Leg::Step(out), 1)
        } else {
            (Leg::Bounce(out, times as u64), 2 * times)
        };
        legs.push(leg);
        steps = &steps[length..];
    }
    legs
}

/// The words that `show` and `check` both use for a broken rule.
impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::StartsOnObstacle(pos) => write!(f, "step 1 starts from the obstacle at {pos}"),
            Self::IntoObstacle { step, obstacle } => {
                write!(f, "step {step} walks into the obstacle at {obstacle}")
            }
            Self::OffBoard { step, from } => {
                write!(f, "step {step} walks off the board from {from}")
            }
            Self::WrongLength { taken, wanted } => {
                write!(f, "takes {}, but k is {}", counted(taken, "step"), grouped(wanted))
            }
            Self::StandsOnObstacle(pos) => write!(f, "stands on the obstacle at {pos}"),
            Self::WrongEnd { end, goal } => write!(f, "ends at {end}, not at {goal}"),
        }
    }
}

impl Leg {
    pub(super) fn direction(self) -> Direction {
        let (Self::Step(direction) | Self::Bounce(direction, _)) = self;
        direction
    }

    pub(super) fn label(self) -> String {
        match self {
            Self::Step(direction) => direction.letter().into(),
            Self::Bounce(out, times) => {
                format!("{}{} × {}", out.letter(), out.opposite().letter(), grouped(times))
            }
        }
    }

    /// The cell where the leg ends. A bounce ends where it began.
    fn end(self, from: Pos) -> Pos {
        if let Self::Step(direction) = self { from.step(direction) } else { from }
    }
}
