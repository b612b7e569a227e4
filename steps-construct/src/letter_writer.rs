//! Writes the letters of a walk in large pieces, which is much faster than one at a time.

use std::fmt::{self, Formatter};
use std::sync::LazyLock;

use common::grid::Direction;

/// The buffer is flushed when it holds more letters than this.
const FLUSH_ABOVE: usize = 256;
/// The most letters that one call of [`LetterWriter::rights_then_step`] adds.
const MAX_RUN: usize = 64;
/// A bounce of more letters than this is written in large blocks.
const LONG_BOUNCE: u64 = 1 << 20;
/// A large block is this many copies of one of the [`BOUNCES`].
const LARGE_BLOCK_COPIES: usize = 32;

/// For each direction, 4,096 letters that repeat a step in that direction and a step back.
static BOUNCES: LazyLock<[String; 4]> =
    LazyLock::new(|| ["DU", "LR", "RL", "UD"].map(|pair| pair.repeat(2048)));

pub(crate) struct LetterWriter<'a, 'f> {
    out: &'a mut Formatter<'f>,
    /// The buffer. Every byte past `len` is already `R`, so steps to the right are added just by
    /// increasing `len`.
    letters: [u8; FLUSH_ABOVE + MAX_RUN],
    len: usize,
}

impl<'a, 'f> LetterWriter<'a, 'f> {
    pub(crate) fn new(out: &'a mut Formatter<'f>) -> Self {
        Self { out, letters: [b'R'; FLUSH_ABOVE + MAX_RUN], len: 0 }
    }

    /// Writes `rights` steps right (at most 63), and then one step in `direction`.
    #[inline(always)]
    pub(crate) fn rights_then_step(&mut self, rights: usize, direction: Direction) -> fmt::Result {
        if self.len > FLUSH_ABOVE {
            self.flush()?;
        }
        // The unused part of the buffer is already all `R`, so only the last letter is written.
        self.letters[self.len + rights] = b"DLRU"[direction as usize];
        self.len += rights + 1;
        Ok(())
    }

    /// Writes a step in `direction` and a step back, repeated `times` times.
    pub(crate) fn bounce(&mut self, direction: Direction, times: u64) -> fmt::Result {
        self.flush()?;
        let letters = 2 * times;
        let small = &BOUNCES[direction as usize];
        // For a very long bounce, use a block so large that a buffered writer sends it on without
        // copying it.
        let large = (letters > LONG_BOUNCE).then(|| small.repeat(LARGE_BLOCK_COPIES));
        let block = large.as_deref().unwrap_or(small);
        let whole_blocks = letters / block.len() as u64;
        for _ in 0..whole_blocks {
            self.out.write_str(block)?;
        }
        let rest = letters % block.len() as u64;
        self.out.write_str(&block[..rest as usize])
    }

    /// Writes out the buffered letters, and refills the buffer with `R` for [`Self::rights_then_step`].
    pub(crate) fn flush(&mut self) -> fmt::Result {
        let text = str::from_utf8(&self.letters[..self.len]).map_err(|_| fmt::Error)?;
        self.out.write_str(text)?;
        self.letters = [b'R'; FLUSH_ABOVE + MAX_RUN];
        self.len = 0;
        Ok(())
    }
}
