//! The search from the bottom right corner of a grid whose rows fit in words.
//!
//! Call a step down or right, back toward the corner, a *detour*. A square's distance is its
//! distance on an empty grid plus twice the fewest detours that reach it, so it is enough to
//! search by detours. Steps up and left are then free, and one sweep takes them all: upward row
//! by row, and leftward by letting an addition carry along each run of open squares.

use super::phase_of;
use crate::grid::{BitGrid, Pos};

const SIDE: usize = u64::BITS as usize;

/// Rows and bits are counted from the corner, the way that carries travel.
#[derive(Clone, Debug)]
pub(super) struct Sweep {
    corner: Pos,
    odd_detours: [u64; SIDE],
}

impl Sweep {
    pub(super) fn suits(open: &BitGrid, goal: Pos) -> bool {
        open.rows().max(open.cols()) <= SIDE && goal == Pos::new(open.rows() - 1, open.cols() - 1)
    }

    pub(super) fn search(open: &BitGrid, start: Pos) -> Option<(u64, Box<Self>)> {
        let (rows, cols) = (open.rows().min(SIDE), open.cols());
        let corner = Pos::new(rows - 1, cols - 1);
        let mut sweep = Box::new(Self { corner, odd_detours: [0; SIDE] });
        let (up, left) = sweep.offset(start);

        let mut unseen = [0; SIDE];
        for (up, row) in unseen[..rows].iter_mut().enumerate() {
            *row = open.word_at(Pos::new(corner.row - up, 0)).reverse_bits() >> (SIDE - cols);
        }

        let mut distance = None;
        // What the last sweep reached. It begins one detour short of the corner.
        let mut reached = [0_u64; SIDE + 1];
        reached[0] = 0b10;
        for detours in 0_u64.. {
            let odd = (detours & 1).wrapping_neg();
            let (mut below, mut any) = (0, 0);
            for row in 0..rows {
                let seeds = (reached[row] >> 1 | reached[row + 1] | below) & unseen[row];
                below = seeds | unseen[row] & !unseen[row].wrapping_add(seeds);
                unseen[row] ^= below;
                reached[row] = below;
                sweep.odd_detours[row] |= below & odd;
                any |= below;
            }
            if reached[up] >> left & 1 == 1 {
                distance = Some((up + left) as u64 + 2 * detours);
            }
            if any == 0 {
                break;
            }
        }
        Some((distance?, sweep))
    }

    #[inline]
    pub(super) fn phase(&self, pos: Pos) -> bool {
        let (up, left) = self.offset(pos);
        phase_of((up + left) as u64) ^ (self.odd_detours[up] >> left & 1 == 1)
    }

    #[inline]
    fn offset(&self, pos: Pos) -> (usize, usize) {
        (self.corner.row.wrapping_sub(pos.row) % SIDE, self.corner.col.wrapping_sub(pos.col) % SIDE)
    }
}
