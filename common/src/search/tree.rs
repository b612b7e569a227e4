//! The states that a search has reached, each with the move that led to it.

use std::hash::{BuildHasher, Hash, Hasher};

use foldhash::fast::FixedState;
use hashbrown::HashTable;

use super::growth::{bytes_soon, try_push};
use super::{Budget, Limit};
use crate::allocation::with_headroom;

/// The index of a node in a [`Tree`]. The root is 0.
pub type Node = u32;

/// A search tree, with a hash table that finds the node of a state.
///
/// Nodes are numbered as they are added, and never change. The table holds only those numbers, each
/// with a 32-bit hash of its state. So the table can grow without reading any state.
#[derive(Debug)]
pub struct Tree<S, M> {
    states: Vec<S>,
    /// For each node but the root, its parent and the move from there.
    links: Vec<(Node, M)>,
    table: Table,
}

impl<S: Eq + Hash, M: Clone> Tree<S, M> {
    /// The number of nodes that a new tree has room for, so that a small search never has to grow
    /// it. It is the most that a hash table of 512 slots can hold.
    const FIRST_CAPACITY: usize = 448;

    /// A tree that has only `root`.
    #[inline(never)]
    pub fn new(root: S) -> Self {
        let mut table = Table(HashTable::with_capacity(Self::FIRST_CAPACITY));
        table.insert(0, hash(&root));
        let mut states = Vec::with_capacity(Self::FIRST_CAPACITY);
        states.push(root);
        Self { states, links: Vec::with_capacity(Self::FIRST_CAPACITY), table }
    }

    /// The state of each node.
    pub fn states(&self) -> &[S] {
        &self.states
    }

    /// The newest node that holds `state`.
    #[inline(always)]
    pub fn find(&self, state: &S) -> Option<Node> {
        let hash = hash(state);
        let holds =
            |&(node, other): &(Node, u32)| other == hash && self.states[node as usize] == *state;
        // `HashTable::find` does the same, but is not always inlined.
        let bucket = self.table.0.find_bucket_index(spread(hash), holds)?;
        self.table.0.get_bucket(bucket).map(|entry| entry.0)
    }

    /// Adds a node for `state`, which `step` leads to from `parent`. The state must be one that
    /// [`Self::find`] does not find. If there is no memory for it, the tree stays as it was.
    #[inline(always)]
    pub fn add(&mut self, parent: Node, step: M, state: S) -> Result<Node, Limit> {
        if self.table.0.len() == self.table.0.capacity() {
            self.table.grow()?;
        }
        let node = Node::try_from(self.states.len()).map_err(|_| Limit::Memory)?;
        let hash = hash(&state);
        try_push(&mut self.links, (parent, step))?;
        if let Err(limit) = try_push(&mut self.states, state) {
            self.links.pop();
            return Err(limit);
        }
        self.table.insert(node, hash);
        Ok(node)
    }

    /// The [`hash`] of each state, in no particular order.
    pub(super) fn hashes(&self) -> impl ExactSizeIterator<Item = u32> {
        self.table.0.iter().map(|&(_, hash)| hash)
    }

    /// Hides `node` from [`Self::find`]. Paths through it stay as they are.
    pub(super) fn hide(&mut self, node: Node) {
        self.table.remove(node, hash(&self.states[node as usize]));
    }

    /// The moves from the root to `node`.
    #[inline(never)]
    pub fn path(&self, node: Node) -> Vec<M> {
        // The root has no link, so the link of node n is at index n − 1.
        path_to(node, |node| Some(self.links[node.checked_sub(1)? as usize].clone()))
    }

    /// The most memory that the tree may need before the budget's next check.
    #[inline(never)]
    pub fn bytes(&self) -> usize {
        bytes_soon(&self.states) + bytes_soon(&self.links) + self.table.bytes()
    }
}

/// The newest node of each state, with the state's hash. It is not generic, so all trees share one
/// compiled copy.
#[derive(Debug)]
struct Table(HashTable<(Node, u32)>);

impl Table {
    #[inline]
    fn insert(&mut self, node: Node, hash: u32) {
        self.0.insert_unique(spread(hash), (node, hash), Self::rehash);
    }

    /// Removes the entry of `node`, if it has one. `hash` is the hash of its state.
    fn remove(&mut self, node: Node, hash: u32) {
        if let Ok(entry) = self.0.find_entry(spread(hash), |entry| entry.0 == node) {
            entry.remove();
        }
    }

    #[cold]
    #[inline]
    fn grow(&mut self) -> Result<(), Limit> {
        with_headroom(self.0.allocation_size(), || self.0.try_reserve(1, Self::rehash).is_ok())
    }

    /// The most memory that the table may need before the budget's next check.
    fn bytes(&self) -> usize {
        // While the table grows, the old one and a new one of twice the size both exist.
        let tables = if self.0.len() + Budget::SOON > self.0.capacity() { 3 } else { 1 };
        tables * self.0.allocation_size()
    }

    #[inline]
    fn rehash(entry: &(Node, u32)) -> u64 {
        spread(entry.1)
    }
}

/// The moves from the root to `node`. `link` gives a node's parent and the move from there, or
/// `None` for the root.
pub(super) fn path_to<M>(mut node: Node, link: impl Fn(Node) -> Option<(Node, M)>) -> Vec<M> {
    let mut path = Vec::new();
    while let Some((parent, step)) = link(node) {
        path.push(step);
        node = parent;
    }
    path.reverse();
    path
}

#[inline(always)]
#[allow(clippy::manual_hash_one, reason = "`hash_one` is not always inlined")]
pub(super) fn hash(state: &impl Hash) -> u32 {
    let mut hasher = FixedState::default().build_hasher();
    state.hash(&mut hasher);
    hasher.finish() as u32
}

/// Spreads a 32-bit hash over 64 bits. The table picks a slot by the low bits, and compares the top
/// seven bits before it looks at an entry, so both ends must vary.
#[inline(always)]
fn spread(hash: u32) -> u64 {
    u64::from(hash).wrapping_mul(0x9E37_79B9_7F4A_7C15)
}
