//! What `stress` and `gen --suite` need to know about StepsConstruct.

use common::judge::{Rng, Seed, Test, Tests};
use itertools::Itertools;

use super::generate::kind::{Kind, Steps};
use super::generate::layout::with_cell;
use super::generate::suite::{self, LONG_ROUTE, MAX_STEPS, of_full_size};
use super::mistakes::Mistake::{self, *};
use super::mistakes::clues;
use super::puzzle::StepsConstruct;
use crate::{Board, Pos, Trip};

impl Tests for StepsConstruct {
    type Mistake = Mistake;

    fn random_case(&self, size: usize, rng: &mut Rng) -> Result<Trip, String> {
        let sides = 2..=3 + size * size * 47 / 10_000;
        Kind::Any.search([sides.clone(), sides], Steps::Spare(6 + size * size * 3 / 10), rng)
    }

    /// Cases with one row or column less, then with fewer steps, then with one obstacle less.
    fn simpler(&self, Trip { board, steps, .. }: &Trip) -> Vec<Trip> {
        let (rows, cols) = (board.rows(), board.cols());
        // The old index of a row or a column, after the one at `cut` is removed.
        let old_index = |index: usize, cut: usize| index + usize::from(index >= cut);
        let shorter = (0..rows).map(|cut| {
            Board::from_fn(rows - 1, cols, |pos| {
                board.is_open(Pos::new(old_index(pos.row, cut), pos.col))
            })
        });
        let narrower = (0..cols).map(|cut| {
            Board::from_fn(rows, cols - 1, |pos| {
                board.is_open(Pos::new(pos.row, old_index(pos.col, cut)))
            })
        });
        // Removing a row or a column changes the parity of the distance, so also try k - 1.
        let smaller = shorter
            .chain(narrower)
            .flatten()
            .flat_map(|board| [steps - 1, *steps].map(|steps| (board.clone(), steps)));
        // Subtract about k, k / 2, k / 4 and so on, rounded to even numbers to keep the parity.
        let halvings =
            (0..u64::BITS).map(|halving| (steps >> halving) & !1).take_while(|&fewer| fewer > 0);
        let fewer = halvings.chain([1]).map(|fewer| (board.clone(), steps - fewer));
        let obstacles = Pos::all(rows, cols).filter(|&pos| !board.is_open(pos)).take(200);
        let clearer = obstacles.map(|cleared| (with_cell(board, cleared, true), *steps));
        let cases = smaller.chain(fewer).chain(clearer);
        cases.flat_map(|(board, steps)| Trip::new(board, steps)).collect()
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

    fn lighter(&self, trip: &Trip) -> Trip {
        Trip { steps: trip.steps.min(2), ..trip.clone() }
    }

    fn draft(&self, mistake: Mistake, rng: &mut Rng) -> Vec<Trip> {
        let mut small = |kind: Kind| kind.search([2..=8, 2..=8], Steps::Spare(6), rng);
        match mistake {
            ShortInfinity => of_full_size(&[(Kind::Exact, LONG_ROUTE)], rng),
            FortyNineCells | OneStepShort => of_full_size(&[(Kind::Padded, MAX_STEPS)], rng),
            KeepsSeenCells | NoLineForNoWalk => {
                [Kind::Any; 2].into_iter().flat_map(small).collect()
            }
            NeedsEvenSteps => Vec::from_iter(small(Kind::Padded)),
            _ => Vec::from_iter(small(Kind::Any)),
        }
    }

    fn simulate(&self, mistake: Mistake, test: &[Trip]) -> String {
        let answers =
            mistake.answers(test).filter(|walk| walk.is_some() || mistake != NoLineForNoWalk);
        answers
            .map(|walk| walk.iter().flatten().map(|step| step.letter()).join("") + "\n")
            .collect()
    }

    fn predicts(&self, mistake: Mistake, test: &[Trip], printed: &str) -> bool {
        mistake.could_print(test, printed)
    }

    fn features(&self, trip: &Trip, _: &str) -> Vec<String> {
        clues::features(trip)
    }

    fn first_wrong_move(&self, trip: &Trip, moves: &str, right: &str) -> Option<String> {
        clues::first_wrong_step(trip, moves).filter(|_| !right.is_empty())
    }
}
