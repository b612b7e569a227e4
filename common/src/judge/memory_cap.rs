//! The caps that the system puts on memory, and how much of them the searches may use.
//!
//! - A judge sets `ulimit -v` or `-d`. An allocation beyond that fails, and a search survives it.
//!   But with several threads, luck would decide which search fails. So searches stay below the cap.
//! - A container sets a limit on its control group. The kernel kills a process that goes beyond
//!   that, so searches must stay below it.

use std::num::NonZeroUsize;
use std::path::Path;
use std::sync::OnceLock;

use super::cgroup;
use crate::search::{Budget, Limits};

/// The stack size of a search thread.
pub(super) const STACK_BYTES: usize = 512 << 10;
/// The memory that the program, its libraries and its small allocations take.
const BASE_BYTES: usize = 12 << 20;
/// Searches may use this much under any cap.
const MIN_SEARCH_BYTES: usize = 1 << 20;

/// The bytes that searches may use in this container, once that has been read.
static CONTAINER_SHARE: OnceLock<usize> = OnceLock::new();

pub(super) fn has_ulimit() -> bool {
    ulimit() < usize::MAX
}

/// The bytes that searches may use under `ulimit`.
pub(super) fn under_ulimit() -> usize {
    share_for_searches(ulimit())
}

/// The bytes that searches may use in this container, for searches that now need `bytes`.
///
/// Finding the limit means reading several files, which would slow down a small run. So while
/// `bytes` would fit under any cap, nothing is read, and the result is `usize::MAX`.
pub(super) fn in_container(bytes: usize) -> usize {
    if bytes <= MIN_SEARCH_BYTES || !cfg!(target_os = "linux") {
        return usize::MAX;
    }
    *CONTAINER_SHARE
        .get_or_init(|| cgroup::memory_limit(Path::new("/")).map_or(usize::MAX, share_for_searches))
}

/// A budget with these `limits` that also stays within the container's memory limit.
pub(super) fn budget<'a>(limits: Limits) -> Budget<'a> {
    // A solver may keep large tables from an earlier case, and plan its next allocation before its
    // budget is first checked. So a limit that is already known applies from the start.
    let known = CONTAINER_SHARE.get().copied().unwrap_or(usize::MAX);
    Budget::new(limits.with_memory(limits.memory().min(known))).with_memory_cap(in_container)
}

/// How many threads fit under the `ulimit`, of which an eighth is set aside for threads. Each
/// thread needs its stack, and some memory for a search that is too small to be measured.
pub(super) fn max_threads() -> NonZeroUsize {
    let bytes_for_threads = ulimit().saturating_sub(BASE_BYTES) / 8;
    NonZeroUsize::new(bytes_for_threads / (4 * STACK_BYTES)).unwrap_or(NonZeroUsize::MIN)
}

/// Searches get all of a `cap` except an eighth, which is for threads, and [`BASE_BYTES`].
fn share_for_searches(cap: usize) -> usize {
    (cap - cap / 8).saturating_sub(BASE_BYTES).max(MIN_SEARCH_BYTES)
}

/// The lower of `ulimit -v` and `ulimit -d`, in bytes; `usize::MAX` if neither is set.
#[cfg(target_os = "linux")]
fn ulimit() -> usize {
    use std::sync::LazyLock;

    use nix::sys::resource::{Resource, getrlimit};

    fn soft_limit(resource: Resource) -> usize {
        getrlimit(resource).map_or(usize::MAX, |(soft, _)| soft.try_into().unwrap_or(usize::MAX))
    }
    static LIMIT: LazyLock<usize> =
        LazyLock::new(|| soft_limit(Resource::RLIMIT_AS).min(soft_limit(Resource::RLIMIT_DATA)));
    *LIMIT
}

#[cfg(not(target_os = "linux"))]
fn ulimit() -> usize {
    usize::MAX
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::{Limit, Outcome, bfs};

    #[test]
    fn searches_get_seven_eighths_of_a_cap_less_the_base() {
        assert_eq!(share_for_searches(256 << 20), 212 << 20);
        assert_eq!(share_for_searches(4 << 20), MIN_SEARCH_BYTES);
    }

    #[test]
    fn a_search_that_outgrows_the_cap_stops_with_the_memory_limit() {
        let mut budget = Budget::default().with_memory_cap(|_| 2 << 20);
        let outcome = bfs(0_u32, |&n| [((), n + 1)], |&n| n == 1_000_000, &mut budget);
        assert!(matches!(outcome, Outcome::Stopped(stop) if stop.limit == Limit::Memory));
        assert_eq!(budget.limits().memory(), 2 << 20);
    }
}
