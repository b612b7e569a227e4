//! `check`: judge someone's output, with the arguments and statuses of testlib or of Kattis.

use std::io;
use std::path::{Path, PathBuf};

use clap::Args;

use super::own_output::is_report;
use super::picture::escape;
use super::read::scan;
use super::text::name_of;
use super::verdict::{Verdict, judge};
use super::write::{OutputFile, write_files};
use super::{Effort, Failure, Rejection, Replay, note};
use crate::input::{Cases, Scanner};

/// The exit status of [`Verdict::Fail`].
pub(super) const FAIL: u8 = 3;
/// The exit statuses by which a Kattis validator accepts and rejects.
pub(super) const KATTIS_ACCEPT: u8 = 42;
pub(super) const KATTIS_REJECT: u8 = 43;
const XML_START: &str = r#"<?xml version="1.0" encoding="UTF-8"?><result outcome = ""#;

/// The arguments of `check`.
#[derive(Args, Debug)]
pub struct CheckArgs {
    /// The test
    input: PathBuf,

    /// The output to judge [with --kattis: the jury's answer]
    output: PathBuf,

    /// The jury's answer, checked too unless empty [with --kattis: the feedback directory]
    #[arg(required_if_eq("kattis", "true"))]
    answer: Option<PathBuf>,

    /// Write the reason to this file too; as XML if `-appes` follows [with --kattis: ignored]
    report: Option<PathBuf>,

    #[arg(long, hide = true, requires = "report")]
    appes: bool,

    /// Act as a Kattis output validator: INPUT ANSWER FEEDBACK_DIR [ARGS] < OUTPUT; exit 42 or 43
    #[arg(long)]
    kattis: bool,

    #[command(flatten)]
    group: TestGroup,
}

/// The options with which testlib's judges tell a checker or a validator which test this is. They
/// are ignored, because the rules are the same for all tests.
#[derive(Args, Debug)]
pub(super) struct TestGroup {
    /// Accepted and ignored, for testlib
    #[arg(long, value_name = "NAME")]
    testset: Option<String>,

    /// Accepted and ignored, for testlib
    #[arg(long, value_name = "NAME")]
    group: Option<String>,
}

/// Judges an output, and prints the verdict. Returns the exit status.
pub fn check<P: Replay>(puzzle: &P, args: &CheckArgs, effort: &Effort) -> Result<u8, Failure> {
    Ok(args.run(puzzle.judge_facts().input, &|input, output, answer| {
        judge(puzzle, effort, &mut Cases::new(input, puzzle.format()), output, answer).verdict
    }))
}

/// Takes a test, an output, and perhaps the jury's answer.
type Judge<'a> = &'a dyn Fn(Scanner, Scanner, Option<Scanner>) -> Verdict;

impl CheckArgs {
    /// Judges the files, reports the verdict, and returns the exit status. `wanted` describes a
    /// test, for someone who is about to type one.
    fn run(&self, wanted: &str, judge: Judge) -> u8 {
        let files = match &self.answer {
            // Kattis gives the output on standard input, and the jury's answer as the second path.
            _ if self.kattis => vec![&*self.input, Path::new("-"), &self.output],
            Some(answer) => vec![&*self.input, &self.output, answer],
            None => vec![&*self.input, &self.output],
        };
        let fail = |failure: Failure| Verdict::Fail(failure.to_string());
        let mut verdict = judge_files(&files, wanted, judge).unwrap_or_else(fail);
        if let Err(failure) = self.write_report(&verdict, &files) {
            verdict = fail(failure);
        }
        note(&verdict);
        // The statuses 0, 1 and 2 are testlib's.
        match (verdict, self.kattis) {
            (Verdict::Accepted(_), false) => 0,
            (Verdict::Rejected(Rejection::Answer(_)), false) => 1,
            (Verdict::Rejected(Rejection::Format(_)), false) => 2,
            (Verdict::Accepted(_), true) => KATTIS_ACCEPT,
            (Verdict::Rejected(_), true) => KATTIS_REJECT,
            (Verdict::Fail(_), _) => FAIL,
        }
    }

    /// Writes the verdict to the file that the judge has asked for, if any. That file may not be
    /// one of the `inputs`.
    fn write_report(&self, verdict: &Verdict, inputs: &[&Path]) -> Result<(), Failure> {
        let outcome = match verdict {
            Verdict::Accepted(_) => "accepted",
            Verdict::Rejected(Rejection::Answer(_)) => "wrong-answer",
            Verdict::Rejected(Rejection::Format(_)) => "presentation-error",
            Verdict::Fail(_) => "fail",
        };
        let (path, text) = match (&self.answer, &self.report) {
            (Some(feedback), _) if self.kattis => {
                (&feedback.join("judgemessage.txt"), format!("{verdict}\n"))
            }
            (_, Some(report)) if self.appes => {
                let reason = escape(verdict.reason().lines().next().unwrap_or_default());
                (report, format!("{XML_START}{outcome}\">{reason}</result>\n"))
            }
            (_, Some(report)) => (report, verdict.reason() + "\n"),
            (_, None) => return Ok(()),
        };
        let file = OutputFile { path, bytes: text.as_bytes(), may_replace: Some(&is_report) };
        write_files(&[file], inputs)
    }
}

/// Judges `files`, which are the test, the output, and perhaps the jury's answer.
fn judge_files(files: &[&Path], wanted: &str, judge: Judge) -> Result<Verdict, Failure> {
    let stdin = Path::new("-");
    if files.iter().filter(|&&path| path == stdin).count() > 1 {
        return Err(Failure::Usage("cannot read more than one file from standard input".into()));
    }
    let input = scan(files[0], wanted)?;
    let output = files[1];
    let answer = files.get(2).map(|path| scan(path, "the jury's answer")).transpose()?;
    let is_missing = output != stdin && matches!(output.try_exists(), Ok(false));
    if !is_missing {
        return Ok(judge(input, scan(output, "the output to judge")?, answer));
    }
    // A missing output is the contestant's fault, unless the test itself is broken.
    let missing = Rejection::Format(format!("there is no output file {}", name_of(output)));
    Ok(match judge(input, Scanner::new(io::empty()), answer) {
        broken @ Verdict::Fail(_) => broken,
        _ => Verdict::Rejected(missing),
    })
}
