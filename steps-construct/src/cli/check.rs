//! Any valid walk is accepted.

use common::judge::commands::{Check, Rejection, Reply};
use common::judge::terminal::abridged;

use super::options::{LETTERS, StepsConstruct};
use crate::rules::Referee;
use crate::{Direction, NoWalk, Trip};

impl Check for StepsConstruct {
    /// The beginning of a walk, or why there is none.
    type Key = Result<String, NoWalk>;

    fn key(&mut self, trip: &Trip) -> Result<Self::Key, String> {
        let answer = crate::try_solve(trip).map_err(|error| error.to_string())?;
        Ok(answer.map(|walk| abridged(walk.steps().map(Direction::letter))))
    }

    fn check(
        &self,
        _: usize,
        trip: &Trip,
        key: &Self::Key,
        reply: &mut Reply,
    ) -> Result<(), Rejection> {
        let reject = |fault: String| match key {
            Ok(_) => Rejection::Answer(fault),
            Err(reason) => Rejection::Answer(format!("{fault}; there is no walk ({reason})")),
        };
        let mut referee = Referee::new(trip);
        match (reply.moves(LETTERS, trip.steps, |_, step| referee.step(step).map_err(reject))?, key)
        {
            (0, Err(_)) => Ok(()),
            (0, Ok(walk)) if trip.steps > 0 => {
                Err(reject(format!("says there is no walk, but here is one: {walk}")))
            }
            _ => referee.finish().map_err(reject),
        }
    }

    fn right_answer(&self, _: usize, trip: &Trip, _: &Self::Key) -> String {
        crate::solve(trip).map_or("\n".into(), |walk| format!("{walk}\n"))
    }
}
