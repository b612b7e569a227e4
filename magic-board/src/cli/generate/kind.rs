//! The kinds of pair that `gen` offers. Most are made by choosing a target for the sorted board, and
//! then renaming the tiles of both boards at random.

use std::iter;
use std::num::NonZeroUsize;
use std::sync::OnceLock;

use clap::ValueEnum;
use common::judge::Rng;
use common::search::Bfs;

use crate::cli::puzzle::{Format, Judge};
use crate::rules::Tiles;
use crate::{Board, Budget, Layers, Move, Pair, Solver, Width};

/// The most random moves between a start and a near target. Such a pair is quick to solve.
const MAX_NEAR_MOVES: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(crate) enum Kind {
    /// Any two boards
    Any,
    /// Equal boards: the answer is an empty line
    Equal,
    /// Boards a few moves apart
    Near,
    /// Boards as far apart as can be: no search may stop short (widths up to 6)
    Farthest,
    /// Several shortest answers: only the first is right
    Tie,
    /// A start other than the sorted board, where relabelling the wrong way round shows
    Relabel,
}

impl Kind {
    /// A random pair of this kind, or why there is none.
    pub(in crate::cli) fn pair(self, judge: Judge, rng: &mut Rng) -> Result<Pair, String> {
        let width = judge.width;
        let sorted = Board::sorted(width);
        let start = if judge.format == Format::Usaco { sorted } else { shuffled(width, rng) };
        // The pair from `start` that has the same answer as the sorted board to `target`.
        let pair = |target| starting_at(start, target);
        Ok(match self {
            Self::Any => pair(shuffled(width, rng)),
            Self::Equal => pair(sorted),
            Self::Near => pair(near(width, rng)),
            Self::Farthest => {
                let target = rng.choose(farthest(width));
                pair(target.ok_or("the farthest boards are known only for widths up to 6")?)
            }
            Self::Tie => loop {
                let target = near(width, rng);
                if is_tie(target) {
                    break pair(target);
                }
            },
            Self::Relabel if judge.format == Format::Usaco => {
                return Err("in USACO's format the start is always the sorted board".into());
            }
            // A pair that exposes a program that ignores the start, or swaps it with the target.
            Self::Relabel => loop {
                let pair = Pair { start: shuffled(width, rng), target: shuffled(width, rng) };
                let wrong_way = Pair { start: pair.target, target: pair.start }.relabelled();
                if pair.start != sorted && pair.relabelled() != wrong_way {
                    break pair;
                }
            },
        })
    }
}

/// The pair that begins at `start`, and has the answer that leads from the sorted board to `target`.
pub(super) fn starting_at(start: Board, target: Board) -> Pair {
    let tiles = start.tiles.pick(target.tiles, start.width);
    Pair { start, target: Board { tiles, ..start } }
}

/// The boards of this `width`, with those nearest to the sorted board first. It stops once it has
/// `enough` or somewhat more, or all of them.
pub(in crate::cli) fn nearest_targets(width: Width, enough: usize) -> Vec<Board> {
    let successors = |board: &Board| Move::ALL.map(|step| (step, board.play(step)));
    let mut search = Bfs::from_fn(Board::sorted(width), successors);
    while search.states().len() < enough {
        let has_expanded = search.expand(&mut Budget::default()) == Ok(true);
        if !has_expanded {
            break;
        }
    }
    search.states().to_vec()
}

/// Some of the boards that are farthest from the sorted one; none if they are too costly to find.
/// The search visits every board, so it runs only once for each width.
fn farthest(width: Width) -> &'static [Board] {
    /// It is indexed by the number of columns.
    static LAYERS: [OnceLock<Option<Layers>>; Width::MAX.columns() + 1] =
        [const { OnceLock::new() }; _];
    let count = || Layers::count(width, NonZeroUsize::MIN, |_, _| ()).ok();
    match LAYERS[width.columns()].get_or_init(count) {
        Some(layers) => layers.farthest(),
        None => &[],
    }
}

pub(super) fn shuffled(width: Width, rng: &mut Rng) -> Board {
    let mut tiles: Vec<u8> = (0..width.tiles() as u8).collect();
    rng.shuffle(&mut tiles);
    Board { tiles: Tiles::from_fn(width, |place| tiles[place]), width }
}

/// A board that is a few random moves from the sorted one.
fn near(width: Width, rng: &mut Rng) -> Board {
    let length = rng.within(1..=MAX_NEAR_MOVES);
    let moves = iter::from_fn(|| rng.choose(&Move::ALL)).take(length);
    moves.fold(Board::sorted(width), Board::play)
}

/// Whether two shortest answers from the sorted board to `target` differ in their first move.
fn is_tie(target: Board) -> bool {
    let distance = |start| shortest(&Pair { start, target }).len();
    let sorted = Board::sorted(target.width);
    let gets_closer = |&step: &Move| distance(sorted.play(step)) < distance(sorted);
    Move::ALL.into_iter().filter(gets_closer).count() > 1
}

/// The right answer for `pair`.
pub(crate) fn shortest(pair: &Pair) -> Vec<Move> {
    Solver::default().solve(pair, &mut Budget::default()).unwrap_or_default()
}
