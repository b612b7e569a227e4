//! A looping SVG, animated with SMIL so that it plays inside an `<img>`.
//!
//! The whole picture is a *card*. It has a title, the *stage* on which the puzzle is drawn, a *cue*
//! (a small label) for each move, and the *ending*: a sentence that says how the replay ends.

use std::fmt::Display;

use itertools::Itertools;

use super::{Ending, Screen};

/// The colours that the animations share. The card has its own background, so it looks the same on
/// a light page and on a dark one.
pub mod palette {
    /// The background of the card.
    pub const CARD: &str = "#121a2b";
    /// The background of the stage, which is the area where the puzzle is drawn.
    pub const STAGE: &str = "#1b2740";
    /// Walls and outlines.
    pub const STONE: &str = "#46546f";
    /// Text.
    pub const INK: &str = "#e8eefb";
    /// Less important text.
    pub const FAINT: &str = "#93a3c2";
    /// The current move, and other highlights.
    pub const ACCENT: &str = "#ffc857";
    /// A success.
    pub const SUCCESS: &str = "#5ee0a0";
    /// A failure or an illegal move.
    pub const FAULT: &str = "#ff6b7a";
}

use palette::{ACCENT, CARD, FAINT, FAULT, INK, STAGE, STONE, SUCCESS};

/// The timing of one loop of an animation.
///
/// Each method returns an SVG animation element. It takes *keys* (keyframes): pairs of a time in
/// seconds and a value, in order of time.
#[derive(Clone, Copy, Debug)]
pub struct Timeline {
    end: f64,
}

impl Timeline {
    /// The seconds for which the first picture is held. The times of keys are counted from the end
    /// of this pause.
    const OPENING: f64 = 0.9;
    /// The seconds for which the last picture is held.
    const CLOSING: f64 = 2.0;

    /// A loop whose action ends after `end` seconds.
    pub fn new(end: f64) -> Self {
        Self { end }
    }

    /// The time at which the action ends, in seconds.
    pub fn end(self) -> f64 {
        self.end
    }

