//! The three traits by which a puzzle describes itself to the kit.

use std::fmt::Display;
use std::io::{self, Write};

use clap::ValueEnum;
use itertools::Itertools;

use super::{Canvas, Failure, Field, JudgeFacts, Rejection, Reply, Rng, Seed, Status, Subject};
use crate::input::{Format, Scanner};
use crate::search::{Budget, Outcome, Stats};

/// How a puzzle's cases are read, written and solved.
pub trait Puzzle {
    /// One case.
    type Case: Clone;
    /// The moves that solve a case, which display as their letters. They may borrow the case, and
    /// be too many to hold in memory.
    type Answer<'a>: Display;
    /// Why a case has no answer.
    type Proof: Display;

    /// The judge's format and limits.
    fn judge_facts(&self) -> JudgeFacts;

    /// How a case is read.
    fn format(&self) -> impl Format<Case = Self::Case> + Send;

    /// The case, exactly as the judge writes it.
    fn write_case(&self, case: &Self::Case) -> String;

    /// Solves a case within the `budget`.
    fn solve<'a>(
        &self,
        case: &'a Self::Case,
        budget: &mut Budget,
    ) -> Outcome<Self::Answer<'a>, Self::Proof>;

    /// Writes the judge's output for the case with this number: its answer, or why it has none.
    fn write_answer(
        &self,
        _number: usize,
        answer: Result<&Self::Answer<'_>, Status>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        match answer {
            Ok(answer) => writeln!(out, "{answer}"),
            Err(status) => writeln!(out, "{status}"),
        }
    }

    /// What there is to say of an answer on standard error, because the judge's format has no
    /// place for it.
    fn remark(&self, _case: &Self::Case, _answer: &Self::Answer<'_>) -> Option<String> {
        None
    }

    /// The puzzle's own fields of `--json`.
    fn fields(&self, _: &Outcome<Self::Answer<'_>, Self::Proof>, _: Stats) -> Vec<Field> {
        Vec::new()
    }

    /// A fast path for whole blocks of input. It may consume cases that the scanner has buffered,
    /// and append a line of moves for each to `lines`. It returns the number of those cases.
    fn solve_block(&self, _scanner: &mut Scanner, _lines: &mut Vec<u8>) -> usize {
        0
    }

    /// Which of the judge's promises a well-formed case breaks, if any.
    fn broken_promise(&self, _case: &Self::Case) -> Option<String> {
        None
    }

    /// Whether `line` of a test in the judge's exact format begins a new case, when the case above
    /// it has this many lines.
    fn is_first_line(&self, line: &[u8], _lines_above: usize) -> bool {
        line.first().is_some_and(u8::is_ascii_digit)
    }
}

/// The right answer to a case, or the proof that it has none.
pub type Right<'r, 'a, P> = Result<&'r <P as Puzzle>::Answer<'a>, &'r <P as Puzzle>::Proof>;

/// How somebody's moves are played, judged and drawn.
pub trait Replay: Puzzle {
    /// The letters of the moves, in ASCII order.
    const LETTERS: &'static str;

    /// Whether `moves` obey the rules and end at the goal. They need not be the best answer.
    fn wins(&self, case: &Self::Case, moves: &str) -> bool;

    /// Reads the answer to the case with this `number`, and explains its first fault.
    fn check(
        &self,
        number: usize,
        case: &Self::Case,
        right: Right<Self>,
        reply: &mut Reply,
    ) -> Result<(), Rejection>;

    /// Draws the `subject` as text or as an animation. The `budget` is for any search that the
    /// picture needs.
    fn draw(
        &self,
        case: &Self::Case,
        subject: Subject<Self>,
        canvas: &Canvas,
        budget: &mut Budget,
    ) -> Result<String, Failure>;
}

/// The name of a test, which says what it catches, and its cases.
pub type Test<P> = (String, Vec<<P as Puzzle>::Case>);

/// How tests are made, and what is known about wrong programs.
///
/// This is mutation testing. Each *known mistake* is a right solution with one rule changed, and a
/// *witness* against it is a test on which the checker rejects its output.
pub trait Tests: Replay + Sized {
    /// The known mistakes. The doc comment of each says what the program does, and what is right.
    type Mistake: ValueEnum + Copy + PartialEq;

    /// A valid case of any kind. `size` runs from 0 for tiny to 100 for the largest.
    fn random_case(&self, size: usize, rng: &mut Rng) -> Result<Self::Case, String>;

    /// The place of a case in the order of failures.
    fn size(&self, case: &Self::Case) -> Size;

    /// A stock of some thousands of small, valid cases, in order of [`Self::size`].
    fn small_cases(&self) -> Vec<Self::Case>;

    /// Variants of `case` that may have a smaller [`Self::size`]. They need not be valid. `said` holds
    /// the moves of a program that fails on the case, if it gave any.
    fn simpler(&self, case: &Self::Case, said: &str) -> Vec<Self::Case>;

    /// What each of `moves` does, if a picture of them does not say it all.
    fn narrate(&self, _case: &Self::Case, _moves: &str) -> Vec<Narration<Self::Case>> {
        Vec::new()
    }

    /// The sample, and then the edge cases and the largest inputs.
    fn edge_tests(&self, seed: Seed) -> Vec<Test<Self>>;

    /// Tests that only a fast program passes.
    fn heavy_tests(&self, seed: Seed) -> Vec<Test<Self>>;

    /// If a right program could be too slow for `test`, completes "it is too slow …" with the kind
    /// of input, and where to read about the cure.
    fn why_slow(&self, test: &[Self::Case]) -> Option<String>;

    /// The known mistakes that a test in this format can expose.
    fn mistakes(&self) -> Vec<Self::Mistake> {
        Self::Mistake::value_variants().into()
    }

    /// A few valid cases that are likely, but not certain, to expose the `mistake`.
    fn draft(&self, mistake: Self::Mistake, rng: &mut Rng) -> Vec<Self::Case>;

    /// What a program with this `mistake` prints for `test`.
    fn simulate(&self, mistake: Self::Mistake, test: &[Self::Case]) -> String;

    /// Whether a program with this `mistake`, and no other, could have `printed` this for `test`.
    fn predicts(&self, mistake: Self::Mistake, test: &[Self::Case], printed: &str) -> bool {
        same_lines(printed, &self.simulate(mistake, test))
    }
}

/// How hard a case is to understand. Sizes compare field by field, so fewer moves come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Size {
    /// The length of its answer.
    pub moves: usize,
    /// The area of its picture.
    pub squares: usize,
    /// How much there is in that picture.
    pub clutter: usize,
}

/// One move, in the words of the rules.
#[derive(Clone, Debug)]
pub struct Narration<Case> {
    /// The move's letter.
    pub letter: char,
    /// What it does, such as "he steps right".
    pub words: String,
    /// What is left to solve after it, if that is a valid case.
    pub case_after: Option<Case>,
}

/// A whole test, exactly as the judge writes it.
pub(super) fn write_test<P: Puzzle>(puzzle: &P, test: &[P::Case]) -> String {
    test.iter().map(|case| puzzle.write_case(case)).join("") + puzzle.judge_facts().closing_line
}

/// Whether two outputs differ only in white space at the ends of lines, and at the very end.
pub(super) fn same_lines(first: &str, second: &str) -> bool {
    let [first, second] = [first, second].map(|text| text.trim_end().lines().map(str::trim_end));
    first.eq(second)
}
