//! Iceman (UVa 12112): `relaxed.rs` on bitboards. The bound and the search are the same, so it
//! examines the same rooms. Each room just costs less.
//!
//! The border is always rock, and the inside of a 10×10 room has 64 squares. So a set of squares,
//! such as "all the ice", fits in one `u64`, which is called a *bitboard*. Each square has a bit:
//!
//! ```text
//! X  X  X  X  X  X  X  X  X  X
//! X  0  1  2  3  4  5  6  7  X      a & b     the squares in both sets
//! X  8  9 10 11 12 13 14 15  X      a | b     the squares in either set
//! X 16 17 18 19 20 21 22 23  X      a & !b    the squares of a that are not in b
//! X 24 25 26 27 28 29 30 31  X
//! X 32 33 34 35 36 37 38 39  X      a >> 8    the squares above those of a
//! X 40 41 42 43 44 45 46 47  X      a << 8    the squares below them
//! X 48 49 50 51 52 53 54 55  X      a >> 1    the squares on their left
//! X 56 57 58 59 60 61 62 63  X      a << 1    the squares on their right
//! X  X  X  X  X  X  X  X  X  X
//! ```
//!
//! A smaller room lies in the top left, and the rest is rock. A square that is shifted into the
//! border drops out of its set. One operation now works on all 64 squares, so the loops over
//! squares are gone.
//!
//! Build it alone with `rustc -O --edition 2021 bitboards.rs`. It does not check its input, and
//! takes no room larger than 10×10. With `--states` it prints the number of states examined on
//! standard error.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use std::io::{self, Read, Write};

/// The bits 0, 8, 16 and so on. The mask keeps a shift from wrapping into the next row.
const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;

fn above(squares: u64) -> u64 {
    squares >> 8
}

fn below(squares: u64) -> u64 {
    squares << 8
}

fn left(squares: u64) -> u64 {
    (squares & !FIRST_COLUMN) >> 1
}

fn right(squares: u64) -> u64 {
    (squares << 1) & !FIRST_COLUMN
}

/// The `squares`, and all that they reach by repeating `step` within `allowed`.
fn spread(mut squares: u64, step: fn(u64) -> u64, allowed: u64) -> u64 {
    while step(squares) & allowed & !squares != 0 {
        squares |= step(squares) & allowed;
    }
    squares
}

/// A room, as sets of squares.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Room {
    /// Every square that is not rock.
    open: u64,
    ice: u64,
    /// The ice that is joined to its left neighbour.
    joined_left: u64,
    /// The ice that is joined to its right neighbour.
    joined_right: u64,
    iceman: u64,
    destination: u64,
}

impl Room {
    /// Whether the iceman is on the destination.
    pub fn is_won(&self) -> bool {
        self.iceman == self.destination
    }

    /// Makes one of the moves `<`, `>`, `L` and `R`, and lets everything come to rest.
    pub fn play(&mut self, step: char) {
        match step {
            '<' => self.cast(below(left(self.iceman))),
            '>' => self.cast(below(right(self.iceman))),
            'L' => self.go(left),
            _ => self.go(right),
        }
        self.fall();
    }

    /// Casts a spell on `square`. Ice melts, and its joins break. An empty square becomes ice, and
    /// joins the rock or ice beside it.
    fn cast(&mut self, square: u64) {
        let empty = self.open & !self.ice;
        if square & empty != 0 {
            // `right(empty)` is the squares that have an empty square on their left.
            self.joined_left |= (square & !right(empty)) | (right(square) & self.ice);
            self.joined_right |= (square & !left(empty)) | (left(square) & self.ice);
            self.ice |= square;
        } else if square & self.ice != 0 {
            self.joined_left &= !(square | right(square));
            self.joined_right &= !(square | left(square));
            self.ice &= !square;
        }
    }

    /// The iceman steps, pushes or climbs. `next` gives the neighbour of a square on that side.
    fn go(&mut self, next: fn(u64) -> u64) {
        let empty = self.open & !self.ice;
        let from = self.iceman;
        let ahead = next(from);
        let is_empty = |square: u64| square & empty != 0;
        if is_empty(ahead) {
            self.iceman = ahead;
        } else if ahead & self.ice != 0 && is_empty(next(ahead)) {
            // With him on one side and nothing on the other, this ice has no joins.
            let mut end = next(ahead);
            while is_empty(next(end)) && !is_empty(below(end)) {
                end = next(end);
            }
            self.ice = (self.ice & !ahead) | end;
        } else if is_empty(above(ahead)) && is_empty(above(from)) {
            self.iceman = above(ahead);
        }
    }

