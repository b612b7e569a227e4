//! Advice for a program that fails because of how it is built, run or formatted. If there is any,
//! it is pointless to look for a mistake in the rules.

use itertools::Itertools;

use super::attempt::Attempt;
use super::program::{Ending, Run};
use super::tester::Tester;
use crate::judge::puzzle::{same_lines, write_test};
use crate::judge::text::abridged;
use crate::judge::verdict::{Verdict, judge_test, right_output};
use crate::judge::{Failure, Tests};
use crate::quoting::printable;

/// The hints for `failure`: none, one or two. Only the first cause that fits is told.
pub(super) fn hints<P: Tests>(
    tester: &mut Tester<P>,
    failure: &Attempt<P::Case>,
) -> Result<Vec<String>, Failure> {
    let run = &failure.run;
    if let Some((_, hint)) = split_drivers_hint(run) {
        return Ok(vec![printable(hint)]);
    }
    if let Some(hint) = other_format(tester, failure)? {
        return Ok(vec![hint]);
    }
    // After a crash or a hang it may have stopped before it reached its input or output.
    let has_reached_its_files = failure.has_finished() || complains_of_a_missing_file(run);
    if has_reached_its_files && ignores_its_input(tester, failure)? {
        let freopen = "it does not read its standard input; if it calls `freopen` under \
                       `#ifndef ONLINE_JUDGE`, build it with `-DONLINE_JUDGE`";
        return Ok(vec![freopen.into(), tester.puzzle.judge_facts().advice_on_files.into()]);
    }
    let hint = match &run.ending {
        _ if has_reached_its_files && run.wrote_no_file => {
            "it never wrote its output file: check the names after `--files`; `-` is the standard stream"
        }
        Ending::EndlessOutput => {
            "look for a loop that never ends, such as the one that reads the input"
        }
        Ending::TooMuchMemory(_) => {
            return Ok(Vec::from_iter(tester.settings.advice_on_memory.clone()));
        }
        Ending::Crashed(_) if has_only_a_wrong_status(failure) => {
            "its output is right, but a judge also wants the exit status 0"
        }
        Ending::Finished if answers_only_the_first_case(tester, failure)? => {
            "it answers only the first case; if it is meant to, add `--cases 1`"
        }
        Ending::Finished => return Ok(Vec::from_iter(wrong_form(tester, failure)?)),
        _ => return Ok(Vec::new()),
    };
    Ok(vec![hint.into()])
}

/// A *driver* is the `main` that we supply for a solution that is only a class. If it gives up, it
/// ends standard error with a hint, and fails. Returns the text before that line, and the hint.
pub(super) fn split_drivers_hint(run: &Run) -> Option<(&str, &str)> {
    let last_line = run.console.trim_end().lines().last()?;
    let hint = last_line.strip_prefix("hint: ")?;
    let before = run.console.trim_end().strip_suffix(last_line)?;
    matches!(run.ending, Ending::Crashed(_)).then_some((before, hint))
}

/// Whether a signal ended the program.
pub(super) fn was_killed(run: &Run) -> bool {
    matches!(&run.ending, Ending::Crashed(status) if status.starts_with("signal"))
}

/// Whether it printed the right answers, and then ended by itself with nothing to complain of.
fn has_only_a_wrong_status<Case>(failure: &Attempt<Case>) -> bool {
    let run = &failure.run;
    failure.has_right_output()
        && !run.output.is_empty()
        && run.console.is_empty()
        && !was_killed(run)
}

/// The hint for a program that does better on a sample in another judge's format.
fn other_format<P: Tests>(
    tester: &mut Tester<P>,
    failure: &Attempt<P::Case>,
) -> Result<Option<String>, Failure> {
    let Some(other) = tester.puzzle.judge_facts().other_format else { return Ok(None) };
    let run = tester.run(other.input, tester.time_limit())?;
    if run.ending != Ending::Finished {
        return Ok(None);
    }
    // The output looks like an answer in the other format, although it may be a wrong one.
    let has_its_form = run.output.lines().count() == other.output.lines().count()
        && !moves_in(&run.output, P::LETTERS).is_empty();
    let fact = if same_lines(&run.output, other.output) {
        "it passes the sample in the other format"
    } else if has_its_form && failure.moves().is_empty() {
        "it prints moves when it is given the other format"
    } else {
        return Ok(None);
    };
    Ok(Some(format!("{fact}: use `{}`", other.flag)))
}

/// Whether standard error says that a data file is missing, as Python and Java say it.
fn complains_of_a_missing_file(run: &Run) -> bool {
    run.console.lines().any(|line| {
        let has_any = |words: &[&str]| words.iter().any(|word| line.contains(word));
        has_any(&["No such file", "FileNotFound", "NoSuchFile"]) && has_any(&[".in", ".txt"])
    })
}

