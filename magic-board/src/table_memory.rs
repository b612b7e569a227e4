//! Zeroed words for a large hash table, and the hash that spreads boards over them.

use std::ops::{Deref, DerefMut};

use common::allocation::with_headroom;
use common::search::Limit;

/// On Linux they can have huge pages, without which every look-up also misses the TLB.
#[cfg(target_os = "linux")]
#[derive(Debug)]
pub(crate) struct Words(memmap2::MmapMut);

#[cfg(not(target_os = "linux"))]
#[derive(Debug)]
pub(crate) struct Words(Vec<u64>);

impl Words {
    pub(crate) fn zeroed(count: usize) -> Result<Self, Limit> {
        let mut words = None;
        with_headroom(count.saturating_mul(size_of::<u64>()), || {
            words = Self::allocate(count);
            words.is_some()
        })?;
        words.ok_or(Limit::Memory)
    }

    #[cfg(target_os = "linux")]
    fn allocate(count: usize) -> Option<Self> {
        let map = memmap2::MmapMut::map_anon(count.checked_mul(size_of::<u64>())?).ok()?;
        // If this is refused, the search is only slower.
        let _ = map.advise(memmap2::Advice::HugePage);
        Some(Self(map))
    }

    #[cfg(not(target_os = "linux"))]
    fn allocate(count: usize) -> Option<Self> {
        let mut zeros = Vec::new();
        zeros.try_reserve_exact(count).ok()?;
        zeros.resize(count, 0);
        Some(Self(zeros))
    }
}

impl Deref for Words {
    type Target = [u64];

    #[inline(always)]
    fn deref(&self) -> &[u64] {
        bytemuck::cast_slice(&self.0)
    }
}

impl DerefMut for Words {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [u64] {
        bytemuck::cast_slice_mut(&mut self.0)
    }
}

/// A place for `key` among so many `places`, and 32 more bits of its hash. Keys keep their order
/// at any number of places.
#[inline(always)]
pub(crate) fn hash(key: u64, places: usize) -> (usize, u32) {
    let product = u128::from(key) * 0x9E37_79B9_7F4A_7C15;
    let hash = (product as u64 ^ (product >> 64) as u64).wrapping_mul(0xD6E8_FEB8_6659_FD93);
    (((u128::from(hash) * places as u128) >> 64) as usize, hash as u32)
}
