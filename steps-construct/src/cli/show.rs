//! `steps-construct show`: the route, drawn on the board. If the board is too large for the screen,
//! each character stands for a square block of cells.

use std::collections::{HashMap, HashSet};

use anstyle::{AnsiColor, Style};
use common::judge::picture::Screen;

use super::playback::Playback;
use crate::walk::Leg;
use crate::{Direction, NoWalk, Pos, Trip};

/// The most rows of text that the board may take.
const MAX_ROWS: usize = 128;
/// The box-drawing characters. Bit d of the index is set if the line leaves in direction d.
const LINES: [char; 16] =
    [' ', '╷', '╴', '┐', '╶', '┌', '─', '┬', '╵', '│', '┘', '┤', '└', '├', '┴', '┼'];

pub(super) fn draw(playback: &Playback, screen: Screen) -> String {
    let map = Map::new(playback, screen);
    let board = &playback.trip.board;
    let mut text = String::new();
    for row in 0..board.rows().div_ceil(map.scale) {
        let cols = 0..board.cols().div_ceil(map.scale);
        let line: String = cols.map(|col| map.block(Pos::new(row, col))).collect();
        text += line.trim_end();
        text += "\n";
    }
    text += "\n";
    for remark in [map.legend(), playback.summary()] {
        text += &screen.paragraph(Style::new(), &remark);
    }
    text + &screen.ending(&playback.ending)
}

/// What to draw in each block. A block is a square of `scale` × `scale` cells.
struct Map<'a> {
    playback: &'a Playback<'a>,
    screen: Screen,
    scale: usize,
    /// Whether a block is two characters wide, which makes it look square.
    is_double_width: bool,
    /// The index into [`LINES`] for each block that the route passes through.
    lines: HashMap<Pos, usize>,
    bounces: HashSet<Pos>,
    /// The blocks that hold a cell of [`Playback::evidence`].
    evidence: HashSet<Pos>,
    /// The block that holds the [`Playback::culprit`].
    culprit: Option<Pos>,
}

impl<'a> Map<'a> {
    fn new(playback: &'a Playback<'a>, screen: Screen) -> Self {
        let (rows, cols) = (playback.trip.board.rows(), playback.trip.board.cols());
        let fits = cols <= screen.width() && rows <= MAX_ROWS;
        let scale = if fits {
            1
        } else {
            // Each block is then two characters wide.
            let max_cols = (screen.width() / 2).max(1);
            cols.div_ceil(max_cols).max(rows.div_ceil(MAX_ROWS))
        };
        let block = |pos: Pos| Pos::new(pos.row / scale, pos.col / scale);

        let mut lines = HashMap::new();
        let mut bounces = HashSet::new();
        for (here, leg) in playback.route() {
            let direction = leg.direction();
            let (from, to) = (block(here), block(here.step(direction)));
            // Join the two blocks: each gets the bit of the direction in which the other lies.
            if from != to {
                *lines.entry(from).or_default() |= 1 << direction as usize;
                *lines.entry(to).or_default() |= 1 << direction.opposite() as usize;
            }
            if let Leg::Bounce(..) = leg {
                bounces.extend([from, to]);
            }
        }
        let evidence = playback.evidence().into_iter().map(block).collect();
        let culprit = playback.culprit().map(block);
        let is_double_width = 2 * cols.div_ceil(scale) <= screen.width();
        Self { playback, screen, scale, is_double_width, lines, bounces, evidence, culprit }
    }

    /// The text of one block.
    fn block(&self, block: Pos) -> String {
        let Trip { start, goal, .. } = *self.playback.trip;
        let holds = |pos: Pos| Pos::new(pos.row / self.scale, pos.col / self.scale) == block;
        let route = AnsiColor::Cyan.on_default().bold();
        let line = self.lines.get(&block).copied().unwrap_or(0);
        let (glyph, style) = if self.culprit == Some(block) {
            ('X', Screen::FAULT)
        } else if holds(start) {
            ('S', Screen::SUCCESS)
        } else if holds(goal) {
            ('G', Screen::SUCCESS)
        } else if self.bounces.contains(&block) {
            ('*', AnsiColor::Yellow.on_default().bold())
        } else if line != 0 {
            (LINES[line], route)
        } else if self.evidence.contains(&block) {
            ('o', AnsiColor::Magenta.on_default())
        } else if self.is_mostly_open(block) {
            ('.', Style::new().dimmed())
        } else if self.screen.has_colour() {
            let wall = if self.is_double_width { "██" } else { "█" };
            return self.screen.paint(AnsiColor::BrightBlack.on_default(), wall);
        } else {
            ('#', Style::new())
        };
        let runs_right = line & (1 << Direction::Right as usize) != 0;
        let gap = match (self.is_double_width, runs_right) {
            (false, _) => String::new(),
            (true, false) => " ".into(),
            (true, true) => self.screen.paint(route, '─'),
        };
        self.screen.paint(style, glyph) + &gap
    }

    /// Whether at least half of the block is empty, estimated from a sample of its cells.
    fn is_mostly_open(&self, block: Pos) -> bool {
        /// The most cells that are looked at along each side.
        const MAX_SAMPLES: usize = 7;
        let board = &self.playback.trip.board;
        let samples = self.scale.min(MAX_SAMPLES);
        let along =
            |block: usize, sample: usize| block * self.scale + sample * self.scale / samples;
        let cells = Pos::all(samples, samples)
            .map(|pos| Pos::new(along(block.row, pos.row), along(block.col, pos.col)))
            .filter(|&pos| board.open.covers(pos));
        let open_cells = cells.clone().filter(|&pos| board.is_open(pos));
        2 * open_cells.count() >= cells.count()
    }

    fn legend(&self) -> String {
        let mut legend = String::from("S start, G goal");
        if !self.bounces.is_empty() {
            legend += ", * back and forth";
        }
        if self.culprit.is_some() {
            legend += ", X the fault";
        }
        match self.playback.no_walk {
            _ if self.evidence.is_empty() => {}
            Some(NoWalk::NoRoute) => legend += ", o within reach",
            _ => legend += ", o where k steps can end",
        }
        if self.scale > 1 {
            legend += &format!("; a mark is {0}×{0} cells", self.scale);
        }
        legend
    }
}
