//! Advice for a program that fails because of how it was built or run, and not because of a bug in
//! its search.

use super::program::Ending;
use super::tester::{Attempt, Tester};
use crate::judge::Failure;
use crate::judge::commands::catalogue::Symptom;

const ONLINE_JUDGE: &str =
    "if it calls `freopen` under `#ifndef ONLINE_JUDGE`, build it with `-DONLINE_JUDGE`";
const USES_FILES: &str = "if it uses files, name them with `--files IN OUT`";

/// Hints for a program that seems to expect its input or output elsewhere, or in another format.
/// If there are any, it is pointless to look for a cause in its answers.
pub(super) fn setup_hints(
    tester: &mut Tester,
    failure: &Attempt,
) -> Result<Vec<&'static str>, Failure> {
    let (puzzle, run) = (&*tester.puzzle, &failure.run);
    let mut files = tester.program.files.names();
    if let Some(advice) = files.find_map(|name| puzzle.advice(Symptom::UsesFile(name))) {
        return Ok(vec![advice]);
    }
    drop(files);
    // Give no hint after a crash or a hang, unless the program says that a file is missing. It may
    // have stopped before it reached its input or output.
    if !failure.has_finished() && !complains_of_a_missing_file(failure) {
        return Ok(Vec::new());
    }
    if run.read_nothing {
        return Ok(vec![ONLINE_JUDGE, puzzle.advice(Symptom::ReadNothing).unwrap_or(USES_FILES)]);
    }
    if run.wrote_no_file {
        return Ok(vec!["check the names after `--files`; use `-` for standard input or output"]);
    }
    if let Some(advice) = puzzle.advice(Symptom::Printed(&failure.printed())) {
        return Ok(vec![advice]);
    }
    if answers_only_the_first_case(tester, failure)? {
        return Ok(vec!["it answers only the first case; if it is meant to, add `--cases 1`"]);
    }
    Ok(Vec::new())
}

/// Hints for a program that was killed by a signal, and has printed no reason.
pub(super) fn crash_hints(failure: &Attempt) -> Vec<&'static str> {
    let mut hints = Vec::new();
    if let Ending::Crashed(status) = failure.run.ending
        && status.code().is_none()
        && failure.run.console.is_empty()
    {
        hints.push(
            "for C or C++, build with `-g -fsanitize=address,undefined` to see where it crashes",
        );
        if failure.run.read_nothing {
            hints.push(USES_FILES);
        }
    }
    hints
}

/// Whether standard error says that a data file is missing, as Python and Java say it.
fn complains_of_a_missing_file(failure: &Attempt) -> bool {
    String::from_utf8_lossy(&failure.run.console).lines().any(|line| {
        let has_any = |words: &[&str]| words.iter().any(|word| line.contains(word));
        has_any(&["No such file", "FileNotFound", "NoSuchFile"]) && has_any(&[".in", ".txt"])
    })
}

/// Whether the program passes the faulty case alone, but answers only once if it gets it twice.
fn answers_only_the_first_case(tester: &mut Tester, failure: &Attempt) -> Result<bool, Failure> {
    if failure.test.len() == 1 {
        return Ok(false);
    }
    let case = failure.faulty_case();
    let (once, twice) = (tester.attempt(&[case])?, tester.attempt(&[case, case])?);
    Ok(!once.has_failed() && twice.has_failed() && twice.run.output == once.run.output)
}
