//! What fringe search needs to know of a puzzle, from a [`Goal`] or from two closures.

use std::hash::Hash;
use std::marker::PhantomData;

use super::Goal;

/// Like [`Goal`], but its states need not be `Copy`, and its method takes `&mut self`.
pub(super) trait Guide {
    type State: Eq + Hash;
    type Move: Clone;

    /// As [`Goal::bounded_successors`].
    fn bounded_successors(
        &mut self,
        state: &Self::State,
        wanted: impl Fn(&Self::State) -> bool,
        visit: impl FnMut(Self::Move, Self::State, u32),
    );
}

impl<P: Goal> Guide for &P {
    type State = P::State;
    type Move = P::Move;

    #[inline]
    fn bounded_successors(
        &mut self,
        state: &P::State,
        wanted: impl Fn(&P::State) -> bool,
        visit: impl FnMut(P::Move, P::State, u32),
    ) {
        P::bounded_successors(self, state, wanted, visit);
    }
}

/// A closure that lists a state's moves, and one that works as [`Goal::bound`].
pub(super) struct Closures<S, F, B> {
    successors: F,
    bound: B,
    state: PhantomData<S>,
}

impl<S, F, B> Closures<S, F, B> {
    pub(super) fn new(successors: F, bound: B) -> Self {
        Self { successors, bound, state: PhantomData }
    }
}

impl<S, M, I, F, B> Guide for Closures<S, F, B>
where
    S: Eq + Hash,
    M: Clone,
    I: IntoIterator<Item = (M, S)>,
    F: FnMut(&S) -> I,
    B: FnMut(&S) -> Option<u32>,
{
    type State = S;
    type Move = M;

    #[inline]
    fn bounded_successors(
        &mut self,
        state: &S,
        wanted: impl Fn(&S) -> bool,
        mut visit: impl FnMut(M, S, u32),
    ) {
        for (step, next) in (self.successors)(state) {
            if wanted(&next)
                && let Some(bound) = (self.bound)(&next)
            {
                visit(step, next, bound);
            }
        }
    }
}