    /// Changes `attribute` smoothly from key to key.
    pub fn tween(self, attribute: &str, keys: &[(f64, impl Display)]) -> String {
        self.element(&format!(r#"animate attributeName="{attribute}""#), keys)
    }

    /// Makes `attribute` jump to each key's value at that key's time. The first value also applies
    /// before the first key.
    pub fn switch(self, attribute: &str, keys: &[(f64, impl Display)]) -> String {
        self.element(&format!(r#"animate attributeName="{attribute}" calcMode="discrete""#), keys)
    }

    /// Moves an element from point to point. Each key is a time in seconds and an `(x, y)`.
    pub fn travel(self, keys: &[(f64, (f64, f64))]) -> String {
        let points = keys.iter().map(|&(at, (x, y))| {
            (at, format!("{} {}", round_to_hundredths(x), round_to_hundredths(y)))
        });
        self.element(
            r#"animateTransform attributeName="transform" type="translate""#,
            &points.collect_vec(),
        )
    }

    /// Scales an element about its origin. Each key is a time in seconds and a factor.
    pub fn zoom(self, keys: &[(f64, f64)]) -> String {
        let factors =
            keys.iter().map(|&(at, factor)| (at, round_to_hundredths(factor))).collect_vec();
        self.element(r#"animateTransform attributeName="transform" type="scale""#, &factors)
    }

    /// An animation element that starts with `opening`, its tag and attributes. It is empty if the
    /// value never changes.
    fn element(self, opening: &str, keys: &[(f64, impl Display)]) -> String {
        let total = Self::OPENING + self.end + Self::CLOSING;
        // SMIL wants times as fractions of the loop, with a key at 0 and a key at 1.
        let fraction = |seconds: f64| (Self::OPENING + seconds) / total;
        let keys = keys.iter().map(|(at, value)| (fraction(*at), value.to_string())).collect_vec();
        let (Some((_, first)), Some((_, last))) = (keys.first(), keys.last()) else {
            return String::new();
        };
        if keys.iter().all(|(_, value)| value == first) {
            return String::new();
        }
        let mut times = vec![0.0];
        let mut values = vec![first];
        for (index, (at, value)) in keys.iter().enumerate() {
            let previous = &keys[index.saturating_sub(1)].1;
            let next = keys.get(index + 1).map_or(last, |(_, next)| next);
            // A key between two keys of the same value has no effect.
            if value != previous || value != next {
                let to_five_decimals = (at * 1e5).round() / 1e5;
                times.push(to_five_decimals);
                values.push(value);
            }
        }
        times.push(1.0);
        values.push(last);
        format!(
            r#"<{opening} dur="{}s" repeatCount="indefinite" keyTimes="{}" values="{}"/>"#,
            round_to_hundredths(total),
            times.iter().join(";"),
            values.iter().join(";"),
        )
    }
}

/// The label of one move, in the strip below the stage. It lights up while its move is played.
#[derive(Clone, Debug)]
pub struct Cue {
    text: String,
    at: f64,
    faulty: bool,
}

impl Cue {
    /// The label `text` for a move that begins `at` this time, in seconds.
    pub fn new(text: impl Display, at: f64) -> Self {
        Self { text: text.to_string(), at, faulty: false }
    }

    /// As [`Self::new`], for a move that does nothing or breaks a rule.
    pub fn faulty(text: impl Display, at: f64) -> Self {
        Self { faulty: true, ..Self::new(text, at) }
    }

    /// The width of its box, in pixels.
    fn width(&self) -> f64 {
        const PADDING: f64 = 12.0;
        const CHAR_WIDTH: f64 = 8.0;
        PADDING + CHAR_WIDTH * self.text.chars().count() as f64
    }

    /// The SVG of the cue's box and text, with the top left corner at `(x, y)`. It is lit from the
    /// start of its move `until` this time.
    fn draw(&self, (x, y): (f64, f64), until: f64, timeline: Timeline) -> String {
        let colours = |before, during, after| {
            // The first key only gives the colour up to `self.at`, when the second takes over.
            timeline.switch("fill", &[(self.at, before), (self.at, during), (until, after)])
        };
        let lit_box = if self.faulty { FAULT } else { ACCENT };
        let played_text = if self.faulty { FAULT } else { INK };
        let box_colours = colours(STAGE, lit_box, STAGE);
        let text_colours = colours(FAINT, CARD, played_text);
        let width = self.width();
        let centre = x + width / 2.0;
        // This centres the text in a box that is 22 pixels high.
        let baseline = y + 15.5;
        let text = escape(&self.text);
        format!(
            r#"<rect x="{x}" y="{y}" width="{width}" height="22" rx="5" fill="{STAGE}">{box_colours}</rect><text x="{centre}" y="{baseline}" fill="{FAINT}">{text}{text_colours}</text>
"#
        )
    }
}

/// The frame around a puzzle's stage. It has a title above the stage, and the moves and the ending
/// below it.
#[derive(Clone, Debug)]
pub struct Card<'a> {
    /// The heading.
    pub title: &'a str,
    /// The timing of the stage.
    pub timeline: Timeline,
    /// A label for each move.
    pub cues: Vec<Cue>,
    /// It lights up when the action is over.
    pub ending: &'a Ending,
}

// The card's measures, in pixels.
const MARGIN: f64 = 20.0;
const MIN_INNER_WIDTH: f64 = 320.0;
const STAGE_TOP: f64 = 48.0;
const GAP_ABOVE_CUES: f64 = 14.0;
const GAP_BETWEEN_CUES: f64 = 3.0;
const CUE_ROW_HEIGHT: f64 = 26.0;
const GAP_ABOVE_ENDING: f64 = 16.0;
const ENDING_LINE_HEIGHT: f64 = 18.0;
const ENDING_CHAR_WIDTH: f64 = 7.9;
const TITLE_CHAR_WIDTH: f64 = 9.7;

impl Card<'_> {
    /// The complete SVG document. `stage` holds the puzzle's own SVG elements, and the pair is its
    /// size in pixels.
    pub fn around(&self, stage: &str, (stage_width, stage_height): (f64, f64)) -> String {
        let inner_width = stage_width.max(MIN_INNER_WIDTH);
        let (strip, strip_height) = self.strip(inner_width);
        let strip_top = STAGE_TOP + stage_height + GAP_ABOVE_CUES;
        let ending_top = strip_top + strip_height + GAP_ABOVE_ENDING;
        let (ending, ending_height) = self.ending_lines(inner_width, ending_top);
        let width = inner_width + 2.0 * MARGIN;
        let height = ending_top + ending_height;
        // The outline is one pixel wide, and must lie inside the picture.
        let (outline_width, outline_height) = (width - 1.0, height - 1.0);
        let stage_left = (width - stage_width) / 2.0;

        let title = escape(self.title);
        let title_columns = (inner_width / TITLE_CHAR_WIDTH) as usize;
        let heading = escape(&truncated(self.title, title_columns));
        let summary = escape(&self.ending.text);
        let verdict = if self.ending.wins { SUCCESS } else { FAULT };
        let light_up = self.timeline.switch("fill", &[(0.0, FAINT), (self.timeline.end, verdict)]);
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" height="{height}" role="img" font-family="ui-monospace,Menlo,Consolas,DejaVu Sans Mono,monospace" font-size="13">
<title>{title}: {summary}</title>
<rect x=".5" y=".5" width="{outline_width}" height="{outline_height}" rx="14" fill="{CARD}" stroke="{STONE}"/>
<text x="{MARGIN}" y="31" fill="{INK}" font-size="16" font-weight="bold">{heading}</text>
<g transform="translate({stage_left} {STAGE_TOP})">
{stage}</g>
<g transform="translate({MARGIN} {strip_top})" text-anchor="middle" font-weight="bold">
{strip}</g>
<g fill="{FAINT}">{light_up}{ending}</g>
</svg>
"#
        )
    }

    /// Draws the cues in rows of this `width`. Returns their SVG elements and their total height.
    fn strip(&self, width: f64) -> (String, f64) {
        let mut strip = String::new();
        let (mut x, mut y) = (0.0, 0.0);
        for (index, cue) in self.cues.iter().enumerate() {
            if x + cue.width() > width {
                x = 0.0;
                y += CUE_ROW_HEIGHT;
            }
            let until = self.cues.get(index + 1).map_or(self.timeline.end, |next| next.at);
            strip += &cue.draw((x, y), until, self.timeline);
            x += cue.width() + GAP_BETWEEN_CUES;
        }
        let height = if self.cues.is_empty() { 0.0 } else { y + CUE_ROW_HEIGHT };
        (strip, height)
    }

    /// Draws the ending in lines of this `width`, from `top` down. Returns their SVG elements and
    /// their total height.
    fn ending_lines(&self, width: f64, top: f64) -> (String, f64) {
        let columns = (width / ENDING_CHAR_WIDTH) as usize;
        let has_colour = false;
        let lines = Screen::new(columns, has_colour).wrap(&self.ending.text);
        let mut elements = String::new();
        for (index, line) in lines.iter().enumerate() {
            let y = top + ENDING_LINE_HEIGHT * index as f64;
            elements += &format!(r#"<text x="{MARGIN}" y="{y}">{}</text>"#, escape(line));
        }
        (elements, ENDING_LINE_HEIGHT * lines.len() as f64)
    }
}

/// Shortens `text` with an ellipsis if it takes all the `columns`, or more. Characters from U+1100
/// on, which include the East Asian scripts, count as two columns.
fn truncated(text: &str, columns: usize) -> String {
    let mut used = 0;
    for (index, ch) in text.char_indices() {
        used += if ch < '\u{1100}' { 1 } else { 2 };
        if used >= columns {
            return format!("{}…", &text[..index]);
        }
    }
    text.into()
}

fn round_to_hundredths(number: f64) -> f64 {
    (number * 100.0).round() / 100.0
}

/// Makes `text` safe as the content of an XML element. A user's text has been made
/// [`printable`](crate::quoting::printable) before, so it has no control characters.
pub(crate) fn escape(text: &str) -> String {
    // XML forbids these two characters, even as escapes.
    text.replace(['\u{FFFE}', '\u{FFFF}'], "\u{FFFD}")
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}
