//! Boards of any size, in the shapes that searches find easy or hard.

use common::grid::BitGrid;
use common::judge::Rng;

use crate::Direction::{Down, Left, Right, Up};
use crate::{Board, Direction, Pos};

/// How a board's obstacles are arranged. Its top left and bottom right are always empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::cli) enum Layout {
    /// This percentage of the cells are obstacles, at random.
    Scattered(usize),
    /// One corridor that runs back and forth, along the rows or along the columns.
    Corridor,
    /// One corridor that winds in to the middle.
    Spiral,
    /// A random maze with exactly one route between any two cells.
    Maze,
}

impl Layout {
    pub(in crate::cli) fn draw(self, rows: usize, cols: usize, rng: &mut Rng) -> Board {
        let mut open = vec![vec![false; cols]; rows];
        match self {
            Self::Scattered(percent) => {
                open.iter_mut().for_each(|row| row.fill_with(|| !rng.chance(percent)));
            }
            Self::Corridor if rng.chance(50) => tunnel(&mut open, |_| [Right, Left, Down, Up]),
            Self::Corridor => tunnel(&mut open, |_| [Down, Up, Right, Left]),
            Self::Spiral => tunnel(&mut open, |heading| [heading, Right, Down, Left, Up]),
            Self::Maze => tunnel(&mut open, |_| {
                let mut ways = Direction::ALL;
                rng.shuffle(&mut ways);
                ways
            }),
        }
        open[0][0] = true;
        open[rows - 1][cols - 1] = true;
        Board { open: BitGrid::from_fn(rows, cols, |pos| open[pos.row][pos.col]) }
    }
}

/// Digs through a board of obstacles, from the top left to every cell of even row and column, depth
/// first. `ways` gives the order in which to try the directions, given that of the last step.
/// The goal may be in an odd row or column, so it is left to the caller to empty it.
fn tunnel<const N: usize>(
    open: &mut [Vec<bool>],
    mut ways: impl FnMut(Direction) -> [Direction; N],
) {
    let (rows, cols) = (open.len(), open[0].len());
    open[0][0] = true;
    // If the number of rows is even, the tunnel never enters the last row. Empty the cell of that row
    // in the last even column: it touches the tunnel, and is the goal or is next to it.
    if rows.is_multiple_of(2) {
        let last_even_col = (cols - 1) / 2 * 2;
        open[rows - 1][last_even_col] = true;
    }
    // The stack of the search: each cell on the way here, and the step that entered it.
    let mut trail = vec![(Pos::default(), Right)];
    while let Some((here, heading)) = trail.pop() {
        let is_new = |pos: Pos| pos.row < rows && pos.col < cols && !open[pos.row][pos.col];
        if let Some(way) = ways(heading).into_iter().find(|&way| is_new(here.step(way).step(way))) {
            let wall = here.step(way);
            let there = wall.step(way);
            open[wall.row][wall.col] = true;
            open[there.row][there.col] = true;
            trail.extend([(here, heading), (there, way)]);
        }
    }
}

/// A copy of `board` in which `cell` is empty, or is an obstacle.
pub(in crate::cli) fn with_cell(board: &Board, cell: Pos, is_open: bool) -> Board {
    let is_open = |pos| if pos == cell { is_open } else { board.is_open(pos) };
    Board { open: BitGrid::from_fn(board.rows(), board.cols(), is_open) }
}
