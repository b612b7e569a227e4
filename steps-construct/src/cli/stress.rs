//! What `stress` and `gen --suite` need to know about StepsConstruct.

use common::judge::{Rng, Seed, Size, Test, Tests};

use super::generate::kind::{Kind, Steps};
use super::generate::suite::{self, LONG_ROUTE, MAX_STEPS, of_full_size};
use super::mistakes::Mistake::{self, *};
use super::mistakes::defeats_depth_first;
use super::puzzle::StepsConstruct;
use super::small;
use crate::Trip;

impl Tests for StepsConstruct {
    type Mistake = Mistake;

    fn random_case(&self, size: usize, rng: &mut Rng) -> Result<Trip, String> {
        // Both limits grow with the square of `size`, so that most cases are small. At a `size` of
        // 100 they reach the judge's: sides of 50, and about 3,000 steps.
        let max_side = 3 + size * size * 47 / 10_000;
        let max_spare = 6 + size * size * 3 / 10;
        Kind::Any.search([2..=max_side, 2..=max_side], Steps::Spare(max_spare), rng)
    }

    fn size(&self, trip: &Trip) -> Size {
        small::size(trip)
    }

    fn small_cases(&self) -> Vec<Trip> {
        small::stock()
    }

    fn simpler(&self, trip: &Trip, _: &str) -> Vec<Trip> {
        small::simpler(trip)
    }

    fn edge_tests(&self, seed: Seed) -> Vec<Test<Self>> {
        suite::edges(seed)
    }

    fn heavy_tests(&self, seed: Seed) -> Vec<Test<Self>> {
        suite::heavy(seed)
    }

    /// From 12 steps on, there are millions of sequences of steps to try.
    fn why_slow(&self, test: &[Trip]) -> Option<String> {
        let why = "when k is large: search the cells, not the walks; see \"Method\" in docs/steps-construct.md";
        test.iter().any(|trip| trip.steps >= 12).then(|| why.into())
    }

    /// A case or two that are likely to expose the `mistake`. They are small, unless the mistake
    /// shows only at the judge's limits.
    fn draft(&self, mistake: Mistake, rng: &mut Rng) -> Vec<Trip> {
        let mut small = |kind: Kind| kind.search([2..=8, 2..=8], Steps::Spare(6), rng);
        match mistake {
            ShortInfinity => of_full_size(&[(Kind::Exact, LONG_ROUTE)], rng),
            FortyNineCells | OneStepShort => of_full_size(&[(Kind::Padded, MAX_STEPS)], rng),
            KeepsSeenCells | NoLineForNoWalk => {
                [Kind::Any; 2].into_iter().flat_map(small).collect()
            }
            NeedsEvenSteps => Vec::from_iter(small(Kind::Padded)),
            SearchesDepthFirst => {
                let exact = Kind::Exact.search([6..=10, 6..=10], Steps::Spare(2), rng);
                exact.into_iter().filter(defeats_depth_first).collect()
            }
            _ => Vec::from_iter(small(Kind::Any)),
        }
    }

    /// A line for each case: the walk that a program with this `mistake` finds, or else an empty line.
    fn simulate(&self, mistake: Mistake, test: &[Trip]) -> String {
        let mut output = String::new();
        for walk in mistake.answers(test) {
            match walk {
                Some(steps) => output.extend(steps.iter().map(|step| step.letter())),
                None if mistake == NoLineForNoWalk => continue,
                None => {}
            }
            output.push('\n');
        }
        output
    }

    fn predicts(&self, mistake: Mistake, test: &[Trip], printed: &str) -> bool {
        mistake.could_print(test, printed)
    }
}
