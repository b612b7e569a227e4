//! The replay as an animation: the walker draws the route behind him.
//!
//! A *leg* is one step, or a *bounce*: a step and the step back, repeated. A *cue* is the label of a
//! leg, below the board. Lengths are in cells, and `pen` is the size of the marks on the board.

use common::judge::picture::palette::{ACCENT, CARD, FAULT, INK, STAGE, STONE, SUCCESS};
use common::judge::picture::{Card, Cue, Timeline};
use common::judge::text::counted;
use itertools::Itertools;

use super::playback::Playback;
use crate::walk::Leg;
use crate::{Board, Pos};

const MAX_SIDE: usize = 512;
const MAX_LEGS: usize = 5000;
/// If a walk has more legs than this, each run of plain steps gets one cue, instead of one cue for
/// each step.
const MAX_CUES: usize = 100;
/// The duration of one step of a short walk.
const STEP_SECONDS: f64 = 0.2;
/// The steps of a long walk are sped up to fit in this time.
const MAX_WALK_SECONDS: f64 = 9.0;
/// The duration of one step and the step back.
const BOUNCE_SECONDS: f64 = 0.3;
/// Only this many repetitions of a bounce are animated.
const BOUNCES_SHOWN: u64 = 6;
const TRAIL: &str = "#5cc8ff";
/// The sizes of the marks, as multiples of [`Scale::pen`].
const TRAIL_WIDTH: f64 = 0.22;
const WALKER_RADIUS: f64 = 0.26;
const RING_RADIUS: f64 = 0.33;
const RING_WIDTH: f64 = 0.1;

/// The SVG document, or an error if the board or the walk is too large to animate.
pub(super) fn animate(playback: &Playback) -> Result<String, String> {
    let board = &playback.trip.board;
    let (rows, cols) = (board.rows(), board.cols());
    if rows.max(cols) > MAX_SIDE || playback.legs.len() > MAX_LEGS {
        return Err(format!(
            "an animation holds at most {MAX_SIDE}×{MAX_SIDE} cells and {MAX_LEGS} steps, not counting bounces"
        ));
    }
    let keyframes = Keyframes::of(playback);
    let timeline = Timeline::new(keyframes.now);
    let Scale { pixels, pen } = Scale::of(board);
    let obstacles = obstacles(board);
    let evidence: String =
        playback.evidence().iter().map(|pos| format!("M{} {}h1v1h-1z", pos.col, pos.row)).collect();
    let trail = trail(&keyframes, pen, timeline);
    let start_ring = ring(playback.trip.start, INK, pen);
    let goal_ring = ring(playback.trip.goal, SUCCESS, pen);
    let (x, y) = centre(playback.trip.start);
    let radius = WALKER_RADIUS * pen;
    let travel = timeline.travel(&keyframes.places);
    let cross = playback.culprit().map_or(String::new(), |pos| cross(pos, pen, timeline));
    let stage = format!(
        r#"<g transform="scale({pixels})"><defs><pattern id="cell" width="1" height="1" patternUnits="userSpaceOnUse"><rect width="1" height="1" fill="{STAGE}"/><circle cx=".5" cy=".5" r=".05" fill="{STONE}"/></pattern></defs>
<rect width="{cols}" height="{rows}" fill="url(#cell)"/>
<path d="{obstacles}" fill="{STONE}"/>
<path d="{evidence}" fill="{ACCENT}" opacity=".25"/>
{trail}
{start_ring}{goal_ring}
<circle transform="translate({x} {y})" r="{radius}" fill="{ACCENT}">{travel}</circle>{cross}</g>
"#
    );
    let card =
        Card { title: "StepsConstruct", timeline, cues: keyframes.cues, ending: &playback.ending };
    Ok(card.around(&stage, (cols as f64 * pixels, rows as f64 * pixels)))
}

/// The stage is drawn in cells, and scaled to pixels.
struct Scale {
    /// The side of a cell, in pixels.
    pixels: f64,
    /// The size of the marks, in cells. It is over 1 if a cell is too small to see a mark in.
    pen: f64,
}

impl Scale {
    fn of(board: &Board) -> Self {
        const USUAL_STAGE_PIXELS: usize = 320;
        const MAX_CELL_PIXELS: usize = 48;
        const MIN_MARK_PIXELS: f64 = 8.0;
        let side = board.rows().max(board.cols());
        // A large board gets tiny cells, so that the picture stays small enough to view.
        let min_cell_pixels = if side > 64 { 2 } else { 10 };
        let pixels = (USUAL_STAGE_PIXELS / side).clamp(min_cell_pixels, MAX_CELL_PIXELS) as f64;
        Self { pixels, pen: (MIN_MARK_PIXELS / pixels).max(1.0) }
    }
}

