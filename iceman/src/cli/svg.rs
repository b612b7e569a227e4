//! The replay as an animation. Each block of ice is one sprite, followed through every move.

use std::collections::BTreeMap;

use common::grid::{Bits32x32, Direction, Pos};
use common::judge::picture::palette::{ACCENT, CARD, STAGE, STONE, SUCCESS};
use common::judge::picture::{Card, Cue, Timeline};

use super::playback::Playback;
use super::turn::Turn;
use crate::room::places;
use crate::room::rules::Deed;
use crate::room::sides::Side;
use crate::{Move, Room, Square};

const MAX_MOVES: usize = 300;
/// The side of a square, in pixels. The sprites below are drawn for it.
const SQUARE: f64 = 32.0;
/// The duration of a step, a climb or a cast.
const ACT_SECONDS: f64 = 0.3;
/// The time that ice takes to slide by one square.
const SLIDE_SECONDS: f64 = 0.09;
/// The time that anything takes to fall by one row.
const FALL_SECONDS: f64 = 0.09;
/// The pause after each move.
const PAUSE_SECONDS: f64 = 0.16;

const ICE: &str = "#9fe3ff";
/// The two opacities that a keyframe can have.
const HIDDEN: u8 = 0;
const SHOWN: u8 = 1;

pub(super) fn animate(playback: &Playback, title: &[String]) -> Result<String, String> {
    if playback.moves.len() > MAX_MOVES {
        return Err(format!("an animation holds at most {MAX_MOVES} moves"));
    }
    let mut animation = Animation::new(&playback.start);
    let cues = playback.turns().map(|turn| animation.add_turn(&turn)).collect();
    let timeline = Timeline::new(animation.now);
    let size = (playback.start.cols() as f64 * SQUARE, playback.start.rows() as f64 * SQUARE);
    let stage = scenery(&playback.start, size) + &animation.to_svg(timeline) + &marks(playback);
    let title = title.first().map_or("Iceman", String::as_str);
    let card = Card { title, timeline, cues, ending: &playback.ending };
    Ok(card.around(&stage, size))
}

fn ice(room: &Room) -> Bits32x32 {
    room.resized().state.ice
}

/// The top left corner of a square, in pixels.
fn corner(pos: Pos) -> (f64, f64) {
    (pos.col as f64 * SQUARE, pos.row as f64 * SQUARE)
}

