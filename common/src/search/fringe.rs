//! [Fringe search](https://en.wikipedia.org/wiki/Fringe_search): like A*, but with two lists in place
//! of a priority queue.
//!
//! A path's *estimate* is its length plus the lower bound of its last state. The search works in
//! rounds, each with a *threshold*. A round extends every path whose estimate is at most the
//! threshold, depth first and in move order. The other paths wait in a list, the *fringe*, which
//! therefore stays in move order. The next round raises the threshold to the least estimate of the
//! waiting paths, and goes through that list. Below, `a` and `b` are moves, and each path is
//! followed by its estimate:
//!
//! ```text
//! round with threshold 3      round with threshold 4
//! start 3                     a 4       extended; the start is not visited again
//!   a 4     waits               aa 5    waits
//!   b 3     extended          ba 4      extended
//!     ba 4  waits               ...
//! ```
//!
//! Why the answer is the first shortest path: call that path P, and its length L. No bound is too
//! high, so no prefix of P has an estimate above L. A path to a goal has its length as its estimate,
//! so no goal is reached before the round with threshold L. A path is dropped only in favour of
//! another path to the same state, which is either shorter, or equally long and extended earlier in
//! the same round, and so earlier in move order. Neither can happen to a prefix of P, since P would
//! then not be the first shortest. So the round with threshold L reaches P before any other answer.

use std::cell::RefCell;
use std::hash::Hash;
use std::marker::PhantomData;
use std::{fmt, mem};

use super::growth::{bytes_soon, try_push};
use super::tree::{Node, Tree};
use super::{Budget, Exhausted, Goal, Limit, Outcome, Problem, Stop};

/// Finds the same path as [`bfs`](super::bfs()), but skips the states that a lower bound rules out.
///
/// - `successors` lists the moves from a state, each with the state that it leads to. Of several
///   shortest paths, the search finds the first in this order.
/// - `bound` gives a lower bound on the moves from a state to a goal: a `u32`, or an `Option<u32>`
///   that is `None` if no goal can be reached. The higher it is, the faster the search, and 0 is
///   always allowed. If it is ever too high, the path may not be the shortest.
/// - `is_goal` tells whether a state is a goal.
/// - `budget` limits the search.
///
/// ```
/// use common::search::{Budget, Outcome, fringe};
///
/// // Sort a word by swapping neighbours. Move i swaps the letters at i and i + 1.
/// let swaps = |word: &Vec<u8>| {
///     let swap = |i| {
///         let mut next = word.clone();
///         next.swap(i, i + 1);
///         (i, next)
///     };
///     (0..word.len() - 1).map(swap).collect::<Vec<_>>()
/// };
/// // Each pair of neighbours that is out of order needs a swap of its own.
/// let bound = |word: &Vec<u8>| word.windows(2).filter(|pair| pair[0] > pair[1]).count() as u32;
///
/// let outcome = fringe(b"cba".to_vec(), swaps, bound, |word| word.is_sorted(), &mut Budget::default());
/// assert_eq!(outcome, Outcome::Solved(vec![0, 1, 0]));
/// ```
pub fn fringe<S: Eq + Hash, M: Clone, I: IntoIterator<Item = (M, S)>, B: Into<Option<u32>>>(
    start: S,
    successors: impl FnMut(&S) -> I,
    mut bound: impl FnMut(&S) -> B,
    mut is_goal: impl FnMut(&S) -> bool,
    budget: &mut Budget,
) -> Outcome<Vec<M>, Exhausted> {
    // The search recognises a goal by its bound of 0. So the bound of any other state is raised to
    // at least 1, which is safe because that state needs at least one move.
    let bound =
        |state: &S| if is_goal(state) { Some(0) } else { Some(bound(state).into()?.max(1)) };
    let problem = Closures(RefCell::new(successors), RefCell::new(bound), PhantomData);
    let mut search = Fringe::new(&problem, start);
    loop {
        match search.round(budget) {
            Ok(Round::Open) => {}
            Ok(Round::Found(path)) => return Outcome::Solved(path),
            Ok(Round::Exhausted) => return Outcome::Impossible(Exhausted),
            Err(limit) => return Outcome::Stopped(Stop::new(limit, search.longer_than())),
        }
    }
}

