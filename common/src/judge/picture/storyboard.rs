use std::fmt::Display;
use std::ops::Range;

use anstyle::Style;

use super::Screen;
use crate::judge::terminal::{abridged, counted};

/// How a replay ends.
#[derive(Clone, Debug)]
pub struct Ending {
    /// The sentence that is shown below the replay.
    pub text: String,
    /// Whether the moves solve the puzzle.
    pub wins: bool,
}

impl Ending {
    /// The moves solve the puzzle. `how` completes the sentence "Arrives in …".
    pub fn arrives_in(how: impl Display) -> Self {
        Self { text: format!("Arrives in {how}."), wins: true }
    }

    /// The moves are a shortest answer of this `length`.
    pub fn shortest(length: usize) -> Self {
        Self::arrives_in(counted(length as u64, "move") + ", the fewest possible")
    }

    /// The moves do not solve the puzzle, and `text` says why.
    pub fn fails(text: String) -> Self {
        Self { text, wins: false }
    }
}

/// A replay in text: a captioned frame for each move, then remarks, the moves, and the ending.
#[derive(Debug)]
pub struct Storyboard {
    screen: Screen,
    frames: Vec<Vec<String>>,
    remarks: Vec<String>,
    played: usize,
    /// The moves, counted from 1, that get no frame.
    hidden: Range<usize>,
}

impl Storyboard {
    /// Of a longer replay, the rest is skipped up to the last move.
    const MOST_FRAMES: usize = 120;

    /// An empty storyboard for so many `moves`.
    pub fn new(screen: Screen, moves: usize) -> Self {
        Self {
            screen,
            frames: Vec::new(),
            remarks: Vec::new(),
            played: 0,
            hidden: Self::MOST_FRAMES..moves,
        }
    }

    /// Adds a frame that is not a move.
    pub fn still(&mut self, caption: &str, picture: Vec<String>) {
        self.frames.push([vec![self.screen.paint(Screen::CAPTION, caption)], picture].concat());
    }

    /// Adds the frame after the next move, which is marked if it has a `fault` to remark on.
    pub fn turn(
        &mut self,
        caption: impl Display,
        fault: Option<String>,
        picture: impl FnOnce() -> Vec<String>,
    ) {
        self.played += 1;
        if !self.hidden.contains(&self.played) {
            let (style, flag) =
                if fault.is_some() { (Screen::FAULT, "!") } else { (Screen::CAPTION, "") };
            let caption = self.screen.paint(style, format_args!("{} {caption}{flag}", self.played));
            self.frames.push([vec![caption], picture()].concat());
            self.remarks.extend(fault);
        }
    }

    /// The whole text.
    pub fn finish(self, moves: &str, succeeds: bool, ending: &str) -> String {
        let Self { screen, hidden, .. } = self;
        let mut text = screen.side_by_side(&self.frames);
        if !hidden.is_empty() {
            let skipped = format!("Moves {} to {} are not drawn.", hidden.start, hidden.end - 1);
            text += &screen.paragraph(Style::new(), &skipped);
        }
        text.extend(self.remarks.iter().map(|remark| screen.paragraph(Screen::FAULT, remark)));
        text + &screen.paragraph(Style::new(), &abridged(moves.chars()))
            + &screen.ending(succeeds, ending)
    }
}
