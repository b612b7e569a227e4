//! A [Bloom filter](https://en.wikipedia.org/wiki/Bloom_filter) of states, which several threads
//! read and write at once.

use std::iter;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::Limit;
use crate::allocation::try_grow_to;

/// A set of states, known by their hashes. It sometimes claims a state that it was never given, so
/// it can only serve as a hint.
pub(super) struct Seen {
    words: Vec<AtomicU64>,
}

impl Seen {
    /// With one word for this many states, about one new state in fifty is taken for a known one.
    const STATES_PER_WORD: usize = 4;
    /// A new filter has room for this many times the states that it starts with.
    const GROWTH: usize = 2;
    /// The bytes of a full filter and of the one that replaces it, for each state.
    pub(super) const MAX_BYTES_PER_STATE: usize =
        (1 + Self::GROWTH) * size_of::<AtomicU64>() / Self::STATES_PER_WORD;

    /// A filter that holds the states with these `hashes`, and has room for more. `hashes` must not
    /// be empty: the filter would have no words, and any look-up would panic.
    pub(super) fn of(hashes: impl ExactSizeIterator<Item = u32>) -> Result<Self, Limit> {
        let seen = Self::empty(hashes.len() * Self::GROWTH)?;
        for hash in hashes {
            seen.insert(hash);
        }
        Ok(seen)
    }

    fn empty(capacity: usize) -> Result<Self, Limit> {
        let length = capacity.div_ceil(Self::STATES_PER_WORD);
        let mut words = Vec::new();
        try_grow_to(&mut words, length)?;
        words.extend(iter::repeat_with(AtomicU64::default).take(length));
        Ok(Self { words })
    }

    /// The number of states beyond which it makes too many mistakes.
    pub(super) fn capacity(&self) -> usize {
        self.words.len() * Self::STATES_PER_WORD
    }

    #[inline]
    pub(super) fn contains(&self, hash: u32) -> bool {
        let (word, bits) = self.place(hash);
        word.load(Relaxed) & bits == bits
    }

    /// Adds the state with this `hash`. Returns `true` if the filter did not claim it already.
    #[inline]
    pub(super) fn insert(&self, hash: u32) -> bool {
        let (word, bits) = self.place(hash);
        let before = word.load(Relaxed);
        // If another thread writes the word in between, its state is forgotten. That only costs a
        // little work, and a locked instruction would cost more.
        word.store(before | bits, Relaxed);
        before & bits != bits
    }

    /// A state's word, and its two bits there. The top of the hash chooses the word, and its two
    /// lowest groups of six bits choose the bits.
    #[inline]
    fn place(&self, hash: u32) -> (&AtomicU64, u64) {
        // Read the hash as a fraction of 2³², and take that fraction of the length.
        let index = (u64::from(hash) * self.words.len() as u64) >> u32::BITS;
        let first = hash % u64::BITS;
        let second = hash / u64::BITS % u64::BITS;
        (&self.words[index as usize], 1 << first | 1 << second)
    }
}
