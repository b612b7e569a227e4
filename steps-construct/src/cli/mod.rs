//! The command line. It needs the feature `cli`.

mod check;
mod driver;
mod generate;
mod mistakes;
mod playback;
mod puzzle;
mod show;
mod small;
mod stress;
mod svg;
#[cfg(test)]
mod tests;

use std::process::ExitCode;

use clap::Parser;
use common::judge::{
    self, CheckArgs, Effort, GenArgs, ShowArgs, SolveArgs, StressArgs, ValidateArgs,
};

use generate::GenOptions;
use puzzle::Overriding;
pub use puzzle::StepsConstruct;

/// StepsConstruct (TopCoder SRM 707): walk from corner to corner in exactly k steps
#[derive(Parser)]
#[command(version)]
enum Command {
    Solve(Overriding<SolveArgs>),
    Check(Overriding<CheckArgs>),
    Validate(ValidateArgs),
    Gen {
        #[command(flatten)]
        args: GenArgs,
        #[command(flatten)]
        options: GenOptions,
    },
    Stress(StressArgs),
    Show(Overriding<ShowArgs>),
    /// Print a program that feeds our input to a TopCoder class
    #[command(after_help = driver::EXAMPLES)]
    Driver {
        /// The class is in StepsConstruct.cpp, .java or .py, in the same folder as the driver
        language: driver::Language,
    },
}

/// Runs the process's command line.
pub fn main() -> ExitCode {
    // The puzzle as the judge has it, with no flag that overrides the input.
    let puzzle = &StepsConstruct::default();
    let effort = &Effort::default();
    judge::main(|command| match command {
        Command::Solve(it) => judge::solve(&it.puzzle(), &it.args, effort),
        Command::Check(it) => judge::check(&it.puzzle(), &it.args, effort),
        Command::Validate(args) => judge::validate(puzzle, &args),
        Command::Gen { args, options } => judge::generate(puzzle, &args, |rng| options.trip(rng)),
        Command::Stress(args) => judge::stress(puzzle, &args),
        Command::Show(it) => judge::show(&it.puzzle(), &it.args, effort),
        Command::Driver { language } => judge::print(language.driver()),
    })
}
