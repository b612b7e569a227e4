//! Four machine words that are operated on together, and an implementation for any processor.

use std::fmt::Debug;

use bytemuck::cast;
use wide::{u8x16, u64x4};

/// Four 64-bit words, which may be one vector register. Each operation acts on the four separately.
pub trait Words: Copy + Debug {
    /// Four zeros.
    const ZERO: Self;
    /// Whether an operation on all four costs about as much as one on a single word.
    const IS_VECTOR: bool;

    /// Holds these four words.
    fn load(words: [u64; 4]) -> Self;
    /// The four words.
    fn store(self) -> [u64; 4];
    /// `self & other`.
    fn and(self, other: Self) -> Self;
    /// `self | other`.
    fn or(self, other: Self) -> Self;
    /// `self & !other`.
    fn and_not(self, other: Self) -> Self;
    /// `self + other`. No carry passes from one word to the next.
    fn wrapping_add(self, other: Self) -> Self;
    /// Shifts each word by its own amount, which is below 64.
    fn shl(self, by: [u64; 4]) -> Self;
    /// As [`Self::shl`], toward the low bits.
    fn shr(self, by: [u64; 4]) -> Self;
    /// Moves word `i` to place `(i + by) % 4`.
    fn rotate(self, by: usize) -> Self;
    /// Compares the 32 bytes: the result has `0xFF` where they are equal, and 0 elsewhere.
    fn equal_bytes(self, other: Self) -> Self;
    /// Collects the top bit of each of the 32 bytes.
    fn byte_signs(self) -> u32;
    /// A mask in which bit `i` is set if word `i` is not zero.
    fn nonzero(self) -> u32;
    /// Whether all four words are zero.
    fn is_zero(self) -> bool;
}

/// A hot loop with its arguments, which can run on any kind of [`Words`].
pub trait Kernel: Sized {
    /// What the loop returns.
    type Output;
    /// Whether to compile a copy for AVX-512. It costs build time, so set it only where it pays.
    const USES_AVX512: bool = false;

    /// Runs the loop. Only inlined code gets the faster instructions, so this method, and every
    /// function that it calls with a `W`, must be `#[inline(always)]`.
    fn run<W: Words>(self) -> Self::Output;
}

/// Words for any processor. They use only the 128-bit vectors of the baseline instruction set.
pub type Portable = [u64; 4];

impl Words for Portable {
    const ZERO: Self = [0; 4];
    const IS_VECTOR: bool = false;

    #[inline(always)]
    fn load(words: [u64; 4]) -> Self {
        words
    }

    #[inline(always)]
    fn store(self) -> [u64; 4] {
        self
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        (u64x4::new(self) & u64x4::new(other)).to_array()
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        (u64x4::new(self) | u64x4::new(other)).to_array()
    }

    #[inline(always)]
    fn and_not(self, other: Self) -> Self {
        (u64x4::new(self) & !u64x4::new(other)).to_array()
    }

    #[inline(always)]
    fn wrapping_add(self, other: Self) -> Self {
        (u64x4::new(self) + u64x4::new(other)).to_array()
    }

    #[inline(always)]
    fn shl(self, by: [u64; 4]) -> Self {
        // The baseline vectors of x86-64 can only shift all their words by the same amount.
        if is_uniform(by) {
            return (u64x4::new(self) << by[0]).to_array();
        }
        [self[0] << by[0], self[1] << by[1], self[2] << by[2], self[3] << by[3]]
    }

    #[inline(always)]
    fn shr(self, by: [u64; 4]) -> Self {
        // The baseline vectors of x86-64 can only shift all their words by the same amount.
        if is_uniform(by) {
            return (u64x4::new(self) >> by[0]).to_array();
        }
        [self[0] >> by[0], self[1] >> by[1], self[2] >> by[2], self[3] >> by[3]]
    }

    #[inline(always)]
    fn rotate(self, by: usize) -> Self {
        let [a, b, c, d] = self;
        match by {
            1 => [d, a, b, c],
            2 => [c, d, a, b],
            3 => [b, c, d, a],
            _ => self,
        }
    }

    #[inline(always)]
    fn equal_bytes(self, other: Self) -> Self {
        let [low, high]: [u8x16; 2] = cast(self);
        let [other_low, other_high]: [u8x16; 2] = cast(other);
        cast([low.cmp_eq(other_low), high.cmp_eq(other_high)])
    }

    #[inline(always)]
    fn byte_signs(self) -> u32 {
        let [low, high]: [u8x16; 2] = cast(self);
        low.move_mask() as u32 | (high.move_mask() as u32) << 16
    }

    #[inline(always)]
    fn nonzero(self) -> u32 {
        (0..4).map(|i| u32::from(self[i] != 0) << i).sum()
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self[0] | self[1] | self[2] | self[3] == 0
    }
}

#[inline(always)]
fn is_uniform([a, b, c, d]: [u64; 4]) -> bool {
    a == b && b == c && c == d
}
