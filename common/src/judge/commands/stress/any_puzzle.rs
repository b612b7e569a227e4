//! A puzzle behind a trait object, so that the rest of `stress` need not be generic.
//!
//! The cases stay in the [`Adapter`], which knows their type. Other code holds a [`CaseId`].

use crate::judge::commands::catalogue::{Catalogue, Feature, JudgeLimits, Symptom};
use crate::judge::commands::check::{Judgement, examine, right_output};
use crate::judge::commands::{Check, Generate, Rng};
use crate::judge::terminal::{Input, counted, report_warnings};
use crate::judge::{Case, Failure};

/// A case that the puzzle has generated or read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct CaseId(usize);

/// The name of a test, and its cases.
pub(super) type NamedTest = (String, Vec<CaseId>);

/// What `stress` needs from a puzzle. Most methods forward to the item of the same name in
/// [`Generate`], [`Check`], the [`Catalogue`] or its explainer. A `mistake` is an index into the
/// catalogue's list.
pub(super) trait AnyPuzzle {
    fn name(&self) -> &'static str;
    fn max_cases(&self) -> usize;
    fn limits(&self) -> JudgeLimits;
    fn show(&self) -> Option<&str>;
    fn advice(&self, symptom: Symptom) -> Option<&'static str>;

    /// Reads a test and prints its warnings. Fails if the test is malformed, or breaks the judge's
    /// promises.
    fn read_test(&mut self, input: Input) -> Result<Vec<CaseId>, String>;
    fn write_test(&self, test: &[CaseId]) -> String;
    fn right_output(&mut self, test: &[CaseId]) -> Result<String, Failure>;
    fn examine(&mut self, input: &str, output: &[u8]) -> Judgement;

    fn probe(&mut self, size: usize, rng: &mut Rng) -> Result<CaseId, Failure>;
    /// The edge cases, and a test against each known mistake. They take long to make, so every call
    /// returns the tests of the first call.
    fn aimed(&mut self, rng: &mut Rng) -> Result<Vec<NamedTest>, Failure>;
    fn heavy(&mut self, rng: &mut Rng) -> Vec<NamedTest>;
    fn simplify(&mut self, case: CaseId) -> Vec<CaseId>;
    /// Whether `case` keeps the judge's promises.
    fn is_valid(&self, case: CaseId) -> bool;

    fn mistake_count(&self) -> usize;
    fn cause(&self, mistake: usize) -> &str;
    fn witness(&mut self, mistake: usize, rng: &mut Rng) -> Result<Vec<CaseId>, Failure>;
    fn predicts(&self, mistake: usize, test: &[CaseId], printed: &str) -> bool;

    fn letters(&self) -> &'static str;
    fn wins(&self, case: CaseId, moves: &str) -> bool;
    fn right_moves(&self, case: CaseId) -> String;
    fn features(&self, case: CaseId) -> Vec<Feature>;
    fn clues(&self, case: CaseId, moves: &str) -> Vec<String>;
}

/// Implements [`AnyPuzzle`] for the puzzle `P`.
pub(super) struct Adapter<P: Generate> {
    puzzle: P,
    catalogue: Catalogue<P>,
    /// Indexed by [`CaseId`].
    cases: Vec<Case<P>>,
    aimed: Vec<NamedTest>,
}

impl<P: Generate> Adapter<P> {
    pub(super) fn new(puzzle: P) -> Self {
        Self { catalogue: puzzle.catalogue(), puzzle, cases: Vec::new(), aimed: Vec::new() }
    }

    fn store(&mut self, case: Case<P>) -> CaseId {
        self.cases.push(case);
        CaseId(self.cases.len() - 1)
    }

    fn store_all(&mut self, mut cases: Vec<Case<P>>) -> Vec<CaseId> {
        let first = self.cases.len();
        self.cases.append(&mut cases);
        (first..self.cases.len()).map(CaseId).collect()
    }

    fn store_tests(&mut self, tests: Vec<(String, Vec<Case<P>>)>) -> Vec<NamedTest> {
        let mut stored = Vec::new();
        for (name, cases) in tests {
            stored.push((name, self.store_all(cases)));
        }
        stored
    }

    fn load(&self, test: &[CaseId]) -> Vec<Case<P>> {
        test.iter().map(|case| self.cases[case.0].clone()).collect()
    }
}

