//! The command line of a binary: its help, its default subcommand, and the judges' odd arguments.

use std::env;
use std::ffi::OsString;
use std::num::{IntErrorKind, NonZeroUsize, ParseIntError};
use std::ops::{ControlFlow, RangeInclusive};
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use clap::builder::RangedU64ValueParser;
use clap::{Arg, ArgMatches, Command, Parser, value_parser};
use clap_complete::Shell;
use itertools::Itertools;

use super::terminal::{note, print};
use super::{Failure, check, memory, stress};
use crate::quoting::printable;

/// The name of each shared subcommand, its line in the help, and its examples.
const HELP: [(&str, &str, &[&str]); 7] = [
    (
        "solve",
        "Turn the judge's input into the judge's output (the default)",
        &["test.in", "--json < test.in"],
    ),
    (
        "check",
        "Judge someone's output, and say what is wrong with it",
        &[
            "test.in mine.out",
            "test.in mine.out test.ans report.xml -appes",
            "--kattis test.in test.ans feedback < mine.out",
        ],
    ),
    (
        "validate",
        "Tell whether a test is strictly what the judge promises",
        &["tests/*.in", "--kattis --max-cases 100 < test.in"],
    ),
    ("gen", "Make a valid test", &["--seed 7 --count 20 > test.in", "--seed 7 --suite tests"]),
    (
        "stress",
        "Find a small input that breaks a program",
        &[
            "--heavy -- ./my-solution > failing.in",
            "--tests failing.in more-tests -- ./my-solution",
            "--runs 500 --timeout 5 -- python3 solution.py",
            "--cases 1 --files task.in task.out -- java task",
        ],
    ),
    (
        "show",
        "Replay the answer, or your own moves, step by step",
        &["test.in --case 2", "test.in --svg answer.svg"],
    ),
    ("completions", "Print a completion script for a shell", &["bash > completions.bash"]),
];

/// A binary's `main`. It parses the process's arguments as one of the subcommands of `C`, which is
/// `solve` unless they name another, and calls `run`, which returns the exit status.
pub fn main<C: Parser>(run: impl FnOnce(C) -> Result<u8, Failure>) -> ExitCode {
    memory::return_large_blocks();
    let words = env::args_os().collect_vec();
    if stress::serve_if_launcher(&words) {
        return ExitCode::SUCCESS;
    }
    let status = parse(C::command, words).and_then(|parsed| match parsed {
        ControlFlow::Break(status) => Ok(status),
        ControlFlow::Continue(mut matches) => {
            let command = C::from_arg_matches_mut(&mut matches);
            run(command.map_err(|why| Failure::Usage(why.to_string()))?)
        }
    });
    let status = match status {
        Ok(status) => {
            // `print` flushes the output, and erases any line of progress.
            let status_of_flush = print("").unwrap_or_else(Failure::report);
            // A closed pipe gives 0, which must not hide a status that tells of a failure.
            status.max(status_of_flush)
        }
        Err(failure) => failure.report(),
    };
    ExitCode::from(status)
}

/// Parses the process's arguments. If they ask only for help or completions, or are wrong, it deals
/// with that and gives the exit status.
fn parse(
    new_command: fn() -> Command,
    mut words: Vec<OsString>,
) -> Result<ControlFlow<u8, ArgMatches>, Failure> {
    let mut command = with_help(new_command());
    let first = words.get(1).map(|word| word.to_string_lossy().into_owned()).unwrap_or_default();
    match command.find_subcommand(&first) {
        Some(judge) if first == "check" || first == "validate" => adapt_to_clap(judge, &mut words),
        Some(_) => {}
        None if ["help", "-h", "--help", "-V", "--version"].contains(&&*first) => {
            command = with_default_subcommand(command);
        }
        None => words.insert(words.len().min(1), "solve".into()),
    }
    let matches = match command.try_get_matches_from_mut(words) {
        Ok(matches) => matches,
        Err(error) => return print_clap_message(&error, &first).map(ControlFlow::Break),
    };
    if let Some(arguments) = matches.subcommand_matches("completions")
        && let Some(&shell) = arguments.get_one("shell")
    {
        let script = completions(with_help(new_command()), shell);
        return print(&script).map(ControlFlow::Break);
    }
    Ok(ControlFlow::Continue(matches))
}

/// Prints a usage error, or the help or the version, which clap returns as errors too. Returns the
/// exit status.
fn print_clap_message(error: &clap::Error, subcommand: &str) -> Result<u8, Failure> {
    const USAGE_STATUS: u8 = 2;
    if !error.use_stderr() {
        error.print()?;
        return Ok(0);
    }
    let text = error.render();
    if subcommand == "check" {
        // A judge reads status 2 from a checker as the contestant's fault.
        note(format_args!("FAIL {}", text.to_string().trim_start_matches("error: ").trim_end()));
        return Ok(check::FAIL);
    }
    note(text.ansi().to_string().trim_end());
    Ok(USAGE_STATUS)
}

