//! Both search once from the sorted board, relabel each pair, and give the total of the lengths.

use std::iter;

use magic_board::{Board, Move, Pair, Width};

#[path = "../../../magic-board/tests/reference/mod.rs"]
mod reference;

fn relabelled(pair: &Pair) -> Vec<u8> {
    let [start, target] =
        [pair.start(), pair.target()].map(|board| board.tiles().collect::<Vec<_>>());
    reference::relabel(&start, &target)
}

/// A hash map from boards to answers: the reference of the tests.
pub fn textbook(pairs: &[Pair]) -> usize {
    let answers = reference::answers(&[1, 2, 3, 4, 5, 6, 7, 8], "ABC", usize::MAX);
    pairs.iter().map(|pair| answers[&relabelled(pair)].len()).sum()
}

/// A map of parents over the library's own boards.
pub fn pathfinding(pairs: &[Pair]) -> usize {
    let moves = |board: &Board| Move::ALL.map(|step| (board.play(step), 1));
    let parents = pathfinding::prelude::dijkstra_all(&Board::sorted(Width::JUDGE), moves);
    let way_back = |pair| {
        let target = Board::new(&relabelled(pair)).ok();
        iter::successors(target, |board| parents.get(board).map(|&(parent, _)| parent)).count() - 1
    };
    pairs.iter().map(way_back).sum()
}
