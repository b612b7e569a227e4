//! Small pairs, in which `stress` looks for the smallest failure: the nearest targets, and the
//! simpler variants of a given pair.

use itertools::Itertools;

use super::generate::{nearest_targets, shortest};
use crate::rules::Tiles;
use crate::{Board, Move, Pair, Width};

/// The stock of a wider board has only the nearest targets: this many, or somewhat more.
const WIDE_STOCK: usize = 2_000;

/// The targets of the sorted board, the nearest first. Up to the judge's width, that is all of them.
pub(super) fn stock(width: Width) -> Vec<Pair> {
    let enough = if width.columns() <= Width::JUDGE.columns() { usize::MAX } else { WIDE_STOCK };
    let start = Board::sorted(width);
    nearest_targets(width, enough).into_iter().map(|target| Pair { start, target }).collect()
}

/// Pairs whose answer is a beginning or an end of this pair's, and then pairs with the same answer
/// and a start that is closer to sorted.
pub(super) fn simpler(pair: &Pair) -> Vec<Pair> {
    let answer = shortest(pair);
    let played = |start: Board, moves: &[Move]| Pair { start, target: start.play_all(moves) };
    let mut variants = Vec::new();
    for cut in 0..answer.len() {
        variants.push(played(pair.start, &answer[..cut]));
        variants.push(played(pair.start, &answer[cut + 1..]));
    }
    variants.push(played(Board::sorted(pair.start.width), &answer));
    for place in misplaced(pair.start) {
        variants.push(played(with_tile_sorted(pair.start, place), &answer));
    }
    variants
}

/// The places at which `board` differs from the sorted one.
pub(super) fn misplaced(board: Board) -> impl Iterator<Item = usize> {
    let sorted = Board::sorted(board.width);
    board.tiles().zip(sorted.tiles()).positions(|(tile, right)| tile != right)
}

/// `board`, with the tile at `place` swapped into the place that it has on the sorted board.
fn with_tile_sorted(board: Board, place: usize) -> Board {
    let mut tiles = (0..board.width.tiles()).map(|place| board.tiles.at(place)).collect_vec();
    let home = usize::from(tiles[place]);
    tiles.swap(place, home);
    Board { tiles: Tiles::from_fn(board.width, |place| tiles[place]), ..board }
}
