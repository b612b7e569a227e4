//! Iceman's checker. It accepts any shortest answer.

use common::judge::commands::{Check, Rejection, Reply, spell};
use common::judge::terminal::{abridged, counted, enough};

use super::options::{Iceman, LETTERS};
use super::replay::Turn;
use crate::{Move, Outcome, Room};

impl Check for Iceman {
    /// A shortest answer, or `None` if the room is impossible.
    type Key = Option<Vec<Move>>;

    fn key(&mut self, room: &Room) -> Result<Self::Key, String> {
        match self.limits.watch(None, |budget| crate::solve(room, budget)) {
            Outcome::Solved(moves) => Ok(Some(moves)),
            Outcome::Impossible(_) => Ok(None),
            Outcome::Stopped(stop) => Err(stop.to_string()),
        }
    }

    fn check(
        &self,
        number: usize,
        room: &Room,
        key: &Self::Key,
        reply: &mut Reply,
    ) -> Result<(), Rejection> {
        reply.expect(&format!("Case {number}:"))?;
        if !reply.eat(" ") && !reply.at_line_end() {
            return Err(reply.expected("a space"));
        }
        let Some(word) =
            ["impossible", "unknown", "invalid"].into_iter().find(|word| reply.eat(word))
        else {
            return check_moves(room, key.as_deref(), reply);
        };
        reply.end_line()?;
        match key {
            None if word == "impossible" => Ok(()),
            None => {
                Err(Rejection::Answer(format!("says `{word}`, but the room is proved impossible")))
            }
            Some(moves) => Err(Rejection::Answer(format!(
                "says `{word}`, but here is a way: {}",
                abridged_moves(moves)
            ))),
        }
    }

    fn right_answer(&self, number: usize, _: &Room, key: &Self::Key) -> String {
        format!("Case {number}: {}\n", key.as_deref().map_or("impossible".into(), spell))
    }
}

/// Replays the moves in `reply`. He must arrive with the last move and not before, and there must
/// be no more moves than in `shortest`.
fn check_moves(
    start: &Room,
    shortest: Option<&[Move]>,
    reply: &mut Reply,
) -> Result<(), Rejection> {
    let (mut room, mut first_idle) = (*start, None);
    let mut arrival = start.is_won().then_some(0);
    let least = shortest.map_or(0, |moves| moves.len() as u64);
    let length = reply.moves(LETTERS, least, |number, step| {
        let turn = Turn::play(room, step);
        room = turn.after;
        if arrival.is_none() {
            first_idle = first_idle.take().or_else(|| turn.idleness(number));
            arrival = room.is_won().then_some(number);
        }
        Ok(())
    })?;

    let moves = |count| counted(count, "move");
    let fault = match (arrival, shortest) {
        (Some(arrival), _) if arrival < length => {
            format!("arrives after {}, but makes {} more", moves(arrival), length - arrival)
        }
        (Some(_), Some(shortest)) if length > least => {
            format!("arrives in {}; {}: {}", moves(length), enough(least), abridged_moves(shortest))
        }
        (Some(_), _) => return Ok(()),
        (None, _) => {
            let remark = if shortest.is_none() { "; the room is impossible" } else { "" };
            let (end, destination) = (room.iceman(), room.destination());
            format!(
                "after {} he is at {end}, not on the destination at {destination}{remark}",
                moves(length)
            )
        }
    };
    Err(Rejection::Answer(first_idle.map_or(fault.clone(), |idle| format!("{idle}; {fault}"))))
}

fn abridged_moves(moves: &[Move]) -> String {
    abridged(spell(moves).chars())
}
