//! An *algorithm portfolio*: several searches of one room run side by side, until one decides it.
//!
//! The *exact search* is a [`SharedFringe`]. It finds the first shortest answer, or that there is
//! none. It decides nearly every room by itself, so it starts alone. If it takes long, the room is
//! impossible or has only long answers. Then these [helpers](super::helpers) join it, one after the
//! other:
//!
//! | Helper | Looks for | Until |
//! |---|---|---|
//! | [`Deciding`] | a proof that there is no answer, or some answer | it has either |
//! | [`Shortening`] | short cuts in that answer | it has tried all, or had its share |
//! | [`Improving`] | a shorter answer | the extra time for it is over |
//!
//! The work is done in *turns*. In each, the exact search examines [`TURN`] states, and the helper
//! does its share, on another thread if one is idle. They learn nothing of each other until both
//! are done. Shares are counted in states and not in time. So without a time limit or extra time,
//! the result is the same on every machine and on any number of threads.

use std::ops::ControlFlow::{self, Break, Continue};
use std::time::{Duration, Instant};

use common::search::{Budget, Limit, Outcome, Round, SharedFringe, Stop};

use super::helpers::{
    Deciding, HEAD_START, Helper, Improving, Pace, Progress, Shortening, TURN, start_turn,
};
use super::problem::Searchable;
use crate::room::Scene;
use crate::room::rules::Terrain;
use crate::{Move, Proof};

/// If the first shortest answer is wanted, a helper's answer matters only when the exact search
/// fails. So it is shortened only after this many turns, by when that adds little to the time.
const LONG_SEARCH: u64 = 512;

/// Which answer a search must find.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wanted {
    FirstShortest,
    Any,
}

/// An answer that need not be the shortest, and what is proved about the shortest.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// Moves that win.
    pub moves: Vec<Move>,
    /// No answer has fewer moves than this.
    pub at_least: u32,
}

impl Answer {
    pub(crate) fn shortest(moves: Vec<Move>) -> Self {
        Self { at_least: moves.len() as u32, moves }
    }

    /// Whether it is proved that no answer is shorter.
    pub fn is_shortest(&self) -> bool {
        self.moves.len() == self.at_least as usize
    }
}

/// Searches `scene` for the answer that is `wanted`. If any will do, it then spends up to the `extra`
/// time on a shorter one.
pub(crate) fn search<B: Searchable>(
    scene: &Scene<B>,
    wanted: Wanted,
    extra: Duration,
    budget: &mut Budget,
) -> Outcome<Answer, Proof> {
    let start = B::pack(&scene.terrain, &scene.state);
    let exact = SharedFringe::new(&scene.terrain, start, budget.pool());
    let longer_than = exact.longer_than();
    // Every length is ruled out at once if the lower bound shows that he cannot arrive.
    if longer_than == u32::MAX {
        return Outcome::Impossible(Proof::OutOfReach);
    }
    let mut portfolio =
        Portfolio { scene, exact: Some(exact), turns: 0, longer_than, best: None, wanted };
    let limit = match portfolio.run(extra, budget) {
        Break(End::Shortest(moves)) => return Outcome::Solved(Answer::shortest(moves)),
        Break(End::Impossible(proof)) => return Outcome::Impossible(proof),
        Break(End::Stopped(limit)) => limit,
        // Either a helper's answer will do, or no search is left that fits in memory.
        Continue(()) => Limit::Memory,
    };
    let Portfolio { longer_than, best, .. } = portfolio;
    match best {
        Some(moves) if wanted == Wanted::Any => {
            Outcome::Solved(Answer { moves, at_least: longer_than + 1 })
        }
        _ => {
            let length = best.map(|moves| moves.len() as u32);
            Outcome::Stopped(Stop::new(limit, longer_than).with_answer(length))
        }
    }
}

/// What ends all the searches at once.
enum End {
    Shortest(Vec<Move>),
    Impossible(Proof),
    Stopped(Limit),
}

struct Portfolio<'a, B: Searchable> {
    scene: &'a Scene<B>,
    /// The exact search, or `None` once it has reached the memory limit.
    exact: Option<SharedFringe<'a, Terrain<B>>>,
    /// The turns that the exact search has had.
    turns: u64,
    /// The exact search has proved that no answer has this many moves or fewer.
    longer_than: u32,
    /// The shortest answer that a helper has found.
    best: Option<Vec<Move>>,
    wanted: Wanted,
}

