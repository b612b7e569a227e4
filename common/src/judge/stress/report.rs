//! The report on a failure, on standard error: what happened, why, and how to replay it.

use std::env;
use std::io::{self, Write};
use std::path::Path;

use itertools::Itertools;

use super::diagnose::diagnose;
use super::hints::hints;
use super::program::{Ending, Run};
use super::tester::{Attempt, Tester};
use crate::input::printable;
use crate::judge::puzzle::write_test;
use crate::judge::terminal::error;
use crate::judge::text::{abridged, name_of};
use crate::judge::verdict::{Verdict, right_output};
use crate::judge::{Failure, Rng, Tests, note};

/// The most lines that are quoted of a test or an output.
const MAX_QUOTED_LINES: usize = 30;
/// How many lines are quoted from the start of standard error, and how many from its end.
const CONSOLE_HEAD_LINES: usize = 10;
const CONSOLE_TAIL_LINES: usize = 20;
/// A longer line of standard error loses its middle.
const MAX_CONSOLE_LINE_CHARS: usize = 240;
/// The longest case, and the longest answer, that the replay command spells out.
const MAX_REPLAY_BYTES: usize = 300;

/// Where the failing test came from.
#[derive(Clone, Copy)]
pub(super) enum Origin<'a> {
    /// It was generated, and has been written to standard output.
    Generated,
    /// The test came from a file. `case` is the number of the failing case in that file.
    File { path: &'a Path, case: usize },
}

/// Prints the report. `is_only_slow` is true if the program timed out, and passes small cases.
pub(super) fn report_failure<P: Tests>(
    tester: &mut Tester<P>,
    failure: &Attempt<P::Case>,
    origin: Origin,
    is_only_slow: bool,
    rng: &mut Rng,
) -> Result<(), Failure> {
    let (puzzle, Attempt { test, run, judgement }) = (tester.puzzle, failure);
    if is_only_slow {
        note(what_happened(run, &judgement.verdict));
    } else {
        if let Origin::File { .. } = origin {
            quote("the test is", &write_test(puzzle, test));
        }
        describe(run, &right_output(puzzle, test)?, &judgement.verdict);
    }
    explain(tester, failure, is_only_slow, rng)?.iter().for_each(note);
    if is_only_slow {
        return Ok(());
    }

    // The program's moves are replayed if they go wrong, and the right ones if they are not the best.
    let (case, own) = (failure.faulty_case(), &judgement.moves);
    let (subject, moves) = match own.len() {
        _ if !failure.has_wrong_moves() => ("a right answer", String::new()),
        1..=MAX_REPLAY_BYTES if puzzle.wins(case, own) => {
            ("the right answer", tester.right_moves(case))
        }
        1..=MAX_REPLAY_BYTES => ("it", own.clone()),
        _ => ("a right answer", String::new()),
    };
    let text = write_test(puzzle, std::slice::from_ref(case));
    print_replay(subject, &moves, &puzzle.judge_facts().flags, &text, origin, judgement.case);
    Ok(())
}

/// The hints, or else the likely cause, or else the clues.
pub(super) fn explain<P: Tests>(
    tester: &mut Tester<P>,
    failure: &Attempt<P::Case>,
    is_only_slow: bool,
    rng: &mut Rng,
) -> Result<Vec<String>, Failure> {
    let hints = hints(tester, failure, is_only_slow, rng)?;
    let mut lines = hints.iter().map(|hint| format!("hint: {hint}")).collect_vec();
    let Run { ending, console, .. } = &failure.run;
    // A known mistake may crash a program, but none makes it slow or large.
    if lines.is_empty() && matches!(ending, Ending::Finished | Ending::Crashed(_)) {
        lines = diagnose(tester, failure, rng)?;
    }
    if matches!(ending, Ending::Crashed(status) if status.starts_with("signal"))
        && console.is_empty()
    {
        lines.push("hint: for C or C++, build with `-g -fsanitize=address,undefined` to see where it crashes".into());
    }
    Ok(lines)
}

/// Prints a line on standard output. A closed pipe is ignored, so that the exit status is still right.
pub(super) fn print_line(line: &str) {
    if let Err(failure) = writeln!(io::stdout(), "{line}")
        && failure.kind() != io::ErrorKind::BrokenPipe
    {
        error(Failure::Output(failure));
    }
}

