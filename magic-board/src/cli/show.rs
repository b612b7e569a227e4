//! `magic-board show`: a frame for each move, in which the tiles that moved are marked.

use anstyle::{AnsiColor, Style};
use common::judge::picture::{Screen, Storyboard};
use common::judge::text::spell;
use itertools::Itertools;

use super::playback::Playback;
use crate::{Board, Pair};

pub(super) fn draw(playback: &Playback, screen: Screen) -> String {
    let Pair { start, target } = playback.pair;
    let mut story = Storyboard::new(screen, playback.moves.len());
    story.still("start", frame(start, start, screen));
    for (step, before, after) in playback.turns() {
        story.turn(step, None, || frame(after, before, screen));
    }
    story.still("target", frame(target, target, screen));
    story.finish(&spell(&playback.moves), &playback.ending)
}

/// Draws the two rows of `board`. A tile that has moved since `before` is highlighted, or put in
/// brackets if there is no colour.
fn frame(board: Board, before: Board, screen: Screen) -> Vec<String> {
    let columns = board.width.columns();
    let digits = board.width.tiles().to_string().len();
    let tile = |(tile, was): (u8, u8)| match (tile != was, screen.has_colour()) {
        (true, false) => format!("[{tile:>digits$}]"),
        (true, true) => {
            screen.paint(AnsiColor::Black.on(AnsiColor::BrightYellow), format!(" {tile:>digits$} "))
        }
        (false, _) => screen.paint(Style::new().invert().dimmed(), format!(" {tile:>digits$} ")),
    };
    let tiles = board.tiles().zip(before.tiles()).map(tile).collect_vec();
    // Tiles are listed clockwise, so the bottom row is listed backward.
    let (top, bottom) = tiles.split_at(columns);
    vec![top.concat(), bottom.iter().rev().join("")]
}