/// The successors and the bound of [`fringe`], as a [`Goal`] on states of type `S`.
struct Closures<S, F, B>(RefCell<F>, RefCell<B>, PhantomData<S>);

impl<S: Eq + Hash, M: Clone, I: IntoIterator<Item = (M, S)>, F: FnMut(&S) -> I, B> Problem
    for Closures<S, F, B>
{
    type State = S;
    type Move = M;

    #[inline(always)]
    fn successors(&self, state: &S, mut visit: impl FnMut(M, S)) {
        for (step, next) in self.0.borrow_mut()(state) {
            visit(step, next);
        }
    }
}

impl<S, F, B: FnMut(&S) -> Option<u32>> Goal for Closures<S, F, B>
where
    Self: Problem<State = S>,
{
    #[inline(always)]
    fn bound(&self, state: &S) -> Option<u32> {
        self.1.borrow_mut()(state)
    }
}

/// A higher bound is lowered to this, so that adding a path's length cannot overflow.
const MAX_BOUND: u32 = u32::MAX / 2;

/// What one round of a [`Fringe`] search found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Round<Move> {
    /// The first shortest path to a goal.
    Found(Vec<Move>),
    /// No path is left: no goal can be reached.
    Exhausted,
    /// No goal was reached yet, and the search can continue.
    Open,
}

/// The search of [`fringe`], one round at a time, so that other work can be done between rounds.
///
/// ```
/// use common::search::{Budget, Fringe, Goal, Problem, Round};
///
/// struct CountTo(u32);
///
/// impl Problem for CountTo {
///     type State = u32;
///     type Move = char;
///
///     fn successors(&self, &n: &u32, mut visit: impl FnMut(char, u32)) {
///         visit('*', n * 2);
///         visit('+', n + 1);
///     }
/// }
///
/// impl Goal for CountTo {
///     fn bound(&self, &n: &u32) -> Option<u32> {
///         (n <= self.0).then_some(u32::from(n < self.0))
///     }
/// }
///
/// let mut search = Fringe::new(&CountTo(10), 1);
/// // One budget serves all rounds, so that its limits hold for the whole search.
/// let mut budget = Budget::default();
/// let last = loop {
///     match search.round(&mut budget)? {
///         Round::Open => continue,
///         last => break last,
///     }
/// };
/// assert_eq!(last, Round::Found(vec!['*', '*', '+', '*']));
/// # Ok::<(), common::search::Limit>(())
/// ```
pub struct Fringe<'a, P: Goal> {
    problem: &'a P,
    tree: Tree<P::State, P::Move>,
    /// When each node of the tree was extended.
    visits: Vec<Visit>,
    /// The paths that this round has still to look at. They are stored in reverse order, and taken
    /// from the end.
    fringe: Vec<Tip<P>>,
    /// The paths that wait for the next round.
    next: Vec<Tip<P>>,
    /// The paths that this round has just made. They are looked at before those in `fringe`.
    stack: Vec<Tip<P>>,
    /// The threshold of the coming round, or `None` if no goal can be reached.
    threshold: Option<u32>,
    /// The least estimate in `next`.
    least: u32,
    /// See [`Self::pause_after`].
    pause: u64,
}

/// The length of the path by which a node was extended, and the threshold of that round.
#[derive(Clone, Copy)]
struct Visit {
    depth: u32,
    threshold: u32,
}

/// The end of a path that is not extended yet: its last move, from `parent` to `state`.
struct Tip<P: Problem> {
    state: P::State,
    parent: Node,
    step: P::Move,
    depth: u32,
    estimate: u32,
}

