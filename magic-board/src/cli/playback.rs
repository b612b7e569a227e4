//! A pair and the moves played on it, ready to be drawn.

use common::judge::picture::Ending;
use common::judge::text::counted;

use crate::{Board, Move, Pair};

/// The moves to draw, and how they end.
#[derive(Debug)]
pub(super) struct Playback {
    pub(super) pair: Pair,
    pub(super) moves: Vec<Move>,
    pub(super) ending: Ending,
}

impl Playback {
    /// Plays the moves that these `letters` name.
    pub(super) fn new(pair: Pair, letters: &str) -> Self {
        let moves: Vec<Move> = letters.chars().filter_map(Move::from_letter).collect();
        let end = pair.start.play_all(&moves);
        let played = counted(moves.len() as u64, "move");
        let ending = if end == pair.target {
            Ending::arrives_in(played)
        } else {
            Ending::fails(format!("After {played} the board is {end}, not {}.", pair.target))
        };
        Self { pair, moves, ending }
    }

    /// Each move, with the boards before and after it.
    pub(super) fn turns(&self) -> impl Iterator<Item = (Move, Board, Board)> {
        self.moves.iter().scan(self.pair.start, |board, &step| {
            let before = *board;
            *board = before.play(step);
            Some((step, before, *board))
        })
    }
}
