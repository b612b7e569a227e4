//! Standard output and standard error.
//!
//! Output is buffered for speed, but a finished answer never waits long. The buffer is flushed
//! before every read that may block, at short intervals during other reads, during every search
//! that takes a while, and before every message.

use std::fmt::{self, Display};
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use anstyle::{AnsiColor, Style};

use super::Failure;
use super::progress::clear_progress;

/// While quick answers keep coming, the buffer is flushed at this interval.
const FLUSH_EVERY: Duration = Duration::from_millis(20);
/// A file is written in aligned blocks of this size, which is a third faster than other pieces.
const FILE_BYTES: usize = 1 << 17;
/// A pipe is written in pieces of this size. A write that fills the pipe makes the writer and the
/// reader take turns, which is four times slower.
const PIPE_BYTES: usize = 1 << 13;

/// A handle on the buffered standard output.
pub(super) struct Stdout;

struct Buffer {
    writer: BufWriter<Sink>,
    /// The bytes written so far, modulo [`FILE_BYTES`].
    offset: usize,
    flushed: Instant,
    /// Whether a thread is blocked on the input. While it is, every write is flushed at once.
    is_awaiting_input: bool,
}

/// Locks the process's one buffer, which is made on first use.
fn buffer() -> MutexGuard<'static, Buffer> {
    static BUFFER: LazyLock<Mutex<Buffer>> = LazyLock::new(|| {
        let file = as_file(io::stdout());
        let is_pipe = file.as_ref().is_some_and(|file| !is_regular_file(file));
        let (capacity, max_write) =
            if is_pipe { (4 * PIPE_BYTES, PIPE_BYTES) } else { (FILE_BYTES, usize::MAX) };
        let writer = BufWriter::with_capacity(capacity, Sink { file, max_write });
        Mutex::new(Buffer { writer, offset: 0, flushed: Instant::now(), is_awaiting_input: false })
    });
    BUFFER.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        buffer().write(bytes)
    }

    /// Takes the lock once for all the pieces.
    fn write_fmt(&mut self, text: fmt::Arguments) -> io::Result<()> {
        buffer().write_fmt(text)
    }

    fn flush(&mut self) -> io::Result<()> {
        buffer().flush()
    }
}

impl Write for Buffer {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // Take no more than completes the current block, so that blocks stay aligned.
        let bytes = &bytes[..bytes.len().min(FILE_BYTES - self.offset)];
        self.writer.write_all(bytes)?;
        self.offset = (self.offset + bytes.len()) % FILE_BYTES;
        if self.is_awaiting_input || self.offset == 0 {
            self.writer.flush()?;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.flushed = Instant::now();
        self.writer.flush()
    }
}

/// Standard output itself.
struct Sink {
    /// A handle without the standard library's line buffer, where there is one.
    file: Option<File>,
    max_write: usize,
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        clear_progress();
        match &mut self.file {
            Some(file) => file.write(&bytes[..bytes.len().min(self.max_write)]),
            None => io::stdout().write(bytes),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}

/// A second handle on a standard `stream`, as a file. It is `None` on systems other than Unix.
#[cfg(unix)]
pub(super) fn as_file(stream: impl std::os::fd::AsFd) -> Option<File> {
    stream.as_fd().try_clone_to_owned().ok().map(File::from)
}

#[cfg(not(unix))]
pub(super) fn as_file<Stream>(_: Stream) -> Option<File> {
    None
}

/// Whether `file` is not a pipe, a terminal or a device. Reading it then never waits for anyone.
pub(super) fn is_regular_file(file: &File) -> bool {
    file.metadata().is_ok_and(|metadata| metadata.is_file())
}

pub(super) fn flush() -> io::Result<()> {
    Stdout.flush()
}

/// Flushes the output if the last flush was more than [`FLUSH_EVERY`] ago.
pub(super) fn flush_now_and_then() -> io::Result<()> {
    let is_due = buffer().flushed.elapsed() > FLUSH_EVERY;
    if is_due { flush() } else { Ok(()) }
}

/// Calls `read`, which may block. The output is flushed first, and whatever other threads write
/// meanwhile is flushed at once.
pub(super) fn awaiting_input<T>(read: impl FnOnce() -> T) -> T {
    buffer().is_awaiting_input = true;
    // An error can be ignored here: the bytes stay in the buffer, and the next write reports it.
    let _ = flush();
    let result = read();
    buffer().is_awaiting_input = false;
    result
}

/// Prints `text`, which may have colours, on standard output. Returns the exit status for success.
pub fn print(text: &str) -> Result<u8, Failure> {
    flush()?;
    clear_progress();
    if text.is_empty() {
        return Ok(0);
    }
    // This stream switches a Windows console to colour.
    let mut out = anstream::stdout();
    out.write_all(text.as_bytes())?;
    out.flush()?;
    Ok(0)
}

/// Prints a line on standard error, after all that standard output has been given.
pub fn note(message: impl Display) {
    let _ = flush();
    clear_progress();
    // If standard error fails, there is nowhere to report that.
    let _ = anstream::stderr().write_all(format!("{message}\n").as_bytes());
}

/// Prints a warning on standard error.
pub fn warn(message: impl Display) {
    labelled("warning", AnsiColor::Yellow.on_default().bold(), &message);
}

pub(super) fn error(message: impl Display) {
    labelled("error", AnsiColor::Red.on_default().bold(), &message);
}

fn labelled(label: &str, style: Style, message: &dyn Display) {
    note(format_args!("{style}{label}:{style:#} {message:#}"));
}
