//! [Breadth-first search](https://en.wikipedia.org/wiki/Breadth-first_search): in one call, or
//! paused, inspected and resumed.

use std::fmt;
use std::hash::Hash;
use std::marker::PhantomData;
use std::ops::Range;

use super::tree::{Node, Tree};
use super::{Budget, Limit, Outcome, Problem, Stop};

/// The most states that one call of [`Bfs::expand`] expands.
const MAX_PARENTS: usize = 64;

/// Finds the shortest path from `start` to a state that `is_goal`. Of several, it finds the first
/// in the order in which `successors` lists its moves.
///
/// Time and memory are linear in the states reached, which only the `budget` limits.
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
pub fn bfs<S: Copy + Eq + Hash, M: Copy, I: IntoIterator<Item = (M, S)>>(
    start: S,
    successors: impl Fn(&S) -> I,
    is_goal: impl FnMut(&S) -> bool,
    budget: &mut Budget,
) -> Outcome<Vec<M>, Exhausted> {
    Bfs::new(Closure(successors, PhantomData), start).run_until(is_goal, budget)
}

/// The proof that no goal can be reached: every state was visited.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exhausted;

/// A function from a state to its moves, as a [`Problem`].
struct Closure<F, S>(F, PhantomData<S>);

impl<S: Copy + Eq + Hash, M: Copy, I: IntoIterator<Item = (M, S)>, F: Fn(&S) -> I> Problem
    for Closure<F, S>
{
    type State = S;
    type Move = M;

    fn successors(&self, state: &S, mut visit: impl FnMut(M, S)) {
        self.0(state).into_iter().for_each(|(step, next)| visit(step, next));
    }
}

/// A breadth-first search that can be paused. It holds every state up to some distance from the
/// start, each with its first shortest path. Use it in place of [`bfs`] to look at the states, or to
/// continue later.
///
/// States are numbered as they are found. That is by distance, and within a distance in the order
/// of their paths: parents are expanded in that order, and each tries its moves in order.
///
/// ```
/// use common::search::{Bfs, Budget, Problem};
///
/// struct Clock;
///
/// impl Problem for Clock {
///     type State = u32;
///     type Move = char;
///
///     fn successors(&self, &hour: &u32, mut visit: impl FnMut(char, u32)) {
///         visit('*', hour * 2 % 12);
///         visit('+', (hour + 4) % 12);
///     }
/// }
///
/// let (mut search, mut budget) = (Bfs::new(Clock, 1), Budget::default());
/// while search.expand(&mut budget)? {}
/// assert_eq!(search.states()[search.layer(1)], [2, 5]);
/// assert_eq!(search.find(&7), None);
/// # Ok::<(), common::search::Limit>(())
/// ```
pub struct Bfs<P: Problem> {
    problem: P,
    tree: Tree<P::State, P::Move>,
    /// The number of the first state at each distance. The last entry is where the unfinished layer
    /// begins.
    layer_starts: Vec<usize>,
    /// The states with lower numbers have been expanded.
    expanded: usize,
    /// A buffer that `expand` reuses: each successor, with its parent and move.
    children: Vec<(Node, P::Move, P::State)>,
}

impl<P: Problem> Bfs<P> {
    /// A search that has found only `start` so far.
    pub fn new(problem: P, start: P::State) -> Self {
        Self {
            problem,
            tree: Tree::new(start),
            layer_starts: vec![0, 1],
            expanded: 0,
            children: Vec::new(),
        }
    }

    /// Searches until a state `is_goal`, testing first the states that it has found already.
    pub fn run_until(
        &mut self,
        mut is_goal: impl FnMut(&P::State) -> bool,
        budget: &mut Budget,
    ) -> Outcome<Vec<P::Move>, Exhausted> {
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
        let layer_end = self.layer_starts[self.layer_starts.len() - 1];
        let parents = self.expanded..layer_end.min(self.expanded + MAX_PARENTS);
        if parents.is_empty() {
            return Ok(false);
        }
        self.children.clear();
        for parent in parents.clone() {
            budget.spend(|| self.bytes())?;
            let state = &self.tree.states()[parent];
            self.problem
                .successors(state, |step, next| self.children.push((parent as Node, step, next)));
        }
        // Looking all children up first lets the cache misses overlap. The second look-up, which
        // catches duplicates among them, then hits the cache.
        self.children.retain(|(_, _, next)| self.tree.find(next).is_none());
        for &(parent, step, next) in &self.children {
            if self.tree.find(&next).is_none() {
                self.tree.add(parent, step, next)?;
            }
        }
        self.expanded = parents.end;
        if self.expanded == layer_end {
            self.layer_starts.push(self.states().len());
        }
        Ok(true)
    }

    /// The states found so far, by number.
    pub fn states(&self) -> &[P::State] {
        self.tree.states()
    }

    /// The distance up to which every state has been found.
    pub fn radius(&self) -> usize {
        self.layer_starts.len() - 2
    }

    /// The numbers of the states at `distance`; none beyond the radius.
    pub fn layer(&self, distance: usize) -> Range<usize> {
        match self.layer_starts.get(distance..) {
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

    /// The most memory that the search may need soon, as [`Budget::spend`] asks for it.
    pub fn bytes(&self) -> usize {
        self.tree.bytes()
    }
}

impl<P: Problem> fmt::Debug for Bfs<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Bfs").field("layers", &self.layer_starts).finish_non_exhaustive()
    }
}