/// Draws what never moves: the rock, snow on its upper faces, and a door at the destination.
fn scenery(room: &Room, (width, height): (f64, f64)) -> String {
    let mut air = String::new();
    let mut snow = String::new();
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

/// Draws a plus sign on each square that the iceman may be able to reach, except the one where he
/// starts.
fn marks(playback: &Playback) -> String {
    let mark = |&pos| {
        let (x, y) = corner(pos);
        format!(
            "<g transform=\"translate({x} {y})\"><path d=\"M0 0h32v32h-32z\" fill=\"{ACCENT}\" fill-opacity=\".22\"/><path d=\"M11 16h10M16 11v10\" stroke=\"#e08a00\" stroke-width=\"3\"/></g>\n"
        )
    };
    let start = playback.start.iceman();
    playback.whereabouts.iter().filter(|&&pos| pos != start).map(mark).collect()
}

/// Draws a spark on `pos`, which flashes `at` the time of a cast.
fn spark(at: f64, pos: Pos, timeline: Timeline) -> String {
    let (x, y) = corner(pos);
    let brightest = at + ACT_SECONDS / 3.0;
    let gone = at + ACT_SECONDS + PAUSE_SECONDS;
    let flash = timeline.tween("opacity", &[(at, HIDDEN), (brightest, SHOWN), (gone, HIDDEN)]);
    format!(
        "<path transform=\"translate({x} {y})\" d=\"M16 2q2 12 14 14q-12 2-14 14q-2-12-14-14q12-2 14-14z\" fill=\"{ACCENT}\" opacity=\"0\">{flash}</path>\n"
    )
}

/// The shapes of a sprite.
struct Look<'a> {
    /// The SVG elements that are always drawn.
    body: &'a str,
    /// The paths of its left part and its right part.
    side_paths: [&'a str; 2],
    side_colour: &'a str,
}

/// The iceman or one block of ice, with its keyframes so far. Each keyframe is a time and a value.
struct Sprite {
    places: Vec<(f64, (f64, f64))>,
    opacity: Vec<(f64, u8)>,
    /// The opacity of a left part and a right part. For ice these are its joins. For the iceman
    /// they are his eyes looking left, and looking right.
    sides: [Vec<(f64, u8)>; 2],
}

impl Sprite {
    fn new(pos: Pos, opacity: Vec<(f64, u8)>) -> Self {
        Self { places: vec![(0.0, corner(pos))], opacity, sides: Default::default() }
    }

    /// Moves the sprite from square to square. It sets off at the time `start`.
    fn glide(&mut self, from: Pos, to: Pos, start: f64, seconds: f64) {
        self.places.extend([(start, corner(from)), (start + seconds, corner(to))]);
    }

    /// From `now` on, shows the part on each side for which `shows` is true, and hides the other.
    fn set_sides(&mut self, now: f64, shows: impl Fn(Side) -> bool) {
        for side in Side::BOTH {
            let opacity = if shows(side) { SHOWN } else { HIDDEN };
            self.sides[side as usize].push((now, opacity));
        }
    }

    /// The sprite's SVG element.
    fn to_svg(&self, timeline: Timeline, look: &Look) -> String {
        let &Look { body, side_paths, side_colour } = look;
        let mut sides = String::new();
        for (keyframes, path) in self.sides.iter().zip(side_paths) {
            let is_ever_shown = keyframes.iter().any(|&(_, opacity)| opacity == SHOWN);
            if is_ever_shown {
                let (_, opacity) = keyframes[0];
                let blink = timeline.switch("opacity", keyframes);
                sides += &format!(
                    r#"<path d="{path}" fill="{side_colour}" opacity="{opacity}">{blink}</path>"#
                );
            }
        }
        let (_, (x, y)) = self.places[0];
        let (_, opacity) = self.opacity[0];
        let travel = timeline.travel(&self.places);
        let fade = timeline.tween("opacity", &self.opacity);
        format!(
            "<g transform=\"translate({x} {y})\" opacity=\"{opacity}\">{travel}{fade}{body}{sides}</g>\n"
        )
    }
}

/// All the sprites of a playback. Turns are added to it one by one.
struct Animation {
    /// The time at the end of the turns added so far.
    now: f64,
    iceman: Sprite,
    /// The blocks of ice that exist now, by their current square.
    ice: BTreeMap<Pos, Sprite>,
    melted: Vec<Sprite>,
    /// The time and the target square of each cast.
    sparks: Vec<(f64, Pos)>,
}

impl Animation {
    fn new(room: &Room) -> Self {
        let sprite = |pos| Sprite::new(pos, vec![(0.0, SHOWN)]);
        let ice = places(ice(room)).map(|pos| (pos, sprite(pos))).collect();
        let mut animation = Self {
            now: 0.0,
            iceman: sprite(room.iceman()),
            ice,
            melted: Vec::new(),
            sparks: Vec::new(),
        };
        animation.iceman.set_sides(0.0, |side| side == Side::Right);
        animation.show_joins(room);
        animation
    }

    /// Adds the keyframes of one move and of the fall after it. Returns the move's cue: its letter,
    /// the time when it starts, and whether it is marked as doing nothing.
    fn add_turn(&mut self, turn: &Turn) -> Cue {
        let cue = match turn.deed {
            Ok(_) => Cue::new(turn.step, self.now),
            Err(_) => Cue::faulty(turn.step, self.now),
        };
        self.iceman.set_sides(self.now, |side| side == turn.step.side());
        self.now += self.act(turn);
        self.show_joins(&turn.acted);
        self.fall(turn);
        self.now += PAUSE_SECONDS;
        cue
    }

    /// Adds the keyframes of the fall after a move, and moves `now` to its end.
    fn fall(&mut self, turn: &Turn) {
        let mut iceman = turn.acted.iceman();
        for &loose in &turn.falls {
            // Nothing falls into a square that is still occupied, so the order of the squares does
            // not matter.
            for from in places(loose) {
                let to = from.step(Direction::Down);
                if from == iceman {
                    self.iceman.glide(from, to, self.now, FALL_SECONDS);
                    iceman = to;
                } else {
                    self.move_ice(from, to, FALL_SECONDS);
                }
            }
            self.now += FALL_SECONDS;
        }
    }

    /// Adds the keyframes of the move itself, without the fall, and returns its duration.
    fn act(&mut self, turn: &Turn) -> f64 {
        let now = self.now;
        let (from, to) = (turn.before.iceman(), turn.acted.iceman());
        let ahead = from.step(turn.step.side().direction());
        let target = ahead.step(Direction::Down);
        if matches!(turn.step, Move::CastLeft | Move::CastRight) {
            self.sparks.push((now, target));
        }
        match turn.deed {
            Ok(Deed::Step) => self.iceman.glide(from, to, now, ACT_SECONDS),
            Ok(Deed::Climb) => {
                let up = from.step(Direction::Up);
                self.iceman.glide(from, up, now, ACT_SECONDS / 2.0);
                self.iceman.glide(up, to, now + ACT_SECONDS / 2.0, ACT_SECONDS / 2.0);
            }
            Ok(Deed::Push) => {
                let new_ice = ice(&turn.acted) - ice(&turn.before);
                let stop = places(new_ice).next().unwrap_or(ahead);
                let seconds = SLIDE_SECONDS * (1 + stop.col.abs_diff(ahead.col)) as f64;
                self.move_ice(ahead, stop, seconds);
                return seconds;
            }
            Ok(Deed::Make) => {
                let fade_in = vec![(now, HIDDEN), (now + ACT_SECONDS, SHOWN)];
                self.ice.insert(target, Sprite::new(target, fade_in));
                // The new block has no joins until it has appeared.
                self.show_joins(&turn.before);
            }
            Ok(Deed::Melt) => {
                if let Some(mut block) = self.ice.remove(&target) {
                    block.opacity.extend([(now, SHOWN), (now + ACT_SECONDS, HIDDEN)]);
                    self.melted.push(block);
                }
            }
            Err(_) => {}
        }
        ACT_SECONDS
    }

    /// Makes the block on `from` glide to `to`, starting now.
    fn move_ice(&mut self, from: Pos, to: Pos, seconds: f64) {
        if let Some(mut block) = self.ice.remove(&from) {
            block.glide(from, to, self.now, seconds);
            self.ice.insert(to, block);
        }
    }

    /// From now on, each block shows the joins that it has in `room`.
    fn show_joins(&mut self, room: &Room) {
        for (&pos, block) in &mut self.ice {
            block.set_sides(self.now, |side| room.square(pos).is_joined(side));
        }
    }

    fn to_svg(&self, timeline: Timeline) -> String {
        // The side paths are a left and a right part: the joins of a block, and the eyes of the
        // iceman when he looks that way.
        let block_look = Look {
            body: r##"<use href="#ice"/>"##,
            side_paths: ["M-.5 1h7v30h-7z", "M32.5 1h-7v30h7z"],
            side_colour: ICE,
        };
        let body = format!(
            r##"<rect x="8" y="17" width="16" height="13" rx="5" fill="{ACCENT}"/><path d="M10 31h4M18 31h4" stroke="#fff" stroke-width="2" stroke-linecap="round"/><circle cx="16" cy="13" r="7" fill="#fff"/><path d="M8 10q2-9 8-9t8 9z" fill="#ff6b7a"/>"##
        );
        let iceman_look = Look {
            body: &body,
            side_paths: ["M11 12h2v3h-2zM16 12h2v3h-2z", "M14 12h2v3h-2zM19 12h2v3h-2z"],
            side_colour: CARD,
        };
        let mut svg = String::new();
        for block in self.ice.values().chain(&self.melted) {
            svg += &block.to_svg(timeline, &block_look);
        }
        svg += &self.iceman.to_svg(timeline, &iceman_look);
        for &(at, pos) in &self.sparks {
            svg += &spark(at, pos, timeline);
        }
        svg
    }
}
