//! Settings for glibc's allocator. They keep the process's memory close to what its searches hold,
//! so that `--memory-limit` is accurate. Other allocators need no settings.
//!
//! Call these functions before any thread is started.

/// Makes glibc return a large block to the system as soon as it is freed. By default it starts to
/// keep such blocks for reuse, separately for each thread.
pub(crate) fn return_large_blocks() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    {
        set(nix::libc::M_MMAP_THRESHOLD, 256 << 10);
        set(nix::libc::M_TRIM_THRESHOLD, 1 << 20);
    }
}

/// Makes all threads allocate from one arena, which slows them a little. By default each thread
/// gets its own arena, which takes 64 MiB of address space even when it is empty.
pub(super) fn share_one_arena() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    set(nix::libc::M_ARENA_MAX, 1);
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[allow(unsafe_code, reason = "glibc's settings have no safe interface")]
fn set(setting: i32, value: i32) {
    // SAFETY: `mallopt` takes no pointers and only changes where later blocks come from. It must
    // not race with an allocation, and no other thread exists yet.
    unsafe { nix::libc::mallopt(setting, value) };
}
