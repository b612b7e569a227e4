//! Writes the letters of a walk in large pieces, which is much faster than one at a time.

use std::fmt::{self, Formatter};

use common::grid::Direction;

/// The buffer is flushed when it holds more letters than this.
const FLUSH_ABOVE: usize = 256;
/// The most letters that one call of [`LetterWriter::run`] adds.
const MAX_RUN: usize = 64;
/// The length of each text in [`BOUNCES`].
const BLOCK: usize = 1 << 12;

/// For each direction, a text that repeats a step in that direction and a step back: `DUDU…`,
/// `LRLR…`, and so on.
static BOUNCES: [&str; 4] = {
    const fn block(out: Direction) -> [u8; BLOCK] {
        let (mut letters, mut at) = ([out.letter() as u8; BLOCK], 1);
        while at < BLOCK {
            letters[at] = out.opposite().letter() as u8;
            at += 2;
        }
        letters
    }
    const fn text(letters: &[u8]) -> &str {
        let Ok(text) = str::from_utf8(letters) else { unreachable!() };
        text
    }
    static BLOCKS: [[u8; BLOCK]; 4] = [
        block(Direction::Down),
        block(Direction::Left),
        block(Direction::Right),
        block(Direction::Up),
    ];
    [text(&BLOCKS[0]), text(&BLOCKS[1]), text(&BLOCKS[2]), text(&BLOCKS[3])]
};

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
    pub(crate) fn run(&mut self, rights: usize, direction: Direction) -> fmt::Result {
        if self.len > FLUSH_ABOVE {
            self.flush()?;
        }
        self.letters[self.len + rights] = b"DLRU"[direction as usize];
        self.len += rights + 1;
        Ok(())
    }

    /// Writes a step in `direction` and a step back, repeated `times` times.
    pub(crate) fn bounce(&mut self, direction: Direction, times: u64) -> fmt::Result {
        self.flush()?;
        let (block, letters) = (BOUNCES[direction as usize], 2 * times);
        // For a very long bounce, use a block so large that a buffered writer sends it on without
        // copying it.
        let large = (letters > 1 << 20).then(|| block.repeat(32));
        let block = large.as_deref().unwrap_or(block);
        for _ in 0..letters / block.len() as u64 {
            self.out.write_str(block)?;
        }
        self.out.write_str(&block[..(letters % block.len() as u64) as usize])
    }

    pub(crate) fn flush(&mut self) -> fmt::Result {
        self.out.write_str(str::from_utf8(&self.letters[..self.len]).map_err(|_| fmt::Error)?)?;
        self.letters = [b'R'; FLUSH_ABOVE + MAX_RUN];
        self.len = 0;
        Ok(())
    }
}
