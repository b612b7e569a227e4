//! Hadlock's algorithm ("A shortest path algorithm for grid graphs", Networks, 1977), on 64 squares
//! at a time. It searches from the bottom right corner.
//!
//! Call a step down or right, back toward the corner, a *detour*. Each detour must be undone by one
//! more step, so a square's distance is its distance on an empty grid plus twice the fewest detours
//! that reach it. It is therefore enough to search by the number of detours, and most grids need
//! very few:
//!
//! ```text
//! grid       detours      distances
//! . . .      0 0 0        4 3 2
//! . # .      1 # 0        5 # 1        the left column is entered from above
//! . # G      2 # 0        6 # 0
//! ```
//!
//! Steps up and left cost no detour, and one *sweep* takes all of them. It goes upward row by row.
//! It goes leftward by an addition, whose carry runs along each stretch of open squares, as in
//! [`Bitboard::fill`](crate::grid::Bitboard::fill). The next sweep starts from the squares that are
//! one step down or right of those that this sweep reached.
//!
//! The search must reach the start, and also the *strays*: the other squares whose distance the
//! caller will need, because the walker may go there.
//!
//! Sets of squares are stored in *planes*: bitmaps of the grid, rotated by 180°. So the bottom row
//! comes first, and left on the grid is toward the higher bits, which is the way that a carry runs.
//! A row takes `stride` words, so the word below word `i` is `i - stride`. A plane has an empty row
//! at each end, so the bottom row of the grid begins at word `stride`.
//!
//! The search is compiled twice, and the constant `MANY_WORDS` tells the copies apart. It is true
//! if a row takes several words, which is so from 64 columns on. A sweep must then pass carries
//! from word to word, and it stops as soon as it can gain no more. In the other copy, a row is one
//! word. Its sweep does neither, and always runs to the top row, because the tests would cost more
//! than they save.

use std::cell::Cell;
use std::convert::identity;
use std::iter;
use std::ops::Range;

use super::pocket::is_shut_in;
use super::route::Route;
use crate::allocation::lengthen;
use crate::grid::simd::{Kernel, Level, Words};
use crate::grid::{BitGrid, Pos};
use crate::limit::Limit;

/// The search gives up when it has swept too many words. This is the first part of its allowance:
/// the number of times that it may sweep all the rows reached so far.
const FREE_SWEEPS: usize = 4;
/// The second part of the allowance: a fixed number of words, which is enough for any small grid.
/// If a row has several words, this part is at most the number of words in the grid.
const FREE_WORDS: usize = 1 << 17;

/// The state of the search, as three planes.
#[derive(Clone, Debug)]
pub(super) struct Hadlock {
    corner: Pos,
    /// The number of words in a row. A row's last bit is always a wall, so no carry runs into the
    /// next row.
    stride: usize,
    /// The number of words in a plane.
    size: usize,
    /// Three planes, one after another: the squares reached with an even number of detours, those
    /// reached with an odd number, and the open squares that are not reached yet.
    planes: Vec<u64>,
    /// The number of detours that the latest sweep allowed.
    detours: usize,
}

/// How the search ended.
pub(super) enum Sweeps {
    /// The distance of the start, and the finished search.
    Found(u64, Hadlock),
    NoRoute,
    /// The routes need so many detours that the wavefront search will be faster.
    TooManyDetours {
        /// Whether items may already have been taken from the iterator of strays. The wavefront
        /// search then cannot know all the squares where the walker may be.
        has_taken_strays: bool,
    },
}

impl Hadlock {
    /// Whether this search should be tried. The goal must be the bottom right corner. The grid must
    /// not be tall and narrow, which would waste most of each word.
    pub(super) fn suits(open: &BitGrid, goal: Pos) -> bool {
        (open.rows() <= 64 || open.cols() >= 32)
            && goal == Pos::new(open.rows() - 1, open.cols() - 1)
    }

    /// Sweeps until it has reached `start` and all the `strays`, which are the other squares where
    /// the walker may be.
    pub(super) fn search(
        grid: &BitGrid,
        start: Pos,
        strays: &mut iter::Peekable<impl Iterator<Item = Pos>>,
    ) -> Result<Sweeps, Limit> {
        let corner = Pos::new(grid.rows() - 1, grid.cols() - 1);
        // Each row has at least one spare bit, which stops a carry.
        let stride = grid.cols() / 64 + 1;
        let size = (grid.rows() + 2) * stride;
        let mut planes = Vec::new();
        lengthen(&mut planes, 3 * size)?;
        let search = Self { corner, stride, size, planes, detours: 0 };
        Ok(Level::BEST.run(Search { search, grid, start, strays }))
    }

    /// A number that equals the distance of `pos` modulo 4. `pos` is a reached square, or is open
    /// and next to one.
    #[inline(always)]
    pub(super) fn distance_mod_4(&self, pos: Pos) -> u64 {
        let [is_even, is_odd] = self.planes_at(pos);
        // An unreached square next to a reached one needs exactly one more detour than the latest
        // sweep allowed.
        let is_next_sweep_odd = self.detours.is_multiple_of(2);
        let is_odd = is_odd | (!is_even & is_next_sweep_odd);
        // Each detour adds 2 to the distance, and modulo 4 that flips the bit of value 2.
        self.manhattan_distance(pos) ^ (2 * u64::from(is_odd))
    }

