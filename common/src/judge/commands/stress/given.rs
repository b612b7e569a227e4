//! `stress --tests`: the user's own test files, with one line of results for each.
//!
//! A file is read as leniently as `solve` reads it, and the program gets its cases in the judge's
//! exact format. So a byte order mark or a missing last newline cannot make the program fail.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::any_puzzle::CaseId;
use super::launcher::Usage;
use super::report::{Origin, report_failure};
use super::shrink::drop_cases;
use super::tester::{Attempt, Tester, record_usage};
use crate::judge::Failure;
use crate::judge::commands::Rng;
use crate::judge::terminal::{Input, counted, note, report_error};

/// A test file that the program failed.
struct FailedFile<'a> {
    path: &'a Path,
    cases: Vec<CaseId>,
    attempt: Attempt,
}

/// Runs every test in `paths`, and explains the first failure. Returns the exit status.
pub(super) fn run(tester: &mut Tester, paths: &[PathBuf], rng: &mut Rng) -> Result<u8, Failure> {
    let files = find_tests(paths)?;
    let widths = files.iter().map(|path| Input::name_of(path).chars().count());
    let width = widths.max().unwrap_or(0);
    let (mut passed, mut failed, mut bad) = (0, 0, 0);
    let (mut first_failure, mut peak) = (None, None);
    for path in &files {
        let name = Input::name_of(path);
        let cases = match read_test(tester, path) {
            Ok(cases) => cases,
            Err(why) => {
                report_error(format_args!("{name} is a bad test, so it was not run: {why}"));
                bad += 1;
                continue;
            }
        };
        let (failure, usage) = run_file(tester, &cases)?;
        let verdict = failure.as_ref().map_or("AC", Attempt::verdict);
        let (time, memory) = match usage {
            Some(usage) => (usage.time_text(), usage.memory_text()),
            None => ("-".into(), "-".into()),
        };
        print_line(&format!("{name:width$}  {verdict:3}  {time:>8}  {memory:>10}"))?;
        if let Some(attempt) = failure {
            failed += 1;
            first_failure.get_or_insert(FailedFile { path, cases, attempt });
        } else {
            passed += 1;
            peak = usage.map(|usage| usage.max(peak.unwrap_or_default()));
        }
    }

    let bad_tests = if bad > 0 { format!("; {}", counted(bad, "bad test")) } else { String::new() };
    if failed == 0 && bad == 0 {
        note(format_args!("ok: no failure in {}", counted(passed, "test")));
        tester.report_usage(peak);
    } else {
        note(format_args!("{passed} passed, {failed} failed{bad_tests}"));
    }
    if let Some(failure) = first_failure {
        explain(tester, failure, rng)?;
    }
    Ok(if bad > 0 { 2 } else { u8::from(failed > 0) })
}

/// The files among `paths`, and every `*.in` under the folders among them.
fn find_tests(paths: &[PathBuf]) -> Result<Vec<PathBuf>, Failure> {
    let mut files = Vec::new();
    for path in paths {
        if !path.is_dir() {
            files.push(path.clone());
            continue;
        }
        let (name, before) = (Input::name_of(path), files.len());
        add_tests_under(path, &mut files)
            .map_err(|error| Failure::Usage(format!("cannot read all of {name}: {error}")))?;
        if files.len() == before {
            return Err(Failure::Usage(format!("there is no `*.in` file under {name}")));
        }
    }
    Ok(files)
}

/// Adds the tests in order of name. Links to folders are not followed, since they can form a loop.
fn add_tests_under(folder: &Path, files: &mut Vec<PathBuf>) -> io::Result<()> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        paths.push(entry?.path());
    }
    paths.sort_unstable();
    for path in paths {
        if path.is_dir() && !path.is_symlink() {
            add_tests_under(&path, files)?;
        } else if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("in")) {
            files.push(path);
        }
    }
    Ok(())
}

/// The cases of the file at `path`, or why it is a bad test.
fn read_test(tester: &mut Tester, path: &Path) -> Result<Vec<CaseId>, String> {
    let input = Input::open(path, "a test").map_err(|failure| failure.to_string())?;
    let cases = tester.puzzle.read_test(input)?;
    let right = tester.puzzle.right_output(&cases).map_err(|failure| failure.to_string())?;
    tester.program.allow_output(right.len());
    Ok(cases)
}

/// Runs one file, in several parts if `--cases` asks for that. Returns the first part that fails,
/// and the greatest usage of any part.
fn run_file(
    tester: &mut Tester,
    cases: &[CaseId],
) -> Result<(Option<Attempt>, Option<Usage>), Failure> {
    let mut usage = None;
    for part in cases.chunks(tester.max_cases) {
        let attempt = tester.attempt(part)?;
        record_usage(&mut usage, &attempt);
        if attempt.has_failed() {
            return Ok((Some(attempt), usage));
        }
    }
    Ok((None, usage))
}

/// Prints a line of results. A closed pipe is ignored, so that the tests go on and the exit status
/// is still right.
fn print_line(line: &str) -> io::Result<()> {
    match writeln!(io::stdout(), "{line}") {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}

/// Reports on the fewest cases of the file that still fail. The cases themselves are not changed,
/// since the user has asked about these.
fn explain(tester: &mut Tester, failure: FailedFile, rng: &mut Rng) -> Result<(), Failure> {
    let FailedFile { path, cases, mut attempt } = failure;
    let name = Input::name_of(path);
    // After a timeout, do not drop cases or look for the cause. A test with fewer cases would be
    // only just too slow, and further tests would take long.
    let is_slow = attempt.has_timed_out();
    if !is_slow {
        attempt = drop_cases(tester, attempt)?;
    }
    let number =
        |wanted| cases.iter().position(|&case| case == wanted).map_or(1, |index| index + 1);
    match attempt.test[..] {
        _ if attempt.test.len() == cases.len() => note(format_args!("{name} fails")),
        [case] => note(format_args!("{name} fails; so does its case {} alone", number(case))),
        [first, second] => note(format_args!(
            "{name} fails; so do its cases {} and {} alone",
            number(first),
            number(second)
        )),
        _ => note(format_args!("{name} fails; so do {} of its cases alone", attempt.test.len())),
    }
    let origin = Origin::File { path, case: number(attempt.faulty_case()) };
    report_failure(tester, &attempt, origin, (!is_slow).then_some(rng))
}
