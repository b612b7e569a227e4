//! Large allocations that return an error, instead of aborting, when memory runs out.

use crate::limit::Limit;

/// The bytes that must still be free after a large allocation. They are left for the program's
/// small allocations, because a small allocation that fails aborts the process.
const HEADROOM: usize = 2 << 20;

/// Grows the capacity of `items` to `capacity`, or fails if the system has no memory for that.
#[cold]
#[inline(never)]
pub fn try_grow_to<T>(items: &mut Vec<T>, capacity: usize) -> Result<(), Limit> {
    let more = capacity.saturating_sub(items.len());
    with_headroom(capacity.saturating_mul(size_of::<T>()), || items.try_reserve_exact(more).is_ok())
}

/// Pads `items` with default values to at least `length`, or fails if there is no memory for that.
#[inline(always)]
pub(crate) fn lengthen<T: Clone + Default>(items: &mut Vec<T>, length: usize) -> Result<(), Limit> {
    if items.len() < length {
        let length = length.max(items.len() * 2);
        try_grow_to(items, length)?;
        items.resize(length, T::default());
    }
    Ok(())
}

/// Calls `allocate`, which asks the system for `bytes` and returns whether it got them.
///
/// During a large allocation a spare block is held, so that some memory is still free afterwards.
pub fn with_headroom(bytes: usize, allocate: impl FnOnce() -> bool) -> Result<(), Limit> {
    let mut spare = Vec::<u8>::new();
    let is_small = bytes < HEADROOM / 8;
    let has_headroom = is_small || spare.try_reserve_exact(HEADROOM).is_ok();
    let allocated = has_headroom && allocate();
    // Without this, the compiler could remove the unused block.
    std::hint::black_box(spare);
    if allocated { Ok(()) } else { Err(Limit::Memory) }
}
