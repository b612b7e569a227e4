//! Glyphs to bits, as they are read, so that the text of a board is never held.

use common::grid::BitGrid;
use common::input::{Mark, Squares};

use crate::Board;

/// The glyphs of a format.
#[derive(Clone, Copy)]
pub(super) struct Legend {
    open: &'static str,
    closed: &'static str,
    listed: &'static str,
}

pub(super) const JUDGE: Legend = Legend { open: ".", closed: "#", listed: "`.` or `#`" };
pub(super) const MOVING_AI: Legend =
    Legend { open: ".GS", closed: "@OTW", listed: "one of `.GS@OTW`" };

/// The cells read so far.
pub(super) struct Cells {
    legend: Legend,
    open: BitGrid,
}

impl Cells {
    /// No cells yet, of about `expected`.
    pub(super) fn new(legend: Legend, expected: usize) -> Self {
        // A header is not trusted with much memory until its rows arrive.
        Self { legend, open: BitGrid::with_capacity(expected.min(1 << 16)) }
    }

    pub(super) fn into_board(mut self, cols: usize) -> Board {
        self.open.fold(cols);
        Board { open: self.open }
    }
}

impl Squares for Cells {
    fn expected(&self) -> &'static str {
        self.legend.listed
    }

    fn is_glyph(&self, glyph: char) -> bool {
        self.legend.open.contains(glyph) || self.legend.closed.contains(glyph)
    }

    fn push(&mut self, glyph: char, _: Mark) {
        self.open.push(self.legend.open.contains(glyph).into(), 1);
    }

    /// Takes up to 64 of the two commonest glyphs at a time.
    #[inline]
    fn push_many(&mut self, bytes: &[u8], most: usize) -> usize {
        let (open, closed) = (self.legend.open.as_bytes()[0], self.legend.closed.as_bytes()[0]);
        let mut taken = 0;
        while taken < most
            && let Some(glyphs) = bytes[taken..].first_chunk()
        {
            let (bits, known) = classify(glyphs, (most - taken).min(64), open, closed);
            if known == 0 {
                break;
            }
            self.open.push(bits & u64::MAX >> (64 - known), known);
            taken += known;
        }
        taken
    }
}

/// A bit for each glyph that is `open`, and how many in a row, up to `most`, are that or `closed`.
#[inline]
fn classify(glyphs: &[u8; 64], most: usize, open: u8, closed: u8) -> (u64, usize) {
    const EACH: u64 = 0x0101_0101_0101_0101;
    // Multiplying by this gathers the low bit of each byte into the top byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let difference = open ^ closed;
    let mut bits = 0;
    for (at, &word) in (0..most).step_by(8).zip(glyphs.as_chunks().0) {
        // A closed glyph leaves a zero byte, and an open one `difference`; one bit tells which.
        let word = u64::from_le_bytes(word) ^ (EACH * u64::from(closed));
        let flags = word >> difference.trailing_zeros() & EACH;
        bits |= flags.wrapping_mul(GATHER) >> 56 << at;
        let strays = word ^ (flags * u64::from(difference));
        if strays != 0 {
            return (bits, most.min(at + strays.trailing_zeros() as usize / 8));
        }
    }
    (bits, most)
}
