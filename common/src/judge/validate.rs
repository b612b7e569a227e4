//! `validate`: is this test strictly what the judge promises?

use std::io::{self, Read, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use clap::Args;

use super::check::{KATTIS_ACCEPT, KATTIS_REJECT, TestGroup};
use super::promises::{MAX_BROKEN, find_broken_promises};
use super::read::{Input, unreadable};
use super::terminal::{error, note};
use super::text::{counted, name_of};
use super::write::{IsOurs, OutputFile, write_files};
use super::{Failure, JudgeFacts, Puzzle, positive};
use crate::input::InputError;

/// testlib's exit status for a test that is not valid.
const TESTLIB_INVALID: u8 = 3;
/// How testlib's markup begins.
const MARKUP_START: &[u8] = b"MU\xF3\x01";

/// The arguments of `validate`.
#[derive(Args, Debug)]
pub struct ValidateArgs {
    /// The tests; `-` is standard input [with --kattis: ignored, from the first that is not a file]
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,

    /// Act as a Kattis input validator: [ARGS] < TEST; exit 42 or 43
    #[arg(long)]
    kattis: bool,

    /// Refuse a test with more cases than this
    #[arg(long, value_name = "N", value_parser = positive)]
    max_cases: Option<NonZeroUsize>,

    #[command(flatten)]
    group: TestGroup,

    /// For testlib: create this log, which stays empty
    #[arg(long = "testOverviewLogFileName", value_name = "PATH")]
    overview_log: Option<PathBuf>,

    /// For testlib: write the test here, with a mark before each case
    #[arg(long = "testMarkupFileName", value_name = "PATH")]
    markup: Option<PathBuf>,

    /// For testlib: print this case of the test, counted from 1
    #[arg(long = "testCase", value_name = "N", value_parser = positive)]
    case: Option<NonZeroUsize>,

    /// For testlib: write that case here instead
    #[arg(long = "testCaseFileName", value_name = "PATH")]
    case_file: Option<PathBuf>,
}

/// Reports the promises that each test breaks. Returns the exit status.
pub fn validate<P: Puzzle>(puzzle: &P, args: &ValidateArgs) -> Result<u8, Failure> {
    args.run(&puzzle.judge_facts(), &|input, visit| find_broken_promises(puzzle, input, visit))
}

/// [`find_broken_promises`] for one puzzle.
type FindBrokenPromises<'a> =
    &'a dyn Fn((&mut dyn Read, &str), &mut dyn FnMut(&[u8])) -> io::Result<Vec<InputError>>;

impl ValidateArgs {
    /// Validates every file, and returns the exit status.
    fn run(&self, facts: &JudgeFacts, find: FindBrokenPromises) -> Result<u8, Failure> {
        if self.files.len() > 1 && (self.needs_cases() || self.overview_log.is_some()) {
            return Err(Failure::Usage("testlib's files describe one test, not several".into()));
        }
        let mut are_valid = true;
        for path in &self.files {
            are_valid &= match self.validate(path, facts, find) {
                Ok(is_valid) => is_valid,
                // This failure says nothing about the test, so Kattis gets neither 42 nor 43.
                Err(failure) if self.kattis => return Err(failure),
                Err(failure) => {
                    error(failure);
                    false
                }
            };
        }
        Ok(match (are_valid, self.kattis) {
            (true, false) => 0,
            (false, false) => TESTLIB_INVALID,
            (true, true) => KATTIS_ACCEPT,
            (false, true) => KATTIS_REJECT,
        })
    }

    /// Whether parts of the test must be written out again. Only then is it held in memory.
    fn needs_cases(&self) -> bool {
        self.markup.is_some() || self.case.is_some()
    }

    /// Reports on the test at `path`, and returns whether it is valid.
    fn validate(
        &self,
        path: &Path,
        facts: &JudgeFacts,
        find: FindBrokenPromises,
    ) -> Result<bool, Failure> {
        let name = name_of(path);
        let mut input = Input::open(path, facts.input)?;
        let mut count = 0;
        let mut cases = Vec::new();
        let broken = find((&mut input, &name), &mut |case| {
            count += 1;
            if self.needs_cases() {
                cases.push(case.to_vec());
            }
        });
        let broken = broken.map_err(|error| unreadable(path, &error))?;

        let prefix = if self.files.len() > 1 { format!("{name}: ") } else { String::new() };
        if let Some(summary) = self.report(&broken, &name, count) {
            note(format_args!("{prefix}not valid: {summary}"));
            return Ok(false);
        }
        // For testlib's files, the closing line counts as a part of the last case.
        if let Some(last) = cases.last_mut() {
            last.extend(facts.closing_line.bytes());
        }
        self.write_for_testlib(&cases, path, &|older| {
            is_one_case(older, facts.closing_line, find)
        })?;
        note(format_args!("{prefix}valid: {}", counted(count, "case")));
        Ok(true)
    }

    /// Prints the `broken` promises of a test with this number of `cases`. Returns a summary, if
    /// there are any.
    fn report(&self, broken: &[InputError], name: &str, cases: u64) -> Option<String> {
        broken.iter().for_each(error);
        if broken.len() >= MAX_BROKEN {
            return Some(format!("stopped after {} errors", broken.len()));
        }
        let mut count = broken.len() as u64;
        if let Some(max) = self.max_cases
            && cases > max.get() as u64
        {
            let cases = counted(cases, "case");
            error(format_args!("{name} holds {cases}, but --max-cases is {max}"));
            count += 1;
        }
        (count > 0).then(|| counted(count, "error"))
    }

    /// Writes the files that testlib's options ask for. `cases` has the text of each case of the
    /// valid `test`, which is never replaced. An older file of one case may be: `is_case` recognises
    /// it.
    fn write_for_testlib(
        &self,
        cases: &[Vec<u8>],
        test: &Path,
        is_case: IsOurs,
    ) -> Result<(), Failure> {
        let markup = mark_up(cases);
        let case = self.case.and_then(|case| cases.get(case.get() - 1));
        let case_file = self.case_file.as_deref().unwrap_or(Path::new("-"));
        // For each file: its path if it is asked for, its contents, and which files it may replace.
        let wanted: [(_, _, IsOurs); 3] = [
            // In the log, testlib lists the bounds that its named variables reach. We have none.
            (self.overview_log.as_deref(), Some(&Vec::new()), &|_| false),
            (self.markup.as_deref(), Some(&markup), &|older| older.starts_with(MARKUP_START)),
            // Like testlib, write nothing if the test has no such case.
            (Some(case_file), case, is_case),
        ];
        let mut files = Vec::new();
        for (path, bytes, is_ours) in wanted {
            let Some((path, bytes)) = path.zip(bytes) else { continue };
            let may_replace = Some(is_ours);
            // To testlib, these two names mean the streams.
            match path.to_str() {
                Some("stderr") => io::stderr().write_all(bytes)?,
                Some("stdout") => {
                    files.push(OutputFile { path: Path::new("-"), bytes, may_replace });
                }
                _ => files.push(OutputFile { path, bytes, may_replace }),
            }
        }
        write_files(&files, &[test])
    }
}

/// Whether `text` is one valid case, with or without the `closing` line.
fn is_one_case(text: &[u8], closing: &str, find: FindBrokenPromises) -> bool {
    // A valid test ends with the closing line, so try `text` with that added, and as it is.
    [closing, ""].into_iter().any(|closing| {
        let mut count = 0;
        let broken = find((&mut text.chain(closing.as_bytes()), ""), &mut |_| count += 1);
        broken.is_ok_and(|broken| broken.is_empty()) && count == 1
    })
}

/// testlib's markup: a signature, then `!c1;` before case 1 and so on. A `\` escapes `!` and `\`.
fn mark_up(cases: &[Vec<u8>]) -> Vec<u8> {
    let mut markup = MARKUP_START.to_vec();
    for (number, case) in (1..).zip(cases) {
        let escaped = String::from_utf8_lossy(case).replace('\\', r"\\").replace('!', r"\!");
        markup.extend(format!("!c{number};{escaped}").bytes());
    }
    markup
}
