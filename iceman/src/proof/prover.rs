//! Proving a room impossible, by exhausting ever finer [abstractions](crate::proof::abstraction) of it.
//!
//! A coarse one is small, but may let him through where the room would not. Then the next of its
//! *series* is tried, which has a wider focus. No series suits every room, so they take turns.

use std::iter;

use common::grid::Bitboard;
use common::search::{Budget, Limit};

use crate::proof::abstraction::{Abstraction, Focus};
use crate::proof::fixpoint::{Fixpoint, Progress};
use crate::room::rules::{State, Terrain};
use crate::room::sides::SideView;
use crate::search::heuristic::Relaxed;

/// The abstractions of one room that may yet prove it impossible.
pub(crate) struct Prover<B> {
    start: State<B>,
    series: Vec<Series<B>>,
}

struct Series<B> {
    /// Those that are still to be tried, finest first.
    untried: Vec<Abstraction<B>>,
    present: Option<Fixpoint<B>>,
    /// Its part of the work, in eighths.
    share: u64,
}

impl<B: Bitboard> Prover<B> {
    pub(crate) fn new(terrain: &Terrain<B>, start: &State<B>) -> Self {
        let (_, falling) = Relaxed::ever(terrain, start);
        let series = |(share, foci): (u64, Vec<Focus<B>>)| {
            let abstraction = |focus| Abstraction { terrain: *terrain, focus, falling };
            Series {
                untried: foci.into_iter().rev().map(abstraction).collect(),
                present: None,
                share,
            }
        };
        Self { start: *start, series: foci(terrain).into_iter().map(series).collect() }
    }

    /// Works on for so many `states`. If that proves the room impossible, returns the squares
    /// that he may get to.
    pub(crate) fn advance(&mut self, states: u64, budget: &mut Budget) -> Result<Option<B>, Limit> {
        for index in 0..self.series.len() {
            let others = self.bytes() - self.series[index].bytes();
            let series = &mut self.series[index];
            match budget.holding(others, |budget| series.advance(self.start, states, budget)) {
                Ok(None) => {}
                // The search proper may still fit in memory.
                Err(Limit::Memory) => (series.present, series.untried) = (None, Vec::new()),
                proved_or_stopped => return proved_or_stopped,
            }
        }
        Ok(None)
    }

    /// Whether every abstraction has let him through, or outgrown the memory.
    pub(crate) fn has_given_up(&self) -> bool {
        self.series.iter().all(|series| series.present.is_none() && series.untried.is_empty())
    }

    pub(crate) fn bytes(&self) -> usize {
        self.series.iter().map(Series::bytes).sum()
    }
}

/// The foci of each series, coarsest first, and its share of the work.
pub(crate) fn foci<B: Bitboard>(terrain: &Terrain<B>) -> [(u64, Vec<Focus<B>>); 3] {
    let top_row = B::from_wide_row(0, u32::MAX);
    let tops = || {
        let tops = iter::successors(Some(B::EMPTY), |&rows| Some(rows | rows.below() | top_row));
        tops.take_while(|&rows| !(terrain.open - rows).is_empty())
    };
    let boxes = iter::successors(Some(terrain.destination), |focus| Some(focus.widened()));
    [
        // There are too few blocks up there to climb by. What he makes lies below him, and is no use.
        (4, tops().map(|own| Focus { own, all: B::EMPTY }).collect()),
        // Nor can he drop what he makes to where he needs it.
        (3, tops().skip(2).map(|all| Focus { own: all, all }).collect()),
        // The destination cannot be cleared of ice.
        (1, boxes.skip(1).take(2).map(|all| Focus { own: all, all }).collect()),
    ]
}

impl<B: Bitboard> Series<B> {
    fn advance(
        &mut self,
        start: State<B>,
        states: u64,
        budget: &mut Budget,
    ) -> Result<Option<B>, Limit> {
        for _ in 0..states / 8 * self.share {
            let present = match &mut self.present {
                Some(present) => present,
                None => match self.untried.pop() {
                    Some(next) => self.present.insert(Fixpoint::new(next, start)),
                    None => break,
                },
            };
            match present.step(budget)? {
                Progress::Open => {}
                Progress::LetsHimThrough => self.present = None,
                Progress::Exhausted => return Ok(Some(present.whereabouts())),
            }
        }
        Ok(None)
    }

    fn bytes(&self) -> usize {
        self.present.as_ref().map_or(0, Fixpoint::bytes)
    }
}
