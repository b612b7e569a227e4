//! The kinds of answer that a user can ask for.

use std::fmt::{self, Display, Write};
use std::time::Duration;

use clap::Args;
use common::judge::seconds;
use common::judge::text::counted;

use super::Iceman;
use crate::{Answer, Move, Solutions};

/// `--any` and `--improve`.
#[derive(Args, Debug)]
pub(super) struct AnyArgs {
    /// Settle for an answer that need not be the shortest, and say what is proved
    #[arg(long)]
    any: bool,

    /// As --any, and then spend up to this long on a shorter answer and on the lower bound
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    improve: Option<Duration>,
}

impl AnyArgs {
    /// The kind of answer that `--any` and `--improve` ask for.
    pub(super) fn puzzle(&self) -> Iceman {
        match self.improve {
            Some(extra) => Iceman::Any(extra),
            None if self.any => Iceman::Any(Duration::ZERO),
            None => Iceman::First,
        }
    }
}

/// An answer, of the kind that was asked for. It displays as its letters.
#[derive(Debug)]
pub enum Found {
    First(Vec<Move>),
    Counted(Solutions),
    Any(Answer),
}

impl Display for Found {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.moves().iter().try_for_each(|&step| f.write_char(step.into()))
    }
}

impl Found {
    pub(super) fn moves(&self) -> &[Move] {
        match self {
            Self::First(moves) => moves,
            Self::Counted(solutions) => &solutions.first,
            Self::Any(answer) => &answer.moves,
        }
    }
}

/// The length of an answer of `--any`, and what is proved about the shortest.
pub(super) fn what_is_proved(answer: &Answer) -> String {
    let length = counted(answer.moves.len() as u64, "move");
    if answer.is_shortest() {
        format!("{length}; none has fewer")
    } else {
        format!("{length}; none has fewer than {}", answer.at_least)
    }
}
