//! StepsConstruct (TopCoder SRM 707): `plain.rs` with a row of the board in each machine word. The
//! walk is chosen in the same way. Only the search is new.
//!
//! The judge's rows have at most 50 cells, so a set of cells of one row fits in a `u64`: column c
//! is bit c. Shifting a word by one bit moves all its cells one step sideways, and the words before
//! and after it are the rows above and below. So the search needs no queue. From the cells within d
//! steps of the goal, a few operations for each row give the cells within d + 1:
//!
//! ```text
//! board     within 1     and their neighbours     without obstacles: within 2
//! . . .     0 0 0        0 0 1                    0 0 1
//! . # .     0 0 1        0 1 1                    0 0 1
//! . . .     0 1 1        1 1 1                    1 1 1
//! ```
//!
//! Each distance costs a pass over all rows, however few cells it adds. That is a gain on an open
//! board, which has about 100 distances, and a loss in a maze, which can have over 1,000.
//!
//! Build it alone with `rustc -O --edition 2021 bitboards.rs`. It does not check its input, and
//! takes no board larger than 50×50.

use std::io::{self, BufWriter, Read, Write};

/// The judge's most rows, and most columns.
const MAX_SIDE: usize = 50;

/// A row and a column, counted from 1.
pub type Cell = (usize, usize);

/// A set of cells: a word for each row, and a bit for each column.
pub type Cells = [u64; MAX_SIDE + 2];

/// Whether `cells` has the cell.
pub fn contains(cells: &Cells, (row, col): Cell) -> bool {
    (cells[row] >> col) & 1 == 1
}

/// A board, row after row, inside a wall of obstacles that keeps every step within bounds.
#[derive(Debug)]
pub struct Board {
    /// The empty cells.
    open: Cells,
    goal: Cell,
}

impl Board {
    /// The board with these rows of `.` and `#`.
    pub fn new(rows: &[&str]) -> Self {
        assert!(rows.len() <= MAX_SIDE && rows[0].len() <= MAX_SIDE, "the board is too large");
        let mut open = [0; MAX_SIDE + 2];
        for (row, glyphs) in rows.iter().enumerate() {
            for (col, glyph) in glyphs.bytes().enumerate() {
                open[row + 1] |= u64::from(glyph == b'.') << (col + 1);
            }
        }
        Self { open, goal: (rows.len(), rows[0].len()) }
    }

    /// The start and the goal.
    pub fn corners(&self) -> (Cell, Cell) {
        ((1, 1), self.goal)
    }

    /// The four steps from a cell, in ASCII order.
    pub fn steps(&self, (row, col): Cell) -> [(char, Cell); 4] {
        [('D', (row + 1, col)), ('L', (row, col - 1)), ('R', (row, col + 1)), ('U', (row - 1, col))]
    }
}

/// For each distance d, the cells within d steps of the goal. The last set has every cell from
/// which the goal can be reached.
pub fn distances(board: &Board) -> Vec<Cells> {
    let (_, (goal_row, goal_col)) = board.corners();
    let mut distances = Vec::new();
    let mut within = [0; MAX_SIDE + 2];
    // Either corner may be an obstacle.
    within[goal_row] = board.open[goal_row] & (1 << goal_col);
    loop {
        distances.push(within);
        let mut next = within;
        for row in 1..=MAX_SIDE {
            let sideways = (within[row] << 1) | (within[row] >> 1);
            let up_or_down = within[row - 1] | within[row + 1];
            next[row] |= (sideways | up_or_down) & board.open[row];
        }
        if next == within {
            return distances;
        }
        within = next;
    }
}

/// The first walk of exactly `k` steps in ASCII order, if there is one.
pub fn construct(board: &Board, k: u32) -> Option<String> {
    let distances = distances(board);
    let (mut here, (goal_row, goal_col)) = board.corners();
    let farthest = distances.len() - 1;
    let can_finish = |(row, col): Cell, steps_left: u32| {
        let steps_left = steps_left as usize;
        let is_near_enough = contains(&distances[steps_left.min(farthest)], (row, col));
        // Any walk to the goal has the parity of the rows plus the columns that lie between.
        is_near_enough && (goal_row + goal_col - row - col) % 2 == steps_left % 2
    };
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
