//! Iceman (UVa 12112), solved plainly: the rules played on a grid of glyphs, and A* over the grids.
//!
//! Breadth-first search takes rooms in order of the moves made. A* takes them in order of the
//! *estimate*: the moves made plus a lower bound on the moves left. Every room on a shortest answer
//! has an estimate of at most that answer's length, so no longer answer can come out first. Rooms
//! with a higher estimate are never examined, and that is the saving.
//!
//! Build it alone with `rustc -O --edition 2021 plain.rs`. It does not check its input.
//! With `--states` it prints the number of states examined on standard error.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use std::io::{self, Read, Write};

/// Set this to `false` for breadth-first search, which is A* with a bound of 0.
const USES_BOUND: bool = true;

/// A room, row after row. Square `s` has `s - 1` on its left and `s + cols` under it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Room {
    /// The destination is drawn as `.`, since ice treats it as any other empty square.
    pub grid: Vec<u8>,
    /// The width, border included.
    pub cols: usize,
    iceman: usize,
    /// The square that he must reach.
    pub destination: usize,
}

/// The glyphs of ice. A glyph's index has the bit `LEFT` or `RIGHT` if it is joined on that side.
const ICE: &[u8] = b"O][=";
const LEFT: usize = 1;
const RIGHT: usize = 2;

impl Room {
    /// Whether the iceman is on the destination.
    pub fn is_won(&self) -> bool {
        self.iceman == self.destination
    }

    /// Makes one of the moves `<`, `>`, `L` and `R`, and lets everything come to rest.
    pub fn play(&mut self, step: char) {
        match step {
            '<' => self.cast(self.iceman + self.cols - 1),
            '>' => self.cast(self.iceman + self.cols + 1),
            'L' => self.go(|square| square - 1),
            _ => self.go(|square| square + 1),
        }
        self.fall();
    }

    /// Casts a spell on `square`. Ice melts, and its joins break. An empty square becomes ice, and
    /// joins the rock or ice beside it.
    fn cast(&mut self, square: usize) {
        if self.grid[square] == b'X' {
            return;
        }
        let freezes = self.grid[square] == b'.';
        let mut own_joins = 0;
        // `other` lies on this `side` of `square`, and `square` lies on the side `back` of `other`.
        for (other, side, back) in [(square - 1, LEFT, RIGHT), (square + 1, RIGHT, LEFT)] {
            if let Some(joins) = ICE.iter().position(|&ice| ice == self.grid[other]) {
                let new_joins = if freezes { joins | back } else { joins & !back };
                self.grid[other] = ICE[new_joins];
            }
            if self.grid[other] != b'.' {
                own_joins |= side;
            }
        }
        self.grid[square] = if freezes { ICE[own_joins] } else { b'.' };
    }

    /// The iceman steps, pushes or climbs. `next` gives the neighbour of a square on that side.
    fn go(&mut self, next: fn(usize) -> usize) {
        let cols = self.cols;
        let from = self.iceman;
        let ahead = next(from);
        let is_empty = |square: usize| self.grid[square] == b'.';
        if is_empty(ahead) {
            self.iceman = ahead;
        } else if self.grid[ahead] == b'O' && is_empty(next(ahead)) {
            // The block slides until it is blocked, or has no floor.
            let mut end = next(ahead);
            while is_empty(next(end)) && !is_empty(end + cols) {
                end = next(end);
            }
            self.grid.swap(ahead, end);
        } else if is_empty(ahead - cols) && is_empty(from - cols) {
            self.iceman = ahead - cols;
        }
        self.grid.swap(from, self.iceman);
    }

    /// Drops the iceman and each bar as far as it goes. The lowest go first, so one pass will do.
    pub fn fall(&mut self) {
        for square in (0..self.grid.len()).rev() {
            // Only these glyphs are the left end of something that may fall.
            if matches!(self.grid[square], b'O' | b'[' | b'@') {
                self.drop_bar(square);
            }
        }
    }

    /// Drops the bar whose left end is `left`. A lone block, or the iceman, is a bar of one square.
    fn drop_bar(&mut self, mut left: usize) {
        let cols = self.cols;
        let mut right = left;
        while matches!(self.grid[right], b'[' | b'=') {
            right += 1;
        }
        // A bar that is joined to rock on its right ends in that rock, and hangs.
        if self.grid[right] == b'X' {
            return;
        }
        while (left..=right).all(|square| self.grid[square + cols] == b'.') {
            for square in left..=right {
                self.grid.swap(square, square + cols);
            }
            if self.iceman == left {
                self.iceman += cols;
            }
            left += cols;
            right += cols;
        }
    }

    /// A lower bound on the moves left: a move takes him at most one column across and one row up.
    fn fewest_moves_left(&self) -> usize {
        let across = (self.iceman % self.cols).abs_diff(self.destination % self.cols);
        // This is 0 if the destination is lower, since one move can drop him any number of rows.
        let up = (self.iceman / self.cols).saturating_sub(self.destination / self.cols);
        across.max(up)
    }
}

/// The shortest answer, and the number of rooms that the search examined. The queue breaks ties by
/// the moves, so the answer is also the first in ASCII order.
pub fn solve(start: &Room) -> (Option<String>, usize) {
    // An entry is (estimate, moves, room). `Reverse` makes the heap give its least entry first.
    let mut queue = BinaryHeap::new();
    queue.push(Reverse((0, String::new(), start.clone())));
    let mut seen = HashSet::new();
    while let Some(Reverse((_, moves, room))) = queue.pop() {
        if room.is_won() {
            return (Some(moves), seen.len());
        }
        // A room is queued once for each path to it. One move lowers the bound by at most one, so
        // estimates never fall along a path, and the best path comes out first.
        if !seen.insert(room.clone()) {
            continue;
        }
        for step in "<>LR".chars() {
            let mut next = room.clone();
            next.play(step);
            if seen.contains(&next) {
                continue;
            }
            let bound = if USES_BOUND { next.fewest_moves_left() } else { 0 };
            let estimate = moves.len() + 1 + bound;
            queue.push(Reverse((estimate, format!("{moves}{step}"), next)));
        }
    }
    (None, seen.len())
}

/// The rooms of an input: each is `n m` and n rows, and `0` closes it.
pub fn read(input: &str) -> Vec<Room> {
    let mut words = input.split_whitespace();
    let mut rooms = Vec::new();
    while let Some(word) = words.next() {
        let rows: usize = word.parse().unwrap_or(0);
        if rows == 0 {
            break;
        }
        let cols = words.next().unwrap().parse().unwrap();
        let mut grid: Vec<u8> = words.by_ref().take(rows).flat_map(str::bytes).collect();
        let find = |wanted| grid.iter().position(|&glyph| glyph == wanted).unwrap();
        let iceman = find(b'@');
        let destination = find(b'#');
        grid[destination] = b'.';
        rooms.push(Room { grid, cols, iceman, destination });
    }
    rooms
}

fn main() -> io::Result<()> {
    let shows_states = std::env::args().any(|arg| arg == "--states");
    let mut input = String::new();
    io::stdin().read_to_string(&mut input)?;
    for (number, room) in (1..).zip(read(&input)) {
        let (answer, examined) = solve(&room);
        let answer = answer.as_deref().unwrap_or("impossible");
        writeln!(io::stdout(), "Case {number}: {answer}")?;
        if shows_states {
            writeln!(io::stderr(), "states examined: {examined}")?;
        }
    }
    Ok(())
}
