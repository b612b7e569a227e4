use clap::{Args, Subcommand};

use super::Failure;
use crate::judge::input::{Cases, Format, Scanner};

/// A puzzle, as the options that define it for `solve`, `check` and `show`.
pub trait Puzzle: Args + Sized {
    /// The binary's name.
    const NAME: &'static str;
    /// The binary's version.
    const VERSION: &'static str;
    /// One line that says what the puzzle is.
    const ABOUT: &'static str;
    /// What the input is, for someone who is about to type it.
    const INPUT: &'static str;
    /// Whether the text above a case is its title. A title gets no warning, and `show` prints it.
    const HAS_TITLES: bool = false;

    /// How its cases are written.
    type Format: Format<Case: Clone + Send> + Send;
    /// The options that still apply to a judge's tests, for `validate`, `gen` and `stress`.
    type TestOptions: Args + Into<Self>;
    /// Subcommands of its own.
    type Commands: Subcommand;

    /// The format that these options select.
    fn format(&self) -> Self::Format;

    /// Runs one of its own subcommands.
    fn run(command: Self::Commands) -> Result<(), Failure>;

    /// The cases in `scanner`.
    fn cases<'a>(&self, scanner: Scanner<'a>) -> Cases<'a, Self::Format> {
        Cases::new(scanner, self.format()).with_titles(Self::HAS_TITLES)
    }
}

/// One case of a puzzle.
pub type Case<P> = <<P as Puzzle>::Format as Format>::Case;
