//! Builds a binary's command line from the subcommands that its puzzle implements, and runs it.

use std::marker::PhantomData;
use std::process::ExitCode;
use std::{env, io};

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches, Subcommand as _, value_parser};
use clap_complete::Shell;

use super::check::{CheckArgs, FAIL};
use super::generate::GenArgs;
use super::show::ShowArgs;
use super::solve::SolveArgs;
use super::stress::StressArgs;
use super::validate::ValidateArgs;
use super::{Check, Generate, Show, Solve, Validate};
use crate::judge::Failure;
use crate::judge::batch::return_large_blocks;
use crate::judge::subcommand::Subcommand;
use crate::judge::terminal::{clear_progress, flush, note, report_error, with_stdout};

/// A puzzle that has every shared subcommand.
pub trait Binary: Solve + Check + Generate + Show {}

impl<P: Solve + Check + Generate + Show> Binary for P {}

/// Runs the command line of `P`, with every shared subcommand.
pub fn main<P: Binary>() -> ExitCode {
    Cli::<P>::new().with_check().with_validate().with_gen().with_stress().with_show().run()
}

/// Links the stack unwinder into a release binary. Loading it as a shared library would take a
/// tenth of a small run.
///
/// It is a macro so that each binary can choose static linking for itself. The library does not
/// force that choice on its users.
#[macro_export]
#[doc(hidden)]
macro_rules! link_unwinder_statically {
    () => {
        #[cfg(all(target_os = "linux", target_env = "gnu", not(debug_assertions)))]
        #[allow(unsafe_code, reason = "it declares nothing, and only names a library to link")]
        #[link(name = "gcc_eh", kind = "static")]
        unsafe extern "C" {}
    };
}

/// Runs one subcommand with its parsed arguments, and returns the exit status.
type Runner = fn(&ArgMatches) -> Result<u8, Failure>;

/// The command line of the puzzle `P`. It always has `solve`, and each `with_…` method adds a
/// subcommand whose trait the puzzle implements. `Cli::<Jugs>::new().with_check().run()` is a
/// complete `main`.
#[derive(Debug)]
#[must_use = "nothing happens until `run`"]
pub struct Cli<P> {
    subcommands: Vec<(Command, Runner)>,
    puzzle: PhantomData<P>,
}

impl<P: Solve> Default for Cli<P> {
    fn default() -> Self {
        Self::new()
    }
}

impl<P: Solve> Cli<P> {
    /// A command line with `solve`, the puzzle's own subcommands, help and completions.
    pub fn new() -> Self {
        Self { subcommands: Vec::new(), puzzle: PhantomData }.with::<SolveArgs<P>>()
    }

    /// Adds `check`.
    pub fn with_check(self) -> Self
    where
        P: Check,
    {
        self.with::<CheckArgs<P>>()
    }

    /// Adds `validate`.
    pub fn with_validate(self) -> Self
    where
        P: Validate,
    {
        self.with::<ValidateArgs<P>>()
    }

    /// Adds `gen`.
    pub fn with_gen(self) -> Self
    where
        P: Generate + Check,
    {
        self.with::<GenArgs<P>>()
    }

    /// Adds `stress`.
    pub fn with_stress(self) -> Self
    where
        P: Generate + Check,
    {
        self.with::<StressArgs<P>>()
    }

    /// Adds `show`.
    pub fn with_show(self) -> Self
    where
        P: Show,
    {
        self.with::<ShowArgs<P>>()
    }

    /// Parses the process's arguments, runs the subcommand, and returns the exit status.
    pub fn run(self) -> ExitCode {
        return_large_blocks();
        let result = match self.command().try_get_matches() {
            Ok(matches) => self.dispatch(&matches),
            Err(error) => print_clap_message(&error),
        };
        clear_progress();
        let result = result.and_then(|status| {
            flush()?;
            Ok(status)
        });
        ExitCode::from(result.unwrap_or_else(report))
    }

    fn with<S: Subcommand>(mut self) -> Self {
        // `defer` builds the arguments of only the subcommand that is used. Building all of them
        // would be a large part of a small run.
        let command = Command::new(S::NAME).about(S::ABOUT).defer(|command| {
            S::augment_args(command).about(S::ABOUT).after_help(examples::<P>(S::EXAMPLES))
        });
        self.subcommands.push((command, run::<S>));
        self
    }

