//! Hadlock's algorithm ("A shortest path algorithm for grid graphs", Networks, 1977), on 64 squares
//! at a time. It searches from the bottom right corner.
//!
//! Call a step down or right, back toward the corner, a *detour*. Each must be made good by another
//! step, so a square's distance is its distance on an empty grid plus twice the fewest detours that
//! reach it. It is therefore enough to search by detours, and most grids need very few:
//!
//! ```text
//! grid       detours      distances
//! . . .      0 0 0        4 3 2
//! . # .      1 # 0        5 # 1        the left column is entered from above
//! . # G      2 # 0        6 # 0
//! ```
//!
//! Steps up and left are free, and one *sweep* takes them all: upward row by row, and leftward by
//! letting an addition carry along each run of open squares, as a [bitboard](crate::grid::Bitboard)
//! slides. The next sweep starts from one step down or right of what that one reached.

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

/// Sweeps over all that has been reached that are made for nothing.
const FREE_SWEEPS: usize = 4;
/// Words beyond those. A small grid never needs more; a wide one gets at most one sweep of them.
const FREE_WORDS: usize = 1 << 17;

/// Rows and columns are counted from the corner, the way that carries travel. Rows begin at 1, so
/// that there is an empty one at each end.
#[derive(Clone, Debug)]
pub(super) struct Hadlock {
    corner: Pos,
    /// Words in a row. The last bit is always closed, so nothing runs on into the next row.
    stride: usize,
    /// Words in a plane.
    size: usize,
    /// Three planes, one after another: the squares reached by an even number of detours, those
    /// reached by an odd number, and the open ones that are unseen.
    planes: Vec<u64>,
    /// The detours of the last sweep.
    detours: usize,
}

/// How the search ended.
pub(super) enum Sweeps {
    /// The start is at this distance.
    Found(u64, Hadlock),
    NoRoute,
    /// The grid winds so much that another search will be quicker. It says whether any stray has
    /// been taken, and so is lost to that search.
    TooManyDetours {
        lost_strays: bool,
    },
}

impl Hadlock {
    /// A tall grid of few columns would waste most of each word.
    pub(super) fn suits(open: &BitGrid, goal: Pos) -> bool {
        (open.rows() <= 64 || open.cols() >= 32)
            && goal == Pos::new(open.rows() - 1, open.cols() - 1)
    }

    /// Sweeps until `start` and all the `strays` are reached.
    pub(super) fn search(
        grid: &BitGrid,
        start: Pos,
        strays: &mut iter::Peekable<impl Iterator<Item = Pos>>,
    ) -> Result<Sweeps, Limit> {
        let (corner, stride) = (Pos::new(grid.rows() - 1, grid.cols() - 1), grid.cols() / 64 + 1);
        let (mut planes, words) = (Vec::new(), 3 * (grid.rows() + 2) * stride);
        lengthen(&mut planes, words)?;
        let search = Self { corner, stride, size: words / 3, planes, detours: 0 };
        let level = if words > 1 << 14 { Level::BEST } else { Level::once_it_pays() };
        Ok(level.run(Search { search, grid, start, strays }))
    }

    /// A number that equals the distance of `pos` modulo 4. `pos` is a reached square, or is open
    /// and next to one.
    #[inline(always)]
    pub(super) fn distance_mod_4(&self, pos: Pos) -> u64 {
        let [is_even, is_odd] = self.planes_at(pos);
        // An unseen square beside a seen one takes exactly one more detour than the last sweep.
        let is_odd = is_odd | !is_even & self.detours.is_multiple_of(2);
        self.unhindered(pos) ^ (2 * u64::from(is_odd))
    }

