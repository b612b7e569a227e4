//! A frame for each move, with the tiles that moved marked.

use anstyle::{AnsiColor, Style};
use common::cli::{Failure, Show, counted};
use common::grid::Pos;
use common::picture::{Screen, Storyboard};
use itertools::Itertools;

use super::{LETTERS, MagicBoard, spell, svg};
use crate::{Board, Move, Pair};

pub struct Replay {
    pub(super) pair: Pair,
    pub(super) moves: Vec<Move>,
    /// How it ends, in words.
    pub(super) ending: String,
    pub(super) wins: bool,
}

impl Replay {
    /// Each move, with the boards before and after it.
    pub(super) fn turns(&self) -> impl Iterator<Item = (Move, Board, Board)> {
        self.moves.iter().scan(self.pair.start, |board, &step| {
            Some((step, std::mem::replace(board, board.play(step)), *board))
        })
    }
}

impl Show for MagicBoard {
    type Replay = Replay;

    fn replay(&mut self, pair: Pair, moves: Option<&str>) -> Result<Replay, Failure> {
        let (moves, quality) = match moves {
            Some(text) => (LETTERS.read(text)?, ""),
            None => {
                let answer = self.solver.solve(&pair, &mut self.limits.budget());
                (
                    answer.map_err(|stop| Failure::Unknown(stop.to_string()))?,
                    ", the fewest possible",
                )
            }
        };
        let (end, played) = (pair.start.play_all(&moves), counted(moves.len() as u64, "move"));
        let wins = end == pair.target;
        let ending = match wins {
            true => format!("Arrives in {played}{quality}."),
            false => format!("After {played} the board is {end}, not {}.", pair.target),
        };
        Ok(Replay { pair, moves, ending, wins })
    }

    fn frames(replay: &Replay, screen: Screen) -> String {
        let Pair { start, target } = replay.pair;
        let mut story = Storyboard::new(screen, replay.moves.len());
        story.still("start", draw(start, start, screen));
        for (step, before, after) in replay.turns() {
            story.turn(step, None, || draw(after, before, screen));
        }
        story.still("target", draw(target, target, screen));
        story.finish(&spell(&replay.moves), replay.wins, &replay.ending)
    }

    fn animation(replay: &Replay) -> Result<String, String> {
        svg::animate(replay)
    }
}

/// The row and column of the place with this number, counted clockwise.
pub(super) fn position(place: usize, columns: usize) -> Pos {
    if place < columns { Pos::new(0, place) } else { Pos::new(1, 2 * columns - 1 - place) }
}

/// The two rows. A tile that has moved since `before` is lit, or without colour, bracketed.
fn draw(board: Board, before: Board, screen: Screen) -> Vec<String> {
    let (columns, digits) = (board.width.columns(), board.width.tiles().to_string().len());
    let tile = |(tile, was): (u8, u8)| match (tile != was, screen.has_colour()) {
        (true, false) => format!("[{tile:>digits$}]"),
        (true, true) => {
            screen.paint(AnsiColor::Black.on(AnsiColor::BrightYellow), format!(" {tile:>digits$} "))
        }
        (false, _) => screen.paint(Style::new().invert().dimmed(), format!(" {tile:>digits$} ")),
    };
    let tiles = board.tiles().zip(before.tiles()).map(tile).collect_vec();
    vec![tiles[..columns].concat(), tiles[columns..].iter().rev().join("")]
}
