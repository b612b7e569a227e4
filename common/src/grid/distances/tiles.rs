//! A grid of any size, cut into tiles of 64 squares, each one word. Tiles are 8×8, but thin grids
//! get thin ones, so that few bits are wasted. A tile's bits are its squares in reading order, from
//! the lowest bit. So within a tile, a step right is a shift by 1, and a step down by its width.

use crate::allocation::lengthen;
use crate::grid::{BitGrid, Pos};
use crate::limit::Limit;

/// The layout of a grid's tiles, which are stored in reading order.
///
/// Arrays of four have one entry for each side, in the order of
/// [`Direction::ALL`](crate::grid::Direction::ALL). So `3 - side` is the opposite side.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tiling {
    /// The width of a tile, in squares. It is a power of two.
    pub(super) width: u32,
    /// The number of tiles from left to right.
    tiles_per_row: usize,
    /// The bits of a tile's leftmost column.
    pub(super) first_col: u64,
    /// The bits of a tile's rightmost column.
    pub(super) last_col: u64,
}

impl Tiling {
    #[inline(always)]
    fn new(width: u32, tiles_per_row: usize) -> Self {
        // Dividing by one full row leaves a 1 at the start of each row, as 999999 / 999 is 001001.
        let first_col = u64::MAX / (u64::MAX >> (64 - width));
        Self { width, tiles_per_row, first_col, last_col: first_col << (width - 1) }
    }

    /// The same tiling, with its width given as a constant so that the masks and shifts are
    /// computed at compile time.
    #[inline(always)]
    pub(super) fn of_width<const WIDTH: u32>(self) -> Self {
        debug_assert_eq!(self.width, WIDTH);
        Self::new(WIDTH, self.tiles_per_row)
    }

    /// Cuts `grid` into tiles. Returns the tiling, and one word for each tile with its set squares.
    pub(super) fn cut(grid: &BitGrid) -> Result<(Self, Vec<u64>), Limit> {
        let (rows, cols) = (grid.rows(), grid.cols());
        // A grid of under 8 columns gets tall tiles, and one of under 8 rows gets flat ones.
        let width = match (rows, cols) {
            (_, ..8) => cols.next_power_of_two(),
            (..8, _) => 64 / rows.next_power_of_two(),
            _ => 8,
        };
        let height = 64 / width;
        // A step right goes to the next tile in memory, so it could wrap into the next row of
        // tiles. The `+ 1` prevents that with a column of wall squares, one square wide. A grid
        // that is one tile wide needs none, because `around` gives it no tiles to the sides.
        let tiles_per_row = if cols <= width { 1 } else { (cols + 1).div_ceil(width) };
        let tiling = Self::new(width as u32, tiles_per_row);
        let mut tiles = Vec::new();
        lengthen(&mut tiles, tiles_per_row * rows.div_ceil(height))?;
        for row in 0..rows {
            // Read the row 64 squares at a time, and give `width` of them to each tile in turn.
            for pos in (0..cols).step_by(64).map(|col| Pos::new(row, col)) {
                let mut word = grid.word_at(pos);
                let (first, bit) = tiling.locate(pos);
                // Near the end of the row this reaches into the next row of tiles. That changes
                // nothing there, because `word` is zero past the end of the row.
                let tiles_in_word = tiles_per_row.min(64 / width);
                for tile in tiles[first..].iter_mut().take(tiles_in_word) {
                    let row_of_tile = word & (u64::MAX >> (64 - width));
                    *tile |= row_of_tile << bit;
                    word = word.unbounded_shr(width as u32);
                }
            }
        }
        Ok((tiling, tiles))
    }

    /// The index of the tile that holds `pos`, and the bit of `pos` in that tile.
    #[inline]
    pub(super) fn locate(self, Pos { row, col }: Pos) -> (usize, usize) {
        let width_log = self.width.trailing_zeros();
        // A tile has 2⁶ squares, so `6 - width_log` is the logarithm of its height.
        let index = (row >> (6 - width_log)) * self.tiles_per_row + (col >> width_log);
        let col_in_tile = col & (self.width as usize - 1);
        // The rows of the tiles above add a multiple of 64, which the `%` removes.
        (index, (row << width_log | col_in_tile) % 64)
    }

    /// The black squares of a tile, if the grid is coloured like a chessboard. The mask is the same
    /// for every tile, because a tile's sides are even. A side of 1 occurs only when the grid is
    /// one tile thick in that direction.
    #[inline(always)]
    pub(super) fn black(self) -> u64 {
        (0..64).map(|bit| u64::from((bit / self.width + bit % self.width) % 2) << bit).sum()
    }

    /// The indices of the four tiles next to tile `index`: below, left, right and above. At an edge
    /// of the grid, the index is either out of range, or belongs to a tile that no step can cross
    /// to, because [`Self::cut`] ends each row of the grid with a wall.
    #[inline(always)]
    pub(super) fn around(self, index: usize) -> [usize; 4] {
        // If the grid is one tile wide, a huge offset puts both sides out of range.
        let beside = if self.tiles_per_row > 1 { 1 } else { usize::MAX / 2 };
        [
            index + self.tiles_per_row,
            index.wrapping_sub(beside),
            index + beside,
            index.wrapping_sub(self.tiles_per_row),
        ]
    }

    /// The neighbours of `squares` that lie in the same tile: those below, to the left, to the right
    /// and above, in that order.
    #[inline(always)]
    pub(super) fn inside(self, squares: u64) -> [u64; 4] {
        [
            squares.unbounded_shl(self.width),
            (squares & !self.first_col) >> 1,
            (squares & !self.last_col) << 1,
            squares.unbounded_shr(self.width),
        ]
    }

    /// For each side (down, left, right, up), the neighbours of `squares` that lie in the
    /// [next tile](Self::around) on that side, as bits of that tile.
    #[inline(always)]
    pub(super) fn outside(self, squares: u64) -> [u64; 4] {
        [
            squares >> (64 - self.width),
            (squares & self.first_col) << (self.width - 1),
            (squares & self.last_col) >> (self.width - 1),
            squares << (64 - self.width),
        ]
    }

    /// All neighbours of `squares` that lie in the same tile.
    #[inline(always)]
    pub(super) fn spread(self, squares: u64) -> u64 {
        let [below, left, right, above] = self.inside(squares);
        below | left | right | above
    }
}
