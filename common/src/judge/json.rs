//! The output of `--json`. Each piece is written at once, because the moves may be too many to hold
//! in memory.

use std::fmt::Display;
use std::io::{self, Write};

use super::Status;

/// A name and a value in the JSON object of a case.
#[derive(Clone, Debug)]
pub struct Field {
    name: &'static str,
    value: String,
    is_text: bool,
}

impl Field {
    /// A field whose value displays as a number, or as `true` or `false`.
    pub fn plain(name: &'static str, value: impl Display) -> Self {
        Self { name, value: value.to_string(), is_text: false }
    }

    /// A field whose value is a string.
    pub fn text(name: &'static str, value: impl Display) -> Self {
        Self { name, value: value.to_string(), is_text: true }
    }
}

/// Writes the object of the case with this `number`. If it is solved, `moves` writes its letters,
/// which need no escapes, and returns how many there are.
#[inline]
pub(super) fn write_record<W: Write>(
    out: &mut W,
    number: usize,
    status: Status,
    moves: impl FnOnce(&mut W) -> io::Result<u64>,
    fields: &[Field],
) -> io::Result<()> {
    out.write_all(b"{\"case\":")?;
    serde_json::to_writer(&mut *out, &number)?;
    if status == Status::Solved {
        out.write_all(b",\"status\":\"solved\",\"moves\":\"")?;
        let length = moves(out)?;
        out.write_all(b"\",\"length\":")?;
        serde_json::to_writer(&mut *out, &length)?;
    } else {
        write!(out, ",\"status\":\"{status}\"")?;
    }
    for Field { name, value, is_text } in fields {
        for piece in [",\"", name, "\":"] {
            out.write_all(piece.as_bytes())?;
        }
        if *is_text {
            serde_json::to_writer(&mut *out, value)?;
        } else {
            out.write_all(value.as_bytes())?;
        }
    }
    out.write_all(b"}\n")
}

/// Writes `text`, and returns its length in bytes.
pub(super) fn write_counted(out: &mut dyn Write, text: &dyn Display) -> io::Result<u64> {
    struct Counter<'a> {
        out: &'a mut dyn Write,
        bytes: u64,
    }
    impl Write for Counter<'_> {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            let written = self.out.write(bytes)?;
            self.bytes += written as u64;
            Ok(written)
        }

        fn flush(&mut self) -> io::Result<()> {
            self.out.flush()
        }
    }
    let mut counter = Counter { out, bytes: 0 };
    write!(counter, "{text}")?;
    Ok(counter.bytes)
}
