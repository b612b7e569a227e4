//! [Dead-end filling](https://en.wikipedia.org/wiki/Maze-solving_algorithm#Dead-end_filling): wall up
//! every square that has under two open neighbours, again and again.
//!
//! ```text
//! maze         once         three times
//! S . . .      S . . #      S # # #        S and G are spared
//! . # # #      . # # #      . # # #
//! . . . G      . . . G      . . . G
//! ```
//!
//! A shortest route enters a square from one neighbour and leaves it for another. So none between
//! spared squares is ever cut, and a square that is filled is never the closer neighbour of one on
//! such a route.
//!
//! Unlike a wave, this may be done in any order. So a [tile](super::tiles) takes several steps in
//! one visit, and four tiles share a vector. A tile is visited again only when it, or a tile
//! next to it, has lost something, which keeps the time linear.

use super::tiles::Tiling;
use crate::allocation::lengthen;
use crate::grid::simd::{Kernel, Level, Words};
use crate::grid::{Bitboard, Direction, Lanes, Pos};
use crate::limit::Limit;

/// The steps of a visit: about the length of a corridor's way through a tile.
const STEPS: usize = 8;

/// Whether filling is likely to pay. A maze is nearly a tree, which has an edge for each square,
/// and seven in eight of those lie inside a tile. With over eleven in twelve, few ends are dead.
pub(super) fn is_maze(tiling: Tiling, tiles: &[u64]) -> bool {
    let spare_edges = |&open: &u64| {
        let [below, _, right, _] = tiling.inside(open);
        let edges = (open & below).count_ones() + (open & right).count_ones();
        12 * i64::from(edges) - 11 * i64::from(open.count_ones())
    };
    tiling.width == 8 && tiles.iter().step_by(7).map(spare_edges).sum::<i64>() < 0
}

/// Takes the dead ends out of the `open` squares of 8×8 tiles, but for those that are `spared`.
pub(super) fn fill_dead_ends(
    tiling: Tiling,
    open: &mut [u64],
    spared: impl Iterator<Item = Pos>,
) -> Result<(), Limit> {
    let mut tiles = Vec::new();
    lengthen(&mut tiles, open.len())?;
    spared.map(|pos| tiling.locate(pos)).for_each(|(index, bit)| tiles[index] |= 1 << bit);
    let level = if open.len() > 1 << 10 { Level::BEST } else { Level::once_it_pays() };
    level.run(Filling { tiling, open, spared: &tiles })
}

struct Filling<'a> {
    tiling: Tiling,
    open: &'a mut [u64],
    spared: &'a [u64],
}

impl Kernel for Filling<'_> {
    type Output = Result<(), Limit>;

    #[inline(always)]
    fn run<W: Words>(self) -> Self::Output {
        // The first `count` of `due` await a visit, as do all from `fresh` on. The latest goes first,
        // since it is still in the cache.
        let (mut due, mut count, mut fresh) = (Vec::<u32>::new(), 0, 0);
        while count > 0 || fresh < self.open.len() {
            let mut batch = [0; 4];
            for index in &mut batch {
                if count > 0 {
                    count -= 1;
                    *index = due[count] as usize;
                } else if fresh < self.open.len() {
                    (*index, fresh) = (fresh, fresh + 1);
                }
            }
            let (kept, touched) = self.visit::<W>(batch);
            lengthen(&mut due, count + 5 * 4)?;
            for (lane, index) in batch.into_iter().enumerate() {
                self.open[index] &= kept[lane];
                let [below, left, right, above] = self.tiling.around(index);
                for (which, tile) in [below, left, right, above, index].into_iter().enumerate() {
                    due[count] = tile as u32;
                    count += touched[which] as usize >> lane & usize::from(tile < fresh);
                }
            }
        }
        Ok(())
    }
}

impl Filling<'_> {
    /// Takes the [`STEPS`] in a `batch` of tiles, and returns what is left of each. With that come
    /// the lanes that may have made a dead end in each of the tiles [around](Tiling::around), and in
    /// their own.
    #[inline(always)]
    fn visit<W: Words>(&self, batch: [usize; 4]) -> ([u64; 4], [u32; 5]) {
        let mut around = [[0; 4]; 4];
        for lane in 0..4 {
            for (side, other) in self.tiling.around(batch[lane]).into_iter().enumerate() {
                around[side][lane] = self.open.get(other).copied().unwrap_or(0);
            }
        }
        // The squares with an open neighbour across each edge of their tile.
        let (first_col, last_col) =
            (W::load([self.tiling.first_col; 4]), W::load([self.tiling.last_col; 4]));
        let below = Lanes(W::load(around[0]).shl([56; 4]));
        let left = Lanes(W::load(around[1]).and(last_col).shr([7; 4]));
        let right = Lanes(W::load(around[2]).and(first_col).shl([7; 4]));
        let above = Lanes(W::load(around[3]).shr([56; 4]));

        let first = Lanes(W::load(batch.map(|index| self.open[index])));
        let spared = Lanes(W::load(batch.map(|index| self.spared[index])));
        let (mut before, mut open) = (first, first);
        for _ in 0..STEPS {
            let (below, above) =
                (open.shift(Direction::Up) | below, open.shift(Direction::Down) | above);
            let (left, right) =
                (open.shift(Direction::Right) | left, open.shift(Direction::Left) | right);
            let two_open = (below & above) | (left & right) | ((below | above) & (left | right));
            (before, open) = (open, open & (two_open | spared));
        }
        let filled = first - open;
        let touched = [
            (filled & below).occupied_lanes(),
            (filled & left).occupied_lanes(),
            (filled & right).occupied_lanes(),
            (filled & above).occupied_lanes(),
            (before - open).occupied_lanes(),
        ];
        (open.0.store(), touched)
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;
    use crate::grid::BitGrid;
    use crate::judge::testing::seeded;

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn every_level_fills_what_a_plain_loop_does(
            (rows, cols) in (8..40_usize, 8..40_usize),
            rolls in vec(0..100_u8, 40 * 40),
        ) {
            let rolled_under = |most| BitGrid::from_fn(rows, cols, |pos| rolls[40 * pos.row + pos.col] < most);
            let (grid, spared) = (rolled_under(55), rolled_under(1));
            let step = |open: BitGrid| BitGrid::from_fn(rows, cols, |pos| {
                let neighbours = Direction::ALL.into_iter().filter(|&way| open.contains(pos.step(way)));
                open.contains(pos) && (neighbours.count() >= 2 || spared.contains(pos))
            });
            let mut plain = grid.clone();
            while plain != step(plain.clone()) {
                plain = step(plain);
            }
            let [(tiling, open), (_, spared), (_, expected)] = [&grid, &spared, &plain].map(|grid| Tiling::cut(grid).unwrap());
            for level in Level::ALL {
                let mut open = open.clone();
                level.run(Filling { tiling, open: &mut open, spared: &spared }).unwrap();
                prop_assert_eq!(&open, &expected);
            }
        }
    }
}