    /// The first shortest route from `here`, which is at `distance`.
    #[inline]
    pub(super) fn follow(&self, here: Pos, distance: u64) -> Route<'_> {
        let (at, bit) = self.locate(here);
        let (even, odd) = self.planes[..2 * self.size].split_at(self.size);
        let (same, fewer) = if odd[at] >> bit & 1 == 1 { (odd, even) } else { (even, odd) };
        Route { same, fewer, stride: self.stride, at, bit, distance }
    }

    /// The distance of `pos` on an empty grid.
    #[inline(always)]
    fn unhindered(&self, pos: Pos) -> u64 {
        (self.corner.row + self.corner.col).wrapping_sub(pos.row).wrapping_sub(pos.col) as u64
    }

    /// The word of a plane that has `pos`, and its bit there.
    #[inline(always)]
    fn locate(&self, pos: Pos) -> (usize, usize) {
        let (row, col) =
            (self.corner.row.saturating_sub(pos.row), self.corner.col.saturating_sub(pos.col));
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

    /// Fills the plane of unseen squares with the open ones, turned half round.
    #[inline(always)]
    fn load<const WIDE: bool>(&mut self, grid: &BitGrid) {
        let (stride, cols) = (if WIDE { self.stride } else { 1 }, grid.cols());
        let unseen = &mut self.planes[2 * self.size + stride..3 * self.size - stride];
        for (words, row) in unseen.chunks_exact_mut(stride).rev().zip(0..) {
            let (whole, rest) = words.split_at_mut(stride - 1);
            for (word, count) in whole.iter_mut().zip(1..) {
                *word = grid.bits_from((row + 1) * cols - 64 * count);
            }
            // The first columns of the row, which fill no word, go in its high bits.
            rest[0] = grid.bits_from(row * cols) << 1 << (63 - cols % 64);
        }
        unseen.iter_mut().for_each(|word| *word = word.reverse_bits());
    }

    /// Reaches the squares that take `self.detours`, given the `words` that a detour may lead to.
    /// Returns the words that gain any, and how many there are. Only in a `WIDE` grid are they
    /// counted, and is the end of either range heeded.
    #[inline(always)]
    fn sweep<const WIDE: bool>(&mut self, words: Range<usize>) -> Option<(Range<usize>, usize)> {
        let from = words.start;
        let (stride, size) = (if WIDE { self.stride } else { 1 }, self.size);
        let (reached, unseen) = self.planes.split_at_mut(2 * size);
        let (even, odd) = reached.split_at_mut(size);
        let (this, last) = if self.detours.is_multiple_of(2) { (even, odd) } else { (odd, even) };
        let (this, length) = (Cell::from_mut(this).as_slice_of_cells(), size - stride - from);
        let (this, this_below, unseen) = (
            &this[from..][..length],
            &this[from - stride..][..length],
            &mut unseen[from..][..length],
        );
        let (last, last_left, last_above) = (
            &last[from..][..length],
            &last[from + 1..][..length],
            &last[from + stride..][..length],
        );

        // What comes from the word before: the row below, or else a carry. The corner comes so too.
        let (mut onward, mut squares) = (u64::from(self.detours == 0), 0);
        let mut reach = identity(
            #[inline(always)]
            |at: usize| {
                let from_afar = if WIDE { last_left[at] << 63 | this_below[at].get() } else { 0 };
                let open = unseen[at];
                let seeds = (last[at] >> 1 | last_above[at] | from_afar | onward) & open;
                unseen[at] = open & open.wrapping_add(seeds) & !seeds;
                let new = open ^ unseen[at];
                this[at].set(this[at].get() | new);
                onward = if WIDE { new >> 63 } else { new };
                squares += if WIDE { new.count_ones() as usize } else { 0 };
                new != 0
            },
        );
        let first = (0..length).find(
            #[inline(always)]
            |&at| reach(at),
        )?;
        let mut end = if WIDE { first + 1 } else { length };
        for at in first + 1..length {
            // Above a whole row that has gained nothing, only a detour could bring anything.
            if WIDE && at >= (end + stride).max(words.end - from) {
                break;
            }
            end = if reach(at) & WIDE { at + 1 } else { end };
        }
        Some((from + first..from + end, squares))
    }
}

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
        // A constant lets the compiler drop all that joins the words of a row.
        match self.search.stride {
            1 => self.sweep_all::<false>(),
            _ => self.sweep_all::<true>(),
        }
    }
}

impl<I: Iterator<Item = Pos>> Search<'_, I> {
    #[inline(always)]
    fn sweep_all<const WIDE: bool>(self) -> Sweeps {
        let Self { mut search, grid, start, strays } = self;
        search.load::<WIDE>(grid);
        let stride = search.stride;
        let (mut words, mut distance) = (stride..stride, None);
        let free_words = if WIDE { search.size.min(FREE_WORDS) } else { FREE_WORDS };
        let (mut highest, mut swept, mut reached) = (0, 0, 0);
        loop {
            let Some((gained, squares)) = search.sweep::<WIDE>(words.clone()) else {
                return distance
                    .map_or(Sweeps::NoRoute, |distance| Sweeps::Found(distance, search));
            };
            if distance.is_none() && search.has_reached(start) {
                distance = Some(search.unhindered(start) + 2 * search.detours as u64);
            }
            if let Some(distance) = distance {
                while strays.next_if(|&stray| search.has_reached(stray)).is_some() {}
                if strays.peek().is_none() {
                    return Sweeps::Found(distance, search);
                }
            } else if search.detours == 0 && is_shut_in(grid, start, search.corner) {
                return Sweeps::NoRoute;
            }
            // Each square reached pays for half a word swept, which keeps the time linear.
            swept += words.end.max(gained.end + stride) - words.start;
            (highest, reached) = (gained.end.max(highest), reached + squares);
            if swept > FREE_SWEEPS * (highest + stride) + free_words + reached / 2 {
                return Sweeps::TooManyDetours { lost_strays: distance.is_some() };
            }
            // A detour goes down one row at most, and never up.
            words = gained.start.max(2 * stride) - stride..gained.end;
            search.detours += 1;
        }
    }
}
