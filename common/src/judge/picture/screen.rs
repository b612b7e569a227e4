//! Lays out and colours text for a terminal or a pipe.

use std::fmt::Display;
use std::io;

use anstream::adapter::strip_str;
use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};
use itertools::Itertools;

use super::Ending;

/// Where text is drawn: how much room there is, and whether it shows colour.
#[derive(Clone, Copy, Debug)]
pub struct Screen {
    width: usize,
    colour: bool,
    is_short: bool,
}

impl Screen {
    /// The style for a failure or an illegal move.
    pub const FAULT: Style = AnsiColor::Red.on_default().bold();
    /// The style for a success.
    pub const SUCCESS: Style = AnsiColor::Green.on_default().bold();
    /// The style of a caption.
    pub const CAPTION: Style = Style::new().bold();

    /// The number of columns between two frames.
    const GAP: usize = 3;

    /// A screen of `width` columns.
    pub fn new(width: usize, colour: bool) -> Self {
        Self { width: width.max(1), colour, is_short: false }
    }

    /// A screen with no colour and few lines, on which a storyboard has only its frames.
    pub fn short(width: usize) -> Self {
        Self { is_short: true, ..Self::new(width, false) }
    }

    pub(super) fn is_short(self) -> bool {
        self.is_short
    }

    /// The screen of standard output. A pipe or a file has 80 columns, and no colour by default.
    pub fn of_stdout() -> Self {
        let width = terminal_size::terminal_size_of(io::stdout()).map_or(80, |(width, _)| width.0);
        Self::new(width.into(), AutoStream::choice(&io::stdout()) != ColorChoice::Never)
    }

    /// The number of columns.
    pub fn width(self) -> usize {
        self.width
    }

    /// Whether styles are shown.
    pub fn has_colour(self) -> bool {
        self.colour
    }

    /// `text` in `style`, if styles are shown.
    pub fn paint(self, style: Style, text: impl Display) -> String {
        if self.colour { format!("{style}{text}{style:#}") } else { text.to_string() }
    }

    /// Breaks unstyled `text` into lines that fit. It breaks at spaces, and inside a word only if
    /// the word is wider than the screen.
    pub fn wrap(self, text: &str) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split_whitespace() {
            for piece in &word.chars().chunks(self.width) {
                let piece: String = piece.collect();
                // The test is `<`, which leaves room for the space between the two.
                match lines.last_mut() {
                    Some(line) if line.chars().count() + piece.chars().count() < self.width => {
                        *line += &format!(" {piece}");
                    }
                    _ => lines.push(piece),
                }
            }
        }
        lines
    }

    /// Wraps unstyled `text`, and paints each line in `style`.
    pub fn paragraph(self, style: Style, text: &str) -> String {
        self.wrap(text).iter().map(|line| self.paint(style, line) + "\n").collect()
    }

    /// The paragraph that says how a replay ends.
    pub fn ending(self, Ending { text, wins }: &Ending) -> String {
        self.paragraph(if *wins { Self::SUCCESS } else { Self::FAULT }, text)
    }

    /// Lays out `frames`, which have equal heights, in rows. Each row holds as many as fit, and has
    /// a blank line under it.
    pub(super) fn side_by_side(self, frames: &[Vec<String>]) -> String {
        let widest = frames.iter().flatten().map(|line| visible_width(line)).max().unwrap_or(0);
        let pitch = widest + Self::GAP;
        let frames_per_row = ((self.width + Self::GAP) / pitch).max(1);
        let pad = |line: &String| line.clone() + &" ".repeat(pitch - visible_width(line));
        let mut text = String::new();
        for row in frames.chunks(frames_per_row) {
            for index in 0..row[0].len() {
                let line = row.iter().filter_map(|frame| frame.get(index)).map(pad).join("");
                text += line.trim_end();
                text += "\n";
            }
            text += "\n";
        }
        text
    }
}

/// The number of columns that `line` takes on the screen. Colour codes take none.
fn visible_width(line: &str) -> usize {
    strip_str(line).map(|text| text.chars().count()).sum()
}
