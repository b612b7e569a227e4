//! Clues, for a failure that no single known mistake explains. Each is a fact that was observed,
//! with the counts that let the user judge its weight. None is a guess.

use std::cmp::Reverse;

use super::any_puzzle::{AnyPuzzle, CaseId};
use super::diagnose::{Evidence, WITNESSES};
use super::program::Ending;
use super::tester::{Attempt, Tester};
use crate::judge::Failure;
use crate::judge::commands::{Rejection, Verdict};
use crate::judge::terminal::counted;

/// The most clues of one kind.
const MAX_OF_A_KIND: usize = 2;
/// A known mistake is a clue only if it predicts the program's failure on at least this many of the
/// tests that are aimed at it. Fewer matches are probably a coincidence.
const MIN_MATCHES: usize = 3;
/// The Ochiai score at which a feature becomes a clue (see `suspicious_features`). A feature that
/// is present in all failures reaches this score if a sixth of its cases fail.
const MIN_OCHIAI_SCORE: f64 = 0.4;
/// A result is not a coincidence if its probability by pure chance is below this.
const MAX_CHANCE: f64 = 0.005;

/// The clues for `failure`, the most specific first.
pub(super) fn clues(
    tester: &mut Tester,
    failure: &Attempt,
    evidence: &Evidence,
) -> Result<Vec<String>, Failure> {
    let (case, moves) = (failure.faulty_case(), failure.all_moves());
    let mut clues = partial_matches(tester.puzzle, evidence);
    clues.extend(usage_clue(failure));
    let has_several_cases = failure.test.len() > 1 && !failure.has_timed_out();
    if has_several_cases && !tester.attempt(&[case])?.has_failed() {
        let number = failure.judgement.case;
        clues
            .push(format!("case {number} passes when it is run alone, and fails among the others"));
        return Ok(clues);
    }

    let puzzle = &*tester.puzzle;
    let is_wrong_answer = failure.has_finished()
        && matches!(failure.judgement.verdict, Verdict::Rejected(Rejection::Answer(_)));
    if is_wrong_answer {
        clues.extend(repair(puzzle, case, &moves, evidence));
    }
    clues.extend(suspicious_features(puzzle, case, evidence));
    if is_wrong_answer {
        clues.extend(puzzle.clues(case, &moves));
    }
    clues.extend(survey_totals(puzzle, evidence));
    Ok(clues)
}

/// How often the program fails, and in which ways. Answers that win but are not the best suggest a
/// bug in the search. Answers that do not win suggest a bug in the rules.
fn survey_totals(
    puzzle: &dyn AnyPuzzle,
    Evidence { passed, failed, .. }: &Evidence,
) -> Option<String> {
    if passed.is_empty() && failed.is_empty() {
        return None;
    }
    let (mut empty, mut winning, mut losing) = (0, 0, 0);
    for (case, moves) in failed {
        if moves.is_empty() {
            empty += 1;
        } else if puzzle.wins(*case, moves) {
            winning += 1;
        } else {
            losing += 1;
        }
    }
    let further = counted((passed.len() + failed.len()) as u64, "further case");
    let mut clue = format!("the program failed {} of {further}", failed.len());
    for (count, how) in [
        (losing, "its moves do not win"),
        (winning, "its moves do win"),
        (empty, "it prints no moves"),
    ] {
        if count > 0 && !puzzle.letters().is_empty() {
            clue += &format!("; in {count} of those {how}");
        }
    }
    Some(clue)
}

/// The known mistakes that predict this output, and many of the program's other failures too.
fn partial_matches(puzzle: &dyn AnyPuzzle, evidence: &Evidence) -> Vec<String> {
    let mut best = evidence.partial_matches.clone();
    best.retain(|&(_, matches)| matches >= MIN_MATCHES);
    best.sort_by_key(|&(_, matches)| Reverse(matches));
    let clue = |&(mistake, matches): &(usize, usize)| {
        format!(
            "a known mistake predicts this output, and the program's failure on {matches} of \
             {WITNESSES} tests that are aimed at that mistake: {}",
            puzzle.cause(mistake)
        )
    };
    best.iter().take(MAX_OF_A_KIND).map(clue).collect()
}

