//! Vector instructions (SIMD), chosen at run time. This module is only for this workspace.
//!
//! A hot loop is written once, as a [`Kernel`] that is generic over [`Words`]. It is compiled once
//! for each [`Level`]. We do this by hand, because the existing crates for it need a newer Rust, or
//! take longer to build than a solver does.

#![allow(missing_docs, reason = "the operations have the names of the integer operations")]

#[cfg(target_arch = "x86_64")]
mod avx2;
mod words;

use std::cell::Cell;

pub use words::{Kernel, Portable, Words};

/// The best instructions that a kernel may use, if the processor has them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Portable,
    Avx2,
}

impl Level {
    pub const ALL: [Self; 2] = [Self::Portable, Self::Avx2];
    pub const BEST: Self = Self::Avx2;

    /// Returns `Portable` for a thread's first hundred calls, and `BEST` after that. It is for
    /// kernels that take about a microsecond: detecting the processor's features takes 50
    /// microseconds in a virtual machine, which a small job would not win back.
    #[inline]
    pub fn once_it_pays() -> Self {
        thread_local!(static CALLS_LEFT: Cell<u8> = const { Cell::new(100) });
        match CALLS_LEFT.get().checked_sub(1) {
            None => Self::BEST,
            Some(left) => {
                CALLS_LEFT.set(left);
                Self::Portable
            }
        }
    }

    /// Runs `kernel`. Every level gives the same result.
    #[inline(always)]
    pub fn run<K: Kernel>(self, kernel: K) -> K::Output {
        #[cfg(target_arch = "x86_64")]
        if self == Self::Avx2
            && let Some(processor) = avx2::Avx2::detect()
        {
            return processor.run(kernel);
        }
        run_portable(kernel)
    }
}

#[inline(never)]
fn run_portable<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Portable>()
}
