//! Valid boards, for `gen` and `stress`.

pub(super) mod kind;
pub(super) mod layout;
mod stored;
pub(super) mod suite;

use clap::Args;
use common::judge::{Rng, within};

use super::puzzle::{SIDES, STEPS};
use crate::Trip;
use kind::{Kind, Steps};

#[derive(Args, Debug)]
#[group(conflicts_with = "suite")]
pub(super) struct GenOptions {
    /// What the cases are like
    #[arg(long, value_enum, default_value_t = Kind::Any)]
    kind: Kind,

    /// The height: 2 to 50 [default: various]
    #[arg(long, value_name = "N", value_parser = within(SIDES))]
    rows: Option<usize>,

    /// The width: 2 to 50 [default: various]
    #[arg(long, value_name = "N", value_parser = within(SIDES))]
    cols: Option<usize>,

    /// The number of steps, k: 1 to 3000 [default: various]
    #[arg(long, value_name = "K", value_parser = within(STEPS))]
    steps: Option<usize>,
}

impl GenOptions {
    pub(super) fn trip(&self, rng: &mut Rng) -> Result<Trip, String> {
        // Few steps cannot cross a large board. So if k is given, limit the sides to k + 2.
        let longest = self.steps.map_or(*SIDES.end(), |steps| (steps + 2).min(*SIDES.end()));
        let side =
            |given: Option<usize>| given.map_or(*SIDES.start()..=longest, |side| side..=side);
        let steps = self.steps.map_or(Steps::Spare(*STEPS.end()), Steps::Exactly);
        self.kind.search([side(self.rows), side(self.cols)], steps, rng)
    }
}
