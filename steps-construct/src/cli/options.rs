//! The options that define the puzzle. The subcommands share them.

use clap::Args;
use common::judge::commands::Letters;
use common::judge::options::NoOptions;

use crate::{BoardError, Direction, Pos, Trip};

/// How the moves are written.
pub(super) const LETTERS: Letters<Direction> =
    Letters { parse: Direction::from_letter, listed: "`D`, `L`, `R` or `U`" };

/// The puzzle's options. Each replaces a value that the input gives or implies.
#[derive(Args, Debug, Default)]
pub struct StepsConstruct {
    /// Take K steps, whatever the input says
    #[arg(long, value_name = "K", value_parser = steps)]
    pub(super) steps: Option<u64>,

    /// Start here, counted from 0 [default: the top left]
    #[arg(long, value_name = "ROW,COL", value_parser = cell)]
    pub(super) from: Option<Pos>,

    /// End here, counted from 0 [default: the bottom right]
    #[arg(long, value_name = "ROW,COL", value_parser = cell)]
    pub(super) to: Option<Pos>,
}

impl From<NoOptions> for StepsConstruct {
    fn from(_: NoOptions) -> Self {
        Self::default()
    }
}

/// The parser of `--steps`.
fn steps(text: &str) -> Result<u64, String> {
    match text.parse() {
        Ok(steps @ ..=Trip::MAX_STEPS) => Ok(steps),
        _ if !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit()) => {
            Err(BoardError::TooManySteps.to_string())
        }
        _ => Err("expected a number of steps".into()),
    }
}

/// The parser of `--from` and `--to`.
fn cell(text: &str) -> Result<Pos, &'static str> {
    let parse = |(row, col): (&str, &str)| {
        Some(Pos::new(row.trim().parse().ok()?, col.trim().parse().ok()?))
    };
    text.split_once(',').and_then(parse).ok_or("expected a row and a column, such as `0,7`")
}
