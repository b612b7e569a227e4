//! [Dead-end filling](https://en.wikipedia.org/wiki/Maze-solving_algorithm#Dead-end_filling): turn
//! every square that has fewer than two open neighbours into a wall, and repeat until none is left.
//!
//! ```text
//! maze         once         three times
//! S . . .      S . . #      S # # #        S and G are protected
//! . # # #      . # # #      . # # #
//! . . . G      . . . G      . . . G
//! ```
//!
//! A shortest route enters a square from one neighbour and leaves it for another, so that square
//! has two open neighbours. Therefore no shortest route between protected squares is ever cut. For
//! the same reason, a filled square is never the next step toward the goal from a square on such a
//! route.
//!
//! Unlike breadth-first search, filling may be done in any order. So one visit to a
//! [tile](super::tiles) does several rounds of filling, and four tiles share one SIMD vector. A
//! tile is visited again only if it or a neighbouring tile has lost a square, which keeps the time
//! linear.

use super::tiles::Tiling;
use crate::allocation::lengthen;
use crate::grid::simd::{Kernel, Level, Words};
use crate::grid::{Bitboard, Direction, Lanes, Pos};
use crate::limit::Limit;

/// The rounds of filling in one visit to a tile. It is about the length of a corridor that crosses
/// the tile.
const ROUNDS: usize = 8;
/// One tile in this many is looked at, to tell whether the grid is a maze.
const SAMPLE_EVERY: usize = 7;

/// Whether filling is likely to save time, judged from a sample of the tiles.
///
/// An *edge* is a pair of adjacent open squares. A maze is nearly a tree, so it has about one edge
/// for each open square, and 7/8 of the edges lie inside a tile. The function counts only the edges
/// inside tiles. If there are 11/12 or more for each open square, it returns false: the grid has
/// many loops and few dead ends.
pub(super) fn is_maze(tiling: Tiling, tiles: &[u64]) -> bool {
    let excess_edges = |&open: &u64| {
        let [below, _, right, _] = tiling.inside(open);
        let edges = (open & below).count_ones() + (open & right).count_ones();
        12 * i64::from(edges) - 11 * i64::from(open.count_ones())
    };
    // Filling works only on tiles of 8×8.
    tiling.width == 8 && tiles.iter().step_by(SAMPLE_EVERY).map(excess_edges).sum::<i64>() < 0
}

/// Removes the dead ends from `open`, which holds 8×8 tiles. The `protected` squares are never
/// removed.
pub(super) fn fill_dead_ends(
    tiling: Tiling,
    open: &mut [u64],
    protected: impl Iterator<Item = Pos>,
) -> Result<(), Limit> {
    let mut protected_tiles = Vec::new();
    lengthen(&mut protected_tiles, open.len())?;
    for pos in protected {
        let (index, bit) = tiling.locate(pos);
        protected_tiles[index] |= 1 << bit;
    }
    Level::BEST.run(Filling { tiling, open, protected: &protected_tiles })
}

/// The filling of a whole grid, as a kernel that is compiled for each instruction set.
struct Filling<'a> {
    tiling: Tiling,
    open: &'a mut [u64],
    protected: &'a [u64],
}

impl Kernel for Filling<'_> {
    type Output = Result<(), Limit>;

    #[inline(always)]
    fn run<W: Words>(self) -> Self::Output {
        // The tiles still to visit are the stack `pending[..count]`, and all tiles from
        // `first_unvisited` on. The stack goes first, since its tiles are still in the cache.
        let mut pending = Vec::<u32>::new();
        let mut count = 0;
        let mut first_unvisited = 0;
        while count > 0 || first_unvisited < self.open.len() {
            // The next four tiles. If fewer are left, spare lanes visit tile 0, which is harmless.
            let mut indices = [0; 4];
            for index in &mut indices {
                if count > 0 {
                    count -= 1;
                    *index = pending[count] as usize;
                } else if first_unvisited < self.open.len() {
                    *index = first_unvisited;
                    first_unvisited += 1;
                }
            }
            let (kept, touched) = self.visit::<W>(indices);
            // Each of the four tiles may push itself and its four neighbours.
            lengthen(&mut pending, count + 5 * 4)?;
            for (lane, index) in indices.into_iter().enumerate() {
                self.open[index] &= kept[lane];
                let [below, left, right, above] = self.tiling.around(index);
                for (which, tile) in [below, left, right, above, index].into_iter().enumerate() {
                    // Push without a branch: always write, and keep the entry only if the tile
                    // may have a new dead end. A tile from `first_unvisited` on is either still to
                    // be visited, or off the grid.
                    pending[count] = tile as u32;
                    let may_have_dead_end = (touched[which] as usize >> lane) & 1;
                    count += may_have_dead_end & usize::from(tile < first_unvisited);
                }
            }
        }
        Ok(())
    }
}

