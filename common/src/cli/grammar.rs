//! The subcommands, their help, and `main`.

use std::env;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;

use super::check::{CheckArgs, FAIL};
use super::generate::GenArgs;
use super::progress::clear_progress;
use super::show::ShowArgs;
use super::solve::SolveArgs;
use super::stress::StressArgs;
use super::validate::ValidateArgs;
use super::{Check, Failure, Generate, Show, Solve, note, output, with_stdout};

/// A puzzle that has all that a binary needs.
pub trait Binary: Solve + Check + Generate + Show {}

impl<P: Solve + Check + Generate + Show> Binary for P {}

#[derive(Parser)]
#[command(name = P::NAME, version = P::VERSION, about = P::ABOUT, args_conflicts_with_subcommands = true)]
#[command(after_help = examples::<P>(&["test.in", "show test.in", "stress -- ./my-solution", "help check"]))]
struct Cli<P: Binary> {
    #[command(subcommand)]
    command: Option<Command<P>>,

    #[command(flatten)]
    solve: SolveArgs<P>,
}

#[derive(Subcommand)]
enum Command<P: Binary> {
    /// Turn the judge's input into the judge's output (the default)
    #[command(after_help = examples::<P>(&["solve test.in", "solve --json < test.in"]))]
    Solve(SolveArgs<P>),

    /// Judge someone's output, and say what is wrong with it
    #[command(after_help = examples::<P>(&[
        "check test.in mine.out",
        "check --kattis test.in test.ans feedback < mine.out",
    ]))]
    Check(CheckArgs<P>),

    /// Tell whether a test is strictly what the judge promises
    #[command(after_help = examples::<P>(&["validate test.in"]))]
    Validate(ValidateArgs<P>),

    /// Make a valid test
    #[command(after_help = examples::<P>(&["gen --seed 7 --count 20 > test.in"]))]
    Gen(GenArgs<P>),

    /// Find a small input that breaks a program
    #[command(after_help = examples::<P>(&[
        "stress -- ./my-solution > failing.in",
        "stress --runs 500 --timeout 5 -- python3 solution.py",
    ]))]
    Stress(StressArgs<P>),

    /// Replay the answer, or your own moves, step by step
    #[command(after_help = examples::<P>(&["show test.in --case 2", "show test.in --svg answer.svg"]))]
    Show(ShowArgs<P>),

    #[command(flatten)]
    Own(P::Commands),

    /// Print a completion script for a shell
    #[command(after_help = examples::<P>(&["completions bash > completions.bash"]))]
    Completions {
        /// The shell
        shell: Shell,
    },
}

fn examples<P: Binary>(lines: &[&str]) -> String {
    lines.iter().fold("Examples:".into(), |text, line| text + "\n  " + P::NAME + " " + line)
}

/// Runs the command line of `P`.
pub fn main<P: Binary>() -> ExitCode {
    let result = match Cli::<P>::try_parse() {
        Ok(cli) => run(cli.command.unwrap_or(Command::Solve(cli.solve))),
        Err(error) => explain(&error),
    };
    clear_progress();
    let flushed = result.and_then(|status| Ok(output::flush().map(|()| status)?));
    flushed.unwrap_or_else(Failure::report).into()
}

fn run<P: Binary>(command: Command<P>) -> Result<u8, Failure> {
    match command {
        Command::Solve(args) => args.run(),
        Command::Check(args) => Ok(args.run()),
        Command::Validate(args) => args.run(),
        Command::Gen(args) => args.run(),
        Command::Stress(args) => args.run(),
        Command::Show(args) => args.run(),
        Command::Own(command) => P::run(command).map(|()| 0),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::<P>::command(), P::NAME, &mut script);
            Ok(with_stdout(|out| out.write_all(&script)).map(|()| 0)?)
        }
    }
}

/// Prints help, the version or a usage error.
fn explain(error: &clap::Error) -> Result<u8, Failure> {
    if !error.use_stderr() {
        return Ok(error.print().map(|()| 0)?);
    }
    let text = error.render();
    // To a judge, status 2 from a checker would blame the contestant.
    if env::args_os().nth(1).is_some_and(|command| command == "check") {
        note(format_args!("FAIL {}", text.to_string().trim_start_matches("error: ").trim_end()));
        return Ok(FAIL);
    }
    note(text.ansi().to_string().trim_end());
    Ok(2)
}
