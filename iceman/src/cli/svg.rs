//! The replay as an animation. Each block of ice is one sprite, followed through every move.

use std::collections::BTreeMap;

use common::grid::{Bits32x32, Direction, Pos};
use common::judge::picture::palette::{ACCENT, CARD, STAGE, STONE, SUCCESS};
use common::judge::picture::{Card, Cue, Timeline};

use super::replay::{Replay, Turn};
use crate::room::places;
use crate::room::rules::Deed;
use crate::room::sides::Side;
use crate::{Move, Room, Square};

const MOST_MOVES: usize = 300;
/// The side of a square, in pixels. The sprites below are drawn for it.
const SQUARE: f64 = 32.0;
/// Seconds.
const ACT: f64 = 0.3;
const SLIDE: f64 = 0.09;
const FALL: f64 = 0.09;
const REST: f64 = 0.16;

const ICE: &str = "#9fe3ff";

pub(super) fn animate(replay: &Replay) -> Result<String, String> {
    if replay.moves.len() > MOST_MOVES {
        return Err(format!("an animation holds at most {MOST_MOVES} moves"));
    }
    let mut film = Film::new(&replay.start);
    let cues = Turn::all(replay.start, &replay.moves).map(|turn| film.shoot(&turn)).collect();
    let timeline = Timeline::new(film.now);
    let size = (replay.start.cols() as f64 * SQUARE, replay.start.rows() as f64 * SQUARE);
    let stage = scenery(&replay.start, size) + &film.develop(timeline) + &marks(replay);
    let title = replay.title.first().map_or("Iceman", String::as_str);
    Ok(Card::new(title, timeline, cues, &replay.ending.text, replay.ending.wins)
        .around(&stage, size))
}

fn ice(room: &Room) -> Bits32x32 {
    room.resized().state.ice
}

fn corner(pos: Pos) -> (f64, f64) {
    (pos.col as f64 * SQUARE, pos.row as f64 * SQUARE)
}

/// The rock, with snow where it faces the sky, and the door at the destination.
fn scenery(room: &Room, (width, height): (f64, f64)) -> String {
    let (mut air, mut snow) = (String::new(), String::new());
    for pos in Pos::all(room.rows(), room.cols()).filter(|&pos| room.square(pos) != Square::Rock) {
        let (x, y) = corner(pos);
        air += &format!("M{x} {y}h32v32h-32z");
        if room.square(pos.step(Direction::Down)) == Square::Rock {
            snow += &format!("M{x} {}h32v4q-4 4-8 0t-8 0t-8 0t-8 0z", y + SQUARE);
        }
    }
    let (x, y) = corner(room.destination());
    format!(
        r##"<defs><pattern id="rock" width="32" height="32" patternUnits="userSpaceOnUse"><rect width="32" height="32" fill="{STONE}"/><path d="M0 .5h32M0 16.5h32M8.5 0v16M24.5 16v16" stroke="#38445c"/></pattern>
<g id="ice"><rect x="1.5" y="1" width="29" height="30" rx="6" fill="{ICE}"/><path d="M7 15l8-8M8 22l14-14" stroke="#fff" stroke-width="2" stroke-linecap="round" opacity=".8"/></g></defs>
<rect width="{width}" height="{height}" rx="8" fill="url(#rock)"/>
<path d="{air}" fill="{STAGE}"/>
<path d="{snow}" fill="#c9d6ec"/>
<path transform="translate({x} {y})" d="M4 32v-17a12 12 0 0 1 24 0v17z" fill="{SUCCESS}" fill-opacity=".3" stroke="{SUCCESS}" stroke-width="2"/>
"##
    )
}

/// A plus on each square that he may get to, but the one that he is on.
fn marks(replay: &Replay) -> String {
    let mark = |&pos| {
        let (x, y) = corner(pos);
        format!(
            "<g transform=\"translate({x} {y})\"><path d=\"M0 0h32v32h-32z\" fill=\"{ACCENT}\" fill-opacity=\".22\"/><path d=\"M11 16h10M16 11v10\" stroke=\"#e08a00\" stroke-width=\"3\"/></g>\n"
        )
    };
    replay.whereabouts.iter().filter(|&&pos| pos != replay.start.iceman()).map(mark).collect()
}

/// Something that moves, and its keys so far.
struct Sprite {
    places: Vec<(f64, (f64, f64))>,
    opacity: Vec<(f64, u8)>,
    /// For ice, whether each join shows. For the iceman, which way he looks.
    sides: [Vec<(f64, u8)>; 2],
}

impl Sprite {
    fn new(pos: Pos, opacity: Vec<(f64, u8)>) -> Self {
        Self { places: vec![(0.0, corner(pos))], opacity, sides: Default::default() }
    }

    fn glide(&mut self, from: Pos, to: Pos, start: f64, seconds: f64) {
        self.places.extend([(start, corner(from)), (start + seconds, corner(to))]);
    }

    fn set_sides(&mut self, now: f64, shows: impl Fn(Side) -> bool) {
        Side::BOTH
            .into_iter()
            .for_each(|side| self.sides[side as usize].push((now, shows(side).into())));
    }

