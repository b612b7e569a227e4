//! An output buffer that writes in aligned blocks.

use std::io::{self, BufWriter, Write};
use std::time::Instant;

/// The size of a block, in bytes. Writing whole, aligned blocks to a file is a third faster than
/// writing pieces of other sizes.
pub(super) const BLOCK: usize = 1 << 17;

/// A buffer that is flushed whenever the total output reaches a multiple of [`BLOCK`] bytes.
pub(super) struct Blocks<W: Write> {
    buffer: BufWriter<W>,
    /// The number of bytes until the end of the current block.
    left_in_block: usize,
    /// When the buffer was last flushed.
    pub(super) flushed: Instant,
}

impl<W: Write> Blocks<W> {
    pub(super) fn new(sink: W, capacity: usize) -> Self {
        Self {
            buffer: BufWriter::with_capacity(capacity, sink),
            left_in_block: BLOCK,
            flushed: Instant::now(),
        }
    }
}

impl<W: Write> Write for Blocks<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    fn write_all(&mut self, mut bytes: &[u8]) -> io::Result<()> {
        while bytes.len() > self.left_in_block {
            let rest_of_block;
            (rest_of_block, bytes) = bytes.split_at(self.left_in_block);
            self.buffer.write_all(rest_of_block)?;
            self.flush()?;
            self.left_in_block = BLOCK;
        }
        self.left_in_block -= bytes.len();
        self.buffer.write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.flushed = Instant::now();
        self.buffer.flush()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A writer that records the length of each write.
    #[derive(Debug)]
    struct Lengths(Vec<usize>);

    impl Write for Lengths {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.0.push(bytes.len());
            Ok(bytes.len())
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }

    #[test]
    fn writes_end_on_whole_blocks_again_after_a_flush() -> io::Result<()> {
        let mut out = Blocks::new(Lengths(Vec::new()), BLOCK);
        out.write_all(&[0; 10])?;
        out.flush()?;
        (0..3).try_for_each(|_| out.write_all(&vec![0; BLOCK - 1]))?;
        out.flush()?;
        assert_eq!(out.buffer.get_ref().0, [10, BLOCK - 10, BLOCK, BLOCK, 7]);
        Ok(())
    }
}
