//! A room as a [`Problem`] for the searches of [`common::search`], at each size of bitboard.

use std::hash::Hash;

use common::grid::simd::{Level, Portable};
use common::grid::{Bitboard, Bits8x8, Wide};
use common::search::{Goal, Problem};

use super::heuristic::Relaxed;
use super::kernels::{SmallExpansion, WideBound};
use crate::Move;
use crate::room::rules::{State, Terrain};
use crate::room::sides::{Side, SideView, Sided};

/// A size of bitboard that a room can be searched on.
pub(crate) trait Searchable: Bitboard {
    /// A [normalized](Terrain::normalized) state, in the form in which a search stores it.
    type Packed: Copy + Eq + Hash;

    fn pack(terrain: &Terrain<Self>, state: &State<Self>) -> Self::Packed;

    fn unpack(terrain: &Terrain<Self>, packed: &Self::Packed) -> State<Self>;

    /// [`Relaxed::bound`], by the fastest code for this size.
    fn bound(terrain: &Terrain<Self>, state: &State<Self>) -> Option<u32>;

    /// [`Goal::bounded_successors`]. The callbacks are `dyn`, so that each size is compiled once,
    /// and not once for each search that calls it.
    fn expand(
        terrain: &Terrain<Self>,
        packed: &Self::Packed,
        wanted: &dyn Fn(&Self::Packed) -> bool,
        visit: &mut dyn FnMut(Move, Self::Packed, u32),
    ) {
        let state = Self::unpack(terrain, packed);
        for step in Move::ALL {
            let Ok(next) = &terrain.play(&state, step) else { continue };
            let packed = Self::pack(terrain, next);
            if wanted(&packed)
                && let Some(bound) = Self::bound(terrain, &terrain.normalized(*next))
            {
                visit(step, packed, bound);
            }
        }
    }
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
        B::bound(self, &B::unpack(self, packed))
    }

    #[inline]
    fn bounded_successors(
        &self,
        packed: &B::Packed,
        wanted: impl Fn(&B::Packed) -> bool,
        mut visit: impl FnMut(Move, B::Packed, u32),
    ) {
        B::expand(self, packed, &wanted, &mut visit);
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

    fn expand(
        terrain: &Terrain<Self>,
        state: &State<Self>,
        wanted: &dyn Fn(&State<Self>) -> bool,
        visit: &mut dyn FnMut(Move, State<Self>, u32),
    ) {
        Level::once_it_pays().run(SmallExpansion { terrain, state, wanted, visit });
    }
}

/// A state on wide boards, in half the bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Packed<const N: usize> {
    ice: Wide<Portable, N>,
    /// Joins are mutual, so each is stored once, in the square on its right.
    joins: Wide<Portable, N>,
    /// The [code](Wide::code) of his square.
    iceman: u16,
}

impl<const N: usize> Searchable for Wide<Portable, N> {
    type Packed = Packed<N>;

    #[inline(never)]
    fn pack(terrain: &Terrain<Self>, state: &State<Self>) -> Packed<N> {
        let State { iceman, ice, joined } = terrain.normalized(*state);
        let joins = joined[Side::Left] | joined[Side::Right].toward(Side::Right);
        Packed { ice, joins, iceman: iceman.code() }
    }

    #[inline(never)]
    fn unpack(terrain: &Terrain<Self>, packed: &Packed<N>) -> State<Self> {
        let &Packed { ice, joins, iceman } = packed;
        let joined = Sided::new(ice & joins, ice & joins.facing(Side::Right));
        terrain.normalized(State { iceman: Wide::of_code(iceman), ice, joined })
    }

    fn bound(terrain: &Terrain<Self>, state: &State<Self>) -> Option<u32> {
        Level::once_it_pays().run(WideBound { terrain, state })
    }
}