/// Draws the line behind the walker. It is one dash as long as the whole walk, which slides in as
/// he goes.
fn trail(keyframes: &Keyframes, pen: f64, timeline: Timeline) -> String {
    let points = keyframes.places.iter().map(|&(_, (x, y))| format!("{x},{y}")).join(" ");
    let length = keyframes.places.len() - 1;
    let times = keyframes.places.iter().map(|&(at, _)| at);
    // At each time, this many steps of the trail are not drawn yet.
    let undrawn = times.zip((0..=length).rev()).collect_vec();
    let slide_in = timeline.tween("stroke-dashoffset", &undrawn);
    let gap = length + 1;
    let width = TRAIL_WIDTH * pen;
    format!(
        r#"<polyline points="{points}" fill="none" stroke="{TRAIL}" stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round" stroke-dasharray="{length} {gap}">{slide_in}</polyline>"#
    )
}

/// Draws the ring that marks the start or the goal.
fn ring(pos: Pos, colour: &str, pen: f64) -> String {
    let (x, y) = centre(pos);
    let radius = RING_RADIUS * pen;
    let width = RING_WIDTH * pen;
    format!(
        r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{CARD}" stroke="{colour}" stroke-width="{width}"/>"#
    )
}

/// Draws a cross that appears on `pos` when the walk is over.
fn cross(pos: Pos, pen: f64, timeline: Timeline) -> String {
    let (x, y) = centre(pos);
    let appear = timeline.switch("opacity", &[(0.0, 0), (timeline.end(), 1)]);
    format!(
        r#"<path transform="translate({x} {y}) scale({pen})" d="M-.3-.3l.6.6m0-.6l-.6.6" stroke="{FAULT}" stroke-width=".16" stroke-linecap="round">{appear}</path>"#
    )
}

fn centre(pos: Pos) -> (f64, f64) {
    (pos.col as f64 + 0.5, pos.row as f64 + 0.5)
}

/// An SVG path that has one rectangle for each horizontal run of obstacles.
fn obstacles(board: &Board) -> String {
    let mut path = String::new();
    for row in 0..board.rows() {
        let is_open = (0..board.cols()).map(|col| board.is_open(Pos::new(row, col)));
        let mut col = 0;
        for (length, is_open) in is_open.dedup_with_count() {
            if !is_open {
                path += &format!("M{col} {row}h{length}v1h-{length}z");
            }
            col += length;
        }
    }
    path
}

/// The timing of a playback: where the walker is at each time, and the cues.
struct Keyframes {
    /// The time at the end of the steps added so far.
    now: f64,
    /// The time at which the walker reaches each cell of his walk, and that cell's centre.
    places: Vec<(f64, (f64, f64))>,
    cues: Vec<Cue>,
}

impl Keyframes {
    fn of(playback: &Playback) -> Self {
        let mut keyframes =
            Self { now: 0.0, places: vec![(0.0, centre(playback.trip.start))], cues: Vec::new() };
        let step_seconds = STEP_SECONDS.min(MAX_WALK_SECONDS / playback.legs.len() as f64);
        let is_long = playback.legs.len() > MAX_CUES;
        let share_a_cue =
            |a: Leg, b: Leg| is_long && matches!((a, b), (Leg::Step(_), Leg::Step(_)));
        let route = playback.route().collect_vec();
        for stretch in route.chunk_by(|&(_, a), &(_, b)| share_a_cue(a, b)) {
            let label = match stretch {
                [(_, leg)] => leg.label(),
                _ => counted(stretch.len() as u64, "step"),
            };
            keyframes.cues.push(Cue::new(label, keyframes.now));
            for &(here, leg) in stretch {
                keyframes.add_leg(here, leg, step_seconds);
            }
        }
        // A step that breaks a rule gets a cue and a pause, but the walker does not move.
        if let Some(misstep) = playback.misstep {
            keyframes.cues.push(Cue::faulty(misstep.letter(), keyframes.now));
            keyframes.now += 2.0 * STEP_SECONDS;
        }
        keyframes
    }

    /// Adds the steps of `leg`, which begins `here`.
    fn add_leg(&mut self, here: Pos, leg: Leg, step_seconds: f64) {
        let there = here.step(leg.direction());
        match leg {
            Leg::Step(_) => self.go(there, step_seconds),
            Leg::Bounce(_, times) => {
                for _ in 0..times.min(BOUNCES_SHOWN) {
                    self.go(there, BOUNCE_SECONDS / 2.0);
                    self.go(here, BOUNCE_SECONDS / 2.0);
                }
            }
        }
    }

    fn go(&mut self, to: Pos, seconds: f64) {
        self.now += seconds;
        self.places.push((self.now, centre(to)));
    }
}