/// Whether the program never looks at its standard input. It is not enough that it never calls
/// `read`, since it may use `mmap`. It must also print the same for the sample and a random case.
fn ignores_its_input<P: Tests>(
    tester: &mut Tester<P>,
    failure: &Attempt<P::Case>,
) -> Result<bool, Failure> {
    const CASE_SIZE: usize = 60;
    if !failure.run.read_nothing {
        return Ok(false);
    }
    let seed = tester.settings.seed;
    // The first edge test is always the sample.
    let (_, sample) = tester.puzzle.edge_tests(seed).swap_remove(0);
    let rng = &mut seed.rng("another input");
    let random = Vec::from_iter(tester.puzzle.random_case(CASE_SIZE, rng));
    for test in [sample, random] {
        let input = write_test(tester.puzzle, &test);
        if tester.run(&input, tester.time_limit())?.output != failure.run.output {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Whether the program passes a case alone, but answers only once if it gets it twice.
fn answers_only_the_first_case<P: Tests>(
    tester: &mut Tester<P>,
    failure: &Attempt<P::Case>,
) -> Result<bool, Failure> {
    if failure.test.len() == 1 {
        return Ok(false);
    }
    let copies = [failure.faulty_case().clone(), failure.faulty_case().clone()];
    let once = tester.attempt(&copies[..1])?;
    let twice = tester.attempt(&copies)?;
    Ok(!once.has_failed() && twice.has_failed() && twice.run.output == once.run.output)
}

/// The hint for an output whose moves are right, and whose form is not.
fn wrong_form<P: Tests>(
    tester: &Tester<P>,
    failure: &Attempt<P::Case>,
) -> Result<Option<String>, Failure> {
    let printed = failure.run.output.trim_end();
    let right = right_output(tester.puzzle, &failure.test)?;
    let is_right = |output: &str| {
        matches!(judge_test(tester.puzzle, &failure.test, output).verdict, Verdict::Accepted(_))
    };
    // It may be right without its last line.
    if let Some((answers, extra)) = printed.rsplit_once('\n')
        && printed.lines().count() == right.lines().count() + 1
        && is_right(answers)
    {
        // The extra line is an answer if it is all moves, or starts as the right output does.
        let is_answer = extra.chars().all(|ch| P::LETTERS.contains(ch))
            || extra.split_whitespace().next() == right.split_whitespace().next();
        let advice =
            if is_answer { ": look at the loop that reads to the end of the input" } else { "" };
        return Ok(Some(format!("it prints one line too many{advice}")));
    }
    // It may be right without the empty lines between its answers.
    let every_other_line = |first| printed.lines().skip(first).step_by(2);
    if every_other_line(1).all(str::is_empty) && is_right(&every_other_line(0).join("\n")) {
        return Ok(Some("its answers are right, but it prints an empty line between them".into()));
    }
    // The last check needs a single answer that was not rejected for its moves.
    if failure.test.len() > 1 || failure.has_wrong_moves() {
        return Ok(None);
    }
    // Put the program's moves in the place of the right ones, and see whether that is accepted.
    let moves = moves_in(printed, P::LETTERS);
    let right_moves = tester.right_moves(failure.faulty_case());
    let Some((before, after)) = right.rsplit_once(&right_moves) else { return Ok(None) };
    let expected = format!("{before}{moves}{after}");
    let is_only_form = !moves.is_empty() && is_right(&expected) && !same_lines(printed, &expected);
    Ok(is_only_form.then(|| {
        let [own, expected] = [printed, &expected].map(quote_lines);
        format!("its moves are right, but it prints {own} where the judge expects {expected}")
    }))
}

/// The words of `printed` that are all `letters`, in either case, joined into one.
fn moves_in(printed: &str, letters: &str) -> String {
    let printed = printed.to_ascii_uppercase();
    let words = printed.split(|ch: char| !ch.is_alphabetic() && !letters.contains(ch));
    words.filter(|word| word.chars().all(|ch| letters.contains(ch))).collect()
}

/// The first lines of `text`, for use in a sentence.
fn quote_lines(text: &str) -> String {
    const MAX_LINES: usize = 3;
    let quote = |line| format!("`{}`", printable(&abridged(line)));
    let quoted = text.lines().take(MAX_LINES).map(quote).collect_vec();
    if let [first, second] = &quoted[..] {
        return format!("{first}, then {second} on a line of its own");
    }
    let more = if text.lines().count() > MAX_LINES { " and so on" } else { "" };
    quoted.join(", then ") + more
}
