use super::Pos;
use crate::allocation::try_grow_to;
use crate::limit::Limit;

/// A grid of any size, with one bit for each square. Rows are not padded to whole words, so a tall,
/// thin grid takes no more memory than a square one.
///
/// It is filled in reading order and gets its width last, so a parser can build it while it reads.
///
/// ```
/// use common::grid::{BitGrid, Pos};
///
/// let mut grid = BitGrid::default();
/// grid.push(0b011_101, 6);
/// grid.fold(3);
/// assert_eq!((grid.rows(), grid.cols()), (2, 3));
/// assert!(grid.contains(Pos::new(0, 2)) && !grid.contains(Pos::new(1, 2)));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BitGrid {
    words: Vec<u64>,
    /// The number of squares pushed so far.
    len: usize,
    rows: usize,
    cols: usize,
}

impl BitGrid {
    /// An empty grid with memory reserved for this number of `squares`.
    pub fn with_capacity(squares: usize) -> Self {
        Self { words: Vec::with_capacity(squares.div_ceil(64)), ..Self::default() }
    }

    /// The grid that holds the squares for which `is_set` is true.
    pub fn from_fn(rows: usize, cols: usize, mut is_set: impl FnMut(Pos) -> bool) -> Self {
        let mut grid = Self::default();
        for pos in Pos::all(rows, cols) {
            grid.push(is_set(pos).into(), 1);
        }
        grid.fold(cols);
        grid
    }

    /// Appends `count` squares (1 to 64), taken from the low bits of `bits`. The other bits of
    /// `bits` must be zero.
    #[inline]
    pub fn push(&mut self, bits: u64, count: usize) {
        let used = self.len % 64;
        match self.words.last_mut() {
            Some(last) if used > 0 => {
                *last |= bits << used;
                if used + count > 64 {
                    self.words.push(bits >> (64 - used));
                }
            }
            _ => self.words.push(bits),
        }
        self.len += count;
    }

    /// Reserves memory for this number of additional `squares`, or fails if there is none.
    #[inline]
    pub fn try_reserve(&mut self, squares: usize) -> Result<(), Limit> {
        // `push_each` writes up to two words past the last full one.
        let words = (self.len + squares).div_ceil(64) + 2;
        let capacity = self.words.capacity();
        if words > capacity {
            let a_quarter_more = capacity + capacity / 4;
            try_grow_to(&mut self.words, words.max(a_quarter_more))
        } else {
            Ok(())
        }
    }

    /// Appends `count` squares (1 to 64) from the low bits of each word of `rows`, whose other bits
    /// must be zero. It does the same as one [`Self::push`] for each word, but without branches.
    #[inline(always)]
    pub fn push_each(&mut self, rows: &[u64], count: usize) {
        let end = self.len + rows.len() * count;
        self.words.resize(end / 64 + 2, 0);
        // `word` is the word being filled. It is stored after every row, whether it is full or not.
        let mut word = self.words[self.len / 64];
        for (index, &bits) in (self.len..).step_by(count).zip(rows) {
            let used = index % 64;
            word |= bits << used;
            self.words[index / 64] = word;
            // The bits that did not fit begin the next word. One shift by 64 would overflow.
            word = if used + count < 64 { word } else { bits >> 1 >> (63 - used) };
        }
        self.words[end / 64] = word;
        self.words.truncate(end.div_ceil(64));
        self.len = end;
    }

    /// Sets the width: the squares pushed so far become rows of `cols` squares.
    pub fn fold(&mut self, cols: usize) {
        self.rows = self.len.checked_div(cols).unwrap_or(0);
        self.cols = cols;
    }

    /// The number of squares pushed so far.
    pub fn squares(&self) -> usize {
        self.len
    }

    /// The height.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The width.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// Whether `pos` lies on the grid, set or not.
    #[inline]
    pub fn covers(&self, pos: Pos) -> bool {
        pos.row < self.rows && pos.col < self.cols
    }

    /// Whether `pos` lies on the grid and is set.
    #[inline]
    pub fn contains(&self, pos: Pos) -> bool {
        if !self.covers(pos) {
            return false;
        }
        let index = pos.row * self.cols + pos.col;
        (self.words[index / 64] >> (index % 64)) & 1 == 1
    }

    /// The squares from `pos` to the end of its row, as bits. If there are more than 64, it returns
    /// the first 64. `pos` must lie on the grid.
    #[inline]
    pub(super) fn word_at(&self, pos: Pos) -> u64 {
        let bits = self.bits_from(pos.row * self.cols + pos.col);
        let count = (self.cols - pos.col).min(64);
        bits & (u64::MAX >> (64 - count))
    }

    /// The 64 squares that start at `index` in reading order, as bits. Bits past the end of the
    /// grid are zero.
    #[inline(always)]
    pub(super) fn bits_from(&self, index: usize) -> u64 {
        let next = self.words.get(index / 64 + 1).copied().unwrap_or(0);
        let two_words = u128::from(next) << 64 | u128::from(self.words[index / 64]);
        (two_words >> (index % 64)) as u64
    }
}
