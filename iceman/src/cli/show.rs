//! `show`: a frame of text for each move.

use std::iter;

use anstyle::{Ansi256Color, Color, Style};
use common::grid::Pos;
use common::judge::picture::{Screen, Storyboard};
use common::judge::text::spell;

use super::playback::Playback;
use crate::{Room, Square};

/// The iceman's colour, in the terminal's palette of 256.
const GOLD: u8 = 220;

pub(super) fn draw(playback: &Playback, title: &[String], screen: Screen) -> String {
    let mut story = Storyboard::new(screen, playback.moves.len());
    story.still("start", frame(&playback.start, &[], screen));
    if !playback.whereabouts.is_empty() {
        story.still("his range", frame(&playback.start, &playback.whereabouts, screen));
    }
    for (number, turn) in (1..).zip(playback.turns()) {
        let caption = format!("{} {}", turn.step, turn.verb());
        story.turn(caption, turn.idleness(number), || frame(&turn.after, &[], screen));
    }
    let styles = iter::once(Screen::CAPTION).chain(iter::repeat(Style::new()));
    let title: String =
        styles.zip(title).map(|(style, line)| screen.paragraph(style, line)).collect();
    let gap = if title.is_empty() { "" } else { "\n" };
    title + gap + &story.finish(&spell(&playback.moves), &playback.ending)
}

/// The rows of a room, with `+` on the `marked` squares. A screen with colour and enough width gets
/// two columns for each square. Any other gets the judge's glyphs.
pub(super) fn frame(room: &Room, marked: &[Pos], screen: Screen) -> Vec<String> {
    let is_plain = !screen.has_colour() || screen.width() < 2 * room.cols();
    let square = |pos| {
        let square = room.square(pos);
        let is_marked = marked.contains(&pos);
        if is_plain {
            let glyph = if is_marked { '+' } else { square.glyph() };
            return glyph.to_string();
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
    const GREY: u8 = 242;
    const BLACK: u8 = 16;
    const DARK_BLUE: u8 = 25;
    const PALE_BLUE: u8 = 159;
    const SKY_BLUE: u8 = 117;
    let (text, foreground, background) = match square {
        Square::Rock => ("██", GREY, GREY),
        Square::Empty => ("  ", NIGHT, NIGHT),
        Square::Destination => ("##", GREEN, NIGHT),
        Square::Iceman => ("@@", BLACK, GOLD),
        // A bracket closes a free end, as in the judge's glyphs.
        Square::Ice { left: false, right: false } => ("[]", DARK_BLUE, PALE_BLUE),
        Square::Ice { left: false, right: true } => ("[=", DARK_BLUE, SKY_BLUE),
        Square::Ice { left: true, right: false } => ("=]", DARK_BLUE, SKY_BLUE),
        Square::Ice { left: true, right: true } => ("==", DARK_BLUE, SKY_BLUE),
    };
    let background =
        if is_destination && square != Square::Destination { GREEN } else { background };
    let colour = |code| Some(Color::from(Ansi256Color(code)));
    (text, Style::new().bold().fg_color(colour(foreground)).bg_color(colour(background)))
}