/// After a timeout, the clue gives the CPU time and memory, which show whether the program was
/// computing or waiting. After a crash, or too much memory or CPU time, the clue says that the
/// output is right, if it is.
fn usage_clue(failure: &Attempt) -> Option<String> {
    let is_right = matches!(failure.judgement.verdict, Verdict::Accepted(_));
    match (&failure.run.ending, failure.run.usage) {
        (Ending::TimedOut(_), Some(usage)) => {
            let (time, memory) = (usage.time_text(), usage.memory_text());
            Some(format!(
                "when it was stopped, it had used {time} of CPU time and {memory} of memory"
            ))
        }
        (Ending::TooMuchMemory(..) | Ending::TooMuchCpuTime(..) | Ending::Crashed(_), _)
            if is_right && !failure.run.output.is_empty() =>
        {
            Some("the program's output is right".into())
        }
        _ => None,
    }
}

/// The features of `case` that are most closely tied to failure among the cases in `evidence`.
///
/// This is spectrum-based fault localisation. A feature's Ochiai score is high if most cases with
/// the feature fail, and most failures have the feature.
fn suspicious_features(puzzle: &dyn AnyPuzzle, case: CaseId, evidence: &Evidence) -> Vec<String> {
    let kinds = |case| puzzle.features(case).iter().map(|feature| feature.kind).collect::<Vec<_>>();
    let passed: Vec<_> = evidence.passed.iter().map(|&case| kinds(case)).collect();
    let mut failed: Vec<_> = evidence.failed.iter().map(|&(case, _)| kinds(case)).collect();
    failed.push(kinds(case));

    let mut scored = Vec::new();
    for feature in puzzle.features(case) {
        let count =
            |cases: &[Vec<&str>]| cases.iter().filter(|k| k.contains(&feature.kind)).count();
        let (failed_with, passed_with) = (count(&failed), count(&passed));
        let (with, failed_without) = (failed_with + passed_with, failed.len() - failed_with);
        let without = failed.len() + passed.len() - with;
        let score = failed_with as f64 / ((failed.len() * with) as f64).sqrt();
        // Cases with the feature must fail at least twice as often as the others.
        let stands_out = without > 0 && failed_with * without >= 2 * failed_without * with;
        // A rare bug has a low score. It still counts if every failure has the feature, and that is
        // very unlikely to be chance.
        let chance = (with as f64 / (with + without) as f64).powi(failed_with as i32);
        let is_in_every_failure = failed_without == 0 && chance < MAX_CHANCE;
        if stands_out && (score >= MIN_OCHIAI_SCORE || passed_with == 0 || is_in_every_failure) {
            let clue = format!(
                "{}; the program failed {failed_with} of {} like that, and {failed_without} of {}",
                feature.statement,
                counted(with as u64, "case"),
                counted(without as u64, "other"),
            );
            scored.push((score, clue));
        }
    }
    scored.sort_by(|a, b| b.0.total_cmp(&a.0));
    // Drop the features that score well below the best. They are usually only its side effects.
    let best_score = scored.first().map_or(0.0, |&(score, _)| score);
    scored.retain(|&(score, _)| score >= 0.9 * best_score);
    scored.into_iter().take(MAX_OF_A_KIND).map(|(_, clue)| clue).collect()
}