    /// The first shortest route from `here`, which is at `distance`.
    #[inline]
    pub(super) fn follow(&self, here: Pos, distance: u64) -> Route<'_> {
        let (at, bit) = self.locate(here);
        let (even, odd) = self.planes[..2 * self.size].split_at(self.size);
        // The plane that holds `here`, and the one that holds the squares with one detour fewer.
        let (same, fewer) = if odd[at] >> bit & 1 == 1 { (odd, even) } else { (even, odd) };
        Route { same, fewer, stride: self.stride, at, bit, distance }
    }

    /// The distance of `pos` on an empty grid.
    #[inline(always)]
    fn manhattan_distance(&self, pos: Pos) -> u64 {
        (self.corner.row + self.corner.col).wrapping_sub(pos.row).wrapping_sub(pos.col) as u64
    }

    /// The index of the word that holds `pos` in a plane, and the bit of `pos` in that word. A
    /// position past the bottom or right edge is moved onto that edge, so the index is in range.
    #[inline(always)]
    fn locate(&self, pos: Pos) -> (usize, usize) {
        let row = self.corner.row.saturating_sub(pos.row);
        let col = self.corner.col.saturating_sub(pos.col);
        ((row + 1) * self.stride + col / 64, col % 64)
    }

    /// Whether `pos` was reached by an even number of detours, and whether by an odd number.
    #[inline(always)]
    fn planes_at(&self, pos: Pos) -> [bool; 2] {
        let (at, bit) = self.locate(pos);
        [at, at + self.size].map(|at| self.planes[at] >> bit & 1 == 1)
    }

    #[inline(always)]
    fn has_reached(&self, pos: Pos) -> bool {
        let (at, bit) = self.locate(pos);
        (self.planes[at] | self.planes[at + self.size]) >> bit & 1 == 1
    }

    /// Copies the open squares of `grid` into the third plane, rotated by 180°.
    #[inline(always)]
    fn load<const MANY_WORDS: bool>(&mut self, grid: &BitGrid) {
        let stride = if MANY_WORDS { self.stride } else { 1 };
        let cols = grid.cols();
        // The third plane, without the empty row at each end.
        let unseen = &mut self.planes[2 * self.size + stride..3 * self.size - stride];
        for (words, row) in unseen.chunks_exact_mut(stride).rev().zip(0..) {
            let (whole, rest) = words.split_at_mut(stride - 1);
            // Take 64 squares at a time, from the right end of the row.
            let row_end = (row + 1) * cols;
            for (word, count) in whole.iter_mut().zip(1..) {
                *word = grid.bits_from(row_end - 64 * count);
            }
            // The leftmost columns of the row do not fill a whole word. They go in the high bits of
            // the last word. The shift is in two parts, because one shift by 64 would overflow.
            rest[0] = grid.bits_from(row * cols) << 1 << (63 - cols % 64);
        }
        // The words are in the rotated order now, but the bits within each word are not.
        unseen.iter_mut().for_each(|word| *word = word.reverse_bits());
    }

    /// Marks the squares that need exactly `self.detours` detours. `words` is the range of words
    /// that a detour from the previous sweep can lead to.
    ///
    /// Returns the range of words that gained a square and the number of squares gained, or `None`
    /// if there are none. If a row is one word, the range ends at the top row, and the squares
    /// are not counted: their number is returned as 0.
    #[inline(always)]
    fn sweep<const MANY_WORDS: bool>(
        &mut self,
        words: Range<usize>,
    ) -> Option<(Range<usize>, usize)> {
        let from = words.start;
        let stride = if MANY_WORDS { self.stride } else { 1 };
        let size = self.size;
        let (reached, unseen) = self.planes.split_at_mut(2 * size);
        let (even, odd) = reached.split_at_mut(size);
        let (this, previous) =
            if self.detours.is_multiple_of(2) { (even, odd) } else { (odd, even) };
        // `this` is the plane of this sweep, and `previous` that of the sweep before. Each slice
        // below is offset, so that one index gives a word and its neighbours on the grid. They are
        // `Cell`s where a slice that is read overlaps one that is written.
        let this = Cell::from_mut(this).as_slice_of_cells();
        // The number of words from `from` to the end of the grid's top row.
        let length = size - stride - from;
        let this_below = &this[from - stride..][..length];
        let this = &this[from..][..length];
        let unseen = &mut unseen[from..][..length];
        let previous_left = &previous[from + 1..][..length];
        let previous_above = &previous[from + stride..][..length];
        let previous = &previous[from..][..length];

        // The sweep goes up and left. `onward` holds the squares that are entered from the word just
        // handled: the row below in a narrow grid, or the word to the right in a wide one. In the
        // first sweep, `onward` starts as the corner square.
        let mut onward = u64::from(self.detours == 0);
        let mut squares = 0;
        // `reach` sweeps one word, and returns whether it gained a square. `identity` only makes
        // it legal to put an attribute on the closure.
        let mut reach = identity(
            #[inline(always)]
            |at: usize| {
                // With several words in a row, a square is also entered by a detour from the word
                // to the left, or by a step up.
                let from_other_words =
                    if MANY_WORDS { previous_left[at] << 63 | this_below[at].get() } else { 0 };
                let open = unseen[at];
                // The squares that are entered by a detour, or from the word just handled.
                let seeds =
                    (previous[at] >> 1 | previous_above[at] | from_other_words | onward) & open;
                // The carry clears each stretch of open squares, from a seed leftward.
                unseen[at] = open & open.wrapping_add(seeds) & !seeds;
                let new = open ^ unseen[at];
                this[at].set(this[at].get() | new);
                onward = if MANY_WORDS { new >> 63 } else { new };
                squares += if MANY_WORDS { new.count_ones() as usize } else { 0 };
                new != 0
            },
        );
        // `first..end` spans the words that have gained a square, counted from `from`.
        let first = (0..length).find(
            #[inline(always)]
            |&at| reach(at),
        )?;
        let mut end = if MANY_WORDS { first + 1 } else { length };
        for at in first + 1..length {
            // Stop when a whole row has gained no square, and no detour from the previous sweep
            // leads to this word or a later one.
            if MANY_WORDS && at >= (end + stride).max(words.end - from) {
                break;
            }
            end = if reach(at) & MANY_WORDS { at + 1 } else { end };
        }
        Some((from + first..from + end, squares))
    }
}

