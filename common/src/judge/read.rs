//! From a file to its text, and from the text to its cases.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::iter;
use std::num::NonZeroUsize;
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::terminal::{as_file, awaiting_input, flush_now_and_then, is_regular_file, note, warn};
use super::text::{counted, name_of};
use super::{Failure, Puzzle};
use crate::input::{Cases, Format, InputError, Scanner};

/// The bytes of an open file, or of standard input.
pub(super) struct Input {
    source: Box<dyn Read + Send>,
    /// Whether a person types the input at a terminal.
    is_typed: bool,
    /// Whether a read may have to wait for a person or another process.
    may_block: bool,
    /// Whether a read has found the end. A terminal tells of its end only once, so another read
    /// would wait for a second Ctrl-D.
    has_ended: bool,
}

impl Input {
    /// Opens `path`, or standard input for `-`. If the input is a terminal, it first tells the user
    /// what to type: `wanted` describes that.
    pub(super) fn open(path: &Path, wanted: &str) -> Result<Self, Failure> {
        if path == Path::new("-") {
            let is_typed = io::stdin().is_terminal();
            if is_typed {
                let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
                note(format!("Waiting for {wanted}.\nEnd with {end}, or name a file; see --help."));
            }
            let may_block = !as_file(io::stdin()).is_some_and(|file| is_regular_file(&file));
            return Ok(Self {
                source: Box::new(io::stdin()),
                is_typed,
                may_block,
                has_ended: false,
            });
        }
        if path.is_dir() {
            return Err(unreadable(path, &io::ErrorKind::IsADirectory.into()));
        }
        let file = File::open(path).map_err(|error| unreadable(path, &error))?;
        let may_block = !is_regular_file(&file);
        Ok(Self { source: Box::new(file), is_typed: false, may_block, has_ended: false })
    }

    /// The text of the file with this `name`. It is UTF-8, unless a byte order mark says UTF-16.
    fn scan(self, name: String) -> Scanner<'static> {
        let is_typed = self.is_typed;
        let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(self);
        Scanner::new(text).of_file(name, is_typed)
    }
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.has_ended || buffer.is_empty() {
            return Ok(0);
        }
        let count = if self.may_block {
            awaiting_input(|| self.source.read(buffer))?
        } else {
            // An error can be ignored: the bytes stay in the buffer, and a later write reports it.
            let _ = flush_now_and_then();
            self.source.read(buffer)?
        };
        self.has_ended = count == 0;
        Ok(count)
    }
}

pub(super) fn unreadable(path: &Path, error: &io::Error) -> Failure {
    Failure::Refused(format!("cannot read {}: {error}", name_of(path)))
}

/// The text of the file at `path`. `wanted` is as for [`Input::open`].
pub(super) fn scan(path: &Path, wanted: &str) -> Result<Scanner<'static>, Failure> {
    Ok(Input::open(path, wanted)?.scan(name_of(path)))
}

/// A case of a file, or why it could not be read.
#[derive(Clone, Debug)]
pub struct Entry<Case> {
    /// Its number, counted from 1.
    pub number: usize,
    /// The lines of its title, if the format has titles.
    pub title: Vec<String>,
    /// The case.
    pub case: Result<Case, InputError>,
    pub(super) warnings: Vec<InputError>,
}

impl<Case> Entry<Case> {
    /// Reads the next of `cases`.
    pub(super) fn next(cases: &mut Cases<impl Format<Case = Case>>) -> Option<Self> {
        let case = cases.next()?;
        let title = cases.take_title();
        let warnings = cases.take_warnings();
        Some(Self { number: cases.number(), title, case, warnings })
    }
}

/// The cases of the file at `path`, read as they are asked for. Nothing is printed.
pub fn entries<P: Puzzle>(
    puzzle: &P,
    path: &Path,
) -> Result<impl Iterator<Item = Entry<P::Case>>, Failure> {
    let mut cases = Cases::new(scan(path, puzzle.judge_facts().input)?, puzzle.format());
    Ok(iter::from_fn(move || Entry::next(&mut cases)))
}

/// Finds the case with the `wanted` number among the `entries` of the file at `path`. Prints its
/// warnings, and returns its title and the case.
pub fn choose<Case>(
    entries: impl IntoIterator<Item = Entry<Case>>,
    path: &Path,
    wanted: NonZeroUsize,
) -> Result<(Vec<String>, Case), Failure> {
    let mut count = 0;
    for Entry { number, title, case, warnings } in entries {
        let is_wanted = number == wanted.get();
        if is_wanted {
            warnings.iter().for_each(warn);
        }
        match case {
            Ok(case) if is_wanted => return Ok((title, case)),
            Err(error) if is_wanted && error.limit().is_some() => {
                return Err(Failure::Unknown(error.message().into()));
            }
            Err(error) if is_wanted || !error.is_recoverable() => return Err(error.into()),
            _ => count = number as u64,
        }
    }
    let file = name_of(path);
    let count = counted(count, "case");
    Err(Failure::Refused(format!("there is no case {wanted}: {file} holds {count}")))
}

#[test]
fn a_terminal_is_not_read_again_after_its_end() {
    /// It gives its end once. A real one would then wait.
    struct Terminal(bool);
    impl Read for Terminal {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            assert!(!self.0, "waited for a second Ctrl-D");
            self.0 = true;
            Ok(0)
        }
    }
    let source = Box::new(Terminal(false));
    let input = Input { source, is_typed: true, may_block: true, has_ended: false };
    assert_eq!(input.scan("<stdin>".into()).peek(), None);
}
