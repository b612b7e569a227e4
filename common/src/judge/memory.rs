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
use crate::search::Limits;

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
    let threads = ulimit().saturating_sub(BASE_BYTES) / 8 / (4 * STACK_BYTES);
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
    set(&[(libc::M_MMAP_THRESHOLD, 256 << 10), (libc::M_TRIM_THRESHOLD, 1 << 20)]);
}

/// If memory is tight, makes all threads allocate from one arena, which slows them a little. By
/// default each gets its own, which takes 64 MiB of address space even when empty. Returns whether
/// threads may start: under a `ulimit`, arenas of their own could use up the cap.
pub(super) fn prepare_for_threads(limits: Limits) -> bool {
    let is_capped = ulimit() < usize::MAX;
    if !is_capped && limits.memory() == Limits::DEFAULT_MEMORY {
        return true;
    }
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    let has_one_arena = set(&[(libc::M_ARENA_MAX, 1)]);
    #[cfg(not(all(target_os = "linux", target_env = "gnu")))]
    let has_one_arena = true;
    has_one_arena || !is_capped
}

/// Gives each of glibc's `settings` its value, but only if this is the process's only thread.
/// Returns whether it did.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[allow(unsafe_code, reason = "glibc's settings have no safe interface")]
fn set(settings: &[(i32, i32)]) -> bool {
    use std::os::unix::fs::MetadataExt;

    // This folder holds a folder for each thread. Each of those adds a link to the two that every
    // folder has. Counting links is quicker than listing the folder.
    let is_alone = Path::new("/proc/self/task").metadata().is_ok_and(|task| task.nlink() == 3);
    if !is_alone {
        return false;
    }
    for &(setting, value) in settings {
        // SAFETY: `mallopt` takes no pointers and only changes where later blocks come from. It must
        // not race with an allocation. No other thread exists, and only this one could start one.
        unsafe { libc::mallopt(setting, value) };
    }
    true
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[test]
fn no_setting_is_changed_beside_another_thread() {
    let other = std::thread::spawn(|| set(&[(libc::M_TRIM_THRESHOLD, 1 << 20)]));
    assert!(!other.join().unwrap());
}

#[test]
fn searches_get_seven_eighths_of_a_cap_less_the_base() {
    assert_eq!(share_for_searches(256 << 20), 212 << 20);
    assert_eq!(share_for_searches(4 << 20), MIN_SEARCH_BYTES);
}
