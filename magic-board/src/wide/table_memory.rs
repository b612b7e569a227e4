//! The memory of a large hash table, and the hash function for boards.

use std::ops::{Deref, DerefMut};

use common::allocation::with_headroom;
use common::search::Limit;
use memmap2::MmapMut;

/// A large array of `u64`. On Linux it asks for huge pages; without them, nearly every look-up also
/// misses the TLB.
#[derive(Debug)]
pub(crate) struct TableMemory(MmapMut);

impl TableMemory {
    /// An array of `count` zeros, or an error if there is no memory for it.
    pub(crate) fn zeroed(count: usize) -> Result<Self, Limit> {
        let bytes = count.saturating_mul(size_of::<u64>());
        let mut map = None;
        with_headroom(bytes, || {
            map = MmapMut::map_anon(bytes).ok();
            map.is_some()
        })?;
        let map = map.ok_or(Limit::Memory)?;
        // If the system refuses huge pages, the search still works, but more slowly.
        #[cfg(target_os = "linux")]
        let _ = map.advise(memmap2::Advice::HugePage);
        Ok(Self(map))
    }
}

impl Deref for TableMemory {
    type Target = [u64];

    #[inline(always)]
    fn deref(&self) -> &[u64] {
        bytemuck::cast_slice(&self.0)
    }
}

impl DerefMut for TableMemory {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [u64] {
        bytemuck::cast_slice_mut(&mut self.0)
    }
}

/// Hashes `key` to an index below `size`, and also returns 32 other bits of the hash.
///
/// The indices of two keys have the same order for every `size`. So when a table grows, its entries
/// are written to the new table from front to back.
#[inline(always)]
pub(crate) fn hash(key: u64, size: usize) -> (usize, u32) {
    // Two odd numbers whose bits look random. Multiplying by them mixes the bits of the key.
    const FIRST_MIXER: u128 = 0x9E37_79B9_7F4A_7C15;
    const SECOND_MIXER: u64 = 0xD6E8_FEB8_6659_FD93;
    let product = u128::from(key) * FIRST_MIXER;
    let folded = product as u64 ^ (product >> 64) as u64;
    let hash = folded.wrapping_mul(SECOND_MIXER);
    // Read the hash as a fraction of 2⁶⁴, and take that fraction of `size`.
    let index = (u128::from(hash) * size as u128) >> 64;
    (index as usize, hash as u32)
}
