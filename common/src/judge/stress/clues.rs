//! What a failure shows about the program, in the words of the rules. This needs no list of known
//! mistakes: each clue is a fact that was observed.

use std::slice;
use std::time::{Duration, Instant};

use itertools::Itertools;

use super::attempt::Attempt;
use super::sweep::sweep;
use super::tester::Tester;
use crate::judge::{Failure, Narration, Tests};

/// The most moves that are put into words.
const MAX_NARRATED_MOVES: usize = 8;
/// The time limit for running the program from the later states of the right answer.
const MAX_TIME: Duration = Duration::from_secs(3);

/// The clue to `failure`, if there is one. It may have several lines. There are three kinds: the
/// failure needs several cases, the program's moves lose, or it misses a move of the right answer.
pub(super) fn clue<P: Tests>(
    tester: &mut Tester<P>,
    failure: &Attempt<P::Case>,
) -> Result<Option<String>, Failure> {
    let case = failure.faulty_case();
    if failure.test.len() > 1 {
        return left_over_state(tester, failure);
    }
    let moves = failure.moves();
    if failure.has_losing_moves(tester.puzzle) {
        return Ok(losing_moves(tester.puzzle, case, moves));
    }
    let finds_none = moves.is_empty() && (failure.has_finished() || failure.has_timed_out());
    if !finds_none && !failure.has_wrong_moves() {
        return Ok(None);
    }
    let right = tester.right_moves(case);
    // No answer, or one that wins but is too long, means that its search missed the right one.
    if finds_none || moves.len() > right.len() {
        let right = tester.puzzle.narrate(case, &right);
        return missed_move(tester, &right, failure.has_wrong_moves());
    }
    Ok(None)
}

/// The clue for a failure on several cases, if the faulty case passes when it is run alone.
fn left_over_state<P: Tests>(
    tester: &mut Tester<P>,
    failure: &Attempt<P::Case>,
) -> Result<Option<String>, Failure> {
    let number = failure.judgement.case;
    // A program that was stopped may have lost its output, so its faulty case is not known.
    let (cases, subject) = if failure.has_finished() {
        (slice::from_ref(failure.faulty_case()), format!("case {number}"))
    } else {
        (&failure.test[..], "each case".into())
    };
    let alone = cases.iter().map(|case| vec![case.clone()]).collect_vec();
    let swept = sweep(tester, &alone, Instant::now() + MAX_TIME, &Attempt::has_failed)?;
    // `swept.tests` counts those that passed. If it is short, one failed alone or time ran out.
    if swept.tests < alone.len() {
        return Ok(None);
    }
    let mut clue = format!("{subject} passes when it is run alone, and fails among the others");
    // Wrong moves in the first case cannot come from an earlier one.
    if failure.has_crashed() || failure.has_wrong_moves() && number > 1 {
        clue += ", so look for something that is left over from an earlier case";
    }
    Ok(Some(clue))
}

/// The clue for `moves` that do not win: what each really does. There is none if the puzzle does
/// not narrate them, or if they are too many to list.
fn losing_moves<P: Tests>(puzzle: &P, case: &P::Case, moves: &str) -> Option<String> {
    let played = puzzle.narrate(case, moves);
    if !(1..=MAX_NARRATED_MOVES).contains(&played.len()) {
        return None;
    }
    // The narration ends where the game does, which may be before the last move.
    let letters: String = played.iter().map(|narration| narration.letter).collect();
    let fact = if puzzle.wins(case, &letters) {
        "it goes on after it has won"
    } else {
        "its moves do not win"
    };
    Some(format!(
        "{fact}, so it has a rule or the input wrong, or it stores or prints its moves wrongly. \
         By the rules:{}",
        listed(&played, 1)
    ))
}

/// Finds which move of the `right` answer the program cannot find. Each state along that answer
/// becomes a test, and they are run from the goal backward until the program fails. The missed move
/// is the one that leaves that state. `has_answered` tells whether the program's first, wrong answer
/// was in the right format.
fn missed_move<P: Tests>(
    tester: &mut Tester<P>,
    right: &[Narration<P::Case>],
    has_answered: bool,
) -> Result<Option<String>, Failure> {
    // The number of moves that lead to each state, and the state as a test. The last move ends at
    // the goal, and some other states cannot be written as a case.
    let mut played = Vec::new();
    let mut tests = Vec::new();
    for (index, narration) in right.iter().enumerate().rev().skip(1) {
        if let Some(case) = &narration.case_after {
            played.push(index + 1);
            tests.push(vec![case.clone()]);
        }
    }
    let swept = sweep(tester, &tests, Instant::now() + MAX_TIME, &Attempt::has_failed)?;
    let is_cut_short = swept.failure.is_none() && swept.tests < tests.len();
    // The program fails from the state after this many moves, and passes from the next one that
    // was tried. If it has passed them all, it fails only from the start.
    let fails_after = played.get(swept.tests).copied().unwrap_or(0);
    let passes_after = played[..swept.tests].last().copied().unwrap_or(right.len());
    let missed = &right[fails_after..passes_after];
    // A program that never gives an answer in the right form may still find every move.
    let can_answer = has_answered || swept.tests > 0;
    if is_cut_short || !can_answer || !(1..=MAX_NARRATED_MOVES).contains(&missed.len()) {
        return Ok(None);
    }

    let first = fails_after + 1;
    let misses = match missed {
        [only] => format!("misses {}", in_words(only, first)),
        _ => format!("misses one of these moves:{}", listed(missed, first)),
    };
    let fact = if passes_after < right.len() {
        format!("it is right from move {} on, and {misses}", passes_after + 1)
    } else {
        format!("it {misses}")
    };
    Ok(Some(format!(
        "{fact}\nso its rules differ for that move, or its search drops it: by a limit, by a bound, \
         or by taking two states for the same"
    )))
}

/// An indented line for each of `moves`, which are numbered from `first`.
fn listed<Case>(moves: &[Narration<Case>], first: usize) -> String {
    (first..).zip(moves).map(|(number, it)| format!("\n  {}", in_words(it, number))).collect()
}

fn in_words<Case>(narration: &Narration<Case>, number: usize) -> String {
    format!("move {number}, `{}`: {}", narration.letter, narration.words)
}
