//! What is known about a puzzle's wrong programs. `stress` and `gen --suite` aim their tests at
//! these mistakes, and `stress` uses them to explain a failure.
//!
//! This is mutation testing. Each *misreading* is a right solution with one rule changed. A
//! *witness* against it is a test on which the checker rejects its output.

use std::fmt::Debug;

use clap::ValueEnum;

use super::check::{Check, Verdict, examine};
use super::rng::Rng;
use super::validate::Validate;
use crate::judge::{Case, Failure, Puzzle};

/// How many candidate tests are tried in the search for one witness.
const MAX_DRAFTS: usize = 100_000;
/// Each mistake gets several witnesses, because they may also catch similar mistakes that the
/// catalogue does not list.
const WITNESSES_PER_MISTAKE: usize = 3;

/// The name of a test, which says what it catches, and its cases.
pub type Test<P> = (String, Vec<Case<P>>);

/// A simulation of a program that has one mistake.
pub trait Misreading<P: Puzzle>: Debug {
    /// What the program prints for `test`.
    fn output(&self, puzzle: &P, test: &[Case<P>]) -> String;

    /// A few valid cases that are likely, but not certain, to expose the mistake.
    fn draft(&self, puzzle: &P, rng: &mut Rng) -> Vec<Case<P>>;

    /// Whether a program with this mistake, and no other, could have `printed` this for `test`.
    /// `stress` never names a mistake for which this is always false.
    fn predicts(&self, _puzzle: &P, _test: &[Case<P>], _printed: &str) -> bool {
        false
    }
}

/// A known mistake, with its name and the message that explains it.
#[derive(Debug)]
pub struct Mistake<P> {
    pub(crate) name: String,
    /// One sentence: what the program does, and what the rule is.
    pub(crate) cause: String,
    pub(crate) misreading: Box<dyn Misreading<P>>,
}

impl<P: Check + Validate> Mistake<P> {
    /// Makes a `Mistake` for each variant of `M` that is `wanted`. The variant's doc comment
    /// becomes the message.
    pub fn all<M: Misreading<P> + ValueEnum + 'static>(wanted: impl Fn(&M) -> bool) -> Vec<Self> {
        let mut mistakes = Vec::new();
        for variant in M::value_variants() {
            if wanted(variant)
                && let Some(value) = variant.to_possible_value()
                && let Some(help) = value.get_help()
            {
                let (name, cause) = (value.get_name().into(), help.to_string());
                mistakes.push(Self { name, cause, misreading: Box::new(variant.clone()) });
            }
        }
        mistakes
    }

    /// A few cases on which the checker rejects the output of a program with this mistake.
    pub(crate) fn witness(&self, puzzle: &mut P, rng: &mut Rng) -> Result<Vec<Case<P>>, Failure> {
        for _ in 0..MAX_DRAFTS {
            let test = self.misreading.draft(puzzle, rng);
            let (input, output) = (puzzle.write_test(&test), self.misreading.output(puzzle, &test));
            if let Verdict::Rejected(_) = examine(puzzle, &input, output.as_bytes()).verdict {
                return Ok(test);
            }
        }
        Err(Failure::Refused(format!("found no test that catches {}", self.name)))
    }
}

/// All that `stress` and `gen --suite` know about a puzzle's wrong programs. By default, nothing.
#[derive(Debug)]
pub struct Catalogue<P: Puzzle> {
    /// The known mistakes.
    pub mistakes: Vec<Mistake<P>>,
    /// The sample, the edge cases and the largest inputs.
    pub edges: fn(&P, &mut Rng) -> Vec<Test<P>>,
    /// Tests that only a fast program passes.
    pub heavy: fn(&P, &mut Rng) -> Vec<Test<P>>,
    /// How the judge runs a program.
    pub limits: JudgeLimits,
    /// The arguments that make the binary `show` a case of these tests.
    pub show: Option<String>,
    /// Advice for a program that seems to be written for another judge's input or output.
    pub advice: fn(&P, Symptom) -> Option<&'static str>,
    /// The source of clues, for a failure that no single known mistake explains.
    pub explainer: Option<Explainer<P>>,
}

impl<P: Puzzle> Default for Catalogue<P> {
    fn default() -> Self {
        Self {
            mistakes: Vec::new(),
            edges: |_, _| Vec::new(),
            heavy: |_, _| Vec::new(),
            limits: JudgeLimits::default(),
            show: None,
            advice: |_, _| None,
            explainer: None,
        }
    }
}

impl<P: Check + Validate> Catalogue<P> {
    /// The edge cases, then one test against each known mistake.
    pub(crate) fn aimed(&self, puzzle: &mut P, rng: &mut Rng) -> Result<Vec<Test<P>>, Failure> {
        let mut tests = (self.edges)(puzzle, rng);
        for mistake in &self.mistakes {
            let mut cases = Vec::new();
            for _ in 0..WITNESSES_PER_MISTAKE {
                cases.extend(mistake.witness(puzzle, rng)?);
            }
            tests.push((mistake.name.clone(), cases));
        }
        Ok(tests)
    }
}

/// How the puzzle's judge runs a program.
#[derive(Clone, Copy, Debug, Default)]
pub struct JudgeLimits {
    /// Whether the time limit applies to each case, and not to a whole test.
    pub is_timed_by_case: bool,
    /// The memory limit in MiB, if it is known.
    pub memory_mib: Option<u32>,
    /// The size of the stack in MiB, if it is larger than usual.
    pub stack_mib: Option<u32>,
}

/// An observation that may show that a program was written for another judge.
#[derive(Clone, Copy, Debug)]
pub enum Symptom<'a> {
    /// It did not read its standard input.
    ReadNothing,
    /// The user says that it reads or writes the file of this name.
    UsesFile(&'a str),
    /// It ended normally, with this output.
    Printed(&'a str),
}

/// Functions that state facts about one case, and about an answer that is given as its letters.
#[derive(Debug)]
pub struct Explainer<P: Puzzle> {
    /// The letters of the moves.
    pub letters: &'static str,
    /// Whether the moves obey the rules and reach the goal. They need not be the best answer.
    pub wins: fn(&Case<P>, &str) -> bool,
    /// The moves of a right answer.
    pub right_moves: fn(&Case<P>) -> String,
    /// What is notable about the case and its right answer, the most unusual first.
    pub features: fn(&Case<P>) -> Vec<Feature>,
    /// Facts about moves that the checker has rejected.
    pub clues: fn(&Case<P>, &str) -> Vec<String>,
}

/// Something that is true of some cases and not of others.
#[derive(Clone, Debug)]
pub struct Feature {
    /// The same text for every case that has this feature: "melts ice".
    pub kind: &'static str,
    /// The feature as it appears in one case: "move 9 of the right answer melts ice".
    pub statement: String,
}

impl Feature {
    /// The features in `table` that are marked true. Each statement is the same for every case.
    pub fn from_table(table: &[(bool, &'static str)]) -> Vec<Self> {
        let present = table.iter().filter(|(is_present, _)| *is_present);
        present.map(|&(_, kind)| Self { kind, statement: kind.into() }).collect()
    }
}
