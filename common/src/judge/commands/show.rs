//! `show`: replay the answer, or the user's moves, step by step.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use clap::Args;

use super::entries::{choose, entries};
use crate::judge::options::positive;
use crate::judge::picture::Screen;
use crate::judge::subcommand::Subcommand;
use crate::judge::terminal::with_stdout;
use crate::judge::terminal::write_file;
use crate::judge::{Case, Failure, Puzzle};

/// What a puzzle does for `show`.
pub trait Show: Puzzle {
    /// A case with its moves played out.
    type Replay;

    /// Plays `moves`, or else the answer.
    fn replay(&mut self, case: Case<Self>, moves: Option<&str>) -> Result<Self::Replay, Failure>;

    /// Gives the replay its case's lines of title, if the puzzle [has titles](Puzzle::HAS_TITLES).
    fn entitle(_replay: &mut Self::Replay, _title: Vec<String>) {}

    /// Draws the replay in text.
    fn frames(replay: &Self::Replay, screen: Screen) -> String;

    /// Draws the replay as an animated SVG, or says why it is too large.
    fn animation(replay: &Self::Replay) -> Result<String, String>;
}

#[derive(Args)]
pub(super) struct ShowArgs<P: Show> {
    /// The input; `-` is standard input
    #[arg(default_value = "-")]
    file: PathBuf,

    /// The case to show, counted from 1
    #[arg(long, value_name = "N", default_value = "1", value_parser = positive)]
    case: NonZeroUsize,

    /// Replay these moves instead of the answer
    #[arg(long)]
    moves: Option<String>,

    /// Write a looping animation to PATH instead; `-` is standard output
    #[arg(long, value_name = "PATH")]
    svg: Option<PathBuf>,

    #[command(flatten)]
    puzzle: P,
}

impl<P: Show> Subcommand for ShowArgs<P> {
    const NAME: &str = "show";
    const ABOUT: &str = "Replay the answer, or your own moves, step by step";
    const EXAMPLES: &[&str] = &["show test.in --case 2", "show test.in --svg answer.svg"];

    fn run(mut self) -> Result<u8, Failure> {
        if let Some(Ok(picture)) = self.svg.as_deref().map(Path::canonicalize)
            && self.file.canonicalize().is_ok_and(|input| input == picture)
        {
            return Err(Failure::Usage(
                "--svg names the input, which the picture would overwrite".into(),
            ));
        }
        let (title, case) =
            choose(entries(&self.puzzle, &self.file)?, &self.file, self.case)?.open()?;
        let mut replay = self.puzzle.replay(case, self.moves.as_deref())?;
        P::entitle(&mut replay, title);
        let picture = match self.svg {
            Some(_) => P::animation(&replay).map_err(Failure::Refused)?,
            None => P::frames(&replay, Screen::of_stdout()),
        };
        match self.svg.filter(|path| path != Path::new("-")) {
            Some(path) => write_file(&path, &picture)?,
            None => with_stdout(|out| out.write_all(picture.as_bytes()))?,
        }
        Ok(0)
    }
}
