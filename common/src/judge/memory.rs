//! The caps that the system puts on memory, and how much of them the searches may use.
//!
//! - A judge sets `ulimit -v` or `-d`. An allocation beyond that fails, and a search survives it.
//!   But with several threads, luck would decide which search fails. So searches stay below the cap.
//! - A container sets a limit on its control group. The kernel kills a process that goes beyond
//!   that, so searches must stay below it.
//!
//! Two settings of glibc's allocator keep the process's memory close to what its searches hold.
//! Other allocators need none.

use std::num::NonZeroUsize;
use std::path::Path;
use std::sync::LazyLock;

use super::cgroup;

/// The stack size of a search thread.
pub(super) const STACK_BYTES: usize = 512 << 10;
/// The memory that the program, its libraries and its small allocations take.
const BASE_BYTES: usize = 12 << 20;
/// Searches may use this much under any cap.
const MIN_SEARCH_BYTES: usize = 1 << 20;
const MAX_THREADS: usize = 256;

/// The bytes that searches may use under the lowest of the system's caps.
pub(super) fn for_searches() -> usize {
    static CONTAINER: LazyLock<Option<usize>> =
        LazyLock::new(|| cgroup::memory_limit(Path::new("/")));
    share_for_searches(ulimit().min(CONTAINER.unwrap_or(usize::MAX)))
}

/// Searches get all of a `cap` except an eighth, which is for threads, and [`BASE_BYTES`].
fn share_for_searches(cap: usize) -> usize {
    (cap - cap / 8).saturating_sub(BASE_BYTES).max(MIN_SEARCH_BYTES)
}

/// How many threads fit in their eighth of the `ulimit`. Each needs its stack, and some memory for
/// a search that is too small to be measured.
pub(super) fn max_threads() -> NonZeroUsize {
    const BYTES_PER_THREAD: usize = 4 * STACK_BYTES;
    let threads = ulimit().saturating_sub(BASE_BYTES) / 8 / BYTES_PER_THREAD;
    NonZeroUsize::new(threads.min(MAX_THREADS)).unwrap_or(NonZeroUsize::MIN)
}

/// The lower of `ulimit -v` and `ulimit -d`, in bytes; `usize::MAX` if neither is set.
pub(super) fn ulimit() -> usize {
    #[cfg(target_os = "linux")]
    {
        use rustix::process::{Resource, getrlimit};
        let caps =
            [Resource::As, Resource::Data].into_iter().filter_map(|it| getrlimit(it).current);
        caps.filter_map(|cap| cap.try_into().ok()).min().unwrap_or(usize::MAX)
    }
    #[cfg(not(target_os = "linux"))]
    usize::MAX
}

/// Makes glibc return a large block to the system as soon as it is freed. By default it starts to
/// keep such blocks for reuse, separately for each thread.
pub(super) fn return_large_blocks() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    {
        set(libc::M_MMAP_THRESHOLD, 256 << 10);
        set(libc::M_TRIM_THRESHOLD, 1 << 20);
    }
}

/// Makes the threads that start later allocate from one arena, which slows them a little. By default
/// each gets its own, which takes 64 MiB of address space even when empty.
pub(super) fn share_one_arena() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    set(libc::M_ARENA_MAX, 1);
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[allow(unsafe_code, reason = "glibc's settings have no safe interface")]
fn set(setting: i32, value: i32) {
    // SAFETY: `mallopt` takes no pointers. The three settings above only choose where later blocks
    // come from and when free ones are returned, so every block is valid under the old value and
    // under the new. It therefore does not matter which of the two another thread sees.
    unsafe { libc::mallopt(setting, value) };
}

#[test]
fn searches_get_seven_eighths_of_a_cap_less_the_base() {
    assert_eq!(share_for_searches(256 << 20), 212 << 20);
    assert_eq!(share_for_searches(4 << 20), MIN_SEARCH_BYTES);
}