impl Filling<'_> {
    /// Does [`ROUNDS`] rounds of filling in four tiles, one in each lane of a vector.
    ///
    /// Returns the open squares that are left in each tile, and five masks with one bit for each
    /// lane. A bit is set if a new dead end may have appeared in the tile below, to the left, to
    /// the right, above, or in the tile itself, in that order.
    #[inline(always)]
    fn visit<W: Words>(&self, indices: [usize; 4]) -> ([u64; 4], [u32; 5]) {
        // The open squares of the next tile, for each side (down, left, right, up) and each lane.
        let mut around = [[0; 4]; 4];
        for lane in 0..4 {
            for (side, other) in self.tiling.around(indices[lane]).into_iter().enumerate() {
                around[side][lane] = self.open.get(other).copied().unwrap_or(0);
            }
        }
        // For each side, the squares whose neighbour on that side is open and lies in the next
        // tile.
        let first_col = W::load([self.tiling.first_col; 4]);
        let last_col = W::load([self.tiling.last_col; 4]);
        // A shift by 56 bits crosses the tile's other 7 rows, and one by 7 its other 7 columns.
        let below = Lanes(W::load(around[0]).shl([56; 4]));
        let left = Lanes(W::load(around[1]).and(last_col).shr([7; 4]));
        let right = Lanes(W::load(around[2]).and(first_col).shl([7; 4]));
        let above = Lanes(W::load(around[3]).shr([56; 4]));

        let at_start = Lanes(W::load(indices.map(|index| self.open[index])));
        let protected = Lanes(W::load(indices.map(|index| self.protected[index])));
        let mut before_last_round = at_start;
        let mut open = at_start;
        for _ in 0..ROUNDS {
            // Add the squares whose open neighbour on that side lies in the same tile.
            let below = open.shift(Direction::Up) | below;
            let above = open.shift(Direction::Down) | above;
            let left = open.shift(Direction::Right) | left;
            let right = open.shift(Direction::Left) | right;
            let two_open = (below & above) | (left & right) | ((below | above) & (left | right));
            before_last_round = open;
            open &= two_open | protected;
        }
        let filled = at_start - open;
        let touched = [
            (filled & below).occupied_lanes(),
            (filled & left).occupied_lanes(),
            (filled & right).occupied_lanes(),
            (filled & above).occupied_lanes(),
            (before_last_round - open).occupied_lanes(),
        ];
        (open.0.store(), touched)
    }
}

#[cfg(all(test, feature = "testing"))]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;
    use crate::grid::BitGrid;
    use crate::judge::testing::seeded;

    crate::test_each_level!(fills_what_a_plain_loop_does);

    fn fills_what_a_plain_loop_does(level: Level) {
        proptest!(seeded(100), |(rows in 8..40_usize, cols in 8..40_usize, rolls in vec(0..100_u8, 40 * 40))| {
            let rolled_under = |percent| BitGrid::from_fn(rows, cols, |pos| rolls[40 * pos.row + pos.col] < percent);
            let grid = rolled_under(55);
            let protected = rolled_under(1);
            let step = |open: BitGrid| BitGrid::from_fn(rows, cols, |pos| {
                let neighbours = Direction::ALL.into_iter().filter(|&way| open.contains(pos.step(way)));
                open.contains(pos) && (neighbours.count() >= 2 || protected.contains(pos))
            });
            let mut plain = grid.clone();
            while plain != step(plain.clone()) {
                plain = step(plain);
            }
            let [(tiling, mut open), (_, protected), (_, expected)] = [&grid, &protected, &plain].map(|grid| Tiling::cut(grid).unwrap());
            level.run(Filling { tiling, open: &mut open, protected: &protected }).unwrap();
            prop_assert_eq!(open, expected);
        });
    }
}
