//! The files that the user names.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::num::NonZeroUsize;
use std::path::Path;

use super::output::{awaiting_input, note, report_warning};
use super::{Case, Failure, Puzzle, counted};
use crate::input::{InputError, Scanner, printable};

/// An open file, or standard input.
pub(super) struct Input {
    name: String,
    source: Box<dyn Read + Send>,
    typed: bool,
}

impl Input {
    /// Opens `path`, or standard input for `-`. Someone at a terminal is told to type `wanted`.
    pub(super) fn open(path: &Path, wanted: &str) -> Result<Self, Failure> {
        if path == Path::new("-") {
            let typed = io::stdin().is_terminal();
            if typed {
                let end = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
                note(format_args!(
                    "Waiting for {wanted}.\nEnd with {end}, or name a file; see --help."
                ));
            }
            return Ok(Self { name: "<stdin>".into(), source: Box::new(io::stdin()), typed });
        }
        let name = printable(&path.to_string_lossy());
        let file =
            if path.is_dir() { Err(io::ErrorKind::IsADirectory.into()) } else { File::open(path) };
        match file {
            Ok(file) => Ok(Self { name, source: Box::new(file), typed: false }),
            Err(error) => Err(Failure::Refused(format!("cannot read {name}: {error}"))),
        }
    }

    pub(super) fn name(&self) -> String {
        self.name.clone()
    }

    pub(super) fn scan(self) -> Scanner<'static> {
        let typed = self.typed;
        Scanner::new(self).interactive(typed)
    }
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        awaiting_input(|| self.source.read(buffer))
    }
}

/// Writes a whole file that the user has named.
pub(super) fn write_file(path: &Path, text: &str) -> Result<(), Failure> {
    std::fs::write(path, text).map_err(|error| {
        Failure::Refused(format!("cannot write {}: {error}", printable(&path.to_string_lossy())))
    })
}

pub(super) fn report_warnings(warnings: &[InputError], file: &str) {
    for warning in warnings {
        report_warning(format_args!("{:#}", warning.clone().in_file(file)));
    }
}

/// Reads the case with the `wanted` number, counted from 1.
pub fn read_case<P: Puzzle>(
    puzzle: &P,
    path: &Path,
    wanted: NonZeroUsize,
) -> Result<Case<P>, Failure> {
    let input = Input::open(path, P::INPUT)?;
    let (file, wanted) = (input.name(), wanted.get());
    let mut cases = puzzle.cases(input.scan());
    while let Some(case) = cases.next() {
        if cases.number() == wanted {
            report_warnings(cases.warnings(), &file);
            return Ok(case.map_err(|error| error.in_file(&file))?);
        }
        if let Err(error) = case
            && !error.is_recoverable()
        {
            return Err(error.in_file(&file).into());
        }
    }
    let held = counted(cases.number() as u64, "case");
    Err(Failure::Refused(format!("there is no case {wanted}: {file} holds {held}")))
}
