//! The options that define the puzzle. The subcommands share them.

use clap::{Args, ValueEnum};
use common::judge::commands::Letters;
use common::judge::options::LimitOptions;

use crate::{Move, Solver, Width};

/// How the moves are written.
pub(super) const LETTERS: Letters<Move> =
    Letters { parse: Move::from_letter, listed: "`A`, `B` or `C`" };

/// The puzzle's options: the judge's format, and the limits of a search.
#[derive(Args, Debug)]
pub struct MagicBoard {
    #[command(flatten)]
    pub(super) judge: Judge,

    #[command(flatten)]
    pub(super) limits: LimitOptions,

    #[arg(skip)]
    pub(super) solver: Solver,
}

/// The options that select the format of a judge's tests.
#[derive(Args, Clone, Copy, Debug)]
pub struct Judge {
    /// The number of columns: 3 to 8
    #[arg(long, value_name = "W", default_value = "4", value_parser = width)]
    pub(super) width: Width,

    /// The judge's format
    #[arg(long, value_enum, default_value_t = Format::Hdu)]
    pub(super) format: Format,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(super) enum Format {
    /// A start and a target in, a line of moves out
    Hdu,
    /// A target in; the length out, then the moves, 60 a line
    Usaco,
}

impl From<Judge> for MagicBoard {
    fn from(judge: Judge) -> Self {
        Self { judge, limits: LimitOptions::default(), solver: Solver::default() }
    }
}

/// The parser of `--width`.
pub(super) fn width(text: &str) -> Result<Width, &'static str> {
    text.parse().ok().and_then(Width::new).ok_or("expected a width from 3 to 8")
}
