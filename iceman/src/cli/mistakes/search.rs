//! The search as a student writes it, with at most one mistake: A*, cut off at the judge's 15 moves.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use arrayvec::ArrayVec;
use foldhash::HashSet;

use super::catalogue::Mistake::*;
use super::simulator::{Grid, Simulator};
use crate::Move;
use crate::cli::puzzle::MAX_MOVES;

pub(super) type Moves = ArrayVec<Move, MAX_MOVES>;

/// The keys of the states that have been expanded.
pub(super) type Seen = HashSet<Vec<u8>>;

/// A search has expanded as many states as it may.
pub(super) struct TooHard;

impl Simulator {
    /// The answer that the search finds, if any.
    pub(super) fn search(&self, seen: &mut Seen) -> Option<Moves> {
        self.search_within(usize::MAX, seen).unwrap_or_default()
    }

    /// The answer that the search finds, if any, or [`TooHard`] once it has expanded more than
    /// `max_states`. It skips the states in `seen`, which an earlier case may have left there.
    pub(super) fn search_within(
        &self,
        max_states: usize,
        seen: &mut Seen,
    ) -> Result<Option<Moves>, TooHard> {
        let max_moves = MAX_MOVES - usize::from(self.has(FourteenMovesDeep));
        let seen_before = seen.len();
        // An entry is the estimated length of an answer, the moves so far, and the grid after them.
        let mut queue = BinaryHeap::from([Reverse((0, Moves::new(), self.start.clone()))]);
        while let Some(Reverse((_, moves, grid))) = queue.pop() {
            if grid.iceman == self.destination {
                return Ok(Some(moves));
            } else if !seen.insert(self.key(&grid)) {
                continue;
            } else if seen.len() - seen_before > max_states {
                return Err(TooHard);
            }
            for step in Move::ALL.into_iter().filter(|&step| self.may_follow(moves.last(), step)) {
                let Some(next) = self.play(&grid, step) else { continue };
                let [bound, estimate] = self.moves_left(&next).map(|left| moves.len() + 1 + left);
                if bound <= max_moves && !seen.contains(&self.key(&next)) {
                    let moves = moves.iter().copied().chain([step]).collect();
                    queue.push(Reverse((estimate, moves, next)));
                }
            }
        }
        Ok(None)
    }

    /// Whether the last of `moves` brings him to the destination.
    pub(super) fn wins(&self, moves: &[Move]) -> bool {
        let end = moves.iter().try_fold(self.start.clone(), |grid, &step| self.play(&grid, step));
        end.is_some_and(|end| end.iceman == self.destination)
    }

    /// Whether the search tries `step` after the move `last`.
    fn may_follow(&self, last: Option<&Move>, step: Move) -> bool {
        match (last, step) {
            (Some(Move::GoLeft), Move::GoRight) | (Some(Move::GoRight), Move::GoLeft) => {
                !self.has(NeverTurnsBack)
            }
            (Some(&last), Move::CastLeft | Move::CastRight) => {
                last != step || !self.has(NeverCastsTwice)
            }
            _ => true,
        }
    }

    /// Two estimates of the moves left: the first is for pruning, and the second orders the queue.
    fn moves_left(&self, grid: &Grid) -> [usize; 2] {
        let across = (grid.iceman % self.cols).abs_diff(self.destination % self.cols);
        let (row, goal_row) = (grid.iceman / self.cols, self.destination / self.cols);
        let (up, down) = (row.saturating_sub(goal_row), goal_row.saturating_sub(row));
        // The right bound. A move takes him at most one column across and one row up, but may drop
        // him any distance.
        let least = across.max(up).max(down.min(1));
        match self.mistake {
            Some(PruningCountsFalls) => [least.max(down), 0],
            Some(PruningCountsClimbsTwice) => [least.max(across + up), 0],
            Some(EstimateCountsFalls) => [least, least.max(down)],
            Some(EstimateCountsClimbsTwice) => [least, across + up],
            Some(PruningIsManhattan) => [across + up + down, 0],
            Some(EstimateIsManhattan) => [least, across + up + down],
            Some(ClimbsTwoSquares) => [across.max(least.div_ceil(2)); 2],
            // Which states these mistakes lose depends on the order of the search. Most programs
            // search breadth first, so use an estimate of 0, which gives that order.
            Some(KeyOmitsIce | KeyOmitsIceman | KeyOmitsJoins) => [least, 0],
            _ => [least; 2],
        }
    }
}
