//! [Fringe search](https://en.wikipedia.org/wiki/Fringe_search): like A*, but with two lists in place
//! of a priority queue.
//!
//! A path's *estimate* is its length plus the lower bound of its last state. The search works in
//! rounds, each with a *threshold*. A round extends every path whose estimate is at most the
//! threshold, depth first and in move order. The other paths wait in a list, the *fringe*, which
//! therefore stays in move order. The next round raises the threshold to the least estimate that
//! waits, and goes through that list. Below, `a` and `b` are moves, and each path is followed by
//! its estimate:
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

use std::{fmt, mem};

use super::growth::{bytes_soon, try_push};
use super::tree::{Node, Tree};
use super::{Budget, Goal, Limit};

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

/// A search for the first shortest path to a goal, guided by [`Goal::bound`].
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
/// let last = loop {
///     match search.round(&mut Budget::default())? {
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
    /// The paths that this round has still to look at. The last comes first.
    fringe: Vec<Tip<P>>,
    /// The paths that wait for the next round.
    next: Vec<Tip<P>>,
    /// The paths that this round has just made. They go before those of `fringe`.
    stack: Vec<Tip<P>>,
    /// The threshold of the coming round, or `None` if no goal can be reached.
    threshold: Option<u32>,
    /// Whether the start has been extended.
    begun: bool,
}

/// The length of the path by which a node was extended, and the threshold of that round.
#[derive(Clone, Copy)]
struct Visit {
    depth: u32,
    threshold: u32,
}

/// The end of a path that is not extended yet: its last move, from `parent` to `state`.
struct Tip<P: Goal> {
    state: P::State,
    parent: Node,
    step: P::Move,
    depth: u32,
    estimate: u32,
}

impl<'a, P: Goal> Fringe<'a, P> {
    /// A search from `start` that has done no round.
    pub fn new(problem: &'a P, start: P::State) -> Self {
        Self {
            problem,
            tree: Tree::new(start),
            visits: Vec::with_capacity(256),
            fringe: Vec::with_capacity(256),
            next: Vec::with_capacity(256),
            stack: Vec::with_capacity(64),
            threshold: problem.bound(&start),
            begun: false,
        }
    }

    /// It is proved that no answer has this many moves or fewer.
    pub fn longer_than(&self) -> u32 {
        self.threshold.map_or(u32::MAX, |threshold| threshold.saturating_sub(1))
    }

    /// Looks for an answer of the least length not yet ruled out. Call it again only after
    /// [`Round::Open`]: any other result, or an error, ends the search.
    pub fn round(&mut self, budget: &mut Budget) -> Result<Round<P::Move>, Limit> {
        let Some(threshold) = self.threshold else { return Ok(Round::Exhausted) };
        if threshold == 0 {
            return Ok(Round::Found(Vec::new()));
        }
        budget.deepen(threshold)?;
        if !self.begun {
            self.begun = true;
            self.extend(0, Visit { depth: 0, threshold }, budget)?;
        }

        let mut least = u32::MAX;
        while let Some(tip) = self.stack.pop().or_else(|| self.fringe.pop()) {
            if tip.estimate > threshold {
                least = least.min(tip.estimate);
                try_push(&mut self.next, tip)?;
                continue;
            }
            let visit = Visit { depth: tip.depth, threshold };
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
            self.extend(node, visit, budget)?;
        }
        // Reversed, the list can be read by popping, so it shrinks while the next one grows.
        self.next.reverse();
        mem::swap(&mut self.fringe, &mut self.next);
        self.threshold = (!self.fringe.is_empty()).then_some(least);
        Ok(if self.fringe.is_empty() { Round::Exhausted } else { Round::Open })
    }

    /// The memory that the search holds.
    pub fn bytes(&self) -> usize {
        let tips = self.fringe.capacity() + self.stack.capacity();
        self.tree.bytes()
            + bytes_soon(&self.visits)
            + bytes_soon(&self.next)
            + tips * size_of::<Tip<P>>()
    }

    /// Pushes the children of `node` on the stack, with that of the first move on top.
    #[inline]
    fn extend(&mut self, node: Node, visit: Visit, budget: &mut Budget) -> Result<(), Limit> {
        budget.spend(|| self.bytes())?;
        try_push(&mut self.visits, visit)?;
        let (depth, bottom) = (visit.depth + 1, self.stack.len());
        let covered = |known| self.visits[known as usize].covers(Visit { depth, ..visit });
        self.problem.bounded_successors(
            &self.tree.states()[node as usize],
            |state| !self.tree.find(state).is_some_and(covered),
            |step, state, bound| {
                self.stack.push(Tip { state, parent: node, step, depth, estimate: depth + bound });
            },
        );
        self.stack[bottom..].reverse();
        Ok(())
    }
}

impl Visit {
    /// Whether this visit to a state makes a `later` one unnecessary, by the rule in the module's
    /// header.
    #[inline]
    fn covers(self, later: Self) -> bool {
        self.depth < later.depth || (self.depth == later.depth && self.threshold == later.threshold)
    }
}

impl<P: Goal> fmt::Debug for Fringe<'_, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Fringe").field("threshold", &self.threshold).finish_non_exhaustive()
    }
}
