//! The replay as an animation. The tiles move on the board, and a small copy of the target is shown
//! below it.

use std::f64::consts::PI;

use common::judge::picture::palette::{CARD, FAINT, STAGE};
use common::judge::picture::{Card, Cue, Timeline};

use super::playback::Playback;
use crate::{Board, Move};

const MAX_MOVES: usize = 120;
/// The distance between the centres of two neighbouring tiles, in pixels.
const PITCH: f64 = 64.0;
/// The space around the board, in pixels.
const MARGIN: f64 = 32.0;
/// The size of the target, as a fraction of the size of the board.
const TARGET_SCALE: f64 = 0.5;
/// The duration of a move, and of the pause after it.
const MOVE_SECONDS: f64 = 0.7;
const PAUSE_SECONDS: f64 = 0.35;
/// A tile's curved path is drawn as this many straight segments.
const PATH_SEGMENTS: u8 = 8;

/// The SVG document, or an error if there are too many moves to animate.
pub(super) fn animate(playback: &Playback) -> Result<String, String> {
    if playback.moves.len() > MAX_MOVES {
        return Err(format!("an animation holds at most {MAX_MOVES} moves"));
    }
    let (start, target) = (playback.pair.start, playback.pair.target);
    let timeline = Timeline::new(begins(playback.moves.len()));
    let cue = |(index, step)| Cue::new(step, begins(index));
    let cues = playback.moves.iter().enumerate().map(cue).collect();
    let board: String = start.tiles().map(|tile| moving_tile(tile, playback, timeline)).collect();
    let copy: String = target.tiles().map(|tile| draw(tile, target, target, ["", ""])).collect();

    let width = start.width.columns() as f64 * PITCH + 2.0 * MARGIN;
    let height = 2.0 * (PITCH + MARGIN);
    // The copy is centred below the board, and its label ends just inside the copy's left margin.
    let copy_left = width * (1.0 - TARGET_SCALE) / 2.0;
    let label_right = copy_left + 6.0;
    let label_baseline = height * (1.0 + TARGET_SCALE / 2.0) + 4.0;
    let stage = format!(
        r#"<g text-anchor="middle" font-size="28" font-weight="bold">
<rect width="{width}" height="{height}" rx="10" fill="{STAGE}"/>
{board}<g transform="translate({copy_left} {height}) scale({TARGET_SCALE})">
{copy}</g></g>
<text x="{label_right}" y="{label_baseline}" text-anchor="end" fill="{FAINT}">target</text>
"#
    );
    let card = Card { title: "Magic Board", timeline, cues, ending: &playback.ending };
    Ok(card.around(&stage, (width, height * (1.0 + TARGET_SCALE))))
}

/// The time at which the move with this `index` begins.
fn begins(index: usize) -> f64 {
    index as f64 * (MOVE_SECONDS + PAUSE_SECONDS)
}

/// The SVG element of `tile`, with its way through all the moves.
fn moving_tile(tile: u8, playback: &Playback, timeline: Timeline) -> String {
    let mut places = Vec::new();
    let mut sizes = Vec::new();
    for (index, (step, before, after)) in playback.turns().enumerate() {
        let (from, to) = (centre(before, tile), centre(after, tile));
        for segment in 0..=PATH_SEGMENTS {
            let part = f64::from(segment) / f64::from(PATH_SEGMENTS);
            let at = begins(index) + part * MOVE_SECONDS;
            let (place, size) = on_the_way(step, from, to, part);
            places.push((at, place));
            sizes.push((at, size));
        }
    }
    let travel = timeline.travel(&places);
    let zoom = timeline.zoom(&sizes);
    draw(tile, playback.pair.start, playback.pair.target, [&travel, &zoom])
}

/// Where `tile` is on `board`, counted clockwise from 0.
fn place(board: Board, tile: u8) -> usize {
    board.tiles().position(|other| other == tile).unwrap_or(0)
}

/// The centre of `tile` on `board`, in pixels.
fn centre(board: Board, tile: u8) -> (f64, f64) {
    let place = place(board, tile);
    let columns = board.width.columns();
    // Places are counted clockwise, so the second row runs from right to left.
    let (row, col) = if place < columns { (0, place) } else { (1, 2 * columns - 1 - place) };
    let along = |index: usize| MARGIN + (index as f64 + 0.5) * PITCH;
    (along(col), along(row))
}

/// A tile's position and scale when the fraction `part` of a move is done. Tiles shrink and curve
/// outward so that they can pass one another.
fn on_the_way(step: Move, from: (f64, f64), to: (f64, f64), part: f64) -> ((f64, f64), f64) {
    /// How far a tile leaves the straight line, in pixels: when the rows swap, and when it wraps
    /// from the last column to the first.
    const SWAP_SWING: f64 = PITCH / 4.0;
    const WRAP_SWING: f64 = 0.72 * PITCH;
    /// The part of its size that a tile loses: when it passes others, and when the middle turns.
    const PASS_SHRINK: f64 = 0.45;
    const TURN_SHRINK: f64 = 0.4;
    /// The higher this is, the sooner a tile is fully lifted.
    const LIFT_SPEED: f64 = 1.6;

    // `eased` goes from 0 to 1, slowly at both ends. `lift` rises to 1, stays there, and falls to 0.
    let eased = (1.0 - (part * PI).cos()) / 2.0;
    let lift = (LIFT_SPEED * (part * PI).sin()).min(1.0);
    let (from_x, from_y) = from;
    let (to_x, to_y) = to;
    let x = from_x + (to_x - from_x) * eased;
    let y = from_y + (to_y - from_y) * eased;
    let is_from_top_row = from_y < MARGIN + PITCH;
    let swing = if is_from_top_row { -lift } else { lift };
    match step {
        Move::A => ((x + swing * SWAP_SWING, y), 1.0 - PASS_SHRINK * lift),
        Move::B if to_x < from_x => ((x, y + swing * WRAP_SWING), 1.0 - PASS_SHRINK * lift),
        Move::C if from != to => ((x, y), 1.0 - TURN_SHRINK * lift),
        Move::B | Move::C => ((x, y), 1.0),
    }
}

/// The SVG element of `tile` at its place on `board`. Its hue depends on its place in `target`, so
/// a solved board looks like a colour wheel. `travel` and `zoom` are its animations, or empty.
fn draw(tile: u8, board: Board, target: Board, [travel, zoom]: [&str; 2]) -> String {
    let (x, y) = centre(board, tile);
    let hue = 360 * place(target, tile) / target.width.tiles();
    format!(
        r#"<g transform="translate({x} {y})">{travel}<g>{zoom}<rect x="-28" y="-28" width="56" height="56" rx="11" fill="hsl({hue},80%,72%)" stroke="{STAGE}" stroke-width="2"/><text y="10" fill="{CARD}">{tile}</text></g></g>
"#
    )
}
