//! [`Words`] in a 256-bit register of an x86-64 processor.
//!
//! SAFETY, for the whole file: the intrinsics need AVX2. [`Register`] is private, and other code
//! gets it only through [`run`], after AVX2 has been detected. Each `transmute` converts
//! between two types of 32 plain bytes.

#![allow(unsafe_code, reason = "instructions that not every processor has")]

use std::arch::x86_64::*;
use std::mem::transmute;
use std::sync::LazyLock;

use super::{Kernel, Level, Words, run_portable};

/// The highest level that the processor has.
#[inline]
pub(super) fn detect() -> Level {
    macro_rules! has {
        ($($feature:tt),*) => { $(is_x86_feature_detected!($feature))&&* };
    }
    static HIGHEST: LazyLock<Level> = LazyLock::new(|| {
        if !has!("avx2", "bmi1", "bmi2", "lzcnt", "popcnt") {
            Level::Portable
        } else if !has!("avx512f", "avx512vl", "avx512dq", "avx512bw") {
            Level::Avx2
        } else {
            Level::Avx512
        }
    });
    *HIGHEST
}

/// The body of [`Level::run`].
#[inline(always)]
pub(super) fn run<K: Kernel>(level: Level, kernel: K) -> K::Output {
    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
    fn run_avx2<K: Kernel>(kernel: K) -> K::Output {
        kernel.run::<Register>()
    }
    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt,avx512f,avx512vl,avx512dq,avx512bw")]
    fn run_avx512<K: Kernel>(kernel: K) -> K::Output {
        kernel.run::<Register>()
    }
    // SAFETY: `detect` has checked each feature that the function for this level enables.
    match level.min(detect()) {
        Level::Portable => run_portable(kernel),
        Level::Avx512 if const { K::USES_AVX512 } => unsafe { run_avx512(kernel) },
        _ => unsafe { run_avx2(kernel) },
    }
}

#[derive(Clone, Copy, Debug)]
struct Register(__m256i);

impl Words for Register {
    const ZERO: Self = Self(unsafe { transmute::<[u64; 4], __m256i>([0; 4]) });
    const IS_VECTOR: bool = true;

    #[inline(always)]
    fn load(words: [u64; 4]) -> Self {
        Self(unsafe { transmute::<[u64; 4], __m256i>(words) })
    }

    #[inline(always)]
    fn store(self) -> [u64; 4] {
        unsafe { transmute(self.0) }
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self(unsafe { _mm256_and_si256(self.0, other.0) })
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Self(unsafe { _mm256_or_si256(self.0, other.0) })
    }

    #[inline(always)]
    fn and_not(self, other: Self) -> Self {
        Self(unsafe { _mm256_andnot_si256(other.0, self.0) })
    }

    #[inline(always)]
    fn wrapping_add(self, other: Self) -> Self {
        Self(unsafe { _mm256_add_epi64(self.0, other.0) })
    }

    #[inline(always)]
    fn shl(self, by: [u64; 4]) -> Self {
        Self(unsafe { _mm256_sllv_epi64(self.0, Self::load(by).0) })
    }

    #[inline(always)]
    fn shr(self, by: [u64; 4]) -> Self {
        Self(unsafe { _mm256_srlv_epi64(self.0, Self::load(by).0) })
    }

    #[inline(always)]
    fn rotate(self, by: usize) -> Self {
        // Each pair of bits names the word that goes to one place, with place 0 on the right.
        Self(unsafe {
            match by {
                1 => _mm256_permute4x64_epi64::<0b10_01_00_11>(self.0),
                2 => _mm256_permute4x64_epi64::<0b01_00_11_10>(self.0),
                3 => _mm256_permute4x64_epi64::<0b00_11_10_01>(self.0),
                _ => self.0,
            }
        })
    }

    #[inline(always)]
    fn equal_bytes(self, other: Self) -> Self {
        Self(unsafe { _mm256_cmpeq_epi8(self.0, other.0) })
    }

    #[inline(always)]
    fn byte_signs(self) -> u32 {
        unsafe { _mm256_movemask_epi8(self.0) as u32 }
    }

    #[inline(always)]
    fn nonzero(self) -> u32 {
        let is_zero = unsafe { _mm256_cmpeq_epi64(self.0, Self::ZERO.0) };
        // The instruction that collects the top bit of each word takes floating-point words.
        let zero_words = unsafe { _mm256_movemask_pd(_mm256_castsi256_pd(is_zero)) };
        zero_words as u32 ^ 0b1111
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        unsafe { _mm256_testz_si256(self.0, self.0) == 1 }
    }
}