impl<'a, P: Goal> Fringe<'a, P> {
    /// A search from `start` that has done no round.
    pub fn new(problem: &'a P, start: P::State) -> Self {
        let threshold = problem.bound(&start).map(|bound| bound.min(MAX_BOUND));
        // Reserve enough that a small search never grows its lists. If the bound already proves
        // that there is no answer, the lists are never used.
        let capacity = if threshold.is_some() { 256 } else { 0 };
        Self {
            problem,
            threshold,
            tree: Tree::new(start),
            visits: Vec::with_capacity(capacity),
            fringe: Vec::with_capacity(capacity),
            next: Vec::with_capacity(capacity),
            stack: Vec::with_capacity(capacity / 4),
            least: u32::MAX,
            pause: u64::MAX,
        }
    }

    /// The greatest length ruled out so far: no answer has this many moves or fewer.
    pub fn longer_than(&self) -> u32 {
        self.threshold.map_or(u32::MAX, |threshold| threshold.saturating_sub(1))
    }

    /// Makes the next call of [`Self::round`] return [`Round::Open`] once it has extended this many
    /// `states`. The call after that continues the same round.
    pub fn pause_after(&mut self, states: u64) {
        self.pause = states;
    }

    /// Looks for an answer of the least length not yet ruled out. Call it again only after
    /// [`Round::Open`]: any other result, or an error, ends the search.
    #[inline]
    pub fn round(&mut self, budget: &mut Budget) -> Result<Round<P::Move>, Limit> {
        self.round_until(0, self.problem, budget)
    }

    /// As [`Self::round`], but also pauses when only `paths_left` paths of the fringe remain.
    /// `problem` must give the same successors and bounds as the search's own.
    #[inline]
    pub(super) fn round_until(
        &mut self,
        paths_left: usize,
        problem: &impl Goal<State = P::State, Move = P::Move>,
        budget: &mut Budget,
    ) -> Result<Round<P::Move>, Limit> {
        // The limit set by `pause_after` holds for this call only.
        let mut states_to_pause = mem::replace(&mut self.pause, u64::MAX);
        let Some(threshold) = self.threshold else { return Ok(Round::Exhausted) };
        // Only a goal has a bound of 0, so in this case the start is a goal.
        if threshold == 0 {
            return Ok(Round::Found(Vec::new()));
        }
        budget.deepen(threshold)?;
        // The first call begins by extending the start, which is node 0.
        if self.visits.is_empty() {
            self.extend(problem, 0, Visit { depth: 0, threshold }, budget)?;
        }

        while let Some(tip) = self.next_tip(paths_left) {
            if tip.estimate > threshold {
                self.least = self.least.min(tip.estimate);
                try_push(&mut self.next, tip)?;
                budget.grew_to(self.next.len(), || self.bytes())?;
                continue;
            }
            let visit = Visit { depth: tip.depth, threshold };
            // If the state was extended before, either drop this path, or let it replace the old one.
            match self.tree.find(&tip.state) {
                Some(known) if self.visits[known as usize].covers(visit) => continue,
                Some(known) => self.tree.hide(known),
                None => {}
            }
            let node = self.tree.add(tip.parent, tip.step, tip.state)?;
            // Only a goal has a bound of 0.
            if tip.estimate == tip.depth {
                return Ok(Round::Found(self.tree.path(node)));
            }
            self.extend(problem, node, visit, budget)?;
            if states_to_pause <= 1 {
                return Ok(Round::Open);
            }
            states_to_pause -= 1;
        }
        if !self.fringe.is_empty() {
            return Ok(Round::Open);
        }
        // Reverse the list, so that the next round can read it by popping. It then shrinks while
        // the new list of waiting paths grows.
        self.next.reverse();
        mem::swap(&mut self.fringe, &mut self.next);
        self.threshold = (!self.fringe.is_empty()).then_some(self.least);
        self.least = u32::MAX;
        Ok(if self.fringe.is_empty() { Round::Exhausted } else { Round::Open })
    }

    /// Takes the next path to look at: a child just made, from the stack, or else a path of the
    /// fringe. Returns `None` once the stack is empty and the fringe is down to `paths_left` paths.
    #[inline(always)]
    fn next_tip(&mut self, paths_left: usize) -> Option<Tip<P>> {
        if self.stack.is_empty() && self.fringe.len() > paths_left {
            self.fringe.pop()
        } else {
            self.stack.pop()
        }
    }

