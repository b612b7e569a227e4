//! Grids of several words.
//!
//! The rows are interleaved: of four words, word 0 holds rows 0, 4, 8 and 12. A step up or down then
//! mostly moves whole words, and no bit has to cross from one word to the next:
//!
//! ```text
//!            before       after a step down
//! word 0     0 4  8 12    - 3 7 11              word 3, shifted by one row
//! word 1     1 5  9 13    0 4 8 12              word 0
//! word 2     2 6 10 14    1 5 9 13              word 1
//! word 3     3 7 11 15    2 6 10 14             word 2
//! ```
//!
//! Four words are a *group*, which fits in one vector. A larger grid has `N` groups. Row `r` is in
//! group `r % N`, and each group interleaves its own rows as in the picture.

use std::hash::{Hash, Hasher};

use super::set::{Bitboard, all_but_edge, fill, set_operators, shift};
use crate::grid::Direction;
use crate::grid::simd::{Portable, Words};

/// A 16×16 grid in four words.
pub type Bits16x16 = Wide<Portable, 1>;
/// A grid of 24 rows and 21 columns in eight words. A word holds three rows, and its top bit is
/// unused.
pub type Bits24x21 = Wide<Portable, 2>;
/// A 32×32 grid in sixteen words.
pub type Bits32x32 = Wide<Portable, 4>;

/// A grid in `N` groups of four words, where `N` is 1, 2 or 4. Row `r` is in group `r % N`.
#[derive(Clone, Copy, Debug)]
pub struct Wide<W, const N: usize>([W; N]);

/// `each_group!(i => expression)` is the board whose group `i` is the value of the expression. It
/// is a macro because a closure might not be inlined, and hundreds of small loops compile slowly.
macro_rules! each_group {
    ($i:ident => $words:expr) => {
        each_group!($i => $words, 0 1 2 3)
    };
    ($i:ident => $words:expr, $($index:literal)*) => {{
        let mut board = Wide::EMPTY;
        $(if const { $index < N } {
            let $i = const { $index % N };
            board.0[$i] = $words;
        })*
        board
    }};
}

/// Evaluates `$expression`. If `W` is a vector register, it is evaluated in place, because a
/// closure might not be inlined. Otherwise it goes in a closure, which compiles faster: the closure
/// is optimised once, and not at each of hundreds of uses.
macro_rules! inline_if_vector {
    ($expression:expr) => {
        if const { W::IS_VECTOR } { $expression } else { call(move || $expression) }
    };
}

#[inline(always)]
fn call<T>(closure: impl FnOnce() -> T) -> T {
    closure()
}

impl<W: Words, const N: usize> Bitboard for Wide<W, N> {
    const COLS: usize = match N {
        1 => 16,
        2 => 21,
        _ => 32,
    };
    const ROWS: usize = 4 * N * (64 / Self::COLS);
    const EMPTY: Self = Self([W::ZERO; N]);

    #[inline(always)]
    fn from_row(row: usize, bits: u32) -> Self {
        let (word, first_bit) = Self::place_in_group(row);
        let mut words = [0; 4];
        words[word] = u64::from(bits & Self::ROW) << first_bit;
        let mut board = Self::EMPTY;
        board.0[row % N] = W::load(words);
        board
    }

    #[inline(always)]
    fn row(self, row: usize) -> u32 {
        let (word, first_bit) = Self::place_in_group(row);
        let words = self.0[row % N].store();
        (words[word] >> first_bit) as u32 & Self::ROW
    }

    #[inline(always)]
    fn pick(self) -> Self {
        let mut board = Self::EMPTY;
        for group in 0..N {
            if !self.0[group].is_zero() {
                // Keep the lowest bit of the group's first word that is not zero.
                let word = self.0[group].nonzero().trailing_zeros() as usize;
                let bit = self.0[group].store()[word].trailing_zeros();
                let mut words = [0; 4];
                words[word] = 1 << bit;
                board.0[group] = W::load(words);
                break;
            }
        }
        board
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.union().is_zero()
    }

    #[inline]
    fn count(self) -> u32 {
        self.0.iter().flat_map(|words| words.store()).map(u64::count_ones).sum()
    }

    #[inline(always)]
    fn add_words(self, other: Self) -> Self {
        each_group!(i => self.0[i].wrapping_add(other.0[i]))
    }

    #[inline(always)]
    fn entered(direction: Direction) -> Self {
        Self([W::load([all_but_edge(direction, Self::COLS); 4]); N])
    }

    #[inline(always)]
    fn shift(self, direction: Direction) -> Self {
        match direction {
            Direction::Down => inline_if_vector!(shift(self, Direction::Down)),
            Direction::Left => inline_if_vector!(shift(self, Direction::Left)),
            Direction::Right => inline_if_vector!(shift(self, Direction::Right)),
            Direction::Up => inline_if_vector!(shift(self, Direction::Up)),
        }
    }

    #[inline(always)]
    fn fill(self, direction: Direction, open: Self) -> Self {
        match direction {
            Direction::Down => inline_if_vector!(fill(self, Direction::Down, open)),
            Direction::Left => inline_if_vector!(fill(self, Direction::Left, open)),
            Direction::Right => inline_if_vector!(fill(self, Direction::Right, open)),
            Direction::Up => inline_if_vector!(fill(self, Direction::Up, open)),
        }
    }

