//! Seeded random numbers, for `gen` and `stress`.

use std::ops::RangeInclusive;

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng as _, SeedableRng};

/// The number that decides all random choices of one command.
///
/// Each test draws from a generator of its own, so adding or changing a test changes no other.
#[derive(Clone, Copy, Debug)]
pub struct Seed(pub u64);

impl Seed {
    /// The generator for the test, or the other work, that has this `name`.
    pub fn rng(self, name: &str) -> Rng {
        let mix = |seed: u64, byte: u8| Rng::new(seed ^ u64::from(byte)).0.next_u64();
        Rng::new(name.bytes().fold(self.0, mix))
    }

    /// The test with this `name`. `make` draws its cases from the test's own generator.
    pub fn test<Cases>(self, name: &str, make: impl FnOnce(&mut Rng) -> Cases) -> (String, Cases) {
        (name.into(), make(&mut self.rng(name)))
    }
}

/// Random choices that are the same for the same seed on every machine. The bits come from a
/// PCG generator. The code that turns them into choices is here, so no library update can change it.
#[derive(Clone, Debug)]
pub struct Rng(Pcg64Mcg);

impl Rng {
    /// A generator that starts from `seed`.
    pub fn new(seed: u64) -> Self {
        Self(Pcg64Mcg::seed_from_u64(seed))
    }

    /// A number below `bound`, or 0 if `bound` is 0.
    pub fn below(&mut self, bound: usize) -> usize {
        // Read 64 random bits as a fraction of 2⁶⁴, and take that fraction of `bound`.
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    /// A number in `range`, or its start if it is empty.
    pub fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.below((range.end() + 1).saturating_sub(*range.start()))
    }

    /// True with a probability of `percent` in a hundred.
    pub fn chance(&mut self, percent: usize) -> bool {
        self.below(100) < percent
    }

    /// A random one of `items`, or `None` if there are none.
    pub fn choose<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