/// The whole search, as a kernel that is compiled for each instruction set.
struct Search<'a, I: Iterator> {
    search: Hadlock,
    grid: &'a BitGrid,
    start: Pos,
    strays: &'a mut iter::Peekable<I>,
}

impl<I: Iterator<Item = Pos>> Kernel for Search<'_, I> {
    type Output = Sweeps;

    #[inline(always)]
    fn run<W: Words>(self) -> Sweeps {
        match self.search.stride {
            1 => self.sweep_all::<false>(),
            _ => self.sweep_all::<true>(),
        }
    }
}

impl<I: Iterator<Item = Pos>> Search<'_, I> {
    /// Runs one sweep for each number of detours. Ends when the start and all the strays have been
    /// reached, when no more squares can be reached, or when the work passes its allowance.
    #[inline(always)]
    fn sweep_all<const MANY_WORDS: bool>(self) -> Sweeps {
        let Self { mut search, grid, start, strays } = self;
        search.load::<MANY_WORDS>(grid);
        let stride = search.stride;
        let bottom_row_start = stride;
        // The words that a detour from the previous sweep can lead to. A sweep begins at the start
        // of this range. For the first sweep it is empty, and starts at the corner's word.
        let mut detour_words = bottom_row_start..bottom_row_start;
        // The distance of the start, once it has been reached.
        let mut distance = None;
        let free_words = if MANY_WORDS { search.size.min(FREE_WORDS) } else { FREE_WORDS };
        let mut highest_word = 0;
        let mut words_swept = 0;
        let mut squares_reached = 0;
        loop {
            // `gained` is the range of words in which this sweep has reached new squares.
            let Some((gained, squares)) = search.sweep::<MANY_WORDS>(detour_words.clone()) else {
                return distance
                    .map_or(Sweeps::NoRoute, |distance| Sweeps::Found(distance, search));
            };
            if distance.is_none() && search.has_reached(start) {
                distance = Some(search.manhattan_distance(start) + 2 * search.detours as u64);
            }
            if let Some(distance) = distance {
                // Drop the strays that have been reached, up to the first that has not.
                while strays.next_if(|&stray| search.has_reached(stray)).is_some() {}
                if strays.peek().is_none() {
                    return Sweeps::Found(distance, search);
                }
            } else if search.detours == 0 && is_shut_in(grid, start, search.corner) {
                // A few walls enclose the start, so further sweeps would be wasted.
                return Sweeps::NoRoute;
            }
            // The sweep has covered all of `detour_words`, and one row past its last gain.
            let sweep_end = detour_words.end.max(gained.end + stride);
            words_swept += sweep_end - detour_words.start;
            highest_word = highest_word.max(gained.end);
            squares_reached += squares;
            // The allowance grows by half a word for each square reached, which keeps the time
            // linear.
            let words_of_full_sweep = highest_word + stride;
            let allowance = FREE_SWEEPS * words_of_full_sweep + free_words + squares_reached / 2;
            if words_swept > allowance {
                // Strays are taken from their iterator only after the start has been reached.
                return Sweeps::TooManyDetours { has_taken_strays: distance.is_some() };
            }
            // A detour goes down at most one row and never up, so the next sweep starts one row
            // below the first word that gained a square.
            let below_first_gain = gained.start - stride;
            detour_words = below_first_gain.max(bottom_row_start)..gained.end;
            search.detours += 1;
        }
    }
}
