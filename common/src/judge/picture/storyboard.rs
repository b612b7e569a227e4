//! A replay as text: its frames, and how it ends.

use std::fmt::Display;
use std::ops::Range;

use anstyle::Style;

use super::Screen;
use crate::judge::text::{abridged, counted};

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

/// A replay as text. It has a captioned frame for each move, then remarks on faulty moves, the list
/// of moves, and the ending.
#[derive(Debug)]
pub struct Storyboard {
    screen: Screen,
    frames: Vec<Vec<String>>,
    remarks: Vec<String>,
    /// The number of moves added so far.
    played: usize,
    /// The moves, counted from 1, that get no frame.
    hidden: Range<usize>,
}

impl Storyboard {
    /// The most moves that get a frame. A longer replay shows its first moves and its last one.
    const MAX_FRAMES: usize = 120;

    /// An empty storyboard for a replay with this number of `moves`.
    pub fn new(screen: Screen, moves: usize) -> Self {
        Self {
            screen,
            frames: Vec::new(),
            remarks: Vec::new(),
            played: 0,
            // Moves count from 1, so the last is not hidden. For a short replay the range is empty.
            hidden: Self::MAX_FRAMES..moves,
        }
    }

    /// Adds a frame that does not follow a move, such as the start.
    pub fn still(&mut self, caption: &str, picture: Vec<String>) {
        self.frames.push([vec![self.screen.paint(Screen::CAPTION, caption)], picture].concat());
    }

    /// Adds the frame for the next move. If the move has a `fault`, its caption is marked, and the
    /// fault is listed below the frames. `picture` is called only if the frame is shown.
    pub fn turn(
        &mut self,
        caption: impl Display,
        fault: Option<String>,
        picture: impl FnOnce() -> Vec<String>,
    ) {
        self.played += 1;
        if !self.hidden.contains(&self.played) {
            let style = if fault.is_some() { Screen::FAULT } else { Screen::CAPTION };
            let flag = if fault.is_some() { "!" } else { "" };
            let caption = self.screen.paint(style, format_args!("{} {caption}{flag}", self.played));
            self.frames.push([vec![caption], picture()].concat());
            self.remarks.extend(fault);
        }
    }

    /// Returns the text of the whole replay. On a [short](Screen::short) screen it is only the frames.
    pub fn finish(self, moves: &str, ending: &Ending) -> String {
        let Self { screen, hidden, .. } = self;
        let mut text = screen.side_by_side(&self.frames);
        if screen.is_short() {
            return text;
        }
        if !hidden.is_empty() {
            let skipped = format!("Moves {} to {} are not drawn.", hidden.start, hidden.end - 1);
            text += &screen.paragraph(Style::new(), &skipped);
        }
        text.extend(self.remarks.iter().map(|remark| screen.paragraph(Screen::FAULT, remark)));
        text + &screen.paragraph(Style::new(), &abridged(moves)) + &screen.ending(ending)
    }
}
