//! `stress --tests`: the user's own test files, with one line of results for each.
//!
//! A file is read as leniently as `solve` reads it, and the program gets its cases in the judge's
//! exact format. So a byte order mark or a missing last newline cannot make the program fail.

use std::path::{Path, PathBuf};
use std::{fs, io};

use itertools::Itertools;

use super::attempt::Attempt;
use super::process::Usage;
use super::quote::print_line;
use super::replay::Origin;
use super::report::report_failure;
use super::shrink::fewest_cases;
use super::slow::{easy_failure, may_be_only_slow, report_slowness};
use super::tester::Tester;
use crate::input::Cases;
use crate::judge::promises::too_many_cases;
use crate::judge::read::scan;
use crate::judge::terminal::error;
use crate::judge::text::{counted, name_of};
use crate::judge::{Failure, Tests, note, warn};

/// Runs every test in `paths`, and explains the first failure. Returns the exit status.
pub(super) fn run<P: Tests>(tester: &mut Tester<P>, paths: &[PathBuf]) -> Result<u8, Failure> {
    let files = find_tests(paths)?;
    let width = files.iter().map(|path| name_of(path).chars().count()).max().unwrap_or(0);
    let mut passed = 0;
    let mut failed = 0;
    let mut bad = 0;
    let mut first_failure = None;
    for path in &files {
        let name = name_of(path);
        let cases = match read_test(tester, path) {
            Ok(cases) => cases,
            Err(why) => {
                error(format_args!("{name} is a bad test, so it was not run: {why}"));
                bad += 1;
                continue;
            }
        };
        let (usage, failure) = run_in_parts(tester, &cases)?;
        let verdict = failure.as_ref().map_or("AC", Attempt::verdict);
        let time = usage.map_or("-".into(), Usage::time_text);
        let memory = usage.map_or("-".into(), Usage::memory_text);
        print_line(&format!("{name:width$}  {verdict:3}  {time:>8}  {memory:>10}"));
        if let Some(failure) = failure {
            failed += 1;
            first_failure.get_or_insert((path, cases, failure));
        } else {
            passed += 1;
        }
    }

    match (failed, bad) {
        (0, 0) => tester.report_success(passed),
        (_, 0) => note(format_args!("{passed} passed, {failed} failed")),
        _ => note(format_args!("{passed} passed, {failed} failed; {}", counted(bad, "bad test"))),
    }
    if let Some((path, cases, failure)) = first_failure {
        explain(tester, path, &cases, failure)?;
    }
    // A bad test is the user's error, as a wrong command line is, and has the same status.
    if bad > 0 {
        return Ok(2);
    }
    Ok(if failed > 0 { 1 } else { 0 })
}

/// The peak usage on a file, and the failure if there was one.
type FileResult<Case> = (Option<Usage>, Option<Attempt<Case>>);

/// Runs the `cases` of a file, in several parts if `--cases` asks for that, up to the first failure.
fn run_in_parts<P: Tests>(
    tester: &mut Tester<P>,
    cases: &[P::Case],
) -> Result<FileResult<P::Case>, Failure> {
    let mut usage = None;
    for part in cases.chunks(tester.settings.max_cases) {
        let attempt = tester.attempt(part)?;
        usage = Usage::peak(usage, attempt.run.usage);
        if attempt.has_failed() {
            return Ok((usage, Some(attempt)));
        }
    }
    Ok((usage, None))
}

/// The files among `paths`, and every `*.in` under the folders among them.
fn find_tests(paths: &[PathBuf]) -> Result<Vec<PathBuf>, Failure> {
    let mut files = Vec::new();
    for path in paths {
        if !path.is_dir() {
            files.push(path.clone());
            continue;
        }
        let name = name_of(path);
        let before = files.len();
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
    let paths: Vec<_> = fs::read_dir(folder)?.map_ok(|entry| entry.path()).try_collect()?;
    for path in paths.into_iter().sorted() {
        if path.is_dir() && !path.is_symlink() {
            add_tests_under(&path, files)?;
        } else if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("in")) {
            files.push(path);
        }
    }
    Ok(())
}

/// The cases of the file at `path`. Fails if it is malformed, or breaks the judge's promises.
fn read_test<P: Tests>(tester: &mut Tester<P>, path: &Path) -> Result<Vec<P::Case>, Failure> {
    let puzzle = tester.puzzle;
    let max_cases = puzzle.judge_facts().max_cases;
    let mut test = Vec::new();
    let mut cases = Cases::new(scan(path, "a test")?, puzzle.format());
    loop {
        let case = cases.next();
        cases.take_warnings().iter().for_each(warn);
        let Some(case) = case.transpose()? else { break };
        if let Some(broken) = puzzle.broken_promise(&case) {
            return Err(Failure::Refused(format!("case {}: {broken}", cases.number())));
        }
        test.push(case);
    }
    if test.is_empty() {
        return Err(Failure::Refused("it holds no case".into()));
    } else if test.len() > max_cases {
        return Err(Failure::Refused(too_many_cases(max_cases)));
    }
    tester.allow_output_for(&test)?;
    Ok(test)
}

/// Reports the `failure` on the file at `path`, which holds `cases`. It first drops the cases that
/// the failure does not need. It simplifies none, since the user has asked about these.
fn explain<P: Tests>(
    tester: &mut Tester<P>,
    path: &Path,
    cases: &[P::Case],
    failure: Attempt<P::Case>,
) -> Result<(), Failure> {
    let puzzle = tester.puzzle;
    let name = name_of(path);
    if may_be_only_slow(puzzle, &failure) && easy_failure(tester, &failure.test)?.is_none() {
        note(format_args!("{name} fails"));
        return report_slowness(tester, &failure);
    }
    let failure = fewest_cases(tester, failure)?;
    let faulty = puzzle.write_case(failure.faulty_case());
    // The number of the faulty case in the file. Cases are compared by their text.
    let case = 1 + cases.iter().take_while(|case| puzzle.write_case(case) != faulty).count();
    match failure.test.len() {
        count if count == cases.len() => note(format_args!("{name} fails")),
        1 => note(format_args!("{name} fails; so does its case {case} alone")),
        count => note(format_args!("{name} fails; so do {count} of its cases alone")),
    }
    report_failure(tester, &failure, Origin::File { path, case })
}
