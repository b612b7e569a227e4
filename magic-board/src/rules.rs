//! The rules, on a board packed into one word.
//!
//! A *place* is a position on the board, counted from 0 and clockwise from the top left. Each place
//! takes four bits of the word, from the lowest bits on, and holds a tile, also counted from 0.

use crate::moves::Move;
use crate::width::Width;

/// A board, with four bits for each tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Tiles(u64);

/// A 1 in every place.
const ONES: u64 = 0x1111_1111_1111_1111;
/// Every place holds its own number.
const COUNTING: u64 = 0xFEDC_BA98_7654_3210;

/// A mask of the first `places` places. `places` must be from 1 to 16.
#[inline(always)]
const fn mask(places: usize) -> u64 {
    u64::MAX >> (64 - 4 * places)
}

impl Tiles {
    pub(crate) const fn sorted(width: Width) -> Self {
        Self(COUNTING & mask(width.tiles()))
    }

    #[inline(always)]
    pub(crate) fn from_fn(width: Width, mut tile: impl FnMut(usize) -> u8) -> Self {
        let mut tiles = 0;
        for place in 0..width.tiles() {
            tiles |= u64::from(tile(place)) << (4 * place);
        }
        Self(tiles)
    }

    /// The tile in this `place`.
    #[inline(always)]
    pub(crate) fn at(self, place: usize) -> u8 {
        (self.0 >> (4 * place)) as u8 & 0xF
    }

    #[inline(always)]
    pub(crate) fn play(self, step: Move, width: Width) -> Self {
        match step {
            Move::A => self.swap_rows(width),
            Move::B => self.rotate_rows(1, width),
            Move::C => self.turn_middle(width),
        }
    }

    /// The board that `step` turns into this one.
    pub(crate) fn undo(self, step: Move, width: Width) -> Self {
        match step {
            Move::A => self.swap_rows(width),
            Move::B => self.rotate_rows(width.columns() - 1, width),
            Move::C => self.turn_middle(width).turn_middle(width).turn_middle(width),
        }
    }

    /// A key of 60 bits that identifies the board. A sixteenth tile is left out, because the other
    /// fifteen determine it.
    #[inline(always)]
    pub(crate) fn key(self) -> u64 {
        self.0 & mask(15)
    }

    /// The keys of the two rows in the lookup table, for a board of the judge's width. A key has
    /// three bits for each tile, with the first tile in the highest bits.
    #[inline(always)]
    pub(crate) fn row_keys(self) -> [usize; 2] {
        let append = |key, place| key << 3 | usize::from(self.at(place));
        [(0..4).fold(0, append), (4..8).fold(0, append)]
    }

    /// Move `A`. Swapping the rows reverses the clockwise list of tiles.
    #[inline(always)]
    pub(crate) fn swap_rows(self, width: Width) -> Self {
        const LOW_HALVES: u64 = 0x0F0F_0F0F_0F0F_0F0F;
        // Reverse all sixteen places: first the bytes, and then the two places in each byte.
        let bytes = self.0.swap_bytes();
        let reversed = ((bytes & LOW_HALVES) << 4) | ((bytes >> 4) & LOW_HALVES);
        let unused_bits = 64 - 4 * width.tiles();
        Self(reversed >> unused_bits)
    }

    /// Move `B`, done `by` times: both rows rotate to the right. `by` must be at most the width. The
    /// bottom row is stored from right to left, so its bits rotate the other way.
    #[inline(always)]
    pub(crate) fn rotate_rows(self, by: usize, width: Width) -> Self {
        let columns = width.columns();
        let rotate =
            |row: u64, by: usize| (row << (4 * by) | row >> (4 * (columns - by))) & mask(columns);
        let top = rotate(self.0 & mask(columns), by);
        let bottom = rotate(self.0 >> (4 * columns), columns - by);
        Self(top | bottom << (4 * columns))
    }

    /// Move `C`: the four middle tiles turn clockwise.
    #[inline(always)]
    pub(crate) fn turn_middle(self, width: Width) -> Self {
        let top_right = width.columns() / 2;
        let bottom_right = width.tiles() - 1 - top_right;
        // The four middle places, clockwise. Each tile goes to the next of them.
        let ring = [top_right - 1, top_right, bottom_right, bottom_right + 1];
        let mut tiles = self.0;
        for i in 0..4 {
            let (from, to) = (ring[i], ring[(i + 1) % 4]);
            tiles &= !(0xF << (4 * to));
            tiles |= u64::from(self.at(from)) << (4 * to);
        }
        Self(tiles)
    }

    /// This board, with each tile renamed to the number of its place in `start`. The moves that
    /// turn the sorted board into the result also turn `start` into this board.
    #[inline(always)]
    pub(crate) fn seen_from(self, start: Self, width: Width) -> Self {
        start.places(width).pick(self, width)
    }

    /// The tiles that this board has at these `places`, in that order.
    #[inline(always)]
    pub(crate) fn pick(self, places: Self, width: Width) -> Self {
        Self::from_fn(width, |place| self.at(places.at(place).into()))
    }

    /// The inverse permutation: entry t is the place of tile t.
    #[inline(always)]
    pub(crate) fn places(self, width: Width) -> Self {
        let mut places = 0;
        for place in 0..width.tiles() {
            places |= (place as u64) << (4 * self.at(place));
        }
        Self(places)
    }

    /// The board's position among all boards in dictionary order. Each place gives one digit of it:
    /// the number of smaller tiles that come later. The digit's base is the number of places left.
    #[inline(always)]
    pub(crate) fn rank(self, width: Width) -> usize {
        // For each tile, `smaller` holds the number of smaller tiles that have not been seen yet.
        let mut smaller = Self(COUNTING);
        let mut rank = 0;
        for place in 0..width.tiles() - 1 {
            let tile = self.at(place);
            let digit = usize::from(smaller.at(tile.into()));
            rank = rank * (width.tiles() - place) + digit;
            let one_for_each_larger_tile = ONES << 4 << (4 * tile);
            smaller.0 -= one_for_each_larger_tile;
        }
        rank
    }

    /// The board with this `rank`. It is the inverse of [`Self::rank`].
    #[inline(always)]
    pub(crate) fn unrank(mut rank: usize, width: Width) -> Self {
        let mut digits = [0; Width::MAX.tiles()];
        let from_last_place = digits[..width.tiles()].iter_mut().rev();
        for (base, digit) in (1..).zip(from_last_place) {
            *digit = rank % base;
            rank /= base;
        }
        // `unused` lists the tiles that are not placed yet, in order. Each place takes the one at
        // index `digits[place]`, and the later ones shift down to close the gap.
        let mut unused = COUNTING;
        Self::from_fn(width, |place| {
            let tile = Self(unused).at(digits[place]);
            let earlier = !(u64::MAX << (4 * digits[place]));
            unused = (unused & earlier) | ((unused >> 4) & !earlier);
            tile
        })
    }
}
