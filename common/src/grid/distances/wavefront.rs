//! [Lee's wavefront](https://en.wikipedia.org/wiki/Lee_algorithm): breadth-first search on a grid of
//! any size, a [tile](super::tiles) of 64 squares at a time.
//!
//! The *wave* is the squares at one distance. Four shifts move all of a tile's wave at once. A wave
//! runs diagonally, so it has one square in a 64×1 row, but up to eight in an 8×8 tile:
//!
//! ```text
//! wave         shifted four ways     without walls and seen squares
//! s s w .      . + . +               . . . w
//! s w # .      + . + .               . . # .        s is seen, and # a wall
//! w . . .      . + . .               . w . .
//! ```
//!
//! Only tiles that the wave touches are visited, and each visit labels at least one square, so the
//! time is linear. In a maze a visit usually labels only one square, so the
//! [dead ends](super::dead_ends) are removed first.
//!
//! To *label* a square is to record its *phase*: the bit of value 2 of its distance. A *side* is a
//! number: 0 is down, 1 left, 2 right and 3 up. So `3 - side` is the opposite side.

use std::mem;

use super::dead_ends::{fill_dead_ends, is_maze};
use super::tiles::Tiling;
use crate::allocation::{lengthen, try_grow_to};
use crate::grid::{BitGrid, Direction, Pos};
use crate::limit::Limit;

/// The *phase* of a distance is its bit of value 2. It differs between d − 1 and d + 1.
#[inline]
pub(super) fn phase_of(distance: u64) -> bool {
    distance & 2 != 0
}

#[derive(Clone, Copy, Debug)]
struct Tile {
    /// For each phase (see `phase_of`), the squares whose distance has that phase. A wall is in
    /// neither set, and an unseen square is in both.
    phases: [u64; 2],
    /// The squares at the current distance and at the next one. Their colour on a chessboard tells
    /// the two apart.
    wave: u64,
}

impl Tile {
    /// Open squares that the wave has not reached.
    #[inline(always)]
    fn unseen(&self) -> u64 {
        self.phases[0] & self.phases[1]
    }

    /// Gives unseen `squares` the phase of their `distance`.
    #[inline(always)]
    fn label(&mut self, squares: u64, distance: u64) {
        // They are in both sets, so take them out of the other phase's.
        self.phases[usize::from(!phase_of(distance))] ^= squares;
    }

    /// The squares that have been given the phase of this `distance`.
    #[inline(always)]
    fn labelled(&self, distance: u64) -> u64 {
        self.phases[usize::from(phase_of(distance))] ^ self.unseen()
    }
}

/// A finished search: the phase of every square that the wave reached.
#[derive(Clone, Debug)]
pub(super) struct Wavefront {
    tiling: Tiling,
    tiles: Vec<Tile>,
}

impl Wavefront {
    /// Searches from `goal`, and returns the distance of `start` with the finished search. `strays`
    /// are the squares other than `start` where the walker may be. If it is `None`, the walker
    /// might be anywhere, so no dead end is filled.
    pub(super) fn search(
        grid: &BitGrid,
        start: Pos,
        goal: Pos,
        strays: Option<impl Iterator<Item = Pos>>,
    ) -> Result<Option<(u64, Self)>, Limit> {
        let (tiling, mut open) = Tiling::cut(grid)?;
        if let Some(strays) = strays.filter(|_| is_maze(tiling, &open)) {
            fill_dead_ends(tiling, &mut open, strays.chain([start, goal]))?;
        }
        let mut search = Self { tiling, tiles: Vec::new() };
        try_grow_to(&mut search.tiles, open.len())?;
        search.tiles.extend(open.into_iter().map(|open| Tile { phases: [open; 2], wave: 0 }));
        let flood = match tiling.width {
            1 => Self::flood::<1>,
            2 => Self::flood::<2>,
            4 => Self::flood::<4>,
            8 => Self::flood::<8>,
            16 => Self::flood::<16>,
            32 => Self::flood::<32>,
            _ => Self::flood::<64>,
        };
        Ok(flood(&mut search, start, goal)?.map(|distance| (distance, search)))
    }

    /// Whether `pos` was reached, and has the same phase as `distance`. `pos` must lie on the grid.
    #[inline(always)]
    pub(super) fn reached_at(&self, pos: Pos, distance: u64) -> bool {
        let (index, bit) = self.tiling.locate(pos);
        self.tiles.get(index).is_some_and(|tile| tile.labelled(distance) >> bit & 1 == 1)
    }

    /// The route from `here`, which is at `distance`. Each step goes to the first neighbour whose
    /// phase shows that it is closer.
    #[inline]
    pub(super) fn follow(&self, here: Pos, distance: u64) -> impl Iterator<Item = Direction> {
        let tiling = self.tiling;
        let (mut index, mut bit) = tiling.locate(here);
        let mut directions = self.first_directions(index);
        let width = tiling.width as isize;
        // For each side, what a step to that side adds to `bit`, within a tile.
        let strides = [width, -1, 1, -width];
        // `edges[side]` holds the squares at which a step to that side enters a tile. So
        // `edges[3 - side]` holds the squares from which such a step leaves it.
        let edges = tiling.outside(u64::MAX);
        (0..distance).rev().map(
            #[inline(always)]
            move |distance| {
                // The processor cannot predict the turns of a maze, so the direction is computed
                // without a branch. `low` and `high` hold the two bits of the side for each square.
                let [low, high] = directions[usize::from(phase_of(distance))];
                let side = (low >> bit & 1 | (high >> bit & 1) << 1) as usize;
                if edges[3 - side] >> bit & 1 == 0 {
                    bit = bit.wrapping_add_signed(strides[side]);
                } else {
                    index = tiling.around(index)[side];
                    let entered = tiling.outside(1 << bit)[side];
                    bit = entered.trailing_zeros() as usize % 64;
                    directions = self.first_directions(index);
                }
                Direction::ALL[side]
            },
        )
    }

