//! Exhausting an [`Abstraction`], by the worklist algorithm of data-flow analysis: each exact part
//! is stored once, with all that may be true beside it, and is expanded again whenever that grows.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::mem;

use common::grid::Bitboard;
use common::search::growth::{bytes_soon, heap_bytes_soon, try_push, try_push_heap};
use common::search::{Budget, Limit, Node, Tree};

use crate::proof::abstraction::{Abstraction, Maybe};
use crate::room::rules::State;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Progress {
    Open,
    LetsHimThrough,
    Exhausted,
}

pub(crate) struct Fixpoint<B> {
    abstraction: Abstraction<B>,
    exact: Tree<State<B>, ()>,
    /// For each node, the rest of its state, and whether it is in the worklist.
    rest: Vec<(Maybe<B>, bool)>,
    /// As in novelty search, a node ranks by how many were listed with him on its square before it.
    /// An abstraction that lets him through is so found out early.
    worklist: BinaryHeap<Reverse<(u32, Node)>>,
    listed: Vec<u32>,
}

impl<B: Bitboard> Fixpoint<B> {
    pub(crate) fn new(abstraction: Abstraction<B>, start: State<B>) -> Self {
        let (exact, maybe) = abstraction.start(start);
        let rest = vec![(maybe, true)];
        Self {
            abstraction,
            exact: Tree::new(exact),
            rest,
            worklist: [Reverse((0, 0))].into(),
            listed: vec![0; B::ROWS * B::SIDE],
        }
    }

    /// Expands one state.
    pub(crate) fn step(&mut self, budget: &mut Budget) -> Result<Progress, Limit> {
        let Some(Reverse((_, node))) = self.worklist.pop() else { return Ok(Progress::Exhausted) };
        budget.spend(|| self.bytes())?;
        self.rest[node as usize].1 = false;
        let (exact, maybe) = (self.exact.states()[node as usize], self.rest[node as usize].0);
        let (abstraction, mut merged) = (self.abstraction, Ok(()));
        if exact.iceman == abstraction.terrain.destination {
            return Ok(Progress::LetsHimThrough);
        }
        abstraction.successors(exact, maybe, &mut |exact, maybe| {
            merged = merged.and_then(|()| self.merge(node, exact, maybe));
        });
        merged.map(|()| Progress::Open)
    }

    fn merge(&mut self, parent: Node, exact: State<B>, maybe: Maybe<B>) -> Result<(), Limit> {
        let Some(node) = self.exact.find(&exact) else {
            try_push(&mut self.rest, (maybe, true))?;
            let node = self.exact.add(parent, (), exact)?;
            return self.list(node, exact.iceman);
        };
        let (known, is_listed) = &mut self.rest[node as usize];
        let merged = known.merged(maybe);
        if mem::replace(known, merged) != merged && !mem::replace(is_listed, true) {
            self.list(node, exact.iceman)?;
        }
        Ok(())
    }

    fn list(&mut self, node: Node, iceman: B) -> Result<(), Limit> {
        let square = iceman.squares().next().unwrap_or_default();
        let rank = &mut self.listed[square.row * B::SIDE + square.col];
        *rank += 1;
        try_push_heap(&mut self.worklist, Reverse((*rank, node)))
    }

    /// The squares that he is on in some state.
    pub(crate) fn whereabouts(&self) -> B {
        self.exact.states().iter().fold(B::EMPTY, |squares, state| squares | state.iceman)
    }

    pub(crate) fn bytes(&self) -> usize {
        self.exact.bytes() + bytes_soon(&self.rest) + heap_bytes_soon(&self.worklist)
    }
}
