//! Generating rooms that have exactly one shortest answer.
//!
//! The generator's choices depend only on exact results, never on the clock or on the solver's
//! statistics. So a seed gives the same room on every machine.

mod climb;
mod edit;
#[cfg(test)]
mod extremes;
mod kind;
mod oversize;
pub(super) mod stored;
pub(super) mod suite;

use clap::{Args, ValueEnum};
use common::judge::{Rng, warn, within};

use super::puzzle::{MAX_MOVES, MAX_SIDE};
use crate::Room;
use climb::Aim;
use kind::Kind;

#[derive(Args, Debug)]
#[group(conflicts_with = "suite")]
pub(super) struct GenOptions {
    /// What the answer must involve
    #[arg(long, value_enum, default_value_t = Kind::Any)]
    kind: Kind,

    /// The height, border included: 3 or more; the judge's is at most 10
    #[arg(long, value_name = "N", default_value_t = MAX_SIDE, value_parser = within(3..=Room::MAX_SIDE))]
    rows: usize,

    /// The width, border included: 4 or more; the judge's is at most 10
    #[arg(long, value_name = "N", default_value_t = MAX_SIDE, value_parser = within(4..=Room::MAX_SIDE))]
    cols: usize,

    /// The exact length of the answer; the judge's is at most 15 [default: various]
    #[arg(long, value_name = "N", value_parser = within(1..=oversize::MAX_MOVES))]
    moves: Option<usize>,
}

impl GenOptions {
    pub(super) fn warn_if_oversize(&self) {
        let &Self { kind, rows, cols, moves } = self;
        if (Aim { kind, rows, cols, moves: moves.unwrap_or(MAX_MOVES) }).is_oversize() {
            warn(format_args!(
                "this is no judge's test: the judge's rooms are at most {MAX_SIDE}×{MAX_SIDE}, and take at most {MAX_MOVES} moves"
            ));
        }
    }

    /// A room as these options ask. Without `--moves` it aims at a random length, and accepts any.
    pub(super) fn room(&self, rng: &mut Rng) -> Result<Room, String> {
        let &Self { kind, rows, cols, moves } = self;
        let is_exact = moves.is_some();
        let moves = moves.unwrap_or_else(|| rng.within(6..=MAX_MOVES));
        Aim { kind, rows, cols, moves }.find(is_exact, rng).ok_or_else(|| {
            format!("found no {rows}×{cols} room of that kind and length; try a larger room or another length")
        })
    }
}

/// A valid room of any kind. `size` runs from 0 for tiny to 100 for the largest.
pub(super) fn random_room(size: usize, rng: &mut Rng) -> Result<Room, String> {
    // At size 0 a side has 4 or 5 squares, and the aim is 3 to 5 moves. At size 100 a side has 6 to
    // 10 squares, and the aim is 3 to 15 moves.
    let mut side = || rng.within(4 + size / 34..=5 + size / 20);
    let (rows, cols) = (side(), side());
    let kind = rng.choose(Kind::value_variants()).unwrap_or(Kind::Any);
    let aim = Aim { kind, rows, cols, moves: rng.within(3..=5 + size / 10) };
    aim.find_roughly(rng).ok_or_else(|| "found no valid room".into())
}