impl<B: Searchable> Portfolio<'_, B> {
    /// Runs the searches until one ends them all, or none has work left.
    fn run(&mut self, extra: Duration, budget: &mut Budget) -> ControlFlow<End> {
        self.run_alone_until(HEAD_START, budget)?;
        match self.wanted {
            Wanted::FirstShortest => {
                self.decide(Pace::Background, budget)?;
                self.run_alone_until(LONG_SEARCH, budget)?;
                self.shorten(budget)?;
            }
            Wanted::Any => {
                self.decide(Pace::Full, budget)?;
                if self.best.is_some() {
                    self.shorten(budget)?;
                    return self.improve(extra, budget);
                }
            }
        }
        self.run_alone_until(u64::MAX, budget)
    }

    /// Runs [`Deciding`] beside the exact search. An answer that it finds goes into `self.best`.
    fn decide(&mut self, pace: Pace, budget: &mut Budget) -> ControlFlow<End> {
        self.run_beside(Box::new(Deciding::new(self.scene, pace)), None, budget)
    }

    /// Runs [`Shortening`] on the best answer, if there is one, beside the exact search.
    fn shorten(&mut self, budget: &mut Budget) -> ControlFlow<End> {
        let Some(moves) = &self.best else { return Continue(()) };
        self.run_beside(Box::new(Shortening::new(self.scene, moves)), None, budget)
    }

    /// Spends up to the `extra` time on a shorter answer than the best, and on a higher lower
    /// bound.
    fn improve(&mut self, extra: Duration, budget: &mut Budget) -> ControlFlow<End> {
        let Some(moves) = &self.best else { return Continue(()) };
        let deadline = Instant::now().checked_add(extra);
        self.run_beside(Box::new(Improving::new(self.scene, moves)), deadline, budget)?;
        // The beam search may have run out of memory. The lower bound can still rise.
        while self.exact.is_some() && self.seeks_better_answer(deadline) {
            self.exact_turn(0, budget)?;
        }
        Continue(())
    }

    /// Runs the exact search alone, until it has had this many `turns` in all or is out of memory.
    fn run_alone_until(&mut self, turns: u64, budget: &mut Budget) -> ControlFlow<End> {
        while self.exact.is_some() && self.turns < turns {
            self.exact_turn(0, budget)?;
        }
        Continue(())
    }

    /// Runs `helper` beside the exact search, until it is done, out of memory or no longer needed.
    #[inline(never)]
    fn run_beside(
        &mut self,
        mut helper: Box<dyn Helper>,
        deadline: Option<Instant>,
        budget: &mut Budget,
    ) -> ControlFlow<End> {
        while self.seeks_better_answer(deadline) && self.has_room_for(helper.bytes(), budget) {
            let held = helper.bytes();
            let task = start_turn(helper, self.bytes(), budget);
            self.exact_turn(held, budget)?;
            let turn = task.join();
            helper = turn.helper;

            self.best = helper.answer().map(Vec::from);
            // The helper had a budget of its own, so its states are charged to ours only now.
            let charged = budget.spend_many(turn.states, || self.bytes() + helper.bytes());
            match (turn.progress, charged) {
                (Ok(Progress::Shortest(moves)), _) => return Break(End::Shortest(moves)),
                (Ok(Progress::Impossible(proof)), _) => return Break(End::Impossible(proof)),
                (Err(limit), _) | (_, Err(limit)) if limit != Limit::Memory => {
                    return Break(End::Stopped(limit));
                }
                (Ok(Progress::Open), Ok(())) => {}
                // The two do not fit in memory together. The helper is the more likely to find
                // some answer, so it goes on alone.
                (Ok(Progress::Open), Err(_))
                    if self.wanted == Wanted::Any && self.exact.is_some() =>
                {
                    self.exact = None;
                }
                // The helper is done, or out of memory.
                _ => break,
            }
        }
        Continue(())
    }

    /// Whether there may be an answer shorter than the best, and time is left to look for it.
    fn seeks_better_answer(&self, deadline: Option<Instant>) -> bool {
        let may_exist =
            self.best.as_ref().is_none_or(|it| it.len() > self.longer_than as usize + 1);
        may_exist && deadline.is_none_or(|deadline| Instant::now() < deadline)
    }

    /// Whether a helper may keep this many `bytes`. The exact search cannot continue after it has
    /// reached the memory limit. So if only it can find what is wanted, helpers give way well before
    /// that, while it still has room to triple.
    fn has_room_for(&self, bytes: usize, budget: &Budget) -> bool {
        self.wanted == Wanted::Any
            || bytes == 0
            || bytes + 3 * self.bytes() <= budget.limits().memory()
    }

    /// Gives the exact search a turn, while a helper holds `held` bytes. If it reaches the memory
    /// limit it is dropped, and later turns do nothing.
    #[inline(never)]
    fn exact_turn(&mut self, held: usize, budget: &mut Budget) -> ControlFlow<End> {
        let Some(exact) = &mut self.exact else { return Continue(()) };
        let round = budget.holding(held, |budget| exact.advance(TURN, budget));
        self.turns += 1;
        self.longer_than = exact.longer_than();
        match round {
            Ok(Round::Open) => {}
            Ok(Round::Found(moves)) => return Break(End::Shortest(moves)),
            Ok(Round::Exhausted) => return Break(End::Impossible(Proof::Exhausted)),
            Err(Limit::Memory) => self.exact = None,
            Err(limit) => return Break(End::Stopped(limit)),
        }
        Continue(())
    }

    /// The memory of the exact search alone.
    fn bytes(&self) -> usize {
        self.exact.as_ref().map_or(0, SharedFringe::bytes)
    }
}
