//! `solve`: reads the judge's input, and writes the judge's output.

use std::fmt::{self, Display};
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use clap::Args;

use super::json::{write_counted, write_record};
use super::parallel::{Finished, in_order};
use super::read::scan;
use super::terminal::{Stdout, error, note, warn};
use super::text::name_of;
use super::{Effort, Entry, Failure, Field, Puzzle, ThreadArgs};
use crate::input::{Cases, Format, InputError};
use crate::search::{Budget, Limit, Outcome, Stop};

/// The arguments of `solve`.
#[derive(Args, Debug)]
pub struct SolveArgs {
    /// The input; `-` is standard input
    #[arg(default_value = "-")]
    file: PathBuf,

    /// Print a JSON object for each case
    #[arg(long)]
    json: bool,
}

/// How a case went, from best to worst. It displays as its word in the output.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    /// It has an answer.
    Solved,
    /// It is proved to have none.
    Impossible,
    /// A search reached a limit.
    Unknown,
    /// The input is wrong.
    Invalid,
}

impl Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["solved", "impossible", "unknown", "invalid"][*self as usize])
    }
}

/// Answers each case of a file in turn. Returns the exit status.
pub fn solve<P: Puzzle>(puzzle: &P, args: &SolveArgs, effort: &Effort) -> Result<u8, Failure> {
    let mut cases = Cases::new(scan(&args.file, puzzle.judge_facts().input)?, puzzle.format());
    let (mut worst, mut block) = (Status::Solved, Block::default());
    loop {
        let done = cases.number();
        cases.read_block(|scanner| puzzle.solve_block(scanner, &mut block.lines));
        block.print(done, args.json)?;

        let Some(entry) = Entry::next(&mut cases) else { break };
        entry.warnings.iter().for_each(warn);
        worst = worst.max(answer(puzzle, &entry, args, effort, &|| (), &mut Stdout)?.print());
    }
    Ok(finish(&mut cases, args, worst))
}

/// Does what [`solve`] does, with the same output, on several threads.
pub fn solve_in_parallel<P: Puzzle + Sync>(
    puzzle: &P,
    args: &SolveArgs,
    effort: &Effort,
    threads: &ThreadArgs,
) -> Result<u8, Failure> {
    let mut cases = Cases::new(scan(&args.file, puzzle.judge_facts().input)?, puzzle.format());
    let shared = Mutex::new(&mut cases);
    let worst = in_order(threads, effort, &|on_tick| {
        let entry = Entry::next(&mut shared.lock().unwrap_or_else(PoisonError::into_inner))?;
        let mut text = Vec::with_capacity(64);
        let report = answer(puzzle, &entry, args, effort, on_tick, &mut text);
        Some(Finished { number: entry.number, warnings: entry.warnings, text, report })
    })?;
    Ok(finish(&mut cases, args, worst))
}

/// Solves one case, and writes its text or its JSON to `out`.
fn answer<P: Puzzle>(
    puzzle: &P,
    &Entry { number, ref case, .. }: &Entry<P::Case>,
    &SolveArgs { json, .. }: &SolveArgs,
    effort: &Effort,
    on_tick: &dyn Fn(),
    out: &mut dyn Write,
) -> io::Result<Report> {
    let solved = case.as_ref().map(|case| {
        let search = |budget: &mut Budget| (puzzle.solve(case, budget), budget.stats());
        (case, effort.search_and(Some(number), on_tick, search))
    });
    let (answer, mut report) = match &solved {
        Ok((_, (Outcome::Solved(answer), _))) => (Some(answer), Report::of(Status::Solved)),
        Ok((_, (Outcome::Impossible(proof), _))) => (None, Report::impossible(proof, json)),
        Ok((_, (Outcome::Stopped(stop), _))) => (None, Report::unknown(number, *stop)),
        Err(error) => (None, Report::invalid(number, error)),
    };
    if json {
        if let Ok((_, (outcome, stats))) = &solved {
            report.fields.extend(puzzle.fields(outcome, *stats));
        }
        let moves = |out: &mut &mut dyn Write| answer.map_or(Ok(0), |it| write_counted(out, it));
        write_record(&mut &mut *out, number, report.status, moves, &report.fields)?;
    } else if case.as_ref().err().is_none_or(InputError::is_recoverable) {
        puzzle.write_answer(number, answer.ok_or(report.status), out)?;
        if let (Ok(case), Some(answer)) = (case, answer) {
            report.message = puzzle.remark(case, answer).map(|it| format!("case {number}: {it}"));
        }
    }
    Ok(report)
}

