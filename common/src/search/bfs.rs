//! [Breadth-first search](https://en.wikipedia.org/wiki/Breadth-first_search): in one call, or
//! paused, inspected and resumed.

use std::fmt;
use std::hash::Hash;
use std::ops::Range;

use super::growth::{bytes_soon, try_push};
use super::tree::{Node, Tree};
use super::{Budget, Exhausted, Limit, Outcome, Stop};

/// The most states that one call of [`Bfs::expand`] expands.
const MAX_PARENTS: usize = 64;

/// Finds a shortest path from `start` to a goal, and returns its moves.
///
/// - `successors` lists the moves from a state, each with the state that it leads to. Of several
///   shortest paths, the search finds the first in this order.
/// - `is_goal` tells whether a state is a goal.
/// - `budget` limits the search. Time and memory are linear in the states reached.
///
/// ```
/// use common::search::{Budget, Exhausted, Limit, Limits, Outcome, bfs};
///
/// // On a clock of twelve hours, a move doubles the hour or adds four.
/// let moves = |&hour: &u32| [('*', hour * 2 % 12), ('+', (hour + 4) % 12)];
/// let to = |goal, limits| bfs(1, moves, |&hour| hour == goal, &mut Budget::new(limits));
///
/// assert_eq!(to(6, Limits::default()), Outcome::Solved(vec!['*', '+']));
/// assert_eq!(to(7, Limits::default()), Outcome::Impossible(Exhausted));
/// let Outcome::Stopped(stop) = to(6, Limits::default().with_moves(1)) else { panic!() };
/// assert_eq!((stop.limit, stop.longer_than), (Limit::Moves, 1));
/// ```
pub fn bfs<S: Eq + Hash, M: Clone, I: IntoIterator<Item = (M, S)>>(
    start: S,
    successors: impl FnMut(&S) -> I,
    is_goal: impl FnMut(&S) -> bool,
    budget: &mut Budget,
) -> Outcome<Vec<M>, Exhausted> {
    Bfs::from_fn(start, successors).run_until(is_goal, budget)
}

/// A breadth-first search that can be paused. It holds every state up to some distance from the
/// start, each with its first shortest path. Use it in place of [`bfs`] to look at the states, or to
/// continue later.
///
/// States are numbered as they are found. So they are sorted by distance, and then by their paths
/// in move order. This holds because parents are expanded in that same order, and each parent tries
/// its moves in order.
///
/// ```
/// use common::search::{Bfs, Budget};
///
/// let mut search = Bfs::from_fn(1, |&hour: &u32| [('*', hour * 2 % 12), ('+', (hour + 4) % 12)]);
/// let mut budget = Budget::default();
/// while search.expand(&mut budget)? {}
/// assert_eq!(search.states()[search.layer(1)], [2, 5]);
/// assert_eq!(search.find(&7), None);
/// # Ok::<(), common::search::Limit>(())
/// ```
pub struct Bfs<S, M, F> {
    successors: F,
    tree: Tree<S, M>,
    /// The number of the first state at each distance. The last entry is where the unfinished layer
    /// begins.
    starts: Vec<usize>,
    /// The states with lower numbers have been expanded.
    expanded: usize,
    /// A buffer that `expand` reuses. Each entry is (parent, move from the parent, state).
    children: Vec<(Node, M, S)>,
}

impl<S: Eq + Hash, M: Clone, I: IntoIterator<Item = (M, S)>, F: FnMut(&S) -> I> Bfs<S, M, F> {
    /// A search that has found only `start` so far. `successors` lists the moves as for [`bfs`].
    pub fn from_fn(start: S, successors: F) -> Self {
        let tree = Tree::new(start);
        Self { successors, tree, starts: vec![0, 1], expanded: 0, children: Vec::new() }
    }

    /// Searches until `is_goal` is true for a state. The states found earlier are tested first.
    pub fn run_until(
        &mut self,
        mut is_goal: impl FnMut(&S) -> bool,
        budget: &mut Budget,
    ) -> Outcome<Vec<M>, Exhausted> {
        let mut tested = 0;
        loop {
            if let Some(goal) = self.states()[tested..].iter().position(&mut is_goal) {
                return Outcome::Solved(self.path(tested + goal));
            }
            tested = self.states().len();
            if self.expanded == tested {
                return Outcome::Impossible(Exhausted);
            }
            let radius = self.radius() as u32;
            if let Err(limit) = budget.deepen(radius + 1).and_then(|()| self.expand(budget)) {
                return Outcome::Stopped(Stop::new(limit, radius));
            }
        }
    }

    /// Expands a few more states: finds their successors, and stores the new ones. Returns `false`
    /// if every state was expanded already.
    pub fn expand(&mut self, budget: &mut Budget) -> Result<bool, Limit> {
        let Self { successors, tree, children, .. } = self;
        // A layer is the states at one distance. The parents all come from the last complete layer,
        // which ends where the unfinished one starts.
        let layer_end = self.starts[self.starts.len() - 1];
        let parents = self.expanded..layer_end.min(self.expanded + MAX_PARENTS);
        if parents.is_empty() {
            return Ok(false);
        }
        children.clear();
        for parent in parents.clone() {
            budget.spend(|| tree.bytes() + bytes_soon(children))?;
            successors(&tree.states()[parent]).into_iter().try_for_each(|(step, next)| {
                try_push(children, (parent as Node, step, next))?;
                budget.grew_to(children.len(), || tree.bytes() + bytes_soon(children))
            })?;
        }
        // Each child is looked up twice. The first pass drops the known states, and does nothing
        // else, so its cache misses overlap. The second pass catches duplicates among the children,
        // and finds its data in the cache.
        let buffer_bytes = bytes_soon(children);
        children.retain(|(_, _, next)| tree.find(next).is_none());
        for (parent, step, next) in children.drain(..) {
            if tree.find(&next).is_none() {
                tree.add(parent, step, next)?;
                budget.grew_to(tree.states().len(), || tree.bytes() + buffer_bytes)?;
            }
        }
        self.expanded = parents.end;
        if self.expanded == layer_end {
            self.starts.push(self.tree.states().len());
        }
        Ok(true)
    }

    /// The states found so far, by number.
    pub fn states(&self) -> &[S] {
        self.tree.states()
    }

    /// The distance up to which every state has been found.
    pub fn radius(&self) -> usize {
        // `starts` has an entry for each distance from 0 to the radius, and one more.
        self.starts.len() - 2
    }

    /// The indices in [`Self::states`] of the states at `distance` from the start. The range is
    /// empty if `distance` is over the [radius](Self::radius).
    pub fn layer(&self, distance: usize) -> Range<usize> {
        match self.starts.get(distance..) {
            Some(&[from, to, ..]) => from..to,
            _ => 0..0,
        }
    }

    /// The number of `state`, if it has been found.
    #[inline(always)]
    pub fn find(&self, state: &S) -> Option<usize> {
        self.tree.find(state).map(|node| node as usize)
    }

    /// The first shortest path to the state with this number.
    ///
    /// # Panics
    /// If no state has the number.
    pub fn path(&self, number: usize) -> Vec<M> {
        self.tree.path(number as Node)
    }

    /// The most memory that the search may need before the budget's next check.
    pub fn bytes(&self) -> usize {
        self.tree.bytes() + bytes_soon(&self.children)
    }
}

impl<S, M, F> fmt::Debug for Bfs<S, M, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Bfs").field("layers", &self.starts).finish_non_exhaustive()
    }
}
