//! The growing vectors of a search. They return an error when memory runs out, and can tell a
//! [`Budget`] how much memory they are about to take.

use super::{Budget, Limit};
use crate::allocation::try_grow_to;

/// Appends `item`, or fails if the system has no memory for it.
#[inline(always)]
pub fn try_push<T>(items: &mut Vec<T>, item: T) -> Result<(), Limit> {
    if items.len() == items.capacity() {
        try_grow_to(items, next_capacity(items.capacity(), size_of::<T>()))?;
    }
    items.push(item);
    Ok(())
}

/// The most bytes that `items` can take before the search next checks its budget.
pub fn bytes_soon<T>(items: &Vec<T>) -> usize {
    bytes_at_most(items.len() + Budget::SOON, items.capacity(), size_of::<T>())
}

/// The bytes of a vector once it has grown to hold `length` items of this `size`. It is not generic,
/// so that it is compiled once.
fn bytes_at_most(length: usize, mut capacity: usize, size: usize) -> usize {
    while capacity < length {
        capacity = next_capacity(capacity, size);
    }
    capacity * size
}

/// The capacity that a full vector grows to. A small vector doubles. A large one grows by 1 MiB or
/// an eighth, whichever is more, so that unused capacity takes little of the memory limit.
fn next_capacity(capacity: usize, item_size: usize) -> usize {
    let doubling_ends = (1 << 20) / item_size.max(1);
    let up_to_double = capacity.min(doubling_ends);
    capacity + (capacity / 8).max(up_to_double).max(16)
}