/// How a case went, apart from its answer.
pub(super) struct Report {
    status: Status,
    /// Why there is no answer, for `--json`.
    fields: Vec<Field>,
    /// What to say on standard error, after the output of the case.
    message: Option<String>,
}

impl Report {
    #[inline]
    fn of(status: Status) -> Self {
        Self { status, fields: Vec::new(), message: None }
    }

    fn impossible(proof: &dyn Display, json: bool) -> Self {
        let fields = Vec::from_iter(json.then(|| Field::text("reason", proof)));
        Self { fields, ..Self::of(Status::Impossible) }
    }

    fn unknown(number: usize, stop: Stop) -> Self {
        let mut fields =
            vec![Field::text("reason", stop), Field::plain("longer_than", stop.longer_than)];
        fields.extend(stop.at_most.map(|moves| Field::plain("at_most", moves)));
        // A search is cancelled only when the output has failed, which has a message of its own.
        let message =
            (stop.limit != Limit::Cancelled).then(|| format!("case {number} is unknown: {stop}"));
        Self { status: Status::Unknown, fields, message }
    }

    fn invalid(number: usize, error: &InputError) -> Self {
        if let Some(limit) = error.limit() {
            return Self::unknown(number, Stop::new(limit, 0));
        }
        let fields = vec![
            Field::text("reason", error.message()),
            Field::plain("line", error.line()),
            Field::plain("column", error.column()),
        ];
        Self { status: Status::Invalid, fields, message: Some(format!("{error:#}")) }
    }

    /// Prints the message, and returns the status.
    pub(super) fn print(self) -> Status {
        match (self.message, self.status) {
            (None, _) => {}
            (Some(message), Status::Invalid) => error(message),
            (Some(message), Status::Unknown) => warn(message),
            (Some(message), _) => note(message),
        }
        self.status
    }
}

/// The answers from [`Puzzle::solve_block`].
#[derive(Default)]
struct Block {
    lines: Vec<u8>,
    records: Vec<u8>,
}

impl Block {
    /// Prints the answers and forgets them. `done` cases came before them.
    fn print(&mut self, done: usize, json: bool) -> io::Result<()> {
        if self.lines.is_empty() {
            return Ok(());
        }
        if json {
            let lines = self.lines[..self.lines.len() - 1].split(|&byte| byte == b'\n');
            for (number, letters) in (done + 1..).zip(lines) {
                let moves = |out: &mut Vec<u8>| out.write(letters).map(|length| length as u64);
                write_record(&mut self.records, number, Status::Solved, moves, &[])?;
            }
        }
        Stdout.write_all(if json { &self.records } else { &self.lines })?;
        self.lines.clear();
        self.records.clear();
        Ok(())
    }
}

/// Prints the warnings about the end of the input. Returns the exit status for the `worst` case.
fn finish(cases: &mut Cases<impl Format>, args: &SolveArgs, worst: Status) -> u8 {
    cases.take_warnings().iter().for_each(warn);
    if cases.number() == 0 {
        warn(format_args!("{} holds no case", name_of(&args.file)));
    }
    match worst {
        Status::Solved | Status::Impossible => 0,
        Status::Invalid => 1,
        Status::Unknown => 3,
    }
}
