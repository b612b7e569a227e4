//! [Breadth-first search](https://en.wikipedia.org/wiki/Breadth-first_search): in one call, or
//! paused, inspected and resumed.

use std::fmt;
use std::hash::Hash;
use std::marker::PhantomData;
use std::ops::Range;

use super::tree::{Node, Tree};
use super::{Budget, Exhausted, FromFn, Limit, Outcome, Problem, Stop};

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
    mut successors: impl FnMut(&S) -> I,
    is_goal: impl FnMut(&S) -> bool,
    budget: &mut Budget,
) -> Outcome<Vec<M>, Exhausted> {
    let push_children = |parent, state: &S, children: &mut Vec<_>| {
        successors(state).into_iter().for_each(|(step, next)| children.push((parent, step, next)));
    };
    Layers::new(start).run_until(push_children, is_goal, budget)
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
pub struct Bfs<P: Problem> {
    problem: P,
    layers: Layers<P::State, P::Move>,
}

impl<S, M, I, F> Bfs<FromFn<S, F>>
where
    S: Copy + Eq + Hash,
    M: Copy,
    I: IntoIterator<Item = (M, S)>,
    F: Fn(&S) -> I,
{
    /// As [`Self::new`], with a closure that lists the moves as for [`bfs`].
    pub fn from_fn(start: S, successors: F) -> Self {
        Self::new(FromFn(successors, PhantomData), start)
    }
}

impl<P: Problem> Bfs<P> {
    /// A search that has found only `start` so far.
    pub fn new(problem: P, start: P::State) -> Self {
        Self { problem, layers: Layers::new(start) }
    }

    /// Searches until `is_goal` is true for a state. The states found earlier are tested first.
    pub fn run_until(
        &mut self,
        is_goal: impl FnMut(&P::State) -> bool,
        budget: &mut Budget,
    ) -> Outcome<Vec<P::Move>, Exhausted> {
        self.layers.run_until(children_in(&self.problem), is_goal, budget)
    }

    /// Expands a few more states: finds their successors, and stores the new ones. Returns `false`
    /// if every state was expanded already.
    pub fn expand(&mut self, budget: &mut Budget) -> Result<bool, Limit> {
        self.layers.expand(&mut children_in(&self.problem), budget)
    }

    /// The states found so far, by number.
    pub fn states(&self) -> &[P::State] {
        self.layers.tree.states()
    }

    /// The distance up to which every state has been found.
    pub fn radius(&self) -> usize {
        self.layers.radius()
    }

    /// The numbers of the states at `distance`; none beyond the radius.
    pub fn layer(&self, distance: usize) -> Range<usize> {
        match self.layers.starts.get(distance..) {
            Some(&[from, to, ..]) => from..to,
            _ => 0..0,
        }
    }

    /// The number of `state`, if it has been found.
    #[inline(always)]
    pub fn find(&self, state: &P::State) -> Option<usize> {
        self.layers.tree.find(state).map(|node| node as usize)
    }

    /// The first shortest path to the state with this number.
    ///
    /// # Panics
    /// If no state has the number.
    pub fn path(&self, number: usize) -> Vec<P::Move> {
        self.layers.tree.path(number as Node)
    }

    /// The most memory that the search may need before the budget's next check. This is the number
    /// that [`Budget::spend`] asks for.
    pub fn bytes(&self) -> usize {
        self.layers.tree.bytes()
    }
}

impl<P: Problem> fmt::Debug for Bfs<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Bfs").field("layers", &self.layers.starts).finish_non_exhaustive()
    }
}

/// States that were just reached. Each entry is (parent, move from the parent, state).
type Children<S, M> = Vec<(Node, M, S)>;

/// The successors of `problem`, in the form that [`Layers::expand`] takes.
fn children_in<S, M>(
    problem: &impl Problem<State = S, Move = M>,
) -> impl Fn(Node, &S, &mut Children<S, M>) {
    |parent, state, children| {
        problem.successors(state, |step, next| children.push((parent, step, next)));
    }
}

/// The search itself. It is separate from [`Bfs`] so that [`bfs`] can use it on states that are not
/// `Copy`. The states of a [`Problem`] must be `Copy`.
struct Layers<S, M> {
    tree: Tree<S, M>,
    /// The number of the first state at each distance. The last entry is where the unfinished layer
    /// begins.
    starts: Vec<usize>,
    /// The states with lower numbers have been expanded.
    expanded: usize,
    /// A buffer that `expand` reuses.
    children: Children<S, M>,
}

impl<S: Eq + Hash, M: Clone> Layers<S, M> {
    fn new(start: S) -> Self {
        Self { tree: Tree::new(start), starts: vec![0, 1], expanded: 0, children: Vec::new() }
    }

    fn radius(&self) -> usize {
        self.starts.len() - 2
    }

    fn run_until(
        &mut self,
        mut push_children: impl FnMut(Node, &S, &mut Children<S, M>),
        mut is_goal: impl FnMut(&S) -> bool,
        budget: &mut Budget,
    ) -> Outcome<Vec<M>, Exhausted> {
        let mut tested = 0;
        loop {
            if let Some(goal) = self.tree.states()[tested..].iter().position(&mut is_goal) {
                return Outcome::Solved(self.tree.path((tested + goal) as Node));
            }
            tested = self.tree.states().len();
            if self.expanded == tested {
                return Outcome::Impossible(Exhausted);
            }
            let radius = self.radius() as u32;
            let expanded =
                budget.deepen(radius + 1).and_then(|()| self.expand(&mut push_children, budget));
            if let Err(limit) = expanded {
                return Outcome::Stopped(Stop::new(limit, radius));
            }
        }
    }

    /// As [`Bfs::expand`]. `push_children` gets a node and its state, and appends its children.
    fn expand(
        &mut self,
        push_children: &mut impl FnMut(Node, &S, &mut Children<S, M>),
        budget: &mut Budget,
    ) -> Result<bool, Limit> {
        let layer_end = self.starts[self.starts.len() - 1];
        let parents = self.expanded..layer_end.min(self.expanded + MAX_PARENTS);
        if parents.is_empty() {
            return Ok(false);
        }
        self.children.clear();
        for parent in parents.clone() {
            budget.spend(|| self.tree.bytes())?;
            push_children(parent as Node, &self.tree.states()[parent], &mut self.children);
        }
        // Each child is looked up twice. The first pass drops the known states, and does nothing
        // else, so its cache misses overlap. The second pass catches duplicates among the children,
        // and finds its data in the cache.
        self.children.retain(|(_, _, next)| self.tree.find(next).is_none());
        for (parent, step, next) in self.children.drain(..) {
            if self.tree.find(&next).is_none() {
                self.tree.add(parent, step, next)?;
            }
        }
        self.expanded = parents.end;
        if self.expanded == layer_end {
            self.starts.push(self.tree.states().len());
        }
        Ok(true)
    }
}
