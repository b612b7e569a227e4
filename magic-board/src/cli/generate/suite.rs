//! The tests of a suite that are aimed at no one mistake.

use common::judge::{Rng, Seed, Test};

use super::kind::Kind;
use crate::Move::{A, B, C};
use crate::cli::puzzle::{Format, Judge, MagicBoard};
use crate::{Board, Move, Pair};

/// The number of pairs in the heavy test. A program with a table of answers is done at once, but
/// one that searches for each pair takes many seconds.
const MANY_PAIRS: usize = 30_000;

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

pub(in crate::cli) fn heavy(judge: Judge, seed: Seed) -> Vec<Test<MagicBoard>> {
    let (name, kind, count) = match (judge.format, judge.width.columns()) {
        (Format::Hdu, ..=4) => ("heavy-many-pairs", Kind::Any, MANY_PAIRS),
        (Format::Hdu, 5) => ("heavy-many-pairs", Kind::Any, MANY_PAIRS / 30),
        (Format::Usaco, ..=5) => ("heavy-far-boards", Kind::Farthest, 3),
        (_, 6) => ("heavy-far-boards", Kind::Any, 3),
        _ => return Vec::new(),
    };
    vec![seed.test(name, |rng| pairs(&vec![kind; count], judge, rng))]
}

/// A pair for each of `kinds`.
pub(in crate::cli) fn pairs(kinds: &[Kind], judge: Judge, rng: &mut Rng) -> Vec<Pair> {
    kinds.iter().flat_map(|kind| kind.pair(judge, rng)).collect()
}
