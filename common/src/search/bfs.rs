//! Breadth-first search that can be paused, inspected and resumed.

use std::ops::Range;

use super::tree::{Node, Tree};
use super::{Budget, Limit, Problem};

/// States that are expanded at a time.
const BATCH: usize = 64;

/// Every state within some radius of a start, each with its first shortest path.
///
/// States are numbered as they are found. That is by distance, and within a distance in the order
/// of their paths: parents are expanded in that order, and each tries its moves in order.
///
/// ```
/// use common::search::{Bfs, Budget, Problem};
///
/// struct Counter;
///
/// impl Problem for Counter {
///     type State = u32;
///     type Move = char;
///
///     fn successors(&self, &n: &u32, mut visit: impl FnMut(char, u32)) {
///         visit('*', n * 2);
///         visit('+', n + 1);
///     }
/// }
///
/// let mut search = Bfs::new(Counter, 1);
/// while search.find(&10).is_none() {
///     search.expand(&mut Budget::default())?;
/// }
/// assert_eq!(search.path(search.find(&10).unwrap()), ['*', '*', '+', '*']);
/// # Ok::<(), common::search::Limit>(())
/// ```
pub struct Bfs<P: Problem> {
    problem: P,
    tree: Tree<P::State, P::Move>,
    /// Where each finished layer begins, and where the last one ends.
    edges: Vec<usize>,
    expanded: usize,
    batch: Vec<(Node, P::Move, P::State)>,
}

impl<P: Problem> Bfs<P> {
    /// A search that has found `start` alone.
    pub fn new(problem: P, start: P::State) -> Self {
        Self { problem, tree: Tree::new(start), edges: vec![0, 1], expanded: 0, batch: Vec::new() }
    }

    /// Finds the successors of a few more states; `false` if none was left.
    pub fn expand(&mut self, budget: &mut Budget) -> Result<bool, Limit> {
        let layer_end = self.edges[self.edges.len() - 1];
        let parents = self.expanded..layer_end.min(self.expanded + BATCH);
        if parents.is_empty() {
            return Ok(false);
        }
        self.batch.clear();
        for parent in parents.clone() {
            budget.spend(|| self.bytes())?;
            let state = &self.tree.states()[parent];
            self.problem
                .successors(state, |step, next| self.batch.push((parent as Node, step, next)));
        }
        // Looking them all up first lets the cache misses overlap; the second look is then cheap.
        self.batch.retain(|(_, _, next)| self.tree.find(next).is_none());
        for &(parent, step, next) in &self.batch {
            if self.tree.find(&next).is_none() {
                self.tree.add(parent, step, next);
            }
        }
        self.expanded = parents.end;
        if self.expanded == layer_end {
            self.edges.push(self.states().len());
        }
        Ok(true)
    }

    /// The states found so far, by number.
    pub fn states(&self) -> &[P::State] {
        self.tree.states()
    }

    /// The distance up to which every state has been found.
    pub fn radius(&self) -> usize {
        self.edges.len() - 2
    }

    /// The numbers of the states at `distance`; none beyond the radius.
    pub fn layer(&self, distance: usize) -> Range<usize> {
        match self.edges.get(distance..) {
            Some(&[from, to, ..]) => from..to,
            _ => 0..0,
        }
    }

    /// The number of `state`, if it has been found.
    #[inline(always)]
    pub fn find(&self, state: &P::State) -> Option<usize> {
        self.tree.find(state).map(|node| node as usize)
    }

    /// The first shortest path to the state with this number.
    ///
    /// # Panics
    /// If no state has the number.
    pub fn path(&self, number: usize) -> Vec<P::Move> {
        self.tree.path(number as Node)
    }

    /// The memory to tell [`Budget::spend`] about.
    pub fn bytes(&self) -> usize {
        self.tree.bytes()
    }
}
