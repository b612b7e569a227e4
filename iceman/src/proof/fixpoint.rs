//! Finding every state of an [`Abstraction`], by the worklist algorithm of data-flow analysis. Each
//! exact part is stored once, with one [`Maybe`] that covers all the ways to reach it. Whenever that
//! `Maybe` grows, the state is expanded again.

use common::grid::Bitboard;
use common::search::growth::{bytes_soon, try_push};
use common::search::{Budget, Limit, Node, Tree};

use crate::proof::abstraction::{Abstraction, Maybe};
use crate::room::rules::State;
use crate::search::novelty_queue::NoveltyQueue;

/// What the search of an abstraction has shown so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Progress {
    /// Nothing yet.
    Open,
    /// He can win the abstract game, so it proves nothing.
    Winnable,
    /// Every state is expanded and none wins, so the room is impossible.
    Exhausted,
}

/// The search of one abstraction, which can be paused.
pub(crate) struct Fixpoint<B> {
    abstraction: Abstraction<B>,
    exact: Tree<State<B>, ()>,
    /// For each node, what is known about its other ice, and whether it is in the worklist.
    rest: Vec<(Maybe<B>, bool)>,
    /// The nodes to expand, grouped by his square. That finds a win early, if there is one.
    worklist: NoveltyQueue,
}

impl<B: Bitboard> Fixpoint<B> {
    #[inline(never)]
    pub(crate) fn new(abstraction: Abstraction<B>, start: State<B>) -> Self {
        let (exact, maybe) = abstraction.start(start);
        let is_queued = true;
        let rest = vec![(maybe, is_queued)];
        Self { abstraction, exact: Tree::new(exact), rest, worklist: NoveltyQueue::with_root() }
    }

    /// Expands one state.
    pub(crate) fn step(&mut self, budget: &mut Budget) -> Result<Progress, Limit> {
        let Some(node) = self.worklist.pop() else { return Ok(Progress::Exhausted) };
        budget.spend(|| self.bytes())?;
        let (maybe, is_queued) = &mut self.rest[node as usize];
        *is_queued = false;
        let maybe = *maybe;
        let exact = self.exact.states()[node as usize];
        let abstraction = self.abstraction;
        if exact.iceman == abstraction.terrain.destination {
            return Ok(Progress::Winnable);
        }
        // The callback cannot return an error, so this keeps the first, and later merges are skipped.
        let mut merged = Ok(());
        abstraction.successors(exact, maybe, &mut |_, exact, maybe| {
            merged = merged.and_then(|()| self.merge(node, exact, maybe));
        });
        merged.map(|()| Progress::Open)
    }

    /// Adds a successor of `parent`, and queues its node if the node is new or has grown.
    fn merge(&mut self, parent: Node, exact: State<B>, maybe: Maybe<B>) -> Result<(), Limit> {
        // All nodes get the same tie-break, so the oldest of equal rank is expanded first.
        let tie_break = 0;
        // `rest` holds each node's `Maybe`, and whether it is queued. The worklist groups the nodes
        // by his square.
        let Some(node) = self.exact.find(&exact) else {
            let is_queued = true;
            try_push(&mut self.rest, (maybe, is_queued))?;
            let node = self.exact.add(parent, (), exact)?;
            return self.worklist.push(node, exact.iceman, tie_break);
        };
        let (known, is_queued) = &mut self.rest[node as usize];
        let merged = known.merged(maybe);
        let has_grown = merged != *known;
        *known = merged;
        if has_grown && !*is_queued {
            *is_queued = true;
            self.worklist.push(node, exact.iceman, tie_break)?;
        }
        Ok(())
    }

    /// Every square that he is on in any state found so far.
    pub(crate) fn whereabouts(&self) -> B {
        self.exact.states().iter().fold(B::EMPTY, |squares, state| squares | state.iceman)
    }

    pub(crate) fn bytes(&self) -> usize {
        self.exact.bytes() + bytes_soon(&self.rest) + self.worklist.bytes()
    }
}
