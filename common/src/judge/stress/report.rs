//! The report on a failure, on standard error: what happened, a picture of it, and why.

use super::attempt::Attempt;
use super::clues::clue;
use super::diagnose::{Diagnosis, diagnose};
use super::hints::{hints, split_drivers_hint, was_killed};
use super::quote::{quote, quote_console, quote_in_one_line, say};
use super::replay::{self, Origin};
use super::swaps::swap_clue;
use super::tester::Tester;
use crate::judge::puzzle::write_test;
use crate::judge::verdict::right_output;
use crate::judge::{Failure, Tests, note};

/// Prints the report. Each part is printed as soon as it is known, since the last ones take a while.
pub(super) fn report_failure<P: Tests>(
    tester: &mut Tester<P>,
    failure: &Attempt<P::Case>,
    origin: Origin,
) -> Result<(), Failure> {
    describe(tester, failure, origin)?;
    let hints = hints(tester, failure)?;
    // A hint names the cause already, so no pictures or diagnosis follow.
    if !hints.is_empty() {
        hints.iter().for_each(|hint| say(format_args!("hint: {hint}")));
        return Ok(());
    }
    let pictures = replay::pictures(tester.puzzle, failure);
    if let Some(pictures) = &pictures {
        note(pictures);
    }
    explain(tester, failure)?;
    // The case could not be drawn here, so give the command that draws it.
    if pictures.is_none() {
        note(replay::command(tester.puzzle, failure, origin));
    }
    Ok(())
}

/// Quotes the test, the output and a right output, and gives the verdict.
fn describe<P: Tests>(
    tester: &Tester<P>,
    failure: &Attempt<P::Case>,
    origin: Origin,
) -> Result<(), Failure> {
    let test = write_test(tester.puzzle, &failure.test);
    let is_quoted = quote_in_one_line("the test is", &test);
    // A generated test is on standard output, so a long one is not repeated.
    if !is_quoted && matches!(origin, Origin::File { .. }) {
        quote("the test is", &test);
    }
    quote("the program said", &failure.run.output);
    quote("a right answer is", &right_output(tester.puzzle, &failure.test)?);
    say(failure.what_happened(tester.time_limit()));

    let run = &failure.run;
    // A driver's hint is printed later, as a hint, so it is left out of the quote.
    let console = split_drivers_hint(run).map_or(run.console.as_str(), |(before, _)| before);
    if !console.is_empty() {
        let title = if failure.has_crashed() { "its message" } else { "on the console" };
        quote_console(title, console);
    }
    Ok(())
}

/// Says what was observed, and which known mistake explains it.
fn explain<P: Tests>(tester: &mut Tester<P>, failure: &Attempt<P::Case>) -> Result<(), Failure> {
    if let Some(clue) = clue(tester, failure)? {
        say(format_args!("clue: {clue}"));
    }
    // A known mistake may crash a program, but none makes it slow or large.
    if failure.has_finished() || failure.has_crashed() {
        let diagnosis = diagnose(tester, failure)?;
        if !matches!(diagnosis, Diagnosis::Cause(_))
            && let Some(clue) = swap_clue(tester, failure)?
        {
            say(format_args!("clue: {clue}"));
        }
        say(diagnosis);
    }
    if failure.has_timed_out() && tester.puzzle.why_slow(&failure.test).is_none() {
        say("hint: this test needs little work, so look for a loop that never ends, or a search \
             that visits the same states again and again");
    }
    if was_killed(&failure.run) && failure.run.console.is_empty() {
        say(
            "hint: for C or C++, build with `-g -fsanitize=address,undefined` to see where it crashes",
        );
    }
    Ok(())
}