/// Says which simple edit makes the wrong `moves` win, and how many other answers it repairs too.
fn repair(
    puzzle: &dyn AnyPuzzle,
    case: CaseId,
    moves: &str,
    evidence: &Evidence,
) -> Option<String> {
    let letters: Vec<char> = puzzle.letters().chars().collect();
    let loses = |case, moves: &str| !moves.is_empty() && !puzzle.wins(case, moves);
    if letters.is_empty() || puzzle.wins(case, moves) {
        return None;
    }
    let others: Vec<_> =
        evidence.failed.iter().filter(|(case, moves)| loses(*case, moves)).collect();
    if moves.is_empty() && others.is_empty() {
        return None;
    }
    let mut best: Option<(Edit, usize)> = None;
    for edit in Edit::all(&letters) {
        let repairs =
            |case, moves| edit.results(moves, &letters).iter().any(|new| puzzle.wins(case, new));
        if repairs(case, moves) {
            let count = others.iter().filter(|(case, moves)| repairs(*case, moves)).count();
            if best.as_ref().is_none_or(|&(_, best_count)| count > best_count) {
                best = Some((edit, count));
            }
        }
    }
    let Some((edit, count)) = best else {
        // No edit helps. Say so only if at least half of the further cases failed. A program that
        // reverses its moves or swaps letters would fail most cases.
        let clue = "the program's moves do not win when reversed, or with two letters swapped";
        let is_worth_saying = !moves.is_empty() && evidence.failed.len() >= evidence.passed.len();
        return is_worth_saying.then(|| clue.into());
    };
    // Give no clue if the edit repairs few of the other answers. On a small case, some edit often
    // wins by coincidence.
    if 4 * (count + 1) < others.len() {
        return None;
    }
    let clue = format!("the program's moves win {}", edit.description());
    Some(match others.len() as u64 {
        0 => clue,
        total => format!("{clue}; so do {count} of its {}", counted(total, "other losing answer")),
    })
}

/// A simple change to an answer. Each undoes a common slip in printing a path.
enum Edit {
    /// Swaps each of these pairs of letters everywhere, and may also reverse the order.
    Rewrite {
        swaps: Vec<(char, char)>,
        reverses: bool,
    },
    DropFirst,
    DropLast,
    AddFirst,
    AddLast,
}

impl Edit {
    /// Every edit, the simplest first.
    fn all(letters: &[char]) -> Vec<Self> {
        let mut swaps = vec![Vec::new()];
        for (index, &first) in letters.iter().enumerate() {
            for &second in &letters[index + 1..] {
                swaps.push(vec![(first, second)]);
            }
        }
        if let [a, b, c, d] = *letters {
            swaps.extend([vec![(a, b), (c, d)], vec![(a, c), (b, d)], vec![(a, d), (b, c)]]);
        }
        let mut edits = Vec::new();
        for swaps in swaps {
            if !swaps.is_empty() {
                edits.push(Self::Rewrite { swaps: swaps.clone(), reverses: false });
            }
            edits.push(Self::Rewrite { swaps, reverses: true });
        }
        edits.extend([Self::DropFirst, Self::DropLast, Self::AddFirst, Self::AddLast]);
        edits
    }

    /// The answers that this edit can make of `moves`.
    fn results(&self, moves: &str, letters: &[char]) -> Vec<String> {
        match self {
            Self::Rewrite { swaps, reverses } => {
                let swap = |letter| {
                    let mut both_ways = swaps.iter().flat_map(|&(a, b)| [(a, b), (b, a)]);
                    both_ways.find(|&(from, _)| from == letter).map_or(letter, |(_, to)| to)
                };
                let swapped = moves.chars().map(swap);
                vec![if *reverses { swapped.rev().collect() } else { swapped.collect() }]
            }
            Self::DropFirst => vec![moves.chars().skip(1).collect()],
            Self::DropLast => {
                vec![moves.chars().take(moves.chars().count().saturating_sub(1)).collect()]
            }
            Self::AddFirst => letters.iter().map(|letter| format!("{letter}{moves}")).collect(),
            Self::AddLast => letters.iter().map(|letter| format!("{moves}{letter}")).collect(),
        }
    }

    /// Completes "the program's moves win ...".
    fn description(&self) -> String {
        match self {
            Self::Rewrite { swaps, .. } if swaps.is_empty() => "when reversed".into(),
            Self::Rewrite { swaps, reverses } => {
                let pairs: Vec<_> = swaps.iter().map(|(a, b)| format!("`{a}` and `{b}`")).collect();
                let order = if *reverses { "when reversed, " } else { "" };
                format!("{order}with {} swapped", pairs.join(" swapped, and "))
            }
            Self::DropFirst => "without the first move".into(),
            Self::DropLast => "without the last move".into(),
            Self::AddFirst => "with one more move at the start".into(),
            Self::AddLast => "with one more move at the end".into(),
        }
    }
}
