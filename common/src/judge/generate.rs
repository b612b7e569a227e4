//! `gen`: make valid tests from a seed.
//!
//! A *mistake* is a known error in students' programs, which we can simulate. A *witness* is a test
//! on which a program with that mistake fails. It is found by trying *drafts*: random tests that are
//! aimed at the mistake.

use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use itertools::Itertools;

use super::promises::too_many_cases;
use super::puzzle::write_test;
use super::terminal::{Stdout, note};
use super::text::{counted, name_of};
use super::verdict::{Verdict, judge_test, right_output};
use super::write::{OutputFile, write_files};
use super::{Failure, Rng, Seed, Test, Tests, positive};

/// How many drafts are tried in the search for one witness.
const MAX_DRAFTS: usize = 100_000;
/// Each mistake gets several witnesses, because they may also catch similar, unknown mistakes.
const WITNESSES_PER_MISTAKE: usize = 3;
/// The number of cases in each random test of a suite.
const RANDOM_TEST_CASES: usize = 12;

/// The arguments of `gen`. A puzzle's own sizes and kinds should conflict with `suite`.
#[derive(Args, Debug)]
pub struct GenArgs {
    #[command(flatten)]
    seed: SeedArg,

    /// How many cases the test holds
    #[arg(long, value_name = "N", default_value = "1", value_parser = positive)]
    count: NonZeroUsize,

    /// Write a whole test set into DIR instead, as NAME.in beside NAME.ans
    #[arg(long, value_name = "DIR", conflicts_with = "count")]
    suite: Option<PathBuf>,
}

#[derive(Args, Debug)]
pub(super) struct SeedArg {
    /// The same seed gives the same tests [default: a new one, which is reported]
    #[arg(long, value_name = "N")]
    pub(super) seed: Option<u64>,
}

impl SeedArg {
    /// If the user gave no seed, this picks a new one and reports it.
    pub(super) fn or_random(&self) -> Seed {
        if let Some(seed) = self.seed {
            return Seed(seed);
        }
        let seed = RandomState::new().hash_one(()) % 1_000_000_000;
        note(format_args!("seed {seed}"));
        Seed(seed)
    }
}

/// Prints a test whose cases come from `make_case`, or writes a suite. Returns the exit status.
pub fn generate<P: Tests>(
    puzzle: &P,
    args: &GenArgs,
    make_case: impl Fn(&mut Rng) -> Result<P::Case, String>,
) -> Result<u8, Failure> {
    let facts = puzzle.judge_facts();
    if args.count.get() > facts.max_cases {
        return Err(Failure::Usage(too_many_cases(facts.max_cases)));
    }
    let seed = args.seed.or_random();
    if let Some(folder) = &args.suite {
        return write_suite(&suite(puzzle, seed)?, folder);
    }
    let rng = &mut Rng::new(seed.0);
    for _ in 0..args.count.get() {
        let case = make_case(rng).map_err(Failure::Usage)?;
        Stdout.write_all(puzzle.write_case(&case).as_bytes())?;
    }
    Stdout.write_all(facts.closing_line.as_bytes())?;
    Ok(0)
}

/// The edge cases, and then one test against each known mistake.
pub(super) fn aimed_tests<P: Tests>(puzzle: &P, seed: Seed) -> Result<Vec<Test<P>>, Failure> {
    let mut tests = puzzle.edge_tests(seed);
    for mistake in puzzle.mistakes() {
        let (name, _) = name_and_cause(&mistake);
        let rng = &mut seed.rng(&name);
        let mut cases = Vec::new();
        for _ in 0..WITNESSES_PER_MISTAKE {
            cases.extend(witness(puzzle, mistake, rng)?);
        }
        tests.push((name, cases));
    }
    Ok(tests)
}

/// A few cases on which the checker rejects the output of a program with this `mistake`.
pub(super) fn witness<P: Tests>(
    puzzle: &P,
    mistake: P::Mistake,
    rng: &mut Rng,
) -> Result<Vec<P::Case>, Failure> {
    let is_witness = |test: &Vec<P::Case>| {
        let judgement = judge_test(puzzle, test, &puzzle.simulate(mistake, test));
        matches!(judgement.verdict, Verdict::Rejected(_))
    };
    (0..MAX_DRAFTS).map(|_| puzzle.draft(mistake, rng)).find(is_witness).ok_or_else(|| {
        Failure::Refused(format!("found no test that catches {}", name_and_cause(&mistake).0))
    })
}

/// The name of a known mistake, and its doc comment.
pub(super) fn name_and_cause(mistake: &impl ValueEnum) -> (String, String) {
    let value = mistake.to_possible_value().unwrap_or_default();
    let cause = value.get_help().map(ToString::to_string).unwrap_or_default();
    (value.get_name().into(), cause)
}

/// The name and the text of each file of a suite: `NAME.in`, and then its `NAME.ans`.
pub(super) fn suite<P: Tests>(puzzle: &P, seed: Seed) -> Result<Vec<(String, String)>, Failure> {
    let mut tests = aimed_tests(puzzle, seed)?;
    for (name, size) in [("random-small", 25), ("random-medium", 60), ("random-large", 100)] {
        let rng = &mut seed.rng(name);
        let cases = (0..RANDOM_TEST_CASES).map(|_| puzzle.random_case(size, rng)).try_collect();
        tests.push((name.into(), cases.map_err(Failure::Refused)?));
    }
    tests.extend(puzzle.heavy_tests(seed));

    let max_cases = puzzle.judge_facts().max_cases;
    let mut files = Vec::new();
    for (name, cases) in tests {
        // A format that holds one case a test gets numbered files.
        let is_split = cases.len() > max_cases;
        for (number, part) in (1..).zip(cases.chunks(max_cases)) {
            let name = if is_split { format!("{name}-{number}") } else { name.clone() };
            files.push((format!("{name}.in"), write_test(puzzle, part)));
            files.push((format!("{name}.ans"), right_output(puzzle, part)?));
        }
    }
    Ok(files)
}

fn write_suite(suite: &[(String, String)], folder: &Path) -> Result<u8, Failure> {
    let name = name_of(folder);
    fs::create_dir_all(folder)
        .map_err(|error| Failure::Refused(format!("cannot write {name}: {error}")))?;
    let paths = suite.iter().map(|(name, _)| folder.join(name)).collect_vec();
    let files = paths.iter().zip(suite).map(|(path, (_, text))| OutputFile {
        path,
        bytes: text.as_bytes(),
        may_replace: None,
    });
    write_files(&files.collect_vec(), &[])?;
    note(format_args!("wrote {} to {name}", counted(suite.len() as u64 / 2, "test")));
    Ok(0)
}
