//! `show`: a frame of text for each move.

use std::iter;

use anstyle::{Ansi256Color, Color, Style};
use common::grid::Pos;
use common::judge::Failure;
use common::judge::commands::{ExtraView, Show, spell};
use common::judge::picture::{Screen, Storyboard};

use super::options::{Iceman, LETTERS};
use super::replay::{Replay, Turn};
use super::{bound, svg};
use crate::proof::whereabouts::whereabouts;
use crate::{Outcome, Room, Square};

/// The iceman's colour, in the terminal's palette of 256.
const GOLD: u8 = 220;

impl Show for Iceman {
    type Replay = Replay;

    const EXTRA_VIEW: Option<ExtraView<Self>> = Some(ExtraView {
        flag: "bound",
        help: "Draw the relaxed game that gives the solver its lower bound, turn by turn",
        print: bound::print,
    });

    fn replay(&mut self, start: Room, moves: Option<&str>) -> Result<Replay, Failure> {
        match moves {
            Some(text) => Ok(Replay::of_moves(start, LETTERS.read(text)?)),
            None => match self.limits.watch(None, |budget| crate::solve(&start, budget)) {
                Outcome::Solved(moves) => Ok(Replay::of_answer(start, moves)),
                Outcome::Impossible(proof) => {
                    // If this search reaches a limit, the room is still impossible, and only
                    // the marks are left out.
                    let squares = whereabouts(&start, proof, &mut self.limits.budget());
                    Ok(Replay::of_proof(start, proof, squares.unwrap_or_default()))
                }
                Outcome::Stopped(stop) => Err(Failure::Unknown(stop.to_string())),
            },
        }
    }

    fn entitle(replay: &mut Replay, title: Vec<String>) {
        replay.title = title;
    }

    fn frames(replay: &Replay, screen: Screen) -> String {
        let mut story = Storyboard::new(screen, replay.moves.len());
        story.still("start", draw(&replay.start, &[], screen));
        if !replay.whereabouts.is_empty() {
            story.still("his range", draw(&replay.start, &replay.whereabouts, screen));
        }
        for (number, turn) in (1..).zip(Turn::all(replay.start, &replay.moves)) {
            let caption = format!("{} {}", turn.step, turn.verb());
            story.turn(caption, turn.idleness(number), || draw(&turn.after, &[], screen));
        }
        let styles = iter::once(Screen::CAPTION).chain(iter::repeat(Style::new()));
        let title: String =
            styles.zip(&replay.title).map(|(style, line)| screen.paragraph(style, line)).collect();
        let gap = if title.is_empty() { "" } else { "\n" };
        title + gap + &story.finish(&spell(&replay.moves), replay.ending.wins, &replay.ending.text)
    }

    fn animation(replay: &Replay) -> Result<String, String> {
        svg::animate(replay)
    }
}

/// The rows of a room, with `+` on the `marked` squares. A screen with colour and enough width gets
/// two columns for each square. Any other gets the judge's glyphs.
pub(super) fn draw(room: &Room, marked: &[Pos], screen: Screen) -> Vec<String> {
    let is_plain = !screen.has_colour() || screen.width() < 2 * room.cols();
    let square = |pos| {
        let (square, is_marked) = (room.square(pos), marked.contains(&pos));
        if is_plain {
            return if is_marked { '+' } else { square.glyph() }.to_string();
        }
        let (text, mut style) = appearance(square, pos == room.destination());
        if is_marked && square == Square::Empty {
            style = style.fg_color(Some(Ansi256Color(GOLD).into()));
        }
        screen.paint(style, if is_marked { "++" } else { text })
    };
    (0..room.rows())
        .map(|row| (0..room.cols()).map(|col| square(Pos::new(row, col))).collect())
        .collect()
}

/// The two columns of text for a square, and their colours.
fn appearance(square: Square, is_destination: bool) -> (&'static str, Style) {
    const NIGHT: u8 = 17;
    const GREEN: u8 = 84;
    let (text, foreground, background) = match square {
        Square::Rock => ("██", 242, 242),
        Square::Empty => ("  ", NIGHT, NIGHT),
        Square::Destination => ("##", GREEN, NIGHT),
        Square::Iceman => ("@@", 16, GOLD),
        // A bracket closes a free end, as in the judge's glyphs.
        Square::Ice { left: false, right: false } => ("[]", 25, 159),
        Square::Ice { left: false, right: true } => ("[=", 25, 117),
        Square::Ice { left: true, right: false } => ("=]", 25, 117),
        Square::Ice { left: true, right: true } => ("==", 25, 117),
    };
    let background =
        if is_destination && square != Square::Destination { GREEN } else { background };
    let colour = |code| Some(Color::from(Ansi256Color(code)));
    (text, Style::new().bold().fg_color(colour(foreground)).bg_color(colour(background)))
}
