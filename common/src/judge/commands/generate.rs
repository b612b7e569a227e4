//! `gen`: make valid tests from a seed.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::iter;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::{Args, Parser};
use itertools::Itertools;

use super::{Catalogue, Check, Rng, Validate, suite};
use crate::judge::options::positive;
use crate::judge::subcommand::Subcommand;
use crate::judge::terminal::{counted, note, report_warning, with_stdout};
use crate::judge::{Case, Failure};

/// What a puzzle does for `gen` and `stress`.
pub trait Generate: Validate {
    /// The sizes and kinds that `gen` offers.
    type GenOptions: Args;

    /// A valid case of the kind asked for, or why there is none.
    fn generate(&self, options: &Self::GenOptions, rng: &mut Rng) -> Result<Case<Self>, String>;

    /// A valid case of any kind, for `stress`. `size` runs from 0 for tiny to 100 for the largest.
    fn probe(&self, size: usize, rng: &mut Rng) -> Result<Case<Self>, String>;

    /// Simpler variants of `case`, for shrinking, with the largest change first. They need not be
    /// valid. Simplifying again and again must come to an end.
    fn simplify(&self, case: &Case<Self>) -> Vec<Case<Self>>;

    /// A message that names the judge's limits, if these options exceed them.
    #[doc(hidden)]
    fn excess(&self, _options: &Self::GenOptions) -> Option<String> {
        None
    }

    /// The known mistakes, and the tests that are aimed at them.
    #[doc(hidden)]
    fn catalogue(&self) -> Catalogue<Self> {
        Catalogue::default()
    }
}

#[derive(Args)]
pub(super) struct Seed {
    /// The same seed gives the same tests [default: a new one, which is reported]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Seed {
    /// If the user gave no seed, this picks a new one and reports it.
    pub(super) fn rng(&self) -> Rng {
        Rng::new(self.seed.unwrap_or_else(|| {
            let seed = RandomState::new().hash_one(()) % 1_000_000_000;
            note(format_args!("seed {seed}"));
            seed
        }))
    }

    /// If the user gave no seed, this uses 0 and reports nothing. It is for a job that should do
    /// the same on every run.
    pub(super) fn rng_or_fixed(&self) -> Rng {
        Rng::new(self.seed.unwrap_or(0))
    }
}

#[derive(Parser)]
pub(super) struct GenArgs<P: Generate> {
    #[command(flatten)]
    seed: Seed,

    /// How many cases the test holds
    #[arg(long, value_name = "N", default_value = "1", value_parser = positive)]
    count: NonZeroUsize,

    /// Write a whole test set into DIR instead, as NAME.in beside NAME.ans
    #[arg(long, value_name = "DIR", conflicts_with = "count")]
    #[arg(conflicts_with_all = P::GenOptions::group_id())]
    suite: Option<PathBuf>,

    #[command(flatten)]
    puzzle: P::TestOptions,

    #[command(flatten)]
    options: P::GenOptions,
}

impl<P: Generate + Check> Subcommand for GenArgs<P> {
    const NAME: &str = "gen";
    const ABOUT: &str = "Make a valid test";
    const EXAMPLES: &[&str] = &["gen --seed 7 --count 20 > test.in", "gen --seed 7 --suite tests"];

    fn run(self) -> Result<u8, Failure> {
        let Some(folder) = &self.suite else {
            self.write(|text| with_stdout(|out| out.write_all(text.as_bytes())))?;
            return Ok(0);
        };
        let (mut puzzle, rng): (P, _) = (self.puzzle.into(), &mut self.seed.rng());
        let catalogue = puzzle.catalogue();
        let mut tests = catalogue.aimed(&mut puzzle, rng)?;
        for (name, size) in [("random-small", 25), ("random-medium", 60), ("random-large", 100)] {
            let cases = (0..12).map(|_| puzzle.probe(size, rng)).try_collect();
            tests.push((name.into(), cases.map_err(Failure::Refused)?));
        }
        tests.extend((catalogue.heavy)(&puzzle, rng));
        suite::write(&mut puzzle, &tests, folder).map(|()| 0)
    }
}

impl<P: Generate> GenArgs<P> {
    /// Generates one test, and passes its text to `write`, a case at a time.
    fn write(self, mut write: impl FnMut(&str) -> io::Result<()>) -> Result<(), Failure> {
        let puzzle: P = self.puzzle.into();
        if self.count.get() > puzzle.most_cases() {
            let max = counted(puzzle.most_cases() as u64, "case");
            return Err(Failure::Usage(format!("a test in this format holds only {max}")));
        }
        let mut rng = self.seed.rng();
        if let Some(excess) = puzzle.excess(&self.options) {
            report_warning(format_args!("this is no judge's test: {excess}"));
        }
        for _ in 0..self.count.get() {
            let case = puzzle.generate(&self.options, &mut rng).map_err(Failure::Usage)?;
            write(&puzzle.write_case(&case))?;
        }
        Ok(write(P::CLOSING)?)
    }
}

/// What `gen` prints when given `options`, which are separated by spaces.
pub fn generated_test<P: Generate>(options: &str) -> Result<Vec<u8>, Failure> {
    let args = GenArgs::<P>::try_parse_from(iter::once("gen").chain(options.split_whitespace()));
    let mut test = Vec::new();
    args.map_err(|error| Failure::Usage(error.to_string()))?
        .write(|text| test.write_all(text.as_bytes()))?;
    Ok(test)
}