    /// For each phase and each square of tile `index`, the first direction that leads to a
    /// neighbour with that phase. A direction is a number of two bits, so each phase has one word
    /// of low bits and one of high bits.
    fn first_directions(&self, index: usize) -> [[u64; 2]; 2] {
        let tiling = self.tiling;
        let around = self.tiling.around(index);
        // The distances 0 and 2 stand for the two phases.
        [0, 2].map(|distance| {
            let labelled =
                |index| self.tiles.get(index).map_or(0, |tile: &Tile| tile.labelled(distance));
            // The squares whose neighbour on this side has the phase. They are found by a step the
            // opposite way from the squares with that phase, in this tile and in the next.
            let leads = |side: usize| {
                tiling.inside(labelled(index))[3 - side]
                    | tiling.outside(labelled(around[side]))[3 - side]
            };
            let (down, left, right) = (leads(0), leads(1), leads(2));
            // Down is 0, left 1, right 2 and up 3. Up is taken if no other side leads there.
            let left_or_up = !down & (left | !right);
            let right_or_up = !down & !left;
            [left_or_up, right_or_up]
        })
    }

    /// Spreads the wave from `goal` as far as it goes, and returns the distance of `start`.
    fn flood<const WIDTH: u32>(&mut self, start: Pos, goal: Pos) -> Result<Option<u64>, Limit> {
        let tiling = self.tiling.of_width::<WIDTH>();
        let tiles = &mut self.tiles[..];
        let (goal_tile, goal_bit) = tiling.locate(goal);
        tiles[goal_tile].wave = 1 << goal_bit;
        tiles[goal_tile].label(1 << goal_bit, 0);
        let black = tiling.black();
        // The squares of the goal's colour, which are those at an even distance.
        let even = if black >> goal_bit & 1 == 1 { black } else { !black };

        // `front[..count]` lists the tiles that hold the wave.
        let mut front = vec![goal_tile as u32];
        let mut next = Vec::new();
        let mut count = 1;
        let (start_tile, start_bit) = tiling.locate(start);
        let mut distance = 0;
        let mut found = None;
        while count > 0 {
            // The fast path does not look for `start`, so it is not used in that square's tile.
            if count == 1 && front[0] as usize != start_tile {
                distance = tiling.run_inside(tiles, front[0] as usize, distance);
            }
            if tiles[start_tile].wave >> start_bit & 1 == 1 {
                found = Some(distance);
            }
            let colour = if distance % 2 == 0 { even } else { !even };
            // Each tile of the front may list itself and its four neighbours. No tile is listed
            // twice, but `advance` may write one entry past the end of the list.
            lengthen(&mut next, (5 * count).min(tiles.len() + 1))?;
            distance += 1;
            count = tiling.advance(tiles, &front[..count], &mut next, colour, distance);
            mem::swap(&mut front, &mut next);
        }
        Ok(found)
    }
}

impl Tiling {
    /// Moves the wave one step on, to `distance`. Before the step, the wave is in the tiles listed
    /// in `front`, on the chessboard colour whose mask is `colour`. Writes the tiles that it
    /// reaches to `next`, and returns their number.
    ///
    /// No branch depends on the walls, because the processor could not predict it.
    #[inline(always)]
    fn advance(
        self,
        tiles: &mut [Tile],
        front: &[u32],
        next: &mut [u32],
        colour: u64,
        distance: u64,
    ) -> usize {
        let mut count = 0;
        for &index in front {
            let index = index as usize;
            let wave = tiles[index].wave & colour;
            tiles[index].wave ^= wave;
            // Labels those of `squares` that are unseen, and adds them to the wave of tile `index`.
            // They have the other colour.
            let mut reach = |index: usize, squares: u64| {
                let Some(tile) = tiles.get_mut(index) else { return };
                let before = tile.wave;
                let new = squares & tile.unseen();
                tile.label(new, distance);
                tile.wave = before | new;
                // Always write the index, and keep it only if these are the first squares that the
                // tile gains in this step.
                next[count] = index as u32;
                let is_unlisted = before & !colour == 0;
                count += usize::from((new != 0) & is_unlisted);
            };
            reach(index, self.spread(wave));
            for (index, squares) in self.around(index).into_iter().zip(self.outside(wave)) {
                reach(index, squares);
            }
        }
        count
    }

    /// Advances a wave that lies wholly in tile `index`, until it dies out or is about to leave the
    /// tile. Returns its distance at that point. This is a fast path for corridors: its loop works
    /// in registers, with no list of tiles.
    #[inline(always)]
    fn run_inside(self, tiles: &mut [Tile], index: usize, mut distance: u64) -> u64 {
        // The squares that have an unseen neighbour in another tile.
        let mut exits = 0;
        for (side, other) in self.around(index).into_iter().enumerate() {
            exits |= self.outside(tiles.get(other).map_or(0, Tile::unseen))[3 - side];
        }
        let tile = &mut tiles[index];
        let mut unseen = tile.unseen();
        while tile.wave & exits == 0 && tile.wave != 0 {
            tile.wave = self.spread(tile.wave) & unseen;
            distance += 1;
            tile.label(tile.wave, distance);
            unseen ^= tile.wave;
        }
        distance
    }
}
