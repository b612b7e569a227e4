//! A frame for each move.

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
            None => match crate::solve(&start, &mut self.limits.budget()) {
                Outcome::Solved(moves) => Ok(Replay::of_answer(start, moves)),
                Outcome::Impossible(proof) => {
                    // If this meets a limit, the verdict still stands.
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

/// The rows of a room: in colour, two columns a square, where that fits; else the judge's glyphs.
pub(super) fn draw(room: &Room, marked: &[Pos], screen: Screen) -> Vec<String> {
    let square = |pos| match room.square(pos) {
        square if !screen.has_colour() || screen.width() < 2 * room.cols() => {
            if marked.contains(&pos) { '+' } else { square.glyph() }.to_string()
        }
        square => {
            let (text, style) = look(square, pos == room.destination());
            match square {
                _ if !marked.contains(&pos) => screen.paint(style, text),
                Square::Empty => screen.paint(style.fg_color(Some(Ansi256Color(220).into())), "++"),
                _ => screen.paint(style, "++"),
            }
        }
    };
    (0..room.rows())
        .map(|row| (0..room.cols()).map(|col| square(Pos::new(row, col))).collect())
        .collect()
}

fn look(square: Square, is_destination: bool) -> (&'static str, Style) {
    const NIGHT: u8 = 17;
    const GREEN: u8 = 84;
    let (text, ink, paper) = match square {
        Square::Rock => ("██", 242, 242),
        Square::Empty => ("  ", NIGHT, NIGHT),
        Square::Destination => ("##", GREEN, NIGHT),
        Square::Iceman => ("@@", 16, 220),
        // A bracket closes a free end, as in the judge's glyphs.
        Square::Ice { left: false, right: false } => ("[]", 25, 159),
        Square::Ice { left: false, right: true } => ("[=", 25, 117),
        Square::Ice { left: true, right: false } => ("=]", 25, 117),
        Square::Ice { left: true, right: true } => ("==", 25, 117),
    };
    let paper = if is_destination && square != Square::Destination { GREEN } else { paper };
    let colour = |code| Some(Color::from(Ansi256Color(code)));
    (text, Style::new().bold().fg_color(colour(ink)).bg_color(colour(paper)))
}
