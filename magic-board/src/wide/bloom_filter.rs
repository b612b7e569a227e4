//! A [Bloom filter](https://en.wikipedia.org/wiki/Bloom_filter) of the boards that are reached from
//! the sorted one by sequences of one given length. It takes two bytes for each board.
//!
//! A board sets a few bits of one word. If one of those bits is clear, the board was certainly
//! never added. If all are set it probably was, though other boards may have set them:
//!
//! ```text
//! word       0 1 1 0 1 0 0 1
//! board x    . 1 . . 1 . . .     may be there
//! board y    . . 1 1 . . . .     is not
//! ```

use arrayvec::ArrayVec;
use common::search::{Budget, Limit};

use super::automaton::{Automaton, BATCH_SIZE};
use super::table_memory::{TableMemory, hash};
use crate::Width;
use crate::rules::Tiles;

/// With this load, about one in two hundred of the boards that were never added passes the filter.
const BOARDS_PER_WORD: usize = 4;

/// The filter. It holds the inverse permutation of each board, because the search looks up
/// inverses.
#[derive(Debug)]
pub(crate) struct BloomFilter {
    words: TableMemory,
    /// The number of moves in each sequence.
    pub(super) length: usize,
    /// The number of sequences that were added.
    pub(super) added: usize,
}

impl BloomFilter {
    /// Builds the filter for all sequences of this `length`. `expected` is an estimate of their
    /// number. Fails if the filter and `other_bytes` together exceed the memory limit.
    pub(crate) fn build(
        automaton: &Automaton,
        width: Width,
        length: usize,
        expected: usize,
        other_bytes: usize,
        budget: &mut Budget,
    ) -> Result<Self, Limit> {
        let count = expected / BOARDS_PER_WORD + 1;
        let bytes = count.saturating_mul(size_of::<u64>()).saturating_add(other_bytes);
        if bytes > budget.limits().memory() {
            return Err(Limit::Memory);
        }
        let mut words = TableMemory::zeroed(count)?;
        let mut added = 0;
        automaton.play_all(Tiles::sorted(width), length, &mut |boards, _| {
            let inverses = boards.iter().map(|board| board.places(width));
            let marks: ArrayVec<_, BATCH_SIZE> =
                inverses.map(|inverse| word_and_bits(inverse, count)).collect();
            let words = &mut *words;
            for &(at, bits) in &marks {
                words[at] |= bits;
            }
            added += marks.len();
            budget.spend_many(marks.len(), || bytes)
        })?;
        Ok(Self { words, length, added })
    }

    pub(crate) fn bytes(&self) -> usize {
        size_of_val(&*self.words)
    }

    /// The `inverses` that may be in the filter, in their original order.
    pub(crate) fn keep_members(&self, inverses: &[Tiles]) -> ArrayVec<Tiles, BATCH_SIZE> {
        // Hashing is done in a loop of its own. The next loop then does nothing but load, so the
        // processor can wait for many cache misses at once.
        let words = &*self.words;
        let mut marks: ArrayVec<_, BATCH_SIZE> =
            inverses.iter().map(|&inverse| word_and_bits(inverse, words.len())).collect();
        // Of each board's bits, keep those that its word lacks. A board passes if none is left.
        for (at, missing) in &mut marks {
            *missing &= !words[*at];
        }
        let passes = inverses.iter().zip(&marks).filter(|(_, (_, missing))| *missing == 0);
        passes.map(|(&inverse, _)| inverse).collect()
    }
}

/// The index of `board`'s word in a filter of `words` words, and the bits that the board sets
/// there.
#[inline(always)]
fn word_and_bits(board: Tiles, words: usize) -> (usize, u64) {
    let (at, hash) = hash(board.key(), words);
    // Five slices of the hash, of six bits each, choose five of the word's 64 bits.
    let mut bits = 0;
    for slice_start in [2, 8, 14, 20, 26] {
        bits |= 1 << ((hash >> slice_start) % 64);
    }
    (at, bits)
}
