//! Rooms with one shortest answer. Only exact results steer the way to them, never the clock or the
//! solver's statistics, so a seed gives the same room everywhere.

mod catalogue;
mod climb;
mod edit;
mod kind;
mod oversize;

use clap::{Args, ValueEnum};
use common::judge::commands::{Catalogue, Generate, Rng};
use common::judge::options::within;

use super::options::Iceman;
use super::validate::{MOST_MOVES, MOST_SIDE};
use crate::Room;
use crate::parse::drawing::Drawing;
use climb::Aim;
use kind::Kind;

#[derive(Args, Debug)]
pub struct GenOptions {
    /// What the answer must involve
    #[arg(long, value_enum, default_value_t = Kind::Any)]
    kind: Kind,

    /// The height, border included: 3 or more; the judge's is at most 10
    #[arg(long, value_name = "N", default_value_t = MOST_SIDE, value_parser = within(3..=Room::MAX_SIDE))]
    rows: usize,

    /// The width, border included: 4 or more; the judge's is at most 10
    #[arg(long, value_name = "N", default_value_t = MOST_SIDE, value_parser = within(4..=Room::MAX_SIDE))]
    cols: usize,

    /// The exact length of the answer; the judge's is at most 15 [default: various]
    #[arg(long, value_name = "N", value_parser = within(1..=oversize::MOST_MOVES))]
    moves: Option<usize>,
}

impl Generate for Iceman {
    type GenOptions = GenOptions;

    fn generate(&self, options: &GenOptions, rng: &mut Rng) -> Result<Room, String> {
        let &GenOptions { kind, rows, cols, moves } = options;
        let aim =
            Aim { kind, rows, cols, moves: moves.unwrap_or_else(|| rng.within(6..=MOST_MOVES)) };
        let found = match self.excess(options) {
            None => aim.hit(moves.is_some(), rng),
            Some(_) => oversize::hit(&aim, rng),
        };
        found.ok_or_else(|| {
            format!("found no {rows}×{cols} room of that kind and length; try a larger room or another length")
        })
    }

    fn probe(&self, size: usize, rng: &mut Rng) -> Result<Room, String> {
        // A random room seldom turns on a fine point of the rules.
        if size > 20
            && rng.chance(50)
            && let Some(room) = catalogue::any_witness(rng)
        {
            return Ok(room);
        }
        let mut side = || rng.within(4 + size / 34..=5 + size / 20);
        let (rows, cols) = (side(), side());
        let kind = rng.choose(Kind::value_variants()).unwrap_or(Kind::Any);
        let aim = Aim { kind, rows, cols, moves: rng.within(3..=5 + size / 10) };
        aim.approach(rng).ok_or_else(|| "found no valid room".into())
    }

    fn simplify(&self, room: &Room) -> Vec<Room> {
        Drawing::of(room).simpler().into_iter().filter_map(Drawing::mended).collect()
    }

    fn excess(&self, options: &GenOptions) -> Option<String> {
        (options.rows.max(options.cols) > MOST_SIDE || options.moves > Some(MOST_MOVES)).then(|| {
            format!("the judge's rooms are at most {MOST_SIDE}×{MOST_SIDE}, and take at most {MOST_MOVES} moves")
        })
    }

    fn catalogue(&self) -> Catalogue<Self> {
        catalogue::catalogue()
    }
}
