//! The replay as an animation: the walker draws the route behind him.

use common::judge::picture::palette::{ACCENT, CARD, FAULT, INK, STAGE, STONE, SUCCESS};
use common::judge::picture::{Card, Cue, Timeline};
use common::judge::terminal::counted;
use itertools::Itertools;

use super::replay::Replay;
use crate::walk::Leg;
use crate::{Board, Pos};

const MOST_SIDE: usize = 512;
const MOST_LEGS: usize = 5000;
/// With more legs than this, the strip names stretches of steps instead of each one.
const MOST_CUES: usize = 100;
/// Seconds for a step of a short walk, for all the steps of a long one, and for a bounce.
const STEP: f64 = 0.2;
const ALL_STEPS: f64 = 9.0;
const BOUNCE: f64 = 0.3;
/// The bounces that are acted out, to stand for them all.
const BOUNCES_SHOWN: u64 = 6;
const TRAIL: &str = "#5cc8ff";

pub(super) fn animate(replay: &Replay) -> Result<String, String> {
    let board = &replay.trip.board;
    let (rows, cols) = (board.rows(), board.cols());
    if rows.max(cols) > MOST_SIDE || replay.legs.len() > MOST_LEGS {
        return Err(format!(
            "an animation holds at most {MOST_SIDE}×{MOST_SIDE} cells and {MOST_LEGS} steps, bounces apart"
        ));
    }
    let film = Film::shoot(replay);
    let timeline = Timeline::new(film.now);
    // The stage is drawn in cells, and scaled to pixels.
    let pixels = (320 / rows.max(cols)).clamp(if rows.max(cols) > 64 { 2 } else { 10 }, 48) as f64;
    let pen = (8.0 / pixels).max(1.0);

    let ring = |pos, colour| {
        let (x, y) = centre(pos);
        format!(
            r#"<circle cx="{x}" cy="{y}" r="{}" fill="{CARD}" stroke="{colour}" stroke-width="{}"/>"#,
            0.33 * pen,
            0.1 * pen
        )
    };
    let cross = replay.culprit().map(centre).map_or(String::new(), |(x, y)| {
        let appear = timeline.switch("opacity", &[(0.0, 0), (film.now, 1)]);
        format!(r#"<path transform="translate({x} {y}) scale({pen})" d="M-.3-.3l.6.6m0-.6l-.6.6" stroke="{FAULT}" stroke-width=".16" stroke-linecap="round">{appear}</path>"#)
    });
    let evidence: String =
        replay.evidence().iter().map(|pos| format!("M{} {}h1v1h-1z", pos.col, pos.row)).collect();
    let trail = film.places.iter().map(|&(_, (x, y))| format!("{x},{y}")).join(" ");
    let length = film.places.len() - 1;
    let undrawn = film
        .places
        .iter()
        .enumerate()
        .map(|(walked, &(at, _))| (at, length - walked))
        .collect_vec();
    let (x, y) = centre(replay.trip.start);
    let stage = format!(
        r#"<g transform="scale({pixels})"><defs><pattern id="cell" width="1" height="1" patternUnits="userSpaceOnUse"><rect width="1" height="1" fill="{STAGE}"/><circle cx=".5" cy=".5" r=".05" fill="{STONE}"/></pattern></defs>
<rect width="{cols}" height="{rows}" fill="url(#cell)"/>
<path d="{}" fill="{STONE}"/>
<path d="{evidence}" fill="{ACCENT}" opacity=".25"/>
<polyline points="{trail}" fill="none" stroke="{TRAIL}" stroke-width="{}" stroke-linecap="round" stroke-linejoin="round" stroke-dasharray="{length} {}">{}</polyline>
{}{}
<circle transform="translate({x} {y})" r="{}" fill="{ACCENT}">{}</circle>{cross}</g>
"#,
        obstacles(board),
        0.22 * pen,
        length + 1,
        timeline.tween("stroke-dashoffset", &undrawn),
        ring(replay.trip.start, INK),
        ring(replay.trip.goal, SUCCESS),
        0.26 * pen,
        timeline.travel(&film.places),
    );
    let card =
        Card::new("StepsConstruct", timeline, film.cues, &replay.ending.text, replay.ending.wins);
    Ok(card.around(&stage, (cols as f64 * pixels, rows as f64 * pixels)))
}

fn centre(pos: Pos) -> (f64, f64) {
    (pos.col as f64 + 0.5, pos.row as f64 + 0.5)
}

/// A path with a rectangle for each run of obstacles.
fn obstacles(board: &Board) -> String {
    let runs =
        Pos::all(board.rows(), board.cols()).filter(|&pos| !board.is_open(pos)).map(|pos| (pos, 1));
    let runs = runs.coalesce(|(from, length), (next, _)| {
        if next == Pos::new(from.row, from.col + length) {
            Ok((from, length + 1))
        } else {
            Err(((from, length), (next, 1)))
        }
    });
    runs.map(|(from, length)| format!("M{} {}h{length}v1h-{length}z", from.col, from.row)).collect()
}

/// When the walker is where, a cell apart, and the cues that go with it.
struct Film {
    now: f64,
    places: Vec<(f64, (f64, f64))>,
    cues: Vec<Cue>,
}

impl Film {
    fn shoot(replay: &Replay) -> Self {
        let mut film =
            Self { now: 0.0, places: vec![(0.0, centre(replay.trip.start))], cues: Vec::new() };
        let step = STEP.min(ALL_STEPS / replay.legs.len() as f64);
        let is_long = replay.legs.len() > MOST_CUES;
        let route = replay.route().collect_vec();
        for stretch in
            route.chunk_by(|a, b| is_long && matches!((a.1, b.1), (Leg::Step(_), Leg::Step(_))))
        {
            let label = if let [(_, leg)] = stretch {
                leg.label()
            } else {
                counted(stretch.len() as u64, "step")
            };
            film.cues.push(Cue::new(label, film.now, false));
            for &(here, leg) in stretch {
                let there = here.step(leg.direction());
                match leg {
                    Leg::Step(_) => film.go(there, step),
                    Leg::Bounce(_, times) => (0..times.min(BOUNCES_SHOWN))
                        .flat_map(|_| [there, here])
                        .for_each(|to| film.go(to, BOUNCE / 2.0)),
                }
            }
        }
        if let Some(misstep) = replay.misstep {
            film.cues.push(Cue::new(misstep.letter(), film.now, true));
            film.now += 2.0 * STEP;
        }
        film
    }

    fn go(&mut self, to: Pos, seconds: f64) {
        self.now += seconds;
        self.places.push((self.now, centre(to)));
    }
}
