//! Iceman's known mistakes, and the rooms that expose them.
//!
//! Some mistakes show in only one random room of thousands. So `rooms.txt` stores a few small
//! *witnesses* for each mistake: rooms on which it gives a wrong answer. To make a test, we take one
//! and change it at random, keeping only the changes after which it is still a witness.

mod catalogue;
mod search;
mod simulator;
#[cfg(test)]
mod tests;

use common::judge::Rng;
use common::judge::text::spell;

use crate::cli::generate::stored::{rooms_named, with_mirror_images};
use crate::cli::puzzle::{MAX_MOVES, MAX_SIDE, promised_answer};
use crate::parse::drawing::Drawing;
use crate::{Move, Room};
pub(super) use catalogue::Mistake;
use search::{Seen, TooHard};
use simulator::Simulator;

/// How many random changes are tried on a stored witness.
const CHANGES: usize = 40;
/// The most states that a prediction searches. A wrong rule can leave a room with no answer and with
/// millions of states.
const MAX_PREDICTED_STATES: usize = 20_000;

/// The rooms that `rooms.txt` has under this `name`.
fn stored_rooms(name: &str) -> Vec<Room> {
    rooms_named(include_str!("rooms.txt"), name)
}

/// How well a room exposes a mistake, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Exposure {
    /// The wrong program may get the room right, or the room is not valid.
    Hidden,
    /// The wrong program finds no answer.
    NoAnswer,
    /// The wrong program prints wrong moves. This is best, because wrong moves help most to tell
    /// one mistake from another.
    WrongAnswer,
}

impl Mistake {
    /// What a program with this mistake prints for `test`.
    pub(super) fn output(self, test: &[Room]) -> String {
        let mut seen = Seen::default();
        let mut output = String::new();
        for (number, room) in (1..).zip(test) {
            let answer = self.begin_case(room, &mut seen).search(&mut seen);
            let answer = answer.map_or("impossible".into(), |moves| spell(&moves));
            output += &format!("Case {}: {answer}\n", self.label(number));
        }
        output
    }

    /// A stored witness after some random changes, and its mirror image.
    pub(super) fn draft(self, rng: &mut Rng) -> Vec<Room> {
        let Some(stored) = rng.choose(&stored_rooms(&format!("{self:?}"))) else {
            return Vec::new();
        };
        // Often grow the room to the judge's largest size, so that the squares that matter lie near
        // the ends of a program's arrays.
        let growth = if rng.chance(40) { MAX_SIDE } else { rng.below(2) };
        let grown = |side: usize| MAX_SIDE.min(side + growth);
        let (rows, cols) = (grown(stored.rows()), grown(stored.cols()));
        let mut room = Drawing::of(&stored).embedded(rows, cols, rng).mended().unwrap_or(stored);
        let exposure = self.exposure(&room);
        for _ in 0..CHANGES {
            let mut drawing = Drawing::of(&room);
            drawing.mutate(rng);
            if let Some(changed) = drawing.mended()
                && changed != room
                && self.exposure(&changed) >= exposure
            {
                room = changed;
            }
        }
        // States that are kept from case to case do harm only if the same room comes again.
        if self == Self::KeepsSeenStates { vec![room; 2] } else { with_mirror_images([room]) }
    }

    /// Whether a program with this mistake could have printed `printed`. Programs break ties
    /// differently, so any answer counts that wins under the wrong rules and is as long as the
    /// simulated one. If the simulation finds no answer, any text that is not moves counts, and so
    /// do winning moves that are over the judge's limit. If it is too hard, winning moves of any length do.
    pub(super) fn could_print(self, test: &[Room], printed: &str) -> bool {
        // Each reply is the number after `Case`, and the text after its colon.
        let mut replies =
            printed.split("Case ").filter_map(|reply| reply.split_once(':')).peekable();
        let mut seen = Seen::default();
        (1..).zip(test).all(|(number, room)| {
            let reply = replies.next_if(|(label, _)| label.parse() == Ok(self.label(number)));
            let letters = reply.map_or("", |(_, rest)| rest.trim()).chars();
            // A reply such as `impossible` counts as no moves.
            let moves: Vec<Move> =
                letters.map(Move::from_letter).collect::<Option<_>>().unwrap_or_default();
            let simulator = self.begin_case(room, &mut seen);
            let wins = simulator.wins(&moves);
            match simulator.search_within(MAX_PREDICTED_STATES, &mut seen) {
                Ok(Some(answer)) => wins && moves.len() == answer.len(),
                Ok(None) => moves.is_empty() || wins && moves.len() > MAX_MOVES,
                Err(TooHard) => moves.is_empty() || wins,
            }
        })
    }

    /// Starts on the next `room` of a test, as a program with this mistake does.
    fn begin_case(self, room: &Room, seen: &mut Seen) -> Simulator {
        if self != Self::KeepsSeenStates {
            seen.clear();
        }
        Simulator::of(room, Some(self))
    }

    /// The number that the program prints for the case with this `number`.
    fn label(self, number: usize) -> usize {
        if self == Self::CaseNumberStandsStill { 1 } else { number }
    }

    /// How well `room` exposes this mistake.
    fn exposure(self, room: &Room) -> Exposure {
        let Some(right) = promised_answer(room) else { return Exposure::Hidden };
        // These two show in the second case of a test, whatever the room is.
        if matches!(self, Self::KeepsSeenStates | Self::CaseNumberStandsStill) {
            return Exposure::WrongAnswer;
        }
        // Pruning by Manhattan distance also loses long answers. Reject a room that exposes that
        // mistake too, because it could not tell the two mistakes apart.
        if self == Self::FourteenMovesDeep
            && Self::PruningIsManhattan.exposure(room) != Exposure::Hidden
        {
            return Exposure::Hidden;
        }
        let simulator = Simulator::of(room, Some(self));
        match simulator.search(&mut Seen::default()) {
            None => Exposure::NoAnswer,
            // The right answer ties with the wrong one, so a real program might print either.
            Some(moves) if moves.len() == right.len() && simulator.wins(&right) => Exposure::Hidden,
            Some(_) => Exposure::WrongAnswer,
        }
    }
}
