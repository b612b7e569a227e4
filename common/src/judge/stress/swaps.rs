//! The clue that no picture of one case can give: all of the program's losing answers would win, if
//! they were reversed or had some letters swapped.

use std::fmt;
use std::time::Instant;

use itertools::Itertools;

use super::attempt::Attempt;
use super::diagnose::deadline;
use super::tester::Tester;
use crate::judge::{Failure, Tests};

/// How many losing answers an edit must repair. A few could be repaired by chance.
const LOSING_ANSWERS: usize = 12;
/// A program with such a slip loses most cases. So give up after this many runs with no losing answer.
const MAX_OTHER_RUNS: usize = 12;
/// The number of random cases in a run, and their `size`.
const CASES_PER_RUN: usize = 4;
const CASE_SIZE: usize = 20;

/// Looks for one [`Edit`] that turns the program's losing answers into winning ones: the answer of
/// `failure`, and then its answers to random cases. Returns the clue that names the edit.
pub(super) fn swap_clue<P: Tests>(
    tester: &mut Tester<P>,
    failure: &Attempt<P::Case>,
) -> Result<Option<String>, Failure> {
    let puzzle = tester.puzzle;
    let repairs =
        |edit: &Edit, it: &Attempt<P::Case>| puzzle.wins(it.faulty_case(), &edit.apply(it.moves()));
    if !failure.has_losing_moves(puzzle) {
        return Ok(None);
    }
    let mut edits = Edit::all(P::LETTERS);
    edits.retain(|edit| repairs(edit, failure));

    let rng = &mut tester.settings.seed.rng("swaps");
    let deadline = deadline(tester);
    // The losing answers so far, with that of `failure`, and the runs that gave no such answer.
    let mut losses = 1;
    let mut other_runs = 0;
    while losses < LOSING_ANSWERS {
        if edits.is_empty() || other_runs == MAX_OTHER_RUNS || Instant::now() > deadline {
            return Ok(None);
        }
        let count = CASES_PER_RUN.min(tester.settings.max_cases);
        let cases = (0..count).map(|_| puzzle.random_case(CASE_SIZE, rng));
        let test: Vec<_> = cases.try_collect().map_err(Failure::Refused)?;
        let attempt = tester.probe(&test)?;
        if attempt.has_losing_moves(puzzle) {
            edits.retain(|edit| repairs(edit, &attempt));
            losses += 1;
        } else {
            other_runs += 1;
        }
    }
    Ok(edits.first().map(|edit| format!("all {losses} losing answers that were seen win {edit}")))
}

/// A change to an answer that undoes a common slip in printing it.
struct Edit {
    reverses: bool,
    /// The pairs of letters to swap.
    swaps: Vec<[char; 2]>,
}

impl Edit {
    /// Every edit with up to two swaps of these `letters`, the simplest first.
    fn all(letters: &str) -> Vec<Self> {
        let pairs = letters.chars().array_combinations::<2>().collect_vec();
        let up_to_two = (0..=2).flat_map(|count| pairs.iter().copied().combinations(count));
        let disjoint = up_to_two.filter(|swaps| swaps.as_flattened().iter().all_unique());
        let edits = disjoint.cartesian_product([false, true]);
        // The first of them changes nothing.
        edits.map(|(swaps, reverses)| Self { reverses, swaps }).skip(1).collect()
    }

    fn apply(&self, moves: &str) -> String {
        let swapped = moves.chars().map(|letter| self.partner(letter));
        if self.reverses { swapped.rev().collect() } else { swapped.collect() }
    }

    /// The letter that `letter` is swapped with, or `letter` itself if it is in no swap.
    fn partner(&self, letter: char) -> char {
        match self.swaps.iter().find(|pair| pair.contains(&letter)) {
            Some(&[first, second]) if letter == first => second,
            Some(&[first, _]) => first,
            None => letter,
        }
    }
}

/// It completes "its answers win …".
impl fmt::Display for Edit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let reversed = self.reverses.then(|| "when reversed".to_owned());
        let swapped = self.swaps.iter().map(|[a, b]| format!("with `{a}` and `{b}` swapped"));
        write!(f, "{}", reversed.into_iter().chain(swapped).format(" and "))
    }
}
