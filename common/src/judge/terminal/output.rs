//! Standard output and standard error.
//!
//! Output is buffered for speed, yet no finished answer is kept waiting: the buffer is flushed
//! before every read that may block, now and then between others, and during every search that
//! takes a while.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Write};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anstyle::{AnsiColor, Style};

use super::blocks::{BLOCK, Blocks};
use super::progress::clear_progress;

/// The longest that an answer waits in the buffer while quick ones keep coming.
const FLUSH_EVERY: Duration = Duration::from_millis(20);

/// Standard output, with its buffer.
struct Output {
    buffer: Blocks<Stdout>,
    /// Whether a thread is blocked on the input. While it is, every write is flushed at once.
    is_awaiting_input: bool,
}

fn lock_output() -> MutexGuard<'static, Output> {
    static OUTPUT: LazyLock<Mutex<Output>> = LazyLock::new(|| {
        let out = Stdout::open();
        // A write that is larger than the buffer is not copied into it. So a pipe, which takes
        // small pieces anyway, is faster with a small buffer.
        let capacity = out.piece.saturating_mul(4).min(BLOCK);
        Mutex::new(Output { buffer: Blocks::new(out, capacity), is_awaiting_input: false })
    });
    OUTPUT.lock().unwrap_or_else(PoisonError::into_inner)
}

struct Stdout {
    sink: Box<dyn Write + Send>,
    /// The most bytes to write at once.
    piece: usize,
}

impl Stdout {
    /// Goes round the standard library's line buffer where it can. A pipe gets small pieces: one
    /// that fills it makes the two ends take turns, at a quarter of the speed.
    fn open() -> Self {
        match as_file(io::stdout()) {
            Some(file) if is_plain(&file) => Self { sink: Box::new(file), piece: usize::MAX },
            Some(pipe) => Self { sink: Box::new(pipe), piece: 1 << 13 },
            None => Self { sink: Box::new(io::stdout()), piece: usize::MAX },
        }
    }
}

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        clear_progress();
        self.sink.write(&bytes[..bytes.len().min(self.piece)])
    }

    fn flush(&mut self) -> io::Result<()> {
        self.sink.flush()
    }
}

/// Another handle on `stream`, without the standard library's buffer.
#[cfg(unix)]
pub(super) fn as_file(stream: impl std::os::fd::AsFd) -> Option<File> {
    stream.as_fd().try_clone_to_owned().ok().map(File::from)
}

#[cfg(not(unix))]
pub(super) fn as_file<Stream>(_: Stream) -> Option<File> {
    None
}

/// Whether `file` is on a disk: no pipe, terminal or device, and so nobody to wait for.
pub(super) fn is_plain(file: &File) -> bool {
    file.metadata().is_ok_and(|metadata| metadata.is_file())
}

/// Lends out standard output. `write` must not read input, search, or print by other means.
pub fn with_stdout<T>(write: impl FnOnce(&mut dyn Write) -> io::Result<T>) -> io::Result<T> {
    let mut output = lock_output();
    let written = write(&mut output.buffer)?;
    if output.is_awaiting_input {
        output.buffer.flush()?;
    }
    Ok(written)
}

pub(crate) fn flush() -> io::Result<()> {
    with_stdout(|out| out.flush())
}

/// Flushes the output, unless that was done a moment ago.
pub(crate) fn flush_now_and_then() -> io::Result<()> {
    let buffer = &mut lock_output().buffer;
    if buffer.flushed.elapsed() > FLUSH_EVERY { buffer.flush() } else { Ok(()) }
}

/// Runs a read that may block, with the output flushed before it and as other threads add to it.
pub(crate) fn awaiting_input<T>(read: impl FnOnce() -> T) -> T {
    lock_output().is_awaiting_input = true;
    // Bytes that cannot be written stay buffered, and the next write reports the error.
    let _ = flush();
    let result = read();
    lock_output().is_awaiting_input = false;
    result
}

/// Prints a line on standard error, after the answers that came before it.
pub fn note(message: impl Display) {
    let _ = flush();
    clear_progress();
    // If standard error fails, there is nobody left to tell.
    let _ = anstream::stderr().write_all(format!("{message}\n").as_bytes());
}

pub(crate) fn report_error(message: impl Display) {
    labelled("error", AnsiColor::Red.on_default().bold(), message);
}

pub(crate) fn report_warning(message: impl Display) {
    labelled("warning", AnsiColor::Yellow.on_default().bold(), message);
}

fn labelled(label: &str, style: Style, message: impl Display) {
    note(format_args!("{style}{label}:{style:#} {message}"));
}
