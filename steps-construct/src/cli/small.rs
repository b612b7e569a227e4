//! Small cases, in which `stress` looks for the smallest failure: a stock of tiny ones, and the
//! simpler variants of a given one.

use common::grid::BitGrid;
use common::judge::Size;
use itertools::{Itertools, chain, iproduct};

use super::generate::kind::distance;
use super::generate::layout::with_cell;
use crate::{Board, Pos, Trip};

/// The stock has every board with a route, up to this side and this number of cells.
const STOCK_SIDE: usize = 4;
const STOCK_CELLS: usize = 12;
/// It has the boards with no route too, up to this number of cells.
const CUT_OFF_CELLS: usize = 6;
/// The most variants that each lose one obstacle.
const MAX_CLEARED: usize = 200;

/// How large a case is. Of several failing cases, `stress` prefers the smallest.
pub(super) fn size(trip: &Trip) -> Size {
    let board = trip.board();
    Size {
        moves: trip.steps() as usize,
        squares: board.rows() * board.cols(),
        clutter: obstacles(board).count(),
    }
}

/// The smallest boards, each with the values of k around its distance. The smallest case is first.
pub(super) fn stock() -> Vec<Trip> {
    let shapes = iproduct!(2..=STOCK_SIDE, 2..=STOCK_SIDE);
    let mut stock = Vec::new();
    for (rows, cols) in shapes.filter(|(rows, cols)| rows * cols <= STOCK_CELLS) {
        // Each bit of `walls` is one cell.
        for walls in 0_u32..1 << (rows * cols) {
            let is_open = |pos: Pos| (walls >> (pos.row * cols + pos.col)) & 1 == 0;
            let board = Board { open: BitGrid::from_fn(rows, cols, is_open) };
            // A board with no route is kept only if it is tiny.
            if rows * cols <= CUT_OFF_CELLS || distance(&board).is_some() {
                stock.extend(with_steps_near_distance(&board));
            }
        }
    }
    stock.sort_by_cached_key(size);
    stock
}

/// Cases on `board` whose k is 2 under the length of its shortest route, equal to it, 1 over and 2
/// over. If it has no route, the length is taken to be that on a board with no obstacles.
fn with_steps_near_distance(board: &Board) -> impl Iterator<Item = Trip> {
    let distance = distance(board).unwrap_or(board.rows() + board.cols() - 2) as u64;
    let steps = [distance.saturating_sub(2), distance, distance + 1, distance + 2];
    with_steps(board, steps.into_iter().filter(|&steps| steps > 0))
}

fn with_steps(board: &Board, steps: impl IntoIterator<Item = u64>) -> impl Iterator<Item = Trip> {
    steps.into_iter().flat_map(|steps| Trip::new(board.clone(), steps))
}

/// Cases with fewer steps, then with a smaller board, then with fewer obstacles.
pub(super) fn simpler(trip: &Trip) -> Vec<Trip> {
    let board = trip.board();
    let steps = trip.steps();
    // Subtract about k, k / 2, k / 4 and so on, rounded to even numbers to keep the parity.
    let halvings = (0..u64::BITS).map(|halving| (steps >> halving) & !1);
    let cuts = halvings.take_while(|&cut| cut > 0).chain([1]);
    // The smallest values of k, and then k after each cut.
    let fewer = chain([1, 2], cuts.map(|cut| steps - cut));
    let mut variants =
        with_steps(board, fewer).chain(with_steps_near_distance(board)).collect_vec();

    // Another board has another distance, so k changes with it: the spare steps stay the same.
    let old_distance = distance(board);
    for board in chain(smaller_boards(board), clearer_boards(board)) {
        let distances = old_distance.zip(distance(&board));
        let same_spare =
            distances.and_then(|(old, new)| (steps + new as u64).checked_sub(old as u64));
        variants.extend(with_steps(&board, chain(same_spare, [steps - 1, steps])));
    }
    variants
}

/// The `board` without a band of its rows, or of its columns.
fn smaller_boards(board: &Board) -> impl Iterator<Item = Board> {
    let (rows, cols) = (board.rows(), board.cols());
    let shorter = bands(rows).map(move |band| {
        Board::from_fn(rows - band.width, cols, |pos| {
            board.is_open(Pos::new(band.old_index(pos.row), pos.col))
        })
    });
    let narrower = bands(cols).map(move |band| {
        Board::from_fn(rows, cols - band.width, |pos| {
            board.is_open(Pos::new(pos.row, band.old_index(pos.col)))
        })
    });
    chain(shorter, narrower).flatten()
}

/// Some rows, or some columns, that lie side by side.
#[derive(Clone, Copy)]
struct Band {
    start: usize,
    width: usize,
}

impl Band {
    /// Where the row or column at `index` was, before this band was removed.
    fn old_index(self, index: usize) -> usize {
        if index < self.start { index } else { index + self.width }
    }
}

/// Cuts `length` rows or columns into bands of 1, then into bands of 2, 4 and so on, up to half of
/// `length`.
fn bands(length: usize) -> impl Iterator<Item = Band> {
    let widths = (0..length.ilog2()).map(|power| 1 << power);
    widths.flat_map(move |width| {
        (0..=length - width).step_by(width).map(move |start| Band { start, width })
    })
}

/// The `board` without the obstacles of a band of rows, and then without one obstacle.
fn clearer_boards(board: &Board) -> impl Iterator<Item = Board> {
    let without_band = bands(board.rows()).flat_map(|band| {
        let cleared = band.start..band.start + band.width;
        let is_open = |pos: Pos| cleared.contains(&pos.row) || board.is_open(pos);
        Board::from_fn(board.rows(), board.cols(), is_open)
    });
    let without_one = obstacles(board).take(MAX_CLEARED).map(|cell| with_cell(board, cell, true));
    chain(without_band, without_one)
}

fn obstacles(board: &Board) -> impl Iterator<Item = Pos> {
    Pos::all(board.rows(), board.cols()).filter(|&pos| !board.is_open(pos))
}
