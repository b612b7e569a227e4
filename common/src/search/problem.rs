//! The traits by which a puzzle describes itself to a search.

use std::fmt;
use std::hash::Hash;
use std::marker::PhantomData;

/// States, and the moves between them. Every move costs one.
pub trait Problem {
    /// Everything that a move can change.
    type State: Copy + Eq + Hash;
    /// One move.
    type Move: Copy;

    /// Calls `visit` with each move from `state`, and the state that it leads to. Of several
    /// shortest paths, a search finds the first in this order. Moves that change nothing may be
    /// left out.
    fn successors(&self, state: &Self::State, visit: impl FnMut(Self::Move, Self::State));
}

/// The [`Problem`] that [`Bfs::from_fn`](super::Bfs::from_fn) makes from a closure.
pub struct FromFn<S, F>(pub(super) F, pub(super) PhantomData<S>);

impl<S, M, I, F> Problem for FromFn<S, F>
where
    S: Copy + Eq + Hash,
    M: Copy,
    I: IntoIterator<Item = (M, S)>,
    F: Fn(&S) -> I,
{
    type State = S;
    type Move = M;

    fn successors(&self, state: &S, mut visit: impl FnMut(M, S)) {
        self.0(state).into_iter().for_each(|(step, next)| visit(step, next));
    }
}

impl<S, F> fmt::Debug for FromFn<S, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("FromFn").finish_non_exhaustive()
    }
}

/// A [`Problem`] with goal states, and a lower bound on the moves to one (an admissible heuristic).
pub trait Goal: Problem {
    /// A lower bound on the moves from `state` to a goal, or `None` if it can never reach one.
    ///
    /// This is also the test for a goal: it must be 0 for the goals, and at least 1 for every other
    /// state. To give the test separately, use [`fringe`](super::fringe()).
    fn bound(&self, state: &Self::State) -> Option<u32>;

    /// Calls `visit` with the move, the state and the [bound](Self::bound) of each of the
    /// [successors](Problem::successors). It skips a state that is not `wanted`, or whose bound is
    /// `None`. Override it if several bounds can be computed together faster than one by one.
    #[inline(always)]
    fn bounded_successors(
        &self,
        state: &Self::State,
        wanted: impl Fn(&Self::State) -> bool,
        mut visit: impl FnMut(Self::Move, Self::State, u32),
    ) {
        self.successors(state, |step, next| {
            if wanted(&next)
                && let Some(bound) = self.bound(&next)
            {
                visit(step, next, bound);
            }
        });
    }
}
