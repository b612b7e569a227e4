//! A hash table that maps boards to moves, in about eleven bytes for each board. It uses open
//! addressing with linear probing.
//!
//! A board and its move share one word, a *slot*. It holds the board's key above the move's index
//! plus 1, so only a free slot is zero. Callers look up many boards at a time and prefetch them
//! first, so that the cache misses overlap.

use std::hint::black_box;

use common::search::{Budget, Limit};

use super::table_memory::{TableMemory, hash};
use crate::Move;
use crate::rules::Tiles;

/// The number of slots in a group. A group fills one cache line.
const SLOTS: usize = 8;
/// The average number of boards in a group when the set is full. The other slots stay free, to keep
/// probes short.
const BOARDS_PER_GROUP: usize = 6;
/// The low bits of a slot, which hold the move.
const MOVE_BITS: u32 = 4;
/// While the set grows, the budget is checked once for this many slots.
const SLOTS_PER_CHECK: usize = 4096;

/// A set of boards, each with the last move of its path.
#[derive(Debug)]
pub(crate) struct BoardSet {
    slots: TableMemory,
    len: usize,
}

impl BoardSet {
    /// An empty set that can hold this number of `boards`.
    pub(crate) fn with_capacity(boards: usize) -> Result<Self, Limit> {
        let slots = TableMemory::zeroed(Self::bytes_for(boards) / size_of::<u64>())?;
        Ok(Self { slots, len: 0 })
    }

    /// The bytes that a set needs for this number of `boards`.
    pub(crate) fn bytes_for(boards: usize) -> usize {
        boards.div_ceil(BOARDS_PER_GROUP).saturating_mul(SLOTS * size_of::<u64>())
    }

    pub(crate) fn len(&self) -> usize {
        self.len
    }

    pub(crate) fn capacity(&self) -> usize {
        self.slots.len() / SLOTS * BOARDS_PER_GROUP
    }

    pub(crate) fn bytes(&self) -> usize {
        size_of_val(&*self.slots)
    }

    /// Moves the set to a table that can hold this number of `boards`. If that fails, the set is
    /// unchanged.
    pub(crate) fn grow(&mut self, boards: usize, budget: &mut Budget) -> Result<(), Limit> {
        let mut larger = Self::with_capacity(boards)?;
        for slots in self.slots.chunks(SLOTS_PER_CHECK) {
            budget.spend_many(slots.len(), || self.bytes() + larger.bytes())?;
            for &slot in slots.iter().filter(|&&slot| slot != 0) {
                larger.put(slot);
            }
        }
        *self = larger;
        Ok(())
    }

    /// Loads into the cache the group where each of the `boards` belongs, and the group after it.
    pub(crate) fn prefetch(&self, boards: &[Tiles]) {
        let slots = &*self.slots;
        let mut loaded = 0;
        for board in boards {
            let (group, _) = hash(board.key(), slots.len() / SLOTS);
            let at = SLOTS * group;
            loaded |= slots[at];
            loaded |= slots.get(at + SLOTS).unwrap_or(&0);
        }
        // The value is of no use, but without this the compiler would remove the loads.
        black_box(loaded);
    }

    /// The move that is stored with `board`, if the board is in the set.
    #[inline]
    pub(crate) fn get(&self, board: Tiles) -> Option<Move> {
        let slot = self.slots[probe(&self.slots, board.key())];
        let index_plus_one = (slot % (1 << MOVE_BITS)) as usize;
        // For a free slot, the index wraps around and is out of range.
        Move::ALL.get(index_plus_one.wrapping_sub(1)).copied()
    }

    /// Adds `board` with its `step`, unless it is already in the set. Returns whether it was new.
    /// The set must not be full.
    #[inline(always)]
    pub(crate) fn insert(&mut self, board: Tiles, step: Move) -> bool {
        self.put(board.key() << MOVE_BITS | (step as u64 + 1))
    }

    /// As [`Self::insert`], for a board and a move that are already packed as a slot holds them.
    #[inline(always)]
    fn put(&mut self, entry: u64) -> bool {
        let slots = &mut *self.slots;
        let slot = &mut slots[probe(slots, entry >> MOVE_BITS)];
        let is_new = *slot == 0;
        *slot = if is_new { entry } else { *slot };
        self.len += usize::from(is_new);
        is_new
    }
}

/// The index of the slot that holds `key`, or else of the free slot where it should go.
#[inline(always)]
fn probe(slots: &[u64], key: u64) -> usize {
    let (groups, _) = slots.as_chunks::<SLOTS>();
    let (mut group, _) = hash(key, groups.len());
    loop {
        // A group fills from its start, so the number of used slots is the index of the first free
        // one. Sums find that index and the key's index without a branch for each slot.
        let slots = &groups[group];
        let first_free: usize = slots.iter().map(|&slot| usize::from(slot != 0)).sum();
        let holds_key = |at: usize| usize::from(slots[at] >> MOVE_BITS == key);
        // The key's distance from the end of the group, or 0 if it is not in the group.
        let from_end: usize = (0..SLOTS).map(|at| holds_key(at) * (SLOTS - at)).sum();
        let at = first_free.min(SLOTS - from_end);
        if at < SLOTS {
            return SLOTS * group + at;
        }
        group = if group + 1 == groups.len() { 0 } else { group + 1 };
    }
}