/// Adds `completions`, and gives each shared subcommand its line of help and its examples.
fn with_help(command: Command) -> Command {
    let name = command.get_name().to_owned();
    let shell = Arg::new("shell").value_name("SHELL").value_parser(value_parser!(Shell));
    let completions = Command::new("completions").arg(shell.required(true).help("The shell"));
    command.bin_name(&name).subcommand(completions).mut_subcommands(|subcommand| {
        match HELP.iter().find(|(shared, ..)| *shared == subcommand.get_name()) {
            Some((shared, about, lines)) => {
                let examples = examples(&format!("{name} {shared}"), lines);
                subcommand.about(about).long_about(None).after_help(examples)
            }
            None => subcommand,
        }
    })
}

/// Shows the arguments of `solve` at the top level too, for the help and for completions.
fn with_default_subcommand(command: Command) -> Command {
    let solve = command.find_subcommand("solve").into_iter().flat_map(Command::get_arguments);
    let solve = solve.cloned().collect_vec();
    // Each is a subcommand, and the example that the help shows if this binary has it.
    let uses = [
        ("solve", "test.in"),
        ("show", "show test.in"),
        ("stress", "stress -- ./my-solution"),
        ("check", "help check"),
    ];
    let uses = uses.into_iter().filter(|(name, _)| command.find_subcommand(name).is_some());
    let examples = examples(command.get_name(), &uses.map(|(_, line)| line).collect_vec());
    let command = command.args(solve).after_help(examples);
    command.subcommand_required(false).args_conflicts_with_subcommands(true)
}

/// The help's list of examples. Each is `start`, followed by one of the `lines`.
fn examples(start: &str, lines: &[&str]) -> String {
    format!("Examples:{}", lines.iter().map(|line| format!("\n  {start} {line}")).join(""))
}

/// The completion script for this `shell`.
fn completions(command: Command, shell: Shell) -> String {
    let name = command.get_name().to_owned();
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut with_default_subcommand(command), &name, &mut script);
    // For bash, clap_complete spells a name with a hyphen in two ways, so that no subcommand matches.
    let [wrong, right] = ["__subcmd__", "__"].map(|hyphen| name.replace('-', hyphen));
    String::from_utf8_lossy(&script).replace(&wrong, &right)
}

/// Rewrites what judges pass to `check` or `validate` so that clap can parse it. testlib's `-appes`
/// gets a second dash. With `--kattis`, the first word that is not ours is dropped, with all after it.
fn adapt_to_clap(subcommand: &Command, words: &mut Vec<OsString>) {
    if !words.contains(&"--kattis".into()) {
        for word in words.iter_mut().filter(|word| word.eq_ignore_ascii_case("-appes")) {
            *word = "--appes".into();
        }
        return;
    }
    let ignored = words.split_off(count_our_words(subcommand, words));
    if subcommand.get_name() == "validate" && !ignored.is_empty() {
        let ignored = ignored.iter().map(|word| word.display()).join(" ");
        note(format_args!("ignored arguments: {}", printable(&ignored)));
    }
    // The flag itself may have been among the dropped words.
    if !words.contains(&"--kattis".into()) {
        words.push("--kattis".into());
    }
}

/// How many of the `words` come before the arguments that Kattis adds.
fn count_our_words(subcommand: &Command, words: &[OsString]) -> usize {
    /// The binary and the subcommand.
    const NAMES: usize = 2;
    /// The test, the jury's answer and the feedback directory.
    const CHECKER_FILES: usize = 3;

    let mut files = Vec::new();
    let mut count = NAMES;
    while let Some(word) = words.get(count) {
        let text = word.to_string_lossy();
        let name = text.strip_prefix("--").and_then(|option| option.split('=').next());
        let option =
            subcommand.get_arguments().find(|arg| name.is_some() && arg.get_long() == name);
        // `check` takes a fixed number of files. `validate` takes any that exist, up to a `-`.
        let is_file = if subcommand.get_name() == "validate" {
            let path = Path::new(word);
            let follows_stdin = files.iter().any(|&file| file == "-");
            !follows_stdin && (word == "-" || path.exists() && !path.is_dir())
        } else {
            files.len() < CHECKER_FILES
        };
        match option {
            // The next word is this option's value.
            Some(option) if option.get_action().takes_values() && !text.contains('=') => count += 1,
            Some(_) => {}
            None if is_file || word == "--help" => files.push(word),
            None => break,
        }
        count += 1;
    }
    count.min(words.len())
}

/// A parser for an option whose value is a number in `range`.
pub fn within(range: RangeInclusive<usize>) -> RangedU64ValueParser<usize> {
    (*range.start() as u64..=*range.end() as u64).into()
}

/// A parser for an option whose value is a positive number of seconds.
pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero())
        .ok_or("expected a number of seconds, above 0 and below 10^19")
}

/// A parser for an option whose value is a whole number, 1 or more.
pub fn positive(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse().map_err(|error: ParseIntError| match error.kind() {
        IntErrorKind::PosOverflow => "the number is too large",
        _ => "expected a whole number, 1 or more",
    })
}