    fn command(&self) -> Command {
        let shared = self.subcommands.iter().map(|(command, _)| command.clone());
        let command = SolveArgs::<P>::augment_args(Command::new(P::NAME)).subcommands(shared);
        let shell = Arg::new("shell").value_name("SHELL").value_parser(value_parser!(Shell));
        let completions = Command::new("completions")
            .about("Print a completion script for a shell")
            .arg(shell.required(true).help("The shell"))
            .after_help(examples::<P>(&["completions bash > completions.bash"]));
        let common_uses = [
            ("solve", "test.in"),
            ("show", "show test.in"),
            ("stress", "stress -- ./my-solution"),
            ("check", "help check"),
        ];
        let common_uses = common_uses.iter().filter(|(name, _)| self.runner(name).is_some());
        P::Commands::augment_subcommands(command)
            .subcommand(completions)
            .bin_name(P::NAME)
            .version(P::VERSION)
            .about(P::ABOUT)
            .long_about(None)
            .args_conflicts_with_subcommands(true)
            .after_help(examples::<P>(common_uses.map(|(_, line)| line)))
    }

    fn runner(&self, name: &str) -> Option<Runner> {
        self.subcommands.iter().find(|(command, _)| command.get_name() == name).map(|found| found.1)
    }

    fn dispatch(&self, matches: &ArgMatches) -> Result<u8, Failure> {
        let (name, arguments) = matches.subcommand().unwrap_or(("solve", matches));
        if let Some(run) = self.runner(name) {
            return run(arguments);
        }
        if name == "completions"
            && let Ok(Some(&shell)) = arguments.try_get_one::<Shell>("shell")
        {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut self.command(), P::NAME, &mut script);
            with_stdout(|out| out.write_all(&script))?;
            return Ok(0);
        }
        match P::Commands::from_arg_matches(matches) {
            Ok(command) => P::run(command).map(|()| 0),
            Err(error) => print_clap_message(&error),
        }
    }
}

fn run<S: Subcommand>(matches: &ArgMatches) -> Result<u8, Failure> {
    match S::from_arg_matches(matches) {
        Ok(subcommand) => subcommand.run(),
        Err(error) => print_clap_message(&error),
    }
}

/// The "Examples" section of a help text.
fn examples<'a, P: Solve>(lines: impl IntoIterator<Item = &'a &'a str>) -> String {
    let mut text = String::from("Examples:");
    for line in lines {
        text += &format!("\n  {} {line}", P::NAME);
    }
    text
}

/// Prints `failure`, and returns its exit status.
fn report(failure: Failure) -> u8 {
    let status = match &failure {
        Failure::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => return 0,
        Failure::Input(_) | Failure::Refused(_) | Failure::Output(_) => 1,
        Failure::Usage(_) => 2,
        Failure::Unknown(_) => 3,
    };
    report_error(failure);
    status
}

/// Prints what clap has to say instead of running a subcommand: the help, the version or a usage
/// error. Returns the exit status.
fn print_clap_message(error: &clap::Error) -> Result<u8, Failure> {
    if !error.use_stderr() {
        error.print()?;
        return Ok(0);
    }
    let text = error.render();
    // A judge reads status 2 from a checker as the contestant's fault. So a usage error in `check`
    // must be a `FAIL`.
    if env::args_os().nth(1).is_some_and(|command| command == "check") {
        note(format_args!("FAIL {}", text.to_string().trim_start_matches("error: ").trim_end()));
        return Ok(FAIL);
    }
    // There is an extra word after FILE or after an option. Clap would report it as a conflicting
    // subcommand, which is confusing.
    if error.kind() == ErrorKind::ArgumentConflict
        && error.get(ContextKind::InvalidSubcommand).is_some()
    {
        return Err(Failure::Usage(
            "expected a subcommand as the first argument, or else one FILE; see --help".into(),
        ));
    }
    note(text.ansi().to_string().trim_end());
    Ok(2)
}
