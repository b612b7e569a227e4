//! `solve`: the judge's input to the judge's output.

use std::io;
use std::path::PathBuf;

use clap::Args;

use super::files::{Input, report_warnings};
use super::output::{report_error, report_warning};
use super::{Case, Failure, Puzzle, Record, Threads, with_stdout};
use crate::input::{Cases, Format, InputError, Scanner};
use crate::search::Stop;

/// What a puzzle does for `solve`.
pub trait Solve: Puzzle {
    /// Options that only `solve` takes.
    type SolveOptions: Args;

    /// Answers the batch, by one of its `answer` methods.
    fn solve(&self, options: &Self::SolveOptions, batch: Batch<Self>) -> io::Result<Status>;

    /// What stands in the judge's output for a case with a recoverable error.
    fn invalid_line(_number: usize) -> String {
        String::new()
    }
}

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
        report_warning(format_args!("case {number} is unknown: {stop}"));
        Self::Unknown
    }
}

pub(super) const ABOUT: &str = "Turn the judge's input into the judge's output (the default)";

#[derive(Args)]
#[command(about = ABOUT)]
pub(super) struct SolveArgs<P: Solve> {
    /// The input; `-` is standard input
    #[arg(default_value = "-")]
    file: PathBuf,

    /// Print a JSON object for each case
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    puzzle: P,

    #[command(flatten)]
    options: P::SolveOptions,

    #[command(flatten)]
    threads: Threads,
}

impl<P: Solve> SolveArgs<P> {
    pub(super) fn run(self) -> Result<u8, Failure> {
        let input = Input::open(&self.file, P::INPUT)?;
        let desk = Desk { file: input.name(), json: self.json, invalid_line: P::invalid_line };
        let batch = Batch { cases: self.puzzle.cases(input.scan()), desk, threads: self.threads };
        Ok(match self.puzzle.solve(&self.options, batch)? {
            Status::Answered => 0,
            Status::Invalid => 1,
            Status::Unknown => 3,
        })
    }
}

/// The cases of one run of `solve`. It reports their errors and warnings itself.
pub struct Batch<P: Puzzle> {
    pub(super) cases: Cases<'static, P::Format>,
    pub(super) desk: Desk,
    pub(super) threads: Threads,
}

impl<P: Puzzle> Batch<P> {
    /// Whether the answers are wanted as [`Record`]s.
    pub fn json(&self) -> bool {
        self.desk.json
    }

    /// Calls `answer` with each case and its number, in turn.
    pub fn answer(
        self,
        answer: impl FnMut(usize, Case<P>) -> io::Result<Status>,
    ) -> io::Result<Status> {
        self.answer_in_bulk(|_| Ok(0), answer)
    }

    /// As [`Self::answer`], but before each case lets `bulk` read and answer as many as it can,
    /// and say how many.
    pub fn answer_in_bulk(
        mut self,
        mut bulk: impl FnMut(&mut Scanner) -> io::Result<usize>,
        mut answer: impl FnMut(usize, Case<P>) -> io::Result<Status>,
    ) -> io::Result<Status> {
        let mut worst = Status::Answered;
        loop {
            self.cases.read_in_bulk(&mut bulk)?;
            let Some(job) = self.desk.take(&mut self.cases) else { return Ok(worst) };
            worst = worst.max(self.desk.deliver(job, &mut answer)?);
        }
    }
}

/// A case on its way from the input to the output.
pub(super) struct Job<T> {
    pub(super) number: usize,
    pub(super) work: Result<T, InputError>,
    pub(super) warnings: Vec<InputError>,
}

/// What it takes to report on a [`Job`].
pub(super) struct Desk {
    file: String,
    json: bool,
    invalid_line: fn(usize) -> String,
}

impl Desk {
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
        if self.json {
            with_stdout(|out| Record::invalid(out, job.number, &error)?.end())?;
        } else if error.is_recoverable() {
            with_stdout(|out| out.write_all((self.invalid_line)(job.number).as_bytes()))?;
        }
        report_error(format_args!("{error:#}"));
        Ok(Status::Invalid)
    }
}
