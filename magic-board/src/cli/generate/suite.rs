//! The tests of a suite that are aimed at no one mistake.

use std::iter::zip;

use common::judge::{Rng, Seed, Test};

use super::kind::{Kind, nearest_targets, shuffled, starting_at};
use crate::Move::{A, B, C};
use crate::cli::puzzle::{Format, Judge, MagicBoard};
use crate::{Board, Move, Pair, Width};

/// The number of pairs in the heaviest test. A program with a table of answers is done at once. One
/// that searches for each pair takes over three times HDU's limit, even with no hashing.
const MANY_PAIRS: usize = 70_000;

/// The sample and the edge cases.
pub(in crate::cli) fn edges(judge: Judge, seed: Seed) -> Vec<Test<MagicBoard>> {
    let start = Board::sorted(judge.width);
    let played = |moves: &[Move]| Pair { start, target: start.play_all(moves) };
    let sample = match judge.format {
        Format::Hdu => vec![played(&[C]), played(&[A, C])],
        Format::Usaco => vec![played(&[B, C, A, B, C, C, B])],
    };
    let equal_and_near = [Kind::Equal, Kind::Near].repeat(2);
    let mut tests = vec![
        ("sample".into(), sample),
        ("one-move".into(), Move::ALL.map(|step| played(&[step])).into()),
        seed.test("equal-boards", |rng| pairs(&equal_and_near, judge, rng)),
        seed.test("ties", |rng| pairs(&[Kind::Tie; 6], judge, rng)),
    ];
    // A program that keeps its answers by start alone, or by target alone, fails these.
    if judge.format == Format::Hdu {
        let [after_a, after_b] = [A, B].map(|step| start.play(step));
        let shared = [(start, after_a), (start, after_b), (after_a, after_b)];
        tests.push((
            "shared-boards".into(),
            shared.map(|(start, target)| Pair { start, target }).into(),
        ));
    }
    // Above width 5 this test is left out, because finding the farthest boards takes seconds.
    if judge.width.columns() <= 5 {
        tests.push(seed.test("farthest", |rng| pairs(&[Kind::Farthest; 5], judge, rng)));
    }
    tests
}

/// Tests on which a slow program times out, because they have many pairs or far boards. Above width
/// 6 there are none.
pub(in crate::cli) fn heavy(judge: Judge, seed: Seed) -> Vec<Test<MagicBoard>> {
    let (name, kind, count) = match (judge.format, judge.width.columns()) {
        (Format::Hdu, ..=4) => return for_a_table(judge.width, seed),
        (Format::Hdu, 5) => ("heavy-many-pairs", Kind::Any, 1000),
        (Format::Usaco, ..=5) => ("heavy-far-boards", Kind::Farthest, 3),
        (_, 6) => ("heavy-far-boards", Kind::Any, 3),
        _ => return Vec::new(),
    };
    vec![seed.test(name, |rng| pairs(&vec![kind; count], judge, rng))]
}

/// The heavy tests for a width that has so few boards that a table can hold every answer.
fn for_a_table(width: Width, seed: Seed) -> Vec<Test<MagicBoard>> {
    let targets = nearest_targets(width, usize::MAX);
    // Each board is the start once, and each answer is the right one once.
    let every_answer = seed.test("heavy-every-target", |rng| {
        let mut starts = targets.clone();
        rng.shuffle(&mut starts);
        zip(starts, &targets).map(|(start, &target)| starting_at(start, target)).collect()
    });
    // A search for one of these visits most of the boards before it finds the target.
    let farthest_tenth = &targets[targets.len() * 9 / 10..];
    let many_pairs = seed.test("heavy-many-pairs", |rng| {
        let targets = farthest_tenth.iter().cycle().take(MANY_PAIRS);
        targets.map(|&target| starting_at(shuffled(width, rng), target)).collect()
    });
    vec![every_answer, many_pairs]
}

/// A pair for each of `kinds`.
pub(in crate::cli) fn pairs(kinds: &[Kind], judge: Judge, rng: &mut Rng) -> Vec<Pair> {
    kinds.iter().flat_map(|kind| kind.pair(judge, rng)).collect()
}
