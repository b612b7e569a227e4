//! `solve`: reads the judge's input, and writes the judge's output.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use clap::Args;

use super::in_order::{Finished, InOrder};
use super::json::{write_counted, write_record};
use super::read::scan;
use super::report::Report;
use super::team::Team;
use super::terminal::{Stdout, warn};
use super::text::name_of;
use super::{Effort, Entry, Failure, Puzzle, Status, ThreadArgs};
use crate::input::{Cases, Format};
use crate::search::{Budget, Outcome};

/// Enough room for the output of most cases.
const LINE_BYTES: usize = 64;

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

/// Answers each case of a file in turn. Returns the exit status.
pub fn solve<P: Puzzle>(puzzle: &P, args: &SolveArgs, effort: &Effort) -> Result<u8, Failure> {
    let mut cases = Cases::new(scan(&args.file, puzzle.judge_facts().input)?, puzzle.format());
    let mut worst = Status::Solved;
    let mut block = Block::default();
    let team = Team::alone();
    loop {
        // The puzzle's fast path answers as many cases as it can. The next case is then read and
        // solved in the general way.
        let done = cases.number();
        cases.read_block(|scanner| puzzle.solve_block(scanner, &mut block.lines));
        block.print(done, args.json)?;

        let Some(entry) = Entry::next(&mut cases) else { break };
        entry.warnings.iter().for_each(warn);
        let report = answer(puzzle, &entry, args, effort, &team, &mut Stdout)?;
        worst = worst.max(report.print());
    }
    Ok(finish(&mut cases, args, worst))
}

/// Does what [`solve`] does, with the same output, on several threads. Each takes a case at a time.
/// When no case is left, it helps with the searches of the others.
pub fn solve_in_parallel<P: Puzzle + Sync>(
    puzzle: &P,
    args: &SolveArgs,
    effort: &Effort,
    threads: &ThreadArgs,
) -> Result<u8, Failure> {
    let mut cases = Cases::new(scan(&args.file, puzzle.judge_facts().input)?, puzzle.format());
    let shared = Mutex::new(&mut cases);
    let next_entry = || Entry::next(&mut shared.lock().unwrap_or_else(PoisonError::into_inner));
    let printer = InOrder::new();
    let answer_cases = |team: &Team| {
        while let Some(entry) = next_entry() {
            let mut text = Vec::with_capacity(LINE_BYTES);
            let report = answer(puzzle, &entry, args, effort, team, &mut text);
            team.grow_if_due();
            let finished =
                Finished { number: entry.number, warnings: entry.warnings, text, report };
            if printer.print(finished).is_break() {
                break;
            }
        }
    };
    Team::run(threads, effort.limits, &answer_cases);
    let worst = printer.worst()?;
    Ok(finish(&mut cases, args, worst))
}

/// Solves one case, and writes its text or its JSON to `out`.
fn answer<P: Puzzle>(
    puzzle: &P,
    &Entry { number, ref case, .. }: &Entry<P::Case>,
    &SolveArgs { json, .. }: &SolveArgs,
    effort: &Effort,
    team: &Team,
    mut out: &mut dyn Write,
) -> io::Result<Report> {
    let case = match case {
        Ok(case) => case,
        Err(error) => {
            let report = Report::invalid(number, error);
            if json {
                // `write_record` asks for the moves and their number only if the case is solved.
                write_record(&mut out, number, report.status, |_| Ok(0), &report.fields)?;
            } else if error.is_recoverable() {
                // Later cases may follow, so this one needs a line to keep their answers in place.
                // Any other error ends the input, and the report's message is enough.
                puzzle.write_answer(number, Err(report.status), out)?;
            }
            return Ok(report);
        }
    };

    let search = |budget: &mut Budget| (puzzle.solve(case, budget), budget.stats());
    let (outcome, stats) = effort.search_with(team, Some(number), search);
    let (answer, mut report) = match &outcome {
        Outcome::Solved(answer) => (Some(answer), Report::of(Status::Solved)),
        // Only JSON shows the proof.
        Outcome::Impossible(proof) if json => (None, Report::impossible(proof)),
        Outcome::Impossible(_) => (None, Report::of(Status::Impossible)),
        Outcome::Stopped(stop) => (None, Report::unknown(number, *stop)),
    };
    if json {
        report.fields.extend(puzzle.fields(&outcome, stats));
        let moves = |out: &mut &mut dyn Write| answer.map_or(Ok(0), |it| write_counted(out, it));
        write_record(&mut out, number, report.status, moves, &report.fields)?;
    } else {
        puzzle.write_answer(number, answer.ok_or(report.status), out)?;
        if let Some(remark) = answer.and_then(|answer| puzzle.remark(case, answer)) {
            report.message = Some(format!("case {number}: {remark}"));
        }
    }
    Ok(report)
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
            // Drop the last newline, or `split` would give one empty answer too many.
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
