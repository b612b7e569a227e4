//! Showing the faulty case: pictures if it is small, and otherwise a command that draws it.

use std::path::Path;
use std::{env, slice};

use itertools::Itertools;

use super::attempt::Attempt;
use super::quote::COLUMNS;
use crate::judge::picture::Screen;
use crate::judge::puzzle::write_test;
use crate::judge::text::name_of;
use crate::judge::{Canvas, Effort, Subject, Tests};
use crate::quoting::printable;
use crate::search::{Budget, Outcome};

/// The most lines in one picture.
const MAX_PICTURE_LINES: usize = 24;
/// The longest case, and the longest answer, that the command spells out.
const MAX_COMMAND_BYTES: usize = 300;

/// Where the failing test came from.
#[derive(Clone, Copy)]
pub(super) enum Origin<'a> {
    /// It was generated, and has been written to standard output.
    Generated,
    /// The test came from a file. `case` is the number of the failing case in that file.
    File { path: &'a Path, case: usize },
}

/// A picture of the program's moves, if it gave any, and one of the right answer. There are none if
/// the right answer is too large to draw.
pub(super) fn pictures<P: Tests>(puzzle: &P, failure: &Attempt<P::Case>) -> Option<String> {
    let case = failure.faulty_case();
    let which = match failure.test.len() {
        1 => String::new(),
        _ => format!(" for case {}", failure.judgement.case),
    };
    let outcome = Effort::default().search(None, |budget| puzzle.solve(case, budget));
    let (title, subject) = match &outcome {
        Outcome::Solved(answer) => ("A right answer", Subject::Right(Ok(answer))),
        Outcome::Impossible(proof) => ("Why there is no answer", Subject::Right(Err(proof))),
        Outcome::Stopped(_) => return None,
    };
    let right = picture(puzzle, case, subject)?;
    let mut text = String::new();
    // The pictures are the same if the program only goes on after it has won.
    if failure.has_wrong_moves()
        && !failure.moves().is_empty()
        && let Some(own) = picture(puzzle, case, Subject::Moves(failure.moves()))
        && own != right
    {
        text += &format!("\nThe program's answer{which}, played by the rules:\n{own}");
    }
    Some(format!("{text}\n{title}{which}:\n{right}"))
}

/// The `subject` as `show` draws it without colour, unless that takes too many lines.
fn picture<P: Tests>(puzzle: &P, case: &P::Case, subject: Subject<P>) -> Option<String> {
    let canvas = Canvas { title: Vec::new(), screen: Some(Screen::short(COLUMNS)) };
    let drawn = puzzle.draw(case, subject, &canvas, &mut Budget::default()).ok()?;
    let lines = drawn.lines().filter(|line| !line.is_empty()).collect_vec();
    (lines.len() <= MAX_PICTURE_LINES).then(|| lines.join("\n") + "\n")
}

/// A command for a POSIX shell that draws the faulty case, under a line that says what it shows. That
/// is the program's moves if they go wrong, and otherwise a right answer.
pub(super) fn command<P: Tests>(puzzle: &P, failure: &Attempt<P::Case>, origin: Origin) -> String {
    let own = failure.moves();
    let shows_own = own.len() <= MAX_COMMAND_BYTES && failure.has_losing_moves(puzzle);
    let subject = if shows_own { "it" } else { "a right answer" };

    let binary = env::args_os().next().unwrap_or_default();
    let binary = shell_word(&printable(&binary.to_string_lossy()));
    let mut show = format!("{binary} show{}", puzzle.judge_facts().flags);
    if shows_own {
        show += &format!(" --moves {}", shell_word(own));
    }
    let text = write_test(puzzle, slice::from_ref(failure.faulty_case()));
    // A short case is spelt out in the command. A long one is read from a file.
    match origin {
        _ if text.len() <= MAX_COMMAND_BYTES => {
            let lines = text.lines().map(shell_word).join(" ");
            format!("to replay {subject}:\nprintf '%s\\n' {lines} | {show}")
        }
        Origin::File { path, case } => {
            format!("to replay {subject}:\n{show} --case {case} < {}", shell_word(&name_of(path)))
        }
        Origin::Generated => format!(
            "to replay {subject}, with the test saved as failing.in:\n{show} --case {} failing.in",
            failure.judgement.case
        ),
    }
}

/// `text` as one word for a POSIX shell.
fn shell_word(text: &str) -> String {
    let is_plain = |ch: char| ch.is_ascii_alphanumeric() || "./-_".contains(ch);
    if !text.is_empty() && text.chars().all(is_plain) {
        return text.into();
    }
    format!("'{}'", text.replace('\'', r"'\''"))
}
