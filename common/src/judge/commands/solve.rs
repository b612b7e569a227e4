//! `solve`: reads the judge's input, and writes the judge's output.

use std::io;
use std::path::PathBuf;

use clap::Args;

use crate::judge::batch::{Batch, Status};
use crate::judge::options::Threads;
use crate::judge::subcommand::Subcommand;
use crate::judge::terminal::Input;
use crate::judge::{Failure, Puzzle};

/// What a puzzle does for `solve`.
pub trait Solve: Puzzle {
    /// Options that only `solve` takes.
    type SolveOptions: Args;

    /// Whether the puzzle answers [in parallel](Batch::answer_in_parallel). If not, `--threads` is
    /// still accepted, but the help does not list it.
    const USES_THREADS: bool = false;

    /// Answers all cases, by calling one of the batch's `answer` methods.
    fn solve(&self, options: &Self::SolveOptions, batch: Batch<Self>) -> io::Result<Status>;

    /// The text that is printed instead of an answer, for a case whose input has a recoverable
    /// error.
    fn invalid_line(_number: usize) -> String {
        String::new()
    }
}

#[derive(Args)]
#[command(mut_arg("threads", |threads| threads.hide(!P::USES_THREADS)))]
pub(super) struct SolveArgs<P: Solve> {
    /// The input; `-` is standard input
    #[arg(default_value = "-")]
    file: PathBuf,

    /// Print a JSON object for each case
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    puzzle: P,

    #[command(flatten)]
    options: P::SolveOptions,

    #[command(flatten)]
    threads: Threads,
}

impl<P: Solve> Subcommand for SolveArgs<P> {
    const NAME: &str = "solve";
    const ABOUT: &str = "Turn the judge's input into the judge's output (the default)";
    const EXAMPLES: &[&str] = &["solve test.in", "solve --json < test.in"];

    fn run(self) -> Result<u8, Failure> {
        let input = Input::open(&self.file, P::INPUT)?;
        let batch = Batch::new(&self.puzzle, input, self.json, P::invalid_line, self.threads);
        Ok(match self.puzzle.solve(&self.options, batch)? {
            Status::Answered => 0,
            Status::Invalid => 1,
            Status::Unknown => 3,
        })
    }
}
