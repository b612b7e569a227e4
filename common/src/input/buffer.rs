//! The bytes around a scanner's cursor, read a block at a time.

use std::io::{ErrorKind, Read};

/// The most bytes that are read at once.
const MAX_BLOCK: usize = 1 << 18;
/// Bytes kept behind the cursor, so that an error can quote any line of a small case.
const HISTORY_BYTES: usize = 1 << 11;

pub(super) struct Buffer<'a> {
    source: Box<dyn Read + Send + 'a>,
    bytes: Vec<u8>,
    /// The unread bytes are `bytes[at..end]`.
    at: usize,
    end: usize,
    /// How many bytes were removed from the front of the buffer.
    dropped: u64,
    ended: bool,
    /// Why the stream ended early, if it did.
    pub(super) failure: Option<String>,
}

impl<'a> Buffer<'a> {
    pub(super) fn new(source: Box<dyn Read + Send + 'a>) -> Self {
        Self { source, bytes: Vec::new(), at: 0, end: 0, dropped: 0, ended: false, failure: None }
    }

    /// The bytes before the cursor that are still held.
    #[inline]
    pub(super) fn consumed(&self) -> &[u8] {
        &self.bytes[..self.at]
    }

    /// The bytes from the cursor on that are available without waiting.
    #[inline]
    pub(super) fn unread(&self) -> &[u8] {
        &self.bytes[self.at..self.end]
    }

    /// The unread bytes, after waiting until there are `count` of them or the stream ends.
    #[inline]
    pub(super) fn ahead(&mut self, count: usize) -> &[u8] {
        while self.end - self.at < count && !self.ended {
            self.refill();
        }
        self.unread()
    }

    /// Moves the cursor forward by `count` bytes, or to the end of the unread bytes.
    #[inline]
    pub(super) fn consume(&mut self, count: usize) {
        self.at = (self.at + count).min(self.end);
    }

    /// How many bytes of the stream come before the cursor.
    #[inline]
    pub(super) fn offset(&self) -> u64 {
        self.dropped + self.at as u64
    }

    /// Splits the buffered bytes at `offset` in the stream. Returns `None` if that place is no longer
    /// in the buffer.
    pub(super) fn split_at(&self, offset: u64) -> Option<(&[u8], &[u8])> {
        self.bytes[..self.end].split_at_checked(offset.checked_sub(self.dropped)?.try_into().ok()?)
    }

    /// Ends the stream early, and records `why`.
    pub(super) fn fail(&mut self, why: String) {
        self.ended = true;
        self.failure = Some(why);
    }

    /// Drops old bytes from the front of the buffer, and appends one read of the source.
    #[cold]
    fn refill(&mut self) {
        let stale = self.at.saturating_sub(HISTORY_BYTES);
        self.bytes.copy_within(stale..self.end, 0);
        self.at -= stale;
        self.end -= stale;
        self.dropped += stale as u64;
        // Blocks start small and grow with the input, so that a sample touches little memory.
        let block = (4 * (self.dropped + self.end as u64)).clamp(1024, MAX_BLOCK as u64) as usize;
        if self.bytes.len() < self.end + block {
            self.bytes.resize(self.end + block, 0);
        }
        match self.source.read(&mut self.bytes[self.end..][..block]) {
            Ok(0) => self.ended = true,
            Ok(count) => self.end += count,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => self.fail(format!("cannot read the input: {error}")),
        }
    }
}
