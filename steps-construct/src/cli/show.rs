//! The route, drawn on the board. A board too large for the screen is drawn in blocks of cells.

use std::collections::{HashMap, HashSet};

use anstyle::{AnsiColor, Style};
use common::judge::Failure;
use common::judge::commands::Show;
use common::judge::picture::Screen;

use super::options::{LETTERS, StepsConstruct};
use super::replay::Replay;
use super::svg;
use crate::walk::Leg;
use crate::{NoWalk, Pos, Trip};

const MOST_LINES: usize = 128;
/// Line pieces, by the set of directions that they run to.
const LINES: [char; 16] =
    [' ', '╷', '╴', '┐', '╶', '┌', '─', '┬', '╵', '│', '┘', '┤', '└', '├', '┴', '┼'];

impl Show for StepsConstruct {
    type Replay = Replay;

    fn replay(&mut self, trip: Trip, moves: Option<&str>) -> Result<Replay, Failure> {
        match moves {
            Some(text) => Ok(Replay::of_steps(trip, &LETTERS.read(text)?)),
            None => Replay::of_answer(trip),
        }
    }

    fn frames(replay: &Replay, screen: Screen) -> String {
        let map = Map::new(replay, screen);
        let (rows, cols) = (
            replay.trip.board.rows().div_ceil(map.scale),
            replay.trip.board.cols().div_ceil(map.scale),
        );
        let line = |row| {
            (0..cols)
                .map(|col| map.block(Pos::new(row, col)))
                .collect::<String>()
                .trim_end()
                .to_owned()
                + "\n"
        };
        let mut text = (0..rows).map(line).collect::<String>() + "\n";
        for remark in [map.legend(), replay.summary()] {
            text += &screen.paragraph(Style::new(), &remark);
        }
        text + &screen.ending(replay.ending.wins, &replay.ending.text)
    }

    fn animation(replay: &Replay) -> Result<String, String> {
        svg::animate(replay)
    }
}

/// What is to be drawn on each block, which is `scale` cells a side.
struct Map<'a> {
    replay: &'a Replay,
    screen: Screen,
    scale: usize,
    /// Whether a block gets two columns, which makes it square.
    is_roomy: bool,
    lines: HashMap<Pos, usize>,
    bounces: HashSet<Pos>,
    tinted: HashSet<Pos>,
    culprit: Option<Pos>,
}

impl<'a> Map<'a> {
    fn new(replay: &'a Replay, screen: Screen) -> Self {
        let (rows, cols) = (replay.trip.board.rows(), replay.trip.board.cols());
        let fits = cols <= screen.width() && rows <= MOST_LINES;
        let scale = if fits {
            1
        } else {
            cols.div_ceil((screen.width() / 2).max(1)).max(rows.div_ceil(MOST_LINES))
        };
        let block = |pos: Pos| Pos::new(pos.row / scale, pos.col / scale);

        let (mut lines, mut bounces) = (HashMap::new(), HashSet::new());
        for (here, leg) in replay.route() {
            let direction = leg.direction();
            let (from, to) = (block(here), block(here.step(direction)));
            if from != to {
                *lines.entry(from).or_default() |= 1 << direction as usize;
                *lines.entry(to).or_default() |= 1 << direction.opposite() as usize;
            }
            if let Leg::Bounce(..) = leg {
                bounces.extend([from, to]);
            }
        }
        let (tinted, culprit) =
            (replay.evidence().into_iter().map(block).collect(), replay.culprit().map(block));
        let is_roomy = 2 * cols.div_ceil(scale) <= screen.width();
        Self { replay, screen, scale, is_roomy, lines, bounces, tinted, culprit }
    }

    fn block(&self, block: Pos) -> String {
        let Trip { start, goal, .. } = self.replay.trip;
        let holds = |pos: Pos| Pos::new(pos.row / self.scale, pos.col / self.scale) == block;
        let (route, line) =
            (AnsiColor::Cyan.on_default().bold(), self.lines.get(&block).copied().unwrap_or(0));
        let (glyph, style) = match () {
            _ if self.culprit == Some(block) => ('X', Screen::FAULT),
            _ if holds(start) => ('S', Screen::SUCCESS),
            _ if holds(goal) => ('G', Screen::SUCCESS),
            _ if self.bounces.contains(&block) => ('*', AnsiColor::Yellow.on_default().bold()),
            _ if line != 0 => (LINES[line], route),
            _ if self.tinted.contains(&block) => ('o', AnsiColor::Magenta.on_default()),
            _ if self.is_mostly_open(block) => ('.', Style::new().dimmed()),
            _ if self.screen.has_colour() => {
                return self.screen.paint(
                    AnsiColor::BrightBlack.on_default(),
                    if self.is_roomy { "██" } else { "█" },
                );
            }
            _ => ('#', Style::new()),
        };
        let runs_right = line & 1 << crate::Direction::Right as usize != 0;
        let gap = match (self.is_roomy, runs_right) {
            (false, _) => String::new(),
            (true, false) => " ".into(),
            (true, true) => self.screen.paint(route, '─'),
        };
        self.screen.paint(style, glyph) + &gap
    }

    /// Judged from a few cells of the block.
    fn is_mostly_open(&self, block: Pos) -> bool {
        let (board, samples) = (&self.replay.trip.board, self.scale.min(7));
        let along =
            |block: usize, sample: usize| block * self.scale + sample * self.scale / samples;
        let cells = Pos::all(samples, samples)
            .map(|pos| Pos::new(along(block.row, pos.row), along(block.col, pos.col)));
        cells
            .filter(|&pos| board.open.covers(pos))
            .map(|pos| if board.is_open(pos) { 1 } else { -1 })
            .sum::<i32>()
            >= 0
    }

    fn legend(&self) -> String {
        let mut legend = String::from("S start, G goal");
        if !self.bounces.is_empty() {
            legend += ", * back and forth";
        }
        if self.culprit.is_some() {
            legend += ", X the fault";
        }
        match self.replay.no_walk {
            _ if self.tinted.is_empty() => {}
            Some(NoWalk::NoRoute) => legend += ", o within reach",
            _ => legend += ", o where k steps can end",
        }
        if self.scale > 1 {
            legend += &format!("; a mark is {0}×{0} cells", self.scale);
        }
        legend
    }
}
