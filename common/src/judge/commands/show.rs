//! `show`: replay the answer, or the user's moves, step by step.

use std::marker::PhantomData;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};

use super::entries::{choose, entries};
use crate::judge::options::positive;
use crate::judge::picture::Screen;
use crate::judge::subcommand::Subcommand;
use crate::judge::terminal::{with_stdout, write_file};
use crate::judge::{Case, Failure, Puzzle};

/// What a puzzle does for `show`.
pub trait Show: Puzzle {
    /// A case with its moves played out.
    type Replay;

    /// Something else that this puzzle's `show` can draw, under a flag of its own.
    #[doc(hidden)]
    const EXTRA_VIEW: Option<ExtraView<Self>> = None;

    /// Plays `moves` on the case. If `moves` is `None`, solves the case and plays the answer.
    fn replay(&mut self, case: Case<Self>, moves: Option<&str>) -> Result<Self::Replay, Failure>;

    /// Adds the lines of the case's title to the replay, if the puzzle [has titles](Puzzle::HAS_TITLES).
    fn entitle(_replay: &mut Self::Replay, _title: Vec<String>) {}

    /// Draws the replay in text.
    fn frames(replay: &Self::Replay, screen: Screen) -> String;

    /// Draws the replay as an animated SVG, or returns a message if it is too large for that.
    fn animation(replay: &Self::Replay) -> Result<String, String>;
}

/// A picture that `show` prints in place of the replay, if its flag is given.
#[derive(Debug)]
pub struct ExtraView<P: Puzzle> {
    /// The flag, without its dashes.
    pub flag: &'static str,
    /// The flag's line in the help.
    pub help: &'static str,
    /// Prints the picture.
    pub print: Print<P>,
}

/// Takes the puzzle, the case, and the text of `--moves`.
type Print<P> = fn(&P, Case<P>, Option<&str>) -> Result<(), Failure>;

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
    extra_view: ExtraViewFlag<P>,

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
        if let Some(view) = P::EXTRA_VIEW
            && self.extra_view.is_given
        {
            (view.print)(&self.puzzle, case, self.moves.as_deref())?;
            return Ok(0);
        }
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

/// The flag of [`Show::EXTRA_VIEW`]. `Args` is implemented by hand, so that the flag exists only
/// for a puzzle that has such a view.
struct ExtraViewFlag<P> {
    is_given: bool,
    puzzle: PhantomData<P>,
}

impl<P: Show> Args for ExtraViewFlag<P> {
    fn augment_args(command: Command) -> Command {
        let Some(ExtraView { flag, help, .. }) = P::EXTRA_VIEW else { return command };
        command.arg(
            Arg::new(flag).long(flag).help(help).action(ArgAction::SetTrue).conflicts_with("svg"),
        )
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<P: Show> FromArgMatches for ExtraViewFlag<P> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let is_given = P::EXTRA_VIEW.is_some_and(|view| matches.get_flag(view.flag));
        Ok(Self { is_given, puzzle: PhantomData })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}
