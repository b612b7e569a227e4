//! A lookup table of every answer at the judge's width, precomputed by `build.rs`.
//!
//! It is indexed by a board's *rank*: its position among all boards in dictionary order. That is
//! the usual minimal perfect hash of a permutation
//! ([Lehmer code](https://en.wikipedia.org/wiki/Lehmer_code)). Each row of four tiles makes a key
//! of twelve bits, and a table gives that row's part of the rank:
//!
//! ```text
//! board    8 2 7 5 | 4 6 3 1
//! rank     HEADS[8 2 7 5] + TAILS[4 6 3 1]     = 36,672 + 17
//! answer   HALVES[36,689] = two indices into WORDS, which spell A and C
//! ```
//!
//! The rank is such a sum because the first four tiles select a run of 24 ranks, one for each order
//! of the other four tiles. That order can be read from the last four tiles alone.
//!
//! An answer is stored as the text of its two halves, so writing it takes two copies. Any part of a
//! first shortest answer is itself the first shortest answer for the board that it reaches, so each
//! half is the answer for a board within eleven moves. There are few such boards, so the halves
//! stay in the cache. All the tables together take 240 KB.

/// Half an answer: up to eleven letters, padded with newlines.
type Word = [u8; WORD_BYTES];
const WORD_BYTES: usize = 16;

// An entry of `HEADS` or `TAILS` holds a part of the rank in its low 16 bits, and the set of its
// four tiles above them. It is zero if a tile is repeated.
//
// An entry of `HALVES` holds an index into `WORDS` in its high 12 bits, and that word's length in
// its low 4 bits. So the length of an answer is known before its words are loaded.
include!(concat!(env!("OUT_DIR"), "/tables.rs"));

/// The rank of the board whose two rows have these keys, or `None` if a tile is repeated. A key has
/// three bits for each tile, with the first tile in the highest bits. Bits above those twelve are
/// ignored.
#[inline(always)]
pub(crate) fn rank([head, tail]: [usize; 2]) -> Option<u16> {
    const ALL_EIGHT: u32 = 0xFF;
    let sum = HEADS[head % HEADS.len()] + TAILS[tail % TAILS.len()];
    let rank = sum as u16;
    // Above bit 15, the addition sums two bit sets of four tiles each. That sum has all eight bits
    // set only if no tile is in both sets.
    let tile_set = sum >> 16;
    (tile_set == ALL_EIGHT).then_some(rank)
}

/// An answer, as the two words that spell it.
#[derive(Clone, Copy, Default)]
pub(crate) struct Answer([u16; 2]);

impl Answer {
    /// The number of bytes that [`Self::write`] may overwrite.
    pub(crate) const WRITE_BYTES: usize = 2 * WORD_BYTES;

    /// The answer for the board of this `rank`.
    #[inline(always)]
    pub(crate) fn of(rank: u16) -> Self {
        Self(HALVES[usize::from(rank)])
    }

    /// Writes the letters and a newline at the front of `line`, and returns the number of letters.
    #[inline(always)]
    pub(crate) fn write(self, line: &mut [u8]) -> usize {
        // Each half holds the index of its word, above four bits for that word's length.
        let [first, second] = self.0.map(|half| &WORDS[usize::from(half >> 4)]);
        let [first_length, second_length] = self.0.map(|half| usize::from(half & 0xF));
        let line = &mut line[..Self::WRITE_BYTES];
        // The second word overwrites the padding of the first, and its own padding ends the line.
        line[..WORD_BYTES].copy_from_slice(first);
        line[first_length..][..WORD_BYTES].copy_from_slice(second);
        first_length + second_length
    }
}
