//! The growing vectors of a search. They return an error when memory runs out, and can tell a
//! [`Budget`] how much memory they are about to take.

use std::collections::BinaryHeap;

use super::budget::Budget;
pub use crate::allocation::{out_of_memory, try_grow_to, with_headroom};
use crate::limit::Limit;

/// The most items that a search adds to a vector between two checks of its [`Budget`].
pub(super) const SOON: usize = 4 * Budget::STRIDE;

/// Appends `item`, or fails if the system has no memory for it.
#[inline(always)]
pub fn try_push<T>(items: &mut Vec<T>, item: T) -> Result<(), Limit> {
    if items.len() == items.capacity() {
        try_grow_to(items, next_capacity::<T>(items.capacity()))?;
    }
    items.push(item);
    Ok(())
}

/// Like [`try_push`], for a heap. A full heap doubles its capacity.
#[inline]
pub fn try_push_heap<T: Ord>(heap: &mut BinaryHeap<T>, item: T) -> Result<(), Limit> {
    if heap.len() == heap.capacity() {
        with_headroom(heap.len() * size_of::<T>(), || heap.try_reserve(1).is_ok())?;
    }
    heap.push(item);
    Ok(())
}

/// The most bytes that `items` can take before the search next checks its budget.
pub fn bytes_soon<T>(items: &Vec<T>) -> usize {
    let mut capacity = items.capacity();
    while capacity < items.len() + SOON {
        capacity = next_capacity::<T>(capacity);
    }
    capacity * size_of::<T>()
}

/// Like [`bytes_soon`], for a heap.
pub fn heap_bytes_soon<T>(heap: &BinaryHeap<T>) -> usize {
    heap.capacity().max((heap.len() + SOON).next_power_of_two()) * size_of::<T>()
}

/// The capacity that a full vector grows to. A small vector doubles. A large one grows by 1 MiB or
/// an eighth, whichever is more, so that unused capacity takes little of the memory limit.
fn next_capacity<T>(capacity: usize) -> usize {
    let doubling_ends = (1 << 20) / size_of::<T>().max(1);
    capacity + (capacity / 8).max(capacity.min(doubling_ends)).max(16)
}
