//! Proving a room impossible, by searching finer and finer [abstractions](super::abstraction) of it.
//!
//! A coarse abstraction has few states, but he may win it although he cannot win the room. Then the
//! prover tries the next one of its *series*, which has a larger focus. No series suits every room, so
//! three of them take turns.

use std::collections::VecDeque;

use common::grid::Bitboard;
use common::search::{Budget, Limit};

use crate::proof::abstraction::{Abstraction, Focus};
use crate::proof::fixpoint::{Fixpoint, Progress};
use crate::room::rules::{State, Terrain};
use crate::room::sides::SideView;
use crate::search::heuristic::{Falls, Relaxed};

/// The search for a proof that one room is impossible, which can be paused.
pub(crate) struct Prover<B> {
    terrain: Terrain<B>,
    start: State<B>,
    /// See [`Abstraction::falling`].
    falling: B,
    series: [Series<B>; 3],
}

/// Abstractions of one kind, each with a larger focus than the one before.
struct Series<B> {
    /// The focus of each abstraction that is still to be tried, from the coarsest to the finest.
    untried: VecDeque<Focus<B>>,
    current: Option<Fixpoint<B>>,
    /// The series' share of the prover's states, in eighths.
    share: u64,
}

impl<B: Bitboard> Prover<B> {
    pub(crate) fn new(terrain: &Terrain<B>, start: &State<B>) -> Self {
        let (_, falling) = ever(terrain, start);
        let series = foci(terrain).map(|(share, untried)| Series { untried, current: None, share });
        Self { terrain: *terrain, start: *start, falling, series }
    }

    /// Examines up to this many more `states`. If that proves the room impossible, returns a superset
    /// of the squares that he can reach.
    pub(crate) fn advance(&mut self, states: u64, budget: &mut Budget) -> Result<Option<B>, Limit> {
        for index in 0..self.series.len() {
            let bytes_of_others = self.bytes() - self.series[index].bytes();
            match budget
                .holding(bytes_of_others, |budget| self.advance_series(index, states, budget))
            {
                Ok(None) => {}
                // Drop this series only. The other searches may still fit in memory.
                Err(Limit::Memory) => {
                    self.series[index].current = None;
                    self.series[index].untried.clear();
                }
                proved_or_stopped => return proved_or_stopped,
            }
        }
        Ok(None)
    }

    /// Gives the series at `index` its share of `states`, and moves on to its next abstraction
    /// whenever he wins one. If he cannot win one, returns the squares that he reaches in it.
    fn advance_series(
        &mut self,
        index: usize,
        states: u64,
        budget: &mut Budget,
    ) -> Result<Option<B>, Limit> {
        let series = &mut self.series[index];
        for _ in 0..states / 8 * series.share {
            let current = match &mut series.current {
                Some(current) => current,
                None => {
                    let Some(focus) = series.untried.pop_front() else { break };
                    let next = Abstraction { terrain: self.terrain, focus, falling: self.falling };
                    series.current.insert(Fixpoint::new(next, self.start))
                }
            };
            match current.step(budget)? {
                Progress::Open => {}
                Progress::Winnable => series.current = None,
                Progress::Exhausted => return Ok(Some(current.whereabouts())),
            }
        }
        Ok(None)
    }

    /// Whether nothing is left to try: in each series, he won every abstraction or the search ran
    /// out of memory.
    #[cfg(any(test, feature = "cli"))]
    pub(crate) fn has_given_up(&self) -> bool {
        self.series.iter().all(|series| series.current.is_none() && series.untried.is_empty())
    }

    pub(crate) fn bytes(&self) -> usize {
        self.series.iter().map(Series::bytes).sum()
    }
}

/// Plays the heuristic's turns until one adds nothing. Returns every square where he may ever be,
/// and every square that ice may ever fall out of. The last turn alone gives all the latter: it
/// starts from the facts of every reachable state, so it plays every fall that can happen.
pub(crate) fn ever<B: Bitboard>(terrain: &Terrain<B>, state: &State<B>) -> (B, B) {
    let mut relaxed = Relaxed::of(terrain, state);
    loop {
        let (next, Falls { bars, blocks }) = relaxed.after_turn(terrain);
        if next == relaxed {
            // `blocks` is where a pushed block may fall into, so it falls out of the squares above
            // those, and may fall on.
            return (relaxed.iceman, bars | blocks | blocks.above());
        }
        relaxed = next;
    }
}

/// For each series, its share of the work in eighths, and the focus of each of its abstractions,
/// from the coarsest to the finest. (*Foci* is the plural of *focus*.)
pub(crate) fn foci<B: Bitboard>(terrain: &Terrain<B>) -> [(u64, VecDeque<Focus<B>>); 3] {
    let mut blocks_on_top = VecDeque::new();
    let mut ice_on_top = VecDeque::new();
    let mut top = B::EMPTY;
    let mut rows = 0;
    while !(terrain.open - top).is_empty() {
        // The room's own blocks in the top rows. This finds rooms with too few blocks up there to climb on.
        blocks_on_top.push_back(Focus { own: top, all: B::EMPTY });
        // All ice in the top rows. This also finds rooms where the ice that he makes cannot help.
        // He cannot make ice in the top row, so with fewer than two rows this would add nothing.
        if rows >= 2 {
            ice_on_top.push_back(Focus { own: top, all: top });
        }
        let whole_row = B::from_row(rows, u32::MAX);
        top |= whole_row;
        rows += 1;
    }
    // All ice around the destination. This finds rooms where he cannot clear a way to it.
    let mut around_destination = VecDeque::new();
    let near = terrain.destination.widened();
    for all in [near, near.widened()] {
        around_destination.push_back(Focus { own: all, all });
    }
    [(4, blocks_on_top), (3, ice_on_top), (1, around_destination)]
}

impl<B: Bitboard> Series<B> {
    fn bytes(&self) -> usize {
        self.current.as_ref().map_or(0, Fixpoint::bytes)
    }
}
