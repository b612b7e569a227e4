//! `magic-board show`: a frame for each move, in which the tiles that moved are marked.

use anstyle::{AnsiColor, Style};
use common::judge::Failure;
use common::judge::commands::{Show, spell};
use common::judge::picture::{Screen, Storyboard};
use itertools::Itertools;

use super::options::{LETTERS, MagicBoard};
use super::replay::Replay;
use super::svg;
use crate::{Board, Pair};

impl Show for MagicBoard {
    type Replay = Replay;

    fn replay(&mut self, pair: Pair, moves: Option<&str>) -> Result<Replay, Failure> {
        if let Some(text) = moves {
            return Ok(Replay::of_moves(pair, LETTERS.read(text)?));
        }
        match self.limits.watch(None, |budget| self.solver.solve(&pair, budget)) {
            Ok(answer) => Ok(Replay::of_answer(pair, answer)),
            Err(stop) => Err(Failure::Unknown(stop.to_string())),
        }
    }

    fn frames(replay: &Replay, screen: Screen) -> String {
        let Pair { start, target } = replay.pair;
        let mut story = Storyboard::new(screen, replay.moves.len());
        story.still("start", draw(start, start, screen));
        for (step, before, after) in replay.turns() {
            story.turn(step, None, || draw(after, before, screen));
        }
        story.still("target", draw(target, target, screen));
        story.finish(&spell(&replay.moves), replay.ending.wins, &replay.ending.text)
    }

    fn animation(replay: &Replay) -> Result<String, String> {
        svg::animate(replay)
    }
}

/// Draws the two rows of `board`. A tile that has moved since `before` is highlighted, or put in
/// brackets if there is no colour.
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
