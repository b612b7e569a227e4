//! Iceman (UVa 12112): `plain.rs` with a better lower bound. Nothing else is changed.
//!
//! The bound comes from a *relaxed game*, in which the iceman makes every move at once and nothing
//! is ever taken away. Each square has three flags: the iceman *may* be there, ice *may* be there,
//! and it *may* be empty. A *turn* sets the flags that any move could set:
//!
//! ```text
//!           start     turn 1    turn 2
//! iceman    X@.#X     X@@#X     X@@@X      he may be on the destination, so the bound is 2
//!           XX.XX     XX@XX     XX@XX
//!           X...X     X.@.X     X@@@X
//!
//! ice       X...X     X...X     X...X
//!           XX.XX     XXOXX     XXOXX      this square may also still be empty
//!           X...X     X.O.X     XOOOX
//! ```
//!
//! In turn 1 he makes ice in the gap, and also steps into the gap. In turn 2 he walks on from that
//! ice. The real game takes three moves, `>RR`, since he cannot do the first two at once.
//!
//! Why the bound is never too high (it is *admissible*): say that the flags *cover* a room if all
//! that is true in the room is flagged. At the start they cover the real room. Each rule of
//! `Relaxed` is the rule of `Room` with the same name, with "is" weakened to "may be". So if the
//! flags cover a room, then one turn later they cover every room that is one move further. After t
//! turns they cover every room within t moves, and no answer is shorter than the first turn that
//! flags the iceman on the destination. If a turn sets no new flag before that, there is no answer.
//! It also follows that one move lowers the bound by at most one, which `solve` relies on.
//!
//! Build it alone with `rustc -O --edition 2021 relaxed.rs`. It does not check its input.
//! With `--states` it prints the number of states examined on standard error.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use std::io::{self, Read, Write};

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

    /// A lower bound on the moves left: the turns that the relaxed game takes. `None` if even that
    /// game cannot be won.
    pub fn fewest_moves_left(&self) -> Option<usize> {
        let mut relaxed = Relaxed::of(self);
        let mut turns = 0;
        while !relaxed.iceman[self.destination] {
            let after = relaxed.turn();
            if after == relaxed {
                return None;
            }
            relaxed = after;
            turns += 1;
        }
        Some(turns)
    }
}

/// What may be true of each square. Several flags of one square can be set, and none is ever
/// cleared. Joins are left out: any ice may be pushed or fall, which only makes the game easier.
#[derive(Clone, Debug, PartialEq)]
pub struct Relaxed {
    rock: Vec<bool>,
    cols: usize,
    /// The iceman may stand here, or fall through here.
    pub iceman: Vec<bool>,
    /// Ice may lie here, or pass through here.
    pub ice: Vec<bool>,
    /// There may be neither rock nor ice here.
    pub empty: Vec<bool>,
}

impl Relaxed {
    /// The flags of what is true in `room`.
    pub fn of(room: &Room) -> Self {
        let flags = |glyphs: &[u8]| room.grid.iter().map(|glyph| glyphs.contains(glyph)).collect();
        Self {
            rock: flags(b"X"),
            cols: room.cols,
            iceman: flags(b"@"),
            ice: flags(ICE),
            empty: flags(b".@"),
        }
    }

    fn may_be_solid(&self, square: usize) -> bool {
        self.rock[square] || self.ice[square]
    }

    /// Makes all four moves from every square where he may stand. Each move reads the flags from
    /// before the turn, so one turn never does the work of two moves.
    pub fn turn(&self) -> Self {
        let mut after = self.clone();
        for from in 0..self.iceman.len() {
            if self.iceman[from] && self.may_be_solid(from + self.cols) {
                self.cast(from + self.cols - 1, &mut after);
                self.cast(from + self.cols + 1, &mut after);
                self.go(from, |square| square - 1, &mut after);
                self.go(from, |square| square + 1, &mut after);
            }
        }
        after.fall();
        after
    }

    /// What may be empty may become ice, and what may be ice may become empty.
    fn cast(&self, square: usize, after: &mut Self) {
        after.ice[square] |= self.empty[square];
        after.empty[square] |= self.ice[square];
    }

    /// He steps, pushes *and* climbs, where `Room::go` does only one of the three.
    fn go(&self, from: usize, next: fn(usize) -> usize, after: &mut Self) {
        let cols = self.cols;
        let ahead = next(from);
        if self.empty[ahead] {
            after.iceman[ahead] = true;
        }
        if self.ice[ahead] && self.empty[next(ahead)] {
            after.empty[ahead] = true;
            let mut end = next(ahead);
            after.ice[end] = true;
            while self.empty[next(end)] && self.may_be_solid(end + cols) {
                end = next(end);
                after.ice[end] = true;
            }
        }
        if self.may_be_solid(ahead) && self.empty[ahead - cols] && self.empty[from - cols] {
            after.iceman[ahead - cols] = true;
        }
    }

    /// Whatever is above a square that may be empty may fall into it.
    fn fall(&mut self) {
        let cols = self.cols;
        let last_row_start = self.empty.len() - cols;
        // From the bottom up, because ice that falls makes room for the ice above it.
        for square in (0..last_row_start).rev() {
            if self.ice[square] && self.empty[square + cols] {
                self.empty[square] = true;
            }
        }
        // From the top down, because what falls one row may fall further.
        for square in 0..last_row_start {
            if self.empty[square + cols] {
                self.ice[square + cols] |= self.ice[square];
                self.iceman[square + cols] |= self.iceman[square];
            }
        }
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
            if let Some(bound) = next.fewest_moves_left() {
                let estimate = moves.len() + 1 + bound;
                queue.push(Reverse((estimate, format!("{moves}{step}"), next)));
            }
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
