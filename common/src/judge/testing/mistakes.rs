//! Tests that `stress` and `gen --suite` catch each known mistake.

use std::env;

use itertools::Itertools;

use super::{Executable, Transcript};
use crate::input::{Cases, Scanner};
use crate::judge::generate::{name_and_cause, suite};
use crate::judge::promises::find_broken_promises;
use crate::judge::stress::simulated::catch;
use crate::judge::verdict::{Verdict, judge_test};
use crate::judge::{Seed, Tests};

/// To check that the mistakes are not caught by luck, try another seed: `STRESS_SEED=5 cargo test`.
fn seed() -> Seed {
    Seed(env::var("STRESS_SEED").map_or(1, |seed| seed.parse().unwrap()))
}

/// Whether a program with this `mistake` fails `test`.
fn fails<P: Tests>(puzzle: &P, mistake: P::Mistake, test: &[P::Case]) -> bool {
    matches!(
        judge_test(puzzle, test, &puzzle.simulate(mistake, test)).verdict,
        Verdict::Rejected(_)
    )
}

/// Asserts that `stress` gives a small, valid test and the right cause for a simulated mistake. It
/// tries only the first mistake, or all of them if `STRESS_ALL` is set, as it is in CI.
pub fn assert_stress_names_each_mistake<P: Tests>(puzzle: &P) {
    let count = if env::var_os("STRESS_ALL").is_some() { usize::MAX } else { 1 };
    for mistake in puzzle.mistakes().into_iter().take(count) {
        let (name, cause) = name_and_cause(&mistake);
        let caught = catch(puzzle, mistake, seed()).unwrap().expect(&name);
        assert_eq!(caught.diagnosis, format!("likely cause: {cause}"), "{name}");
        let test = caught.test;
        assert!(test.len() <= 2 && fails(puzzle, mistake, &test), "{name}");
        assert!(test.iter().all(|case| puzzle.broken_promise(case).is_none()), "{name}");
    }
}

/// Asserts that the suite is valid, that its answers are right, and that each known mistake fails a
/// test that has its name.
pub fn assert_suite_catches_each_mistake<P: Tests>(puzzle: &P) {
    let mut uncaught = puzzle.mistakes();
    // The suite lists its files by name and text: each input, and then its answer.
    for ((name, input), (_, answer)) in suite(puzzle, seed()).unwrap().into_iter().tuples() {
        let broken =
            find_broken_promises(puzzle, (&mut input.as_bytes(), &name), &mut |_| ()).unwrap();
        assert_eq!(broken, []);
        let test =
            Cases::new(Scanner::new(input.as_bytes()), puzzle.format()).flatten().collect_vec();
        assert_eq!(
            judge_test(puzzle, &test, &answer).verdict,
            Verdict::Accepted(test.len()),
            "{name}"
        );
        let is_caught = |mistake| {
            let (mistake_name, _) = name_and_cause(&mistake);
            name.starts_with(&mistake_name) && fails(puzzle, mistake, &test)
        };
        uncaught.retain(|&mistake| !is_caught(mistake));
    }
    assert_eq!(uncaught.iter().map(|mistake| name_and_cause(mistake).0).join(" "), "");
}

impl Executable {
    /// Plants each of `bugs` in the right program `source`, and asserts that `stress` explains it.
    /// A bug is some text, its replacement, and a part of the report. The report must have no hint or
    /// cause but that part. `build` is a shell line that makes `./program` of the file `source`.
    pub fn assert_explains(self, source: &str, build: &str, bugs: &[(&str, &str, &str)]) {
        for (right, wrong, explanation) in bugs {
            assert!(source.contains(right), "{right}");
            let folder = self.folder(&[("source", &source.replace(right, wrong))]);
            let run =
                folder.bash(&format!("{build} && $BIN stress --seed 1 --timeout 60 -- ./program"));
            let report = run.report();
            assert!(run.status == 1 && report.contains(explanation), "{wrong}\n{run}");
            for label in ["likely cause: ", "hint: "] {
                assert_eq!(report.contains(label), explanation.contains(label), "{wrong}\n{run}");
            }
            assert!(run.stderr.lines().all(|line| line.chars().count() <= 80), "{wrong}\n{run}");
        }
    }
}

impl Transcript {
    /// The report of `stress`, with each wrapped sentence on one line again.
    pub fn report(&self) -> String {
        self.stderr.replace("\n  ", " ")
    }
}

/// Asserts that the stock of small cases is valid, and in order of size.
pub fn assert_small_cases_are_valid_and_in_order<P: Tests>(puzzle: &P) {
    let stock = puzzle.small_cases();
    assert!(stock.len() > 500, "{}", stock.len());
    assert!(stock.iter().map(|case| puzzle.size(case)).is_sorted());
    assert_eq!(stock.iter().find_map(|case| puzzle.broken_promise(case)), None);
}
