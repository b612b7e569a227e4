//! The command line. It needs the feature `cli`.

mod block;
mod check;
mod facts;
mod generate;
mod mistakes;
mod playback;
mod puzzle;
mod show;
mod small;
mod stats;
mod stress;
mod svg;
#[cfg(test)]
mod tests;

use std::process::ExitCode;

use clap::{Args, Parser};
use common::judge::{
    self, CheckArgs, GenArgs, LimitArgs, ShowArgs, SolveArgs, StressArgs, ValidateArgs,
};

use generate::Kind;
use puzzle::Judge;
pub use puzzle::MagicBoard;

/// Magic Board (HDU 1430): turn one board into another in the fewest moves
#[derive(Parser)]
#[command(version)]
enum Command {
    Solve(Searching<SolveArgs>),
    Check(Searching<CheckArgs>),
    Validate {
        #[command(flatten)]
        args: ValidateArgs,
        #[command(flatten)]
        judge: Judge,
    },
    Gen {
        #[command(flatten)]
        args: GenArgs,
        #[command(flatten)]
        judge: Judge,
        /// What the pairs are like
        #[arg(long, value_enum, default_value_t = Kind::Any, conflicts_with = "suite")]
        kind: Kind,
    },
    Stress {
        #[command(flatten)]
        args: StressArgs,
        #[command(flatten)]
        judge: Judge,
    },
    Show(Searching<ShowArgs>),
    /// Count the boards at each distance
    #[command(after_help = stats::EXAMPLES)]
    Stats(stats::StatsArgs),
}

/// The arguments of a subcommand that searches.
#[derive(Args)]
struct Searching<A: Args> {
    #[command(flatten)]
    args: A,
    #[command(flatten)]
    judge: Judge,
    #[command(flatten)]
    limits: LimitArgs,
}

/// Runs the process's command line.
pub fn main() -> ExitCode {
    judge::main(|command| match command {
        Command::Solve(it) => judge::solve(&it.judge.puzzle(), &it.args, &it.limits.effort()),
        Command::Check(it) => judge::check(&it.judge.puzzle(), &it.args, &it.limits.effort()),
        Command::Validate { args, judge } => judge::validate(&judge.puzzle(), &args),
        Command::Gen { args, judge, kind } => {
            judge::generate(&judge.puzzle(), &args, |rng| kind.pair(judge, rng))
        }
        Command::Stress { args, judge } => judge::stress(&judge.puzzle(), &args),
        Command::Show(it) => judge::show(&it.judge.puzzle(), &it.args, &it.limits.effort()),
        Command::Stats(args) => args.run(),
    })
}
