//! The command line. It needs the feature `cli`.

mod answer;
mod bound;
mod check;
mod generate;
mod mistakes;
mod narrate;
mod play;
mod playback;
mod puzzle;
mod show;
mod small;
mod stress;
mod svg;
#[cfg(test)]
mod tests;
mod turn;

use std::process::ExitCode;

use clap::Parser;
use common::judge::{
    self, CheckArgs, GenArgs, LimitArgs, ShowArgs, SolveArgs, StressArgs, ThreadArgs, ValidateArgs,
};

use answer::AnyArgs;
use generate::GenOptions;
pub use puzzle::Iceman;

/// Iceman (UVa 12112): bring him to the destination in the fewest moves
#[derive(Parser)]
#[command(version)]
enum Command {
    Solve {
        #[command(flatten)]
        args: SolveArgs,
        #[command(flatten)]
        limits: LimitArgs,
        /// Look for no answer longer than this
        #[arg(long, value_name = "N")]
        max_moves: Option<u32>,
        /// Also report how many shortest answers there are, and a second if there are several
        #[arg(long, conflicts_with_all = ["any", "improve"])]
        count_solutions: bool,
        #[command(flatten)]
        any: AnyArgs,
        #[command(flatten)]
        threads: ThreadArgs,
    },
    Check {
        #[command(flatten)]
        args: CheckArgs,
        #[command(flatten)]
        limits: LimitArgs,
    },
    Validate(ValidateArgs),
    Gen {
        #[command(flatten)]
        args: GenArgs,
        #[command(flatten)]
        options: GenOptions,
    },
    Stress(StressArgs),
    Show {
        #[command(flatten)]
        args: ShowArgs,
        /// Draw the relaxed game that gives the solver its lower bound, turn by turn
        #[arg(long, conflicts_with_all = ["svg", "any", "improve"])]
        bound: bool,
        #[command(flatten)]
        any: AnyArgs,
        #[command(flatten)]
        limits: LimitArgs,
    },
    /// Play a room in the terminal
    #[command(after_help = play::EXAMPLES)]
    Play(play::PlayArgs),
}

/// Runs the process's command line.
pub fn main() -> ExitCode {
    judge::main(|command| match command {
        Command::Solve { args, limits, max_moves, count_solutions, any, threads } => {
            let puzzle = if count_solutions { Iceman::Counted } else { any.puzzle() };
            let mut effort = puzzle.effort(&limits);
            effort.limits = effort.limits.with_moves(max_moves.unwrap_or(u32::MAX));
            judge::solve_in_parallel(&puzzle, &args, &effort, &threads)
        }
        Command::Check { args, limits } => judge::check(&Iceman::First, &args, &limits.effort()),
        Command::Validate(args) => judge::validate(&Iceman::First, &args),
        Command::Gen { args, options } => {
            options.warn_if_oversize();
            judge::generate(&Iceman::First, &args, |rng| options.room(rng))
        }
        Command::Stress(args) => judge::stress(&Iceman::First, &args),
        Command::Show { args, bound: true, limits, .. } => bound::show(&args, &limits.effort()),
        Command::Show { args, any, limits, .. } => {
            judge::show(&any.puzzle(), &args, &any.puzzle().effort(&limits))
        }
        Command::Play(args) => args.run(),
    })
}
