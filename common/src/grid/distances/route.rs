//! Reads a shortest route from the result of [Hadlock's search](super::hadlock). That result is two
//! bitmaps of the grid: the squares reached with an even number of detours, and with an odd number.
//!
//! A *detour* is a step of that search back toward the goal's corner. The bitmaps are rotated by
//! 180°: down on the grid is the row before, and left is the next higher bit. Each has an empty row
//! at both ends.

use crate::grid::Direction;

/// An iterator over a route. Each item is a number of steps right, followed by one step in the
/// given direction.
///
/// A step down or right gets closer to the goal if the new square has the same number of detours. A
/// step left or up gets closer if it has one detour fewer.
pub(super) struct Route<'a> {
    /// One bit for each square: the reached squares whose number of detours has the same parity as
    /// that of the walker's square.
    pub(super) same: &'a [u64],
    /// The reached squares of the other parity. They include the walker's neighbours with one
    /// detour fewer.
    pub(super) fewer: &'a [u64],
    /// The number of words in a row.
    pub(super) stride: usize,
    /// The index of the word that holds the walker's square, in `same` and in `fewer`.
    pub(super) at: usize,
    /// The walker's bit in that word.
    pub(super) bit: usize,
    /// The steps that are left.
    pub(super) distance: u64,
}

impl Iterator for Route<'_> {
    type Item = (usize, Direction);

    /// The next piece of the route: a number of steps right, and the direction of one more step.
    ///
    /// `same` is the bitmap that holds the walker's square, and `fewer` is the other one. A step
    /// down or right gets closer if it ends in `same`, and a step left or up if it ends in `fewer`.
    /// He takes the first of down, left, right and up that gets closer.
    #[inline(always)]
    fn next(&mut self) -> Option<(usize, Direction)> {
        let Self { same, fewer, stride, at, bit, .. } = *self;
        // One of the steps that are left is the item's last step.
        let max_run = self.distance.checked_sub(1)?;
        // The squares of this word from which a step down, or left, gets closer.
        let down = same[at - stride];
        let left = fewer[at] >> 1 | fewer[at + 1] << 63;
        // The walker goes right until he can go down or left, or cannot go right, or reaches the
        // end of the word.
        let stops = down | left | !(same[at] << 1);
        // With the walker's bit at the top, the leading zeros are his steps to the first stop.
        let steps_to_stop = (stops << (63 - bit)).leading_zeros();
        let run = u64::from(steps_to_stop).min(max_run) as usize;
        let bit = bit - run;
        self.distance = max_run - run as u64;
        if down >> bit & 1 == 1 {
            self.at = at - stride;
            self.bit = bit;
            return Some((run, Direction::Down));
        }
        // `here` counts bits from the start of the bitmap.
        let (here, way) = match 64 * at + bit {
            here if left >> bit & 1 == 1 => (here + 1, Direction::Left),
            here if same[(here - 1) / 64] >> ((here - 1) % 64) & 1 == 1 => {
                (here - 1, Direction::Right)
            }
            here => (here + 64 * stride, Direction::Up),
        };
        // After a step left or up he has one detour fewer, so the two parities change roles.
        if way != Direction::Right {
            (self.same, self.fewer) = (fewer, same);
        }
        // The clamp acts only if the caller gave a wrong distance. It keeps him off the empty rows.
        self.at = (here / 64).clamp(stride, same.len() - stride - 1);
        self.bit = here % 64;
        Some((run, way))
    }
}
