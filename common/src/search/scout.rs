//! *Scouting*: expanding states on another thread, before a fringe search needs them.
//!
//! A scout cannot read the search's tree, which is changing. It asks [`Seen`] instead which states
//! are known, and so it sometimes guesses wrong. The search checks each guess before it relies on
//! it. A scout's result is a *forecast*: the states that it expanded, with their successors.

use std::cell::RefCell;
use std::ops::Range;

use super::seen::Seen;
use super::tree::hash;
use super::{Budget, Goal, Problem};

/// A scout expands at most this many states for each that it starts from. That limits the size of a
/// forecast.
const MAX_STATES_PER_START: usize = 4;

/// The states that a scout has expanded, with their successors.
pub(super) struct Forecast<P: Problem> {
    /// The hash of each state in `expansions`.
    hashes: Vec<u32>,
    expansions: Vec<Expansion<P::State>>,
    /// The successors that may reach a goal.
    children: Vec<Child<P>>,
    /// The successors that the scout took for known. It has not computed their bounds.
    skipped: Vec<P::State>,
}

/// A move, the state that it leads to, and the bound of that state.
type Child<P> = (<P as Problem>::Move, <P as Problem>::State, u32);

/// A state, and where its successors are in the lists of a [`Forecast`].
struct Expansion<State> {
    state: State,
    children: Range<usize>,
    skipped: Range<usize>,
}

/// Expands the states that a round of fringe search would, depth first. Each of the `starts` is a
/// state, with the number of moves that the round's threshold leaves for it. The scout stops early if
/// the `budget`'s time is up, since a search that ends waits for its scouts.
pub(super) fn scout<P: Goal<State: Clone>>(
    problem: &P,
    starts: Vec<(P::State, u32)>,
    seen: &Seen,
    budget: &mut Budget,
) -> Forecast<P> {
    let max_states = starts.len() * MAX_STATES_PER_START;
    let mut hashes = Vec::with_capacity(max_states);
    let mut expansions = Vec::with_capacity(max_states);
    let mut children = Vec::with_capacity(2 * max_states);
    let skipped = RefCell::new(Vec::with_capacity(max_states));
    let is_new = |next: &P::State| {
        let is_seen = seen.contains(hash(next));
        if is_seen {
            skipped.borrow_mut().push(next.clone());
        }
        !is_seen
    };

    let mut stack = starts;
    stack.reverse();
    while expansions.len() < max_states
        && budget.spend(|| 0).is_ok()
        && let Some((state, moves_left)) = stack.pop()
    {
        let hash = hash(&state);
        if !seen.insert(hash) {
            continue;
        }
        let first_child = children.len();
        let first_skipped = skipped.borrow().len();
        problem.bounded_successors(&state, is_new, |step, next, bound| {
            children.push((step, next, bound));
        });
        for (_, next, bound) in children[first_child..].iter().rev() {
            // The round extends a child if its bound fits in the moves that are left after this one.
            // A goal has a bound of 0, and is never extended.
            if (1..moves_left).contains(bound) {
                stack.push((next.clone(), moves_left - 1));
            }
        }
        hashes.push(hash);
        expansions.push(Expansion {
            state,
            children: first_child..children.len(),
            skipped: first_skipped..skipped.borrow().len(),
        });
    }
    Forecast { hashes, expansions, children, skipped: skipped.into_inner() }
}

impl<P: Problem> Forecast<P> {
    /// The children of `state`, if the scout expanded it and skipped none that is `wanted`.
    #[inline]
    fn children_of(
        &self,
        state: &P::State,
        hash: u32,
        wanted: impl Fn(&P::State) -> bool,
    ) -> Option<&[Child<P>]> {
        let index = self.hashes.iter().position(|&other| other == hash)?;
        let expansion = &self.expansions[index];
        let skipped = &self.skipped[expansion.skipped.clone()];
        let is_complete = expansion.state == *state && !skipped.iter().any(wanted);
        is_complete.then(|| &self.children[expansion.children.clone()])
    }
}

/// The same as `problem`, but faster for the states that are in the `forecast`.
pub(super) struct Informed<'a, P: Problem> {
    pub(super) problem: &'a P,
    pub(super) forecast: Option<&'a Forecast<P>>,
    /// Is told of each state that is expanded without the forecast.
    pub(super) seen: Option<&'a Seen>,
}

impl<P: Problem> Problem for Informed<'_, P> {
    type State = P::State;
    type Move = P::Move;

    fn successors(&self, state: &P::State, visit: impl FnMut(P::Move, P::State)) {
        self.problem.successors(state, visit);
    }
}

impl<P: Goal<State: Clone>> Goal for Informed<'_, P> {
    fn bound(&self, state: &P::State) -> Option<u32> {
        self.problem.bound(state)
    }

    /// Calls `visit` with each `wanted` successor of `state`, its move and its bound. They come from
    /// the forecast if it has them all, and otherwise `problem` computes them.
    #[inline]
    fn bounded_successors(
        &self,
        state: &P::State,
        wanted: impl Fn(&P::State) -> bool,
        mut visit: impl FnMut(P::Move, P::State, u32),
    ) {
        // Without `seen` no scout has run, so there is no forecast either.
        if let Some(seen) = self.seen {
            let hash = hash(state);
            // The forecast is of no use if the scout skipped a successor that is `wanted`.
            let forecast_children =
                self.forecast.and_then(|it| it.children_of(state, hash, &wanted));
            if let Some(children) = forecast_children {
                // The scout may also have kept successors that are not `wanted`.
                for (step, next, bound) in children {
                    if wanted(next) {
                        visit(step.clone(), next.clone(), *bound);
                    }
                }
                return;
            }
            // A scout records the states that it expands. This one is expanded here, so record it
            // here, to keep the scouts from expanding it again.
            seen.insert(hash);
        }
        self.problem.bounded_successors(state, wanted, visit);
    }
}
