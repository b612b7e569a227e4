//! StepsConstruct (TopCoder SRM 707), solved plainly: breadth-first search from the goal, then a
//! greedy walk.
//!
//! Colour the cells as on a chessboard. Every step changes colour, so all walks between two cells
//! have the parity of the shortest; and stepping back and forth wastes any even number of steps.
//! So a cell at distance d can reach the goal in exactly k steps when d ≤ k and k − d is even.
//! The walker takes the first step, in ASCII order, after which that still holds:
//!
//! ```text
//! board    distances     k = 6
//! . . .    4 3 2         D D R    after each, enough steps are left
//! . . .    3 2 1         L        away from the goal: distance 2, with 2 steps left
//! . . .    2 1 0         R R      no step is spare
//! ```
//!
//! Build it alone with `rustc -O --edition 2021 plain.rs`. It does not check its input.

use std::collections::VecDeque;
use std::io::{self, BufWriter, Read, Write};

/// A board, row after row, inside a wall of obstacles that keeps every step within bounds.
#[derive(Debug)]
pub struct Board {
    /// Whether each cell is empty.
    pub open: Vec<bool>,
    /// The width, wall included.
    stride: usize,
}

impl Board {
    /// The board with these rows of `.` and `#`.
    pub fn new(rows: &[&str]) -> Self {
        let stride = rows[0].len() + 2;
        let mut open = vec![false; (rows.len() + 2) * stride];
        for (row, glyphs) in rows.iter().enumerate() {
            for (col, glyph) in glyphs.bytes().enumerate() {
                open[(row + 1) * stride + col + 1] = glyph == b'.';
            }
        }
        Self { open, stride }
    }

    /// The start and the goal.
    pub fn corners(&self) -> (usize, usize) {
        // Each is one row and one column inside a corner of the wall.
        let inset = self.stride + 1;
        let last = self.open.len() - 1;
        (inset, last - inset)
    }

    /// The four steps from a cell, in ASCII order.
    pub fn steps(&self, cell: usize) -> [(char, usize); 4] {
        [('D', cell + self.stride), ('L', cell - 1), ('R', cell + 1), ('U', cell - self.stride)]
    }
}

/// The distance of a cell from which the goal cannot be reached.
pub const FAR: u32 = u32::MAX;

/// The distance of each cell from the goal.
pub fn distances(board: &Board) -> Vec<u32> {
    let (_, goal) = board.corners();
    let mut distances = vec![FAR; board.open.len()];
    let mut queue = VecDeque::new();
    // Either corner may be an obstacle.
    if board.open[goal] {
        distances[goal] = 0;
        queue.push_back(goal);
    }
    while let Some(cell) = queue.pop_front() {
        for (_, next) in board.steps(cell) {
            if board.open[next] && distances[next] == FAR {
                distances[next] = distances[cell] + 1;
                queue.push_back(next);
            }
        }
    }
    distances
}

/// The first walk of exactly `k` steps in ASCII order, if there is one.
pub fn construct(board: &Board, k: u32) -> Option<String> {
    let distances = distances(board);
    let can_finish = |cell: usize, steps_left: u32| {
        let is_near_enough = distances[cell] <= steps_left;
        is_near_enough && distances[cell] % 2 == steps_left % 2
    };
    let (mut here, _) = board.corners();
    if !can_finish(here, k) {
        return None;
    }
    let mut walk = String::new();
    for steps_left in (0..k).rev() {
        let steps = board.steps(here);
        // Only on a board of one cell is there no such step.
        let &(letter, next) = steps.iter().find(|&&(_, next)| can_finish(next, steps_left))?;
        walk.push(letter);
        here = next;
    }
    Some(walk)
}

/// Reads cases of `n m k` and n rows, and prints a line for each: empty if there is no walk.
fn main() -> io::Result<()> {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input)?;
    let mut words = input.split_whitespace();
    let mut out = BufWriter::new(io::stdout().lock());
    while let Some(n) = words.next() {
        let n: usize = n.parse().unwrap();
        let _m = words.next();
        let k: u32 = words.next().unwrap().parse().unwrap();
        let rows: Vec<&str> = words.by_ref().take(n).collect();
        let walk = construct(&Board::new(&rows), k);
        writeln!(out, "{}", walk.unwrap_or_default())?;
    }
    out.flush()
}
