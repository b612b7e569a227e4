//! StepsConstruct's boards.

use super::Dice;

/// `count` boards of the judge's largest size.
pub fn boards(count: usize) -> Vec<u8> {
    let mut dice = Dice::seeded();
    let case = |_| {
        let mut page = Page::new(50, 50, b'.');
        let percent = dice.roll(34);
        page.scatter(percent, &mut dice, |_| false);
        // An even k from 2,000 to 3,000.
        let steps = 2000 + 2 * dice.roll(501);
        page.into_case(steps)
    };
    (0..count).map(case).collect::<Vec<_>>().concat()
}

/// The kinds of large board.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "tools", derive(clap::ValueEnum))]
pub enum Grid {
    /// No obstacles
    Open,
    /// 25% obstacles, but none close to the corners
    Random,
    /// A random maze
    Maze,
    /// One corridor that winds inward
    Spiral,
}

impl Grid {
    /// One board, with a step for each cell.
    pub fn case(self, rows: usize, cols: usize) -> Vec<u8> {
        let ground = if matches!(self, Self::Open | Self::Random) { b'.' } else { b'#' };
        let mut page = Page::new(rows, cols, ground);
        let mut dice = Dice::seeded();
        match self {
            Self::Open => {}
            // Keeps the cells near both corners empty, so that the search does not end at once.
            Self::Random => {
                let is_near_a_corner =
                    |row_plus_col: usize| row_plus_col < 8 || row_plus_col + 10 > rows + cols;
                page.scatter(25, &mut dice, is_near_a_corner);
            }
            Self::Spiral => page.carve(|heading| [heading, RIGHT, DOWN, LEFT, UP]),
            Self::Maze => page.carve(|_| {
                let mut ways = [DOWN, LEFT, RIGHT, UP];
                dice.shuffle(&mut ways);
                ways
            }),
        }
        // k is the number of cells, changed by at most one to get the parity of the routes.
        page.into_case(rows * cols / 2 * 2 + (rows + cols) % 2)
    }
}

type Way = (isize, isize);
const DOWN: Way = (1, 0);
const LEFT: Way = (0, -1);
const RIGHT: Way = (0, 1);
const UP: Way = (-1, 0);

/// A board as its text, with the newlines.
struct Page {
    rows: usize,
    cols: usize,
    text: Vec<u8>,
}

impl Page {
    fn new(rows: usize, cols: usize, ground: u8) -> Self {
        Self { rows, cols, text: [vec![ground; cols], vec![b'\n']].concat().repeat(rows) }
    }

    fn cell(&mut self, row: usize, col: usize) -> &mut u8 {
        // Each row takes one more byte, for its newline.
        &mut self.text[row * (self.cols + 1) + col]
    }

    /// Puts obstacles on `percent` of the cells. The closure gets the sum of a cell's row and column,
    /// and says whether that cell must stay empty.
    fn scatter(&mut self, percent: usize, dice: &mut Dice, is_spared: impl Fn(usize) -> bool) {
        for row in 0..self.rows {
            for col in 0..self.cols {
                let is_blocked = (dice.roll(100) < percent) & !is_spared(row + col);
                *self.cell(row, col) = if is_blocked { b'#' } else { b'.' };
            }
        }
    }

    /// Carves corridors between the cells whose row and column are even, by depth-first search. `ways`
    /// gets the current direction, and returns the directions to try next, in order.
    fn carve<const N: usize>(&mut self, mut ways: impl FnMut(Way) -> [Way; N]) {
        let (rows, cols) = (self.rows, self.cols);
        let mut trail = vec![(0_usize, 0_usize, RIGHT)];
        *self.cell(0, 0) = b'.';
        if rows.is_multiple_of(2) {
            // The last row would otherwise be all wall, and shut the goal in.
            *self.cell(rows - 1, (cols - 1) / 2 * 2) = b'.';
        }
        while let Some(&(row, col, heading)) = trail.last() {
            // Each is the cell two steps away, and the direction to it.
            let mut leaps = ways(heading).into_iter().map(|way @ (down, right)| {
                (row.wrapping_add_signed(2 * down), col.wrapping_add_signed(2 * right), way)
            });
            let uncarved = leaps
                .find(|&(row, col, _)| row < rows && col < cols && *self.cell(row, col) == b'#');
            let Some((next_row, next_col, way)) = uncarved else {
                trail.pop();
                continue;
            };
            *self.cell(row.midpoint(next_row), col.midpoint(next_col)) = b'.';
            *self.cell(next_row, next_col) = b'.';
            trail.push((next_row, next_col, way));
        }
    }

    /// The text of a case with this number of `steps`. Both of its corners are made empty.
    fn into_case(mut self, steps: usize) -> Vec<u8> {
        *self.cell(0, 0) = b'.';
        *self.cell(self.rows - 1, self.cols - 1) = b'.';
        self.text.splice(..0, format!("{} {} {steps}\n", self.rows, self.cols).bytes());
        self.text
    }
}
