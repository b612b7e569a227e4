//! A room as a [`Problem`] for the searches of [`common::search`], at each size of bitboard.

use std::hash::Hash;

use common::grid::simd::{Level, Portable};
use common::grid::{Bitboard, Bits8x8, Wide};
use common::search::{Goal, Problem};

use super::heuristic::Relaxed;
use super::kernels::{SmallExpansion, WideBound, WideSuccessors};
use super::packed::Packed;
use crate::Move;
use crate::room::rules::{State, Terrain};

/// A size of bitboard that a room can be searched on.
pub(crate) trait Searchable: Bitboard + Send + 'static {
    /// A [normalized](Terrain::normalized) state, in the form in which a search stores it.
    type Packed: Copy + Eq + Hash + Send;

    fn pack(terrain: &Terrain<Self>, state: &State<Self>) -> Self::Packed;

    fn unpack(terrain: &Terrain<Self>, packed: &Self::Packed) -> State<Self>;

    /// [`Relaxed::bound`], by the fastest code for this size.
    fn bound(terrain: &Terrain<Self>, packed: &Self::Packed) -> Option<u32>;

    /// [`Goal::bounded_successors`], by the fastest code for this size.
    fn expand(
        terrain: &Terrain<Self>,
        packed: &Self::Packed,
        wanted: impl Fn(&Self::Packed) -> bool,
        visit: impl FnMut(Move, Self::Packed, u32),
    );
}

impl<B: Searchable> Problem for Terrain<B> {
    type State = B::Packed;
    type Move = Move;

    #[inline]
    fn successors(&self, packed: &B::Packed, mut visit: impl FnMut(Move, B::Packed)) {
        let state = B::unpack(self, packed);
        for step in Move::ALL {
            if let Ok(next) = &self.play(&state, step) {
                visit(step, B::pack(self, next));
            }
        }
    }
}

impl<B: Searchable> Goal for Terrain<B> {
    fn bound(&self, packed: &B::Packed) -> Option<u32> {
        B::bound(self, packed)
    }

    #[inline]
    fn bounded_successors(
        &self,
        packed: &B::Packed,
        wanted: impl Fn(&B::Packed) -> bool,
        visit: impl FnMut(Move, B::Packed, u32),
    ) {
        B::expand(self, packed, wanted, visit);
    }
}

impl Searchable for Bits8x8 {
    type Packed = State<Self>;

    fn pack(terrain: &Terrain<Self>, state: &State<Self>) -> State<Self> {
        terrain.normalized(*state)
    }

    fn unpack(_: &Terrain<Self>, state: &State<Self>) -> State<Self> {
        *state
    }

    fn bound(terrain: &Terrain<Self>, state: &State<Self>) -> Option<u32> {
        Relaxed::bound(terrain, state)
    }

    #[inline]
    fn expand(
        terrain: &Terrain<Self>,
        state: &State<Self>,
        wanted: impl Fn(&State<Self>) -> bool,
        visit: impl FnMut(Move, State<Self>, u32),
    ) {
        Level::BEST.run(SmallExpansion { terrain, state, wanted, visit });
    }
}

impl<const N: usize> Searchable for Wide<Portable, N> {
    type Packed = Packed<N>;

    fn pack(terrain: &Terrain<Self>, state: &State<Self>) -> Packed<N> {
        Packed::pack(terrain, state)
    }

    fn unpack(terrain: &Terrain<Self>, packed: &Packed<N>) -> State<Self> {
        packed.unpack(terrain)
    }

    fn bound(terrain: &Terrain<Self>, packed: &Packed<N>) -> Option<u32> {
        Level::BEST.run(WideBound { terrain, packed })
    }

    #[inline]
    fn expand(
        terrain: &Terrain<Self>,
        packed: &Packed<N>,
        wanted: impl Fn(&Packed<N>) -> bool,
        mut visit: impl FnMut(Move, Packed<N>, u32),
    ) {
        let mut children = [None; 4];
        Level::BEST.run(WideSuccessors { terrain, packed, children: &mut children });
        // Call `wanted` on all the children before computing any bound, so that the cache misses of
        // its lookups overlap.
        for child in &mut children {
            child.take_if(|child| !wanted(child));
        }
        for (step, child) in Move::ALL.into_iter().zip(&children) {
            if let Some(child) = child
                && let Some(bound) = Self::bound(terrain, child)
            {
                visit(step, *child, bound);
            }
        }
    }
}
