//! The queue of a count-based novelty search, a form of best-first width search (Lipovetzky and
//! Geffner, AAAI 2017). Such a search is for problems where a lower bound is of little help. The
//! path that it finds need not be the shortest.
//!
//! The caller sorts states into *groups* of similar ones. A state's *rank* is the number of states
//! that joined its group before it, and the lowest rank is expanded first. So the search tries one
//! state of every group before it tries a second of any:
//!
//! ```text
//! found in this order   s1 s2 s3 s4 s5
//! group                 a  a  a  b  b
//! rank                  0  1  2  0  1      expanded in this order: s1 s4 s2 s5 s3
//! ```
//!
//! The queue never drops a state. So if it runs empty, every reachable state has been expanded.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hash::{BuildHasher, Hash};

use common::allocation::with_headroom;
use common::search::{Limit, Node};
use foldhash::fast::FixedState;
use hashbrown::HashMap;

/// The nodes that a novelty search has still to expand.
#[derive(Debug)]
pub(crate) struct NoveltyQueue {
    /// Each entry is (rank, tie-break, node), and the least entry comes out first.
    heap: BinaryHeap<Reverse<(u32, u32, Node)>>,
    /// How many nodes have joined each group, by the group's 64-bit hash.
    counts: HashMap<u64, u32, FixedState>,
}

impl NoveltyQueue {
    /// A queue that holds the root of a tree.
    pub(crate) fn with_root() -> Self {
        let (rank, tie_break, root) = (0, 0, 0);
        Self { heap: [Reverse((rank, tie_break, root))].into(), counts: HashMap::default() }
    }

    /// Adds `node` to `group`. Of nodes with equal rank, the one with the lowest `tie_break` comes
    /// out first, and then the oldest.
    #[inline]
    pub(crate) fn push(
        &mut self,
        node: Node,
        group: impl Hash,
        tie_break: u32,
    ) -> Result<(), Limit> {
        self.push_hashed(node, FixedState::default().hash_one(group), tie_break)
    }

    /// Removes the node that is next to be expanded.
    pub(crate) fn pop(&mut self) -> Option<Node> {
        self.heap.pop().map(|Reverse((_, _, node))| node)
    }

    /// The most memory that the queue may need soon.
    pub(crate) fn bytes(&self) -> usize {
        // Both are small beside the states, so they are always charged as if about to double. The
        // table counts three times, because it holds its old memory too while it grows.
        2 * self.heap.capacity() * size_of::<(u32, u32, Node)>() + 3 * self.counts.allocation_size()
    }

    /// [`Self::push`], given the hash of the group. It fails if the system refuses more memory.
    fn push_hashed(&mut self, node: Node, group: u64, tie_break: u32) -> Result<(), Limit> {
        if self.counts.len() == self.counts.capacity() {
            with_headroom(self.counts.allocation_size(), || self.counts.try_reserve(1).is_ok())?;
        }
        if self.heap.len() == self.heap.capacity() {
            with_headroom(size_of_val(self.heap.as_slice()), || self.heap.try_reserve(1).is_ok())?;
        }
        let rank = self.counts.entry(group).or_insert(0);
        self.heap.push(Reverse((*rank, tie_break, node)));
        *rank += 1;
        Ok(())
    }
}
