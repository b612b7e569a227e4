//! How a trip is read, written and solved.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use clap::{Args, value_parser};
use common::input::Format;
use common::judge::{JudgeFacts, JudgeLimits, Puzzle, Status};
use common::search::{Budget, Outcome};

use crate::{NoWalk, Overrides, Pos, Trip, Walk};

/// The judge's limits.
pub(super) const SIDES: RangeInclusive<usize> = 2..=50;
pub(super) const STEPS: RangeInclusive<usize> = 1..=3000;

/// The puzzle, for the functions of [`common::judge`].
#[derive(Debug, Default)]
pub struct StepsConstruct(pub(super) Overrides);

impl Puzzle for StepsConstruct {
    type Case = Trip;
    type Answer<'a> = Walk<'a>;
    type Proof = NoWalk;

    /// TopCoder's limits.
    fn judge_facts(&self) -> JudgeFacts {
        JudgeFacts {
            limits: JudgeLimits {
                memory_mib: Some(256),
                stack_mib: Some(256),
                are_for_each_case: true,
                ..JudgeLimits::DEFAULT
            },
            advice_on_files: "a TopCoder class needs `steps-construct driver`, and a program that \
                              uses files needs `--files IN OUT`",
            ..JudgeFacts::new("boards: `n m k`, then n rows of `.` and `#`")
        }
    }

    fn format(&self) -> impl Format<Case = Trip> + Send {
        self.0
    }

    fn write_case(&self, Trip { board, steps, .. }: &Trip) -> String {
        format!("{} {} {steps}\n{board}", board.rows(), board.cols())
    }

    fn solve<'a>(&self, trip: &'a Trip, _: &mut Budget) -> Outcome<Walk<'a>, NoWalk> {
        crate::solve(trip)
    }

    fn write_answer(
        &self,
        _: usize,
        answer: Result<&Walk, Status>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        match answer {
            Ok(walk) => writeln!(out, "{walk}"),
            Err(Status::Impossible) => out.write_all(b"\n"),
            Err(status) => writeln!(out, "{status}"),
        }
    }

    fn broken_promise(&self, Trip { board, steps, .. }: &Trip) -> Option<String> {
        let (rows, cols) = (board.rows() as u64, board.cols() as u64);
        let promises = [("n", rows, SIDES), ("m", cols, SIDES), ("k", *steps, STEPS)];
        promises.into_iter().find_map(|(name, value, range)| {
            let (least, most) = range.into_inner();
            let is_kept = (least as u64..=most as u64).contains(&value);
            (!is_kept).then(|| format!("{name} is {value}; the judge's is {least} to {most}"))
        })
    }
}

/// The arguments of a subcommand, and the flags that replace what the input gives or implies.
#[derive(Args)]
pub(super) struct Overriding<A: Args> {
    #[command(flatten)]
    pub(super) args: A,

    /// Take K steps, whatever the input says
    #[arg(long, value_name = "K", value_parser = value_parser!(u64).range(..=Trip::MAX_STEPS))]
    steps: Option<u64>,

    /// Start here, counted from 0 [default: the top left]
    #[arg(long, value_name = "ROW,COL", value_parser = cell)]
    from: Option<Pos>,

    /// End here, counted from 0 [default: the bottom right]
    #[arg(long, value_name = "ROW,COL", value_parser = cell)]
    to: Option<Pos>,
}

impl<A: Args> Overriding<A> {
    /// The puzzle, with these flags overriding what the input says.
    pub(super) fn puzzle(&self) -> StepsConstruct {
        let Self { steps, from: start, to: goal, .. } = *self;
        // This ends the error for a map that states no k.
        let steps_advice = "; `solve`, `check` and `show` take it as `--steps`";
        StepsConstruct(Overrides { steps, start, goal, steps_advice })
    }
}

/// The parser of `--from` and `--to`.
fn cell(text: &str) -> Result<Pos, &'static str> {
    let parse = |(row, col): (&str, &str)| {
        Some(Pos::new(row.trim().parse().ok()?, col.trim().parse().ok()?))
    };
    text.split_once(',').and_then(parse).ok_or("expected a row and a column, such as `0,7`")
}
