//! How somebody's moves are judged. Any shortest answer is accepted.

use common::judge::picture::Ending;
use common::judge::text::{abridged, counted, enough};
use common::judge::{Canvas, Failure, Rejection, Replay, Reply, Right, Subject};

use super::answer::{Found, what_is_proved};
use super::playback::Playback;
use super::{Iceman, show, svg};
use crate::{Budget, Move, Room};

impl Replay for Iceman {
    const LETTERS: &str = "<>LR";

    fn wins(&self, room: &Room, moves: &str) -> bool {
        let playback = Playback::of_letters(*room, moves);
        playback.end.is_won() && playback.left_over == 0
    }

    /// Reads one case's line from `reply`, and judges it. `right` is our answer, or the proof that
    /// the room is impossible.
    fn check(
        &self,
        number: usize,
        room: &Room,
        right: Right<Self>,
        reply: &mut Reply,
    ) -> Result<(), Rejection> {
        reply.expect(&format!("Case {number}:"))?;
        if !reply.eat(" ") && !reply.at_line_end() {
            return Err(reply.expected("a space"));
        }
        let word = ["impossible", "unknown", "invalid"].into_iter().find(|word| reply.eat(word));
        let fault = if let Some(word) = word {
            reply.end_line()?;
            match right {
                Err(_) if word == "impossible" => None,
                Err(_) => Some(format!("says `{word}`, but the room is proved impossible")),
                Ok(found) => Some(format!("says `{word}`, but here is a way: {}", abridged(found))),
            }
        } else {
            let mut moves = Vec::new();
            // A reply that goes on far beyond this length is rejected without reading the rest.
            let least = right.map_or(0, |found| found.moves().len());
            reply.moves(Move::from_letter, least as u64, |step| {
                moves.push(step);
                Ok(())
            })?;
            fault_of(&Playback::new(*room, &moves), right.ok())
        };
        fault.map_or(Ok(()), |fault| Err(Rejection::Answer(fault)))
    }

    fn draw(
        &self,
        &room: &Room,
        subject: Subject<Self>,
        canvas: &Canvas,
        budget: &mut Budget,
    ) -> Result<String, Failure> {
        let playback = match subject {
            Subject::Right(Ok(found)) => {
                let ending = match found {
                    Found::Any(any) if !any.is_shortest() => {
                        Ending::arrives_in(what_is_proved(any))
                    }
                    _ => Ending::shortest(found.moves().len()),
                };
                Playback { ending, ..Playback::new(room, found.moves()) }
            }
            Subject::Right(Err(&proof)) => Playback::of_proof(room, proof, budget),
            Subject::Moves(letters) => Playback::of_letters(room, letters),
        };
        match canvas.screen {
            Some(screen) => Ok(show::draw(&playback, &canvas.title, screen)),
            None => svg::animate(&playback, &canvas.title).map_err(Failure::Refused),
        }
    }
}

/// What is wrong with the moves, if anything. He must arrive with the last move and not before, and
/// take no more moves than `shortest` does. That is `None` if the room is impossible.
fn fault_of(playback: &Playback, shortest: Option<&Found>) -> Option<String> {
    let Playback { moves, end, left_over, .. } = playback;
    let (iceman, destination) = (end.iceman(), end.destination());
    let played = counted(moves.len() as u64, "move");
    let impossible = if shortest.is_none() { "; the room is impossible" } else { "" };
    let fault = if !end.is_won() && moves.is_empty() {
        format!("gives no moves{impossible}")
    } else if !end.is_won() {
        format!(
            "after {played} he is at {iceman}, not on the destination at {destination}{impossible}"
        )
    } else if *left_over > 0 {
        format!("arrives after {played}, but makes {left_over} more")
    } else {
        let found = shortest.filter(|found| found.moves().len() < moves.len())?;
        format!("arrives in {played}; {}: {}", enough(found.moves().len() as u64), abridged(found))
    };
    match playback.first_idle_move() {
        Some(idle) => Some(format!("{idle}; {fault}")),
        None => Some(fault),
    }
}