    /// Drops the iceman and each bar as far as it goes, all together, one row at a time.
    pub fn fall(&mut self) {
        loop {
            let bodies = self.ice | self.iceman;
            let unsupported = bodies & above(self.open & !bodies);
            let loose = self.unheld(unsupported);
            if loose == 0 {
                return;
            }
            let lowered = |squares: u64| (squares & !loose) | below(squares & loose);
            self.ice = lowered(self.ice);
            self.joined_left = lowered(self.joined_left);
            self.joined_right = lowered(self.joined_right);
            self.iceman = lowered(self.iceman);
        }
    }

    /// The `unsupported` squares that no join holds in place.
    fn unheld(&self, unsupported: u64) -> u64 {
        let mut loose = unsupported;
        loop {
            // Ice stays if it is joined to something that stays, which may be rock.
            let held = (self.joined_left & !right(loose)) | (self.joined_right & !left(loose));
            if loose & held == 0 {
                return loose;
            }
            loose &= !held;
        }
    }

    /// A lower bound on the moves left: the turns that the relaxed game takes. `None` if even that
    /// game cannot be won.
    pub fn fewest_moves_left(&self) -> Option<usize> {
        let mut relaxed = Relaxed::of(self);
        let mut turns = 0;
        while relaxed.iceman & self.destination == 0 {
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
    open: u64,
    /// The iceman may stand here, or fall through here.
    pub iceman: u64,
    /// Ice may lie here, or pass through here.
    pub ice: u64,
    /// There may be neither rock nor ice here.
    pub empty: u64,
}

impl Relaxed {
    /// The flags of what is true in `room`.
    pub fn of(room: &Room) -> Self {
        Self { open: room.open, iceman: room.iceman, ice: room.ice, empty: room.open & !room.ice }
    }

    /// The squares that may have rock or ice under them.
    fn supported(&self) -> u64 {
        // Not `above(!open)`, which would miss the bottom border, since that has no bits.
        !above(self.open) | above(self.ice)
    }

    /// Makes all four moves from every square where he may stand. Each move reads the flags from
    /// before the turn, so one turn never does the work of two moves.
    pub fn turn(&self) -> Self {
        let mut after = self.clone();
        let from = self.iceman & self.supported();
        self.cast(below(left(from)), &mut after);
        self.cast(below(right(from)), &mut after);
        self.go(from, left, right, &mut after);
        self.go(from, right, left, &mut after);
        after.fall();
        after
    }

    /// What may be empty may become ice, and what may be ice may become empty.
    fn cast(&self, squares: u64, after: &mut Self) {
        after.ice |= squares & self.empty;
        after.empty |= squares & self.ice;
    }

    /// He steps, pushes *and* climbs, where `Room::go` does only one of the three. `next` moves a
    /// set one square the way that he goes, and `back` moves it the other way.
    fn go(&self, from: u64, next: fn(u64) -> u64, back: fn(u64) -> u64, after: &mut Self) {
        let ahead = next(from);
        after.iceman |= ahead & self.empty;

        let pushed = ahead & self.ice & back(self.empty);
        after.empty |= pushed;
        // The block slides on into an empty square only if the square before it has a floor.
        let slide_into = self.empty & next(self.supported());
        after.ice |= spread(next(pushed), next, slide_into);

        let has_headroom = from & below(self.empty);
        let climbed = next(has_headroom) & (!self.open | self.ice);
        after.iceman |= above(climbed) & self.empty;
    }

    /// Whatever is above a square that may be empty may fall into it.
    fn fall(&mut self) {
        // From the bottom up, because ice that falls makes room for the ice above it.
        self.empty = spread(self.empty, above, self.ice);
        // From the top down, because what falls one row may fall further.
        self.ice = spread(self.ice, below, self.empty);
        self.iceman = spread(self.iceman, below, self.empty);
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
        let cols: usize = words.next().unwrap().parse().unwrap();
        assert!(rows <= 10 && cols <= 10, "the room is too large");
        let grid: Vec<u8> = words.by_ref().take(rows).flat_map(str::bytes).collect();
        let find = |wanted: &[u8]| {
            let mut squares = 0;
            for row in 1..rows - 1 {
                for col in 1..cols - 1 {
                    if wanted.contains(&grid[row * cols + col]) {
                        // The border has no bits, so row 1 and column 1 is bit 0.
                        squares |= 1 << (8 * (row - 1) + col - 1);
                    }
                }
            }
            squares
        };
        rooms.push(Room {
            open: find(b".@#O[]="),
            ice: find(b"O[]="),
            joined_left: find(b"]="),
            joined_right: find(b"[="),
            iceman: find(b"@"),
            destination: find(b"#"),
        });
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
