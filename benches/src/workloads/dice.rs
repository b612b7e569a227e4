use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng, SeedableRng};

/// The same random choices on every machine, and at every commit.
#[derive(Debug)]
pub struct Dice(Pcg64Mcg);

impl Dice {
    /// A generator with the fixed seed that all inputs use.
    #[expect(clippy::new_without_default, reason = "one way to make them is enough")]
    pub fn new() -> Self {
        Self(Pcg64Mcg::seed_from_u64(1))
    }

    /// A number from 0 to `faces - 1`.
    pub fn roll(&mut self, faces: usize) -> usize {
        ((faces as u128 * u128::from(self.0.next_u64())) >> 64) as usize
    }

    pub(super) fn shuffle<T>(&mut self, items: &mut [T]) {
        (2..=items.len()).rev().for_each(|left| items.swap(left - 1, self.roll(left)));
    }
}
