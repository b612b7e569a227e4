//! Telling the user how each case went.

use std::fmt::Display;
use std::io;

use super::json::Record;
use crate::judge::input::{Cases, Format, InputError};
use crate::judge::terminal::{report_error, report_warning, report_warnings, with_stdout};
use crate::search::{Limit, Stop};

/// How a case went, or the worst of several.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Status {
    /// Solved, or proved impossible.
    Answered,
    /// A search met a limit.
    Unknown,
    /// The input was wrong.
    Invalid,
}

impl Status {
    /// Tells the user why a case is unknown.
    pub fn unknown(number: usize, stop: Stop) -> Self {
        // Only a failed output cancels a search here, and that gets an error of its own.
        if stop.limit == Limit::Cancelled {
            Self::Unknown
        } else {
            Self::unknown_because(number, stop)
        }
    }

    /// As [`Self::unknown`], for any `reason`.
    pub fn unknown_because(number: usize, reason: impl Display) -> Self {
        report_warning(format_args!("case {number} is unknown: {reason}"));
        Self::Unknown
    }
}

/// A case on its way from the input to the output.
pub(super) struct Job<T> {
    pub(super) number: usize,
    pub(super) work: Result<T, InputError>,
    pub(super) warnings: Vec<InputError>,
}

/// Prints the warnings and errors of each [`Job`].
pub(super) struct Reporter {
    pub(super) file: String,
    pub(super) json: bool,
    pub(super) invalid_line: fn(usize) -> String,
}

impl Reporter {
    pub(super) fn take<F: Format>(&self, cases: &mut Cases<F>) -> Option<Job<F::Case>> {
        let Some(work) = cases.next() else {
            report_warnings(cases.warnings(), &self.file);
            if cases.number() == 0 {
                report_warning(format_args!("{} holds no case", self.file));
            }
            return None;
        };
        Some(Job { number: cases.number(), work, warnings: cases.warnings().to_vec() })
    }

    pub(super) fn deliver<T>(
        &self,
        job: Job<T>,
        write: impl FnOnce(usize, T) -> io::Result<Status>,
    ) -> io::Result<Status> {
        report_warnings(&job.warnings, &self.file);
        let error = match job.work {
            Ok(work) => return write(job.number, work),
            Err(error) => error.in_file(&self.file),
        };
        if error.is_out_of_memory() {
            let stop = Stop::new(Limit::Memory, 0);
            with_stdout(|out| match self.json {
                true => Record::unknown(out, job.number, stop)?.end(),
                false => out.write_all((self.invalid_line)(job.number).as_bytes()),
            })?;
            return Ok(Status::unknown_because(job.number, error.message()));
        }
        if self.json {
            with_stdout(|out| Record::invalid(out, job.number, &error)?.end())?;
        } else if error.is_recoverable() {
            with_stdout(|out| out.write_all((self.invalid_line)(job.number).as_bytes()))?;
        }
        report_error(format_args!("{error:#}"));
        Ok(Status::Invalid)
    }
}
