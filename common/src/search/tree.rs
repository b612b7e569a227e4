//! The states that a search has reached, each with the move that led to it.

use std::hash::{BuildHasher, Hash};

use foldhash::fast::FixedState;
use hashbrown::HashTable;

use super::budget::Limit;
use super::growth::{SOON, bytes_soon, try_push, with_headroom};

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
    /// The newest node of each state, and the state's hash.
    table: HashTable<(Node, u32)>,
}

impl<S: Eq + Hash, M: Clone> Tree<S, M> {
    /// Large enough that a small search allocates only once. It fills a table of 512 slots.
    const FIRST_CAPACITY: usize = 448;

    /// A tree that has only `root`.
    pub fn new(root: S) -> Self {
        let mut table = HashTable::with_capacity(Self::FIRST_CAPACITY);
        table.insert_unique(spread(hash(&root)), (0, hash(&root)), |entry| spread(entry.1));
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
        self.table.find(spread(hash), holds).map(|entry| entry.0)
    }

    /// Adds a node for `state`, which `step` leads to from `parent`. The state must be one that
    /// [`Self::find`] does not find. If there is no memory for it, the tree stays as it was.
    #[inline(always)]
    pub fn add(&mut self, parent: Node, step: M, state: S) -> Result<Node, Limit> {
        if self.table.len() == self.table.capacity() {
            self.grow_table()?;
        }
        let node = Node::try_from(self.states.len()).map_err(|_| Limit::Memory)?;
        let hash = hash(&state);
        try_push(&mut self.links, (parent, step))?;
        if let Err(limit) = try_push(&mut self.states, state) {
            self.links.pop();
            return Err(limit);
        }
        self.table.insert_unique(spread(hash), (node, hash), |entry| spread(entry.1));
        Ok(node)
    }

    /// Hides `node` from [`Self::find`]. Paths through it stay as they are.
    pub(super) fn hide(&mut self, node: Node) {
        let hash = hash(&self.states[node as usize]);
        if let Ok(entry) = self.table.find_entry(spread(hash), |entry| entry.0 == node) {
            entry.remove();
        }
    }

    /// The moves from the root to `node`.
    pub fn path(&self, node: Node) -> Vec<M> {
        path_to(node, |node| Some(self.links[node.checked_sub(1)? as usize].clone()))
    }

    /// The most memory that the tree may need before the budget's next check.
    pub fn bytes(&self) -> usize {
        // While the table grows, the old one and a new one of twice the size both exist.
        let tables = if self.table.len() + SOON > self.table.capacity() { 3 } else { 1 };
        bytes_soon(&self.states) + bytes_soon(&self.links) + tables * self.table.allocation_size()
    }

    #[cold]
    fn grow_table(&mut self) -> Result<(), Limit> {
        let rehash = |entry: &(Node, u32)| spread(entry.1);
        with_headroom(self.table.allocation_size(), || self.table.try_reserve(1, rehash).is_ok())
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
fn hash(state: &impl Hash) -> u32 {
    FixedState::default().hash_one(state) as u32
}

/// Spreads a 32-bit hash over 64 bits. The table picks a slot by the low bits, and compares the top
/// seven bits before it looks at an entry, so both ends must vary.
#[inline(always)]
fn spread(hash: u32) -> u64 {
    u64::from(hash).wrapping_mul(0x9E37_79B9_7F4A_7C15)
}