/// Quotes what the program printed and a `right` output, and gives the verdict.
fn describe(run: &Run, right: &str, verdict: &Verdict) {
    quote("the program said", &run.output);
    if !run.console.is_empty() {
        quote_console(&run.console);
    }
    quote("a right answer is", right);
    note(what_happened(run, verdict));
}

fn what_happened(run: &Run, verdict: &Verdict) -> String {
    let usage = run.usage.unwrap_or_default();
    match &run.ending {
        Ending::Finished => verdict.to_string(),
        Ending::Crashed(status) => format!("crash: it ended with {status}"),
        Ending::TimedOut(time) => {
            let used = run.usage.map(|it| format!(", and had used {} of CPU time", it.time_text()));
            format!("timeout: it was still running after {time:?}{}", used.unwrap_or_default())
        }
        Ending::TooMuchMemory(mib) => {
            format!("too much memory: it used {}; the limit is {mib} MiB", usage.memory_text())
        }
        Ending::EndlessOutput => "endless output: it wrote far more than any right answer".into(),
    }
}

/// Prints a command for a POSIX shell that shows `moves` on the faulty case. That case has this
/// `text`, and this `number` in the failing test.
fn print_replay(
    subject: &str,
    moves: &str,
    flags: &str,
    text: &str,
    origin: Origin,
    number: usize,
) {
    let binary = env::args_os().next().unwrap_or_default();
    let show = format!("{} show{flags}", shell_word(&printable(&binary.to_string_lossy())));
    let moves =
        if moves.is_empty() { String::new() } else { format!(" --moves {}", shell_word(moves)) };
    note(match origin {
        _ if text.len() <= MAX_REPLAY_BYTES => {
            let lines = text.lines().map(shell_word).join(" ");
            format!("to replay {subject}:\nprintf '%s\\n' {lines} | {show}{moves}")
        }
        Origin::File { path, case } => {
            format!(
                "to replay {subject}:\n{show} --case {case}{moves} < {}",
                shell_word(&name_of(path))
            )
        }
        Origin::Generated => format!(
            "to replay {subject}, with the test saved as failing.in:\n{show} failing.in --case {number}{moves}"
        ),
    });
}

/// `text` as one word for a POSIX shell.
fn shell_word(text: &str) -> String {
    let is_plain = |ch: char| ch.is_ascii_alphanumeric() || "./-_".contains(ch);
    if !text.is_empty() && text.chars().all(is_plain) {
        return text.into();
    }
    format!("'{}'", text.replace('\'', r"'\''"))
}

/// Prints the start of a `text`, which may be long or empty.
fn quote(title: &str, text: &str) {
    match text {
        "" => return note(format_args!("{title}: nothing")),
        "\n" | "\r\n" => return note(format_args!("{title}: an empty line")),
        _ => {}
    }
    let mut quoted = String::new();
    for line in text.lines().take(MAX_QUOTED_LINES) {
        quoted += &quoted_line(&abridged(line));
    }
    if text.lines().nth(MAX_QUOTED_LINES).is_some() {
        quoted += "\n  …";
    }
    note(format_args!("{title}:{quoted}"));
}

/// Prints both ends of standard error, since an exception comes after all the debugging output.
fn quote_console(text: &str) {
    // Cut off the long memory dump after AddressSanitizer's summary. It would fill the quote.
    let text = text.split("Shadow bytes around the buggy address").next().unwrap_or_default();
    let tail_start = text.lines().count().saturating_sub(CONSOLE_TAIL_LINES);
    let mut quoted = String::new();
    for (index, line) in text.lines().enumerate() {
        if index < CONSOLE_HEAD_LINES || index >= tail_start {
            quoted += &quoted_line(&without_middle(line));
        } else if index == CONSOLE_HEAD_LINES {
            quoted += "\n  …";
        }
    }
    note(format_args!("and on the console:{quoted}"));
}

fn without_middle(line: &str) -> String {
    let (length, kept) = (line.chars().count(), MAX_CONSOLE_LINE_CHARS / 2);
    if length <= MAX_CONSOLE_LINE_CHARS {
        return line.into();
    }
    line.chars().take(kept).chain(['…']).chain(line.chars().skip(length - kept)).collect()
}

fn quoted_line(line: &str) -> String {
    format!("\n  | {}", printable(line)).trim_end().to_owned()
}
