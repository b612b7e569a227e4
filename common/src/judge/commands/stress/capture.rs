//! Reading a program's output on another thread, so that the program never blocks on a full pipe.

use std::io::{PipeReader, Read};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{mem, thread};

/// How long to wait for the end of the stream after the program has ended. A process that has left
/// the program's group can hold the stream open for ever.
const END_OF_STREAM_TIMEOUT: Duration = Duration::from_secs(1);

/// A stream that is being read. Only its start and its end are kept.
pub(super) struct Capture {
    captured: Arc<Mutex<Vec<u8>>>,
    /// Gets a message when the stream ends.
    ended: Receiver<()>,
}

impl Capture {
    /// Keeps the first `head` bytes of `stream`, and at least the last `tail` bytes.
    pub(super) fn start(mut stream: PipeReader, head: usize, tail: usize) -> Self {
        let (send_end, ended) = mpsc::channel();
        let captured = Arc::new(Mutex::new(Vec::new()));
        let shared = Arc::clone(&captured);
        thread::spawn(move || {
            let mut buffer = [0; 1 << 13];
            while let Ok(length @ 1..) = stream.read(&mut buffer) {
                let mut captured = lock(&shared);
                captured.extend_from_slice(&buffer[..length]);
                let kept = captured.len();
                if kept > head + 2 * tail {
                    captured.drain(head..kept - tail);
                }
            }
            send_end.send(())
        });
        Self { captured, ended }
    }

    /// The number of bytes kept so far.
    pub(super) fn len(&self) -> usize {
        lock(&self.captured).len()
    }

    /// Waits for the end of the stream, and returns what was kept.
    pub(super) fn finish(self) -> Vec<u8> {
        let _ = self.ended.recv_timeout(END_OF_STREAM_TIMEOUT);
        mem::take(&mut lock(&self.captured))
    }
}

fn lock(captured: &Mutex<Vec<u8>>) -> MutexGuard<'_, Vec<u8>> {
    captured.lock().unwrap_or_else(PoisonError::into_inner)
}