impl<P: Generate + Check> AnyPuzzle for Adapter<P> {
    fn name(&self) -> &'static str {
        P::NAME
    }

    fn max_cases(&self) -> usize {
        self.puzzle.most_cases()
    }

    fn limits(&self) -> JudgeLimits {
        self.catalogue.limits
    }

    fn show(&self) -> Option<&str> {
        self.catalogue.show.as_deref()
    }

    fn advice(&self, symptom: Symptom) -> Option<&'static str> {
        (self.catalogue.advice)(&self.puzzle, symptom)
    }

    fn read_test(&mut self, input: Input) -> Result<Vec<CaseId>, String> {
        let (file, mut cases) = (input.name(), self.puzzle.cases(input.scan()));
        let mut test = Vec::new();
        loop {
            let case = cases.next();
            if P::HAS_TITLES {
                cases.take_title();
            }
            report_warnings(cases.warnings(), &file);
            let Some(case) = case else { break };
            let case = case.map_err(|error| format!("{:#}", error.in_file(&file)))?;
            if let Err(broken) = self.puzzle.check_promises(&case) {
                return Err(format!("case {}: {broken}", cases.number()));
            }
            test.push(self.store(case));
        }
        if test.is_empty() {
            return Err("it holds no case".into());
        }
        if test.len() > self.max_cases() {
            let max = counted(self.max_cases() as u64, "case");
            return Err(format!("a test in this format holds only {max}"));
        }
        Ok(test)
    }

    fn write_test(&self, test: &[CaseId]) -> String {
        self.puzzle.write_test(&self.load(test))
    }

    fn right_output(&mut self, test: &[CaseId]) -> Result<String, Failure> {
        let cases = self.load(test);
        right_output(&mut self.puzzle, &cases).map_err(Failure::Unknown)
    }

    fn examine(&mut self, input: &str, output: &[u8]) -> Judgement {
        examine(&mut self.puzzle, input, output)
    }

    fn probe(&mut self, size: usize, rng: &mut Rng) -> Result<CaseId, Failure> {
        let case = self.puzzle.probe(size, rng).map_err(Failure::Refused)?;
        Ok(self.store(case))
    }

    fn aimed(&mut self, rng: &mut Rng) -> Result<Vec<NamedTest>, Failure> {
        if self.aimed.is_empty() {
            let tests = self.catalogue.aimed(&mut self.puzzle, rng)?;
            self.aimed = self.store_tests(tests);
        }
        Ok(self.aimed.clone())
    }

    fn heavy(&mut self, rng: &mut Rng) -> Vec<NamedTest> {
        self.store_tests((self.catalogue.heavy)(&self.puzzle, rng))
    }

    fn simplify(&mut self, case: CaseId) -> Vec<CaseId> {
        self.store_all(self.puzzle.simplify(&self.cases[case.0]))
    }

    fn is_valid(&self, case: CaseId) -> bool {
        self.puzzle.check_promises(&self.cases[case.0]).is_ok()
    }

    fn mistake_count(&self) -> usize {
        self.catalogue.mistakes.len()
    }

    fn cause(&self, mistake: usize) -> &str {
        &self.catalogue.mistakes[mistake].cause
    }

    fn witness(&mut self, mistake: usize, rng: &mut Rng) -> Result<Vec<CaseId>, Failure> {
        let cases = self.catalogue.mistakes[mistake].witness(&mut self.puzzle, rng)?;
        Ok(self.store_all(cases))
    }

    fn predicts(&self, mistake: usize, test: &[CaseId], printed: &str) -> bool {
        let misreading = &self.catalogue.mistakes[mistake].misreading;
        misreading.predicts(&self.puzzle, &self.load(test), printed)
    }

    fn letters(&self) -> &'static str {
        self.catalogue.explainer.as_ref().map_or("", |explainer| explainer.letters)
    }

    fn wins(&self, case: CaseId, moves: &str) -> bool {
        let Some(explainer) = &self.catalogue.explainer else { return false };
        (explainer.wins)(&self.cases[case.0], moves)
    }

    fn right_moves(&self, case: CaseId) -> String {
        let Some(explainer) = &self.catalogue.explainer else { return String::new() };
        (explainer.right_moves)(&self.cases[case.0])
    }

    fn features(&self, case: CaseId) -> Vec<Feature> {
        let Some(explainer) = &self.catalogue.explainer else { return Vec::new() };
        (explainer.features)(&self.cases[case.0])
    }

    fn clues(&self, case: CaseId, moves: &str) -> Vec<String> {
        let Some(explainer) = &self.catalogue.explainer else { return Vec::new() };
        (explainer.clues)(&self.cases[case.0], moves)
    }
}