    /// The paths that have been extended.
    pub(super) fn tree(&self) -> &Tree<P::State, P::Move> {
        &self.tree
    }

    /// The number of paths in the fringe that this round has still to look at.
    pub(super) fn paths_left(&self) -> usize {
        self.fringe.len()
    }

    /// Finds up to `count` paths of the fringe that are within the threshold. It looks only at the
    /// last `paths` that this round will come to, and takes them in the round's order.
    ///
    /// Returns the last state of each path, with the moves that the threshold leaves for it. Also
    /// returns the number of paths that come after those that it looked at.
    pub(super) fn next_to_extend(&self, count: usize, paths: usize) -> (Vec<(P::State, u32)>, usize)
    where
        P::State: Clone,
    {
        let threshold = self.threshold.unwrap_or(0);
        let mut found = Vec::with_capacity(count);
        let mut rest = self.fringe[..paths].iter();
        while found.len() < count
            && let Some(tip) = rest.rfind(|tip| tip.estimate <= threshold)
        {
            found.push((tip.state.clone(), threshold - tip.depth));
        }
        (found, rest.len())
    }

    /// The most memory that the search may need before the budget's next check.
    pub fn bytes(&self) -> usize {
        Self::bytes_of(&self.tree, &self.visits, &self.fringe, [&self.next, &self.stack])
    }

    /// [`Self::bytes`], for a caller that has borrowed the fields one by one.
    #[cold]
    fn bytes_of(
        tree: &Tree<P::State, P::Move>,
        visits: &Vec<Visit>,
        fringe: &Vec<Tip<P>>,
        [next, stack]: [&Vec<Tip<P>>; 2],
    ) -> usize {
        // The fringe only shrinks. The stack is charged as if it were about to double.
        let tips = fringe.capacity() + stack.capacity() + stack.len();
        tree.bytes() + bytes_soon(visits) + bytes_soon(next) + tips * size_of::<Tip<P>>()
    }

    /// Pushes the children of `node` on the stack, with the child of the first move on top. Leaves
    /// out those whose state an earlier visit [covers](Visit::covers). Records `visit` for `node`,
    /// which must be the newest node.
    #[inline]
    fn extend(
        &mut self,
        problem: &impl Goal<State = P::State, Move = P::Move>,
        node: Node,
        visit: Visit,
        budget: &mut Budget,
    ) -> Result<(), Limit> {
        budget.spend(|| self.bytes())?;
        try_push(&mut self.visits, visit)?;
        let depth = visit.depth + 1;
        let bottom = self.stack.len();
        let covered = |known| self.visits[known as usize].covers(Visit { depth, ..visit });
        let mut pushed = Ok(());
        problem.bounded_successors(
            &self.tree.states()[node as usize],
            #[inline(always)]
            |state| !self.tree.find(state).is_some_and(covered),
            #[inline(always)]
            |step, state, bound| {
                let estimate = depth + bound.min(MAX_BOUND);
                let tip = Tip { state, parent: node, step, depth, estimate };
                let bytes = || {
                    Self::bytes_of(
                        &self.tree,
                        &self.visits,
                        &self.fringe,
                        [&self.next, &self.stack],
                    )
                };
                match budget.grew_to(self.stack.len() + 1, bytes) {
                    Ok(()) => self.stack.push(tip),
                    Err(limit) => pushed = Err(limit),
                }
            },
        );
        // Reverse the children by hand. For a type this large, `reverse` would call a function for
        // each swap.
        let children = &mut self.stack[bottom..];
        for index in 0..children.len() / 2 {
            children.swap(index, children.len() - 1 - index);
        }
        pushed
    }
}

impl<P: Goal> fmt::Debug for Fringe<'_, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Fringe").field("threshold", &self.threshold).finish_non_exhaustive()
    }
}

impl Visit {
    /// Whether this visit to a state makes a `later` one unnecessary: its path is shorter, or is
    /// equally long and was extended in the same round.
    #[inline]
    fn covers(self, later: Self) -> bool {
        self.depth < later.depth || (self.depth == later.depth && self.threshold == later.threshold)
    }
}
