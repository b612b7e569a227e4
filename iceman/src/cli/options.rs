//! The options that define the puzzle. The subcommands share them.

use clap::Args;
use common::judge::commands::Letters;
use common::judge::options::{LimitOptions, NoOptions};

use crate::Move;

/// How the moves are written.
pub(super) const LETTERS: Letters<Move> =
    Letters { parse: Move::from_letter, listed: "`<`, `>`, `L` or `R`" };

/// The puzzle's options: the limits of a search.
#[derive(Args, Debug, Default)]
pub struct Iceman {
    #[command(flatten)]
    pub(super) limits: LimitOptions,
}

impl From<NoOptions> for Iceman {
    fn from(_: NoOptions) -> Self {
        Self::default()
    }
}
