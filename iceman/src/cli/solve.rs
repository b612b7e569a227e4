use std::io::{self, Write};

use clap::Args;
use common::judge::batch::{Batch, Record, Status};
use common::judge::commands::{Solve, spell};
use common::judge::terminal::{counted, note, with_stdout};

use super::options::Iceman;
use crate::{Answer, Budget, Move, Outcome, Proof, Room, Solutions, Stats};

#[derive(Args, Debug)]
pub struct SolveOptions {
    /// Look for no answer longer than this
    #[arg(long, value_name = "N")]
    max_moves: Option<u32>,

    /// Also report how many shortest answers there are, and a second if there are several
    #[arg(long)]
    count_solutions: bool,

    /// Settle for an answer that need not be the shortest, and say what is proved
    #[arg(long, conflicts_with = "count_solutions")]
    any: bool,
}

impl SolveOptions {
    /// The tip to use `--any`. There is none if `--any` was given, or `--count-solutions`, which
    /// conflicts with it.
    fn any_tip(&self) -> Option<&'static str> {
        (!self.any && !self.count_solutions)
            .then_some("`--any` accepts an answer that may not be the shortest")
    }
}

impl Solve for Iceman {
    type SolveOptions = SolveOptions;

    const USES_THREADS: bool = true;

    fn solve(&self, options: &SolveOptions, batch: Batch<Self>) -> io::Result<Status> {
        let limits = self.limits.limits().with_moves(options.max_moves.unwrap_or(u32::MAX));
        let json = batch.json();
        let search = |room: &Room, budget: &mut Budget| {
            let outcome = if options.count_solutions {
                crate::count_solutions(room, budget).map(Found::Counted)
            } else if options.any {
                crate::solve_any(room, budget).map(Found::Any)
            } else {
                crate::solve(room, budget).map(Found::First)
            };
            Report { outcome, stats: budget.stats() }
        };
        let batch = batch.with_tips(self.limits.time_limit_tip()).with_tips(options.any_tip());
        batch.answer_in_parallel(limits, search, |number, report| {
            with_stdout(|out| match json {
                true => report.write_json(number, options, out),
                false => writeln!(out, "Case {number}: {}", report.text()),
            })?;
            match report.outcome {
                Outcome::Stopped(stop) => return Ok(Status::unknown(number, stop)),
                Outcome::Solved(found) if !json => {
                    if let Some(remark) = found.remark() {
                        note(format_args!("case {number}: {remark}"));
                    }
                }
                _ => {}
            }
            Ok(Status::Answered)
        })
    }

    fn invalid_line(number: usize) -> String {
        format!("Case {number}: invalid\n")
    }
}

struct Report {
    outcome: Outcome<Found, Proof>,
    stats: Stats,
}

/// An answer, of the kind that was asked for.
enum Found {
    First(Vec<Move>),
    Counted(Solutions),
    Any(Answer),
}

const TOO_MANY: &str = "at least 2^128 - 1";

impl Found {
    fn moves(&self) -> &[Move] {
        let (Self::First(moves)
        | Self::Counted(Solutions { first: moves, .. })
        | Self::Any(Answer { moves, .. })) = self;
        moves
    }

    /// A note for standard error, with what does not fit in the judge's output format.
    fn remark(&self) -> Option<String> {
        match self {
            Self::Counted(Solutions { another: Some(another), .. }) => {
                Some(format!("another shortest answer is {}", spell(another)))
            }
            Self::Any(Answer { moves, at_least }) => {
                let than = if moves.len() > *at_least as usize {
                    format!(" than {at_least}")
                } else {
                    String::new()
                };
                Some(format!("{}; none has fewer{than}", counted(moves.len() as u64, "move")))
            }
            _ => None,
        }
    }
}

impl Report {
    fn text(&self) -> String {
        match &self.outcome {
            Outcome::Solved(Found::Counted(Solutions { first, count, .. })) => match count {
                Some(1) => format!("{} (1 shortest answer)", spell(first)),
                Some(count) => format!("{} ({count} shortest answers)", spell(first)),
                None => format!("{} ({TOO_MANY} shortest answers)", spell(first)),
            },
            Outcome::Solved(found) => spell(found.moves()),
            Outcome::Impossible(_) => "impossible".into(),
            Outcome::Stopped(_) => "unknown".into(),
        }
    }

    fn write_json(
        &self,
        number: usize,
        options: &SolveOptions,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let mut record = match &self.outcome {
            Outcome::Solved(found) => {
                Record::solved(out, number, spell(found.moves()), found.moves().len() as u64)
            }
            Outcome::Impossible(proof) => Record::impossible(out, number, proof),
            Outcome::Stopped(stop) => Record::unknown(out, number, *stop),
        }?;
        record = match &self.outcome {
            Outcome::Solved(Found::Counted(Solutions { count: Some(count), .. })) => {
                record.field("solutions", count)?
            }
            Outcome::Solved(Found::Counted(_)) => record.text("solutions", TOO_MANY)?,
            Outcome::Impossible(_) if options.count_solutions => record.field("solutions", 0)?,
            Outcome::Solved(Found::Any(answer)) => record
                .field("shortest", answer.is_shortest())?
                .field("longer_than", i64::from(answer.at_least) - 1)?,
            _ => record,
        };
        record = record.field("states", self.stats.states)?.field("depth", self.stats.depth)?;
        if let Outcome::Solved(Found::Counted(Solutions { another: Some(moves), .. })) =
            &self.outcome
        {
            record = record.text("another", spell(moves))?;
        }
        record.end()
    }
}
