//! The states that a search has reached, each with the move that led to it.

use std::hash::{BuildHasher, Hash};
use std::iter;

use foldhash::fast::FixedState;
use hashbrown::HashTable;

use super::Budget;

/// A node's place in a [`Tree`]. The root is 0.
pub(super) type Node = u32;

/// Nodes are numbered as they are added and never change. The hash table holds only those
/// numbers, so that it stays small enough for the cache.
pub(super) struct Tree<S, M> {
    states: Vec<S>,
    /// For each node but the root, its parent and the move from there.
    parents: Vec<Node>,
    moves: Vec<M>,
    latest: HashTable<Node>,
}

impl<S: Copy + Eq + Hash, M: Copy> Tree<S, M> {
    /// Enough for a small search never to grow.
    const FIRST_CAPACITY: usize = 448;

    pub(super) fn new(root: S) -> Self {
        let mut tree = Self {
            states: Vec::with_capacity(Self::FIRST_CAPACITY),
            parents: Vec::with_capacity(Self::FIRST_CAPACITY),
            moves: Vec::with_capacity(Self::FIRST_CAPACITY),
            latest: HashTable::with_capacity(Self::FIRST_CAPACITY),
        };
        tree.push(root);
        tree
    }

    pub(super) fn states(&self) -> &[S] {
        &self.states
    }

    /// The latest node that holds `state`.
    #[inline(always)]
    pub(super) fn find(&self, state: &S) -> Option<Node> {
        self.latest.find(hash(state), |&node| self.states[node as usize] == *state).copied()
    }

    /// Adds a node for `state`, which [`Self::find`] does not find.
    #[inline]
    pub(super) fn add(&mut self, parent: Node, step: M, state: S) -> Node {
        self.parents.push(parent);
        self.moves.push(step);
        self.push(state)
    }

    /// Hides `node` from [`Self::find`]. Paths through it stay as they are.
    pub(super) fn hide(&mut self, node: Node) {
        let hash = hash(&self.states[node as usize]);
        if let Ok(entry) = self.latest.find_entry(hash, |&other| other == node) {
            entry.remove();
        }
    }

    /// The parent of `node` and the move from there; `None` for the root.
    pub(super) fn link(&self, node: Node) -> Option<(Node, M)> {
        let index = node.checked_sub(1)? as usize;
        Some((self.parents[index], self.moves[index]))
    }

    /// The moves from the root to `node`.
    pub(super) fn path(&self, node: Node) -> Vec<M> {
        follow(node, |node| self.link(node))
    }

    /// The most memory that the tree may need before the budget next looks.
    pub(super) fn bytes(&self) -> usize {
        let soon = self.states.len() + 8 * Budget::STRIDE;
        if soon > Node::MAX as usize {
            return usize::MAX / 2;
        }
        // A table that grows lives beside its double for a moment.
        let tables = if soon > self.latest.capacity() { 3 } else { 1 };
        soon * (size_of::<S>() + size_of::<Node>() + size_of::<M>())
            + tables * self.latest.allocation_size()
    }

    #[inline]
    fn push(&mut self, state: S) -> Node {
        let node = self.states.len() as Node;
        self.states.push(state);
        self.latest.insert_unique(hash(&state), node, |&node| hash(&self.states[node as usize]));
        node
    }
}

/// The moves that lead to `node`, given the way back from each node.
pub(super) fn follow<M: Copy>(node: Node, link: impl Fn(Node) -> Option<(Node, M)>) -> Vec<M> {
    let links = iter::successors(link(node), |&(parent, _)| link(parent));
    let mut path: Vec<M> = links.map(|(_, step)| step).collect();
    path.reverse();
    path
}

#[inline(always)]
fn hash(state: &impl Hash) -> u64 {
    FixedState::default().hash_one(state)
}