    /// The sprite, given the path to fill for each side, and its `body`.
    fn develop(&self, timeline: Timeline, body: &str, (fill, paths): (&str, [&str; 2])) -> String {
        let side = |(keys, path): (&Vec<(f64, u8)>, &str)| match &keys[..] {
            keys @ [(_, first), ..] if keys.iter().any(|key| key.1 == 1) => {
                format!(
                    r#"<path d="{path}" fill="{fill}" opacity="{first}">{}</path>"#,
                    timeline.switch("opacity", keys)
                )
            }
            _ => String::new(),
        };
        let ((x, y), opacity) = (self.places[0].1, self.opacity[0].1);
        let (travel, fade) =
            (timeline.travel(&self.places), timeline.tween("opacity", &self.opacity));
        let sides: String = self.sides.iter().zip(paths).map(side).collect();
        format!(
            "<g transform=\"translate({x} {y})\" opacity=\"{opacity}\">{travel}{fade}{body}{sides}</g>\n"
        )
    }
}

struct Film {
    now: f64,
    iceman: Sprite,
    ice: BTreeMap<Pos, Sprite>,
    melted: Vec<Sprite>,
    /// When and where he casts.
    sparks: Vec<(f64, Pos)>,
}

impl Film {
    fn new(room: &Room) -> Self {
        let sprite = |pos| Sprite::new(pos, vec![(0.0, 1)]);
        let ice = places(ice(room)).map(|pos| (pos, sprite(pos))).collect();
        let mut film = Self {
            now: 0.0,
            iceman: sprite(room.iceman()),
            ice,
            melted: Vec::new(),
            sparks: Vec::new(),
        };
        film.iceman.set_sides(0.0, |side| side == Side::Right);
        film.show_joins(room);
        film
    }

    fn shoot(&mut self, turn: &Turn) -> Cue {
        let cue = Cue::new(turn.step, self.now, turn.deed.is_err());
        self.iceman.set_sides(self.now, |side| side == turn.step.side());
        self.now += self.act(turn);
        self.show_joins(&turn.acted);

        let mut iceman = turn.acted.iceman();
        for &loose in &turn.falls {
            // Nothing falls into a square that is still to be left, so the order is free.
            for from in places(loose) {
                let to = from.step(Direction::Down);
                if from == iceman {
                    self.iceman.glide(from, to, self.now, FALL);
                    iceman = to;
                } else {
                    self.move_ice(from, to, FALL);
                }
            }
            self.now += FALL;
        }
        self.now += REST;
        cue
    }

    /// Shoots the move itself, and returns how long it takes.
    fn act(&mut self, turn: &Turn) -> f64 {
        let (now, from, to) = (self.now, turn.before.iceman(), turn.acted.iceman());
        let ahead = from.step(turn.step.side().direction());
        let target = ahead.step(Direction::Down);
        if matches!(turn.step, Move::CastLeft | Move::CastRight) {
            self.sparks.push((now, target));
        }
        match turn.deed {
            Ok(Deed::Step) => self.iceman.glide(from, to, now, ACT),
            Ok(Deed::Climb) => {
                let up = from.step(Direction::Up);
                self.iceman.glide(from, up, now, ACT / 2.0);
                self.iceman.glide(up, to, now + ACT / 2.0, ACT / 2.0);
            }
            Ok(Deed::Push) => {
                let stop = places(ice(&turn.acted) - ice(&turn.before)).next().unwrap_or(ahead);
                let seconds = SLIDE * (1 + stop.col.abs_diff(ahead.col)) as f64;
                self.move_ice(ahead, stop, seconds);
                return seconds;
            }
            Ok(Deed::Make) => {
                self.ice.insert(target, Sprite::new(target, vec![(now, 0), (now + ACT, 1)]));
                self.show_joins(&turn.before);
            }
            Ok(Deed::Melt) => self.melted.extend(self.ice.remove(&target).map(|mut block| {
                block.opacity.extend([(now, 1), (now + ACT, 0)]);
                block
            })),
            Err(_) => {}
        }
        ACT
    }

    fn move_ice(&mut self, from: Pos, to: Pos, seconds: f64) {
        if let Some(mut block) = self.ice.remove(&from) {
            block.glide(from, to, self.now, seconds);
            self.ice.insert(to, block);
        }
    }

    fn show_joins(&mut self, room: &Room) {
        for (&pos, block) in &mut self.ice {
            block.set_sides(self.now, |side| room.square(pos).is_joined(side));
        }
    }

    fn develop(&self, timeline: Timeline) -> String {
        let joins = (ICE, ["M-.5 1h7v30h-7z", "M32.5 1h-7v30h7z"]);
        let blocks = self
            .ice
            .values()
            .chain(&self.melted)
            .map(|block| block.develop(timeline, r##"<use href="#ice"/>"##, joins));
        let body = format!(
            r##"<rect x="8" y="17" width="16" height="13" rx="5" fill="{ACCENT}"/><path d="M10 31h4M18 31h4" stroke="#fff" stroke-width="2" stroke-linecap="round"/><circle cx="16" cy="13" r="7" fill="#fff"/><path d="M8 10q2-9 8-9t8 9z" fill="#ff6b7a"/>"##
        );
        let eyes = (CARD, ["M11 12h2v3h-2zM16 12h2v3h-2z", "M14 12h2v3h-2zM19 12h2v3h-2z"]);
        let sparks = self.sparks.iter().map(|&(at, pos)| {
            let (x, y) = corner(pos);
            let flash = timeline.tween("opacity", &[(at, 0), (at + ACT / 3.0, 1), (at + ACT + REST, 0)]);
            format!("<path transform=\"translate({x} {y})\" d=\"M16 2q2 12 14 14q-12 2-14 14q-2-12-14-14q12-2 14-14z\" fill=\"{ACCENT}\" opacity=\"0\">{flash}</path>\n")
        });
        blocks.chain([self.iceman.develop(timeline, &body, eyes)]).chain(sparks).collect()
    }
}
