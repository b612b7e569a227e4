//! The *ball* of radius r: every board within r moves of the sorted one, with the first shortest
//! path to each. It is what a breadth-first search has seen after r layers.
//!
//! Each board stores only the last move of its path, and undoing that move gives the previous
//! board. There is no queue. A layer is made by playing all sequences of its length in ASCII order,
//! so the first sequence that reaches a board is that board's first shortest path. The
//! [automaton](super::automaton) lists the sequences, and skips most of those that repeat a board.
//!
//! A board is stored as its inverse permutation, which [`Tiles::places`] computes.

use std::iter;

use arrayvec::ArrayVec;
use common::search::{Budget, Limit};

use super::automaton::{Automaton, BATCH_SIZE};
use super::board_set::BoardSet;
use crate::rules::Tiles;
use crate::{Move, Width};

/// The most moves that the automaton remembers. Up to this limit, it remembers one more move for
/// each new layer of the ball. A larger automaton would not fit in the cache.
const MAX_AUTOMATON_MEMORY: usize = 14;
/// The boards that a new ball has room for. Their table is 4 KiB, which is one page of memory.
const FIRST_CAPACITY: usize = 384;

#[derive(Debug)]
pub(crate) struct Ball {
    width: Width,
    /// The boards of the ball, each with the last move of its path. The key is the board's inverse
    /// permutation, which gives the place of each tile. The search from the target produces boards in
    /// that form, and so can look them up without inverting each one. If a limit stopped
    /// [`Self::grow`], part of the next layer is here too.
    inverses: BoardSet,
    pub(super) automaton: Automaton,
    /// `sizes[r]` is the number of boards within r moves, for each r up to the radius.
    sizes: Vec<usize>,
}

impl Ball {
    /// The ball of radius 1.
    pub(crate) fn new(width: Width) -> Result<Self, Limit> {
        let mut inverses = BoardSet::with_capacity(FIRST_CAPACITY)?;
        let sorted = Tiles::sorted(width);
        // The sorted board has no last move. The one that is stored with it is never played.
        inverses.insert(sorted, Move::A);
        for step in Move::ALL {
            inverses.insert(sorted.play(step, width).places(width), step);
        }
        let sizes = vec![1, 1 + Move::ALL.len()];
        Ok(Self { width, inverses, automaton: Automaton::new(width), sizes })
    }

    pub(crate) fn radius(&self) -> usize {
        self.sizes.len() - 1
    }

    /// The number of boards in the outermost layer.
    pub(crate) fn last_layer(&self) -> usize {
        self.sizes[self.radius()] - self.sizes[self.radius() - 1]
    }

    pub(crate) fn bytes(&self) -> usize {
        self.inverses.bytes() + self.automaton.bytes()
    }

    /// The `inverses` whose boards are in the ball, in their original order.
    pub(crate) fn keep_members(&self, inverses: &[Tiles]) -> ArrayVec<Tiles, BATCH_SIZE> {
        self.inverses.prefetch(inverses);
        inverses.iter().copied().filter(|&inverse| self.inverses.get(inverse).is_some()).collect()
    }

    /// The first shortest path from the sorted board to `board`, if that is in the ball.
    pub(crate) fn path(&self, mut board: Tiles) -> Option<Vec<Move>> {
        let mut moves = Vec::with_capacity(self.radius() + 1);
        while board != Tiles::sorted(self.width) {
            let step = self.inverses.get(board.places(self.width))?;
            board = board.undo(step, self.width);
            moves.push(step);
        }
        moves.reverse();
        Some(moves)
    }

    /// Adds a layer. Fails if a limit is reached, and the radius is then unchanged. `other_bytes`
    /// is the memory in use outside the ball, which counts toward the limit.
    pub(crate) fn grow(&mut self, other_bytes: usize, budget: &mut Budget) -> Result<(), Limit> {
        if self.automaton.memory < MAX_AUTOMATON_MEMORY {
            // A layer is at most three times as large as the last. The automaton has one state for
            // each board, so it also grows by at most that factor.
            let max_boards = self.sizes[self.radius()] + 3 * self.last_layer();
            let Self { width, inverses, automaton, .. } = self;
            reserve(inverses, max_boards, other_bytes + 3 * automaton.bytes(), budget)?;
            // The automaton tries each sequence of the next layer, and this closure stores its board.
            automaton.lengthen(|board, step| inverses.insert(board.places(*width), step));
        } else {
            self.add_layer_with_fixed_automaton(other_bytes + self.automaton.bytes(), budget)?;
        }
        self.sizes.push(self.inverses.len());
        Ok(())
    }

    /// Adds the next layer's boards, by playing every sequence that the automaton allows.
    fn add_layer_with_fixed_automaton(
        &mut self,
        other_bytes: usize,
        budget: &mut Budget,
    ) -> Result<(), Limit> {
        let width = self.width;
        let radius = self.radius();
        // Assume that the layers go on growing by the same factor. In practice the factor falls.
        // If the estimate is too low after all, the table grows again below.
        let last_layer = self.last_layer() as f64;
        let layer_before = (self.sizes[radius - 1] - self.sizes[radius - 2]).max(1) as f64;
        let next_layer = (last_layer * (last_layer / layer_before)) as usize;
        let Self { inverses, automaton, sizes, .. } = self;
        reserve(inverses, sizes[radius] + next_layer + BATCH_SIZE, other_bytes, budget)?;

        automaton.play_all(Tiles::sorted(width), radius + 1, &mut |boards, last_moves| {
            budget.spend_many(boards.len(), || inverses.bytes() + other_bytes)?;
            if inverses.len() + boards.len() > inverses.capacity() {
                let a_quarter_more = inverses.len() / 4 * 5;
                reserve(inverses, a_quarter_more + BATCH_SIZE, other_bytes, budget)?;
            }
            let new_inverses: ArrayVec<_, BATCH_SIZE> =
                boards.iter().map(|board| board.places(width)).collect();
            inverses.prefetch(&new_inverses);
            for (&inverse, &step) in iter::zip(&new_inverses, last_moves) {
                inverses.insert(inverse, step);
            }
            Ok(())
        })
    }
}

/// Makes sure that `set` can hold this number of `boards`. Fails if the old table, the new table
/// and `other_bytes` together exceed the memory limit.
fn reserve(
    set: &mut BoardSet,
    boards: usize,
    other_bytes: usize,
    budget: &mut Budget,
) -> Result<(), Limit> {
    let must_grow = boards > set.capacity();
    let new_bytes = if must_grow { BoardSet::bytes_for(boards) } else { 0 };
    if new_bytes.saturating_add(set.bytes() + other_bytes) > budget.limits().memory() {
        return Err(Limit::Memory);
    }
    if must_grow {
        budget.holding(other_bytes, |budget| set.grow(boards, budget))?;
    }
    Ok(())
}