    // Inlining is forced only in a release build. This function has hundreds of uses, and inlining
    // them all would make a debug build take minutes.
    #[cfg_attr(debug_assertions, inline)]
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn shift_unmasked(self, direction: Direction, by: u32) -> Self {
        match direction {
            Direction::Left => each_group!(i => self.0[i].shr([by.into(); 4])),
            Direction::Right => each_group!(i => self.0[i].shl([by.into(); 4])),
            Direction::Down => self.shift_down(by as usize),
            Direction::Up => self.shift_up(by as usize),
        }
    }
}

impl<W: Words, const N: usize> Wide<W, N> {
    /// The bits of one row.
    const ROW: u32 = u32::MAX >> (32 - Self::COLS);

    /// Which of its group's four words holds `row`, and at which bit of that word the row begins.
    #[inline(always)]
    fn place_in_group(row: usize) -> (usize, usize) {
        let word = row / N % 4;
        let rows_before_in_word = row / (4 * N);
        (word, rows_before_in_word * Self::COLS)
    }

    /// The same squares, held in another kind of [`Words`].
    #[inline(always)]
    pub fn convert<To: Words>(self) -> Wide<To, N> {
        each_group!(i => To::load(self.0[i].store()))
    }

    /// The index of the only bit that is set, counted through all the words. The set must hold
    /// exactly one square. [`Self::of_code`] turns the index back into the set.
    #[inline(always)]
    pub fn code(self) -> u16 {
        let mut nonzero_words = 0_u32;
        for group in 0..N {
            nonzero_words |= self.0[group].nonzero() << (4 * group);
        }
        let [a, b, c, d] = self.union().store();
        let word = nonzero_words.trailing_zeros();
        let bit = (a | b | c | d).trailing_zeros();
        (64 * word + bit) as u16
    }

    /// The square with this [`Self::code`].
    #[inline(always)]
    pub fn of_code(code: u16) -> Self {
        let word = usize::from(code / 64);
        let bit = 1 << (code % 64);
        let bits = |index| if index == word { bit } else { 0 };
        each_group!(i => W::load([bits(4 * i), bits(4 * i + 1), bits(4 * i + 2), bits(4 * i + 3)]))
    }

    /// The bitwise or of all `N` groups. `N` is 1, 2 or 4, so the last arm is for four groups.
    #[inline(always)]
    fn union(self) -> W {
        // `% N` keeps the indices in range in the arms that this `N` does not use.
        match N {
            1 => self.0[0],
            2 => self.0[0].or(self.0[1 % N]),
            _ => self.0[0].or(self.0[1 % N]).or(self.0[2 % N].or(self.0[3 % N])),
        }
    }

    /// Moves every square down by this many `rows`. Each group is made from the one that is `rows`
    /// before it, counting round from group 0 to the last group.
    #[inline(always)]
    fn shift_down(self, rows: usize) -> Self {
        each_group!(i => {
            let source = (i + N - rows % N) % N;
            // The words rotate by one place each time that the count goes round.
            let places = (rows + N - 1 - i) / N;
            // A word that rotates past the end of the group is also shifted by a row.
            let wrap = Self::wrap_shift;
            let shifts = [wrap(places + 3), wrap(places + 2), wrap(places + 1), wrap(places)];
            self.0[source].rotate(places % 4).shl(shifts)
        })
    }

    /// Moves every square up by this many `rows`. Each group is made from the one that is `rows`
    /// after it, counting round from the last group to group 0.
    #[inline(always)]
    fn shift_up(self, rows: usize) -> Self {
        each_group!(i => {
            let source = (i + rows) % N;
            // The words rotate backward by one place each time that the count goes round.
            let places = (rows + i) / N;
            // A word that rotates past the start of the group is also shifted by a row.
            let wrap = Self::wrap_shift;
            let shifts = [wrap(places), wrap(places + 1), wrap(places + 2), wrap(places + 3)];
            let places_forward = (4 - places % 4) % 4;
            self.0[source].rotate(places_forward).shr(shifts)
        })
    }

    /// The bits by which to shift a word, after its group of four words has been rotated.
    ///
    /// A word that leaves one end of the group comes in at the other, and must then be shifted by
    /// one row. In the picture at the top of this file, only word 3 does so: it becomes word 0.
    ///
    /// `places` is the size of the rotation, plus the number of words ahead of this one afterwards.
    /// `places / 4` is then the number of times that the word has left the end. In the picture the
    /// rotation is 1, so `places` is 1 + 3 for the new word 0, and less than 4 for the others.
    #[inline(always)]
    fn wrap_shift(places: usize) -> u64 {
        (places / 4 * Self::COLS) as u64
    }
}

set_operators!(
    [W: Words, const N: usize] Wide<W, N>,
    |a, b| inline_if_vector!(each_group!(i => a.0[i].and(b.0[i]))),
    inline_if_vector!(each_group!(i => a.0[i].or(b.0[i]))),
    inline_if_vector!(each_group!(i => a.0[i].and_not(b.0[i])))
);

impl<W: Words, const N: usize> PartialEq for Wide<W, N> {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        ((*self - *other) | (*other - *self)).is_empty()
    }
}

impl<W: Words, const N: usize> Eq for Wide<W, N> {}

// This is written by hand because the derived `Hash` would be slower: it also hashes the length of
// each array, and it hashes the words as bytes.
impl<W: Words, const N: usize> Hash for Wide<W, N> {
    #[inline(always)]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        for words in self.0 {
            for word in words.store() {
                hasher.write_u64(word);
            }
        }
    }
}
