//! Somebody's moves, played in a room.

use common::judge::picture::Ending;
use common::judge::text::counted;

use super::turn::Turn;
use crate::proof::whereabouts::whereabouts;
use crate::{Budget, Move, Pos, Proof, Room};

/// The moves to draw or to judge, and how they end.
#[derive(Debug)]
pub(super) struct Playback {
    pub(super) start: Room,
    /// They stop when the iceman arrives.
    pub(super) moves: Vec<Move>,
    /// The number of further moves that were given.
    pub(super) left_over: usize,
    /// The room after the moves.
    pub(super) end: Room,
    pub(super) ending: Ending,
    /// For an impossible room, a superset of the squares that the iceman can reach.
    pub(super) whereabouts: Vec<Pos>,
}

impl Playback {
    /// Plays the `given` moves from `start`, until the iceman arrives.
    pub(super) fn new(start: Room, given: &[Move]) -> Self {
        let mut end = start;
        let mut moves = Vec::new();
        for &step in given {
            if !end.is_won() {
                end = end.play(step);
                moves.push(step);
            }
        }
        let played = counted(moves.len() as u64, "move");
        let left_over = given.len() - moves.len();
        let iceman = end.iceman();
        let unused = counted(left_over as u64, "move");
        let ending = if !end.is_won() {
            Ending::fails(format!("After {played} he is at {iceman}, not on the destination."))
        } else if left_over > 0 {
            Ending::arrives_in(format!("{played}, with {unused} left over"))
        } else {
            Ending::arrives_in(played)
        };
        Self { start, moves, left_over, end, ending, whereabouts: Vec::new() }
    }

    pub(super) fn of_letters(start: Room, letters: &str) -> Self {
        Self::new(start, &Vec::from_iter(letters.chars().filter_map(Move::from_letter)))
    }

    /// The picture of an impossible room. It has no moves.
    pub(super) fn of_proof(start: Room, proof: Proof, budget: &mut Budget) -> Self {
        // If this search reaches a limit, the room is still impossible, and has no marks.
        let whereabouts = whereabouts(&start, proof, budget).unwrap_or_default();
        let legend =
            if whereabouts.is_empty() { "" } else { " A + marks each square that he may get to." };
        let ending = Ending::fails(format!("Impossible: {proof}.{legend}"));
        Self { whereabouts, ending, ..Self::new(start, &[]) }
    }

    pub(super) fn turns(&self) -> impl Iterator<Item = Turn> {
        Turn::all(self.start, &self.moves)
    }

    /// Says which move is the first that does nothing, and why.
    pub(super) fn first_idle_move(&self) -> Option<String> {
        (1..).zip(self.turns()).find_map(|(number, turn)| turn.idleness(number))
    }
}
