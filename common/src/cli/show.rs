//! `show`: replay the answer, or the user's moves, step by step.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use clap::Args;

use super::files::write_file;
use super::{Case, Failure, Puzzle, read_case, with_stdout};
use crate::picture::Screen;

/// What a puzzle does for `show`.
pub trait Show: Puzzle {
    /// A case with its moves played out.
    type Replay;

    /// Plays `moves`, or else the answer.
    fn replay(&mut self, case: Case<Self>, moves: Option<&str>) -> Result<Self::Replay, Failure>;

    /// Draws the replay in text.
    fn frames(replay: &Self::Replay, screen: Screen) -> String;

    /// Draws the replay as an animated SVG, or says why it is too large.
    fn animation(replay: &Self::Replay) -> Result<String, String>;
}

pub(super) const ABOUT: &str = "Replay the answer, or your own moves, step by step";

#[derive(Args)]
#[command(about = ABOUT)]
pub(super) struct ShowArgs<P: Show> {
    /// The input; `-` is standard input
    #[arg(default_value = "-")]
    file: PathBuf,

    /// The case to show, counted from 1
    #[arg(long, value_name = "N", default_value = "1")]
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

impl<P: Show> ShowArgs<P> {
    pub(super) fn run(mut self) -> Result<u8, Failure> {
        if let Some(Ok(picture)) = self.svg.as_deref().map(Path::canonicalize)
            && self.file.canonicalize().is_ok_and(|input| input == picture)
        {
            return Err(Failure::Usage(
                "--svg names the input, which the picture would overwrite".into(),
            ));
        }
        let case = read_case(&self.puzzle, &self.file, self.case)?;
        let replay = self.puzzle.replay(case, self.moves.as_deref())?;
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
