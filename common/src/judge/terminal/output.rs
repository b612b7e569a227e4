//! Standard output and standard error.
//!
//! Output is buffered for speed, but a finished answer never waits long. The buffer is flushed
//! before every read that may block, at short intervals during other reads, and during every search
//! that takes a while.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Write};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anstyle::{AnsiColor, Style};

use super::blocks::{BLOCK, Blocks};
use super::progress::clear_progress;

/// While quick answers keep coming, the buffer is flushed at this interval.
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
        // A pipe gets a small buffer, which is faster: a pipe is written in small pieces anyway,
        // and a write that is larger than the buffer is not copied into the buffer.
        let capacity = out.max_write.saturating_mul(4).min(BLOCK);
        Mutex::new(Output { buffer: Blocks::new(out, capacity), is_awaiting_input: false })
    });
    OUTPUT.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The unbuffered destination of standard output.
struct Stdout {
    sink: Box<dyn Write + Send>,
    /// The most bytes to write at once.
    max_write: usize,
}

impl Stdout {
    /// Opens standard output, and bypasses the standard library's line buffer where possible.
    ///
    /// A pipe is written in small pieces. A write that fills the pipe makes the writer and the
    /// reader take turns, which is four times slower.
    fn open() -> Self {
        match as_file(io::stdout()) {
            Some(file) if is_regular_file(&file) => {
                Self { sink: Box::new(file), max_write: usize::MAX }
            }
            Some(pipe) => Self { sink: Box::new(pipe), max_write: 1 << 13 },
            None => Self { sink: Box::new(io::stdout()), max_write: usize::MAX },
        }
    }
}

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        clear_progress();
        self.sink.write(&bytes[..bytes.len().min(self.max_write)])
    }

    fn flush(&mut self) -> io::Result<()> {
        self.sink.flush()
    }
}

/// A second handle on a standard `stream`, as a file without the standard library's buffer. It is
/// `None` on systems other than Unix.
#[cfg(unix)]
pub(super) fn as_file(stream: impl std::os::fd::AsFd) -> Option<File> {
    stream.as_fd().try_clone_to_owned().ok().map(File::from)
}

#[cfg(not(unix))]
pub(super) fn as_file<Stream>(_: Stream) -> Option<File> {
    None
}

/// Whether `file` is a regular file and not a pipe, terminal or device. Reading a regular file
/// never waits for anyone.
pub(super) fn is_regular_file(file: &File) -> bool {
    file.metadata().is_ok_and(|metadata| metadata.is_file())
}

/// Calls `write` with the buffered standard output. The output is locked meanwhile, so `write` must
/// not read input, search, or print in any other way.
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

/// Flushes the output if the last flush was more than [`FLUSH_EVERY`] ago.
pub(crate) fn flush_now_and_then() -> io::Result<()> {
    let buffer = &mut lock_output().buffer;
    if buffer.flushed.elapsed() > FLUSH_EVERY { buffer.flush() } else { Ok(()) }
}

/// Calls `read`, which may block. The output is flushed first, and whatever other threads write
/// meanwhile is flushed at once.
pub(crate) fn awaiting_input<T>(read: impl FnOnce() -> T) -> T {
    lock_output().is_awaiting_input = true;
    // An error can be ignored here: the bytes stay in the buffer, and the next write reports it.
    let _ = flush();
    let result = read();
    lock_output().is_awaiting_input = false;
    result
}

/// Prints a line on standard error. Standard output is flushed first, so the two appear in the
/// right order.
pub fn note(message: impl Display) {
    let _ = flush();
    clear_progress();
    // If standard error fails, there is nowhere to report that.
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
