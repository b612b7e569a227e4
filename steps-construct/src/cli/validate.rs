use std::ops::RangeInclusive;

use common::judge::commands::Validate;

use super::options::StepsConstruct;
use crate::Trip;

/// The judge's limits.
pub(super) const SIDES: RangeInclusive<usize> = 2..=50;
pub(super) const STEPS: RangeInclusive<usize> = 1..=3000;

impl Validate for StepsConstruct {
    fn write_case(&self, Trip { board, steps, .. }: &Trip) -> String {
        format!("{} {} {steps}\n{board}", board.rows(), board.cols())
    }

    fn check_promises(&self, Trip { board, steps, .. }: &Trip) -> Result<(), String> {
        let promises = [
            ("n", board.rows() as u64, SIDES),
            ("m", board.cols() as u64, SIDES),
            ("k", *steps, STEPS),
        ];
        promises.into_iter().try_for_each(|(name, value, range)| {
            let (least, most) = range.into_inner();
            match (least as u64..=most as u64).contains(&value) {
                true => Ok(()),
                false => Err(format!("{name} is {value}; the judge's is {least} to {most}")),
            }
        })
    }
}
